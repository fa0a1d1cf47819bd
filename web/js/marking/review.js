// One hand-in, opened: its marks and the comment, beside its code and the game.

import { html, nothing, render } from "lit-html";
import { CAN_WATCH, watchRun } from "../checks/check.js";
import { CodeViewer } from "../code/viewer.js";
import { ownPlace } from "../player/failure.js";
import { Player } from "../player/player.js";
import { oneLine } from "../projects/project.js";
import { answered, questionAbout } from "../projects/questions.js";
import { dialog, field, part } from "../ui/dom.js";
import { wordsFor } from "../ui/notices.js";
import { questionView } from "../ui/question.js";
import { challenges, required, startFailure, waitsOn } from "../ui/results.js";
import { button } from "../ui/widgets.js";
import { blockerOf, markOf, resultOf, WORDS } from "./marks.js";
import { takeAnswer } from "./questions.js";
import { assignmentOf, config, projectOf } from "./site.js";

/** @import { Requirement, Result } from "../checks/results.js" */
/** @import { Place } from "../player/failure.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { HandIn } from "./marks.js" */
/** @import { Store } from "./store.js" */

export class Review {
  /** The hand-in that is open, or was last. */
  id = "";
  #store;
  /** @type {Project | null} */
  #project = null;
  /** What the teacher has to say before it can be checked. @type {unknown} */
  #question = "";
  #viewer = new CodeViewer(part("code"));
  #goTo = (/** @type {Place} */ { file, line }) => this.#viewer.show(file, line);
  /** What it plays has no network, and stores nothing. */
  player = new Player(config.python, { goTo: this.#goTo });

  /** @param {Store} store */
  constructor(store) {
    const { player } = this;
    this.#store = store;
    for (const type of ["change", "list"]) store.addEventListener(type, () => this.#update());
    field("comment").oninput = () => this.#change({ comment: field("comment").value });
    field("student").onchange = () => {
      this.#change({ name: oneLine(field("student").value) || (this.#handIn?.name ?? "") });
    };
    field("assignment").onchange = async () => {
      const unchecked = { results: null, checkedWith: "" };
      await this.#change({ assignment: field("assignment").value, ...unchecked });
      if (dialog("review").open) this.open(this.id);
    };
    part("previous").onclick = () => this.#move(-1);
    part("next").onclick = () => this.#move(1);
    part("close").onclick = () => dialog("review").close();
    part("play").onclick = () => this.#project && player.play(this.#project);
    part("stop").onclick = () => player.stop();
    dialog("review").addEventListener("close", () => player.stop());
    player.addEventListener("state", () => {
      const place = player.failure && ownPlace(player.failure, player.files);
      if (place && player.state === "failed") this.#goTo(place);
    });
  }

  /**
   * @param {string} id
   * @param {{ code?: string, place?: Place }} [start] A requirement or a line to start at.
   */
  async open(id, { code, place } = {}) {
    [this.id, this.#question] = [id, ""];
    const handIn = this.#handIn;
    if (!handIn) return;
    if (!dialog("review").open) dialog("review").showModal();
    field("student").value = handIn.name;
    field("assignment").value = handIn.assignment;
    field("comment").value = handIn.comment;
    part("path").textContent = part("path").title = handIn.path;
    part("requirements").scrollTop = 0;
    this.#update();
    const pass = document.getElementById(`${code}-pass`);
    pass?.closest("li")?.scrollIntoView({ block: "center" });
    pass?.focus();
    this.#load(null, handIn.problem);
    if (handIn.problem) return this.#ask(id);
    try {
      const project = await projectOf(this.#store, handIn);
      if (this.id !== id) return;
      this.#load(project);
      if (place) this.#goTo(place);
    } catch (error) {
      if (this.id === id) this.#load(null, wordsFor(error));
    }
  }

  /** @param {string} id */
  async #ask(id) {
    const project = await this.#store.project(id).catch(() => null);
    const question = project && questionAbout(project);
    if (!question || this.id !== id) return;
    this.#question = questionView(question, async (answer) => {
      await takeAnswer(this.#store, id, answered(project, answer));
      if (this.id === id && dialog("review").open) this.open(id);
    });
    this.#load({ ...project, entry: project.entry || question.answers[0].label });
    field("play").disabled = true;
    this.#update();
  }

  get #handIn() {
    return this.#store.get(this.id);
  }

  /**
   * @param {Project | null} project
   * @param {string} [problem] why there is none
   */
  #load(project, problem = "") {
    this.#project = project;
    this.player.stop();
    this.player.clear();
    field("play").disabled = !project;
    part("fault").textContent = problem;
    part("code").style.visibility = project ? "" : "hidden";
    if (project) this.#viewer.open(project);
  }

  /** @param {Partial<HandIn>} fields */
  #change(fields) {
    return this.#store.change(this.id, () => fields);
  }

