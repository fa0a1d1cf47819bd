// A project's own recess.toml, which carries its details inside its zip.

import { parse, stringify, TomlError } from "smol-toml";
import { MANIFEST, oneLine, ProjectError } from "./project.js";
import { readText, utf8 } from "./text.js";

/** @import { Bytes, Details } from "./project.js" */

const VERSION = 1;
const KEYS = /** @type {const} */ (["title", "author", "entry", "assignment"]);

/**
 * @param {Bytes | undefined} bytes
 * @returns {Partial<Details>}
 */
export function readManifest(bytes) {
  const table = readTable(bytes);
  if (Number(table.version) > VERSION) {
    throw new ProjectError("This project was saved by a newer Recess. Open it on a newer site.");
  }
  const given = KEYS.filter((key) => key in table);
  const wrong = given.find((key) => typeof table[key] !== "string");
  if (wrong) throw new ProjectError(`In ${MANIFEST}, ${wrong} has to be text in "quotes".`);
  const tidy = (/** @type {string} */ key) => (key === "entry" ? String : oneLine);
  return Object.fromEntries(given.map((key) => [key, tidy(key)(String(table[key]))]));
}

/**
 * Returns the file for some details. One that already says as much comes back as it is.
 * @param {Details} details
 * @param {Bytes | undefined} old
 */
export function writeManifest(details, old) {
  const table = readTable(old);
  if (old && KEYS.every((key) => (table[key] ?? "") === (details[key] ?? ""))) return old;
  const ours = Object.fromEntries(KEYS.map((key) => [key, details[key] || undefined]));
  return utf8(stringify({ version: VERSION, ...table, ...ours }));
}

/**
 * Records that a teacher chose to publish the author's name. It holds for that name alone, so
 * whoever signs a copy of the game is not published by it.
 * @param {import("./project.js").Project} project
 */
export function credited(project) {
  if (!project.author) return project;
  const table = { version: VERSION, ...readTable(project.files[MANIFEST]), credit: project.author };
  return { ...project, files: { ...project.files, [MANIFEST]: utf8(stringify(table)) } };
}

/** @param {import("./project.js").Project} project */
export function isCredited({ author, files }) {
  return readTable(files[MANIFEST]).credit === author;
}

/** @param {Bytes | undefined} bytes */
function readTable(bytes) {
  try {
    return parse(bytes ? readText(bytes) : "");
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const example = 'A line looks like this, with straight quotes: title = "My game"';
    throw new ProjectError(`Line ${error.line} of ${MANIFEST} cannot be read. ${example}`);
  }
}
