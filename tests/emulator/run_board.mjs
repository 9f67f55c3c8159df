#!/usr/bin/env node
// Runs a CircuitPython RP2040 UF2 in rp2040js with a CIRCUITPY drive, an SPI display and buttons.
// Opens no sockets. The firmware and the boot ROM are supplied by the caller.
import fs from 'node:fs';
import { Bench } from './bench.mjs';
import { readOptions, USAGE } from './options.mjs';
import { parseSteps } from './steps.mjs';
import { BAD_ARGUMENTS, Stop, STUCK, TRACEBACK } from './stop.mjs';

function run(options) {
  const steps = parseSteps(options), bench = new Bench(options), [first] = bench.boards;
  try {
    bench.start(bench.boards);
    for (const step of steps) step(bench);
  } finally {
    for (const board of bench.boards) {
      board.printLine();
      board.printStats();
    }
    if (options.nvm) fs.writeFileSync(options.nvm, first.nvm);
    if (options.trace) fs.writeFileSync(options.trace, first.traced.join(''));
  }
  return bench.sawError ? TRACEBACK : 0;
}

try {
  const options = readOptions();
  if (options.help) console.log(USAGE); else process.exitCode = run(options);
} catch (error) {
  // Node's own errors about files and arguments have a code, and need no stack.
  console.error(`run_board: ${error instanceof Stop || error.code ? error.message : error.stack}`);
  process.exitCode = error.status ?? (error.code ? BAD_ARGUMENTS : STUCK);
}
