// What to say of a program that failed, and where to point.

import { html } from "lit-html";
import { button, element } from "../ui/widgets.js";

/** @import { Files } from "../projects/project.js" */
/** @import { Failure } from "../sandbox/sandbox.js" */
/** @typedef {{ file: string, line: number }} Place */

/**
 * Python's own words, as `Kind: message`.
 * @param {Failure} failure
 */
export function headline({ kind, message }) {
  const isPythons = /(Error|Exception|error)$/.test(kind) && !message.includes(`${kind}:`);
  return (isPythons && message !== kind ? `${kind}: ${message}` : message).slice(0, 500);
}

/**
 * The innermost line that the student wrote. A copy of an app carries the kit, which they did not.
 * @param {Failure} failure
 * @param {Files} files
 */
export function ownPlace({ places }, files) {
  const known = places.filter(({ file }) => Object.hasOwn(files, file));
  return known.find(({ file }) => !file.startsWith("recess/kit/")) ?? known.at(0);
}

/**
 * Shows the student's line, a plain sentence if there is one, and Python's own words.
 * @param {Failure} failure
 * @param {Files} files
 * @param {import("./player.js").Options} options
 */
export function failureCard(failure, files, { explain, goTo }) {
  const [place, sentence] = [ownPlace(failure, files), explain?.(failure, files)];
  const where = place && `${place.file}, line ${place.line}`;
  const link = where && goTo && button(where, () => goTo(place), { kind: "place" });
  const report = html`<details ?open=${!goTo}>
    <summary>Python's full report</summary><pre translate="no" tabindex="0">${failure.traceback}</pre>
  </details>`;
  return element(html`<div class="failure">
    ${link}<p>${sentence || headline(failure)}${where && !link ? ` (${where})` : ""}</p>
    ${sentence && html`<code translate="no">${headline(failure)}</code>`}${failure.traceback && report}
  </div>`);
}
