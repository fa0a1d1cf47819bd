// Shows how one file differs from the project's own. It is loaded when it is first needed.

import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { html, render } from "lit-html";
import { Code } from "../../code/code.js";
import { kindOf } from "../../projects/project.js";
import { isTextFile, MAX_TEXT_BYTES, readText } from "../../projects/text.js";

/** @import { Bytes } from "../../projects/project.js" */

export class Differences {
  #parent;
  #holder = Object.assign(document.createElement("div"), { className: "lines" });
  #code;
  #original = "";
  /** @type {string[]} */
  #urls = [];

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
    parent.closest("dialog")?.addEventListener("close", () => this.say(""));
    this.#code = new Code(this.#holder, () => [
      EditorState.readOnly.of(true),
      unifiedMergeView({
        original: this.#original,
        mergeControls: false,
        gutter: false,
        collapseUnchanged: { margin: 3 },
        diffConfig: { scanLimit: 5000, timeout: 500 },
      }),
    ]);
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
    render(
      html`<p class="legend"><del>− Yours now</del><ins>+ ${whose}</ins></p>${this.#holder}`,
      this.#parent,
    );
    this.#original = mine ? readText(mine) : "";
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
