// Shows a project's feedback: the mark above the code, and each comment under its line.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { html, render } from "lit-html";
import { VERDICTS } from "../../checks/results.js";
import { noteView, underLines } from "../../code/notes.js";
import { part } from "../../ui/dom.js";
import { tell } from "../../ui/notices.js";
import { button, element } from "../../ui/widgets.js";

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { Feedback, Note } from "../../projects/feedback.js" */

/** @type {StateEffectType<Note[]>} */
const showNotes = StateEffect.define();
/** A comment moves with its line as the student types. */
const comments = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const notes = effects.find((effect) => effect.is(showNotes))?.value;
    return notes ? underLines(notes, state.doc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {import("../workspace.js").Workspace} workspace
 * @param {import("../files/pane.js").Pane} pane
 */
export function connectFeedback(workspace, pane) {
  const holder = element(html`<section id="feedback" aria-label="Feedback" hidden></section>`);
  part("code").before(holder);
  const { view } = pane.code;
  /** @type {Map<string, Feedback | undefined>} What each file's comments were last taken from. */
  const shown = new Map();

  const goTo = (/** @type {Note} */ note) => {
    pane.show(note.file);
    let anchor = 0;
    view.state.field(comments, false)?.between(0, view.state.doc.length, (from, _, { spec }) => {
      if (spec.widget.note === note) anchor = from;
    });
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    pane.focus();
  };
  const putAway = () => {
    const { project } = workspace;
    const { feedback } = project.info;
    project.note({ feedback: undefined });
    tell("The feedback is put away.", {
      action: ["Undo", () => project.note({ feedback })],
      isBrief: true,
    });
    pane.focus();
  };
  pane.addEventListener("show", () => {
    const { feedback } = workspace.project.info;
    holder.hidden = !feedback;
    render(feedback && summary(feedback, goTo, putAway), holder);
    const { path } = pane.code;
    const hasField = view.state.field(comments, false);
    if (hasField ? shown.get(path) === feedback : !feedback) return;
    shown.set(path, feedback);
    if (!hasField) view.dispatch({ effects: StateEffect.appendConfig.of(comments) });
    view.dispatch({
      effects: showNotes.of(feedback?.notes.filter(({ file }) => file === path) ?? []),
    });
  });
}

/**
 * @param {Feedback} feedback
 * @param {(note: Note) => void} goTo
 * @param {() => void} putAway
 */
function summary({ student, mark, remark, comment, notes, lines }, goTo, putAway) {
  const place = (/** @type {Note} */ note) =>
    note.file && button(`${note.file}, line ${note.line}`, () => goTo(note), { kind: "quiet" });
  return html`<details open>
    <summary>Feedback for <bdi>${student}</bdi>: <b>${mark}</b></summary>
    <div tabindex="0" role="group" aria-label="Comments and requirements">
      ${remark && html`<p>${remark}</p>`}${comment && noteView({ text: comment, mark: "" })}
      ${notes.map((note) => noteView(note, place(note)))}
      <ul>${lines.map(
        (line) => html`<li><span data-verdict=${line.verdict}>${VERDICTS[line.verdict]}</span>
          <span>${line.text}<small>${line.why}</small></span><span>${line.mark}</span></li>`,
      )}</ul>
      ${button("Put the feedback away", putAway)}
    </div>
  </details>`;
}
