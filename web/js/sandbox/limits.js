// What one game may do and use. docs/sandbox.md states these.

/** Whether this browser has JSPI, with which a program can wait in the middle of a call. */
export const CAN_BLOCK = "Suspending" in WebAssembly;

export const MAX_MEMORY = 500_000_000;
// What it may add to its files in one run. Less than that is stored for the next.
export const MAX_WRITTEN = 100_000_000;
export const MAX_SAVED_BYTES = 5_000_000;
export const MAX_SAVED_NAMES = 2000;
// The end of what a program prints between two reports to the page.
export const MAX_OUTPUT = 20_000;
// The characters of a recording's script. Ordinary play writes about 150,000 a minute.
export const MAX_SCRIPT = 20_000_000;
// Every pixel of each so many frames is checked against the first play. `timeline.py` has it too.
export const CHECKED_EVERY = 60;
// The small pictures that show while the timeline is dragged.
export const STILL_WIDTH = 320;
export const MAX_STILLS = 240;
/** @param {number} frames The longer the play, the further apart they are. */
export const stillsApart = (frames) =>
  15 * 2 ** Math.max(0, Math.ceil(Math.log2(frames / (15 * MAX_STILLS))));
export const MAX_SILENT_SECONDS = 12;
export const MAX_START_SECONDS = 60;
export const CANNOT_START = "Python could not start. Try again, or try another browser.";

/**
 * Describes an end that Python could not report itself.
 * @param {string} kind
 * @param {string} message
 * @returns {import("./sandbox.js").Failure}
 */
export function failure(kind, message, traceback = "") {
  return { kind, message, traceback, places: [] };
}
