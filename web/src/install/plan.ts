// The steps of an install, worked out before anything is written.
//
// The manifest goes before the files that it lists, and nothing of anybody's is removed until its
// copy has read back. So whichever step is the last to happen, the next run can finish the job.
import { areEqual } from '../shared/bytes';
import type { Bytes } from '../shared/pack';
import { backUp } from './backups';
import { entry, type Board, type Catalog } from './catalog';
import { foldersAbove, type Drive } from './drive';
import { isSoundPack, packsFor } from './languages';
import { payloadFor, type Survey } from './survey';

export interface Step {
  text: string;
  isBackup?: boolean;
  take(): Promise<unknown>;
}

const START_FILES = ['boot.py', 'code.py'];

async function fingerprint(content: Bytes): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', content), 0, 8);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function firstLine(content?: Bytes): string {
  return new TextDecoder().decode(content).split(/\r?\n/)[0] ?? '';
}

/** Returns the examples whose place is empty. One that has been deleted does not come back. */
async function startersFor(
  drive: Drive,
  catalog: Catalog,
  created: Set<string>,
  isNew: boolean,
): Promise<Map<string, Bytes>> {
  const wanted = new Map<string, Bytes>();
  for (const [name, print] of Object.entries(catalog.starters)) {
    const [top = ''] = name.split('/');
    const isFree = !(await drive.isFile(top)) && !(await drive.filesUnder(top)).length;
    const isCutShort = isNew && created.has(name) && (await drive.read(name))?.length === 0;
    const content = catalog.contents.get(print);
    if (content && (isCutShort || (isFree && (isNew || !created.has(name)))))
      wanted.set(name, content);
  }
  return wanted;
}

