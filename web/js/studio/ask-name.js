// The dialog that asks for the name of a file or a project.

import { dialog, field, part } from "../ui/dom.js";
import { wordsFor } from "../ui/notices.js";

/**
 * Asks for a name until `accept` takes it without a refusal, or the user gives up.
 * @param {string} question
 * @param {string} suggestion
 * @param {(name: string) => void} accept
 */
export function askName(question, suggestion, accept) {
  const [input, refusal] = [field("ask-name"), part("ask-refusal")];
  part("ask-title").textContent = question;
  refusal.textContent = "";
  input.value = suggestion;
  part("ask-form").onsubmit = (event) => {
    event.preventDefault();
    dialog("ask").close();
    try {
      accept(input.value.trim());
    } catch (error) {
      dialog("ask").showModal();
      refusal.textContent = wordsFor(error);
      input.focus();
    }
  };
  dialog("ask").showModal();
  input.focus();
  input.setSelectionRange(suggestion.lastIndexOf("/") + 1, suggestion.search(/(\.\w+)?$/));
}
