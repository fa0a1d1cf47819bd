// Leaves out what systems and tools put in a folder, such as a virtual environment.

/** @import { Source } from "./read.js" */

const TOOLS_FOLDER = /^(\.[^.].*|__MACOSX|__pycache__|node_modules)$/;
const SYSTEM_FILE = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$/i;
// A student may keep their game beside these, in the virtual environment's own folder.
const ENVIRONMENT_PART =
  /^(pyvenv\.cfg|lib(64)?|bin|scripts|include|share|etc|\.gitignore|\.lock|CACHEDIR\.TAG)$/i;

/**
 * Picks, from the names in one folder, those that are worth a look.
 * @template {{ name: string }} Entry
 * @param {Entry[]} entries
 */
export function worthListing(entries) {
  const has = (/** @type {string} */ sign) => entries.some(({ name }) => name === sign);
  if (has("conda-meta")) return [];
  return has("pyvenv.cfg") ? entries.filter(({ name }) => !ENVIRONMENT_PART.test(name)) : entries;
}

/** @param {string} name */
export function isToolsFolder(name) {
  return TOOLS_FOLDER.test(name);
}

/**
 * Returns the files that are left. An empty folder is kept as Git keeps one, by a file in it.
 * @template {Source} Listed
 * @param {Listed[]} sources
 * @returns {Listed[]}
 */
export function withoutClutter(sources) {
  const tidy = (/** @type {string} */ path) =>
    path.replaceAll("\\", "/").replace(/(^|\/)(\.\/)+|(\/)\/+/g, "$1$3");
  const all = sources.map((each) => ({ ...each, path: tidy(each.path) }));
  const foldersWith = (/** @type {RegExp} */ sign) =>
    new Set(all.flatMap(({ path }) => path.match(sign)?.[1] ?? []));
  const venvs = foldersWith(/^(.+\/|)pyvenv\.cfg$/);
  const condas = foldersWith(/^(.+\/|)conda-meta\//);
  const kept = all.filter(({ path, isLink }) => {
    const parts = path.split("/");
    const isOfEnvironment = ["", ...foldersOf(path)].some(
      (folder, depth) =>
        condas.has(folder) ||
        (venvs.has(folder) && (folder === path || ENVIRONMENT_PART.test(parts[depth]))),
    );
    const isOfTool = SYSTEM_FILE.test(parts.pop() ?? "") || parts.some(isToolsFolder);
    // A path that leads outside is kept, to be refused.
    if (parts.includes("..")) return true;
    return path && path !== "/" && !isLink && !isOfEnvironment && !isOfTool;
  });
  // Some programs list a folder as an empty file, without its slash.
  const full = new Set(kept.flatMap(({ path }) => foldersOf(path.replace(/\/$/, ""))));
  return kept
    .filter(({ path, size }) => size || !full.has(path.replace(/\/?$/, "/")))
    .map((each) => (each.path.endsWith("/") ? { ...each, path: `${each.path}.gitkeep` } : each));
}

/**
 * A folder as it is listed, in case it turns out to be empty.
 * @param {string} path
 * @returns {Source}
 */
export function listedFolder(path) {
  return { path: path.replace(/[/\\]?$/, "/"), size: 0, read: async () => new Uint8Array() };
}

/**
 * Lists the folders that a path is in, from the top, each with its slash.
 * @param {string} path
 */
export function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
