// What the editor offers at the cursor: a module's or an object's names, the student's own, or files.

import { kindOf, stemOf } from "../../projects/project.js";
import { expressionAtEnd, Names } from "./names.js";
import { moduleName } from "./outline.js";
import { bare } from "./rules.js";
import { namesIn } from "./unknown.js";

/**
 * @typedef {{ table: import("./names.js").Table, paths: string[], entry: string }} Project
 * @typedef {{ from: number, options: import("@codemirror/autocomplete").Completion[] }} Offer
 */

const LOOK_BACK = 600;
const MODULES = ["pygame", "turtle", "random", "math", "time"];
/** The calls that take a file, and its kind. Pygame Zero's take a bare name. @type {[RegExp, string, string?][]} */
const LOADERS = [
  [/\b(Sound|music\.(load|queue))$/, "sound"],
  [/\b(image\.load|bgpic|addshape|register_shape|shape)$/, "picture"],
  [/\bFont$/, "font"],
  [/\bopen$/, "other"],
  [/\b(Actor|screen\.blit)$/, "picture", "images/"],
  [/(?<!\.)\bmusic\.play$/, "sound", "music/"],
];

/**
 * @param {string} source
 * @param {number} at The cursor, which is in code.
 * @param {Project} project
 * @returns {Offer}
 */
export function suggestNames(source, at, { table, paths }) {
  const before = lineBefore(source, at);
  const [, dot, typed] = /** @type {string[]} */ (before.match(/(\.?)(\w*)$/));
  const from = at - typed.length;
  if (/^\s*(import|from) +\w*$/.test(before)) {
    const own = paths.filter((path) => kindOf(path) === "python").map(moduleName);
    return { from, options: [...own, ...MODULES].map((label) => ({ label, type: "namespace" })) };
  }
  const names = new Names(table, source, at);
  const module = before.match(/^\s*from +([\w.]+) +import /)?.[1];
  const owner = expressionAtEnd(before.slice(0, -typed.length - 1));
  const members = module ? (table[module] ?? {}) : dot ? names.membersOf(owner) : names.imported();
  const options = Object.entries(members).map(([label, [type, parameters, summary]]) => ({
    label,
    type,
    detail: parameters.split("\n")[0],
    info: summary || undefined,
    // There are hundreds of constants, and a capital letter brings them up.
    boost: type === "constant" ? -1 : 0,
  }));
  // CodeMirror offers the names of the blocks round the cursor, but Python's outlive their blocks.
  const others = dot || module ? "" : bare(source.slice(0, from) + source.slice(at));
  const own = namesIn(others).filter((name) => !(name in members));
  return { from, options: [...options, ...own.map((label) => ({ label }))] };
}

/**
 * @param {string} source
 * @param {number} at The cursor, which is in a string.
 * @param {Project} project
 * @returns {Offer | null}
 */
export function suggestFiles(source, at, { paths, entry }) {
  const [, callee = "", typed = ""] =
    lineBefore(source, at).match(/([\w.]+)\( *["']([^"']*)$/) ?? [];
  const [, kind, folder] = LOADERS.find(([call]) => call.test(callee)) ?? [];
  const home = entry.replace(/[^/]*$/, "");
  const options = paths
    .filter((path) => kindOf(path) === kind && path.startsWith(home + (folder ?? "")))
    .map((path) => ({ label: folder ? stemOf(path) : path.slice(home.length) }));
  return options.length ? { from: at - typed.length, options } : null;
}

/**
 * @param {string} source
 * @param {number} at
 */
function lineBefore(source, at) {
  return (
    source
      .slice(Math.max(0, at - LOOK_BACK), at)
      .split("\n")
      .at(-1) ?? ""
  );
}
