// Joins, moves and splits rows, where intake has guessed wrong.

import { ProjectError, stemOf } from "../../projects/project.js";
import { findStudent } from "../intake/people.js";
import { joinProjects, splitProject } from "../intake/regroup.js";
import { newId, newStudent, UNMARKED } from "./records.js";
import { knownAs, UNCHECKED } from "./students.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { Student, Version, Work } from "./records.js" */
/** @import { Edit, Store } from "./store.js" */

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
