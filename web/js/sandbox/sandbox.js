// Runs any project, each time in a fresh Python in a fresh frame. A class game's page, the studio
// and marking all use this. docs/sandbox.md says what a program can and cannot reach.

import { ignoreRingSwitch } from "../host/mute.js";
import { Downloads } from "../python/download.js";
import { Stats } from "../python/stats.js";
import { Fault } from "../support/fault.js";
import { delay } from "../support/waiting.js";
import { clearStuck, Frame } from "./frame.js";
import { CAN_BLOCK, failure } from "./limits.js";
import { Parts, sourceOf } from "./parts.js";
import { Run } from "./run.js";
import { nothingSaved, Saves } from "./saves.js";
import { Workers } from "./workers.js";

/**
 * @typedef {{files: Record<string, Uint8Array>, entry: string}} Project
 * @typedef {{kind: string, message: string, traceback: string,
 *   places: {file: string, line: number}[]}} Failure `places` are innermost first
 * @typedef {{text: string, kind: "output" | "error" | "answer"}} Output
 * @typedef {{seed: number, epoch: number, saved: import("./saves.js").Saved, script?: string}} Start
 *   all that a recorded run starts from. With a `script` it is a replay
 * @typedef {{frame: number, checks: [number, number][], stills: [number, ImageData | null][],
 *   caption: string[], script: string, isLive: boolean, isFull: boolean}} Recorded
 *   what a run adds to its recording. `checks` are frames' fingerprints
 * @typedef {{frame: number, number: number | null, words: string,
 *   place: {file: string, line: number} | null}} Change of a variable that is being watched
 * @typedef {object} Order
 * @property {number} until the frame to hurry to and hold at, or 0
 * @property {number} [first] this and `last` are the frames to keep, in a run that is out of sight
 * @property {number} [last]
 * @property {number} [most] how many may be kept
 * @property {string[]} [opened] the variables that have to be described
 * @property {string} [watch] the variable whose changes are wanted
 * @property {number} [change] one more frame in which the line that changes it is wanted
 * @typedef {object} Options
 * @property {Start} [start] makes it a replay, which stores nothing
 * @property {Order} [order]
 * @property {string} [storage] the name under which what it saves is stored
 * @property {() => Map<string, string>} [earlier] what it stored before it had that storage
 * @property {boolean} [isPublished] keeps what it saved over a file that has changed since
 * @property {boolean} [isTrusted] lets it use the network, pop-ups and downloads
 * @property {string} [job] has a check play it
 * @property {string} [query] `?mode=` and `?seed=`, for an app that has the kit
 */

const NEEDS_JSPI =
  "This program has an ordinary game loop, which needs a newer browser: " +
  "Chrome or Edge 137, Firefox 153, Safari 27, or later.";
// A program that has not let go by then is stuck. A spare that is starting holds it up too.
const STOP_MS = 700;
const STOP_BESIDE_SPARE_MS = 5000;
// To give up on a replay that is out of sight would end the paused game too.
const STOP_REPLAY_MS = 12_000;

/**
 * Clearing a stuck program away closes every frame, so no sandbox starts while another stops.
 * @type {Promise<unknown>}
 */
let allStopped = Promise.resolve();

/** @param {Promise<unknown>} stopped */
function holdUpStarts(stopped) {
  allStopped = Promise.all([allStopped, stopped]).then(() => {});
}

/**
 * WebKit keeps a frame of another origin silent, and at half the frame rate, until a tap lands
 * inside it. Every browser on an iPhone is WebKit, and an iPad calls itself a Mac.
 * @param {Project["files"]} files
 */
export function needsTap(files) {
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && /pygame|pgz|turtle|def draw\(\)/.test(sourceOf(files));
}

/**
 * Fires CustomEvents: "progress" {done, total}, "ready", "resize" {width, height},
 * "output" Output, "question" text, "report" text, "notice" {kind, message},
 * "touch" [scheme, isActive] and "menu" JSON from the kit, "muted", "fullscreen" and "waiting" booleans,
 * "shortcut" with the key that came with Ctrl, "pointer" [x, y] or null as it leaves,
 * "start" {project, options}, "recorded" Recorded, "held" and "takeover" for the timeline,
 * "fault" with a Failure that the program outlives, and "end" with a Failure or null.
 */
export class Sandbox extends EventTarget {
  stats = new Stats();
  /** Whether each run is recorded. */
  isRecording = false;
  /** Runs checks, out of sight and on other threads. */
  workers;
  #element;
  #config;
  #parts;
  #saves;
  /** @type {Frame | null} */
  #spare = null;
  /** @type {Map<string, unknown>} The memory of a Python that has run nothing, by its extras. */
  #snapshots = new Map();
  /** @type {Run | null} */
  #run = null;
  // Counts runs and stops, so that a run which is still starting can tell that it is not wanted.
  #turn = 0;
  #isStarting = false;
  #isMuted = false;
  /** @type {Promise<unknown>} */
  #stopped = Promise.resolve();
  /** @type {unknown} */
  #lastPicture = null;

