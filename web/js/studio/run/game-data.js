// What a project's game has stored, as bytes that a version or a file can hold.

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { readText, utf8 } from "../../projects/text.js";
import { nothingSaved, Saves } from "../../sandbox/saves.js";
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
  const { files, items } = await saves.read(storageOf(info.id), () => new Map());
  if (!files.size && !items.size) return undefined;
  const listed = [...files].map(([path, { content, of }]) => [
    path,
    { content: content instanceof Uint8Array ? bytesToHex(content) : content, of },
  ]);
  return utf8(JSON.stringify({ files: listed, items: [...items] }));
}

/**
 * Keeps what is there in a version first, and returns it.
 * @param {OpenProject} project
 * @param {Bytes} [bytes] Without them, the game starts afresh.
 */
export async function replaceGameData(project, bytes) {
  const [name, saved] = [storageOf(project.info.id), bytes ? parse(bytes) : nothingSaved()];
  const old = await readGameData(project);
  if (old) {
    await project.keep("Before erasing what the game stored", old);
    await saves.erase(name);
  }
  if (bytes) await saves.change(name, saved);
  return old;
}

/** @param {Bytes} bytes */
function parse(bytes) {
  /** @type {{ files: [string, any][], items: [string, string][] }} */
  const { files, items } = JSON.parse(readText(bytes));
  for (const [, file] of files) {
    if (file.content !== null && file.content !== "folder") file.content = hexToBytes(file.content);
  }
  return { files: new Map(files), items: new Map(items) };
}
