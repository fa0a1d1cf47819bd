// Takes in what the teacher opens: saved classes, and hand-ins and lists, for which it finds the class.

import { MB, oneLine, ProjectError } from "../projects/project.js";
import { attempt } from "../support/attempt.js";
import { choose } from "../ui/dialogs.js";
import { tell } from "../ui/notices.js";
import { listed } from "../ui/words.js";
import { askClassList, readSheetFile } from "./intake/class-list.js";
import { readHandIns } from "./intake/intake.js";
import { readClassList } from "./intake/lists.js";
import { isClassFile, openClass } from "./model/class-file.js";
import { freeName, newClass } from "./model/records.js";
import { admit, countKnown } from "./model/students.js";
import { loadOwn, takeOwn, unpackOwn } from "./own.js";
import { assignmentOf } from "./site.js";

/** @import { Picked } from "../ui/picking.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Class, HandIn } from "./model/records.js" */

// Fewer new faces than this are latecomers to the class on show.
const FEWEST_IN_A_CLASS = 3;
const UNKNOWN = "an assignment that this browser does not have";
const NO_NAME =
  /^(submissions|Submitted files|OneDrive_|drive-download).*|(-\d{8}T\d{6}Z[-\d]*)?( ?\(\d+\))?\.zip$/i;

/**
 * @param {Desk} desk
 * @param {Picked[]} opened
 * @param {(done: number, total: number) => void} onProgress
 */
export async function takeIn(desk, opened, onProgress) {
  const [work, sheets] = [/** @type {Picked[]} */ ([]), /** @type {string[]} */ ([])];
  await loadOwn();
  const rest = await takeOwn(opened);
  if (rest.length < opened.length) desk.refresh();
  for (const each of rest) {
    const { file } = each;
    const sheet = file && (await asClassList(file, opened.length === 1));
    if (sheet) sheets.push(sheet);
    else if (file && (await isClassFile(file)))
      desk.show(await openClass(desk.store, file, unpackOwn));
    else work.push(each);
  }
  if (work.length && !(await takeWork(desk, work, onProgress))) return;
  for (const text of sheets) await takeSheet(desk, text);
}

/**
 * Gives a file's text if it lists a class. Beside other files, only a platform's own sheet is
 * plainly no part of a game.
 * @param {File} file
 * @param {boolean} isAlone
 */
async function asClassList(file, isAlone) {
  if (isAlone && /\.(csv|tsv|xlsx?|ods|(?<!py\.)txt)$/i.test(file.name)) return readSheetFile(file);
  if (!/\.(csv|tsv)$/i.test(file.name)) return "";
  const isSheet =
    file.size < MB &&
    (await file.text().then((text) => attempt(() => readClassList(text, "").sheet)));
  return isSheet ? readSheetFile(file) : "";
}

/**
 * A list whose class is not plain is shown first, for the class on show.
 * @param {Desk} desk
 * @param {string} text
 */
async function takeSheet(desk, text) {
  const { people } = readClassList(text, "");
  const theirs = desk.store.liveClasses.filter(({ id }) => {
    const students = desk.store.studentsOf(id);
    return countKnown(students, people) > Math.min(students.length, people.length) / 2;
  });
  if (theirs.length === 1) desk.show(theirs[0].id);
  if (!desk.book) throw new ProjectError("Open the class's work first, and then its list.");
  const { name } = desk.book.assignment;
  const list =
    theirs.length === 1 ? readClassList(text, name) : await askClassList(desk.book, text);
  if (!list) return;
  const book = await desk.takeList(list);
  tell(`The class list of ${book.class.name} has ${people.length}.`, { isBrief: true });
}

/**
 * Tells whether it took any.
 * @param {Desk} desk
 * @param {Picked[]} work
 * @param {(done: number, total: number) => void} onProgress
 */
async function takeWork(desk, work, onProgress) {
  const { store } = desk;
  const found = await readHandIns(work, onProgress);
  if (!found) return false;
  const { handIns, leftOut } = found;
  if (!handIns.length) {
    const why = leftOut.slice(0, 3).map(({ path, reason }) => `${path}: ${reason}`);
    throw new ProjectError(["There is no work in that.", ...why].join(" "));
  }
  const chosen = await chooseClass(desk, handIns);
  if (!chosen) return false;
  const { edits, repeats } = await admit(store, chosen.id, handIns);
  const names = [...new Set(handIns.map(({ assignment }) => assignment))];
  const group = { ...(store.classes.get(chosen.id) ?? chosen) };
  for (const name of names) group.rubrics = { ...store.firstRubric(name), ...group.rubrics };
  const files = [...(group.leftOut[names[0]] ?? []), ...leftOut];
  const once = new Map(files.map((each) => [each.path, each]));
  group.leftOut = { ...group.leftOut, [names[0]]: [...once.values()] };
  desk.show(group.id, names[0]);
  if (edits.length || leftOut.length) {
    await store.change("Open", group.id, [["classes", group.id, group], ...edits]);
  }
  const titles = names.map((assignment) => assignmentOf({ assignment })?.title ?? UNKNOWN);
  const added = `${handIns.length - repeats} added to ${group.name}, for ${listed(titles)}.`;
  const old = repeats ? ` Here already, and left as marked: ${repeats}.` : "";
  tell(added + old, { topic: "opened", isBrief: names.length === 1 });
  return true;
}

/**
 * @param {Desk} desk
 * @param {HandIn[]} handIns
 * @returns {Promise<Class | undefined>}
 */
async function chooseClass({ store, book }, handIns) {
  const classes = store.liveClasses;
  const fresh = newClass(freeName(classes, nameIn(handIns)));
  if (!book) return fresh;
  const theirs = classes.filter(
    ({ id }) => countKnown(store.studentsOf(id), handIns) > handIns.length / 2,
  );
  if (theirs.length === 1) return theirs[0];
  const isFew = handIns.length < FEWEST_IN_A_CLASS && classes.length === 1;
  if (isFew || !store.studentsOf(book.class.id).length) return book.class;
  // A platform's download is a whole class's.
  const isWhole = handIns.length >= FEWEST_IN_A_CLASS && handIns.every(({ platform }) => platform);
  if (isWhole && !classes.some(({ id }) => countKnown(store.studentsOf(id), handIns))) return fresh;
  const choices = [fresh, ...classes];
  const answers = choices.map((each) => ({
    label: each === fresh ? `A new class, ${each.name}` : each.name,
  }));
  const problem = `This is the work of ${listed([...new Set(handIns.map(({ name }) => name))])}.`;
  const answer = await choose({ ask: "Which class?", problem, answers });
  return answer ? choices[answers.indexOf(answer)] : undefined;
}

/**
 * Names a class after the zip or folder that all its work is in, unless every download is so named.
 * @param {{ path: string }[]} handIns
 */
function nameIn(handIns) {
  const [top = "", ...others] = new Set(handIns.map(({ path }) => path.split("/")[0]));
  return handIns.length > 1 && !others.length ? oneLine(top.replace(NO_NAME, "")) : "";
}
