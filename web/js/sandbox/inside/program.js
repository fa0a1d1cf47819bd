// One run of one project, inside the sandbox: joins Python to the canvas, the keys and the page.

import { connectAudio, setMuted, silence, startAudio } from "../../host/audio.js";
import { Bridge } from "../../host/bridge.js";
import { connectFiles } from "../../host/files.js";
import { connectKeyboard, focusCanvas, sendKey } from "../../input/keyboard.js";
import { letter } from "../../input/keys.js";
import { openPack, writeFiles } from "../../python/archives.js";
import { followFiles, limitRecursion, onCrash } from "../../python/boot.js";
import { Frames } from "../../python/frames.js";
import { canvas, config } from "../../ui/page.js";
import { CAN_BLOCK, failure } from "../limits.js";
import { listInOrder, windowsPaths } from "./paths.js";
import { send } from "./port.js";
import { limitFiles, limitMemory } from "./quotas.js";
import { Reports } from "./reports.js";
import { Saves } from "./saves.js";
import { Scheduler } from "./scheduler.js";
import { connectScreen, picture, room, setAxes, showCanvas, waitForTap } from "./screen.js";
import { present, realNow, scripted } from "./scripted.js";
import { endStacks } from "./stacks.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {import("../sandbox.js").Project & {job: string, isPublished?: boolean,
 *   isMuted?: boolean, isPhone?: boolean, query?: string, packs: Uint8Array<ArrayBuffer>[],
 *   saved: import("../saves.js").Saved, start?: import("../sandbox.js").Start,
 *   order?: import("../sandbox.js").Order}} Run
 */

const FOLDER = "/app/assets";
const OUR_FAULT = "Recess went wrong, not your program:";
const CRASHED = "Python itself has crashed. Something may be nested many thousands deep.";

