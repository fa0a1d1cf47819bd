// What a feedback file carries for the studio, inside its page. docs/formats.md describes it.

import { attempt } from "../support/attempt.js";
import { bytesOf, fromBase64, toBase64 } from "../support/bytes.js";
import { ProjectError } from "./project.js";
import { readZip } from "./read.js";
import { writeZip } from "./zip.js";

/** @import { Bytes, Project } from "./project.js" */
/** @typedef {Project & { packed?: Bytes }} Marked With the students' copy of a teacher's own assignment. */

/**
 * @typedef {object} Feedback
 * @property {string} student
 * @property {string} title the assignment's
 * @property {string} mark such as "31 out of 40"
 * @property {string} remark what else decides the mark, such as lateness
 * @property {string} comment
 * @property {string} points the class's own, for the brief
 * @property {{ text: string, mark: string, verdict: string, why: string }[]} lines the rubric's
 * @property {Note[]} notes
 *
 * @typedef {object} Note
 * @property {string} text
 * @property {string} mark such as "−2", or ""
 * @property {string} file this and `source`, the line's text, are "" if it is about no line
 * @property {number} line
 * @property {string} source
 */

const VERSION = 1;
const BLOCK = /<script type="application\/json" id="recess-feedback">([^<]*)<\/script>/;

/**
 * @param {Feedback} feedback
 * @param {Marked | null} project
 */
export async function writeFeedback(feedback, project) {
  const zip = project && toBase64(await bytesOf(await writeZip(project)));
  const assignment = project?.packed && toBase64(project.packed);
  const json = JSON.stringify({ version: VERSION, ...feedback, project: zip, assignment });
  return `<script type="application/json" id="recess-feedback">${json.replaceAll("<", "\\u003c")}</script>`;
}

/**
 * Gives null if the page is not feedback. Nothing of it but the data is used.
 * @param {string} page
 * @returns {Promise<{ feedback: Feedback, project: Project | null, packed?: Bytes } | null>}
 */
export async function readFeedback(page) {
  if (!page.includes('id="recess-feedback"')) return null;
  const given = attempt(() => JSON.parse(page.match(BLOCK)?.[1] ?? ""));
  if (given?.version > VERSION) {
    throw new ProjectError("That feedback is from a newer Recess. Open it on a newer site.");
  }
  const feedback = attempt(() => ({
    ...texts(given, "student", "title", "mark", "remark", "comment", "points"),
    lines: given.lines.map((/** @type {any} */ line) =>
      texts(line, "text", "mark", "verdict", "why"),
    ),
    notes: given.notes.map((/** @type {any} */ note) => ({
      ...texts(note, "text", "mark", "file", "source"),
      line: Number(note.line) || 0,
    })),
  }));
  const zip = attempt(() => fromBase64(given.project ?? ""));
  if (!feedback || !zip) throw new ProjectError("That feedback is damaged. Download it again.");
  const packed = given.assignment && attempt(() => fromBase64(given.assignment));
  return { feedback, project: zip.length ? await readZip(new Blob([zip]), "") : null, packed };
}

/**
 * @template {string} Key
 * @param {any} given
 * @param {Key[]} keys
 */
function texts(given, ...keys) {
  const entries = keys.map((key) => [key, String(given[key] ?? "")]);
  return /** @type {Record<Key, string>} */ (Object.fromEntries(entries));
}
