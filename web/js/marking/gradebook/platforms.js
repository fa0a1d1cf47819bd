// The marks as each platform's gradebook imports them.

import { escapeHtml } from "../../code/coloured.js";
import { meaningOf, peopleIn } from "../intake/lists.js";
import { findStudent } from "../intake/people.js";
import { linesOf, marksOf, outOf, rounded } from "../model/marks.js";
import { csvOf, FORMULA, problemOf } from "./plain.js";

/** @import { Sheet } from "../intake/lists.js" */
/** @import { Markbook, Student } from "../model/records.js" */

/**
 * @typedef {object} Platform
 * @property {string} getSheet where its own sheet is
 * @property {string} putSheet where the filled one goes
 * @property {RegExp} marks the headings of the columns that take a mark
 * @property {RegExp} keeps those of the others that go back. Old marks would overwrite newer ones
 * @property {(title: string) => string} [newColumn]
 * @property {string[]} [header] of a sheet made without its own, from each student's `cells`
 * @property {(student: Student) => string[] | null} [cells]
 */

/** @type {Record<string, Platform>} */
export const PLATFORMS = {
  Canvas: {
    getSheet: "Grades, Export",
    putSheet: "Grades, Import",
    marks: /\(\d+\)\s*$/,
    keeps: /^\s*(Student|LastName|FirstName|(SIS \w+ |Integration )?ID|Root Account|Section)\s*$/i,
    newColumn: (title) => title,
    header: ["Student", "ID", "Section"],
    cells: ({ name, ids, details }) => [name, ids.canvas ?? "", details?.section ?? ""],
  },
  Moodle: {
    getSheet: "the assignment's Submissions, Download grading worksheet",
    putSheet: "the assignment's Submissions, Upload grading worksheet",
    marks: /^\s*Grade\s*$/i,
    keeps: /^/,
  },
  Brightspace: {
    getSheet: "Grades, Export, with Points grade and the names ticked",
    putSheet: "Grades, Import",
    marks: /Points Grade/i,
    keeps: /^\s*(Org ?Defined ?Id|Username|End-of-Line Indicator)\s*$/i,
    newColumn: (title) => `${title} Points Grade`,
    header: ["OrgDefinedId", "Username", "End-of-Line Indicator"],
    cells: ({ ids: { orgDefinedId = "", username = "" } }) =>
      orgDefinedId || username ? [orgDefinedId, username, "#"] : null,
  },
  Blackboard: {
    getSheet: "Gradebook, Download",
    putSheet: "Gradebook, Upload",
    marks: /\[Total Pts/i,
    keeps: /^\s*(Last Name|First Name|Username)\s*$/i,
    newColumn: (title) => title,
    header: ["Username"],
    cells: ({ ids: { username } }) => (username ? [username] : null),
  },
};

/**
 * Lists the columns of a platform's sheet that could take the marks, with their points.
 * @param {Sheet} sheet
 */
export function columnsIn({ platform, header, rows }) {
  const all = header.map((heading, index) => {
    const possible = rows.find(([first]) => /Points Possible/i.test(first))?.[index];
    const inHeading = heading.match(/(?:MaxPoints:|Total Pts:\D*)([\d.,]+)/i)?.[1];
    const most = platform === "Moodle" ? rows[0][index + 1] : (possible ?? inHeading);
    return {
      heading,
      index,
      most: Number(most?.replace(/,(?=\d{3})/, "").replace(",", ".")) || null,
    };
  });
  const known = all.filter(({ heading }) => PLATFORMS[platform].marks.test(heading));
  // In another language, Moodle's is the one before the maximum.
  const likely = all.filter(
    ({ most, index }) => most && index > 2 && !meaningOf(header[index + 1] ?? ""),
  );
  return known.length || platform !== "Moodle" ? known : likely;
}

/**
 * Returns the file, and a line for each student whose mark is not in it as the table has it.
 * @param {Markbook} book
 * @param {string} platform
 * @param {{ sheet?: Sheet, column?: ReturnType<typeof columnsIn>[number], isScaled?: boolean }} [own]
 */
export function gradebook(book, platform, { sheet, column, isScaled } = {}) {
  const { keeps, newColumn } = PLATFORMS[platform];
  const { header, rows, owners } = sheet ? match(book, sheet) : blank(book, platform);
  const most = outOf(linesOf(book));
  const scale = isScaled && column?.most && most ? column.most / most : 1;
  const kept = header.flatMap((heading, at) =>
    keeps.test(heading) || at === column?.index ? at : [],
  );
  const isLast = /End-of-Line/i.test(header.at(-1) ?? "");
  if (!column) kept.splice(kept.length - Number(isLast), 0, -1);
  const fill = (/** @type {string[]} */ row, /** @type {string} */ value) =>
    kept.map((at) => (at === (column?.index ?? -1) ? value : (row[at] ?? "")));

  const table = [fill(header, column?.heading ?? newColumn?.(book.assignment.title) ?? "")];
  if (platform === "Canvas" && !column) table.push(fill(["Points Possible"], String(most)));
  /** @type {{ name: string, words: string }[]} */
  const notes = [];
  let count = 0;
  for (const row of book.rows) {
    const { total, toMark, comment } = marksOf(book, row);
    const line = rows[owners.indexOf(row.student)];
    const note = (/** @type {string} */ words) => notes.push({ name: row.student.name, words });
    if (total === null) note(`No mark. ${problemOf(row) || "It is not marked yet"}`);
    else if (!line) note(sheet ? "Left out: not in the sheet" : "Left out: no ID is known");
    if (total === null || !line) continue;
    // Moodle refuses more than the maximum.
    const limit = (platform === "Moodle" && column?.most) || Infinity;
    if (total * scale > limit) note(`Cut to Moodle's maximum of ${limit}`);
    if (toMark) note(`Partly marked, with ${toMark} still to mark`);
    const cells = fill(line, String(rounded(Math.min(total * scale, limit))));
    const feedback = header.indexOf("Feedback comments");
    if (comment && feedback >= 0)
      cells[feedback] = `<p>${escapeHtml(comment).replaceAll("\n", "<br>")}</p>`;
    table.push(cells);
    count++;
  }
  const asText = (/** @type {string} */ cell) => (FORMULA.test(cell) ? `'${cell}` : cell);
  return { csv: csvOf(table.map((row) => row.map(asText))), count, notes };
}

/**
 * @param {Markbook} book
 * @param {Sheet} sheet
 */
function match(book, sheet) {
  const students = book.rows.map(({ student }) => student);
  const people = peopleIn(sheet, book.assignment.name);
  const found = people.map((person) => person && findStudent(students, person));
  // Two rows of one name, and no ID to tell them apart, get neither's mark.
  const owners = found.map((each) =>
    found.indexOf(each) === found.lastIndexOf(each) ? each : null,
  );
  return { ...sheet, owners };
}

/**
 * @param {Markbook} book
 * @param {string} platform
 */
function blank(book, platform) {
  const { header = [], cells = () => null } = PLATFORMS[platform];
  const owners = book.rows.map(({ student }) => student);
  return { header, rows: owners.map(cells), owners };
}
