// A class as one file: a zip of its records and of every version's files.

import { cleanPath, ProjectError } from "../../projects/project.js";
import { utf8 } from "../../projects/text.js";
import { listZip, startZip } from "../../projects/zip.js";
import { newId } from "./records.js";

/** @import { Bytes, Details } from "../../projects/project.js" */
/** @import { Class, Student, Version } from "./records.js" */
/** @import { Edit, Store } from "./store.js" */

/**
 * @typedef {object} Contents
 * @property {number} version
 * @property {Class} class
 * @property {Student[]} students
 * @property {(Version & { project: Details | null })[]} versions
 */

const INDEX = "recess-class.json";
const ASSIGNMENTS = "assignments/";
const VERSION = 1;
// Where a zip has the name of its first file.
const NAME_AT = 30;
const DAMAGED = "That class's file is damaged, so nothing was opened. Try another copy of it.";
// A list's one item stands for all its items, and "*" for every key. What ends in "?" may be null.
const GIVEN = { version: "" };
const SHAPE = {
  class: {
    id: "",
    name: "",
    origin: "",
    changed: 0,
    saves: [0],
    sheets: {},
    leftOut: { "*": [{ path: "", reason: "" }] },
    rubrics: {
      "*": {
        points: { "*": 0 },
        lines: [{ code: "", text: "", points: 0 }],
        comments: [{ id: "", text: "", points: 0 }],
        late: { "due?": 0, percent: 0, per: "" },
      },
    },
  },
  students: [
    {
      id: "",
      name: "",
      ids: { "*": "" },
      work: {
        "*": {
          marks: { "*": { share: 0, ...GIVEN } },
          notes: [{ comment: "", "place?": { file: "", line: 0, source: "" }, ...GIVEN }],
          comment: { text: "", ...GIVEN },
        },
      },
    },
  ],
  versions: [
    {
      id: "",
      studentId: "",
      assignment: "",
      path: "",
      problem: "",
      "time?": 0,
      from: { name: "", ids: {} },
      "results?": [{ requirement: "", result: "", message: "" }],
      "project?": { title: "", author: "", entry: "" },
    },
  ],
};

/**
 * Gives the file, and the class's `saves` once that has been handed over.
 * @param {Store} store
 * @param {Class} unsaved
 * @param {(assignment: string) => Promise<Bytes | undefined>} [pack] Gives a teacher's own.
 */
export async function writeClass(store, unsaved, pack) {
  const group = { ...unsaved, saves: [...new Set([...unsaved.saves, unsaved.changed])] };
  const students = store.studentsOf(group.id);
  /** @type {Contents["versions"]} */
  const versions = [];
  for (const version of store.versionsOf(group.id).filter(({ removed }) => !removed)) {
    const { files, ...details } = (await store.project(version.id)) ?? {};
    versions.push({ ...version, project: files ? /** @type {Details} */ (details) : null });
  }
  const { add, close } = startZip({ type: "application/octet-stream" });
  await add(INDEX, utf8(JSON.stringify({ version: VERSION, class: group, students, versions })));
  for (const [number, { id }] of versions.entries()) {
    const { files = {} } = (await store.project(id)) ?? {};
    for (const path in files) await add(`${number}/${path}`, files[path]);
  }
  for (const name of new Set(versions.map(({ assignment }) => assignment))) {
    const packed = await pack?.(name);
    if (packed) await add(`${ASSIGNMENTS}${name}.zip`, packed);
  }
  return { file: await close(), saves: group.saves };
}

/**
 * Goes by what is in a file, as mail and shared drives rename them.
 * @param {Blob} file
 */
export async function isClassFile(file) {
  return (await file.slice(NAME_AT, NAME_AT + INDEX.length).text()) === INDEX;
}

/**
 * Returns the class's id. It takes the place of an earlier copy that has no marks of its own, and
 * otherwise stands beside it.
 * @param {Store} store
 * @param {Blob} file
 * @param {(packed: Bytes) => Promise<void>} [unpack] Takes each of the teacher's own assignments.
 */
export async function openClass(store, file, unpack) {
  const sources = await listZip(file, Infinity);
  const index = sources.find(({ path }) => path === INDEX);
  if (!index) throw new ProjectError(DAMAGED);
  const { class: group, students, versions } = readIndex(await index.read());
  for (const { path, read } of sources)
    if (path.startsWith(ASSIGNMENTS)) await unpack?.(await read());
  const here = store.liveClasses.filter(({ origin }) => origin === group.origin);
  const same = here.find(({ changed }) => changed === group.changed);
  if (same) return same.id;
  /** @type {Edit[]} */
  const edits = students.map((each) => ["students", each.id, { ...each, classId: group.id }]);
  for (const [number, { project, ...version }] of versions.entries()) {
    const files = [];
    for (const { path, read } of sources.filter(({ path }) => path.startsWith(`${number}/`))) {
      files.push([cleanPath(path.slice(path.indexOf("/") + 1)), await read()]);
    }
    await store.putProject(version.id, project && { ...project, files: Object.fromEntries(files) });
    edits.push(["versions", version.id, version]);
  }
  const earlier = here.filter(({ changed }) => group.saves.includes(changed));
  for (const { id } of earlier) edits.push(["classes", id, { removed: Date.now() }]);
  const name = here.length > earlier.length ? `${group.name} (from file)` : group.name;
  await store.write([...edits, ["classes", group.id, { ...group, name, removed: 0 }]]);
  return group.id;
}

/**
 * Gives every record a new id, so that two copies of a class share nothing.
 * @param {Bytes} bytes
 * @returns {Contents}
 */
function readIndex(bytes) {
  const text = new TextDecoder().decode(bytes);
  /** @type {Contents} */
  let found;
  try {
    found = JSON.parse(text);
  } catch (cause) {
    throw new ProjectError(DAMAGED, { cause });
  }
  if (found?.version > VERSION) {
    throw new ProjectError("A newer Recess saved that class. Open it on the site that saved it.");
  }
  if (!fits(found, SHAPE)) throw new ProjectError(DAMAGED);
  const records = [found.class, ...found.students, ...found.versions];
  const fresh = new Map(records.map(({ id }) => [id, newId()]));
  const isId = (/** @type {string} */ key) => ["id", "studentId", "version"].includes(key);
  return JSON.parse(text, (key, value) => (isId(key) && fresh.get(value)) || value);
}

/**
 * @param {any} value
 * @param {any} shape
 * @returns {boolean}
 */
function fits(value, shape) {
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((v) => fits(v, shape[0]));
  if (value === null || typeof value !== typeof shape) return false;
  if (typeof shape !== "object") return true;
  return Object.entries(shape).every(([key, inner]) => {
    if (key === "*") return fits(Object.values(value), [inner]);
    const field = value[key.replace("?", "")];
    return (key.endsWith("?") && field === null) || fits(field, inner);
  });
}
