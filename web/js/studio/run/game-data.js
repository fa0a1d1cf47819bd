// What a project's game has stored, as bytes that a version or a file can hold.

import { readText, utf8 } from "../../projects/text.js";
import { nothingSaved, Saves, savedFromJson, savedToJson } from "../../sandbox/saves.js";
import { sitePath } from "../site.js";

/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Bytes } from "../../projects/project.js" */

const saves = new Saves(sitePath);

/** @param {string} id A project's. */
export const storageOf = (id) => `studio:${id}`;

/**
 * Gives nothing if the game has stored nothing.
 * @param {OpenProject} project
 */
export async function readGameData({ info }) {
  const saved = await saves.read(storageOf(info.id), () => new Map());
  if (!saved.files.size && !saved.items.size) return undefined;
  return utf8(JSON.stringify(savedToJson(saved)));
}

/**
 * Keeps what is there in a version first, and returns it.
 * @param {OpenProject} project
 * @param {Bytes} [bytes] Without them, the game starts afresh.
 */
export async function replaceGameData(project, bytes) {
  const name = storageOf(project.info.id);
  const saved = bytes ? savedFromJson(JSON.parse(readText(bytes))) : nothingSaved();
  const old = await readGameData(project);
  if (old) {
    await project.keep("Before erasing what the game stored", old);
    await saves.erase(name);
  }
  if (bytes) await saves.change(name, saved);
  return old;
}
