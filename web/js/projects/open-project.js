// A project that is being worked on. Each change goes to the store at once, or waits until it can.

import { attempt } from "../support/attempt.js";
import { isSame } from "../support/bytes.js";
import { withoutClutter } from "./clutter.js";
import { findEntries } from "./entry.js";
import { History, TYPING } from "./history/history.js";
import { bytesIn, lossBetween, workOf } from "./history/versions.js";
import {
  checkLimits,
  cleanPath,
  findClash,
  freePath,
  kindOf,
  MANIFEST,
  ProjectError,
  SAVED_MARGIN,
  SCREENSHOT,
  sizesOf,
} from "./project.js";
import { isSigned, signed } from "./screenshot.js";

/** @import { Work } from "./history/versions.js" */
/** @import { Bytes, Files, Project } from "./project.js" */
/** @import { Info, Store } from "./store.js" */

const TYPING_MS = 3 * 60_000;

/**
 * Events: "change" when its files or details have changed, here or in another tab; "stored" after
 * each attempt to store it; and "conflict", with the paths where another tab's work was put.
 */
export class OpenProject extends EventTarget {
  info;
  files;
  history;
  /** Why the last change could not be stored. @type {Error | null} */
  failure = null;
  #store;
  /** The files as this tab last saw them in the store. */
  #stored;
  /** @type {Partial<Info>} */
  #details = {};
  /** @type {{ path: string, bytes: Bytes, wasEntry: boolean }[]} */
  #deleted = [];
  #queue = Promise.resolve();
  #waiting = 0;
  /** The work as the last edit left it. */
  #seen;
  /** The work before the present run of deletions, until that is kept. @type {Work | null} */
  #whole;
  #lastKept = 0;

  /**
   * @param {Store} store
   * @param {Info} info
   * @param {Map<string, Bytes>} files
   */
  constructor(store, info, files) {
    super();
    this.#store = store;
    this.info = info;
    this.files = files;
    this.#stored = new Map(files);
    this.#seen = this.#whole = this.work;
    this.history = new History(store.history, info.id, () => this.work);
  }

  get work() {
    return workOf(this.info.entry, this.files);
  }

  get isStored() {
    return !this.#waiting && !this.failure;
  }

  /** The files that the user sees. The studio looks after the manifest. */
  get paths() {
    return [...this.files.keys()].filter((path) => path !== MANIFEST);
  }

  /** The file that `undoDelete` would bring back. */
  get lastDeleted() {
    return this.#deleted.at(-1)?.path;
  }

  /** @returns {Project} */
  toProject() {
    const { title, author, entry, assignment } = this.info;
    return { title, author, entry, assignment, files: Object.fromEntries(this.files) };
  }

