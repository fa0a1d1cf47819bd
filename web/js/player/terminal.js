// The text that a terminal would show for a program's output. Only the end of it is kept.

import { createAnsiSequenceParser, createColorPalette } from "ansi-sequence-parser";

/** @typedef {{ text: string, style: string }} Span `style` is CSS. */

export const MAX_CHARACTERS = 20_000;
export const MAX_SPANS = 2000;
// Or a few characters of code could make millions of blanks.
const MAX_MOVE = 200;
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what these look for
const TOKEN =
  /\x1b\[([\d;:?]*)([@-~])|\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|[()]?.)|[^\x00-\x08\n-\x1f]+|./gs;
const UNFINISHED_CODE = /\x1b(\[[\d;:?]{0,40}|\][^\x07\x1b]{0,200}\x1b?|[()])?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: they are what these look for
const palette = createColorPalette();

export class Terminal {
  /** Each line's characters, one to a span. @type {Span[][]} */
  #lines = [[]];
  #row = 0;
  #column = 0;
  #unfinished = "";
  #colours = createAnsiSequenceParser();
  #style = "";

  get isEmpty() {
    return this.#lines.length === 1 && !this.#lines[0].length;
  }

  get lastLine() {
    return this.#lines[this.#row].map(({ text }) => text).join("");
  }

  /** What is on show, in stretches of one style. */
  get spans() {
    /** @type {Span[]} */
    const spans = [];
    const add = (/** @type {Span} */ { text, style }) => {
      const last = spans.at(-1);
      if (last && (last.style === style || text === "\n")) last.text += text;
      else spans.push({ text, style });
    };
    for (const [row, line] of this.#lines.entries()) {
      if (row) add({ text: "\n", style: "" });
      line.forEach(add);
    }
    return spans.slice(-MAX_SPANS);
  }

  /**
   * @param {string} output
   * @param {string} [style] For whatever the program has given no style of its own.
   */
  write(output, style = "") {
    const text = this.#unfinished + output;
    this.#unfinished = text.match(UNFINISHED_CODE)?.[0] ?? "";
    const whole = text.slice(0, text.length - this.#unfinished.length);
    for (const [token, numbers, command] of whole.matchAll(TOKEN)) {
      if (command) this.#obey(command, numbers);
      else if (token === "\n") this.#moveTo(this.#row + 1, 0);
      else if (token === "\r") this.#column = 0;
      else if (token === "\b") this.#obey("D", "");
      else if (token === "\f" || token === "\x1bc") this.#obey("J", "2");
      else if (token[0] >= " " || token[0] === "\t") this.#put(token, this.#style || style);
    }
    this.#trim();
  }

  /**
   * @param {string} text
   * @param {string} style
   */
  #put(text, style) {
    const line = this.#lines[this.#row];
    this.#column = Math.min(this.#column, Math.max(line.length, MAX_MOVE));
    while (line.length < this.#column) line.push({ text: " ", style: "" });
    for (const character of text) line[this.#column++] = { text: character, style };
  }

  /**
   * @param {string} command The letter that ends an ANSI code.
   * @param {string} numbers
   */
  #obey(command, numbers) {
    const [first = 0, second = 0] = numbers
      .split(";")
      .map((each) => Math.min(+each || 0, MAX_MOVE));
    const [row, column, steps] = [this.#row, this.#column, first || 1];
    /** @type {Record<string, () => unknown>} */
    const commands = {
      A: () => this.#moveTo(row - steps, column),
      B: () => this.#moveTo(row + steps, column),
      C: () => this.#moveTo(row, column + steps),
      D: () => this.#moveTo(row, column - steps),
      F: () => this.#moveTo(row - steps, 0),
      G: () => this.#moveTo(row, first - 1),
      H: () => this.#moveTo(first - 1, second - 1),
      J: () => {
        if (first) this.#moveTo(0, 0);
        this.#lines.splice(this.#row + 1);
        this.#obey("K", "");
      },
      K: () => this.#lines[row].splice(first ? 0 : column),
      m: () => (this.#style = cssOf(this.#colours.parse(`\x1b[${numbers || 0}m `)[0])),
    };
    commands[command]?.();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #moveTo(row, column) {
    [this.#row, this.#column] = [Math.max(0, row), Math.max(0, column)];
    while (this.#lines.length <= this.#row) this.#lines.push([]);
  }

  #trim() {
    const lines = this.#lines;
    let excess = lines.reduce((sum, line) => sum + line.length + 1, -1) - MAX_CHARACTERS;
    let gone = 0;
    while (excess > lines[gone].length) excess -= lines[gone++].length + 1;
    lines.splice(0, gone);
    const cut = lines[0].splice(0, excess).length;
    this.#moveTo(this.#row - gone, this.#column - (this.#row === gone ? cut : 0));
  }
}

/**
 * A colour keeps its hue, at a lightness that can be read on the page, whether light or dark.
 * @param {import("ansi-sequence-parser").ParseToken} token
 */
function cssOf({ foreground, background, decorations }) {
  const rules = [
    foreground && `color:oklch(from ${palette.value(foreground)} var(--lightness) c h)`,
    background && `background:color-mix(in oklab,${palette.value(background)} 40%,transparent)`,
    decorations.has("bold") && "font-weight:700",
    decorations.has("italic") && "font-style:italic",
    decorations.has("underline") && "text-decoration:underline",
  ];
  return rules.filter(Boolean).join(";");
}
