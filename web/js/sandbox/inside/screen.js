// The canvas in its frame: its shape, the room that it has, and a picture of it.

import { canvas } from "../../ui/page.js";
import { send } from "./port.js";

// Programs size themselves for a laptop, so a phone says that it is one and the page scales them.
const SMALLEST_DESKTOP = { width: 1280, height: 720 };

// `pygame.quit` empties the canvas, so a copy is kept.
const copy = Object.assign(document.createElement("canvas"), { width: 0 });

export function connectScreen() {
  if (screen.width < SMALLEST_DESKTOP.width || screen.height < SMALLEST_DESKTOP.height) {
    for (const [side, value] of Object.entries(SMALLEST_DESKTOP)) {
      Object.defineProperty(screen, side, { value });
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
}

export function showCanvas() {
  canvas.classList.add("open");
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
