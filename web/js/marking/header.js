// The page's header: which class and assignment, Undo, Save class, and what was removed.

import { html, render } from "lit-html";
import { oneLine } from "../projects/project.js";
import { fileName } from "../projects/zip.js";
import { choose, showDialog } from "../ui/dialogs.js";
import { dialog, field, part, setText } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { guarded, tell } from "../ui/notices.js";
import { button } from "../ui/widgets.js";
import { choice, textField } from "./controls.js";
import { writeClass } from "./model/class-file.js";
import { DAYS_TO_RESTORE } from "./model/store.js";
import { packOwn } from "./own.js";
import { isUndo } from "./review/keys.js";

/** @import { Desk } from "./desk.js" */
/** @import { Class } from "./model/records.js" */
/** @import { Edit } from "./model/store.js" */

const ERASE = {
  ask: "Erase everything?",
  problem:
    "Every class, hand-in and mark goes from this browser for good, so save each class first.",
  answers: [{ label: "Erase" }],
};

/** @param {Class} group */
const isUnsaved = ({ changed, saves }) => !saves.includes(changed);

/** @param {Desk} desk */
export function connectHeader(desk) {
  const { store } = desk;
  desk.addEventListener("change", () => dialog("review").open || show(desk));
  part("undo").onclick = () => undo(desk);
  document.addEventListener("keydown", (event) => {
    if (!isUndo(event) || document.querySelector("dialog[open]:not(#rubric)")) return;
    undo(desk);
  });
  part("save-class").onclick = guarded(async () => {
    const group = /** @type {Class} */ (desk.book?.class);
    const { file, saves } = await writeClass(store, group, (name) => packOwn(name, "teacher"));
    download(file, `${fileName(group.name) || "Class"}.recess-class`);
    await store.write([["classes", group.id, { saves }]]);
  });
  part("edit-classes").onclick = () =>
    showDialog("Classes", "classes", () => classesView(desk), desk);
  part("erase").onclick = async () => (await choose(ERASE)) && store.eraseAll();
}

/** @param {Desk} desk */
function undo(desk) {
  const { classId } = desk.store.undos.at(-1) ?? {};
  if (!classId) return;
  desk.show(classId);
  tell(`Undone: ${desk.store.undo()}.`, { topic: "undo", isBrief: true });
}

/** @param {Desk} desk */
function show(desk) {
  const { store, book } = desk;
  const classes = store.liveClasses;
  const options = classes.map(({ id, name }) => [id, name]);
  const some = book ? [...desk.assignmentsOf(book.class), book.assignment] : [];
  const titles = [...new Map(some.map(({ name, title }) => [name, title]))];
  const choices = book && [
    choice("Class", book.class.id, options, (id) => desk.show(id)),
    choice("Assignment", book.assignment.name, titles, (name) =>
      desk.show(book.class.id, name, true),
    ),
  ];
  render(choices, part("choices"));
  const unsaved = classes.filter(isUnsaved).map(({ name }) => name);
  const saved = book ? "All marks are in files" : "";
  setText(part("unsaved"), unsaved.length ? `Not saved to a file: ${unsaved.join(", ")}` : saved);
  part("unsaved").classList.toggle("due", unsaved.length > 0);
  const label = store.undos.at(-1)?.label;
  Object.assign(part("undo"), { disabled: !label, title: label ? `Undo: ${label} (Ctrl+Z)` : "" });
  field("save-class").disabled = !book;
  field("erase").disabled = !store.classes.size;
  part("tools").hidden = !book;
  part("open").classList.toggle("primary", !book?.rows.length);
  part("empty").hidden = Boolean(book?.rows.length);
}

/** @param {Desk} desk */
function classesView(desk) {
  const { store } = desk;
  const set = (
    /** @type {string} */ verb,
    /** @type {Class} */ { id, name },
    /** @type {Partial<Class>} */ fields,
  ) => store.change(`${verb} ${name}`, id, [["classes", id, fields]]);
  const live = (/** @type {Class} */ group) => html`<li>
    ${textField(`Name of ${group.name}`, group.name, (name) => set("Rename", group, { name: oneLine(name) }))}
    ${button("Remove", () => set("Remove", group, { removed: Date.now() }), { label: `Remove ${group.name}` })}
  </li>`;
  const gone = (
    /** @type {string} */ words,
    /** @type {string} */ classId,
    /** @type {Edit} */ edit,
  ) =>
    html`<li><span>${words}</span>
      ${button("Restore", () => store.change(`Restore ${words}`, classId, [edit]), { label: `Restore ${words}` })}</li>`;
  const removed = [...store.classes.values()].flatMap(({ id, name, removed }) => {
    if (removed) return gone(name, id, ["classes", id, { removed: 0 }]);
    return store.versionsOf(id).flatMap((each) => {
      const words = `${name}: ${store.students.get(each.studentId)?.name}, ${each.path}`;
      return each.removed ? gone(words, id, ["versions", each.id, { removed: 0 }]) : [];
    });
  });
  return html`<ul>${store.liveClasses.map(live)}</ul>
    ${removed.length ? html`<h3>Removed, and kept for ${DAYS_TO_RESTORE} days</h3><ul>${removed}</ul>` : ""}
    <form method="dialog" class="actions last">
      ${button("New class", () => desk.addClass())}<button class="primary">Done</button>
    </form>`;
}
