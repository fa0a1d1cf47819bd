// Touch controls for a shared game, from the keys that its code names.

import { make } from "../../ui/dom.js";

/**
 * Rows for the left and the right thumb, as the kit's `About.touch` has them.
 * @typedef {{ left: string[], right: string[], isStick: boolean }} Pads
 */

// Up, left, right and down: each key's name in Python, and the browser's code for it.
const ARROWS = { up: "ArrowUp", left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown" };
const LETTERS = { w: "KeyW", a: "KeyA", d: "KeyD", s: "KeyS" };
const MAX_BUTTONS = 12;

/**
 * @param {string} source All of a project's Python.
 * @param {[string, string[]][]} known Every other key's cell and its names, the commonest last.
 * @returns {Pads}
 */
export function padsFor(source, known) {
  // As pygame names them, and as Pygame Zero does.
  const found = source.matchAll(/\b(?:K_|keyboard\.(?:K_)?|keys\.(?:K_)?)(\w+)/g);
  const keys = new Set([...found].map(([, name]) => name.toLowerCase()));
  const has = (/** @type {string} */ name) => keys.has(name);
  // One of these letters alone is a command, such as S for start.
  const usesLetters = ["a", "d"].every(has) || ["w", "s"].every(has);
  const steering = Object.keys(ARROWS).some(has) ? ARROWS : usesLetters ? LETTERS : {};
  const cells = Object.entries(steering).map(([name, code], index) =>
    has(name) ? `${"↑←→↓"[index]}:${code}` : "",
  );
  const [up, left, right, down] = cells.map((cell) => cell || ".");
  const isStick = Boolean((cells[0] || cells[3]) && (cells[1] || cells[2]));
  const buttons = known
    .filter(([, names]) => names.some((name) => has(name) && !Object.hasOwn(steering, name)))
    .map(([cell]) => cell)
    .slice(-MAX_BUTTONS);
  const stick = [`. ${up} .`, `${left} . ${right}`, `. ${down} .`];
  return {
    left: isStick ? stick : inRows(cells.filter(Boolean), cells[1] || cells[2] ? 2 : 1),
    right: inRows(buttons, buttons.length > 4 ? 3 : 2),
    isStick,
  };
}

/**
 * @param {string[]} cells
 * @param {number} width
 */
function inRows(cells, width) {
  const length = Math.ceil(cells.length / width);
  return Array.from({ length }, (_, row) => cells.slice(row * width, (row + 1) * width).join(" "));
}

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
