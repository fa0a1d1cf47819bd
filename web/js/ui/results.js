// How the studio and marking both read a check's results.

/** @import { Requirement, Result } from "../checks/results.js" */

/** @param {{ requirements: Requirement[] }} assignment */
export const required = ({ requirements }) => requirements.filter(({ step }) => step !== null);

/** @param {{ requirements: Requirement[] }} assignment */
export const challenges = ({ requirements }) => requirements.filter(({ step }) => step === null);

/**
 * Finds a result that says why the program does not start, and leaves only that in its message.
 * @param {Result[] | null} results
 */
export function startFailure(results) {
  const found = results?.find(({ blocked_by }) => blocked_by === "start");
  const { seen } = found ?? {};
  return found && seen ? { ...found, message: `${seen[0].toUpperCase()}${seen.slice(1)}.` } : found;
}

/** @param {string} blocker A result's `blocked_by`. */
export const waitsOn = (blocker) =>
  blocker === "start" ? "Waits for the program to start" : `Waits on ${blocker}`;

/** @type {Record<string, string>} How a student is told of each line of the rubric. */
export const VERDICTS = {
  pass: "✓ Met",
  part: "◐ Partly",
  fail: "✗ Not yet",
  teacher: "Not marked",
};
