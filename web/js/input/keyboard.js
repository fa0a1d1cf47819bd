// Decides which keys are the app's and which the browser's, and tells the app of the focus.

import { canvas, config } from "../ui/page.js";
import { describeKey, letter } from "./keys.js";

const SCROLLING = /^(Space|Arrow\w+|Page(Up|Down)|Home|End)$/;
// The kit's keys for debugging. The browser would open its search bar.
const DEBUGGING = /^F[34]$/;
const PAINTING_SHORTCUT = /^[zyso]$/;

/** @type {Map<string, KeyboardEvent>} The press of each key that is down, by its position. */
const held = new Map();

/**
 * `onLeave` is called once the app has been told that the player has gone.
 * @param {() => void} onLeave
 */
export function connectKeyboard(onLeave) {
  addEventListener("keydown", routeKey, true);
  addEventListener("keypress", routeKey, true);
  addEventListener("keyup", noteRelease, true);
  canvas.addEventListener("pointerdown", focusCanvas);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A press on the page around the canvas would take the focus away, and pause the game.
  document.querySelector("main")?.addEventListener("mousedown", keepFocus);
  document.querySelector("header")?.addEventListener("mousedown", keepFocus);

  // SDL listens for these on the window only.
  const leave = () => {
    dispatchEvent(new FocusEvent("blur"));
    // The focus can also move in the middle of a frame.
    queueMicrotask(onLeave);
  };
  const arrive = () => document.activeElement === canvas && dispatchEvent(new FocusEvent("focus"));
  canvas.addEventListener("blur", leave);
  canvas.addEventListener("focus", arrive);
  addEventListener("pagehide", leave);
  addEventListener("pageshow", arrive);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : arrive()));
  document.addEventListener("prerenderingchange", focusCanvas);
}

export function focusCanvas() {
  canvas.focus({ preventScroll: true });
}

/**
 * Presses or releases a key for the app, by the browser's name for its position.
 * @param {string} type
 * @param {string} code
 */
export function sendKey(type, code) {
  canvas.dispatchEvent(new KeyboardEvent(type, describeKey(code)));
}

/** @param {MouseEvent} event */
function keepFocus(event) {
  if (/** @type {Element} */ (event.target).closest("#notice")) return;
  event.preventDefault();
  focusCanvas();
}

/** @param {KeyboardEvent} event */
function routeKey(event) {
  const isPlaying = document.body.dataset.state === "ready";
  if (event.target === document.body && isPlaying && !isTheBrowsers(event)) {
    // Nothing has the focus, as in an iframe that was just clicked into.
    focusCanvas();
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  } else if (event.target !== canvas) {
    return;
  } else if (isTheBrowsers(event)) {
    event.stopPropagation();
    return;
  }
  if (event.type === "keydown") held.set(event.code, event);
  // Cancelling Space this early would also cancel its text, which a class game may want.
  const typesSpace = config.isClassGame && event.code === "Space" && !event.repeat;
  if (
    event.type === "keypress" ||
    isShortcut(event) ||
    DEBUGGING.test(event.key) ||
    (SCROLLING.test(event.code) && !typesSpace)
  ) {
    event.preventDefault();
  }
}

/** @param {KeyboardEvent} event */
function noteRelease(event) {
  held.delete(event.code);
  // macOS sends no release for any key that is let go while Cmd is down.
  if (event.key !== "Meta") return;
  for (const press of [...held.values()]) canvas.dispatchEvent(new KeyboardEvent("keyup", press));
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // Games use Ctrl with these, and AltGr, which Windows reports as Ctrl+Alt, types letters.
  const isCtrlMove = !event.metaKey && !event.altKey && /^(Arrow|Space)/.test(event.code);
  if (isCtrlMove || event.getModifierState("AltGraph")) return false;
  // A Mac types "@" and other signs with Option, where Alt alone leaves a key's own letter.
  const isOption = event.altKey && !event.ctrlKey && !event.metaKey;
  if (
    isOption &&
    /^\S$/u.test(event.key) &&
    event.key.toLowerCase() !== describeKey(event.code).key
  )
    return false;
  const isModifier = /^(Control|Meta|Alt|Shift)/.test(event.code);
  return (event.ctrlKey || event.metaKey || event.altKey) && !isModifier;
}

/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  if (DEBUGGING.test(event.key)) return isShortcut(event);
  if (/^(Tab|F\d+|Browser\w+)$/.test(event.key)) return true;
  const isPaints =
    (config.opensFiles || config.isClassGame) &&
    !event.altKey &&
    PAINTING_SHORTCUT.test(letter(event));
  return isShortcut(event) && !isPaints;
}
