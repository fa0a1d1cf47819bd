// Checks the hand-ins that are waiting, several at once, each in a fresh Python.

import { checkProject } from "../checks/check.js";
import { ProjectError } from "../projects/project.js";
import { waitingFor } from "./questions.js";
import { assignmentOf, projectOf } from "./site.js";

/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Assignment, HandIn } from "./marks.js" */
/** @import { Store } from "./store.js" */

// Each takes a core, and a Python's memory.
const AT_ONCE = Math.min(navigator.hardwareConcurrency, 4);

/** Fires "progress", and "failure" with the error for which it passed a hand-in over. */
export class Queue extends EventTarget {
  /** How many it has checked since it was last idle. */
  done = 0;
  #store;
  #sandbox;
  /** @type {Map<string, AbortController>} Those that are being checked. */
  #running = new Map();
  /** @type {Set<string>} Those that could not be started. They wait until the rest are done. */
  #passedOver = new Set();

  /**
   * @param {Store} store
   * @param {Sandbox} sandbox
   */
  constructor(store, sandbox) {
    super();
    this.#store = store;
    this.#sandbox = sandbox;
    store.addEventListener("list", () => {
      for (const [id, stop] of this.#running) if (!store.get(id)) stop.abort();
    });
  }

  get waiting() {
    return this.#store.all.filter((each) => isWaiting(each) && !this.#passedOver.has(each.id));
  }

  start() {
    const next = this.waiting.filter(({ id }) => !this.#running.has(id));
    for (const handIn of next.slice(0, AT_ONCE - this.#running.size)) this.#check(handIn);
    if (!this.#running.size) this.done = 0;
    this.dispatchEvent(new Event("progress"));
    if (!this.#running.size) this.#passedOver.clear();
  }

  retry() {
    this.#passedOver.clear();
    this.start();
  }

  /** @param {HandIn} handIn */
  async #check(handIn) {
    const [{ id }, stop] = [handIn, new AbortController()];
    const assignment = /** @type {Assignment} */ (assignmentOf(handIn));
    this.#running.set(id, stop);
    try {
      const project = await projectOf(this.#store, handIn);
      const problem = waitingFor(project);
      if (problem) throw new ProjectError(problem);
      const results = await checkProject(this.#sandbox, assignment, project, stop);
      const checked = { results, checkedWith: versionOf(assignment) };
      await this.#store.change(id, (now) => (now.assignment === assignment.name ? checked : {}));
      this.done++;
    } catch (error) {
      if (stop.signal.aborted) return;
      if (error instanceof ProjectError) {
        await this.#store.change(id, () => ({ problem: error.message, results: null }));
      } else {
        this.#passedOver.add(id);
        this.dispatchEvent(new CustomEvent("failure", { detail: error }));
      }
    } finally {
      this.#running.delete(id);
      this.start();
    }
  }
}

/**
 * Results that came from other checks than the site now has are worked out again.
 * @param {HandIn} handIn
 */
function isWaiting(handIn) {
  const assignment = assignmentOf(handIn);
  return assignment && !handIn.problem && handIn.checkedWith !== versionOf(assignment);
}

/** @param {Assignment} assignment */
function versionOf({ name, checks }) {
  return checks?.url ?? name;
}
