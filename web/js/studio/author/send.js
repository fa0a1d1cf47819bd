// The Send dialog: the students' copy of a draft, as a link or a file.

import { html } from "lit-html";
import { dated, forStudents } from "../../assignments/copies.js";
import { keep } from "../../assignments/library.js";
import { DRAWING } from "../../assignments/read.js";
import { parseSentence } from "../../checks/sentences.js";
import { ANSWER, filesOf } from "../../projects/assignment.js";
import { pythonFiles } from "../../projects/entry.js";
import { asKind, writeLink } from "../../projects/link.js";
import { ProjectError } from "../../projects/project.js";
import { attempt } from "../../support/attempt.js";
import { showDialog } from "../../ui/dialogs.js";
import { saveLink } from "../../ui/link-file.js";
import { copySelection, dismiss, guarded } from "../../ui/notices.js";
import { button } from "../../ui/widgets.js";
import { saveZip } from "../files/save.js";
import { art } from "../site.js";
import { OPENING } from "./starts.js";

/** @import { Project } from "../../projects/project.js" */
/** @import { Tools } from "./author.js" */

// A link in Google Classroom can have no more.
const LONG_LINK = 2024;
let isSending = false;

/** @param {Tools} tools */
export async function send(tools) {
  if (isSending) return;
  isSending = true;
  dismiss("failure");
  try {
    const copy = await prepare(tools);
    const fragment = await writeLink(copy, art);
    await show(
      tools,
      copy,
      fragment && location.origin + location.pathname + asKind("code", fragment),
    );
  } finally {
    isSending = false;
  }
}

/**
 * Makes the students' copy, and leaves the teacher's where this browser's marking finds it.
 * @param {Tools} tools
 */
async function prepare({ draft, trial }) {
  draft.keepKey();
  const { about, files, project } = draft;
  for (const [code, { text }] of Object.entries({ ...about.requirements, ...about.challenges })) {
    if (about.checks[code]?.some((each) => !attempt(() => parseSentence(each))))
      throw new ProjectError(`Under Requirements, ${code} has a blank that is empty or wrong.`);
    if (!text.trim())
      throw new ProjectError(`Under Requirements, say what ${code} asks students for.`);
  }
  trial.update();
  if (trial.needsDrawing) {
    await trial.surveyed;
    if (files[ANSWER] ? !trial.survey?.drawing : !files[DRAWING])
      throw new ProjectError(
        "A check compares drawings, but your answer draws nothing with turtle.",
      );
  }
  const own = dated(draft.files, project.info.changed);
  const copy = forStudents(own);
  await keep(own);
  project.keep("Sent");
  // Students have it now, so the next new assignment must not take its place.
  project.note({ isNew: false });
  return copy;
}

/**
 * Settles once the dialog is closed.
 * @param {Tools} tools
 * @param {Project} copy
 * @param {string | null} link
 */
async function show(tools, copy, link) {
  let said = "";
  const saying = (/** @type {() => Promise<string>} */ act) =>
    guarded(async () => {
      said = await act();
      box.update();
    });
  const select = () => box.element.querySelector("input")?.select();
  const copyLink = saying(() => {
    select();
    return copySelection(link ?? "");
  });
  const saveFile = saying(
    async () => `Saved “${await saveZip(copy)}”. Students press Open in the studio.`,
  );
  const saveOwn = () => {
    box.close();
    tools.save();
  };
  /** @type {() => unknown} */
  const view = () => html`${findings(tools)}
    ${link ? linkView(link, copy.title, copyLink, select) : html`<p>It is too big for a link, so send its file.</p>`}
    <p class="actions">${button("Save the students' file", saveFile)}<span role="status">${said}</span></p>
    <p>Students get the brief, the checks and the starter${codeIn(copy)}, and never your answer. To correct something,
      change it and send it again: they keep their work.
      ${link && html`<a href=${link} target="_blank">Try it as a student</a>.`}</p>
    <h3>To mark it</h3>
    <p>Open their work in <a href="marking.html" target="_blank">Marking</a>. On another computer, open
      your own copy there too. It has the answer, so keep it from students.</p>
    <p class="actions">${button("Save my own copy", saveOwn)}</p>`;
  const box = showDialog(`Send ${copy.title} to your students`, "sending", view, tools.trial);
  box.element.querySelector("input")?.focus();
  await box.closed;
}

/**
 * Names the starter's Python files, in case one was meant for the answer.
 * @param {Project} copy
 */
function codeIn({ files }) {
  const paths = pythonFiles(filesOf(files, "starter"));
  return paths.length > 1 ? ` (${paths.join(", ")})` : "";
}

/**
 * @param {string} link
 * @param {string} title
 * @param {() => unknown} copy
 * @param {() => unknown} select
 */
function linkView(link, title, copy, select) {
  const tooLong = html`<p class="actions">${button("Save the link as a file", () => saveLink(link, title))}
    <small>The link has ${link.length.toLocaleString("en")} characters. That fits in an email or a document,
      but Google Classroom needs it as a file.</small></p>`;
  return html`<p class="actions"><input aria-label="Link" readonly .value=${link} @focus=${select}>
    ${button("Copy", copy, { kind: "primary" })}</p>${link.length > LONG_LINK ? tooLong : ""}`;
}

/**
 * Says what came of trying the checks, so that a wrong one is not sent unseen.
 * @param {Tools} tools
 */
function findings({ draft, trial }) {
  const sentences = Object.values(draft.about.checks).flat();
  const checks = new Set([
    ...sentences,
    ...(trial.tried?.requirements ?? []).map(({ code }) => code),
  ]);
  const all = [...checks].map((check) => ({ check, ...trial.finding(check) }));
  const doubts = all.filter(({ kind }) => kind === "bad" || kind === "doubt");
  const rows = doubts.map(
    ({ check, words }) => html`<li><b>${check.replace(/[[\]]/g, "")}.</b> ${words}</li>`,
  );
  if (draft.brief.includes(OPENING))
    rows.push(html`<li><b>The brief</b> still says “${OPENING}”</li>`);
  const isTrying = !trial.tried || all.some(({ kind }) => kind === "trying");
  const good = all.length
    ? "Your answer passes every check, and the starter meets no requirement."
    : "It has no checks, so you will judge it all.";
  const summary =
    trial.problem ||
    (rows.length ? html`<ul>${rows}</ul>` : isTrying ? "Trying your checks…" : good);
  const kind = trial.problem || rows.length ? "bad" : isTrying ? "trying" : "good";
  return html`<div class="finding ${kind}" role="status">${summary}</div>`;
}
