// How far a student has got, from the results of a check.

/** @import { Assignment } from "../../checks/check.js" */
/** @typedef {Pick<import("../../checks/results.js").Result, "requirement" | "result">} Verdict */

/**
 * @typedef {object} Step
 * @property {number} step
 * @property {string} title
 * @property {Assignment["requirements"]} requirements
 * @property {"done" | "open" | "teacher" | "free"} state Only a person can judge the third kind,
 *   and the last asks for nothing that is marked.
 * @property {boolean} isBegun Whether any of its requirements passes.
 */

/**
 * @param {Pick<Assignment, "brief" | "requirements">} assignment
 * @param {Verdict[]} results
 * @param {number} [reading] The step that is open. Those before it that ask for nothing are done.
 */
export function stepsOf({ brief, requirements: all }, results, reading = 0) {
  /** @type {Step[]} */
  const steps = brief.flatMap(({ step, title }) => {
    if (step === null) return [];
    const requirements = all.filter((each) => each.step === step);
    const verdicts = requirements.flatMap((each) =>
      each.isChecked ? (verdictOf(each, results) ?? "fail") : [],
    );
    const isDone = verdicts.length && verdicts.every((each) => each === "pass");
    const unjudged = requirements.length ? "teacher" : "free";
    const state = isDone ? "done" : verdicts.includes("fail") ? "open" : unjudged;
    return { step, title, requirements, state, isBegun: verdicts.includes("pass") };
  });
  const stuckAt = steps.find(({ state }) => state === "open")?.step ?? Infinity;
  const passed = steps.findLast(({ step, state }) => state === "done" && step < stuckAt)?.step ?? 0;
  const reached = Math.min(stuckAt, Math.max(reading, passed));
  for (const each of steps) if (each.state === "free" && each.step < reached) each.state = "done";
  return steps;
}

/**
 * Finds the step to go on to: the first that fails, unless one that is not done comes sooner.
 * @param {Step[]} steps
 * @param {number} reading
 */
export function nextStep(steps, reading) {
  return steps.find(({ step, state }) => state === "open" || (step > reading && state !== "done"));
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
  const next = steps.find(({ state }) => state === "open");
  if (!next) return reading;
  // One later step may pass by chance, as a gate is "open" while nothing can stop the hero.
  const later = steps.filter((it) => it.step > next.step && (it.isBegun || it.state === "open"));
  const hasGoneOn = next.isBegun || 2 * later.filter((it) => it.isBegun).length > later.length;
  return Math.max(reading, hasGoneOn ? next.step : 0);
}

/**
 * The verdict of a check in a few words, and whether it is good news.
 * @param {Step[]} steps
 * @param {number} reading
 * @returns {[words: string, isGood: boolean]}
 */
export function headline(steps, reading) {
  const next = steps.find(({ state }) => state === "open");
  if (next && next.step <= lastTried(steps, reading)) return [`Step ${next.step}: not yet`, false];
  const { state } = steps.find(({ step }) => step === reading) ?? {};
  if (state === "free") return ["All is well so far. Run it, and see for yourself.", false];
  if (state !== "done") return ["Your teacher marks this step.", false];
  const until = nextStep(steps, reading);
  if (!until && steps.length > 1) return ["All steps done!", true];
  return [`Step ${steps.findLast(({ step }) => !until || step < until.step)?.step} done!`, true];
}
