// Hands the teacher a file that is named after its class and assignment.

import { fileName } from "../projects/zip.js";
import { download } from "../ui/download.js";

/**
 * @param {import("./model/records.js").Markbook} book
 * @param {string | Blob} contents Text is a CSV.
 * @param {string} ending
 */
export function saveAs(book, contents, ending) {
  const file = contents instanceof Blob ? contents : new Blob([contents], { type: "text/csv" });
  download(file, `${fileName(`${book.class.name} ${book.assignment.title}`)} ${ending}`);
}
