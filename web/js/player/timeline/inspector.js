// Finds out how things were at a frame, by playing a recording again out of sight. That run keeps
// the frames around the one that is wanted, and can go on from there, but never back.

import { CHECKED_EVERY } from "../../sandbox/limits.js";
import { cleanedCaption, cleanedOutput, cleanedPicture } from "../../sandbox/run.js";
import { delay } from "../../support/waiting.js";
import { isDescribed, readTree } from "./variables.js";

/** @import { Change, Options, Order, Project, Sandbox } from "../../sandbox/sandbox.js" */
/**
 * @typedef {object} Subject what is looked into
 * @property {Project} project
 * @property {Options} options
 * @property {number} frames
 * @property {number} pixels how many each picture has
 * @property {(frame: number) => number | undefined} check a frame's true fingerprint, if known
 */

const MAX_KEPT_BYTES = 175_000_000;
const MAX_KEPT = 90;
// A slider that is still moving does not start Python again.
const SETTLE_MS = 100;

/**
 * Most frames are only sampled, so a drift may have begun any time after the last whole check.
 * @param {number} frame the first that was found to differ
 */
export const doubtedFrom = (frame) => CHECKED_EVERY * Math.floor((frame - 1) / CHECKED_EVERY) + 1;

export class Inspector {
  /** The first frame that may differ from the run that was recorded. */
  driftsAt = Infinity;
  /** Each change of the variable that is watched, once the whole run has been seen. @type {Change[] | null} */
  changes = null;
  #sandbox;
  #subject;
  #watch = "";
  /** The changes whose lines have been looked for. @type {Set<number>} */
  #traced = new Set();
  /** @type {HiddenRun | null} */
  #run = null;

  /**
   * @param {Sandbox} sandbox
   * @param {Subject} subject
   */
  constructor(sandbox, subject) {
    this.#sandbox = sandbox;
    this.#subject = subject;
  }

  stop() {
    this.#run?.stop();
    this.#run = null;
  }

