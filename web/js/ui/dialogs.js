// A dialog that is made when it is wanted, and drawn afresh from its state.

import { html, render } from "lit-html";
import { firstClick } from "./dom.js";
import { button, element, iconButton } from "./widgets.js";

/**
 * `closed` gives what `close` was given, or else the value of the form's button that closed it.
 * @param {string} title
 * @param {string} id
 * @param {() => unknown} view
 * @param {EventTarget} [source] It is drawn again at each "change" of this.
 */
export function showDialog(title, id, view, source) {
  const box = /** @type {HTMLDialogElement} */ (
    element(html`<dialog id=${id} class="task" aria-label=${title} tabindex="-1"></dialog>`)
  );
  let close = (/** @type {unknown} */ _ = null) => {};
  const top = html`<h2>${title}</h2>${iconButton("close", "Close", () => close())}`;
  const update = () => void render([top, view()], box);
  /** @type {Promise<any>} */
  const closed = new Promise((resolve) => {
    close = (value = null) => {
      box.close();
      box.remove();
      source?.removeEventListener("change", update);
      resolve(value);
    };
  });
  box.onclose = () => close(box.returnValue || null);
  source?.addEventListener("change", update);
  document.body.append(box);
  update();
  box.showModal();
  // So that a stray Enter chooses nothing.
  if (!box.querySelector("[autofocus]")) box.focus();
  return { update, closed, close, element: box };
}

/**
 * Gives the answer that is chosen, or null.
 * @template {{ label: string, sample?: string }} Answer
 * @param {{ ask: string, problem: string, answers: Answer[] }} question
 * @returns {Promise<Answer | null>}
 */
export function choose(question) {
  /** @type {() => unknown} */
  const view = () => html`${answersView(question, (answer) => box.close(answer))}
    <p class="actions last">${button("Cancel", () => box.close())}</p>`;
  const box = showDialog(question.ask, "choosing", view);
  return box.closed;
}

/**
 * @template {{ label: string, sample?: string }} Answer
 * @param {{ ask: string, problem: string, answers: Answer[] }} question
 * @param {(answer: Answer) => unknown} onAnswer
 */
export function answersView({ problem, ask, answers }, onAnswer) {
  const choice = (/** @type {Answer} */ answer) =>
    html`<button type="button" @click=${firstClick(() => onAnswer(answer))}>
      <span>${answer.label}</span>${answer.sample && html`<code>${answer.sample}</code>`}
    </button>`;
  return html`<div class="choices" role="group" aria-label=${ask}>
    <b>${ask}</b><p>${problem}</p>${answers.map(choice)}
  </div>`;
}
