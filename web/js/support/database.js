// An IndexedDB database that opens when it is first needed, and again if it was closed.

import { openDB } from "idb";
import { attempt } from "./attempt.js";

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
/** @typedef {IDBPTransaction<unknown, string[], "readwrite">} Writing */

export class Database {
  #connect;
  /** @type {Promise<IDBPDatabase> | null} */
  #connection = null;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(database: IDBPDatabase) => void} upgrade
   */
  constructor(name, version, upgrade) {
    this.#connect = async () =>
      openDB(name, version, {
        upgrade,
        // A newer release in another tab is waiting to upgrade the database.
        blocking: (_old, _new, event) => {
          /** @type {IDBDatabase} */ (event.target).close();
          this.#forget();
        },
        terminated: this.#forget,
      });
  }

  open() {
    this.#connection ??= this.#connect();
    this.#connection.catch(this.#forget);
    return this.#connection;
  }

  /**
   * Makes some changes, all or none.
   * @template T
   * @param {(writing: Writing) => Promise<T>} act
   */
  async write(act) {
    const database = await this.open();
    const writing = database.transaction([...database.objectStoreNames], "readwrite");
    const abort = (/** @type {unknown} */ error) => {
      // A request that throws, rather than fails, would leave the earlier ones to be committed.
      attempt(() => writing.abort());
      throw error;
    };
    const [result] = await Promise.all([act(writing).catch(abort), writing.done]);
    return result;
  }

  #forget = () => {
    this.#connection = null;
  };
}

/**
 * The range of all keys `[id, …]`.
 * @param {string} id
 */
export function keysOf(id) {
  // An array sorts after every number and string.
  return IDBKeyRange.bound([id], [id, []]);
}
