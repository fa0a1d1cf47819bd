// Keeps a program's memory and files to what a school laptop survives.

import { MAX_MEMORY, MAX_WRITTEN } from "../limits.js";

const PAGE_BYTES = 65536;
// Past the limit, Python needs some room in which to say where it was.
const RESERVE = 0.25;
const NO_SPACE = 51;
// About what a file takes before anything is in it.
const FILE_BYTES = 4096;

/** @param {() => void} onFull is called when memory grows past the limit */
export function limitMemory(onFull) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const size = this.buffer.byteLength + pages * PAGE_BYTES;
    // Emscripten takes this for a refusal, and Python raises MemoryError.
    if (size > MAX_MEMORY * (1 + RESERVE)) throw new RangeError("Too much memory");
    if (size > MAX_MEMORY) onFull();
    return grow.call(this, pages);
  };
}

/** @param {any} FS Emscripten's file system */
export function limitFiles(FS) {
  const most = sizeOf(FS.root) + MAX_WRITTEN;
  let room = MAX_WRITTEN;
  /** Files are measured only when all that was ever written would not fit. */
  const claim = (/** @type {number} */ bytes) => {
    if (bytes > room) room = most - sizeOf(FS.root);
    if (bytes > room) throw new FS.ErrnoError(NO_SPACE);
    room -= Math.max(0, bytes);
  };
  /** @type {Record<string, (...given: any[]) => number>} */
  const growth = {
    mknod: () => FILE_BYTES,
    doTruncate: (_stream, node, length) => length - node.usedBytes,
    write: ({ node, position }, _bytes, _offset, length, at = position) =>
      FS.isFile(node.mode) ? length + Math.max(0, at - node.usedBytes) : 0,
  };
  for (const [name, measure] of Object.entries(growth)) {
    const real = FS[name];
    FS[name] = (/** @type {unknown[]} */ ...given) => {
      claim(measure(...given));
      return real.apply(FS, given);
    };
  }
}

/**
 * @param {any} node
 * @returns {number}
 */
function sizeOf({ usedBytes, contents }) {
  if (usedBytes !== undefined) return FILE_BYTES + usedBytes;
  return Object.values(contents ?? {}).reduce((sum, child) => sum + sizeOf(child), FILE_BYTES);
}
