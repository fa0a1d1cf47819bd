// Reads what the teacher has opened, and asks about what only they can tell.

import { choose } from "../../ui/dialogs.js";
import { listed } from "../../ui/words.js";
import { assignments as allAssignments, briefsCode, filesAt } from "../site.js";
import { recogniser } from "./assignment.js";
import { sortHandIns } from "./hand-ins.js";

/** @import { Item } from "../../projects/batch/batch.js" */
/** @import { Assignment } from "../model/records.js" */

/**
 * Gives null if the teacher cancels a question.
 * @param {Item[]} opened
 * @param {(done: number, total: number) => void} onProgress
 */
export async function readHandIns(opened, onProgress) {
  const assignments = allAssignments();
  /** @type {Promise<ReturnType<typeof recogniser>> | undefined} */
  let loaded;
  // Without the starters, as when offline, the teacher is asked.
  const load = () => Promise.all(assignments.map(described)).then(recogniser, () => () => "");
  try {
    return await sortHandIns(opened, {
      assignments,
      onProgress,
      async recognise(files) {
        loaded ??= load();
        return (await loaded)(files);
      },
      async askApart(path, names) {
        const problem = `${listed(names)} could each be a program${path && `, in ${path}`}.`;
        const labels = [`${names.length} students' work: a row for each`, "One student's work"];
        return (await indexOfAnswer("Whose files are these?", problem, labels)) === 0;
      },
      async askAssignment(names) {
        const problem = `It is not clear from the files of ${listed(names)}.`;
        const titles = assignments.map(({ title }) => title);
        return assignments[await indexOfAnswer("Which assignment is this?", problem, titles)].name;
      },
    });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return null;
    throw error;
  }
}

/** @param {Assignment} assignment */
async function described(assignment) {
  const { name, title, summary, requirements, starter } = assignment;
  const words = [
    title,
    summary,
    ...requirements.map(({ text }) => text),
    ...briefsCode(assignment),
  ];
  return { name, words: words.join(" "), files: await filesAt(starter) };
}

/**
 * @param {string} ask
 * @param {string} problem
 * @param {string[]} labels
 */
async function indexOfAnswer(ask, problem, labels) {
  const answers = labels.map((label) => ({ label }));
  const answer = await choose({ ask, problem, answers });
  if (!answer) throw new DOMException("Cancelled", "AbortError");
  return answers.indexOf(answer);
}
