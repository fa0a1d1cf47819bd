// A student's versions, and the ways to put right whose a hand-in is and what it is for.

import { html } from "lit-html";
import { JOIN } from "../../projects/batch/batch.js";
import { pythonFiles } from "../../projects/entry.js";
import { withInput } from "../../ui/dom.js";
import { guarded, offerUndo } from "../../ui/notices.js";
import { button } from "../../ui/widgets.js";
import { choice, dateOf, timeField } from "../controls.js";
import { findStudent } from "../intake/people.js";
import { newStudent } from "../model/records.js";
import { join, joinFiles, move, splitFiles, splitOff } from "../model/rows.js";
import { assignments } from "../site.js";

/** @import { Edit } from "../model/store.js" */
/** @import { Open, Review } from "./review.js" */

/**
 * @param {Review} review
 * @param {Open} open
 * @param {number} at which version is on show
 */
export function versionsView(review, open, at) {
  const { desk } = review;
  const { student, versions, work } = open.row;
  const version = versions[at];
  const others = open.book.rows.filter((row) => row !== open.row).map((row) => row.student);
  const joinWith = guarded(async (/** @type {string} */ id) => {
    const other = others.find((each) => each.id === id);
    const label = `Join ${student.name} and ${other?.name}`;
    if (other) await desk.change(label, join(desk.store, student, other));
    const parts = review.current?.row.versions ?? [];
    if (!parts.some(({ problem }) => problem.endsWith(JOIN))) return;
    desk.change("Combine the files", await joinFiles(desk.store, parts));
  });
  const excuse = withInput(({ checked }) => review.change("The penalty", { isExcused: checked }));
  const labels = versions.map(({ id, time }, index) => [
    id,
    `Version ${versions.length - index}${time ? `, ${dateOf(time)}` : ""}${index ? "" : " (counts)"}`,
  ]);
  return html`<details id="hand-in">
    <summary>${versions.length > 1 ? labels[at][1] : "Hand-in"} <small>${version?.path}</small></summary>
    <div>
      ${versions.length > 1 ? choice("Version", version.id, labels, (id) => review.showVersion(id)) : ""}
      ${choice("Join with", "", [["", "Join with another row…"], ...others.map(({ id, name }) => [id, name])], joinWith)}
      ${version && versionTools(review, open, version)}
      <label><input type="checkbox" .checked=${work.isExcused} @change=${excuse}>No late penalty</label>
    </div>
  </details>`;
}

/**
 * @param {Review} review
 * @param {Open} open
 * @param {Open["row"]["versions"][number]} version
 */
function versionTools(review, { book, row: { student, versions } }, version) {
  const { desk } = review;
  const { store } = desk;
  const act = (/** @type {string} */ verb, /** @type {Edit[]} */ edits) => {
    const label = `${verb} the hand-in of ${student.name}`;
    desk.change(label, edits);
    const last = store.undos.at(-1);
    const undo = () => store.undos.at(-1) === last && store.undo();
    if (!review.current) offerUndo(`Done: ${label}.`, undo);
  };
  const split = () => act("Split off", splitOff(store, version));
  const toClass = (/** @type {string} */ id) => {
    const there = findStudent(store.studentsOf(id), student) ?? newStudent(id, student);
    act("Move", move(store, version, there));
  };
  const apart = guarded(async () => act("Split", await splitFiles(store, version)));
  const together = guarded(async () => act("Combine", await joinFiles(store, versions)));
  const setTime = (/** @type {number | null} */ time) =>
    desk.change("Change a time", [["versions", version.id, { time }]], `time ${version.id}`);
  const titles = assignments().map(({ name, title }) => [name, title]);
  const classes = store.liveClasses.map(({ id, name }) => [id, name]);
  return html`${timeField("Handed in", version.time, setTime)}
    ${choice("Its assignment", version.assignment, titles, (name) => act("Move", move(store, version, student, name)))}
    ${classes.length > 1 ? choice("Its class", book.class.id, classes, toClass) : ""}
    ${versions.length > 1 ? [button("Split into its own row", split), button("Combine versions as one program", together)] : ""}
    ${pythonFiles(review.source.files).length > 1 ? button("Split: a row for each program", apart) : ""}
    ${button("Remove", () => act("Remove", [["versions", version.id, { removed: Date.now() }]]))}`;
}
