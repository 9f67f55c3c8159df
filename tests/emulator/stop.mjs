// How a run ends early.

export const TRACEBACK = 1;
export const BAD_ARGUMENTS = 2;
export const STUCK = 3;

/** Ends the run with a one-line message and an exit status. */
export class Stop extends Error {
  constructor(message, status = BAD_ARGUMENTS) {
    super(message);
    this.status = status;
  }
}
