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
