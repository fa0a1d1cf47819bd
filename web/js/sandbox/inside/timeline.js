// Fingerprints each frame, takes small pictures of some, and holds the program at the one that the
// page has ordered. Python's side is web/loader/recess_sandbox/timeline.py.

import { hush } from "../../host/audio.js";
import { memoryOf } from "../../python/boot.js";
import { canvas } from "../../ui/page.js";
import { CHECKED_EVERY, STILL_WIDTH, stillsApart } from "../limits.js";
import { send } from "./port.js";
import { Recorder } from "./recorder.js";

// Of the frames between those that are checked whole, one pixel in so many is, each in its turn.
const SAMPLED_EVERY = 101;
// The turn of a Python that has crashed never ends.
const MAX_TRIES = 20;

export class Timeline {
  /** What a check that is being watched says that it is doing, and the keys that it holds. */
  caption = ["", ""];
  #pyodide;
  #reports;
  #scheduler;
  /** Empty, unless the run has a timeline. @type {Partial<import("../sandbox.js").Order>} */
  #order = {};
  /** A check's run needs none, as it is the same every time. @type {Recorder | undefined} */
  #recorder;
  #frame = 0;
  #isHeld = false;
  /** @type {[number, number][]} */
  #checks = [];
  /** @type {{frame: number, width: number, pixels: Uint8Array}[]} */
  #stills = [];
  /** @type {Map<number, object>} The output and the caption of each frame that Python keeps. */
  #kept = new Map();

  /**
   * @param {import("../../python/boot.js").Pyodide} pyodide
   * @param {import("./reports.js").Reports} reports
   * @param {import("./scheduler.js").Scheduler} scheduler
   */
  constructor(pyodide, reports, scheduler) {
    this.#pyodide = pyodide;
    this.#reports = reports;
    this.#scheduler = scheduler;
  }

