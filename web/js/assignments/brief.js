// Turns a brief's Markdown into sections of HTML. A brief may come from anyone, so it gives only
// text, links and its own pictures: never its own markup, and no request to another site.

import MarkdownIt from "markdown-it";
import { coloured, escapeHtml } from "../code/coloured.js";
import { placeInWords, readPlace } from "./places.js";

/**
 * @typedef {object} Section What stands under one `##` heading.
 * @property {string} title The first has none.
 * @property {number | null} step
 * @property {string} html
 * @property {boolean} [isAside] Whether it starts folded.
 * @typedef {ReturnType<typeof markdown.parse>} Tokens
 */

const HINT = "**Hint:**";
const markdown = new MarkdownIt("commonmark", { html: false }).enable("table");

markdown.renderer.rules.fence = (tokens, at) => {
  const { info, content } = tokens[at];
  const [, language, where] = /** @type {string[]} */ (info.trim().match(/^(\S*)\s*(.*)/s));
  const code = language === "python" ? coloured(content) : escapeHtml(content);
  const more = where && ` data-where="${escapeHtml(where)}"`;
  return `${placeOf(where)}<pre translate="no"${more}><code>${code}</code></pre>\n`;
};
markdown.renderer.rules.code_block = markdown.renderer.rules.fence;
markdown.renderer.rules.code_inline = (tokens, at) =>
  `<code translate="no">${escapeHtml(tokens[at].content)}</code>`;
markdown.renderer.rules.link_open = (tokens, at) => {
  const href = String(tokens[at].attrGet("href"));
  const isSafe = /^(https?:|mailto:|[^:]*$)/i.test(href);
  return isSafe ? `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">` : "<a>";
};
markdown.renderer.rules.image = (tokens, at, _, /** @type {any} */ { addressOf }) => {
  const [words, path] = [escapeHtml(tokens[at].content), String(tokens[at].attrGet("src"))];
  const address = addressOf(markdown.normalizeLinkText(path));
  return address ? `<img src="${escapeHtml(address)}" alt="${words}" loading="lazy">` : words;
};

/**
 * Cuts a brief at its `##` headings. Its `#` title is left out, as the page has its own.
 * @param {string} text
 * @param {(path: string) => string | null} addressOf Finds one of the assignment's pictures.
 * @returns {Section[]}
 */
export function readBrief(text, addressOf) {
  const html = (/** @type {Tokens} */ tokens) =>
    markdown.renderer.render(tokens, markdown.options, { addressOf });
  /** @type {Section[]} */
  const sections = [{ title: "", step: null, html: "" }];
  let hints = 0;
  for (const block of blocksIn(markdown.parse(text, {}))) {
    const [section, { tag }] = [sections[sections.length - 1], block[0]];
    if (tag === "h2") {
      const title = block[1].children?.map(({ content }) => content).join("") ?? "";
      const step = title.match(/^Step (\d+)\b/)?.[1];
      sections.push({ title, step: step ? Number(step) : null, html: "" });
      hints = 0;
    } else if (tag === "blockquote" && block[2]?.content.startsWith(HINT)) {
      const body = html(block.slice(1, -1)).replace("<strong>Hint:</strong>", "");
      section.html += `<details class="hint"><summary>Hint ${++hints}</summary>${body}</details>\n`;
    } else if (tag !== "h1") {
      section.html += html(block);
    }
  }
  return sections;
}

/** @param {string} text Markdown, whose pictures are left as words. */
export function render(text) {
  return markdown.render(text, { addressOf: () => null });
}

/**
 * Groups tokens into the paragraphs, lists and so on that are inside no other.
 * @param {Tokens} tokens
 */
function blocksIn(tokens) {
  /** @type {Tokens[]} */
  const blocks = [];
  for (const token of tokens) {
    if (token.level === 0 && token.nesting >= 0) blocks.push([]);
    blocks[blocks.length - 1].push(token);
  }
  return blocks;
}

/**
 * Says where an example goes, if its fence does.
 * @param {string} where
 */
function placeOf(where) {
  const place = readPlace(where);
  if (!place) return "";
  const line = place.anchor && ` <code translate="no">${escapeHtml(place.anchor)}</code>`;
  return `<p class="where">${escapeHtml(placeInWords(place))}${line}</p>`;
}
