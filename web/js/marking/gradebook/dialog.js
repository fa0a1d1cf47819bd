// Makes the file that a platform's gradebook imports, and says whose marks are not in it.

import { html } from "lit-html";
import { ProjectError } from "../../projects/project.js";
import { grouped } from "../../support/grouped.js";
import { showDialog } from "../../ui/dialogs.js";
import { withInput } from "../../ui/dom.js";
import { wordsFor } from "../../ui/notices.js";
import { filePicker } from "../../ui/picking.js";
import { button } from "../../ui/widgets.js";
import { readSheetFile, SHEETS } from "../intake/class-list.js";
import { readClassList } from "../intake/lists.js";
import { linesOf, outOf } from "../model/marks.js";
import { countKnown } from "../model/students.js";
import { saveAs } from "../save.js";
import { columnsIn, gradebook, likelyColumn, PLATFORMS } from "./platforms.js";

/** @import { Sheet } from "../intake/sheets.js" */
/** @import { Markbook } from "../model/records.js" */

const NOT_A_SHEET =
  "That is not a gradebook sheet from Canvas, Moodle, Brightspace or Blackboard. Give it as it was downloaded, with no column renamed or taken out.";

/** @param {import("../desk.js").Desk} desk */
export function openGradebook(desk) {
  let book = /** @type {Markbook} */ (desk.book);
  const { name, title } = book.assignment;
  const known = book.rows.map(({ student }) => student.platform).find((each) => each in PLATFORMS);
  /** @type {string} */
  let platform = book.class.sheets[name]?.platform ?? known ?? "Canvas";
  /** @type {string | null} The chosen column's heading, or "" for a new one. */
  let heading = null;
  let [isScaled, problem] = [true, ""];

  const change = (/** @type {(input: HTMLInputElement) => unknown} */ act) =>
    withInput((input) => {
      act(input);
      box.update();
    });
  const takeSheet = async (/** @type {File} */ file) => {
    try {
      const list = readClassList(await readSheetFile(file), name);
      if (!list.sheet) throw new ProjectError(NOT_A_SHEET);
      const students = desk.store.studentsOf(book.class.id);
      const shared = countKnown(students, list.people);
      if (shared < Math.min(students.length, list.people.length) / 4) {
        throw new ProjectError(
          `That seems to be another class's sheet, or another assignment's: ${shared} of its ${list.people.length} are in ${book.class.name}. If it is the right one, give it to Class list.`,
        );
      }
      [book, platform, heading, problem] = [
        await desk.takeList(list),
        list.sheet.platform,
        null,
        "",
      ];
    } catch (error) {
      problem = wordsFor(error);
    }
    box.update();
  };

  function view() {
    const { getSheet, putSheet, newColumn } = PLATFORMS[platform];
    /** @type {Sheet | undefined} */
    const sheet =
      book.class.sheets[name]?.platform === platform ? book.class.sheets[name] : undefined;
    const columns = sheet ? columnsIn(sheet) : [];
    const likely = sheet && likelyColumn(sheet, title);
    const column = heading === null ? likely : columns.find((each) => each.heading === heading);
    const made =
      column || newColumn ? gradebook(book, platform, { sheet, column, isScaled }) : null;
    const most = outOf(linesOf(book));
    const needsSheet = !made || (!sheet && !made.count && platform !== "Canvas");
    const notes = needsSheet ? [] : [...grouped(made.notes, ({ words }) => words)];
    const save = () => made && saveAs(book, made.csv, `for ${platform}.csv`);
    return html`
      <div role="radiogroup" aria-label="Platform" class="actions">${Object.keys(PLATFORMS).map(
        (each) => html`<label><input type="radio" name="platform" .checked=${each === platform}
          @change=${change(() => (platform = each))}>${each}</label>`,
      )}</div>
      <div class="actions sheet">
        <p>${sheet ? `The marks go into the sheet that you gave from ${platform}.` : html`${needsSheet ? `${platform} needs its own sheet.` : `To fill a column that ${platform} already has, give its own sheet.`} Get it from <b>${getSheet}</b>.`}</p>
        ${filePicker(sheet ? "Choose another" : "Choose the sheet", SHEETS, takeSheet)}
      </div>
      <p role="alert">${problem}</p>
      ${
        sheet &&
        html`<label>Column <select @change=${change(({ value }) => (heading = value))}>
          ${newColumn && html`<option value="" .selected=${!column}>A new one: ${title}</option>`}
          ${columns.map((each) => html`<option value=${each.heading} .selected=${each === column}>${each.heading}</option>`)}
        </select></label>`
      }
      ${
        column?.most && column.most !== most
          ? html`<label><input type="checkbox" .checked=${isScaled} @change=${change(({ checked }) => (isScaled = checked))}>
            Scale the marks from ${most} points to the column's ${column.most}</label>`
          : (
              column &&
                !column.most &&
                html`<p>The sheet does not say what that column is out of, so the marks stay out of ${most}.</p>`
            ) || ""
      }
      ${
        notes.length
          ? html`<ul aria-label="To look at" tabindex="0">${notes.map(
              ([words, some]) =>
                html`<li><b>${words.replace(/\.?$/, ":")}</b> ${some.map((each) => each.name).join("; ")}</li>`,
            )}</ul>`
          : ""
      }
      <form method="dialog" class="actions last">
        <span role="status">${needsSheet ? "" : html`Marks for ${made.count} of ${book.rows.length}. In ${platform}, choose <b>${putSheet}</b>.`}</span>
        ${button("Cancel", () => box.close())}
        <button class="primary" ?disabled=${!made?.count} ?autofocus=${Boolean(made?.count)} @click=${save}>Download</button>
      </form>`;
  }
  const box = showDialog("Gradebook", "gradebook-dialog", view);
}
