// HTML as a string, in which whatever is not a template of ours stays text.

import { escapeHtml } from "../../code/coloured.js";

class Markup extends String {}

/** @param {string} html that is known to be safe */
export const trusted = (html) => new Markup(html);

/**
 * @param {TemplateStringsArray} strings
 * @param {...unknown} values
 */
export function markup(strings, ...values) {
  const written = (/** @type {unknown} */ value) =>
    value instanceof Markup ? value : escapeHtml(String(value === 0 ? value : value || ""));
  const parts = values.map((value) => [value].flat(Infinity).map(written).join(""));
  return trusted(String.raw({ raw: strings }, ...parts));
}
