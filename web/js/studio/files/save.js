// A project as a zip. The zip library comes with this file, when it is first needed.

import { writeWithHistory } from "../../projects/history/file.js";
import { writeZip, zipName } from "../../projects/zip.js";
import { download } from "../../ui/download.js";
import { readGameData } from "../run/game-data.js";

export { zipName };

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
 * @param {import("../../projects/open-project.js").OpenProject} project
 */
export async function zipWithHistory(project) {
  const [now, { page, file, start, app, checked, changed }] = [project.toProject(), project.info];
  const isStale = checked && checked.changed !== changed;
  const progress = { page, file, start, app, results: checked?.results, isStale };
  const [past, game] = await Promise.all([
    project.history.whole(project.work),
    readGameData(project),
  ]);
  return writeWithHistory(now, { ...past, progress, game });
}
