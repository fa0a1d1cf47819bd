// The marking page. Nothing that it reads or stores leaves the browser.

import { keepOffline } from "./host/offline.js";
import { connectErasing, connectExports } from "./marking/actions.js";
import { takeIn } from "./marking/intake.js";
import { Publishing } from "./marking/publishing.js";
import { Queue } from "./marking/queue.js";
import { Review } from "./marking/review.js";
import { config } from "./marking/site.js";
import { Store } from "./marking/store.js";
import { Tables } from "./marking/table.js";
import { dialog, field, part, setText } from "./ui/dom.js";
import { tell, wordsFor } from "./ui/notices.js";
import { connectDrops, connectPicker } from "./ui/picking.js";

/** @import { Item } from "./marking/hand-ins.js" */

const UNSTORED =
  "This browser is not storing the marks, perhaps because it is full. Export them before you leave.";

const store = new Store(new URL(".", location.href).pathname);
const review = new Review(store);
const { sandbox } = review.player;
const queue = new Queue(store, sandbox);
const tables = new Tables(store, review);
const loaded = store.load();
/** @type {Promise<unknown>} Batches go in one at a time, once it is known what is here already. */
let intake = loaded;
let isOpening = false;
let listTimer = 0;

/** @param {Item[]} opened */
function enqueue(opened) {
  const batch = intake.then(() => open(opened));
  intake = batch.catch(() => {});
  return batch;
}

/** @param {Item[]} opened */
async function open(opened) {
  const names = config.assignments.map(({ name }) => name);
  isOpening = true;
  showProgress("Opening…", 0, 1);
  navigator.storage?.persist?.().catch(() => {});
  try {
    const { total, repeats } = await takeIn(opened, store, names, (done, all) =>
      showProgress(`Opening ${done + 1} of ${all}`, done, all),
    );
    if (!total) tell("There are no zips or Python files in that.", { isProblem: true });
    if (repeats) tell(`Here already, and left as marked: ${repeats} of ${total}.`);
  } finally {
    isOpening = false;
    showList();
  }
}

function showList() {
  if (isOpening) return;
  const isEmpty = !store.all.length;
  part("empty").hidden = !isEmpty;
  for (const id of ["export", "publish", "erase"]) field(id).disabled = isEmpty;
  queue.start();
}

function showChecking() {
  if (isOpening) return;
  tables.show();
  const { done } = queue;
  const total = done + queue.waiting.length;
  showProgress(done < total ? `Checking ${done + 1} of ${total}` : "", done, total);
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

store.addEventListener("list", () => {
  // Many hand-ins may come or go at once.
  clearTimeout(listTimer);
  listTimer = setTimeout(showList);
});
store.addEventListener("unstored", () => setText(part("warning"), UNSTORED));
queue.addEventListener("progress", showChecking);
queue.addEventListener("failure", (event) => {
  const words = wordsFor(/** @type {CustomEvent} */ (event).detail);
  tell(words, { isProblem: true, topic: "check", action: ["Try again", () => queue.retry()] });
});
dialog("review").addEventListener("close", () => tables.focus(review.id));
addEventListener("beforeunload", (event) => store.hasUnstored && event.preventDefault());
connectPicker(["open"], "picker", enqueue);
connectDrops(enqueue);
connectExports(store);
new Publishing(store);
connectErasing(store, () => review.id);

loaded.then(() => {
  showList();
  field("open").disabled = false;
  document.body.dataset.state = "ready";
  performance.mark("ready");
  // A fault is reported when a check meets it.
  sandbox.workers.prepare().then(keepOffline, () => {});
  sandbox.prepare();
});
