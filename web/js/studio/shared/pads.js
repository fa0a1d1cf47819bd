// Touch controls for a shared game.

import { make } from "../../ui/dom.js";

/** @import { Pads } from "../../projects/touch.js" */

/**
 * Makes the same elements as the `pad` macro in parts.html.
 * @param {Pads} pads
 */
export function makePads({ left, right, isStick }) {
  return [pad(left, isStick ? "left stick" : "left"), pad(right, "right")].flatMap(
    (it) => it ?? [],
  );
}

/**
 * @param {string[]} rows
 * @param {string} classes
 */
function pad(rows, classes) {
  if (!rows.length) return null;
  const grid = rows.map((row) => row.split(" "));
  const columns = Math.max(...grid.map((row) => row.length));
  const cells = grid.flatMap((row) =>
    row.map((cell) => {
      const [label, code] = cell.split(/:(?=\w+$)/);
      const style = `--span: ${Math.floor(columns / row.length)}`;
      const className = label.length === 1 ? "sign" : "";
      return code ? make("span", { "data-code": code, style, className }, label) : make("i");
    }),
  );
  const style = `--columns: ${columns}`;
  return make("div", { className: `pad ${classes}`, style, "aria-hidden": true }, ...cells);
}
