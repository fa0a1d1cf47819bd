// What the page keeps of a run, and that as a file. docs/formats.md has the format.

import { kindOf, MANIFEST, RECORDING, SCREENSHOT } from "../../projects/project.js";
import { readText, runnable, utf8 } from "../../projects/text.js";
import { CHECKED_EVERY, MAX_SCRIPT, MAX_STILLS, stillsApart } from "../../sandbox/limits.js";
import { savedFromJson, savedToJson } from "../../sandbox/saves.js";
import { checksum, isSame } from "../../support/bytes.js";
import { Fault } from "../../support/fault.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Project, Recorded, Start } from "../../sandbox/sandbox.js" */

const MAX_FILE_BYTES = 2 * MAX_SCRIPT;
const VERSION = 1;
const MAX_FRAMES = 1_000_000;
const DAMAGED = "This recording is damaged. Ask for it again.";

export class Recording {
  script = "";
  frames = 0;
  isFull = false;
  /** The fingerprints of frames, with gaps where the run was hurried. @type {number[]} */
  checks = [];
  /** @type {Map<number, ImageData>} */
  stills = new Map();

  /**
   * @param {Project} project the code that was run
   * @param {Start} start
   * @param {string} [job] the check that played it
   */
  constructor(project, start, job) {
    this.project = project;
    this.start = start;
    this.job = job;
  }

  /** @param {Recorded} more */
  add({ frame, script, checks, stills, isFull }) {
    if (this.isFull) return;
    this.script += script;
    this.isFull = isFull || frame > MAX_FRAMES || this.script.length > MAX_SCRIPT;
    if (this.isFull) return;
    this.frames = frame;
    for (const [at, hash] of checks) if (at <= frame) this.checks[at] = hash;
    for (const [at, still] of stills) if (still) this.stills.set(at, still);
    for (const at of stills.length ? this.stills.keys() : []) {
      const isBetween = at > 1 && at % stillsApart(frame);
      if (isBetween || this.stills.size > 2 * MAX_STILLS) this.stills.delete(at);
    }
  }

  /**
   * Tells whether a project would play the same.
   * @param {{files: Record<string, Uint8Array>, entry: string}} project
   */
  isOf({ files, entry }) {
    const [own, other] = [this.project.files, runnable(files)];
    const isKept = (/** @type {string} */ path) =>
      [SCREENSHOT, MANIFEST, RECORDING].includes(path) ||
      own[path] === other[path] ||
      isSame(own[path], other[path]);
    return entry === this.project.entry && Object.keys({ ...own, ...other }).every(isKept);
  }

  toFile() {
    const { seed, epoch, saved } = this.start;
    const isShared = (/** @type {number} */ at) => at % CHECKED_EVERY === 0 || at === this.frames;
    const checks = this.checks.flatMap((hash, at) => (isShared(at) ? [[at, hash]] : []));
    const head = {
      version: VERSION,
      code: codeOf(this.project),
      frames: this.frames,
      seed,
      epoch,
      checks,
    };
    const rest = JSON.stringify({ ...head, saved: savedToJson(saved) }).slice(0, -1);
    return utf8(`${rest},"script":[\n${this.script.trimEnd().replaceAll("\n", ",\n")}\n]}\n`);
  }
}

/**
 * Reads the recording that came with a project, from anyone. Its script is only ever followed in
 * the sandbox. If the code has been changed since, it has no project to be true to.
 * @param {{files: Files, entry: string}} project
 */
export function readRecording(project) {
  const bytes = project.files[RECORDING];
  if (bytes.length > MAX_FILE_BYTES) throw new Fault("This recording is too long to open.");
  try {
    const { version, code, frames, seed, epoch, checks, saved, script } = JSON.parse(
      readText(bytes),
    );
    if (version > VERSION) {
      throw new Fault("This recording was made by a newer Recess. Reload the page and try again.");
    }
    const isWhole = [frames, seed, epoch, ...checks.flat()].every(Number.isSafeInteger);
    const isInRange = frames >= 0 && frames <= MAX_FRAMES;
    if (version !== VERSION || !isWhole || !isInRange || !script.every(isEntry)) throw new Error();
    const { entry } = project;
    const files = runnable(project.files);
    const own = code === codeOf({ files, entry }) ? { files, entry } : { files: {}, entry: "" };
    const recording = new Recording(own, { seed, epoch, saved: savedFromJson(saved) });
    recording.script = script.map((/** @type {object} */ it) => `${JSON.stringify(it)}\n`).join("");
    recording.frames = frames;
    for (const [at, hash] of checks) if (at > 0 && at <= frames) recording.checks[at] = hash;
    return recording;
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(DAMAGED, { cause: error });
  }
}

/** @param {Project} project Returns a hash of its Python, in any order. */
function codeOf({ files }) {
  const paths = Object.keys(files).filter((path) => kindOf(path) === "python");
  return paths.reduce((sum, path) => (sum + checksum(files[path])) >>> 0, 0);
}

/** @param {any} entry a step, a reading or an event */
function isEntry(entry) {
  if (!Array.isArray(entry)) return typeof entry.type === "string";
  const numbers = typeof entry[0] === "string" ? [entry[1]] : entry;
  return numbers.length > 0 && numbers.every((each) => Number.isSafeInteger(each) && each >= 0);
}
