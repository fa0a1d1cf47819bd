// One student's work, opened: the rubric, the code, the game and the comments. A key marks one
// requirement and goes on to the next student.

import { html, render } from "lit-html";
import { oneLine } from "../../projects/project.js";
import { answered, questionAbout } from "../../projects/questions.js";
import { answersView } from "../../ui/dialogs.js";
import { dialog, field, part, setText } from "../../ui/dom.js";
import { wordsFor } from "../../ui/notices.js";
import { signed } from "../../ui/words.js";
import { confirmed, isOpen, linesOf, marksOf, needsPerson } from "../model/marks.js";
import { UNCHECKED } from "../model/students.js";
import { projectOf } from "../site.js";
import { MarkedCode } from "./code.js";
import { Comments } from "./comments.js";
import { Game } from "./game.js";
import { onKey } from "./keys.js";
import { linesView } from "./lines.js";
import { versionsView } from "./versions.js";

/** @import { Place } from "../../player/failure.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Marks } from "../model/marks.js" */
/** @import { Markbook, Row, Work } from "../model/records.js" */
/** @typedef {{ book: Markbook, row: Row, marks: Marks }} Open */

export class Review {
  /** The student who is open, or was last. */
  id = "";
  /** The line of the rubric that keys mark. */
  code = "";
  desk;
  source = new MarkedCode(() => this.#show());
  game = new Game((place) => this.source.goTo(place));
  comments = new Comments(this);
  /** @type {string[]} Fixed on opening, so that a corrected name keeps its place. */
  #order = [];
  /** Whether a key that marks passes over those who have that mark, as it does after Mark. */
  #skipsMarked = false;
  /** The version on show, if it is not the newest. */
  #version = "";
  /** What was last asked for, so that a slow answer is not shown over a later one. */
  #loading = "";
  /** @type {Place | undefined} */
  #place;
  /** Why there is no code, or what the teacher has to say before it is checked. @type {unknown} */
  #question = "";
  /** Where each change was made, for Undo to go back to. */
  #trail = new WeakMap();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    desk.addEventListener("change", () => this.#show());
    field("student").onchange = () => {
      const name = oneLine(field("student").value);
      if (name) desk.change(`Rename ${name}`, [["students", this.id, { name }]]);
    };
    part("mark").onclick = () => this.open("");
    part("previous").onclick = () => this.move(-1);
    part("next").onclick = () => this.move(1);
    part("take-back").onclick = () => this.undo();
    part("close").onclick = () => dialog("review").close();
    dialog("review").onkeydown = (event) => onKey(this, event);
    dialog("review").addEventListener("close", () => this.game.load(null));
  }

  /** @returns {Open | null} */
  get current() {
    const { book } = this.desk;
    const row = book?.rows.find(({ student }) => student.id === this.id);
    return book && row ? { book, row, marks: marksOf(book, row) } : null;
  }

