// Plays the open hand-in, or a replay of one of its checks. It has no network and stores nothing.

import { watchRun } from "../checks/check.js";
import { headline, ownPlace } from "../player/failure.js";
import { runnable } from "../projects/text.js";
import { Console } from "../sandbox/console.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { field, part } from "../ui/dom.js";
import { wordsFor } from "../ui/notices.js";
import { config } from "./site.js";

/** @import { Result } from "../checks/results.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Failure } from "../sandbox/sandbox.js" */
/** @import { Assignment } from "./marks.js" */

export class Player {
  #sandbox = new Sandbox(part("stage"), config.python);
  #output = new Console(part("stage"), this.#sandbox);
  /** @type {Project | null} */
  #project = null;
  #starting = new AbortController();
  #onPlay;
  #showLine;

  /**
   * @param {(isPlaying: boolean) => void} onPlay
   * @param {(file: string, line: number) => void} showLine
   */
  constructor(onPlay, showLine) {
    this.#onPlay = onPlay;
    this.#showLine = showLine;
    const sandbox = this.#sandbox;
    part("play").onclick = () =>
      this.#start((project) => sandbox.run({ ...project, files: runnable(project.files) }));
    part("stop").onclick = () => this.stop();
    field("sound").onchange = () => sandbox.setMuted(!field("sound").checked);
    sandbox.on("ready", () => {
      say("");
      if (!this.#output.isAsking) sandbox.focus();
    });
    sandbox.on("notice", ({ message }) => say(message));
    sandbox.on("end", (failure) => this.#end(failure));
  }

  /**
   * @param {Project | null} project
   * @param {string} [problem] why there is none
   */
  load(project, problem = "") {
    this.#project = project;
    this.stop();
    field("play").disabled = !project;
    say(problem, true);
  }

  /**
   * @param {Assignment} assignment
   * @param {Result} result
   */
  watch(assignment, result) {
    this.#start((project, signal) => watchRun(this.#sandbox, assignment, project, result, signal));
  }

  stop() {
    this.#starting.abort();
    this.#sandbox.stop();
    this.#output.clear();
    say("");
    this.#onPlay(false);
  }

  /** @param {(project: Project, signal: AbortSignal) => Promise<void>} run */
  #start(run) {
    if (!this.#project) return;
    this.#starting.abort();
    this.#starting = new AbortController();
    const { signal } = this.#starting;
    this.#sandbox.stop();
    this.#onPlay(true);
    this.#output.clear();
    say("Starting…");
    run(this.#project, signal).catch((error) => {
      if (signal.aborted) return;
      this.stop();
      say(wordsFor(error), true);
    });
  }

  /** @param {Failure | null} failure */
  #end(failure) {
    this.#onPlay(false);
    if (!failure) return say("The program has ended.");
    const place = ownPlace(failure, this.#project?.files ?? {});
    say(headline(failure) + (place ? ` (${place.file}, line ${place.line})` : ""), true);
    if (place) this.#showLine(place.file, place.line);
  }
}

/** @param {string} words */
function say(words, isProblem = false) {
  part("playing").textContent = words;
  part("playing").classList.toggle("problem", isProblem);
}
