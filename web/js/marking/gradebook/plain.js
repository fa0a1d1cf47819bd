// The table as a sheet that Excel opens properly.

// @ts-expect-error Its types come with all of Node's, which would pass for the page's.
import Papa from "papaparse";
import { startFailure } from "../../checks/results.js";
import { moodleKey } from "../intake/people.js";
import { linesOf, marksOf, rounded } from "../model/marks.js";

/** @import { Markbook, Row } from "../model/records.js" */

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
export const FORMULA = /^\s*[=+\-@＝＋－＠](?!$)|^[\t\r]/;
// What Excel would run, or turn into another number, a date or a truth value.
const NOT_TEXT = new RegExp(
  [
    FORMULA.source,
    "^(?![1-9]\\d{0,9}$)[\\s$£€(]*\\d[\\d\\s.,:/%)eE+-]*$",
    `^(\\d+[ -]?${MONTH}|${MONTH}[ -]?\\d+|true|false)$`,
  ].join("|"),
  "i",
);
/** @type {Record<string, string>} */
const ID_HEADINGS = {
  canvas: "Canvas ID",
  brightspace: "Brightspace ID",
  schoology: "Unique User ID",
  orgDefinedId: "OrgDefinedId",
  studentId: "Student ID",
  username: "Username",
  email: "Email",
};

/**
 * Where a decimal has a comma, Excel expects semicolons between the cells.
 * @param {Markbook} book
 * @param {string} [locale]
 */
export function plainSheet(book, locale) {
  const hasComma = (0.5).toLocaleString(locale).includes(",");
  const cell = (/** @type {string | number | Date | null} */ value) => {
    if (value instanceof Date) return value.toLocaleString("sv").slice(0, 16);
    if (typeof value === "number") return String(value).replace(".", hasComma ? "," : ".");
    return NOT_TEXT.test(value ?? "") ? `'${value}` : (value ?? "");
  };
  const columns = columnsOf(book);
  const rows = book.rows.map((row) => {
    const marks = marksOf(book, row);
    return columns.map(([, read]) => read(row, marks));
  });
  const table = [columns.map(([heading]) => heading), ...rows].map((row) => row.map(cell));
  return csvOf(table, hasComma ? ";" : ",");
}

/**
 * Without its first character, Excel reads the file as the PC's own code page.
 * @param {string[][]} table
 */
export function csvOf(table, delimiter = ",") {
  return `\ufeff${Papa.unparse(table, { delimiter })}\r\n`;
}

/**
 * @typedef {(row: Row, marks: ReturnType<typeof marksOf>) => string | number | Date | null} Cell
 * @param {Markbook} book
 * @returns {[string, Cell][]}
 */
function columnsOf(book) {
  const headings = { ...ID_HEADINGS, [moodleKey(book.assignment.name)]: "Moodle participant" };
  const ids = Object.entries(headings).filter(([key]) =>
    book.rows.some((row) => row.student.ids[key]),
  );
  const isOurs = (/** @type {string} */ code) =>
    book.assignment.requirements.some((each) => each.code === code);
  /** @type {(heading: string, read: Cell) => [string, Cell]} */
  const column = (heading, read) => [heading, read];
  return [
    ["Student", ({ student }) => student.name],
    ...ids.map(([key, heading]) => column(heading, ({ student }) => student.ids[key])),
    ["Class", () => book.class.name],
    ["Assignment", () => book.assignment.title],
    ["Total", (_, { total }) => total],
    ["Out of", (_, { outOf }) => outOf],
    ["To mark", ({ versions }, { toMark }) => (versions.length ? toMark : null)],
    ["Step", (_, { step }) => step],
    ...linesOf(book).map(({ code, text }, at) =>
      column(isOurs(code) ? code : text, (_, { lines }) => lines[at].earned),
    ),
    [
      "Points from comments",
      (_, { notes }) => rounded(notes.reduce((sum, n) => sum + n.points, 0)) || null,
    ],
    ["Late penalty", (_, { penalty }) => -penalty || null],
    [
      "Late",
      ({ work }, { late }) => late.words && late.words + (work.isExcused ? ", excused" : ""),
    ],
    ["Handed in", ({ versions: [newest] }) => (newest?.time ? new Date(newest.time) : null)],
    ["Versions", ({ versions }) => versions.length],
    ["Second look", (_, { needsSecondLook }) => (needsSecondLook ? "Yes" : "")],
    ["Problem", problemOf],
    [
      "Comment",
      (_, { comment, notes }) => [comment, ...notes.map((n) => n.text)].filter(Boolean).join("\n"),
    ],
    ["File", ({ versions: [newest] }) => newest?.path],
  ];
}

/**
 * Says why a student has no marks from the checks, or "".
 * @param {Row} row
 */
export function problemOf({ versions: [newest] }) {
  if (!newest) return "Not handed in";
  const failure = startFailure(newest.results);
  const unchecked = newest.results ? "" : "Not checked yet";
  return newest.problem || (failure ? `It did not start. ${failure.message}` : unchecked);
}
