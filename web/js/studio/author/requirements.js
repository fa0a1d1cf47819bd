// The form of a draft's requirements: their words, steps and points, and the checks of each.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { MAX_POINTS } from "../../assignments/about.js";
import { parseSentence } from "../../checks/sentences.js";
import { firstClick } from "../../ui/dom.js";
import { guarded, wordsFor } from "../../ui/notices.js";
import { button, icon, iconButton } from "../../ui/widgets.js";
import { several } from "../../ui/words.js";
import { IN_PYTHON } from "./draft.js";
import { inPlainWords, pickSentence, sentenceView, suggestions } from "./sentence.js";

/** @import { Fields } from "../../assignments/about.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Tools } from "./author.js" */
/** @import { Finding, Trial } from "./trial.js" */

const ICONS = { trying: "history", good: "check", bad: "close", doubt: "person" };

/** @param {Tools} tools */
export function requirementsView(tools) {
  const { draft, trial } = tools;
  const { requirements, challenges } = draft.about;
  const all = Object.entries({ ...requirements, ...challenges });
  const total = Object.values(requirements).reduce((sum, { points = 1 }) => sum + points, 0);
  const add = guarded(async () => {
    const text = await pickSentence(trial.survey, true);
    if (text === null) return;
    const isSentence = text && text !== IN_PYTHON;
    const fields = { text: isSentence ? inPlainWords(text) : "", points: 1 };
    const code = draft.addRequirement(fields, isSentence ? [text] : []);
    if (text === IN_PYTHON) writeInPython(tools, code);
    focusIn(code, isSentence ? ".check" : "header");
  });
  return html`${trial.problem && html`<p class="bad" role="alert">${trial.problem}</p>`}
    <ol class="requirements">
      ${repeat(
        all,
        ([code]) => code,
        ([code, fields]) => card(tools, code, fields),
      )}
    </ol>
    <p class="actions">${button("Add a requirement", add, { kind: "primary" })}
      <span>${several(total, "point")} in all</span></p>
    ${suggestions(trial.survey)}`;
}

/**
 * @param {Tools} tools
 * @param {string} code
 */
function writeInPython({ draft, pane }, code) {
  draft.addPythonCheck(code);
  pane.show(IN_PYTHON);
}

/**
 * Says what is wrong with a sentence, or else what came of trying it.
 * @param {Trial} trial
 * @param {string} text
 * @returns {Finding}
 */
function findingFor(trial, text) {
  try {
    parseSentence(text);
    return trial.finding(text);
  } catch (error) {
    return { kind: "bad", words: text.includes("[]") ? "Fill in each blank." : wordsFor(error) };
  }
}

/**
 * @param {Tools} tools
 * @param {string} code
 * @param {Fields} fields
 */
function card(tools, code, { text, points = 1, step }) {
  const { draft, trial } = tools;
  const sentences = draft.about.checks[code] ?? [];
  const isInPython = draft.hasPythonCheck(code);
  const set = (/** @type {Partial<Fields>} */ fields) =>
    draft.change((about) =>
      Object.assign(about.requirements[code] ?? about.challenges[code], fields),
    );
  const setPoints = (/** @type {any} */ { target }) =>
    target.reportValidity() && set({ points: target.valueAsNumber });
  const drop = (/** @type {Draft["about"]} */ { requirements, challenges, checks }) => {
    for (const table of [requirements, challenges, checks]) delete table[code];
  };
  const remove = firstClick(() => draft.remove("Removed the requirement.", drop, code));
  const addCheck = guarded(async () => {
    const picked = await pickSentence(trial.survey, false);
    if (!picked) return;
    if (picked === IN_PYTHON) return writeInPython(tools, code);
    draft.change(({ checks }) => Object.assign(checks, { [code]: [...sentences, picked] }));
    focusIn(code, ".check:last-of-type");
  });
  const isJudged = !sentences.length && !isInPython;
  return html`<li data-code=${code}>
    <header>
      <textarea aria-label="Requirement" placeholder="What students are asked for" rows="1" .value=${text}
        @input=${(/** @type {any} */ { target }) => set({ text: target.value })}></textarea>
      ${iconButton("delete", "Remove the requirement", remove)}
    </header>
    ${sentences.map((each, index) => checkRow(tools, code, each, index))}
    ${isInPython ? pythonRow(tools, code) : ""}
    ${isJudged ? html`<div class="finding">${icon("person")}<span>You judge this one.</span></div>` : ""}
    <footer class="actions">
      ${stepChoice(draft, code, step, isJudged)}
      <label><input type="number" min="0" max=${MAX_POINTS} step="any" required aria-label="Points"
        .value=${String(points)} @change=${setPoints}> ${points === 1 ? "point" : "points"}</label>
      <small title="Its code, for checks.py and the gradebook">${code}</small>
      ${step === undefined ? "" : button("Add a check", addCheck, { kind: "quiet" })}
    </footer>
  </li>`;
}

