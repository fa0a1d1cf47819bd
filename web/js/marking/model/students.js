// Gives hand-ins and class lists their students, and joins and splits rows.

import { ProjectError, stemOf } from "../../projects/project.js";
import { utf8 } from "../../projects/text.js";
import { checksum } from "../../support/bytes.js";
import { findStudent } from "../intake/people.js";
import { joinProjects, splitProject } from "../intake/regroup.js";
import { newId, newStudent, UNMARKED } from "./records.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { HandIn, Markbook, Person, Student, Version, Work } from "./records.js" */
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
 * Makes two rows one.
 * @param {Store} store
 * @param {Student} kept
 * @param {Student} other
 * @returns {Edit[]}
 */
export function join(store, kept, other) {
  const work = { ...other.work };
  for (const name in kept.work) work[name] = combined(kept.work[name], other.work[name]);
  const standing = (/** @type {Student} */ s) => 2 * Number(s.isListed) + Number(!!s.platform);
  const { name, isListed, ids } = standing(other) > standing(kept) ? other : kept;
  const both = knownAs(kept, other);
  const moved = store.versionsOf(kept.classId).filter(({ studentId }) => studentId === other.id);
  return [
    ["students", kept.id, { ...both, ids: { ...both.ids, ...ids }, name, isListed, work }],
    ["students", other.id, { name: "", aliases: [], ids: {}, isListed: false, work: {} }],
    ...moved.map(({ id }) => /** @type {Edit} */ (["versions", id, { studentId: kept.id }])),
  ];
}

/**
 * Gives a version a row in any class, with the marks that were given to it.
 * @param {Store} store
 * @param {Version} version
 * @param {Student} to
 * @param {string} assignment
 * @returns {Edit[]}
 */
export function move(store, version, to, assignment = version.assignment) {
  const from = /** @type {Student} */ (store.students.get(version.studentId));
  const work = from.work[version.assignment] ?? UNMARKED;
  const left = { ...from.work, [version.assignment]: givenTo(work, (id) => id !== version.id) };
  const before = to.id === from.id ? left : to.work;
  const taken = givenTo(work, (id) => id === version.id);
  const merged = combined(before[assignment] ?? taken, before[assignment] && taken);
  const fresh = assignment === version.assignment ? {} : UNCHECKED;
  return [
    ["students", from.id, { work: left }],
    ["students", to.id, { ...to, work: { ...before, [assignment]: merged } }],
    ["versions", version.id, { studentId: to.id, assignment, ...fresh }],
  ];
}

/**
 * Gives a version a row of its own. If it came from someone else, their name and IDs go with it, or
 * the gradebook would give them the wrong mark.
 * @param {Store} store
 * @param {Version} version
 * @returns {Edit[]}
 */
export function splitOff(store, version) {
  const student = /** @type {Student} */ (store.students.get(version.studentId));
  const { id, classId, platform } = student;
  const rest = store
    .versionsOf(classId)
    .filter((each) => each.studentId === id && each !== version);
  const { name, ids } = version.from;
  if (rest.some(({ from }) => findStudent([from], version.from))) {
    return move(store, version, newStudent(classId, { name: `${student.name} 2` }));
  }
  const kept = Object.entries(student.ids).filter(([key, value]) => ids[key] !== value);
  const theirs = Object.assign(Object.fromEntries(kept), ...rest.map(({ from }) => from.ids));
  const aliases = student.aliases.filter(
    (each) => !findStudent([{ name, ids: {} }], { name: each, ids: {} }),
  );
  const isNamedSo = !aliases.includes(student.name) && student.aliases.includes(student.name);
  return [
    ...move(store, version, newStudent(classId, { name, platform, ids })),
    ["students", id, { ids: theirs, aliases, name: (isNamedSo && aliases[0]) || student.name }],
  ];
}

/**
 * Makes a row of each program in a hand-in that was several students' work.
 * @param {Store} store
 * @param {Version} version
 * @returns {Promise<Edit[]>}
 */
export async function splitFiles(store, version) {
  const { classId } = /** @type {Student} */ (store.students.get(version.studentId));
  const whole = await store.project(version.id);
  const programs = whole ? await splitProject(whole) : [];
  if (programs.length < 2)
    throw new ProjectError("Its files are one program, so it was not split.");
  /** @type {Edit[]} */
  const edits = [["versions", version.id, { removed: Date.now() }]];
  for (const { name, project } of programs) {
    const student = newStudent(classId, { name: stemOf(name) });
    const part = { ...version, studentId: student.id, path: `${version.path}/${name}` };
    edits.push(["students", student.id, student], await remade(store, part, project));
  }
  return edits;
}

/**
 * Makes one program of a student's versions that were the files of one.
 * @param {Store} store
 * @param {Version[]} versions
 * @returns {Promise<Edit[]>}
 */
export async function joinFiles(store, versions) {
  const parts = [];
  /** @type {Edit[]} */
  const edits = [];
  for (const { id, path } of versions) {
    const project = await store.project(id);
    if (project) parts.push({ path, project });
    edits.push(["versions", id, { removed: Date.now() }]);
  }
  return [...edits, await remade(store, versions[0], await joinProjects(parts))];
}

/**
 * @param {Store} store
 * @param {Version} version
 * @param {Project} project
 * @returns {Promise<Edit>} a copy of a version, with other files
 */
async function remade(store, version, project) {
  const id = newId();
  await store.putProject(id, project);
  return ["versions", id, { ...version, id, problem: "", ...UNCHECKED }];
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
function knownAs(student, { name, aliases = [], platform, ids, details }) {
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

/**
 * @param {Work} work
 * @param {(version: string) => boolean} isWanted
 * @returns {Work}
 */
function givenTo(work, isWanted) {
  const marks = Object.entries(work.marks).filter(([, { version }]) => isWanted(version));
  return {
    ...work,
    marks: Object.fromEntries(marks),
    notes: work.notes.filter(({ version }) => isWanted(version)),
    comment: isWanted(work.comment.version) ? work.comment : UNMARKED.comment,
  };
}

/**
 * Where both have a mark, the first's stands.
 * @param {Work} one
 * @param {Work} other
 * @returns {Work}
 */
function combined(one, other = UNMARKED) {
  const comments = [one.comment, other.comment].filter(({ text }) => text);
  return {
    ...one,
    marks: { ...other.marks, ...one.marks },
    notes: [...one.notes, ...other.notes],
    comment: { ...(comments[0] ?? one.comment), text: comments.map(({ text }) => text).join("\n") },
  };
}
