// The user's projects, and the one that this tab has open.

import { OpenProject } from "../projects/open-project.js";
import { kindOf, oneLine } from "../projects/project.js";
import { Store } from "../projects/store.js";
import { readText } from "../projects/text.js";
import { attempt } from "../support/attempt.js";

/** @import { Project } from "../projects/project.js" */
/** @import { Info } from "../projects/store.js" */

/**
 * Events: "open" when another project is opened; "list" when another tab changes any project;
 * and the open project's own "change", "stored" and "conflict".
 */
export class Workspace extends EventTarget {
  store;
  /** Set before the page is ready. */
  project = /** @type {OpenProject} */ (/** @type {unknown} */ (null));
  /** The open project, and any that are not stored, or in no file. @type {Map<string, OpenProject>} */
  #loaded = new Map();
  #tabKey;

  /** @param {string} sitePath */
  constructor(sitePath) {
    super();
    this.store = new Store(sitePath);
    this.#tabKey = `recess-studio ${sitePath}`;
    this.store.onChange((id) => {
      this.#loaded.get(id)?.refresh();
      this.dispatchEvent(new Event("list"));
    });
  }

  /** Whether this tab has had work that is in no file. The browser may be wiped at sign-out. */
  get isAtRisk() {
    return [...this.#loaded.values()].some(isInNoFile);
  }

  /** Lists all projects, deleted ones too, with the last one opened first. */
  async list() {
    const stored = await this.store.list().catch(() => []);
    const all = new Map(stored.map((info) => [info.id, info]));
    for (const [id, { info }] of this.#loaded) all.set(id, info);
    return [...all.values()].sort((a, b) => b.opened - a.opened);
  }

  /**
   * Opens the last project that fits, and tells whether there was one. After a reload, that is
   * the one that this tab had.
   * @param {(info: Info) => boolean} [isWanted]
   */
  async resume(isWanted = () => true) {
    const fitting = (await this.list()).filter((info) => !info.deleted && isWanted(info));
    const mine = attempt(() => sessionStorage.getItem(this.#tabKey));
    const last = fitting.find(({ id }) => id === mine) ?? fitting[0];
    const project = last && (await this.get(last.id));
    if (project) this.open(project);
    return Boolean(project);
  }

  /** @param {string} id */
  async get(id) {
    const stored = this.#loaded.has(id) ? null : await this.store.read(id).catch(() => null);
    const project = this.#loaded.get(id);
    return (
      project ?? (stored && this.#keep(new OpenProject(this.store, stored.info, stored.files)))
    );
  }

  /**
   * Adds a project beside the others, never over one.
   * @param {Project} project
   * @param {Partial<Info>} [more]
   */
  async create({ files, ...details }, more = {}) {
    const all = await this.list();
    const others = all.filter(({ deleted }) => !deleted);
    const taken = new Set(others.map(({ title }) => title));
    let { title } = details;
    for (let n = 2; taken.has(title); n++) title = `${oneLine(details.title).slice(0, 75)} ${n}`;
    const now = Date.now();
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const info = { ...details, id, title, changed: now, opened: now, isSaved: true, ...more };
    // A starter that the teacher's link has just made has later points than last lesson's file.
    const last = all.find(({ assignment, points }) => points && assignment === info.assignment);
    if (last && (last.isNew || !info.points)) info.points = last.points;
    const project = this.#keep(new OpenProject(this.store, info, new Map(Object.entries(files))));
    project.note({ opened: now });
    return project;
  }

  /** @param {OpenProject} project */
  open(project) {
    this.project = this.#keep(project);
    for (const [id, other] of this.#loaded) {
      if (other !== project && other.isStored && !isInNoFile(other)) this.#loaded.delete(id);
    }
    attempt(() => sessionStorage.setItem(this.#tabKey, project.info.id));
    this.dispatchEvent(new Event("open"));
    project.note({ opened: Date.now() });
  }

  /** @param {string} id */
  async erase(id) {
    this.#loaded.delete(id);
    await this.store.erase(id).catch(() => {});
    this.retry();
  }

  /** Tries again to store what storage has refused. */
  retry() {
    for (const project of this.#loaded.values()) if (project.failure) project.note({});
  }

  /** The text of each of the open project's Python files. */
  sources = () =>
    [...this.project.files].flatMap(([path, bytes]) =>
      kindOf(path) === "python" ? readText(bytes) : [],
    );

  /** @param {OpenProject} project */
  #keep(project) {
    this.#loaded.set(project.info.id, project);
    for (const type of ["change", "stored", "conflict"]) project.addEventListener(type, this.#pass);
    return project;
  }

  /** @param {Event} event */
  #pass = (event) => {
    if (event.target !== this.project) return;
    const { type, detail } = /** @type {CustomEvent} */ (event);
    this.dispatchEvent(new CustomEvent(type, { detail }));
  };
}

/** @param {OpenProject} project */
function isInNoFile({ info }) {
  return !info.isSaved && !info.deleted;
}