/**
 * @param {Tools} tools
 * @param {string} code
 * @param {string} text
 * @param {number} index
 */
function checkRow(tools, code, text, index) {
  const { draft, trial } = tools;
  const change = guarded((/** @type {string} */ changed) =>
    draft.change(({ requirements, checks }) => {
      checks[code][index] = changed;
      // The requirement says what its sentence does, until the teacher words it.
      if (requirements[code].text === inPlainWords(text))
        requirements[code].text = inPlainWords(changed);
    }),
  );
  const remove = firstClick(() =>
    draft.remove("Removed the check.", ({ checks }) => {
      checks[code].splice(index, 1);
      if (!checks[code].length) delete checks[code];
    }),
  );
  return html`<div class="check">
    <p>${sentenceView(text, change)}</p>${iconButton("close", "Remove the check", remove)}
    ${finding(tools, findingFor(trial, text))}
  </div>`;
}

/**
 * @param {Tools} tools
 * @param {string} code
 */
function pythonRow(tools, code) {
  const { draft, pane, trial } = tools;
  const remove = firstClick(() => draft.remove("Removed the check.", () => {}, code));
  return html`<div class="check">
    <p>${button(`Checked in ${IN_PYTHON}`, () => pane.show(IN_PYTHON), { kind: "quiet" })}</p>
    ${iconButton("close", "Remove the check", remove)}${finding(tools, trial.finding(code))}
  </div>`;
}

/**
 * @param {Tools} tools
 * @param {Finding} found
 */
function finding({ watch }, { kind, words, result }) {
  return html`<div class="finding ${kind}" role="status">${icon(ICONS[kind])}<span>${words}</span>
    ${result?.run ? button("Watch", () => watch(result), { kind: "quiet" }) : ""}</div>`;
}

/**
 * @param {Draft} draft
 * @param {string} code
 * @param {number | undefined} step
 * @param {boolean} isJudged Only what the teacher judges can be a challenge.
 */
function stepChoice(draft, code, step, isJudged) {
  const change = guarded((/** @type {any} */ { target }) => {
    const chosen = target.value === "new" ? draft.addStep() : Number(target.value) || null;
    draft.move(code, chosen);
    target.value = chosen ?? "";
  });
  const steps = new Set([...draft.steps, ...(step ? [step] : [])]);
  return html`<select aria-label="Step" @change=${change}>
    ${[...steps].map((each) => html`<option value=${each} .selected=${each === step}>Step ${each}</option>`)}
    <option value="new">A new step</option>
    <option value="" .selected=${step === undefined} ?disabled=${!isJudged}>Extra credit</option>
  </select>`;
}

/**
 * @param {string} code
 * @param {string} selector
 */
function focusIn(code, selector) {
  const within = document.querySelector(`[data-code="${CSS.escape(code)}"] ${selector}`);
  /** @type {HTMLElement | null | undefined} */ (
    within?.querySelector("input, select, textarea, button")
  )?.focus();
  within?.parentElement?.scrollIntoView({ block: "nearest" });
}
