// The Check button, and the panel of its results.

import { nothing, render } from "lit-html";
import { checkProject, watchRun } from "../../checks/check.js";
import { forTeacher, readNews, required, startFailure } from "../../checks/results.js";
import { part } from "../../ui/dom.js";
import { guarded } from "../../ui/notices.js";
import { ticksIn } from "../guide.js";
import { showSide } from "../side.js";
import { findAssignment } from "../site.js";
import { reportView } from "./report.js";
import { headline, nextStep, stepsOf } from "./steps.js";

/** @import { Result } from "../../checks/results.js" */
/** @import { Guide } from "../guide.js" */
/** @import { GamePanel } from "../run/game-panel.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Report } from "./report.js" */

export class Checking {
  #workspace;
  #game;
  #guide;
  /** When the project that the results are about had last been changed. */
  #checked = 0;
  /** @type {AbortController | null} */
  #running = null;

  /**
   * @param {Workspace} workspace
   * @param {GamePanel} game
   * @param {Guide} guide
   */
  constructor(workspace, game, guide) {
    this.#workspace = workspace;
    this.#game = game;
    this.#guide = guide;
    part("check").onclick = guarded(() => this.#check());
    part("stop").addEventListener("click", this.stop);
    game.player.addEventListener("state", this.stop);
    workspace.addEventListener("open", () => this.#onOpen());
    workspace.addEventListener("change", () => this.#showAge());
  }

  stop = () => {
    if (!this.#running) return;
    this.#running.abort();
    this.#show("The check was stopped.");
  };

  #onOpen() {
    this.stop();
    part("check").hidden = part("results-tab").hidden = !this.#workspace.project.info.assignment;
    if (!part("results").hidden) this.#game.showTab("console");
    this.#show("Check tries your program, and says here which steps are done.");
    // The guide tells of an assignment that cannot be found.
    this.#showLastResults().catch(() => {});
  }

  async #showLastResults() {
    const { project } = this.#workspace;
    const { checked } = project.info;
    if (!checked) return;
    const assignment = await findAssignment(project.info.assignment ?? "");
    if (project !== this.#workspace.project || this.#running) return;
    // They may have come in a file, and the assignment may have changed.
    const { requirements } = assignment;
    const known = checked.results.map((each) => readNews(JSON.stringify(each), requirements));
    const results = requirements.flatMap((each) =>
      each.isChecked
        ? /** @type {Result[]} */ (known).filter((it) => it?.requirement === each.code)
        : forTeacher(each),
    );
    const reading = checked.step ?? 1;
    this.#showReport(
      { assignment, project: project.toProject(), results, reading },
      checked.changed,
    );
    this.#game.showTab("results");
  }

  async #check() {
    const open = this.#workspace.project;
    const [{ info }, project, version] = [open, open.toProject(), open.keep("Check")];
    const [game, progress, reading] = [this.#game, part("check-progress"), this.#guide.step];
    this.stop();
    game.stop();
    game.showTab("results");
    showSide("game");
    this.#show("Trying your program…", new AbortController());
    const { signal } = /** @type {AbortController} */ (this.#running);
    try {
      const assignment = await findAssignment(info.assignment ?? "");
      let value = 0;
      const max = assignment.requirements.length;
      const onResult = () => signal.aborted || Object.assign(progress, { max, value: ++value });
      const { sandbox } = game.player;
      const results = await checkProject(sandbox, assignment, project, { onResult, signal });
      if (signal.aborted) return;
      const codes = required(assignment).map(({ code }) => code);
      const checks = tally(results.filter(({ requirement }) => codes.includes(requirement)));
      open.history.mark(version, { checks });
      const before = ticksIn(info);
      const earlier = startFailure(results) && before;
      open.note({ checked: { results, changed: info.changed, step: reading, earlier } });
      this.#showReport({ assignment, project, results, reading }, info.changed);
      this.#moveOn(stepsOf(assignment, before), stepsOf(assignment, results), reading);
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      throw error;
    }
  }

  /**
   * Turns the brief to the next thing to do, if the open step has just got its tick.
   * @param {import("./steps.js").Step[]} before
   * @param {import("./steps.js").Step[]} after
   * @param {number} reading
   */
  #moveOn(before, after, reading) {
    const at = after.findIndex(({ step }) => step === reading);
    if (after[at]?.state !== "done" || before[at].state === "done") return;
    this.#guide.turnTo((nextStep(after, reading) ?? after[after.length - 1]).step);
  }

  /**
   * @param {string} words
   * @param {AbortController | null} [running]
   */
  #show(words, running = null) {
    [this.#running, this.#checked] = [running, 0];
    part("verdict").textContent = words;
    part("verdict").className = "";
    part("check-progress").hidden = !running;
    part("check-progress").removeAttribute("value");
    render(nothing, part("report"));
    this.#showAge();
  }

  #showAge() {
    part("stale").hidden = !this.#checked || this.#checked === this.#workspace.project.info.changed;
  }

  /**
   * @param {Report} report
   * @param {number} changed
   */
  #showReport(report, changed) {
    const [{ assignment, project, results, reading }, game] = [report, this.#game];
    const [words, isGood] = startFailure(results)
      ? ["Your program does not start.", false]
      : headline(stepsOf(assignment, results, reading), reading);
    this.#show(words);
    part("verdict").classList.toggle("good", isGood);
    const view = reportView(report, {
      goTo: game.goTo,
      goToStep: (step) => this.#guide.goToStep(step),
      watch: (result) =>
        game.replay(project.files, (signal) =>
          watchRun(game.player.sandbox, assignment, project, result, signal),
        ),
    });
    render(view, part("report"));
    this.#checked = changed;
    this.#showAge();
  }
}

/**
 * @param {Result[]} results
 * @returns {[passed: number, judged: number]}
 */
function tally(results) {
  const judged = results.filter(({ result }) => result !== "teacher");
  return [judged.filter(({ result }) => result === "pass").length, judged.length];
}
