// Draws how a hand-in grew.

import { html, svg } from "lit-html";
import { dateOf } from "../controls.js";

/** @import { Step } from "./growth.js" */

// A longer pause than this starts another sitting.
const PAUSE_MS = 30 * 60_000;

/** @param {Step[]} [steps] */
export function historyView(steps) {
  if (!steps?.length) {
    return html`<p>It has no history. Only the studio's Save to file keeps one.</p>`;
  }
  const sittings = steps.filter(({ time }, at) => !at || time - steps[at - 1].time > PAUSE_MS);
  const most = Math.max(1, ...steps.map(({ lines }) => lines));
  const leap = Math.max(0, ...steps.slice(1).map(({ added }) => added));
  const bars = steps.map(
    (
      { lines, added },
      at,
    ) => svg`<rect x=${at} y=${most - lines} width="0.85" height=${lines}></rect>
      <rect class="added" x=${at} y=${most - lines} width="0.85" height=${at && added}></rect>`,
  );
  return html`<details class="growth">
    <summary>
      <svg viewBox="0 0 ${Math.max(steps.length, 20)} ${most}" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
      <span>Versions: ${steps.length}. Sittings: ${sittings.length}. From ${steps[0].lines} lines to
        ${steps.at(-1)?.lines}, with at most ${leap} new at once.</span>
    </summary>
    <div tabindex="0" role="group" aria-label="Versions"><table>
      <tr><th>When</th><th>Why it was kept</th><th>Lines</th><th>New</th><th>Checks</th></tr>
      ${steps.map(
        (step) => html`<tr><td>${dateOf(step.time)}</td><td>${step.reason}</td>
          <td>${step.lines}</td><td>${step.added}</td><td>${step.checks?.join(" of ")}</td></tr>`,
      )}
    </table></div>
  </details>`;
}
