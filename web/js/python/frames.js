// Runs the app: one call into Python for each animation frame.

/** Fires "ready" at an app's first frame, and "end" with a failure, or null, as its detail. */
export class Frames extends EventTarget {
  /** The time of the current frame, in seconds. */
  now = 0;
  #app;
  #frame;
  #onTurn;
  #requestFrame;
  #isRunning = false;
  #hasDrawn = false;

  /**
   * @param {(onEnd: (report: string) => void) => any} App Python's class
   * @param {(milliseconds: number, hasDrawn: boolean) => unknown} onTurn
   * @param {(act: FrameRequestCallback) => unknown} requestFrame
   */
  constructor(App, onTurn, requestFrame = (act) => requestAnimationFrame(act)) {
    super();
    this.#onTurn = onTurn;
    this.#requestFrame = requestFrame;
    const onEnd = (/** @type {string} */ report) => this.#end(report ? JSON.parse(report) : null);
    this.#app = App(onEnd);
    // Looking a method up makes a new proxy, which is too dear for every frame.
    this.#frame = this.#app.frame;
  }

  /** @param {string} entry */
  start(entry) {
    this.#app.start(entry);
    this.#isRunning = true;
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
      hasDrawn = this.#frame();
    } catch (error) {
      const message = "Python has crashed. Trying again reloads the page.";
      this.#end({ kind: "Crash", message, traceback: String(error), places: [] });
    }
    this.#onTurn(performance.now() - started, hasDrawn);
    if (this.#hasDrawn || !hasDrawn || !this.#isRunning) return;
    this.#hasDrawn = true;
    this.dispatchEvent(new Event("ready"));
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
