// The small pieces that the pages' lit-html templates share.

import { html, nothing, render } from "lit-html";
import { part } from "./dom.js";

/**
 * Makes an element that is not rendered again.
 * @param {import("lit-html").TemplateResult} template
 */
export function element(template) {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * @param {string} words
 * @param {() => unknown} onClick
 * @param {{ kind?: string, label?: string }} [more] Its class, and a fuller name to be read out.
 */
export function button(words, onClick, { kind, label } = {}) {
  return html`<button type="button" class=${kind ?? nothing} aria-label=${label ?? nothing}
    @click=${onClick}>${words}</button>`;
}

/** @param {string} name One of those in icons.html. */
export function icon(name) {
  const template = /** @type {HTMLTemplateElement} */ (part("icons"));
  return template.content.querySelector(`.i-${name}`)?.cloneNode(true);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {boolean} [isOff] It looks disabled, but keeps the keyboard's focus.
 */
export function iconButton(name, label, onClick, isOff) {
  return html`<button type="button" class="quiet" title=${label} aria-label=${label}
    aria-disabled=${isOff ?? nothing} @click=${onClick}>${icon(name)}</button>`;
}
