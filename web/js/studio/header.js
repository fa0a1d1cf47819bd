// The project's name and author, and whether its work is safe.

import { oneLine } from "../projects/project.js";
import { field, part, setText } from "../ui/dom.js";
import { tell } from "../ui/notices.js";
import { isEmbedded } from "./site.js";

/** @import { Workspace } from "./workspace.js" */

const FULL =
  "This browser's storage is full, so your latest changes are NOT stored. " +
  "Use Save to file now, or erase old projects to make room.";
const DENIED =
  "This browser is not storing your work, and it will be lost when the page closes. " +
  "Use Save to file to keep it.";
const RETRY_MS = 10_000;

/** @param {Workspace} workspace */
export function connectHeader(workspace) {
  const [title, author] = [field("title"), field("author")];
  let hasAskedToPersist = false;

  const showDetails = () => {
    const { info } = workspace.project;
    // What is being typed may end in a space, or be empty for a moment.
    if (document.activeElement !== title) title.value = info.title;
    if (document.activeElement !== author) author.value = info.author;
    document.title = `${info.title} · Recess Studio`;
  };
  const showSafety = () => {
    const { info, failure, isStored } = workspace.project;
    const where = failure ? "Not stored" : "Stored in this browser";
    const saved = info.keptIn ? `Saved in ${info.keptIn}` : where;
    const unsaved = info.keptIn ? `Not yet in ${info.keptIn}` : `${where} · not saved to a file`;
    setText(part("safety"), info.isSaved ? saved : unsaved);
    part("safety").dataset.stored = String(isStored);
    part("save").classList.toggle("unsaved", !info.isSaved);
    if (isEmbedded) return;
    setText(part("warning"), !failure ? "" : failure.name === "QuotaExceededError" ? FULL : DENIED);
    if (info.isSaved || hasAskedToPersist) return;
    // Some browsers ask the user, so this waits until there is something to keep.
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  };

  title.oninput = () => {
    if (oneLine(title.value)) workspace.project.edit({ title: oneLine(title.value) });
  };
  author.oninput = () => {
    workspace.project.edit({ author: oneLine(author.value), isSignedHere: true });
  };
  for (const input of [title, author]) input.onblur = () => workspace.project && showDetails();
  workspace.addEventListener("change", showDetails);
  workspace.addEventListener("change", showSafety);
  workspace.addEventListener("stored", showSafety);
  workspace.addEventListener("open", () => {
    ({ title: title.value, author: author.value } = workspace.project.info);
  });
  workspace.addEventListener("conflict", (event) => {
    const paths = /** @type {CustomEvent} */ (event).detail.join(", ");
    const words = `Another tab changed the same file at the same time. Its version is in ${paths}.`;
    tell(words, { isProblem: true });
  });
  setInterval(() => workspace.retry(), RETRY_MS);
  addEventListener(
    "beforeunload",
    (event) => !isEmbedded && workspace.isAtRisk && event.preventDefault(),
  );
}
