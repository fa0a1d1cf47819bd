// A game's menu on a phone, where buttons on the canvas would be too small. See `kit/menu.py`.

import { html, nothing, render } from "lit-html";
import { part } from "../ui/dom.js";

/** @typedef {[words: string, at: number[], hint: string, isChosen: boolean | null]} Item */

/**
 * @param {string} json the menu, or null for none
 * @param {(at: number[]) => void} click
 */
export function showMenu(json, click) {
  /** @type {[string, string[], Item[][], Item[], boolean] | null} */
  const menu = JSON.parse(json);
  if (!menu) return void render(nothing, part("menu"));
  const [name, lines, options, actions, isModal] = menu;
  const button = (/** @type {Item} */ [words, at, hint, isChosen]) =>
    html`<button type="button" aria-pressed=${isChosen ?? nothing} @click=${() => click(at)}
      >${`${words}`}${hint ? html` <small>${`${hint}`}</small>` : nothing}</button>`;
  const row = (/** @type {Item[]} */ items) => html`<div class="row">${items.map(button)}</div>`;
  const template = html`<div role="group" aria-label=${name} class=${isModal ? "modal" : ""}>
    <div class="options">${options.map(row)}</div>
    <div class="rest">${lines.map((line) => html`<p>${`${line}`}</p>`)}${row(actions)}</div>
  </div>`;
  render(template, part("menu"));
}
