// One zip, with a feedback file for each student.

import { freePath, ProjectError } from "../../projects/project.js";
import { utf8 } from "../../projects/text.js";
import { startZip } from "../../projects/zip.js";
import { tell } from "../../ui/notices.js";
import { marksOf } from "../model/marks.js";
import { packOwn } from "../own.js";
import { saveAs } from "../save.js";
import { projectOf } from "../site.js";
import { feedbackFor, nameFor } from "./contents.js";
import { feedbackPage } from "./page.js";

/** @import { Markbook } from "../model/records.js" */

/**
 * @param {Markbook} book
 * @param {import("../model/store.js").Store} store
 */
export async function downloadFeedback(book, store) {
  const { name: assignment } = book.assignment;
  const packed = await packOwn(assignment, "student");
  const writer = startZip();
  /** @type {string[]} */
  const names = [];
  let unfinished = 0;
  for (const row of book.rows) {
    const [newest] = row.versions;
    const { total, toMark, comment, notes, needsSecondLook } = marksOf(book, row);
    if (!newest && total === null && !comment && !notes.length) continue;
    const given = newest ? await projectOf(store, newest).catch(unlessUnreadable) : null;
    const project = given && { ...given, assignment, packed };
    const page = await feedbackPage(feedbackFor(book, row, project?.files ?? {}), project);
    names.push(freePath(`${nameFor(book, row)}.html`, names));
    await writer.add(names[names.length - 1], utf8(page));
    if (total === null || toMark || needsSecondLook) unfinished++;
  }
  if (!names.length) throw new ProjectError("Nobody has handed this in yet.");
  saveAs(book, await writer.close(), "feedback.zip");
  const more = unfinished ? ` Not fully marked yet: ${unfinished}.` : "";
  tell(`Feedback files in the zip: ${names.length}.${more}`, { topic: "feedback", isBrief: !more });
}

/**
 * A student whose work could not be read is still told so.
 * @param {unknown} error
 */
function unlessUnreadable(error) {
  if (error instanceof ProjectError) return null;
  throw error;
}
