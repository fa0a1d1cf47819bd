// Downloads Python for the sandbox, and the extras that a project calls for.

import { CAN_BLOCK } from "./limits.js";

/**
 * @typedef {import("../python/download.js").Download} Download
 * @typedef {{name: string, file: Download, modules: string[], text: string, signature: string,
 *   needs: string[], isCompiled: boolean, needsFull: boolean}} Extra
 * @typedef {{wasm: Download, script: Download}} Pyodide
 * @typedef {Pyodide & {lock: unknown, html: string, policy: string, site: string, frame: Download,
 *   rest: Download, packs: Download[], binaries: (Download & {path: string})[],
 *   full: Pyodide | null, extras: Extra[]}} Config what `site/sandbox.py` writes
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {{lock: unknown, frame: Bytes, wasm: Bytes, script: Bytes, packs: Bytes[],
 *   binaries: [string, Bytes][], main: string, isPool?: boolean, snapshot?: any}} Python
 *   all that a frame needs in order to start
 */

const IMPORTS = /(?:^|[:;])[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., \t]+))/gm;
const SIGNATURE_BYTES = 64;
const CHECKER = "checks";

export class Parts {
  #config;
  #download;
  /** @type {Map<string, Promise<Bytes>>} */
  #files = new Map();

  /**
   * @param {Config} config
   * @param {(file: Download) => Promise<Bytes>} download
   */
  constructor(config, download) {
    this.#config = config;
    this.#download = download;
  }

  /**
   * Returns a file's bytes, which are downloaded once.
   * @param {Download} file
   */
  bytes = (file) => {
    const bytes = this.#files.get(file.url) ?? this.#download(file);
    this.#files.set(file.url, bytes);
    bytes.catch(() => this.#files.delete(file.url));
    return bytes;
  };

  /**
   * Returns a pack that a running program asks for, or null if there is none of that name.
   * @param {string} wanted
   */
  async pack(wanted) {
    const { rest, extras } = this.#config;
    const file = wanted === "rest" ? rest : extras.find(({ name }) => name === wanted)?.file;
    return file ? this.bytes(file) : null;
  }

  /**
   * Gives the extras that have to be there before Python starts, a key for them, and the others.
   * @param {Record<string, Uint8Array>} files
   * @param {boolean} isForCheck
   */
  async forProject(files, isForCheck) {
    const extras = extrasFor(this.#config.extras, files);
    const early = extras.filter(({ isCompiled }) => isCompiled);
    if (isForCheck) early.push(...this.#config.extras.filter(({ name }) => name === CHECKER));
    const later = extras.filter(({ isCompiled }) => !isCompiled).map(({ file }) => file);
    // Only with JSPI can an import wait for the rest of the library.
    if (!CAN_BLOCK) later.push(this.#config.rest);
    const packs = await Promise.all(later.map(this.bytes));
    return { early, key: early.map(({ name }) => name).join(), packs };
  }

  /**
   * @param {Extra[]} extras those that have to be there before Python starts
   * @returns {Promise<Python>}
   */
  async python(extras) {
    const config = this.#config;
    const pyodide = (extras.some(({ needsFull }) => needsFull) && config.full) || config;
    const binary = async (/** @type {Download & {path: string}} */ file) =>
      /** @type {[string, Bytes]} */ ([file.path, await this.bytes(file)]);
    const [frame, wasm, script, packs, binaries] = await Promise.all([
      this.bytes(config.frame),
      this.bytes(pyodide.wasm),
      this.bytes(pyodide.script),
      Promise.all([...config.packs, ...extras.map(({ file }) => file)].map(this.bytes)),
      Promise.all(config.binaries.map(binary)),
    ]);
    const isChecker = extras.some(({ name }) => name === CHECKER);
    const main = isChecker ? "recess.checks.job" : "recess_sandbox.launcher";
    return { lock: config.lock, main, frame, wasm, script, packs, binaries };
  }
}

/**
 * Names the checker and the Python that it runs on, so that another Recess's verdicts are known.
 * @param {Config} config
 */
export function checkerVersion({ packs, extras }) {
  const own = extras.filter(({ name }) => name === CHECKER).map(({ file }) => file);
  return [...packs, ...own].map(({ integrity }) => integrity.slice(-12)).join("");
}

/**
 * Returns the text of all of a project's Python.
 * @param {Record<string, Uint8Array>} files
 */
export function sourceOf(files) {
  const code = Object.entries(files).filter(([path]) => /\.pyw?$/i.test(path));
  return code.map(([, bytes]) => new TextDecoder().decode(bytes)).join("\n");
}

/**
 * Picks the extras that a project's files call for, and those that they need in turn.
 * @param {Extra[]} extras
 * @param {Record<string, Uint8Array>} files
 */
function extrasFor(extras, files) {
  const source = sourceOf(files);
  const named = [...source.matchAll(IMPORTS)].flatMap(([, from, list]) => from ?? list.split(","));
  const imported = new Set(named.map((name) => name.trim().split(/[.\s]/)[0]));
  const starts = Object.values(files).map((bytes) =>
    String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES)),
  );
  const chosen = new Set(
    extras.filter(
      ({ modules, text, signature }) =>
        modules.some((name) => imported.has(name)) ||
        (text && new RegExp(text, "i").test(source)) ||
        (signature && starts.some((start) => new RegExp(signature, "s").test(start))),
    ),
  );
  for (const { needs } of chosen) {
    for (const extra of extras) if (needs.includes(extra.name)) chosen.add(extra);
  }
  return [...chosen];
}
