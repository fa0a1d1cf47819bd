// Shows each example of the brief among the student's own lines, and copies it indented for there.

import { EditorView } from "@codemirror/view";
import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { findExample, findPlace, marginOf, readPlace } from "../../assignments/places.js";
import { indentOf, readText } from "../../projects/text.js";
import { part } from "../../ui/dom.js";
import { copySelection, dismiss, guarded, tell } from "../../ui/notices.js";
import { button, icon } from "../../ui/widgets.js";

/** @import { Edit } from "../../assignments/places.js" */
/** @import { Pane } from "../files/pane.js" */
/** @import { Workspace } from "../workspace.js" */

const PAUSE_MS = 250;
const NOTICE = { topic: "copied", isBrief: true };
const PASTE = /Mac|iP/.test(navigator.platform) ? "⌘V" : "Ctrl+V";

export class Examples {
  #workspace;
  #pane;
  #copied = "";

  /**
   * @param {Workspace} workspace
   * @param {Pane} pane
   */
  constructor(workspace, pane) {
    this.#workspace = workspace;
    this.#pane = pane;
    let timer = 0;
    workspace.addEventListener("change", () => {
      clearTimeout(timer);
      timer = setTimeout(this.#showAll, PAUSE_MS);
    });
    new MutationObserver(this.#showAll).observe(part("guide-body"), { childList: true });
    pane.code.view.dom.addEventListener("paste", (event) => this.#paste(event), true);
  }

  #showAll = () => {
    for (const pre of part("guide-body").querySelectorAll("pre")) {
      const found = this.#find(pre);
      if (!found) continue;
      if (!pre.hidden) pre.insertAdjacentHTML("afterend", '<div class="example"></div>');
      pre.hidden = true;
      const { code, edit, doneAt } = found;
      const shown = doneAt < 0 ? edit : null;
      const note =
        doneAt >= 0
          ? html`${icon("check")} It is in your code, at line ${doneAt + 1}.`
          : !edit && "That line is not in your code yet.";
      const copy = guarded(() => this.#copy(pre));
      render(
        html`<pre translate="no">${rows(pre, code, shown)}</pre>
          <p><span>${note || ""}</span>${button("Copy", copy, { label: "Copy the example" })}</p>`,
        /** @type {HTMLElement} */ (pre.nextElementSibling),
      );
    }
  };

  /** @param {HTMLElement} pre */
  #find(pre) {
    const place = readPlace(pre.dataset.where ?? "");
    if (!place) return null;
    const { files, info } = this.#workspace.project;
    const path = place.file || info.entry;
    const text = readText(files.get(path) ?? new Uint8Array());
    const [code, example] = [text.split("\n"), String(pre.textContent).trimEnd().split("\n")];
    const edit = findPlace(code, place, example, indentOf(text));
    return { path, code, example, edit, doneAt: findExample(code, place, example, edit) };
  }

  /**
   * Also puts the cursor at the place, so that a paste is all that is left.
   * @param {HTMLElement} pre
   */
  async #copy(pre) {
    const { path = "", example = [], edit, doneAt = -1 } = this.#find(pre) ?? {};
    this.#copied = `${(edit?.lines ?? example).join("\n")}\n`;
    const said = await copySelection(this.#copied);
    const isCopied = said === "Copied.";
    if (!isCopied) getSelection()?.selectAllChildren(pre.nextElementSibling?.children[0] ?? pre);
    if (!isCopied || !edit || doneAt >= 0) return tell(said, NOTICE);
    this.#pane.show(path);
    const { view } = this.#pane.code;
    const { doc } = view.state;
    const start = (/** @type {number} */ at) =>
      at < doc.lines ? doc.line(at + 1).from : doc.length;
    const selection = { anchor: start(edit.to), head: start(edit.from) };
    view.dispatch({
      selection,
      effects: EditorView.scrollIntoView(selection.head, { y: "center" }),
    });
    this.#pane.focus();
    tell(`Copied. Now press ${PASTE}.`, NOTICE);
  }

  /**
   * An example has its own indentation, so it goes in as whole lines, wherever the cursor is in one.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const text = event.clipboardData?.getData("text/plain").replaceAll("\r", "");
    const { view } = this.#pane.code;
    if (!text || text !== this.#copied || !view.hasFocus) return;
    event.preventDefault();
    event.stopPropagation();
    dismiss(NOTICE.topic);
    const { doc, selection } = view.state;
    const { empty, from, to } = selection.main;
    const [first, last] = [doc.lineAt(from), doc.lineAt(empty ? to : to - 1)];
    const [lines, isInMargin] = [text.slice(0, -1), !doc.sliceString(first.from, from).trim()];
    let change = { from: first.from, to: last.to, insert: lines };
    if (empty && !isInMargin) change = { from: first.to, to: first.to, insert: `\n${lines}` };
    else if (empty && (first.text.trim() || !first.length))
      change = { from: first.from, to: first.from, insert: text };
    const anchor = change.from + change.insert.trimEnd().length;
    view.dispatch({
      changes: change,
      selection: { anchor },
      userEvent: "input.paste",
      scrollIntoView: true,
    });
  }
}

/**
 * The example's lines. With an edit, the student's nearest lines are round them.
 * @param {HTMLElement} pre
 * @param {string[]} code
 * @param {Edit | null} edit
 */
function rows(pre, code, edit) {
  const coloured = String(pre.firstElementChild?.innerHTML).trimEnd().split("\n");
  const added = coloured.map((line, at) =>
    row("new", "+", marginOf(edit?.lines[at] ?? line), unsafeHTML(line.trimStart())),
  );
  if (!edit) return added;
  const { anchor, from, to } = edit;
  const own = (/** @type {number} */ at, kind = "own") =>
    at < 0 ? "" : row(kind, at + 1, marginOf(code[at]), code[at].trim());
  const before = code.findLastIndex((line, at) => at < from && line.trim());
  const after = code.findIndex((line, at) => at >= to && line.trim());
  const opening = anchor >= 0 && anchor < before ? [own(anchor)] : [];
  if (opening.length && anchor < before - 1) opening.push(row("own", "⋮", "", ""));
  return [opening, own(before), from < to ? own(from, "old") : "", added, own(after)];
}

/**
 * @param {string} kind
 * @param {string | number} label
 * @param {string} margin
 * @param {unknown} text
 */
function row(kind, label, margin, text) {
  return html`<span class="row ${kind}" data-label=${label} style="--margin: ${margin.length}ch">${margin}${text}</span>`;
}
