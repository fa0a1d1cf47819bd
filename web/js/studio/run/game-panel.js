// The right of the studio: the player, its buttons, and the tabs under it.

import { changeLayouts } from "../../input/touch.js";
import { connectControls } from "../../player/controls.js";
import { ownPlace } from "../../player/failure.js";
import { Player, STATES } from "../../player/player.js";
import { readRecording } from "../../player/timeline/recording.js";
import { Timeline } from "../../player/timeline/timeline.js";
import { toRun } from "../../projects/assignment.js";
import { appIn } from "../../projects/entry.js";
import { RECORDING, SCREENSHOT } from "../../projects/project.js";
import { padsFor } from "../../projects/touch.js";
import { sourceOf } from "../../sandbox/parts.js";
import { bytesOf } from "../../support/bytes.js";
import { firstClick, part, setText } from "../../ui/dom.js";
import { guarded, offerUndo, tell } from "../../ui/notices.js";
import { library } from "../code/python-help.js";
import { explain } from "../help/mistakes.js";
import { config, findApp, isEmbedded } from "../site.js";
import { replaceGameData, storageOf } from "./game-data.js";

/** @import { Place } from "../../player/failure.js" */
/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Files } from "../../projects/project.js" */
/** @import { Pane } from "../files/pane.js" */
/** @import { Workspace } from "../workspace.js" */

const THUMBNAIL_WIDTH = 128;
// A laptop with a touch screen has its keys, and no room to spare.
const HAS_THUMBS = matchMedia("(pointer: coarse)").matches;

export class GamePanel {
  player;
  timeline;
  #workspace;
  #pane;
  /** The project that was last run, unless a replay has been since. @type {OpenProject | null} */
  #project = null;
  /** The time of the version that was last run. */
  #version = Promise.resolve(0);
  #hasTyped = false;
  #screenshotTaken = Promise.resolve();

