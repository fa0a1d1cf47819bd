// The Share dialog.

import { asKind, MAX_LINK, writeLink } from "../../projects/link.js";
import { RECORDING } from "../../projects/project.js";
import { dialog, field, part } from "../../ui/dom.js";
import { copySelection, guarded, tell } from "../../ui/notices.js";
import { art } from "../site.js";

/** @import { Workspace } from "../workspace.js" */

// Some chat apps take no more than this.
const LONG_LINK = 2000;

/**
 * @param {Workspace} workspace
 * @param {import("../../player/timeline/timeline.js").Timeline} timeline
 */
export function connectShare(workspace, timeline) {
  const [link, withRecording] = [field("link"), field("with-recording")];
  // A recording that came from someone else is not passed on unasked either.
  const shared = () => {
    const project = workspace.project.toProject();
    const { [RECORDING]: _, ...files } = project.files;
    const recording = withRecording.checked && timeline.recording?.toFile();
    return { ...project, files: recording ? { ...files, [RECORDING]: recording } : files };
  };
  /** @type {string | null} */
  let fragment = null;
  const show = () => {
    const address = (/** @type {"play" | "code"} */ kind) =>
      fragment ? location.origin + location.pathname + asKind(kind, fragment) : "";
    link.value = address(field("as-code").checked ? "code" : "play");
    field("embed").value = fragment ? embedding(address("code"), workspace.project.info.title) : "";
    part("copied").textContent = "";
  };
  part("link-kind").onchange = show;
  const write = async () => {
    const { checked } = withRecording;
    // The link that is being replaced must not be copied meanwhile.
    fragment = null;
    show();
    const written = await writeLink(shared(), art, workspace.project.info);
    if (checked !== withRecording.checked) return;
    fragment = written;
    show();
    part("has-link").hidden = !fragment;
    part("too-big").hidden = Boolean(fragment);
    part("long-link").hidden = link.value.length <= LONG_LINK;
    part("link-length").textContent = link.value.length.toLocaleString("en");
    part("most-length").textContent = MAX_LINK.toLocaleString("en");
  };
  withRecording.onchange = guarded(() => {
    if (withRecording.checked) field("as-code").checked = true;
    return write();
  });
  part("share").onclick = guarded(async () => {
    const { recording } = timeline;
    part("recording").hidden = !recording || recording.frames < 2 || Boolean(recording.job);
    withRecording.disabled = !recording?.isOf(workspace.project.toProject());
    withRecording.checked = false;
    await write();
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
    const name = await saveZip(shared());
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
