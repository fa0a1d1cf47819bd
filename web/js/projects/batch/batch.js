// Sorts whatever a teacher opens into projects: zips, folders, lone Python files, and the zip of
// them all that a school's platform gives. Every file is in a project, or is left out with a reason.

import { grouped } from "../../support/grouped.js";
import { withoutClutter } from "../clutter.js";
import {
  baseName,
  FOLDER_KEEPER,
  HISTORY,
  kindOf,
  MANIFEST,
  MB,
  ProjectError,
} from "../project.js";
import { readText } from "../text.js";
import { listZip } from "../zip.js";
import { findPrograms, unnumbered } from "./loose.js";
import { splitPath } from "./platforms.js";

/** @import { Source } from "../read.js" */
/** @import { Sender } from "./platforms.js" */

/**
 * @typedef {Source & { file?: Blob, history?: Source, origin?: string }} Item
 *   A manifest carries its `history`. `origin` is the whole path of one that a platform renamed.
 * @typedef {object} Found
 * @property {string} path where it was, as the teacher would find it again
 * @property {() => Promise<Source[]>} list its files, none of them unpacked yet
 * @property {boolean} hasPython
 * @property {Sender} [sender]
 * @property {string} [problem] why it cannot run as it is
 * @typedef {{ path: string, reason: string }} LeftOut
 * @typedef {(path: string, names: string[]) => Promise<boolean>} Ask Are these different people's?
 *
 * @typedef {object} Place A folder or a zip that is being sorted.
 * @property {string} path
 * @property {number} depth how many zips it is in
 * @property {Ask | null} ask while it is all that was opened
 * @property {LeftOut[]} leftOut
 * @property {Sender} [sender]
 */

const MAX_HAND_INS = 1000;
const MAX_INNER_ZIP = 100 * MB;
// A class's zip, a student's zip inside it, and one that the student zipped twice.
const MAX_DEPTH = 3;

const RECEIPT = /^\.txt$|^(onlinetext|text|link)\.html$/i;
const LIST = /^index\.html?$|\.(csv|tsv|xlsx?|json|ini|toml)$/i;
const DOCUMENT = /\.(docx?|odt|rtf|pdf|pptx?|mp4|mov|webm)$/i;
// One project may keep its code in folders such as these, with none at its top.
const PART_OF_A_PROJECT = /^(src|source|code|scripts|lib|tests?|assets)$/i;
const NOT_A_PROJECT = "It is neither a zip nor a Python file. Ask for the studio's Save to file.";
export const JOIN = "Join it to the row that has the rest.";

const isZip = (/** @type {{path: string}} */ { path }) => /\.zip$/i.test(path);
const isPython = (/** @type {Item} */ { path }) => kindOf(path) === "python";
const isArt = (/** @type {Item} */ { path }) => !["python", "other"].includes(kindOf(path));
const isWork = (/** @type {Item} */ item) => isPython(item) || /\.(zip|rar|7z)$/i.test(item.path);
const isLone = (/** @type {Item} */ { path }) => !path.includes("/");
const isStart = (/** @type {string} */ path) => ["main.py", MANIFEST].includes(path.toLowerCase());

/**
 * @param {Item[]} opened the files that were picked or dropped, with their folders
 * @param {Ask} [ask]
 */
export async function findProjects(opened, ask = async () => false) {
  /** @type {Place} */
  const place = { path: "", depth: 0, ask, leftOut: [] };
  return { found: await inListing(opened, place), leftOut: place.leftOut };
}

/**
 * @param {Item[]} all
 * @param {Place} place
 */
async function inListing(all, place) {
  const byPath = new Map(all.map((item) => [item.path.replaceAll("\\", "/"), item]));
  const items = withoutClutter(all).map((item) => {
    const history = byPath.get(item.path.replace(/recess\.toml$/, HISTORY));
    return history && baseName(item.path) === MANIFEST ? { ...item, history } : item;
  });
  // It has the names of the platform's download, so it would pass for everyone's newest version.
  if (items.length && items.every(({ path }) => / feedback\.html$/.test(path))) {
    leaveOut(items, place, "It is your feedback.");
    return [];
  }
  const found = await inFolder(items, place);
  const count = (/** @type {Item[]} */ some) =>
    some.filter(({ path, size }) => size && !path.endsWith(HISTORY)).length;
  const clutter = count(all) - count(items);
  if (clutter && found.length !== 1) {
    const reason = `Files that a system or an editor added, such as .DS_Store: ${clutter}.`;
    place.leftOut.push({ path: place.path || "Hidden files", reason });
  }
  return found;
}

/**
 * @param {Item[]} items
 * @param {Place} place
 * @returns {Promise<Found[]>}
 */
async function inFolder(items, place) {
  const sent = place.sender ? null : await fromPlatform(items, place);
  if (sent) return sent;
  const groups = byFirstPart(items);
  const [[name, group] = ["", []]] = groups;
  if (groups.size === 1 && !isLone(group[0])) return inFolder(inside(group), within(place, name));
  const isApart = !place.sender && (await isClass(groups, place));
  return isApart ? eachOf(items, place) : oneStudent(items, place);
}

