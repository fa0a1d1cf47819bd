// Short programs to try and to borrow from, beside the code. This is loaded when they are asked for.

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { readBrief } from "../assignments/brief.js";
import { fetchBytes } from "../projects/download.js";
import { readText, utf8 } from "../projects/text.js";
import { part } from "../ui/dom.js";
import { guarded, tell } from "../ui/notices.js";
import { button, element } from "../ui/widgets.js";
import { fileFor } from "./files/art-picker.js";
import { showSide } from "./side.js";
import { art, config } from "./site.js";
import { usualAuthor } from "./starters.js";

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {() => void} run
 */
export async function showRecipes(workspace, run) {
  if (part("recipes").children.length) return;
  const [first, ...recipes] = readBrief(readText(await fetchBytes(config.recipes)), () => null);

  // After several recipes, the way back still leads to the student's own work.
  let [own, tried] = [workspace.project, ""];

  /** @type {(title: string, text: HTMLElement) => Promise<void>} */
  const tryOut = async (title, text) => {
    if (workspace.project.info.id !== tried) own = workspace.project;
    const files = { "main.py": utf8(text.querySelector("pre")?.textContent ?? "") };
    for (const { textContent: name } of text.querySelectorAll("p code")) {
      if (name?.includes("/")) Object.assign(files, { [fileFor(name)]: await art.read(name) });
    }
    const project = { title, author: await usualAuthor(workspace), entry: "main.py", files };
    const isFound = await workspace.resume((info) => info.title === title && info.isSaved);
    if (!isFound) workspace.open(await workspace.create(project));
    showSide("recipes");
    run();
    tried = workspace.project.info.id;
    if (own.info.id === tried) return;
    const back = () => workspace.open(own);
    tell("This is a project of its own.", {
      topic: "undo",
      action: [`Back to ${own.info.title}`, back],
    });
  };
  const views = recipes.map(({ title, html: source }) => {
    const text = element(html`<div>${unsafeHTML(source)}</div>`);
    const start = guarded(() => tryOut(`Recipe: ${title}`, text));
    return html`<details name="recipe"><summary>${title}</summary>
      ${button("Try it", start, { kind: "primary" })}${text}
    </details>`;
  });
  render(html`<div class="brief">${unsafeHTML(first.html)}${views}</div>`, part("recipes"));
}
