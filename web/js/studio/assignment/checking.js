// The Check button, and the panel of its results.

import { html, nothing, render } from "lit-html";
import { CAN_WATCH, checkProject, watchRun } from "../../checks/check.js";
import { forTeacher, readNews } from "../../checks/results.js";
import { part } from "../../ui/dom.js";
import { guarded } from "../../ui/notices.js";
import { challenges, required, startFailure, waitsOn } from "../../ui/results.js";
import { button, icon } from "../../ui/widgets.js";
import { findAssignment } from "../site.js";

/** @import { Assignment } from "../../checks/check.js" */
/** @import { Result } from "../../checks/results.js" */
/** @import { Project } from "../../projects/project.js" */
/** @import { GamePanel } from "../run/game-panel.js" */
/** @import { Workspace } from "../workspace.js" */
/** @typedef {{ assignment: Assignment, project: Project, results: Result[] }} Report */

const VERDICTS = {
  pass: ["check", "Passed"],
  fail: ["close", "Not yet"],
  teacher: ["person", "For your teacher"],
  blocked: ["pause", "Waiting"],
  challenge: ["add", "Extra credit"],
};

export class Checking {
  #workspace;
  #game;
  #goToStep;
  /** When the project that the results are about had last been changed. */
  #checked = 0;
  /** @type {AbortController | null} */
  #running = null;

  /**
   * @param {Workspace} workspace
   * @param {GamePanel} game
   * @param {(step: number) => void} goToStep
   */
  constructor(workspace, game, goToStep) {
    this.#workspace = workspace;
    this.#game = game;
    this.#goToStep = goToStep;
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
    this.#show("Check plays your game, and says here which requirements it meets.");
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
    this.#showReport({ assignment, project: project.toProject(), results }, checked.changed);
    this.#game.showTab("results");
  }

  async #check() {
    const open = this.#workspace.project;
    const [{ info }, project, version] = [open, open.toProject(), open.keep("Check")];
    const [game, progress] = [this.#game, part("check-progress")];
    this.stop();
    game.stop();
    game.showTab("results");
    this.#show("Playing your game…", new AbortController());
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
      open.note({ checked: { results, changed: info.changed } });
      this.#showReport({ assignment, project, results }, info.changed);
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      throw error;
    }
  }

  /**
   * @param {string} words
   * @param {AbortController | null} [running]
   */
  #show(words, running = null) {
    [this.#running, this.#checked] = [running, 0];
    part("verdict").textContent = words;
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
    const { assignment, results } = report;
    /** @param {Assignment["requirements"]} requirements */
    const resultsOf = (requirements) =>
      requirements.flatMap(({ code }) => results.filter((each) => each.requirement === code));
    // In the order of the steps, so that the first failure is the next thing to do.
    const own = resultsOf(required(assignment).sort((a, b) => Number(a.step) - Number(b.step)));
    const [extra, start] = [resultsOf(challenges(assignment)), startFailure(results)];
    const list = (/** @type {Result[]} */ all) =>
      html`<ul>${all.map((each) => this.#row(report, each))}</ul>`;
    const why =
      start && html`<div class="failure">${this.#link(report, start)}<p>${start.message}</p></div>`;
    this.#show(start ? "Your program does not start." : score(own));
    render(
      [why, list(own), extra.length ? [html`<h3>Challenges</h3>`, list(extra)] : ""],
      part("report"),
    );
    this.#checked = changed;
    this.#showAge();
  }

  /**
   * @param {Report} report
   * @param {Result} result
   */
  #row(report, result) {
    const { requirement, text, blocked_by: blocker } = result;
    const step = report.assignment.requirements.find(({ code }) => code === requirement)?.step;
    const kind = step === null ? "challenge" : blocker ? "blocked" : result.result;
    const [picture, words] = VERDICTS[kind];
    const message = blocker ? waitsOn(blocker) : result.message;
    const isSaid = kind === "challenge" || blocker === "start";
    return html`<li class=${kind} data-requirement=${requirement} data-result=${result.result}
      data-blocked-by=${blocker ?? nothing}>
      <span role="img" aria-label=${words} title=${words}>${icon(picture)}</span>
      <p><b>${requirement}</b> ${text}</p>
      ${message && !isSaid ? html`<p class="message">${message}</p>` : ""}
      ${kind === "fail" ? this.#actions(report, result, Number(step)) : ""}
    </li>`;
  }

  /**
   * @param {Report} report
   * @param {Result} result
   * @param {number} step
   */
  #actions(report, result, step) {
    const [{ assignment, project }, game] = [report, this.#game];
    const watch = () =>
      game.replay(project.files, (signal) =>
        watchRun(game.player.sandbox, assignment, project, result, signal),
      );
    const label = `Watch ${result.requirement}`;
    return html`<div class="actions">
      ${result.run && CAN_WATCH ? button("Watch", watch, { label }) : ""}
      ${button(`Step ${step}`, () => this.#goToStep(step))} ${this.#link(report, result)}
    </div>`;
  }

  /**
   * @param {Report} report
   * @param {Result} result
   */
  #link({ project }, { file, line }) {
    if (!file || !line || !Object.hasOwn(project.files, file)) return "";
    return button(`${file}, line ${line}`, () => this.#game.goTo({ file, line }), {
      kind: "place",
    });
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

/** @param {Result[]} results */
function score(results) {
  const [passed, judged] = tally(results);
  const left = results.length - judged;
  const marks = left ? `Your teacher marks ${left}${judged ? " more" : ""}.` : "";
  return `${judged ? `${passed} of ${judged} passed.` : ""} ${marks}`.trim();
}
