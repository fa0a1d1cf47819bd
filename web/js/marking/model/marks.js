// Works out a student's marks, with the teacher's word over the checks'.

import { findLine, readText } from "../../projects/text.js";

/** @import { Result } from "../../checks/results.js" */
/** @import { Files } from "../../projects/project.js" */
/** @import { Comment, Markbook, Note, Row } from "./records.js" */

/**
 * @typedef {object} Line A line of the rubric: a requirement, a challenge, or the teacher's own.
 * @property {string} code
 * @property {string} text
 * @property {string} teacher what a person should look at
 * @property {number | null} step
 * @property {number} points
 * @property {boolean} isExtra whether its points are extra credit
 * @property {boolean} isChecked
 *
 * @typedef {object} Given
 * @property {number | null} earned null until it is marked
 * @property {"pass" | "fail" | "teacher"} verdict Part of the points is a "fail".
 * @property {Result | undefined} result the check's
 * @property {string | null} blocker what a failure only follows from
 * @property {boolean} isOwn whether the teacher gave it
 * @property {boolean} isCarried whether that was to another version
 * @typedef {Line & Given} Mark
 */

const PERIOD_MS = { hour: 3_600_000, day: 86_400_000 };

/** @param {number} points */
export const rounded = (points) => Math.round(points * 100) / 100;

/** @param {(number | null)[]} all */
const sum = (all) => rounded(all.map(Number).reduce((total, each) => total + each, 0));

/**
 * @param {Pick<Markbook, "assignment" | "rubric">} book
 * @returns {Line[]} with extra credit last
 */
export function linesOf({ assignment, rubric }) {
  const set = assignment.requirements.map((each) => ({
    ...each,
    points: rubric.points[each.code] ?? each.points,
    isExtra: each.step === null,
  }));
  const own = rubric.lines.map((each) => ({ ...each, teacher: "", step: null, isChecked: false }));
  return [...set, ...own].sort((one, other) => Number(one.isExtra) - Number(other.isExtra));
}

/** @param {Line[]} lines */
export function outOf(lines) {
  return sum(lines.map(({ isExtra, points }) => (isExtra ? 0 : points)));
}

/**
 * `total` is null for work that is missing, unread or unchecked, unless the teacher has marked all
 * of it. Otherwise it is the total so far, and `toMark` counts the lines that still need a person.
 * @param {Pick<Markbook, "assignment" | "rubric">} book
 * @param {Row} row
 */
export function marksOf(book, row) {
  const { work, versions } = row;
  const lines = linesOf(book).map((line) => markOf(line, row));
  const isCarried = (/** @type {{ version: string }} */ { version }) =>
    version !== (versions[0]?.id ?? "");
  /** @type {(Note & Comment & { isCarried: boolean })[]} */
  const notes = work.notes.flatMap((note) => {
    const comment = book.rubric.comments.find(({ id }) => id === note.comment);
    return comment ? { ...note, ...comment, isCarried: isCarried(note) } : [];
  });
  const open = lines.filter(({ earned, isExtra }) => earned === null && !isExtra);
  const isJudged =
    // Work on an assignment that is not here has no requirements, which is not to have met them.
    lines.length > 0 &&
    (!open.length ||
      (versions[0]?.results &&
        !open.some(({ isChecked }) => isChecked) &&
        lines.some(({ earned }) => earned !== null)));
  const earned = Math.max(0, sum([...lines.map((l) => l.earned), ...notes.map((n) => n.points)]));
  const late = lateness(book, row);
  const penalty = isJudged ? Math.min(earned, rounded((outOf(lines) * late.percent) / 100)) : 0;
  const isCommentCarried = Boolean(work.comment.text) && isCarried(work.comment);
  return {
    lines,
    notes,
    comment: work.comment.text,
    late,
    penalty,
    total: isJudged ? rounded(earned - penalty) : null,
    outOf: outOf(lines),
    toMark: open.length,
    step: stepOf(lines),
    needsSecondLook: isCommentCarried || [...lines, ...notes].some((each) => each.isCarried),
  };
}

/** @typedef {ReturnType<typeof marksOf>} Marks */

/**
 * @param {Line} line
 * @param {Row} row
 * @returns {Mark}
 */
