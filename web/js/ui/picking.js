// The two ways in which a user gives the page files: a picker, and a drop.

import { html, nothing } from "lit-html";
import { fromDrop, fromFile } from "../projects/folders.js";
import { field, part, withInput } from "./dom.js";
import { guarded } from "./notices.js";

/** @typedef {ReturnType<typeof fromFile>} Picked */

/**
 * @param {string[]} buttons
 * @param {string} picker
 * @param {(picked: Picked[]) => Promise<void>} take
 */
export function connectPicker(buttons, picker, take) {
  const input = field(picker);
  for (const id of buttons) part(id).onclick = () => input.click();
  input.onchange = guarded(() => {
    const picked = takeFiles(input).map((file) => fromFile(file));
    return picked.length && take(picked);
  });
}

/**
 * A button that picks one file, for a lit-html template.
 * @param {string} words
 * @param {string} accept
 * @param {(file: File) => unknown} take
 * @param {string} [label] A fuller name, to be read out.
 */
export function filePicker(words, accept, take, label) {
  const open = (/** @type {any} */ { currentTarget }) => currentTarget.nextSibling.click();
  const pick = withInput((input) => takeFiles(input).map((file) => take(file)));
  return html`<button type="button" aria-label=${label ?? nothing} @click=${open}
    >${words}</button><input type="file" accept=${accept} hidden @change=${pick}>`;
}

/**
 * The body's `data-drop` names the zone that files are over: an element's `data-zone`, or "page".
 * @param {(picked: Picked[], zone: string) => Promise<void>} take
 */
export function connectDrops(take) {
  const onDrag = guarded(async (/** @type {Event} */ event) => {
    const { type, target, relatedTarget, dataTransfer } = /** @type {DragEvent} */ (event);
    if (!dataTransfer?.types.includes("Files") || (type === "dragleave" && relatedTarget)) return;
    event.preventDefault();
    // The editor would paste the file's text as well.
    event.stopPropagation();
    const within = target instanceof Element ? target.closest("[data-zone]") : null;
    const zone = within?.getAttribute("data-zone") ?? "page";
    document.body.dataset.drop = type === "dragover" ? zone : "";
    if (type === "drop") await take(await fromDrop(dataTransfer), zone);
  });
  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, onDrag, true);
}

/** @param {HTMLInputElement} input */
function takeFiles(input) {
  const files = [...(input.files ?? [])];
  // Or the same file could not be picked twice.
  input.value = "";
  return files;
}