  /**
   * @param {Workspace} workspace
   * @param {Pane} pane
   */
  constructor(workspace, pane) {
    this.#workspace = workspace;
    this.#pane = pane;
    const isTyping = () => this.#hasTyped;
    const player = new Player(config.python, {
      explain: (failure, files) => explain(failure, files, library),
      goTo: this.goTo,
      isTyping,
    });
    this.player = player;
    const [beforeReplay, onPause] = [() => this.#beginRun(), () => this.showTab("variables")];
    this.timeline = new Timeline(player, { goTo: this.goTo, beforeReplay, onPause });
    player.addEventListener("state", () => this.#onState());
    player.addEventListener("question", () => this.showTab("console"));
    workspace.addEventListener("open", () => {
      this.stop();
      player.clear();
    });
    for (const type of ["open", "change"]) {
      workspace.addEventListener(type, () => {
        part("watch-recording").hidden = !workspace.project.files.has(RECORDING);
      });
    }
    pane.addEventListener("edit", () => {
      // Starting a spare Python stalls a running game, so it waits until the player has left it.
      if (!this.#hasTyped && player.isRunning) player.sandbox.prepare();
      this.#hasTyped = true;
    });
    if (HAS_THUMBS) connectControls(player, {});
    this.#connectButtons();
  }

  run() {
    if (!part("results").hidden) this.showTab("console");
    const { project } = this.#workspace;
    if (HAS_THUMBS) showPads(project);
    // An example in another site's page is often denied storage, and need not say so at each run.
    const storage = isEmbedded && project.failure ? undefined : storageOf(project.info.id);
    this.player.play(this.#beginRun(), { storage });
  }

  /**
   * Shows a run that is not the user's to play, such as that of a check.
   * @param {Files} files
   * @param {(signal: AbortSignal) => Promise<void>} run
   */
  replay(files, run) {
    this.#begin(null);
    this.player.start(files, run);
  }

  stop() {
    const { player } = this;
    if (player.state === "idle") return;
    const hasDrawn = !["starting", "waiting"].includes(player.state);
    if (hasFocus()) part("run").focus();
    player.stop();
    if (hasDrawn) this.#takeScreenshot();
    player.sandbox.prepare();
  }

  /** @param {Place} place */
  goTo = (place) => {
    this.#mark(place);
    this.#pane.focus();
  };

  /** @param {string} shown The id of a tab's panel. */
  showTab(shown) {
    for (const tab of part("tabs").querySelectorAll("button")) {
      const { panel = "" } = tab.dataset;
      part(panel).hidden = panel !== shown;
      tab.setAttribute("aria-pressed", String(panel === shown));
    }
    if (shown === "variables") this.timeline.open();
  }

  /** Waits until the project has the screenshot that it should be saved with. */
  settleScreenshot = () => (this.player.isRunning ? this.#takeScreenshot() : this.#screenshotTaken);

  /** Stops the game, and waits until it has handed over what it stores. */
  async settle() {
    this.stop();
    await this.player.sandbox.screenshot().catch(() => {});
  }

  /** @param {string} id A project whose game's own saved files are to go. */
  eraseSaves = (id) => this.player.sandbox.eraseStorage(storageOf(id));

  #beginRun() {
    const { project } = this.#workspace;
    this.#begin(project);
    this.#version = project.keep("Run");
    return toRun(project.toProject());
  }

  /** @param {OpenProject | null} project */
  #begin(project) {
    performance.clearMarks("run");
    performance.clearMeasures("first frame");
    performance.mark("run");
    this.#project = project;
    this.#hasTyped = false;
    this.#pane.code.clearMark();
    part("stage").classList.toggle("replay", !project);
    part("stage").scrollIntoView({ block: "nearest" });
  }

  /** Puts a picture of the last run into the project that it was a run of. */
  #takeScreenshot() {
    const [project, version, { files, sandbox }] = [this.#project, this.#version, this.player];
    if (!project) return this.#screenshotTaken;
    const take = async () => {
      const png = await sandbox.screenshot();
      if (!png) return;
      // A game may save a picture of its own by that name.
      if (!sourceOf(files).includes(SCREENSHOT)) project.setScreenshot(await bytesOf(png));
      await project.history.mark(version, {}, await thumbnail(png));
    };
    this.#screenshotTaken = take().catch(() => {});
    return this.#screenshotTaken;
  }

  #connectButtons() {
    part("run").onclick = () => this.run();
    part("watch-recording").onclick = guarded(() => this.#watchRecording());
    part("stop").onclick = () => this.stop();
    part("erase-saves").onclick = firstClick(guarded(() => this.#startAfresh()));
    for (const tab of part("tabs").querySelectorAll("button")) {
      tab.onclick = () => this.showTab(tab.dataset.panel ?? "");
    }
  }

  #watchRecording() {
    const project = this.#workspace.project.toProject();
    const recording = readRecording(project);
    this.#begin(null);
    this.timeline.follow(recording, project);
    if (recording.isOf(project)) return;
    tell("The code has changed since this was recorded, so the same keys may do something else.");
  }

  async #startAfresh() {
    const { project } = this.#workspace;
    await this.settle();
    const old = await replaceGameData(project);
    if (!old) return tell("The game has stored nothing.", { isBrief: true });
    const undo = () => this.settle().then(() => replaceGameData(project, old));
    const words = "What the game had stored, such as high scores, is erased. History has a copy.";
    offerUndo(words, undo);
  }

  #onState() {
    const { state } = this.player;
    if (state === "running") {
      performance.measure("first frame", "run");
      this.player.sandbox.preload();
    }
    if (state === "finished" || state === "failed") this.#onEnd();
    if (["running", "finished", "failed"].includes(state)) {
      this.#project?.history.mark(this.#version, { ran: state !== "failed" });
    }
    setText(part("run-state"), STATES[state]);
  }

  #onEnd() {
    const { failure, files, sandbox } = this.player;
    // The sandbox would give the picture of an earlier run.
    if (failure?.kind === "CannotStart") this.#project = null;
    if (failure) this.showTab("console");
    // Not the code: a player who is still pressing keys would type into it.
    if (hasFocus()) part(part("console").hidden ? "variables" : "log").focus();
    this.#takeScreenshot();
    sandbox.prepare();
    const place = failure && ownPlace(failure, files);
    // After more typing the line may have moved, and the cursor must not.
    if (place && !this.#hasTyped) this.#mark(place);
  }

  /** @param {Place} place */
  #mark({ file, line }) {
    this.#pane.show(file);
    if (this.#pane.code.path === file) this.#pane.code.mark(line);
  }
}

/** @param {OpenProject} project */
async function showPads(project) {
  const app = await findApp(appIn(project)).catch(() => null);
  changeLayouts(app?.touch ?? { "": padsFor(toRun(project.toProject())) });
}

function hasFocus() {
  return Boolean(document.activeElement?.closest("#stage, #question, #pause, #replay, #timeline"));
}

/** @param {Blob} png */
async function thumbnail(png) {
  const small = await createImageBitmap(png, {
    resizeWidth: THUMBNAIL_WIDTH,
    resizeQuality: "high",
  });
  const canvas = new OffscreenCanvas(small.width, small.height);
  canvas.getContext("2d")?.drawImage(small, 0, 0);
  return bytesOf(await canvas.convertToBlob({ type: "image/jpeg" }));
}
