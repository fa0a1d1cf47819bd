// Runs the app: one call into Python for each animation frame.

import { writeFiles } from "./archives.js";

const APP_FOLDER = "/app/assets";
// An app that has run for this many frames without drawing never will.
const MOST_BLANK_FRAMES = 900;
const NEVER_DRAWS = {
  kind: "Blank",
  message: "The program is running, but has drawn nothing. It has to call pygame.display.flip().",
  traceback: "",
  places: [],
};

/** Fires "ready" at an app's first frame, and "end" with a failure, or null, as its detail. */
export class Frames extends EventTarget {
  /** The time of the current frame, in seconds. */
  now = 0;
  #pyodide;
  #runner;
  #frame;
  #onTurn;
  #requestFrame;
  #isRunning = false;
  #blankFrames = 0;

  /**
   * @param {import("./boot.js").Pyodide} pyodide
   * @param {(milliseconds: number, hasDrawn: boolean) => unknown} onTurn
   * @param {(act: FrameRequestCallback) => unknown} requestFrame
   */
  constructor(pyodide, onTurn, requestFrame = (act) => requestAnimationFrame(act)) {
    super();
    this.#onTurn = onTurn;
    this.#requestFrame = requestFrame;
    this.#pyodide = pyodide;
    const onEnd = (/** @type {string} */ report) => this.#end(report ? JSON.parse(report) : null);
    this.#runner = pyodide.pyimport("recess_loader.runner").Runner(onEnd);
    // Looking a method up makes a new proxy, which is too dear for every frame.
    this.#frame = this.#runner.frame;
  }

  /**
   * Starts the app from its files. One that `isWatched` gets a deadline for endless loops.
   * @param {import("./archives.js").Files} files
   */
  start(files, isWatched = false, entry = "main.py") {
    writeFiles(this.#pyodide.FS, APP_FOLDER, files, false);
    this.#runner.start(isWatched, entry);
    this.#isRunning = true;
    this.#blankFrames = 1;
    this.now = performance.now() / 1000;
    // The first frame does not wait for the display, which a prerendered page does not have.
    this.#onFrame(1000 * this.now);
  }

  /** Gives the app one turn. The page also calls it when it is about to be hidden or closed. */
  step() {
    if (!this.#isRunning) return;
    const started = performance.now();
    let hasDrawn = false;
    try {
      hasDrawn = this.#frame(this.now);
    } catch (error) {
      const message = "Python has crashed. Trying again reloads the page.";
      this.#end({ kind: "Crash", message, traceback: String(error), places: [] });
    }
    this.#onTurn(performance.now() - started, hasDrawn);
    if (!this.#blankFrames || !this.#isRunning) return;
    this.#blankFrames = hasDrawn ? 0 : this.#blankFrames + 1;
    if (hasDrawn) this.dispatchEvent(new Event("ready"));
    if (this.#blankFrames > MOST_BLANK_FRAMES) this.#end(NEVER_DRAWS);
  }

  #onFrame = (/** @type {number} */ milliseconds) => {
    if (!this.#isRunning) return;
    this.#requestFrame(this.#onFrame);
    this.now = Math.max(this.now, milliseconds / 1000);
    this.step();
  };

  /** @param {import("../sandbox/sandbox.js").Failure | null} failure */
  #end(failure) {
    this.#isRunning = false;
    // Listeners run once Python has returned, so that they may call it.
    queueMicrotask(() => this.dispatchEvent(new CustomEvent("end", { detail: failure })));
  }
}
