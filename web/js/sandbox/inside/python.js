// Starts a fresh Python from the bytes that the page has posted.

import { openPack } from "../../python/archives.js";
import { boot, copyMemory } from "../../python/boot.js";

/**
 * @typedef {import("../../python/boot.js").Parts & {script: string}} Compiled
 * @typedef {import("../../python/boot.js").Snapshot} Snapshot
 */

/**
 * @param {import("../parts.js").Python} python
 * @returns {Promise<Compiled>}
 */
export async function compile({ lock, wasm, script, packs, binaries, isPool }) {
  // A game may be running on this thread, so each piece of work has a task of its own. Not so in
  // a pool's frame, which is out of sight, and whose timers a browser slows.
  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  const inTurn = (work) => (isPool ? work() : new Promise((done) => setTimeout(done)).then(work));
  const [module, compiled, unpacked] = await Promise.all([
    inTurn(() => WebAssembly.compile(wasm)),
    Promise.all(binaries.map((binary) => inTurn(() => compileBinary(binary)))),
    Promise.all(packs.map((pack) => inTurn(() => openPack(pack)))),
  ]);
  const system = Object.assign({}, ...unpacked);
  // An extra's compiled module wins over the runtime's at the same path.
  const own = Object.entries(system).filter(
    ([path, bytes]) => path.endsWith(".so") && bytes.length,
  );
  const added = await Promise.all(own.map(([path, bytes]) => compileBinary([`/${path}`, bytes])));
  const all = [...new Map([...compiled, ...added])];
  return { module, binaries: all, system, lock, script: new TextDecoder().decode(script) };
}

/**
 * Returns Pyodide with a module imported. The first to start takes a snapshot, before any
 * program has run, from which the later ones start sooner.
 * @param {Compiled} parts
 * @param {string} main the module
 * @param {Snapshot | null} snapshot
 */
export async function startPython(parts, main, snapshot) {
  Object.assign(globalThis, new Function(`${parts.script}\nreturn { _createPyodideModule };`)());
  // Sets keep one order, so that a check plays the same game every time.
  const variables = { PYTHONHASHSEED: "0" };
  const pyodide = await boot(parts, snapshot, { variables, canWait: true });
  if (snapshot) return { pyodide, taken: null };
  pyodide.runPython(`import ${main}`);
  return { pyodide, taken: copyMemory(pyodide) };
}

/**
 * @param {[string, Uint8Array<ArrayBuffer>]} binary
 * @returns {Promise<[string, WebAssembly.Module]>}
 */
async function compileBinary([path, bytes]) {
  return [path, await WebAssembly.compile(bytes)];
}
