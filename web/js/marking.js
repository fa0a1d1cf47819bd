// The marking page. Nothing that it reads or stores leaves the browser.

import { keepOffline } from "./host/offline.js";
import { Desk } from "./marking/desk.js";
import { downloadFeedback } from "./marking/feedback/feedback.js";
import { openGradebook } from "./marking/gradebook/dialog.js";
import { plainSheet } from "./marking/gradebook/plain.js";
import { connectHeader } from "./marking/header.js";
import { askClassList } from "./marking/intake/class-list.js";
import { migrate } from "./marking/model/migrate.js";
import { Store } from "./marking/model/store.js";
import { takeIn } from "./marking/opening.js";
import { loadOwn } from "./marking/own.js";
import { Publishing } from "./marking/publishing.js";
import { Queue } from "./marking/queue.js";
import { Review } from "./marking/review/review.js";
import { connectRubric } from "./marking/rubric.js";
import { saveAs } from "./marking/save.js";
import { openSimilar } from "./marking/similar/dialog.js";
import { Table } from "./marking/table.js";
import { oneAtATime } from "./support/waiting.js";
import { field, part, setText } from "./ui/dom.js";
import { guarded, tell, wordsFor } from "./ui/notices.js";
import { connectDrops, connectPicker } from "./ui/picking.js";

const UNSTORED =
  "This browser is not storing the marks, perhaps because it is full. Press Save class before you leave.";

const site = new URL(".", location.href).pathname;
const store = new Store(site);
const desk = new Desk(store, site);
const review = new Review(desk);
const { sandbox } = review.game.player;
const queue = new Queue(desk, sandbox, site);
// A browser that blocks storage has no earlier marks either.
const loaded = Promise.all([store.load(), loadOwn()]).then(() =>
  migrate(store, site).catch(() => {}),
);
// Batches go in once it is known what is here already.
const inTurn = oneAtATime(loaded);
let isOpening = false;

/** @param {import("./ui/picking.js").Picked[]} opened */
function enqueue(opened) {
  return inTurn(async () => {
    isOpening = true;
    showProgress("Opening…", 0, 1);
    navigator.storage?.persist?.().catch(() => {});
    try {
      await takeIn(desk, opened, (done, all) =>
        showProgress(`Opening ${done + 1} of ${all}`, done, all),
      );
    } finally {
      isOpening = false;
      queue.start();
    }
  });
}

function showChecking() {
  const { done, left } = queue;
  if (!isOpening)
    showProgress(left ? `Checking ${done + 1} of ${done + left}` : "", done, done + left);
}

/**
 * @param {string} words none, once there is nothing left to do
 * @param {number} value
 * @param {number} max
 */
function showProgress(words, value, max) {
  setText(part("doing"), words);
  Object.assign(part("doing-progress"), { value, max: max || 1, hidden: !words });
  document.body.dataset.busy = String(Boolean(words));
}

desk.addEventListener("change", () => queue.start());
store.addEventListener("unstored", () => setText(part("warning"), UNSTORED));
queue.addEventListener("progress", showChecking);
queue.addEventListener("failure", (event) => {
  const words = wordsFor(/** @type {CustomEvent} */ (event).detail);
  tell(words, { isProblem: true, topic: "check", action: ["Try again", () => queue.retry()] });
});
addEventListener("beforeunload", (event) => store.hasUnstored && event.preventDefault());
// The teacher may have sent a correction from another tab.
addEventListener("focus", async () => (await loadOwn()) && desk.refresh());
connectPicker(["open"], "picker", enqueue);
connectDrops(enqueue);
connectHeader(desk);
connectRubric(desk);
/** @type {Record<string, (book: import("./marking/model/records.js").Markbook) => unknown>} */
const tasks = {
  "class-list": (book) => askClassList(book).then((list) => list && desk.takeList(list)),
  similar: (book) => openSimilar(book, store),
  feedback: (book) => downloadFeedback(book, store),
  gradebook: () => openGradebook(desk),
  export: (book) => saveAs(book, plainSheet(book, navigator.language), "marks.csv"),
};
for (const id in tasks) part(id).onclick = guarded(() => desk.book && tasks[id](desk.book));
new Table(desk, review, queue);
new Publishing(desk);

loaded.then(() => {
  desk.refresh();
  field("open").disabled = false;
  document.body.dataset.state = "ready";
  performance.mark("ready");
  // A fault is reported when a check meets it.
  sandbox.workers.prepare().then(keepOffline, () => {});
  sandbox.prepare();
});
