// The two copies of a teacher's own assignment. The teacher's has the answer and a secret key, of
// which the assignment's name is a hash. So nothing that a student holds can pass for it.

import { stringify } from "smol-toml";
import { ABOUT, ANSWER, BRIEF, filesOf, OWN, STARTER, within } from "../projects/assignment.js";
import { pythonFiles } from "../projects/entry.js";
import { MB, ProjectError, sizesOf } from "../projects/project.js";
import { readSources } from "../projects/read.js";
import { readCode, utf8 } from "../projects/text.js";
import { listZip } from "../projects/zip.js";
import { contentName } from "../support/bytes.js";
import { readAbout } from "./about.js";
import { checksIn, readAssignment } from "./read.js";

/** @import { Bytes, Files, Project } from "../projects/project.js" */
/** @import { About } from "./about.js" */

const MAX_BYTES = 20 * MB;
const MAX_FILES = 500;
const NAME = /^own\.[0-9a-f]{32}$/;

/**
 * Gives a teacher's copy a new key, which makes it another assignment.
 * @param {Files} files
 * @returns {Files}
 */
export function withNewKey(files) {
  const { name, sent, ...about } = readAbout(files);
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { ...files, [ABOUT]: writeAbout({ ...about, key }) };
}

/**
 * Dates a teacher's copy, so that a correction is known from what it corrects.
 * @param {Files} files
 * @param {number} sent
 * @returns {Files}
 */
export function dated(files, sent) {
  return { ...files, [ABOUT]: writeAbout({ ...readAbout(files), sent }) };
}

/** @param {About} about */
export function writeAbout(about) {
  return utf8(stringify(about));
}

/**
 * Refuses a folder that is damaged, oversized or newer.
 * @param {Files} files
 */
export function checkWhole(files) {
  checkSize(sizesOf(Object.entries(files)));
  readAssignment(files, () => "");
}

/**
 * Reads either copy, or refuses it.
 * @param {Files} files
 */
export function identify(files) {
  checkWhole(files);
  const { key, name, sent = 0, title } = readAbout(files);
  const own = key ? OWN + contentName(utf8(key)).slice(0, 32) : name;
  if (own && NAME.test(own)) return { name: own, title, sent, isTeachers: Boolean(key) };
  throw new ProjectError("It has never been sent. Open it in the studio, and press Send.");
}

/**
 * Makes the students' copy from a list of what they may have, so that nothing else gets in.
 * @param {Files} files The teacher's.
 * @returns {Project}
 */
export function forStudents(files) {
  const { name, title } = identify(files);
  if (files[ANSWER] && codeOf(files, "answer") === codeOf(files, "starter")) {
    throw new ProjectError(
      "The starter is the whole answer. Delete the parts that students will write.",
    );
  }
  const { key, requirements, challenges = {}, ...rest } = readAbout(files);
  const withoutNotes = (/** @type {About["requirements"]} */ table) =>
    Object.fromEntries(Object.entries(table).map(([code, { teacher, ...it }]) => [code, it]));
  const shown = { requirements: withoutNotes(requirements), challenges: withoutNotes(challenges) };
  /** @type {Files} */
  const given = { [ABOUT]: writeAbout({ ...rest, name, ...shown }), [BRIEF]: files[BRIEF] };
  for (const [path, text] of Object.entries(checksIn(files))) given[path] = utf8(text);
  readAssignment(files, (path) => {
    given[path] = files[path];
    return path;
  });
  Object.assign(given, within(filesOf(files, "starter"), "starter"));
  return { title, author: "", entry: STARTER, assignment: name, files: given };
}

/**
 * Gives all of one project's code, without its comments and spaces.
 * @param {Files} files
 * @param {"starter" | "answer"} version
 */
function codeOf(files, version) {
  const own = filesOf(files, version);
  const texts = pythonFiles(own).map((path) => readCode(own[path]));
  return texts.join("").replace(/\s+/g, "");
}

/**
 * Reads either copy from inside another file: a student's saved work, or a class.
 * @param {Bytes} bytes
 */
export async function unpack(bytes) {
  const sources = await listZip(new Blob([bytes]), MAX_FILES);
  checkSize(sources);
  return readSources(sources);
}

/** @param {{ size: number }[]} files */
function checkSize(files) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= MAX_BYTES && files.length <= MAX_FILES) return;
  throw new ProjectError(`An assignment can hold ${MAX_BYTES / MB} MB, in ${MAX_FILES} files.`);
}
