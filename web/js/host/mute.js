// What can silence a page: the site's mute setting, and the ring switch of an iPhone.

import { attempt } from "../support/attempt.js";
import { Records } from "./records.js";

const NAME = "settings";
const VERSION = 1;

/** Safari obeys this only in a page of the site, never in the sandbox's frame. */
export function ignoreRingSwitch() {
  const session = Reflect.get(navigator, "audioSession");
  if (session) session.type = "playback";
}

/**
 * Keeps a sandbox and its button in step with the site's setting. Returns a way to switch that.
 * @param {HTMLElement} button
 * @param {import("../sandbox/sandbox.js").Sandbox} sandbox
 */
export function connectMute(button, sandbox) {
  const show = (/** @type {boolean} */ isMuted) =>
    button.setAttribute("aria-pressed", `${isMuted}`);
  // A program may mute itself, but it has no say in the site's setting.
  sandbox.on("muted", show);
  const setSiteMute = followSiteMute((isMuted) => {
    show(isMuted);
    sandbox.setMuted(isMuted);
  });
  return () => setSiteMute(button.getAttribute("aria-pressed") !== "true");
}

/**
 * Calls `show` with the setting, now and whenever it changes. Returns a way to change it.
 * @param {(isMuted: boolean) => void} show
 */
function followSiteMute(show) {
  const records = new Records("recess:");
  const read = () =>
    attempt(() => JSON.parse(records.read(NAME) ?? `{"version": ${VERSION}, "values": {}}`));
  const stored = () => read()?.values?.muted === true;
  let known = stored();
  // Only a change counts, or a mute that could not be stored would be undone.
  const catchUp = () => {
    if (stored() === known) return;
    known = !known;
    show(known);
  };
  records.onChange(catchUp);
  // A page that Back returns to, or that was prerendered, has missed the changes made meanwhile.
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  show(known);
  return (/** @type {boolean} */ muted) => {
    const record = read();
    // One that is damaged, or from a later version, is left for the kit to set aside.
    if (record?.version === VERSION) {
      records.write(NAME, JSON.stringify({ ...record, values: { ...record.values, muted } }));
    }
    known = stored();
    show(muted);
  };
}
