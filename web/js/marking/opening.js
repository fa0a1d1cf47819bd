// Takes in what the teacher opens: saved classes, and hand-ins, for which it finds the class.

import { oneLine } from "../projects/project.js";
import { tell } from "../ui/notices.js";
import { askQuestion } from "../ui/question.js";
import { listed, readHandIns } from "./intake/intake.js";
import { isClassFile, openClass } from "./model/class-file.js";
import { newClass } from "./model/records.js";
import { admit, countKnown } from "./model/students.js";
import { copiedRubric } from "./rubric.js";
import { assignmentOf, assignments } from "./site.js";

/** @import { Picked } from "../ui/picking.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Class, HandIn } from "./model/records.js" */

// Fewer new faces than this are latecomers to the class on show.
const FEWEST_IN_A_CLASS = 3;

/**
 * @param {Desk} desk
 * @param {Picked[]} opened
 * @param {(done: number, total: number) => void} onProgress
 */
export async function takeIn(desk, opened, onProgress) {
  const { store } = desk;
  const work = [];
  for (const each of opened) {
    if (each.file && (await isClassFile(each.file))) desk.show(await openClass(store, each.file));
    else work.push(each);
  }
  const found =
    work.length && (await readHandIns(work, { assignments: assignments(), onProgress }));
  if (!found) return;
  const { handIns, leftOut } = found;
  if (!handIns.length) {
    const why = leftOut.slice(0, 3).map(({ path, reason }) => `${path}: ${reason}`);
    return tell(["There is no work in that.", ...why].join(" "), { isProblem: true });
  }
  const chosen = await chooseClass(desk, handIns);
  if (!chosen) return;
  const { edits, repeats } = await admit(store, chosen.id, handIns);
  const names = [...new Set(handIns.map(({ assignment }) => assignment))];
  const group = { ...(store.classes.get(chosen.id) ?? chosen) };
  for (const name of names) group.rubrics = { ...firstRubric(desk, name), ...group.rubrics };
  const files = [...(group.leftOut[names[0]] ?? []), ...leftOut];
  const once = new Map(files.map((each) => [each.path, each]));
  group.leftOut = { ...group.leftOut, [names[0]]: [...once.values()] };
  desk.show(group.id, names[0]);
  if (edits.length || leftOut.length) {
    await store.change("Open", group.id, [["classes", group.id, group], ...edits]);
  }
  const titles = names.map((assignment) => assignmentOf({ assignment })?.title ?? assignment);
  const added = `${handIns.length - repeats} added to ${group.name}, for ${listed(titles)}.`;
  const old = repeats ? ` Here already, and left as marked: ${repeats}.` : "";
  tell(added + old, { topic: "opened", isBrief: names.length === 1 });
}

/**
 * @param {Desk} desk
 * @param {HandIn[]} handIns
 * @returns {Promise<Class | undefined>}
 */
async function chooseClass({ store, book }, handIns) {
  const classes = store.liveClasses;
  const fresh = newClass(freeName(handIns, classes));
  if (!book) return fresh;
  const theirs = classes.filter(
    ({ id }) => countKnown(store.studentsOf(id), handIns) > handIns.length / 2,
  );
  if (theirs.length === 1) return theirs[0];
  const isFew = handIns.length < FEWEST_IN_A_CLASS && classes.length === 1;
  if (isFew || !store.studentsOf(book.class.id).length) return book.class;
  const choices = [fresh, ...classes];
  const answers = choices.map((each) => ({
    label: each === fresh ? `A new class, ${each.name}` : each.name,
  }));
  const problem = `This is the work of ${listed([...new Set(handIns.map(({ name }) => name))])}.`;
  const answer = await askQuestion({ ask: "Which class?", problem, answers, remedy: "" });
  return answer ? choices[answers.indexOf(answer)] : undefined;
}

/**
 * Names a class after the zip or folder that all its work is in.
 * @param {{ path: string }[]} handIns
 * @param {Class[]} classes
 */
export function freeName(handIns, classes) {
  const [top = "", ...others] = new Set(handIns.map(({ path }) => path.split("/")[0]));
  const own = handIns.length > 1 && !others.length ? oneLine(top.replace(/\.zip$/i, "")) : "";
  const numbered = [...classes, 0].map((_, at) => `Class ${at + 1}`);
  return String([own, ...numbered].find((n) => n && !classes.some(({ name }) => name === n)));
}

/**
 * A second class starts with the rubric that the teacher made for the first.
 * @param {Desk} desk
 * @param {string} name the assignment's
 */
function firstRubric({ store }, name) {
  const others = store.liveClasses.filter(({ rubrics }) => rubrics[name]);
  const [latest] = others.sort((one, other) => other.changed - one.changed);
  return latest ? { [name]: copiedRubric(latest.rubrics[name]) } : {};
}
