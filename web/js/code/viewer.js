// Shows the code of a project that is not the reader's own: a list of its files, and one of them.

import { kindOf } from "../projects/project.js";
import { isText, MAX_TEXT_BYTES, readText } from "../projects/text.js";
import { make } from "../ui/dom.js";
import { Code } from "./code.js";

/** @import { Files } from "../projects/project.js" */

export class CodeViewer {
  #picker = make("select", { onchange: () => this.show(this.#picker.value) });
  #code;
  /** @type {Files} */
  #files = {};

  /** @param {HTMLElement} parent Needs a height of its own, which the viewer fills. */
  constructor(parent) {
    const holder = make("div", { style: "flex: 1; min-height: 0" });
    const label = make("label", { className: "bar" }, "File ", this.#picker);
    const style = "display: flex; flex-direction: column; height: 100%";
    parent.append(make("div", { className: "code-viewer", style }, label, holder));
    this.#code = new Code(holder);
  }

  /** @param {{ files: Files, entry: string }} project */
  open({ files, entry }) {
    const isReadable = (/** @type {string} */ path) =>
      ["python", "other"].includes(kindOf(path)) && isText(files[path]);
    const paths = Object.keys(files).filter(isReadable).sort();
    this.#files = files;
    this.#picker.replaceChildren(...paths.map((path) => new Option(path, path)));
    this.#code.reset();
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
    this.#code.show(path, bytes.length > MAX_TEXT_BYTES ? "# Too large to show." : readText(bytes));
    if (line) this.#code.mark(line);
  }
}
