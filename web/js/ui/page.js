// What the build wrote into the page, and the page's parts.

import { part } from "./dom.js";

export { part };
export const config = JSON.parse(part("config").textContent ?? "");
export const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));

/**
 * Has a screen reader say something.
 * @param {string} words
 */
export function announce(words) {
  // A new node is read out even when the words repeat.
  part("announcer").replaceChildren(document.createTextNode(words));
}
