// The panel beside the code, for an assignment's brief or an app's exercises.

import { make, part } from "../ui/dom.js";
import { tell, wordsFor } from "../ui/notices.js";
import { makeBrief } from "./assignment/brief.js";
import { apps, findAssignment } from "./site.js";

/** @import { OpenProject } from "../projects/open-project.js" */
/** @import { Workspace } from "./workspace.js" */

/** @typedef {{ title: string, body: Node, tools?: Node[], goToStep?: (step: number) => void }} Text */

export class Guide {
  /** Settles once the open project's text is on show. */
  loaded = Promise.resolve();
  /** @type {Text | null} */
  #text = null;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    const load = async () => {
      const { project } = workspace;
      const text = await textFor(project).catch((error) => {
        tell(wordsFor(error), { isProblem: true, topic: "failure" });
        return null;
      });
      if (project === workspace.project) this.#show(text);
    };
    workspace.addEventListener("open", () => {
      const { project } = workspace;
      // Its room is taken at once, so that nothing moves when the text arrives.
      const isExpected = project.info.assignment || appIn(project);
      this.#show(isExpected ? { title: "Loading…", body: make("div") } : null);
      this.loaded = load();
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
    this.#text?.goToStep?.(step);
    part("guide-body").focus();
  };

  /** @param {Text | null} text */
  #show(text) {
    this.#text = text;
    part("guide").hidden = !text;
    part("guide-title").textContent = text?.title ?? "";
    part("guide-tools").replaceChildren(...(text?.tools ?? []));
    part("guide-body").replaceChildren(text?.body ?? "");
  }
}

/**
 * Returns the name of the app that a project is a copy of. It shows in its files, so it outlasts
 * a trip through a zip or a link.
 * @param {{ paths: string[] }} project
 */
export function appIn({ paths }) {
  return paths.flatMap((path) => path.match(/^recess\/(?!kit\/)(\w+)\/main\.py$/)?.[1] ?? []).at(0);
}

/**
 * @param {OpenProject} project
 * @returns {Promise<Text | null>}
 */
async function textFor(project) {
  const { assignment } = project.info;
  if (assignment) return makeBrief(await findAssignment(assignment), project);
  const name = appIn(project);
  const app = name ? (await apps()).find((each) => each.name === name) : null;
  if (!app?.exercises) return null;
  // The build rendered this from Markdown, with HTML turned off.
  return {
    title: "Exercises",
    body: make("div", { className: "brief", innerHTML: app.exercises }),
  };
}
