// How a hand-in grew, from the history that the studio saves with it.

import { kindOf } from "../../projects/project.js";
import { MAX_TEXT_BYTES, readText } from "../../projects/text.js";

/**
 * @typedef {object} Step One version.
 * @property {number} time
 * @property {string} reason
 * @property {number} lines of Python, without the blank ones
 * @property {number} added those that no earlier version had
 * @property {[passed: number, judged: number] | null} checks
 */

/**
 * @param {import("../../projects/history/versions.js").Past} past
 * @returns {Step[]}
 */
export function growthOf({ versions, contents }) {
  const seen = new Set();
  const linesIn = (/** @type {string[]} */ [path, name]) => {
    const bytes = kindOf(path) === "python" && contents.get(name);
    return (bytes && readText(bytes.subarray(0, MAX_TEXT_BYTES)).match(/\S.*/g)) || [];
  };
  return versions
    .toSorted((one, other) => one.time - other.time)
    .map(({ time, reason, files, checks = null }) => {
      const lines = Object.entries(files).flatMap(linesIn);
      const added = lines.filter((line) => !seen.has(line)).length;
      for (const line of lines) seen.add(line);
      return { time, reason: reason.slice(0, 80), lines: lines.length, added, checks };
    });
}
