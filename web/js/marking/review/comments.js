// The class's comments, each given with one key, and the comment to this student alone.

import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { field, part } from "../../ui/dom.js";
import { button, iconButton } from "../../ui/widgets.js";
import { several, signed } from "../../ui/words.js";
import { numberField, textField } from "../controls.js";
import { rounded } from "../model/marks.js";
import { newId } from "../model/records.js";

/** @import { Comment } from "../model/records.js" */
/** @import { Open, Review } from "./review.js" */

// The digits, and then the letters that marking has no other use for.
const KEYS = "1234567890bdeinqrsuvxyz";

export class Comments {
  #review;
  /** The id of the one that is being edited. */
  #editing = "";

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
    field("comment").oninput = () => {
      const comment = { text: field("comment").value, version: this.#newest };
      review.change("A comment", { comment }, `comment ${review.id}`);
    };
    part("add-comment").onsubmit = (event) => {
      event.preventDefault();
      this.#add();
    };
  }

  /** @param {string} key */
  actionFor(key) {
    const comment = key.length === 1 && this.#open.book.rubric.comments[KEYS.indexOf(key)];
    return comment ? () => this.#toggle(comment) : undefined;
  }

  /** @param {Open} open */
  show(open) {
    const { source } = this.#review;
    if (field("comment").value !== open.marks.comment) field("comment").value = open.marks.comment;
    const { place } = source;
    const untie = () => source.choose(false);
    render(
      place
        ? html`For line ${place.line} of ${place.file} ${button("No line", untie, { kind: "place" })}`
        : "Choose a line of the code to tie a comment to it.",
      part("tie"),
    );
    const { comments } = open.book.rubric;
    const item = (/** @type {Comment} */ each, /** @type {number} */ at) =>
      each.id === this.#editing ? this.#editor(each, open) : this.#item(each, KEYS[at], open);
    render(
      repeat(comments, ({ id }) => id, item),
      part("bank"),
    );
  }

  get #open() {
    return /** @type {Open} */ (this.#review.current);
  }

  get #newest() {
    return this.#open.row.versions[0]?.id ?? "";
  }

  #add() {
    const [text, points] = [field("new-comment").value.trim(), field("new-points").valueAsNumber];
    if (!text) return;
    const { book, row } = this.#open;
    const { desk, source } = this.#review;
    const comment = { id: newId(), text, points: rounded(points || 0) };
    const note = { comment: comment.id, version: this.#newest, place: source.place };
    const given = desk.workEdit(row, { notes: [...row.work.notes, note] });
    desk.changeRubric("Add a comment", { comments: [...book.rubric.comments, comment] }, [given]);
    field("new-comment").value = field("new-points").value = "";
    this.#review.focus();
  }

  /**
   * Gives a comment, or takes it back. On another line it is given again.
   * @param {Comment} comment
   */
  #toggle({ id, text }) {
    const { source } = this.#review;
    const [{ place }, { notes }] = [source, this.#open.row.work];
    const others = notes.filter((note) => {
      const { file, line } = source.find(note) ?? {};
      return note.comment !== id || (place && (file !== place.file || line !== place.line));
    });
    if (others.length < notes.length)
      this.#review.change(`“${text}” taken back`, { notes: others });
    else
      this.#review.change(`“${text}”`, {
        notes: [...notes, { comment: id, version: this.#newest, place }],
      });
  }

  /**
   * @param {Comment} comment
   * @param {string | undefined} key
   * @param {Open} open
   */
  #item(comment, key, { marks }) {
    const { source } = this.#review;
    const given = marks.notes.filter(({ id }) => id === comment.id);
    const links = given.map((note) => {
      const place = source.find(note);
      if (!place) return note.place ? html`<small>Its line has gone</small>` : "";
      return button(`Line ${place.line}`, () => source.goTo(place), { kind: "place" });
    });
    return html`<li>
      <button type="button" class="comment" aria-pressed=${given.length > 0} @click=${() => this.#toggle(comment)}>
        ${key && html`<kbd>${key.toUpperCase()}</kbd>`}
        <span>${given.some(({ isCarried }) => isCarried) ? "↻ " : ""}${comment.text}</span>
        <b>${signed(comment.points)}</b>
      </button>
      ${links}${iconButton("rename", `Edit “${comment.text}”`, () => this.#edit(comment.id))}
    </li>`;
  }

  /** @param {string} id */
  #edit(id) {
    this.#editing = id;
    this.show(this.#open);
    (part("bank").querySelector("input") ?? part("requirements")).focus();
  }

  /**
   * @param {Comment} comment
   * @param {Open} open
   */
  #editor(comment, { book }) {
    const replace = (/** @type {Comment[]} */ now) => {
      const comments = book.rubric.comments.flatMap((each) => (each === comment ? now : each));
      this.#review.desk.changeRubric("Edit a comment", { comments });
    };
    const erase = () => {
      replace([]);
      this.#edit("");
    };
    const onKey = (/** @type {KeyboardEvent} */ { key, target }) => {
      if (!["Enter", "Escape"].includes(key) || !(target instanceof HTMLInputElement)) return;
      this.#review.focus();
      this.#edit("");
    };
    const having = book.rows.filter(({ work }) => work.notes.some((n) => n.comment === comment.id));
    return html`<li class="editing" @keydown=${onKey}>
      ${textField("Its words", comment.text, (text) => replace([{ ...comment, text }]))}
      ${numberField("Its points", comment.points, (n) => replace([{ ...comment, points: n ?? 0 }]), { min: -100_000 })}
      ${iconButton("delete", "Delete it for everyone", erase)}${iconButton("check", "Done", () => this.#edit(""))}
      <small>It changes for ${several(having.length, "student")}.</small>
    </li>`;
  }
}