  /**
   * @param {string} id a student's, or "" for the first who needs a person
   * @param {{ code?: string, place?: Place, version?: string }} [start]
   */
  open(id, { code, place, version = "" } = {}) {
    const { book } = this.desk;
    if (!book?.rows.length) return;
    this.#order = book.rows.map(({ student }) => student.id);
    const first = code ? undefined : this.#firstOpen(book, id);
    this.code = code ?? first?.code ?? linesOf(book)[0]?.code ?? "";
    [this.#place, this.#loading, this.#skipsMarked] = [place, "", Boolean(first && !id)];
    setText(part("said"), "");
    dialog("review").showModal();
    this.#go(id || first?.id || this.#handedIn(book)[0] || this.#order[0], version);
    this.focus();
  }

  focus = () => part("requirements").focus();

  /** @param {string} code */
  choose(code) {
    if (code === this.code) return;
    this.code = code;
    this.#go(this.id, this.#version);
  }

  /** @param {string} id */
  showVersion(id) {
    this.#go(this.id, id);
  }

  /**
   * @param {string} label
   * @param {Partial<Work>} fields
   * @param {string} [topic]
   */
  change(label, fields, topic) {
    const { desk, id, code, current } = this;
    if (!current) return;
    const words = `${label} for ${current.row.student.name}`;
    desk.change(words, [desk.workEdit(current.row, fields)], topic);
    this.#trail.set(desk.store.undos.at(-1) ?? {}, { id, code });
    setText(part("said"), `${words}.`);
  }

  /**
   * @param {string} code
   * @param {number | null} share of its points, or null to give it back to the check
   */
  give(code, share) {
    const { row, marks } = /** @type {Open} */ (this.current);
    const { [code]: _, ...others } = row.work.marks;
    const { result, points = 0 } = marks.lines.find((line) => line.code === code) ?? {};
    const said = result && !result.blocked_by && { pass: 1, fail: 0, teacher: null }[result.result];
    const own =
      share === null || share === said
        ? {}
        : { [code]: { share, version: row.versions[0]?.id ?? "" } };
    const what = share === null ? "taken back" : `${+(share * points).toFixed(2)} of ${points}`;
    this.change(`${code} ${what}`, { marks: { ...others, ...own } });
  }

  /**
   * Passes over work that cannot be read. After the last, it finds what else needs a person.
   * @param {(marks: Marks) => boolean} isWanted
   */
  advance(
    isWanted = ({ lines }) =>
      !this.#skipsMarked || lines.some((l) => l.code === this.code && isOpen(l)),
  ) {
    const book = /** @type {Markbook} */ (this.desk.book);
    const all = this.#handedIn(book);
    const wanted = book.rows.flatMap((row) =>
      !row.versions[0]?.problem && isWanted(marksOf(book, row)) ? row.student.id : [],
    );
    const id = all.slice(all.indexOf(this.id) + 1).find((each) => wanted.includes(each));
    if (id) return this.#go(id);
    const next = this.#firstOpen(book);
    setText(part("said"), next ? `On to ${next.code}.` : "That was the last.");
    if (!next) return;
    this.code = next.code;
    this.#go(next.id);
  }

  /** Gives full points wherever a person has still to judge, and keeps what was carried over. */
  passTheRest() {
    const { row, marks } = /** @type {Open} */ (this.current);
    const rest = marks.lines.filter(needsPerson).map(({ code }) => code);
    const given = Object.fromEntries(rest.map((code) => [code, { share: 1, version: "" }]));
    const work = confirmed({
      ...row,
      work: { ...row.work, marks: { ...row.work.marks, ...given } },
    });
    if (rest.length) this.change(`${rest.join(", ")} passed`, work);
    else if (marks.needsSecondLook) this.change("Kept the marks", work);
    this.focus();
    this.advance(({ lines, needsSecondLook }) => needsSecondLook || lines.some(needsPerson));
  }

  /**
   * @param {Markbook} book
   * @param {string} [only] a student's id
   */
  #firstOpen(book, only) {
    const rows = new Map(book.rows.map((row) => [row.student.id, row]));
    const isRead = (/** @type {string} */ id) => rows.get(id)?.versions[0]?.problem === "";
    const ids = (only ? [only] : this.#handedIn(book)).filter(isRead);
    const marks = ids.map((id) => marksOf(book, /** @type {Row} */ (rows.get(id))));
    for (const [at, { code }] of linesOf(book).entries()) {
      const index = marks.findIndex(({ lines }) => isOpen(lines[at]));
      if (index >= 0) return { code, id: ids[index] };
    }
    const index = marks.findIndex(({ needsSecondLook }) => needsSecondLook);
    return index < 0 ? undefined : { code: this.code, id: ids[index] };
  }

  /**
   * Lists those to go through. Work that comes in meanwhile goes last.
   * @param {Markbook} book
   */
  #handedIn({ rows }) {
    const some = rows.filter(({ student, versions }) => versions.length || student.id === this.id);
    const ids = new Set(some.map(({ student }) => student.id));
    this.#order = [...new Set([...this.#order, ...ids])];
    return this.#order.filter((id) => ids.has(id));
  }

