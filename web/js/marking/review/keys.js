// The keys that mark.

import { part } from "../../ui/dom.js";

/** @import { Open, Review } from "./review.js" */

/**
 * In a text field, Ctrl+Z is for the text.
 * @param {KeyboardEvent} event
 */
export function isUndo({ key, ctrlKey, metaKey, shiftKey, target }) {
  const isTyping = /** @type {Element} */ (target).matches("input:not([type=checkbox]), textarea");
  return key.toLowerCase() === "z" && (ctrlKey || metaKey) && !shiftKey && !isTyping;
}

/**
 * @param {Review} review
 * @param {KeyboardEvent} event
 */
export function onKey(review, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isTyping = target.matches("input:not([type=checkbox]), textarea, select");
  const isInCode = Boolean(target.closest(".cm-editor"));
  const { key, ctrlKey, metaKey, altKey } = event;
  let act;
  if (isUndo(event)) act = () => review.undo();
  else if (key === "Escape") act = (isTyping || isInCode) && review.focus;
  else if (key === "Enter" && target === part("student")) act = review.focus;
  else if (isTyping || ctrlKey || metaKey || altKey) return;
  else if (key.length === 1 || !isInCode) act = actionFor(review, key.toLowerCase());
  if (!act || event.defaultPrevented) return;
  event.preventDefault();
  // A key that is held would mark the whole class.
  if (!event.repeat || /^(Arrow|[jk]$)/.test(key)) act();
}

/**
 * @param {Review} review
 * @param {string} key
 */
function actionFor(review, key) {
  const { lines } = /** @type {Open} */ (review.current).marks;
  const at = lines.findIndex(({ code }) => code === review.code);
  const mark = (/** @type {number} */ share) => () => {
    if (at >= 0) review.give(review.code, share);
    review.focus();
    review.advance();
  };
  const turn = (/** @type {number} */ step) => () =>
    review.choose(lines[at + step]?.code ?? review.code);
  /** @type {Record<string, () => unknown>} */
  const actions = {
    p: mark(1),
    h: mark(0.5),
    a: () => review.passTheRest(),
    f: mark(0),
    m: () =>
      part("requirements").querySelector("[aria-current=true]")?.querySelector("input")?.select(),
    backspace: () => at >= 0 && review.give(review.code, null),
    arrowright: () => review.move(1),
    j: () => review.move(1),
    arrowleft: () => review.move(-1),
    k: () => review.move(-1),
    arrowdown: turn(1),
    arrowup: turn(-1),
    l: () => review.source.focus(),
    o: () => review.source.nextFile(),
    pagedown: () => review.source.scroll(1),
    pageup: () => review.source.scroll(-1),
    c: () => part("new-comment").focus(),
    t: () => part("comment").focus(),
    w: () => review.game.watch(),
    g: () => part("play").click(),
  };
  return actions[key] ?? review.comments.actionFor(key);
}
