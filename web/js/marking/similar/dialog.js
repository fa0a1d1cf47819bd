// Shows work that is alike, side by side. Nothing here is stored, so it reaches no mark and no file.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { coloured } from "../../code/coloured.js";
import { pythonFiles } from "../../projects/entry.js";
import { ProjectError } from "../../projects/project.js";
import { MAX_TEXT_BYTES, readText } from "../../projects/text.js";
import { showDialog } from "../../ui/dialogs.js";
import { button } from "../../ui/widgets.js";
import { findStudent } from "../intake/people.js";
import { briefsCode, filesAt, projectOf } from "../site.js";
import { compareAll, programOf, sharedLines } from "./compare.js";
import { historyView } from "./history.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Markbook } from "../model/records.js" */
/** @import { Step } from "./growth.js" */
/** @typedef {ReturnType<typeof workOf>} Work */

const MAX_LISTED = 100;
const MAX_CODE = MAX_TEXT_BYTES / 4;

/**
 * @param {Markbook} book
 * @param {import("../model/store.js").Store} store
 */
export async function openSimilar(book, store) {
  // Without its starter, everyone's work would be alike.
  if (!book.assignment.starter) {
    throw new ProjectError(
      "This browser does not have their assignment, so it cannot compare them.",
    );
  }
  let view = () => html`<p role="status">Comparing…</p>`;
  const box = showDialog("Similar work", "similar-dialog", () => view());
  const { works, answer, pairs, nearAnswer, free, isShort } = await compare(book, store);
  const matches = [
    ...pairs.map(({ one, other, share }) => ({ sides: [works[one], works[other]], share })),
    ...nearAnswer.map(({ one, share }) => ({ sides: [works[one], answer ?? works[one]], share })),
  ].sort((one, other) => other.share - one.share);
  let shown = matches[0]?.sides ?? [];
  const show = (/** @type {Work[]} */ sides) => {
    shown = sides;
    box.update();
  };
  const choice = (/** @type {typeof matches[number]} */ { sides, share }) =>
    html`<li><button type="button" aria-pressed=${sides === shown} @click=${() => show(sides)}>
      <span>${sides[0].name}<br>and ${sides[1].name}</span> <b>${Math.floor(share * 100)}%</b></button></li>`;
  const choose = (/** @type {any} */ { target }) =>
    show(works[target.value] ? [works[target.value]] : []);
  view = () => html`
    <div class="matches">
      <p role="status">Hand-ins compared: ${works.length}.
        ${matches.length ? `Alike: ${matches.length}.` : "None share unusually much."}
        ${answer ? "" : "This site has no model answer to compare with."}
        ${answer && isShort ? "The model answer is too short to tell a copy from honest work." : ""}
        ${nearAnswer.length > Math.max(2, works.length / 2) ? "If you set Find the bugs, all will be close to the model answer." : ""}</p>
      <ul aria-label="Alike">${matches.slice(0, MAX_LISTED).map(choice)}</ul>
      ${matches.length > MAX_LISTED ? html`<p>Those are the closest ${MAX_LISTED}.</p>` : ""}
      <label>History of <select @change=${choose}><option value="" .selected=${shown.length !== 1}>a student</option>
        ${works.map(({ name }, at) => html`<option value=${at}>${name}</option>`)}</select></label>
    </div>
    <div class="sides">${keyed(
      shown,
      shown.map((work, at) => side(work, shown[1 - at], free, work === answer)),
    )}</div>
    <div class="actions last">
      <span>Grounds for a conversation, and no proof. The starter's and the brief's code are left out,
        and names and numbers are ignored. No mark changes, and no student sees this.</span>
      ${shown.length > 1 ? button("Next shared part", () => nextPart(box.element)) : ""}
    </div>`;
  box.update();
  box.element.querySelector("ul")?.querySelector("button")?.focus();
  performance.mark("compared");
}

/**
 * @param {Markbook} book
 * @param {import("../model/store.js").Store} store
 */
async function compare({ assignment, rows }, store) {
  const [starter, model] = await Promise.all([
    filesAt(assignment.starter),
    assignment.answer && filesAt(assignment.answer),
  ]);
  const works = [];
  for (const { student, versions } of rows) {
    const project = versions[0] && (await projectOf(store, versions[0]).catch(() => null));
    if (project) works.push(workOf(student.name, project));
  }
  const answer = model ? workOf("the model answer", { files: model }) : null;
  const given = [
    workOf("", { files: starter }),
    ...briefsCode(assignment).map((c) => programOf([c])),
  ];
  return { works, answer, ...compareAll(works, given, answer) };
}

/**
 * @param {string} name
 * @param {{ files: Files, author?: string, growth?: Step[] }} project
 */
function workOf(name, { files, author = "", growth }) {
  let size = 0;
  // A library that came with a game would take longer than the rest of the class.
  const paths = pythonFiles(files)
    .sort((one, other) => one.split("/").length - other.split("/").length)
    .filter((path) => {
      size += files[path].length;
      return size <= MAX_CODE;
    });
  const sources = paths.map((path) => readText(files[path]));
  return { name, author, growth, paths, sources, ...programOf(sources) };
}

/**
 * @param {Work} work
 * @param {Work | undefined} other
 * @param {Set<string>} free
 * @param {boolean} isAnswer
 */
function side(work, other, free, isAnswer) {
  const { name, author, growth, paths, sources } = work;
  const twins = other ? sharedLines(work, other, free) : new Map();
  const listing = (/** @type {string} */ source, /** @type {number} */ file) =>
    html`<h4>${paths[file]}</h4>${coloured(source.trimEnd())
      .split("\n")
      .map((code, at) => {
        const line = `${file}:${at}`;
        return html`<div data-line=${line} data-number=${at + 1} data-twin=${twins.get(line) ?? nothing}
          @click=${(/** @type {any} */ { currentTarget }) => align(currentTarget)}>${unsafeHTML(code)}</div>`;
      })}`;
  return html`<section aria-label=${name}>
    <h3>${name} ${author && !findStudent([{ name, ids: {} }], { name: author, ids: {} }) ? html`<small>signed ${author}</small>` : ""}</h3>
    <div class="past">${isAnswer ? "" : historyView(growth)}</div>
    <div class="listing" tabindex="0" role="group" aria-label="Code of ${name}" translate="no">${sources.map(listing)}</div>
  </section>`;
}

/**
 * Goes to the first shared line of the left side that is below what is on show, or back to the top.
 * @param {HTMLElement} box
 */
function nextPart(box) {
  const listing = /** @type {HTMLElement} */ (box.querySelector(".listing"));
  const lines = [
    .../** @type {NodeListOf<HTMLElement>} */ (listing.querySelectorAll("[data-twin]")),
  ];
  const next =
    lines.find(({ offsetTop }) => offsetTop > listing.scrollTop + listing.clientHeight) ?? lines[0];
  if (!next) return;
  listing.scrollTop = next.offsetTop;
  align(next);
}

/**
 * Brings a shared line's twin level with it.
 * @param {HTMLElement} line
 */
function align(line) {
  const listings = [...(line.closest(".sides")?.querySelectorAll(".listing") ?? [])];
  const theirs = listings.find((each) => !each.contains(line));
  const twin = /** @type {HTMLElement | null} */ (
    theirs?.querySelector(`[data-line="${line.dataset.twin}"]`)
  );
  if (theirs && twin)
    theirs.scrollTop += twin.getBoundingClientRect().top - line.getBoundingClientRect().top;
}
