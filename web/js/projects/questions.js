// What only a person can say of a project: which file starts it, and what encoding a file is in.

import { filesInUse, findEntries, pythonFiles } from "./entry.js";
import { readManifest } from "./manifest.js";
import { MANIFEST } from "./project.js";
import { decode, readText, toUtf8, unreadableLine } from "./text.js";

/** @import { Bytes, Details, Files, Project } from "./project.js" */

/**
 * @typedef {{ label: string, sample?: string, details?: Partial<Details>, files?: Files }} Answer
 *   With the details and the files that it changes.
 * @typedef {object} Question
 * @property {string} problem
 * @property {string} ask
 * @property {Answer[]} answers
 * @property {string} remedy What to do where nobody can be asked.
 */

const ENCODINGS = {
  "Western European": "windows-1252",
  "Central European": "windows-1250",
  Arabic: "windows-1256",
  Baltic: "windows-1257",
  "Chinese, simplified": "gb18030",
  "Chinese, traditional": "big5",
  Cyrillic: "windows-1251",
  Greek: "windows-1253",
  Hebrew: "windows-1255",
  Japanese: "shift_jis",
  Korean: "euc-kr",
  Thai: "windows-874",
  Turkish: "windows-1254",
  Vietnamese: "windows-1258",
};

/**
 * Returns the next question that has to be answered before a project can run, if there is one.
 * @param {Project} project
 * @returns {Question | null}
 */
export function questionAbout(project) {
  const { title, author, entry, files } = project;
  if (!entry) return whichEntry(files);
  if ((title + author).includes("\ufffd") && files[MANIFEST] && !decode(files[MANIFEST])) {
    const question = whichEncoding(MANIFEST, files[MANIFEST]);
    for (const answer of question.answers) {
      answer.details = { ...readManifest(answer.files?.[MANIFEST]), entry };
    }
    return question;
  }
  const isUnreadable = (/** @type {string} */ path) => unreadableLine(files[path]);
  const unreadable =
    pythonFiles(files).some(isUnreadable) && filesInUse(project).find(isUnreadable);
  return unreadable ? whichEncoding(unreadable, files[unreadable]) : null;
}

/**
 * @param {Project} project
 * @param {Partial<Answer>} answer
 * @returns {Project}
 */
export function answered(project, { details, files }) {
  return { ...project, ...details, files: { ...project.files, ...files } };
}

/**
 * @param {string} path
 * @param {Bytes} bytes
 * @returns {Question}
 */
export function whichEncoding(path, bytes) {
  const lines = readText(bytes).split("\n");
  const line = unreadableLine(bytes) || lines.findIndex((each) => each.includes("\ufffd")) + 1;
  const answers = Object.entries(ENCODINGS).flatMap(([label, encoding]) => {
    const converted = toUtf8(bytes, encoding);
    if (converted === bytes) return [];
    const text = readText(converted).split("\n")[line - 1] ?? "";
    const start = Math.max(0, text.search(/\P{ASCII}/u) - 20);
    return { label, sample: text.slice(start, start + 60).trim(), files: { [path]: converted } };
  });
  return {
    problem: `${path}, line ${line}: it is not UTF-8, and does not say which encoding it is in.`,
    ask: "Which of these reads correctly?",
    answers,
    remedy: "Save it again with the encoding UTF-8, or open it in the studio, which will ask.",
  };
}

/**
 * @param {Files} files
 * @returns {Question}
 */
function whichEntry(files) {
  const named = readManifest(files[MANIFEST]).entry;
  const paths = named ? pythonFiles(files) : findEntries(files);
  const line = `a line such as: entry = "${paths[0]}"`;
  return {
    problem: named
      ? `${MANIFEST} says to start with ${named}, which is not one of its Python files.`
      : `It has no main.py, and ${paths.length} files could start it.`,
    ask: "Which file starts the game?",
    answers: paths.map((entry) => ({ label: entry, details: { entry } })),
    remedy: `Choose from: ${paths.join(", ")}. ${
      named ? "Give it" : `Rename the right one to main.py, or add a file named ${MANIFEST} with`
    } ${line}`,
  };
}
