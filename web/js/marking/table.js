// The table of students against requirements, one for each assignment that has hand-ins.

import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { part } from "../ui/dom.js";
import { challenges, required, startFailure, waitsOn } from "../ui/results.js";
import { button } from "../ui/widgets.js";
import { blockerOf, count, doubts, hardest, markOf, resultOf, tally, WORDS } from "./marks.js";
import { assignmentOf, config } from "./site.js";

/** @import { Assignment, HandIn } from "./marks.js" */
/** @import { Review } from "./review.js" */
/** @import { Store } from "./store.js" */

const SYMBOLS = { pass: "✓", fail: "✗", teacher: "?" };

export class Tables {
  #store;
  #review;

  /**
   * @param {Store} store
   * @param {Review} review
   */
  constructor(store, review) {
    this.#store = store;
    this.#review = review;
    let timer = 0;
    store.addEventListener("change", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.show());
    });
  }

  show() {
    const { all } = this.#store;
    const sections = [undefined, ...config.assignments].map((assignment) => {
      const handIns = all.filter((each) => assignmentOf(each) === assignment);
      return handIns.length ? this.#section(handIns, assignment) : "";
    });
    render(sections, part("tables"));
  }

  /** @param {string} id */
  focus(id) {
    const row = [...part("tables").querySelectorAll("tr")].find((each) => each.dataset.id === id);
    row?.querySelector("button")?.focus();
  }

  /**
   * @param {HandIn[]} handIns
   * @param {Assignment | undefined} assignment
   */
  #section(handIns, assignment) {
    const title = assignment?.title ?? "Which assignment?";
    const tallies = assignment ? tally(handIns, assignment) : [];
    const worst = hardest(tallies);
    const codes = tallies.map(
      ({ requirement: { code, text } }) => html`<th scope="col" title=${text}>${code}</th>`,
    );
    const totals = tallies.map(
      (each) => html`<td class=${worst.includes(each) ? "hardest" : ""}>${each.passed}</td>`,
    );
    const row = (/** @type {HandIn} */ handIn) => this.#row(handIn, assignment);
    return html`<section>
      <h2>${title}<small>${handIns.length} hand-in${handIns.length === 1 ? "" : "s"}</small></h2>
      <p class="summary">${assignment ? summary(worst, handIns) : this.#picker(handIns)}</p>
      <table aria-label=${title}>
        <thead><tr>
          <th scope="col">Student</th>${codes}<th scope="col">${assignment ? "Passed" : "File"}</th>
          <th scope="col">Comment</th>
          <th scope="col"><label>${this.#publishBox("all", handIns)}Publish</label></th>
        </tr></thead>
        <tbody>${repeat(handIns, ({ id }) => id, row)}</tbody>
        ${assignment && html`<tfoot><tr><th scope="row">Passed</th>${totals}<td colspan="3"></td></tr></tfoot>`}
      </table>
    </section>`;
  }

  /** @param {HandIn[]} handIns */
  #picker(handIns) {
    const choose = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
      for (const { id } of handIns) this.#store.change(id, () => ({ assignment: target.value }));
    };
    return html`These do not say what they are for.
      <select aria-label="Assignment" @change=${choose}>
        <option value="">Choose…</option>
        ${config.assignments.map(({ name, title }) => html`<option value=${name}>${title}</option>`)}
      </select>`;
  }

  /**
   * @param {string} whose
   * @param {HandIn[]} handIns
   */
  #publishBox(whose, handIns) {
    const whole = handIns.filter(({ problem }) => !problem);
    const choose = (/** @type {{ target: HTMLInputElement }} */ { target: { checked } }) => {
      for (const { id } of whole) this.#store.change(id, () => ({ isChosen: checked }));
    };
    return html`<input type="checkbox" aria-label="Publish ${whose}" ?disabled=${!whole.length}
      .checked=${whole.length > 0 && whole.every(({ isChosen }) => isChosen)} @change=${choose}>`;
  }

  /**
   * @param {HandIn} handIn
   * @param {Assignment | undefined} assignment
   */
  #row(handIn, assignment) {
    const { id, name, path, comment } = handIn;
    const open = (/** @type {{ target: Element }} */ { target }) => {
      if (target.closest(".publish, .place")) return;
      this.#review.open(id, { code: target.closest("td")?.dataset.requirement });
    };
    return html`<tr data-id=${id} @click=${open}>
      <th scope="row"><button type="button" class="name" title=${path}>${name}</button></th>
      ${cells(handIn, assignment)}
      <td class="comment" title=${comment}>${this.#note(handIn, assignment)}${comment}</td>
      <td class="publish">${this.#publishBox(name, [handIn])}</td>
    </tr>`;
  }

  /**
   * A crash would otherwise look like work that was never begun.
   * @param {HandIn} handIn
   * @param {Assignment | undefined} assignment
   */
  #note(handIn, assignment) {
    const { id, results, comment } = handIn;
    const start = startFailure(results);
    const { file, line, message } = start ?? results?.find((each) => each.file && each.line) ?? {};
    const open = () => file && line && this.#review.open(id, { place: { file, line } });
    const link = file && line ? button(`line ${line} of ${file}`, open, { kind: "place" }) : "";
    if (start) {
      return html`<p title=${message}><b>Does not start${link ? html`: ${link}` : ""}.</b> ${message}</p>`;
    }
    if (comment) return "";
    if (link) return html`<p title=${message}><b>Stops at ${link}</b></p>`;
    const [doubt] = assignment ? doubts(handIn, assignment) : [];
    if (doubt) return html`<p title=${doubt.message}><b>Needs you.</b> ${doubt.message}</p>`;
    const blockers = results?.flatMap((each) => blockerOf(handIn, each.requirement) ?? []) ?? [];
    if (!blockers.length) return "";
    return `${blockers.length} waiting on ${[...new Set(blockers)].join(", ")}`;
  }
}

