// Turns thumbs on the touch controls into keys. A thumb may slide from one button to the next.

import { html } from "lit-html";
import { part } from "../ui/dom.js";
import { element } from "../ui/widgets.js";

/** @typedef {{focus: () => void, sendKey: (type: string, code: string) => void}} Receiver */
/**
 * By scheme, of which the usual one is "".
 * @typedef {Record<string, import("../projects/touch.js").Pads & {colours?: string[]}>} Layouts
 */
/** @typedef {{x: number, y: number}} Point */

// A phone's shorter side is less than this, and a tablet's is more.
const PHONE = 600;
// A stick ignores a thumb this near its middle, as a share of its width.
const DEAD_ZONE = 0.09;
// A direction counts within 67.5° of its own, which leaves eight equal sectors.
const SECTOR = Math.cos((3 * Math.PI) / 8);

/** @type {Map<number, HTMLElement[]>} The buttons under each thumb. */
const thumbs = new Map();
/** @type {Set<HTMLElement>} */
let held = new Set();
/** @type {string | undefined} */
let shownScheme;
/** @type {Receiver} */
let receiver;
/** @type {Layouts} */
let layouts = {};

/**
 * @param {Receiver} to gets the keys of the page's pads
 * @param {Layouts} schemes
 */
export function connectTouch(to, schemes) {
  receiver = to;
  changeLayouts(schemes);
  const show = () => {
    if (hasTouch()) return;
    document.body.classList.add("touch");
    dispatchEvent(new Event("touchcontrols"));
  };
  if (matchMedia("(pointer: coarse)").matches) show();
  // Decided once, because a game makes its words as it starts.
  document.body.classList.toggle("phone", hasTouch() && Math.min(innerWidth, innerHeight) < PHONE);
  // At the release, so that the layout does not shift under a finger.
  window.addEventListener(
    "pointerup",
    (event) => event.pointerType === "touch" && setTimeout(show),
  );
  // The page also loses the focus when it gives it to the sandbox's frame.
  addEventListener("blur", () => document.activeElement?.tagName === "IFRAME" || releaseAll());
}

/** @param {Layouts} schemes those of the game that is to be played */
export function changeLayouts(schemes) {
  [layouts, shownScheme] = [schemes, undefined];
  showTouch("", true);
  document.body.classList.toggle("has-pads", all(document, ".pad").length > 0);
}

/** Tells whether the player has a touch screen, and so sees the pads. */
function hasTouch() {
  return document.body.classList.contains("touch");
}

/**
 * Changes to the pads and the listed keys of a mode, or with "" to the usual ones.
 * Inactive pads press nothing.
 * @param {string} scheme
 * @param {boolean} isActive
 */
export function showTouch(scheme, isActive) {
  document.body.classList.toggle("pads-inactive", !isActive);
  if (!isActive) restThumbs();
  if (!Object.hasOwn(layouts, scheme) || scheme === shownScheme) return;
  shownScheme = scheme;
  for (const keys of all(document, "footer [data-scheme]")) {
    keys.hidden = keys.dataset.scheme !== scheme;
  }
  releaseAll();
  for (const pad of all(document, ".pad")) pad.remove();
  const { left, right, isStick, colours = [] } = layouts[scheme];
  addPad(right, "right", colours[1]);
  addPad(left, isStick ? "left stick" : "left", colours[0]);
}

/**
 * The keyboard does all that a pad does, so a screen reader need not meet it.
 * @param {string[]} rows
 * @param {string} classes
 * @param {string} [colour]
 */
function addPad(rows, classes, colour) {
  if (!rows.length) return;
  const grid = rows.map((row) => row.trim().split(/ +/));
  const columns = Math.max(...grid.map((row) => row.length));
  const cells = grid.flatMap((row) =>
    row.map((cell) => {
      const [label, code] = cell.split(/:(?=\w+$)/);
      if (!code) return html`<i></i>`;
      return html`<span data-code=${code} class=${label.length === 1 ? "sign" : ""}
        style="--span: ${Math.floor(columns / row.length)}">${label}</span>`;
    }),
  );
  const style = `--columns: ${columns}; --fill: ${colour || "initial"}`;
  const pad = element(
    html`<div class="pad ${classes}" style=${style} aria-hidden="true">${cells}</div>`,
  );
  connectPad(pad);
  part("pads").prepend(pad);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** A thumb that stays on its pad presses again when it moves, once the pads are active. */
function restThumbs() {
  for (const thumb of thumbs.keys()) thumbs.set(thumb, []);
  sendChanges();
}

function releaseAll() {
  thumbs.clear();
  sendChanges();
}

/** @param {HTMLElement} pad */
function connectPad(pad) {
  const follow = (/** @type {PointerEvent} */ event) => {
    const isActive = !document.body.classList.contains("pads-inactive");
    thumbs.set(event.pointerId, isActive ? buttonsUnder(pad, event) : []);
    sendChanges();
  };
  const release = (/** @type {PointerEvent} */ event) => {
    thumbs.delete(event.pointerId);
    sendChanges();
  };
  pad.addEventListener("pointerdown", (event) => {
    receiver.focus();
    follow(event);
    if (event.isTrusted) pad.setPointerCapture(event.pointerId);
  });
  pad.addEventListener("pointermove", (event) => thumbs.has(event.pointerId) && follow(event));
  pad.addEventListener("pointerup", release);
  pad.addEventListener("pointercancel", release);
  // No long-press menu, double-tap zoom or mouse events after the touch.
  for (const type of ["touchstart", "contextmenu"]) {
    pad.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}

/**
 * @param {HTMLElement} pad
 * @param {PointerEvent} event
 */
function buttonsUnder(pad, { clientX, clientY }) {
  const buttons = all(pad, "[data-code]");
  const thumb = { x: clientX, y: clientY };
  if (!pad.classList.contains("stick")) {
    const distance = (/** @type {Element} */ button) => between(middleOf(button), thumb).length;
    return buttons.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
  }
  const push = between(middleOf(pad), thumb);
  if (push.length < DEAD_ZONE * pad.offsetWidth) return [];
  return buttons.filter((button) => {
    const way = between(middleOf(pad), middleOf(button));
    return push.x * way.x + push.y * way.y > SECTOR * push.length * way.length;
  });
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function between(from, to) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return { x, y, length: Math.hypot(x, y) };
}

function sendChanges() {
  const before = held;
  held = new Set([...thumbs.values()].flat());
  for (const button of new Set([...before, ...held])) {
    if (before.has(button) === held.has(button)) continue;
    button.classList.toggle("held", held.has(button));
    receiver.sendKey(held.has(button) ? "keydown" : "keyup", button.dataset.code ?? "");
  }
}
