// The rubric, with one student's marks in it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { CAN_WATCH } from "../../checks/check.js";
import { startFailure, waitsOn } from "../../checks/results.js";
import { button } from "../../ui/widgets.js";
import { numberField } from "../controls.js";
import { confirmed } from "../model/marks.js";

/** @import { Result } from "../../checks/results.js" */
/** @import { Mark } from "../model/marks.js" */
/** @import { Open, Review } from "./review.js" */

/**
 * @param {Review} review
 * @param {Open} open
 */
export function linesView(review, { row, marks }) {
  const start = startFailure(row.versions[0]?.results ?? null);
  const [required, extra] = [false, true].map((wanted) =>
    marks.lines.filter(({ isExtra }) => isExtra === wanted).map((mark) => line(review, mark)),
  );
  return html`${marks.needsSecondLook ? secondLook(review, row) : ""}
    ${start && html`<div class="failure"><b>It does not start.</b> ${link(review, start)}<p>${start.message}</p></div>`}
    <ul>${required}</ul>${extra.length ? html`<h3>Extra credit</h3><ul>${extra}</ul>` : ""}`;
}

/**
 * @param {Review} review
 * @param {Open["row"]} row
 */
function secondLook(review, row) {
  const keep = () => review.change("Kept the marks", confirmed(row));
  return html`<p class="aside"><span><b>Second look.</b> What is marked ↻ was given to an earlier version.</span>
    ${button("Keep all", keep)}</p>`;
}

/**
 * @param {Review} review
 * @param {Mark} mark
 */
function line(review, mark) {
  const { code, text, points, earned, verdict, blocker, result, isOwn, isCarried } = mark;
  const isCurrent = code === review.code;
  const give = (/** @type {"pass" | "fail"} */ kind, /** @type {string} */ symbol) => {
    const share = Number(kind === "pass");
    const isGiven = verdict === kind && !blocker && (share || !earned);
    const word = share ? "Pass" : "Fail";
    return html`<button type="button" class=${kind} aria-label=${word} title=${word}
      aria-pressed=${Boolean(isGiven)} tabindex=${isCurrent ? 0 : -1}
      @click=${() => review.give(code, isGiven && isOwn && !isCarried ? null : share)}>${symbol}</button>`;
  };
  const type = (/** @type {number | null} */ given) =>
    review.give(code, given === null ? null : given / (points || 1));
  const onKey = (/** @type {KeyboardEvent} */ { key, target }) => {
    if (key !== "Enter" || !(target instanceof HTMLInputElement) || !target.reportValidity())
      return;
    review.focus();
    review.advance();
  };
  const choose = () => review.choose(code);
  // Under a mouse, the lines would move between its press and its release.
  const onFocus = (/** @type {{ target: Element }} */ { target }) =>
    target.matches(":focus-visible") && choose();
  const isOwnFault = result && !result.blocked_by;
  const more = html`<p class="note">${noteOn(mark)}
    ${isOwnFault ? link(review, result) : ""}
    ${isOwnFault && CAN_WATCH && result.run ? button("Watch", () => review.game.watch(), { kind: "place" }) : ""}
    ${isOwn ? button("Take back", () => review.give(code, null), { kind: "place" }) : ""}
  </p>`;
  return html`<li class=${blocker ? "" : verdict} aria-current=${isCurrent}
    data-blocked-by=${blocker ?? nothing} @click=${choose} @focusin=${onFocus}>
    <p class="text"><b>${code}</b> ${isCarried ? html`<mark title="From an earlier version">↻</mark>` : ""} ${text}</p>
    <div class=${isOwn ? "actions own" : "actions"} role="group" aria-label=${code} @keydown=${onKey}>
      ${give("pass", "✓")}${give("fail", "✗")}
      ${keyed(review.id, numberField(`Points of ${points}`, earned, type, { max: points }))}<small>/${points}</small>
    </div>
    ${isCurrent ? more : ""}
  </li>`;
}

/** @param {Mark} mark */
function noteOn({ result, teacher, isOwn, isChecked }) {
  if (!result || !isChecked) return teacher;
  const seen = result.blocked_by ? `${waitsOn(result.blocked_by)}.` : result.message;
  const isOverruled = isOwn && result.result !== "teacher";
  return isOverruled ? `The check said ${result.result}. ${seen}` : seen;
}

/**
 * @param {Review} review
 * @param {Result} result
 */
function link(review, { file, line }) {
  return file && line
    ? button(`Line ${line}`, () => review.source.goTo({ file, line }), { kind: "place" })
    : "";
}
