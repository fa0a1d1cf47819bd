// Records all that a program is told, and can tell it that again. Python's side is
// web/loader/recess_sandbox/recorded.py, and docs/formats.md describes the script that it writes.

import { MAX_SCRIPT } from "../limits.js";
import { Devices } from "./devices.js";
import { realNow, seedRandom } from "./scripted.js";

// Times are whole numbers of these.
const PER_SECOND = 10_000;
const PER_MS = PER_SECOND / 1000;
// A clock that is read this often in one step counts whole milliseconds, which keeps a script short.
const MANY_READINGS = 100;
// In changed code, a clock that is read this often beyond its script creeps on.
const MAX_READINGS = 50_000;
// Changed code may have steps without a wait where the script has none. It gets this many free.
const MAX_EXTRA_STEPS = 3;

export class Recorder {
  /** Whether the script has reached its limit. */
  isFull = false;
  /** When the display's frame began, in seconds. */
  frameTime = 0;
  /** @type {Playback | null} */
  #playback;
  #devices;
  #isRunning;
  #lines = "";
  #size = 0;
  #stepTime = 0;
  #steppedAt = realNow();
  /** The latest time that any clock has given. */
  #time = 0;
  /** @type {Map<string, {count: number, value: unknown, isClock?: boolean}>} */
  #inputs = new Map();

  /**
   * @param {import("../sandbox.js").Start} start
   * @param {() => boolean} isRunning tells the program's own readings from those made as it waits
   */
  constructor({ seed, epoch, script }, isRunning) {
    this.#playback = script === undefined ? null : new Playback(script);
    this.#isRunning = isRunning;
    this.#devices = new Devices(this.read);
    seedRandom(seed);
    for (const side of /** @type {const} */ (["width", "height"])) {
      Object.defineProperty(screen, side, { value: this.read(side, screen[side]) });
    }
    const elapsed = () => this.#stepTime / PER_SECOND + (realNow() - this.#steppedAt) / 1000;
    Date.now = () => epoch + Math.floor(1000 * this.readClock("date", elapsed()));
  }

  get isReplaying() {
    return this.#playback !== null;
  }

  /** Returns the script since the last call. */
  take() {
    const lines = this.#lines;
    this.#lines = "";
    return lines;
  }

