// Asks for a class list, and shows who is in it before it is taken.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MB, ProjectError } from "../../projects/project.js";
import { whichEncoding } from "../../projects/questions.js";
import { decode, isText, readText } from "../../projects/text.js";
import { bytesOf } from "../../support/bytes.js";
import { choose, showDialog } from "../../ui/dialogs.js";
import { wordsFor } from "../../ui/notices.js";
import { filePicker } from "../../ui/picking.js";
import { button } from "../../ui/widgets.js";
import { readClassList } from "./lists.js";

/** @typedef {ReturnType<typeof readClassList>} ClassList */

export const SHEETS = ".csv,.tsv,.txt,.xls";

/**
 * @param {import("../model/records.js").Markbook} book
 * @param {string} first what the dialog starts with
 * @returns {Promise<ClassList | null>}
 */
export async function askClassList(book, first = "") {
  let [text, problem] = ["", ""];
  /** @type {ClassList | null} */
  let list = null;
  const take = async (/** @type {string | Promise<string>} */ given) => {
    [list, problem] = [null, ""];
    try {
      text = await given;
      if (text.trim()) list = readClassList(text, book.assignment.name);
    } catch (error) {
      problem = wordsFor(error);
    }
    box.update();
  };
  const box = showDialog(
    `Class list of ${book.class.name}`,
    "class-list-dialog",
    () => html`
      <p>Paste the names, one on each line, or choose a CSV file. Your platform's gradebook sheet
        also brings its IDs.</p>
      <div class="halves">
        <textarea aria-label="Names" autofocus spellcheck="false" wrap="off" .value=${live(text)}
          @input=${(/** @type {any} */ { target }) => take(target.value)}></textarea>
        <ol aria-label="Students" tabindex="0">${list?.people.map(
          ({ name, ids }) =>
            html`<li>${name} <small>${Object.values(ids).join(" · ")}</small></li>`,
        )}</ol>
      </div>
      <p role="alert">${problem}</p>
      <form method="dialog" class="actions last">
        ${filePicker("Choose a file", SHEETS, (file) => take(readSheetFile(file)))}
        <span role="status">${list && `${list.people.length} found${list.sheet ? `, in ${list.sheet.platform}'s sheet` : ""}`}</span>
        ${button("Cancel", () => box.close())}
        <button class="primary" value="use" ?disabled=${!list}>Use this list</button>
      </form>`,
  );
  take(first);
  return (await box.closed) ? list : null;
}

/**
 * Excel's plain CSV does not say its encoding, so the teacher is asked.
 * @param {File} file
 */
export async function readSheetFile(file) {
  const bytes = file.size < 5 * MB && (await bytesOf(file));
  if (!bytes || !isText(bytes)) {
    throw new ProjectError(
      `“${file.name}” is not a CSV file. In Excel, choose Save As, then CSV UTF-8.`,
    );
  }
  if (decode(bytes) !== null) return readText(bytes);
  const question = whichEncoding(file.name, bytes);
  const converted = (await choose(question))?.files?.[file.name];
  if (!converted) throw new ProjectError(`${question.problem} Save it again as CSV UTF-8.`);
  return readText(converted);
}
