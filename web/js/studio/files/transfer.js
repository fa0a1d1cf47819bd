// Files in and out: Save to file, Open, Add files, and dropping.

import { withoutClutter } from "../../projects/clutter.js";
import { freePath, isSame, kindOf, ProjectError, stemOf } from "../../projects/project.js";
import { answered, questionAbout } from "../../projects/questions.js";
import { dialog, part } from "../../ui/dom.js";
import { guarded, tell } from "../../ui/notices.js";
import { connectDrops, connectPicker } from "../../ui/picking.js";
import { askQuestion } from "../../ui/question.js";
import { placeFor } from "../help/media.js";
import { outline } from "./preview.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Pane } from "./pane.js" */
/** @import { Picked } from "../../ui/picking.js" */

export class Transfer {
  #workspace;
  #pane;
  #beforeSaving;
  #isSaving = false;

  /**
   * @param {Workspace} workspace
   * @param {Pane} pane
   * @param {() => Promise<void>} beforeSaving
   */
  constructor(workspace, pane, beforeSaving) {
    this.#workspace = workspace;
    this.#pane = pane;
    this.#beforeSaving = beforeSaving;
    part("save").onclick = this.save;
    connectPicker(["open", "new-files"], "open-picker", (picked) => this.#open(picked));
    connectPicker(["new-folder"], "folder-picker", (picked) => this.#open(picked));
    connectPicker(["add-files"], "add-picker", (picked) => this.#addPicked(picked));
    connectDrops((picked, zone) =>
      zone === "list" && !picked.some(isZip) ? this.#addPicked(picked) : this.#open(picked),
    );
  }

  save = guarded(async () => {
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      const { project } = this.#workspace;
      const [{ saveZip }] = await Promise.all([import("./save.js"), this.#beforeSaving()]);
      const { info } = project;
      const name = await saveZip(project.toProject());
      if (project.info.changed === info.changed) project.note({ isSaved: true });
      const isUnsigned = Boolean(info.assignment && !info.author);
      const more = isUnsigned ? " To hand it in, type your name at the top and save it again." : "";
      tell(`Saved “${name}” to your downloads.${more}`, { topic: "saved", isBrief: !isUnsigned });
    } finally {
      this.#isSaving = false;
    }
  });

  /**
   * Puts files where the project's code will find them, and shows the last. None is overwritten.
   * @param {Files} files
   */
  add(files) {
    const { project } = this.#workspace;
    const known = outline(project);
    /** @type {Files} */
    const placed = {};
    let path = "";
    for (const [name, bytes] of Object.entries(files)) {
      path = placeFor(name, known);
      if (isSame(project.files.get(path), bytes)) continue;
      path = freePath(path, [...project.files.keys(), ...Object.keys(placed)]);
      placed[path] = bytes;
    }
    if (!path) throw new ProjectError("There is nothing in that to add.");
    project.add(placed);
    this.#pane.show(path);
    this.#pane.focus();
  }

  /** @param {Picked[]} picked */
  async #addPicked(picked) {
    const { readSources } = await import("../../projects/read.js");
    this.add(await readSources(withoutClutter(picked)));
  }

  /**
   * A zip, or anything with Python in it, is a project. The rest is added to the open one.
   * @param {Picked[]} picked
   */
  async #open(picked) {
    dialog("projects").close();
    if (picked.length && picked.every(isZip)) {
      const { readZip } = await import("../../projects/read.js");
      for (const { file } of picked) await this.#openAs(file.name, (name) => readZip(file, name));
      return;
    }
    const python = picked.find(({ path }) => kindOf(path) === "python");
    if (!python) return this.#addPicked(picked);
    const { readProject } = await import("../../projects/read.js");
    await this.#openAs(python.path.split("/")[0], (name) => readProject(picked, name));
  }

  /**
   * @param {string} name The file's or folder's.
   * @param {(title: string) => Promise<import("../../projects/project.js").Project>} read
   */
  async #openAs(name, read) {
    try {
      const title = /\.(zip|pyw?)$/i.test(name) ? stemOf(name) : name;
      const project = await read(title);
      const question = !project.entry && questionAbout(project);
      const answer = question ? await askQuestion(question) : {};
      if (!answer) return;
      this.#workspace.open(await this.#workspace.create(answered(project, answer)));
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      tell(`“${name}” was not opened. ${error.message}`, { isProblem: true });
    }
  }
}

/** @param {Picked} picked */
function isZip({ path }) {
  return /^[^/]*\.zip$/i.test(path);
}
