// The two ways in which a user gives the page files: a picker, and a drop.

import { fromDrop, fromFile } from "../projects/folders.js";
import { field, part } from "./dom.js";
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
    const picked = [...(input.files ?? [])].map((file) => fromFile(file));
    // Or the same file could not be picked twice.
    input.value = "";
    return picked.length && take(picked);
  });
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
