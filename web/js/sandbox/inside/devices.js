// Stands between the player and the program. It holds each event back until the recorder lets it
// in, as plain data in the canvas's own pixels, so that a replay's events are the very same.

import { canvas, config } from "../../ui/page.js";
import { pixelBox } from "./scripted.js";

/** @typedef {{type: string} & Record<string, any>} Input */

const FIELDS = `key code keyCode which charCode location repeat ctrlKey shiftKey altKey metaKey
  button buttons deltaX deltaY deltaMode pointerType pointerId isPrimary`.split(/\s+/);
const TOUCH_LISTS = ["touches", "changedTouches", "targetTouches"];
const RELEASES = new Map([
  ["keydown", "keyup"],
  ["mousedown", "mouseup"],
  ["pointerdown", "pointerup"],
]);

export class Devices {
  /** @type {Input[]} */
  #waiting = [];
  /** @type {Map<string, EventTarget>} Where SDL listens for each type. */
  #targets = new Map();
  /** @type {Map<string, Input>} What would release each thing that is held. */
  #held = new Map();
  #isDelivering = false;

  /** @param {import("./recorder.js").Recorder["read"]} read */
  constructor(read) {
    this.#listen(canvas, "keydown keyup keypress mousemove mousedown mouseenter mouseleave wheel");
    this.#listen(canvas, "touchstart touchmove touchend touchcancel");
    this.#listen(document, "mouseup pointerlockchange");
    this.#listen(window, "blur focus gamepadconnected gamepaddisconnected");
    if (config.opensFiles) {
      this.#listen(canvas, "pointerdown pointermove pointerleave");
      this.#listen(window, "pointerup pointercancel");
    }
    // The program hears of the focus, and a hidden one is held anyway.
    document.addEventListener("visibilitychange", (event) => event.stopImmediatePropagation());
    const getGamepads = navigator.getGamepads?.bind(navigator) ?? (() => []);
    navigator.getGamepads = () => {
      const pads = [...getGamepads()].map((pad) => pad && describePad(pad));
      return JSON.parse(read("pads", JSON.stringify(pads)));
    };
  }

  take() {
    return this.#waiting.splice(0);
  }

  /** @param {Input} input */
  deliver(input) {
    const { type, ...fields } = input;
    const release = RELEASES.get(type);
    const what = input.code ?? input.button;
    if (release) this.#held.set(release + what, { ...input, type: release, buttons: 0 });
    this.#held.delete(type + what);
    const getModifierState = () => Boolean(input.isAltGraph);
    // A touch is written on by Emscripten.
    const event = Object.assign(new Event(type), structuredClone(fields), { getModifierState });
    const dispatch = () => this.#targets.get(type)?.dispatchEvent(event);
    this.#isDelivering = true;
    if ("key" in input) dispatch();
    else inPixels(dispatch, input.isLocked);
    this.#isDelivering = false;
  }

  /** Lets go of what the recording was holding, for a player who takes over. */
  releaseAll() {
    this.#waiting.unshift(...this.#held.values(), { type: "pointerlockchange" });
  }

  /**
   * @param {EventTarget} target
   * @param {string} types
   */
  #listen(target, types) {
    for (const type of types.split(" ")) {
      this.#targets.set(type, target);
      target.addEventListener(type, this.#holdBack, { passive: false });
    }
  }

  #holdBack = (/** @type {any} */ event) => {
    if (this.#isDelivering) return;
    event.stopImmediatePropagation();
    // As SDL and Doodlebox would have.
    if (/^(wheel|touchstart|touchend)$/.test(event.type)) event.preventDefault();
    if (event.type === "pointerdown" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const each of samples.length ? samples : [event]) this.#waiting.push(describe(each));
  };
}

/**
 * Lets SDL see the canvas at its own size, and the pointer's lock as it was recorded.
 * @param {() => void} dispatch
 * @param {boolean} [isLocked]
 */
function inPixels(dispatch, isLocked) {
  canvas.getBoundingClientRect = pixelBox;
  const lock = { value: isLocked ? canvas : null, configurable: true };
  Object.defineProperty(document, "pointerLockElement", lock);
  dispatch();
  Reflect.deleteProperty(canvas, "getBoundingClientRect");
  Reflect.deleteProperty(document, "pointerLockElement");
}

/**
 * @param {any} event
 * @returns {Input}
 */
function describe(event) {
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width || 1;
  const round = (/** @type {number} */ length) => Math.round(10 * length * scale) / 10;
  const place = (/** @type {MouseEvent} */ { clientX, clientY }) => ({
    clientX: round(clientX - box.left),
    clientY: round(clientY - box.top),
  });
  const given = FIELDS.filter((name) => event[name] !== undefined && event[name] !== false);
  /** @type {Input} */
  const input = { type: event.type, ...Object.fromEntries(given.map((it) => [it, event[it]])) };
  if ("clientX" in event) Object.assign(input, place(event));
  if (document.pointerLockElement) {
    input.isLocked = true;
    [input.movementX, input.movementY] = [round(event.movementX || 0), round(event.movementY || 0)];
  }
  for (const list of event.touches ? TOUCH_LISTS : []) {
    input[list] = [...event[list]].map((each) => ({ identifier: each.identifier, ...place(each) }));
  }
  if (event.getModifierState?.("AltGraph")) input.isAltGraph = true;
  if (event.gamepad) input.gamepad = describePad(event.gamepad);
  return input;
}

/** @param {Gamepad} pad */
function describePad({ id, index, mapping, connected, timestamp, axes, buttons }) {
  const pressed = buttons.map(({ pressed, value }) => ({ pressed, value }));
  return { id, index, mapping, connected, timestamp, axes, buttons: pressed };
}
