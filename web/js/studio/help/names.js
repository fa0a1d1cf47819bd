// Works out what an expression such as `screen.get_rect()` is, from the stubs and the code.

import { outline } from "./outline.js";

/**
 * The build makes the table: see recess_web/studio/stubs.py.
 * @typedef {[kind: string, parameters: string, summary: string, type: string]} Member
 * @typedef {Record<string, Record<string, Member>>} Table
 */

// How many assignments are followed.
const MAX_DEPTH = 4;
// What tutorials call things, for parameters and other names that the file never assigns.
/** @type {[RegExp, string][]} */
const USUAL = [
  [/^(screen|window|win|surf|surface|image|img)$|_(surf|surface|image|img)$/i, "Surface"],
  [/(^|_)rect$/i, "Rect"],
  [/^event$/, "Event"],
  [/(^|_)font$/i, "Font"],
  [/(^|_)sound$/i, "Sound"],
];

/**
 * Returns the dotted expression that some code ends with, without its calls' arguments.
 * @param {string} code
 */
export function expressionAtEnd(code) {
  const found = withoutArguments(code).match(/[A-Za-z_]\w*(\(\))?(\.[A-Za-z_]\w*(\(\))?)*$/);
  return found?.[0] ?? "";
}

/**
 * Finds the innermost call that some code ends inside, and which of its arguments that is in.
 * @param {string} code
 */
export function callAtEnd(code) {
  const plain = withoutArguments(code);
  let index = 0;
  for (let at = plain.length - 1; at >= 0; at--) {
    if (plain[at] === ",") index++;
    if (!"([{".includes(plain[at]) || plain[at + 1] === ")") continue;
    const callee = plain[at] === "(" && expressionAtEnd(plain.slice(0, at));
    if (callee) return { callee, index };
    index = 0;
  }
  return null;
}

export class Names {
  #table;
  #source;
  #own;
  #self;

  /**
   * @param {Table} table
   * @param {string} source The whole file.
   * @param {number} [at] The place in it that decides what `self` is.
   */
  constructor(table, source, at = 0) {
    const { members, classes } = outline(source);
    this.#own = members;
    this.#self = [...source.slice(0, at).matchAll(/^class (\w+)/gm)].at(-1)?.[1] ?? "";
    this.#table = { ...table, ...classes };
    this.#source = source;
  }

  /** @param {string} expression */
  membersOf(expression) {
    return this.#members(this.#typeOf(expression, 0));
  }

  /** The names that `from ... import` has brought in. */
  imported() {
    /** @type {Record<string, Member>} */
    const found = {};
    for (const [, module, list] of this.#source.matchAll(/^from ([\w.]+) import (\([^)]*|.+)/gm)) {
      const wanted = new Set(list.match(/[\w*]+/g));
      for (const [name, member] of Object.entries(this.#members(module))) {
        if (wanted.has("*") || wanted.has(name)) found[name] = member;
      }
    }
    return found;
  }

  /**
   * @param {string} expression
   * @param {number} depth
   * @returns {Member | undefined}
   */
  find(expression, depth = 0) {
    const dot = expression.lastIndexOf(".");
    const name = expression.slice(dot + 1).replace("()", "");
    const members =
      dot < 0
        ? { ...this.imported(), ...this.#own }
        : this.#members(this.#typeOf(expression.slice(0, dot), depth));
    return Object.hasOwn(members, name) ? members[name] : undefined;
  }

  /**
   * @param {string} expression
   * @param {number} depth
   * @returns {string}
   */
  #typeOf(expression, depth) {
    if (!expression || depth > MAX_DEPTH) return "";
    if (expression === "pygame") return "pygame";
    if (expression === "self") return this.#self;
    const pattern = expression.replace(/[.()]/g, "\\$&");
    if (new RegExp(`^import (\\w+, *)*${pattern}\\b`, "m").test(this.#source)) return expression;
    const alias = this.#source.match(new RegExp(`^import ([\\w.]+) as ${pattern}\\b`, "m"));
    const [kind, , , type = ""] = this.find(expression, depth) ?? [];
    // The type of a student's variable is a guess, which the line that sets it may better.
    const known = alias?.[1] ?? (kind === "variable" ? "" : type);
    if (known) return known;
    const assigned = this.#source.match(new RegExp(`^[ \\t]*${pattern} *= *([^=\\n].*)`, "m"));
    const value = expressionAtEnd(withoutArguments(assigned?.[1] ?? "").trim());
    const name = expression.slice(expression.lastIndexOf(".") + 1);
    // Pygame Zero has a `screen` of its own.
    const isOurs = /\bpygame\b/.test(this.#source) && !/\bpgzrun\b/.test(this.#source);
    const usual = isOurs ? USUAL.find(([like]) => like.test(name))?.[1] : "";
    return this.#typeOf(value, depth + 1) || usual || type;
  }

  /** @param {string} type */
  #members(type) {
    return Object.hasOwn(this.#table, type) ? this.#table[type] : {};
  }
}

/**
 * Takes out comments, and what is in strings and closed brackets.
 * @param {string} code
 */
function withoutArguments(code) {
  const plain = code.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g, (found) =>
    found[0] === "#" ? "" : "0",
  );
  const levels = [""];
  for (const character of plain) {
    if ("([{".includes(character)) levels.push(character);
    else if (")]}".includes(character) && levels.length > 1) {
      const closed = levels.pop()?.[0] === "(" ? "()" : "?";
      levels[levels.length - 1] += closed;
    } else levels[levels.length - 1] += character;
  }
  return levels.join("");
}
