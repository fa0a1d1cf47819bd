// What one game may do and use. docs/sandbox.md states these.

/** Whether this browser has JSPI, with which a program can wait in the middle of a call. */
export const CAN_BLOCK = "Suspending" in WebAssembly;

export const MOST_MEMORY = 500_000_000;
// What it may add to its files in one run. Less than that is stored for the next.
export const MOST_WRITTEN = 100_000_000;
export const MOST_SAVED_BYTES = 5_000_000;
export const MOST_SAVED_NAMES = 2000;
// The end of what a program prints between two reports to the page.
export const MOST_OUTPUT = 20_000;
export const MOST_SILENT_SECONDS = 12;
export const MOST_START_SECONDS = 60;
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
