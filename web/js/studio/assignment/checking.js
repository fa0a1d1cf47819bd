// The Check button, and the panel of its results.

import { CAN_WATCH, checkProject, watchRun } from "../../checks/check.js";
import { button, icon, make, part } from "../../ui/dom.js";
import { guarded } from "../../ui/notices.js";
import { findAssignment } from "../site.js";

/** @import { Assignment } from "../../checks/check.js" */
/** @import { Result } from "../../checks/results.js" */
/** @import { Project } from "../../projects/project.js" */
/** @import { Runner } from "../run/runner.js" */
/** @import { Workspace } from "../workspace.js" */

const VERDICTS = {
  pass: { picture: "check", words: "Passed" },
  fail: { picture: "close", words: "Not yet" },
  teacher: { picture: "person", words: "For your teacher" },
};

export class Checking {
  #workspace;
  #runner;
  #goToStep;
  /** When the project that the results are about had last been changed. */
  #checked = 0;

  /**
   * @param {Workspace} workspace
   * @param {Runner} runner
   * @param {(step: number) => void} goToStep
   */
  constructor(workspace, runner, goToStep) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.#goToStep = goToStep;
    part("check").onclick = guarded(() => this.#check());
    workspace.addEventListener("open", () => this.#onOpen());
    workspace.addEventListener("change", () => this.#showAge());
  }

  #onOpen() {
    part("check").hidden = part("results-tab").hidden = !this.#workspace.project.info.assignment;
    if (!part("results").hidden) this.#runner.showPanel("console");
    this.#clear("Check plays your game, and says here which requirements it meets.");
  }

  async #check() {
    const { info } = this.#workspace.project;
    const project = this.#workspace.project.toProject();
    await this.#runner.lend(async (signal) => {
      const progress = part("check-progress");
      const stopped = () => this.#clear("The check was stopped.");
      signal.addEventListener("abort", stopped);
      this.#clear("Playing your game…");
      this.#runner.showPanel("results");
      progress.removeAttribute("value");
      try {
        const assignment = await findAssignment(info.assignment ?? "");
        let done = 0;
        const max = assignment.requirements.length;
        const onResult = () => Object.assign(progress, { max, value: ++done });
        const options = { onResult, signal };
        const results = await checkProject(this.#runner.sandbox, assignment, project, options);
        this.#checked = info.changed;
        if (!signal.aborted) this.#show(assignment, project, results);
      } catch (error) {
        if (signal.aborted) return;
        stopped();
        throw error;
      }
    });
  }

  /** @param {string} words */
  #clear(words) {
    this.#checked = 0;
    part("verdict").textContent = words;
    part("result-rows").replaceChildren();
    this.#showAge();
  }

  #showAge() {
    part("stale").hidden = !this.#checked || this.#checked === this.#workspace.project.info.changed;
  }

  /**
   * @param {Assignment} assignment
   * @param {Project} project As it was checked.
   * @param {Result[]} results
   */
  #show(assignment, project, results) {
    const count = (/** @type {string} */ verdict) =>
      results.filter(({ result }) => result === verdict).length;
    const judged = count("pass") + count("fail");
    part("verdict").textContent = [
      judged && `${count("pass")} of ${judged} passed.`,
      count("teacher") && `Your teacher marks ${count("teacher")}${judged ? " more" : ""}.`,
    ]
      .filter(Boolean)
      .join(" ");
    // In the order of the steps, so that the first failure is the next thing to do.
    const rows = assignment.requirements
      .map(({ step }, index) => ({ step, result: results[index] }))
      .sort((a, b) => a.step - b.step)
      .map(({ step, result }) => this.#row(assignment, project, result, step));
    part("result-rows").replaceChildren(...rows);
    this.#showAge();
  }

  /**
   * @param {Assignment} assignment
   * @param {Project} project
   * @param {Result} result
   * @param {number} step
   */
  #row(assignment, project, result, step) {
    const { requirement, text, message, file, line, run } = result;
    const { picture, words } = VERDICTS[result.result];
    const watch = () =>
      this.#runner.replay((box, signal) => watchRun(box, assignment, project, result, signal));
    const place = file && line && Object.hasOwn(project.files, file) ? { file, line } : null;
    const actions = make(
      "div",
      { className: "actions" },
      run && CAN_WATCH && button("Watch", guarded(watch), { "aria-label": `Watch ${requirement}` }),
      place && button(`${file}, line ${line}`, () => this.#runner.goTo(place)),
      button(`Step ${step}`, () => this.#goToStep(step)),
    );
    return make(
      "li",
      { "data-requirement": requirement, "data-result": result.result },
      make("span", { role: "img", "aria-label": words, title: words }, icon(picture)),
      make("p", {}, make("b", {}, requirement), ` ${text}`),
      message && make("p", { className: "message" }, message),
      result.result === "fail" && actions,
    );
  }
}
