// One board, or two with a crossed cable, on one clock.
import { Board } from './board.mjs';
import { Stop, STUCK } from './stop.mjs';

const TURN_MS = 0.25; // how far one board may run ahead of the other

export class Bench {
  constructor(options) {
    this.options = options;
    const peer = { ...options, drive: options.peer, seed: Number(options.seed) + 1, nvm: null, trace: null };
    this.boards = options.peer ? [new Board(options, '1 '), new Board(peer, '2 ')] : [new Board(options)];
    this.plug(true);
  }

  get now() { return Math.min(...this.boards.map((board) => board.now)); }
  get sawError() { return this.boards.some((board) => board.sawError); }

  plug(connected) {
    const [first, second] = this.boards;
    if (!second) return;
    first.wiredTo = connected ? second : null;
    second.wiredTo = connected ? first : null;
  }

  /** Starts code.py on boards that have just been powered on. */
  start(boards) {
    if (this.options.cold) return;
    this.runTo(Infinity, () => boards.every((board) => board.atPrompt));
    for (const board of boards) board.startCode();
  }

  /** Runs until emulated time `ms`, or until `done()` holds after some console output. */
  runTo(ms, done) {
    const { boards } = this, limit = Number(this.options.limit), end = Math.min(ms, limit);
    if (done?.()) return;
    for (let until = this.now; until < end;) {
      until = boards.length > 1 ? Math.min(end, until + TURN_MS) : end;
      if (boards.some((board) => board.runTo(until, done))) return;
    }
    if (ms > limit) throw new Stop(`time limit reached, PC=0x${boards[0].chip.core.PC.toString(16)}`, STUCK);
  }

  wait(ms) { this.runTo(this.now + Number(ms)); }
}
