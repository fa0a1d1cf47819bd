// The panel beside the code, for an assignment's brief or an app's exercises.

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { part } from "../ui/dom.js";
import { tellFailure } from "../ui/notices.js";
import { showBrief } from "./assignment/brief.js";
import { findApp, findAssignment } from "./site.js";

export class Guide {
  /** Settles once the open project's text is on show. */
  loaded = Promise.resolve();
  /** @type {((step: number) => unknown) | undefined} */
  #turnTo;

  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    workspace.addEventListener("open", () => {
      this.loaded = this.#load(workspace);
    });
    for (const fold of document.querySelectorAll(".fold")) {
      fold.addEventListener("click", () => {
        fold.setAttribute("aria-expanded", String(fold.getAttribute("aria-expanded") !== "true"));
      });
    }
  }

  /** @param {number} step */
  goToStep = (step) => {
    part("guide-title").setAttribute("aria-expanded", "true");
    this.#turnTo?.(step);
    part("guide-body").focus();
  };

  /** @param {import("./workspace.js").Workspace} workspace */
  async #load(workspace) {
    const { project } = workspace;
    const [name, appName] = [project.info.assignment, appIn(project)];
    // Its room is taken at once, so that nothing moves when the text arrives.
    show(name || appName ? "Loading…" : "");
    const [assignment, app] = await Promise.all([
      name && findAssignment(name),
      findApp(appName),
    ]).catch((error) => {
      tellFailure(error);
      return [];
    });
    if (project !== workspace.project) return;
    if (!assignment) return show(app?.exercises ? "Exercises" : "", app?.exercises);
    show("Brief");
    this.#turnTo = showBrief(assignment, project);
  }
}

/**
 * @param {string} title With none, the panel is hidden.
 * @param {string} [text] HTML that the build rendered from Markdown, with HTML turned off.
 */
function show(title, text) {
  part("guide").hidden = !title;
  part("guide-title").textContent = title;
  render("", part("guide-tools"));
  render(text && html`<div class="brief">${unsafeHTML(text)}</div>`, part("guide-body"));
}

/**
 * Returns the name of the app that a project is a copy of. It shows in its files, so it outlasts
 * a trip through a zip or a link.
 * @param {{ paths: string[] }} project
 */
export function appIn({ paths }) {
  return paths.flatMap((path) => path.match(/^recess\/(?!kit\/)(\w+)\/main\.py$/)?.[1] ?? []).at(0);
}
