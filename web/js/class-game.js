// A class game's page: downloads the project, and plays it.

import { keepOffline } from "./host/offline.js";
import { Player } from "./player/player.js";
import { fillPage } from "./player/whole-page.js";
import { openBundle } from "./python/archives.js";
import { sourceOf } from "./sandbox/parts.js";
import { releasedItems } from "./sandbox/released.js";
import { part } from "./ui/dom.js";
import { config } from "./ui/page.js";

// Work for the next visit waits until the game has settled.
const SETTLE_MS = 300;
// What the program prints also goes to the browser's console, which a flood would slow.
const MAX_LINES = 50;
const LONGEST_LINE = 10_000;

const player = new Player(config.sandbox);
const { sandbox } = player;
let unfinishedLine = "";

Object.assign(window, {
  recess: Object.freeze({
    state: () => Object.freeze(sandbox.state ?? { app: config.name }),
    stats: () => sandbox.stats.read(),
  }),
});

async function run() {
  sandbox.prepare(config.isTrusted);
  const files = openBundle(await sandbox.download(config.bundle));
  player.files = /** @type {typeof player.files} */ (files);
  await sandbox.run(
    { files, entry: config.main },
    {
      storage: `game:${config.name}`,
      earlier: () => releasedItems(config.name, sourceOf(files)),
      isPublished: true,
      isTrusted: config.isTrusted,
      query: location.search,
    },
  );
}

async function showState() {
  const { state, failure } = player;
  // The page's contract is that it is ready once the program is.
  if (state === "quiet") return;
  if (failure?.kind === "CannotStart") await Reflect.get(window, "recessHeal")();
  part("notice").hidden = state !== "finished" && state !== "failed";
  document.body.dataset.state = ["starting", "waiting"].includes(state)
    ? "loading"
    : state === "failed"
      ? "error"
      : "ready";
  if (document.body.dataset.state !== "ready") return;
  performance.mark("ready");
  // A later import must not find that the network has gone.
  const library = () => sandbox.download(config.sandbox.rest).catch(() => {});
  setTimeout(() => library().then(keepOffline), SETTLE_MS);
}

/** @param {import("./sandbox/sandbox.js").Output} output */
function logLines({ text, kind }) {
  const lines = (unfinishedLine + text).split("\n");
  unfinishedLine = lines.pop()?.slice(-LONGEST_LINE) ?? "";
  for (const line of lines.slice(-MAX_LINES)) console[kind === "error" ? "warn" : "log"](line);
}

player.addEventListener("state", showState);
sandbox.on("output", logLines);
fillPage(player, config.touch);
part("again").onclick = () => player.start({}, run);
player.start({}, run);
