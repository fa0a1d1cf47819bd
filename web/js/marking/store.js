// The hand-ins and their marks, in this browser. Projects are read one at a time, so that a large
// class takes no more memory than a small one.

import { openDB } from "idb";
import { byName } from "./marks.js";

/** @import { Project } from "../projects/project.js" */
/** @import { HandIn } from "./marks.js" */

const VERSION = 1;
const [HAND_INS, PROJECTS] = ["hand-ins", "projects"];

/** Fires "list" when hand-ins come or go, "change" with one's id, and "unstored". */
export class Store extends EventTarget {
  /** Whether something is only in this page, and would be lost with it. */
  hasUnstored = false;
  /** @type {Map<string, HandIn>} */
  #handIns = new Map();
  /** @type {Map<string, Project>} Those that the browser would not store. */
  #projects = new Map();
  #database;
  #otherTabs;

  /** @param {string} site the site's address, since other sites may share its origin */
  constructor(site) {
    super();
    const name = `recess-marking ${site}`;
    const upgrade = (/** @type {import("idb").IDBPDatabase} */ database) => {
      for (const store of [HAND_INS, PROJECTS]) database.createObjectStore(store);
    };
    this.#database = (async () => openDB(name, VERSION, { upgrade }))();
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.onmessage = ({ data }) => this.#hear(data);
  }

  get all() {
    return [...this.#handIns.values()].sort(byName);
  }

  /** @param {string} id */
  get(id) {
    return this.#handIns.get(id);
  }

  async load() {
    const stored = await this.#database
      .then((database) => database.getAll(HAND_INS))
      .catch(() => []);
    this.#hear({ added: stored });
  }

  /**
   * @param {string} id
   * @returns {Promise<Project | undefined>}
   */
  async project(id) {
    return this.#projects.get(id) ?? (await this.#database).get(PROJECTS, id);
  }

  /**
   * @param {HandIn} handIn
   * @param {Project | null} project
   */
  async add(handIn, project) {
    const isStored = await this.#write(async (handIns, projects) => {
      await handIns.put({ version: VERSION, ...handIn }, handIn.id);
      if (project) await projects.put(project, handIn.id);
    });
    if (!isStored && project) this.#projects.set(handIn.id, project);
    this.#announce({ added: [handIn] });
  }

  /**
   * Changes a record as it is stored now, so that two tabs never undo each other's marks.
   * @param {string} id
   * @param {(handIn: HandIn) => Partial<HandIn>} change
   */
  async change(id, change) {
    const here = this.#handIns.get(id);
    if (!here) return;
    this.#announce({ changed: [id, change(here)] });
    await this.#write(async (handIns) => {
      const stored = await handIns.get(id);
      if (stored) await handIns.put({ ...stored, ...change(stored) }, id);
    });
  }

  /**
   * @param {string} id
   * @param {Project} project
   */
  async replaceProject(id, project) {
    const isStored = await this.#write(
      async (_, projects) => void (await projects.put(project, id)),
    );
    if (isStored) this.#projects.delete(id);
    else this.#projects.set(id, project);
  }

  /** @param {string[]} ids */
  async remove(ids) {
    const isDone = await this.#write(async (...stores) => {
      await Promise.all(stores.flatMap((store) => ids.map((id) => store.delete(id))));
    });
    this.#announce({ removed: ids });
    if (isDone && !this.#handIns.size) this.hasUnstored = false;
  }

  /**
   * Tells whether it was stored.
   * @param {(...stores: import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">[]) => Promise<void>} act
   */
  async #write(act) {
    try {
      const names = [HAND_INS, PROJECTS];
      const transaction = (await this.#database).transaction(names, "readwrite");
      const stores = names.map((name) => transaction.objectStore(name));
      await Promise.all([act(...stores), transaction.done]);
      return true;
    } catch {
      this.hasUnstored = true;
      this.dispatchEvent(new Event("unstored"));
      return false;
    }
  }

  /** @typedef {{added?: HandIn[], removed?: string[], changed?: [string, Partial<HandIn>]}} News */

  /** @param {News} news */
  #announce(news) {
    this.#hear(news);
    this.#otherTabs.postMessage(news);
  }

  /** @param {News} news */
  #hear({ added = [], removed = [], changed }) {
    for (const handIn of added) this.#handIns.set(handIn.id, handIn);
    for (const id of removed) {
      this.#handIns.delete(id);
      this.#projects.delete(id);
    }
    const [id = "", fields = {}] = changed ?? [];
    const handIn = this.#handIns.get(id);
    if (handIn) Object.assign(handIn, fields);
    const isInPlace = handIn && !["name", "assignment", "problem"].some((key) => key in fields);
    this.dispatchEvent(new CustomEvent(isInPlace ? "change" : "list", { detail: id }));
  }
}
