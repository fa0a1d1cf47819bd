// A teacher's comments, each under its line in an editor.

import { Decoration, WidgetType } from "@codemirror/view";
import { html } from "lit-html";
import { findLine } from "../projects/text.js";
import { element } from "../ui/widgets.js";

/** @typedef {{ text: string, mark: string, line: number, source: string }} Note */

/**
 * A comment whose line has been rewritten is left out.
 * @param {Note[]} notes
 * @param {import("@codemirror/state").Text} doc
 */
export function underLines(notes, doc) {
  const ranges = notes.flatMap((note) => {
    const line = findLine(doc.toString(), note);
    const widget = Decoration.widget({ widget: new NoteWidget(note), block: true, side: 1 });
    return line ? widget.range(doc.line(line).to) : [];
  });
  return Decoration.set(ranges, true);
}

/**
 * @param {Pick<Note, "text" | "mark">} note
 * @param {unknown} [more]
 */
export function noteView({ text, mark }, more) {
  return html`<div class="teachers-note" role="note">${mark && html`<b>${mark}</b> `}${text} ${more}</div>`;
}

class NoteWidget extends WidgetType {
  /** @param {Note} note */
  constructor(note) {
    super();
    this.note = note;
  }

  toDOM() {
    return element(noteView(this.note));
  }
}
