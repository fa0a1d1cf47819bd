// A project's history and progress inside its zip. docs/formats.md describes them.
// They are in a hidden folder, which the reader leaves out, so publishing never sees them.

import { contentName } from "../../support/bytes.js";
import { cleanPath, HISTORY, kindOf, MAX_BYTES, ProjectError } from "../project.js";
import { readProject } from "../read.js";
import { readText, utf8 } from "../text.js";
import { listZip, pack, writeZip } from "../zip.js";
import { MAX_VERSIONS, namesIn } from "./versions.js";

/** @import { Bytes, Project } from "../project.js" */
/** @import { Source } from "../read.js" */
/** @import { Past, Version } from "./versions.js" */

/**
 * @typedef {object} Progress
 * @property {number} [page] This and the next four are as in `Info`.
 * @property {string} [file]
 * @property {string} [start]
 * @property {string} [app]
 * @property {string} [points]
 * @property {unknown[]} [results] Those of the last check.
 * @property {boolean} [isStale] Whether the project has changed since that check.
 * @property {boolean} [isUnfinished] Whether it is an assignment that was saved half written.
 * @typedef {Past & { progress: Progress, game?: Bytes, assignment?: Bytes }} Extras
 *   `assignment` is the students' copy of a teacher's own, which no site has.
 */

const VERSION = 1;

const INDEX = "history.json";
const NAME = /^[0-9a-f]{32}-\d{1,9}$/;
// Room for the history, the game's data, and a second copy of all of the project's code.
const MAX_PACKED = 2 * MAX_BYTES;
const DAMAGED = "Its history is damaged, so it has opened without it.";
const NEWER = "Its history is from a newer Recess, so it has opened without it.";

/**
 * @param {Project} project
 * @param {Extras} extras
 */
export function writeWithHistory(project, { versions, contents, progress, game, assignment }) {
  // Code is stored again, so that editing the unzipped project takes nothing from its history.
  const others = Object.entries(project.files).filter(([path]) => kindOf(path) !== "python");
  const outside = new Set(others.map(([, bytes]) => contentName(bytes)));
  const inside = [...contents].filter(([name]) => !outside.has(name));
  for (const bytes of [game, assignment]) if (bytes) inside.push([contentName(bytes), bytes]);
  const named = {
    game: game && contentName(game),
    assignment: assignment && contentName(assignment),
  };
  const index = { version: VERSION, progress, ...named, versions };
  const entries = { [INDEX]: utf8(JSON.stringify(index)), ...Object.fromEntries(inside) };
  // The outer zip compresses them together, which makes use of their likeness.
  const packed = pack(entries, 0);
  return writeZip({ ...project, files: { ...project.files, [HISTORY]: packed } });
}

/**
 * The project opens even if its history cannot, and `problem` then says why.
 * @param {Source[]} sources A zip's files, or a folder's.
 * @param {string} title
 * @returns {Promise<{ project: Project, extras?: Extras, problem?: string }>}
 */
export async function readWithHistory(sources, title) {
  const project = await readProject(sources, title);
  const packed = sources.find(({ path }) =>
    `/${path.replaceAll("\\", "/")}`.endsWith(`/${HISTORY}`),
  );
  try {
    return { project, extras: packed && (await unpack(packed, project)) };
  } catch (error) {
    return { project, problem: /** @type {Error} */ (error).message === NEWER ? NEWER : DAMAGED };
  }
}

/**
 * @param {Source} packed
 * @param {Project} project
 * @returns {Promise<Extras>}
 */
async function unpack(packed, project) {
  demand(packed.size <= MAX_PACKED);
  const sources = await listZip(new Blob([await packed.read()]), Infinity);
  demand(sources.reduce((sum, { size }) => sum + size, 0) <= MAX_PACKED);
  const first = sources.find(({ path }) => path === INDEX);
  const index = JSON.parse(readText((await first?.read()) ?? new Uint8Array()));
  if (index.version > VERSION) throw new ProjectError(NEWER);
  demand(index.version === VERSION && index.versions.length <= MAX_VERSIONS);
  /** @type {Version[]} */
  const versions = index.versions.map(checked);
  const all = Object.values(project.files);
  for (const source of sources) all.push(await source.read());
  const [named, wanted] = [
    new Map(all.map((each) => [contentName(each), each])),
    namesIn(versions),
  ];
  const contents = new Map([...named].filter(([name]) => wanted.has(name)));
  const [game, assignment] = [named.get(index.game), named.get(index.assignment)];
  return { versions, contents, progress: progressIn(index.progress), game, assignment };
}

/**
 * @param {any} given
 * @returns {Version}
 */
function checked({ time, entry, files, game, reason, ran, checks, picture }) {
  demand(Number.isInteger(time) && time > 0 && time < 1e14);
  demand(typeof reason === "string" && Object.hasOwn(files, entry));
  demand(Object.keys(files).every((path) => cleanPath(path) === path));
  demand(ran === undefined || typeof ran === "boolean");
  demand(checks === undefined || (checks.length === 2 && checks.every(Number.isInteger)));
  const version = { time, entry, files, game, reason, ran, checks, picture };
  demand([...namesIn([version])].every((name) => typeof name === "string" && NAME.test(name)));
  return version;
}

/**
 * @param {any} given
 * @returns {Progress}
 */
function progressIn({ page, file, start, app, points, results, isStale, isUnfinished }) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : undefined);
  return {
    page: Number.isInteger(page) ? page : undefined,
    file: text(file),
    start: text(start),
    app: text(app),
    points: text(points),
    results: Array.isArray(results) ? results : undefined,
    isStale: Boolean(isStale),
    ...(isUnfinished === true && { isUnfinished }),
  };
}

/** @param {boolean} isSo */
function demand(isSo) {
  if (!isSo) throw new ProjectError(DAMAGED);
}
