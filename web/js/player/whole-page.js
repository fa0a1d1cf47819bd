// What a player adds when it has a page to itself: touch controls, and every press and key.

import { part } from "../ui/dom.js";
import { connectPause } from "../ui/toolbar.js";
import { connectControls } from "./controls.js";

/**
 * @param {import("./player.js").Player} player
 * @param {import("../input/touch.js").Layouts} layouts
 */
export function fillPage(player, layouts) {
  const { focus } = player;
  connectPause(connectControls(player, layouts));
  addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest("#notice, #console, #update, dialog")) return;
    event.preventDefault();
    focus();
  });
  window.addEventListener("keydown", ({ target, key }) => {
    if (target === document.body && key !== "Tab" && key !== "Shift") focus();
  });
  document.addEventListener("prerenderingchange", focus);
  player.addEventListener("state", () => {
    if (player.isRunning) part("notice").hidden = true;
  });
}