  /** @param {number} step */
  move(step) {
    const all = this.#handedIn(/** @type {Markbook} */ (this.desk.book));
    this.#go(all[(all.indexOf(this.id) + step + all.length) % all.length]);
  }

  /**
   * @param {string} id
   * @param {string} version
   */
  #go(id, version = "") {
    // A field that is being typed in belongs to the student who is leaving, and Play is about
    // to be disabled, which would leave no element to hear the keys.
    if (id !== this.id && document.activeElement?.matches("input, .game *")) this.focus();
    [this.id, this.#version] = [id, version];
    this.#show();
    part("requirements").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }

  undo() {
    const { store } = this.desk;
    const last = store.undos.at(-1);
    if (!last || last.classId !== this.desk.book?.class.id) return;
    const { id = this.id, code = this.code } = this.#trail.get(last) ?? {};
    setText(part("said"), `Undone: ${store.undo()}.`);
    this.code = code;
    this.#go(id);
  }

  #show() {
    if (!dialog("review").open) return;
    const open = this.current;
    if (!open) return dialog("review").close();
    const { book, row, marks } = open;
    const all = this.#handedIn(book);
    const at = Math.max(
      0,
      row.versions.findIndex(({ id }) => id === this.#version),
    );
    this.#load(row, at);
    if (document.activeElement !== part("student")) field("student").value = row.student.name;
    const spoken = html`<span class="unseen">${row.student.name}, ${this.code},</span>`;
    render(html`${spoken} ${all.indexOf(this.id) + 1} of ${all.length}`, part("place"));
    const late =
      marks.late.words && html`<mark>${marks.late.words} ${signed(-marks.penalty)}</mark>`;
    const total = marks.total === null ? "No mark yet" : `${marks.total} of ${marks.outOf}`;
    render(
      html`<b>${total}</b> ${marks.total !== null && marks.toMark ? "so far" : ""} ${late}`,
      part("total"),
    );
    Object.assign(part("model-answer"), {
      href: `studio.html?assignment=${book.assignment.name}&start=answer`,
      hidden: !book.assignment.answer,
    });
    const hadFocus = part("requirements").contains(document.activeElement);
    render(
      [versionsView(this, open, at), this.#question, linesView(this, open)],
      part("requirements"),
    );
    if (hadFocus && !dialog("review").contains(document.activeElement)) this.focus();
    this.comments.show(open);
    this.source.annotate(marks.notes);
    const results = at ? [] : marks.lines.flatMap(({ result }) => result ?? []);
    this.game.follow(book.assignment, results, this.code);
  }

  /**
   * @param {Row} row
   * @param {number} at which of its versions
   */
  async #load({ student, versions }, at) {
    const [version, before] = versions.slice(at);
    const wanted = [student.id, version?.id, version?.problem, before?.id].join();
    if (wanted === this.#loading) return;
    [this.#loading, this.#question] = [wanted, ""];
    this.game.load(null);
    this.source.choose(false);
    const { store } = this.desk;
    const read = (/** @type {typeof version} */ each) =>
      each ? projectOf(store, each).catch(wordsFor) : "Not handed in.";
    const [project, earlier] = await Promise.all([read(version), read(before)]);
    if (wanted !== this.#loading) return;
    const isRead = typeof project !== "string";
    const question = isRead && questionAbout(project);
    if (!isRead) this.#question = html`<p class="failure">${version?.problem || project}</p>`;
    if (question) {
      this.#question = answersView(question, async (answer) => {
        const own = await store.project(version.id);
        await store.putProject(version.id, own ? answered(own, answer) : null);
        this.#loading = "";
        await store.write([["versions", version.id, { problem: "", ...UNCHECKED }]]);
      });
    }
    this.source.open(isRead ? project : null, typeof earlier === "string" ? null : earlier);
    this.game.load(isRead && !question ? project : null);
    if (this.#place) this.source.goTo(this.#place);
    this.#place = undefined;
    this.#show();
    dialog("review").dataset.shown = student.id;
  }
}
