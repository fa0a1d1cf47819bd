// Finds the table in a sheet as a platform, Excel or a person left it, and what its columns mean.

// @ts-expect-error Its types come with all of Node's, which would pass for the page's.
import Papa from "papaparse";
import { oneLine, ProjectError } from "../../projects/project.js";

/** @typedef {{ platform: string, header: string[], rows: string[][] }} Sheet */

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
const NAMES = ["name", "first", "last", "username", "orgDefinedId"];
export const ID_KEYS = ["username", "email", "orgDefinedId", "schoology", "studentId"];
const PARTICIPANT = /^\p{L}\D+\d+$/u;

/**
 * `header` is empty if there is none. The cells may go back to a platform, so little is changed.
 * @param {string} text
 * @returns {Sheet}
 */
export function readSheet(text) {
  const tables = ["\t", ";", ",", "|"].map((delimiter) => parse(text, delimiter));
  const [widest] = tables.toSorted((one, other) => other.header.length - one.header.length);
  const split = tables.find(({ rows }) => rows.some((row) => row.length > 1));
  const { header, rows, unclosed } = widest.header.length ? widest : (split ?? widest);
  if (unclosed) throw new ProjectError(`Check the quotation marks in “${unclosed}”.`);
  const spilt = header.length > 1 && rows.find((row) => row.slice(header.length).some(Boolean));
  if (spilt) {
    throw new ProjectError(
      `“${oneLine(spilt.join(", "))}” has more cells than there are headings. Put quotation marks around a name with a comma.`,
    );
  }
  const platform = header.length ? platformOf(header, rows) : "";
  const isId = header.map((heading) => ["id", ...ID_KEYS].includes(meaningOf(heading)));
  const tidy = rows.map((row) => row.map((cell, at) => (isId[at] ? idIn(cell, platform) : cell)));
  return { platform, header, rows: tidy };
}

/** @param {string} heading */
export function lettersOf(heading) {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {string} heading */
export function meaningOf(heading) {
  const plain = lettersOf(heading);
  return Object.entries(COLUMNS).find(([, pattern]) => pattern.test(plain))?.[0] ?? "";
}

/** @param {string} cell */
export const isPointsRow = (cell) => lettersOf(cell).includes("pointspossible");

/**
 * Reads 1,000 and 1.000,00 and 12,5. It is null for what is no number, or 0.
 * @param {string} [cell]
 */
export function numberIn(cell = "") {
  const plain = cell.normalize("NFKC").replace(/[\s'’]|\.(?=.*,)|,(?=\d{3})/g, "");
  const number = Number(plain.replace(",", "."));
  return (Number.isFinite(number) && number) || null;
}

/**
 * Excel writes a long ID as 1.23457E+11. A list can do without it, but a platform's sheet cannot.
 * @param {string} cell
 * @param {string} platform
 */
function idIn(cell, platform) {
  const id = cell.normalize("NFKC").replace(/^(\d+)\.0+$/, "$1");
  const [, digits, power] = id.match(/^\d[.,](\d+)E\+(\d+)$/) ?? [];
  if (!power) return id;
  if (digits.length >= Number(power)) return String(numberIn(id.replace(",", ".")));
  if (!platform) return "";
  throw new ProjectError(
    `Excel has cut an ID short, to ${id}. Give the sheet as it was downloaded.`,
  );
}

/**
 * @param {string} text
 * @param {string} delimiter
 */
function parse(text, delimiter) {
  const lines = text.replace(/^\ufeff?("?sep=.*\n)?/i, "").replaceAll("\u00a0", " ");
  const transform = (/** @type {string} */ cell) => cell.trim();
  /** @type {{ data: string[][], errors: { type: string, index: number }[] }} */
  const { data, errors } = Papa.parse(lines, { delimiter, skipEmptyLines: "greedy", transform });
  const error = errors.find(({ type }) => type === "Quotes");
  // A title, such as "Students", knows fewer columns than the header below it.
  const known = data.slice(0, HEADER_WITHIN).map((row, at) => {
    const isHeader = row.some((cell) => NAMES.includes(meaningOf(cell)));
    if (isMoodles(row, data.slice(at + 1))) return row.filter(Boolean).length;
    return isHeader ? new Set(row.map(meaningOf).filter(Boolean)).size : 0;
  });
  const at = known.indexOf(Math.max(1, ...known));
  const unclosed = error && oneLine(lines.slice(error.index - 1).split(/[\r\n]/)[0]);
  return { header: data[at] ?? [], rows: data.slice(at + 1), unclosed };
}

/**
 * @param {string[]} header
 * @param {string[][]} rows
 */
function platformOf(header, rows) {
  const headings = header.map(lettersOf);
  const has = (/** @type {RegExp} */ pattern) => headings.some((each) => pattern.test(each));
  if (isMoodles(header, rows)) return "Moodle";
  // A school's own list may have these three too, with other IDs.
  const isExported = headings.indexOf("id") > 0 && /^(student|lastname)$/.test(headings[0]);
  if ([/^(student|lastname)$/, /^id$/, /^section$/].every(has) && !has(/^total$/)) {
    if (isExported || has(/^sis/) || rows.some((row) => row.some(isPointsRow))) return "Canvas";
  }
  if (has(/endoflineindicator|pointsgrade/)) return "Brightspace";
  return has(/totalpts|^lastaccess$/) && has(/^username$/) ? "Blackboard" : "";
}

/**
 * Moodle's worksheet has a column like "Participant 12". In another language, it must be the first.
 * @param {string[]} header
 * @param {string[][]} rows
 */
function isMoodles(header, rows) {
  const at = header.map(lettersOf).indexOf("identifier");
  const [first, second] = header;
  const isHeading = !/\d/.test(first) && ["", "id"].includes(meaningOf(first)) && header.length > 6;
  const numbered = rows.filter((row) => PARTICIPANT.test(row[Math.max(at, 0)]?.normalize("NFKC")));
  return Boolean(second) && (at >= 0 || isHeading) && numbered.length > rows.length / 2;
}
