// Brings somebody else's version into the open project, asking for each file that differs.

import { html, render } from "lit-html";
import { differingPaths, listingOf } from "../../projects/history/versions.js";
import { dialog, field, firstClick, part } from "../../ui/dom.js";
import { offerUndo, tell } from "../../ui/notices.js";
import { FileView } from "./file-view.js";

/** @import { Work } from "../../projects/history/versions.js" */
/** @import { OpenProject } from "../../projects/open-project.js" */

/** @type {FileView | undefined} */
let differences;

/**
 * Changes nothing until each file has an answer. Gives "done", "separate", or "" if it is closed.
 * @param {OpenProject} project
 * @param {Work} theirs
 * @param {string} name Their file's.
 */
export async function compare(project, theirs, name) {
  const paths = differingPaths(listingOf(project.work), listingOf(theirs));
  /** Whether to take theirs, by path. @type {Map<string, boolean>} */
  const answers = new Map();
  const outcome = paths.length ? await ask(project, theirs, name, paths, answers) : "done";
  if (outcome !== "done") return outcome;
  const taken = paths.filter((path) => answers.get(path));
  if (!taken.length) {
    tell(paths.length ? "You kept all of yours." : `“${name}” has the same files as yours.`, {
      isBrief: true,
    });
    return outcome;
  }
  const changes = new Map(taken.map((path) => [path, theirs.files.get(path)]));
  const losesEntry = changes.has(project.info.entry) && !changes.get(project.info.entry);
  const undo = project.replace(changes, "Before merging", losesEntry ? theirs.entry : undefined);
  const what = taken.length === 1 ? taken[0] : `${taken.length} files`;
  offerUndo(`Took ${what} from “${name}”.`, undo);
  return outcome;
}

/**
 * @param {OpenProject} project
 * @param {Work} theirs
 * @param {string} name
 * @param {string[]} paths
 * @param {Map<string, boolean>} answers
 * @returns {Promise<string>}
 */
function ask(project, theirs, name, paths, answers) {
  const box = dialog("compare");
  let shown = paths[0];

  /** @param {string} path */
  function row(path) {
    const only = project.files.has(path) ? "Only in yours" : "Only in theirs";
    const how = project.files.has(path) && theirs.files.has(path) ? "Differs" : only;
    const taking = theirs.files.has(path) ? "Take theirs" : "Delete mine";
    const answer = answers.has(path) && (answers.get(path) ? taking : "Keep mine");
    return html`<li><button type="button" class="row" aria-current=${path === shown}
      @click=${() => show(path)}>
      <span><b>${path}</b> <small>${how}</small> <small class="good">${answer || ""}</small></span>
    </button></li>`;
  }

  /** @param {string} path */
  function show(path) {
    shown = path;
    render(paths.map(row), part("compared-files"));
    part("compared-files").children[paths.indexOf(path)].scrollIntoView({ block: "nearest" });
    part("compared-path").textContent = path;
    part("compared-count").textContent = `${answers.size} of ${paths.length} answered`;
    field("merge").disabled = answers.size < paths.length;
    differences ??= new FileView(part("compared-differences"));
    differences.show(path, project.files.get(path), theirs.files.get(path), "Theirs");
  }

  /** @param {boolean} isTheirs */
  const answer = (isTheirs) =>
    firstClick(() => {
      answers.set(shown, isTheirs);
      show(paths.find((path) => !answers.has(path)) ?? shown);
      if (answers.size === paths.length) part("merge").focus();
    });
  part("keep-mine").onclick = answer(false);
  part("take-theirs").onclick = answer(true);
  const answerRest = (/** @type {boolean} */ isTheirs) => () => {
    for (const path of paths) if (!answers.has(path)) answers.set(path, isTheirs);
    show(shown);
  };
  part("keep-rest").onclick = answerRest(false);
  part("take-rest").onclick = answerRest(true);
  part("merge").onclick = () => box.close("done");
  part("open-separately").onclick = () => box.close("separate");
  part("compare-title").textContent = `“${name}” differs from your project`;
  box.returnValue = "";
  box.showModal();
  show(shown);
  return new Promise((resolve) => {
    box.onclose = () => resolve(box.returnValue);
  });
}
