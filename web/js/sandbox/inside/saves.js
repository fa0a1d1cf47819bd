// What a game stores: the files that it writes, and a `localStorage` of its own. The page keeps
// both, in `../saves.js`, and is told of each change.

import { writeFiles } from "../../python/archives.js";
import { checksum } from "../../support/bytes.js";
import { MAX_SAVED_BYTES } from "../limits.js";

/** @typedef {import("../saves.js").Saved} Saved */

// The project's folder and its parent, the home folder, and SDL's folder for preferences.
const ROOTS = ["/app/", "/home/pyodide/", "/libsdl/"];

export class Saves {
  #FS;
  #shipped;
  /** @type {Set<string>} */
  #changedFiles = new Set();
  /** @type {Set<string>} The roots under which anything has changed. */
  #touched = new Set();
  /** @type {Map<string, string | null>} */
  #changedItems = new Map();

  /**
   * Writes the project's files, with what the game stored over them.
   * @param {any} FS Emscripten's file system
   * @param {Map<string, Uint8Array>} shipped the project's files, by full path
   * @param {Saved} saved
   * @param {boolean} isPublished
   */
  constructor(FS, shipped, saved, isPublished) {
    this.#FS = FS;
    this.#shipped = shipped;
    const files = new Map(shipped);
    for (const [path, { content, of }] of saved.files) {
      // A player's scores outlast a new version of the game. A student's own edit comes first.
      const isCurrent = of === this.#original(path) || (isPublished && !path.endsWith(".py"));
      if (!isCurrent) continue;
      if (content instanceof Uint8Array) files.set(path, content);
      else files.delete(path);
      if (content === "folder") FS.mkdirTree(path);
    }
    for (const [path, bytes] of files) {
      try {
        writeFiles(FS, "", { [path.slice(1)]: bytes }, false);
      } catch (error) {
        // What was stored may lie where a new version has a folder.
        if (shipped.has(path)) throw error;
      }
    }
    const storage = makeStorage(saved.items, (key, text) => this.#changedItems.set(key, text));
    Object.defineProperty(globalThis, "localStorage", { value: storage });
    Object.defineProperty(globalThis, "sessionStorage", {
      value: makeStorage(new Map(), () => {}),
    });
  }

  noteChange = (/** @type {string} */ path) => {
    const root = ROOTS.find((each) => path.startsWith(each));
    if (!root) return;
    this.#changedFiles.add(path);
    this.#touched.add(root);
  };

  /** Puts back the files that the project came with, and forgets all that the game has stored. */
  restore() {
    const FS = this.#FS;
    for (const root of [...this.#touched]) {
      empty(FS, root);
      for (const [path, bytes] of this.#shipped) {
        if (path.startsWith(root)) writeFiles(FS, "", { [path.slice(1)]: bytes }, false);
      }
    }
    this.#touched.clear();
    localStorage.clear();
  }

  /** Returns what has changed since the last call, or null. */
  takeChanges() {
    if (!this.#changedFiles.size && !this.#changedItems.size) return null;
    const files = new Map();
    // Reading a folder adds what is in it, in case it has been moved.
    for (const path of this.#changedFiles) {
      const [content, of] = [this.#read(path), this.#original(path)];
      files.set(path, content === null && of === null ? null : { content, of });
    }
    const items = this.#changedItems;
    this.#changedFiles.clear();
    this.#changedItems = new Map();
    return { files, items };
  }

  /** @param {string} path */
  #read(path) {
    const { exists, object } = this.#FS.analyzePath(path);
    if (!exists) return null;
    if (!this.#FS.isDir(object.mode)) {
      // One byte too many is enough for the page to refuse it.
      return object.usedBytes > MAX_SAVED_BYTES
        ? new Uint8Array(MAX_SAVED_BYTES + 1)
        : this.#FS.readFile(path);
    }
    for (const name of Object.keys(object.contents)) this.#changedFiles.add(`${path}/${name}`);
    return "folder";
  }

  /**
   * Returns the checksum of the project's own file at a path, or null.
   * @param {string} path
   */
  #original(path) {
    const bytes = this.#shipped.get(path);
    return bytes ? checksum(bytes) : null;
  }
}

/**
 * @param {any} FS
 * @param {string} folder with a slash at its end
 */
function empty(FS, folder) {
  for (const { name, mode } of Object.values(FS.lookupPath(folder).node.contents)) {
    if (FS.isDir(mode)) empty(FS, `${folder}${name}/`);
    FS[FS.isDir(mode) ? "rmdir" : "unlink"](folder + name);
  }
}

/**
 * Makes an object that acts as the browser's `Storage` does.
 * @param {Map<string, string>} items
 * @param {(key: string, text: string | null) => void} onChange
 */
function makeStorage(items, onChange) {
  const methods = {
    get length() {
      return items.size;
    },
    key: (/** @type {number} */ index) => [...items.keys()][index] ?? null,
    getItem: (/** @type {unknown} */ key) => items.get(String(key)) ?? null,
    setItem(/** @type {unknown} */ key, /** @type {unknown} */ value) {
      const [name, text] = [String(key), String(value)];
      let size = name.length + text.length;
      for (const [other, stored] of items) if (other !== name) size += other.length + stored.length;
      if (size > MAX_SAVED_BYTES) throw new DOMException("Storage is full", "QuotaExceededError");
      items.set(name, text);
      onChange(name, text);
    },
    removeItem(/** @type {unknown} */ key) {
      if (items.delete(String(key))) onChange(String(key), null);
    },
    clear() {
      for (const key of items.keys()) methods.removeItem(key);
    },
  };
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? Reflect.get(methods, key) : items.get(String(key))),
    set: (_, key, value) => methods.setItem(key, value) === undefined,
  });
}
