// What one student is told. It is made from their own row alone.

import { startFailure } from "../../checks/results.js";
import { splitPath } from "../../projects/batch/platforms.js";
import { writePoints } from "../../projects/points.js";
import { readText } from "../../projects/text.js";
import { fileName } from "../../projects/zip.js";
import { signed } from "../../ui/words.js";
import { marksOf, placeOf } from "../model/marks.js";

/** @import { Feedback } from "../../projects/feedback.js" */
/** @import { Files } from "../../projects/project.js" */
/** @import { Mark } from "../model/marks.js" */
/** @import { Markbook, Row } from "../model/records.js" */

/**
 * @param {Markbook} book
 * @param {Row} row
 * @param {Files} files the newest version's
 * @returns {Feedback}
 */
export function feedbackFor(book, row, files) {
  const { total, outOf, toMark, late, penalty, comment, lines, notes } = marksOf(book, row);
  const [newest] = row.versions;
  const failure = startFailure(newest?.results ?? null);
  const remarks = [
    !newest && "Nothing was handed in.",
    newest?.problem && "Your work could not be checked as it came. Ask your teacher.",
    failure && `Your program did not start. ${failure.message}`,
    penalty && `${late.words}: ${signed(-penalty)}.`,
    total !== null && toMark && "Some of it is still to be marked.",
  ];
  return {
    student: row.student.name,
    title: book.assignment.title,
    mark: total === null ? "No mark yet" : `${total} out of ${outOf}`,
    remark: remarks.filter(Boolean).join(" "),
    comment,
    points: writePoints(book.rubric),
    lines: lines.filter(({ isExtra, earned }) => !isExtra || earned).map(lineFor),
    notes: notes
      .map((note) => {
        const { file = "", line = 0 } = placeOf(note, files) ?? {};
        const source = file && readText(files[file]).split("\n")[line - 1];
        return { text: note.text, mark: signed(note.points), file, line, source };
      })
      .sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line),
  };
}

/**
 * A check's words explain only a failure that the teacher has let stand, and never name its code.
 * @param {Mark} mark
 */
function lineFor({ text, points, earned, isExtra, verdict, result, blocker }) {
  const isExplained = verdict === "fail" && result?.result === "fail";
  const why = blocker ? "It could not be checked until another fault is mended." : result?.message;
  return {
    text: isExtra ? `Extra credit: ${text}` : text,
    mark: isExtra ? signed(earned ?? 0) : `${earned ?? "–"} / ${points}`,
    verdict: verdict === "fail" && earned ? "part" : verdict,
    why: (isExplained && why) || "",
  };
}

/**
 * Moodle, Canvas and Brightspace hand a zip's files back to the students whose work was so named.
 * @param {Markbook} book
 * @param {Row} row
 * @returns {string} without its ending
 */
export function nameFor({ assignment }, { student, versions: [newest] }) {
  const isTheirs = (/** @type {string} */ id) => Object.values(student.ids).includes(id);
  const own = (newest?.path.split("/") ?? [])
    .map((part) => splitPath(`${part}/-`))
    .find(
      (each) => each && !each.sender.ids.username && Object.values(each.sender.ids).some(isTheirs),
    );
  const end = own?.sender.platform === "Brightspace" ? " - " : "_";
  const start = own ? own.prefix.replace(/_?\/$/, end) : `${student.name} - `;
  return fileName(`${start}${assignment.title} feedback`);
}
