// Hands the teacher a sheet.

import { fileName } from "../../projects/zip.js";
import { download } from "../../ui/download.js";
import { plainSheet } from "./plain.js";

/** @import { Markbook } from "../model/records.js" */

/** @param {Markbook} book */
export function exportCsv(book) {
  saveSheet(book, plainSheet(book, navigator.language), "marks");
}

/**
 * @param {Markbook} book
 * @param {string} csv
 * @param {string} what
 */
export function saveSheet(book, csv, what) {
  const name = fileName(`${book.class.name} ${book.assignment.title} ${what}`);
  download(new Blob([csv], { type: "text/csv" }), `${name}.csv`);
}
