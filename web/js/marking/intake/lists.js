// Reads a class list: names that were pasted, a school's CSV, or a platform's own gradebook sheet.

// @ts-expect-error Its types come with all of Node's, which would pass for the page's.
import Papa from "papaparse";
import { readTime } from "../../projects/batch/platforms.js";
import { oneLine, ProjectError } from "../../projects/project.js";
import { moodleKey } from "./people.js";

/** @import { Person } from "../model/records.js" */
/** @typedef {{ platform: string, header: string[], rows: string[][] }} Sheet */

const MAX_STUDENTS = 1000;
// A title may stand above the header.
const HEADER_WITHIN = 12;
/** What a heading means, once it is only small letters. */
const COLUMNS = {
  name: /^((student|pupil|learner)s?|((student|pupil|learner)s?)?(full|display)?names?)$/,
  first: /^(student|legal)?((first|given)(names?)?|forenames?)$/,
  last: /^(student|legal)?((last|family)(name)?|surname)$/,
  username: /^(username|sisloginid|login)$/,
  email: /^(student)?email(address)?$/,
  orgDefinedId: /^orgdefinedid$/,
  schoology: /^uniqueuserid$/,
  studentId: /^(student(id|number)|idnumber|sisuserid)$/,
  id: /^(id|identifier)$/,
  section: /^section$/,
  time: /^lastmodifiedsubmission$/,
};
const ID_KEYS = ["username", "email", "orgDefinedId", "schoology", "studentId"];
const NOT_A_STUDENT = /^(points possible|student, test|test student|totals?|average)$/i;
const NO_NAMES = "No names were found. Give one on each line, or a CSV with a column called Name.";

/**
 * `sheet` is there if it is a platform's own, which the marks can be put into.
 * @param {string} text
 * @param {string} assignment
 */
export function readClassList(text, assignment) {
  const tables = ["\t", ";", ",", "|"].map((delimiter) => parse(text, delimiter));
  const [sheet] = tables.flatMap(findHeader).sort((a, b) => b.header.length - a.header.length);
  const people = sheet
    ? peopleIn(sheet, assignment).flatMap((person) => person ?? [])
    : unheaded(tables.find((rows) => rows.some((row) => row.length > 1)) ?? tables[0]);
  if (!people.length) throw new ProjectError(NO_NAMES);
  if (people.length > MAX_STUDENTS) throw new ProjectError("That is more than 1,000 students.");
  return { people, sheet: sheet?.platform ? sheet : undefined };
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
  if (platform === "Moodle" && !meanings.includes("name") && !/^Identifier/i.test(header[0])) {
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
    const both = `${cell(row, "first") || cell(row, "name")} ${cell(row, "last")}`.trim();
    const given = meanings.includes("last") ? both : cell(row, "name") || both;
    const name =
      given || ids.username || ids.email || ids.orgDefinedId || (platform && cell(row, "id"));
    if (!/[\p{L}\p{N}]/u.test(name) || NOT_A_STUDENT.test(name) || row.join() === header.join())
      return null;
    /** @type {Record<string, string>} */
    const details = cell(row, "section") ? { section: cell(row, "section") } : {};
    return { name, platform, ids, details, time: readTime(cell(row, "time")) };
  });
}

/** @param {string} heading */
export function meaningOf(heading) {
  const plain = heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return Object.entries(COLUMNS).find(([, pattern]) => pattern.test(plain))?.[0] ?? "";
}

/**
 * @param {string} text
 * @param {string} delimiter
 * @returns {string[][]}
 */
function parse(text, delimiter) {
  const lines = text.replace(/^\ufeff?("?sep=.*\n)?/i, "").replaceAll("\u00a0", " ");
  return Papa.parse(lines, { delimiter, skipEmptyLines: "greedy" }).data;
}

/**
 * @param {string[][]} table
 * @returns {Sheet[]} one, or none
 */
function findHeader(table) {
  const names = ["name", "first", "last", "username", "orgDefinedId"];
  const isHeader = (/** @type {string[]} */ row, /** @type {number} */ at) =>
    row.some((cell) => names.includes(meaningOf(cell))) || isMoodles(row, table.slice(at + 1));
  const at = table.slice(0, HEADER_WITHIN).findIndex(isHeader);
  if (at < 0) return [];
  const [header, ...rows] = table.slice(at);
  return [{ platform: platformOf(header, rows), header, rows }];
}

/**
 * @param {string[]} header
 * @param {string[][]} rows
 */
function platformOf(header, rows) {
  const has = (/** @type {RegExp} */ pattern) => header.some((cell) => pattern.test(cell));
  const meanings = header.map(meaningOf);
  if (isMoodles(header, rows)) return "Moodle";
  if (meanings.indexOf("id") > 0 && meanings.includes("section") && !has(/^Total$/)) {
    if (/^\s*(Student|LastName)\s*$/i.test(header[0])) return "Canvas";
  }
  if (has(/End-of-Line Indicator|Points Grade/i)) return "Brightspace";
  return has(/\[Total Pts|^Last Access$/i) && meanings.includes("username") ? "Blackboard" : "";
}

/**
 * In any language, each row of Moodle's worksheet starts as "Participant 12" does.
 * @param {string[]} header
 * @param {string[][]} rows
 */
function isMoodles([first, ...rest], rows) {
  const numbered = rows.filter(([cell]) => /^\p{L}\D+\d+\s*$/u.test(cell));
  const isNumbered = numbered.length > rows.length / 2 && Boolean(rest[0]);
  const isHeading = !/\d/.test(first) && ["", "id"].includes(meaningOf(first));
  return isHeading && (rest.length > 5 || /Identifier/i.test(first)) && isNumbered;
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
