// The dialog for choosing from the site's own pictures and sounds.

import { kindOf, stemOf } from "../../projects/project.js";
import { dialog, field, icon, iconButton, make, part, setText } from "../../ui/dom.js";
import { guarded } from "../../ui/notices.js";
import { apps, art } from "../site.js";

/** @import { Files } from "../../projects/project.js" */

/** @param {(files: Files) => void} add */
export function connectArtPicker(add) {
  const [group, search, speaker] = [field("art-group"), field("art-search"), new Audio()];
  /** @type {Map<string, Promise<string>>} */
  const urls = new Map();
  /** @type {string[]} */
  let names = [];

  /** @param {string} name */
  const urlOf = (name) => {
    const url =
      urls.get(name) ?? art.read(name).then((bytes) => URL.createObjectURL(new Blob([bytes])));
    urls.set(name, url);
    return url;
  };
  const choose = guarded(async (/** @type {string} */ name) => {
    dialog("art").close();
    // Music keeps its folder.
    add({ [name.slice(name.indexOf("/") + 1).replaceAll("-", "_")]: await art.read(name) });
  });
  const listen = guarded(async (/** @type {string} */ name) => {
    speaker.src = await urlOf(name);
    await speaker.play().catch(() => {});
  });
  /** @param {string} name */
  const tile = (name) => {
    const [words, isSound] = [
      name.replace(/^\w+\/|\.\w+$/g, "").replace(/[-/]/g, " "),
      kindOf(name) === "sound",
    ];
    const picture = make("img", { alt: "" });
    if (!isSound) guarded(async () => Object.assign(picture, { src: await urlOf(name) }))();
    const label = `${words} ${isSound ? "sound" : "picture"}`;
    const properties = { type: "button", "aria-label": label, onclick: () => choose(name) };
    return make(
      "li",
      {},
      make("button", properties, isSound ? icon("sound") : picture, make("span", {}, words)),
      isSound && iconButton("run", `Listen to ${words}`, () => listen(name)),
    );
  };
  const show = () => {
    const wanted = search.value.trim().toLowerCase().replace(/[ _]/g, "-");
    const fits = (/** @type {string} */ name) =>
      wanted ? stemOf(name).includes(wanted) : name.startsWith(`${group.value}/`);
    const found = names.filter(fits);
    for (const kind of ["picture", "sound"]) {
      part(`art-${kind}s`).replaceChildren(
        ...found.filter((name) => kindOf(name) === kind).map(tile),
      );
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
  });
}