function markOf(line, { work, versions: [newest] }) {
  const result = newest?.results?.find(({ requirement }) => requirement === line.code);
  const own = work.marks[line.code];
  const share = own?.share ?? { pass: 1, fail: 0, teacher: null }[result?.result ?? "teacher"];
  return {
    ...line,
    earned: share === null ? null : rounded(share * line.points),
    verdict: share === null ? "teacher" : share === 1 ? "pass" : "fail",
    result,
    blocker: own ? null : (result?.blocked_by ?? null),
    isOwn: Boolean(own),
    isCarried: Boolean(own) && own.version !== (newest?.id ?? ""),
  };
}

/**
 * Work that is still to be checked will not need a person for what the checks can do.
 * @param {Mark} mark
 */
export function needsPerson({ earned, isExtra, isChecked, result }) {
  return earned === null && !isExtra && (!isChecked || Boolean(result));
}

/** @param {Mark} mark */
export const isOpen = (mark) => mark.isCarried || needsPerson(mark);

/**
 * Returns all that the teacher gave a student, as given to the newest version.
 * @param {Row} row
 */
export function confirmed({ work, versions }) {
  const version = versions[0]?.id ?? "";
  return {
    marks: Object.fromEntries(Object.entries(work.marks).map(([k, m]) => [k, { ...m, version }])),
    notes: work.notes.map((note) => ({ ...note, version })),
    comment: { ...work.comment, version },
  };
}

/**
 * Each hour or day that has begun counts. Work that a platform calls late, with no time, counts one.
 * A version that does not say when it came is at least as late as those before it.
 * @param {Pick<Markbook, "rubric">} book
 * @param {Row} row
 */
function lateness({ rubric: { late } }, { work, versions }) {
  const { due, per } = late;
  const time = versions.find((each) => each.time)?.time;
  const over = due && time ? Math.ceil((time - due) / PERIOD_MS[per]) : null;
  const isLate = versions.some((each) => each.isLate);
  const periods =
    over !== null && versions[0].time ? Math.max(0, over) : Math.max(over ?? 0, Number(isLate));
  const words = over === periods ? `${over} ${per}${over > 1 ? "s" : ""} late` : "Late";
  return {
    words: periods ? words : "",
    percent: work.isExcused ? 0 : Math.min(100, rounded(periods * late.percent)),
  };
}

/**
 * Says which step of the brief a student has reached: the first with a failure. Nothing shows that
 * of a program that does not start.
 * @param {Mark[]} lines
 */
function stepOf(lines) {
  if (lines.some(({ blocker }) => blocker === "start")) return "";
  const judged = lines.filter(({ step, earned }) => step !== null && earned !== null);
  const failed = judged.filter(({ verdict }) => verdict === "fail");
  const last = Math.max(...lines.map(({ step }) => step ?? 0));
  if (failed.length) return `${Math.min(...failed.map(({ step }) => step ?? 0))} of ${last}`;
  const isUnjudged = (/** @type {Mark} */ mark) =>
    mark.isChecked && !mark.isExtra && mark.earned === null;
  return judged.length && !lines.some(isUnjudged) ? "Done" : "";
}

/**
 * Finds a note's line in a version's files, where it may have moved. It is null if that line has gone.
 * @param {Pick<Note, "place">} note
 * @param {Files} files
 */
export function placeOf({ place }, files) {
  if (!place || !Object.hasOwn(files, place.file)) return null;
  const line = findLine(readText(files[place.file]), place);
  return line ? { file: place.file, line } : null;
}

/**
 * Says how a class did in each line but extra credit. A failure that is blocked is no new fault.
 * @param {Marks[]} marks
 */
export function tally(marks) {
  const lines = marks[0]?.lines.filter(({ isExtra }) => !isExtra) ?? [];
  return lines.map(({ code, text }, at) => {
    const judged = marks.map((each) => each.lines[at]).filter(({ blocker }) => !blocker);
    const count = (/** @type {string} */ wanted) =>
      judged.filter((m) => m.verdict === wanted).length;
    return { code, text, passed: count("pass"), failed: count("fail") };
  });
}

/**
 * Returns the lines that most students failed, or none if nobody failed any.
 * @param {ReturnType<typeof tally>} tallies
 */
export function hardest(tallies) {
  const most = Math.max(1, ...tallies.map(({ failed }) => failed));
  return tallies.filter(({ failed }) => failed === most);
}
