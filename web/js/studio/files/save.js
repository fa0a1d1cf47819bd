// A project as a zip. The zip library comes with this file, when it is first needed.

import { copyFor, OWN } from "../../projects/assignment.js";
import { writeWithHistory } from "../../projects/history/file.js";
import { writeZip, zipName } from "../../projects/zip.js";
import { attempt } from "../../support/attempt.js";
import { download } from "../../ui/download.js";
import { readGameData } from "../run/game-data.js";

/** @import { OpenProject } from "../../projects/open-project.js" */

/**
 * Names a project's own file. An assignment's says that it has the answer.
 * @param {OpenProject} project
 */
export function savedName({ info, paths }) {
  const mark = copyFor(info, paths) === "teacher" ? " (teacher's copy)" : "";
  return zipName(info).replace(/\.zip$/, `${mark}.zip`);
}

/**
 * Hands the user the project alone, to give to others. Returns the file's name.
 * @param {import("../../projects/project.js").Project} project
 */
export async function saveZip(project) {
  download(await writeZip(project), zipName(project));
  return zipName(project);
}

/**
 * Zips a project, as it is at this moment, with all that its student needs to carry on.
 * @param {OpenProject} project
 */
export async function zipWithHistory(project) {
  const [now, { page, file, start, app, points, checked, changed }] = [
    project.toProject(),
    project.info,
  ];
  const isStale = checked && checked.changed !== changed;
  const progress = { page, file, start, app, points, results: checked?.results, isStale };
  const [past, game] = await Promise.all([
    project.history.whole(project.work),
    readGameData(project),
  ]);
  const assignment = now.assignment?.startsWith(OWN)
    ? await (await import("../assignment/receiving.js")).packed(now.assignment)
    : undefined;
  const isUnfinished = (await isHalfWritten(now)) || undefined;
  return writeWithHistory(now, {
    ...past,
    progress: { ...progress, isUnfinished },
    game,
    assignment,
  });
}

/**
 * Its file says so, or it would be refused as damaged when it is opened.
 * @param {import("../../projects/project.js").Project} project
 */
async function isHalfWritten(project) {
  if (copyFor(project, Object.keys(project.files)) !== "teacher") return false;
  const { checkWhole } = await import("../../assignments/copies.js");
  return attempt(() => checkWhole(project.files)) === null;
}
