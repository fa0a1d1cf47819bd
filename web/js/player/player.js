// Shows a program to a person: in a class game's page, the studio, a shared link and marking.
// Each page puts the elements of player.html where it wants them.

import { connectMute } from "../host/mute.js";
import { RECORDING } from "../projects/project.js";
import { runnable } from "../projects/text.js";
import { sourceOf } from "../sandbox/parts.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { part, setText } from "../ui/dom.js";
import { wordsFor } from "../ui/notices.js";
import { showProgress } from "../ui/status.js";
import { connectToolbar, setFullScreen } from "../ui/toolbar.js";
import { Console } from "./console.js";
import { failureCard } from "./failure.js";

/** @import { Files } from "../projects/project.js" */
/** @import { Failure, Options as RunOptions } from "../sandbox/sandbox.js" */

/**
 * @typedef {{ files: Files, entry: string }} Project
 * @typedef {keyof typeof STATES} State
 * @typedef {object} Options
 * @property {(place: import("./failure.js").Place) => void} [goTo] Shows a line of the code.
 * @property {(failure: Failure, files: Files) => string} [explain]
 * @property {() => boolean} [isTyping] Whether the keyboard is in use, and not the program's to take.
 */

export const STATES = {
  idle: "Not running",
  starting: "Starting…",
  waiting: "Tap Play to start",
  quiet: "Running, with nothing to show yet",
  running: "Running",
  paused: "Paused",
  finished: "Finished",
  failed: "Stopped by an error",
};
const QUIET_MS = 1500;
const OPENS_A_WINDOW = /pygame|pgz|turtle|^def draw\(/m;

/** Fires "question", and "state" when that changes. The body has the state too, as `data-run`. */
export class Player extends EventTarget {
  sandbox;
  /** @type {State} */
  state = "idle";
  /** What ended the last program. @type {Failure | null} */
  failure = null;
  /** Those of the last program, as they were when it began. @type {Files} */
  files = {};
  /** A page that has a timeline makes it. @type {import("./timeline/timeline.js").Timeline | null} */
  timeline = null;
  #options;
  #starting = new AbortController();
  #console = new Console((text) => {
    this.sandbox.answer(text);
    this.focus();
  });

  /**
   * @param {import("../sandbox/parts.js").Config} config
   * @param {Options} [options]
   */
  constructor(config, options = {}) {
    super();
    this.sandbox = new Sandbox(part("stage"), config);
    this.#options = options;
    connectToolbar(this.focus, { mute: connectMute(part("mute"), this.sandbox) });
    part("mute").removeAttribute("disabled");
    /** @type {Record<string, (detail: any) => void>} */
    const handlers = {
      progress: ({ done, total }) => showProgress(done, total),
      waiting: (isWaiting) => this.#setState(isWaiting ? "waiting" : "starting"),
      ready: () => this.#onReady(),
      resize: () => this.#console.makeWayForWindow(),
      fullscreen: setFullScreen,
      output: ({ text, kind }) => this.#console.print(text, kind),
      question: (question) => this.#ask(question),
      notice: ({ message }) => setText(part("hint"), message),
      fault: (failure) => this.#explain(failure),
      end: (failure) => this.#end(failure),
    };
    for (const [type, handle] of Object.entries(handlers)) {
      this.sandbox.on(type, (detail) => this.state === "idle" || handle(detail));
    }
  }

  get isRunning() {
    return ["quiet", "running", "paused"].includes(this.state);
  }

  /**
   * @param {Project} project
   * @param {RunOptions} [options]
   */
  play({ files, entry }, options) {
    const { [RECORDING]: _, ...own } = runnable(files);
    return this.start(files, () => this.sandbox.run({ files: own, entry }, options));
  }

  /**
   * Shows a program that `run` starts in the sandbox, unless its signal is aborted first.
   * @param {Files} files
   * @param {(signal: AbortSignal) => Promise<void>} run
   */
  async start(files, run) {
    this.#halt();
    this.clear(!OPENS_A_WINDOW.test(sourceOf(files)));
    this.files = files;
    const { signal } = this.#starting;
    this.#setState("starting");
    try {
      await run(signal);
    } catch (error) {
      const failure = { kind: "CannotStart", message: wordsFor(error), traceback: "", places: [] };
      if (!signal.aborted) this.#end(failure);
    }
    const isSilent = () => !signal.aborted && this.state === "starting";
    setTimeout(() => isSilent() && this.#setState("quiet"), QUIET_MS);
  }

  stop() {
    if (this.state === "idle") return;
    this.#halt();
    this.#console.stopAsking();
    this.#setState("idle");
  }

  /** Takes away all that the last program printed, and all that was said of it. */
  clear(isText = false) {
    this.failure = null;
    this.#console.clear(isText);
    this.timeline?.clear();
    for (const id of ["hint", "fault"]) part(id).replaceChildren();
  }

  /** @param {import("../sandbox/sandbox.js").Output[] | null} output as it once was, or null for now */
  showOutput(output) {
    this.#console.showPast(output);
  }

  pause() {
    this.sandbox.pause();
    this.#setState("paused");
  }

  resume() {
    this.sandbox.resume();
    this.#setState("running");
    this.focus();
  }

  focus = () => (this.#console.isAsking ? part("answer").focus() : this.sandbox.focus());

  #halt() {
    this.#starting.abort();
    this.#starting = new AbortController();
    this.sandbox.stop();
  }

  #onReady() {
    if (this.state === "paused") return;
    this.#setState("running");
    const isInField = document.activeElement?.matches("input, textarea");
    if (!isInField && !this.#options.isTyping?.()) this.focus();
  }

  /** @param {string} question */
  async #ask(question) {
    if (this.state !== "paused") this.#setState("running");
    this.dispatchEvent(new Event("question"));
    await reveal(part("console"));
    if (this.isRunning) this.#console.ask(question);
  }

  /** An error in a turtle's key or timer is only printed, as on a desktop. @param {Failure} failure */
  #explain(failure) {
    if (!this.#options.explain) return;
    part("fault").replaceChildren(failureCard(failure, this.files, this.#options));
    part("log").scrollTop = part("log").scrollHeight;
  }

  /** @param {Failure | null} failure */
  #end(failure) {
    this.failure = failure;
    this.#setState(failure ? "failed" : "finished");
    this.#console.stopAsking();
    const [fault, log] = [part("fault"), part("fault").closest("#log")];
    if (failure) fault.replaceChildren(failureCard(failure, this.files, this.#options));
    // In the log, it would pass for the program's own words.
    else if (!log) fault.textContent = "The program has ended.";
    // Not `scrollIntoView`, which would move a phone's whole page.
    log?.scrollTo(0, failure ? fault.offsetTop - 8 : log.scrollTop);
    reveal(fault);
  }

  /** @param {State} state */
  #setState(state) {
    if (state === this.state && state !== "starting") return;
    this.state = document.body.dataset.run = state;
    this.dispatchEvent(new Event("state"));
  }
}

/**
 * Leaves full screen, if that hides an element.
 * @param {Element} element
 */
async function reveal(element) {
  if (document.fullscreenElement?.contains(element) === false) await setFullScreen(false);
}
