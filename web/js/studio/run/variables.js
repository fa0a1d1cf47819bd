// The running program's variables, kept up to date while they are on show.

import { make, part, setText } from "../../ui/dom.js";

/** @import { Sandbox } from "../../sandbox/sandbox.js" */

const REFRESH_MS = 250;

export class Variables {
  #sandbox;
  #timer = 0;
  #turn = 0;
  #names = "";

  /** @param {Sandbox} sandbox */
  constructor(sandbox) {
    this.#sandbox = sandbox;
  }

  /** Shows them now, and goes on for as long as the panel is open and there are any. */
  async watch() {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    if (part("variables").hidden) return;
    const found = await this.#sandbox.variables();
    if (turn !== this.#turn) return;
    this.#show(found);
    this.#timer = setTimeout(() => this.watch(), REFRESH_MS);
  }

  /** @param {Awaited<ReturnType<Sandbox["variables"]>>} found */
  #show(found) {
    const body = part("variable-rows");
    const names = JSON.stringify(found.map(({ scope, name }) => [scope, name]));
    part("no-variables").hidden = found.length > 0;
    part("variable-table").hidden = !found.length;
    // Rows are made only when the names change, so that a value can be selected and read.
    if (names !== this.#names) body.replaceChildren(...found.flatMap(rowsFor));
    this.#names = names;
    for (const [index, cell] of [...body.querySelectorAll("td")].entries()) {
      cell.title = found[index].type;
      setText(cell, found[index].value);
    }
  }
}

/**
 * @param {{ scope: string, name: string }} variable
 * @param {number} index
 * @param {{ scope: string }[]} all
 */
function rowsFor({ scope, name }, index, all) {
  const row = make("tr", {}, make("th", { scope: "row" }, name), make("td"));
  if (all[index - 1]?.scope === scope) return [row];
  return [
    make("tr", { className: "scope" }, make("th", { colSpan: 2, scope: "rowgroup" }, scope)),
    row,
  ];
}
