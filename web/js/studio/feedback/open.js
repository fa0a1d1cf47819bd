// Opens a feedback file beside the student's own work, or else with the copy that it carries.

import { pythonFiles } from "../../projects/entry.js";
import { readFeedback } from "../../projects/feedback.js";
import { ProjectError } from "../../projects/project.js";
import { contentName } from "../../support/bytes.js";
import { guarded, tell } from "../../ui/notices.js";
import { takePacked } from "../assignment/receiving.js";
import { openBeside } from "../files/opening.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */

/**
 * Tells whether the file was feedback.
 * @param {Workspace} workspace
 * @param {File} file
 */
export async function openFeedback(workspace, file) {
  const found = await readFeedback(await file.text());
  if (!found) return false;
  const { feedback, project, packed } = found;
  if (!project) {
    throw new ProjectError(
      "That feedback has no program with it. To read it, double-click its file.",
    );
  }
  if (packed) await guarded(takePacked)(workspace, packed);
  const own = await findOwn(workspace, project);
  if (own) workspace.open(own);
  const title = project.title === "My game" ? feedback.title : project.title;
  const marked = { ...project, title, entry: project.entry || pythonFiles(project.files)[0] };
  const opened = own ?? (await openBeside(workspace, { project: marked, name: file.name }));
  opened.note({ feedback, points: feedback.points || opened.info.points });
  const words = own ? "Your feedback is beside your work." : "This is the work that was marked.";
  tell(`${words} Carry on, and choose Save to file to hand it in again.`, { isBrief: true });
  return true;
}

/**
 * A shared computer may have a classmate's work too, so theirs is the project that has, or once
 * had, the code that was marked, and that nobody else has signed.
 * @param {Workspace} workspace
 * @param {Project} marked
 */
async function findOwn(workspace, { assignment, author, files }) {
  const wanted = pythonFiles(files).map((path) => contentName(files[path]));
  const hasAll = (/** @type {string[]} */ names) => wanted.every((name) => names.includes(name));
  for (const info of await workspace.list()) {
    const isOthers = info.deleted || (author && info.author && info.author !== author);
    const project = info.assignment === assignment && !isOthers && (await workspace.get(info.id));
    if (!project) continue;
    const versions = (await project.history.list()).map((version) => Object.values(version.files));
    if ([[...project.files.values()].map(contentName), ...versions].some(hasAll)) return project;
  }
}
