// Tries each of a draft's checks on its answer, which should pass, and its starter, which should not.

import { readAbout } from "../../assignments/about.js";
import { writeAbout } from "../../assignments/copies.js";
import { preview } from "../../assignments/library.js";
import { DRAWING } from "../../assignments/read.js";
import { checkProject } from "../../checks/check.js";
import { parseSentence } from "../../checks/sentences.js";
import { surveyProject } from "../../checks/survey.js";
import { ABOUT, ANSWER, filesOf } from "../../projects/assignment.js";
import { utf8 } from "../../projects/text.js";
import { attempt } from "../../support/attempt.js";
import { contentName, isSame } from "../../support/bytes.js";
import { wordsFor } from "../../ui/notices.js";

/** @import { Assignment, Checker } from "../../checks/check.js" */
/** @import { Result } from "../../checks/results.js" */
/** @import { Files } from "../../projects/project.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{ kind: "trying" | "good" | "bad" | "doubt", words: string, result?: Result }} Finding */

const DRAWS = /draws what the answer draws/i;

/** Fires "change" as its results arrive. A sentence goes by its text, and Python by its code. */
export class Trial extends EventTarget {
  /** What the answer has, to fill blanks from. @type {import("../../checks/survey.js").Survey | null} */
  survey = null;
  /** Why nothing could be tried. */
  problem = "";
  /** Each check as a requirement of its own. @type {Assignment | null} */
  tried = null;
  /** Settles once the answer has been looked at, and its drawing stored. */
  surveyed = Promise.resolve();
  #checker;
  #draft;
  /** @type {Record<"answer" | "starter", Map<string, Result>>} */
  #results = { answer: new Map(), starter: new Map() };
  #seen = { answer: "", code: "", all: "" };
  #running = new AbortController();

  /**
   * @param {Checker} checker
   * @param {Draft} draft
   */
  constructor(checker, draft) {
    super();
    this.#checker = checker;
    this.#draft = draft;
  }

  /** Tries what has not been tried on the code as it now is. */
  update() {
    const { files } = this.#draft;
    const code = fingerprint(files, /\.py$|^(starter|answer)\//);
    const all = code + JSON.stringify([this.#sentences(), this.#outline()]);
    if (all === this.#seen.all) return;
    this.stop();
    if (code !== this.#seen.code) this.#results = { answer: new Map(), starter: new Map() };
    Object.assign(this.#seen, { code, all });
    const { signal } = this.#running;
    this.problem = "";
    this.#announce();
    this.surveyed = this.#look(files, signal);
    this.surveyed
      .then(() => this.#check(signal))
      .catch((error) => {
        if (!signal.aborted) this.problem = wordsFor(error);
      })
      .then(this.#announce);
  }

  get needsDrawing() {
    return this.#sentences().some((text) => DRAWS.test(text));
  }

  stop() {
    this.#running.abort();
    [this.#running, this.#seen.all] = [new AbortController(), ""];
  }

  /**
   * @param {string} check A sentence, or the code of a requirement that is checked in Python.
   * @returns {Finding}
   */
  finding(check) {
    const [answer, starter] = [this.#results.answer.get(check), this.#results.starter.get(check)];
    const hasAnswer = this.#draft.project.files.has(ANSWER);
    if (this.problem) return { kind: "doubt", words: "Not tried." };
    if (answer?.result === "fail")
      return { kind: "bad", words: `Your answer fails this. ${answer.message}`, result: answer };
    if (answer?.result === "teacher")
      return { kind: "bad", words: `Check cannot tell. ${answer.seen}`, result: answer };
    if (!starter || (hasAnswer && !answer)) return { kind: "trying", words: "Trying it…" };
    if (starter.line)
      return { kind: "doubt", words: `The starter should run, but ${starter.seen}.` };
    if (starter.result === "pass" && this.#isBackedUp(check))
      return { kind: "good", words: "The starter passes this too, but not the whole requirement." };
    if (starter.result === "pass")
      return { kind: "doubt", words: "The starter already passes this." };
    if (!hasAnswer) return { kind: "doubt", words: "There is no answer to try it on." };
    return { kind: "good", words: "Your answer passes, and the starter does not." };
  }

  /**
   * @param {Files} files
   * @param {AbortSignal} signal
   */
  async #look(files, signal) {
    const answer = filesOf(files, "answer");
    const seen = fingerprint(answer, /./);
    if (files[ANSWER] && seen !== this.#seen.answer) {
      this.survey = await surveyProject(
        this.#checker,
        { files: answer, entry: "main.py" },
        { signal },
      );
      this.#seen.answer = seen;
      this.#announce();
    }
    const drawing = this.survey?.drawing && utf8(this.survey.drawing);
    if (this.needsDrawing && drawing && !isSame(drawing, files[DRAWING])) {
      this.#draft.project.setFile(DRAWING, drawing);
    }
  }

  /** @param {AbortSignal} signal */
  async #check(signal) {
    const { files } = this.#draft;
    const whole = preview({ ...files, [ABOUT]: writeAbout({ ...readAbout(files), checks: {} }) });
    const alone = this.#sentences().map((text) => {
      const fields = { step: 1, teacher: "", points: 1, isChecked: true };
      return { ...fields, code: text, text, sentences: [text] };
    });
    const requirements = [...alone, ...whole.requirements.filter(({ isChecked }) => isChecked)];
    const tried = { ...whole, requirements };
    signal.throwIfAborted();
    this.tried = tried;
    const play = (/** @type {"answer" | "starter"} */ version) => {
      const results = this.#results[version];
      const onResult = (/** @type {Result} */ result) => {
        if (!results.has(result.requirement)) results.set(result.requirement, result);
        this.#announce();
      };
      const project = { files: filesOf(files, version), entry: "main.py" };
      const rest = requirements.map((each) => ({ ...each, isChecked: !results.has(each.code) }));
      return checkProject(this.#checker, { ...tried, requirements: rest }, project, {
        onResult,
        signal,
      });
    };
    await Promise.all([files[ANSWER] && play("answer"), play("starter")]);
  }

  /**
   * Tells whether the starter fails each requirement that has this check, by another of its checks.
   * @param {string} check
   */
  #isBackedUp(check) {
    const all = Object.entries(attempt(() => this.#draft.about.checks) ?? {});
    const own = all.map((each) => each.flat()).filter((checks) => checks.includes(check));
    const fails = (/** @type {string} */ each) =>
      this.#results.starter.get(each)?.result === "fail";
    return own.length > 0 && own.every((checks) => checks.some(fails));
  }

  /** The brief's steps and the requirements, on which it turns whether the draft can be read. */
  #outline() {
    return attempt(() => [this.#draft.steps, Object.keys(this.#draft.about.requirements)]);
  }

  /** Lists those that are filled in, each once. */
  #sentences() {
    const all = Object.values(attempt(() => this.#draft.about.checks) ?? {}).flat();
    return [...new Set(all)].filter((text) => attempt(() => parseSentence(text)));
  }

  #announce = () => void this.dispatchEvent(new Event("change"));
}

/**
 * @param {Files} files
 * @param {RegExp} wanted
 */
function fingerprint(files, wanted) {
  const paths = Object.keys(files).filter((path) => wanted.test(path));
  return paths.map((path) => path + contentName(files[path])).join();
}
