// One sandboxed frame, seen from the page. It has an origin of its own, so it reaches none of
// the site's storage or pages. It runs one program once, or holds a pool of workers.

import { Fault } from "../support/fault.js";
import { delay } from "../support/waiting.js";
import { CAN_BLOCK, CANNOT_START, MAX_START_SECONDS } from "./limits.js";

const ALWAYS = "allow-scripts allow-pointer-lock";
const WHEN_TRUSTED = "allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads";
const POLICY_SLOT = "<!-- policy -->";
// Chrome ends a stuck frame's process about a second after the last of its frames has gone.
// A frame made sooner than that joins it, and never starts.
const PROCESS_END_MS = 1500;
const LOAD_MS = [5000, 10_000, 20_000];

/** @type {Set<Frame>} */
const frames = new Set();
/** @type {Promise<unknown>} */
let allClear = Promise.resolve();

/** Gets rid of a frame that does not answer, and of all that share its process. */
export function clearStuck() {
  for (const frame of frames) frame.close();
  allClear = delay(PROCESS_END_MS);
}

export class Frame {
  /** @type {(kind: string, value: any) => void} Hears the frame's messages, and "closed". */
  onMessage = () => {};
  isStarting = true;
  isClosed = false;
  /** Until it is released, a frame only unpacks and compiles, which stalls no running program. */
  isHeld = true;
  /** @type {unknown} The memory that its Python starts from, if there is any. */
  snapshot = null;
  /** What sets its Python apart from that of other frames. */
  key = "";
  /** Settles once Python is ready for a program, with a snapshot if it took one. */
  started;
  #element = document.createElement("iframe");
  #channel = new MessageChannel();
  /** @type {Map<number, (answer: any) => void>} */
  #asked = new Map();
  #lastId = 0;

  /**
   * @param {HTMLElement} parent
   * @param {import("./parts.js").Config} config
   * @param {Promise<import("./parts.js").Python>} python
   * @param {boolean} isTrusted whether the site's owner vouches for the code
   */
  constructor(parent, config, python, isTrusted) {
    frames.add(this);
    // Without JSPI, `input()` can only be the browser's own dialog.
    const more = isTrusted ? WHEN_TRUSTED : CAN_BLOCK ? "" : "allow-modals";
    const element = this.#element;
    element.setAttribute("sandbox", `${ALWAYS} ${more}`.trim());
    element.allow = "autoplay *; gamepad *; fullscreen *";
    element.title = "The running program";
    element.srcdoc = config.html.replace(POLICY_SLOT, isTrusted ? "" : config.policy);
    element.style.cssText =
      "position:absolute;inset:0;width:100%;height:100%;border:0;color-scheme:light";
    this.hide();
    if (!isTrusted) forbidNavigation(config);
    this.started = Promise.all([python, this.#load(parent)]).then(([parts]) => this.#start(parts));
    this.started.catch(() => this.close());
  }

  release() {
    if (this.isHeld) this.send("boot", this.snapshot);
    this.isHeld = false;
  }

  show() {
    this.#element.style.visibility = "";
  }

  hide() {
    this.#element.style.visibility = "hidden";
  }

  /** Takes up no room either. */
  fold() {
    this.#element.style.display = "none";
  }

  focus() {
    this.#element.focus({ preventScroll: true });
    this.send("focus");
  }

  /**
   * @param {string} kind
   * @param {unknown} [value]
   * @param {Transferable[]} [ports]
   */
  send(kind, value, ports = []) {
    this.#channel.port1.postMessage({ kind, value }, ports);
  }

  /**
   * Sends a command, and returns its answer, or undefined if the frame closes first.
   * @param {string} kind
   * @param {unknown} [value]
   * @returns {Promise<any>}
   */
  ask(kind, value) {
    if (this.isClosed) return Promise.resolve();
    const id = ++this.#lastId;
    this.#channel.port1.postMessage({ kind, value, id });
    return new Promise((answered) => this.#asked.set(id, answered));
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    frames.delete(this);
    this.#element.remove();
    this.#channel.port1.close();
    for (const answered of this.#asked.values()) answered(undefined);
    this.onMessage("closed", null);
  }

  /** @param {HTMLElement} parent */
  async #load(parent) {
    for (const patience of LOAD_MS) {
      await allClear;
      if (this.isClosed) return;
      const loaded = new Promise((done) => (this.#element.onload = done));
      parent.append(this.#element);
      if (await Promise.race([loaded, delay(patience)])) {
        // A program that sends its frame somewhere else is over.
        this.#element.onload = () => this.close();
        return;
      }
      this.#element.remove();
      await delay(PROCESS_END_MS);
    }
    throw new Fault("Python's frame did not start. Close this site's other tabs, and try again.");
  }

  /** @param {import("./parts.js").Python} start */
  #start(start) {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return resolve(undefined);
      // A frame that is lost while its Python starts never says so. This is counted in ticks, so
      // that a sleeping laptop adds none.
      let seconds = 0;
      const watch = setInterval(() => {
        if (this.isClosed || !this.isStarting) clearInterval(watch);
        else if (!this.isHeld && ++seconds === MAX_START_SECONDS) reject(new Fault(CANNOT_START));
      }, 1000);
      this.#asked.set(0, resolve);
      this.#channel.port1.onmessage = ({ data }) => {
        const { kind, value, id } = data ?? {};
        if (this.isStarting) {
          this.isStarting = false;
          if (kind === "started") resolve(value);
          else reject(new Fault(CANNOT_START, { cause: value }));
        } else if (kind === "answered") {
          this.#asked.get(id)?.(value);
          this.#asked.delete(id);
        } else this.onMessage(kind, value);
      };
      this.#element.contentWindow?.postMessage(start, "*", [this.#channel.port2]);
    });
  }
}

/**
 * A frame's own policy cannot stop it from leaving for another address, but its page's can.
 * The studio shows Doodlebox in a frame, so that stays open.
 * @param {import("./parts.js").Config} config
 */
function forbidNavigation({ site }) {
  if (document.getElementById("frame-policy")) return;
  const paint = new URL(`${site}paint/`, location.href).href.replace(/[;,]/g, encodeURIComponent);
  const meta = document.createElement("meta");
  Object.assign(meta, { id: "frame-policy", httpEquiv: "Content-Security-Policy" });
  meta.content = `frame-src ${paint}`;
  document.head.append(meta);
}
