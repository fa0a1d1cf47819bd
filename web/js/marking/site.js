// What the build tells the marking page, the code that students are given, and their projects as run.

import { fetchBytes } from "../projects/download.js";
import { FOLDER_KEEPER, kindOf, MANIFEST, ProjectError } from "../projects/project.js";
import { readZip } from "../projects/read.js";
import { Fault } from "../support/fault.js";
import { part } from "../ui/dom.js";
import { own } from "./own.js";

/** @import { Assignment, Version } from "./model/records.js" */

const NO_STARTER = "The assignment's files did not download. Check the connection, and reload.";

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
  const art = Object.entries(await filesAt(assignment.starter)).filter(([path]) => !isCode(path));
  return { ...project, files: { ...Object.fromEntries(art), ...project.files } };
}

/** @type {Map<string, import("../projects/project.js").Files>} */
const downloaded = new Map();

/**
 * A bad download is not the hand-in's fault, so it must not pass for a ProjectError.
 * @param {string} url a starter's zip, or an answer's
 */
export async function filesAt(url) {
  try {
    const files =
      downloaded.get(url) ?? (await readZip(new Blob([await fetchBytes(url)]), "")).files;
    downloaded.set(url, files);
    return files;
  } catch (cause) {
    throw new Fault(NO_STARTER, { cause });
  }
}

/** @param {Assignment} assignment */
export function briefsCode({ brief }) {
  const page = new DOMParser().parseFromString(brief.map(({ html }) => html).join(""), "text/html");
  return [...page.querySelectorAll("code")].map(({ textContent }) => textContent ?? "");
}

/** @param {string} path */
function isCode(path) {
  return kindOf(path) === "python" || path === MANIFEST || FOLDER_KEEPER.test(path);
}
