// assignment.toml: an assignment's title, and its requirements with their points and sentences.

import { parse, TomlError } from "smol-toml";
import { ABOUT } from "../projects/assignment.js";
import { MB, ProjectError } from "../projects/project.js";
import { decode, MAX_TEXT_BYTES, readText } from "../projects/text.js";
import { attempt } from "../support/attempt.js";

/** @import { Files } from "../projects/project.js" */

/**
 * @typedef {{ step?: number, text: string, teacher?: string, points?: number }} Fields
 * @typedef {object} About The file's contents, as they are written.
 * @property {number} format
 * @property {string} title
 * @property {string} summary
 * @property {number} [order]
 * @property {string} [key] Only the teacher's copy has it, and the assignment is named after it.
 * @property {string} [name] Only the students' copy has it.
 * @property {number} [counted] The highest number that a requirement's code has had.
 * @property {number} [sent] When a sent copy was last changed, in milliseconds since 1970.
 * @property {Record<string, Fields>} requirements
 * @property {Record<string, Fields>} [challenges]
 * @property {Record<string, string[]>} [checks]
 */

const FORMAT = 1;
export const MAX_POINTS = 1000;
const MAX_REQUIREMENTS = 100;
const MAX_SENTENCES = 20;

/** @typedef {[words: string, fits: (value: any) => boolean]} Kind */
/** @type {Record<string, Kind>} */
const { text, whole, points, table, sentences } = {
  text: ["text in straight quotes", (value) => typeof value === "string"],
  whole: ["a whole number", Number.isInteger],
  points: [
    `a number from 0 to ${MAX_POINTS}`,
    (value) => typeof value === "number" && value >= 0 && value <= MAX_POINTS,
  ],
  table: ["a table", isTable],
  sentences: [
    `a list of up to ${MAX_SENTENCES} sentences, each in straight quotes`,
    (value) =>
      Array.isArray(value) &&
      value.length <= MAX_SENTENCES &&
      value.every((each) => typeof each === "string"),
  ],
};

/** @param {Files} files */
export function refuseNewer(files) {
  if (!(attempt(() => readToml(textOf(files, ABOUT)).format) > FORMAT)) return;
  throw new ProjectError(`It was made by a newer Recess: ${ABOUT} must have format = ${FORMAT}.`);
}

/**
 * @param {Files} files
 * @returns {About}
 */
export function readAbout(files) {
  const about = readToml(textOf(files, ABOUT));
  refuseNewer(files);
  if (about.format !== FORMAT) throw new ProjectError(`${ABOUT} must have format = ${FORMAT}.`);
  const needed = { format: whole, title: text, summary: text, requirements: table };
  const more = { order: whole, challenges: table, checks: table };
  checkFields(about, ABOUT, needed, {
    ...more,
    key: text,
    name: text,
    sent: whole,
    counted: whole,
  });
  const { requirements, challenges = {}, checks = {} } = about;
  const all = Object.entries({ ...requirements, ...challenges });
  if (all.length > MAX_REQUIREMENTS) {
    throw new ProjectError(`${ABOUT} can have up to ${MAX_REQUIREMENTS} requirements.`);
  }
  for (const [code, fields] of all) {
    const [where, isRequired] = [`${ABOUT}, ${code}`, Object.hasOwn(requirements, code)];
    if (isRequired && Object.hasOwn(challenges, code))
      throw new ProjectError(`${where}: it is both a requirement and a challenge.`);
    checkFields(fields, where, isRequired ? { step: whole, text } : { text }, {
      teacher: text,
      points,
    });
  }
  const codes = Object.fromEntries(Object.keys(requirements).map((code) => [code, sentences]));
  checkFields(checks, `${ABOUT}, checks`, {}, codes);
  return about;
}

/**
 * @param {Files} files
 * @param {string} path
 */
export function textOf(files, path) {
  if (!Object.hasOwn(files, path)) throw new ProjectError(`It needs a file called ${path}.`);
  if (files[path].length > MAX_TEXT_BYTES)
    throw new ProjectError(`${path} is too long. The limit is ${MAX_TEXT_BYTES / MB} MB.`);
  if (decode(files[path]) === null)
    throw new ProjectError(`${path} is not UTF-8. Save it again as UTF-8.`);
  return readText(files[path]);
}

/**
 * @param {string} source
 * @returns {any}
 */
function readToml(source) {
  try {
    return parse(source);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const advice = "Text goes in straight quotes.";
    throw new ProjectError(`Line ${error.line} of ${ABOUT} cannot be read. ${advice}`);
  }
}

/**
 * @param {any} given
 * @param {string} where
 * @param {Record<string, Kind>} needed
 * @param {Record<string, Kind>} more
 */
function checkFields(given, where, needed, more) {
  const kinds = new Map(Object.entries({ ...needed, ...more }));
  const missing = Object.keys(needed).find((name) => !isTable(given) || !(name in given));
  if (missing) throw new ProjectError(`${where}: ${missing} is missing.`);
  for (const [name, value] of Object.entries(given)) {
    const [words, fits] = kinds.get(name) ?? [];
    const names = [...kinds.keys()].join(", ");
    if (!fits) throw new ProjectError(`${where}: ${name.slice(0, 80)} is not one of ${names}.`);
    if (!fits(value)) throw new ProjectError(`${where}: ${name} has to be ${words}.`);
  }
}

/** @param {unknown} value */
function isTable(value) {
  return typeof value === "object" && !Array.isArray(value) && !(value instanceof Date);
}
