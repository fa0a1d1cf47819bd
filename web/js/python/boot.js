// Starts Pyodide from parts that are already here, and copies its memory. It has no options for
// either, so this is the one script that reaches into its insides. docs/runtime.md gives the reasons.

import { loadPyodide } from "pyodide";
import { writeFiles } from "./archives.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {{module: WebAssembly.Module, binaries: [string, WebAssembly.Module][],
 *   system: Record<string, Uint8Array>, lock: any}} Parts
 *   Python's compiled `module`, compiled packages by path, and the library's files
 * @typedef {{size: number, parts: {start: number, bytes: Uint8Array<ArrayBuffer>}[], objects: unknown}} Snapshot
 */

// Pyodide asks for its files under this address, and is given empty ones.
const NOWHERE = "recess:/";
// Where `c_recursion_remaining` is in a `PyThreadState`.
const C_RECURSION_FIELD = 9;
const ENVIRONMENT = {
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONPYCACHEPREFIX: "/bytecode",
  PYTHONUNBUFFERED: "1",
  PYGAME_HIDE_SUPPORT_PROMPT: "1",
  SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas",
};

/**
 * Returns a private part of Pyodide. An upgrade that drops one fails here, by name.
 * @param {any} owner
 * @param {string} name
 */
function hook(owner, name) {
  if (owner[name] === undefined) throw new Error(`Pyodide has no ${name}. Update boot.js.`);
  return owner[name];
}

/**
 * Replaces a private function of Pyodide's, which has to be there.
 * @param {any} owner
 * @param {string} name
 * @param {(original: any) => unknown} make
 */
function replace(owner, name, make) {
  owner[name] = make(hook(owner, name));
}

/** Hides JSPI, with which Pyodide leaks a little stack each time that its own loop awaits. */
export function hideJspi() {
  for (const name of ["Suspending", "promising", "Suspender"]) {
    Reflect.deleteProperty(WebAssembly, name);
  }
}

/**
 * @param {Parts} parts
 * @param {Snapshot | null} snapshot
 * @param {Record<string, string>} [variables]
 * @returns {Promise<Pyodide>}
 */
export async function boot(parts, snapshot, variables) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const _createPyodideModule = hook(globalThis, "_createPyodideModule");
  /** @type {unknown} */
  let emscripten;
  try {
    // Left to itself, Pyodide logs a failure and then waits for ever.
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) =>
        String(url).startsWith(NOWHERE) ? new Response() : fetch(url, options);
      replace(globalThis, "_createPyodideModule", (create) => (/** @type {object} */ settings) => {
        emscripten = settings;
        if (snapshot) hook(settings, "INITIAL_MEMORY");
        return create(settings);
      });
      replace(WebAssembly, "instantiateStreaming", () => instantiateFrom(parts.module, reject));
      loadPyodide({
        indexURL: NOWHERE,
        lockFileContents: { info: parts.lock, packages: {} },
        env: { ...ENVIRONMENT, ...variables },
        fsInit: () => prepare(emscripten, parts, snapshot).catch(reject),
        // This only sets the size of the memory.
        ...(snapshot && { _loadSnapshot: new Uint8Array(snapshot.size) }),
      }).then(resolve, reject);
    });
  } finally {
    Object.assign(globalThis, { fetch, _createPyodideModule });
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {(error: unknown) => void} onError
 */
function instantiateFrom(module, onError) {
  return (/** @type {unknown} */ _, /** @type {WebAssembly.Imports} */ imports) =>
    WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), onError);
}

/**
 * Runs before Python does, so pygame lands at the same addresses with or without a snapshot.
 * @param {unknown} emscripten
 * @param {Parts} parts
 * @param {Snapshot | null} snapshot
 */
async function prepare(emscripten, { binaries, system }, snapshot) {
  writeFiles(hook(emscripten, "FS"), "", system);
  for (const [path, module] of binaries) await link(emscripten, path, module);
  const api = hook(emscripten, "API");
  // The JavaScript objects that a snapshot refers to. Pyodide's own list counts on its event loop.
  replace(api, "getExpectedKeys", () => () => [null, globalThis, hook(api, "public_api")]);
  replace(api, "restoreSnapshot", () => () => {
    for (const { start, bytes } of snapshot?.parts ?? []) {
      hook(emscripten, "HEAPU8").set(bytes, start);
    }
    return snapshot?.objects;
  });
}

