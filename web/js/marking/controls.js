// The fields that marking's templates share.

import { html, noChange } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { withInput } from "../ui/dom.js";
import { rounded } from "./model/marks.js";

/**
 * Keeps what is being typed when a check's result has the page drawn again.
 * @param {string | number} value
 */
const unlessTyping = (value) =>
  document.activeElement?.matches("input") ? String(value) : live(String(value));

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} onChange is never given an empty one
 */
export function textField(label, value, onChange) {
  const change = withInput((input) => {
    input.value = input.value.trim() || value;
    onChange(input.value);
  });
  return html`<input aria-label=${label} autocomplete="off" maxlength="500"
    .value=${unlessTyping(value)} @change=${change}>`;
}

/**
 * A number that is out of range is refused, and the browser says why.
 * @param {string} label
 * @param {number | null} value
 * @param {(value: number | null) => unknown} onChange
 * @param {{ min?: number, max?: number }} [range]
 */
export function numberField(label, value, onChange, { min = 0, max = 100_000 } = {}) {
  const change = withInput(
    (input) =>
      input.reportValidity() && onChange(input.value ? rounded(input.valueAsNumber) : null),
  );
  return html`<input type="number" step="any" aria-label=${label} min=${min} max=${max}
    .value=${unlessTyping(value ?? "")} @change=${change}>`;
}

/**
 * @param {string} label
 * @param {number | null} time
 * @param {(time: number | null) => unknown} onChange
 */
export function timeField(label, time, onChange) {
  const local = time && new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  // Each digit of a year is a change, and setting the value would start the year again.
  const isTyping = document.activeElement?.matches("[type=datetime-local]");
  return html`<label class="time">${label}<input type="datetime-local" max="9999-12-31T23:59"
    .value=${isTyping ? noChange : live(local ? local.toISOString().slice(0, 16) : "")}
    @change=${withInput(({ value }) => onChange(new Date(value).getTime() || null))}></label>`;
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string[][]} options each a value and its words
 * @param {(value: string) => unknown} onChange
 */
export function choice(label, value, options, onChange) {
  const option = (/** @type {string[]} */ [key, words]) =>
    html`<option value=${key} .selected=${live(key === value)}>${words}</option>`;
  return html`<select aria-label=${label} @change=${withInput((select) => onChange(select.value))}>
    ${options.map(option)}
  </select>`;
}

export const { format: dateOf } = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
