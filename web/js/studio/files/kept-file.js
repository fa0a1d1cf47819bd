// Keeps a file of the student's choice up to date, where the browser lets a page write to one.

import { bytesOf, contentName } from "../../support/bytes.js";
import { part, setText } from "../../ui/dom.js";
import { dismiss, guarded, tell } from "../../ui/notices.js";

/** @import { KeptFile } from "../../projects/history/store.js" */
/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Workspace } from "../workspace.js" */

// TypeScript does not know the parts of this API that only Chromium has.
const browser = /** @type {any} */ (window);
export const CAN_KEEP = "showSaveFilePicker" in window;
const PICKER = {
  id: "recess",
  types: [{ description: "Recess project", accept: { "application/zip": [".zip"] } }],
};
const WRITE = { mode: "readwrite" };
const DELAY_MS = 2000;

export class KeptFiles {
  #workspace;
  #onConflict;
  /** By project, for when storage is denied. @type {Map<string, KeptFile>} */
  #files = new Map();
  /** Projects that are about to be written. @type {Set<OpenProject>} */
  #due = new Set();
  /** Projects whose file waits for the student. @type {Set<string>} */
  #paused = new Set();
  #isNoting = false;
  #lastWriteMs = 0;

  /**
   * @param {Workspace} workspace
   * @param {(file: File) => Promise<boolean>} onConflict Takes in a file that was changed
   *   elsewhere, and tells whether it may now be written over.
   */
  constructor(workspace, onConflict) {
    this.#workspace = workspace;
    this.#onConflict = onConflict;
    part("keep-file").onclick = guarded(() => this.#onClick());
    workspace.addEventListener("change", () => this.#isNoting || this.writeSoon());
    const hurry = () => {
      for (const project of this.#due) this.#writeIfDue(project);
    };
    for (const type of ["visibilitychange", "beforeunload"]) addEventListener(type, hurry);
  }

  writeSoon() {
    const { project } = this.#workspace;
    this.#showButton();
    if (!project.info.keptIn || this.#paused.has(project.info.id) || this.#due.has(project)) return;
    this.#due.add(project);
    // A large project takes long to zip, and typing comes first.
    setTimeout(() => this.#writeIfDue(project), DELAY_MS + 5 * this.#lastWriteMs);
  }

  /**
   * Writes the project's file at once, and tells whether it could. Call it from a click or a key.
   * @param {OpenProject} project
   */
  async writeNow(project) {
    const kept = project.info.keptIn && (await this.#find(project));
    if (!kept) return false;
    await /** @type {any} */ (kept.handle).requestPermission(WRITE).catch(() => {});
    return this.#write(project);
  }

  /** @returns {Promise<FileSystemFileHandle | undefined>} */
  async pickToOpen() {
    return (await browser.showOpenFilePicker(PICKER).catch(unlessCancelled))?.[0];
  }

  /**
   * From now on, keeps this file up to date with the project.
   * @param {OpenProject} project
   * @param {FileSystemFileHandle} handle
   * @param {File} file What is in it now, which may be written over.
   */
  async adopt(project, handle, file) {
    await this.#remember(project, handle, file);
    project.note({ keptIn: handle.name });
    return this.writeNow(project);
  }

  async #onClick() {
    const { project } = this.#workspace;
    if (this.#paused.has(project.info.id) && (await this.#find(project))) {
      await this.writeNow(project);
    } else {
      await this.#pick(project);
    }
  }

  /** @param {OpenProject} project */
  async #pick(project) {
    const { savedName } = await import("./save.js");
    const options = { ...PICKER, suggestedName: savedName(project) };
    const handle = await browser.showSaveFilePicker(options).catch(unlessCancelled);
    if (!handle) return;
    project.keep("Saved");
    if (!(await this.adopt(project, handle, await handle.getFile()))) return;
    const words = `“${handle.name}” now keeps up with your work, and has its history too.`;
    tell(words, { topic: "saved", isBrief: true });
  }

  /** @param {OpenProject} project */
  #writeIfDue(project) {
    if (this.#due.delete(project)) this.#write(project);
  }

  /** @param {OpenProject} project */
  async #write(project) {
    const { id, keptIn } = project.info;
    // Two tabs may have the project open.
    const isWritten = await navigator.locks
      .request(`recess-file ${id}`, () => this.#writeAlone(project))
      .catch(() => {
        const words = `“${keptIn}” could not be written, so your latest work is NOT in it.`;
        this.#warn(words, "Choose a file", () => this.#pick(project));
        return false;
      });
    if (isWritten) dismiss("kept file");
    this.#paused[isWritten ? "delete" : "add"](id);
    this.#showButton();
    return isWritten;
  }

  /** @param {OpenProject} project */
  async #writeAlone(project) {
    const kept = await this.#find(project);
    if (!kept) throw new Error("The browser has forgotten the file.");
    const { handle } = kept;
    if ((await /** @type {any} */ (handle).queryPermission(WRITE)) !== "granted") {
      const words = `Your browser needs a click before it saves to “${handle.name}” again.`;
      tell(words, { topic: "kept file", action: ["Allow", () => this.writeNow(project)] });
      return false;
    }
    const found = await handle.getFile();
    // Drive may change a file's date when it syncs.
    const isTouched = found.size && found.lastModified !== kept.modified;
    const name = isTouched ? await hashOf(found) : kept.name;
    if (name !== kept.name && name !== kept.next) {
      this.#warn(`“${handle.name}” was changed somewhere else.`, "Compare", async () => {
        if (project !== this.#workspace.project) this.#workspace.open(project);
        const file = await handle.getFile();
        if (await this.#onConflict(file)) await this.adopt(project, handle, file);
      });
      return false;
    }
    const { zipWithHistory } = await import("./save.js");
    const [{ changed }, began] = [project.info, performance.now()];
    const zip = await zipWithHistory(project);
    // The page may close just after the write, and must still know the file for its own.
    await this.#store(project, { ...kept, name, next: await hashOf(zip) });
    // The browser puts the new file in the old one's place only once it is whole.
    await zip.stream().pipeTo(await handle.createWritable());
    await this.#remember(project, handle, await handle.getFile());
    this.#lastWriteMs = performance.now() - began;
    this.#isNoting = true;
    if (project.info.changed === changed && !project.info.isSaved) project.note({ isSaved: true });
    this.#isNoting = false;
    return true;
  }

  /**
   * @param {string} words
   * @param {string} label
   * @param {() => unknown} remedy
   */
  #warn(words, label, remedy) {
    tell(words, { topic: "kept file", isProblem: true, action: [label, remedy] });
  }

  /** @param {OpenProject} project */
  async #find({ info }) {
    const stored = await this.#workspace.store.history.keptFile(info.id).catch(() => {});
    return this.#files.get(info.id) ?? stored;
  }

  /**
   * @param {OpenProject} project
   * @param {FileSystemFileHandle} handle
   * @param {File} file
   */
  async #remember(project, handle, file) {
    await this.#store(project, { handle, modified: file.lastModified, name: await hashOf(file) });
  }

  /**
   * @param {OpenProject} project
   * @param {KeptFile} kept
   */
  async #store({ info }, kept) {
    await this.#workspace.store.history.setKeptFile(info.id, kept).then(
      () => this.#files.delete(info.id),
      () => this.#files.set(info.id, kept),
    );
  }

  #showButton() {
    const { id, keptIn } = this.#workspace.project.info;
    const words = this.#paused.has(id) ? "Resume autosave" : "Change file…";
    setText(part("keep-file"), keptIn ? words : "Autosave to a file…");
    part("keep-file").hidden = !CAN_KEEP;
  }
}

/** @param {Blob} file */
async function hashOf(file) {
  return contentName(await bytesOf(file));
}

/** @param {Error} error */
function unlessCancelled(error) {
  if (error.name !== "AbortError") throw error;
}
