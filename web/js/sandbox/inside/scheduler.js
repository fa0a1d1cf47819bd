// Wakes a program that is waiting, and interrupts one that never waits.
// Python's side is web/loader/recess_sandbox/host.py.

import { realNow } from "./scripted.js";

// After this long, showing a frame gives the page a turn. Sound needs one about this often.
const TURN_MS = 8;
// After this long, any line of Python does.
const LONGEST_TURN_MS = 16;
// Python asks whether to stop so often that reading the clock each time would slow it by half.
const MAX_SKIPS = 16;

export class Scheduler {
  /** When the display's latest frame began, in seconds. */
  frameTime = realNow() / 1000;
  #onTurn;
  /** @type {(answer?: unknown) => void} */
  #wake = () => {};
  #began = 0;
  #draws = 0;
  #drawsBefore = 0;
  #isPaused = false;
  /** @type {{answer: unknown} | null} */
  #held = null;
  #request = 0;
  // Unlike a timer, a message is never delayed.
  #channel = new MessageChannel();

  /** @param {(milliseconds: number, hasDrawn: boolean) => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
    this.#channel.port1.onmessage = () => this.resume();
    document.addEventListener("visibilitychange", () => this.#release());
  }

  /**
   * Starts the program's first turn, and returns what Pyodide polls for signals.
   * @param {(answer?: unknown) => void} wake
   * @param {number} signal
   * @param {() => void} onBusy
   */
  connect(wake, signal, onBusy) {
    this.#wake = wake;
    this.#began = realNow();
    let [skips, left, lastRead, lastSignal] = [0, 0, 0, 0];
    const poll = () => {
      if (left-- > 0) return 0;
      const now = realNow();
      skips = left = now - lastRead < 0.5 ? Math.min(skips + 1, MAX_SKIPS) : 0;
      lastRead = now;
      if (now - Math.max(this.#began, lastSignal) <= LONGEST_TURN_MS) return 0;
      lastSignal = now;
      onBusy();
      return signal;
    };
    return Object.defineProperty({}, 0, { get: poll, set() {} });
  }

  /** Whether it is the program's turn. */
  get isRunning() {
    return this.#began !== Infinity;
  }

  /** Counts a frame, and tells whether the program should now give way. */
  drew() {
    this.#draws++;
    return this.#isPaused || realNow() - this.#began > TURN_MS;
  }

  nextFrame() {
    this.endTurn();
    this.#request = requestAnimationFrame((time) => {
      this.#request = 0;
      this.frameTime = Math.max(this.frameTime, time / 1000);
      this.resume((realNow() - time) / 1000);
    });
  }

  /** @param {number} seconds */
  sleep(seconds) {
    this.endTurn();
    const wake = () => this.#channel.port2.postMessage(null);
    if (seconds < 0.001) wake();
    // A longer timer would overflow, and Python asks again for what is left.
    else setTimeout(wake, Math.min(1000 * seconds, 2 ** 30));
  }

  /** Gives a program that waits for a frame one turn now, in which to store its work. */
  hurry() {
    // The timeline has taken a paused program's frame for its last.
    if (!this.#request || this.#isPaused) return;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#go(0);
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.#release();
  }

  endTurn() {
    this.#onTurn(realNow() - this.#began, this.#draws > this.#drawsBefore);
    this.#drawsBefore = this.#draws;
    this.#began = Infinity;
  }

  /**
   * Ends a wait, unless the program is paused, or is a game that nobody can see.
   * @param {unknown} [answer]
   */
  resume(answer) {
    if (this.#isPaused || (document.hidden && this.#draws)) this.#held = { answer };
    else this.#go(answer);
  }

  /** @param {unknown} answer */
  #go(answer) {
    this.#wake(answer);
    this.#began = realNow();
  }

  #release() {
    const held = this.#held;
    this.#held = null;
    if (held) this.resume(held.answer);
  }
}
