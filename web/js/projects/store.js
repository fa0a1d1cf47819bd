// Projects in the browser's IndexedDB. docs/formats.md describes the records.

import { isSame } from "../support/bytes.js";
import { Database, keysOf } from "../support/database.js";
import { HistoryStore } from "./history/store.js";
import { freePath, SCREENSHOT } from "./project.js";

/** @import { Bytes, Details } from "./project.js" */

/**
 * @typedef {object} Bookkeeping
 * @property {string} id
 * @property {number} changed When it was last edited, in milliseconds since 1970.
 * @property {number} opened
 * @property {boolean} isSaved Whether a file, or the site, has all that it has.
 * @property {string} [app] The app or class game whose "Edit the code" leads to it.
 * @property {string} [start] Which version of its assignment it began as, if not the starter.
 * @property {string} [points] Its class's own, as the teacher's link had them.
 * @property {string} [link] The hash of the link that it was made from.
 * @property {number} [page] The page of its brief that was last on show.
 * @property {string} [file] The file that was last on show.
 * @property {string[]} [outdated] Edits of an earlier release whose originals have changed.
 * @property {boolean} [isSignedHere] Whether its author was typed in this browser.
 * @property {boolean} [isNew] Whether it is a starter whose files have not been touched.
 * @property {{ results: unknown[], changed: number, step?: number, earlier?: unknown[] }} [checked]
 *   The last check, what `changed` was, and the step that was open. If the program did not start,
 *   `earlier` has the results of the last that did.
 * @property {string} [keptIn] The name of the file that is kept up to date with it.
 * @property {import("./feedback.js").Feedback} [feedback] The teacher's, until it is put away.
 * @property {number} [deleted]
 * @typedef {Details & Bookkeeping} Info
 * @typedef {{ bytes: Bytes | undefined, base: Bytes | undefined }} Change
 *   A file's new contents, and those that its writer last saw stored. Undefined is no file.
 */

const VERSION = 1;
export const DAYS_TO_UNDO = 30;

export class Store {
  history;
  #database;
  #channel;

  /** @param {string} sitePath Sites on one origin each have a database of their own. */
  constructor(sitePath) {
    const name = `recess-studio ${sitePath}`;
    this.history = new HistoryStore(sitePath);
    this.#channel = new BroadcastChannel(name);
    this.#database = new Database(name, VERSION, (database) => {
      database.createObjectStore("projects", { keyPath: "id" });
      database.createObjectStore("files", { keyPath: ["id", "path"] });
      database.createObjectStore("imported");
    });
  }

  /** @param {(id: string) => void} listener Hears of each project that another tab changes. */
  onChange(listener) {
    this.#channel.addEventListener("message", ({ data }) => listener(data));
  }

  /** @returns {Promise<Info[]>} */
  async list() {
    return (await this.#database.open()).getAll("projects");
  }

  /** @param {string} id */
  async read(id) {
    const reading = (await this.#database.open()).transaction(["projects", "files"]);
    const [info, records] = await Promise.all([
      reading.objectStore("projects").get(id),
      reading.objectStore("files").getAll(keysOf(id)),
    ]);
    /** @type {Map<string, Bytes>} */
    const files = new Map(records.map(({ path, bytes }) => [path, bytes]));
    return info ? { info: /** @type {Info} */ (info), files } : null;
  }

  /**
   * Stores some changes, all or none. What another tab has written meanwhile is never lost:
   * it is moved to a free name, and those names are returned.
   * @param {{ info: Info, files: Map<string, Bytes> }} whole For when the project is not stored.
   * @param {Partial<Info>} details
   * @param {Map<string, Change>} changes
   */
  async write(whole, details, changes) {
    const { id } = whole.info;
    return this.#change(id, async (writing) => {
      const [projects, files] = [writing.objectStore("projects"), writing.objectStore("files")];
      const stored = await projects.get(id);
      await projects.put({ ...(stored ?? whole.info), ...details });
      if (!stored) {
        await Promise.all([...whole.files].map(([path, bytes]) => files.put({ id, path, bytes })));
        return [];
      }
      const moved = [];
      for (const [path, { bytes, base }] of changes) {
        const theirs = (await files.get([id, path]))?.bytes;
        if (theirs && !isSame(theirs, base) && !isSame(theirs, bytes) && path !== SCREENSHOT) {
          const keys = /** @type {string[][]} */ (await files.getAllKeys(keysOf(id)));
          const taken = [...keys.map((key) => key[1]), ...whole.files.keys()];
          const aside = freePath(path.replace(/(\.[^./]*)?$/, "_other_tab$1"), taken);
          await files.put({ id, path: aside, bytes: theirs });
          moved.push(aside);
        }
        await (bytes ? files.put({ id, path, bytes }) : files.delete([id, path]));
      }
      return moved;
    });
  }

  /**
   * Adds a project unless it has been added before, even if it was erased since.
   * @param {string} id
   * @param {{ info: Info, files: Record<string, Bytes> }} [project] Without it, only takes note.
   */
  async addOnce(id, project) {
    await this.#change(id, async (writing) => {
      const [imported, files] = [writing.objectStore("imported"), writing.objectStore("files")];
      if (await imported.get(id)) return;
      await imported.put(true, id);
      if (!project || (await writing.objectStore("projects").get(id))) return;
      await writing.objectStore("projects").put(project.info);
      const records = Object.entries(project.files).map(([path, bytes]) => ({ id, path, bytes }));
      await Promise.all(records.map((record) => files.put(record)));
    });
  }

  /** @param {string} id */
  async wasAdded(id) {
    return Boolean(await (await this.#database.open()).get("imported", id));
  }

  /** @param {string} id */
  async erase(id) {
    await this.#change(id, async (writing) => {
      await writing.objectStore("projects").delete(id);
      await writing.objectStore("files").delete(keysOf(id));
    });
    await this.history.erase(id);
  }

  /** Erases the projects whose time for undoing a deletion has passed, and lists them. */
  async sweep() {
    const oldest = Date.now() - DAYS_TO_UNDO * 24 * 60 * 60 * 1000;
    const expired = (await this.list()).filter(({ deleted }) => deleted && deleted < oldest);
    for (const { id } of expired) await this.erase(id);
    return expired.map(({ id }) => id);
  }

  /**
   * @template T
   * @param {string} id
   * @param {(writing: import("../support/database.js").Writing) => Promise<T>} act
   */
  async #change(id, act) {
    const result = await this.#database.write(act);
    this.#channel.postMessage(id);
    return result;
  }
}