  /**
   * @param {HTMLElement} element which the program fills. It has to be positioned.
   * @param {import("./parts.js").Config} config
   */
  constructor(element, config) {
    super();
    this.#element = element;
    this.#config = config;
    const begin = () => new Downloads((done, total) => this.#emit("progress", { done, total }));
    let downloads = begin();
    this.#parts = new Parts(config, (file) =>
      downloads.bytes(file).catch((/** @type {unknown} */ error) => {
        downloads = begin();
        throw error;
      }),
    );
    this.workers = new Workers(this.#parts, (python) => this.#openPool(python));
    this.#saves = new Saves(new URL(config.site || ".", location.href).pathname);
  }

  /**
   * Listens for an event's detail.
   * @param {string} type
   * @param {(detail: any) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** What the running app says of itself, if it has the kit. */
  get state() {
    return this.#run?.state ?? null;
  }

  /**
   * Downloads a file of the site, and counts it in the progress.
   * @param {import("./parts.js").Download} file
   */
  download(file) {
    return this.#parts.bytes(file);
  }

  /** Starts a spare Python, so that the next run is immediate. That stalls a running program. */
  prepare(isTrusted = false) {
    if (this.#isStarting) return;
    this.preload(isTrusted);
    this.#spare?.release();
  }

  /** Does as much of that as a running program will not notice. */
  preload(isTrusted = false) {
    if (this.#isStarting || this.#spare?.isClosed === false) return;
    this.#spare = this.#newFrame([], "", isTrusted);
  }

  /** Waits until the spare, if there is one, has started or failed to. */
  async whenPrepared() {
    if (this.#spare?.isHeld === false) await this.#spare.started.catch(() => {});
  }

  /**
   * @param {Project} project
   * @param {Options} [options]
   */
  async run(project, options = {}) {
    this.stop();
    const turn = this.#turn;
    this.#isStarting = true;
    try {
      await this.#start(project, options, () => turn === this.#turn);
    } catch (error) {
      if (turn !== this.#turn) return;
      const { message, cause } = /** @type {Error} */ (error);
      const words = error instanceof Fault ? message : `Python could not start (${message}).`;
      this.#emit("end", failure("CannotStart", words, String(cause ?? "")));
    } finally {
      if (turn === this.#turn) this.#isStarting = false;
    }
  }

  /** Ends the program at once. No more events come from it. */
  stop() {
    const run = this.#run;
    this.#turn++;
    this.#isStarting = false;
    this.#run = null;
    this.#spare?.hide();
    if (!run) return;
    this.#stopped = this.#clearAway(run).then((picture) => (this.#lastPicture = picture));
    holdUpStarts(this.#stopped);
  }

  pause() {
    this.#send("pause", true);
  }

  resume() {
    this.#send("pause", false);
  }

  focus() {
    this.#run?.frame.focus();
  }

  /** @param {boolean} isMuted */
  setMuted(isMuted) {
    this.#isMuted = isMuted;
    this.#send("mute", isMuted);
  }

  /**
   * @param {string} type "keydown" or "keyup"
   * @param {string} code the browser's name for the key's position
   */
  sendKey(type, code) {
    this.#send("key", [type, code]);
  }

  /** @param {number[]} at the place on the canvas of a button of the kit's menu */
  click(at) {
    this.#send("click", at);
  }

  /** @param {string} text the answer to `input()` */
  answer(text) {
    this.#send("answer", text);
  }

  /**
   * Asks about a program that is waiting or has ended. Nothing about the answer can be trusted.
   * @param {string} question
   * @param {unknown} given
   */
  async inspect(question, given) {
    return this.#run?.frame.ask("inspect", [question, given]);
  }

  /**
   * Runs a replay out of sight, beside the program. It stores nothing, and only `emit` hears it.
   * @param {Project} project
   * @param {Options} options
   * @param {(type: string, detail: any) => void} emit
   * @param {() => boolean} isWanted
   */
  async runBeside(project, options, emit, isWanted) {
    const ready = await this.#getReady(project, options, isWanted);
    if (!ready) return null;
    const pack = (/** @type {string} */ name) => this.#parts.pack(name);
    const run = new Run(ready.frame, { stats: new Stats(), emit, save: async () => "", pack });
    ready.frame.send("run", ready.message);
    return {
      /** @type {Sandbox["inspect"]} */
      inspect: (question, given) => ready.frame.ask("inspect", [question, given]),
      stop: () => holdUpStarts(this.#clearAway(run, STOP_REPLAY_MS)),
    };
  }

  /** Returns a PNG of the program, running or last run, or null if it drew nothing. */
  async screenshot() {
    await this.#stopped;
    const asked = this.#run && Promise.race([this.#run.frame.ask("picture"), delay(2000)]);
    const picture = asked ? await asked : this.#lastPicture;
    if (!(picture instanceof ImageBitmap)) return null;
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    return canvas.convertToBlob();
  }

  /** @param {string} storage a name that `run` was given */
  eraseStorage(storage) {
    return this.#saves.erase(storage);
  }

  /**
   * @param {Project} project
   * @param {Options} options
   * @param {() => boolean} isWanted
   */
  async #start(project, options, isWanted) {
    const ready = await this.#getReady(project, options, isWanted);
    if (!ready) return;
    const { frame, message } = ready;
    const storage = !options.start && options.storage;
    this.#run = new Run(frame, {
      stats: this.stats,
      emit: (type, detail) => this.#emit(type, detail),
      save: async (changes) => (storage ? this.#saves.change(storage, changes) : ""),
      pack: (name) => this.#parts.pack(name),
    });
    if (message.start)
      this.#emit("start", { project, options: { ...options, start: message.start } });
    ignoreRingSwitch();
    frame.show();
    frame.send("run", message);
  }

  /**
   * Returns a frame whose Python has started, and what to tell it.
   * @param {Project} project
   * @param {Options} options
   * @param {() => boolean} isWanted
   */
  async #getReady({ files, entry }, options, isWanted) {
    const {
      order = { until: 0 },
      isPublished = false,
      isTrusted = false,
      job = "",
      query = "",
    } = options;
    if (!CAN_BLOCK && !/\bawait\b/.test(sourceOf(files))) throw new Fault(NEEDS_JSPI);
    const { early, key, packs } = await this.#parts.forProject(files, Boolean(job));
    await allStopped;
    if (!isWanted()) return;
    if (this.#spare?.isClosed !== false || this.#spare.key !== `${isTrusted} ${key}`) {
      // Until it is used, a new frame is the spare in the old one's place.
      this.#spare?.close();
      this.#spare = this.#newFrame(early, key, isTrusted);
    }
    const frame = this.#spare;
    frame.release();
    const isSeen = !("first" in order);
    if (!job && isSeen && needsTap(files)) await this.#askForTap(frame, isWanted);
    const [saved] = await Promise.all([this.#read(options), frame.started]);
    if (!isWanted()) return;
    if (frame.isClosed) throw new Fault("Python was stopped before it had started. Try again.");
    this.#spare = null;
    const [isMuted, [seed]] = [this.#isMuted, crypto.getRandomValues(new Int32Array(1))];
    const fresh = this.isRecording ? { seed, epoch: Date.now(), saved } : undefined;
    const start = options.start ?? fresh;
    const isPhone = !job && document.body.classList.contains("phone");
    const settings = { isPublished, isMuted, isPhone, query };
    return { frame, message: { files, entry, job, packs, saved, start, order, ...settings } };
  }

  /**
   * @param {Frame} frame
   * @param {() => boolean} isWanted
   */
  async #askForTap(frame, isWanted) {
    await frame.started;
    if (!isWanted()) return;
    frame.show();
    this.#emit("waiting", true);
    await frame.ask("tap");
    if (isWanted()) this.#emit("waiting", false);
  }

  /** @param {Options} options */
  #read({ start, storage, earlier = () => new Map() }) {
    if (start) return start.saved;
    return storage ? this.#saves.read(storage, earlier) : nothingSaved();
  }

  /**
   * @param {import("./parts.js").Extra[]} early
   * @param {string} key
   * @param {boolean} isTrusted
   */
  #newFrame(early, key, isTrusted) {
    const frame = new Frame(this.#element, this.#config, this.#parts.python(early), isTrusted);
    frame.snapshot = this.#snapshots.get(key);
    frame.key = `${isTrusted} ${key}`;
    frame.started.then(
      (taken) => taken && this.#snapshots.set(key, taken),
      () => this.#snapshots.delete(key),
    );
    return frame;
  }

  /**
   * @param {import("./parts.js").Python} python
   * @returns {Promise<import("./workers.js").Pool>}
   */
  async #openPool(python) {
    const start = Promise.resolve({ ...python, isPool: true });
    const frame = new Frame(document.body, this.#config, start, false);
    frame.fold();
    frame.release();
    await frame.started;
    return {
      spawn: (worker) => frame.send("spawn", worker, [worker.port]),
      end: (id) => frame.send("end", id),
      get isClosed() {
        return frame.isClosed;
      },
    };
  }

  /**
   * Lets a program hand over what it has stored, removes its frame, and returns its picture.
   * @param {Run} run
   */
  async #clearAway(run, leastPatience = 0) {
    const { frame } = run;
    run.silence();
    frame.hide();
    const patience =
      this.#spare?.isStarting && !this.#spare.isHeld ? STOP_BESIDE_SPARE_MS : STOP_MS;
    const answer = frame.ask("stop").then((picture) => ({ picture }));
    const reply = await Promise.race([answer, delay(Math.max(patience, leastPatience))]);
    if (reply) frame.close();
    else clearStuck();
    return reply?.picture;
  }

  /**
   * @param {string} kind
   * @param {unknown} value
   */
  #send(kind, value) {
    this.#run?.frame.send(kind, value);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
