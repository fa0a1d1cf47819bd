// A dialog that is made when it is wanted, and drawn afresh from its state.

import { html, render } from "lit-html";
import { element } from "./widgets.js";

/**
 * `closed` gives the value of the button that closed it, or "".
 * @param {string} title
 * @param {string} id
 * @param {() => unknown} view
 */
export function showDialog(title, id, view) {
  const box = /** @type {HTMLDialogElement} */ (
    element(html`<dialog id=${id} class="task" aria-label=${title}></dialog>`)
  );
  const update = () => void render(html`<h2>${title}</h2>${view()}`, box);
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue);
    };
  });
  document.body.append(box);
  update();
  box.showModal();
  return { update, closed, close: () => box.close(), element: box };
}

/**
 * @param {string} words
 * @param {(file: File) => unknown} take
 */
export function filePicker(words, take) {
  const pick = (/** @type {any} */ { target }) => {
    const [file] = target.files;
    // Or the same file could not be picked twice.
    target.value = "";
    if (file) take(file);
  };
  return html`<button type="button"
    @click=${(/** @type {any} */ { currentTarget }) => currentTarget.nextSibling.click()}
    >${words}</button><input type="file" accept=".csv,.tsv,.txt,.xls" hidden @change=${pick}>`;
}
