// The teacher's own assignments, which the site does not have. Only the teacher's copy counts:
// the students' copy inside a hand-in is never read.

import { dated, forStudents, identify, unpack } from "../assignments/copies.js";
import { ABOUT, copyFor } from "../assignments/folder.js";
import { describe, find, keep, keepIfLater, names } from "../assignments/library.js";
import { attempt } from "../host/attempt.js";
import { baseName, ProjectError } from "../projects/project.js";
import { readProject } from "../projects/read.js";
import { listZip, pack } from "../projects/zip.js";
import { tell } from "../ui/notices.js";

/** @import { Bytes } from "../projects/project.js" */
/** @import { Assignment } from "./model/records.js" */

/** @type {Map<string, Assignment & { sent: number }>} */
export const own = new Map();

/** Catches up with the library, which the studio adds to. Tells whether anything had changed. */
export async function loadOwn() {
  let hasChanged = false;
  for (const name of await names("teacher")) {
    const files = await find("teacher", name);
    // One that cannot be read must not keep the teacher from their other marks.
    const sent = files && attempt(() => identify(files).sent);
    if (!files || typeof sent !== "number" || own.get(name)?.sent === sent) continue;
    own.set(name, { ...(await describe(files)), sent });
    hasChanged = true;
  }
  return hasChanged;
}

/**
 * Takes a file if it is a teacher's copy, and tells whether it was one.
 * @param {File} file
 */
export async function openOwn(file) {
  const sources = /\.zip$/i.test(file.name) ? await listZip(file).catch(() => []) : [];
  const abouts = sources.filter(({ path }) => baseName(path) === ABOUT);
  // One that is deeper is a student's, inside a platform's download.
  if (abouts.length !== 1 || abouts[0].path.split("/").length > 2) return false;
  const project = await readProject(sources, file.name).catch(() => null);
  if (!project || copyFor(project, Object.keys(project.files)) !== "teacher") return false;
  try {
    const { title, isTeachers } = identify(project.files);
    if (!isTeachers) return false;
    await keep(dated(project.files, Date.now()));
    await loadOwn();
    tell(`Work on ${title} is now checked by “${file.name}”.`);
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    tell(`“${file.name}” was not opened. ${error.message}`, { isProblem: true });
  }
  return true;
}

/**
 * Gives a copy to go inside a class's file or a student's feedback, if it is the teacher's own.
 * @param {string} name
 * @param {"teacher" | "student"} whose
 */
export async function packOwn(name, whose) {
  const files = own.has(name) ? await find("teacher", name) : undefined;
  return files && pack(whose === "teacher" ? files : forStudents(files).files);
}

/** @param {Bytes} packed From a class's file. */
export async function unpackOwn(packed) {
  await keepIfLater(await unpack(packed));
  await loadOwn();
}
