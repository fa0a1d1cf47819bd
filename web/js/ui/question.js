// Puts a question about a project to the user: which file starts it, or which encoding one is in.

import { html } from "lit-html";
import { firstClick } from "./dom.js";
import { button, element } from "./widgets.js";

/** @import { Answer, Question } from "../projects/questions.js" */

/**
 * @param {Question} question
 * @param {(answer: Answer) => unknown} onAnswer
 */
export function questionView({ problem, ask, answers }, onAnswer) {
  const choice = (/** @type {Answer} */ answer) =>
    html`<button type="button" @click=${firstClick(() => onAnswer(answer))}>
      <span>${answer.label}</span>${answer.sample && html`<code>${answer.sample}</code>`}
    </button>`;
  return html`<div class="choices" role="group" aria-label=${ask}>
    <b>${ask}</b><p>${problem}</p>${answers.map(choice)}
  </div>`;
}

/**
 * Asks in a dialog, and gives null if that is closed without an answer.
 * @param {Question} question
 * @returns {Promise<Answer | null>}
 */
export function askQuestion(question) {
  return new Promise((resolve) => {
    const finish = (/** @type {Answer | null} */ answer) => {
      box.close();
      box.remove();
      resolve(answer);
    };
    const cancel = () => finish(null);
    // The dialog takes the focus itself, so that a stray Enter chooses nothing.
    const box = /** @type {HTMLDialogElement} */ (
      element(html`<dialog aria-label=${question.ask} tabindex="-1" @close=${cancel}>
        ${questionView(question, finish)}<p>${button("Cancel", cancel)}</p>
      </dialog>`)
    );
    document.body.append(box);
    box.showModal();
    box.focus();
  });
}
