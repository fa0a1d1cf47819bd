// The table of students against requirements, one for each assignment that has hand-ins.

import { button, make } from "../ui/dom.js";
import { count, hardest, markOf, resultOf, tally, WORDS } from "./marks.js";
import { assignmentOf, config } from "./site.js";

/** @import { Assignment, HandIn } from "./marks.js" */
/** @import { Store } from "./store.js" */

const SYMBOLS = { pass: "✓", fail: "✗", teacher: "?" };

export class Tables {
  #store;
  #holder;
  #review;
  /** @type {Map<string, () => void>} What brings each hand-in's part of the page up to date. */
  #updates = new Map();

  /**
   * @param {Store} store
   * @param {HTMLElement} holder
   * @param {(id: string, code?: string) => void} review
   */
  constructor(store, holder, review) {
    this.#store = store;
    this.#holder = holder;
    this.#review = review;
    store.addEventListener("change", (event) => {
      this.#updates.get(/** @type {CustomEvent} */ (event).detail)?.();
    });
  }

  show() {
    const all = this.#store.all;
    this.#updates.clear();
    const sections = [undefined, ...config.assignments].flatMap((assignment) => {
      const handIns = all.filter((each) => assignmentOf(each) === assignment);
      return handIns.length ? this.#section(handIns, assignment) : [];
    });
    this.#holder.replaceChildren(...sections);
  }

  /** @param {string} id */
  focus(id) {
    const row = [...this.#holder.querySelectorAll("tr")].find((each) => each.dataset.id === id);
    row?.querySelector("button")?.focus();
  }

  /**
   * @param {HandIn[]} handIns
   * @param {Assignment | undefined} assignment
   */
  #section(handIns, assignment) {
    const [summary, totals] = [make("p", { className: "summary" }), make("tr")];
    const all = make("input", { type: "checkbox", "aria-label": "Publish all" });
    const whole = () => handIns.filter(({ problem }) => !problem);
    all.onchange = ({ target }) => {
      const isChosen = /** @type {HTMLInputElement} */ (target).checked;
      for (const { id } of whole()) this.#store.change(id, () => ({ isChosen }));
    };
    const showTotals = () => {
      all.checked = whole().length > 0 && whole().every(({ isChosen }) => isChosen);
      if (assignment) fillTotals(summary, totals, tally(handIns, assignment));
    };
    const rows = handIns.map((handIn) => this.#row(handIn, assignment, showTotals));
    showTotals();
    const title = assignment?.title ?? "Which assignment?";
    const amount = `${handIns.length} hand-in${handIns.length === 1 ? "" : "s"}`;
    const table = make(
      "table",
      { "aria-label": title },
      make("thead", {}, headings(assignment, all)),
      make("tbody", {}, ...rows),
      assignment && make("tfoot", {}, totals),
    );
    const heading = make("h2", {}, title, make("small", {}, amount));
    return make("section", {}, heading, assignment ? summary : this.#picker(handIns), table);
  }

  /** @param {HandIn[]} handIns */
  #picker(handIns) {
    const options = config.assignments.map(({ name, title }) => new Option(title, name));
    const select = make(
      "select",
      { "aria-label": "Assignment" },
      new Option("Choose…", ""),
      ...options,
    );
    select.onchange = () => {
      for (const { id } of handIns) this.#store.change(id, () => ({ assignment: select.value }));
    };
    return make("p", { className: "summary" }, "These do not say what they are for. ", select);
  }

  /**
   * @param {HandIn} handIn
   * @param {Assignment | undefined} assignment
   * @param {() => void} showTotals
   */
  #row(handIn, assignment, showTotals) {
    const { id, name, path } = handIn;
    const open = button(name, () => this.#review(id), { title: path, className: "name" });
    const box = make("input", { type: "checkbox", "aria-label": `Publish ${name}` });
    box.onchange = () => this.#store.change(id, () => ({ isChosen: box.checked }));
    const [first, last] = [make("th", { scope: "row" }, open), make("td", {}, box)];
    const row = make("tr", { "data-id": id }, first, last);
    row.onclick = ({ target }) => {
      const cell = /** @type {Element} */ (target).closest("td");
      if (cell && cell !== last) this.#review(id, cell.dataset.requirement);
    };
    // The two ends stay, because either may have the focus.
    const fill = () => {
      while (first.nextSibling !== last) first.nextSibling?.remove();
      first.after(...cells(handIn, assignment));
      Object.assign(box, { checked: handIn.isChosen, disabled: Boolean(handIn.problem) });
    };
    fill();
    this.#updates.set(id, () => {
      fill();
      showTotals();
    });
    return row;
  }
}

