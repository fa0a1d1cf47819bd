// An assignment's folder as a project: the teacher's copy, or the one that students are sent.

/** @import { Files } from "./project.js" */

export const ABOUT = "assignment.toml";
export const BRIEF = "brief.md";
export const STARTER = "starter/main.py";
export const ANSWER = "answer/main.py";
/** How the name of a teacher's own assignment starts. A site's own cannot have a dot. */
export const OWN = "own.";

/** @param {string[]} paths One that has lost a file is still known. */
export function isAssignment(paths) {
  return [ABOUT, BRIEF, STARTER].filter((path) => paths.includes(path)).length > 1;
}

/**
 * Says whose copy of an assignment a project is, if it is one. Only the students' names it.
 * @param {{ entry: string, assignment?: string }} details
 * @param {string[]} paths
 */
export function copyFor({ entry, assignment }, paths) {
  if (!isAssignment(paths)) return null;
  if (!assignment) return "teacher";
  return assignment.startsWith(OWN) && entry === STARTER ? "student" : null;
}

/**
 * Gives one of its projects. The answer's folder has only what differs from the starter's.
 * @param {Files} files
 * @param {"starter" | "answer"} version
 * @returns {Files}
 */
export function filesOf(files, version) {
  return { ...inside(files, "starter/"), ...inside(files, `${version}/`) };
}

/**
 * Gives what Run starts. Of an assignment that is the answer or the starter, as a student has it.
 * @template {{ files: Files, entry: string }} Project
 * @param {Project} project
 * @returns {Project}
 */
export function toRun(project) {
  const version = /** @type {"starter" | "answer"} */ (project.entry.split("/")[0]);
  const isPart = isAssignment(Object.keys(project.files)) && /^(starter|answer)$/.test(version);
  return isPart ? { ...project, files: within(filesOf(project.files, version), version) } : project;
}

/**
 * @param {Files} files
 * @param {string} folder
 * @returns {Files}
 */
export function within(files, folder) {
  const moved = Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]);
  return Object.fromEntries(moved);
}

/**
 * @param {Files} files
 * @param {string} folder With its slash.
 * @returns {Files}
 */
function inside(files, folder) {
  const found = Object.entries(files).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(found.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}