  /**
   * Changes details that are not the user's work.
   * @param {Partial<Info>} details
   */
  note(details) {
    this.info = { ...this.info, ...details };
    Object.assign(this.#details, details);
    this.dispatchEvent(new Event("change"));
    return this.#inTurn(() => this.#write());
  }

  /**
   * Every change to the user's work ends here, so here is where a version is kept before a loss.
   * @param {Partial<Info>} details
   * @param {string} [reason] For that version, if one has to be kept.
   */
  edit(details = {}, reason) {
    const [before, after] = [this.#seen, workOf(details.entry ?? this.info.entry, this.files)];
    const isDue = Date.now() - this.#lastKept > TYPING_MS;
    const isOnlyNamed = "title" in details || "author" in details;
    const why = reason ?? (lossBetween(before, after) || (isDue && !isOnlyNamed ? TYPING : ""));
    this.#keepIfWornAway(before, after);
    if (why) this.#keep(before, this.info.isNew ? "The starter" : why);
    this.#seen = after;
    const isNew = this.info.isNew && isOnlyNamed;
    // Work on a project that another tab has deleted brings it back.
    return this.note({
      ...details,
      isNew,
      changed: Date.now(),
      isSaved: false,
      deleted: undefined,
    });
  }

  /**
   * Keeps a version of the project as it is, and returns its time.
   * @param {string} reason
   * @param {Bytes} [game]
   */
  keep(reason, game) {
    return this.#keep(this.work, reason, game);
  }

  /**
   * Writes over some files, all or none, and returns a way to undo that.
   * @param {Map<string, Bytes | undefined>} changes Undefined is no file.
   * @param {string} reason For the version that is kept first.
   * @returns {() => unknown}
   */
  replace(changes, reason, entry = this.info.entry) {
    const files = new Map([...this.files].filter(([path]) => !changes.has(path)));
    const others = [...files.keys()];
    for (const [path, bytes] of changes) {
      const clash = bytes && !this.files.has(path) && findClash(path, others);
      if (clash) throw new ProjectError(`There is already a file called “${clash}”.`);
      if (bytes) files.set(path, bytes);
    }
    if (!files.has(entry)) throw new ProjectError(`Run needs ${entry}, so nothing was changed.`);
    // A full project can be restored, and half of the margin is still left for it.
    checkLimits(sizesOf(files), (1 + SAVED_MARGIN) / 2);
    const old = new Map([...changes.keys()].map((path) => [path, this.files.get(path)]));
    const oldEntry = this.info.entry;
    this.files = files;
    this.edit({ entry }, reason);
    return () => this.replace(old, "Before undoing", oldEntry);
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  setFile(path, bytes) {
    this.files.set(path, bytes);
    this.edit();
  }

  /** @param {import("./questions.js").Answer} answer */
  takeAnswer({ details, files = {} }) {
    for (const [path, bytes] of Object.entries(files)) this.files.set(path, bytes);
    this.edit(details);
  }

  /** @param {Bytes} png */
  setScreenshot(png) {
    const [old, bytes] = [this.files.get(SCREENSHOT), signed(png)];
    const isTaken = old ? !isSigned(old) : findClash(SCREENSHOT, this.paths);
    const sizes = sizesOf(new Map(this.files).set(SCREENSHOT, bytes));
    if (isTaken || attempt(() => checkLimits(sizes)) === null) return;
    this.files.set(SCREENSHOT, bytes);
    this.note({});
  }

  /**
   * Adds all of some new files, or none.
   * @param {Files} files
   */
  add(files) {
    for (const path of Object.keys(files)) this.#checkFree(path);
    checkLimits(sizesOf([...this.files, ...Object.entries(files)]));
    for (const [path, bytes] of Object.entries(files)) this.files.set(path, bytes);
    this.edit();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    const bytes = this.files.get(from);
    if (from === to || !bytes) return;
    this.#checkFree(to, from);
    const isEntry = from === this.info.entry;
    if (isEntry && kindOf(to) !== "python") {
      throw new ProjectError("Run starts with this file, so its name has to end in .py.");
    }
    this.files.delete(from);
    this.files.set(to, bytes);
    this.edit(isEntry ? { entry: to } : {});
  }

  /** @param {string} path */
  delete(path) {
    const { [path]: bytes, ...others } = Object.fromEntries(this.files);
    const wasEntry = path === this.info.entry;
    const [entry, rival] = wasEntry ? findEntries(others) : [this.info.entry];
    if (!entry) throw new ProjectError("A project needs one Python file, and this is its last.");
    if (rival)
      throw new ProjectError("Run starts with this file. First make another the main file.");
    this.#deleted.push({ path, bytes, wasEntry });
    this.files.delete(path);
    this.edit(wasEntry ? { entry } : {});
  }

  /** Brings back the file that was deleted last, and returns its path. */
  undoDelete() {
    const last = this.#deleted.at(-1);
    if (!last) return null;
    const path = freePath(last.path, [...this.files.keys()]);
    this.add({ [path]: last.bytes });
    this.#deleted.pop();
    if (last.wasEntry) this.edit({ entry: path });
    return path;
  }

  /** Takes in what other tabs have stored, except over changes that are still waiting here. */
  refresh() {
    return this.#inTurn(() => this.#read().catch(() => {}));
  }

  /**
   * @param {Work} work
   * @param {string} reason
   * @param {Bytes} [game]
   */
  #keep(work, reason, game) {
    const kept = this.history.keep(work, reason, game);
    this.#lastKept = Date.now();
    // The change that follows is stored only after the version is.
    this.#inTurn(() =>
      kept.then(
        () => {},
        () => {},
      ),
    );
    return kept;
  }

  /**
   * A held Backspace or Undo takes a whole program, in steps that are each too small to notice.
   * @param {Work} before
   * @param {Work} after
   */
  #keepIfWornAway(before, after) {
    if (bytesIn(after) >= bytesIn(before)) this.#whole = after;
    const why = this.#whole && lossBetween(this.#whole, after);
    if (!this.#whole || !why) return;
    // A loss in one step is kept as any other is, and the run begins after it.
    if (this.#whole !== before) this.#keep(this.#whole, why);
    this.#whole = this.#whole === before ? after : null;
  }

  async #read() {
    const latest = await this.#store.read(this.info.id);
    if (!latest) return;
    for (const path of new Set([...latest.files.keys(), ...this.#stored.keys()])) {
      const [bytes, base] = [latest.files.get(path), this.#stored.get(path)];
      if (this.files.get(path) !== base || isSame(bytes, base)) continue;
      for (const files of [this.files, this.#stored]) {
        if (bytes) files.set(path, bytes);
        else files.delete(path);
      }
    }
    this.info = { ...latest.info, ...this.#details };
    this.#seen = this.#whole = this.work;
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Promise<void>} */
  async #write() {
    const [files, details] = [new Map(this.files), this.#details];
    const changes = new Map();
    for (const path of new Set([...files.keys(), ...this.#stored.keys()])) {
      const [bytes, base] = [files.get(path), this.#stored.get(path)];
      if (bytes !== base) changes.set(path, { bytes, base });
    }
    if (!changes.size && !Object.keys(details).length && !this.failure) return;
    this.#details = {};
    let moved;
    try {
      moved = await this.#store.write({ info: this.info, files }, details, changes);
    } catch (error) {
      this.#details = { ...details, ...this.#details };
      this.failure = error instanceof Error ? error : new Error(String(error));
      const written = changes.size ? [...changes.keys()] : [...files.keys()];
      const needed = written.reduce((sum, path) => sum + (files.get(path)?.length ?? 0), 0);
      const isFull = this.failure.name === "QuotaExceededError";
      const hasRoom = isFull && (await this.#store.history.makeRoom(needed).catch(() => false));
      return hasRoom ? this.#write() : undefined;
    }
    [this.#stored, this.failure] = [files, null];
    if (!moved.length) return;
    await this.#read().catch(() => {});
    this.dispatchEvent(new CustomEvent("conflict", { detail: moved }));
  }

  /**
   * Reads and writes take turns, so that each sees what the last one left.
   * @param {() => Promise<void>} act
   */
  #inTurn(act) {
    this.#waiting++;
    this.#queue = this.#queue.then(act).then(() => {
      this.#waiting--;
      this.dispatchEvent(new Event("stored"));
    });
    return this.#queue;
  }

  /**
   * @param {string} path
   * @param {string} [except]
   */
  #checkFree(path, except) {
    if (cleanPath(path).toLowerCase() === MANIFEST) {
      throw new ProjectError(`The studio writes ${MANIFEST} itself. Choose another name.`);
    }
    if (!withoutClutter([{ path, size: 1, read: async () => new Uint8Array() }]).length) {
      throw new ProjectError(`“${path}” would be left out when the project is opened again.`);
    }
    const clash = findClash(
      path,
      this.paths.filter((each) => each !== except),
    );
    if (clash) throw new ProjectError(`There is already a file called “${clash}”.`);
  }
}
