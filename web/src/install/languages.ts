// Which packs of languages go on a drive, by the rules of `pocket-snake install`.
//
// A browser cannot ask for the free space, so the drive is taken to be as small as the board's can be.
import { browserLanguage, fetchLanguageFile, packName } from '../shared/languages';
import type { Bytes } from '../shared/pack';
import type { Catalog } from './catalog';
import { foldersAbove, type Drive } from './drive';
import type { Survey } from './survey';

/** Whether the game would open this pack: it is whole, and of this version's format. */
export function isSoundPack({ languages }: Catalog, content: Bytes): boolean {
  // It begins with a table of where each part starts, whose last entry is the size.
  const entry = (at: number) => (content[at] ?? 0) + 256 * (content[at + 1] ?? 0);
  const first = new TextDecoder().decode(content.subarray(entry(0)));
  return entry(entry(0) - 2) === content.length && first.startsWith(languages.signature);
}

/** Returns the name of the pack that settings.toml asks for, if it asks for one. */
export function chosenPack({ settings }: Survey): string {
  const code = settings.SNAKE_LANGUAGE?.toLowerCase() ?? '';
  return code && code !== 'en' ? packName(code) : '';
}

/** As `of_files` in the installer's space.py. */
function spaceOf(sizes: Map<string, number>, cluster: number): number {
  const lists = new Map<string, number>();
  for (const name of new Set([...sizes.keys()].flatMap((name) => [name, ...foldersAbove(name)]))) {
    const [folder] = foldersAbove(name);
    if (!folder) continue;
    const entries = 1 + Math.ceil((name.length - folder.length - 1) / 13);
    lists.set(folder, (lists.get(folder) ?? 2 * 32) + entries * 32);
  }
  const clusters = [...sizes.values(), ...lists.values()].map((size) => Math.ceil(size / cluster));
  return cluster * clusters.reduce((sum, count) => sum + count, 0);
}

/**
 * Returns the fingerprints of the packs to have, and of their licence, by their names.
 * `sizes` has every file that the drive will hold besides, and `ours` the installer's packs on it.
 */
export async function packsFor(
  drive: Drive,
  catalog: Catalog,
  survey: Survey,
  sizes: Map<string, number>,
  ours: Map<string, string>,
): Promise<Record<string, string>> {
  const { files, licence, leftFree, cluster } = catalog.languages;
  const chosen = chosenPack(survey);
  const order = [chosen, ...ours.keys(), packName(browserLanguage()), ...Object.keys(files)];
  const wanted: Record<string, string> = {};

  async function add(name: string): Promise<void> {
    const print = files[name]?.print ?? '';
    const content =
      ours.get(name) === print ? await drive.read(name) : await fetchLanguageFile(name);
    if (content) catalog.contents.set(print, content);
    // With no network, a pack that the drive has already stays as it is.
    const had = content ? print : ours.get(name);
    if (had) wanted[name] = had;
  }

  for (const name of new Set(order)) {
    if (name === licence || !(name in files)) continue;
    const found = ours.has(name) ? undefined : await drive.read(name);
    if (found && isSoundPack(catalog, found)) continue; // somebody's correction
    const packs = [...Object.keys(wanted), name, licence];
    const all = new Map([
      ...sizes,
      ...packs.map((each) => [each, files[each]?.size ?? 0] as const),
    ]);
    const hasRoom = spaceOf(all, cluster) + leftFree <= survey.facts.leastDrive;
    // The player may have picked, in Options, any pack that is there.
    if (hasRoom || name === chosen || ours.has(name)) await add(name);
  }
  if (Object.keys(wanted).length) await add(licence);
  return wanted;
}
