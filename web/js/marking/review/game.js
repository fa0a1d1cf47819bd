// The game beside the code: its picture, the replay of a check, or the game itself.

import { CAN_WATCH, watchRun } from "../../checks/check.js";
import { ownPlace } from "../../player/failure.js";
import { Player } from "../../player/player.js";
import { Timeline } from "../../player/timeline/timeline.js";
import { pictureOf } from "../../projects/card.js";
import { field, part } from "../../ui/dom.js";
import { config } from "../site.js";

/** @import { Result } from "../../checks/results.js" */
/** @import { Project } from "../../projects/project.js" */
/** @import { Assignment } from "../model/records.js" */

// A teacher who is only passing a student starts no Python.
const DWELL_MS = 400;

export class Game {
  /** What it plays has no network, and stores nothing. */
  player;
  /** @type {Project | null} */
  #project = null;
  /** @type {{ assignment: Assignment, result: Result } | undefined} */
  #replay;
  /** Whether the teacher has the controls. A replay leaves the keyboard to marking. */
  #isPlaying = false;
  #timer = 0;

  /** @param {(place: import("../../player/failure.js").Place) => void} goTo */
  constructor(goTo) {
    const player = new Player(config.python, { goTo, isTyping: () => !this.#isPlaying });
    this.player = player;
    const timeline = new Timeline(player, { goTo });
    part("state").ontoggle = () => timeline.open();
    field("replays").checked = CAN_WATCH && !matchMedia("(prefers-reduced-motion)").matches;
    field("replays").disabled = !CAN_WATCH;
    field("replays").onchange = () => (field("replays").checked ? this.watch() : this.#stop());
    part("stop").onclick = () => this.#stop();
    part("play").onclick = () => {
      this.#stop();
      this.#isPlaying = true;
      if (this.#project) player.play(this.#project);
    };
    player.addEventListener("state", () => {
      const place = player.failure && ownPlace(player.failure, player.files);
      if (place && player.state === "failed" && this.#isPlaying) goTo(place);
    });
  }

  /** @param {Project | null} project */
  load(project) {
    [this.#project, this.#replay] = [project, undefined];
    this.#stop();
    this.player.clear();
    field("play").disabled = !project;
    const picture = /** @type {HTMLImageElement} */ (part("picture"));
    URL.revokeObjectURL(picture.src);
    const address = project && pictureOf(project);
    picture.hidden = !address;
    if (address) picture.src = address;
  }

  /**
   * Replays the check of a requirement, or else any, once the teacher has stayed on it.
   * @param {Assignment} assignment
   * @param {Result[]} results
   * @param {string} code
   */
  follow(assignment, results, code) {
    const played = results.filter(({ run, blocked_by }) => run && !blocked_by);
    const result = played.find(({ requirement }) => requirement === code) ?? played.at(-1);
    if (!this.#project || result === this.#replay?.result) return;
    this.#replay = result && { assignment, result };
    clearTimeout(this.#timer);
    if (!field("replays").checked || this.#isPlaying) return;
    this.#timer = setTimeout(() => this.watch(), DWELL_MS);
  }

  watch() {
    const [project, replay, { player }] = [this.#project, this.#replay, this];
    if (!project || !replay) return;
    this.#stop();
    player.start(project.files, (signal) =>
      watchRun(player.sandbox, replay.assignment, project, replay.result, signal),
    );
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#isPlaying = false;
    this.player.stop();
  }
}
