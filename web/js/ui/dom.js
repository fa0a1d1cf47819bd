// Finds the elements that the page's template has, and helps with their events.

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (part(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (part(id));
}

/**
 * Leaves the same words alone, or a screen reader would say them again.
 * @param {HTMLElement} element
 * @param {string} words
 */
export function setText(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * @param {(input: HTMLInputElement) => unknown} act
 * @returns {(event: Event) => unknown}
 */
export const withInput = (act) => (event) => act(/** @type {HTMLInputElement} */ (event.target));

/**
 * For a button after which another takes its place, and would get a double click's second click.
 * @param {() => unknown} act
 * @returns {(event?: MouseEvent) => unknown}
 */
export const firstClick = (act) => (event) => Number(event?.detail) > 1 || act();