  /** @param {number} frame */
  has(frame) {
    return Boolean(this.#run?.has(frame));
  }

  /** @param {number} frame */
  lastChange(frame) {
    return this.changes?.findLast((change) => change.frame <= frame);
  }

  /**
   * Yields a frame, and yields it again whenever more is known. It yields null if the run never
   * gets there.
   * @param {number} frame
   * @param {{opened: string[], watch: string}} wanted
   * @param {() => boolean} isWanted
   */
  async *look(frame, { opened, watch }, isWanted) {
    if (watch !== this.#watch) [this.#watch, this.changes, this.#traced] = [watch, null, new Set()];
    while (isWanted()) {
      const run = this.#run;
      if (run?.isBusy && frame > Number(run.order.first) && run.order.watch === watch)
        await run.held;
      const seen = run?.has(frame) ? await this.#fetch(run, frame) : null;
      if (!isWanted()) return;
      const isShort = run && !run.isBusy && run.hasRunOut && frame > run.frame;
      if (isShort && this.#subject.check(frame) !== undefined) this.#drift(run.frame + 1);
      if (isShort || (run?.has(frame) && !seen)) {
        yield null;
        return;
      }
      if (seen) yield seen;
      const change = this.lastChange(frame);
      const lacksLine = change && !change.place && !this.#traced.has(change.frame);
      const isNew = (/** @type {string} */ path) => !run?.opened.includes(path);
      const lacksTree = seen && !opened.filter(isNew).every((path) => isDescribed(seen.tree, path));
      const lacksPlot = watch && !this.changes;
      if (seen && !lacksLine && !lacksTree && !lacksPlot) return;
      const order = { ...this.#window(frame), opened, watch, change: lacksLine ? change.frame : 0 };
      if (lacksPlot) order.until = this.#subject.frames;
      const isAhead = run && !run.isBusy && frame > run.frame && run.order.watch === watch;
      if (isAhead && !lacksPlot && (!order.change || order.change > run.frame)) run.goOn(order);
      else {
        await delay(run ? SETTLE_MS : 0);
        if (!isWanted()) return;
        this.stop();
        this.#run = new HiddenRun(this.#sandbox, this.#subject, order, this.#hear);
      }
      await this.#run?.held;
    }
  }

  /**
   * Returns the line that drew a point of the frame that was last yielded, and its box.
   * @param {number[]} place the frame, x and y
   */
  async drawnAt(...place) {
    const found = JSON.parse((await this.#run?.ask("drawnAt", place)) ?? null);
    if (!found) return null;
    const [file, line, ...box] = found;
    return { file: String(file).slice(0, 500), line: Number(line), box: box.map(Number) };
  }

  /**
   * People step back more than forward. The run goes on to a whole check, which vouches for it.
   * @param {number} frame
   */
  #window(frame) {
    const { frames, pixels } = this.#subject;
    const most = Math.max(4, Math.min(MAX_KEPT, Math.floor(MAX_KEPT_BYTES / (4 * pixels))));
    const checked = CHECKED_EVERY * Math.ceil(frame / CHECKED_EVERY);
    const until = Math.min(frames, Math.max(frame + Math.floor(most / 6), checked));
    const first = frame - Math.ceil(most / 3);
    return { first, last: Math.min(until, first + most - 1), until, most };
  }

  /** @type {(type: string, detail: any, order: Order) => void} */
  #hear = (type, detail, order) => {
    if (type === "recorded") {
      for (const [frame, hash] of detail.checks) {
        if (hash !== (this.#subject.check(frame) ?? hash)) this.#drift(frame);
      }
    }
    if (type !== "held" || order.watch !== this.#watch) return;
    this.#sandbox.prepare();
    /** @type {Change[]} */
    const found = detail.changes;
    this.changes ??= found;
    this.#traced.add(Number(order.change));
    for (const { frame, place } of found) {
      const isKept = frame >= Number(order.first) && frame <= Number(order.last);
      if (isKept) this.#traced.add(frame);
      const known = place && this.lastChange(frame);
      if (known?.frame === frame) known.place = place;
    }
  };

  /** @param {number} frame */
  #drift(frame) {
    this.driftsAt = Math.min(this.driftsAt, doubtedFrom(frame));
  }

  /**
   * @param {HiddenRun} run
   * @param {number} frame
   */
  async #fetch(run, frame) {
    const given = await run.ask("kept", frame);
    if (!given) return null;
    const [tree, before] = JSON.parse(given.trees).map(readTree);
    const [output, caption] = [cleanedOutput(given.output), cleanedCaption(given.caption)];
    return { picture: cleanedPicture(given), tree, before, output, caption };
  }
}

class HiddenRun {
  isBusy = true;
  hasRunOut = false;
  /** Where it is held. */
  frame = 0;
  /** Settles once it has carried out its order, or cannot. */
  held = Promise.resolve();
  /** The variables that all its frames describe. */
  opened;
  order;
  /** @type {number[]} */
  #kept = [];
  #isStopped = false;
  #onHeld = () => {};
  #running;

  /**
   * @param {Sandbox} sandbox
   * @param {Subject} subject
   * @param {Order} order
   * @param {(type: string, detail: any, order: Order) => void} hear
   */
  constructor(sandbox, { project, options }, order, hear) {
    this.opened = order.opened ?? [];
    this.order = order;
    this.#expect();
    /** @type {(type: string, detail: any) => void} */
    const emit = (type, detail) => {
      hear(type, detail, this.order);
      if (type === "held") this.#hold(detail);
      if (type === "end") this.#hold();
    };
    this.#running = sandbox
      .runBeside(project, { ...options, order }, emit, () => !this.#isStopped)
      .catch(() => void this.#hold());
  }

  /** @param {number} frame */
  has(frame) {
    const isKept = (/** @type {number} */ each) => !each || this.#kept.includes(each);
    return !this.isBusy && isKept(frame) && isKept(frame - 1);
  }

  /**
   * @param {string} question
   * @param {unknown} given
   */
  async ask(question, given) {
    return (await this.#running)?.inspect(question, given);
  }

  /** @param {Order} order */
  goOn(order) {
    this.order = order;
    this.#expect();
    this.ask("order", order);
  }

  stop() {
    this.#isStopped = true;
    this.#hold();
    this.#running.then((run) => run?.stop());
  }

  #expect() {
    this.isBusy = true;
    this.held = new Promise((done) => (this.#onHeld = done));
  }

  /** @param {{frame: number, kept: number[], hasRunOut: boolean}} news */
  #hold({ frame, kept, hasRunOut } = { frame: 0, kept: [], hasRunOut: true }) {
    [this.frame, this.#kept, this.hasRunOut, this.isBusy] = [frame, kept, hasRunOut, false];
    this.#onHeld();
  }
}
