// The two edges of the code, which can be dragged, or moved with the arrow keys.

import { part } from "../ui/dom.js";

// As shares of the window's width, in percent.
const [LEAST, MOST, STEP] = [10, 60, 3];
const MIN_FOR_CODE = 20;

export function connectSplitters() {
  const [side, game] = [part("side"), part("game")];
  connect(part("side-edge"), side, game, 1);
  connect(part("game-edge"), game, side, -1);
}

/**
 * @param {HTMLElement} edge
 * @param {HTMLElement} column Its id is also the name of its width in the style sheet.
 * @param {HTMLElement} other
 * @param {number} sign 1 if the column grows to the right, or else -1.
 */
function connect(edge, column, other, sign) {
  const shareOf = (/** @type {HTMLElement} */ each) => (100 * each.offsetWidth) / innerWidth;
  const resize = (/** @type {number} */ share) => {
    const most = Math.min(MOST, 100 - MIN_FOR_CODE - shareOf(other));
    const width = Math.max(LEAST, Math.min(share, most));
    column.parentElement?.style.setProperty(`--${column.id}`, `${width}vw`);
  };
  const describe = () => edge.setAttribute("aria-valuenow", shareOf(column).toFixed());
  new ResizeObserver(describe).observe(column);
  edge.onkeydown = ({ key }) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (way) resize(shareOf(column) + sign * way * STEP);
  };
  edge.onpointerdown = (down) => {
    const before = shareOf(column);
    down.preventDefault();
    edge.setPointerCapture(down.pointerId);
    edge.onpointermove = ({ clientX }) =>
      resize(before + (100 * sign * (clientX - down.clientX)) / innerWidth);
  };
  edge.onlostpointercapture = () => {
    edge.onpointermove = null;
  };
}
