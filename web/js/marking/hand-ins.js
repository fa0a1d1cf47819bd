// Sorts whatever a teacher opens into hand-ins: zips, folders, lone Python files, and the zip of
// them all that a school's platform gives. Nothing is unpacked until its hand-in is read.

import { withoutClutter } from "../projects/clutter.js";
import { findEntries } from "../projects/entry.js";
import {
  baseName,
  FOLDER_KEEPER,
  kindOf,
  MANIFEST,
  MB,
  ProjectError,
} from "../projects/project.js";
import { readProject, readSources } from "../projects/read.js";
import { listZip } from "../projects/zip.js";
import { platformName, splitPrefix } from "./names.js";

/** @import { Project } from "../projects/project.js" */
/** @import { Source } from "../projects/read.js" */

/**
 * @typedef {Source & {file?: Blob}} Item
 * @typedef {object} Found
 * @property {string} path where it was, as the teacher would find it again
 * @property {() => Promise<Project>} read
 */

export const MAX_HAND_INS = 1000;
const MAX_INNER_ZIP = 100 * MB;
// A class's zip, a student's zip inside it, and one that the student zipped twice.
const MAX_DEPTH = 3;
// What a platform adds beside the work: Blackboard's receipts, and lists of the class.
const RECEIPT = /_attempt_[\d-]+\.txt$|^index\.html?$|\.(csv|xlsx?|json|ini)$/i;
// One project may keep its code in folders such as these, with none at its top.
const PART_OF_A_PROJECT = /^(src|source|code|scripts|lib|tests?|assets)$/i;
// Fewer games than this, side by side, may be one student's drafts.
const FEWEST_GAMES = 3;
const NOT_A_PROJECT = "It is neither a zip nor a Python file. Ask for the studio's Save to file.";

/** @param {{path: string}} item */
const isZip = ({ path }) => /\.zip$/i.test(path);
/** @param {{path: string}} item */
const isPython = ({ path }) => kindOf(path) === "python";

/**
 * @param {Item[]} opened the files that were picked or dropped, with their folders
 * @returns {Promise<Found[]>}
 */
export async function findHandIns(opened) {
  const items = withoutClutter(opened);
  const isOneProject = items.some(({ path }) => isStart(path)) && !items.some(isZip);
  const found = isOneProject ? [project(items, "main.py")] : await eachOf(items, "", 0);
  if (found.length <= MAX_HAND_INS) return found;
  throw new ProjectError(`That is more than ${MAX_HAND_INS.toLocaleString("en")} hand-ins.`);
}

/**
 * Takes each file and each folder as someone's own.
 * @param {Item[]} items
 * @param {string} place
 * @param {number} depth
 * @returns {Promise<Found[]>}
 */
async function eachOf(items, place, depth) {
  const found = [];
  for (const [name, group] of byFirstPart(gathered(items))) {
    const path = place + name;
    const inner = group.filter((item) => item.path !== name);
    if (inner.length) found.push(...(await inFolder(inside(inner), path, depth)));
    for (const file of group.filter((item) => item.path === name)) {
      if (isZip(file)) found.push(...(await inZip(file, path, depth + 1)));
      else if (isPython(file)) found.push(project([{ ...file, path: "main.py" }], path));
      else if (!RECEIPT.test(name) || isAllThatCame(name, items)) {
        found.push(refusal(path, new ProjectError(NOT_A_PROJECT)));
      }
    }
    if (found.length > MAX_HAND_INS) break;
  }
  return found;
}

/**
 * A student who typed into Blackboard's box, and sent no file, has only a receipt.
 * @param {string} receipt
 * @param {Item[]} items
 */
function isAllThatCame(receipt, items) {
  const student = platformName(receipt);
  const isTheirWork = (/** @type {Item} */ { path }) =>
    !RECEIPT.test(path) && platformName(path) === student;
  return /\.txt$/i.test(receipt) && !items.some(isTheirWork);
}

/**
 * Some platforms put every student's files side by side, each with a prefix. This gives a student
 * who sent several a folder, in which they have their own names again.
 * @param {Item[]} items
 */
function gathered(items) {
  const parts = items.map(({ path }) => (RECEIPT.test(path) ? null : splitPrefix(path)));
  return items.map((item, index) => {
    const own = parts[index];
    const same = own ? parts.filter((other) => other?.owner === own.owner) : [];
    return same.length > 1 ? { ...item, path: `${same[0]?.prefix}/${own?.name}` } : item;
  });
}

