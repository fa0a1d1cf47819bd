// Downloads files, counts their bytes, and refuses any that is not what the build wrote.

import { attempt } from "../support/attempt.js";
import { Fault } from "../support/fault.js";
import { isGzip } from "./archives.js";

/**
 * @typedef {object} Download
 * @property {string} url
 * @property {number} size In bytes.
 * @property {number} [unzipped] A pack's size when the browser has undone its gzip.
 * @property {number} wire Its size on the network, for the progress bar.
 * @property {string} integrity Its SHA-256 hashes, as `fetch` takes them.
 */

/**
 * The page's inline scripts have downloads that are under way, and a list for `recessHeal`.
 * @type {Record<string, any> & {
 *   recessEarly?: Record<string, Promise<Response | undefined>>,
 *   recessUnchecked?: Download[],
 * }}
 */
const page = globalThis;

const STALL_MS = 30_000;
const BLOCKED =
  "Check the connection and try again. " +
  "If it keeps failing on a school network, ask for this site to be let through the filter.";
// A new deployment removes some files, and changes others.
const OUT_OF_DATE =
  "The site may have been updated since this page opened. Reload it, and try again.";
const GONE = [404, 410];

/**
 * @param {Download} file
 * @param {string} how
 */
function damaged(file, how, advice = BLOCKED) {
  const name = file.url.split("?")[0].split("/").pop();
  return new Fault(`Could not load ${name}: ${how}. ${advice}`);
}

/**
 * @param {Download} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function isExact(file, bytes) {
  // A site without HTTPS cannot hash, and has only the size to go by.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return file.integrity.includes(btoa(String.fromCharCode(...hash)));
}

/** A set of downloads with one progress count. */
export class Downloads {
  /** @type {Map<Download, number>} */
  #shares = new Map();
  #onProgress;
  #watchdog = 0;
  /** @type {(fault: Fault) => void} */
  #giveUp = () => {};
  /** @type {Promise<never>} */
  #stalled = new Promise((_, reject) => {
    this.#giveUp = reject;
  });

  /** @param {(done: number, total: number) => void} [onProgress] */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Returns a file's bytes.
   * @param {Download} file
   */
  bytes(file) {
    return this.#watch(file, async () => {
      try {
        return await this.#read(file, await this.#first(file));
      } catch {
        return this.#again(file);
      }
    });
  }

  /**
   * Returns a WebAssembly module, compiled while it arrives.
   * @param {Download} file
   */
  module(file) {
    // Hashing these megabytes would slow every start, so it waits until one fails.
    page.recessUnchecked?.push(file);
    return this.#watch(file, async () => {
      try {
        const response = await this.#first(file);
        if (!response) throw damaged(file, "the site did not answer");
        // What the service worker has stored comes too quickly to be worth counting.
        const hasWorker = attempt(() => navigator.serviceWorker.controller);
        if (!hasWorker) this.#read(file, response.clone(), false).catch(() => {});
        return await WebAssembly.compileStreaming(response);
      } catch {
        // This finds the cause, and gets round a host that sends the wrong content type.
        return WebAssembly.compile(await this.#again(file));
      }
    });
  }

  /**
   * Runs a script, which has to define the global `name`.
   * @param {Download} file
   * @param {string} name
   */
  script(file, name) {
    const run = () =>
      new Promise((done) => {
        const script = Object.assign(document.createElement("script"), { src: file.url });
        script.onload = script.onerror = done;
        document.head.append(script);
      });
    return this.#watch(file, async () => {
      await run();
      if (!page[name]) await this.#again(file).then(run);
      if (!page[name]) throw damaged(file, "the browser would not run it");
    });
  }

  /**
   * @template T
   * @param {Download} file
   * @param {() => Promise<T>} get
   */
  async #watch(file, get) {
    this.#note(file, 0);
    const result = await Promise.race([get(), this.#stalled]);
    this.#note(file, 1);
    return result;
  }

  /** @param {Download} file */
  #first(file) {
    const early = page.recessEarly?.[file.url];
    delete page.recessEarly?.[file.url];
    return early ?? fetch(file.url);
  }

  /**
   * Goes past the browser's cache and the service worker's, which may have a bad copy.
   * @param {Download} file
   */
  async #again(file) {
    return this.#read(file, await fetch(file.url, { cache: "reload" }).catch(() => null));
  }

  /**
   * @param {Download} file
   * @param {Response | null | undefined} response
   */
  async #read(file, response, keep = true) {
    if (!response?.body) throw damaged(file, "the site did not answer");
    const advice = GONE.includes(response.status) ? OUT_OF_DATE : BLOCKED;
    if (!response.ok)
      throw damaged(file, `the site answered with error ${response.status}`, advice);
    const reader = response.body.getReader();
    const next = async () => (await reader.read().catch(() => null))?.value;
    let chunk = await next();
    const size = chunk && !isGzip(chunk) ? (file.unzipped ?? file.size) : file.size;
    const bytes = new Uint8Array(keep ? size : 0);
    let count = 0;
    for (; chunk && count <= size; chunk = await next()) {
      if (count + chunk.length <= bytes.length) bytes.set(chunk, count);
      count += chunk.length;
      if (this.#shares.get(file) !== 1) this.#note(file, Math.min(count / size, 0.999));
    }
    if (count === size && (!keep || (await isExact(file, bytes)))) return bytes;
    const isPage = response.headers.get("Content-Type")?.includes("html") || bytes[0] === 0x3c;
    if (isPage) throw damaged(file, "a web page came in its place");
    throw damaged(file, "it was cut short or altered", OUT_OF_DATE);
  }

  /**
   * @param {Download} file
   * @param {number} share
   */
  #note(file, share) {
    this.#shares.set(file, share);
    const files = [...this.#shares];
    const total = files.reduce((sum, [each]) => sum + each.wire, 0);
    const done = files.reduce((sum, [each, part]) => sum + each.wire * part, 0);
    this.#onProgress?.(done, total);
    clearTimeout(this.#watchdog);
    const waiting = files.find(([, part]) => part < 1)?.[0];
    if (waiting) {
      const giveUp = () => this.#giveUp(damaged(waiting, "the download has stalled"));
      this.#watchdog = setTimeout(giveUp, STALL_MS);
    }
  }
}

/**
 * Downloads a file while the caller waits, as Python's `import` has to.
 * @param {Download} file
 */
export function bytesNow(file) {
  const request = new XMLHttpRequest();
  request.open("GET", file.url, false);
  // A blocking request can only give text, and this character set keeps every byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  if (![file.size, file.unzipped].includes(text.length)) {
    throw damaged(file, "it was cut short or altered", OUT_OF_DATE);
  }
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
