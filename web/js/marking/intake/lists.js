// Reads a class list: names that were pasted, a school's CSV, or a platform's own gradebook sheet.

import { readTime } from "../../projects/batch/platforms.js";
import { oneLine, ProjectError } from "../../projects/project.js";
import { moodleKey } from "./people.js";
import { ID_KEYS, isPointsRow, meaningOf, readSheet } from "./sheets.js";

/** @import { Person } from "../model/records.js" */
/** @import { Sheet } from "./sheets.js" */

const MAX_STUDENTS = 1000;
const NOT_A_STUDENT = /^(student, test|test student|totals?|average)$/i;
const NO_NAMES = "No names were found. Give one on each line, or a CSV with a column called Name.";

/**
 * `sheet` is there if it is a platform's own, which the marks can be put into.
 * @param {string} text
 * @param {string} assignment
 */
export function readClassList(text, assignment) {
  const sheet = readSheet(text);
  const people = sheet.header.length
    ? peopleIn(sheet, assignment).flatMap((person) => person ?? [])
    : unheaded(sheet.rows);
  if (!people.length) throw new ProjectError(NO_NAMES);
  if (people.length > MAX_STUDENTS) throw new ProjectError("That is more than 1,000 students.");
  return { people, sheet: sheet.platform ? sheet : undefined };
}

/**
 * Gives the person on each of a sheet's rows, or null where there is none.
 * @param {Sheet} sheet
 * @param {string} assignment
 * @returns {((Person & { time: number | null }) | null)[]}
 */
export function peopleIn({ platform, header, rows }, assignment) {
  const meanings = header.map(meaningOf);
  // Moodle translates its headings, but keeps their order.
  if (
    platform === "Moodle" &&
    !meanings.includes("name") &&
    !header.some((each) => /^Identifier$/i.test(each))
  ) {
    meanings.splice(0, 2, "id", "name");
  }
  // Brightspace puts # before an ID, and our own sheet an apostrophe, so that Excel leaves it alone.
  const cell = (/** @type {string[]} */ row, /** @type {string} */ meaning) =>
    oneLine(row[meanings.indexOf(meaning)] ?? "").replace(/^[#']/, "");
  const ownKey = { Canvas: "canvas", Moodle: moodleKey(assignment) }[platform];
  return rows.map((row) => {
    const isOwn = (/** @type {string} */ key) =>
      cell(row, key) && rows.filter((other) => cell(other, key) === cell(row, key)).length === 1;
    const ids = Object.fromEntries(ID_KEYS.filter(isOwn).map((key) => [key, cell(row, key)]));
    const [number] = cell(row, "id").match(/\d+/) ?? [];
    if (ownKey && number && isOwn("id")) ids[ownKey] = number;
    const [first, whole, last] = ["first", "name", "last"].map((key) => cell(row, key));
    // Beside a column of first names, one called Name may have only the last.
    const parts = last ? [first || whole, last] : [whole.includes(first) ? "" : first, whole];
    const given = parts.join(" ").trim();
    const name =
      given || ids.username || ids.email || ids.orgDefinedId || (platform && cell(row, "id"));
    const isOther = NOT_A_STUDENT.test(name) || isPointsRow(name) || row.join() === header.join();
    if (isOther || !/[\p{L}\p{N}]/u.test(name)) return null;
    /** @type {Record<string, string>} */
    const details = cell(row, "section") ? { section: cell(row, "section") } : {};
    return { name, platform, ids, details, time: readTime(cell(row, "time").normalize("NFKC")) };
  });
}

/**
 * With no header, a line's name is its cells that are words: "Lee, Ana", or a first and a last name.
 * @param {string[][]} rows
 * @returns {Person[]}
 */
function unheaded(rows) {
  const isInOneLine = rows.length === 1 && rows[0].every((cell) => /\S\s+\S/.test(cell));
  return (isInOneLine ? rows[0].map((cell) => [cell]) : rows).flatMap((row) => {
    const [email] = row.join(" ").match(/[^\s<]+@[^\s>]+/) ?? [];
    const cells = row.map((cell) => oneLine(cell.replace(/^\s*(\d+[.)]|[•*-])\s+|\S+@\S+/g, "")));
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !/^\S*\d\S*$/.test(cell));
    const name = words.slice(0, 2).join(", ") || email || cells.find((cell) => /\p{L}/u.test(cell));
    /** @type {Record<string, string>} */
    const ids = email ? { email } : {};
    return name ? { name, platform: "", ids } : [];
  });
}
