// Owns SDL's audio context: made safely, started by a gesture, silent while hidden or muted.

import { holdAudioIn } from "../python/boot.js";
import { part } from "../ui/dom.js";
import { ignoreRingSwitch } from "./mute.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {GainNode | undefined} */
let volume;
/** @type {ScriptProcessorNode | undefined} */
let processor;
let isMuted = false;
let isHushed = false;

/**
 * Hands SDL its context on demand. A constructor that throws inside SDL would kill Python.
 * @param {import("../python/boot.js").Pyodide} pyodide
 */
export function connectAudio(pyodide) {
  holdAudioIn(pyodide, {
    get audioContext() {
      context ??= open();
      return context;
    },
    set audioContext(closed) {
      // A last call can still be on its way, to a device that SDL has freed.
      if (processor) processor.onaudioprocess = null;
      context = closed;
    },
  });
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(type, followVisibility, true);
  }
  document.addEventListener("visibilitychange", followVisibility);
}

/**
 * Sets the volume and the page's button together, so that they never disagree.
 * @param {boolean} muted
 */
export function setMuted(muted) {
  isMuted = muted;
  if (volume) volume.gain.value = muted || isHushed ? 0 : 1;
  part("mute")?.setAttribute("aria-pressed", String(muted));
}

/** @param {boolean} hushed Keeps a program quiet while nobody is playing it. */
export function hush(hushed) {
  isHushed = hushed;
  setMuted(isMuted);
}

/**
 * Sets the page's music button, which only an app with music has.
 * @param {boolean} isOn
 */
export function showMusic(isOn) {
  part("music")?.removeAttribute("disabled");
  part("music")?.setAttribute("aria-pressed", String(isOn));
}

/** Safari lets a context sound only if it was started during a tap. */
export function startAudio() {
  context ??= open();
  followVisibility();
}

export function switchMute() {
  setMuted(!isMuted);
}

/** Cuts off the music of an app that has ended. The next app gets a new context. */
export function silence() {
  volume?.disconnect();
}

function open() {
  try {
    ignoreRingSwitch();
    const made = new AudioContext();
    volume = made.createGain();
    volume.connect(made.destination);
    setMuted(isMuted);
    const create = made.createScriptProcessor.bind(made);
    made.createScriptProcessor = (...options) => {
      processor = create(...options);
      return processor;
    };
    return Object.defineProperty(made, "destination", { value: volume });
  } catch {
    // Now SDL reports that there is no audio device, which is an ordinary pygame error.
    Object.assign(globalThis, { AudioContext: undefined, webkitAudioContext: undefined });
    return undefined;
  }
}

function followVisibility() {
  // Without a device these fail, and silence is the right outcome.
  (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
}