  /**
   * Passes on what the world says, or else what it said in the recording.
   * @type {<T>(name: string, live: T) => T}
   */
  read = (name, live) => {
    if (!this.#isRunning()) return live;
    const value = this.#playback ? this.#playback.read(name, live) : live;
    this.#note(name, value);
    return value;
  };

  /** In seconds. */
  recordedTime() {
    return this.#time / PER_SECOND;
  }

  hasRunOut() {
    return this.#playback?.hasRunOut;
  }

  goLive() {
    this.#playback = null;
    this.#steppedAt = realNow();
    this.#devices.releaseAll();
  }

  /** @param {unknown} answer to `input()` */
  keepAnswer(answer) {
    this.#write(["answer", 0, answer]);
  }

  nextAnswer() {
    return this.#playback?.answers.shift();
  }

  readClock = (/** @type {string} */ name, /** @type {number} */ seconds) => {
    if (!this.#isRunning()) return this.#time / PER_SECOND;
    const { count = 0, value = 0 } = this.#inputs.get(name) ?? {};
    const unit = count > MANY_READINGS ? PER_MS : 1;
    const time = this.#playback?.clock(name) ?? unit * Math.floor((seconds * PER_SECOND) / unit);
    const offset = Math.max(Number(value), time - this.#stepTime);
    this.#note(name, offset, true);
    this.#time = Math.max(this.#time, this.#stepTime + offset);
    return (this.#stepTime + offset) / PER_SECOND;
  };

  /**
   * Moves time on, and lets in what the player has done. Returns the age.
   * @param {number} seconds
   * @param {number} [age] after a wait, how long ago the display's frame began
   */
  step = (seconds, age) => {
    const live = { time: Math.floor(seconds * PER_SECOND), events: this.#devices.take() };
    const next = this.#playback?.step(age !== undefined) ?? {
      ...live,
      age: Math.max(0, Math.round((age ?? 0) * PER_SECOND)),
    };
    this.#time = Math.max(this.#time, next.time);
    this.#write([this.#time - this.#stepTime, ...(age === undefined ? [] : [next.age])]);
    [this.#stepTime, this.#steppedAt] = [this.#time, realNow()];
    this.frameTime = Math.max(this.frameTime, (this.#time - next.age) / PER_SECOND);
    for (const input of this.#inputs.values()) {
      input.count = 0;
      if (input.isClock) input.value = 0;
    }
    for (const event of next.events) {
      this.#write(event);
      this.#devices.deliver(event);
    }
    return next.age / PER_SECOND;
  };

  /**
   * Only a change is written, with how many readings of that input the step had before it.
   * @param {string} name
   * @param {unknown} value
   */
  #note(name, value, isClock = false) {
    const input = this.#inputs.get(name) ?? { count: 0, value: isClock ? 0 : undefined, isClock };
    if (value !== input.value) this.#write([name, input.count, value]);
    input.count++;
    input.value = value;
    this.#inputs.set(name, input);
  }

  /** @param {object} entry */
  #write(entry) {
    if (this.isFull) return;
    const line = `${JSON.stringify(entry)}\n`;
    this.#lines += line;
    this.#size += line.length;
    this.isFull = this.#size > MAX_SCRIPT;
  }
}

/** Follows a script. The program may have been changed, and so ask for more, less or other things. */
class Playback {
  /** @type {unknown[]} */
  answers;
  #lines;
  #at = 0;
  /** The coming step, as its length and, after a wait, its age. @type {number[] | null} */
  #next = null;
  #time = 0;
  #extraSteps = 0;
  /** The most readings that the script has of any input, in this step. */
  #mostCount = 0;
  /** @type {Map<string, {count: number, value: any, due: any[][]}>} */
  #inputs = new Map();
  /** @type {Set<string>} */
  #clocks = new Set();

  /** @param {string} script */
  constructor(script) {
    this.#lines = script.split("\n").filter(Boolean);
    const answers = this.#lines.filter((line) => line.startsWith('["answer"'));
    this.answers = answers.map((line) => JSON.parse(line)[2]);
    this.#readStep();
  }

  get hasRunOut() {
    return !this.#next;
  }

  /** @param {boolean} isWait */
  step(isWait) {
    const [length = 0, age] = this.#next ?? [];
    const isExtra = !isWait && age !== undefined && this.#extraSteps++ < MAX_EXTRA_STEPS;
    if (isExtra) return { time: this.#time, age: 0, events: [] };
    for (const [name, input] of this.#inputs) {
      input.value = this.#clocks.has(name) ? 0 : (input.due[0]?.[2] ?? input.value);
      [input.count, input.due] = [0, []];
    }
    [this.#time, this.#extraSteps] = [this.#time + length, 0];
    return { time: this.#time, age: age ?? 0, events: this.#readStep() };
  }

  /** @type {<T>(name: string, live: T) => T} */
  read(name, live) {
    const input = this.#input(name);
    while (input.due.at(-1)?.[1] <= input.count) input.value = input.due.pop()?.[2];
    input.count++;
    return input.value ?? live;
  }

  /** @param {string} name */
  clock(name) {
    const input = this.#input(name);
    // What was left over from an earlier step is of no use to a clock.
    if (!this.#clocks.has(name)) input.value = 0;
    this.#clocks.add(name);
    const creep = input.due.length ? 0 : Math.max(0, input.count - MAX_READINGS - this.#mostCount);
    return this.#time + this.read(name, 0) + creep;
  }

  /** @param {string} name */
  #input(name) {
    if (!this.#inputs.has(name)) this.#inputs.set(name, { count: 0, value: undefined, due: [] });
    return /** @type {{count: number, value: any, due: any[][]}} */ (this.#inputs.get(name));
  }

  /** Reads as far as the next step, and returns the events on the way. */
  #readStep() {
    const events = [];
    [this.#next, this.#mostCount] = [null, 0];
    while (!this.#next && this.#at < this.#lines.length) {
      const entry = JSON.parse(this.#lines[this.#at++]);
      if (!Array.isArray(entry)) events.push(entry);
      else if (typeof entry[0] === "number") this.#next = entry;
      else {
        this.#input(entry[0]).due.push(entry);
        this.#mostCount = Math.max(this.#mostCount, entry[1]);
      }
    }
    for (const { due } of this.#inputs.values()) due.reverse();
    return events;
  }
}
