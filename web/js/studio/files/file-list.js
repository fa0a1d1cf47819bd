// The project's files, in their folders.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { baseName, kindOf } from "../../projects/project.js";
import { part } from "../../ui/dom.js";
import { icon } from "../../ui/widgets.js";

/** @import { Workspace } from "../workspace.js" */
/** @import { Pane } from "./pane.js" */

const ORDER = ["python", "other", "picture", "sound", "font"];
// In a project of no more files than this, every folder starts open.
const FEW_FILES = 16;

/**
 * @param {Workspace} workspace
 * @param {Pane} pane
 */
export function connectFileList(workspace, pane) {
  const list = part("files");
  let listed = "";

  pane.addEventListener("show", () => {
    const { paths, info } = workspace.project;
    // This comes with every key that is typed.
    const now = JSON.stringify([info.id, info.entry, pane.path, paths]);
    if (now === listed) return;
    listed = now;
    const isOpen = paths.length <= FEW_FILES;
    render(
      keyed(info.id, branch("", paths, { entry: info.entry, current: pane.path, isOpen })),
      list,
    );
    reveal(list, /** @type {HTMLElement} */ (list.querySelector("[aria-current=true]")));
  });
  list.onclick = ({ target }) => {
    const path = /** @type {Element} */ (target).closest("button")?.dataset.path;
    if (!path) return;
    pane.show(path);
    pane.focus();
  };
  list.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const all = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("button, summary")]);
    const isShown = (/** @type {HTMLElement} */ row) =>
      !(row.matches("summary") ? row.parentElement?.parentElement : row)?.closest(
        "details:not([open])",
      );
    const rows = all.filter(isShown);
    rows[rows.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  };
}

/**
 * @param {string} folder Empty, or ending in a slash.
 * @param {string[]} paths Those under the folder.
 * @param {{ entry: string, current: string, isOpen: boolean }} view
 * @returns {unknown}
 */
function branch(folder, paths, view) {
  const { entry, current, isOpen } = view;
  const below = (/** @type {string} */ path) =>
    path.slice(folder.length).match(/^[^/]+\//)?.[0] ?? "";
  const rank = (/** @type {string} */ path) => (path === entry ? -1 : ORDER.indexOf(kindOf(path)));
  const files = paths.filter((path) => !below(path));
  files.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, undefined, { numeric: true }));
  const folders = [...new Set(paths.map(below))].filter(Boolean).sort();
  const row = (/** @type {string} */ path) =>
    html`<button type="button" title=${path === entry ? `${path} starts the game` : path}
      data-path=${path} aria-current=${path === current}
      >${icon(path === entry ? "run" : kindOf(path))}<span>${baseName(path)}</span></button>`;
  const details = (/** @type {string} */ name) => {
    const inside = branch(
      folder + name,
      paths.filter((path) => below(path) === name),
      view,
    );
    return html`<details ?open=${isOpen}><summary>${name.slice(0, -1)}</summary>${inside}</details>`;
  };
  return [repeat(files, String, row), repeat(folders, String, details)];
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} row
 */
function reveal(list, row) {
  for (const folder of list.querySelectorAll("details")) folder.open ||= folder.contains(row);
  // Not `scrollIntoView`, which would move a phone's whole page.
  const top = row.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - row.offsetHeight) {
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
}