  /** The hand-ins of the same assignment, in the table's order. */
  #class() {
    return this.#store.all.filter(({ assignment }) => assignment === this.#handIn?.assignment);
  }

  /** @param {number} step */
  #move(step) {
    const all = this.#class();
    const at = all.findIndex(({ id }) => id === this.id);
    this.open(all[(at + step + all.length) % all.length].id);
  }

  #update() {
    const handIn = this.#handIn;
    if (!handIn) return dialog("review").close();
    if (!dialog("review").open) return;
    const all = this.#class();
    part("place").textContent = `${all.indexOf(handIn) + 1} of ${all.length}`;
    if (document.activeElement !== part("comment")) field("comment").value = handIn.comment;
    const assignment = (!handIn.problem && assignmentOf(handIn)) || { requirements: [] };
    Object.assign(part("model-answer"), {
      href: `studio.html?assignment=${handIn.assignment}&start=answer`,
      hidden: !assignmentOf(handIn)?.answer,
    });
    const [start, extra] = [startFailure(handIn.results), challenges(assignment)];
    const list = (/** @type {Requirement[]} */ some) =>
      html`<ul>${some.map((each) => this.#item(handIn, each))}</ul>`;
    const parts = [
      handIn.problem && this.#question,
      start &&
        html`<div class="failure"><b>It does not start.</b> ${this.#link(start)}<p>${start.message}</p></div>`,
      list(required(assignment)),
      extra.length ? html`<h3>Challenges, for extra credit</h3>${list(extra)}` : "",
    ];
    render(parts, part("requirements"));
  }

  /**
   * @param {HandIn} handIn
   * @param {Requirement} requirement
   */
  #item(handIn, { code, text, teacher, step }) {
    const [result, blocker] = [resultOf(handIn, code), blockerOf(handIn, code)];
    const isOverruled = code in handIn.marks && result && result.result !== "teacher";
    const seen =
      step === null ? teacher : result ? noteOn(result) : teacher || "Waiting to be checked.";
    const note = isOverruled ? `The check said ${WORDS[result.result]}. ${seen}` : seen;
    const isOwnFault = result && !result.blocked_by;
    const watch = () => result && this.#watch(handIn, result);
    return html`<li class=${(blocker ? "" : markOf(handIn, code)) ?? ""} data-blocked-by=${blocker ?? nothing}>
      <p><strong>${code}</strong> ${text}</p>
      ${note && html`<p class="note">${note}</p>`}
      <div class="actions" role="group" aria-label=${code}>
        ${this.#markButton(handIn, code, "pass")} ${this.#markButton(handIn, code, "fail")}
        ${isOwnFault && CAN_WATCH && result.run ? button("Watch", watch, { kind: "quiet" }) : ""}
        ${isOwnFault ? this.#link(result) : ""}
      </div>
    </li>`;
  }

  /** @param {Result} result */
  #link({ file, line }) {
    return file && line
      ? button(`Line ${line}`, () => this.#goTo({ file, line }), { kind: "place" })
      : "";
  }

  /**
   * @param {HandIn} handIn
   * @param {Result} result
   */
  #watch(handIn, result) {
    const [assignment, project, { player }] = [assignmentOf(handIn), this.#project, this];
    if (!assignment || !project) return;
    player.start(project.files, (signal) =>
      watchRun(player.sandbox, assignment, project, result, signal),
    );
  }

  /**
   * Choosing what the check said gives the requirement back to the check.
   * @param {HandIn} handIn
   * @param {string} code
   * @param {"pass" | "fail"} mark
   */
  #markButton(handIn, code, mark) {
    const isAsChecked =
      resultOf(handIn, code)?.result === mark && !resultOf(handIn, code)?.blocked_by;
    const choose = (/** @type {HandIn} */ { marks: { [code]: _, ...others } }) => ({
      marks: isAsChecked ? others : { ...others, [code]: mark },
    });
    return html`<button type="button" id="${code}-${mark}" class=${mark}
      aria-pressed=${markOf(handIn, code) === mark && !blockerOf(handIn, code)}
      @click=${() => this.#store.change(handIn.id, choose)}>${WORDS[mark]}</button>`;
  }
}

/** @param {Result} result */
function noteOn({ blocked_by: blocker, message }) {
  if (blocker === "start") return "";
  return blocker ? `${waitsOn(blocker)}.` : message;
}
