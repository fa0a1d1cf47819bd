// Has Doodlebox draw a sprite, or change one. In this mode it leaves its own stored picture alone.

import { baseName, ProjectError } from "../../projects/project.js";
import { dialog, part } from "../../ui/dom.js";
import { guarded, offerUndo } from "../../ui/notices.js";

/** @import { Bytes, Files } from "../../projects/project.js" */

// The size of Doodlebox's picture.
const [MAX_WIDTH, MAX_HEIGHT] = [640, 440];

/**
 * A frame outlasts the dialog, so that closing that by mistake loses no drawing.
 * @type {Map<Bytes | null, { frame: HTMLIFrameElement, keep: (png: Bytes) => void }>} By what it began with.
 */
const drawings = new Map();

/** @param {(files: Files) => void} add */
export function connectSprite(add) {
  part("draw-sprite").onclick = () => draw(null, "1", (png) => add({ "sprite.png": png }));
  const onMessage = guarded((/** @type {MessageEvent} */ { source, data }) => {
    for (const [key, { frame, keep }] of drawings) {
      // A running program can post messages too.
      if (!source || source !== frame.contentWindow || data?.kind !== "sprite") continue;
      keep(new Uint8Array(data.png));
      dialog("sprite").close();
      frame.remove();
      drawings.delete(key);
      part("preview").focus();
    }
  });
  addEventListener("message", onMessage);
}

/**
 * Opens one of a project's pictures. It comes back in the same place, and at the same size.
 * @param {import("../../projects/open-project.js").OpenProject} project
 * @param {string} path
 * @param {Bytes} bytes
 */
export async function redraw(project, path, bytes) {
  const file = new File([bytes], baseName(path));
  const { width, height } = await createImageBitmap(file);
  if (width > MAX_WIDTH || height > MAX_HEIGHT) {
    throw new ProjectError(`Doodlebox has room for ${MAX_WIDTH} × ${MAX_HEIGHT} pixels at most.`);
  }
  const keep = (/** @type {Bytes} */ png) => {
    const undo = project.replace(new Map([[path, png]]), `Before redrawing ${path}`);
    offerUndo(`Changed ${path}.`, undo);
  };
  Object.assign(draw(bytes, `${width}x${height}`, keep), { sprite: file });
}

/**
 * @param {Bytes | null} key
 * @param {string} size As the address has it.
 * @param {(png: Bytes) => void} keep
 */
function draw(key, size, keep) {
  const frame = drawings.get(key)?.frame ?? document.createElement("iframe");
  drawings.set(key, { frame, keep });
  if (!frame.src) {
    Object.assign(frame, { src: `paint/index.html?sprite=${size}`, title: "Doodlebox" });
    part("sprite-frame").append(frame);
  }
  for (const each of drawings.values()) each.frame.hidden = each.frame !== frame;
  dialog("sprite").showModal();
  return frame;
}
