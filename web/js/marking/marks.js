// What a hand-in's record says: its marks, with the teacher's word over the checks'.

import { required } from "../ui/results.js";

/** @import { Requirement, Result } from "../checks/results.js" */

/**
 * docs/formats.md describes it.
 * @typedef {object} HandIn
 * @property {string} id
 * @property {string} name the student's
 * @property {string} path where its file was
 * @property {string} assignment a name, or "" until the teacher has chosen one
 * @property {string} problem why it could not be opened, or ""
 * @property {Result[] | null} results
 * @property {string} checkedWith the checks that gave those results
 * @property {Record<string, "pass" | "fail">} marks the teacher's own, by requirement
 * @property {string} comment
 * @property {boolean} isChosen whether it is to be published
 *
 * @typedef {import("../checks/check.js").Assignment} Assignment
 * @typedef {"pass" | "fail" | "teacher"} Mark
 */

export const WORDS = { pass: "Pass", fail: "Fail", teacher: "To mark" };

/**
 * @param {HandIn} handIn
 * @param {string} code
 */
export function resultOf({ results }, code) {
  return results?.find(({ requirement }) => requirement === code);
}

/**
 * @param {HandIn} handIn
 * @param {string} code
 * @returns {Mark | undefined}
 */
export function markOf(handIn, code) {
  return handIn.marks[code] ?? resultOf(handIn, code)?.result;
}

/**
 * Returns what a failure only follows from, unless the teacher has marked it.
 * @param {HandIn} handIn
 * @param {string} code
 */
export function blockerOf(handIn, code) {
  return code in handIn.marks ? null : (resultOf(handIn, code)?.blocked_by ?? null);
}

/**
 * Lists the results that a check played but could not judge, and the teacher has yet to.
 * @param {HandIn} handIn
 * @param {Assignment} assignment
 */
export function doubts(handIn, { requirements }) {
  const open = requirements.filter(
    (each) => each.isChecked && markOf(handIn, each.code) === "teacher",
  );
  return open.flatMap(({ code }) => resultOf(handIn, code) ?? []).filter(({ run }) => run);
}

/**
 * Counts a hand-in's requirements that have some mark.
 * @param {HandIn} handIn
 * @param {Requirement[]} requirements
 * @param {Mark} mark
 */
export function count(handIn, requirements, mark) {
  return requirements.filter(({ code }) => markOf(handIn, code) === mark).length;
}

/**
 * Says how the class did in each requirement. A mark that is blocked, or not given yet, does not count.
 * @param {HandIn[]} handIns
 * @param {Assignment} assignment
 */
export function tally(handIns, assignment) {
  return required(assignment).map((requirement) => {
    const { code } = requirement;
    const marks = handIns.map((each) => !blockerOf(each, code) && markOf(each, code));
    const [passed, failed] = ["pass", "fail"].map((m) => marks.filter((each) => each === m).length);
    return { requirement, passed, failed };
  });
}

/**
 * Returns the requirements that most students failed, or none if nobody failed any.
 * @param {ReturnType<typeof tally>} tallies
 */
export function hardest(tallies) {
  const most = Math.max(1, ...tallies.map(({ failed }) => failed));
  return tallies.filter(({ failed }) => failed === most);
}

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {HandIn} one
 * @param {HandIn} other
 */
export function byName(one, other) {
  return collator.compare(one.name, other.name) || collator.compare(one.path, other.path);
}