/**
 * @param {Assignment | undefined} assignment
 * @param {HTMLElement} all
 */
function headings(assignment, all) {
  const column = (/** @type {Node | string} */ words, properties = {}) =>
    make("th", { scope: "col", ...properties }, words);
  const codes = assignment?.requirements.map(({ code, text }) => column(code, { title: text }));
  const publish = column(make("label", {}, all, "Publish"));
  const middle = codes ? [...codes, column("Passed")] : [column("File")];
  return make("tr", {}, column("Student"), ...middle, column("Comment"), publish);
}

/**
 * @param {HandIn} handIn
 * @param {Assignment | undefined} assignment
 */
function cells(handIn, assignment) {
  const comment = make("td", { className: "comment", title: handIn.comment }, handIn.comment);
  const colSpan = (assignment?.requirements.length ?? 0) + 1;
  const across = (/** @type {string} */ className, /** @type {string} */ words) => [
    make("td", { className, colSpan }, words),
    comment,
  ];
  if (handIn.problem) return across("problem", handIn.problem);
  if (!assignment) return across("waiting", handIn.path);
  if (!handIn.results) return across("waiting", "Waiting to be checked");
  const passed = `${count(handIn, assignment, "pass")} of ${assignment.requirements.length}`;
  const marks = assignment.requirements.map(({ code }) => markCell(handIn, code));
  // A crash would otherwise look like work that was never begun.
  const crash = handIn.results.find(({ file, line }) => file && line);
  if (crash && !handIn.comment) {
    const words = `Stops at line ${crash.line} of ${crash.file}`;
    comment.append(make("span", { className: "crash", title: crash.message }, words));
  }
  return [...marks, make("td", {}, passed), comment];
}

/**
 * @param {HandIn} handIn
 * @param {string} code
 */
function markCell(handIn, code) {
  const [mark, isOwn] = [markOf(handIn, code) ?? "teacher", code in handIn.marks];
  const words = isOwn ? `${WORDS[mark]}, marked by you` : WORDS[mark];
  const title = [words, resultOf(handIn, code)?.message].filter(Boolean).join(". ");
  const symbol = make("span", { role: "img", "aria-label": words }, SYMBOLS[mark]);
  const properties = { "data-requirement": code, "data-result": mark, title };
  return make("td", { ...properties, className: isOwn ? "own" : "" }, symbol);
}

/**
 * @param {HTMLElement} summary
 * @param {HTMLElement} row
 * @param {ReturnType<typeof tally>} tallies
 */
function fillTotals(summary, row, tallies) {
  const worst = hardest(tallies);
  const totals = tallies.map((each) =>
    make("td", { className: worst.includes(each) ? "hardest" : "" }, String(each.passed)),
  );
  row.replaceChildren(
    make("th", { scope: "row" }, "Passed"),
    ...totals,
    make("td", { colSpan: 3 }),
  );
  if (!worst.length) return summary.replaceChildren("Nobody has failed a requirement.");
  const [{ requirement, failed, passed }] = worst;
  const codes = worst.map((each) => each.requirement.code).join(", ");
  const who = `${failed} of ${failed + passed} failed`;
  const rest = worst.length > 1 ? `${failed} failed each.` : `${who}. ${requirement.text}`;
  summary.replaceChildren(make("strong", {}, `Hardest: ${codes}.`), ` ${rest}`);
}