/**
 * @param {Item[]} items
 * @param {string} path
 * @param {number} depth
 * @returns {Promise<Found[]>}
 */
async function inFolder(items, path, depth) {
  const groups = byFirstPart(items);
  const [[name, group] = ["", []]] = groups;
  const isWrapped = groups.size === 1 && group[0].path !== name;
  if (isWrapped) return inFolder(inside(group), `${path}/${name}`, depth);
  if (await isClass(groups)) return eachOf(items, `${path}/`, depth);
  // A student may hand in a note or a picture beside the zip.
  const zips = items.filter(isZip);
  return zips.length && !items.some(isPython)
    ? eachOf(zips, `${path}/`, depth)
    : [project(items, path)];
}

/**
 * @param {Item} zip
 * @param {string} path
 * @param {number} depth
 * @returns {Promise<Found[]>}
 */
async function inZip(zip, path, depth) {
  const list = async () => withoutClutter(await listZip(zip.file ?? new Blob([await zip.read()])));
  try {
    if (depth > MAX_DEPTH) throw new ProjectError("It has too many zips inside one another.");
    if (!zip.file && zip.size > MAX_INNER_ZIP) {
      throw new ProjectError(`It is larger than ${MAX_INNER_ZIP / MB} MB.`);
    }
    const found = await inFolder(await list(), path, depth);
    if (found.length !== 1 || zip.file) return found;
    // It is listed again when it is read, so that a class's zips are never all in memory.
    const read = async () => (await inFolder(await list(), path, depth))[0].read();
    return [{ path: found[0].path, read }];
  } catch (error) {
    return [refusal(path, error)];
  }
}

/**
 * Tells the work of several students from the parts of one project.
 * @param {Map<string, Item[]>} groups
 */
async function isClass(groups) {
  const names = [...groups.keys()];
  if (new Set(names.map(platformName).filter(Boolean)).size > 1) return true;
  // One of the class may have sent a bare main.py.
  const zips = names.filter((path) => isZip({ path })).length;
  if (zips > 1 && zips > names.length / 2 && !groups.has(MANIFEST)) return true;
  if (names.some((name) => isStart(name) || PART_OF_A_PROJECT.test(name))) return false;
  const items = [...groups.values()].flat();
  const lone = items.filter((item) => isPython(item) && groups.has(item.path));
  const having = (/** @type {(item: Item) => boolean} */ test) =>
    [...groups.values()].filter((group) => group.some(test)).length;
  if (!lone.length || items.filter(isZip).length > 1) return having(isWork) > 1;
  const whole = having((item) => isZip(item) || isStart(baseName(item.path)));
  if (whole + lone.length < FEWEST_GAMES) return false;
  // Files that cannot be read together are read apart, so that a bad one spoils only its own row.
  const starts = await readSources(lone).then(findEntries, () => lone);
  return whole + starts.length >= FEWEST_GAMES;
}

/** @param {Item} item */
function isWork(item) {
  return isZip(item) || isPython(item) || /\.(rar|7z)$/i.test(item.path);
}

/** @param {string} path */
function isStart(path) {
  return ["main.py", MANIFEST].includes(path.toLowerCase());
}

/** @param {Item[]} items */
function byFirstPart(items) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const [name] = item.path.split("/");
    groups.get(name)?.push(item) ?? groups.set(name, [item]);
  }
  const isEmpty = (/** @type {Item[]} */ group) => group.every((e) => FOLDER_KEEPER.test(e.path));
  return new Map([...groups].filter(([, group]) => !isEmpty(group)));
}

/** @param {Item[]} group */
function inside(group) {
  return group.map((item) => ({ ...item, path: item.path.slice(item.path.indexOf("/") + 1) }));
}

/**
 * @param {Item[]} items
 * @param {string} path
 * @returns {Found}
 */
function project(items, path) {
  // A file is often named after its student, so its name is no title to publish.
  return { path, read: () => readProject(items, "") };
}

/**
 * @param {string} path
 * @param {unknown} error
 * @returns {Found}
 */
function refusal(path, error) {
  return { path, read: () => Promise.reject(error) };
}
