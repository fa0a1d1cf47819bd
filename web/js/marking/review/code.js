// A student's code, with the comments under their lines, and what changed since the last version.

import { EditorState, StateField } from "@codemirror/state";
import { EditorView, highlightActiveLine, lineNumbers } from "@codemirror/view";
import { html, render } from "lit-html";
import { differencesFrom, showFirstDifference } from "../../code/differences.js";
import { underLines } from "../../code/notes.js";
import { CodeViewer } from "../../code/viewer.js";
import { pythonFiles } from "../../projects/entry.js";
import { readText } from "../../projects/text.js";
import { isSame } from "../../support/bytes.js";
import { part, withInput } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { signed } from "../../ui/words.js";
import { placeOf } from "../model/marks.js";

/** @import { Files, Project } from "../../projects/project.js" */
/** @import { Marks } from "../model/marks.js" */

export class MarkedCode {
  /** @type {Project | null} */
  #project = null;
  /** @type {Files | null} Those of the version before. */
  #before = null;
  /** @type {Marks["notes"]} */
  #notes = [];
  #showsChanges = true;
  /** Whether the teacher has put the cursor on a line, since this file was shown. */
  #isChosen = false;
  #viewer = new CodeViewer(part("code"), (path) => this.#extensions(path));
  #onChoose;

  /** @param {() => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  get files() {
    return this.#project?.files ?? {};
  }

  /** The line that a comment would be tied to. */
  get place() {
    const { path: file, view } = this.#viewer.code;
    const { number: line, text: source } = view.state.doc.lineAt(view.state.selection.main.head);
    return this.#isChosen && this.#project ? { file, line, source } : null;
  }

  /**
   * Stays on the file of the same name, as one requirement is often in the same file for all.
   * @param {Project | null} project
   * @param {Project | null} before
   */
  open(project, before) {
    const { path } = this.#viewer.code;
    [this.#project, this.#before, this.#isChosen] = [project, before?.files ?? null, false];
    part("code").style.visibility = project ? "" : "hidden";
    const changes = project && before ? changed(before.files, project.files) : [];
    const code = pythonFiles(this.files);
    const fresh = code.filter((each) => changes.some(([other]) => other === each));
    const wanted = [...(fresh.includes(path) ? [] : fresh), path, project?.entry, ...code];
    const entry = wanted.find((each) => each && code.includes(each)) ?? "";
    if (project) this.#viewer.open({ files: project.files, entry });
    showFirstDifference(this.#viewer.code.view);
    const toggle = withInput(({ checked }) => {
      this.#showsChanges = checked;
      this.open(project, before);
    });
    const item = (/** @type {string[]} */ [file, what]) =>
      html`<span>${code.includes(file) ? button(file, () => this.#showFile(file), { kind: "place" }) : file} ${what}</span>`;
    const view = html`<label><input type="checkbox" .checked=${this.#showsChanges} @change=${toggle}>Show changes</label>
      ${changes.length ? changes.map(item) : "Nothing changed since the version before."}`;
    render(project && before ? view : "", part("changes"));
    part("changes").hidden = !project || !before;
  }

  /** @param {Marks["notes"]} notes */
  annotate(notes) {
    part("code").classList.toggle("chosen", this.#isChosen);
    if (JSON.stringify(notes) === JSON.stringify(this.#notes)) return;
    this.#notes = notes;
    this.#viewer.code.view.dispatch({});
  }

  /** @param {import("../model/records.js").Note} note */
  find(note) {
    return this.#project && placeOf(note, this.#project.files);
  }

  /** @param {import("../../player/failure.js").Place} place */
  goTo({ file, line }) {
    this.#viewer.show(file, line);
  }

  nextFile() {
    const paths = pythonFiles(this.files);
    this.#showFile(paths[(paths.indexOf(this.#viewer.code.path) + 1) % paths.length]);
  }

  /** @param {string} path */
  #showFile(path) {
    this.#viewer.show(path);
    showFirstDifference(this.#viewer.code.view);
    this.choose(false);
  }

  /** @param {number} pages */
  scroll(pages) {
    const { scrollDOM } = this.#viewer.code.view;
    scrollDOM.scrollBy(0, 0.9 * pages * scrollDOM.clientHeight);
  }

  focus() {
    this.#viewer.code.view.focus();
    this.choose(true);
  }

  /** @param {boolean} isChosen */
  choose(isChosen) {
    this.#isChosen = isChosen;
    queueMicrotask(this.#onChoose);
  }

  /** @param {string} path */
  #extensions(path) {
    const draw = (/** @type {EditorState} */ { doc }) => {
      const notes = this.#notes.flatMap(({ place, text, points, isCarried }) =>
        place?.file === path
          ? { ...place, text: `${isCarried ? "↻ " : ""}${text}`, mark: signed(points) }
          : [],
      );
      return underLines(notes, doc);
    };
    const before = this.#showsChanges && this.#before;
    const original = before && Object.hasOwn(before, path) ? readText(before[path]) : "";
    return [
      EditorState.readOnly.of(true),
      before ? differencesFrom(original, ["The version before", "This version"]) : [],
      StateField.define({
        create: draw,
        // Coming back to a file is a transaction too, and its notes may have changed meanwhile.
        update: (_, { state }) => draw(state),
        provide: (field) => EditorView.decorations.from(field),
      }),
      highlightActiveLine(),
      EditorView.lineWrapping,
      lineNumbers({
        domEventHandlers: {
          mousedown(view, { from }) {
            view.dispatch({ selection: { anchor: from }, userEvent: "select" });
            view.focus();
            return true;
          },
        },
      }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((each) => each.isUserEvent("select"))) this.choose(true);
      }),
    ];
  }
}

/**
 * Lists each path that differs, and how.
 * @param {Files} before
 * @param {Files} now
 */
function changed(before, now) {
  const paths = Object.keys({ ...before, ...now }).filter((p) => !isSame(before[p], now[p]));
  return paths.map((path) => [path, !before[path] ? "added" : now[path] ? "changed" : "removed"]);
}
