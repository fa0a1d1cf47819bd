// Gives the editor its completion and its marks, and keeps the table of names that they share.

import { projectTable } from "../help/outline.js";
import { config, fetchOnce } from "../site.js";
import { completion } from "./complete.js";
import { linting, Ruff } from "./lint.js";

/** The names of pygame, turtle and a few other modules, once they have been downloaded.
 * @type {import("../help/names.js").Table} */
export const library = {};

/**
 * @param {import("../workspace.js").Workspace} workspace
 * @param {Promise<unknown>} later When Ruff may start.
 */
export function pythonHelp(workspace, later) {
  const load = async () => Object.assign(library, await fetchOnce(config.stubs).catch(() => ({})));
  workspace.addEventListener("open", () => library.pygame ?? load());
  const project = () => {
    const { files, paths, info } = workspace.project;
    return { table: { ...projectTable(files), ...library }, paths, entry: info.entry };
  };
  const ruff = new Ruff(config.ruff, later);
  return [completion(project), linting(ruff, () => library, workspace.sources)];
}
