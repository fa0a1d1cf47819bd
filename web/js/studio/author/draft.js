// An assignment that is being written. Its files are an ordinary project's, so it is stored, saved
// and restored like any other. This reads and changes them for the forms.

import { readAbout } from "../../assignments/about.js";
import { writeAbout } from "../../assignments/copies.js";
import { ABOUT, BRIEF } from "../../assignments/folder.js";
import { readText, writeText } from "../../projects/text.js";
import { tell } from "../../ui/notices.js";

/** @import { About, Fields } from "../../assignments/about.js" */

const PYTHON_CHECK = `    # Whatever lets time pass in the game needs "yield from".
    yield from game.start()
    game.did("Waited for a second")
    yield from game.wait(1)
    expect("Hello" in game.words(), "the screen to say Hello", "it does not")
`;

export class Draft {
  project;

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

  /** The numbers of the brief's steps. */
  get steps() {
    return [...this.brief.matchAll(/^## +Step (\d+)\b/gm)].map(([, number]) => Number(number));
  }

  /** @param {(about: Draft["about"]) => unknown} edit */
  change(edit) {
    this.project.setFile(ABOUT, this.#edited(edit));
  }

  /**
   * Changes it in a way that loses something, and offers to undo that.
   * @param {string} words
   * @param {(about: Draft["about"]) => unknown} edit
   */
  remove(words, edit) {
    const undo = this.project.replace(new Map([[ABOUT, this.#edited(edit)]]), "Before removing");
    tell(words, { topic: "undo", action: ["Undo", undo] });
  }

  /**
   * Returns its code, which no other has had in this file.
   * @param {Fields} fields
   * @param {string[]} sentences
   */
  addRequirement(fields, sentences) {
    const { requirements, challenges } = this.about;
    const numbers = Object.keys({ ...requirements, ...challenges }).map(
      (code) => Number(code.match(/\d+$/)?.[0]) || 0,
    );
    const code = `R${Math.max(0, ...numbers) + 1}`;
    const step = this.steps.at(-1) ?? this.addStep();
    this.change(({ requirements, checks }) => {
      requirements[code] = { step, ...fields };
      if (sentences.length) checks[code] = sentences;
    });
    return code;
  }

  /** @param {string} code Adds an example for the teacher to change. */
  addPythonCheck(code) {
    const old = this.project.files.get("checks.py");
    const text = old ? readText(old).trimEnd() : "from recess.checks import check, expect";
    let count = 1;
    while (text.includes(`def check_${count}(`)) count++;
    const added = `@check(${JSON.stringify(code)})\ndef check_${count}(game):\n${PYTHON_CHECK}`;
    this.project.setFile("checks.py", writeText(`${text}\n\n\n${added}`, old));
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
    this.project.setFile(BRIEF, writeText(text, this.project.files.get(BRIEF)));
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
