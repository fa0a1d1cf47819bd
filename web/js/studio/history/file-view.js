// Shows another version of a file against the project's own. It is loaded when it is first needed.

import { EditorState } from "@codemirror/state";
import { html, render } from "lit-html";
import { Code } from "../../code/code.js";
import { differencesFrom } from "../../code/differences.js";
import { kindOf } from "../../projects/project.js";
import { isTextFile, MAX_TEXT_BYTES, readText } from "../../projects/text.js";

/** @import { Bytes } from "../../projects/project.js" */

export class FileView {
  #parent;
  #holder = Object.assign(document.createElement("div"), { className: "lines" });
  #code;
  /** @type {import("@codemirror/state").Extension} */
  #differences = [];
  /** @type {string[]} */
  #urls = [];

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
    parent.closest("dialog")?.addEventListener("close", () => this.say(""));
    this.#code = new Code(this.#holder, () => [EditorState.readOnly.of(true), this.#differences]);
  }

  /** @param {string} words */
  say(words) {
    render(html`<p class="nothing">${words}</p>`, this.#parent);
  }

  /**
   * @param {string} path
   * @param {Bytes | undefined} mine
   * @param {Bytes | undefined} other
   * @param {string} whose What to call the other.
   */
  show(path, mine, other, whose) {
    for (const url of this.#urls.splice(0)) URL.revokeObjectURL(url);
    const isLines = (/** @type {Bytes | undefined} */ bytes) =>
      !bytes || (bytes.length <= MAX_TEXT_BYTES && isTextFile(path, bytes));
    if (![mine, other].every(isLines)) {
      const sides = [this.#side(path, mine, "Yours now"), this.#side(path, other, whose)];
      return void render(html`<div class="sides">${sides}</div>`, this.#parent);
    }
    render(this.#holder, this.#parent);
    this.#differences = differencesFrom(mine ? readText(mine) : "", ["Yours now", whose], true);
    this.#code.reset();
    this.#code.show(path, other ? readText(other) : "");
  }

  /**
   * @param {string} path
   * @param {Bytes | undefined} bytes
   * @param {string} whose
   */
  #side(path, bytes, whose) {
    // An SVG's address could be opened as a page of this site.
    const isPicture = bytes && kindOf(path) === "picture" && !/\.svg$/i.test(path);
    const url = isPicture && URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
    if (url) this.#urls.push(url);
    const size = bytes ? `${bytes.length.toLocaleString("en")} bytes` : "no such file";
    return html`<figure>
      ${url ? html`<img src=${url} alt="">` : ""}<figcaption><b>${whose}</b>: ${size}</figcaption>
    </figure>`;
  }
}
