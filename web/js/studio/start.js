// Decides which project the page opens with.

import { applyOldEdits, findOldEdits } from "../projects/old-edits.js";
import { attempt } from "../support/attempt.js";
import { guarded, tell } from "../ui/notices.js";
import { findApp, isCodeLink, isEmbedded, readApp } from "./site.js";
import { PYGAME, startAssignment, startFromApp, startFromCode } from "./starters.js";

/** @import { OldEdits } from "../projects/old-edits.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export async function openFirstProject(workspace) {
  for (const edits of findOldEdits(attempt(() => ({ ...localStorage })) ?? {})) {
    await guarded(importOldEdits)(workspace, edits);
  }
  await guarded(followAddress)(workspace);
  // From here on, a reload opens whichever project this tab has.
  if (!workspace.project) await openAnyProject(workspace);
  else if (!isEmbedded) history.replaceState(null, "", location.pathname);
}

/**
 * Continues the project that the address names, or else starts it.
 * @param {Workspace} workspace
 */
async function followAddress(workspace) {
  if (isCodeLink) return (await import("./sharing/code-link.js")).openCodeLink(workspace);
  const query = new URLSearchParams(location.search);
  const [app, assignment] = ["app", "assignment"].map((key) => query.get(key));
  const version = query.get("start") || "starter";
  if (query.get("new") === "assignment") {
    await (await import("./author/starts.js")).startDraft(workspace);
  } else if (assignment) {
    // A project from a link is somebody else's work.
    const isFound = await workspace.resume(
      (info) =>
        !info.link && info.assignment === assignment && (info.start ?? "starter") === version,
    );
    if (!isFound) await startAssignment(workspace, assignment, version);
    for (const key of ["assignment", "start"]) query.delete(key);
    if (query.has("points")) workspace.project.note({ points: String(query) });
  } else if (app && !(await workspace.resume((info) => info.app === app))) {
    await startFromApp(workspace, app);
  }
}

/** @param {Workspace} workspace */
export async function openAnyProject(workspace) {
  if (!(await workspace.resume())) await startFromCode(workspace, PYGAME);
}

/**
 * @param {Workspace} workspace
 * @param {OldEdits} edits
 */
async function importOldEdits(workspace, { id, app: name, files }) {
  if (await workspace.store.wasAdded(id).catch(() => false)) return;
  if (!files) {
    tell(`Your earlier edits of ${name} could not be read. They have not been erased.`);
    return workspace.store.addOnce(id).catch(() => {});
  }
  const app = await findApp(name);
  const { project, outdated } = applyOldEdits(files, name, app ? await readApp(app) : null);
  const { files: contents, ...details } = project;
  const [now, file] = [Date.now(), Object.keys(files)[0]];
  const more = { id, app: name, file, outdated, changed: now, opened: now, isSaved: false };
  const whole = { info: { ...details, ...more }, files: contents };
  // Without room in storage, the edits still open, and can be saved to a file.
  await workspace.store.addOnce(id, whole).catch(() => workspace.create(project, more));
}
