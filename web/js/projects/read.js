// Makes a project out of files from anywhere: a zip, a folder, or a few picked by hand.
// The studio, marking, the build and `recess check` all read projects here.

import { withoutClutter } from "./clutter.js";
import { findEntries, pythonFiles } from "./entry.js";
import { readManifest } from "./manifest.js";
import {
  checkLimits,
  cleanPath,
  kindOf,
  MANIFEST,
  MAX_BYTES,
  oneLine,
  ProjectError,
  SAVED_MARGIN,
} from "./project.js";
import { toUtf8 } from "./text.js";
import { listZip } from "./zip.js";

/** @import { Bytes, Files, Project } from "./project.js" */

/**
 * A file that has not been read yet, so that too much can be refused at once.
 * @typedef {{ path: string, size: number, read: () => Promise<Bytes>, isLink?: boolean }} Source
 */

/**
 * @param {Blob} zip
 * @param {string} name The zip's own name, without its ending.
 */
export async function readZip(zip, name) {
  return readProject(await listZip(zip), name);
}

/**
 * Its entry is "" if several files could start it. `questionAbout` then says which.
 * @param {Source[]} sources
 * @param {string} name The title, unless the project has its own.
 * @param {(all: Source[]) => Promise<Source[]>} [choose] Leaves out some of its files.
 * @returns {Promise<Project>}
 */
export async function readProject(sources, name, choose = async (all) => all) {
  const files = await readSources(await choose(await contentsOf(sources)));
  if (!pythonFiles(files).length) {
    throw new ProjectError("There is no Python file (.py) in it.");
  }
  const { entry, ...details } = readManifest(files[MANIFEST]);
  const title = details.title || oneLine(name) || "My game";
  return { author: "", ...details, title, entry: entryOf(files, entry), files };
}

/**
 * Lists a project's files by their paths from its top, without clutter.
 * @param {Source[]} sources
 */
async function contentsOf(sources) {
  let found = withoutClutter(sources);
  const zips = found.filter(({ path, size }) => /\.zip$/i.test(path) && size <= MAX_BYTES);
  // Moodle and the like put each hand-in's zip in a folder of its own.
  if (zips.length === 1 && !found.some(({ path }) => kindOf(path) === "python")) {
    found = withoutClutter(await listZip(new Blob([await zips[0].read()])));
  }
  const inner = unwrapped(found);
  // Notepad adds .txt, and Windows hides it.
  const manifest =
    inner.find(({ path }) => path === MANIFEST) ??
    inner.find(({ path }) => path.toLowerCase().replace(/\.txt$/, "") === MANIFEST);
  return inner.map((each) => (each === manifest ? { ...each, path: MANIFEST } : each));
}

/**
 * Code becomes UTF-8 if it says what it is in. Data is left for the game to read as it likes.
 * @param {Source[]} sources
 * @returns {Promise<Files>}
 */
export async function readSources(sources) {
  checkLimits(sources, sources.some(({ path }) => path === MANIFEST) ? SAVED_MARGIN : 1);
  const files = new Map();
  for (const source of sources) {
    const path = cleanPath(source.path);
    if (files.has(path)) throw new ProjectError(`It has two files called “${path}”.`);
    const bytes = await source.read();
    files.set(path, kindOf(path) === "python" ? toUtf8(bytes) : bytes);
  }
  return Object.fromEntries(files);
}

/**
 * @param {Files} files
 * @param {string} [named] by the manifest
 */
function entryOf(files, named) {
  const all = pythonFiles(files);
  if (all.length === 1) return all[0];
  const wanted = named?.trim().normalize("NFC").replaceAll("\\", "/").replace(/^\.\//, "");
  if (wanted && all.includes(wanted)) return wanted;
  const likely = wanted
    ? all.filter((path) => path.toLowerCase() === wanted.toLowerCase())
    : findEntries(files);
  return likely.length === 1 ? likely[0] : "";
}

/**
 * Takes off the folders that everything but hidden files is inside.
 * @param {Source[]} sources
 */
function unwrapped(sources) {
  let inner = sources.map((each) => ({ ...each, path: cleanPath(each.path) }));
  for (;;) {
    const seen = inner.filter(({ path }) => !path.startsWith("."));
    const folder = seen[0]?.path.match(/^[^/]+\//)?.[0];
    if (!folder || !seen.every(({ path }) => path.startsWith(folder))) return inner;
    inner = seen.map((each) => ({ ...each, path: each.path.slice(folder.length) }));
  }
}
