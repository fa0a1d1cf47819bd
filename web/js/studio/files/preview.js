// Shows a picture or plays a sound, with the code that uses it.

import { html, render } from "lit-html";
import { isAssignment, STARTER } from "../../projects/assignment.js";
import { kindOf, SCREENSHOT } from "../../projects/project.js";
import { isSigned } from "../../projects/screenshot.js";
import { readText } from "../../projects/text.js";
import { part } from "../../ui/dom.js";
import { copySelection, guarded, tell } from "../../ui/notices.js";
import { button, element } from "../../ui/widgets.js";
import { codeFor, placeToLoad } from "../help/media.js";
import { redraw } from "./sprite.js";

/** @import { OpenProject } from "../../projects/open-project.js" */
/** @import { Bytes } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */

export class Preview {
  #workspace;
  #insert;
  #url = "";

  /**
   * @param {Workspace} workspace
   * @param {(at: number, text: string) => void} insert Adds to the file that Run starts.
   */
  constructor(workspace, insert) {
    this.#workspace = workspace;
    this.#insert = insert;
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   * @param {string} remark
   * @param {unknown} [instead] What to show in place of the code.
   */
  show(path, bytes, remark, instead) {
    this.hide();
    const size = `${Math.ceil(bytes.length / 1000).toLocaleString("en")} kB`;
    const facts = element(html`<p class="facts">${size}. ${remark}</p>`);
    const change = guarded(() => redraw(this.#workspace.project, path, bytes));
    const changing =
      /\.png$/i.test(path) && path !== SCREENSHOT ? button("Edit in Doodlebox", change) : "";
    const rest =
      path === SCREENSHOT && isSigned(bytes)
        ? html`<p>This is from the last run. It goes on the game's card if it is published.</p>`
        : this.#code(path);
    render([this.#media(path, bytes, facts), facts, changing, instead || rest], part("preview"));
    part("preview").hidden = false;
  }

  hide() {
    URL.revokeObjectURL(this.#url);
    part("preview").hidden = true;
    render("", part("preview"));
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   * @param {HTMLElement} facts
   */
  #media(path, bytes, facts) {
    const kind = kindOf(path);
    if (kind !== "picture" && kind !== "sound") return null;
    // An SVG at a blob: address would run its scripts as this site, if opened in a tab.
    this.#url = /\.svg$/i.test(path)
      ? `data:image/svg+xml,${encodeURIComponent(readText(bytes))}`
      : URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    const onerror = () =>
      facts.append(` This does not seem to be a ${kind} that can be shown here.`);
    if (kind === "sound") return html`<audio src=${this.#url} controls @error=${onerror}></audio>`;
    const onload = (/** @type {{ target: HTMLImageElement }} */ { target }) =>
      facts.prepend(`${target.naturalWidth} × ${target.naturalHeight} pixels, `);
    return html`<div class="picture">
      <img src=${this.#url} alt="The picture ${path}" @load=${onload} @error=${onerror}>
    </div>`;
  }

  /** @param {string} path */
  #code(path) {
    const project = outline(this.#workspace.project);
    const { load, use } = codeFor(path, project);
    const add = () => {
      const place = placeToLoad(outline(this.#workspace.project).source);
      if (place) this.#insert(place.at, `\n${place.indent}${load}`);
    };
    const canAdd = placeToLoad(project.source) && !project.source.includes(load);
    const adding = canAdd && button(`Add it to ${project.entry}`, add, { kind: "primary" });
    return [
      load && snippet("Load it once, before the loop", load, adding || ""),
      use && snippet("Use it", use, ""),
    ];
  }
}

/**
 * What has to be known of a project in order to place a file in it, or to load one.
 * @param {OpenProject} project
 */
export function outline({ info: { entry }, files, paths }) {
  const source = readText(files.get(entry) ?? new Uint8Array());
  // An assignment's answer has its starter's pictures and sounds.
  return { entry: isAssignment(paths) ? STARTER : entry, paths, source };
}

/**
 * @param {string} heading
 * @param {string} line
 * @param {unknown} more
 */
function snippet(heading, line, more) {
  const code = element(html`<code translate="no">${line}</code>`);
  const copy = async () => {
    getSelection()?.selectAllChildren(code);
    tell(await copySelection(line), { topic: "copy", isBrief: true });
  };
  return html`<div class="snippet">
    <h3>${heading}</h3>${code}<div class="actions">${more}${button("Copy", copy)}</div>
  </div>`;
}
