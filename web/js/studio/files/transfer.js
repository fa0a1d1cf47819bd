// Files in and out: Save to file, Open, Add files, and dropping.

import { isAssignment } from "../../projects/assignment.js";
import { withoutClutter } from "../../projects/clutter.js";
import { freePath, kindOf, ProjectError } from "../../projects/project.js";
import { isSame } from "../../support/bytes.js";
import { oneAtATime } from "../../support/waiting.js";
import { dialog, part } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { dismiss, guarded, tell } from "../../ui/notices.js";
import { connectDrops, connectPicker } from "../../ui/picking.js";
import { placeFor } from "../help/media.js";
import { CAN_KEEP, KeptFiles } from "./kept-file.js";
import { outline } from "./preview.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Pane } from "./pane.js" */
/** @import { Picked } from "../../ui/picking.js" */

export class Transfer {
  kept;
  #workspace;
  #pane;
  #beforeSaving;
  #isSaving = false;
  #inTurn = oneAtATime();

  /**
   * @param {Workspace} workspace
   * @param {Pane} pane
   * @param {() => Promise<void>} beforeSaving
   */
  constructor(workspace, pane, beforeSaving) {
    this.#workspace = workspace;
    this.#pane = pane;
    this.#beforeSaving = beforeSaving;
    this.kept = new KeptFiles(workspace, (file) => this.#merge(file, "absorb"));
    workspace.addEventListener("open", () => this.#offerLastLesson());
    workspace.addEventListener("change", () => workspace.project.info.isNew || dismiss("new"));
    // The offer lies over the code, which someone who has begun needs to see.
    for (const id of ["run", "code"]) part(id).addEventListener("click", () => dismiss("new"));
    part("save").onclick = this.save;
    connectPicker(["compare-file"], "compare-picker", async ([{ file }]) => {
      dialog("history").close();
      await this.#merge(file, "merge");
    });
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
      project.keep("Saved");
      await this.#beforeSaving();
      const { info } = project;
      const isKept = await this.kept.writeNow(project);
      const where = isKept
        ? `“${info.keptIn}”`
        : `“${await downloadZip(project)}” to your downloads`;
      const isUnsigned = Boolean(info.assignment && !info.author);
      const more = isUnsigned ? " To hand it in, type your name at the top and save it again." : "";
      tell(`Saved ${where}, with its history.${more}`, { topic: "saved", isBrief: !isUnsigned });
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
      // An assignment's code goes where the teacher is working, or the answer's would be sent.
      const entry = kindOf(name) === "python" ? project.info.entry : known.entry;
      path = placeFor(name, { ...known, entry });
      if (isSame(project.files.get(path), bytes)) continue;
      path = freePath(path, [...project.files.keys(), ...Object.keys(placed)]);
      placed[path] = bytes;
    }
    if (!path) throw new ProjectError("There is nothing in that to add.");
    project.add(placed);
    this.#pane.show(path);
    this.#pane.focus();
    return path;
  }

  /** @param {Picked[]} picked */
  async #addPicked(picked) {
    const { readSources } = await import("../../projects/read.js");
    this.add(await readSources(withoutClutter(picked)));
  }

  /**
   * Files take turns, so that one which is dropped twice is known the second time.
   * @param {Picked[]} picked
   */
  #open(picked) {
    return this.#inTurn(() => this.#openNow(picked));
  }

  /**
   * A zip, or anything with Python in it, is a project. The rest is added to the open one.
   * @param {Picked[]} picked
   */
  async #openNow(picked) {
    dialog("projects").close();
    if (picked.length === 1 && /\.html?$/i.test(picked[0].path)) {
      const { openFeedback } = await import("../feedback/open.js");
      if (await openFeedback(this.#workspace, picked[0].file)) return;
    }
    const python = picked.find(({ path }) => kindOf(path) === "python");
    const areZips = picked.length && picked.every(isZip);
    if (!areZips && !python) return this.#addPicked(picked);
    const { read, open } = await import("./opening.js");
    if (python) {
      const opened = await read(picked, python.path.split("/")[0]);
      return void (opened && (await open(this.#workspace, opened)));
    }
    for (const { file } of picked) {
      const opened = await read(file, file.name);
      if (opened) await open(this.#workspace, opened, picked.length === 1);
    }
  }

  /**
   * @param {File} file
   * @param {"merge" | "absorb"} how
   */
  async #merge(file, how) {
    const opening = await import("./opening.js");
    const opened = await opening.read(file, file.name);
    return Boolean(opened && (await opening[how](this.#workspace, opened)));
  }

  #offerLastLesson() {
    const { info, paths } = this.#workspace.project;
    if (!info.isNew || isAssignment(paths)) return;
    const choose = () => (CAN_KEEP ? this.#openAndKeep() : part("open-picker").click());
    const words = "Worked on this before? Carry on from last lesson's file.";
    tell(words, { topic: "new", action: ["Choose the file", choose] });
  }

  async #openAndKeep() {
    const handle = await this.kept.pickToOpen();
    const [file, { read, open }] = await Promise.all([handle?.getFile(), import("./opening.js")]);
    const opened = file && (await read(file, file.name));
    if (!handle || !file || !opened) return this.#offerLastLesson();
    const project = await open(this.#workspace, opened);
    // Any other zip may hold more than the studio would write back.
    if (project && opened.extras) await this.kept.adopt(project, handle, file);
  }
}

/**
 * Returns the file's name.
 * @param {import("../../projects/open-project.js").OpenProject} project
 */
async function downloadZip(project) {
  const { savedName, zipWithHistory } = await import("./save.js");
  const [{ info }, name] = [project, savedName(project)];
  download(await zipWithHistory(project), name);
  // With a kept file, this says whether that one is up to date.
  if (project.info.changed === info.changed && !info.keptIn) project.note({ isSaved: true });
  return name;
}

/** @param {Picked} picked */
function isZip({ path }) {
  return /^[^/]*\.zip$/i.test(path);
}
