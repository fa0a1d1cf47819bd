// What the build tells the marking page, and the projects as they are run.

import { FOLDER_KEEPER, kindOf, MANIFEST, ProjectError } from "../projects/project.js";
import { Fault } from "../support/fault.js";
import { part } from "../ui/dom.js";
import { filesAt } from "./given.js";
import { own } from "./own.js";

/** @import { Assignment, Version } from "./model/records.js" */

const NO_STARTER = "The starter's pictures did not download. Check the connection, and reload.";

/** @type {{python: import("../sandbox/parts.js").Config, assignments: Assignment[]}} */
export const config = JSON.parse(part("config").textContent ?? "");

export function assignments() {
  return [...config.assignments, ...own.values()];
}

/** @param {{assignment: string}} version */
export function assignmentOf({ assignment }) {
  return assignments().find(({ name }) => name === assignment);
}

/**
 * Returns a project as it is run. One that is only code gets the starter's pictures and sounds.
 * @param {import("./model/store.js").Store} store
 * @param {Version} version
 */
export async function projectOf(store, version) {
  const [project, assignment] = [await store.project(version.id), assignmentOf(version)];
  if (!project)
    throw new ProjectError("Its files are no longer stored. Remove it, and open it again.");
  if (!assignment || !Object.keys(project.files).every(isCode)) return project;
  const art = Object.entries(await starterFiles(assignment)).filter(([path]) => !isCode(path));
  return { ...project, files: { ...Object.fromEntries(art), ...project.files } };
}

/** @type {Map<string, import("../projects/project.js").Files>} */
const starters = new Map();

/**
 * A bad download is not the hand-in's fault, so it must not pass for a ProjectError.
 * @param {Assignment} assignment
 */
async function starterFiles({ starter }) {
  try {
    if (!starters.has(starter)) starters.set(starter, await filesAt(starter));
    return starters.get(starter) ?? {};
  } catch (cause) {
    throw new Fault(NO_STARTER, { cause });
  }
}

/** @param {string} path */
function isCode(path) {
  return kindOf(path) === "python" || path === MANIFEST || FOLDER_KEEPER.test(path);
}