export async function planInstall(
  drive: Drive,
  catalog: Catalog,
  board: Board,
  survey: Survey,
): Promise<Step[]> {
  const { game, contents, languages } = catalog;
  const { files, shadows } = payloadFor(catalog, board, survey);
  const listed = { ...survey.installed.files };
  const contentOf = (name: string) => contents.get(files[name] ?? '') ?? new Uint8Array();

  const found = new Map<string, { content: Bytes; print: string }>();
  const inGame = await drive.filesUnder(game.folder.slice(0, -1));
  const names = new Set([...Object.keys({ ...files, ...listed, ...languages.files }), ...inGame]);
  for (const name of await drive.present(names)) {
    const content = await drive.read(name);
    if (content) found.set(name, { content, print: await fingerprint(content) });
  }
  const isStock = (name: string) =>
    game.generated.includes(name) ||
    Boolean(entry(catalog.stock, name)?.includes(found.get(name)?.print ?? ''));
  const holdsGame = game.marks.some(
    (name) =>
      name in listed ||
      isStock(name) ||
      firstLine(found.get(name)?.content).includes('Pocket Snake'),
  );
  // The game's own file, even if it has been edited: uninstall must not put it back.
  const isTheGames = (name: string) => {
    if (name.startsWith(game.folder)) return holdsGame;
    if (name.startsWith(languages.folder) && isStock(name)) return true;
    if (START_FILES.includes(name))
      return firstLine(found.get(name)?.content) === firstLine(contentOf(name)) || isStock(name);
    return Boolean(listed[name]?.includes(found.get(name)?.print ?? ''));
  };
  const isCutShort = (name: string) => name in listed && !found.get(name)?.content.length;
  const losesNothing = (name: string) =>
    isCutShort(name) || (isTheGames(name) && (isStock(name) || name.includes('/__pycache__/')));

  const ourPacks = new Map<string, string>();
  for (const [name, { content, print }] of found) {
    if (!name.startsWith(languages.folder)) continue;
    if (isStock(name) || (name in languages.files && isTheGames(name))) ourPacks.set(name, print);
    else if (isSoundPack(catalog, content)) {
      // Somebody's own language, or their correction of one.
      delete listed[name];
      found.delete(name);
    }
  }
  const sizes = await drive.sizes();
  for (const [name, { content }] of found) {
    sizes.delete(name);
    if (losesNothing(name) || found.get(name)?.print === files[name]) continue;
    sizes.set(`${catalog.backups.originals}/${name}`, content.length);
  }
  for (const [name, print] of Object.entries({ ...catalog.starters, ...files }))
    sizes.set(name, sizes.get(name) ?? contents.get(print)?.length ?? 0);
  sizes.set(catalog.manifest.name, JSON.stringify({ ...files, ...languages.files }).length);
  Object.assign(files, await packsFor(drive, catalog, survey, sizes, ourPacks));

  const wanted = [
    ...Object.keys(files).filter((name) => !START_FILES.includes(name)),
    ...START_FILES,
  ];
  const changed = wanted.filter((name) => found.get(name)?.print !== files[name]);
  const leftOver = [...found.keys()].filter(
    (name) => !(name in files) && (isTheGames(name) || isCutShort(name)),
  );
  // A library that the user already had stays theirs, and so survives an uninstall.
  const owned = wanted.filter(
    (name) => changed.includes(name) || name in listed || !name.startsWith('lib/adafruit_'),
  );
  const after = Object.fromEntries(owned.map((name) => [name, [files[name] ?? '']]));
  const during = { ...after };
  for (const name of [...changed, ...leftOver].filter((name) => name in listed)) {
    during[name] = [...new Set([...(after[name] ?? []), ...(listed[name] ?? [])])];
  }
  const created = new Set(survey.installed.created);
  if (!(await drive.isFolder('lib'))) created.add('lib');
  const starters = await startersFor(drive, catalog, created, !isTheGames('code.py'));
  for (const name of starters.keys()) created.add(name);
  const manifestOf = (files: Record<string, string[]>) => {
    const parts = {
      board: board.name,
      created: [...created],
      files,
      format: catalog.manifest.format,
      source: false,
      version: catalog.version,
    };
    return new TextEncoder().encode(`${JSON.stringify(parts)}\n`);
  };

  const steps: Step[] = [];
  const write = (name: string, content: Bytes) =>
    steps.push({ text: `Copying ${name}`, take: () => drive.write(name, content) });
  const moveAway = (name: string, isOriginal: boolean) =>
    steps.push({
      text: `Backing up ${name}`,
      isBackup: true,
      take: () => backUp(drive, catalog, name, isOriginal),
    });
  const prune = (name: string) =>
    steps.push({ text: `Tidying ${name}`, take: () => drive.prune(name) });

  // The user's program goes first, so that it is not restarted with half of its libraries gone.
  for (const name of changed.toReversed()) {
    if (found.has(name) && !losesNothing(name)) moveAway(name, !isTheGames(name));
  }
  for (const name of leftOver) {
    if (losesNothing(name))
      steps.push({ text: `Removing old ${name}`, take: () => drive.remove(name) });
    else moveAway(name, false);
  }
  const folders = new Set(wanted.flatMap(foldersAbove));
  for (const name of await drive.present([...shadows, ...folders])) {
    if (!leftOver.includes(name) && (await drive.isFile(name))) moveAway(name, true);
  }
  for (const name of await drive.present([...shadows, ...changed])) {
    if (found.has(name) || !(await drive.isFolder(name))) continue;
    for (const inside of await drive.filesUnder(name))
      if (!leftOver.includes(inside)) moveAway(inside, true);
    prune(name);
  }
  for (const name of new Set(leftOver.flatMap(foldersAbove))) if (!folders.has(name)) prune(name);

  const recorded = (await drive.read(catalog.manifest.name)) ?? new Uint8Array();
  if (!steps.length && !changed.length && !starters.size && areEqual(recorded, manifestOf(after)))
    return [];
  const clearing = steps.splice(0);
  write(catalog.manifest.name, manifestOf(during));
  steps.push(...clearing);
  for (const [name, content] of starters) write(name, content);
  for (const name of changed.filter((name) => name !== 'code.py')) write(name, contentOf(name));
  // The board starts code.py as soon as it is there, so nothing is written after it.
  if (!areEqual(manifestOf(during), manifestOf(after))) {
    write(catalog.manifest.name, manifestOf(after));
  }
  if (changed.includes('code.py')) write('code.py', contentOf('code.py'));
  return steps;
}
