// The first two parts of a draft: its answer, with what it can start from, and its starter.

import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { readAbout } from "../../assignments/about.js";
import { writeAbout } from "../../assignments/copies.js";
import { ABOUT, ANSWER, isAssignment, STARTER } from "../../projects/assignment.js";
import { guarded, offerUndo } from "../../ui/notices.js";
import { button } from "../../ui/widgets.js";
import { config, fetchOnce } from "../site.js";
import { EXAMPLES, fromAssignment, fromExample, fromProject } from "./starts.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Tools } from "./author.js" */
/** @typedef {[words: string, make: () => Files | Promise<Files>]} Start */

/** @type {WeakMap<Tools["draft"], Promise<unknown>>} */
const offers = new WeakMap();

/** @param {Tools} tools */
export function answerView(tools) {
  const { draft } = tools;
  const { project } = draft;
  const setTitle = (/** @type {any} */ { target }) =>
    target.value.trim() && draft.setTitle(target.value);
  if (!offers.has(draft)) offers.set(draft, startChoice(tools));
  const begin = () => copyMain(tools, STARTER, ANSWER, "The answer is now a copy of the starter.");
  return html`<label class="field">Title
      <input maxlength="80" autocomplete="off" .value=${draft.about.title} @input=${setTitle}></label>
    ${project.info.isNew ? until(offers.get(draft)) : ""}
    <p>Write the program that you want from your students, and <b>Run</b> it. Your checks are tried on
      it, and students never get it.</p>
    <p>For a game, keep each thing in a <code>Rect</code> with a plain name, such as
      <code>ball</code>. Checks find things by their names.</p>
    ${project.files.has(ANSWER) ? "" : html`<p>${button("Write an answer", begin)}</p>`}
    <p>Then go through <b>Starter</b>, <b>Brief</b> and <b>Requirements</b>, and press <b>Send</b>.</p>`;
}

/** @param {Tools} tools */
export function starterView(tools) {
  const copy = () =>
    copyMain(tools, ANSWER, STARTER, "Copied. Now delete the parts that students will write.");
  return html`<p>Students begin with this. It should run, and pass none of your checks.</p>
    ${tools.draft.project.files.has(ANSWER) ? html`<p>${button("Start from a copy of the answer", copy)}</p>` : ""}
    <p>Pictures and sounds that you add under <b>Files</b> go in the starter, and the answer uses them too.</p>`;
}

/**
 * @param {Tools} tools
 * @param {string} from
 * @param {string} to
 * @param {string} words
 */
function copyMain({ draft: { project }, pane }, from, to, words) {
  const undo = project.replace(new Map([[to, project.files.get(from)]]), "Before copying");
  pane.show(to);
  offerUndo(words, undo, true);
}

/** @param {Tools} tools */
async function startChoice(tools) {
  const { workspace } = tools;
  /** @type {Promise<import("../../checks/check.js").Assignment[]>} */
  const withAnswers = fetchOnce(config.onRequest.answer ?? config.assignments);
  const [projects, ours] = await Promise.all([workspace.list(), withAnswers.catch(() => [])]);
  const open = async (/** @type {string} */ id) => {
    const project = await workspace.get(id);
    if (!project || isAssignment(project.paths)) throw new Error("it is not a program");
    return fromProject(project.toProject());
  };
  /** @type {Record<string, Start[]>} */
  const groups = {
    "An example": Object.entries(EXAMPLES).map(([words, each]) => [words, () => fromExample(each)]),
    "One of your projects": projects
      .filter(({ deleted, entry }) => !deleted && entry !== ANSWER && entry !== STARTER)
      .map(({ id, title }) => [title, () => open(id)]),
    "A copy of an assignment": ours
      .filter(({ source }) => source)
      .map((each) => [each.title, () => fromAssignment(each)]),
  };
  const all = Object.values(groups).flat();
  const choose = guarded(async (/** @type {any} */ { target }) => {
    const { value } = target;
    const files = await all[value][1]();
    if (target.value === value) startAgain(tools, files);
  });
  const option = (/** @type {Start} */ each) =>
    html`<option value=${all.indexOf(each)}>${each[0]}</option>`;
  return html`<label class="field">Start from <select @change=${choose}>
    ${Object.entries(groups).map(([name, starts]) =>
      starts.length ? html`<optgroup label=${name}>${starts.map(option)}</optgroup>` : "",
    )}</select></label>`;
}

/**
 * Puts other files in the place of an untouched draft's. It is still untouched afterwards.
 * @param {Tools} tools
 * @param {Files} files
 */
function startAgain({ draft, pane }, files) {
  const { project, isNamed, about } = draft;
  if (!project.info.isNew) return;
  // With one key all through its history, no restored version is another assignment.
  const own = { key: about.key, ...(isNamed && { title: about.title }) };
  const fresh = { ...files, [ABOUT]: writeAbout({ ...readAbout(files), ...own }) };
  const entry = files[ANSWER] ? ANSWER : STARTER;
  const gone = project.paths.map((path) => /** @type {const} */ ([path, undefined]));
  project.replace(new Map([...gone, ...Object.entries(fresh)]), "Before starting again", entry);
  project.note({ isNew: true, isSaved: true });
  pane.show(entry);
}
