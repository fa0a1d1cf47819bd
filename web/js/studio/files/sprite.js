// Has Doodlebox draw a sprite. In this mode it leaves its own stored picture alone.

import { dialog, part } from "../../ui/dom.js";
import { guarded } from "../../ui/notices.js";

/** @import { Files } from "../../projects/project.js" */

/** @param {(files: Files) => void} add */
export function connectSprite(add) {
  /** @type {HTMLIFrameElement | null} */
  let frame = null;

  part("draw-sprite").onclick = () => {
    // The frame outlasts the dialog, so that closing it by mistake loses no drawing.
    frame ??= part("sprite-frame").appendChild(document.createElement("iframe"));
    if (!frame.src) Object.assign(frame, { src: "paint/index.html?sprite=1", title: "Doodlebox" });
    dialog("sprite").showModal();
  };
  const onMessage = guarded((/** @type {MessageEvent} */ { source, data }) => {
    // A running program can post messages too.
    if (!source || source !== frame?.contentWindow || data?.kind !== "sprite") return;
    add({ "sprite.png": new Uint8Array(data.png) });
    dialog("sprite").close();
    frame?.remove();
    frame = null;
    part("preview").focus();
  });
  addEventListener("message", onMessage);
}
