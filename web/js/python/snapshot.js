// Keeps a copy of Python's memory as it is once pygame has been imported, so that a return
// visit need not start Python again. The copy is made on this device and never downloaded.

import { config } from "../ui/page.js";
import { copyMemory } from "./boot.js";

const SITE = new URL("..", location.href).href;
const CACHE = `recess-memory ${SITE}`;
// The key names everything that went into the memory. Pyodide adapts itself to the browser.
const KEY = `${SITE}memory?${new URLSearchParams({ of: config.build, in: navigator.userAgent })}`;

/** @returns {Promise<import("./boot.js").Snapshot | null>} */
export async function readSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (!response) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    let next = bytes.indexOf(0);
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, next++)));
    const parts = header.spans.map((/** @type {number[]} */ [start, end]) => {
      next += end - start;
      return { start, bytes: bytes.subarray(next - (end - start), next) };
    });
    return next === bytes.length ? { ...header, parts } : null;
  } catch {
    return null;
  }
}

/**
 * Copies the memory now, and returns a function that stores the copy.
 * @param {import("./boot.js").Pyodide} pyodide
 */
export function takeSnapshot(pyodide) {
  let { parts, ...rest } = copyMemory(pyodide);
  const header = { ...rest, spans: parts.map(({ start, bytes }) => [start, start + bytes.length]) };
  return async () => {
    try {
      await forgetSnapshot();
      const body = new Blob([JSON.stringify(header), "\0", ...parts.map(({ bytes }) => bytes)]);
      await (await caches.open(CACHE)).put(KEY, new Response(body));
    } catch {
      // Where storage is denied or full, every visit starts Python.
    }
    parts = [];
  };
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {}
}
