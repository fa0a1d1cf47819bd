// Plays a teacher's answer, to learn what the blanks of sentences can be filled from.

import { runnable } from "../projects/text.js";
import { Fault } from "../support/fault.js";

/** @import { Project } from "../sandbox/sandbox.js" */
/** @import { Checker } from "./check.js" */

/**
 * @typedef {Record<(typeof FIELDS)[number], string[]> & {drawing: string | null}} Survey
 *   `things` has the lists too. `drawing` is the text of drawing.json, if a turtle drew
 */

const FIELDS = /** @type {const} */ ([
  "things",
  "lists",
  "numbers",
  "functions",
  "pictures",
  "keys",
  "words",
  "printed",
]);
const MAX_SUGGESTIONS = 60;
const MAX_SECONDS = 90;

/**
 * Rejects with a Fault if the program does not start.
 * @param {Checker} checker
 * @param {Project} project
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<Survey>}
 */
export async function surveyProject({ workers }, { files, entry }, { signal } = {}) {
  let report = "{}";
  const hear = (/** @type {string} */ kind, /** @type {unknown} */ value) => {
    if (kind === "report") report = String(value);
  };
  const limit = AbortSignal.timeout(MAX_SECONDS * 1000);
  const stop = AbortSignal.any(signal ? [signal, limit] : [limit]);
  const job = JSON.stringify({ survey: true });
  const ending = await workers.run({ files: runnable(files), entry }, job, hear, stop);
  if (ending) throw new Fault(`The answer could not be played. ${ending.message}`);
  const found = JSON.parse(report);
  const texts = (/** @type {unknown} */ list) =>
    Array.isArray(list) ? list.slice(0, MAX_SUGGESTIONS).map(String) : [];
  const fields = /** @type {any} */ (Object.fromEntries(FIELDS.map((f) => [f, texts(found[f])])));
  return { ...fields, drawing: typeof found.drawing === "string" ? found.drawing : null };
}
