// Puts the studio's parts together.

import { keepOffline } from "../host/offline.js";
import { letter } from "../input/keys.js";
import { fetchBytes } from "../projects/download.js";
import { part } from "../ui/dom.js";
import { guarded } from "../ui/notices.js";
import { Checking } from "./assignment/checking.js";
import { Examples } from "./assignment/examples.js";
import { pythonHelp } from "./code/python-help.js";
import { connectFeedback } from "./feedback/show.js";
import { connectArtPicker } from "./files/art-picker.js";
import { connectFileList } from "./files/file-list.js";
import { Pane } from "./files/pane.js";
import { connectSprite } from "./files/sprite.js";
import { Transfer } from "./files/transfer.js";
import { Guide } from "./guide.js";
import { connectHeader } from "./header.js";
import { HistoryDialog } from "./history/dialog.js";
import { ProjectList } from "./project-list.js";
import { GamePanel } from "./run/game-panel.js";
import { connectShare } from "./sharing/dialog.js";
import { connectSide, leaveGame } from "./side.js";
import { config, isEmbedded, sitePath } from "./site.js";
import { connectSplitters } from "./splitters.js";
import { openFirstProject } from "./start.js";
import { connectTextSize } from "./text-size.js";
import { Workspace } from "./workspace.js";

// Python is wanted first, so Ruff and the offline copy wait for it, but no longer than this.
const HEAD_START_MS = 6000;

export async function startStudio() {
  const workspace = new Workspace(sitePath);
  let startTheRest = () => {};
  const later = new Promise((done) => {
    startTheRest = () => done(null);
  });
  const guide = new Guide(workspace, async () => {
    const { showAuthor } = await import("./author/author.js");
    showAuthor({ workspace, pane, game, save: transfer.save });
  });
  const pane = new Pane(workspace, pythonHelp(workspace, later));
  const game = new GamePanel(workspace, pane);
  const { sandbox } = game.player;
  const transfer = new Transfer(workspace, pane, game.settleScreenshot);
  const checking = new Checking(workspace, game, guide);
  new ProjectList(workspace, game.eraseSaves);
  new Examples(workspace, pane);
  new HistoryDialog(workspace, pane, game);
  // A run may have changed what the game stores.
  game.player.addEventListener("state", () => transfer.kept.writeSoon());
  connectFeedback(workspace, pane);
  connectHeader(workspace);
  connectSplitters();
  connectSide(game.player);
  const recipes = async () =>
    (await import("./recipes.js")).showRecipes(workspace, () => game.run());
  part("show-recipes").addEventListener("click", guarded(recipes));
  connectTextSize(() => pane.code.view.requestMeasure());
  connectFileList(workspace, pane);
  connectShare(workspace, game.timeline);
  connectArtPicker((files) => transfer.add(files));
  connectSprite((files) => transfer.add(files));

  await openFirstProject(workspace);
  const backToCode = () => {
    checking.stop();
    game.stop();
    leaveGame();
    pane.focus();
  };
  connectKeys(sandbox, { enter: () => game.run(), ".": backToCode, s: transfer.save });
  showCoordinates(game.player);
  part("studio").classList.toggle("embedded", isEmbedded);
  part("studio").inert = false;
  // An example must not take the keyboard from the page that it is in.
  if (!isEmbedded) pane.focus();
  await guide.loaded;
  document.body.dataset.state = "ready";
  performance.mark("ready");
  // A page may have many examples, so each starts Python only when someone comes to it.
  if (isEmbedded) await new Promise((done) => addEventListener("focusin", done, { once: true }));
  setTimeout(startTheRest, HEAD_START_MS);
  if (!game.player.isRunning) sandbox.prepare();
  sandbox.whenPrepared().then(startTheRest);
  await later;
  if (isEmbedded) return;
  workspace.store.sweep().then(
    (erased) => erased.forEach(game.eraseSaves),
    () => {},
  );
  await fetchAhead();
  keepOffline();
}

/** The site stores an optional file only once it has been used, and offline is too late for that. */
async function fetchAhead() {
  if (!("serviceWorker" in navigator) || Reflect.get(navigator, "connection")?.saveData) return;
  for (const url of config.offline) await fetchBytes(url).catch(() => {});
}

/** @param {import("../player/player.js").Player} player */
function showCoordinates(player) {
  const show = (/** @type {number[] | null} */ place) => {
    part("coordinates").textContent = place && `x = ${place[0]}, y = ${place[1]}`;
  };
  player.sandbox.on("pointer", show);
  player.addEventListener("state", () => ["idle", "starting"].includes(player.state) && show(null));
}

/**
 * @param {import("../sandbox/sandbox.js").Sandbox} sandbox
 * @param {Record<string, () => void>} actions By the key that is pressed with Ctrl or ⌘.
 */
function connectKeys(sandbox, actions) {
  const press = (/** @type {string} */ key) => {
    if (Object.hasOwn(actions, key) && !document.querySelector("dialog[open]")) actions[key]();
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isShortcut || !Object.hasOwn(actions, letter(event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) press(letter(event));
  };
  // A program could send this by itself, so it counts only just after a real key.
  sandbox.on("shortcut", (key) => navigator.userActivation?.isActive !== false && press(key));
  addEventListener("keydown", onKey, true);
}
