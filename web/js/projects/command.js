// The reader as a Node program, which recess_web/apps/projects/reader.py runs. It prints JSON.

import { isToolsFolder, listedFolder, worthListing } from "./clutter.js";
import { importGraph } from "./entry.js";
import { checkCount, kindOf, MAX_LISTED, ProjectError } from "./project.js";
import { readToPublish, withoutAuthor } from "./published.js";
import { questionAbout } from "./questions.js";
import { readProject } from "./read.js";
import { runnable } from "./text.js";
import { padsFor } from "./touch.js";
import { listZip } from "./zip.js";

/** @import { Source } from "./read.js" */

// By this way, because the pages' types know nothing of Node.
const { process, Buffer } = /** @type {any} */ (globalThis);
const [fs, paths] = ["fs", "path"].map((name) => process.getBuiltinModule(name));

/** @param {{ path: string, title: string, entry: string, publish: boolean, names: boolean }} request */
async function read({ path, title, entry, publish, names }) {
  let project = await (publish ? readToPublish : readProject)(await list(path), title);
  project.entry = entry.normalize("NFC") || project.entry;
  const question = questionAbout(project);
  if (question) throw new ProjectError(`${question.problem} ${question.remedy}`);
  if (publish && !names) project = withoutAuthor(project, title);
  const files = Object.entries(runnable(project.files)).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString("base64"),
  ]);
  const { links, runsAnyFile } = importGraph(project.files);
  const found = { links, runsAnyFile: runsAnyFile(project.entry), pads: padsFor(project) };
  return { ...project, ...found, files: Object.fromEntries(files) };
}

/** @param {string} path */
async function list(path) {
  if (/\p{Cs}/u.test(path)) throw new ProjectError("Its name is not in UTF-8. Rename it.");
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return walk(fs.realpathSync(path), "", []);
  if (stats && /\.zip$/i.test(path)) return listZip(await fs.openAsBlob(path));
  if (stats && kindOf(path) === "python") return [fileAt(path, paths.basename(path))];
  const problem = stats ? "It is not a folder, a zip or a .py file" : "It does not exist";
  throw new ProjectError(`${problem}. Give the game's folder, or a .zip of that folder.`);
}

/**
 * @param {string} top
 * @param {string} folder from the top, with its slash
 * @param {Source[]} sources
 */
function walk(top, folder, sources) {
  const entries = fs.readdirSync(paths.join(top, folder), { withFileTypes: true });
  const wanted = /** @type {any[]} */ (worthListing(entries));
  if (wanted.length === entries.length) sources.push(listedFolder(folder));
  for (const entry of wanted) {
    const path = folder + entry.name;
    const file = paths.join(top, path);
    if (entry.isDirectory() && isToolsFolder(entry.name)) sources.push(listedFolder(path));
    else if (entry.isDirectory() && fs.existsSync(file)) walk(top, `${path}/`, sources);
    else if (isOwnFile(file, top)) sources.push(fileAt(file, path));
    else sources.push({ ...listedFolder(path), path, isLink: true });
    checkCount(sources.length, MAX_LISTED);
  }
  return sources;
}

/**
 * Tells whether something is a file, and not a link to one that is hidden or outside the project.
 * @param {string} file
 * @param {string} top
 */
function isOwnFile(file, top) {
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return false;
  const target = fs.realpathSync(file);
  const isOpen = target.startsWith(top + paths.sep) && !/[/\\]\./.test(target.slice(top.length));
  return target === file || isOpen;
}

/**
 * @param {string} file
 * @param {string} path
 * @returns {Source}
 */
function fileAt(file, path) {
  return { path, size: fs.statSync(file).size, read: async () => fs.readFileSync(file) };
}

/** @param {Error & { syscall?: string }} error */
function refusal(error) {
  if (error.syscall) return { error: `It cannot be read (${error.message}). Copy it again.` };
  if (error instanceof ProjectError) return { error: error.message };
  throw error;
}

read(JSON.parse(process.argv[2]))
  .catch(refusal)
  .then((result) => process.stdout.write(JSON.stringify(result)));
