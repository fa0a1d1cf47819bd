// The studio signs its screenshots, so that it never replaces a picture that somebody made.

import { isSame } from "../support/bytes.js";

/** @import { Bytes } from "./project.js" */

// A PNG text chunk with its length and its CRC. It follows the file's signature and header.
const CHUNK = Uint8Array.from("\0\0\0\x0ftEXtSoftware\0Recess\x6b\x19\x55\xcf", (each) =>
  each.charCodeAt(0),
);
const AT = 33;

/** @param {Bytes} png */
export function signed(png) {
  const bytes = new Uint8Array(png.length + CHUNK.length);
  bytes.set(png.subarray(0, AT));
  bytes.set(CHUNK, AT);
  bytes.set(png.subarray(AT), AT + CHUNK.length);
  return bytes;
}

/** @param {Bytes} png */
export function isSigned(png) {
  return isSame(png.subarray(AT, AT + CHUNK.length), CHUNK);
}
