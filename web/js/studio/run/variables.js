// The running program's variables, kept up to date while they are on show.

import { html, render } from "lit-html";
import { part } from "../../ui/dom.js";

const REFRESH_MS = 250;

/** @param {import("../../sandbox/sandbox.js").Sandbox} sandbox */
export async function watchVariables(sandbox) {
  if (!part("variables").hidden) {
    const found = await sandbox.variables();
    const rows = found.map(({ scope, name, type, value }, index) => [
      found[index - 1]?.scope === scope
        ? ""
        : html`<tr class="scope"><th colspan="2" scope="rowgroup">${scope}</th></tr>`,
      html`<tr><th scope="row">${name}</th><td title=${type}>${value}</td></tr>`,
    ]);
    const none = html`<p>While the game runs, its variables show here.</p>`;
    render(rows.length ? html`<table><tbody>${rows}</tbody></table>` : none, part("variables"));
  }
  setTimeout(watchVariables, REFRESH_MS, sandbox);
}
