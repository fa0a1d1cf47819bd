// A check's results as a student reads them: by step, with no codes and no notes for the teacher.

import { html, nothing } from "lit-html";
import { CAN_WATCH } from "../../checks/check.js";
import { challenges, startFailure } from "../../checks/results.js";
import { part } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { askForHelp } from "../sharing/dialog.js";
import { mark } from "./brief.js";
import { lastTried, nextStep, stepsOf } from "./steps.js";

/** @import { Assignment } from "../../checks/check.js" */
/** @import { Requirement, Result } from "../../checks/results.js" */

/**
 * @typedef {object} Report
 * @property {Assignment} assignment
 * @property {import("../../projects/project.js").Project} project
 * @property {Result[]} results
 * @property {number} reading The step that was open at the check.
 *
 * @typedef {object} Actions
 * @property {(place: import("../../player/failure.js").Place) => void} goTo
 * @property {(step: number) => void} goToStep
 * @property {(result: Result) => void} watch
 */

/**
 * @param {Report} report
 * @param {Actions} actions
 */
export function reportView({ assignment, project, results, reading }, actions) {
  const [steps, start] = [stepsOf(assignment, results, reading), startFailure(results)];
  const tried = lastTried(steps, reading);
  const next = nextStep(steps, reading);

  /** @param {Result} result */
  const place = ({ file, line }) =>
    file && line && Object.hasOwn(project.files, file)
      ? button(`${file}, line ${line}`, () => actions.goTo({ file, line }), { kind: "place" })
      : "";
  /** @param {Result} result */
  const advice = (result) => {
    const { text, message, blocked_by: blocker } = result;
    const [first, own] = [blocker, result.requirement].map((wanted) =>
      assignment.requirements.find(({ code }) => code === wanted),
    );
    // A later step is not done yet, so it is no reason to hold back what was seen.
    if (first && Number(first.step) <= Number(own?.step))
      return html`<p class="message">First finish this, in step ${first.step}: ${first.text}</p>`;
    const watch = button("Watch", () => actions.watch(result), { label: `Watch: ${text}` });
    return html`<p class="message">${message}</p>
      <div class="actions">${result.run && CAN_WATCH ? watch : ""} ${place(result)}</div>`;
  };
  /** @param {Requirement} requirement */
  const row = ({ code, step, text, isChecked }) => {
    const result = results.find(({ requirement }) => requirement === code);
    if (!result) return "";
    const { result: verdict, blocked_by: blocker } = result;
    const isAhead = step === null || step > tried;
    const waiting = step === null ? "challenge" : isAhead || blocker ? "later" : verdict;
    // The message of a pass, or of what is never checked, is a note for the teacher.
    const hasAdvice = isChecked && verdict !== "pass" && blocker !== "start";
    const words =
      hasAdvice && isAhead
        ? html`<details><summary>${text}</summary>${advice(result)}</details>`
        : html`<p>${text}</p>${hasAdvice ? advice(result) : ""}`;
    return html`<li data-requirement=${code} data-result=${verdict} data-blocked-by=${blocker ?? nothing}
      >${mark(verdict === "pass" ? verdict : waiting)}${words}</li>`;
  };
  /** @type {(title: string, requirements: Requirement[], isAhead: boolean) => unknown} */
  const group = (title, requirements, isAhead) =>
    requirements.length
      ? html`<div class=${isAhead ? "ahead" : ""}><h3>${title}</h3><ul>${requirements.map(row)}</ul></div>`
      : "";

  // What needs work comes first, so that it is in view however many steps are done.
  const isInHand = (/** @type {typeof steps[0]} */ it) => it.state === "open" && it.step <= tried;
  const others = steps.filter((each) => !isInHand(each));
  const onward = (/** @type {typeof steps[0]} */ { step, title }) =>
    button(`Go on to ${title}`, () => actions.goToStep(step), { kind: "primary" });
  return [
    start ? html`<div class="failure">${place(start)}<p>${start.message}</p></div>` : "",
    next && !start && !steps.some(isInHand) ? onward(next) : "",
    next || start
      ? ""
      : button("Save it, to hand in", () => part("save").click(), { kind: "primary" }),
    steps.filter(isInHand).map(({ title, requirements }) => group(title, requirements, false)),
    steps.some(isInHand)
      ? button("Stuck? Send a link to your teacher", askForHelp, { kind: "help" })
      : "",
    others.map((it) => group(it.title, it.requirements, it.step > tried && it.state !== "done")),
    group("Challenges, for extra credit", challenges(assignment), true),
  ];
}
