// The teacher's own assignments, which the site does not have. Only the teacher's copy counts:
// the students' copy inside a hand-in is never read.

import { dated, forStudents, identify, unpack } from "../assignments/copies.js";
import { describe, find, keep, keepIfLater, names } from "../assignments/library.js";
import { ABOUT, copyFor } from "../projects/assignment.js";
import { baseName, ProjectError } from "../projects/project.js";
import { readProject } from "../projects/read.js";
import { listZip, pack } from "../projects/zip.js";
import { attempt } from "../support/attempt.js";
import { tell } from "../ui/notices.js";

/** @import { Bytes } from "../projects/project.js" */
/** @import { Picked } from "../ui/picking.js" */
/** @import { Assignment } from "./model/records.js" */

/** @type {Map<string, Assignment>} */
export const own = new Map();

/** Catches up with the library, which the studio adds to. Tells whether anything had changed. */
export async function loadOwn() {
  let hasChanged = false;
  for (const name of await names("teacher")) {
    // One that cannot be read must not keep the teacher from their other marks.
    const assignment = await describe("teacher", name).catch(() => {});
    if (!assignment || assignment === own.get(name)) continue;
    own.set(name, assignment);
    hasChanged = true;
  }
  return hasChanged;
}

/**
 * Takes the teacher's copies, zipped or not, from among some files, and gives the other files.
 * @param {Picked[]} picked
 */
export async function takeOwn(picked) {
  let rest = picked;
  for (const each of picked) {
    const [top, second] = each.path.split("/");
    if (second === ABOUT) {
      const inside = picked.filter(({ path }) => path.startsWith(`${top}/`));
      if (await openOwn(inside, top)) rest = rest.filter((it) => !inside.includes(it));
    } else if (each.file && /\.zip$/i.test(each.path)) {
      const inside = await listZip(each.file).catch(() => []);
      if (await openOwn(inside, each.file.name)) rest = rest.filter((it) => it !== each);
    }
  }
  return rest;
}

/**
 * Takes a zip's or a folder's files if they are a teacher's copy, and tells whether they were.
 * @param {import("../projects/read.js").Source[]} sources
 * @param {string} name
 */
async function openOwn(sources, name) {
  const abouts = sources.filter(({ path }) => baseName(path) === ABOUT);
  // One that is deeper is a student's, inside a platform's download.
  if (abouts.length !== 1 || abouts[0].path.split("/").length > 2) return false;
  const project = await readProject(sources, name).catch(() => null);
  if (!project || copyFor(project, Object.keys(project.files)) !== "teacher") return false;
  try {
    const { title, isTeachers } = identify(project.files);
    if (!isTeachers) return false;
    await keep(dated(project.files, Date.now()));
    await loadOwn();
    tell(`Work on ${title} is now checked by “${name}”.`);
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    tell(`“${name}” was not opened. ${error.message}`, { isProblem: true });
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
  // A copy that Send would refuse may give the answer away, so feedback goes without it.
  const copy = files && (whose === "teacher" ? files : attempt(() => forStudents(files).files));
  return copy ? pack(copy) : undefined;
}

/** @param {Bytes} packed From a class's file. */
export async function unpackOwn(packed) {
  await keepIfLater(await unpack(packed));
  await loadOwn();
}
