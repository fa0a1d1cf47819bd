// A check's results, and how the studio and marking both read them. They come from the Python
// that ran the student's code, so each is cleaned.

/**
 * @typedef {object} Requirement
 * @property {string} code such as SH-2
 * @property {number | null} step the step of the brief that asks for it, or null for a challenge
 * @property {string} text
 * @property {string} teacher what a person should look at, or ""
 * @property {number} points what it is worth. A challenge's are extra credit
 * @property {string[]} sentences its checks that are written as sentences
 * @property {boolean} isChecked false if it is always the teacher's
 *
 * @typedef {object} Result
 * @property {string} requirement its code
 * @property {string} text its sentence
 * @property {"pass" | "fail" | "teacher"} result
 * @property {string} message what was done, expected and seen, or a note for the teacher, or ""
 * @property {string} [did] this and the next two are the parts of a failure's message
 * @property {string} [expected]
 * @property {string} [seen] also why a check left its verdict to the teacher
 * @property {string | null} file where a crash or an endless loop is
 * @property {number | null} line
 * @property {string | null} [blocked_by] the requirement that a failure only follows from, or "start"
 * @property {string | null} run what `watchRun` replays
 */

const MAX_TEXT = 1000;
const MARKS = "Your teacher marks this.";
const STUCK = "one call went on and on without finishing, as sum() of something endless would";

/**
 * Returns a result, or the name of what is about to be played, or null for nonsense.
 * @param {unknown} report
 * @param {Requirement[]} requirements
 * @returns {Result | string | null}
 */
export function readNews(report, requirements) {
  let given;
  try {
    given = JSON.parse(String(report));
  } catch {
    return null;
  }
  const text = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value.slice(0, MAX_TEXT) : null;
  const find = (/** @type {unknown} */ wanted) => requirements.find(({ code }) => code === wanted);
  const requirement = find(given?.requirement);
  if (!requirement?.isChecked || !["pass", "fail", "teacher"].includes(given.result))
    return text(given?.playing);
  const isBlocked = given.blocked_by === "start" || find(given.blocked_by);
  return {
    ...result(requirement, given.result, text(given.message) ?? ""),
    did: text(given.did) ?? "",
    expected: text(given.expected) ?? "",
    seen: text(given.seen) ?? "",
    file: text(given.file),
    line: Number.isInteger(given.line) ? given.line : null,
    run: text(given.run),
    blocked_by: isBlocked ? given.blocked_by : null,
  };
}

/**
 * @param {Requirement} requirement
 * @param {string} [why] it could not be checked this time
 */
export function forTeacher(requirement, why = "") {
  const message = why ? `${why} ${MARKS}` : requirement.teacher || MARKS;
  return { ...result(requirement, "teacher", message), seen: why };
}

/**
 * Gives the result of a requirement during whose check Python hung or crashed.
 * @param {Requirement} requirement
 * @param {{kind: string}} ending
 * @param {string | null} blocked_by
 * @returns {Result}
 */
export function stuckResult(requirement, { kind }, blocked_by) {
  const expected = `the game to ${blocked_by === "start" ? "start" : "keep running"}`;
  const seen = kind === "Stuck" ? STUCK : "it made Python itself crash";
  const message = `Expected ${expected}, but ${seen}.`;
  return { ...result(requirement, "fail", message), expected, seen, blocked_by };
}

/**
 * @param {Requirement} requirement
 * @param {Result["result"]} verdict
 * @param {string} message
 * @returns {Result}
 */
function result({ code, text }, verdict, message) {
  const nothing = { did: "", expected: "", seen: "", file: null, line: null, run: null };
  return { requirement: code, result: verdict, text, message, ...nothing, blocked_by: null };
}

/** @param {{ requirements: Requirement[] }} assignment */
export const required = ({ requirements }) => requirements.filter(({ step }) => step !== null);

/** @param {{ requirements: Requirement[] }} assignment */
export const challenges = ({ requirements }) => requirements.filter(({ step }) => step === null);

/**
 * Finds a result that says why the program does not start, and leaves only that in its message.
 * @param {Result[] | null} results
 */
export function startFailure(results) {
  const found = results?.find(({ blocked_by }) => blocked_by === "start");
  const { seen } = found ?? {};
  return found && seen ? { ...found, message: `${seen[0].toUpperCase()}${seen.slice(1)}.` } : found;
}

/** @param {string} blocker A result's `blocked_by`. */
export const waitsOn = (blocker) =>
  blocker === "start" ? "Waits for the program to start" : `Waits on ${blocker}`;

/** @type {Record<string, string>} How a student is told of each line of the rubric. */
export const VERDICTS = {
  pass: "✓ Met",
  part: "◐ Partly",
  fail: "✗ Not yet",
  teacher: "Not marked",
};
