// The buttons that act on the whole table: its class list, its comparison and its exports.

import { part } from "../ui/dom.js";
import { guarded } from "../ui/notices.js";
import { downloadFeedback } from "./feedback/feedback.js";
import { openGradebook } from "./gradebook/dialog.js";
import { exportCsv } from "./gradebook/sheet.js";
import { askClassList } from "./intake/class-list.js";
import { openSimilar } from "./similar/dialog.js";
import { projectOf } from "./site.js";

/** @import { Markbook, Version } from "./model/records.js" */

/** @param {import("./desk.js").Desk} desk */
export function connectTasks(desk) {
  const { store } = desk;
  const book = () => /** @type {Markbook} */ (desk.book);
  const tools = {
    projectOf: (/** @type {Version} */ version) => projectOf(store, version),
    takeList: desk.takeList,
  };
  part("class-list").onclick = guarded(async () => {
    const list = await askClassList(book().assignment.name);
    if (list) await tools.takeList(list);
  });
  part("similar").onclick = guarded(() => openSimilar(book(), tools));
  part("feedback").onclick = guarded(() => downloadFeedback(book(), tools));
  part("gradebook").onclick = guarded(() => openGradebook(book(), tools));
  part("export").onclick = guarded(() => exportCsv(book()));
}
