// What is under the picture: the slider, the plot, and the words about them.

import { html, nothing, render } from "lit-html";
import { field, part, setText } from "../../ui/dom.js";
import { button, iconButton } from "../../ui/widgets.js";
import { nameOf } from "./variables.js";

/** @import { Change } from "../../sandbox/sandbox.js" */
/** @import { Place } from "../failure.js" */
/** @typedef {{toFrame: (frame: number) => void, toLine: (place: Place) => void, unwatch: () => void}} Actions */

export class Bar {
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    const slider = field("frame");
    this.#actions = actions;
    slider.oninput = () => actions.toFrame(slider.valueAsNumber);
    part("previous-frame").onclick = () => actions.toFrame(slider.valueAsNumber - 1);
    part("next-frame").onclick = () => actions.toFrame(slider.valueAsNumber + 1);
  }

  /**
   * @param {number} frame
   * @param {number} frames
   * @param {boolean} isBusy whether more is still to come about this frame
   */
  showFrame(frame, frames, isBusy) {
    for (const id of ["timeline", "tree"]) part(id).ariaBusy = String(isBusy);
    Object.assign(field("frame"), { max: frames, value: frame });
    field("frame").ariaValueText = `${frame} of ${frames}`;
    setText(part("frame-number"), String(frame));
    part("timeline").style.setProperty("--at", String((frame - 1) / Math.max(1, frames - 1)));
  }

  /** @param {number} frame the first that may be false, or Infinity */
  showDrift(frame) {
    const words = `The replay drifted: from about frame ${frame}, it is not what was played.`;
    setText(part("drift"), frame < Infinity ? words : "");
  }

  /** @param {string[]} caption what a check is doing, and the keys that it holds */
  showCaption([words, keys]) {
    render(words ? html`<b>${keys}</b>${words}` : nothing, part("caption"));
    part("caption").hidden = !words;
  }

  /** @param {unknown} words */
  say(words) {
    render(words, part("timeline-note"));
  }

  /** @param {Place | null} place */
  sayDrawnBy(place) {
    this.say(place ? html`Drawn by ${this.#link(place)}` : "Nothing was drawn there.");
  }

  /**
   * @param {string} path the variable that is plotted
   * @param {Change | null | undefined} change null if it cannot be known, and undefined if not yet
   */
  sayChange(path, change) {
    const close = iconButton("close", "Stop plotting", this.#actions.unwatch);
    const words = change === null ? " is not known here." : change ? this.#changed(change) : "…";
    this.say(html`${close}<code translate="no">${nameOf(path)}</code>${words}`);
  }

  /** @param {Change} change */
  #changed({ frame, words, place }) {
    if (!words) return " does not exist here.";
    const when = button(`frame ${frame}`, () => this.#actions.toFrame(frame), { kind: "place" });
    return html` last changed in ${when}${place ? html` by ${this.#link(place)}` : ""}`;
  }

  /** @param {Place} place */
  #link(place) {
    const words = `${place.file}, line ${place.line}`;
    return button(words, () => this.#actions.toLine(place), { kind: "place" });
  }
}
