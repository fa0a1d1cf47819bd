// Python as coloured HTML, where there is no editor.

import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** @param {string} text */
export function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/**
 * No element runs on past the end of a line.
 * @param {string} code
 */
export function coloured(code) {
  let html = "";
  const add = (/** @type {string} */ text, /** @type {string} */ kinds) => {
    const kind = kinds.match(/tok-(keyword|bool|string|number|comment)/)?.[1];
    html += kind ? `<span class="${kind}">${escapeHtml(text)}</span>` : escapeHtml(text);
  };
  highlightCode(code, parser.parse(code), classHighlighter, add, () => add("\n", ""));
  return html;
}
