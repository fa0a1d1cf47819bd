// The arcade: plays a class's games from one file, which never leaves the browser.

import { html, render } from "lit-html";
import { keepOffline } from "./host/offline.js";
import { changeLayouts } from "./input/touch.js";
import { Player } from "./player/player.js";
import { fillPage } from "./player/whole-page.js";
import { findProjects } from "./projects/batch/batch.js";
import { pictureOf, summaryOf } from "./projects/card.js";
import { appIn } from "./projects/entry.js";
import { readManifest } from "./projects/manifest.js";
import { MANIFEST, oneLine, ProjectError, stemOf } from "./projects/project.js";
import { questionAbout } from "./projects/questions.js";
import { readProject } from "./projects/read.js";
import { padsFor } from "./projects/touch.js";
import { part, setText } from "./ui/dom.js";
import { wordsFor } from "./ui/notices.js";
import { config } from "./ui/page.js";
import { connectDrops, connectPicker } from "./ui/picking.js";

/** @import { Found, Item } from "./projects/batch/batch.js" */
/** @import { Project } from "./projects/project.js" */

const NO_PADS = { "": { left: [], right: [], isStick: false } };

const player = new Player(config.python);
/** @type {string[]} */
let pictures = [];
// Counts the files that were opened, so that a slow one cannot replace a later one.
let turn = 0;

/** @param {Item[]} picked */
async function open(picked) {
  const mine = ++turn;
  showShelf();
  setText(part("warning"), "");
  try {
    const { found } = await findProjects(picked);
    if (!found.length) throw new ProjectError("There are no games in that.");
    const games = [];
    for (const each of found) games.push(await describe(each));
    if (mine !== turn) return;
    for (const picture of pictures) URL.revokeObjectURL(picture);
    pictures = games.map(({ picture }) => picture);
    render(games.map(card), part("games"));
    part("empty").hidden = true;
    player.sandbox.prepare();
  } catch (error) {
    setText(part("warning"), wordsFor(error));
  }
}

/**
 * A game with no title of its own is called after its file, as on the front page.
 * @param {Found} found
 */
async function read(found) {
  const project = await readProject(await found.list(), "");
  const title = readManifest(project.files[MANIFEST]).title || oneLine(stemOf(found.path));
  return { ...project, title: title || project.title };
}

/**
 * A game's files are read again when it is played, as a whole class's may not fit in memory.
 * @param {Found} found
 */
async function describe(found) {
  try {
    const project = await read(found);
    const { title, author } = project;
    const question = questionAbout(project);
    const words = question ? `${question.problem} Open it in the studio.` : summaryOf(project);
    return { title, author, words, picture: pictureOf(project), found: question ? null : found };
  } catch (error) {
    return { title: found.path, author: "", words: wordsFor(error), picture: "", found: null };
  }
}

/** @param {Awaited<ReturnType<typeof describe>>} game */
function card({ title, author, words, picture, found }) {
  const start = () =>
    found && read(found).then(play, (error) => setText(part("warning"), wordsFor(error)));
  return html`<li class="card">
    ${picture ? html`<img src=${picture} alt="">` : html`<div class="initial" aria-hidden="true">${[...title][0]}</div>`}
    <h2>${title}</h2>
    ${author && html`<div class="author">by ${author}</div>`}
    <p>${words}</p>
    ${found && html`<button type="button" class="primary" aria-label="Play ${title}" @click=${start}>Play</button>`}
  </li>`;
}

/** @param {Project} project */
function play(project) {
  const app = appIn({ paths: Object.keys(project.files) }) ?? "";
  changeLayouts(Object.hasOwn(config.touch, app) ? config.touch[app] : { "": padsFor(project) });
  show(project.title);
  part("again").onclick = () => player.play(project);
  player.play(project);
}

function showShelf() {
  player.stop();
  changeLayouts(NO_PADS);
  show("");
}

/** @param {string} title of the game to show, or "" for the shelf */
function show(title) {
  setText(part("name"), title || "Arcade");
  part("shelf").hidden = part("open").hidden = Boolean(title);
  part("back").hidden = !title;
}

player.addEventListener("state", () => {
  part("notice").hidden = ["idle", "waiting"].includes(player.state) || player.isRunning;
});
fillPage(player, NO_PADS);
part("back").onclick = () => {
  showShelf();
  player.sandbox.prepare();
  part("games").querySelector("button")?.focus({ preventScroll: true });
};
connectPicker(["open"], "picker", open);
connectDrops(open);
part("open").removeAttribute("disabled");
document.body.dataset.state = "ready";
keepOffline();
