// An assignment's brief, a step at a time. Every step is in the page, so that all of it prints.

import { html, nothing, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { challenges, required } from "../../checks/results.js";
import { button, icon, iconButton } from "../../ui/widgets.js";
import { several } from "../../ui/words.js";
import { stepsOf, verdictOf } from "./steps.js";

/** @import { Assignment } from "../../checks/check.js" */
/** @import { Verdict } from "./steps.js" */
/** @typedef {Assignment["brief"][number]} Section */

const CHALLENGES = "Challenges";

/**
 * All that comes before the first step is one page.
 * @param {Assignment} assignment
 */
export function pagesOf(assignment) {
  const { brief } = assignment;
  const first = brief.findIndex(({ step }) => step !== null);
  const rest = first < 0 ? [] : brief.slice(first);
  if (challenges(assignment).length && !rest.some(({ title }) => title === CHALLENGES)) {
    rest.push({ title: CHALLENGES, step: null, html: "" });
  }
  return [
    { title: "Introduction", step: null, sections: first < 0 ? brief : brief.slice(0, first) },
    ...rest.map((section) => ({ ...section, sections: [section] })),
  ];
}

/**
 * @param {Assignment} assignment
 * @param {HTMLElement} element
 * @param {{ page?: number, results?: Verdict[], onTurn?: (page: number) => void }} [options]
 *   Without a page, the element stays at the one that it has.
 */
export function showBrief(assignment, element, options = {}) {
  const { page = Number(element.dataset.page ?? 0), results = [], onTurn } = options;
  const pages = pagesOf(assignment);
  const at = Math.max(0, Math.min(page, pages.length - 1));
  const steps = stepsOf(assignment, results, pages[at].step ?? (at && Infinity));
  const turn = (/** @type {number} */ to) => {
    if (!pages[to]) return;
    showBrief(assignment, element, { ...options, page: to });
    onTurn?.(to);
  };
  const onward = () => {
    turn(at + 1);
    /** @type {HTMLElement} */ (element.querySelector("[aria-current]")).focus();
  };
  const dots = pages.map(({ title, step }, index) => {
    const isDone = steps.some((each) => each.step === step && each.state === "done");
    const label = isDone ? `${title}, done` : title;
    return html`<button type="button" class=${isDone ? "dot done" : "dot"} title=${label}
      aria-label=${label} aria-current=${index === at ? "step" : nothing} @click=${() => turn(index)}
      >${isDone ? icon("check") : (step ?? icon(title === CHALLENGES ? "star" : "book"))}</button>`;
  });
  const body = pages.map(({ title, sections, step }, index) => {
    const extra = title === CHALLENGES ? challenges(assignment) : [];
    const asked = steps.find((each) => each.step === step)?.requirements ?? extra;
    return html`<section class=${index === at ? "" : "away"}>
      ${sections.map(section)} ${index ? goals(asked, results) : worth(assignment)}
      ${pages[index + 1] && button(`Next: ${pages[index + 1].title}`, onward, { kind: index ? "onward" : "onward primary" })}
    </section>`;
  });
  render(
    html`<nav class="steps" aria-label="Steps">
        ${iconButton("back", "Previous step", () => turn(at - 1), at === 0)}<div>${dots}</div>
        ${iconButton("next", "Next step", () => turn(at + 1), at === pages.length - 1)}
      </nav>
      <div class="brief"><h2>${assignment.title}</h2>${body}</div>`,
    element,
  );
  if (element.dataset.page !== String(at)) element.scrollTo(0, 0);
  element.dataset.page = String(at);
}

/** @param {Section} section It was rendered from Markdown with HTML turned off. */
function section({ title, html: text, isAside }) {
  const body = html`<div>${unsafeHTML(text)}</div>`;
  if (isAside) return html`<details class="aside"><summary>${title}</summary>${body}</details>`;
  return html`${title && html`<h3>${title}</h3>`}${body}`;
}

/**
 * @param {Assignment["requirements"]} requirements
 * @param {Verdict[]} results
 */
function goals(requirements, results) {
  if (!requirements.length) return "";
  const items = requirements.map((each) => {
    const isExtra = each.step === null;
    return html`<li>
      ${verdictOf(each, results) === "pass" ? mark("pass") : mark(isExtra ? "challenge" : "later")}
      <span>${each.text}</span><b>${isExtra ? "+" : ""}${points([each])}</b>
    </li>`;
  });
  const aim = requirements.some((each) => each.isChecked)
    ? "Done? Press Check"
    : "To finish this step";
  const heading = requirements[0].step === null ? "Extra credit" : aim;
  return html`<div class="aims"><h4>${heading}</h4><ul>${items}</ul></div>`;
}

/** @param {Assignment} assignment */
function worth(assignment) {
  const extra = challenges(assignment);
  return html`<p class="worth">The steps are worth ${points(required(assignment))}.
    ${extra.length ? `The challenges add up to ${points(extra)} of extra credit.` : ""}</p>`;
}

/** @param {{ points: number }[]} requirements */
function points(requirements) {
  const sum = requirements.reduce((total, each) => total + each.points, 0);
  return several(sum, "point");
}

const MARKS = {
  pass: ["check", "Done"],
  fail: ["rename", "Not yet"],
  later: ["", "To do"],
  teacher: ["person", "For your teacher"],
  challenge: ["star", "Extra credit"],
};

/** @param {keyof typeof MARKS} kind */
export function mark(kind) {
  const [picture, words] = MARKS[kind];
  return html`<span class="mark ${kind}" role="img" aria-label=${words} title=${words}>${picture && icon(picture)}</span>`;
}
