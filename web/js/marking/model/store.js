// Keeps the records in this browser, and in step between its tabs. Projects are read one at a
// time, so that a large class takes no more memory than a small one.

import { Database } from "../../support/database.js";
import { grouped } from "../../support/grouped.js";
import { copiedRubric, PLAIN_RUBRIC, UNMARKED } from "./records.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { Assignment, Class, Markbook, Student, Version } from "./records.js" */

/**
 * Some fields of a record, or all of a new one.
 * @typedef {["classes", string, Partial<Class>] | ["students", string, Partial<Student>]
 *   | ["versions", string, Partial<Version>]} Edit
 * @typedef {{ label: string, classId: string, edits: Edit[], topic?: string }} Undo
 */

const KINDS = /** @type {const} */ (["classes", "students", "versions"]);
export const DAYS_TO_RESTORE = 30;
const collator = new Intl.Collator(undefined, { numeric: true });

/** Fires "change", and "unstored" if the browser would not store something. */
export class Store extends EventTarget {
  /** @type {Map<string, Class>} */
  classes = new Map();
  /** @type {Map<string, Student>} */
  students = new Map();
  /** @type {Map<string, Version>} */
  versions = new Map();
  /** Whether something is only in this page, and would be lost with it. */
  hasUnstored = false;
  /** @type {Undo[]} */
  undos = [];
  /** @type {Map<string, Project>} Those that the browser would not store. */
  #projects = new Map();
  #database;
  #otherTabs;

