// Runs the open project in the sandbox, and joins it to the stage, the console and the code.

import { connectMute } from "../../host/mute.js";
import { ownPlace } from "../../player/failure.js";
import { SCREENSHOT } from "../../projects/project.js";
import { runnable } from "../../projects/text.js";
import { sourceOf } from "../../sandbox/parts.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { field, make, part, setText } from "../../ui/dom.js";
import { tell } from "../../ui/notices.js";
import { config } from "../site.js";
import { Console } from "./console.js";
import { failureCard } from "./failure.js";
import { Variables } from "./variables.js";

/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Files } from "../../projects/project.js" */
/** @import { Pane } from "../files/pane.js" */
/** @import { Place } from "../../player/failure.js" */
/** @import { Failure } from "../../sandbox/sandbox.js" */
/** @import { Workspace } from "../workspace.js" */

const STATES = {
  idle: "Not running",
  starting: "Starting…",
  checking: "Checking…",
  quiet: "Running, with nothing to show yet",
  running: "Running",
  paused: "Paused",
  finished: "Finished",
  failed: "Stopped by an error",
};
const LIVE = ["quiet", "running", "paused"];
const QUIET_MS = 1500;

export class Runner {
  sandbox = new Sandbox(part("stage"), config.python);
  #workspace;
  #pane;
  #console;
  #variables = new Variables(this.sandbox);
  /** @type {keyof typeof STATES} */
  #state = "idle";
  /** The last run. @type {{ project: OpenProject, files: Files } | null} */
  #last = null;
  /** Set while a check has the sandbox. @type {AbortController | null} */
  #loan = null;
  /** A replay has its checks to fetch first, and Run or Stop may be pressed meanwhile. */
  #replay = new AbortController();
  #hasTyped = false;
  #screenshotTaken = Promise.resolve();

