// What a version of a project is, when one is due, and which old ones go.

import { contentName, isSame } from "../../support/bytes.js";
import { MANIFEST, MB, SCREENSHOT } from "../project.js";
import { isSigned } from "../screenshot.js";

/** @import { Bytes } from "../project.js" */

/**
 * @typedef {{ entry: string, files: Map<string, Bytes> }} Work A project at one moment.
 * @typedef {object} Version Its files, picture and game are names that `contentName` gave.
 * @property {number} time In milliseconds since 1970. No two of a project's are the same.
 * @property {string} reason
 * @property {string} entry
 * @property {Record<string, string>} files By path.
 * @property {string} [picture]
 * @property {string} [game] What the game had stored, if that was about to be erased.
 * @property {boolean} [ran] Whether its last run went without an error.
 * @property {[passed: number, judged: number]} [checks]
 * @typedef {{ versions: Version[], contents: Map<string, Bytes> }} Past
 */

export const MAX_VERSIONS = 200;
/** Not counting what the project itself still has. */
export const MAX_HISTORY_BYTES = 20 * MB;
const LARGE = 1 * MB;
/** About a line of code. */
const NOTABLE_LOSS = 40;
const MINUTE = 60_000;

/** @param {string} name */
export const sizeOf = (name) => Number(name.split("-")[1]);

/**
 * Leaves out the two files that the studio writes by itself.
 * @param {string} entry
 * @param {Iterable<[string, Bytes]>} all
 * @returns {Work}
 */
export function workOf(entry, all) {
  const files = new Map(all);
  const screenshot = files.get(SCREENSHOT);
  if (screenshot && isSigned(screenshot)) files.delete(SCREENSHOT);
  files.delete(MANIFEST);
  return { entry, files };
}

/** @param {Work} work */
export function bytesIn({ files }) {
  return [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
}

/** @param {Work} work */
export function listingOf({ files }) {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, contentName(bytes)]));
}

/**
 * @param {Version} version
 * @param {Work} work
 */
export function isVersionOf({ entry, files }, work) {
  return entry === work.entry && !differingPaths(files, listingOf(work)).length;
}

/**
 * @param {Version["files"]} one
 * @param {Version["files"]} other
 */
export function differingPaths(one, other) {
  return Object.keys({ ...one, ...other })
    .filter((path) => one[path] !== other[path])
    .sort();
}

/** @param {Version[]} versions */
export function namesIn(versions) {
  const own = (/** @type {Version} */ { files, picture, game }) =>
    Object.values(files).concat(picture ?? [], game ?? []);
  return new Set(versions.flatMap(own));
}

/**
 * Says what a change takes away, as the reason for a version, or "" if it is only typing.
 * @param {Work} before
 * @param {Work} after
 */
export function lossBetween(before, after) {
  for (const [path, old] of before.files) {
    const bytes = after.files.get(path);
    if (bytes === old) continue;
    if (!bytes) {
      const isRenamed = [...after.files].some(
        ([to, each]) => !before.files.has(to) && isSame(each, old),
      );
      return `Before ${isRenamed ? "renaming" : "deleting"} ${path}`;
    }
    const lost = bytesLost(old, bytes);
    if (lost >= NOTABLE_LOSS || (lost > 4 && lost > old.length / 2)) {
      return `Before a big change to ${path}`;
    }
  }
  return "";
}

/**
 * Picks what to keep, within the limits. Large files go before any version does.
 * @param {Version[]} all Oldest first.
 * @param {Set<string>} free Contents that do not count.
 */
export function thinned(all, free, most = MAX_HISTORY_BYTES) {
  const versions = [...all];
  const listings = new Map(all.map((each) => [each, JSON.stringify(each).length]));
  /** @type {Set<string>} */
  const dropped = new Set();
  for (;;) {
    // Those that were last in use longest ago come last.
    const kept = [...namesIn(versions.toReversed())].filter((name) => !dropped.has(name));
    const counted = kept.filter((name) => !free.has(name));
    const sizes = [...counted.map(sizeOf), ...versions.map((each) => listings.get(each) ?? 0)];
    const isTooBig = sizes.reduce((sum, size) => sum + size, 0) > most;
    if (!isTooBig && versions.length <= MAX_VERSIONS) return { versions, kept: new Set(kept) };
    const large = isTooBig && counted.findLast((name) => sizeOf(name) > LARGE);
    if (large) dropped.add(large);
    else versions.splice(leastMissed(versions), 1);
  }
}

/**
 * Finds the version that leaves the smallest gap for its age, so that the past thins out evenly.
 * @param {Version[]} versions
 */
function leastMissed(versions) {
  const newest = versions[versions.length - 1].time;
  const lastRan = versions.findLastIndex(({ ran }) => ran);
  const worth = versions.map(({ time }, at) => {
    const [before, after] = [versions[at - 1], versions[at + 1]];
    if (!after || at === lastRan) return Infinity;
    return before ? (after.time - before.time) / (newest - time + MINUTE) : Number.MAX_VALUE;
  });
  return worth.indexOf(Math.min(...worth));
}

/**
 * @param {Bytes} old
 * @param {Bytes} bytes
 */
function bytesLost(old, bytes) {
  const most = Math.min(old.length, bytes.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === bytes[start]) start++;
  while (end < most - start && old.at(-1 - end) === bytes.at(-1 - end)) end++;
  return old.length - start - end;
}
