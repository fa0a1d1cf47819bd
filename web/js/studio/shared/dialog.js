// The Share dialog.

import { asKind, MAX_LINK, writeLink } from "../../projects/link.js";
import { dialog, field, part } from "../../ui/dom.js";
import { copySelection, guarded, tell } from "../../ui/notices.js";
import { art } from "../site.js";

/** @import { Workspace } from "../workspace.js" */

// Some chat apps take no more than this.
const LONG_LINK = 2000;

/** @param {Workspace} workspace */
export function connectShare(workspace) {
  const link = field("link");
  /** @type {string | null} */
  let fragment = null;
  const show = () => {
    const address = (/** @type {"play" | "code"} */ kind) =>
      fragment ? location.origin + location.pathname + asKind(kind, fragment) : "";
    link.value = address(field("as-code").checked ? "code" : "play");
    field("embed").value = embedding(address("code"), workspace.project.info.title);
    part("copied").textContent = "";
  };
  part("link-kind").onchange = show;
  part("share").onclick = guarded(async () => {
    fragment = await writeLink(workspace.project.toProject(), art, workspace.project.info);
    show();
    part("has-link").hidden = !fragment;
    part("too-big").hidden = Boolean(fragment);
    part("long-link").hidden = link.value.length <= LONG_LINK;
    part("link-length").textContent = link.value.length.toLocaleString("en");
    part("most-length").textContent = MAX_LINK.toLocaleString("en");
    dialog("sharing").showModal();
    (fragment ? link : part("save-instead")).focus();
  });
  for (const input of [link, field("embed")]) {
    input.onfocus = () => input.select();
    part(`copy-${input.id}`).onclick = async () => {
      input.select();
      part("copied").textContent = await copySelection(input.value);
    };
  }
  part("save-instead").onclick = guarded(async () => {
    dialog("sharing").close();
    const { saveZip } = await import("../files/save.js");
    const name = await saveZip(workspace.project.toProject());
    tell(`Saved “${name}” to your downloads, without its history.`, { topic: "saved" });
  });
}

/** Opens Share with a link that shows the code, at the student's step. */
export function askForHelp() {
  field("as-code").checked = true;
  part("share").click();
}

/**
 * @param {string} src
 * @param {string} title
 */
function embedding(src, title) {
  const frame = document.createElement("iframe");
  const fields = { title, width: "100%", height: "480", loading: "lazy" };
  return Object.assign(frame, fields, { allow: "autoplay; fullscreen; gamepad", src }).outerHTML;
}
