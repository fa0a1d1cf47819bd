// The Projects dialog: start one, switch to one, rename, copy, delete and bring back.

import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ANSWER, copyFor, STARTER } from "../projects/assignment.js";
import { oneLine, ProjectError } from "../projects/project.js";
import { DAYS_TO_UNDO } from "../projects/store.js";
import { choose } from "../ui/dialogs.js";
import { dialog, field, firstClick, part } from "../ui/dom.js";
import { guarded } from "../ui/notices.js";
import { button, iconButton } from "../ui/widgets.js";
import { askName } from "./ask-name.js";
import { apps, assignments } from "./site.js";
import { openAnyProject } from "./start.js";
import {
  PYGAME,
  PYGAME_ZERO,
  startAssignment,
  startFromApp,
  startFromCode,
  TEXT,
  TURTLE,
  VERSIONS,
} from "./starters.js";

/** @import { OpenProject } from "../projects/open-project.js" */
/** @import { Info } from "../projects/store.js" */
/** @import { Workspace } from "./workspace.js" */

export class ProjectList {
  #workspace;
  #onErase;

  /**
   * @param {Workspace} workspace
   * @param {(id: string) => void} onErase
   */
  constructor(workspace, onErase) {
    this.#workspace = workspace;
    this.#onErase = onErase;
    part("show-projects").onclick = guarded(() => this.#open());
    part("new-text").onclick = start(() => startFromCode(workspace, TEXT));
    part("new-turtle").onclick = start(() => startFromCode(workspace, TURTLE));
    part("new-pygame").onclick = start(() => startFromCode(workspace, PYGAME));
    part("new-zero").onclick = start(() => startFromCode(workspace, PYGAME_ZERO));
    part("new-app").onclick = start(() => startFromApp(workspace, field("apps").value));
    part("new-assignment").onclick = start(() => {
      const [name, version] = field("assignments").value.split(" ");
      return startAssignment(workspace, name, version);
    });
    part("undo-days").textContent = String(DAYS_TO_UNDO);
    workspace.addEventListener("list", () => dialog("projects").open && this.#show());
  }

  async #open() {
    await this.#show();
    dialog("projects").showModal();
    part("new-text").focus();
    await Promise.all([listApps(), listAssignments(this.#workspace)]);
  }

  /** @param {string} [focusOn] The project whose row gets the keyboard. */
  async #show(focusOn) {
    const all = await this.#workspace.list();
    const deleted = all.filter((info) => info.deleted);
    // By id, so that a button under the pointer never becomes another project's.
    const idOf = (/** @type {Info} */ { id }) => id;
    const kept = all.filter((info) => !info.deleted);
    render(
      repeat(kept, idOf, (info) => this.#row(info)),
      part("project-rows"),
    );
    render(
      repeat(deleted, idOf, (info) => this.#deletedRow(info)),
      part("deleted-rows"),
    );
    part("deleted").hidden = !deleted.length;
    if (focusOn === undefined) return;
    const row = [...dialog("projects").querySelectorAll("li")].find(
      (it) => it.dataset.id === focusOn,
    );
    (row ?? part("project-rows")).querySelector("button")?.focus();
  }

  /** @param {Info} info */
  #row({ id, title, author, entry, changed, isSaved }) {
    const when = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const kind = [ANSWER, STARTER].includes(entry) && "Your own assignment";
    const facts = [kind, author, when, !isSaved && "not saved to a file"]
      .filter(Boolean)
      .join(" · ");
    const choose = this.#action(id, (project) => {
      dialog("projects").close();
      if (project !== this.#workspace.project) this.#workspace.open(project);
    });
    const isOpen = id === this.#workspace.project.info.id;
    return html`<li data-id=${id}>
      <button type="button" class="row" aria-current=${isOpen} @click=${choose}><b>${title}</b><small>${facts}</small></button>
      ${iconButton("rename", `Rename ${title}`, this.#action(id, this.#rename))}
      ${iconButton("copy", `Copy ${title}`, this.#action(id, this.#copy))}
      ${iconButton("delete", `Delete ${title}`, this.#action(id, this.#delete))}
    </li>`;
  }

  /** @param {Info} info */
  #deletedRow({ id, title }) {
    const undo = this.#action(id, (project) => project.note({ deleted: undefined }));
    const erase = guarded(async () => {
      const question = { ask: `Erase “${title}” for good?`, problem: "This cannot be undone." };
      if (!(await choose({ ...question, answers: [{ label: "Erase" }] }))) return;
      await this.#workspace.erase(id);
      this.#onErase(id);
      await this.#show("");
    });
    return html`<li data-id=${id}>
      <span class="row">${title}</span>
      ${button("Undo", undo, { label: `Undo deleting ${title}` })}
      ${button("Erase", erase, { label: `Erase ${title}` })}
    </li>`;
  }

  /**
   * @param {string} id
   * @param {(project: OpenProject) => unknown} act
   */
  #action(id, act) {
    const run = guarded(async () => {
      const project = await this.#workspace.get(id);
      if (project) await act(project);
      if (dialog("projects").open) await this.#show(id);
    });
    return firstClick(run);
  }

  /** @param {OpenProject} project */
  #rename = (project) =>
    askName("Rename the project", project.info.title, (name) => {
      if (!oneLine(name)) throw new ProjectError("Type a name.");
      project.edit({ title: oneLine(name) });
      shareTitle(project);
    });

  /** @param {OpenProject} project */
  #copy = async (project) => {
    const copy = project.toProject();
    // With the same key, it would be sent as a correction of the original.
    if (copyFor(copy, project.paths) === "teacher") {
      copy.files = (await import("../assignments/copies.js")).withNewKey(copy.files);
    }
    const more = { isSaved: false, start: project.info.start };
    await shareTitle(await this.#workspace.create(copy, more));
  };

  /** @param {OpenProject} project */
  #delete = async (project) => {
    await project.note({ deleted: Date.now() });
    if (project === this.#workspace.project) await openAnyProject(this.#workspace);
  };
}

/** @param {() => Promise<void>} act */
function start(act) {
  return guarded(() => {
    dialog("projects").close();
    return act();
  });
}

/** Students know an assignment by the title in its files. */
const shareTitle = guarded(async (/** @type {OpenProject} */ project) => {
  if (copyFor(project.info, project.paths) !== "teacher") return;
  new (await import("./author/draft.js")).Draft(project).setTitle(project.info.title);
});

async function listApps() {
  const all = (await apps().catch(() => [])).filter(({ isOffered }) => isOffered);
  const options = (/** @type {boolean} */ isClassGame) =>
    all.flatMap((app) => (app.isClassGame === isClassGame ? new Option(app.title, app.name) : []));
  fill("apps", [
    ["Recess", options(false)],
    ["By the class", options(true)],
  ]);
}

/** @param {Workspace} workspace */
async function listAssignments(workspace) {
  const all = await assignments().catch(() => []);
  const cards = all.map(({ name, title, picture }) => {
    const afresh = start(() => startAssignment(workspace, name, "starter"));
    return html`<button type="button" aria-label="Start ${title} afresh" @click=${afresh}>
      ${picture && html`<img src=${picture} alt="" width="400" height="300" loading="lazy">`}${title}
    </button>`;
  });
  render(cards, part("assignment-cards"));
  const options = (/** @type {string} */ version, /** @type {string} */ words) =>
    all
      .filter((each) => Reflect.get(each, version))
      .map(({ title, name }) => new Option(`${title}: ${words}`, `${name} ${version}`));
  fill(
    "assignments",
    Object.entries(VERSIONS)
      .filter(([version]) => version !== "starter")
      .map((pair) => [pair[1], options(...pair)]),
  );
}

/**
 * Fills a list of choices, and hides its row if there are none.
 * @param {string} id
 * @param {[label: string, options: HTMLOptionElement[]][]} groups
 */
function fill(id, groups) {
  const filled = groups.filter(([, options]) => options.length);
  render(
    filled.map(([label, all]) => html`<optgroup label=${label}>${all}</optgroup>`),
    part(id),
  );
  part(id).parentElement?.toggleAttribute("hidden", !filled.length);
}
