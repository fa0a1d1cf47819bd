// Checks that are written as sentences, with their blanks in brackets: "[ball] stays in the window".
// The catalogue names the function or class, in games/recess/checks/sentences/, that plays each.

import { Fault } from "../support/fault.js";
import catalogue from "./catalogue.json" with { type: "json" };

/**
 * @typedef {object} Blank one kind of blank. It has `choices`, or else a `label` and a `pattern`
 * @property {string[]} [choices]
 * @property {string} [label] what it takes, in words
 * @property {string} [pattern]
 * @property {string} [from] the field of a `Survey` that has suggestions for it
 * @property {string} [needs] its line for the brief, with $ for what fills it
 *
 * @typedef {object} Sentence
 * @property {string} template such as "Holding [key] moves [thing] [way]"
 * @property {string} group
 * @property {string[]} kinds its blanks' kinds, in order
 * @property {{name: string, count: number}[]} parts what plays it, with how many blanks each takes
 * @property {boolean} isGame false if it is about what is printed, or what a turtle draws
 */

// What is in a blank may have brackets of its own, as a printed list has.
const BLANK = /\[((?:[^[\]]|\[[^[\]]*\])*)\]/g;

const AND = new Intl.ListFormat("en-GB");

/** @type {Record<string, Blank>} */
export const BLANKS = catalogue.blanks;

/** @type {Sentence[]} Each event makes a sentence with each outcome. */
export const SENTENCES = [
  ...entries(catalogue.games).map(([group, part]) => sentence(group, [part], true)),
  ...entries(catalogue.events).flatMap(([group, event]) =>
    Object.entries(catalogue.outcomes).map((outcome) => sentence(group, [event, outcome], true)),
  ),
  ...entries(catalogue.programs).map(([group, part]) => sentence(group, [part], false)),
];

const BY_WORDING = new Map(SENTENCES.map((each) => [wording(each.template), each]));

/**
 * Returns a sentence's entry in the catalogue, and what fills its blanks. Throws a Fault if it is
 * not one of ours.
 * @param {string} text
 */
export function parseSentence(text) {
  const { sentence, values } = splitSentence(text);
  if (!sentence) {
    throw new Fault(`Check does not know the sentence "${text}". Its blanks go in [brackets].`);
  }
  for (const [index, value] of values.entries()) {
    const { choices, pattern, label } = BLANKS[sentence.kinds[index]];
    if (choices ? choices.includes(value) : new RegExp(`^(?:${pattern})$`, "u").test(value))
      continue;
    const wanted = label ?? `one of: ${choices?.join(", ")}`;
    throw new Fault(`In "${text}", [${value}] has to be ${wanted}.`);
  }
  return { sentence, values };
}

/**
 * Does the same for one that is still being filled in, and checks nothing.
 * @param {string} text
 */
export function splitSentence(text) {
  const between = text.split(BLANK).filter((_, index) => index % 2 === 0);
  return { sentence: BY_WORDING.get(wording(text)), values: blanksOf(text), between };
}

/**
 * @param {string} template
 * @param {string[]} values
 */
export function writeSentence(template, values) {
  let index = 0;
  return template.replace(BLANK, () => `[${values[index++] ?? ""}]`);
}

/**
 * Words "What Check needs" for some sentences, as the items of a Markdown list.
 * @param {string[]} texts
 */
export function needs(texts) {
  const parsed = texts.map(parseSentence);
  /** @type {Map<string, string>} The kind of each name. A thing may prove to be a list. */
  const names = new Map();
  for (const { sentence, values } of parsed) {
    for (const [index, kind] of sentence.kinds.entries()) {
      const [name, place] = kind === "thing" ? values[index].split(" ") : [values[index]];
      if (!BLANKS[kind].needs) continue;
      if (kind !== "thing" || place || !names.has(name)) names.set(name, place ? "list" : kind);
    }
  }
  const naming = Object.entries(BLANKS).flatMap(([kind, blank]) => {
    const own = [...names].filter((each) => each[1] === kind).map(([name]) => `\`${name}\``);
    return own.length && blank.needs ? [blank.needs.replace("$", () => AND.format(own))] : [];
  });
  /** @type {Record<string, string[]>} */
  const habits = catalogue.needs;
  const topics = parsed.flatMap(({ sentence: { isGame, group, parts } }) => [
    isGame ? "games" : group,
    ...parts.map(({ name }) => name),
  ]);
  const lines = new Set([...naming, ...topics.flatMap((topic) => habits[topic] ?? [])]);
  return [...lines].map((line) => `- ${line}`);
}

/**
 * Gives a sentence as Python takes it: each part's name, with the kind and value of its blanks.
 * @param {string} text
 */
export function forPython(text) {
  const { sentence, values } = parseSentence(text);
  const blanks = sentence.kinds.map((kind, index) => [kind, values[index]]);
  return sentence.parts.map(({ name, count }) => [name, blanks.splice(0, count)]);
}

/** @param {Record<string, Record<string, string>>} groups */
function entries(groups) {
  return Object.entries(groups).flatMap(([group, parts]) =>
    Object.entries(parts).map((part) => /** @type {const} */ ([group, part])),
  );
}

/**
 * @param {string} group
 * @param {[template: string, name: string][]} parts
 * @param {boolean} isGame
 * @returns {Sentence}
 */
function sentence(group, parts, isGame) {
  const template = parts.map(([text]) => text).join(" ");
  const counted = parts.map(([text, name]) => ({ name, count: blanksOf(text).length }));
  return { template, group, kinds: blanksOf(template), parts: counted, isGame };
}

/** @param {string} text */
function blanksOf(text) {
  return [...text.matchAll(BLANK)].map(([, value]) => value.trim());
}

/** @param {string} text */
function wording(text) {
  return text.replace(BLANK, "[]").replace(/\s+/g, " ").trim().replace(/\.$/, "").toLowerCase();
}
