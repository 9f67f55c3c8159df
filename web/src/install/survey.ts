// What a drive says of itself, and whether the game can go on it. Nothing here writes.
import type { Python } from '../python/python';
import { toBase64 } from '../shared/bytes';
import { Refusal } from '../shared/refusal';
import { entry, type Board, type Catalog, type FirmwareFacts, type Payload } from './catalog';
import { BOOT_OUT, type Drive } from './drive';

const MOST_SETTINGS_BYTES = 1 << 16; // far past the game's own limit, which its reader enforces

export interface Manifest {
  board: string;
  files: Record<string, string[]>;
  created: string[];
}

export interface Survey {
  boardId: string;
  facts: FirmwareFacts;
  settings: Record<string, string>;
  installed: Manifest;
  warnings: string[];
}

function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, 'en', { numeric: true }) < 0;
}

async function readManifest(drive: Drive, { manifest }: Catalog): Promise<Manifest> {
  let stored: Partial<Manifest> & { format?: number } = {};
  try {
    stored = {
      ...(JSON.parse(new TextDecoder().decode(await drive.read(manifest.name))) as object),
    };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error; // none, or a damaged one, is no obstacle
  }
  if ((stored.format ?? 0) > manifest.format) {
    throw new Refusal('A newer Pocket Snake is on this drive than this page has.');
  }
  // No other name is ever touched, whatever a manifest says.
  const isOwnable =
    /^((code|boot)\.py|(lib\/(snake|adafruit_\w+)(\/\w[\w-]*)*|languages\/\w[\w-]*)\.\w+)$/;
  const files = Object.entries(stored.files ?? {}).filter(
    ([name, prints]) => isOwnable.test(name) && Array.isArray(prints),
  );
  const created = Array.isArray(stored.created) ? stored.created : [];
  return { board: String(stored.board), files: Object.fromEntries(files), created };
}

export async function survey(drive: Drive, catalog: Catalog, python: Python): Promise<Survey> {
  const text = new TextDecoder().decode((await drive.read(BOOT_OUT))?.subarray(0, 4096));
  const version = /CircuitPython (\d{1,3}\.[\w.+-]+)/.exec(text)?.[1] ?? '';
  const release = version.split('-')[0] ?? '';
  const boardId = /Board ID: *([\w.-]+)/.exec(text)?.[1] ?? '';
  const facts = entry(catalog.firmware, boardId) ?? catalog.unknownFirmware;
  if (version && isOlder(release, facts.oldest)) {
    const page = boardId ? `board/${boardId}` : 'downloads';
    throw new Refusal(
      `This board has CircuitPython ${version}, and the game needs ${facts.oldest} or newer. Update it from circuitpython.org/${page}.`,
    );
  }
  if (facts.obstacle) throw new Refusal(facts.obstacle);
  if (!boardId)
    throw new Refusal(
      `${BOOT_OUT} does not name the board. Reset the board, which writes it again.`,
    );
  if (parseInt(version) > catalog.newestFirmware) {
    throw new Refusal(
      `This page has the game only for CircuitPython up to ${catalog.newestFirmware}. Use pocket-snake install.`,
    );
  }
  let content = await drive.read('settings.toml');
  if (!content?.length) content = await drive.read('settings.toml.txt');
  const start = content?.slice(0, MOST_SETTINGS_BYTES) ?? new Uint8Array();
  const { values, faults } = await python.call<{
    values: Record<string, string>;
    faults: string[];
  }>('drives.settings', toBase64(start));
  const warnings = [entry(facts.faults, release) ?? '', ...faults].filter(Boolean);
  return {
    boardId,
    facts,
    settings: values,
    installed: await readManifest(drive, catalog),
    warnings,
  };
}

/** Returns the board that the firmware, the settings or the last install tell of. */
export function knownBoard(
  { boards }: Catalog,
  { boardId, settings, installed }: Survey,
): Board | undefined {
  const undetectable = (name: string) =>
    boards.find((each) => each.name === name && each.kind !== 'built-in');
  const asked = settings.SNAKE_BOARD?.toLowerCase() ?? '';
  const last = undetectable(installed.board);
  const hasOwnScreen = !asked && 'SNAKE_DISPLAY' in settings;
  const isWired =
    !asked && Object.keys(settings).some((key) => /^SNAKE_(DISPLAY|BUTTON|STICK)/.test(key));
  return (
    boards.find((each) => each.name === boardId && each.kind === 'built-in') ??
    undetectable(asked) ??
    (hasOwnScreen && last?.kind === 'add-on' ? undefined : last) ??
    (isWired ? boards.find((each) => each.kind === 'homemade') : undefined)
  );
}

export function payloadFor(
  { common, art }: Catalog,
  { payloads, kind }: Board,
  { settings }: Survey,
): Payload {
  const driver = settings.SNAKE_DISPLAY?.toUpperCase() ?? '';
  const key = driver || ('SNAKE_BUTTON_LEFT' in settings ? 'buttons only' : '');
  const own = entry(payloads, key) ?? entry(payloads, '');
  const files = { ...common.files, ...own?.files };
  const { SNAKE_DISPLAY_WIDTH: width, SNAKE_DISPLAY_HEIGHT: height } = settings;
  if (width ?? height) {
    // Any other board keeps the art of its own screen too.
    if (kind === 'homemade') for (const name of Object.keys(art[''] ?? {})) delete files[name];
    Object.assign(files, art[`${width}x${height}`] ?? art['']);
  }
  return { files, shadows: [...common.shadows, ...(own?.shadows ?? [])] };
}
