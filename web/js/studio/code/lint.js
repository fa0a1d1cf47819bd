// Marks mistakes while they are typed. Ruff runs in a worker, so typing never waits for it.

import { forEachDiagnostic, linter, lintGutter, lintKeymap } from "@codemirror/lint";
import { keymap, showPanel } from "@codemirror/view";
import { html, render } from "lit-html";
import { button, element } from "../../ui/widgets.js";
import { findProblems } from "../help/problems.js";

/** @import { Diagnostic as Finding } from "@astral-sh/ruff-wasm-web" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Table } from "../help/names.js" */

const DELAY_MS = 700;

export class Ruff {
  #urls;
  #mayStart;
  /** @type {Worker | null} */
  #worker = null;
  /** The worker answers in order. @type {((findings: Finding[]) => void)[]} */
  #waiting = [];

  /**
   * @param {{ worker: string, wasm: string }} urls
   * @param {Promise<unknown>} mayStart Ruff is large, so it waits for what matters more.
   */
  constructor(urls, mayStart) {
    this.#urls = urls;
    this.#mayStart = mayStart;
  }

  /**
   * Finds nothing if Ruff cannot be loaded, and tries again the next time.
   * @param {string} source
   * @returns {Promise<Finding[]>}
   */
  async check(source) {
    await this.#mayStart;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ source, wasm: new URL(this.#urls.wasm, location.href).href });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start() {
    const worker = new Worker(this.#urls.worker);
    const giveUp = () => {
      worker.terminate();
      this.#worker = null;
      for (const resolve of this.#waiting.splice(0)) resolve([]);
    };
    worker.onmessage = ({ data }) => (data ? this.#waiting.shift()?.(data) : giveUp());
    worker.onerror = giveUp;
    return worker;
  }
}

/**
 * @param {Ruff} ruff
 * @param {() => Table} table
 * @param {() => string[]} allSources
 */
export function linting(ruff, table, allSources) {
  const find = async (/** @type {EditorView} */ view) => {
    const source = view.state.doc.toString();
    return findProblems(source, await ruff.check(source), table(), allSources);
  };
  return [
    linter(find, { delay: DELAY_MS }),
    lintGutter(),
    keymap.of(lintKeymap),
    showPanel.of(panel),
  ];
}

/**
 * Says what is wrong under the code, because few beginners think to point at a mark.
 * @param {EditorView} view
 */
function panel(view) {
  const dom = element(html`<div class="cm-problem" role="status" hidden></div>`);
  /** @param {{ state: EditorView["state"] }} update */
  const update = ({ state }) => {
    const here = state.doc.lineAt(state.selection.main.head).number;
    /** @type {unknown} */
    let shown = null;
    forEachDiagnostic(state, ({ message, actions = [] }, from, to) => {
      const { number } = state.doc.lineAt(from);
      const buttons = actions.map(({ name, apply }) => button(name, () => apply(view, from, to)));
      if (!shown || number === here) shown = html`Line ${number}: ${message} ${buttons}`;
    });
    render(shown, dom);
    dom.hidden = !shown;
  };
  return { dom, update };
}
