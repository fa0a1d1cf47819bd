// Swaps the clock, the random numbers and the devices below Python and SDL, for a run that a
// script drives. Python's side is web/loader/recess_sandbox/scripted.py.

import { codeOf, describeKey } from "../../input/keys.js";
import { canvas } from "../../ui/page.js";
import { IS_HEADLESS, mixSound } from "./headless.js";
import { send } from "./port.js";

const EPOCH_MS = 1_700_000_000_000;
const UPTIME_MS = 1_000_000;
// A program that waits by watching the clock sees it creep on, after this many looks.
const MAX_LOOKS = 5000;
const CREEP_MS = 0.1;
const PLAYERS_EVENTS = `keydown keyup keypress mousemove mousedown mouseup mouseenter mouseleave
  wheel touchstart touchmove touchend blur`;

/** The real clock, for our own use. */
export const realNow = performance.now.bind(performance);

let [milliseconds, looks] = [0, 0];

function readClock() {
  if (++looks > MAX_LOOKS) milliseconds += CREEP_MS;
  return milliseconds;
}

/** @param {Event} event */
function ignorePlayer(event) {
  if (event.isTrusted || event.type === "blur") event.stopImmediatePropagation();
}

/** @param {number} seed */
export function seedRandom(seed) {
  let state = seed;
  crypto.getRandomValues = (/** @type {any} */ view) => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) {
      state = Math.imul(state, 1664525) + 1013904223;
      bytes[index] = state >>> 24;
    }
    return view;
  };
}

/** With this for the canvas's box, the mouse lands on the very pixel however the page scales it. */
export function pixelBox() {
  return /** @type {DOMRect} */ ({ left: 0, top: 0, width: canvas.width, height: canvas.height });
}

/** What Python calls. */
export const scripted = {
  /** @param {number} seed */
  script(seed) {
    [milliseconds, looks] = [0, 0];
    performance.now = () => UPTIME_MS + readClock();
    Date.now = () => EPOCH_MS + readClock();
    seedRandom(seed);
    for (const type of PLAYERS_EVENTS.split(/\s+/)) addEventListener(type, ignorePlayer, true);
    canvas.getBoundingClientRect = pixelBox;
  },

  /**
   * Moves time on, and returns it.
   * @param {number} seconds
   */
  advance(seconds) {
    [milliseconds, looks] = [milliseconds + 1000 * seconds, 0];
    mixSound(seconds);
    return milliseconds / 1000;
  },

  /**
   * @param {string} name a key's code, or the one character that it types
   * @param {boolean} isDown
   */
  pressKey(name, isDown) {
    const key = describeKey(name.length === 1 ? codeOf(name) : name);
    canvas.dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", key));
    if (!isDown || key.key.length > 1) return;
    canvas.dispatchEvent(
      new KeyboardEvent("keypress", { ...key, charCode: key.key.charCodeAt(0) }),
    );
  },

  /**
   * @param {string} type
   * @param {number} clientX
   * @param {number} clientY
   */
  useMouse(type, clientX, clientY) {
    const event = new MouseEvent(type, { clientX, clientY, button: 0 });
    (type === "mouseup" ? document : canvas).dispatchEvent(event);
  },
};

/**
 * Shows a frame of a run whose pictures do not go straight to the canvas.
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {number} width
 * @param {string[]} words its caption, and the keys that are down
 */
export function present(pixels, width, [caption, keys]) {
  if (IS_HEADLESS) return send("picture", { pixels, width, caption, keys });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  if (canvas.width !== width || canvas.height !== image.height)
    Object.assign(canvas, { width, height: image.height });
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
}