  /**
   * @param {Workspace} workspace
   * @param {Pane} pane
   */
  constructor(workspace, pane) {
    const { sandbox } = this;
    this.#workspace = workspace;
    this.#pane = pane;
    this.#console = new Console((text) => {
      sandbox.answer(text);
      sandbox.focus();
    });
    workspace.addEventListener("open", () => {
      this.stop();
      this.#console.clear();
    });
    pane.addEventListener("edit", () => {
      this.#hasTyped = true;
    });
    this.#connectButtons();
    this.#connectSandbox();
  }

  async run() {
    const { project } = this.#workspace;
    const { files, entry } = project.toProject();
    const run = { project, files };
    this.#begin(run);
    if (!part("results").hidden) this.showPanel("console");
    await this.sandbox.run(
      { files: runnable(files), entry },
      { storage: storageOf(project.info.id) },
    );
    setTimeout(() => {
      if (run === this.#last && this.#state === "starting") this.#setState("quiet");
    }, QUIET_MS);
  }

  /**
   * Shows a run that is not the user's to play, such as that of a check.
   * @param {(sandbox: Sandbox, signal: AbortSignal) => Promise<void>} start
   */
  async replay(start) {
    this.#begin(null);
    this.#replay = new AbortController();
    const { signal } = this.#replay;
    await start(this.sandbox, signal).catch((error) => {
      if (signal.aborted) return;
      this.stop();
      throw error;
    });
  }

  /**
   * Stops the game and lends the sandbox, until `work` is done or Run or Stop takes it back.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async lend(work) {
    this.stop();
    const loan = new AbortController();
    this.#loan = loan;
    this.#setState("checking");
    try {
      await this.#screenshotTaken;
      if (!loan.signal.aborted) await work(loan.signal);
    } finally {
      if (loan === this.#loan) {
        this.#loan = null;
        this.stop();
      }
    }
  }

  stop() {
    if (this.#state === "idle") return;
    const hasDrawn = !["starting", "checking"].includes(this.#state);
    const hadFocus = this.#hasFocus();
    this.#takeBack();
    this.sandbox.stop();
    this.#console.stopAsking();
    this.#setState("idle");
    if (hadFocus) part("run").focus();
    if (hasDrawn) this.#takeScreenshot();
    this.sandbox.prepare();
  }

  /** @param {Place} place */
  goTo = (place) => {
    this.#mark(place);
    this.#pane.focus();
  };

  /** @param {{ project: OpenProject, files: Files } | null} run */
  #begin(run) {
    performance.clearMarks("run");
    performance.mark("run");
    this.#takeBack();
    this.#last = run;
    part("stage").classList.toggle("replay", !run);
    this.#hasTyped = false;
    this.#console.clear();
    this.#pane.code.clearMark();
    this.#setState("starting");
    part("stage").scrollIntoView({ block: "nearest" });
  }

  #takeBack() {
    this.#replay.abort();
    this.#loan?.abort();
    this.#loan = null;
  }

  /** Puts a picture of the last run into the project that it was a run of. */
  #takeScreenshot() {
    const last = this.#last;
    // A game may save a picture of its own by that name.
    if (!last || sourceOf(last.files).includes(SCREENSHOT)) return this.#screenshotTaken;
    const take = async () => {
      const png = await this.sandbox.screenshot();
      if (png) last.project.setScreenshot(new Uint8Array(await png.arrayBuffer()));
    };
    this.#screenshotTaken = take().catch(() => {});
    return this.#screenshotTaken;
  }

  /** Waits until the project has the screenshot that it should be saved with. */
  settleScreenshot = () =>
    LIVE.includes(this.#state) ? this.#takeScreenshot() : this.#screenshotTaken;

  /** @param {string} id A project whose game's own saved files are to go. */
  eraseSaves = (id) => this.sandbox.eraseStorage(storageOf(id));

  #connectButtons() {
    const { sandbox } = this;
    part("run").onclick = () => this.run();
    part("stop").onclick = () => this.stop();
    part("pause").onclick = () => {
      if (this.#state !== "paused") return this.#pause();
      sandbox.resume();
      this.#setState("running");
      sandbox.focus();
    };
    part("step").onclick = () => (this.#state === "paused" ? sandbox.step() : this.#pause());
    part("mute").onclick = connectMute(part("mute"), sandbox);
    part("full-screen").hidden = !document.fullscreenEnabled;
    part("full-screen").onclick = () =>
      part("stage")
        .requestFullscreen()
        .then(
          () => sandbox.focus(),
          () => {},
        );
    part("erase-saves").onclick = async () => {
      this.stop();
      await this.settleScreenshot();
      await this.eraseSaves(this.#workspace.project.info.id);
      tell("What the game had stored, such as high scores, is erased.", { isBrief: true });
    };
    for (const tab of tabs()) tab.onclick = () => this.showPanel(tab.dataset.panel ?? "");
  }

  #connectSandbox() {
    /** @type {Record<string, (detail: any) => void>} */
    const handlers = {
      progress: ({ done, total }) => Object.assign(part("progress"), { max: total, value: done }),
      ready: () => this.#onReady(),
      output: ({ text, isError }) => this.#console.print(text, isError ? "error" : ""),
      question: (question) => {
        this.showPanel("console");
        this.#console.ask(question);
      },
      notice: ({ message }) => this.#console.add(make("p", { className: "card" }, message)),
      end: (failure) => this.#onEnd(failure),
    };
    for (const [type, handle] of Object.entries(handlers)) {
      this.sandbox.on(type, (detail) => this.#loan || handle(detail));
    }
  }

  #onReady() {
    performance.clearMeasures("first frame");
    performance.measure("first frame", "run");
    if (this.#state === "paused") return;
    this.#setState("running");
    // Whoever has gone back to typing keeps the keyboard.
    const isBusy = this.#hasTyped || document.activeElement?.closest("input, dialog");
    if (!isBusy) this.sandbox.focus();
    this.sandbox.prepare();
  }

  /** @param {Failure | null} failure */
  #onEnd(failure) {
    // The sandbox would give the picture of an earlier run.
    if (failure?.kind === "CannotStart") this.#last = null;
    // Not the code: a player who is still pressing keys would type into it.
    if (failure) this.showPanel("console");
    if (this.#hasFocus()) (part("console").hidden ? part("variables") : part("log")).focus();
    this.#console.stopAsking();
    this.#setState(failure ? "failed" : "finished");
    this.#takeScreenshot();
    this.sandbox.prepare();
    if (!failure) return;
    const files = this.#last?.files ?? {};
    this.#console.add(failureCard(failure, files, this.goTo));
    const place = ownPlace(failure, files);
    // After more typing the line may have moved, and the cursor must not.
    if (place && !this.#hasTyped) this.#mark(place);
  }

  /** @param {Place} place */
  #mark({ file, line }) {
    this.#pane.show(file);
    if (this.#pane.code.path === file) this.#pane.code.mark(line);
  }

  #pause() {
    this.sandbox.pause();
    this.#setState("paused");
    this.showPanel("variables");
  }

  #hasFocus() {
    return Boolean(document.activeElement?.closest("#stage, #question, #pause, #step"));
  }

  /** @param {string} shown The id of one of the panels under the game. */
  showPanel(shown) {
    for (const tab of tabs()) {
      const { panel = "" } = tab.dataset;
      part(panel).hidden = panel !== shown;
      tab.setAttribute("aria-pressed", String(panel === shown));
    }
    this.#variables.watch();
  }

  /** @param {keyof typeof STATES} state */
  #setState(state) {
    this.#state = state;
    document.body.dataset.run = state;
    setText(part("run-state"), STATES[state]);
    setText(part("pause-words"), state === "paused" ? "Resume" : "Pause");
    for (const id of ["pause", "step"]) field(id).disabled = !LIVE.includes(state);
  }
}

function tabs() {
  return part("tabs").querySelectorAll("button");
}

/** @param {string} id */
function storageOf(id) {
  return `studio:${id}`;
}
