// What to say of a program that failed, and where to point.

/** @import { Files } from "../projects/project.js" */
/** @import { Failure } from "../sandbox/sandbox.js" */
/** @typedef {{ file: string, line: number }} Place */

/**
 * Python's own words, as `Kind: message`.
 * @param {Failure} failure
 */
export function headline({ kind, message }) {
  const isPythons = /(Error|Exception|error)$/.test(kind) && !message.includes(`${kind}:`);
  return (isPythons && message !== kind ? `${kind}: ${message}` : message).slice(0, 500);
}

/**
 * The innermost line that the student wrote. A copy of an app carries the kit, which they did not.
 * @param {Failure} failure
 * @param {Files} files
 */
export function ownPlace({ places }, files) {
  const known = places.filter(({ file }) => Object.hasOwn(files, file));
  return known.find(({ file }) => !file.startsWith("recess/kit/")) ?? known.at(0);
}