  get isReplaying() {
    return Boolean(this.#recorder?.isReplaying);
  }

  /** When the display's latest frame began, in seconds. */
  get frameTime() {
    return (this.#recorder ?? this.#scheduler).frameTime;
  }

  /** @param {import("./program.js").Run} run */
  start({ order, start, job }) {
    if (!order || !start) return;
    this.#order = order;
    this.#reports.keepsOutput = this.#isInspected;
    hush(order.until > 0);
    if (job) return;
    canvas.addEventListener("keydown", ({ isTrusted, key }) => {
      if (isTrusted && this.#isHeld && !/^(Control|Meta|Alt|Shift)$/.test(key)) send("takeOver");
    });
    this.#recorder = new Recorder(start, () => this.#scheduler.isRunning);
  }

  /** @type {Recorder["read"]} */
  read = (name, live) => (this.#recorder ? this.#recorder.read(name, live) : live);

  /**
   * Makes input of all that an app can ask the page without arguments.
   * @template {object} T
   * @param {T} functions
   * @returns {T}
   */
  recorded(functions) {
    const entries = Object.entries(functions).map(([name, ask]) => {
      const isInput = typeof ask === "function" && !ask.length;
      return [name, isInput ? () => this.read(`page.${name}`, ask()) : ask];
    });
    return Object.fromEntries(entries);
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.#isHeld &&= isPaused;
    hush(isPaused);
    this.#scheduler.pause(isPaused);
    this.#reports.flush();
  }

  /** Returns what has happened since the last call, for the page's own recording. */
  take() {
    if (!("until" in this.#order)) return null;
    const [recorder, frame, { caption }] = [this.#recorder, this.#frame, this];
    const [checks, stills, script] = [
      this.#checks.splice(0),
      this.#stills.splice(0),
      recorder?.take(),
    ];
    const isLive = recorder?.isReplaying === false;
    return { frame, checks, stills, caption, script, isLive, isFull: recorder?.isFull };
  }

  /**
   * Answers the page, while the program waits or after its end. The program may have broken Python.
   * @param {string} question
   * @param {any} given
   */
  async answer(question, given) {
    // A program that was woken just before its pause has one more turn to take.
    for (let tries = 0; tries < MAX_TRIES && this.#scheduler.isRunning; tries++) {
      await new Promise((done) => setTimeout(done));
    }
    if (question === "variables") this.#reports.flush();
    try {
      const python = this.#pyodide.pyimport("recess_sandbox.timeline").timeline;
      if (question === "variables") return python.present(JSON.stringify(given));
      if (question === "drawnAt") return python.drawn_at(...given);
      if (question === "order") {
        this.#order = given;
        return this.#scheduler.pause(false);
      }
      const found = python.kept(given);
      const [trees, pixels, width] = found.toJs();
      found.destroy();
      return { trees, pixels, width, ...this.#kept.get(given) };
    } catch {
      return null;
    }
  }

  /** Returns what Python calls. */
  forPython() {
    const recorder = () => /** @type {Recorder} */ (this.#recorder);
    return {
      order: () => JSON.stringify(this.#order),
      endFrame: this.#endFrame,
      keepFrame: this.#keepFrame,
      hold: this.#hold,
      setCaption: (/** @type {string[]} */ ...words) => {
        this.caption = words;
      },
      isRecorded: () => Boolean(this.#recorder),
      isReplaying: () => this.isReplaying,
      read: this.read,
      /** @type {Recorder["readClock"]} */
      readClock: (name, seconds) => recorder().readClock(name, seconds),
      /** @type {Recorder["step"]} */
      step: (seconds, age) => recorder().step(seconds, age),
      recordedTime: () => recorder().recordedTime(),
      hasRunOut: () => recorder().hasRunOut(),
      goLive: () => recorder().goLive(),
      keepAnswer: (/** @type {unknown} */ answer) => recorder().keepAnswer(answer),
      replayAnswer: (/** @type {string} */ question) => {
        const answer = recorder().nextAnswer();
        if (typeof answer !== "string") return;
        this.#reports.print(question, "output");
        this.#reports.print(`${answer}\n`, "answer");
        return answer;
      },
    };
  }

  get #isInspected() {
    return "first" in this.#order;
  }

  #keepFrame = (/** @type {number} */ frame) => {
    this.#kept.set(frame, { output: this.#reports.untold(), caption: this.caption });
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > Number(this.#order.most)) this.#kept.delete(oldest);
  };

  #hold = (/** @type {string} */ text) => {
    const news = JSON.parse(text);
    [this.#frame, this.#isHeld] = [news.frame, true];
    this.#scheduler.pause(true);
    this.#scheduler.sleep(0);
    // Not in the middle of Python's turn.
    queueMicrotask(() => {
      this.#reports.flush();
      send("held", news);
    });
  };

  /**
   * A frame goes by what has been printed, and by its picture if it has one.
   * @type {(frame: number, address?: number, ...picture: any[]) => void}
   */
  #endFrame = (frame, address, width, height, isBlueFirst) => {
    this.#frame = frame;
    if (address === undefined) return void this.#checks.push([frame, this.#reports.fingerprint]);
    const pixels = new Int32Array(memoryOf(this.#pyodide), address, width * height);
    this.#checks.push([frame, fingerprint(pixels, frame) ^ this.#reports.fingerprint]);
    if (this.#isInspected || (frame > 1 && frame % stillsApart(frame))) return;
    this.#stills.push({ frame, ...shrink(pixels, width, height, isBlueFirst) });
  };
}

/**
 * @param {Int32Array} pixels
 * @param {number} frame
 */
function fingerprint(pixels, frame) {
  const stride = frame % CHECKED_EVERY ? SAMPLED_EVERY : 1;
  let hash = 0;
  for (let at = frame % stride; at < pixels.length; at += stride) {
    hash = Math.imul(hash ^ (pixels[at] & 0xffffff), 0x01000193) ^ (hash >>> 15);
  }
  return hash;
}

/**
 * @param {Int32Array} pixels
 * @param {number} fullWidth
 * @param {number} fullHeight
 * @param {boolean} isBlueFirst
 */
function shrink(pixels, fullWidth, fullHeight, isBlueFirst) {
  const step = Math.ceil(Math.max(fullWidth, (4 / 3) * fullHeight) / STILL_WIDTH);
  const [width, height] = [Math.ceil(fullWidth / step), Math.ceil(fullHeight / step)];
  const small = new Int32Array(width * height);
  for (let y = 0, at = 0; y < fullHeight; y += step) {
    for (let x = 0; x < fullWidth; x += step) {
      const pixel = pixels[y * fullWidth + x];
      const swapped = ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
      small[at++] = (isBlueFirst ? swapped : pixel) | 0xff000000;
    }
  }
  return { width, pixels: new Uint8Array(small.buffer) };
}
