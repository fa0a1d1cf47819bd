// Checks each student's newest version, several at once, each in a fresh Python.

import { checkProject } from "../checks/check.js";
import { ProjectError } from "../projects/project.js";
import { checkerVersion } from "../sandbox/parts.js";
import { attempt } from "../support/attempt.js";
import { waitingFor } from "./intake/hand-ins.js";
import { assignmentOf, config, projectOf } from "./site.js";

/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Assignment, Version } from "./model/records.js" */

// Each takes a core, and a Python's memory.
const AT_ONCE = Math.min(navigator.hardwareConcurrency, 4);
const FROZEN_MS = 4000;
const FROZE =
  "Skipped: the page stopped while this was being checked. It may have a call that never returns.";

/** Fires "progress", and "failure" with the error for which it passed a hand-in over. */
export class Queue extends EventTarget {
  /** How many it has checked since it was last idle. */
  done = 0;
  /** How many are still to be checked. */
  left = 0;
  #desk;
  #sandbox;
  /** @type {Map<string, AbortController>} Those that are being checked. */
  #running = new Map();
  /** @type {Set<string>} Those that could not be started. They wait for `retry`. */
  #passedOver = new Set();
  /** Each check leaves a key in `localStorage` while it runs, which outlasts a frozen page. */
  #prefix;
  /** @type {Set<string>} */
  #skipped;

  /**
   * @param {Desk} desk
   * @param {Sandbox} sandbox
   * @param {string} site
   */
  constructor(desk, sandbox, site) {
    super();
    this.#desk = desk;
    this.#sandbox = sandbox;
    this.#prefix = `recess-marking ${site} checking `;
    this.#skipped = new Set(attempt(() => Object.keys(localStorage)));
    // A page that is only closed, and never stood still, blames no hand-in.
    let [beat, hasFrozen] = [Date.now(), false];
    const pulse = () => {
      hasFrozen = this.#running.size > 0 && (hasFrozen || Date.now() - beat > FROZEN_MS);
      beat = Date.now();
    };
    setInterval(pulse, 1000);
    addEventListener("pagehide", () => {
      pulse();
      if (!hasFrozen) for (const id of this.#running.keys()) this.#unflag(id);
    });
  }

  /**
   * Says why a version is not being checked, if it froze the page.
   * @param {Version} [version]
   */
  whySkipped(version) {
    return version && isWaiting(version) && this.#skipped.has(this.#prefix + version.id)
      ? FROZE
      : "";
  }

  /** The table on show goes first. */
  start() {
    const { book, books } = this.#desk;
    const newest = [book, ...books].flatMap((each) => each?.rows.map((row) => row.versions[0]));
    const waiting = [...new Set(newest)].flatMap((each) =>
      each && isWaiting(each) && !this.#passedOver.has(each.id) && !this.whySkipped(each)
        ? each
        : [],
    );
    for (const [id, stop] of this.#running)
      if (!waiting.some((each) => each.id === id)) stop.abort();
    const next = waiting.filter(({ id }) => !this.#running.has(id));
    for (const version of next.slice(0, AT_ONCE - this.#running.size)) this.#check(version);
    this.left = waiting.length;
    if (!this.#running.size) this.done = 0;
    this.dispatchEvent(new Event("progress"));
  }

  /** @param {Version} [skipped] */
  retry(skipped) {
    this.#skipped.delete(this.#prefix + skipped?.id);
    this.#passedOver.clear();
    this.#desk.refresh();
  }

  /** @param {Version} version */
  async #check(version) {
    const [{ id }, { store }, stop] = [version, this.#desk, new AbortController()];
    const assignment = /** @type {Assignment} */ (assignmentOf(version));
    const note = (/** @type {Partial<Version>} */ fields) =>
      store.versions.get(id)?.assignment === assignment.name &&
      store.write([["versions", id, fields]]);
    this.#running.set(id, stop);
    attempt(() => localStorage.setItem(this.#prefix + id, ""));
    try {
      const project = await projectOf(store, version);
      const problem = waitingFor(project);
      if (problem) throw new ProjectError(problem);
      const results = await checkProject(this.#sandbox, assignment, project, stop);
      this.done++;
      await note({ results, checkedWith: checksOf(assignment) });
    } catch (error) {
      if (stop.signal.aborted) return;
      if (error instanceof ProjectError) {
        await note({ problem: error.message, results: null });
      } else {
        this.#passedOver.add(id);
        this.dispatchEvent(new CustomEvent("failure", { detail: error }));
      }
    } finally {
      this.#unflag(id);
      this.#running.delete(id);
      this.start();
    }
  }

  /** @param {string} id */
  #unflag(id) {
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }
}

/**
 * Results that came from other checks than the site now has are worked out again.
 * @param {Version} version
 */
function isWaiting(version) {
  const assignment = assignmentOf(version);
  return assignment && !version.problem && version.checkedWith !== checksOf(assignment);
}

/** @param {Assignment} assignment */
function checksOf({ version }) {
  return `${version} ${checkerVersion(config.python)}`;
}
