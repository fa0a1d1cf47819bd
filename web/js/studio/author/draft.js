// An assignment that is being written. Its files are an ordinary project's, so it is stored, saved
// and restored like any other. This reads and changes them for the forms.

import { readAbout } from "../../assignments/about.js";
import { withNewKey, writeAbout } from "../../assignments/copies.js";
import { ABOUT, ANSWER, BRIEF, STARTER } from "../../projects/assignment.js";
import { oneLine } from "../../projects/project.js";
import { readText, writeText } from "../../projects/text.js";
import { attempt } from "../../support/attempt.js";
import { offerUndo } from "../../ui/notices.js";
import { withCheck, withoutChecks } from "./python-checks.js";

/** @import { About, Fields } from "../../assignments/about.js" */

export const IN_PYTHON = "checks.py";

export class Draft {
  project;
  /** Whether the teacher has typed a title since it was opened. */
  isNamed = false;
  #key = "";

  /** @param {import("../../projects/open-project.js").OpenProject} project */
  constructor(project) {
    this.project = project;
  }

  get files() {
    return Object.fromEntries(this.project.files);
  }

  /** Throws if assignment.toml cannot be read. */
  get about() {
    return { challenges: {}, checks: {}, ...readAbout(this.files) };
  }

  get brief() {
    return readText(this.project.files.get(BRIEF) ?? new Uint8Array());
  }

  get python() {
    return readText(this.project.files.get(IN_PYTHON) ?? new Uint8Array());
  }

  /** The numbers of the brief's steps. */
  get steps() {
    return [...this.brief.matchAll(/^## +Step (\d+)\b/gm)].map(([, number]) => Number(number));
  }

  /** A folder that was written by hand has no key yet, and History or typing can lose one. */
  keepKey() {
    const about = attempt(() => this.about);
    if (!about) return;
    const key = about.key || this.#key || readAbout(withNewKey(this.files)).key;
    this.#key = String(key);
    if (!about.key) this.change((it) => Object.assign(it, { key }));
  }

  /** @param {(about: Draft["about"]) => unknown} edit */
  change(edit) {
    this.project.setFile(ABOUT, this.#edited(edit));
  }

  /** @param {string} title A draft that has only been named still counts as untouched. */
  setTitle(title) {
    this.isNamed = true;
    this.project.files.set(
      ABOUT,
      this.#edited((about) => Object.assign(about, { title })),
    );
    this.project.edit({ title: oneLine(title) });
  }

  /**
   * Changes it in a way that loses something, and offers to undo that.
   * @param {string} words
   * @param {(about: Draft["about"]) => unknown} edit
   * @param {string} [code] A requirement whose checks in Python go too.
   */
  remove(words, edit, code = "") {
    const edited = this.#edited((about) => {
      // Marks go by code, so a removed requirement's is never given to another.
      if (code) about.counted = highestNumber(about);
      edit(about);
    });
    const changes = new Map([[ABOUT, edited]]);
    const rest = withoutChecks(this.python, code);
    if (rest !== this.python) changes.set(IN_PYTHON, this.#written(IN_PYTHON, rest));
    const undo = this.project.replace(changes, "Before removing");
    offerUndo(words, undo);
  }

  /**
   * Returns its code.
   * @param {Fields} fields
   * @param {string[]} sentences
   */
  addRequirement(fields, sentences) {
    const code = `R${highestNumber(this.about) + 1}`;
    const step = this.steps.at(-1) ?? this.addStep();
    this.change(({ requirements, checks }) => {
      requirements[code] = { step, ...fields };
      if (sentences.length) checks[code] = sentences;
    });
    return code;
  }

  /** @param {string} code */
  addPythonCheck(code) {
    const main = this.project.files.get(ANSWER) ?? this.project.files.get(STARTER);
    const isGame = !main || /\b(pygame|pgzrun|Actor)\b/.test(readText(main));
    const text = withCheck(this.python, code, isGame);
    this.project.setFile(IN_PYTHON, this.#written(IN_PYTHON, text));
  }

  /** @param {string} code */
  hasPythonCheck(code) {
    return withoutChecks(this.python, code) !== this.python;
  }

  /**
   * @param {string} code
   * @param {number | null} step With none it is a challenge, which the teacher judges.
   */
  move(code, step) {
    if (step === null && !/^## +Challenges\s*$/m.test(this.brief)) {
      this.#setBrief(`${this.brief.trimEnd()}\n\n## Challenges\n\nThese earn extra credit.\n`);
    }
    this.change(({ requirements, challenges }) => {
      const { step: _, ...fields } = requirements[code] ?? challenges[code];
      delete (step === null ? requirements : challenges)[code];
      if (step === null) challenges[code] = fields;
      else requirements[code] = { step, ...fields };
    });
  }

  /** Adds a step after the others, and returns its number. */
  addStep() {
    const [{ brief }, step] = [this, Math.max(0, ...this.steps) + 1];
    const end = brief.search(/^## +Challenges\s*$|(?![\s\S])/m);
    const added = `## Step ${step}\n\n`;
    this.#setBrief(`${brief.slice(0, end).trimEnd()}\n\n${added}${brief.slice(end)}`);
    return step;
  }

  /** @param {string} text */
  #setBrief(text) {
    this.project.setFile(BRIEF, this.#written(BRIEF, text));
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #written(path, text) {
    return writeText(text, this.project.files.get(path));
  }

  /** @param {(about: Draft["about"]) => unknown} edit */
  #edited(edit) {
    const { about } = this;
    edit(about);
    const bytes = writeAbout(about);
    // A form never writes what it could not read again.
    readAbout({ [ABOUT]: bytes });
    return bytes;
  }
}

/** @param {About} about */
function highestNumber({ requirements, challenges, counted = 0 }) {
  const codes = Object.keys({ ...requirements, ...challenges });
  return Math.max(counted, ...codes.map((code) => Number(code.match(/\d+$/)?.[0]) || 0));
}
