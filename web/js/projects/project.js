// What a project is, and its limits. docs/formats.md describes it as a file, a link and a record.

import { Fault } from "../support/fault.js";

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {Record<string, Bytes>} Files Contents by path, with `/` between folders.
 * @typedef {object} Details
 * @property {string} title
 * @property {string} author
 * @property {string} entry The file that Run starts, or "" until someone has said which.
 * @property {string} [assignment]
 * @typedef {Details & { files: Files }} Project
 */

export const MB = 1_000_000;
export const MAX_FILES = 10_000;
export const MAX_BYTES = 100 * MB;
/** A full project still gains its manifest, typing and another tab's copies, and has to open. */
export const SAVED_MARGIN = 1.1;
export const MAX_PATH = 240;
const MAX_TITLE = 80;
export const MANIFEST = "recess.toml";
export const SCREENSHOT = "screenshot.png";
export const HISTORY = ".recess/history.zip";
/** A play that was shared with the project. */
export const RECORDING = "recess-recording.json";
/** The file that stands for an empty folder, in which a game may mean to save something. */
export const FOLDER_KEEPER = /\/\.gitkeep$/;
/** A listing may also hold clutter that is never read, or a whole class's work. */
export const MAX_LISTED = 100_000;

const PICTURE = /\.(png|jpe?g|gif|bmp|webp|svg)$/i;
const SOUND = /\.(ogg|wav|mp3|opus|flac)$/i;
const FONT = /\.(ttf|otf)$/i;

/** A refusal of a project, or of a change to one. */
export class ProjectError extends Fault {}

/** @param {string} path */
export function kindOf(path) {
  if (/\.pyw?$/i.test(path)) return "python";
  if (PICTURE.test(path)) return "picture";
  if (SOUND.test(path)) return "sound";
  return FONT.test(path) ? "font" : "other";
}

/** @param {{ path: string, size: number }[]} files */
export function checkLimits(files, margin = 1) {
  checkCount(files.length / margin);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= MAX_BYTES * margin) return;
  const { path } = files.reduce((one, other) => (other.size > one.size ? other : one));
  throw new ProjectError(
    `That comes to ${Math.ceil(total / MB).toLocaleString("en")} MB. ` +
      `A project can hold ${MAX_BYTES / MB} MB. Its largest file is ${path}.`,
  );
}

/** @param {Iterable<[string, Bytes]>} files */
export function sizesOf(files) {
  return Array.from(files, ([path, bytes]) => ({ path, size: bytes.length }));
}

/** @param {number} count */
export function checkCount(count, most = MAX_FILES) {
  if (count <= most) return;
  throw new ProjectError(`That is too many files. The limit is ${most.toLocaleString("en")}.`);
}

/**
 * Returns a path as a project spells it, or refuses one that leads out of the project.
 * @param {string} given
 */
export function cleanPath(given) {
  const path = given
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+/, "");
  if (path.length > MAX_PATH) {
    throw new ProjectError(`A file's name, with its folders, can have ${MAX_PATH} characters.`);
  }
  if (/^([a-z]:|\/)|(^|\/)\.\.(\/|$)/i.test(path)) {
    throw new ProjectError(
      `The path ${path}, which leads outside the project, cannot be the name of a file.`,
    );
  }
  const isOdd = (/** @type {string} */ part) => ["", ".", "__proto__"].includes(part);
  if (path.split("/").some(isOdd) || /\p{Cc}/u.test(path)) {
    throw new ProjectError(`“${path}” cannot be the name of a file inside a project.`);
  }
  return path;
}

/**
 * Finds the path that a new one could not sit beside on Windows or macOS.
 * @param {string} path
 * @param {Iterable<string>} others
 */
export function findClash(path, others) {
  const mine = `${path.toLowerCase()}/`;
  return [...others].find((other) => {
    const theirs = `${other.toLowerCase()}/`;
    return mine.startsWith(theirs) || theirs.startsWith(mine);
  });
}

/**
 * Returns `path`, or else `hero_2.png` and so on. Python and Pygame Zero accept such names.
 * @param {string} path
 * @param {string[]} taken
 * @returns {string}
 */
export function freePath(path, taken) {
  const [, stem, ending] = /** @type {string[]} */ (path.match(/^(.*?)(\.[^./]*)?$/s));
  // A file may be in the way of the folder itself, and then no number would help.
  const isBlocked = taken.some((each) => path.toLowerCase().startsWith(`${each.toLowerCase()}/`));
  if (isBlocked) return freePath(baseName(path), taken);
  let free = path;
  for (let number = 2; free.length > MAX_PATH || findClash(free, taken); number++) {
    const end = `_${number}${ending ?? ""}`.slice(0, MAX_PATH);
    free = stem.slice(0, MAX_PATH - end.length) + end;
  }
  return free;
}

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {string} path */
export function stemOf(path) {
  return baseName(path).replace(/\.[^.]*$/, "");
}

/**
 * Makes a title or an author's name one short line.
 * @param {string} text
 */
export function oneLine(text) {
  const plain = text.replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  return [...plain].slice(0, MAX_TITLE).join("");
}
