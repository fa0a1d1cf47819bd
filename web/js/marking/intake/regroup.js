// Takes one hand-in's files apart, or puts several hand-ins' together, when intake guessed wrong.

import { findPrograms, unnumbered } from "../../projects/batch/loose.js";
import { baseName, freePath, kindOf, MANIFEST } from "../../projects/project.js";
import { readProject } from "../../projects/read.js";

/** @import { Files, Project } from "../../projects/project.js" */

/**
 * Makes a project of each program at the top of one. Each keeps the pictures and sounds.
 * @param {Project} project
 * @returns {Promise<{ name: string, project: Project }[]>} fewer than two, if it is one program
 */
export async function splitProject({ files, assignment }) {
  const all = sourcesOf(files).filter(({ path }) => path !== MANIFEST);
  const isOwn = (/** @type {{ path: string }} */ { path }) => /^[^/]+\.pyw?$/i.test(path);
  const programs = await findPrograms(all.filter(isOwn));
  const made = programs.map(async ({ parts }) => {
    const project = await readProject([...parts, ...all.filter((each) => !isOwn(each))], "");
    return { name: parts[0].path, project: { ...project, entry: parts[0].path, assignment } };
  });
  return Promise.all(made);
}

/**
 * Makes one project of several. A file that came alone gets back the name that it was written with.
 * @param {{ path: string, project: Project }[]} parts each with the path that it came by
 */
export async function joinProjects(parts) {
  /** @type {Files} */
  const files = {};
  for (const { path, project } of parts) {
    const lone = kindOf(path) === "python" && unnumbered(baseName(path));
    for (const [own, bytes] of Object.entries(project.files)) {
      files[freePath((own === project.entry && lone) || own, Object.keys(files))] = bytes;
    }
  }
  return readProject(sourcesOf(files), "");
}

/** @param {Files} files */
function sourcesOf(files) {
  return Object.entries(files).map(([path, bytes]) => {
    return { path, size: bytes.length, read: async () => bytes };
  });
}
