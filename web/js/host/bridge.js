// The page's side of the bridge to the kit. The other side is `recess/kit/host/browser.py`.

import { readGamepads } from "../input/gamepads.js";
import { part } from "../ui/dom.js";
import { announce, config } from "../ui/page.js";
import { setMuted, showMusic } from "./audio.js";
import { Records } from "./records.js";

/** @typedef {(() => string) & {copy: () => Callback, destroy: () => void}} Callback from Python */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Bridge {
  #records = new Records(config.storagePrefix);
  /** @type {object[]} */
  #posted = [];
  /** @type {Callback | null} */
  #state = null;

  constructor() {
    this.#records.onChange((name) => this.post({ kind: "stored", name }));
    reducedMotion.addEventListener("change", () => this.post({ kind: "motion" }));
    addEventListener("touchcontrols", () => this.post({ kind: "touch" }));
    // A page that Back returns to, or that was prerendered, has missed the changes made meanwhile.
    const catchUp = () => this.post({ kind: "stored", name: "settings" });
    addEventListener("pageshow", catchUp);
    document.addEventListener("visibilitychange", catchUp);
  }

  /** Tells whether the running app uses the kit, and so takes posted events. */
  get hasKit() {
    return this.#state !== null;
  }

  /**
   * Sends the app an event, which arrives with its next frame.
   * @param {object} event
   */
  post = (event) => {
    if (this.hasKit) this.#posted.push(event);
  };

  state() {
    return Object.freeze(this.#state ? JSON.parse(this.#state()) : { app: config.name });
  }

  /**
   * Returns what Python imports as `recess_page`.
   * @param {() => number} now
   * @param {object | null} files
   * @param {(path: string) => void} fetchMusic
   */
  module(now, files, fetchMusic = () => {}) {
    return {
      files,
      now,
      announce,
      fetchMusic,
      showMusic,
      touch: () => document.body.classList.contains("touch"),
      isPhone: () => document.body.classList.contains("phone"),
      showMuted: setMuted,
      pads: readGamepads,
      reducedMotion: () => reducedMotion.matches,
      // A downloaded app carries its own kit, and the first release's asks by this name.
      calm: () => reducedMotion.matches,
      launch: () => JSON.stringify(fromAddress()),
      take: () => (this.#posted.length ? JSON.stringify(this.#posted.splice(0)) : ""),
      read: (/** @type {string} */ name) => this.#records.read(name),
      write: (/** @type {string} */ name, /** @type {string} */ text) =>
        this.#records.write(name, text),
      remove: (/** @type {string} */ name) => this.#records.remove(name),
      setAside: (/** @type {string} */ name) => this.#records.setAside(name),
      watch: (/** @type {Callback} */ state) => {
        this.#state?.destroy();
        this.#state = state.copy();
      },
    };
  }
}

/** Reads `?mode=` and `?seed=`. What makes no sense is left out, and shown as plain text. */
function fromAddress() {
  const query = new URLSearchParams(config.query ?? location.search);
  const [mode, seed] = [query.get("mode") ?? "", query.get("seed") ?? ""];
  /** @type {{mode?: string, seed?: number}} */
  const launch = {};
  const complaints = [];
  if (config.modes.includes(mode.toLowerCase())) launch.mode = mode.toLowerCase();
  else if (mode) complaints.push(`There is no mode called “${mode.slice(0, 40)}”.`);
  if (/^-?\d{1,15}$/.test(seed)) launch.seed = Number(seed);
  else if (seed) complaints.push(`The seed “${seed.slice(0, 40)}” is not 1 to 15 digits.`);
  part("hint").textContent = complaints.join(" ");
  return launch;
}
