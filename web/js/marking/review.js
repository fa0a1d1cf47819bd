// One hand-in, opened: its marks and the comment, beside its code and the game.

import { CAN_WATCH } from "../checks/check.js";
import { CodeViewer } from "../code/viewer.js";
import { oneLine } from "../projects/project.js";
import { button, dialog, field, make, part } from "../ui/dom.js";
import { wordsFor } from "../ui/notices.js";
import { markOf, resultOf, WORDS } from "./marks.js";
import { Player } from "./player.js";
import { assignmentOf, config, projectOf } from "./site.js";

/** @import { Requirement } from "../checks/results.js" */
/** @import { HandIn } from "./marks.js" */
/** @import { Store } from "./store.js" */

export class Review {
  /** The hand-in that is open, or was last. */
  id = "";
  #store;
  #player;
  #viewer = new CodeViewer(part("code"));

  /**
   * @param {Store} store
   * @param {(isPlaying: boolean) => void} onPlay
   */
  constructor(store, onPlay) {
    this.#store = store;
    this.#player = new Player(onPlay, (file, line) => this.#viewer.show(file, line));
    for (const type of ["change", "list"]) store.addEventListener(type, () => this.#update());
    part("assignment").append(
      ...config.assignments.map((each) => new Option(each.title, each.name)),
    );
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
    dialog("review").addEventListener("close", () => this.#player.stop());
  }

  /**
   * @param {string} id
   * @param {string} [code] a requirement to start at
   */
  async open(id, code) {
    this.id = id;
    const handIn = this.#handIn;
    if (!handIn) return;
    if (!dialog("review").open) dialog("review").showModal();
    field("student").value = handIn.name;
    field("assignment").value = handIn.assignment;
    field("comment").value = handIn.comment;
    part("path").textContent = part("path").title = handIn.path;
    part("requirements").scrollTop = 0;
    this.#update();
    if (code) this.#focus(code);
    this.#player.load(null, handIn.problem);
    part("code").style.visibility = "hidden";
    if (!handIn.problem) await this.#load(handIn);
  }

  get #handIn() {
    return this.#store.get(this.id);
  }

  /** @param {HandIn} handIn */
  async #load(handIn) {
    try {
      const project = await projectOf(this.#store, handIn);
      if (this.id !== handIn.id) return;
      part("code").style.visibility = "";
      this.#viewer.open(project);
      this.#player.load(project);
    } catch (error) {
      if (this.id === handIn.id) this.#player.load(null, wordsFor(error));
    }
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
    const requirements = handIn.problem ? [] : (assignmentOf(handIn)?.requirements ?? []);
    const list = part("requirements");
    // Other hand-ins are being checked all the while, and a click must not lose its button.
    const shown = JSON.stringify([handIn.id, handIn.assignment, handIn.results, handIn.marks]);
    if (list.dataset.shown === shown) return;
    list.dataset.shown = shown;
    const focused = list.contains(document.activeElement) && document.activeElement?.id;
    list.replaceChildren(...requirements.map((each) => this.#item(handIn, each)));
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @param {string} code */
  #focus(code) {
    const pass = document.getElementById(`${code}-pass`);
    pass?.closest("li")?.scrollIntoView({ block: "center" });
    pass?.focus();
  }

  /**
   * @param {HandIn} handIn
   * @param {Requirement} requirement
   */
  #item(handIn, { code, text, teacher }) {
    const [result, assignment] = [resultOf(handIn, code), assignmentOf(handIn)];
    const { file, line, run } = result ?? {};
    const isOverruled = code in handIn.marks && result && result.result !== "teacher";
    const seen = result ? result.message : teacher || "Waiting to be checked.";
    const note = isOverruled ? `The check said ${WORDS[result.result]}. ${seen}` : seen;
    const quiet = { className: "quiet" };
    const watch = () => assignment && result && this.#player.watch(assignment, result);
    const actions = make(
      "div",
      { className: "actions", role: "group", "aria-label": code },
      this.#markButton(handIn, code, "pass"),
      this.#markButton(handIn, code, "fail"),
      CAN_WATCH && run ? button("Watch", watch, quiet) : null,
      file && line ? button(`Line ${line}`, () => this.#viewer.show(file, line), quiet) : null,
    );
    return make(
      "li",
      { className: markOf(handIn, code) ?? "" },
      make("p", {}, make("strong", {}, code), ` ${text}`),
      note && make("p", { className: "note" }, note),
      actions,
    );
  }

  /**
   * Choosing what the check said gives the requirement back to the check.
   * @param {HandIn} handIn
   * @param {string} code
   * @param {"pass" | "fail"} mark
   */
  #markButton(handIn, code, mark) {
    const choose = (/** @type {HandIn} */ now) => {
      const { [code]: _, ...others } = now.marks;
      return { marks: resultOf(now, code)?.result === mark ? others : { ...others, [code]: mark } };
    };
    return button(WORDS[mark], () => this.#store.change(handIn.id, choose), {
      id: `${code}-${mark}`,
      className: mark,
      "aria-pressed": markOf(handIn, code) === mark,
    });
  }
}
