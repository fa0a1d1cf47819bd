// Shows the code of a project that is not the reader's own: a list of its files, and one of them.

import { html } from "lit-html";
import { isTextFile, MAX_TEXT_BYTES, readText } from "../projects/text.js";
import { element } from "../ui/widgets.js";
import { Code } from "./code.js";

/** @import { Files } from "../projects/project.js" */

export class CodeViewer {
  #picker = document.createElement("select");
  code;
  /** @type {Files} */
  #files = {};

  /**
   * @param {HTMLElement} parent Needs a height of its own, which the viewer fills.
   * @param {ConstructorParameters<typeof Code>[1]} [extend]
   */
  constructor(parent, extend) {
    const holder = element(html`<div style="flex: 1; min-height: 0"></div>`);
    parent.append(
      element(html`<div style="display: flex; flex-direction: column; height: 100%">
      <label class="bar">File ${this.#picker}</label>${holder}
    </div>`),
    );
    this.#picker.onchange = () => this.show(this.#picker.value);
    this.code = new Code(holder, extend);
  }

  /** @param {{ files: Files, entry: string }} project */
  open({ files, entry }) {
    const paths = Object.keys(files)
      .filter((path) => isTextFile(path, files[path]))
      .sort();
    this.#files = files;
    this.#picker.replaceChildren(...paths.map((path) => new Option(path, path)));
    this.code.reset();
    this.show(entry);
  }

  /**
   * @param {string} path
   * @param {number} [line] A line to mark as the one that failed.
   */
  show(path, line) {
    if (!Object.hasOwn(this.#files, path)) return;
    const bytes = this.#files[path];
    this.#picker.value = path;
    this.code.show(path, bytes.length > MAX_TEXT_BYTES ? "# Too large to show." : readText(bytes));
    if (line) this.code.mark(line);
  }
}
