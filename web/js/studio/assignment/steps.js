// How far a student has got, from the results of a check.

/** @import { Assignment } from "../../checks/check.js" */
/** @typedef {Pick<import("../../checks/results.js").Result, "requirement" | "result">} Verdict */

/**
 * @typedef {object} Step
 * @property {number} step
 * @property {string} title
 * @property {Assignment["requirements"]} requirements
 * @property {"done" | "open" | "teacher"} state Only a person can judge the last kind.
 * @property {boolean} isBegun Whether any of its requirements passes.
 */

/**
 * @param {Pick<Assignment, "brief" | "requirements">} assignment
 * @param {Verdict[]} results
 * @returns {Step[]}
 */
export function stepsOf({ brief, requirements: all }, results) {
  return brief.flatMap(({ step, title }) => {
    if (step === null) return [];
    const requirements = all.filter((each) => each.step === step);
    const verdicts = requirements.flatMap((each) =>
      each.isChecked ? (verdictOf(each, results) ?? "fail") : [],
    );
    const isDone = verdicts.length && verdicts.every((each) => each === "pass");
    const state = isDone ? "done" : verdicts.includes("fail") ? "open" : "teacher";
    return { step, title, requirements, state, isBegun: verdicts.includes("pass") };
  });
}

/**
 * @param {{ code: string }} requirement
 * @param {Verdict[]} results
 */
export function verdictOf({ code }, results) {
  return results.find((each) => each?.requirement === code)?.result;
}

/**
 * Says which steps a student has tried. What the others lack is no failure.
 * @param {Step[]} steps
 * @param {number} reading The step that they had open.
 */
export function lastTried(steps, reading) {
  const next = steps.findIndex(({ state }) => state === "open");
  const hasGoneOn = next >= 0 && steps.slice(next).some(({ isBegun }) => isBegun);
  return Math.max(reading, hasGoneOn ? steps[next].step : 0);
}

/**
 * The verdict of a check in a few words, and whether it is good news.
 * @param {Step[]} steps
 * @param {number} reading
 * @returns {[words: string, isGood: boolean]}
 */
export function headline(steps, reading) {
  const next = steps.find(({ state }) => state === "open");
  const done = steps.filter(({ step, state }) => state === "done" && (!next || step < next.step));
  if (next && next.step <= lastTried(steps, reading)) return [`Step ${next.step}: not yet`, false];
  if (done.length === steps.length && done.length > 1)
    return [`All ${done.length} steps done!`, true];
  const last = done.at(-1);
  if (last && (!next || last.step >= reading)) return [`Step ${last.step} done!`, true];
  return ["Your teacher will look at this step.", false];
}
