// Lists what the student's own files define, in the form of the table in names.js.

import { kindOf, stemOf } from "../../projects/project.js";
import { readText } from "../../projects/text.js";
import { codeOnly } from "./rules.js";

/** @import { Member, Table } from "./names.js" */

/** A file's bytes are replaced when it changes. @type {WeakMap<object, ReturnType<typeof outline>>} */
const outlines = new WeakMap();

/**
 * Describes each Python file as a module, by its dotted path and by its bare name.
 * @param {Iterable<[string, import("../../projects/project.js").Bytes]>} files
 */
export function projectTable(files) {
  /** @type {Table} */
  const table = {};
  for (const [path, bytes] of files) {
    if (kindOf(path) !== "python") continue;
    const found = outlines.get(bytes) ?? outline(readText(bytes));
    outlines.set(bytes, found);
    Object.assign(table, found.classes, { [moduleName(path)]: found.members });
    table[stemOf(path)] ??= found.members;
  }
  return table;
}

/** @param {string} path */
export function moduleName(path) {
  return path.replace(/(\/__init__)?\.\w+$/, "").replaceAll("/", ".");
}

/**
 * It goes by lines, so that it works on code that is half typed.
 * @param {string} source
 */
export function outline(source) {
  /** @type {Record<string, Member>} */
  const members = {};
  /** @type {Table} */
  const classes = {};
  let owner = "";
  const written = source.split("\n");
  for (const [at, line] of codeOnly(source).split("\n").entries()) {
    if (/^\w/.test(line)) owner = "";
    const [, indent, word, name] = line.match(/^(\s*)(?:async )?(def|class) +(\w+)/) ?? [];
    const given = written[at].match(/\((?:self\b,? *)?(.*)\)/)?.[1] ?? "…";
    if (word === "class" && !indent) {
      owner = name;
      classes[name] = { ...classes[given] };
      members[name] = ["class", "", "", name];
    } else if (owner && name === "__init__") members[owner][1] = `(${given})`;
    else if (word === "def" && (owner || !indent))
      (owner ? classes[owner] : members)[name] = ["function", `(${given})`, "", ""];
    const assigned = line.match(
      owner
        ? /\bself\.(\w+) *[:=](?!=) *(?:[\w.]*\b([A-Z]\w*)\()?/
        : /^(\w+) *[:=](?!=) *(?:[\w.]*\b([A-Z]\w*)\()?/,
    );
    if (assigned && !/^(else|try|except|finally)$/.test(assigned[1]))
      (owner ? classes[owner] : members)[assigned[1]] ??= ["variable", "", "", assigned[2] ?? ""];
  }
  return { members, classes };
}
