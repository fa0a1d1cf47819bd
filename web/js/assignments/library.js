// The teachers' own assignments that this browser has. Those that were sent to it are kept apart
// from its own teacher's, which are the only ones that marking reads.

import { ANSWER, filesOf } from "../projects/assignment.js";
import { utf8 } from "../projects/text.js";
import { writeZip } from "../projects/zip.js";
import { contentName } from "../support/bytes.js";
import { Database } from "../support/database.js";
import { readAbout } from "./about.js";
import { identify } from "./copies.js";
import { readAssignment } from "./read.js";

/** @import { Assignment } from "../checks/check.js" */
/** @import { Files } from "../projects/project.js" */
/** @typedef {"teacher" | "student"} Whose */

const VERSION = 1;
const DAY_MS = 86_400_000;
const site = new URL(".", location.href).pathname;
const database = new Database(`recess-assignments ${site}`, VERSION, (created) => {
  created.createObjectStore("teacher");
  created.createObjectStore("student");
});
/** @type {WeakMap<Uint8Array, string>} */
const pictures = new WeakMap();
/** @type {Map<string, { sent?: number, assignment: Promise<Assignment> }>} */
const described = new Map();
/** What storage has refused lasts as long as the page. */
const unstored = { teacher: new Map(), student: new Map() };

/**
 * @param {Whose} whose
 * @param {string} name
 * @returns {Promise<Files | undefined>}
 */
export async function find(whose, name) {
  const stored = database.open().then((open) => open.get(whose, name));
  return unstored[whose].get(name) ?? stored.catch(() => {});
}

/**
 * @param {Whose} whose
 * @returns {Promise<string[]>}
 */
export async function names(whose) {
  const stored = database.open().then((open) => open.getAllKeys(whose));
  return [...new Set([...(await stored.catch(() => [])), ...unstored[whose].keys()])];
}

/**
 * Stores either copy, or refuses it and changes nothing.
 * @param {Files} files
 */
export async function keep(files) {
  const { name, isTeachers } = identify(files);
  const whose = isTeachers ? "teacher" : "student";
  await database
    .write((writing) => writing.objectStore(whose).put(files, name))
    .then(
      () => unstored[whose].delete(name),
      () => unstored[whose].set(name, files),
    );
}

/**
 * Stores either copy unless a later one is here, and gives the one that it replaced.
 * @param {Files} files
 */
export async function keepIfLater(files) {
  const { name, sent, isTeachers } = identify(files);
  const old = await find(isTeachers ? "teacher" : "student", name);
  const oldSent = old ? identify(old).sent : -1;
  // A time that is still to come must not shut out every later correction.
  if (sent <= oldSent && oldSent < Date.now() + DAY_MS) return;
  await keep(files);
  return old;
}

/**
 * Describes a stored copy as the build describes a site's own, and gives the same object until a
 * correction replaces it.
 * @param {Whose} whose
 * @param {string} name
 */
export async function describe(whose, name) {
  const files = await find(whose, name);
  if (!files) return;
  const [key, { sent }] = [`${whose} ${name}`, readAbout(files)];
  const old = described.get(key);
  if (old && old.sent === sent) return old.assignment;
  const assignment = withProjects(files, name);
  described.set(key, { sent, assignment });
  old?.assignment.then(freeProjects, () => {});
  return assignment;
}

/**
 * @param {Files} files
 * @param {string} name
 * @returns {Promise<Assignment>}
 */
async function withProjects(files, name) {
  const rest = preview(files);
  const address = async (/** @type {"starter" | "answer"} */ version) => {
    const details = { title: rest.title, author: "", entry: "main.py", assignment: name };
    return URL.createObjectURL(await writeZip({ ...details, files: filesOf(files, version) }));
  };
  const answer = files[ANSWER] ? await address("answer") : null;
  return { ...rest, name, starter: await address("starter"), answer };
}

/** @param {Assignment} assignment */
function freeProjects({ starter, answer }) {
  for (const address of [starter, answer]) if (address) URL.revokeObjectURL(address);
}

/**
 * Describes all of it but its name and its projects.
 * @param {Files} files
 * @returns {Assignment}
 */
export function preview(files) {
  const read = readAssignment(files, (path) => pictureAt(files[path]));
  const checks = JSON.stringify(read.checks);
  const judged = read.requirements.map(({ code, sentences }) => [code, sentences]);
  const version = contentName(utf8(checks + JSON.stringify(judged)));
  return { ...read, checks, version, name: "", starter: "", answer: null, bugs: null };
}

/**
 * A browser tells a picture's kind by its bytes, and never takes this type for a page.
 * @param {Files[string]} bytes
 */
function pictureAt(bytes) {
  const made = pictures.get(bytes) ?? URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  pictures.set(bytes, made);
  return made;
}
