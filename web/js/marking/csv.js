// The marks as a file that Excel opens properly.

// @ts-expect-error Its types come with all of Node's, which would pass for the page's.
import Papa from "papaparse";
import { challenges, required } from "../ui/results.js";
import { count, markOf } from "./marks.js";

/** @import { Assignment, HandIn } from "./marks.js" */

// Without this mark, Excel reads the file as the PC's own code page.
const BYTE_ORDER_MARK = "\ufeff";
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
// What Excel would run as a formula, or turn into another number, a date or a truth value.
const NOT_TEXT = new RegExp(
  [
    "^\\s*[=+\\-@＝＋－＠]|^[\\t\\r]",
    "^(?![1-9]\\d{0,9}$)[\\s$£€(]*\\d[\\d\\s.,:/%)eE+-]*$",
    `^(\\d+[ -]?${MONTH}|${MONTH}[ -]?\\d+|true|false)$`,
  ].join("|"),
  "i",
);
// Numbers, so that a teacher can add them up. "7/10" would become a date.
const CELLS = { pass: 1, fail: 0, teacher: "" };

/**
 * @param {HandIn[]} handIns
 * @param {Assignment[]} assignments
 */
export function toCsv(handIns, assignments) {
  const used = assignments.filter(({ name }) => handIns.some((each) => each.assignment === name));
  const [codes, extra] = [required, challenges].map((some) => [
    ...new Set(used.flatMap(some).map(({ code }) => code)),
  ]);
  const fields = ["Student", "Assignment", ...codes, "Passed", "Out of", "To mark", ...extra];
  const data = handIns.map((handIn) => {
    const assignment = used.find(({ name }) => name === handIn.assignment);
    // One that was moved from another assignment still has the marks that it was given there.
    const own = new Set(assignment?.requirements.map(({ code }) => code));
    const cell = (/** @type {string} */ code) =>
      CELLS[(own.has(code) && markOf(handIn, code)) || "teacher"];
    const { name, comment, path } = handIn;
    const problem = handIn.problem || (handIn.results ? "" : "Not checked yet");
    const totals = assignment ? totalsOf(handIn, assignment) : ["", "", ""];
    const marks = [...codes.map(cell), ...totals, ...extra.map(cell)];
    return [name, assignment?.title ?? "", ...marks, comment, problem, path];
  });
  const table = { fields: [...fields, "Comment", "Problem", "File"], data };
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: NOT_TEXT })}\r\n`;
}

/**
 * @param {HandIn} handIn
 * @param {Assignment} assignment
 */
function totalsOf(handIn, assignment) {
  const all = required(assignment);
  const passed = count(handIn, all, "pass");
  return [passed, all.length, all.length - passed - count(handIn, all, "fail")];
}
