// Lets a person go back through a run, and play it again on changed code. The elements are those
// of `timeline`, in player.html, and docs/sandbox.md says how it works.

import { nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { CAN_BLOCK } from "../../sandbox/limits.js";
import { field, part, setText } from "../../ui/dom.js";
import { Bar } from "./bar.js";
import { doubtedFrom, Inspector } from "./inspector.js";
import { Picture } from "./picture.js";
import { Recording } from "./recording.js";
import { plot, readTree, Variables } from "./variables.js";

/** @import { Change, Options as RunOptions, Project, Recorded } from "../../sandbox/sandbox.js" */
/** @import { Place } from "../failure.js" */
/** @import { Player } from "../player.js" */
/**
 * @typedef {object} Options
 * @property {(place: Place) => void} goTo Shows a line of the code.
 * @property {() => import("../player.js").Project} [beforeReplay] Gives the code as it is now.
 * @property {() => void} [onPause] Hears that the user has asked for the timeline.
 */

// A program that has shown nothing for this long has moved on since its last frame.
const STALLED_MS = 1000;
const STILLS_ONLY = "This picture is the nearest that was taken during the real play.";
const IDLE = "Pause the game to see its variables, and to go back in time.";

export class Timeline {
  /** Of the latest run. @type {Recording | null} */
  recording = null;
  /** What that run replays, until the player takes over. @type {Recording | null} */
  #source = null;
  #isSameCode = false;
  /** Where a replay of the same code first differed from its source. */
  #driftsAt = Infinity;
  /** The frame on show, if it is not the latest. */
  #chosen = 0;
  /** The frame that a replay is to reach. It outlasts a replay that fails on the way. */
  #aim = 0;
  #isOpen = false;
  #isOver = false;
  #lastFrameAt = 0;
  #isStalled = false;
  #caption = ["", ""];
  /** @type {Change[]} */
  #earlierPlot = [];
  /** @type {Inspector | null} */
  #inspector = null;
  #turn = 0;
  #looking = Promise.resolve();
  #player;
  #options;
  #picture = new Picture((x, y) => this.#pick(x, y));
  #variables = new Variables(() => this.#look(true));
  #bar = new Bar({
    toFrame: (frame) => this.#goTo(frame),
    toLine: (place) => this.#options.goTo(place),
    unwatch: () => {
      this.#variables.watch = "";
      this.#look(true);
    },
  });

  /**
   * @param {Player} player
   * @param {Options} options
   */
  constructor(player, options) {
    const { sandbox } = player;
    this.#player = player;
    this.#options = options;
    player.timeline = this;
    sandbox.isRecording = CAN_BLOCK;
    sandbox.on("start", ({ project, options }) => this.#onStart(project, options));
    sandbox.on("recorded", (more) => this.#onRecorded(more));
    sandbox.on("resize", (size) => (this.#picture.size = size));
    sandbox.on("held", ({ hasRunOut }) => {
      this.#isOver = hasRunOut && Boolean(this.recording?.job);
      player.pause();
      if (!this.recording?.job) options.onPause?.();
    });
    sandbox.on("takeover", () => player.resume());
    sandbox.on("shortcut", (key) => key === "," && this.#onPause());
    player.addEventListener("state", () => this.#onState());
    // A game that loses the focus lets go of its keys, and may pause itself.
    part("pause").onmousedown = (event) => event.preventDefault();
    part("pause").onclick = () => this.#onPause();
    part("replay").onclick = () => this.#replay();
    window.addEventListener("keydown", (event) => {
      const isShortcut = event.key === "," && (event.ctrlKey || event.metaKey) && !event.repeat;
      if (!isShortcut || field("pause").disabled) return;
      event.preventDefault();
      this.#onPause();
    });
    this.clear();
  }

  /** Forgets the last run. */
  clear() {
    this.recording = this.#source = null;
    [this.#aim, this.#driftsAt, this.#caption] = [0, Infinity, ["", ""]];
    [this.#variables.watch, this.#earlierPlot] = ["", []];
    this.#close();
  }

  /**
   * Plays a recording on a project's code, at its own speed or else quickly up to a frame.
   * @param {Recording} source
   * @param {Project} project
   */
  follow(source, project, until = 0) {
    const { watch } = this.#variables;
    const earlier = this.#inspector?.changes ?? this.#earlierPlot;
    const { job, script } = source;
    const options = { job, start: { ...source.start, script }, order: { until } };
    this.#player.play(/** @type {any} */ (project), options);
    [this.#source, this.#aim] = [source, until];
    [this.#variables.watch, this.#earlierPlot] = [watch, earlier];
  }

  /** Looks into a program that is not being played. That is done unasked, unless it ended well. */
  async open() {
    const { state, isRunning, sandbox } = this.#player;
    if (this.#isOpen || (isRunning && state !== "paused") || !this.recording) return;
    const turn = this.#turn;
    this.#isOpen = true;
    this.#show(true);
    // The last of the recording comes before any answer.
    await sandbox.inspect("variables", []);
    if (turn === this.#turn) this.#look();
  }

  get #frame() {
    return this.#chosen || (this.recording?.frames ?? 0);
  }

  /** Whether a check or a recording has the controls. */
  get #isFollowing() {
    return this.#player.isRunning && Boolean(this.#source ?? this.recording?.job);
  }

  /** A replay has the rest of its source before it. */
  get #frames() {
    const isAhead = this.#isFollowing && !this.recording?.job;
    return Math.max(this.recording?.frames ?? 0, (isAhead && this.#source?.frames) || 0);
  }

  /**
   * @param {Project} project
   * @param {RunOptions} options
   */
  #onStart(project, { start, job }) {
    if (start) this.recording = new Recording(project, start, job);
    this.#isSameCode = Boolean(this.#source?.isOf(project));
    this.#picture.size = { width: 0, height: 0 };
  }

  /** @param {Recorded} more */
  #onRecorded(more) {
    const { recording } = this;
    if (!recording || (this.#isOpen && more.frame === recording.frames && !more.script)) return;
    if (more.frame !== recording.frames) this.#lastFrameAt = performance.now();
    recording.add(more);
    if (more.isLive) [this.#source, this.#aim] = [null, 0];
    const known = (this.#isSameCode && this.#source?.checks) || [];
    const [frame = Infinity] = more.checks.find(([at, hash]) => hash !== (known[at] ?? hash)) ?? [];
    this.#driftsAt = Math.min(this.#driftsAt, doubtedFrom(frame));
    this.#caption = more.caption;
    if (this.#isOpen) return;
    this.#bar.showCaption(more.caption);
    if (this.#isFollowing) this.#show();
  }

  #onState() {
    const { state } = this.#player;
    const frames = this.recording?.frames ?? 0;
    const hasEnded = state === "failed" || state === "finished";
    this.#isStalled = state === "paused" && performance.now() - this.#lastFrameAt > STALLED_MS;
    if (frames >= this.#aim) this.#aim = 0;
    if (hasEnded && this.#isSameCode && frames < Number(this.#source?.frames)) {
      this.#driftsAt = Math.min(this.#driftsAt, doubtedFrom(frames));
    }
    this.#close();
    // A run that ended well, or a check's, may be wanted no further, and looking costs a Python.
    const mayWait = state === "finished" || this.#isOver;
    if (mayWait ? part("variables").checkVisibility() : hasEnded || state === "paused") this.open();
    else if (mayWait) this.#picture.show(null);
  }

  #close() {
    this.#turn++;
    [this.#isOpen, this.#chosen] = [false, 0];
    if (this.#player.state !== "paused") this.#isOver = false;
    this.#inspector?.stop();
    this.#inspector = null;
    this.#picture.hide();
    this.#player.showOutput(null);
    this.#bar.showCaption(this.#player.state === "idle" ? ["", ""] : this.#caption);
    this.#variables.say(IDLE);
    this.#show();
  }

  #onPause() {
    const player = this.#player;
    if (player.state === "paused" && !this.#isOver) return player.resume();
    if (player.isRunning && !this.#isOver) player.pause();
    else this.open();
    this.#options.onPause?.();
    field("frame").focus();
  }

  #replay() {
    const source = this.#source ?? this.recording;
    if (!source) return;
    const until = this.#chosen || this.#aim || this.#frame;
    const project = this.#options.beforeReplay?.() ?? source.project;
    this.follow(source, project, Math.max(1, until));
  }

  /** @param {number} frame */
  #goTo(frame) {
    if (this.#player.isRunning) this.#player.pause();
    this.#chosen = Math.max(1, Math.min(frame, this.#frames));
    this.#isOpen = true;
    this.#look();
  }

  /** @param {boolean} [isSameFrame] */
  #look(isSameFrame) {
    const turn = ++this.#turn;
    this.#looking = this.#lookAt(this.#frame, () => turn === this.#turn, isSameFrame);
  }

  /**
   * @param {number} frame
   * @param {() => boolean} isWanted
   */
  async #lookAt(frame, isWanted, isSameFrame = false) {
    const { recording } = this;
    if (!recording || !this.#isOpen) return;
    const isNow = frame === recording.frames && !recording.isFull && this.#player.state !== "idle";
    const isAlive = isNow && !this.#isOver;
    const isStalled = isAlive && (frame < 2 || this.#isStalled);
    this.#inspector ??= new Inspector(this.#player.sandbox, this.#subject(recording));
    const [inspector, variables] = [this.#inspector, this.#variables];
    const preview = () => this.#picture.show(isNow && !this.#isClosed ? null : this.#still(frame));
    // A frame that is kept comes so soon that a still would only flicker.
    if (!isSameFrame && !inspector.has(frame)) preview();
    this.#show(true);
    const showLive = async () => {
      const given = await this.#player.sandbox.inspect("variables", variables.opened);
      if (isWanted()) variables.show(readTree(JSON.parse(given ?? null)));
    };
    if (isAlive && (isStalled || !inspector.has(frame))) await showLive();
    // With one frame there is no past, and a program that failed at once is not run twice.
    const views = this.#frames > 1 ? inspector.look(frame, variables, isWanted) : [];
    for await (const seen of views) {
      if (!seen || frame >= inspector.driftsAt) {
        preview();
        this.#player.showOutput(isNow ? null : []);
        if (isAlive) await showLive();
        else
          variables.say(
            seen || inspector.driftsAt <= frame
              ? "The variables of this frame are not known."
              : "The changed program ends before this frame.",
          );
        break;
      }
      this.#picture.show(seen.picture, true);
      if (!isStalled) variables.show(seen.tree, seen.before);
      this.#player.showOutput(isNow ? null : seen.output);
      this.#bar.showCaption(isNow ? this.#caption : seen.caption);
      this.#show(true);
    }
    if (isWanted()) this.#show();
  }

  /** After `pygame.quit` the program's own canvas is empty. */
  get #isClosed() {
    return this.#player.state === "finished";
  }

  /**
   * @param {Recording} recording
   * @returns {import("./inspector.js").Subject}
   */
  #subject({ project, start, job, script, checks }) {
    const [source, { width, height }] = [this.#source, this.#picture.size];
    const known = (this.#isSameCode && this.#driftsAt === Infinity && source?.checks) || [];
    const options = { job, start: { ...start, script: source?.script ?? script } };
    const check = (/** @type {number} */ frame) => checks[frame] ?? known[frame];
    return { project, options, frames: this.#frames, pixels: width * height, check };
  }

  /** @param {number} frame Returns the small picture that is nearest to it. */
  #still(frame) {
    const more = (this.#isSameCode && this.#source?.stills) || [];
    const stills = [...(this.recording?.stills ?? []), ...more];
    stills.sort(([a], [b]) => Math.abs(a - frame) - Math.abs(b - frame));
    return stills[0]?.[1] ?? null;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  async #pick(x, y) {
    await this.open();
    const [turn, frame, inspector] = [this.#turn, this.#frame, this.#inspector];
    await this.#looking;
    if (turn !== this.#turn || !inspector || frame >= inspector.driftsAt) return;
    const found = await inspector.drawnAt(frame, x, y);
    if (turn !== this.#turn) return;
    const isKnown = found && Object.hasOwn(this.#player.files, found.file);
    this.#bar.sayDrawnBy(isKnown ? found : null);
    if (!isKnown) return;
    this.#picture.outline(found.box);
    this.#options.goTo(found);
  }

  #show(isBusy = false) {
    const { state, isRunning } = this.#player;
    const canRewind = this.#frames > 1 || Boolean(this.#aim);
    const hasWindow = this.#picture.size.width > 0;
    const isStill =
      this.#isOpen || ["paused", "failed"].includes(state) || (state === "finished" && hasWindow);
    const isRewind = canRewind && !this.#isOpen && (!isRunning || this.#isOver);
    const pause = isRewind ? "Rewind" : state === "paused" ? "Resume" : "Pause";
    setText(part("pause-words"), pause);
    part("pause").dataset.does = pause;
    field("pause").disabled = !CAN_BLOCK || !(isRewind || (isRunning && !this.#isOver));
    part("timeline").hidden = !canRewind || !(isStill || this.#isFollowing);
    part("timeline").classList.toggle("open", this.#isOpen);
    part("replay").hidden = !canRewind || !isStill;
    const driftsAt = this.#inspector?.driftsAt ?? Infinity;
    this.#bar.showFrame(this.#frame, this.#frames, isBusy);
    this.#bar.showDrift(Math.min(this.#driftsAt, driftsAt));
    const { watch } = this.#variables;
    const change = this.#frame < driftsAt ? this.#inspector?.lastChange(this.#frame) : null;
    if (watch) this.#bar.sayChange(watch, change);
    else this.#bar.say(change === null ? STILLS_ONLY : this.#advice());
    this.#showPlot();
  }

  #advice() {
    if (this.recording?.isFull) return "The recording is full, so it ends before the game does.";
    if (this.#aim) return `It ended before frame ${this.#aim}. Replay tries for that frame again.`;
    const hasWindow = this.#picture.size.width > 0;
    if (this.#isFollowing && !this.#chosen && !this.recording?.job) {
      return `Press ${hasWindow ? "a key, or Resume," : "Resume"} to play on. A replay stores nothing.`;
    }
    return `Click ${hasWindow ? "the picture for its line, or " : ""}a variable to plot it.`;
  }

  #showPlot() {
    const inspector = this.#variables.watch ? this.#inspector : null;
    const [changes, frames] = [inspector?.changes, this.#frames];
    part("plot").hidden = !this.#variables.watch;
    const draw = () => {
      const known = changes?.filter(({ frame }) => frame < Number(inspector?.driftsAt));
      return known ? plot(known, this.#earlierPlot, frames) : nothing;
    };
    render(guard([changes, frames, inspector?.driftsAt], draw), part("plot"));
  }
}
