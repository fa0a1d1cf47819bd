// Downloads Python, pygame and the app, and gets Python ready to run it.

import { Fault } from "../support/fault.js";
import { canvas, config } from "../ui/page.js";
import { openBundle, openPack, openPackNow, writeFiles } from "./archives.js";
import { boot, hideJspi } from "./boot.js";
import { bytesNow, Downloads } from "./download.js";
import { forgetSnapshot, readSnapshot, takeSnapshot } from "./snapshot.js";

/** @import { Download } from "./download.js" */
/** @typedef {(done: number, total: number) => void} OnProgress */

const TOO_OLD =
  "This browser cannot run the WebAssembly that the games need. " +
  "Use a recent Chrome, Edge, Firefox or Safari, with WebAssembly turned on.";

/**
 * Returns Pyodide, the app's `files`, and `keep` to store what makes the next start quicker.
 * @param {OnProgress} onProgress
 */
export async function startPython(onProgress) {
  if (typeof WebAssembly !== "object") throw new Fault(TOO_OLD);
  hideJspi();
  const [parts, snapshot] = await Promise.all([download(onProgress), readSnapshot()]);
  performance.mark("downloaded");
  let pyodide = snapshot && (await boot(parts, snapshot).catch(forgetSnapshot));
  let keep = async () => {};
  if (!pyodide) {
    pyodide = await boot(parts, null);
    pyodide.runPython("import recess_loader.app");
    keep = takeSnapshot(pyodide);
  }
  performance.mark("booted");
  pyodide.canvas.setCanvas2D(canvas);
  offerRest(pyodide);
  return { pyodide, files: parts.files, keep };
}

/** @param {OnProgress} onProgress */
async function download(onProgress) {
  const downloads = new Downloads(onProgress);
  /** @type {{wasm: Download, script: Download, packs: Download[], binaries: (Download & {path: string})[]}} */
  const { wasm, script, packs, binaries } = config.files;
  const compile = (/** @type {Download} */ file) => downloads.module(file).catch(blameBrowser);
  const [module, compiled, unpacked, files] = await Promise.all([
    compile(wasm),
    Promise.all(binaries.map(async (file) => [file.path, await compile(file)])),
    Promise.all(packs.map((pack) => downloads.bytes(pack).then(openPack))),
    downloads.bytes(config.bundle).then(openBundle),
    downloads.script(script, "_createPyodideModule"),
  ]);
  const system = Object.assign({}, ...unpacked);
  return {
    module,
    binaries: /** @type {[string, WebAssembly.Module][]} */ (compiled),
    system,
    lock: config.files.lock,
    files,
  };
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function blameBrowser(error) {
  throw error instanceof Fault ? error : new Fault(TOO_OLD, { cause: error });
}

/**
 * Lets Python fetch the rest of its library.
 * @param {import("./boot.js").Pyodide} pyodide
 */
function offerRest(pyodide) {
  let isThere = false;
  pyodide.pyimport("recess_loader.library").install((/** @type {string} */ name) => {
    if (isThere) return;
    console.info(`Fetching the rest of Python's library, for ${name}`);
    writeFiles(pyodide.FS, "", openPackNow(bytesNow(config.files.rest)));
    isThere = true;
  });
}
