// Picking a sentence, and filling in its blanks.

import { html } from "lit-html";
import { BLANKS, SENTENCES, splitSentence, writeSentence } from "../../checks/sentences.js";
import { showDialog } from "../../ui/dialogs.js";
import { tell } from "../../ui/notices.js";
import { button } from "../../ui/widgets.js";
import { IN_PYTHON } from "./draft.js";

/** @import { Sentence } from "../../checks/sentences.js" */
/** @typedef {import("../../checks/survey.js").Survey | null} Survey */

const BRACKETS = "A blank can hold [ and ] only in pairs, one deep, so the others were left out.";

/**
 * Asks for a sentence. Gives null if the dialog is closed, `IN_PYTHON`, or "" for no check.
 * @param {Survey} survey
 * @param {boolean} canJudge Whether that is on offer.
 * @returns {Promise<string | null>}
 */
export async function pickSentence(survey, canJudge) {
  let words = "";
  const search = (/** @type {any} */ { target }) => {
    words = target.value;
    box.update();
  };
  const pickFirst = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (box.element.querySelector("[open] > .row"))?.click();
  };
  /** @type {() => unknown} */
  const view = () => html`
    <input type="search" aria-label="Find a sentence" placeholder="Find one: bounces, touches, prints…"
      autofocus @keydown=${pickFirst} @input=${search}>
    <div class="sentences">${choices(words, (each) => box.close(filledIn(each, survey)))}</div>
    <p class="actions">${canJudge ? button("I will judge it myself", () => box.close("")) : ""}
      ${button("I will write it in Python", () => box.close(IN_PYTHON))}</p>`;
  const box = showDialog("What should Check try?", "sentence-picker", view);
  return box.closed;
}

/**
 * Shows a sentence with a field in each blank.
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
export function sentenceView(text, onChange) {
  const { sentence, values, between } = splitSentence(text);
  if (!sentence) return text;
  const fields = sentence.kinds.map((kind, index) => {
    const { choices, label = kind, from } = BLANKS[kind];
    const change = (/** @type {any} */ { target }) => {
      // A stray bracket would end the blank.
      const value = target.value.replace(/(\[[^[\]]*\])|[[\]]/g, "$1");
      if (value !== target.value) tell(BRACKETS, { isBrief: true });
      target.value = value;
      onChange(writeSentence(sentence.template, values.with(index, value)));
    };
    const option = (/** @type {string} */ each) =>
      html`<option .selected=${each === values[index]}>${each}</option>`;
    return choices
      ? html`<select aria-label=${kind} @change=${change}>${choices.map(option)}</select>`
      : html`<input aria-label=${kind} title=${label} placeholder=${kind} list=${`answers-${from}`}
          autocomplete="off" spellcheck="false" .value=${values[index]} @change=${change}
          @focus=${offerAll} @blur=${putBack}>`;
  });
  return between.map((words, index) => [words, fields[index] ?? ""]);
}

/**
 * The lists that the blanks offer.
 * @param {Survey} survey
 */
export function suggestions(survey) {
  return Object.entries(survey ?? {}).map(([from, found]) =>
    Array.isArray(found)
      ? html`<datalist id=${`answers-${from}`}>${found.map((each) => html`<option value=${each}>`)}</datalist>`
      : "",
  );
}

/** @param {string} text Gives it as a student reads it. */
export function inPlainWords(text) {
  const { values, between } = splitSentence(text);
  const filled = values.map((each) => each || "…");
  const words = between.map((each, index) => each + (filled[index] ?? "")).join("");
  return `${text.startsWith("[") ? "The " : ""}${words}.`;
}

/**
 * @param {string} words Those that a sentence has to have.
 * @param {(sentence: Sentence) => void} pick
 */
function choices(words, pick) {
  const wanted = words.toLowerCase().split(/\s+/);
  const fitting = SENTENCES.filter(({ template, group }) =>
    wanted.every((word) => `${template} ${group}`.toLowerCase().includes(word)),
  );
  const choice = (/** @type {Sentence} */ each) => {
    const { between, values } = splitSentence(each.template);
    const shown = between.map((text, index) => [
      text,
      values[index] && html`<i>${values[index]}</i>`,
    ]);
    return html`<button type="button" class="row" @click=${() => pick(each)}><span>${shown}</span></button>`;
  };
  const groups = [...new Set(fitting.map(({ group }) => group))].map(
    (name) => html`<details .open=${Boolean(words.trim())}><summary>${name}</summary>
      ${fitting.filter(({ group }) => group === name).map(choice)}</details>`,
  );
  return groups.length ? groups : html`<p>No sentence has those words.</p>`;
}

/**
 * Fills each blank with the first thing of its kind that the answer has, and the next with the next.
 * @param {Sentence} sentence
 * @param {Survey} survey
 */
function filledIn({ template, kinds }, survey) {
  /** @type {string[]} */
  const values = [];
  for (const [index, kind] of kinds.entries()) {
    const { choices, from = "" } = BLANKS[kind];
    const earlier = kinds.slice(0, index).filter((each) => each === kind).length;
    // The Right key most likely moves a thing right.
    const way = kinds[0] === "key" && choices?.find((each) => each === values[0].toLowerCase());
    values.push(way || (choices?.[0] ?? Reflect.get(survey ?? {}, from)?.[earlier] ?? ""));
  }
  return writeSentence(template, values);
}

/**
 * A browser offers only the suggestions that match what is in a field, so that steps aside.
 * @param {{ target: HTMLInputElement }} event
 */
function offerAll({ target }) {
  if (![...(target.list?.options ?? [])].some(({ value }) => value === target.value)) return;
  [target.dataset.was, target.placeholder, target.value] = [target.value, target.value, ""];
}

/** @param {{ target: HTMLInputElement }} event */
function putBack({ target }) {
  target.value ||= target.dataset.was ?? "";
  target.placeholder = target.ariaLabel ?? "";
  delete target.dataset.was;
}
