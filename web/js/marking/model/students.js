// Gives hand-ins and class lists their students.

import { utf8 } from "../../projects/text.js";
import { checksum } from "../../support/bytes.js";
import { findStudent } from "../intake/people.js";
import { newId, newStudent } from "./records.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { HandIn, Markbook, Person, Student, Version } from "./records.js" */
/** @import { Edit, Store } from "./store.js" */
/** @typedef {Person & { aliases?: string[], isNamed?: boolean }} Newcomer */

export const UNCHECKED = { results: null, checkedWith: "" };

/**
 * Stores the hand-ins' projects, and returns the edits that add all but those that are here already.
 * @param {Store} store
 * @param {string} classId
 * @param {HandIn[]} handIns
 */
export async function admit(store, classId, handIns) {
  const students = new Map(store.studentsOf(classId).map((each) => [each.id, each]));
  const known = store.versionsOf(classId);
  /** @type {Edit[]} */
  const edits = [];
  let repeats = 0;
  for (const handIn of handIns) {
    const { name, ids, path, assignment, time, serial, isLate, problem } = handIn;
    const project = await handIn.read();
    const digest = digestOf(project);
    const matches = known.filter((each) => each.digest === digest && isFrom(each, handIn));
    // What was split has left its digest on each of its parts.
    const same = matches.find(({ removed }) => !removed) ?? matches[0];
    if (same?.removed) {
      await store.putProject(same.id, project);
      edits.push(["versions", same.id, { removed: 0, problem, ...UNCHECKED }]);
    } else if (same) repeats++;
    if (same) continue;
    const student = enrol(students, classId, handIn);
    const added = Math.max(Date.now(), ...known.map((each) => each.added + 1));
    const own = {
      id: newId(),
      studentId: student.id,
      digest,
      added,
      from: { name, ids, time, serial },
    };
    const version = { ...own, path, assignment, time, isLate, problem, ...UNCHECKED, removed: 0 };
    // The class list's time is this version's, unless an earlier one has it.
    const listed = student.times?.[assignment] ?? null;
    const before = known.filter((v) => v.studentId === student.id && v.assignment === assignment);
    if (before.every((each) => each.time && each.time < Number(listed))) version.time ??= listed;
    await store.putProject(version.id, project);
    known.push(version);
    edits.push(["students", student.id, identityOf(store, student)], ["versions", own.id, version]);
  }
  return { edits, repeats };
}

/**
 * Takes a class list in place of the last. A name that the teacher has corrected stays.
 * @param {Store} store
 * @param {Markbook} book
 * @param {(Person & { time?: number | null })[]} people Moodle's zip has no times, but its list does.
 * @returns {Edit[]}
 */
export function enlist(store, { class: group, assignment, rows }, people) {
  const students = new Map(store.studentsOf(group.id).map((each) => [each.id, each]));
  /** @type {Edit[]} */
  const edits = [...students.keys()].map((id) => ["students", id, { isListed: false }]);
  for (const { time = null, ...person } of people) {
    const student = enrol(students, group.id, person);
    const name = student.aliases.includes(student.name) ? person.name : student.name;
    const times = { ...student.times, [assignment.name]: time };
    edits.push([
      "students",
      student.id,
      { ...identityOf(store, student), name, times, isListed: true },
    ]);
    const newest = rows.find((row) => row.student.id === student.id)?.versions[0];
    if (newest && time && !newest.time) edits.push(["versions", newest.id, { time }]);
    // Two of one name on a list are two students.
    students.delete(student.id);
  }
  return edits;
}

/**
 * Says how many of some people a class has.
 * @param {Student[]} students
 * @param {Newcomer[]} people
 */
export function countKnown(students, people) {
  return people.filter((each) => each.isNamed !== false && findStudent(students, each)).length;
}

/**
 * Finds or adds someone's student, who then has their IDs too.
 * @param {Map<string, Student>} students
 * @param {string} classId
 * @param {Newcomer} person
 */
function enrol(students, classId, person) {
  const found = person.isNamed !== false && findStudent([...students.values()], person);
  const student = found || newStudent(classId, person);
  students.set(student.id, { ...student, ...knownAs(student, person) });
  return /** @type {Student} */ (students.get(student.id));
}

/**
 * @param {Student} student
 * @param {Newcomer} person
 */
export function knownAs(student, { name, aliases = [], platform, ids, details }) {
  return {
    aliases: [...new Set([...student.aliases, name, ...aliases])],
    platform: student.platform || platform,
    ids: { ...student.ids, ...ids },
    details: { ...student.details, ...details },
  };
}

/**
 * Leaves out a known student's marks, which the teacher may be changing while files are read.
 * @param {Store} store
 * @param {Student} student
 */
function identityOf(store, student) {
  return store.students.has(student.id) ? knownAs(student, student) : student;
}

/**
 * The same files from the same person are one version, unless they were handed in at another time.
 * @param {Version} version
 * @param {HandIn} handIn
 */
function isFrom({ from, path }, handIn) {
  const keys = /** @type {const} */ (["time", "serial"]);
  const isSameTime = keys.every((key) => !from[key] || !handIn[key] || from[key] === handIn[key]);
  return isSameTime && Boolean(findStudent([from], handIn) || path === handIn.path);
}

/** @param {Project | null} project */
function digestOf(project) {
  const files = Object.entries(project?.files ?? {}).map(([name, bytes]) => name + checksum(bytes));
  return String(checksum(utf8(files.sort().join())));
}
