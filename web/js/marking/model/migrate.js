// Takes in the marks of the release that had a row for each hand-in, and no classes.

import { Database } from "../../support/database.js";
import { newClass, newStudent, UNMARKED } from "./records.js";

/** @import { Class, Student } from "./records.js" */
/** @import { Edit, Store } from "./store.js" */

/**
 * @typedef {Pick<import("./records.js").Version,
 *   "id" | "path" | "assignment" | "problem" | "results" | "checkedWith">
 *   & { name: string, marks: Record<string, string>, comment: string, isChosen: boolean }} OldHandIn
 */

const STORES = ["hand-ins", "projects"];

/**
 * The old records are erased only once the new ones are stored.
 * @param {Store} store
 * @param {string} site
 */
export async function migrate(store, site) {
  const old = new Database(`recess-marking ${site}`, 1, (database) => {
    for (const name of STORES) database.createObjectStore(name);
  });
  const database = await old.open();
  /** @type {OldHandIn[]} */
  const handIns = await database.getAll("hand-ins");
  const fresh = handIns.filter(({ id }) => !store.versions.has(id));
  for (const { id } of handIns) await store.putProject(id, await database.get("projects", id));
  if (fresh.length) await store.write(upgraded(fresh));
  if (store.hasUnstored || !handIns.length) return;
  await old.write((writing) =>
    Promise.all(
      STORES.flatMap((name) => handIns.map(({ id }) => writing.objectStore(name).delete(id))),
    ),
  );
}

/**
 * Each zip or folder of hand-ins becomes a class. Two hand-ins under one name stay two rows, as
 * each has its own marks and nothing says which is the newer.
 * @param {OldHandIn[]} handIns
 * @returns {Edit[]}
 */
export function upgraded(handIns) {
  const topOf = (/** @type {OldHandIn} */ { path }) =>
    path.split("/")[0].replace(/( ?\(\d+\))?(\.zip)?$/i, "");
  const tops = handIns.map((each) => (each.path.includes("/") ? topOf(each) : ""));
  const names = new Set(tops.filter((top, at) => top && tops.indexOf(top) !== at));
  const rest = names.size === 1 ? [...names][0] : "Earlier marks";
  /** @type {Map<string, Class>} */
  const classes = new Map();
  /** @type {Student[]} */
  const students = [];
  /** @type {Edit[]} */
  const edits = [];
  for (const [at, handIn] of handIns.entries()) {
    const { id, name, path, assignment, problem, results, checkedWith, isChosen } = handIn;
    const title = names.has(tops[at]) ? tops[at] : rest;
    const group = classes.get(title) ?? newClass(title);
    classes.set(title, group);
    const from = { name, ids: {}, time: null };
    const student =
      students.find((s) => s.classId === group.id && s.name === name && !s.work[assignment]) ??
      students[students.push(newStudent(group.id, from)) - 1];
    const marks = Object.entries(handIn.marks).map(([code, mark]) => [
      code,
      { share: Number(mark === "pass"), version: id },
    ]);
    const comment = { text: handIn.comment, version: id };
    student.work[assignment] = { ...UNMARKED, marks: Object.fromEntries(marks), comment, isChosen };
    const kept = { id, path, assignment, problem, results, checkedWith, digest: id.split(" ")[0] };
    const unknown = { time: null, isLate: false, added: at, removed: 0 };
    edits.push(["versions", id, { ...kept, ...unknown, from, studentId: student.id }]);
  }
  for (const each of classes.values()) edits.push(["classes", each.id, each]);
  for (const each of students) edits.push(["students", each.id, each]);
  return edits;
}
