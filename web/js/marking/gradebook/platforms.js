// The marks as each platform's gradebook imports them.

import { escapeHtml } from "../../code/coloured.js";
import { peopleIn } from "../intake/lists.js";
import { findStudent } from "../intake/people.js";
import { isPointsRow, lettersOf, meaningOf, numberIn } from "../intake/sheets.js";
import { linesOf, marksOf, outOf, rounded } from "../model/marks.js";
import { csvOf, FORMULA, problemOf } from "./plain.js";

/** @import { Sheet } from "../intake/sheets.js" */
/** @import { Markbook, Student } from "../model/records.js" */

/**
 * @typedef {object} Platform
 * @property {string} getSheet where its own sheet is
 * @property {string} putSheet where the filled one goes
 * @property {RegExp} marks the headings of the columns that take a mark
 * @property {string[]} keeps the others that go back, as it spells and orders them. Old marks would
 *   overwrite newer ones
 * @property {(title: string) => string} [newColumn]
 * @property {string[]} [header] of a sheet made without its own, from each student's `cells`
 * @property {(student: Student) => string[] | null} [cells]
 */

const FEEDBACK = "Feedback comments";

/** @type {Record<string, Platform>} */
export const PLATFORMS = {
  Canvas: {
    getSheet: "Grades, Export",
    putSheet: "Grades, Import",
    marks: /\(\d+\)$/,
    keeps:
      "Student,LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section".split(
        ",",
      ),
    newColumn: (title) => title,
    header: ["Student", "ID", "Section"],
    cells: ({ name, ids, details }) => [name, ids.canvas ?? "", details?.section ?? ""],
  },
  Moodle: {
    getSheet: "the assignment's Submissions, Download grading worksheet",
    putSheet: "the assignment's Submissions, Upload grading worksheet",
    marks: /^Grade$/i,
    keeps: ["Identifier", "Grade", "Last modified (grade)", FEEDBACK],
  },
  Brightspace: {
    getSheet: "Grades, Export, with Points grade and the names ticked",
    putSheet: "Grades, Import",
    marks: /Points Grade/i,
    keeps: ["OrgDefinedId", "Username"],
    newColumn: (title) => `${title} Points Grade`,
    header: ["OrgDefinedId", "Username"],
    cells: ({ ids: { orgDefinedId = "", username = "" } }) =>
      orgDefinedId || username ? [orgDefinedId, username] : null,
  },
  Blackboard: {
    getSheet: "Gradebook, Download",
    putSheet: "Gradebook, Upload",
    marks: /\[Total Pts/i,
    keeps: ["Last Name", "First Name", "Username"],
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
  const possible = rows.find((row) => row.some(isPointsRow));
  const maximum = header.map(lettersOf).indexOf("maximumgrade");
  const all = header.map((heading, index) => {
    const inHeading = heading.normalize("NFKC").match(/(?:Max ?Points|Total Pts):\D*([\d.,]+)/i);
    const moodles = rows.map((row) => row[maximum < 0 ? index + 1 : maximum]);
    const cells = platform === "Moodle" ? moodles : [possible?.[index] ?? inHeading?.[1]];
    return { heading, index, most: cells.map(numberIn).find(Boolean) ?? null };
  });
  const { marks } = PLATFORMS[platform];
  const known = all.filter(({ heading }) => marks.test(heading.normalize("NFKC")));
  // In another language, Moodle's is the one before the maximum.
  const likely = all.filter(
    ({ most, index }) => most && index > 2 && !meaningOf(header[index + 1] ?? ""),
  );
  return known.length || platform !== "Moodle" ? known : likely;
}

/**
 * Marks in "Shooter quiz" would overwrite the quiz's, so a column that is not plainly the
 * assignment's is left for the teacher to choose.
 * @param {Sheet} sheet
 * @param {string} title the assignment's
 */
export function likelyColumn(sheet, title) {
  const columns = columnsIn(sheet);
  if (!PLATFORMS[sheet.platform].newColumn) return columns[0];
  const nameOf = (/** @type {string} */ heading) =>
    lettersOf(heading.normalize("NFKC").replace(/\(\d+\)$|Points Grade.*|\[Total Pts.*/i, ""));
  const named = columns.filter(({ heading }) => nameOf(heading) === lettersOf(title));
  return named.length === 1 ? named[0] : undefined;
}

/**
 * Returns the file, and a line for each student whose mark is not in it as the table has it.
 * @param {Markbook} book
 * @param {string} platform
 * @param {{ sheet?: Sheet, column?: ReturnType<typeof columnsIn>[number], isScaled?: boolean }} [own]
 */
export function gradebook(book, platform, { sheet, column, isScaled } = {}) {
  const { header, rows, owners } = sheet ? match(book, sheet) : blank(book, platform);
  const most = outOf(linesOf(book));
  const scale = isScaled && column?.most && most ? column.most / most : 1;
  const title = column?.heading ?? PLATFORMS[platform].newColumn?.(book.assignment.title) ?? "";
  const kept = layOut(platform, header, { heading: title, index: column?.index ?? -1 });
  const fill = (/** @type {string[]} */ row, /** @type {string} */ value) =>
    kept.map(
      ({ index, always }) =>
        always ?? (index === (column?.index ?? -1) ? value : (row[index] ?? "")),
    );

  const table = [kept.map(({ heading }) => heading)];
  if (platform === "Canvas" && !column) table.push(fill(["Points Possible"], String(most)));
  /** @type {{ name: string, words: string }[]} */
  const notes = [];
  let count = 0;
  for (const row of book.rows) {
    const { total, toMark, comment, needsSecondLook } = marksOf(book, row);
    const line = rows[owners.indexOf(row.student)];
    const note = (/** @type {string} */ words) => notes.push({ name: row.student.name, words });
    if (total === null) note(`No mark. ${problemOf(row) || "It is not marked yet"}`);
    else if (!line) note(sheet ? "Left out: not in the sheet" : "Left out: no ID is known");
    if (total === null || !line) continue;
    // Moodle refuses more than the maximum.
    const limit = (platform === "Moodle" && column?.most) || Infinity;
    if (total * scale > limit) note(`Cut to Moodle's maximum of ${limit}`);
    if (toMark) note(`Partly marked, with ${toMark} still to mark`);
    if (needsSecondLook) note("Has marks that were given to an earlier version");
    const cells = fill(line, String(rounded(Math.min(total * scale, limit))));
    const feedback = table[0].indexOf(FEEDBACK);
    if (comment && feedback >= 0)
      cells[feedback] = `<p>${escapeHtml(comment).replaceAll("\n", "<br>")}</p>`;
    table.push(cells);
    count++;
  }
  const asText = (/** @type {string} */ cell) => (FORMULA.test(cell) ? `'${cell}` : cell);
  return { csv: csvOf(table.map((row) => row.map(asText))), count, notes };
}

/**
 * Lists the columns that go back as the platform wants them, whatever has been done to its sheet.
 * @param {string} platform
 * @param {string[]} header
 * @param {{ heading: string, index: number }} marks
 * @returns {{ heading: string, index: number, always?: string }[]}
 */
function layOut(platform, header, marks) {
  const headings = header.map(lettersOf);
  const kept = PLATFORMS[platform].keeps
    .map((heading) => ({ heading, index: headings.indexOf(lettersOf(heading)) }))
    .filter(({ index }) => index >= 0);
  // Moodle's headings may be in any language, so none is left out.
  if (platform === "Moodle") {
    return header.map(
      (heading, index) => kept.find((it) => it.index === index) ?? { heading, index },
    );
  }
  const last = { heading: "End-of-Line Indicator", index: -1, always: "#" };
  const heading = marks.heading.replace(/（\p{N}+）$/u, (id) => id.normalize("NFKC"));
  return [...kept, { ...marks, heading }, ...(platform === "Brightspace" ? [last] : [])];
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
