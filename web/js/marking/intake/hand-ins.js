// Works out whose each opened project is, and for which assignment.

import { OWN } from "../../projects/assignment.js";
import { findProjects } from "../../projects/batch/batch.js";
import { readWithHistory } from "../../projects/history/file.js";
import { oneLine, ProjectError } from "../../projects/project.js";
import { questionAbout } from "../../projects/questions.js";
import { readProject } from "../../projects/read.js";
import { grouped } from "../../support/grouped.js";
import { growthOf } from "../similar/growth.js";
import { moodleKey, wordsIn } from "./people.js";

/** @import { Ask, Found, Item } from "../../projects/batch/batch.js" */
/** @import { Files, Project } from "../../projects/project.js" */
/** @import { HandIn } from "../model/records.js" */

/**
 * @typedef {object} Helpers
 * @property {{ name: string, title: string }[]} assignments
 * @property {(files: Files) => Promise<string>} recognise
 * @property {Ask} askApart
 * @property {(names: string[]) => Promise<string>} askAssignment
 * @property {(done: number, total: number) => void} onProgress
 */

const ENDING = /\.(zip|pyw?|rar|7z|docx?|pdf|txt|html?)$/i;
// Google Drive dates each download.
const DRIVE_DATE = /-\d{8}T\d{6}Z(-\d+)+$/;
const TELLS_NOTHING = /^(main|game|my game|project|untitled|(version|revision) \d+)$/i;
const collator = new Intl.Collator("en", { numeric: true });

/**
 * One student's hand-ins come oldest first.
 * @param {Item[]} opened
 * @param {Helpers} helpers
 */
export async function sortHandIns(opened, helpers) {
  const { found, leftOut } = await findProjects(opened, helpers.askApart);
  const paths = found.map(({ path }) => path);
  const all = [];
  for (const [index, each] of found.entries()) {
    helpers.onProgress(index, found.length);
    all.push(await describe(each, paths, helpers));
  }
  // Two files called main.py are not two versions of one student's work.
  const unnamed = all.flatMap(({ handIn }) => (handIn.isNamed ? [] : handIn));
  for (const same of grouped(unnamed, ({ name }) => name).values()) {
    for (const [index, each] of same.entries()) if (index) each.name += ` ${index + 1}`;
  }
  const handIns = all.map(({ handIn }) => handIn).sort(byAge);
  const rest = handIns.filter(({ assignment }) => !assignment);
  const known = new Set(handIns.flatMap(({ assignment }) => assignment || []));
  // A few that were not recognised go with the others, unless they name what this page lacks.
  const isPlain =
    known.size === 1 && rest.length <= all.length / 2 && !all.some((each) => each.isOfAnother);
  const names = rest.map(({ name }) => name);
  const assignment = isPlain || !rest.length ? [...known][0] : await helpers.askAssignment(names);
  for (const each of rest) each.assignment = assignment;
  settleMoodle(handIns.filter(({ ids }) => ids.moodle));
  return { handIns, leftOut };
}

/**
 * Blind marking gives everyone one name, to which Moodle's own pages add the number.
 * @param {HandIn[]} handIns
 */
function settleMoodle(handIns) {
  for (const [name, same] of grouped(handIns, ({ name }) => name)) {
    const isBlind = name === "Participant" || new Set(same.map(({ ids }) => ids.moodle)).size > 2;
    for (const each of same) {
      if (isBlind) each.name += ` ${each.ids.moodle}`;
      each.ids = { [moodleKey(each.assignment)]: each.ids.moodle };
    }
  }
}

/**
 * Returns the words for the row of a project that cannot be checked yet, or "".
 * @param {Project} project
 */
export function waitingFor(project) {
  const question = questionAbout(project);
  return question ? `${question.problem} Open this hand-in to say which.` : "";
}

/**
 * The project is read again when it is stored, as a whole class's may not fit in memory.
 * @param {Found} found
 * @param {string[]} paths
 * @param {Helpers} helpers
 */
