// A hand-in gets no verdicts while there is a question about it that only the teacher can answer.

import { questionAbout } from "../projects/questions.js";

/** @import { Project } from "../projects/project.js" */

/**
 * Returns the words for its row, or "" if it can be checked.
 * @param {Project} project
 */
export function waitingFor(project) {
  const question = questionAbout(project);
  return question ? `${question.problem} Open this hand-in to say which.` : "";
}

/**
 * @param {import("./store.js").Store} store
 * @param {string} id
 * @param {Project} project as the answer leaves it
 */
export async function takeAnswer(store, id, project) {
  await store.replaceProject(id, project);
  await store.change(id, () => ({ problem: waitingFor(project), checkedWith: "" }));
}
