// What turns the view of a file into an editor: history, indentation, brackets and their keys.

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches } from "@codemirror/search";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";

// The rest of a wrapped line starts under its own beginning, or it would seem to be unindented.
const indents = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate: (add, from, to) =>
    add(from, from, Decoration.line({ attributes: { style: `--hang: ${to - from + 1}ch` } })),
});
const hangingLines = ViewPlugin.define(
  (view) => ({
    lines: indents.createDeco(view),
    update(change) {
      if (change.docChanged || change.viewportChanged) this.lines = indents.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export const editing = [
  hangingLines,
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  keymap.of([
    { key: "Tab", run: (view) => acceptCompletion(view) || indent(view), shift: indentLess },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
  EditorView.domEventHandlers({ beforeinput: insertLines }),
];

/**
 * In the middle of a line, Tab moves on as it does in other programs.
 * @param {EditorView} view
 */
function indent(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty || !state.sliceDoc(state.doc.lineAt(head).from, head).trim()) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { userEvent: "input" });
  return true;
}

/**
 * Takes over when several lines arrive as typing, as from dictation or a phone's clipboard.
 * Left to read them back from the page, CodeMirror can join two other lines of a long file.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function insertLines({ inputType, data }, view) {
  if (inputType !== "insertText" || !data?.slice(1).includes("\n")) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}
