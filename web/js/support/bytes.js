// Reads, compares, hashes and encodes bytes.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** @type {WeakMap<Uint8Array, string>} */
const names = new WeakMap();

/** @param {Blob | Response} source */
export async function bytesOf(source) {
  return new Uint8Array(await source.arrayBuffer());
}

/**
 * Gives text that is safe in an address and in a page.
 * @param {Uint8Array} bytes
 */
export function toBase64(bytes) {
  const plain = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export function fromBase64(text) {
  const plain = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(plain, (character) => character.charCodeAt(0));
}

/**
 * @param {Uint8Array | undefined} one
 * @param {Uint8Array | undefined} other
 */
export function isSame(one, other) {
  if (!one || !other) return one === other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/**
 * The 32-bit FNV-1a hash.
 * @param {Uint8Array} bytes
 */
export function checksum(bytes) {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/**
 * Names some contents by their hash and size.
 * @param {Uint8Array} bytes
 */
export function contentName(bytes) {
  const name = names.get(bytes) ?? `${bytesToHex(sha256(bytes).subarray(0, 16))}-${bytes.length}`;
  names.set(bytes, name);
  return name;
}
