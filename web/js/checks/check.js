// Checks a project against an assignment. Python's side is games/recess/checks/job.py.

import { runnable } from "../projects/text.js";
import { CAN_BLOCK } from "../sandbox/limits.js";
import { Fault } from "../support/fault.js";
import { forTeacher, readNews, stuckResult } from "./results.js";
import { forPython } from "./sentences.js";

/** @import { Download } from "../python/download.js" */
/** @import { Project, Sandbox } from "../sandbox/sandbox.js" */
/** @import { Requirement, Result } from "./results.js" */

/**
 * @typedef {object} Assignment what `recess_web/assignments/publish.py` writes
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {Requirement[]} requirements
 * @property {import("../assignments/brief.js").Section[]} brief
 * @property {string | null} picture for its card
 * @property {Download | string | null} checks the text of each of their files, as JSON
 * @property {string} version changes with its checks, and marking then checks afresh
 * @property {string} starter the address of a project's zip, as are the next two
 * @property {string | null} answer
 * @property {string | null} bugs
 * @property {string | null} [source] the address of a zip of the rest of its folder, to make a copy from
 *
 * @typedef {Pick<Sandbox, "workers" | "download">} Checker
 */

/** A replay waits between frames, which needs JSPI. Checking does not. */
export const CAN_WATCH = CAN_BLOCK;

// The longest wait for one result. It is counted in ticks, so that a sleeping laptop adds none.
const MAX_SECONDS = 90;
const TOO_SLOW = `Checking stopped, because the program kept one check busy for ${MAX_SECONDS} seconds.`;

/**
 * Returns a result for each requirement, in their order, whatever the program does. It rejects
 * only if Python or the checks could not be started, with a Fault, or if `signal` is aborted.
 * Several may run at once, and none disturbs a program that is being played.
 * @param {Checker} checker
 * @param {Assignment} assignment
 * @param {Project} project
 * @param {{onResult?: (result: Result) => void, signal?: AbortSignal}} [options]
 * @returns {Promise<Result[]>}
 */
export async function checkProject(checker, assignment, project, { onResult, signal } = {}) {
  const { requirements } = assignment;
  /** @type {Map<string, Result>} */
  const results = new Map();
  const note = (/** @type {Result} */ result) => {
    if (results.has(result.requirement)) return false;
    results.set(result.requirement, result);
    onResult?.(result);
    return true;
  };
  const left = () => requirements.filter(({ code }) => !results.has(code));
  for (const each of requirements) if (!each.isChecked) note(forTeacher(each));
  let [wasLost, stuckAt] = [false, ""];
  while (left().length) {
    const job = await describeJob(checker, assignment, [...results.values()], null);
    const { ending, playing } = await play(checker, project, job, requirements, note, signal);
    const stuck = left().find(({ code }) => code === playing);
    if (ending?.kind === "Crash" && !wasLost) {
      // A browser can lose a worker by itself, so only a second crash counts against the student.
      wasLost = true;
    } else if (!playing || !(ending?.kind === "Stuck" || ending?.kind === "Crash")) {
      const why = ending?.message ?? "The check did not finish.";
      for (const each of left()) note(forTeacher(each, why));
    } else if (stuck && !stuckAt) {
      note(stuckResult(stuck, ending, null));
      stuckAt = stuck.code;
    } else {
      for (const each of left()) note(stuckResult(each, ending, stuckAt || "start"));
    }
  }
  return requirements.flatMap(({ code }) => results.get(code) ?? []);
}

/**
 * Starts a replay of a result that has a `run`. From then on it is like any run of the sandbox:
 * it says what the check is doing, and ends on its verdict until it is stopped.
 * @param {Sandbox} sandbox
 * @param {Assignment} assignment
 * @param {Project} project
 * @param {Result} result
 * @param {AbortSignal} [signal] calls off a replay whose checks are still downloading
 */
export async function watchRun(sandbox, assignment, { files, entry }, { run }, signal) {
  if (!run) throw new Fault("This result has no run to watch.");
  if (!CAN_WATCH) throw new Fault("Watching a check needs a newer browser.");
  const job = await describeJob(sandbox, assignment, [], run);
  if (!signal?.aborted) await sandbox.run({ files: runnable(files), entry }, { job });
}

/**
 * Words what Python is to do: replay a `run`, or else find the results that are not `known`.
 * @param {Checker} checker
 * @param {Assignment} assignment
 * @param {Result[]} known
 * @param {string | null} run
 */
export async function describeJob(checker, assignment, known, run) {
  let checks = assignment.checks ?? "{}";
  if (typeof checks !== "string") checks = new TextDecoder().decode(await checker.download(checks));
  const requirements = assignment.requirements.map(({ isChecked, ...fields }) => fields);
  const texts = requirements.flatMap((each) => each.sentences);
  const sentences = Object.fromEntries(texts.map((text) => [text, forPython(text)]));
  return JSON.stringify({ checks, requirements, sentences, known, run });
}

/**
 * Has one worker do a job. Returns how it ended, and what it was playing then.
 * @param {Checker} checker
 * @param {Project} project
 * @param {string} job
 * @param {Requirement[]} requirements
 * @param {(result: Result) => boolean} note tells whether the result was news
 * @param {AbortSignal} [signal]
 */
async function play({ workers }, { files, entry }, job, requirements, note, signal) {
  signal?.throwIfAborted();
  const stopper = new AbortController();
  const stop = () => stopper.abort(signal?.reason);
  // Downloads have no limit, so the count starts with the first news.
  let [playing, seconds] = ["", -Infinity];
  const timer = setInterval(() => ++seconds > MAX_SECONDS && stop(), 1000);
  const hear = (/** @type {string} */ kind, /** @type {unknown} */ report) => {
    const news = kind === "report" ? readNews(report, requirements) : null;
    if (typeof news === "string") playing = news;
    if (seconds < 0 || (news && typeof news !== "string" && note(news))) seconds = 0;
  };
  signal?.addEventListener("abort", stop);
  try {
    const ending = await workers.run({ files: runnable(files), entry }, job, hear, stopper.signal);
    return { ending, playing };
  } catch (error) {
    if (seconds <= MAX_SECONDS) throw error;
    return { ending: { kind: "TooSlow", message: TOO_SLOW }, playing };
  } finally {
    clearInterval(timer);
    signal?.removeEventListener("abort", stop);
  }
}