async function describe(found, paths, { assignments, recognise }) {
  const { project, problem } = await tryReading(found);
  const { path, sender } = found;
  const author = project?.author ?? "";
  const titles = assignments.map(({ title }) => title.toLowerCase());
  const own = ownName(path, paths, titles);
  const given = project?.assignment ?? "";
  // The teacher's copy of their own may be opened later.
  const named =
    given.startsWith(OWN) || assignments.some(({ name }) => name === given) ? given : "";
  const words = ` ${wordsIn(path).join(" ")} `;
  const inPath = assignments.filter(({ title }) => words.includes(` ${wordsIn(title).join(" ")} `));
  // A student may be called Chase, but a folder of Teams's is the assignment's.
  const hinted = sender?.platform === "Teams" && inPath.length === 1 ? inPath[0].name : "";
  const isOwn = project && !project.assignment;
  /** @type {HandIn} */
  const handIn = {
    ...{ platform: "", ids: {}, time: null, isLate: false },
    ...(sender ? withTypedName(sender, author) : { name: author || own.name }),
    isNamed: Boolean(sender || author || own.isTelling),
    path,
    assignment: named || (isOwn && (await recognise(project.files))) || hinted,
    problem: found.problem || problem,
    read: async () => (project ? readWhole(found) : null),
  };
  return { handIn, isOfAnother: Boolean(project?.assignment && !named) };
}

/** @param {Found} found */
async function tryReading(found) {
  try {
    // A file is often named after its student, so its name is no title to publish.
    const project = await readProject(await found.list(), "");
    return { project, problem: waitingFor(project) };
  } catch (error) {
    const problem = error instanceof ProjectError ? error.message : `It cannot be read (${error}).`;
    return { project: null, problem };
  }
}

/** @param {Found} found */
async function readWhole(found) {
  const { project, extras } = await readWithHistory(await found.list(), "");
  return extras?.versions.length ? { ...project, growth: growthOf(extras) } : project;
}

/**
 * Canvas squashes a name and Blackboard gives a user name. What the student typed reads better,
 * unless it is someone else's.
 * @param {NonNullable<Found["sender"]>} sender
 * @param {string} author
 */
function withTypedName(sender, author) {
  const { platform, ids } = sender;
  const name = oneLine(sender.name);
  const isSquashed = platform === "Canvas" || name === ids.username;
  const squashed = wordsIn(name).join("");
  const isTheirs = wordsIn(author).some((word) => word.length > 1 && squashed.includes(word));
  if (!isSquashed || !isTheirs || ids.anonymous) return { ...sender, name };
  return { ...sender, name: author, aliases: [name] };
}

/**
 * Finds the first file or folder on a path that no other hand-in is in, and that could be a name.
 * @param {string} path
 * @param {string[]} paths
 * @param {string[]} titles
 */
function ownName(path, paths, titles) {
  const parts = path.split("/");
  const isOwn = (/** @type {string} */ _, /** @type {number} */ index) => {
    const start = `${parts.slice(0, index + 1).join("/")}/`;
    return (
      /^version \d+$/i.test(parts[index + 1]) ||
      !paths.some((p) => p !== path && p.startsWith(start))
    );
  };
  const own = parts.slice(Math.max(0, parts.findIndex(isOwn)));
  const names = own.map((part) => oneLine(part.replace(ENDING, "").replace(DRIVE_DATE, "")));
  const tells = (/** @type {string} */ name) => {
    const plain = name.replace(/ ?\(\d+\)$/, "").toLowerCase();
    return plain && !TELLS_NOTHING.test(plain) && !titles.includes(plain);
  };
  const telling = names.find(tells);
  return { name: telling ?? (names[0] || "No name"), isTelling: Boolean(telling) };
}

/**
 * "Shooter (1).zip" is newer than "Shooter.zip", and Version 10 than Version 9.
 * @param {HandIn} one
 * @param {HandIn} other
 */
function byAge(one, other) {
  const [first, second] = [one, other].map(({ path }) => path.replace(ENDING, ""));
  return (one.time ?? 0) - (other.time ?? 0) || collator.compare(first, second);
}
