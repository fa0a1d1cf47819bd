// Turns Ruff's findings in a file into the few marks that a beginner should see.

import { Names } from "./names.js";
import { advise, codeOnly } from "./rules.js";
import { findSlips } from "./slips.js";
import { mendings, SYNTAX } from "./syntax.js";
import { missingGlobal, unknownName } from "./unknown.js";

/** @import { Diagnostic as Finding } from "@astral-sh/ruff-wasm-web" */
/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { Table } from "./names.js" */

/** Undefined names, a missing `global`, and statements out of place. Never style. */
export const RUFF_SETTINGS = {
  "target-version": "py313",
  lint: { select: ["F405", "F701", "F702", "F706", "F821", "F823"] },
};
const MAX_PROBLEMS = 50;
/** @type {import("@codemirror/lint").Action} */
const MEND = {
  name: "Mend",
  apply(view) {
    view.dispatch({ changes: mendings(view.state.doc.toString()), userEvent: "mend" });
    view.focus();
  },
};
const ZERO_NAMES = (
  "screen Actor Rect ZRect keyboard keys keymods mouse clock images sounds music tone animate " +
  "storage exit"
).split(" ");

/**
 * Pygame Zero's programs need no import, but they all define `draw` or `update`.
 * @param {string} source
 */
export function isPygameZero(source) {
  const hasHooks =
    /^def (draw|update)\(/m.test(source) && !/\bset_mode\(|^import pygame/m.test(source);
  return hasHooks || /^(import|from) (pgzrun|pgzero)\b/m.test(source);
}

/**
 * @param {string} source
 * @param {Finding[]} findings
 * @param {Table} table
 * @param {() => string[]} allSources
 * @returns {Diagnostic[]}
 */
export function findProblems(source, findings, table, allSources) {
  const lines = source.split("\n");
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length + 1);
  /** @param {Finding} finding @param {string} message @returns {Diagnostic} */
  const mark = ({ start_location: start, end_location: end }, message) => {
    const row = Math.min(start.row, lines.length) - 1;
    const last = starts[row + 1] - 1;
    const to = end.row === start.row ? Math.min(last, starts[row] + end.column - 1) : last;
    // Something that is missing has no width, so the mark goes under what comes before it.
    const from = Math.max(starts[row], Math.min(starts[row] + start.column - 1, to - 1));
    return { from, to, severity: "error", message };
  };

  const sceneOf = (/** @type {Finding} */ { message: error, start_location: { row } }) => ({
    error,
    source,
    row,
    table,
    paths: [],
  });

  // What follows a syntax error is mostly its echo.
  const syntax = findings.find(({ code }) => !code?.startsWith("F"));
  if (syntax) {
    const [pasted] = mendings(source);
    const rowAt = (/** @type {number} */ at) => starts.findIndex((start) => start > at);
    const row = pasted ? rowAt(pasted.from) : syntax.start_location.row;
    const plain = advise(SYNTAX, { ...sceneOf(syntax), row });
    const error = mark(syntax, plain || `Python cannot read this. ${syntax.message}.`);
    if (pasted) return [{ ...error, from: pasted.from, to: pasted.to, actions: [MEND] }];
    const bracket = /quote|curly|\{/.test(plain) ? null : wrongBracket(source);
    if (!bracket || bracket.at > error.to) return [error];
    const message = advise(SYNTAX, {
      ...sceneOf(syntax),
      error: bracket.error,
      row: rowAt(bracket.at),
    });
    return [{ ...error, from: bracket.at, to: bracket.at + 1, message }];
  }

  const names = new Names(table, source);
  const given = Object.keys(names.imported());
  if (isPygameZero(source)) given.push(...ZERO_NAMES);
  // Any name at all may come from a `*`, unless the table has the whole of that module.
  const stars = [...source.matchAll(/^\s*from (\S+) import \*/gm)].map(([, module]) => module);
  const isOpenEnded = stars.some((each) => !/^(pygame|turtle)/.test(each) || !(each in table));
  const nameIn = (/** @type {Finding} */ { message }) => message.match(/`(.+?)`/)?.[1] ?? "";
  const isUnknownName = (/** @type {Finding} */ { code }) => code === "F821" || code === "F405";
  const problems = findings
    .filter((each) => !isUnknownName(each) || !(isOpenEnded || given.includes(nameIn(each))))
    .slice(0, MAX_PROBLEMS)
    .map((each) => {
      if (isUnknownName(each)) return mark(each, unknownName(nameIn(each), sceneOf(each), given));
      if (each.code === "F823") return mark(each, missingGlobal(nameIn(each)));
      return mark(each, advise(SYNTAX, sceneOf(each)) || `${each.message}.`);
    });
  /** @type {Diagnostic[]} */
  const slips = findSlips(source, names, allSources).map(({ row, message }) => {
    const from = starts[row - 1] + lines[row - 1].search(/\S/);
    return { from, to: starts[row] - 1, severity: "warning", message };
  });
  return [...problems, ...slips].slice(0, MAX_PROBLEMS);
}

/**
 * Says what Python would of the brackets, as Ruff only finds what follows from them.
 * @param {string} source
 */
function wrongBracket(source) {
  const open = [];
  for (const { 0: bracket, index: at } of codeOnly(source).matchAll(/[()[\]{}]/g)) {
    const opener = source[open.at(-1) ?? -1];
    if ("([{".includes(bracket)) open.push(at);
    else if (!opener) return { at, error: "unmatched" };
    else if ("()[]{}".includes(opener + bracket)) open.pop();
    else return { at, error: `'${bracket}' does not match opening parenthesis '${opener}'` };
  }
  const at = open.at(-1);
  return at === undefined ? null : { at, error: `'${source[at]}' was never closed` };
}
