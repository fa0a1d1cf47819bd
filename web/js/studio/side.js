// The column beside the code, which shows one thing at a time. In a small window the game is one.

import { part } from "../ui/dom.js";

// As in small-windows.css.
const SHARES_WITH_GAME = matchMedia("(40rem <= width < 66rem)");
let [chosen, isGameInFront] = ["file-panel", true];

/** @param {import("../player/player.js").Player} player */
export function connectSide(player) {
  player.addEventListener("state", () => player.state === "starting" && showSide("game"));
  part("stop").addEventListener("click", leaveGame);
  // Back at the code, a student needs the brief again, unless there is a fault or a value to read.
  part("code").addEventListener("click", () => {
    if (["running", "finished"].includes(player.state) && !part("console").hidden) leaveGame();
  });
  for (const tab of tabs()) tab.onclick = () => showSide(tab.dataset.side ?? "");
  SHARES_WITH_GAME.onchange = update;
}

/** @param {string} id That of a panel, or "game". */
export function showSide(id) {
  isGameInFront = id === "game";
  if (!isGameInFront) chosen = id;
  update();
}

/** Puts the brief back, if the game has taken its place. */
export function leaveGame() {
  if (chosen !== "file-panel") showSide(chosen);
}

function update() {
  const front = isGameInFront && SHARES_WITH_GAME.matches ? "game" : chosen;
  part("studio").dataset.side = front;
  for (const tab of tabs()) {
    const { side = "" } = tab.dataset;
    tab.setAttribute("aria-pressed", String(side === front));
    // The game's frames have to stay in the page, so the style sheet only covers it.
    if (side !== "game") part(side).hidden = side !== front;
  }
}

function tabs() {
  return /** @type {NodeListOf<HTMLElement>} */ (part("sides").querySelectorAll("[data-side]"));
}
