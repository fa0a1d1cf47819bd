// The marking page's buttons: exporting and erasing.

import { dialog, part } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { guarded } from "../ui/notices.js";
import { toCsv } from "./csv.js";
import { assignmentOf, config } from "./site.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function connectExports(store) {
  part("export").onclick = guarded(() => {
    const titles = new Set(store.all.flatMap((each) => assignmentOf(each)?.title ?? []));
    const csv = new Blob([toCsv(store.all, config.assignments)], { type: "text/csv" });
    download(csv, titles.size === 1 ? `${[...titles][0]} marks.csv` : "Marks.csv");
  });
}

/**
 * @param {Store} store
 * @param {() => string} openId
 */
export function connectErasing(store, openId) {
  /**
   * @param {string} question
   * @param {string[]} ids
   */
  function ask(question, ids) {
    part("sure-words").textContent = question;
    part("confirm").onclick = () => store.remove(ids);
    dialog("sure").showModal();
  }
  part("erase").onclick = () => {
    const ids = store.all.map(({ id }) => id);
    ask("Erase every hand-in, mark and comment from this browser?", ids);
  };
  part("remove").onclick = () => {
    ask(`Erase the hand-in of ${store.get(openId())?.name}, with its marks?`, [openId()]);
  };
}
