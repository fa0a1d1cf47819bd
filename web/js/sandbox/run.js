// A program that is running in a frame. All that the frame says may come from the program's own
// code, so each message is checked here before the page hears of it.

import { download } from "../ui/download.js";
import { clearStuck } from "./frame.js";
import {
  failure,
  MAX_OUTPUT,
  MAX_SCRIPT,
  MAX_SILENT_SECONDS,
  MAX_STILLS,
  STILL_WIDTH,
} from "./limits.js";

const WATCH_MS = 1000;
const MAX_REPORT = 1_000_000;
const MAX_MENU = 10_000;
const BLANK =
  "The program is running, but has drawn nothing. It has to call pygame.display.flip().";
const STUCK =
  "Python stopped answering, so the program was ended. One step went on and on without finishing.";

/** @param {unknown} value */
const text = (value, most = MAX_OUTPUT) => String(value ?? "").slice(0, most);
/** @param {unknown} value */
const count = (value) => Math.max(0, Number(value) | 0);

/**
 * @typedef {object} Services
 * @property {(type: string, detail?: unknown) => void} emit
 * @property {(changes: any) => Promise<string>} save
 * @property {(name: string) => Promise<Uint8Array | null>} pack
 * @property {import("../python/stats.js").Stats} stats
 */

export class Run {
  /** @type {object | null} What an app that has the kit says of itself. */
  state = null;
  hasEnded = false;
  frame;
  #services;
  #silentWatches = 0;
  #watch;
  #isStopped = false;

  /**
   * @param {import("./frame.js").Frame} frame
   * @param {Services} services
   */
  constructor(frame, services) {
    this.frame = frame;
    this.#services = services;
    frame.onMessage = (kind, value) => {
      this.#silentWatches = 0;
      if (Object.hasOwn(this.#handlers, kind)) this.#handlers[kind](value);
    };
    this.#watch = setInterval(() => {
      // A hidden page's timers are slowed, the frame's among them.
      if (!document.hidden && ++this.#silentWatches > MAX_SILENT_SECONDS) clearStuck();
    }, WATCH_MS);
  }

  /** From now on the page hears nothing of this run, though its saves are still stored. */
  silence() {
    this.#isStopped = true;
    clearInterval(this.#watch);
  }

  /** @type {Record<string, (value: any) => void>} */
  #handlers = {
    news: (news) => this.#onNews(news),
    dialog: () => (this.#silentWatches = -Infinity),
    // A short program can be over before its frame has found that it was running.
    ready: () => this.hasEnded || this.#emit("ready"),
    shortcut: (key) => this.#emit("shortcut", text(key, 10)),
    pointer: (place) => this.#emit("pointer", place && [Number(place[0]), Number(place[1])]),
    blank: () => this.#emit("notice", { kind: "blank", message: BLANK }),
    question: (question) => this.#emit("question", text(question)),
    report: (report) => this.#emit("report", text(report, MAX_REPORT)),
    muted: (isMuted) => this.#emit("muted", Boolean(isMuted)),
    touch: ([scheme, isActive]) => this.#emit("touch", [text(scheme, 100), Boolean(isActive)]),
    menu: (menu) => this.#emit("menu", text(menu, MAX_MENU)),
    fullScreen: (isOn) => this.#emit("fullscreen", Boolean(isOn)),
    resize: ({ width, height }) => this.#emit("resize", { width: +width, height: +height }),
    download: ({ bytes, name }) => downloadPicture(bytes, text(name, 100)),
    takeOver: () => this.#emit("takeover"),
    held: ({ frame, kept, changes, hasRunOut }) =>
      this.#emit("held", {
        frame: count(frame),
        kept: kept.map(count),
        changes: changes.map(cleanedChange),
        hasRunOut: Boolean(hasRunOut),
      }),
    needsPack: async (name) => {
      this.frame.send("pack", await this.#services.pack(text(name)).catch(() => null));
    },
    fault: (given) => this.#emit("fault", cleaned(given)),
    end: (given) => this.#end(given && cleaned(given)),
    closed: () => this.#end(failure("Crash", STUCK)),
  };

  /** @param {any} news */
  #onNews({ work, output, changes, state, timeline }) {
    for (const milliseconds of work.slice(-600)) this.#services.stats.add(Number(milliseconds));
    for (const each of cleanedOutput(output)) this.#emit("output", each);
    if (timeline) this.#emit("recorded", cleanedRecord(timeline));
    this.state = state ?? this.state;
    if (!changes) return;
    this.#services.save(changes).then((message) => {
      if (message) this.#emit("notice", { kind: "storage", message });
    });
  }

  /** @param {import("./sandbox.js").Failure | null} ending */
  #end(ending) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    clearInterval(this.#watch);
    this.#emit("end", ending);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #emit(type, detail) {
    if (!this.#isStopped) this.#services.emit(type, detail);
  }
}

/**
 * @param {any} given
 * @returns {import("./sandbox.js").Failure}
 */
function cleaned({ kind, message, traceback, places }) {
  return {
    ...failure(text(kind, 100), text(message, 2000), String(traceback).slice(-MAX_OUTPUT)),
    places: [...places].slice(0, 50).map(({ file, line }) => ({ file: text(file), line: +line })),
  };
}

/**
 * @param {any[]} output
 * @returns {import("./sandbox.js").Output[]}
 */
export function cleanedOutput(output) {
  return output.slice(-200).map(({ text, kind }) => ({
    text: String(text).slice(-MAX_OUTPUT),
    kind: kind === "error" || kind === "answer" ? kind : "output",
  }));
}

/** @param {any} given */
export function cleanedCaption(given) {
  return [text(given?.[0], 1000), text(given?.[1], 100)];
}

/**
 * Returns a picture, or null for pixels that make none.
 * @param {any} given
 */
export function cleanedPicture({ pixels, width }, mostPixels = 2 ** 24) {
  const height = pixels instanceof Uint8Array ? pixels.length / 4 / count(width) : 0;
  if (!height || !Number.isInteger(height) || pixels.buffer.byteLength > 4 * mostPixels)
    return null;
  return new ImageData(new Uint8ClampedArray(pixels.buffer, 0, pixels.length), count(width));
}

/**
 * @param {any} given
 * @returns {import("./sandbox.js").Recorded}
 */
function cleanedRecord({ frame, checks, stills, caption, script, isLive, isFull }) {
  const still = (/** @type {any} */ each) => [
    count(each.frame),
    cleanedPicture(each, STILL_WIDTH ** 2),
  ];
  return {
    frame: count(frame),
    checks: checks.map((/** @type {number[]} */ [frame, hash]) => [count(frame), hash | 0]),
    stills: stills.slice(-MAX_STILLS).map(still),
    caption: cleanedCaption(caption),
    script: text(script, MAX_SCRIPT),
    isLive: Boolean(isLive),
    isFull: Boolean(isFull),
  };
}

/**
 * @param {any[]} given
 * @returns {import("./sandbox.js").Change}
 */
function cleanedChange([frame, number, words, place]) {
  return {
    frame: count(frame),
    number: Number.isFinite(number) ? number : null,
    words: text(words, 500),
    place: place ? { file: text(place[0], 500), line: count(place[1]) } : null,
  };
}

/**
 * Saves a picture from a copy of Doodlebox, which may not start a download from its frame.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} name
 */
function downloadPicture(bytes, name) {
  if (navigator.userActivation?.isActive === false) return;
  download(new Blob([bytes], { type: "image/png" }), `${name.replace(/\.png$/, "")}.png`);
}
