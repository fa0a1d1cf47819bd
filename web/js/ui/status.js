// What covers the canvas when no app is running: progress, a fault, or the app's end.

import { part } from "./dom.js";

/**
 * @param {number} done
 * @param {number} total
 */
export function showProgress(done, total) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  part("progress").setAttribute("value", String(done / total));
  part("progress-words").textContent =
    done < total ? `${megabytes(done)} of ${megabytes(total)} MB` : "Starting…";
}

export function showReady() {
  part("notice").hidden = true;
  part("fault").replaceChildren();
  document.body.dataset.state = "ready";
}

/** @param {string} message */
export function showFault(message, details = "") {
  // The page's own inline script has this, because it must work when this file does not load.
  Reflect.get(window, "recessFault")(message, details);
}

/** @param {import("../sandbox/sandbox.js").Failure} failure */
export function showFailure({ message, traceback, places }) {
  const place = places.find(({ file }) => !file.startsWith("recess/kit/"));
  showFault(message + (place ? ` (${place.file}, line ${place.line})` : ""), traceback);
}

export function showEnd() {
  showFault("The program has ended.");
  document.body.dataset.state = "ready";
}
