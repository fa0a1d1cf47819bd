// The dialog for choosing from the site's own pictures and sounds.

import { html, render } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { kindOf, stemOf } from "../../projects/project.js";
import { dialog, field, part, setText } from "../../ui/dom.js";
import { guarded, tellFailure } from "../../ui/notices.js";
import { icon, iconButton } from "../../ui/widgets.js";
import { apps, art } from "../site.js";

/** @import { Files } from "../../projects/project.js" */

/** @param {(files: Files) => string} add It returns the path of the last. */
export function connectArtPicker(add) {
  const [group, search, speaker] = [field("art-group"), field("art-search"), new Audio()];
  /** @type {Map<string, Promise<string>>} */
  const urls = new Map();
  /** @type {string[]} */
  let names = [];
  const added = new Set();

  /** @param {string} name */
  const urlOf = (name) => {
    const url =
      urls.get(name) ?? art.read(name).then((bytes) => URL.createObjectURL(new Blob([bytes])));
    urls.set(name, url);
    return url;
  };
  const choose = guarded(async (/** @type {string} */ name) => {
    const path = add({ [fileFor(name)]: await art.read(name) });
    added.add(name);
    show();
    setText(part("art-status"), `Added ${path}. Choose more, or press Done.`);
  });
  const listen = guarded(async (/** @type {string} */ name) => {
    speaker.src = await urlOf(name);
    await speaker.play().catch(() => {});
  });
  /** @param {string} name */
  const tile = (name) => {
    const [words, kind] = [name.replace(/^\w+\/|\.\w+$/g, "").replace(/[-/]/g, " "), kindOf(name)];
    const picture = () => urlOf(name).then((url) => html`<img alt="" src=${url}>`, tellFailure);
    return html`<li>
      <button type="button" class=${added.has(name) ? "added" : ""} aria-label="${words} ${kind}" @click=${() => choose(name)}>
        ${kind === "sound" ? icon("sound") : until(picture(), html`<img alt="">`)}<span>${words}</span>
        ${added.has(name) ? icon("check") : ""}
      </button>
      ${kind === "sound" ? iconButton("run", `Listen to ${words}`, () => listen(name)) : ""}
    </li>`;
  };
  const show = () => {
    const wanted = search.value.trim().toLowerCase().replace(/[ _]/g, "-");
    const fits = (/** @type {string} */ name) =>
      wanted ? stemOf(name).includes(wanted) : name.startsWith(`${group.value}/`);
    const found = names.filter(fits);
    for (const kind of ["picture", "sound"]) {
      render(found.filter((name) => kindOf(name) === kind).map(tile), part(`art-${kind}s`));
    }
    setText(part("art-status"), found.length ? "" : "Nothing has that name.");
  };

  group.onchange = () => {
    search.value = "";
    show();
  };
  search.oninput = show;
  dialog("art").onclose = () => {
    speaker.pause();
    for (const url of urls.values()) url.then(URL.revokeObjectURL, () => {});
    urls.clear();
    if (added.size) part("preview").focus();
    added.clear();
  };
  part("pick-art").onclick = guarded(async () => {
    const [index, known] = await Promise.all([art.index(), apps()]);
    names = Object.keys(index).filter((name) => /\.(png|ogg)$/.test(name));
    const groups = [...new Set(names.map((name) => name.split("/")[0]))];
    const titleOf = (/** @type {string} */ name) =>
      known.find((app) => app.name === name)?.title ?? name;
    if (!group.value)
      group.replaceChildren(...groups.map((name) => new Option(titleOf(name), name)));
    show();
    dialog("art").showModal();
    group.focus();
  });
}

/**
 * Names a piece's file in a project. Music keeps its folder.
 * @param {string} name
 */
export function fileFor(name) {
  return name.slice(name.indexOf("/") + 1).replaceAll("-", "_");
}
