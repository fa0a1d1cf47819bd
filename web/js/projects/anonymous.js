// Takes students' names out of a game, wherever that cannot change how it plays, and finds the rest.

import { baseName, kindOf, MANIFEST, SCREENSHOT, stemOf } from "./project.js";
import { isSigned } from "./screenshot.js";
import { decode, isText, readText, STRING_OR_COMMENT, writeText } from "./text.js";

/** @import { Bytes, Files, Project } from "./project.js" */

const STAND_IN = "a student";
// A hand-in that is named after its file has words like these in its name.
const NOT_A_NAME = /^(an?|and|by|copy|final|game|main|my|name|no|of|project|py|the|version)$/i;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
// A word also starts and ends at a capital, as in AnaLopez.
const START = "(?:(?<![\\p{L}\\p{M}])|(?<=\\\\[nt])|(?<=\\p{Ll})(?=\\p{Lu}))";
const END = "(?:(?![\\p{L}\\p{M}])|(?<=\\p{Ll})(?=\\p{Lu}))";
// What a game never reads.
const NOTES = /(^|\/)(readme|credits|authors|licen[cs]e)[^/]*$|\.md$/i;

/**
 * @typedef {{ path: string, line: number, text: string }} Mention Line 0 is the file's name.
 * @param {Project} project
 * @param {{ student: string, others: string[], title: string }} known
 *   whose it is, the rest of the class, and a title for a game that has only a name
 * @returns {{ project: Project, changed: Mention[], left: Mention[] }}
 */
export function withoutNames(project, { student, others, title }) {
  const own = wordsOf(`${student} ${project.author}`, title);
  const classmates = others.map((name) => wordsOf(name, title));
  const whole = [own, ...classmates].filter(({ length }) => length > 1).flatMap(inEitherOrder);
  // "max" and "white" are more often code than names, so what a game shows needs a capital.
  const shown = pattern([...whole, ...own.map(capitalised)]);
  const any = pattern([...whole, ...own.map(anyCase)]);
  const written = pattern([...whole, ...own.map(anyCase), ...classmates.flat().map(capitalised)]);

  const { entry, files: before } = withPlainEntry(project, any);
  const entries = Object.entries(before).map(([path, bytes]) => {
    if (NOTES.test(path)) return [path, edited(bytes, (text) => text.replace(written, STAND_IN))];
    if (kindOf(path) !== "python") return [path, bytes];
    return [path, edited(bytes, (code) => scrubCode(code, written, shown))];
  });
  /** @type {Files} */
  const files = Object.fromEntries(entries);
  const changed = lines(files, (text, old) => text !== old, before);
  // The last run's picture may show the words that were changed.
  const wasShown = changed.some(({ text }) => /["']/.test(text.replace(/^\s*(#|"""|''').*/, "")));
  if (wasShown && files[SCREENSHOT] && isSigned(files[SCREENSHOT])) delete files[SCREENSHOT];
  const hasName = (/** @type {string} */ text) => text.search(any) >= 0;
  const named = Object.keys(files).filter(hasName);
  const left = [...named.map((path) => ({ path, line: 0, text: "" })), ...lines(files, hasName)];
  const details = { title: plainTitle(project.title, written) || title, author: "", entry };
  return { project: { ...project, ...details, files }, changed, left };
}

/**
 * @param {string} name
 * @param {string} title the assignment's, whose words are nobody's name
 */
function wordsOf(name, title) {
  const ours = title.toLowerCase().split(" ");
  const words = name.normalize().match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  const names = words.filter(
    (word) => !NOT_A_NAME.test(word) && !ours.includes(word.toLowerCase()),
  );
  return [...new Set(names.map((word) => word.toLowerCase()))];
}

/** @param {string[]} words */
function inEitherOrder(words) {
  return [words, [...words].reverse()].map((each) => each.map(anyCase).join("[ ,._-]*"));
}

/**
 * Matches a word in any case, with or without its accents. The `i` flag would blind \p{Lu}.
 * @param {string} word
 */
function anyCase(word) {
  return [...word].map((letter) => `[${forms(letter)}${forms(letter).toUpperCase()}]`).join("");
}

/** @param {string} word */
function capitalised(word) {
  const [first, ...rest] = word;
  return `[${forms(first).toUpperCase()}]${anyCase(rest.join(""))}`;
}

/** @param {string} letter */
function forms(letter) {
  return letter + letter.normalize("NFD").replace(/\p{M}/gu, "").normalize();
}

/**
 * Matches a run of names.
 * @param {string[]} names as patterns
 */
function pattern(names) {
  const [unspaced, spaced] = [true, false].map(
    (wanted) => names.filter((name) => UNSPACED.test(name) === wanted).join("|") || "(?!)",
  );
  const one = `(?:${unspaced}|${START}(?:${spaced})${END})`;
  return new RegExp(`${one}(?:[ -]?${one})*`, "gu");
}

/**
 * A lone file is often named after its student. The manifest goes too, as saving writes a new one.
 * @param {Project} project
 * @param {RegExp} names
 */
function withPlainEntry({ entry, files: { [MANIFEST]: _, ...files } }, names) {
  const plain = `${entry.slice(0, -baseName(entry).length)}main.py`;
  const isUsed = Object.entries(files).some(
    ([path, bytes]) => path !== entry && isText(bytes) && readText(bytes).includes(stemOf(entry)),
  );
  if (stemOf(entry).search(names) < 0 || isUsed || plain in files) return { entry, files };
  const { [entry]: code, ...rest } = files;
  return { entry: plain, files: { ...rest, [plain]: code } };
}

/**
 * @param {Bytes} bytes
 * @param {(text: string) => string} edit
 */
function edited(bytes, edit) {
  if (decode(bytes) === null) return bytes;
  const text = readText(bytes);
  const after = edit(text);
  return after === text ? bytes : writeText(after, bytes);
}

/**
 * Changes comments, docstrings and sentences. One word or a path in quotes may be a key or a file.
 * @param {string} code
 * @param {RegExp} written
 * @param {RegExp} shown
 */
function scrubCode(code, written, shown) {
  return code.replace(STRING_OR_COMMENT, (token, string, triple, at) => {
    const isDocstring = triple && !code.slice(code.lastIndexOf("\n", at) + 1, at).trim();
    if (!string || isDocstring) return token.replace(written, STAND_IN);
    if (!token.includes(" ") || /\.\w{2,4}["']$|\/|\\\\|:\\/.test(token)) return token;
    // Braces may hold an f-string's code.
    return token.replace(/(^|\})[^{]*/g, (words) => words.replace(shown, STAND_IN));
  });
}

/**
 * @param {string} title
 * @param {RegExp} names
 */
function plainTitle(title, names) {
  const credit = new RegExp(`(?:\\b(?:[Bb]y|and) )?${names.source}(?:['’]s)?`, "gu");
  if (title.search(names) < 0) return title;
  const rest = title.replace(credit, " ").replace(/\( *\)|[_\s]+/g, " ");
  return rest.replace(/^\P{L}+|[\s,:&–-]+$/gu, "");
}

/**
 * Lists the lines of text that pass a test.
 * @param {Files} files
 * @param {(text: string, old: string) => boolean} isWanted
 * @param {Files} before
 */
function lines(files, isWanted, before = files) {
  const texts = Object.keys(files).filter((path) => isText(files[path]));
  return texts.flatMap((path) => {
    const [now, old] = [files, before].map((each) => readText(each[path]).split("\n"));
    return now.flatMap((text, at) => (isWanted(text, old[at]) ? { path, line: at + 1, text } : []));
  });
}
