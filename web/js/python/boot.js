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
// Python calls this every few steps, and it never calls back.
const SIGNAL_POLL = "_Py_CheckEmscriptenSignals_Helper";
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
 * @param {{variables?: Record<string, string>, canWait?: boolean}} [options] Environment variables,
 *   and whether Python will be suspended.
 * @returns {Promise<Pyodide>}
 */
export async function boot(parts, snapshot, { variables, canWait } = {}) {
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
      /** @type {(_: unknown, imports: WebAssembly.Imports) => unknown} */
      const instantiate = (_, imports) => {
        const env = canWait ? forbidWaiting(imports.env) : imports.env;
        const linking = WebAssembly.instantiate(parts.module, { ...imports, env });
        return linking.then((instance) => ({ instance, module: parts.module }), reject);
      };
      replace(WebAssembly, "instantiateStreaming", () => instantiate);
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
 * A stack that has JavaScript on it cannot be suspended, and trying ends Python. Pyodide knows
 * that of a callback, but not of the Python that it runs to convert a value. This makes
 * `can_run_sync` false inside every call to JavaScript.
 * @param {WebAssembly.ModuleImports} imports
 */
function forbidWaiting(imports) {
  let depth = 0;
  /** @param {Function} call */
  const counted =
    (call) =>
    (/** @type {unknown[]} */ ...given) => {
      depth++;
      try {
        return call(...given);
      } finally {
        depth--;
      }
    };
  const env = { ...imports };
  for (const [name, call] of Object.entries(imports)) {
    const isScript = typeof call === "function" && !String(call).includes("[native code]");
    if (isScript && name !== SIGNAL_POLL) env[name] = counted(call);
  }
  const canRunSync = hook(imports, "can_run_sync_js");
  return { ...env, can_run_sync_js: () => !depth && canRunSync() };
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
 * Returns Python's memory. It is a new buffer whenever that has grown.
 * @param {Pyodide} pyodide
 * @returns {ArrayBuffer}
 */
export function memoryOf(pyodide) {
  return hook(hook(pyodide, "_module"), "HEAPU8").buffer;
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
