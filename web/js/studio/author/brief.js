// A draft's brief as students will see it, with buttons that write its marks.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { writeAbout } from "../../assignments/copies.js";
import { preview } from "../../assignments/library.js";
import { parseSentence } from "../../checks/sentences.js";
import { ABOUT, BRIEF } from "../../projects/assignment.js";
import { freePath, ProjectError, SCREENSHOT } from "../../projects/project.js";
import { attempt } from "../../support/attempt.js";
import { bytesOf } from "../../support/bytes.js";
import { guarded } from "../../ui/notices.js";
import { filePicker } from "../../ui/picking.js";
import { button } from "../../ui/widgets.js";
import { pagesOf, showBrief } from "../assignment/brief.js";

/** @import { Bytes } from "../../projects/project.js" */
/** @import { Tools } from "./author.js" */

/** @param {Tools} tools */
export function briefView(tools) {
  const { draft, pane } = tools;
  const assignment = preview(readable(draft));
  const addStep = () => {
    const heading = `## Step ${draft.addStep()}`;
    insert(tools, ": ", "Its name", "", draft.brief.indexOf(`${heading}\n`) + heading.length);
  };
  const addPicture = (/** @type {string} */ name, /** @type {Bytes} */ bytes) => {
    const ending = name.match(/\.(png|jpe?g|gif|webp)$/i)?.[0];
    if (!ending) throw new ProjectError("A brief's picture has to be a PNG, JPEG, GIF or WebP.");
    const path = freePath(`pictures/picture${ending}`, draft.project.paths);
    draft.project.add({ [path]: bytes });
    insert(tools, "\n\n![", "What it shows", `](${path})`);
  };
  const pick = guarded(async (/** @type {File} */ file) =>
    addPicture(file.name, await bytesOf(file)),
  );
  const shot = draft.project.files.get(SCREENSHOT);
  const show = (/** @type {Element | undefined} */ element) => {
    const isTyping = pane.path === BRIEF && pane.code.view.hasFocus;
    const page = isTyping ? pageAtCursor(tools, pagesOf(assignment)) : undefined;
    if (element) showBrief(assignment, /** @type {HTMLElement} */ (element), { page });
  };
  return html`<div class="actions adding-to-brief" role="group" aria-label="Add to the brief">Add
      ${button("Step", addStep, { label: "Add a step" })}
      ${button("Hint", () => insert(tools, "\n\n> **Hint:** ", "A nudge.", ""), { label: "Add a hint" })}
      ${button("Code", () => insert(tools, "\n\n```python\n", "x = 1", "\n```"), { label: "Add code" })}
      ${filePicker("Picture", ".png,.jpg,.jpeg,.gif,.webp", pick, "Add a picture")}
      ${
        shot
          ? button(
              "Last run",
              guarded(() => addPicture(SCREENSHOT, shot)),
              { label: "Add a picture of the last run" },
            )
          : ""
      }
    </div>
    <div class="preview" ${ref(show)}></div>`;
}

/**
 * Leaves out what is half written, so that the preview goes on.
 * @param {Tools["draft"]} draft
 */
function readable({ files, about, steps }) {
  const placed = Object.entries(about.requirements).filter(([, { step }]) =>
    steps.includes(Number(step)),
  );
  const whole = (/** @type {string} */ code) =>
    (about.checks[code] ?? []).filter((text) => attempt(() => parseSentence(text)));
  const checks = Object.fromEntries(placed.map(([code]) => [code, whole(code)]));
  const { "checks.py": _, ...rest } = files;
  return {
    ...rest,
    [ABOUT]: writeAbout({ ...about, requirements: Object.fromEntries(placed), checks }),
  };
}

/**
 * @param {Tools} tools
 * @param {{ title: string }[]} pages
 */
function pageAtCursor({ pane }, pages) {
  const { doc, selection } = pane.code.view.state;
  const before = doc.sliceString(0, doc.lineAt(selection.main.head).to);
  const sinceFirstStep = before.match(/^## +Step \d+\b[\s\S]*/m)?.[0] ?? "";
  return Math.min(sinceFirstStep.match(/^## /gm)?.length ?? 0, pages.length - 1);
}

/**
 * Writes in the brief, with some words selected to be typed over.
 * @param {Tools} tools
 * @param {string} before
 * @param {string} words
 * @param {string} after
 * @param {number} [at] By default, after the cursor's line.
 */
function insert({ pane }, before, words, after, at) {
  pane.show(BRIEF);
  pane.focus();
  const { view } = pane.code;
  const { doc, selection } = view.state;
  // Until the cursor has been put somewhere, the end is the likeliest place.
  const from = at ?? (selection.main.head ? doc.lineAt(selection.main.head).to : doc.length);
  const anchor = from + before.length;
  view.dispatch({
    changes: { from, insert: before + words + after + (at === undefined ? "\n" : "") },
    selection: { anchor, head: anchor + words.length },
    scrollIntoView: true,
  });
}
