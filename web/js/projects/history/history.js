// One project's versions. What storage refuses stays in memory, and still goes into its file.

import { contentName } from "../../support/bytes.js";
import { oneAtATime } from "../../support/waiting.js";
import { isVersionOf, listingOf, namesIn, thinned } from "./versions.js";

/** @import { Bytes } from "../project.js" */
/** @import { HistoryStore } from "./store.js" */
/** @import { Past, Version, Work } from "./versions.js" */

export const TYPING = "While typing";

export class History {
  #store;
  #id;
  #current;
  /** @type {Past} */
  #unstored = { versions: [], contents: new Map() };
  #inTurn = oneAtATime();

  /**
   * @param {HistoryStore} store
   * @param {string} id The project's.
   * @param {() => Work} current
   */
  constructor(store, id, current) {
    this.#store = store;
    this.#id = id;
    this.#current = current;
  }

  /** Oldest first. */
  list() {
    return this.#inTurn(() => this.#list());
  }

  /**
   * Keeps a version, or relabels the newest if nothing has changed since. Returns its time.
   * @param {Work} work
   * @param {string} reason
   * @param {Bytes} [game] What the game has stored, if that is to be kept too.
   */
  keep(work, reason, game) {
    return this.#inTurn(async () => {
      const last = (await this.#list()).at(-1);
      const isRepeat = last && !game && !last.game && isVersionOf(last, work);
      if (isRepeat && reason === TYPING) return last.time;
      const time = Math.max(Date.now(), (last?.time ?? 0) + 1);
      const fresh = {
        time,
        entry: work.entry,
        files: listingOf(work),
        game: game && contentName(game),
      };
      const version = { ...(isRepeat ? last : fresh), reason };
      await this.#add([version], [...work.files.values(), ...(game ? [game] : [])]);
      return version.time;
    });
  }

  /**
   * Records how a version's run or check went.
   * @param {Promise<number>} kept What `keep` returned.
   * @param {Pick<Version, "ran" | "checks">} facts
   * @param {Bytes} [picture]
   */
  mark(kept, facts, picture) {
    return this.#inTurn(async () => {
      const time = await kept;
      const version = (await this.#list()).find((each) => each.time === time);
      if (!version) return;
      const more = picture && { picture: contentName(picture) };
      await this.#add([{ ...version, ...facts, ...more }], picture ? [picture] : []);
    });
  }

  /**
   * Gives nothing for contents that were too large to keep.
   * @param {string} name
   */
  async read(name) {
    const unstored = this.#unstored.contents.get(name);
    return unstored ?? this.#store.contents(this.#id, name).catch(() => undefined);
  }

  /** @param {Past} past From a file. */
  take({ versions, contents }) {
    return this.#inTurn(() => this.#add(versions, [...contents.values()]));
  }

  /**
   * Returns all that goes into the project's file.
   * @param {Work} work What else is in that file.
   * @returns {Promise<Past>}
   */
  whole(work) {
    return this.#inTurn(async () => {
      const own = new Map([...work.files.values()].map((bytes) => [contentName(bytes), bytes]));
      const { versions, kept } = thinned(await this.#list(), new Set(own.keys()));
      const contents = new Map();
      for (const name of kept) {
        const bytes = own.get(name) ?? (await this.read(name));
        if (bytes) contents.set(name, bytes);
      }
      return { versions, contents };
    });
  }

  async #list() {
    return merged(await this.#store.versions(this.#id).catch(() => []), this.#unstored.versions);
  }

  /**
   * @param {Version[]} added
   * @param {Bytes[]} contents
   */
  async #add(added, contents) {
    const past = this.#unstored;
    past.versions = merged(past.versions, added);
    for (const bytes of contents) past.contents.set(contentName(bytes), bytes);
    // However large it is, what was just deleted can be brought back.
    const newest = namesIn((await this.#list()).slice(-1));
    const free = new Set([...Object.values(listingOf(this.#current())), ...newest]);
    try {
      await this.#store.add(this.#id, past, free);
      this.#unstored = { versions: [], contents: new Map() };
    } catch {
      const { versions, kept } = thinned(past.versions, free);
      const left = [...past.contents].filter(([name]) => kept.has(name));
      this.#unstored = { versions, contents: new Map(left) };
    }
  }
}

/**
 * @param {Version[]} old
 * @param {Version[]} newer These win.
 */
function merged(old, newer) {
  const byTime = new Map([...old, ...newer].map((each) => [each.time, each]));
  return [...byTime.values()].sort((a, b) => a.time - b.time);
}
