// What the build wrote into a game's page, with its canvas and its voice for a screen reader.

import { part } from "./dom.js";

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
