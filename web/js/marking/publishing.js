// Shows the teacher all that the chosen games would make public, and then zips them.

import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { CodeViewer } from "../code/viewer.js";
import { withoutNames } from "../projects/anonymous.js";
import { pictureOf, summaryOf } from "../projects/card.js";
import { oneLine, sizesOf } from "../projects/project.js";
import { dialog, field, part, withInput } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { guarded, tell } from "../ui/notices.js";
import { button } from "../ui/widgets.js";
import { gamesZip } from "./games.js";
import { assignmentOf, projectOf } from "./site.js";

/** @import { Mention } from "../projects/anonymous.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {ReturnType<typeof withoutNames> & {student: string, picture: string, isIn: boolean}} Game */

// GitHub's upload page takes no larger file.
const MAX_UPLOADED = 25 * 2 ** 20;
const MAX_LISTED = 6;

export class Publishing {
  #desk;
  /** @type {Game[]} */
  #games = [];
  #viewer = new CodeViewer(part("public-code"));

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    part("publish").onclick = guarded(async () => {
      field("with-names").checked = false;
      await this.#load();
      if (this.#games.length) dialog("publishing").showModal();
      else tell("First tick the games to publish, in the last column.");
    });
    part("with-names").onchange = guarded(() => this.#load());
    part("zip-games").onclick = guarded(async () => {
      const projects = this.#games.flatMap(({ isIn, project }) => (isIn ? project : []));
      download(await gamesZip(projects), "Class games.zip");
      dialog("publishing").close();
    });
  }

  async #load() {
    field("zip-games").disabled = field("with-names").disabled = true;
    try {
      const games = [];
      for (const {
        student,
        work,
        versions: [newest],
      } of this.#desk.books.flatMap(({ rows }) => rows)) {
        const isIn = work.isChosen && newest && !newest.problem;
        if (isIn) games.push(await this.#prepare(newest, student.name));
      }
      for (const { picture } of this.#games) URL.revokeObjectURL(picture);
      this.#games = games;
    } finally {
      field("with-names").disabled = false;
    }
    if (this.#games.length) this.#viewer.open(this.#games[0].project);
    this.#show();
  }

  /**
   * @param {import("./model/records.js").Version} version
   * @param {string} student
   */
  async #prepare(version, student) {
    const { store } = this.#desk;
    const project = await projectOf(store, version);
    const others = [...store.students.values()].map(({ name }) => name);
    const game = field("with-names").checked
      ? { project: { ...project, author: student }, changed: [], left: [] }
      : withoutNames(project, { student, others, title: assignmentOf(version)?.title ?? "Game" });
    return { ...game, student, picture: pictureOf(game.project), isIn: !game.left.length };
  }

  #show() {
    render(this.#games.map(this.#row), part("public-games"));
    const count = this.#games.filter(({ isIn }) => isIn).length;
    part("public-count").textContent = `${count} of ${this.#games.length} will be in the zip.`;
    field("zip-games").disabled = !count;
  }

  #row = (/** @type {Game} */ game) => {
    const { project, student, picture, changed, left } = game;
    const sizes = sizesOf(Object.entries(project.files));
    const size = sizes.reduce((sum, each) => sum + each.size, 0);
    const edit = (/** @type {(input: HTMLInputElement) => void} */ act) =>
      withInput((input) => {
        act(input);
        this.#show();
      });
    return html`<li>
      ${picture ? html`<img src=${picture} alt="Its picture">` : html`<span class="no-picture">No picture</span>`}
      <div>
        <input aria-label="Title of the game of ${student}" maxlength="80" .value=${live(project.title)}
          @change=${edit(({ value }) => (project.title = oneLine(value) || project.title))}>
        ${project.author && html`<b>by ${project.author}</b>`}
        <p>${summaryOf(project)}</p>
        <details @toggle=${() => this.#viewer.open(project)}>
          <summary>Its files: ${sizes.length}, in ${Math.ceil(size / 1000).toLocaleString("en")} kB</summary>
          ${sizes.map(({ path }) => path).join(", ")}
        </details>
        ${size > MAX_UPLOADED ? html`<p class="held">GitHub's upload page takes 25 MB a file, so it may refuse this game.</p>` : ""}
        ${changed.length ? html`<p>Names taken out:</p>${this.#mentions(game, changed)}` : ""}
        ${
          left.length
            ? html`<p class="held">This may be a name, and changing it could break the game:</p>
              ${this.#mentions(game, left)}
              <label><input type="checkbox" .checked=${live(game.isIn)}
                @change=${edit(({ checked }) => (game.isIn = checked))}>Publish it anyway</label>`
            : ""
        }
      </div>
    </li>`;
  };

  /**
   * @param {Game} game
   * @param {Mention[]} mentions
   */
  #mentions({ project }, mentions) {
    const item = (/** @type {Mention} */ { path, line, text }) => {
      const read = () => {
        this.#viewer.open(project);
        this.#viewer.show(path, line);
      };
      const place = line ? button(`${path}, line ${line}`, read, { kind: "quiet" }) : path;
      return html`<div class="mention">${place} <code>${text.trim().slice(0, 200)}</code></div>`;
    };
    const rest = mentions.slice(MAX_LISTED);
    return html`${mentions.slice(0, MAX_LISTED).map(item)}
      ${rest.length ? html`<details><summary>${rest.length} more</summary>${rest.map(item)}</details>` : ""}`;
  }
}
