// What the build tells the marking page, and the projects as they are run.

import { FOLDER_KEEPER, kindOf, MANIFEST, ProjectError } from "../projects/project.js";
import { readZip } from "../projects/read.js";
import { part } from "../ui/dom.js";
import { Fault } from "../ui/fault.js";

/** @import { Assignment, HandIn } from "./marks.js" */

const NO_STARTER = "The starter's pictures did not download. Check the connection, and reload.";

/** @type {{python: import("../sandbox/parts.js").Config, assignments: Assignment[]}} */
export const config = JSON.parse(part("config").textContent ?? "");

/** @param {{assignment: string}} handIn */
export function assignmentOf({ assignment }) {
  return config.assignments.find(({ name }) => name === assignment);
}

/**
 * Returns a hand-in's project. One that is only code gets the starter's pictures and sounds.
 * @param {import("./store.js").Store} store
 * @param {HandIn} handIn
 */
export async function projectOf(store, handIn) {
  const [project, assignment] = [await store.project(handIn.id), assignmentOf(handIn)];
  if (!project)
    throw new ProjectError("Its files are no longer stored. Remove it, and open it again.");
  if (!assignment || !Object.keys(project.files).every(isCode)) return project;
  const art = Object.entries(await starterFiles(assignment)).filter(([path]) => !isCode(path));
  return { ...project, files: { ...Object.fromEntries(art), ...project.files } };
}

/**
 * A bad download is not the hand-in's fault, so it must not pass for a ProjectError.
 * @param {Assignment} assignment
 */
async function starterFiles({ starter }) {
  try {
    return (await readZip(await (await fetch(starter)).blob(), "")).files;
  } catch (cause) {
    throw new Fault(NO_STARTER, { cause });
  }
}

/** @param {string} path */
function isCode(path) {
  return kindOf(path) === "python" || path === MANIFEST || FOLDER_KEEPER.test(path);
}
