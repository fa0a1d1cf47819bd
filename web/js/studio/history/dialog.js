// The History dialog: browse a project's versions, see what has changed, and restore.

import { html, render } from "lit-html";
import {
  differingPaths,
  isVersionOf,
  listingOf,
  MAX_HISTORY_BYTES,
  MAX_VERSIONS,
} from "../../projects/history/versions.js";
import { MB } from "../../projects/project.js";
import { dialog, field, part } from "../../ui/dom.js";
import { guarded, offerUndo, tell } from "../../ui/notices.js";
import { button, icon } from "../../ui/widgets.js";
import { replaceGameData } from "../run/game-data.js";

/** @import { Version } from "../../projects/history/versions.js" */
/** @import { Bytes } from "../../projects/project.js" */
/** @import { Pane } from "../files/pane.js" */
/** @import { GamePanel } from "../run/game-panel.js" */
/** @import { Workspace } from "../workspace.js" */

export class HistoryDialog {
  #workspace;
  #pane;
  #game;
  /** @type {import("./file-view.js").FileView | undefined} */
  #differences;
  /** Newest first. @type {Version[]} */
  #versions = [];
  /** @type {Version | undefined} */
  #chosen;
  /** Addresses by the pictures' names. @type {Map<string | undefined, string>} */
  #pictures = new Map();

