// Runs checks with no screen, each in a worker of its own. The page and `recess check` differ
// only in where the pool of workers lives, and where the files come from.

import { Fault } from "../support/fault.js";
import { CANNOT_START, failure, MAX_SILENT_SECONDS, MAX_START_SECONDS } from "./limits.js";
import { nothingSaved } from "./saves.js";

/**
 * @typedef {object} Pool
 * @property {(worker: {id: number, port: MessagePort}) => void} spawn
 * @property {(id: number) => void} end
 * @property {boolean} [isClosed]
 * @typedef {import("./sandbox.js").Failure} Failure
 */

export class Workers {
  #parts;
  #openPool;
  /** @type {Map<string, Promise<Pool>>} A pool for each set of compiled packages. */
  #pools = new Map();
  #lastId = 0;

  /**
   * @param {import("./parts.js").Parts} parts
   * @param {(python: import("./parts.js").Python) => Promise<Pool>} openPool
   */
  constructor(parts, openPool) {
    this.#parts = parts;
    this.#openPool = openPool;
  }

  /** Gets ready for the first check, which then need not wait for Python. */
  async prepare() {
    const { early, key } = await this.#parts.forProject({}, true);
    await this.#pool(key, early);
  }

  /**
   * Runs a job to its end. Its failure is "Stuck" if it fell silent, and "Crash" if it was lost.
   * @param {import("./sandbox.js").Project} project
   * @param {string} job
   * @param {(kind: string, value: any) => void} onMessage
   * @param {AbortSignal} signal
   * @returns {Promise<Failure | null>}
   */
  async run({ files, entry }, job, onMessage, signal) {
    const { early, key, packs } = await this.#parts.forProject(files, true);
    const pool = await this.#pool(key, early);
    signal.throwIfAborted();
    const [id, { port1: port, port2 }] = [++this.#lastId, new MessageChannel()];
    /** @type {((value: any) => void)[]} */
    let [resolve, reject] = [];
    const promise = new Promise((...ends) => ([resolve, reject] = ends));
    // These are counted in ticks, so that a sleeping laptop adds none.
    let [silence, hasStarted] = [0, false];
    const watch = setInterval(() => {
      if (pool.isClosed) resolve(failure("Crash", "The browser ended the check."));
      else if (++silence > MAX_START_SECONDS) reject(new Fault(CANNOT_START));
      else if (hasStarted && silence > MAX_SILENT_SECONDS) resolve(failure("Stuck", ""));
    }, 1000);
    const send = (/** @type {string} */ kind, /** @type {unknown} */ value) =>
      port.postMessage({ kind, value });
    port.onmessage = async ({ data }) => {
      const { kind, value } = data ?? {};
      silence = 0;
      if (!hasStarted) {
        hasStarted = true;
        if (kind === "started") send("run", { files, entry, job, packs, saved: nothingSaved() });
        else reject(new Fault(CANNOT_START, { cause: value }));
      } else if (kind === "needsPack") {
        // A missing download is no fault of the program's, so it must not lead to a verdict.
        await this.#parts.pack(String(value)).then((pack) => send("pack", pack), reject);
      } else if (kind === "end") resolve(value && failure(`${value.kind}`, `${value.message}`));
      else onMessage(kind, value);
    };
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    pool.spawn({ id, port: port2 });
    return promise.finally(() => {
      signal.removeEventListener("abort", abort);
      clearInterval(watch);
      port.close();
      pool.end(id);
    });
  }

  /**
   * @param {string} key
   * @param {import("./parts.js").Extra[]} early
   * @returns {Promise<Pool>}
   */
  async #pool(key, early) {
    const known = this.#pools.get(key);
    const opening = known ?? this.#parts.python(early).then(this.#openPool);
    this.#pools.set(key, opening);
    const forget = () => this.#pools.get(key) === opening && this.#pools.delete(key);
    opening.catch(forget);
    const pool = await opening;
    if (!pool.isClosed) return pool;
    forget();
    return this.#pool(key, early);
  }
}