export class Program {
  #pyodide;
  #bridge = new Bridge();
  #reports = new Reports({
    changes: () => this.#saves?.takeChanges(),
    state: () => this.#state(),
    timeline: () => this.#timeline.take(),
  });
  #scheduler = new Scheduler(this.#reports.onTurn);
  /** @type {Saves | undefined} */
  #saves;
  /** @type {Frames | undefined} Steps a program where the browser cannot make it wait. */
  #frames;
  #isOutOfMemory = false;
  #hasEnded = false;
  #isMuted = false;
  /** @type {boolean | undefined} An app that has the kit keeps a setting of its own. */
  #isKitMuted;
  /** @type {((answer: unknown) => void) | null} */
  #onAnswer = null;
  #python;
  #timeline;

  /**
   * @param {import("../../python/boot.js").Pyodide} pyodide
   * @param {string} main the module whose `main` runs the project
   */
  constructor(pyodide, main) {
    this.#pyodide = pyodide;
    this.#timeline = new Timeline(pyodide, this.#reports, this.#scheduler);
    pyodide.canvas.setCanvas2D(canvas);
    pyodide.setStdout(this.#reports.stream(false));
    pyodide.setStderr(this.#reports.stream(true));
    pyodide.registerJsModule("recess_host", this.#forPython());
    pyodide.pyimport("recess_host");
    this.#python = pyodide.pyimport(main);
    onCrash(pyodide, (error) => this.#crash(error));
    // SDL's own listeners, for keys and sound, call compiled code without Pyodide's knowledge.
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) this.#crash(error);
    });
    this.#reports.excuseDialogs();
    connectScreen();
    connectAudio(pyodide);
    connectKeyboard(() => this.#hurry());
    window.addEventListener("keydown", onShortcut, true);
    addEventListener("focus", ({ isTrusted }) => isTrusted && focusCanvas());
  }

  /** What the page may ask for. */
  commands = {
    run: (/** @type {Run} */ run) => this.#run(run).catch((error) => this.#crash(error)),
    stop: () => this.#stop(),
    tap: () => waitForTap(startAudio),
    click: (/** @type {number[]} */ at) => this.#bridge.post({ kind: "click", at }),
    key: (/** @type {[string, string]} */ [type, code]) => sendKey(type, code),
    mute: (/** @type {boolean} */ isMuted) => this.#mute(isMuted),
    pause: (/** @type {boolean} */ isPaused) => this.#timeline.pause(isPaused),
    inspect: (/** @type {[string, unknown]} */ [question, given]) =>
      this.#timeline.answer(question, given),
    answer: (/** @type {unknown} */ answer) => this.#answer(answer),
    pack: (/** @type {Uint8Array<ArrayBuffer> | null} */ pack) => this.#addPack(pack),
    picture,
    // By now the page may have moved the focus on, as it does for a question.
    focus: () => document.hasFocus() && focusCanvas(),
  };

  /** @param {Run} run */
  async #run(run) {
    const { files, entry, job, packs, saved, isPublished = false, isMuted = false, query } = run;
    const { FS } = this.#pyodide;
    for (const pack of packs) writeFiles(FS, "", await openPack(pack));
    const shipped = Object.entries(files).map(([path, bytes]) => [`${FOLDER}/${path}`, bytes]);
    this.#saves = new Saves(FS, new Map(/** @type {any} */ (shipped)), saved, isPublished);
    followFiles(this.#pyodide, windowsPaths(FS, FOLDER), this.#saves.noteChange);
    listInOrder(FS);
    limitFiles(FS);
    limitMemory(() => (this.#isOutOfMemory = true));
    config.query = query ?? "";
    setMuted(isMuted);
    this.#isMuted = isMuted;
    document.body.classList.toggle("touch", Boolean(matchMedia("(pointer: coarse)").matches));
    document.body.classList.toggle("phone", Boolean(run.isPhone));
    config.opensFiles = "recess/paint/main.py" in files;
    this.#timeline.start(run);
    this.#offerKit();
    this.#reports.start();
    if (!CAN_BLOCK && !job) return this.#step(entry);
    const { main } = this.#python;
    const given = job ? [entry, job] : [entry];
    const ending = CAN_BLOCK ? await main.callPromising(...given) : main(...given);
    this.#scheduler.endTurn();
    this.#end(ending ? JSON.parse(ending) : null);
  }

  /** @param {string} entry */
  #step(entry) {
    const { Stepped } = this.#pyodide.pyimport("recess_sandbox.stepped");
    this.#frames = new Frames(Stepped, this.#reports.onTurn);
    this.#frames.addEventListener("end", (event) => this.#end(/** @type {any} */ (event).detail));
    this.#frames.start(entry);
  }

  /** Returns what `host.py` has as attributes. */
  #forPython() {
    const [pyodide, scheduler, reports] = [this.#pyodide, this.#scheduler, this.#reports];
    const timeline = this.#timeline;
    return {
      ...scripted,
      ...timeline.forPython(),
      room: () => timeline.read("room", room()),
      setAxes,
      realTime: () => realNow() / 1000,
      prompt: (/** @type {string} */ question) => prompt(question),
      connect: (/** @type {any} */ wake, /** @type {number} */ signal) =>
        pyodide.setInterruptBuffer(
          /** @type {any} */ (scheduler.connect(wake, signal, reports.beat)),
        ),
      limitRecursion: (/** @type {number} */ depth) => limitRecursion(pyodide, depth),
      isOutOfMemory: () => {
        const was = this.#isOutOfMemory;
        this.#isOutOfMemory = false;
        return was;
      },
      nextFrame: () => scheduler.nextFrame(),
      sleep: (/** @type {number} */ seconds) => scheduler.sleep(seconds),
      drew: () => scheduler.drew(),
      // Python can be entered again only once the caller has been suspended.
      enter: (/** @type {any} */ thread) =>
        queueMicrotask(() => thread.callPromising().catch(this.#crash.bind(this))),
      end: () => this.#end(null),
      looped: () => void reports.loops++,
      opened() {
        reports.windowOpenedAt ??= realNow();
        showCanvas();
      },
      setFullScreen: (/** @type {boolean} */ isOn) =>
        timeline.isReplaying || send("fullScreen", isOn),
      ask: (/** @type {string} */ question) => this.#ask(question),
      fetchPack(/** @type {string} */ name) {
        scheduler.endTurn();
        send("needsPack", name);
      },
      restoreFiles: () => this.#saves?.restore(),
      fault: (/** @type {string} */ json) =>
        timeline.isReplaying || send("fault", JSON.parse(json)),
      report: (/** @type {string} */ text) => send("report", text),
      /** @type {(pixels: any, width: number) => void} */
      present(pixels, width) {
        present(pixels.toJs(), width, timeline.caption);
        scheduler.drew();
      },
    };
  }

  /** Makes `recess_page`, for a project that carries the kit. */
  #offerKit() {
    const [pyodide, timeline] = [this.#pyodide, this.#timeline];
    const app = { canvas, post: this.#bridge.post, pyodide, step: () => this.#hurry() };
    const download = (/** @type {string} */ path, /** @type {string} */ name) =>
      timeline.isReplaying || send("download", { bytes: pyodide.FS.readFile(path), name });
    const help = config.opensFiles ? timeline.recorded({ ...connectFiles(app), download }) : null;
    const module = timeline.recorded(this.#bridge.module(() => 0, help));
    const now = () => this.#frames?.now ?? timeline.frameTime;
    const showMuted = (/** @type {boolean} */ isMuted) => this.#followKit(isMuted);
    const showTouch = (/** @type {unknown[]} */ ...wanted) => send("touch", wanted);
    const showMenu = (/** @type {string} */ menu) => send("menu", menu);
    pyodide.registerJsModule("recess_page", { ...module, now, showMuted, showTouch, showMenu });
    pyodide.pyimport("recess_page");
  }

  #hurry() {
    if (this.#frames) this.#frames.step();
    else this.#scheduler.hurry();
  }

  /** @param {boolean} isMuted */
  #mute(isMuted) {
    this.#isMuted = isMuted;
    setMuted(isMuted);
    if (this.#isKitMuted === !isMuted) this.#bridge.post({ kind: "mute" });
  }

  /** @param {boolean} isMuted */
  #followKit(isMuted) {
    const isFirst = this.#isKitMuted === undefined;
    this.#isKitMuted = isMuted;
    // The page's setting comes first. The kit hears events once it has started.
    if (isFirst) return queueMicrotask(() => this.#mute(this.#isMuted));
    if (this.#timeline.isReplaying) return;
    setMuted(isMuted);
    send("muted", isMuted);
  }

  /** @param {string} question */
  #ask(question) {
    this.#scheduler.endTurn();
    this.#onAnswer = (answer) => this.#scheduler.resume(answer);
    queueMicrotask(() => {
      this.#reports.ready();
      send("question", question);
    });
  }

  /** @param {unknown} answer */
  #answer(answer) {
    const onAnswer = this.#onAnswer;
    this.#onAnswer = null;
    onAnswer?.(answer);
  }

  /** @param {Uint8Array<ArrayBuffer> | null} pack */
  async #addPack(pack) {
    if (pack) writeFiles(this.#pyodide.FS, "", await openPack(pack));
    this.#scheduler.resume(Boolean(pack));
  }

  /** An app may be interrupted before it is whole, and an edit may have broken its `state`. */
  #state() {
    try {
      return this.#bridge.hasKit && !this.#hasEnded ? this.#bridge.state() : null;
    } catch {
      return null;
    }
  }

  async #stop() {
    // The kit stores its work when it loses the focus.
    if (this.#bridge.hasKit && !this.#hasEnded) {
      dispatchEvent(new FocusEvent("blur"));
      this.#hurry();
    }
    this.#scheduler.pause(true);
    silence();
    const last = await picture();
    this.#reports.flush();
    this.#hasEnded = true;
    endStacks();
    return last;
  }

  /** @param {unknown} error */
  #crash(error) {
    // A program's own exceptions are caught in Python, so one that gets this far is ours.
    const isOurs = error instanceof Error && error.name === "PythonError";
    const words = `${OUR_FAULT} ${String(error).trim().split("\n").at(-1)}`;
    const [kind, message] = isOurs ? ["RecessFault", words] : ["Crash", CRASHED];
    this.#end(failure(kind, message, String(error)));
  }

  /** @param {import("../sandbox.js").Failure | null} ending */
  #end(ending) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#scheduler.pause(true);
    silence();
    this.#reports.flush();
    send("end", ending);
  }
}

/** @param {KeyboardEvent} event The page cannot hear its own shortcut while the frame has the keys. */
function onShortcut(event) {
  const key = letter(event);
  const isHeld = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isHeld && !event.repeat && ["enter", ".", ",", "s"].includes(key)) send("shortcut", key);
}
