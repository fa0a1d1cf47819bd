// The middle of the studio: one file of the project, as code or as a preview.

import { EditorState } from "@codemirror/state";
import { Code } from "../../code/code.js";
import { appIn, canStart } from "../../projects/entry.js";
import { cleanPath, freePath, kindOf, MB, ProjectError } from "../../projects/project.js";
import { questionAbout, whichEncoding } from "../../projects/questions.js";
import { decode, isTextFile, MAX_TEXT_BYTES, readText, writeText } from "../../projects/text.js";
import { answersView, choose } from "../../ui/dialogs.js";
import { firstClick, part } from "../../ui/dom.js";
import { dismiss, guarded, offerUndo, tell } from "../../ui/notices.js";
import { askName } from "../ask-name.js";
import { editing } from "../code/editing.js";
import { Preview } from "./preview.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Bytes } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */

const TOO_LONG = `The studio edits text of up to ${MAX_TEXT_BYTES / MB} MB.`;
const withinLimit = EditorState.changeFilter.of(({ newDoc }) => {
  if (newDoc.length <= MAX_TEXT_BYTES) return true;
  tell(`That was not added. ${TOO_LONG}`, { isProblem: true });
  return false;
});

/** Fires "show" when it has been brought up to date, and "edit" when the user types. */
export class Pane extends EventTarget {
  path = "";
  code;
  #workspace;
  #preview;
  /** The contents that are on show. @type {Bytes | undefined} */
  #shown;
  /** Each file before it was edited here, for its line endings. */
  #originals = /** @type {Map<string, Bytes>} */ (new Map());

