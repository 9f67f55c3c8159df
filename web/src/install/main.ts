// The install page.
import { RemotePython } from '../python/remote';
import { byId, download, make, onClick } from '../shared/dom';
import { fetchBytes } from '../shared/pack';
import { startPage } from '../shared/page';
import { Refusal } from '../shared/refusal';
import { entry, loadCatalog, type Board, type Catalog } from './catalog';
import { CAN_OPEN_FOLDERS, Drive, explain } from './drive';
import { chosenPack } from './languages';
import { planInstall, type Step } from './plan';
import { knownBoard, survey, type Survey } from './survey';

const KINDS = {
  'built-in': 'Handhelds',
  'add-on': 'Screens that plug on to a Pico',
  homemade: 'Anything else',
};

const page = byId('installer', HTMLElement);
const progress = byId('progress', HTMLProgressElement);
const outcome = byId('outcome', HTMLElement);
const question = byId('question', HTMLFormElement);
const answer = byId('answer', HTMLSelectElement);
const otherBoard = byId('other-board', HTMLButtonElement);
let catalog: Catalog;
let python: RemotePython | undefined;
let isBusy = false;

function say(lines: string[], isFault = false): void {
  outcome.replaceChildren(...lines.filter(Boolean).map((line) => make('p', {}, line)));
  outcome.classList.toggle('faulty', isFault);
}

function offer(list: HTMLSelectElement, boards: Board[]): void {
  list.replaceChildren(make('option', { value: '' }, 'Choose yours'));
  for (const [kind, label] of Object.entries(KINDS)) {
    const options = boards
      .filter((each) => each.kind === kind)
      .map(({ name, title }) => make('option', { value: name }, title));
    if (options.length) list.append(make('optgroup', { label }, ...options));
  }
}

function chosenIn(list: HTMLSelectElement): Board {
  const board = catalog.boards.find(({ name }) => name === list.value);
  if (!board) throw new Refusal('Choose your board from the list first.');
  return board;
}

/** Only one thing is done to a drive at a time. */
async function attempt(work: () => Promise<void>): Promise<void> {
  if (isBusy) return;
  isBusy = question.hidden = otherBoard.hidden = true;
  page.ariaBusy = 'true';
  say([]);
  try {
    await work();
  } catch (error) {
    say([explain(error)], true);
  } finally {
    isBusy = false;
    page.ariaBusy = 'false';
    progress.hidden = true;
  }
}

async function carryOut(steps: Step[]): Promise<void> {
  Object.assign(progress, { hidden: false, max: steps.length, value: 0 });
  for (const step of steps) {
    say([step.text]);
    try {
      await step.take();
    } catch (error) {
      throw new Refusal(
        `${step.text} failed. ${explain(error)} Nothing is lost: install again to finish.`,
      );
    }
    progress.value++;
  }
}

function ask(drive: Drive, { facts, boardId }: Survey): void {
  offer(
    answer,
    catalog.boards.filter(({ name }) => facts.boards.includes(name)),
  );
  byId('why', HTMLElement).textContent =
    `The ${facts.title || boardId} cannot tell which screen and buttons it has.`;
  question.hidden = false;
  otherBoard.hidden = true;
  question.onsubmit = (event) => {
    event.preventDefault();
    const board = chosenIn(answer);
    void attempt(() => install(drive, board));
  };
  answer.focus();
}

async function install(drive: Drive, chosen?: Board): Promise<void> {
  say(['Reading the drive']);
  const found = await survey(drive, catalog, (python ??= new RemotePython()));
  const board = chosen ?? knownBoard(catalog, found);
  if (!board) {
    say([]);
    return ask(drive, found);
  }
  const misfit = entry(found.facts.misfits, board.name);
  if (misfit) throw new Refusal(misfit);
  const steps = await planInstall(drive, catalog, board, found);
  await carryOut(steps);

  const named = found.settings.SNAKE_BOARD?.toLowerCase();
  const isUnwired = board.kind === 'homemade' && !Object.keys(found.settings).length;
  const pack = chosenPack(found);
  const packs = await drive.filesUnder(catalog.languages.folder);
  const lacksPack = pack && !packs.some((name) => name.toLowerCase() === pack);
  say([
    steps.length
      ? `Installed Pocket Snake ${catalog.version} for: ${board.title}. Eject the drive, and then reset the board.`
      : 'Already up to date.',
    steps.some((step) => step.isBackup)
      ? `Your own files are in ${catalog.backups.folder} on the drive.`
      : '',
    named && named !== board.name
      ? 'settings.toml names another board. Delete its SNAKE_BOARD line.'
      : '',
    isUnwired
      ? 'It will not play until settings.toml describes your screen and buttons. See "Building your own handheld" in the manual.'
      : '',
    lacksPack
      ? `It will not play until the drive has ${pack}, which SNAKE_LANGUAGE in settings.toml asks for. Correct that line, or install again with a network.`
      : '',
    ...found.warnings,
  ]);
  otherBoard.hidden =
    board.kind === 'built-in' || Boolean(named) || 'SNAKE_DISPLAY' in found.settings;
  otherBoard.onclick = () => ask(drive, found);
}

async function downloadZip(): Promise<void> {
  const { zip } = chosenIn(byId('board', HTMLSelectElement));
  const content = await fetchBytes(zip).catch(() => {
    throw new Refusal('The zip could not be fetched. It needs a network.');
  });
  download(zip.slice(zip.lastIndexOf('/') + 1), content);
}

startPage(async () => {
  byId('no-folders', HTMLElement).hidden = CAN_OPEN_FOLDERS;
  onClick('install', () =>
    attempt(async () => {
      const drive = await Drive.choose();
      if (drive) await install(drive);
    }),
  ).disabled = !CAN_OPEN_FOLDERS;
  onClick('zip', downloadZip);
  addEventListener('beforeunload', (event) => isBusy && event.preventDefault());
  catalog = await loadCatalog();
  offer(byId('board', HTMLSelectElement), catalog.boards);
  page.inert = false;
});
