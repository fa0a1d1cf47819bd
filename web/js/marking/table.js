// The table of a class's students against the rubric.

import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { startFailure, waitsOn } from "../checks/results.js";
import { OWN } from "../projects/assignment.js";
import { dialog, part, withInput } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { several } from "../ui/words.js";
import { choice, dateOf } from "./controls.js";
import { hardest, linesOf, marksOf, outOf, tally } from "./model/marks.js";
import { move } from "./model/rows.js";
import { assignmentOf, assignments } from "./site.js";

/** @import { Desk } from "./desk.js" */
/** @import { Mark, Marks } from "./model/marks.js" */
/** @import { Markbook, Row } from "./model/records.js" */
/** @import { Queue } from "./queue.js" */
/** @import { Review } from "./review/review.js" */

export class Table {
  #desk;
  #review;
  #queue;
  /** The class and assignment on show. */
  #shown = "";

  /**
   * @param {Desk} desk
   * @param {Review} review
   * @param {Queue} queue
   */
  constructor(desk, review, queue) {
    this.#desk = desk;
    this.#review = review;
    this.#queue = queue;
    desk.addEventListener("change", () => this.#show());
    dialog("review").addEventListener("close", () => {
      desk.refresh();
      queueMicrotask(() => part(`row-${review.id}`)?.focus());
    });
  }

  #show() {
    const { book } = this.#desk;
    const marks = book?.rows.map((row) => marksOf(book, row)) ?? [];
    render(book && summary(book, marks), part("summary"));
    render(
      book && [
        this.#unknown(book),
        this.#leftOut(book),
        marks.length ? this.#table(book, marks) : "",
      ],
      part("table"),
    );
    const shown = `${book?.class.id} ${book?.assignment.name}`;
    if (shown !== this.#shown) part("table").scrollTo(0, 0);
    this.#shown = shown;
  }

  /**
   * @param {Markbook} book
   * @param {Marks[]} marks
   */
  #table(book, marks) {
    const lines = linesOf(book).filter(({ isExtra }) => !isExtra);
    const tallies = tally(marks);
    const worst = hardest(tallies);
    // A key changes one row, and the rest of a large class would take longer than a frame.
    const row = (/** @type {Row} */ each, /** @type {number} */ at) =>
      guard(
        [
          each.student,
          book.rubric,
          book.assignment,
          this.#queue.whySkipped(each.versions[0]),
          ...each.versions,
        ],
        () => this.#row(each, marks[at]),
      );
    return html`<table aria-label="${book.class.name}: ${book.assignment.title}">
      <thead><tr>
        <th scope="col">Student</th>
        ${lines.map(
          ({ code, text }) => html`<th scope="col" title=${text}>
            ${button(code, () => this.#review.open("", { code }), { label: `Mark ${code}` })}</th>`,
        )}
        <th scope="col">Step</th><th scope="col">Total of ${outOf(lines)}</th>
        <th scope="col">Handed in</th><th scope="col">Notes</th>
        <th scope="col"><label>${this.#publishBox("all", book.rows)}Publish</label></th>
      </tr></thead>
      <tbody>${repeat(book.rows, ({ student }) => student.id, row)}</tbody>
      <tfoot><tr><th scope="row">Passed</th>
        ${tallies.map((each) => html`<td class=${worst.includes(each) ? "hardest" : ""}>${each.passed}</td>`)}
        <td colspan="5"></td>
      </tr></tfoot>
    </table>`;
  }

  /**
   * @param {Row} row
   * @param {Marks} marks
   */
  #row(row, marks) {
    const { student, versions } = row;
    const open = (/** @type {{ target: Element }} */ { target }) => {
      if (target.closest(".publish, .place, details")) return;
      this.#review.open(student.id, { code: target.closest("td")?.dataset.requirement });
    };
    const lines = marks.lines.filter(({ isExtra }) => !isExtra);
    const hasMarks = versions[0]?.results || lines.some(({ isOwn }) => isOwn);
    const extras = marks.lines.filter(({ isExtra, earned }) => isExtra && earned);
    const sum = [
      ...extras.map(({ code, earned }) => `${code} +${earned}`),
      ...(marks.penalty ? [`late −${marks.penalty}`] : []),
    ];
    return html`<tr @click=${open}>
      <th scope="row"><button type="button" id="row-${student.id}" class="name">${student.name}</button></th>
      ${
        hasMarks
          ? html`${lines.map(markCell)}<td>${marks.step}</td>`
          : html`<td class="waiting" colspan=${lines.length + 1}>${this.#whyUnmarked(row)}</td>`
      }
      <td class="total">${marks.total}${marks.total !== null && marks.toMark ? html`<small> so far</small>` : ""}</td>
      <td class="handed">${this.#handedIn(row, marks)}</td>
      <td class="comment"><p title=${marks.comment}>
        ${marks.needsSecondLook ? html`<mark>Second look</mark>` : ""}
        ${hasMarks && !versions[0]?.results ? this.#whyUnmarked(row) : this.#fault(row, marks)}
        ${[...sum, ...marks.notes.map(({ text }) => text), marks.comment].filter(Boolean).join(" · ")}
      </p></td>
      <td class="publish">${this.#publishBox(student.name, [row])}</td>
    </tr>`;
  }

  /** @param {Row} row */
  #whyUnmarked({ versions: [newest] }) {
    if (!newest) return "Not handed in";
    const skipped = this.#queue.whySkipped(newest);
    const retry = button("Check it anyway", () => this.#queue.retry(newest), { kind: "place" });
    if (skipped) return html`<b>${skipped}</b> ${retry}`;
    if (newest.problem) return html`<b>${newest.problem}</b>`;
    return assignmentOf(newest) ? "Waiting to be checked" : newest.path;
  }

  /**
   * @param {Row} row
   * @param {Marks} marks
   */
  #handedIn({ student, versions }, { late }) {
    const { due, percent } = this.#desk.book?.rubric.late ?? {};
    // Canvas gives no times, but does say who was late.
    const isUntimed = due && percent && versions[0]?.time === null && student.platform !== "Canvas";
    const words = late.words || (isUntimed ? "Time unknown" : "");
    const tag = words ? html` <mark>${words}</mark>` : "";
    if (versions.length < 2) return tag || (versions[0]?.time ? dateOf(versions[0].time) : "");
    const items = versions.map(({ id, time, path }, at) => {
      const open = () => this.#review.open(student.id, { version: id });
      return html`<li title=${path}>${button(`Version ${versions.length - at}`, open, { kind: "place" })}
        ${time ? dateOf(time) : ""} ${at ? "" : "(counts)"}</li>`;
    });
    return html`<details><summary>${versions.length} versions${tag}</summary><ul>${items}</ul></details>`;
  }

  /**
   * A crash would otherwise look like work that was never begun.
   * @param {Row} row
   * @param {Marks} marks
   */
  #fault({ student, versions: [newest] }, { lines }) {
    const results = newest?.results ?? null;
    const start = startFailure(results);
    const { file, line, message } = start ?? results?.find((each) => each.file && each.line) ?? {};
    const open = () => file && line && this.#review.open(student.id, { place: { file, line } });
    const link = file && line ? button(`line ${line} of ${file}`, open, { kind: "place" }) : "";
    const why = message?.replace(`It crashed at line ${line} of ${file} with `, "");
    if (start) return html`<b>Does not start${link ? html`: ${link}` : ""}.</b> ${why}`;
    if (link) return html`<b title=${message}>Stops at ${link}.</b>`;
    const doubt = lines.find((each) => each.isChecked && !each.isExtra && each.earned === null);
    return doubt?.result ? html`<b>Needs you.</b> ${doubt.result.message}` : "";
  }

  /**
   * @param {string} whose
   * @param {Row[]} rows
   */
  #publishBox(whose, rows) {
    const whole = rows.filter(({ versions: [newest] }) => newest && !newest.problem);
    const choose = withInput(({ checked }) => {
      const edits = whole.map((row) => this.#desk.workEdit(row, { isChosen: checked }));
      this.#desk.change(`Publish ${whose}`, edits);
    });
    return html`<input type="checkbox" aria-label="Publish ${whose}" ?disabled=${!whole.length}
      .checked=${whole.length > 0 && whole.every(({ work }) => work.isChosen)} @change=${choose}>`;
  }

  /** @param {Markbook} book */
  #unknown({ assignment: { name }, rows, class: group }) {
    if (assignmentOf({ assignment: name }) || !rows.some(({ versions }) => versions.length))
      return "";
    const { store } = this.#desk;
    const choose = (/** @type {string} */ to) => {
      for (const version of rows.flatMap(({ versions }) => versions)) {
        const student = store.students.get(version.studentId);
        if (student) this.#desk.change("Choose the assignment", move(store, version, student, to));
      }
      this.#desk.show(group.id, to);
    };
    const options = [["", "Choose…"], ...assignments().map((each) => [each.name, each.title])];
    const why = name.startsWith(OWN)
      ? "To check these, press Open and choose the teacher's copy of their assignment, which the studio saves."
      : "This site does not know what these are for.";
    return html`<p class="aside">${why} Their marks are kept.
      ${choice("Their assignment", "", options, choose)}</p>`;
  }

  /** @param {Markbook} book */
  #leftOut({ class: { id, leftOut }, assignment: { name } }) {
    const files = leftOut[name] ?? [];
    const clear = () =>
      this.#desk.change("Clear the list", [
        ["classes", id, { leftOut: { ...leftOut, [name]: [] } }],
      ]);
    if (!files.length) return "";
    return html`<details class="aside" open>
      <summary>${several(files.length, "file")} in no row</summary>
      <ul tabindex="0" aria-label="Files in no row">
        ${files.map(({ path, reason }) => html`<li><b>${path}</b>: ${reason}</li>`)}
      </ul>
      ${button("Clear the list", clear, { kind: "quiet" })}
    </details>`;
  }
}

/** @param {Mark} mark */
function markCell({ code, verdict, earned, points, blocker, isOwn, isCarried, result }) {
  const isPart = verdict === "fail" && earned;
  const plain = {
    pass: "Pass",
    fail: isPart ? `${earned} of ${points}` : "Fail",
    teacher: "To mark",
  };
  const whose = isCarried ? ", from an earlier version" : isOwn ? ", marked by you" : "";
  const words = blocker ? waitsOn(blocker) : plain[verdict] + whose;
  const symbol = blocker ? "…" : isPart || { pass: "✓", fail: "✗", teacher: "?" }[verdict];
  const kinds = [isOwn && "own", isCarried && "carried", isPart && "part"];
  return html`<td class=${kinds.filter(Boolean).join(" ")} data-requirement=${code}
    title=${[words, !blocker && result?.message].filter(Boolean).join(". ")}
    data-result=${verdict} data-blocked-by=${blocker ?? nothing}>
    <span role="img" aria-label=${words}>${symbol}</span>
  </td>`;
}

/**
 * @param {Markbook} book
 * @param {Marks[]} marks
 */
function summary({ rows }, marks) {
  const handed = marks.filter((_, at) => rows[at].versions.length);
  if (!handed.length) return "Nothing is handed in yet.";
  const left = handed.filter(
    (each) => each.toMark || each.needsSecondLook || each.total === null,
  ).length;
  const worst = hardest(tally(marks));
  const codes = worst
    .slice(0, 2)
    .map(({ code }) => code)
    .join(", ");
  return html`${handed.length} of ${rows.length} handed in, ${left ? `${left} to mark` : "all marked"}.
    ${worst.length ? html`<strong title=${worst[0].text}>Hardest: ${codes}</strong> (${worst[0].failed} failed)` : ""}`;
}
