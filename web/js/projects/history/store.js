// Projects' versions in the browser. docs/formats.md describes the records.
// They have a database of their own, so that nothing here can fail a write of current work.

import { Database, keysOf } from "../../support/database.js";
import { namesIn, sizeOf, thinned } from "./versions.js";

/** @import { Writing } from "../../support/database.js" */
/** @import { Bytes } from "../project.js" */
/** @import { Past, Version } from "./versions.js" */

/**
 * The file that is kept up to date with a project, as the studio last wrote or read it.
 * @typedef {{ handle: FileSystemFileHandle, modified: number, name: string, next?: string }} KeptFile
 */

export class HistoryStore {
  #database;

  /** @param {string} sitePath */
  constructor(sitePath) {
    this.#database = new Database(`recess-history ${sitePath}`, 1, (database) => {
      for (const name of ["versions", "contents", "kept-files"]) database.createObjectStore(name);
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<Version[]>} Oldest first.
   */
  async versions(id) {
    return (await this.#database.open()).getAll("versions", keysOf(id));
  }

  /**
   * @param {string} id
   * @param {string} name
   * @returns {Promise<Bytes | undefined>}
   */
  async contents(id, name) {
    return (await this.#database.open()).get("contents", [id, name]);
  }

  /**
   * Adds or updates some versions, and thins out the rest.
   * @param {string} id
   * @param {Past} past
   * @param {Set<string>} free Contents that do not count towards the limit.
   */
  add(id, past, free) {
    return this.#database.write(async (writing) => {
      const [versions, contents] = ["versions", "contents"].map((it) => writing.objectStore(it));
      for (const version of past.versions) await versions.put(version, [id, version.time]);
      const left = thinned(await versions.getAll(keysOf(id)), free);
      const had = await keepOnly(writing, id, left.versions, left.kept);
      const fresh = [...past.contents].filter(([name]) => left.kept.has(name) && !had.has(name));
      await Promise.all(fresh.map(async ([name, bytes]) => contents.put(bytes, [id, name])));
    });
  }

  /**
   * Gives up the older half of all projects' versions, unless even all would be too little.
   * Tells whether it did.
   * @param {number} needed Bytes.
   */
  makeRoom(needed) {
    return this.#database.write(async (writing) => {
      const [versions, contents] = ["versions", "contents"].map((it) => writing.objectStore(it));
      const keys = /** @type {[string, number][]} */ (await versions.getAllKeys());
      const names = /** @type {string[][]} */ (await contents.getAllKeys());
      const size = names.reduce((sum, [, name]) => sum + sizeOf(name), 0);
      if (!keys.length || size < needed) return false;
      const old = keys.sort((a, b) => a[1] - b[1]).slice(0, Math.ceil(keys.length / 2));
      for (const key of old) await versions.delete(key);
      for (const id of new Set(old.map(([each]) => each))) {
        const left = await versions.getAll(keysOf(id));
        await keepOnly(writing, id, left, namesIn(left));
      }
      return true;
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<KeptFile | undefined>}
   */
  async keptFile(id) {
    return (await this.#database.open()).get("kept-files", id);
  }

  /**
   * @param {string} id
   * @param {KeptFile} file
   */
  async setKeptFile(id, file) {
    await (await this.#database.open()).put("kept-files", file, id);
  }

  /** @param {string} id */
  erase(id) {
    return this.#database.write(async (writing) => {
      await keepOnly(writing, id, [], new Set());
      await writing.objectStore("kept-files").delete(id);
    });
  }
}

/**
 * Deletes a project's other versions and contents, and returns the names that it had.
 * @param {Writing} writing
 * @param {string} id
 * @param {Version[]} versions
 * @param {Set<string>} names
 */
async function keepOnly(writing, id, versions, names) {
  const prune = async (/** @type {string} */ name, /** @type {Set<unknown>} */ wanted) => {
    const store = writing.objectStore(name);
    const keys = /** @type {string[][]} */ (await store.getAllKeys(keysOf(id)));
    await Promise.all(keys.filter((key) => !wanted.has(key[1])).map((key) => store.delete(key)));
    return new Set(keys.map((key) => key[1]));
  };
  await prune("versions", new Set(versions.map(({ time }) => time)));
  return prune("contents", names);
}
