// Turns a file into text, and back. Whatever a file came as, it is written as UTF-8.

import { attempt } from "../support/attempt.js";
import { FOLDER_KEEPER, kindOf, MB } from "./project.js";

/** @import { Bytes, Files } from "./project.js" */

export const MAX_TEXT_BYTES = 1 * MB;

// Python takes a file's encoding from a comment like this in its first two lines.
const DECLARATION =
  /^((?:[ \t]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t]*#[^\r\n]*?coding[:=][ \t]*)(?!utf)([-\w.]+)/i;
// Python's names that browsers spell otherwise.
/** @type {Record<string, string>} */
const LABELS = { cp932: "shift_jis", cp936: "gbk", cp949: "euc-kr", cp950: "big5" };
/** @type {Record<string, string>} By the first two bytes. */
const MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" };
export const STRING_OR_COMMENT =
  /(("""|''')[\s\S]*?\2|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|#.*/g;

/** @param {Uint8Array} bytes */
export function isText(bytes) {
  return bytes.subarray(0, 2).join() in MARKS || !bytes.subarray(0, 8000).includes(0);
}

/**
 * Tells whether a file is shown as lines of text. An SVG is shown as a picture.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function isTextFile(path, bytes) {
  return ["python", "other"].includes(kindOf(path)) && isText(bytes);
}

/**
 * Returns null if the bytes are not in this encoding: by default, the one that they state.
 * @param {Uint8Array} bytes
 */
export function decode(bytes, encoding = statedEncoding(bytes)) {
  return attempt(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

/**
 * Returns a file's text, with `\n` at the end of each line and U+FFFD for what cannot be read.
 * @param {Uint8Array} bytes
 */
export function readText(bytes) {
  return (decode(bytes) ?? new TextDecoder().decode(bytes)).replace(/\r\n?/g, "\n");
}

/**
 * Returns a Python file's text without its comments.
 * @param {Uint8Array} bytes
 */
export function readCode(bytes) {
  return readText(bytes).replace(STRING_OR_COMMENT, "$1");
}

/**
 * Returns text as a file, with the line endings of the one that it replaces.
 * @param {string} text
 * @param {Bytes} [original]
 */
export function writeText(text, original) {
  const ended = original?.includes(0x0d) ? text.replaceAll("\n", "\r\n") : text;
  return utf8(/\P{ASCII}/u.test(ended) ? ended.replace(DECLARATION, "$1utf-8") : ended);
}

/**
 * Converts a file from an encoding. One that is UTF-8 already, or does not fit, is left as it is.
 * @param {Bytes} bytes
 */
export function toUtf8(bytes, encoding = statedEncoding(bytes)) {
  const text = encoding === "utf-8" ? null : decode(bytes, encoding);
  return text === null ? bytes : writeText(text);
}

/**
 * Returns the first line of a Python file that cannot run until its encoding is known, or 0.
 * @param {Uint8Array} bytes
 */
export function unreadableLine(bytes) {
  if (isForPythonToRead(bytes)) return 0;
  const lines = readCode(bytes).split("\n");
  return lines.findIndex((line) => line.includes("\ufffd")) + 1;
}

/**
 * Returns a project's files as Python needs them. Links and stores may hold unconverted ones.
 * @param {Record<string, Uint8Array>} files
 * @returns {Files}
 */
export function runnable(files) {
  const ready = Object.entries(/** @type {Files} */ (files)).map(([path, bytes]) => {
    if (FOLDER_KEEPER.test(path)) return [path.replace(FOLDER_KEEPER, "/"), new Uint8Array()];
    if (kindOf(path) !== "python" || unreadableLine(bytes)) return [path, bytes];
    // What cannot be read is only in comments, so it need not stop the program.
    return [path, isForPythonToRead(bytes) ? toUtf8(bytes) : writeText(readText(bytes))];
  });
  return Object.fromEntries(ready);
}

/**
 * Returns one level of a text's indentation: a tab, or some spaces.
 * @param {string} text
 */
export function indentOf(text) {
  const blocks = [...text.matchAll(/^\w.*:[ \t]*(?:#.*)?\n+([ \t]+)\S/gm)].map((each) => each[1]);
  const count = (/** @type {string} */ item) => blocks.filter((each) => each === item).length;
  const [commonest] = [...new Set(blocks)].sort((a, b) => count(b) - count(a));
  return commonest ?? (/^\t/m.test(text) ? "\t" : "    ");
}

/**
 * Finds a line that may have moved: the nearest with the same text, or 0 if there is none.
 * @param {string} text
 * @param {{ line: number, source: string }} was
 */
export function findLine(text, { line, source }) {
  const same = text
    .split("\n")
    .flatMap((each, at) => (each.trim() === source.trim() ? at + 1 : []));
  return same.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? 0;
}

/** @param {string} text */
export function utf8(text) {
  return new TextEncoder().encode(text);
}

/**
 * Python knows some encodings that browsers do not, so a declared one is always worth a try.
 * @param {Uint8Array} bytes
 */
function isForPythonToRead(bytes) {
  return decode(bytes) !== null || Boolean(declared(bytes));
}

/**
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function statedEncoding(bytes) {
  const name = declared(bytes).replaceAll("_", "-");
  const labels = name ? [LABELS[name] ?? name, name.replaceAll("-", "")] : [];
  const known = labels.find((label) => decode(new Uint8Array(), label) !== null);
  return MARKS[bytes.subarray(0, 2).join()] ?? known ?? "utf-8";
}

/** @param {Uint8Array} bytes */
function declared(bytes) {
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  const name = start.match(DECLARATION)?.[2].toLowerCase() ?? "";
  // Browsers would take ASCII to mean Windows-1252.
  return name.includes("ascii") ? "" : name;
}
