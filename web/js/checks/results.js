// A check's results. They come from the Python that ran the student's code, so each is cleaned.

/**
 * @typedef {object} Requirement
 * @property {string} code such as SH-2
 * @property {number | null} step the step of the brief that asks for it, or null for a challenge
 * @property {string} text
 * @property {string} teacher what a person should look at, or ""
 * @property {boolean} isChecked false if it is always the teacher's
 *
 * @typedef {object} Result
 * @property {string} requirement its code
 * @property {string} text its sentence
 * @property {"pass" | "fail" | "teacher"} result
 * @property {string} message what was done, expected and seen, or a note for the teacher, or ""
 * @property {string | null} file where a crash or an endless loop is
 * @property {number | null} line
 * @property {string | null} [blocked_by] the requirement that a failure only follows from, or "start"
 * @property {string | null} run what `watchRun` replays
 */

const MOST_TEXT = 1000;

/**
 * @param {string} report
 * @param {Requirement[]} requirements
 * @returns {Result | null}
 */
export function readResult(report, requirements) {
  let given;
  try {
    given = JSON.parse(report);
  } catch {
    return null;
  }
  const requirement = requirements.find(({ code }) => code === given?.requirement);
  if (!requirement?.isChecked || !["pass", "fail", "teacher"].includes(given.result)) return null;
  const text = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value.slice(0, MOST_TEXT) : null;
  return {
    ...result(requirement, given.result, text(given.message) ?? ""),
    file: text(given.file),
    line: Number.isInteger(given.line) ? given.line : null,
    run: text(given.run),
  };
}

/**
 * Gives the result of a requirement that Python did not report on.
 * @param {Requirement} requirement
 * @param {import("../sandbox/sandbox.js").Failure | null} ending
 */
export function unfinished(requirement, ending) {
  const marks = "Your teacher marks this.";
  if (!requirement.isChecked) return result(requirement, "teacher", requirement.teacher || marks);
  if (ending?.kind === "Crash") return result(requirement, "fail", ending.message);
  const stopped = `The check did not finish${ending ? ` (${ending.kind}: ${ending.message})` : ""}.`;
  const why = ending?.kind === "TooSlow" ? ending.message : stopped;
  return result(requirement, "teacher", `${why} ${marks}`);
}

/**
 * @param {Requirement} requirement
 * @param {Result["result"]} verdict
 * @param {string} message
 * @returns {Result}
 */
function result({ code, text }, verdict, message) {
  return { requirement: code, text, result: verdict, message, file: null, line: null, run: null };
}
