// Makes elements. Text is always added as text, never as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties] Names with a hyphen are set as attributes.
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @param {string} words
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [properties]
 */
export function button(words, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, words);
}

/**
 * Returns one of the pictures at the top of the page's template.
 * @param {string} name
 */
export function icon(name) {
  const template = /** @type {HTMLTemplateElement} */ (part("icons"));
  return /** @type {Element} */ (template.content.querySelector(`.i-${name}`)).cloneNode(true);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const properties = { className: "quiet", title: label, "aria-label": label };
  return make("button", { type: "button", onclick, ...properties }, icon(name));
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (part(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (part(id));
}

/**
 * Leaves the same words alone, or a screen reader would say them again.
 * @param {HTMLElement} element
 * @param {string} words
 */
export function setText(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
