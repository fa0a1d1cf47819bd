// The Rubric dialog: each line's points, the teacher's own lines, and the late penalty.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { DONE, showDialog } from "../ui/dialogs.js";
import { part, withInput } from "../ui/dom.js";
import { button, iconButton } from "../ui/widgets.js";
import { choice, numberField, textField, timeField } from "./controls.js";
import { linesOf, outOf } from "./model/marks.js";
import { PLAIN_RUBRIC } from "./model/records.js";

/** @import { Desk } from "./desk.js" */
/** @import { Markbook, Rubric } from "./model/records.js" */

/** @param {Desk} desk */
export function connectRubric(desk) {
  part("edit-rubric").onclick = () =>
    showDialog("Rubric", "rubric", () => desk.book && view(desk, desk.book), desk);
}

/**
 * Takes another class's rubric. This class keeps its own due time, lines and comments.
 * @param {Rubric} from
 * @param {Rubric} [own]
 * @returns {Rubric}
 */
export function copiedRubric(from, own = PLAIN_RUBRIC) {
  const lines = from.lines.filter(({ code }) => !own.lines.some((each) => each.code === code));
  const comments = from.comments.filter(({ id }) => !own.comments.some((each) => each.id === id));
  return {
    points: from.points,
    lines: [...own.lines, ...lines],
    comments: [...own.comments, ...comments],
    late: { ...from.late, due: own.late.due },
  };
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
  const add = async () => {
    const line = {
      code: freeCode(desk, assignment.name),
      text: "Style",
      points: 1,
      isExtra: false,
    };
    await change({ lines: [...rubric.lines, line] });
    /** @type {HTMLInputElement} */ (part(line.code).querySelector("input")).select();
  };
  const others = desk.store.liveClasses.filter(
    ({ id, rubrics }) => id !== book.class.id && rubrics[assignment.name],
  );
  const periods = ["hour", "day"].map((per) => [per, per]);
  return html`<h3>
      ${assignment.title} in ${book.class.name}, out of ${outOf(linesOf(book))}
    </h3>
    <ul>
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
    </div>${DONE}`;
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
