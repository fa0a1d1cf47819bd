// What becomes of a project that is opened from a file. It is loaded when it is first needed.

import { copyFor } from "../../projects/assignment.js";
import { readWithHistory } from "../../projects/history/file.js";
import { differingPaths, isVersionOf, listingOf, workOf } from "../../projects/history/versions.js";
import { MANIFEST, ProjectError, stemOf } from "../../projects/project.js";
import { answered, questionAbout } from "../../projects/questions.js";
import { listZip } from "../../projects/zip.js";
import { choose } from "../../ui/dialogs.js";
import { guarded, tell } from "../../ui/notices.js";
import { catchUp, checkCopy, receive, takePacked } from "../assignment/receiving.js";
import { compare } from "../history/compare.js";
import { replaceGameData } from "../run/game-data.js";

/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Source } from "../../projects/read.js" */
/** @import { Workspace } from "../workspace.js" */
/** @typedef {Awaited<ReturnType<typeof readWithHistory>> & { name: string }} Opened */

/**
 * Tells the user why not, and gives null, if it cannot be opened.
 * @param {File | Source[]} given A zip, or some files.
 * @param {string} name The file's or folder's.
 * @returns {Promise<Opened | null>}
 */
export async function read(given, name) {
  try {
    const title = /\.(zip|pyw?)$/i.test(name) ? stemOf(name) : name;
    const found = await readWithHistory(Array.isArray(given) ? given : await listZip(given), title);
    const whose = copyFor(found.project, Object.keys(found.project.files));
    if (whose) await checkCopy(found.project.files, whose, found.extras?.progress.isUnfinished);
    const question = !found.project.entry && questionAbout(found.project);
    const answer = question ? await choose(question) : {};
    return answer && { ...found, project: answered(found.project, answer), name };
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    tell(`“${name}” was not opened. ${error.message}`, { isProblem: true });
    return null;
  }
}

/**
 * Opens it beside the other projects, unless it is another version of the open one.
 * Returns the project that was made of it, if one was.
 * @param {Workspace} workspace
 * @param {Opened} opened
 * @param {boolean} [isAlone] One of several is never merged.
 */
export async function open(workspace, opened, isAlone = true) {
  const { project } = opened;
  if (copyFor(project, Object.keys(project.files)) === "student") {
    return void (await receive(workspace, project.files));
  }
  const relation = isAlone ? await relationTo(workspace.project, opened) : "apart";
  if (relation === "apart") return openBeside(workspace, opened);
  if (relation === "other version") await merge(workspace, opened);
  else tell(`“${opened.name}” has the same files as the project that is open.`, { isBrief: true });
}

/**
 * Asks which of its files to take, and tells whether the student saw that through.
 * @param {Workspace} workspace
 * @param {Opened} opened
 */
export async function merge(workspace, opened) {
  const outcome = await compare(workspace.project, workIn(opened), opened.name);
  if (outcome === "separate") await openBeside(workspace, opened);
  return outcome === "done";
}

/**
 * Merges a file that is about to be written over, so all that it has goes into History.
 * @param {Workspace} workspace
 * @param {Opened} opened
 */
export async function absorb(workspace, opened) {
  const [{ history }, { extras, name }] = [workspace.project, opened];
  if (!(await merge(workspace, opened))) return false;
  if (extras) await history.take(extras);
  await history.keep(workIn(opened), `From ${name}`, extras?.game);
  return true;
}

/**
 * @param {Workspace} workspace
 * @param {Opened} opened
 */
export async function openBeside(workspace, { project, extras, problem, name }) {
  // A browser that has been wiped no longer has a teacher's own assignment.
  if (extras?.assignment) await guarded(takePacked)(workspace, extras.assignment);
  // A starter that nobody has touched makes way, or last lesson's work would be "Adventure 2".
  for (const { id, isNew, deleted, title, assignment } of await workspace.list()) {
    const isSame = title === project.title || (assignment && assignment === project.assignment);
    if (isNew && !deleted && isSame) await (await workspace.get(id))?.note({ deleted: Date.now() });
  }
  const { results, isStale, isUnfinished, ...notes } = extras?.progress ?? {};
  const changed = Date.now();
  const checked = results && { results, changed: isStale ? 1 : changed };
  const made = await workspace.create(project, { ...notes, changed, checked });
  if (extras) await made.history.take(extras);
  // A copy that cannot be read has been told of above.
  if (extras?.assignment) await catchUp(made, extras.assignment).catch(() => {});
  const isGameLost = await replaceGameData(made, extras?.game).then(
    () => false,
    () => true,
  );
  workspace.open(made);
  const words = isGameLost ? "What its game had stored could not be read." : problem;
  if (words) tell(`“${name}” is open. ${words}`, { isProblem: true });
  return made;
}

/**
 * Another version is a saved file of the same game, with work that the project has never had.
 * @param {OpenProject} mine
 * @param {Opened} opened
 * @returns {Promise<"same" | "other version" | "apart">}
 */
async function relationTo({ info, history, work }, opened) {
  const [{ project, extras }, theirs] = [opened, workIn(opened)];
  if (info.isNew || !Object.hasOwn(project.files, MANIFEST)) return "apart";
  const versions = await history.list();
  const times = new Set(versions.map(({ time }) => time));
  const isShared = extras?.versions.map(({ time }) => times.has(time)) ?? [];
  if (!differingPaths(listingOf(work), listingOf(theirs)).length) {
    return isShared.at(-1) ? "same" : "apart";
  }
  if (versions.some((each) => isVersionOf(each, theirs))) return "apart";
  const isSameTask = info.assignment && project.assignment === info.assignment;
  const isRelated = project.title === info.title || isSameTask || isShared.includes(true);
  return isRelated ? "other version" : "apart";
}

/** @param {Opened} opened */
function workIn({ project }) {
  return workOf(project.entry, Object.entries(project.files));
}