/**
 * Returns null unless the files are laid out as a platform does it.
 * @param {Item[]} items
 * @param {Place} place
 */
async function fromPlatform(items, place) {
  const parts = items.map((item) => ({ item, split: splitPath(item.path) }));
  const claimed = parts.flatMap(({ item, split }) => (split ? { item, ...split } : []));
  const rest = parts.flatMap(({ item, split }) => (split ? [] : item));
  // One student's own files may happen to be named so.
  const isSeveral =
    new Set(claimed.map(({ sender }) => sender.name + Object.values(sender.ids))).size > 1;
  const isFolders = claimed.every(({ prefix }) => /^(?!Submitted files).+\/.+\/.+\/$/.test(prefix));
  const isOwn = !isSeveral && (isFolders || rest.some(({ path }) => isStart(path)));
  if (isOwn || claimed.every(({ item }) => isArt(item))) return null;
  const found = [];
  for (const group of grouped(claimed, ({ group }) => group).values()) {
    const { item, prefix } = group.find((each) => isWork(each.item)) ?? group[0];
    const files = group.map(({ item, own }) => ({
      ...item,
      path: own,
      origin: within(place, item.path).path,
    }));
    const receipt = files.find(({ path, size }) => path === ".txt" && size < MB);
    const [, name] = (receipt && readText(await receipt.read()).match(/^Name: (.+) \(/)) ?? [];
    const serial = group.reduce((most, each) => Math.max(most, each.sender.serial || 0), 0);
    const sender = { ...group[0].sender, serial, ...(name && { name }) };
    const path = group.length > 1 ? prefix.replace(/\/$/, "") : item.path;
    const inner = { ...within(place, path), sender, ask: null };
    found.push(...(await inFolder(files, inner)));
  }
  const isDraft = (/** @type {Item} */ { path }) => path.startsWith("Working files/");
  leaveOut(rest.filter(isDraft), place, "It was not handed in: Teams keeps drafts there.");
  const others = rest.filter((item) => !isDraft(item));
  return [...found, ...(await eachOf(others, { ...place, ask: null }))];
}

/**
 * Tells the work of several students from the parts of one project.
 * @param {Map<string, Item[]>} groups
 * @param {Place} place
 */
async function isClass(groups, { path, ask }) {
  const names = [...groups.keys()];
  const having = (/** @type {(item: Item) => boolean} */ test) =>
    names.filter((name) => groups.get(name)?.some(test));
  const lone = [...groups.values()].flat().filter(isLone);
  const python = lone.filter(isPython).map((item) => unnumbered(item.path).toLowerCase());
  const hasTwins = new Set(python).size < python.length;
  const zips = lone.filter(isZip).length;
  if (groups.has(MANIFEST) && (!hasTwins || !ask)) return false;
  if (zips > 1 && zips > names.length / 2) return true;
  const isLaidOut = names.some((name) => PART_OF_A_PROJECT.test(name));
  if (!python.length) return !isLaidOut && (!path || having(isWork).length > 1);

  const programs = (await findPrograms(lone)).filter(({ runs }) => runs);
  const works = [
    ...programs.map(({ parts }) => parts[0].path),
    ...having((item) => isZip(item) || (!isLone(item) && isStart(baseName(item.path)))),
  ];
  const hasArt = having((item) => !isLone(item) && isArt(item)).some((n) => !works.includes(n));
  const isProjectLike = isLaidOut || hasArt || groups.has(MANIFEST);
  if (isProjectLike && !hasTwins && zips < 2) return false;
  const hasMain = python.includes("main.py") && !hasTwins;
  // Fewer games than three, side by side in a folder, may be one student's drafts.
  const fewest = !path ? 1 : ask && hasTwins ? 2 : 3;
  if (!isProjectLike && !hasMain && works.length >= fewest) return true;
  return works.length > 1 && (ask ? ask(path, works) : zips > 1);
}

/**
 * Takes each program, each zip and each folder as someone's own.
 * @param {Item[]} items
 * @param {Place} place
 * @returns {Promise<Found[]>}
 */
async function eachOf(items, place) {
  const [groups, lone] = [byFirstPart(items), items.filter(isLone)];
  const works = [...groups.values()].filter((group) => group.some(isWork));
  const limit = () => new ProjectError("That is more than 1,000 hand-ins.");
  if (works.length > MAX_HAND_INS) throw limit();
  const at = (/** @type {string} */ name) =>
    within({ ...place, ask: works.length > 1 ? null : place.ask }, name);
  const programs = await findPrograms(lone);
  const found = programs.map(({ parts: [first, ...more], lacks, isPart }) => {
    const others = more.map((item) => ({ ...item, path: unnumbered(item.path) }));
    const path = others.some((item) => item.path === "main.py") ? first.path : "main.py";
    const lack = lacks && `It needs ${lacks}, and several students sent files of these names.`;
    const problem = isPart ? "It is only a part of a program." : lack;
    const files = [{ ...first, path }, ...others];
    return { ...project(files, at(first.path)), problem: problem && `${problem} ${JOIN}` };
  });
  const used = new Set(programs.flatMap(({ parts }) => parts));
  /** @type {Found[]} */
  const rest = [];
  for (const [name, group] of groups) {
    const inner = group.filter((item) => !isLone(item));
    if (inner.length) rest.push(...(await inFolder(inside(inner), at(name))));
    for (const file of group.filter((item) => isLone(item) && !used.has(item))) {
      if (isZip(file)) rest.push(...(await inZip(file, at(name))));
      else if (isArt(file)) leaveOut([file], place, "No program beside it uses it.");
      else if (LIST.test(name)) leaveOut([file], place, "It is a list, and not a student's work.");
      else rest.push(refusal(at(name), new ProjectError(NOT_A_PROJECT)));
    }
    if (found.length + rest.length > MAX_HAND_INS) throw limit();
  }
  return [...found, ...rest];
}

/**
 * A student may send a note or a picture beside their zip, or more than one zip.
 * @param {Item[]} items
 * @param {Place} place
 * @returns {Promise<Found[]>}
 */
async function oneStudent(items, place) {
  const hasPython = items.some(isPython);
  const isSentApart = place.sender && items.every((item) => isLone(item) && item.path !== MANIFEST);
  const zipped = [];
  for (const zip of hasPython && !isSentApart ? [] : items.filter(isZip)) {
    zipped.push(
      ...(await inZip(zip, { ...place, path: zip.origin ?? within(place, zip.path).path })),
    );
  }
  const whole = zipped.filter((each) => each.hasPython);
  if (whole.length || (zipped.length && !hasPython)) {
    const notes = items.filter((item) => !isZip(item));
    leaveOut(notes, place, "It came beside the student's zip.");
    if (!whole.length) return zipped;
    const empty = zipped.filter((each) => !each.hasPython);
    place.leftOut.push(
      ...empty.map(({ path }) => ({ path, reason: "No Python was found in it." })),
    );
    return whole;
  }
  const isNote = (/** @type {Item} */ { path }) =>
    hasPython && isSentApart && (RECEIPT.test(path) || DOCUMENT.test(path));
  leaveOut(items.filter(isNote), place, "It is a note that came with the student's program.");
  const files = items.filter((item) => !isNote(item));
  const isLoneFile = isSentApart && hasPython && files.length === 1;
  return [project(isLoneFile ? [{ ...files[0], path: "main.py" }] : files, place)];
}

/**
 * @param {Item} zip
 * @param {Place} place
 * @returns {Promise<Found[]>}
 */
async function inZip(zip, place) {
  const sort = async (/** @type {Place} */ outer) => {
    const all = await listZip(zip.file ?? new Blob([await zip.read()]));
    return inListing(all, { ...outer, depth: outer.depth + 1 });
  };
  try {
    if (place.depth >= MAX_DEPTH)
      throw new ProjectError("It has too many zips inside one another.");
    if (!zip.file && zip.size > MAX_INNER_ZIP) {
      throw new ProjectError(`It is larger than ${MAX_INNER_ZIP / MB} MB.`);
    }
    const found = await sort(place);
    if (found.length !== 1 || zip.file) return found;
    // It is listed again when it is read, so that a class's zips are never all in memory.
    const again = { ...place, ask: place.ask && (async () => false), leftOut: [] };
    return [{ ...found[0], list: async () => (await sort(again))[0].list() }];
  } catch (error) {
    // The teacher has cancelled a question.
    if (error instanceof DOMException && error.name === "AbortError") throw error;
    return [refusal(place, error)];
  }
}

/** @param {Item[]} items */
function byFirstPart(items) {
  const groups = grouped(items, ({ path }) => path.split("/")[0]);
  return new Map([...groups].filter(([, group]) => group.some((e) => !FOLDER_KEEPER.test(e.path))));
}

/** @param {Item[]} group */
function inside(group) {
  return group.map((item) => ({ ...item, path: item.path.slice(item.path.indexOf("/") + 1) }));
}

/**
 * @param {Place} place
 * @param {string} name
 */
function within(place, name) {
  return { ...place, path: [place.path, name].filter(Boolean).join("/") };
}

/**
 * @param {Item[]} items
 * @param {Place} place
 * @param {string} reason
 */
function leaveOut(items, place, reason) {
  for (const { path, origin } of items.filter((item) => !FOLDER_KEEPER.test(item.path))) {
    const why = RECEIPT.test(path) ? "It is the platform's receipt, or typed text." : reason;
    place.leftOut.push({ path: origin ?? within(place, path).path, reason: why });
  }
}

/**
 * @param {Item[]} items
 * @param {Place} place
 * @returns {Found}
 */
function project(items, { path, sender }) {
  const history = items.flatMap(({ history }) => (history ? { ...history, path: HISTORY } : []));
  const list = async () => [...items, ...history];
  const first = items.find(isPython);
  return { path: path || (first ?? items[0]).path, sender, hasPython: Boolean(first), list };
}

/**
 * @param {Place} place
 * @param {unknown} error
 * @returns {Found}
 */
function refusal({ path, sender }, error) {
  return { path, sender, hasPython: false, list: () => Promise.reject(error) };
}
