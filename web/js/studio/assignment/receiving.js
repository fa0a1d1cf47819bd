// A teacher's own assignment as it reaches a student: by a link, a file, or inside their saved work.

import { readAbout, refuseNewer } from "../../assignments/about.js";
import { checkWhole, identify, unpack } from "../../assignments/copies.js";
import { describe, find, keepIfLater, preview } from "../../assignments/library.js";
import { filesOf } from "../../projects/assignment.js";
import { MANIFEST, ProjectError } from "../../projects/project.js";
import { pack } from "../../projects/zip.js";
import { isSame } from "../../support/bytes.js";
import { tell } from "../../ui/notices.js";
import { startAssignment } from "../starters.js";

/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Bytes, Files } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */

const ABSENT =
  "This browser does not have that assignment yet. Open the link or the file that the teacher sent.";

/**
 * A teacher's own copy comes first, so that a student's work is never checked by what it brings.
 * @param {string} name
 */
export async function findOwn(name) {
  const found = (await describe("teacher", name)) ?? (await describe("student", name));
  if (!found) throw new ProjectError(ABSENT);
  return { ...found, answer: null };
}

/**
 * Refuses a copy that could not be used, unless its teacher saved it so and has still to finish it.
 * @param {Files} files
 * @param {"teacher" | "student"} whose
 * @param {boolean} [isUnfinished]
 */
export async function checkCopy(files, whose, isUnfinished) {
  if (whose === "student") return void identify(files);
  if (isUnfinished) return refuseNewer(files);
  checkWhole(files);
  // With it, this browser can check the work that students send.
  if (readAbout(files).key) await keepIfLater(files);
}

/**
 * Opens the student's work on it, or its starter.
 * @param {Workspace} workspace
 * @param {Files} given The students' copy.
 */
export async function receive(workspace, given) {
  const { name, isCorrected } = await take(workspace, given);
  const isFound = await workspace.resume((info) => !info.link && info.assignment === name);
  if (!isFound) await startAssignment(workspace, name, "starter");
  else if (isCorrected)
    tell("Your teacher has corrected this assignment. Your work is as you left it.");
}

/**
 * Takes the copy that came inside a student's work, unless this browser has a later one.
 * @param {Workspace} workspace
 * @param {Bytes} packed
 */
export async function takePacked(workspace, packed) {
  return take(workspace, await unpack(packed));
}

/**
 * Brings work that was saved before a correction up to date, if this browser has the correction.
 * @param {OpenProject} project
 * @param {Bytes} packed The copy that was saved with it.
 */
export async function catchUp(project, packed) {
  const old = await unpack(packed);
  const { name, sent } = identify(old);
  const latest = await find("student", name);
  if (latest && identify(latest).sent > sent) correct(project, old, latest);
}

/** @param {string} name Gives the students' copy, to go inside a student's work. */
export async function packed(name) {
  const files = await find("student", name);
  return files && pack(files);
}

/**
 * @param {Workspace} workspace
 * @param {Files} given
 */
async function take(workspace, given) {
  const { [MANIFEST]: _, ...files } = given;
  const { name, isTeachers } = identify(files);
  if (isTeachers)
    throw new ProjectError("That is the teacher's own copy. Send makes the students'.");
  const old = await keepIfLater(files);
  if (!old) return { name, isCorrected: false };
  for (const { id, assignment, link } of await workspace.list()) {
    const project = assignment === name && !link && (await workspace.get(id));
    if (project) correct(project, old, files);
  }
  return { name, isCorrected: true };
}

/**
 * Gives a project the corrected starter's files, but for those that the student has changed.
 * @param {OpenProject} project
 * @param {Files} old
 * @param {Files} corrected
 */
function correct(project, old, corrected) {
  const [before, after] = [old, corrected].map((files) => filesOf(files, "starter"));
  const changes = Object.entries(after).filter(
    ([path, bytes]) =>
      !isSame(bytes, before[path]) && isSame(project.files.get(path), before[path]),
  );
  const { isNew, isSaved, checked, deleted } = project.info;
  if (changes.length) project.replace(new Map(changes), "Before the correction");
  const isSameChecks = preview(old).version === preview(corrected).version;
  project.note({
    isNew,
    deleted,
    isSaved: isNew ? isSaved : false,
    checked: isSameChecks ? checked : undefined,
  });
}