  /** @param {string} site the site's address, since other sites may share its origin */
  constructor(site) {
    super();
    const name = `recess-classes ${site}`;
    this.#database = new Database(name, 1, (database) => {
      for (const kind of [...KINDS, "projects"]) database.createObjectStore(kind);
    });
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.onmessage = ({ data }) => {
      if (!data) return this.#forget();
      // An undo here could take back what the teacher has since done there.
      if (data.some((/** @type {Edit} */ [kind]) => kind === "students")) this.undos = [];
      this.#apply(data);
    };
  }

  async load() {
    for (const kind of KINDS) {
      const all = await this.#database
        .open()
        .then((database) => database.getAll(kind))
        .catch(() => []);
      for (const record of all) this[kind].set(record.id, record);
    }
    await this.#eraseOld();
  }

  get liveClasses() {
    const live = [...this.classes.values()].filter(({ removed }) => !removed);
    return live.sort((one, other) => collator.compare(one.name, other.name));
  }

  /** @param {string} classId */
  studentsOf(classId) {
    return [...this.students.values()].filter((each) => each.classId === classId);
  }

  /**
   * Includes those that were removed.
   * @param {string} classId
   */
  versionsOf(classId) {
    const all = [...this.versions.values()];
    return all.filter(({ studentId }) => this.students.get(studentId)?.classId === classId);
  }

  /**
   * @param {Class} group
   * @param {Assignment} assignment
   * @returns {Markbook}
   */
  markbook(group, assignment) {
    const { name } = assignment;
    const live = this.versionsOf(group.id).filter((it) => !it.removed && it.assignment === name);
    const owned = grouped(live, ({ studentId }) => studentId);
    const rows = this.studentsOf(group.id).flatMap((student) => {
      const versions = newestFirst(owned.get(student.id) ?? []);
      const work = student.work[name] ?? UNMARKED;
      return versions.length || student.isListed ? { student, work, versions } : [];
    });
    rows.sort((one, other) => collator.compare(one.student.name, other.student.name));
    return { class: group, assignment, rubric: group.rubrics[name] ?? PLAIN_RUBRIC, rows };
  }

  /**
   * A second class starts with the rubric that the teacher made for the first.
   * @param {string} name the assignment's
   */
  firstRubric(name) {
    const others = this.liveClasses.filter(({ rubrics }) => rubrics[name]);
    const [latest] = others.sort((one, other) => other.changed - one.changed);
    return latest ? { [name]: copiedRubric(latest.rubrics[name]) } : {};
  }

  /**
   * Makes a change of the teacher's, which can be undone and leaves the class unsaved.
   * @param {string} label such as "Remove Ana"
   * @param {string} classId
   * @param {Edit[]} edits
   * @param {string} [topic] A run of changes with one topic, such as typing, is undone as one.
   */
  change(label, classId, edits, topic) {
    if (!topic || topic !== this.undos.at(-1)?.topic) {
      this.undos.push({ label, classId, edits: edits.map(this.#opposite), topic });
    }
    return this.write([...edits, ...this.#touch(classId, edits)]);
  }

  /** Returns the label of what was undone. */
  undo() {
    const last = this.undos.pop();
    if (last) this.write([...last.edits, ...this.#touch(last.classId, last.edits)]);
    return last?.label;
  }

  /**
   * Stores some edits, all or none, and tells whether it could.
   * @param {Edit[]} edits
   */
  write(edits) {
    this.#apply(edits);
    this.#otherTabs.postMessage(edits);
    return this.#write((writing) =>
      edits.map(([kind, id]) => writing.objectStore(kind).put(this[kind].get(id), id)),
    );
  }

  /**
   * @param {string} id a version's
   * @returns {Promise<Project | undefined>}
   */
  async project(id) {
    return this.#projects.get(id) ?? (await this.#database.open()).get("projects", id);
  }

  /**
   * @param {string} id
   * @param {Project | null} project
   */
  async putProject(id, project) {
    const isStored = await this.#write((writing) => {
      const projects = writing.objectStore("projects");
      return [project ? projects.put(project, id) : projects.delete(id)];
    });
    if (project && !isStored) this.#projects.set(id, project);
    else this.#projects.delete(id);
  }

  async eraseAll() {
    const isDone = await this.#write((writing) =>
      [...writing.objectStoreNames].map((name) => writing.objectStore(name).clear()),
    );
    if (isDone) this.hasUnstored = false;
    this.#forget();
    this.#otherTabs.postMessage(null);
  }

  /** Erases what was removed too long ago to be restored. */
  async #eraseOld() {
    const isOld = (/** @type {{ removed: number }} */ { removed }) =>
      removed && removed < Date.now() - DAYS_TO_RESTORE * 86_400_000;
    const classes = [...this.classes.values()].filter(isOld);
    const old = {
      classes,
      students: classes.flatMap(({ id }) => this.studentsOf(id)),
      versions: [...this.versions.values()]
        .filter(isOld)
        .concat(classes.flatMap(({ id }) => this.versionsOf(id))),
    };
    for (const kind of KINDS) {
      for (const { id } of old[kind]) {
        this[kind].delete(id);
        await this.#write((all) => [kind, "projects"].map((n) => all.objectStore(n).delete(id)));
      }
    }
  }

  /**
   * Gives a later `changed` to every class that some edits bear on.
   * @param {string} classId
   * @param {Edit[]} edits
   * @returns {Edit[]}
   */
  #touch(classId, edits) {
    const others = edits.flatMap(([, , fields]) => ("classId" in fields && fields.classId) || []);
    return [...new Set([classId, ...others])].map((id) => {
      const changed = Math.max(Date.now(), (this.classes.get(id)?.changed ?? 0) + 1);
      return ["classes", id, { changed }];
    });
  }

  /**
   * A new record is undone by removing it. A student with no work has no row.
   * @param {Edit} edit
   * @returns {Edit}
   */
  #opposite = ([kind, id, fields]) => {
    const old = /** @type {Record<string, unknown> | undefined} */ (this[kind].get(id));
    if (old) return [kind, id, Object.fromEntries(Object.keys(fields).map((k) => [k, old[k]]))];
    return kind === "students"
      ? [kind, id, { isListed: false }]
      : [kind, id, { removed: Date.now() }];
  };

  /** @param {Edit[]} edits */
  #apply(edits) {
    for (const [kind, id, fields] of edits) {
      this[kind].set(id, /** @type {any} */ ({ ...this[kind].get(id), ...fields }));
    }
    this.dispatchEvent(new Event("change"));
  }

  #forget() {
    for (const map of [this.classes, this.students, this.versions, this.#projects]) map.clear();
    this.undos = [];
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(writing: import("../../support/database.js").Writing) => Promise<unknown>[]} act */
  async #write(act) {
    try {
      await this.#database.write(async (writing) => Promise.all(act(writing)));
      return true;
    } catch {
      this.hasUnstored = true;
      this.dispatchEvent(new Event("unstored"));
      return false;
    }
  }
}

/**
 * Goes by the times handed in, or else a platform's numbers, where all are known, and otherwise by
 * the order of opening.
 * @param {Version[]} versions
 */
function newestFirst(versions) {
  /** @type {((version: Version) => number | null | undefined)[]} */
  const orders = [({ time }) => time, ({ from }) => from.serial];
  const order = orders.find((each) => versions.every(each)) ?? (() => 0);
  return versions.sort((a, b) => Number(order(b)) - Number(order(a)) || b.added - a.added);
}
