// Projects in the browser's IndexedDB. docs/formats.md describes the records.

import { openDB } from "idb";
import { attempt } from "../host/attempt.js";
import { freePath, isSame, SCREENSHOT } from "./project.js";

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
/** @import { Bytes, Details } from "./project.js" */

/**
 * @typedef {object} Bookkeeping
 * @property {string} id
 * @property {number} changed When it was last edited, in milliseconds since 1970.
 * @property {number} opened
 * @property {boolean} isSaved Whether a file, or the site, has all that it has.
 * @property {string} [app] The app or class game whose "Edit the code" leads to it.
 * @property {string} [start] Which version of its assignment it began as, if not the starter.
 * @property {number} [page] The page of its brief that was last on show.
 * @property {string} [file] The file that was last on show.
 * @property {string[]} [outdated] Edits of an earlier release whose originals have changed.
 * @property {boolean} [isSignedHere] Whether its author was typed in this browser.
 * @property {number} [deleted]
 * @typedef {Details & Bookkeeping} Info
 * @typedef {{ bytes: Bytes | undefined, base: Bytes | undefined }} Change
 *   A file's new contents, and those that its writer last saw stored. Undefined is no file.
 */

const VERSION = 1;
export const DAYS_TO_UNDO = 30;

export class Store {
  #name;
  /** @type {Promise<IDBPDatabase> | null} */
  #database = null;
  #channel;

  /** @param {string} sitePath Sites on one origin each have a database of their own. */
  constructor(sitePath) {
    this.#name = `recess-studio ${sitePath}`;
    this.#channel = new BroadcastChannel(this.#name);
  }

  /** @param {(id: string) => void} listener Hears of each project that another tab changes. */
  onChange(listener) {
    this.#channel.addEventListener("message", ({ data }) => listener(data));
  }

  /** @returns {Promise<Info[]>} */
  async list() {
    return (await this.#open()).getAll("projects");
  }

  /** @param {string} id */
  async read(id) {
    const reading = (await this.#open()).transaction(["projects", "files"]);
    const [info, records] = await Promise.all([
      reading.objectStore("projects").get(id),
      reading.objectStore("files").getAll(filesOf(id)),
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
          const keys = /** @type {string[][]} */ (await files.getAllKeys(filesOf(id)));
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
    return Boolean(await (await this.#open()).get("imported", id));
  }

  /** @param {string} id */
  async erase(id) {
    await this.#change(id, async (writing) => {
      await writing.objectStore("projects").delete(id);
      await writing.objectStore("files").delete(filesOf(id));
    });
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
   * @param {(writing: IDBPTransaction<unknown, string[], "readwrite">) => Promise<T>} act
   */
  async #change(id, act) {
    const stores = ["projects", "files", "imported"];
    const writing = (await this.#open()).transaction(stores, "readwrite");
    const abort = (/** @type {unknown} */ error) => {
      // A request that throws, rather than fails, would leave the earlier ones to be committed.
      attempt(() => writing.abort());
      throw error;
    };
    const [result] = await Promise.all([act(writing).catch(abort), writing.done]);
    this.#channel.postMessage(id);
    return result;
  }

  #open() {
    const forget = () => {
      this.#database = null;
    };
    this.#database ??= openDB(this.#name, VERSION, {
      upgrade(database) {
        database.createObjectStore("projects", { keyPath: "id" });
        database.createObjectStore("files", { keyPath: ["id", "path"] });
        database.createObjectStore("imported");
      },
      // A newer release in another tab is waiting to upgrade the database.
      blocking(_old, _new, event) {
        /** @type {IDBDatabase} */ (event.target).close();
        forget();
      },
      terminated: forget,
    });
    this.#database.catch(forget);
    return this.#database;
  }
}

/** @param {string} id */
function filesOf(id) {
  // An array sorts after every string.
  return IDBKeyRange.bound([id], [id, []]);
}
