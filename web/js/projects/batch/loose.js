// Finds the programs among Python files that lie side by side, as Google Classroom leaves them.

import { doesSomething, importsIn } from "../entry.js";
import { kindOf, stemOf } from "../project.js";
import { MAX_TEXT_BYTES, readCode } from "../text.js";

/** @import { Source } from "../read.js" */

// One student's random.py is not what the rest of the class imports.
const LIBRARY = /^(pygame|pgzrun|turtle|random|math|time|sys|os)$/;

/**
 * Takes off the number that Drive or a browser gives to a second file of one name.
 * @param {string} path
 */
export function unnumbered(path) {
  return path.replace(/( ?\(\d+\))+(?=(\.\w+)?$)/, "");
}

/**
 * Gives each file that no other imports, with the files that are plainly its own. `lacks` names
 * one that it needs but that could be another's, and `isPart` tells that it could be another's.
 * @template {Source} Item
 * @param {Item[]} items
 */
export async function findPrograms(items) {
  const python = items.filter(({ path }) => kindOf(path) === "python");
  const files = await Promise.all(python.map(outline));
  const named = (/** @type {string} */ name) => files.filter((file) => file.module === name);
  const users = (/** @type {string} */ name) => files.filter((file) => file.imports.has(name));
  const isPlain = (/** @type {string} */ name) =>
    named(name).length === 1 &&
    new Set(users(name).map(({ module }) => module)).size === users(name).length;
  const programs = files.map((file) => {
    const own = new Set([file]);
    let lacks = "";
    for (const { imports } of own) {
      for (const name of imports) {
        if (isPlain(name)) own.add(named(name)[0]);
        else if (named(name).length) lacks = `${name}.py`;
      }
    }
    const isMentioned = (/** @type {Item} */ { path }) =>
      kindOf(path) !== "python" && [...own].some(({ code }) => code.includes(path));
    const parts = [...[...own].map(({ item }) => item), ...items.filter(isMentioned)];
    const runs = doesSomething(file.code) || file.item.size > MAX_TEXT_BYTES;
    return { parts, lacks, runs, isPart: !runs && users(file.module).length > 0 };
  });
  // Of two files that import each other, the first stands for both.
  const holds = (/** @type {number} */ one, /** @type {number} */ other) =>
    one !== other && programs[one].parts.includes(python[other]);
  return programs.filter(
    (_, mine) => !programs.some((_, it) => holds(it, mine) && (it < mine || !holds(mine, it))),
  );
}

/**
 * @template {Source} Item
 * @param {Item} item
 */
async function outline(item) {
  // A file that cannot be read says so in its own row.
  const code = item.size > MAX_TEXT_BYTES ? "" : await item.read().then(readCode, () => "");
  const module = stemOf(unnumbered(item.path)).toLowerCase();
  const names = importsIn(code).map((name) => name.split(".")[0].toLowerCase());
  const imports = new Set(names.filter((name) => name !== module && !LIBRARY.test(name)));
  return { item, code, module, imports };
}
