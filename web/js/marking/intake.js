// Takes a batch of hand-ins into the store.

import { checksum, ProjectError } from "../projects/project.js";
import { utf8 } from "../projects/text.js";
import { findHandIns } from "./hand-ins.js";
import { studentName } from "./names.js";
import { waitingFor } from "./questions.js";

/** @import { Project } from "../projects/project.js" */
/** @import { Found, Item } from "./hand-ins.js" */
/** @import { Store } from "./store.js" */

/**
 * Returns how many hand-ins there were, and how many of them were here already.
 * @param {Item[]} opened
 * @param {Store} store
 * @param {string[]} assignments the names of the site's
 * @param {(done: number, total: number) => void} onProgress
 */
export async function takeIn(opened, store, assignments, onProgress) {
  const found = await findHandIns(opened);
  const paths = found.map(({ path }) => path);
  const added = [];
  for (const [index, each] of found.entries()) {
    onProgress(index, found.length);
    const { project, problem } = await read(each);
    const others = paths.filter((path) => path !== each.path);
    const id = identify(firstDownload(each.path, others), project);
    if (store.get(id)) continue;
    const name = studentName(each.path, project?.author ?? "", others);
    const assignment = assignments.find((known) => known === project?.assignment) ?? "";
    const unmarked = { results: null, checkedWith: "", marks: {}, comment: "", isChosen: false };
    await store.add({ id, name, path: each.path, assignment, problem, ...unmarked }, project);
    added.push(id);
  }
  await placeTheRest(added, store);
  return { total: found.length, repeats: found.length - added.length };
}

/** @param {Found} found */
async function read(found) {
  try {
    const project = await found.read();
    return { project, problem: waitingFor(project) };
  } catch (error) {
    const problem = error instanceof ProjectError ? error.message : `It cannot be read (${error}).`;
    return { project: null, problem };
  }
}

/**
 * The same file opened twice is one hand-in. A changed one is a second.
 * @param {string} path
 * @param {Project | null} project
 */
function identify(path, project) {
  const files = Object.entries(project?.files ?? {}).map(([name, bytes]) => name + checksum(bytes));
  return `${checksum(utf8(files.sort().join()))} ${path}`;
}

/**
 * A browser numbers a class's zip that is downloaded again, as it is when late work has come in.
 * @param {string} path
 * @param {string[]} others
 */
function firstDownload(path, others) {
  const [top] = path.split("/");
  const isClass = others.some((other) => other.startsWith(`${top}/`));
  return isClass ? top.replace(/ ?\(\d+\)(?=(\.zip)?$)/i, "") + path.slice(top.length) : path;
}

/**
 * Gives those that name no assignment the commonest of their batch, or else of the whole table.
 * @param {string[]} ids
 * @param {Store} store
 */
async function placeTheRest(ids, store) {
  const batch = ids.flatMap((id) => store.get(id) ?? []);
  const assignment = commonest(batch) || commonest(store.all);
  const rest = batch.filter((each) => assignment && !each.assignment);
  await Promise.all(rest.map(({ id }) => store.change(id, () => ({ assignment }))));
}

/** @param {{assignment: string}[]} handIns */
function commonest(handIns) {
  const names = handIns.flatMap(({ assignment }) => assignment || []);
  const times = (/** @type {string} */ name) => names.filter((each) => each === name).length;
  return [...new Set(names)].sort((one, other) => times(other) - times(one))[0] ?? "";
}
