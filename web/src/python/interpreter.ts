// MicroPython with the game's drive. The package keeps its state in globals: one to a thread.
import { loadMicroPython, type FileSystem } from '@micropython/micropython-webassembly-pyscript';
import wasmUrl from '@micropython/micropython-webassembly-pyscript/micropython.wasm?url';
import gameUrl from '../../generated/game.pack?url';
import { browserLanguage, fetchLanguageFile, packName } from '../shared/languages';
import { fetchPack } from '../shared/pack';
import { Refusal } from '../shared/refusal';
import { blit, Painter } from './pixels';
import { Python, type Reply } from './python';

const HEAP_BYTES = 2 << 20;
const STACK_WORDS = 8192;
const DEVICES = 80; // a major number that nothing else has
const MOST_LINES = 200; // from one call: a bot may print in a loop

export type Interpreter = (name: string, parameters: unknown[]) => Reply;

/** A device is shown the heap itself, which the package gives out in no other way. */
function addDevice(
  files: FileSystem,
  name: string,
  minor: number,
  use: (numbers: Int32Array) => void,
) {
  const device = files.makedev(DEVICES, minor);
  files.registerDevice(device, {
    write(_, heap, at, size) {
      use(new Int32Array(heap.buffer, at, size / 4));
      return size;
    },
  });
  files.mkdev(`/dev/${name}`, device);
}

export async function loadInterpreter(): Promise<Interpreter> {
  const printed: string[] = [];
  const print = (line: string) => {
    if (printed.push(line) > MOST_LINES) printed.shift();
  };
  const language = packName(browserLanguage());
  const [drive, words, python] = await Promise.all([
    fetchPack(gameUrl),
    fetchLanguageFile(language),
    loadMicroPython({
      url: wasmUrl,
      heapsize: HEAP_BYTES,
      pystack: STACK_WORDS,
      stdout: print,
      stderr: print,
    }),
  ]);
  if (words) drive.set(language, words);
  for (const [name, data] of drive) {
    python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ''));
    python.FS.writeFile(`/${name}`, data);
  }
  const painter = new Painter();
  let picture: ImageData | undefined;
  addDevice(python.FS, 'blitter', 0, blit);
  addDevice(python.FS, 'screen', 1, (numbers) => {
    painter.paint(numbers);
    picture = painter.image;
  });
  const { call } = python.pyimport('page') as { call: (name: string, json: string) => string };
  let isInside = false;
  return (name, parameters) => {
    // Firefox may end a script wherever it is when the visitor navigates, and skips `finally`.
    // MicroPython is then in no state to be entered again, and could hang the tab.
    if (isInside) throw new Refusal('The browser interrupted the game. Reload the page.');
    [isInside, picture] = [true, undefined];
    try {
      const answer = call(name, JSON.stringify(parameters));
      return { answer, printed: printed.splice(0), picture };
    } finally {
      isInside = false;
    }
  };
}

/** It answers at once, so a page that is closing can still save. It must run no visitor's code. */
export class LocalPython extends Python {
  constructor(private readonly interpreter: Interpreter) {
    super();
  }

  call<T = void>(name: string, ...parameters: unknown[]): T {
    return this.take(this.interpreter(name, parameters));
  }
}
