// The panel in which a teacher writes an assignment: its answer, starter, brief and requirements.

import { html, render } from "lit-html";
import { watchRun } from "../../checks/check.js";
import { ABOUT, ANSWER, BRIEF, copyFor, STARTER, toRun } from "../../projects/assignment.js";
import { oneLine } from "../../projects/project.js";
import { attempt } from "../../support/attempt.js";
import { part } from "../../ui/dom.js";
import { guarded, wordsFor } from "../../ui/notices.js";
import { button } from "../../ui/widgets.js";
import { briefView } from "./brief.js";
import { Draft } from "./draft.js";
import { answerView, starterView } from "./programs.js";
import { requirementsView } from "./requirements.js";
import { send } from "./send.js";
import { Trial } from "./trial.js";

/** @import { Result } from "../../checks/results.js" */
/**
 * @typedef {object} Studio
 * @property {import("../workspace.js").Workspace} workspace
 * @property {import("../files/pane.js").Pane} pane
 * @property {import("../run/game-panel.js").GamePanel} game
 * @property {() => unknown} save
 * @typedef {Studio & { draft: Draft, trial: Trial, page: number, watch: (result: Result) => unknown }} Tools
 *   `page` is the part on show. The project's note of it is shared with other tabs.
 */

/** @type {[name: string, file: string, view: (tools: Tools) => unknown][]} */
const PARTS = [
  ["Answer", ANSWER, answerView],
  ["Starter", STARTER, starterView],
  ["Brief", BRIEF, briefView],
  ["Requirements", ANSWER, requirementsView],
];
const REQUIREMENTS = 3;
// The checks are tried again once the typing has stopped for this long.
const QUIET_MS = 700;
let closing = new AbortController();

/**
 * Shows the open project as an assignment, until another project is opened.
 * @param {Studio} studio
 */
export function showAuthor(studio) {
  const { workspace, pane, game } = studio;
  const { project } = workspace;
  if (copyFor(project.info, project.paths) !== "teacher") return;
  const draft = new Draft(project);
  const trial = new Trial(game.player.sandbox, draft);
  const watch = (/** @type {Result} */ result) => {
    const answer = toRun({ files: draft.files, entry: ANSWER });
    const tried = /** @type {NonNullable<Trial["tried"]>} */ (trial.tried);
    game.replay(answer.files, (signal) =>
      watchRun(game.player.sandbox, tried, answer, result, signal),
    );
  };
  const page = PARTS[project.info.page ?? 0] ? (project.info.page ?? 0) : 0;
  const tools = { ...studio, draft, trial, page, watch };
  closing.abort();
  closing = new AbortController();
  const { signal } = closing;
  let timer = 0;
  const update = () => {
    draw(tools);
    clearTimeout(timer);
    // The answer's drawing is stored with it, and must not fall behind in a saved copy.
    const isDue = tools.page === REQUIREMENTS || (trial.needsDrawing && !project.info.isNew);
    if (isDue) timer = setTimeout(() => trial.update(), QUIET_MS);
  };
  signal.onabort = () => {
    clearTimeout(timer);
    trial.stop();
  };
  workspace.addEventListener("open", () => closing.abort(), { signal });
  project.addEventListener("change", update, { signal });
  project.addEventListener("change", sharingTitle(draft), { signal });
  pane.addEventListener("show", () => follow(tools), { signal });
  // Another tab, or History, may have chosen the other program since.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => follow(tools), { signal, capture: true });
  trial.addEventListener("change", () => draw(tools), { signal });
  part("send").onclick = guarded(() => send(tools));
  draft.keepKey();
  update();
  if (page === REQUIREMENTS) trial.update();
}

/** @param {Tools} tools */
function draw(tools) {
  const { draft, pane, trial, workspace } = tools;
  const { project } = draft;
  if (workspace.project !== project) return;
  const tabs = PARTS.map(([name, file], page) => {
    const choose = () => {
      tools.page = page;
      project.note({ page });
      if (project.files.has(file)) pane.show(file);
      // The answer is looked at early, so that a sentence's blanks can be filled at once.
      if (page) trial.update();
    };
    return html`<button type="button" aria-pressed=${page === tools.page} @click=${choose}>${name}</button>`;
  });
  let view;
  try {
    view = PARTS[tools.page][2](tools);
  } catch (error) {
    view = html`<p class="bad" role="alert">${wordsFor(error)}</p>
      ${project.files.has(ABOUT) ? button(`Open ${ABOUT}`, () => pane.show(ABOUT)) : ""}`;
  }
  render(
    html`<div class="author-parts" role="group" aria-label="Parts of the assignment">${tabs}</div>
      <div class="author">${view}</div>`,
    part("guide-body"),
  );
}

/**
 * Has Run start the answer or the starter, whichever was last on show.
 * @param {Tools} tools
 */
function follow({ draft: { project }, pane, workspace }) {
  const entry = [ANSWER, STARTER].find((each) => each.split("/")[0] === pane.path.split("/")[0]);
  const isOther = entry && entry !== project.info.entry && project.files.has(entry);
  if (isOther && workspace.project === project) project.note({ entry });
}

/**
 * Keeps the project's name and the assignment's title the same, whichever is changed.
 * @param {Draft} draft
 */
function sharingTitle(draft) {
  const now = () => [draft.project.info.title, attempt(() => oneLine(draft.about.title))];
  let before = now();
  return guarded(() => {
    const [[oldName, oldTitle], [name, title]] = [before, now()];
    before = [name, title];
    if (!name || !title || name === title) return;
    if (name !== oldName) draft.setTitle(name);
    else if (title !== oldTitle) draft.project.note({ title });
  });
}
