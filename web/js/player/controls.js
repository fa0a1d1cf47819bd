// Gives a player touch controls, and on a phone the menus of a game that has the kit.

import { showMenu } from "../input/menu.js";
import { connectTouch, showTouch } from "../input/touch.js";

/**
 * @param {import("./player.js").Player} player
 * @param {import("../input/touch.js").Layouts} layouts
 */
export function connectControls(player, layouts) {
  const { focus, sandbox } = player;
  const keys = { focus, sendKey: sandbox.sendKey.bind(sandbox) };
  const click = (/** @type {number[]} */ at) => {
    focus();
    sandbox.click(at);
  };
  connectTouch(keys, layouts);
  sandbox.on("touch", ([scheme, isActive]) => {
    showTouch(scheme, isActive);
    document.body.classList.add("can-pause");
  });
  sandbox.on("menu", (menu) => showMenu(menu, click));
  player.addEventListener("state", () => {
    if (player.isRunning) return;
    showMenu("null", click);
    showTouch("", true);
    document.body.classList.remove("can-pause");
  });
  return keys;
}
