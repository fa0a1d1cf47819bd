// The dialog that asks for the name of a file or a project.

import { html } from "lit-html";
import { showDialog } from "../ui/dialogs.js";
import { field } from "../ui/dom.js";
import { wordsFor } from "../ui/notices.js";

/**
 * Asks for a name until `accept` takes it without a refusal, or the user gives up.
 * @param {string} question
 * @param {string} suggestion
 * @param {(name: string) => void} accept
 */
export async function askName(question, suggestion, accept, refusal = "") {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    box.close(field("ask-name").value.trim());
  };
  /** @type {() => unknown} */
  const view = () => html`<form class="actions" @submit=${submit}>
      <input id="ask-name" aria-label="Name" aria-describedby="ask-refusal" .value=${suggestion}
        autofocus autocomplete="off" autocapitalize="off" spellcheck="false">
      <button class="primary">OK</button>
    </form>
    <p id="ask-refusal" role="alert">${refusal}</p>`;
  const box = showDialog(question, "ask", view);
  const [start, end] = [suggestion.lastIndexOf("/") + 1, suggestion.search(/(\.\w+)?$/)];
  field("ask-name").setSelectionRange(start, end);
  const name = await box.closed;
  try {
    if (name !== null) accept(name);
  } catch (error) {
    await askName(question, name, accept, wordsFor(error));
  }
}
