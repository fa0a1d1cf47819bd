// Keeps what each game stores, apart from every other's. docs/formats.md describes the record.

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { Database } from "../support/database.js";
import { MAX_SAVED_BYTES, MAX_SAVED_NAMES } from "./limits.js";

/**
 * @typedef {{content: Uint8Array | "folder" | null, of: number | null}} SavedFile
 * @typedef {{files: Map<string, SavedFile>, items: Map<string, string>}} Saved
 */

const VERSION = 1;
const STORE = "games";
const TOO_MUCH = `This game stores more than ${MAX_SAVED_BYTES / 1e6} MB or ${MAX_SAVED_NAMES} files, so its latest changes will not be there next time.`;
const NO_STORAGE = "This browser is not storing what the game saves.";

/** @returns {Saved} */
export const nothingSaved = () => ({ files: new Map(), items: new Map() });

/** @param {Saved} saved */
export function savedToJson({ files, items }) {
  const listed = [...files].map(([path, { content, of }]) => [
    path,
    { content: content instanceof Uint8Array ? bytesToHex(content) : content, of },
  ]);
  return { files: listed, items: [...items] };
}

/**
 * @param {{ files: [string, any][], items: [string, string][] }} json
 * @returns {Saved}
 */
export function savedFromJson({ files, items }) {
  for (const [, file] of files) {
    if (file.content !== null && file.content !== "folder") file.content = hexToBytes(file.content);
  }
  return { files: new Map(files), items: new Map(items) };
}

export class Saves {
  #database;

  /** @param {string} site the site's address, since other sites may share its origin */
  constructor(site) {
    this.#database = new Database(`recess-saves ${site}`, 1, (database) => {
      database.createObjectStore(STORE);
    });
  }

  /**
   * @param {string} name
   * @param {() => Map<string, string>} earlier gives the items to start a new record with
   * @returns {Promise<Saved>}
   */
  async read(name, earlier) {
    const fresh = () => ({ ...nothingSaved(), items: earlier() });
    try {
      const record = await (await this.#database.open()).get(STORE, name);
      if (record) return record.version === VERSION ? record : nothingSaved();
      const saved = fresh();
      if (saved.items.size) await this.change(name, saved);
      return saved;
    } catch {
      return fresh();
    }
  }

  /**
   * Stores changes, in which null removes a name. Returns why not, or "".
   * They come from the game, so nothing about them is taken on trust.
   * @param {string} name
   * @param {{files: Map<unknown, any>, items: Map<unknown, unknown>}} changes
   */
  async change(name, changes) {
    try {
      const { store, done } = (await this.#database.open()).transaction(STORE, "readwrite");
      done.catch(() => {});
      const record = (await store.get(name)) ?? { version: VERSION, ...nothingSaved() };
      if (record.version !== VERSION) return NO_STORAGE;
      const refused = [
        ...[...changes.items].map(([key, text]) =>
          put(record, "items", key, text === null ? null : String(text)),
        ),
        ...[...changes.files].map(([path, file]) =>
          put(record, "files", path, file && cleaned(file)),
        ),
      ].includes(false);
      await Promise.all([store.put(record, name), done]);
      return refused ? TOO_MUCH : "";
    } catch {
      return NO_STORAGE;
    }
  }

  /** @param {string} name */
  async erase(name) {
    await (await this.#database.open()).delete(STORE, name);
  }
}

/**
 * Changes one name of a record, unless that would pass the limits. Tells whether it did.
 * @param {Saved} record
 * @param {"files" | "items"} part
 * @param {unknown} name
 * @param {any} value
 */
function put(record, part, name, value) {
  const key = String(name);
  if (value === null) return record[part].delete(key) || true;
  const others = [...record.files, ...record.items].filter(([each]) => each !== key);
  const size = others.reduce(
    (sum, [each, stored]) => sum + sizeOf(each, stored),
    sizeOf(key, value),
  );
  if (size > MAX_SAVED_BYTES || others.length >= MAX_SAVED_NAMES) return false;
  return Boolean(record[part].set(key, value));
}

/**
 * @param {string} key
 * @param {string | SavedFile} value
 */
function sizeOf(key, value) {
  return key.length + (typeof value === "string" ? value.length : (value.content?.length ?? 0));
}

/**
 * @param {any} file
 * @returns {SavedFile}
 */
function cleaned({ content, of }) {
  const kind = content === "folder" ? "folder" : null;
  // A copy, because storing a view would store all of the buffer behind it.
  return {
    content: content instanceof Uint8Array ? content.slice() : kind,
    of: of === null ? null : Number(of),
  };
}