/**
 * @param {HandIn} handIn
 * @param {Assignment | undefined} assignment
 */
function cells(handIn, assignment) {
  const requirements = assignment ? required(assignment) : [];
  if (handIn.problem || !assignment || !handIn.results) {
    const words = handIn.problem || (assignment ? "Waiting to be checked" : handIn.path);
    const kind = handIn.problem ? "problem" : "waiting";
    return html`<td class=${kind} colspan=${requirements.length + 1}>${words}</td>`;
  }
  const extra = count(handIn, challenges(assignment), "pass");
  // Work that could not be judged has no total yet, rather than a low one.
  const passed = doubts(handIn, assignment).length ? "?" : count(handIn, requirements, "pass");
  return html`${requirements.map(({ code }) => markCell(handIn, code))}
    <td>${passed} of ${requirements.length}${
      extra ? html` <sup title="Challenges passed">+${extra}</sup>` : ""
    }</td>`;
}

/**
 * @param {HandIn} handIn
 * @param {string} code
 */
function markCell(handIn, code) {
  const [mark, blocker] = [markOf(handIn, code) ?? "teacher", blockerOf(handIn, code)];
  const isOwn = code in handIn.marks;
  const words = blocker ? waitsOn(blocker) : WORDS[mark] + (isOwn ? ", marked by you" : "");
  const title = [words, !blocker && resultOf(handIn, code)?.message].filter(Boolean).join(". ");
  return html`<td class=${isOwn ? "own" : ""} title=${title} data-requirement=${code}
    data-result=${mark} data-blocked-by=${blocker ?? nothing}>
    <span role="img" aria-label=${words}>${blocker ? "…" : SYMBOLS[mark]}</span>
  </td>`;
}

/**
 * @param {ReturnType<typeof tally>} worst
 * @param {HandIn[]} handIns
 */
function summary(worst, handIns) {
  const stuck = handIns.filter(({ results }) => startFailure(results)).length;
  const more = stuck ? `${stuck} ${stuck > 1 ? "programs do" : "program does"} not start.` : "";
  if (!worst.length) return more || "Nobody has failed a requirement.";
  const [{ requirement, failed, passed }] = worst;
  const codes = worst.map((each) => each.requirement.code).join(", ");
  const who = `${failed} of ${failed + passed} failed. ${requirement.text}`;
  return html`<strong>Hardest: ${codes}.</strong> ${worst.length > 1 ? `${failed} failed each.` : who} ${more}`;
}
