// An assignment's brief or an app's exercises beside the code, and the step at the top of the page.

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { copyFor } from "../projects/assignment.js";
import { appIn } from "../projects/entry.js";
import { withPoints } from "../projects/points.js";
import { part } from "../ui/dom.js";
import { tellFailure } from "../ui/notices.js";
import { icon } from "../ui/widgets.js";
import { pagesOf, showBrief } from "./assignment/brief.js";
import { stepsOf } from "./assignment/steps.js";
import { showSide } from "./side.js";
import { findApp, findAssignment } from "./site.js";

/** @import { Assignment } from "../checks/check.js" */
/** @import { Info } from "../projects/store.js" */

export class Guide {
  /** Settles once the open project's text is on show. */
  loaded = Promise.resolve();
  /** The step that is open, or else the first that is not done. */
  step = 1;
  #workspace;
  #showAuthor;
  /** @type {Assignment | null} */
  #assignment = null;
  /** What the brief was last drawn from. @type {Partial<Info>} */
  #drawn = {};

  /**
   * @param {import("./workspace.js").Workspace} workspace
   * @param {() => Promise<void>} showAuthor Takes over, for an assignment that is being written.
   */
  constructor(workspace, showAuthor) {
    this.#workspace = workspace;
    this.#showAuthor = showAuthor;
    workspace.addEventListener("open", () => {
      this.loaded = this.#load();
    });
    workspace.addEventListener("change", () => {
      const keys = /** @type {const} */ (["page", "checked", "points"]);
      if (keys.some((key) => workspace.project.info[key] !== this.#drawn[key])) this.#draw();
    });
    // A correction's link opens in another tab.
    addEventListener("focus", () => this.#findAgain().catch(() => {}));
    part("print").onclick = () => print();
  }

  /** @param {number} step */
  turnTo(step) {
    const page = this.#assignment && pagesOf(this.#assignment).findIndex((it) => it.step === step);
    if (page) this.#workspace.project.note({ page });
  }

  /** @param {number} step */
  goToStep(step) {
    showSide("guide");
    this.turnTo(step);
    part("guide-body").focus();
  }

  async #load() {
    const { project } = this.#workspace;
    const [name, appName] = [project.info.assignment, appIn(project)];
    this.#assignment = null;
    const isDraft = copyFor(project.info, project.paths) === "teacher";
    // Share would give the answer away.
    [part("send").hidden, part("share").hidden] = [!isDraft, isDraft];
    if (isDraft) {
      show("Assignment");
      return this.#showAuthor().catch(tellFailure);
    }
    // Its room is taken at once, so that nothing moves when the text arrives.
    show(name ? "Brief" : appName ? "Exercises" : "");
    const [assignment, app] = await Promise.all([
      name && findAssignment(name),
      findApp(appName),
    ]).catch((error) => {
      tellFailure(error);
      return [];
    });
    if (project !== this.#workspace.project) return;
    if (!name && !appName) return;
    if (!assignment) return show(app?.exercises ? "Exercises" : "", app?.exercises);
    this.#assignment = assignment;
    this.#draw();
  }

  async #findAgain() {
    const shown = this.#assignment;
    const latest = shown && (await findAssignment(shown.name));
    if (shown !== this.#assignment) return;
    this.#assignment = latest;
    this.#draw();
  }

  #draw() {
    const [assignment, { project }] = [this.#assignment, this.#workspace];
    if (!assignment) return;
    const { page = 0, checked, points } = project.info;
    this.#drawn = project.info;
    const results = ticksIn(project.info);
    const onTurn = (/** @type {number} */ to) => project.note({ page: to });
    showBrief(withPoints(assignment, points), part("guide-body"), { page, results, onTurn });
    const [steps, open] = [stepsOf(assignment, results), pagesOf(assignment)[page]?.step];
    const next = steps.find(({ state }) => state === "open");
    const current =
      steps.find(({ step }) => step === open) ??
      (page || checked ? (next ?? steps.at(-1)) : steps[0]);
    if (!current) return;
    this.step = current.step;
    const isDone = current.state === "done";
    part("standing").classList.toggle("done", isDone);
    const tick = isDone ? html`<span role="img" aria-label="done">${icon("check")}</span>` : "";
    render(html`Step ${current.step} of ${steps.at(-1)?.step}${tick}`, part("standing"));
    part("standing").hidden = false;
  }
}

/**
 * The results that the steps' ticks come from. A program that no longer starts keeps those it had.
 * @param {Info} info
 */
export function ticksIn({ checked }) {
  const results = checked?.earlier ?? checked?.results ?? [];
  return /** @type {import("./assignment/steps.js").Verdict[]} */ (results);
}

/**
 * @param {string} title With none, there is no guide.
 * @param {string} [text] HTML that the build rendered from Markdown, with HTML turned off.
 */
function show(title, text) {
  part("guide-title").hidden = !title;
  part("guide-title").textContent = title;
  part("standing").hidden = true;
  render(text && html`<div class="brief">${unsafeHTML(text)}</div>`, part("guide-body"));
  showSide(title ? "guide" : "file-panel");
  if (!title) showSide("game");
}
