// One zip, with a feedback file for each student.

import { freePath, ProjectError } from "../../projects/project.js";
import { utf8 } from "../../projects/text.js";
import { fileName, startZip } from "../../projects/zip.js";
import { download } from "../../ui/download.js";
import { tell } from "../../ui/notices.js";
import { marksOf } from "../model/marks.js";
import { packOwn } from "../own.js";
import { feedbackFor, nameFor } from "./contents.js";
import { feedbackPage } from "./page.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { Markbook, Version } from "../model/records.js" */

/**
 * @param {Markbook} book
 * @param {{ projectOf: (version: Version) => Promise<Project> }} tools
 */
export async function downloadFeedback(book, { projectOf }) {
  const { name: assignment, title } = book.assignment;
  const packed = await packOwn(assignment, "student");
  const writer = startZip();
  /** @type {string[]} */
  const names = [];
  let unfinished = 0;
  for (const row of book.rows) {
    const [newest] = row.versions;
    const { total, toMark, comment, notes } = marksOf(book, row);
    if (!newest && total === null && !comment && !notes.length) continue;
    const given = newest ? await projectOf(newest).catch(unlessUnreadable) : null;
    const project = given && { ...given, assignment, packed };
    const page = await feedbackPage(feedbackFor(book, row, project?.files ?? {}), project);
    names.push(freePath(`${nameFor(book, row)}.html`, names));
    await writer.add(names[names.length - 1], utf8(page));
    if (total === null || toMark) unfinished++;
  }
  if (!names.length) throw new ProjectError("Nobody has handed this in yet.");
  download(await writer.close(), `${fileName(`${book.class.name} ${title} feedback`)}.zip`);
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
