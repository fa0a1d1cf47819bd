// The Share dialog.

import { MAX_LINK, writeLink } from "../../projects/link.js";
import { dialog, field, part } from "../../ui/dom.js";
import { copySelection, guarded, tell } from "../../ui/notices.js";
import { art } from "../site.js";

/** @import { Workspace } from "../workspace.js" */

// Some chat apps take no more than this.
const LONG_LINK = 2000;

/** @param {Workspace} workspace */
export function connectShare(workspace) {
  const link = field("link");
  part("share").onclick = guarded(async () => {
    const fragment = await writeLink(workspace.project.toProject(), art);
    link.value = fragment ? location.origin + location.pathname + fragment : "";
    part("has-link").hidden = !fragment;
    part("too-big").hidden = Boolean(fragment);
    part("long-link").hidden = link.value.length <= LONG_LINK;
    part("link-length").textContent = link.value.length.toLocaleString("en");
    part("most-length").textContent = MAX_LINK.toLocaleString("en");
    part("copied").textContent = "";
    dialog("sharing").showModal();
    (fragment ? link : part("save-instead")).focus();
  });
  link.onfocus = () => link.select();
  part("copy-link").onclick = async () => {
    link.select();
    part("copied").textContent = await copySelection(link.value);
  };
  part("save-instead").onclick = guarded(async () => {
    dialog("sharing").close();
    const { saveZip } = await import("../files/save.js");
    const name = await saveZip(workspace.project.toProject());
    tell(`Saved “${name}” to your downloads, without its history.`, { topic: "saved" });
  });
}
