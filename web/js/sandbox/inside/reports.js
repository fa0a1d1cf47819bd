// Tells the page what the program has drawn, printed and stored. Reports go at a steady rate,
// however much there is to tell, and so also show that the frame is alive.

import { MAX_OUTPUT } from "../limits.js";
import { send } from "./port.js";
import { copyCanvas } from "./screen.js";
import { realNow } from "./scripted.js";

const REPORT_MS = 50;
const BEAT_MS = 500;
const REPORTS_BETWEEN_COPIES = 20;
// A window with nothing in it after this long, and this many turns of a loop, gets a remark.
const BLANK_MS = 2000;
const BLANK_LOOPS = 60;

export class Reports {
  /** How often the program has looked for events, or awaited. */
  loops = 0;
  /** @type {number | null} */
  windowOpenedAt = null;
  /** Of all that the program has printed. */
  fingerprint = 0;
  /** Whether output stays here, for `untold`. */
  keepsOutput = false;
  #sources;
  /** @type {import("../sandbox.js").Output[]} */
  #output = [];
  /** @type {number[]} */
  #work = [];
  #workSoFar = 0;
  #count = 0;
  #isReady = false;
  #hasDrawn = false;
  #hasPrinted = false;
  #lastBeat = 0;

  /** @param {{changes: () => unknown, state: () => unknown, timeline: () => unknown}} sources */
  constructor(sources) {
    this.#sources = sources;
  }

  start() {
    setInterval(() => {
      if (this.#hasDrawn && ++this.#count % REPORTS_BETWEEN_COPIES === 0) copyCanvas();
      this.flush();
      this.#lookForLife();
    }, REPORT_MS);
  }

  /** The browser's own dialogs stop the reports, and the page must not take that for a crash. */
  excuseDialogs() {
    for (const name of ["alert", "confirm", "prompt"]) {
      const open = Reflect.get(window, name).bind(window);
      Reflect.set(window, name, (/** @type {unknown[]} */ ...words) => {
        send("dialog");
        return open(...words);
      });
    }
  }

  /**
   * Returns what Pyodide writes one of Python's streams to.
   * @param {boolean} isError
   */
  stream(isError) {
    const decoder = new TextDecoder();
    const write = (/** @type {Uint8Array} */ bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      this.print(text, isError ? "error" : "output");
      // An object's address is different in every run, and a warning may name our own code.
      const lasting = isError ? "" : text.replace(/0x\w+/g, "");
      for (let at = 0; at < lasting.length; at++) {
        this.fingerprint = Math.imul(this.fingerprint ^ lasting.charCodeAt(at), 0x01000193);
      }
      return bytes.length;
    };
    return { write, isatty: true };
  }

  /**
   * @param {string} text
   * @param {import("../sandbox.js").Output["kind"]} kind
   */
  print(text, kind) {
    this.#hasPrinted = true;
    const last = this.#output.at(-1);
    if (last?.kind !== kind) {
      if (this.#output.push({ text, kind }) > 200) this.#output.shift();
    } else {
      last.text += text;
      if (last.text.length > 2 * MAX_OUTPUT) last.text = last.text.slice(-MAX_OUTPUT);
    }
  }

  /** A frame's work is that of all the turns since the last frame. */
  onTurn = (/** @type {number} */ milliseconds, /** @type {boolean} */ hasDrawn) => {
    this.#workSoFar += milliseconds;
    if (!hasDrawn) return;
    this.#work.push(this.#workSoFar);
    this.#workSoFar = 0;
    if (this.#hasDrawn) return;
    this.#hasDrawn = true;
    // Not in the middle of Python's turn.
    queueMicrotask(() => {
      this.ready();
      copyCanvas();
    });
  };

  ready() {
    this.flush();
    if (!this.#isReady) send("ready");
    this.#isReady = true;
  }

  flush() {
    const { changes, state, timeline } = this.#sources;
    const [work, output] = [this.#work.splice(0), this.keepsOutput ? [] : this.#output.splice(0)];
    send("news", { work, output, changes: changes(), state: state(), timeline: timeline() });
  }

  /** Returns the end of the output that the page has not been sent. */
  untold() {
    return this.#output.map((each) => ({ ...each }));
  }

  /** Shows that a Python which never waits, and so lets no report out, is alive. */
  beat = () => {
    if (realNow() - this.#lastBeat < BEAT_MS) return;
    this.#lastBeat = realNow();
    send("alive");
  };

  /** A program that draws nothing is running all the same. */
  #lookForLife() {
    if (this.#hasDrawn) return;
    if (this.windowOpenedAt === null) {
      if (this.#hasPrinted && !this.#isReady && this.#workSoFar < REPORT_MS) this.ready();
      this.#workSoFar = 0;
    } else if (this.loops > BLANK_LOOPS && realNow() - this.windowOpenedAt > BLANK_MS) {
      this.windowOpenedAt = Infinity;
      this.ready();
      send("blank");
    }
  }
}
