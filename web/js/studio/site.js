// What the build tells the studio of its site: see recess_web/studio/page.py.

import { Art } from "../projects/art.js";
import { OWN } from "../projects/assignment.js";
import { fetchBytes } from "../projects/download.js";
import { ProjectError } from "../projects/project.js";
import { readText } from "../projects/text.js";
import { part } from "../ui/dom.js";

/** @import { Assignment } from "../checks/check.js" */

/**
 * @typedef {object} App One of the site's own apps, or a class game.
 * @property {string} name
 * @property {string} title
 * @property {string} url Its archive.
 * @property {string} entry
 * @property {import("../input/touch.js").Layouts} touch
 * @property {boolean} isClassGame
 * @property {boolean} isOffered Whether a new project may start from it.
 * @property {string} exercises HTML from its README, or "".
 */

/**
 * @type {{
 *   python: import("../sandbox/parts.js").Config,
 *   art: Record<string, string>,
 *   ruff: { worker: string, wasm: string },
 *   stubs: string,
 *   recipes: string,
 *   apps: string,
 *   assignments: string,
 *   onRequest: Record<string, string>,
 *   offline: string[],
 * }}
 */
export const config = JSON.parse(part("config").textContent ?? "");
export const sitePath = new URL(".", location.href).pathname;
export const isCodeLink = location.hash.startsWith("#code.");
/** Whether this is an example in a frame of another page. */
export const isEmbedded = isCodeLink && parent !== window;
export const art = new Art(config.art);
/** @type {Record<string, any>} */
const fetched = {};

/** @returns {Promise<App[]>} */
export const apps = () => fetchOnce(config.apps);

/** @param {string} [name] */
export async function findApp(name) {
  return name ? (await apps()).find((each) => each.name === name) : undefined;
}

/** @returns {Promise<Assignment[]>} */
export const assignments = () => fetchOnce(config.assignments);

/** @param {string} name */
export async function findAssignment(name) {
  if (name.startsWith(OWN)) return (await import("./assignment/receiving.js")).findOwn(name);
  const found = (await assignments()).find((each) => each.name === name);
  if (!found) throw new ProjectError(`This site has no assignment called “${name.slice(0, 80)}”.`);
  return found;
}

/**
 * @param {string} url A zip on this site.
 * @param {string} title
 */
export async function fetchProject(url, title) {
  const [bytes, { readZip }] = await Promise.all([fetchBytes(url), import("../projects/read.js")]);
  return readZip(new Blob([bytes]), title);
}

/** @param {App} app */
export async function readApp({ name, url, title, entry, isClassGame }) {
  const project = await fetchProject(url, title);
  // An app's page fetches its music later, so that is not in its archive.
  const pieces = isClassGame ? [] : Object.keys(await art.index());
  for (const piece of pieces.filter((each) => each.startsWith(`${name}/music/`))) {
    project.files[`recess/assets/${piece}`] = await art.read(piece);
  }
  return { ...project, title, entry: Object.hasOwn(project.files, entry) ? entry : project.entry };
}

/** @param {string} url */
export async function fetchOnce(url) {
  fetched[url] ??= JSON.parse(readText(await fetchBytes(url)));
  return fetched[url];
}
