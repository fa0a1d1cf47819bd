// The buttons beside a game. Each hands the keyboard back to it.

import { part } from "./dom.js";

/**
 * @param {() => void} focus
 * @param {Record<string, () => void>} actions By their buttons' ids. Full screen needs none.
 */
export function connectToolbar(focus, actions) {
  const all = { ...actions, "full-screen": () => setFullScreen(!document.fullscreenElement) };
  for (const [id, act] of Object.entries(all)) onPress(id, focus, act);
  part("full-screen").hidden = !document.fullscreenEnabled;
}

/**
 * For a touch screen, which has no Escape key.
 * @param {import("../input/touch.js").Receiver} receiver
 */
export function connectPause({ focus, sendKey }) {
  onPress("pause", focus, () => {
    sendKey("keydown", "Escape");
    sendKey("keyup", "Escape");
  });
}

/** @param {boolean} isOn */
export async function setFullScreen(isOn) {
  // A game's own page goes whole, with its touch controls.
  const screen = document.body.matches(".play") ? document.documentElement : part("stage");
  // A browser refuses unless the player has just pressed something.
  await (isOn ? screen.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

/**
 * @param {string} id
 * @param {() => void} focus
 * @param {() => void} act
 */
function onPress(id, focus, act) {
  const button = /** @type {HTMLButtonElement | null} */ (part(id));
  const press = () => {
    focus();
    act();
  };
  button?.addEventListener("click", press);
  // A browser makes no click of a tap while another finger is down, as a thumb on a pad is.
  button?.addEventListener("touchend", (event) => {
    const [{ clientX, clientY }] = event.changedTouches;
    if (button.disabled || !button.contains(document.elementFromPoint(clientX, clientY))) return;
    if (event.cancelable) event.preventDefault();
    press();
  });
}
