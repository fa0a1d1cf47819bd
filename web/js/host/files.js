// The page's side of Doodlebox: Save, Open, its pointers and its room. The app's side is in
// games/recess/paint/. The browser decodes pictures, because WebAssembly never gives memory back.

import { letter } from "../input/keys.js";
import { followPointers, followWheel } from "../input/pointer.js";
import { download } from "../ui/download.js";

/** @typedef {((...values: unknown[]) => void) & {copy(): Callback, destroy(): void}} Callback */

/**
 * Returns what Python knows as `host.page.files`. `step` gives the app a turn.
 * @param {{canvas: HTMLCanvasElement, post: (event: object) => void, pyodide: {FS: any},
 *   step: () => void}} app
 */
export function connectFiles({ canvas, post, pyodide, step }) {
  const { FS } = pyodide;
  const room = canvas.closest("#stage") ?? document.documentElement;
  /** @type {Callback | null} */
  let onPointer = null;
  let isOneAtATime = false;
  let isUnstored = false;
  let mostBytes = 0;
  let offers = 0;
  // The files that the app has been told of and has not yet answered for, by path.
  const waiting = new Map();

  /**
   * Lets the app check a file. One that is too large or unreadable leaves nothing at its path.
   * @param {File} file
   */
  async function offer(file) {
    const path = `/tmp/offer-${++offers}`;
    if (file.size <= mostBytes) {
      const bytes = await file.arrayBuffer().catch(() => null);
      if (bytes) FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
    }
    waiting.set(path, file);
    post({ kind: "offered", name: file.name.normalize(), path, size: file.size });
  }

  /** @param {string} path */
  function forget(path) {
    waiting.delete(path);
    if (FS.analyzePath(path).exists) FS.unlink(path);
  }

  /** @type {(offered: string, width: number, height: number) => Promise<void>} */
  async function decode(offered, width, height) {
    const [file, path] = [waiting.get(offered), `${offered}.pixels`];
    const answer = { kind: "decoded", name: file.name.normalize(), path, width: 0, height: 0 };
    try {
      const pixels = await shrink(file, width, height);
      FS.writeFile(path, new Uint8Array(pixels.data.buffer), { canOwn: true });
      post({ ...answer, width: pixels.width, height: pixels.height });
    } catch {
      post(answer);
    }
  }

  /** @param {Callback | null} callback Python lends it for one call only. */
  function setCallback(callback) {
    onPointer?.destroy();
    onPointer = callback?.copy() ?? null;
  }

  /** @type {(path: string, name: string) => void} */
  function downloadFile(path, name) {
    download(new Blob([FS.readFile(path)], { type: "image/png" }), name);
    FS.unlink(path);
  }

  const picker = makePicker(canvas, offer);
  acceptDrops(canvas, offer);
  repeatUndo(canvas);
  followPointers(canvas, ({ phase, position, event }) => {
    const { pointerType, pointerId, isPrimary } = event;
    if (!isOneAtATime) onPointer?.(phase, ...position, pointerType, pointerId);
    else if (isPrimary) onPointer?.(phase, ...position, pointerType === "touch");
  });
  followWheel(canvas, (wheel) => post({ kind: "wheel", ...wheel }));
  new ResizeObserver(() => post({ kind: "room" })).observe(room);
  addEventListener("beforeunload", (event) => {
    post({ kind: "leaving" });
    step();
    if (!isUnstored) return;
    event.preventDefault();
    // Chrome before version 119 asks only if this is set.
    event.returnValue = true;
  });
  // Safari opens a file picker only while the tap or key that asked for it is being handled.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, (event) => event.target === canvas && step());
  }

  return {
    wantsSprite: document.body.classList.contains("sprite"),
    spriteSize: new URLSearchParams(location.search).get("sprite") ?? "",
    followPointers: setCallback,
    acceptFiles(/** @type {number} */ limit) {
      mostBytes = limit;
      // The studio puts a sprite that is to be changed on the frame.
      const sprite = Reflect.get(window.frameElement ?? {}, "sprite");
      if (sprite) offer(sprite);
    },
    /** @type {(callback: Callback, limit: number) => void} Older copies of the app call this. */
    listen(callback, limit) {
      setCallback(callback);
      [isOneAtATime, mostBytes] = [true, limit];
    },
    room: () => `${room.clientWidth} ${room.clientHeight}`,
    setCursor(/** @type {string} */ shape) {
      canvas.style.cursor = shape;
    },
    askBeforeLeaving(/** @type {boolean} */ isNeeded) {
      isUnstored = isNeeded;
    },
    choose: () => picker.click(),
    /** @type {(path: string, width: number, height: number) => void} */
    decode: (path, width, height) => void decode(path, width, height),
    forget,
    download: downloadFile,
    /** @param {string} path */
    sendSprite(path) {
      if (parent === window) return downloadFile(path, "sprite.png");
      // Only a page of this site may have it.
      parent.postMessage({ kind: "sprite", png: FS.readFile(path) }, "/");
    },
  };
}

/**
 * SDL drops a key that it thinks is still down, so each Undo and Redo gets a release first. A held
 * key then repeats, and so does Cmd+Z on a Mac, which sends no release of its own.
 * @param {HTMLCanvasElement} canvas
 */
function repeatUndo(canvas) {
  const release = (/** @type {KeyboardEvent} */ event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(letter(event));
    if (isUndo && event.target === canvas) canvas.dispatchEvent(new KeyboardEvent("keyup", event));
  };
  addEventListener("keydown", release, true);
}

/** @type {(canvas: HTMLCanvasElement, offer: (file: File) => void) => HTMLInputElement} */
function makePicker(canvas, offer) {
  const picker = document.createElement("input");
  Object.assign(picker, { type: "file", accept: "image/png,image/jpeg", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) offer(picker.files[0]);
    // Otherwise the same file could not be picked twice.
    picker.value = "";
    canvas.focus({ preventScroll: true });
  });
  document.body.append(picker);
  return picker;
}

/**
 * Takes a drop anywhere on the page. Left to the browser, a near miss would leave the page.
 * @type {(canvas: HTMLCanvasElement, offer: (file: File) => void) => void}
 */
function acceptDrops(canvas, offer) {
  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    offer(file);
  });
}

/**
 * Decodes a picture the right way up, and returns its pixels, shrunk to fit a box if need be.
 * @type {(file: File, boxWidth: number, boxHeight: number) => Promise<ImageData>}
 */
async function shrink(file, boxWidth, boxHeight) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, boxWidth / bitmap.width, boxHeight / bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  // Some browsers skip pixels when they shrink by more than half, so this goes by halves.
  /** @type {CanvasImageSource} */
  let source = bitmap;
  /** @type {any} */
  let context;
  for (let zoom = scale < 1 / 4 ? 4 : scale < 1 / 2 ? 2 : 1; zoom >= 1; zoom /= 2) {
    const step = document.createElement("canvas");
    Object.assign(step, { width: width * zoom, height: height * zoom });
    context = step.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, step.width, step.height);
    source = step;
  }
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
