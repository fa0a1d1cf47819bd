// Tells the user what has happened.

import { html, nothing } from "lit-html";
import { Fault } from "../support/fault.js";
import { part } from "./dom.js";
import { button, element, iconButton } from "./widgets.js";

const BRIEF_MS = 6000;
const MAX_NOTICES = 3;

/**
 * @typedef {object} Options
 * @property {string} [topic] It replaces the last notice with the same topic.
 * @property {[string, () => unknown]} [action]
 * @property {boolean} [isProblem]
 * @property {boolean} [isBrief] It goes away by itself.
 */

/**
 * @param {string} words
 * @param {Options} [options]
 */
export function tell(words, { topic = words, action, isProblem, isBrief } = {}) {
  dismiss(topic);
  const act = guarded(() => {
    notice.remove();
    return action?.[1]();
  });
  /** @type {HTMLElement} */
  const notice =
    element(html`<div class=${isProblem ? "notice problem" : "notice"} data-topic=${topic}>
    <p role=${isProblem ? "alert" : nothing}>${words}</p>
    ${action && button(action[0], act)}${iconButton("close", "Dismiss", () => notice.remove())}
  </div>`);
  const notices = part("notices");
  notices.append(notice);
  if (notices.children.length > MAX_NOTICES) notices.firstElementChild?.remove();
  if (isBrief) setTimeout(() => notice.remove(), BRIEF_MS);
  return notice;
}

/**
 * Only the latest change can be undone, so this takes the place of the last such notice.
 * @param {string} words
 * @param {() => unknown} undo
 */
export function offerUndo(words, undo, isBrief = false) {
  return tell(words, { topic: "undo", action: ["Undo", undo], isBrief });
}

/** @param {string} [topic] Without one, every notice goes. */
export function dismiss(topic) {
  for (const notice of part("notices").querySelectorAll("div")) {
    if (topic === undefined || notice.dataset.topic === topic) notice.remove();
  }
}

/**
 * Wraps something that the user can do, so that it never fails in silence.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => unknown} act
 */
export function guarded(act) {
  return async (/** @type {Arguments} */ ...given) => {
    try {
      await act(...given);
    } catch (error) {
      tellFailure(error);
    }
  };
}

/** @param {unknown} error */
export function tellFailure(error) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  tell(wordsFor(error), { isProblem: true, topic: "failure" });
}

/** @param {unknown} error */
export function wordsFor(error) {
  if (error instanceof Fault) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return `That did not work (${cause}). Check the connection and try again.`;
}

/**
 * Copies text that is selected, and returns what to tell the user.
 * @param {string} text
 */
export async function copySelection(text) {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => "Copied.",
    () => null,
  );
  return copied ?? "Press Ctrl+C to copy it.";
}
