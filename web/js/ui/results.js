// How the studio and marking both read a check's results.

/** @import { Requirement, Result } from "../checks/results.js" */

/** @param {{ requirements: Requirement[] }} assignment */
export const required = ({ requirements }) => requirements.filter(({ step }) => step !== null);

/** @param {{ requirements: Requirement[] }} assignment */
export const challenges = ({ requirements }) => requirements.filter(({ step }) => step === null);

/**
 * Finds a result that says why the program does not start.
 * @param {Result[] | null} results
 */
export const startFailure = (results) => results?.find(({ blocked_by }) => blocked_by === "start");

/** @param {string} blocker A result's `blocked_by`. */
export const waitsOn = (blocker) =>
  blocker === "start" ? "Waits for the program to start" : `Waits on ${blocker}`;
