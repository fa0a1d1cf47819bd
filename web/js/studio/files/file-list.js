// The project's files, in their folders.

import { baseName, kindOf } from "../../projects/project.js";
import { icon, make, part } from "../../ui/dom.js";

/** @import { Workspace } from "../workspace.js" */
/** @import { Pane } from "./pane.js" */

const ORDER = ["python", "other", "picture", "sound", "font"];
// In a project of no more files than this, every folder starts open, unless a brief needs the room.
const FEW_FILES = 16;

/**
 * @param {Workspace} workspace
 * @param {Pane} pane
 */
export function connectFileList(workspace, pane) {
  const list = part("files");
  let [listed, marked] = ["", ""];

  pane.addEventListener("show", () => {
    const { paths, info } = workspace.project;
    const now = JSON.stringify([info.id, info.entry, paths]);
    if (now !== listed) {
      const open = new Set([...list.querySelectorAll("details[open]")].map(({ id }) => id));
      const isOpen = (/** @type {string} */ id) =>
        (paths.length <= FEW_FILES && !info.assignment) || open.has(id);
      list.replaceChildren(...branch("", paths, info.entry, isOpen));
      [listed, marked] = [now, ""];
    }
    if (marked !== pane.path) markCurrent(list, pane.path);
    marked = pane.path;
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
 * @param {string} entry
 * @param {(id: string) => boolean} isOpen
 * @returns {HTMLElement[]}
 */
function branch(folder, paths, entry, isOpen) {
  const below = (/** @type {string} */ path) =>
    path.slice(folder.length).match(/^[^/]+\//)?.[0] ?? "";
  const rank = (/** @type {string} */ path) => (path === entry ? -1 : ORDER.indexOf(kindOf(path)));
  const files = paths.filter((path) => !below(path));
  files.sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, undefined, { numeric: true }));
  const folders = [...new Set(paths.map(below))].filter(Boolean).sort();
  const details = folders.map((name) => {
    const inside = paths.filter((path) => below(path) === name);
    const id = `folder:${encodeURIComponent(folder + name)}`;
    const summary = make("summary", {}, name.slice(0, -1));
    return make(
      "details",
      { id, open: isOpen(id) },
      summary,
      ...branch(folder + name, inside, entry, isOpen),
    );
  });
  return [...files.map((path) => row(path, path === entry)), ...details];
}

/**
 * @param {string} path
 * @param {boolean} isEntry
 */
function row(path, isEntry) {
  const title = isEntry ? `${path} starts the game` : path;
  const properties = { type: "button", title, "data-path": path };
  const name = make("span", {}, baseName(path));
  return make("button", properties, icon(isEntry ? "run" : kindOf(path)), name);
}

/**
 * @param {HTMLElement} list
 * @param {string} path
 */
function markCurrent(list, path) {
  for (const button of list.querySelectorAll("button")) {
    const isCurrent = button.dataset.path === path;
    button.setAttribute("aria-current", String(isCurrent));
    if (!isCurrent) continue;
    for (
      let it = button.closest("details");
      it;
      it = it.parentElement?.closest("details") ?? null
    ) {
      it.open = true;
    }
    // Not `scrollIntoView`, which would move a phone's whole page.
    const top = button.offsetTop - list.scrollTop;
    if (top < 0 || top > list.clientHeight - button.offsetHeight) {
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
    }
  }
}
