// The canvas in its frame: its shape, the room that it has, and a picture of it.

import { part } from "../../ui/dom.js";
import { canvas } from "../../ui/page.js";
import { send } from "./port.js";

// Programs size themselves for a laptop, so a phone says that it is one and the page scales them.
const SMALLEST_DESKTOP = { width: 1280, height: 720 };

// `pygame.quit` empties the canvas, so a copy is kept.
const copy = Object.assign(document.createElement("canvas"), { width: 0 });
let axes = [0, 0, 1, 1];

export function connectScreen() {
  if (screen.width < SMALLEST_DESKTOP.width || screen.height < SMALLEST_DESKTOP.height) {
    for (const [side, value] of Object.entries(SMALLEST_DESKTOP)) {
      Object.defineProperty(screen, side, { value, configurable: true });
    }
  }
  // SDL ignores this promise, so a browser's refusal would be an uncaught error.
  const lock = canvas.requestPointerLock?.bind(canvas);
  if (lock) canvas.requestPointerLock = () => lock()?.catch(() => {});
  new MutationObserver(() => {
    const { width, height } = canvas;
    if (!width || !height) return;
    canvas.style.setProperty("--shape", String(width / height));
    send("resize", { width, height });
  }).observe(canvas, { attributeFilter: ["width", "height"] });
  canvas.addEventListener("pointermove", ({ offsetX, offsetY, isTrusted }) => {
    if (!isTrusted) return;
    const [x, y] = [offsetX, offsetY].map((each) => (each * canvas.width) / canvas.clientWidth);
    send("pointer", [along(x, axes[0], axes[2]), along(y, axes[1], axes[3])]);
  });
  canvas.addEventListener("pointerleave", () => send("pointer", null));
}

/**
 * For a program whose coordinates are not the canvas's, as turtle's are not.
 * @param {[originX: number, originY: number, xScale: number, yScale: number]} given In pixels.
 */
export function setAxes(...given) {
  axes = given;
}

/**
 * Gives a pixel's coordinate, with as many decimals as tell it from the next.
 * @type {(pixel: number, origin: number, scale: number) => number}
 */
function along(pixel, origin, scale) {
  const precision = 10 ** Math.max(0, Math.ceil(Math.log10(Math.abs(scale))));
  return Math.round(((Math.floor(pixel) - origin) / scale) * precision) / precision;
}

export function showCanvas() {
  canvas.classList.add("open");
}

/**
 * Shows a Play button, and waits for a tap anywhere in the frame.
 * @param {() => void} during is called while the tap is being handled
 */
export async function waitForTap(during) {
  const cover = part("cover");
  cover.hidden = false;
  await new Promise((tapped) => (cover.onclick = () => tapped(during())));
  cover.hidden = true;
}

/** Returns the frame's size, as "width height". */
export function room() {
  return `${innerWidth} ${innerHeight}`;
}

export function copyCanvas() {
  const { width, height } = canvas;
  if (!width || !height) return;
  Object.assign(copy, { width, height }).getContext("2d")?.drawImage(canvas, 0, 0);
}

/** Returns the latest picture of a program that has drawn one. */
export function picture() {
  if (!copy.width) return null;
  copyCanvas();
  return createImageBitmap(copy);
}
