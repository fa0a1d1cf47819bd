// An app's page: starts Python, joins it to the page, and runs the app.

import { connectAudio, silence, switchMute } from "./host/audio.js";
import { Bridge } from "./host/bridge.js";
import { musicFetcher } from "./host/music.js";
import { keepOffline, makeWayForPlay } from "./host/offline.js";
import { connectKeyboard, focusCanvas, sendKey } from "./input/keyboard.js";
import { showMenu } from "./input/menu.js";
import { connectTouch, showTouch } from "./input/touch.js";
import { writeFiles } from "./python/archives.js";
import { requestFrame } from "./python/display.js";
import { Frames } from "./python/frames.js";
import { forgetSnapshot } from "./python/snapshot.js";
import { startPython } from "./python/start.js";
import { Stats } from "./python/stats.js";
import { Fault } from "./support/fault.js";
import { part } from "./ui/dom.js";
import { announce, canvas, config } from "./ui/page.js";
import { showEnd, showFailure, showFault, showProgress, showReady } from "./ui/status.js";
import { connectPause, connectToolbar } from "./ui/toolbar.js";

// Work for the next visit waits until the title screen has settled.
const SETTLE_MS = 300;

const stats = new Stats();
const bridge = new Bridge();
/** @type {Frames} */
let frames;

Object.assign(window, {
  recess: Object.freeze({ state: () => bridge.state(), stats: () => stats.read() }),
});

async function main() {
  const [{ pyodide, files, keep }, helpers] = await Promise.all([
    startPython(showProgress),
    config.opensFiles && import("./host/files.js").catch(cannotLoadFiles),
  ]);
  connectAudio(pyodide);
  const app = { canvas, post: bridge.post, pyodide, step: () => frames.step() };
  const fileHelp = helpers ? helpers.connectFiles(app) : null;
  pyodide.registerJsModule("recess_page", {
    ...bridge.module(() => frames.now, fileHelp, musicFetcher(pyodide.FS, config.music)),
    announce: (/** @type {string} */ words) => {
      if (words === "Playing") makeWayForPlay();
      announce(words);
    },
    showTouch,
    showMenu: (/** @type {string} */ menu) => showMenu(menu, clickAt),
  });
  pyodide.pyimport("recess_page");
  pyodide.setStderr({ batched: console.warn });
  const { App } = pyodide.pyimport("recess_loader.app");
  frames = new Frames(App, (spent, hasDrawn) => hasDrawn && stats.add(spent), requestFrame);
  part("mute").removeAttribute("disabled");
  frames.addEventListener("ready", onReady);
  frames.addEventListener("end", (event) => onEnd(/** @type {CustomEvent} */ (event).detail));
  writeFiles(pyodide.FS, "/app/assets", files, false);
  frames.start("main.py");
  setTimeout(() => keep().then(keepOffline), SETTLE_MS);
}

/** @param {number[]} at */
function clickAt(at) {
  focusCanvas();
  bridge.post({ kind: "click", at });
}

/** @returns {never} */
function cannotLoadFiles() {
  throw new Fault("Could not load a script of this page. Check the connection and try again.");
}

function onReady() {
  performance.mark("ready");
  showReady();
  focusCanvas();
  dispatchEvent(new FocusEvent("focus"));
}

/** @param {import("./sandbox/sandbox.js").Failure | null} failure */
function onEnd(failure) {
  silence();
  if (!failure) return showEnd();
  // The cause may be a damaged snapshot, which no reload would get past.
  forgetSnapshot();
  showFailure(failure);
}

/** Keeps the page's shape and title its own, whatever size and caption the app asks for. */
function followCanvas() {
  const fit = () =>
    part("stage").style.setProperty("--shape", String(canvas.width / canvas.height || 1));
  new MutationObserver(fit).observe(canvas, { attributeFilter: ["width", "height"] });
  const { title } = document;
  Object.defineProperty(document, "title", { get: () => title, set() {} });
}

// The studio shows Doodlebox in a frame, to draw a sprite.
const wantsSprite = new URLSearchParams(location.search).has("sprite");
document.body.classList.toggle("sprite", Boolean(config.opensFiles) && wantsSprite);
// Doodlebox has no Play: it begins with a stroke.
if (!config.modes.length) canvas.addEventListener("pointerdown", makeWayForPlay, { once: true });
followCanvas();
const receiver = { focus: focusCanvas, sendKey };
connectPause(receiver);
connectToolbar(focusCanvas, {
  // The kit remembers these settings, and tells the page what they are.
  mute: () => (bridge.hasKit ? bridge.post({ kind: "mute" }) : switchMute()),
  music: () => bridge.post({ kind: "music" }),
});
connectKeyboard(() => frames?.step());
connectTouch(receiver, config.touch);
main().catch(async (error) => {
  if (!(error instanceof Fault)) await forgetSnapshot();
  await Reflect.get(window, "recessHeal")();
  if (error instanceof Fault) showFault(error.message, String(error.cause ?? ""));
  else showFault("Python could not start. Try again, or try another browser.", String(error));
});
