// The class and the assignment on show, and the changes that the teacher makes to their marks.

import { OWN } from "../projects/assignment.js";
import { attempt } from "../support/attempt.js";
import { freeName, newClass, UNMARKED } from "./model/records.js";
import { enlist } from "./model/students.js";
import { assignmentOf } from "./site.js";

/** @import { Assignment, Class, Markbook, Person, Row, Rubric, Work } from "./model/records.js" */
/** @import { Edit, Store } from "./model/store.js" */

/** Fires "change", once for a burst of them. */
export class Desk extends EventTarget {
  store;
  #key;
  /** @type {{ classId?: string, assignment?: string, isAhead?: boolean }} */
  #place;
  /** @type {Markbook | null | undefined} */
  #book;

  /**
   * @param {Store} store
   * @param {string} site
   */
  constructor(store, site) {
    super();
    this.store = store;
    this.#key = `recess-marking ${site} place`;
    this.#place = attempt(() => JSON.parse(localStorage[this.#key])) ?? {};
    store.addEventListener("change", this.refresh);
  }

  /** There is none until there is a class. */
  get book() {
    this.#book ??= this.#find();
    return this.#book;
  }

  /** Those of every class. */
  get books() {
    return this.store.liveClasses.flatMap((group) =>
      this.assignmentsOf(group).map((each) => this.store.markbook(group, each)),
    );
  }

  /**
   * @param {string | undefined} classId
   * @param {string} [assignment]
   * @param {boolean} [isAhead] Shows it even with no work, so that its points can be set first.
   */
  show(classId, assignment = this.#place.assignment, isAhead = false) {
    this.#place = { classId, assignment, isAhead };
    attempt(() => localStorage.setItem(this.#key, JSON.stringify(this.#place)));
    this.refresh();
  }

  addClass() {
    const group = newClass(freeName(this.store.liveClasses));
    this.store.change(`Add ${group.name}`, group.id, [["classes", group.id, group]]);
    this.show(group.id);
  }

  #isRefreshing = false;
  refresh = () => {
    this.#book = undefined;
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    queueMicrotask(() => {
      this.#isRefreshing = false;
      this.dispatchEvent(new Event("change"));
    });
  };

  /**
   * Lists what a class has handed in work for.
   * @param {Class} group
   */
  assignmentsOf(group) {
    const live = this.store.versionsOf(group.id).filter(({ removed }) => !removed);
    return [...new Set(live.map(({ assignment }) => assignment))].sort().map(known);
  }

  /**
   * @param {string} label
   * @param {Edit[]} edits
   * @param {string} [topic]
   */
  change(label, edits, topic) {
    return this.book && this.store.change(label, this.book.class.id, edits, topic);
  }

  /**
   * @param {string} label
   * @param {Partial<Rubric>} fields
   * @param {Edit[]} [more]
   */
  changeRubric(label, fields, more = []) {
    const { class: group, assignment, rubric } = /** @type {Markbook} */ (this.book);
    const rubrics = { ...group.rubrics, [assignment.name]: { ...rubric, ...fields } };
    return this.change(label, [["classes", group.id, { rubrics }], ...more]);
  }

  /**
   * Gives the class on show its list, and keeps a platform's sheet for the gradebook.
   * @param {{ people: Person[], sheet?: unknown }} list
   */
  takeList = async ({ people, sheet }) => {
    const book = /** @type {Markbook} */ (this.book);
    const edits = enlist(this.store, book, people);
    const sheets = { ...book.class.sheets, [book.assignment.name]: sheet };
    if (sheet) edits.push(["classes", book.class.id, { sheets }]);
    await this.change("The class list", edits);
    return /** @type {Markbook} */ (this.book);
  };

  /**
   * @param {Row} row
   * @param {Partial<Work>} fields
   * @returns {Edit}
   */
  workEdit({ student: { id } }, fields) {
    const [name, work] = [this.book?.assignment.name ?? "", this.store.students.get(id)?.work];
    return [
      "students",
      id,
      { work: { ...work, [name]: { ...UNMARKED, ...work?.[name], ...fields } } },
    ];
  }

  #find() {
    const classes = this.store.liveClasses;
    const group = classes.find(({ id }) => id === this.#place.classId) ?? classes[0];
    if (!group) return null;
    const all = this.assignmentsOf(group);
    const { assignment: wanted = "", isAhead } = this.#place;
    const assignment = isAhead
      ? known(wanted)
      : (all.find(({ name }) => name === wanted) ?? all[0]);
    return this.store.markbook(group, assignment ?? known(""));
  }
}

/**
 * Work for an assignment that this site lacks still has a table, and keeps its marks.
 * @param {string} name
 */
function known(name) {
  const title = name.startsWith(OWN) ? "Your own assignment" : name || "No assignment";
  const standIn = { name, title, requirements: [] };
  return (
    assignmentOf({ assignment: name }) ?? /** @type {Assignment} */ (/** @type {{}} */ (standIn))
  );
}
