// Turns the records of the first release's editor into projects. The records are left as they are.

import { attempt } from "../support/attempt.js";
import { checksum } from "../support/bytes.js";
import { findEntries } from "./entry.js";
import { readText, utf8, writeText } from "./text.js";

/** @import { Project } from "./project.js" */

/**
 * @typedef {object} OldEdits
 * @property {string} id The same for the same record, so that it is imported once.
 * @property {string} app
 * @property {Record<string, { text: string, of: number }> | null} files Null if unreadable.
 */

const KEY = /^recess:(?:extra\/.+:)?edits\.([^.]+)$/;

/**
 * @param {Record<string, string>} records All of local storage.
 * @returns {OldEdits[]}
 */
export function findOldEdits(records) {
  return Object.entries(records).flatMap(([key, text]) => {
    const app = key.match(KEY)?.[1];
    if (!app) return [];
    const files = attempt(() => parse(text));
    const isEmpty = files && !Object.keys(files).length;
    return isEmpty ? [] : [{ id: `${key} ${checksum(utf8(text))}`, app, files }];
  });
}

/**
 * Lays edits over today's app, and lists those whose original has since changed or gone.
 * @param {NonNullable<OldEdits["files"]>} edits
 * @param {string} name
 * @param {Project | null} app Null if the site no longer has it.
 */
export function applyOldEdits(edits, name, app) {
  const files = { ...app?.files };
  const outdated = [];
  for (const [path, { text, of }] of Object.entries(edits)) {
    const today = Object.hasOwn(files, path) ? files[path] : undefined;
    if (!today || checksum(utf8(readText(today))) !== of) outdated.push(path);
    files[path] = writeText(text, today);
  }
  const entry = app?.entry ?? findEntries(files)[0] ?? Object.keys(files)[0];
  /** @type {Project} */
  const project = { title: `My ${app?.title ?? name}`, author: "", entry, files };
  return { project, outdated };
}

/** @param {string} text */
function parse(text) {
  const { version, files } = JSON.parse(text);
  const isWhole = Object.values(files).every((file) => typeof file.text === "string");
  return version === 1 && isWhole ? files : null;
}
