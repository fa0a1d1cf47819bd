// A CodeMirror view of one file at a time. Each file keeps its own cursor and undo history.

import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { kindOf } from "../projects/project.js";
import { indentOf } from "../projects/text.js";
import { theme } from "./theme.js";

/** @import { Extension, StateEffectType } from "@codemirror/state" */

const fromOutside = Annotation.define();
/** @type {StateEffectType<number | null>} */
const markLine = StateEffect.define();
const FAILED = Decoration.line({ class: "cm-failed-line" });
/** The line that the last run failed at, until the next edit. */
const failedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(markLine))?.value;
    if (typeof start === "number") return Decoration.set(FAILED.range(start));
    return docChanged || start === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Code {
  /** The file on show. */
  path = "";
  view;
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #extend;
  #onEdit;

  /**
   * @param {HTMLElement} parent
   * @param {(path: string) => Extension} [extend] More for a file. Without it, files are read-only.
   * @param {(text: string) => void} [onEdit] Gets the whole text after each change by the user.
   */
  constructor(parent, extend = () => EditorState.readOnly.of(true), onEdit = () => {}) {
    this.view = new EditorView({ parent });
    this.#extend = extend;
    this.#onEdit = onEdit;
  }

  /**
   * Shows a file, or brings the one on show up to date.
   * @param {string} path
   * @param {string} text
   */
  show(path, text) {
    if (path !== this.path) {
      this.clearMark();
      if (this.path) this.#states.set(this.path, this.view.state);
      this.path = path;
      this.view.setState(this.#states.get(path) ?? this.#newState(path, text));
      this.view.dispatch({ scrollIntoView: true });
    }
    const old = this.view.state.doc.toString();
    if (old === text) return;
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
    this.view.dispatch({ changes: difference(old, text), annotations });
  }

  /** Forgets every file, before those of another project are shown. */
  reset() {
    this.#states.clear();
    this.path = "";
  }

  /**
   * Marks a line as the one that failed, and goes to it.
   * @param {number} number
   */
  mark(number) {
    const { doc } = this.view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const anchor = line.from + Math.max(0, line.text.search(/\S/));
    const effects = [markLine.of(line.from), EditorView.scrollIntoView(anchor, { y: "center" })];
    this.view.dispatch({ selection: { anchor }, effects });
  }

  clearMark() {
    this.view.dispatch({ effects: markLine.of(null) });
  }

  /**
   * @param {string} path
   * @param {string} doc
   */
  #newState(path, doc) {
    const extensions = [
      this.#extend(path),
      lineNumbers(),
      highlightSpecialChars(),
      drawSelection(),
      search({ top: true }),
      keymap.of(searchKeymap),
      kindOf(path) === "python" ? python() : EditorView.lineWrapping,
      indentUnit.of(indentOf(doc)),
      failedLine,
      theme,
      EditorView.editorAttributes.of({ translate: "no" }),
      EditorView.contentAttributes.of({ "aria-label": `Code of ${path}`, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isEdit = transactions.some(
          (each) => each.docChanged && !each.annotation(fromOutside),
        );
        if (isEdit) this.#onEdit(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

/**
 * The one replacement that turns a text into another, so that the cursor stays where it is.
 * @param {string} old
 * @param {string} text
 */
function difference(old, text) {
  const most = Math.min(old.length, text.length);
  let [from, end] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (end < most - from && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: text.slice(from, text.length - end) };
}
