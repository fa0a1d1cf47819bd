// The Rubric dialog: each line's points, the teacher's own lines, the late penalty, and the students' link.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { OWN } from "../projects/assignment.js";
import { writePoints } from "../projects/points.js";
import { showDialog } from "../ui/dialogs.js";
import { field, part, setText, withInput } from "../ui/dom.js";
import { copySelection } from "../ui/notices.js";
import { button, iconButton } from "../ui/widgets.js";
import { choice, numberField, textField, timeField } from "./controls.js";
import { linesOf, outOf } from "./model/marks.js";
import { copiedRubric } from "./model/records.js";
import { assignments } from "./site.js";

/** @import { Desk } from "./desk.js" */
/** @import { Markbook, Rubric } from "./model/records.js" */

/** @param {Desk} desk */
export function connectRubric(desk) {
  const open = () => {
    if (!desk.book) desk.addClass();
    const all = () =>
      desk.book && [heading(desk, desk.book), desk.book.assignment.name && view(desk, desk.book)];
    showDialog("Rubric", "rubric", all, desk);
  };
  part("edit-rubric").onclick = part("set-points").onclick = open;
}

/**
 * @param {Desk} desk
 * @param {Markbook} book
 */
function heading(desk, book) {
  const { assignment, class: group } = book;
  const titles = new Map(
    [assignment, ...assignments()].map(({ name, title }) => [
      name,
      name ? title : "Choose an assignment…",
    ]),
  );
  const turnTo = (/** @type {string} */ name) => {
    const first = !group.rubrics[name] && desk.store.firstRubric(name)[name];
    desk.show(group.id, name, true);
    if (first) desk.changeRubric("Copy the rubric", first);
  };
  return html`<h3>${choice("Rubric of", assignment.name, [...titles], turnTo)}
    in ${group.name}${assignment.name && `, out of ${outOf(linesOf(book))}`}</h3>`;
}

/**
 * A student's brief has the assignment's own points until they open this.
 * @param {Markbook} book
 */
function linkView({ assignment: { name }, rubric }) {
  const query = `${new URLSearchParams({ assignment: name })}&${writePoints(rubric)}`;
  const link = new URL(`studio.html?${query}`, location.href).href;
  const copy = async () => {
    field("points-link").select();
    setText(part("copied"), await copySelection(link));
  };
  return html`<form method="dialog" class="actions last">
    <label for="points-link">Students' link, ${name.startsWith(OWN) ? "to open after Send's" : "with these points"}</label>
    <input id="points-link" readonly .value=${link} @focus=${withInput((input) => input.select())}>
    ${button("Copy", copy)}${keyed(link, html`<small id="copied" role="status"></small>`)}
    <button class="primary">Done</button>
  </form>`;
}

/**
 * @param {Desk} desk
 * @param {Markbook} book
 */
function view(desk, book) {
  const { rubric, assignment } = book;
  const change = (/** @type {Partial<Rubric>} */ fields) =>
    desk.changeRubric("Change the rubric", fields);
  const late = (/** @type {Partial<Rubric["late"]>} */ fields) =>
    change({ late: { ...rubric.late, ...fields } });
  const add = () => {
    const line = {
      code: freeCode(desk, assignment.name),
      text: "Style",
      points: 1,
      isExtra: false,
    };
    change({ lines: [...rubric.lines, line] });
    // Once it is drawn, and not once it is stored, by when a space would have added another.
    queueMicrotask(() => part(line.code).querySelector("input")?.select());
  };
  const others = desk.store.liveClasses.filter(
    ({ id, rubrics }) => id !== book.class.id && rubrics[assignment.name],
  );
  const periods = ["hour", "day"].map((per) => [per, per]);
  return html`<ul>
      ${assignment.requirements.map(({ code, text, step, points }) => {
        const set = (/** @type {number | null} */ given) =>
          change({ points: { ...rubric.points, [code]: given ?? points } });
        return html`<li><b>${code}</b><span>${text}</span>${step === null ? html`<i>Extra credit</i>` : ""}
          ${numberField(`Points for ${code}`, rubric.points[code] ?? points, set)}</li>`;
      })}
      ${repeat(
        rubric.lines,
        ({ code }) => code,
        (line) =>
          ownLine(line, (now) =>
            change({ lines: rubric.lines.flatMap((each) => (each === line ? now : each)) }),
          ),
      )}
    </ul>
    <div class="actions">
      ${button("Add a line", add)}
      ${others.map(({ name, rubrics }) =>
        button(`Copy from ${name}`, () => change(copiedRubric(rubrics[assignment.name], rubric))),
      )}
    </div>
    <div class="actions late" role="group" aria-label="Late penalty">
      ${timeField("Due", rubric.late.due, (due) => late({ due }))}
      Late work loses
      ${numberField("Percent lost", rubric.late.percent, (n) => late({ percent: n ?? 0 }), { max: 100 })}
      % of the full mark for each
      ${choice("For each", rubric.late.per, periods, (per) => late({ per: per === "hour" ? per : "day" }))}
      begun.
    </div>
    ${linkView(book)}`;
}

/**
 * @param {Rubric["lines"][number]} line
 * @param {(lines: Rubric["lines"]) => unknown} replace
 */
function ownLine(line, replace) {
  const { code } = line;
  const set = (/** @type {Partial<typeof line>} */ fields) => replace([{ ...line, ...fields }]);
  return html`<li id=${code}><b>${code}</b>
    ${textField(`What ${code} is for`, line.text, (text) => set({ text }))}
    <label><input type="checkbox" .checked=${line.isExtra}
      @change=${withInput(({ checked }) => set({ isExtra: checked }))}>Extra credit</label>
    ${iconButton("delete", `Remove ${code}`, () => replace([]))}
    ${numberField(`Points for ${code}`, line.points, (points) => set({ points: points ?? 0 }))}
  </li>`;
}

/**
 * A code is never used again, or a new line would have a removed one's marks.
 * @param {Desk} desk
 * @param {string} name the assignment's
 */
function freeCode({ store }, name) {
  const lines = store.liveClasses.flatMap(({ rubrics }) => rubrics[name]?.lines ?? []);
  const marked = [...store.students.values()].flatMap((s) =>
    Object.keys(s.work[name]?.marks ?? {}),
  );
  const codes = [...lines.map(({ code }) => code), ...marked];
  return `Own-${1 + Math.max(0, ...codes.map((code) => Number(code.match(/^Own-(\d+)$/)?.[1] ?? 0)))}`;
}