  /**
   * @param {Workspace} workspace
   * @param {Pane} pane
   * @param {GamePanel} game
   */
  constructor(workspace, pane, game) {
    this.#workspace = workspace;
    this.#pane = pane;
    this.#game = game;
    part("history-limits").textContent = `${MAX_VERSIONS} versions or ${MAX_HISTORY_BYTES / MB} MB`;
    part("show-history").onclick = guarded(() => this.#open());
    part("changed-files").onchange = guarded(() => this.#showFile());
    part("restore").onclick = guarded(() => this.#restore());
    part("restore-file").onclick = guarded(() => this.#restore(field("changed-files").value));
    part("restore-game").onclick = guarded(() => this.#restoreGame());
    workspace.addEventListener("open", () => dialog("history").close());
    game.player.addEventListener("state", () => this.#offerLastRan());
  }

  /** @param {number} [time] That of the version to show. */
  async #open(time) {
    const { project } = this.#workspace;
    const { FileView } = await import("./file-view.js");
    this.#differences ??= new FileView(part("version-differences"));
    await this.#game.settleScreenshot();
    this.#versions = (await project.history.list()).reverse();
    await this.#loadPictures();
    // The newest is often what the project is now, which would show nothing.
    const { work } = project;
    const version =
      this.#versions.find((each) => each.time === time) ??
      this.#versions.find((each) => each.game || !isVersionOf(each, work));
    dialog("history").showModal();
    await this.#choose(version ?? this.#versions[0]);
    /** @type {HTMLElement | null} */ (
      part("versions").querySelector("[aria-current=true]")
    )?.focus();
  }

  async #loadPictures() {
    for (const url of this.#pictures.values()) URL.revokeObjectURL(url);
    this.#pictures.clear();
    for (const name of new Set(this.#versions.map(({ picture }) => picture))) {
      const bytes = name && (await this.#workspace.project.history.read(name));
      const blob = bytes && new Blob([bytes], { type: "image/jpeg" });
      if (blob) this.#pictures.set(name, URL.createObjectURL(blob));
    }
  }

  /** @param {Version | undefined} version */
  async #choose(version) {
    this.#chosen = version;
    const now = listingOf(this.#workspace.project.work);
    const paths = version ? differingPaths(version.files, now) : [];
    const option = (/** @type {string} */ path) => {
      const isNew = !Object.hasOwn(version?.files ?? {}, path);
      const how = isNew ? "added" : Object.hasOwn(now, path) ? "changed" : "deleted";
      return new Option(`${path} (${how} since)`, path, false, path === this.#pane.path);
    };
    render(this.#versions.map(this.#row), part("versions"));
    part("changed-files").replaceChildren(...paths.map(option));
    part("changed-count").textContent =
      paths.length === 1 ? "1 file differs" : `${paths.length} files differ`;
    part("version-tools").hidden = !paths.length;
    part("restore-game").hidden = !version?.game;
    field("restore").disabled = !version || isVersionOf(version, this.#workspace.project.work);
    await this.#showFile();
  }

  /** @param {Version} version */
  #row = (version) => {
    const { time, reason, picture, ran, checks } = version;
    const url = this.#pictures.get(picture);
    const facts = [
      ran !== undefined && (ran ? "Ran" : "Stopped by an error"),
      checks && `${checks[0]} of ${checks[1]} passed`,
    ];
    return html`<li><button type="button" class="row" aria-current=${version === this.#chosen}
      @click=${guarded(() => this.#choose(version))}>
      <span class="picture">${url ? html`<img src=${url} alt="">` : icon("python")}</span>
      <span><b>${when(time)}</b> <small>${reason}</small>
        <small class=${ran === false ? "bad" : "good"}>${facts.filter(Boolean).join(" · ")}</small></span>
    </button></li>`;
  };

  async #showFile() {
    const [version, path, view] = [this.#chosen, field("changed-files").value, this.#differences];
    const { files, history } = this.#workspace.project;
    if (!version)
      return view?.say("A version is kept at each Run, Check and Save, and as you type.");
    if (!path) return view?.say("This version's files are the same as yours now.");
    const name = new Map(Object.entries(version.files)).get(path);
    const bytes = name ? await history.read(name) : undefined;
    if (version !== this.#chosen || path !== field("changed-files").value) return;
    field("restore-file").disabled = !bytes;
    if (name && !bytes) view?.say("History no longer has this file.");
    else view?.show(path, files.get(path), bytes, "This version");
  }

  /** @param {string} [only] A path. Without one, the whole project. */
  async #restore(only) {
    const [{ project }, version] = [this.#workspace, /** @type {Version} */ (this.#chosen)];
    const names = new Map(Object.entries(version.files));
    /** @type {Map<string, Bytes | undefined>} */
    const changes = new Map();
    const missing = [];
    for (const path of only ? [only] : differingPaths(version.files, listingOf(project.work))) {
      const name = names.get(path);
      const bytes = name ? await project.history.read(name) : undefined;
      if (name && !bytes) missing.push(path);
      else changes.set(path, bytes);
    }
    // A double click has come this far twice.
    if (!dialog("history").open) return;
    const undo = project.replace(changes, "Before restoring", only ? undefined : version.entry);
    dialog("history").close();
    if (only) this.#pane.show(only);
    const but = missing.length ? ` History no longer has ${missing.slice(0, 5).join(", ")}.` : "";
    const words = `Restored ${only ?? "the project"} from ${when(version.time)}.${but}`;
    offerUndo(words, undo);
  }

  async #restoreGame() {
    const { project } = this.#workspace;
    dialog("history").close();
    const bytes = await project.history.read(this.#chosen?.game ?? "");
    if (!bytes) return tell("History no longer has what the game stored.", { isProblem: true });
    await this.#game.settle();
    const old = await replaceGameData(project, bytes);
    const undo = () => replaceGameData(project, old);
    offerUndo("Restored what the game had stored.", undo);
  }

  async #offerLastRan() {
    const { failure } = this.#game.player;
    if (!failure || failure.kind === "CannotStart") return;
    const { history, work } = this.#workspace.project;
    const last = (await history.list()).findLast((each) => each.ran && !isVersionOf(each, work));
    const report = part("fault").querySelector(".failure");
    if (!last || !report || failure !== this.#game.player.failure) return;
    const open = guarded(() => this.#open(last.time));
    render(
      button("The last version that ran", open, { kind: "last-ran" }),
      /** @type {HTMLElement} */ (report),
      {
        renderBefore: report.querySelector("details"),
      },
    );
  }
}

/** @param {number} time */
function when(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? "today" : date.toLocaleDateString([], { day: "numeric", month: "short" });
  return `${date.toLocaleTimeString([], { timeStyle: "short" })} ${day}`;
}