  /**
   * @param {Workspace} workspace
   * @param {Extension} forPython
   */
  constructor(workspace, forPython) {
    super();
    this.#workspace = workspace;
    const extend = (/** @type {string} */ path) => [
      kindOf(path) === "python" ? forPython : [],
      editing,
      withinLimit,
    ];
    this.code = new Code(part("code"), extend, (text) => this.#onEdit(text));
    this.#preview = new Preview(workspace, (at, line) => this.#insert(at, line));
    workspace.addEventListener("open", () => this.#onOpen());
    workspace.addEventListener("change", () => this.#update());
    part("new-file").onclick = () => this.#create();
    part("rename-file").onclick = () => this.#rename();
    part("copy-file").onclick = guarded(() => this.#copy());
    part("delete-file").onclick = firstClick(guarded(() => this.#delete()));
    part("make-main").onclick = () => this.#makeMain();
  }

  /** @param {string} path */
  show(path) {
    if (path === this.path) return;
    [this.path, this.#shown] = [path, undefined];
    this.#workspace.project.note({ file: path });
  }

  focus() {
    if (part("code").hidden) part("preview").focus();
    else this.code.view.focus();
  }

  #onOpen() {
    const { project } = this.#workspace;
    const { file, entry, outdated } = project.info;
    const app = appIn(project);
    const likely = [file, `recess/${app}/rules.py`, `recess/${app}/app.py`];
    this.code.reset();
    this.#originals.clear();
    dismiss("undo");
    dismiss("outdated");
    this.path = likely.find((path) => path && project.files.has(path)) ?? entry;
    this.#shown = undefined;
    this.#update();
    this.focus();
    this.#askEncodings();
    if (!outdated?.length) return;
    const words =
      `These are your edits from the old editor. The site's own ${outdated.join(", ")} has ` +
      "changed or gone since, so yours may need changes to run with the rest.";
    tell(words, { topic: "outdated", action: ["Got it", () => project.note({ outdated: [] })] });
  }

  async #askEncodings() {
    const { project } = this.#workspace;
    const question = questionAbout(project.toProject());
    const answer = question && (await choose(question));
    if (!answer) return;
    project.takeAnswer(answer);
    this.#askEncodings();
  }

  #update() {
    const { files, info } = this.#workspace.project;
    if (!files.has(this.path)) this.path = info.entry;
    const bytes = files.get(this.path);
    part("file-name").textContent = this.path;
    part("make-main").hidden = !canStart(this.#workspace.project.toProject(), this.path);
    if (bytes && bytes !== this.#shown) this.#load(bytes);
    this.dispatchEvent(new Event("show"));
  }

  /** @param {Bytes} bytes */
  #load(bytes) {
    const { path } = this;
    const isCode = isTextFile(path, bytes);
    const isShort = isCode && bytes.length <= MAX_TEXT_BYTES;
    const canEdit = isShort && decode(bytes) !== null;
    this.#shown = bytes;
    part("code").hidden = !canEdit;
    if (!canEdit) {
      const { project } = this.#workspace;
      const question =
        isShort && answersView(whichEncoding(path, bytes), (answer) => project.takeAnswer(answer));
      return this.#preview.show(path, bytes, isCode && !isShort ? TOO_LONG : "", question);
    }
    this.#preview.hide();
    this.#originals.set(path, bytes);
    this.code.show(path, readText(bytes));
  }

  /** @param {string} text */
  #onEdit(text) {
    const bytes = writeText(text, this.#originals.get(this.path));
    this.#shown = bytes;
    this.#workspace.project.setFile(this.path, bytes);
    this.dispatchEvent(new Event("edit"));
    // The file is now UTF-8, so the line that declares its encoding has changed.
    if (/coding[:=]/.test(text.slice(0, 300)) && readText(bytes) !== text) {
      queueMicrotask(() => this.#load(bytes));
    }
  }

  /**
   * @param {number} at A position in the file that Run starts.
   * @param {string} insert
   */
  #insert(at, insert) {
    this.show(this.#workspace.project.info.entry);
    const selection = { anchor: at + insert.length };
    this.code.view.dispatch({ changes: { from: at, insert }, selection, scrollIntoView: true });
    this.focus();
  }

  #makeMain() {
    const { project } = this.#workspace;
    const { entry } = project.info;
    const undo = () => project.files.has(entry) && project.edit({ entry });
    project.edit({ entry: this.path });
    offerUndo(`Run now starts with ${this.path}, not ${entry}.`, undo);
    this.focus();
  }

  #create() {
    const { project } = this.#workspace;
    const beside = project.info.entry.replace(/[^/]*$/, "helpers.py");
    askName("New file", freePath(beside, project.paths), (name) => {
      const path = portablePath(name.includes(".") || !name ? name : `${name}.py`);
      project.add({ [path]: new Uint8Array() });
      this.show(path);
      this.focus();
    });
  }

  #rename() {
    const { path: from } = this;
    const { project } = this.#workspace;
    askName("Rename the file", from, (name) => {
      const ending = name && !name.includes(".") ? (from.match(/\.\w+$/)?.[0] ?? "") : "";
      const to = portablePath(name + ending);
      project.rename(from, to);
      this.show(to);
    });
  }

  #copy() {
    const { project } = this.#workspace;
    const path = freePath(this.path, project.paths);
    project.add({ [path]: this.#shown ?? new Uint8Array() });
    this.show(path);
  }

  #delete() {
    this.#workspace.project.delete(this.path);
    // On the button, a second press would delete the next file too.
    this.#offerLastDeleted()?.querySelector("button")?.focus();
  }

  #offerLastDeleted() {
    const { project } = this.#workspace;
    const undo = () => {
      this.show(project.undoDelete() ?? this.path);
      this.focus();
      this.#offerLastDeleted();
    };
    const { lastDeleted } = project;
    return lastDeleted ? offerUndo(`Deleted ${lastDeleted}.`, undo) : null;
  }
}

/**
 * Refuses a name that could not be unzipped on Windows.
 * @param {string} name
 */
function portablePath(name) {
  if (!name) throw new ProjectError("Type a name.");
  const path = cleanPath(name);
  if (/[<>:"|?*]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i.test(path)) {
    throw new ProjectError("Windows does not allow that name. Use letters, digits, _ and a dot.");
  }
  if (/(^|\/)(\.|__pycache__\/|node_modules\/|__MACOSX\/)/.test(path)) {
    throw new ProjectError("A file with that name would be hidden, and left out of the project.");
  }
  return path;
}
