// The site's own pictures and sounds, which a link names instead of carrying.

import { unzipSync } from "fflate";
import { bytesOf, isSame } from "../support/bytes.js";
import { fetchBytes } from "./download.js";
import { readText, utf8 } from "./text.js";

/** @import { Bytes, Files } from "./project.js" */

/**
 * The build lists each piece by a name such as `shooter/hero.png`, with its size in bytes and,
 * for a picture, its width and height. Each folder is a zip.
 * @typedef {Record<string, number[]>} Index
 * @typedef {{ art: string, width?: number, height?: number }} Reference
 */

export class Art {
  #urls;
  /** @type {Map<string, Promise<Bytes>>} */
  #downloads = new Map();

  /** @param {Record<string, string>} urls The addresses of `art.json` and the zips. */
  constructor(urls) {
    this.#urls = urls;
  }

  /** @returns {Promise<Index>} */
  async index() {
    return JSON.parse(readText(await this.#download("art.json")));
  }

  /** @param {string} name */
  async read(name) {
    const folders = name.split("/");
    const file = folders.pop() ?? "";
    const zip = await this.#download(`art-${folders.join("-")}.zip`);
    return /** @type {Bytes} */ (unzipSync(zip, { filter: (each) => each.name === file })[file]);
  }

  /**
   * Finds the files that are the site's own, byte for byte, whatever they are called now.
   * @param {Files} files
   */
  async recognise(files) {
    const pieces = Object.entries(await this.index());
    /** @type {Map<string, Reference>} */
    const found = new Map();
    for (const [path, bytes] of Object.entries(files)) {
      for (const [art, [size, width, height]] of pieces) {
        if (size !== bytes.length || found.has(path)) continue;
        if (isSame(bytes, await this.read(art))) found.set(path, { art, width, height });
      }
    }
    return found;
  }

  /**
   * Returns what a reference means today. A redrawn picture is fitted to the size that it had,
   * so that the game plays the same. A piece that has gone gets a stand-in.
   * @param {Reference} reference
   */
  async resolve({ art, width = 1, height = 1 }) {
    const index = await this.index();
    const isGone = !Object.hasOwn(index, art);
    const today = isGone ? null : await this.read(art);
    const [, nowWide = width, nowHigh = height] = isGone ? [] : index[art];
    if (today && nowWide === width && nowHigh === height) return { bytes: today, isGone };
    const scale = `${width / nowWide} ${height / nowHigh}`;
    if (art.endsWith(".svg")) return { bytes: fitSvg(today, width, height, scale), isGone };
    if (art.endsWith(".png")) return { bytes: await fitPng(today, width, height), isGone };
    return { bytes: silence(), isGone };
  }

  /** @param {string} name */
  #download(name) {
    const download = this.#downloads.get(name) ?? fetchBytes(this.#urls[name]);
    this.#downloads.set(name, download);
    download.catch(() => this.#downloads.delete(name));
    return download;
  }
}

const STAND_IN = "#b9a7d6";

/**
 * @param {Bytes | null} svg
 * @param {number} width
 * @param {number} height
 * @param {string} scale
 */
function fitSvg(svg, width, height, scale) {
  const size = `width="${width}" height="${height}"`;
  const inner = svg
    ? `<g transform="scale(${scale})">${readText(svg).match(/<svg[^>]*>(.*)<\/svg>/s)?.[1]}</g>`
    : `<rect ${size} fill="${STAND_IN}" opacity="0.6"/>`;
  const space = 'xmlns="http://www.w3.org/2000/svg"';
  return utf8(`<svg ${space} ${size} viewBox="0 0 ${width} ${height}">${inner}</svg>`);
}

/**
 * @param {Bytes | null} png
 * @param {number} width
 * @param {number} height
 */
async function fitPng(png, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = `${STAND_IN}99`;
  if (png) pen.drawImage(await createImageBitmap(new Blob([png])), 0, 0, width, height);
  else pen.fillRect(0, 0, width, height);
  return bytesOf(await canvas.convertToBlob());
}

/** A tenth of a second as a WAV file. SDL goes by a file's contents, whatever its name. */
function silence() {
  const [rate, size] = [8000, 1600];
  const bytes = new Uint8Array(44 + size);
  bytes.set(utf8("RIFF....WAVEfmt ....................data"));
  const view = new DataView(bytes.buffer);
  // By offset: the length, the format's length, PCM in mono, the rates, 16 bits, the data's length.
  const fields = {
    4: 36 + size,
    16: 16,
    20: 0x10001,
    24: rate,
    28: 2 * rate,
    32: 0x100002,
    40: size,
  };
  for (const [at, value] of Object.entries(fields)) view.setUint32(Number(at), value, true);
  return bytes;
}