/**
 * Links a compiled module now, so that Python's `import` finds it ready.
 * @param {unknown} emscripten
 * @param {string} path
 * @param {WebAssembly.Module} module
 */
async function link(emscripten, path, module) {
  const [load, flags] = [
    hook(emscripten, "loadWebAssemblyModule"),
    { loadAsync: true, nodelete: true },
  ];
  hook(emscripten, "preloadedWasm")[path] = await load(module, flags, path, {});
}

/**
 * Copies what is in use of Python's memory. Pyodide's own snapshot is twice the size, because it
 * has the empty stack and the unused heap too.
 * @param {Pyodide} pyodide
 * @returns {Snapshot}
 */
export function copyMemory(pyodide) {
  const wasm = hook(pyodide, "_module");
  /** @type {Uint8Array<ArrayBuffer>} */
  const heap = hook(wasm, "HEAPU8");
  const spans = [
    [0, hook(wasm, "_emscripten_stack_get_end")()],
    [hook(wasm, "_emscripten_stack_get_base")(), hook(wasm, "_sbrk")(0)],
  ];
  const objects = hook(hook(pyodide, "_api"), "serializeHiwireState")();
  const parts = spans.map(([start, end]) => ({ start, bytes: heap.slice(start, end) }));
  return { size: heap.length, parts, objects };
}

/**
 * Limits how deeply C may call itself on the present stack. Python's own limit is deeper than a
 * browser's stack, and has no setting.
 * @param {Pyodide} pyodide
 * @param {number} depth
 */
export function limitRecursion(pyodide, depth) {
  const wasm = hook(pyodide, "_module");
  const state = hook(wasm, "HEAP32").subarray(hook(wasm, "_PyThreadState_Get")() / 4);
  // Python's own count and limit come just before C's.
  const [count, limit] = state.subarray(C_RECURSION_FIELD - 2);
  if (limit < 20 || limit - count > 200)
    throw new Error("Python's thread has moved. Update boot.js.");
  state[C_RECURSION_FIELD] = depth;
}

/**
 * Gives SDL the object in which it keeps its audio context.
 * @param {Pyodide} pyodide
 * @param {{audioContext: AudioContext | undefined}} holder
 */
export function holdAudioIn(pyodide, holder) {
  hook(pyodide, "_module").SDL2 = holder;
}

/**
 * Has `report` called if Python itself crashes, wherever that happens.
 * @param {Pyodide} pyodide
 * @param {(error: unknown) => void} report
 */
export function onCrash(pyodide, report) {
  hook(pyodide, "_api").on_fatal = report;
}

/**
 * Has the path of every file operation go through `resolve`, and `onChange` told of each write.
 * @param {Pyodide} pyodide
 * @param {(path: string) => string} resolve
 * @param {(path: string) => void} onChange
 */
export function followFiles({ FS }, resolve, onChange) {
  const fit = (/** @type {unknown} */ path) => (typeof path === "string" ? resolve(path) : path);
  for (const name of "open stat lstat lookupPath mkdir rmdir unlink chdir rename".split(" ")) {
    replace(
      FS,
      name,
      (call) =>
        (/** @type {unknown} */ path, /** @type {any[]} */ ...rest) =>
          call.call(FS, fit(path), ...(name === "rename" ? rest.map(fit) : rest)),
    );
  }
  const WRITING = 3;
  Object.assign(hook(FS, "trackingDelegate"), {
    onOpenFile: (/** @type {string} */ path, /** @type {number} */ flags) =>
      flags & WRITING && onChange(path),
    onMovePath: (/** @type {string[]} */ ...paths) => paths.map(onChange),
    onWriteToFile: onChange,
    onDeletePath: onChange,
    onMakeDirectory: onChange,
  });
}
