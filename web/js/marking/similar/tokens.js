// A program as a row of tokens, without what a copier changes first: its own names, its comments,
// its words, its numbers and its layout.

import { parser } from "@lezer/python";

/** @typedef {{ text: string, line: string }} Token Its line is "FILE:LINE", both counted from 0. */

const SKIPPED = new Set(["Comment", "TypeDef", "ImportStatement", "ScopeStatement", ...",.()"]);
/** @type {Record<string, string>} */
const VALUES = { String: "text", FormatString: "text", Number: "0" };
const OF_PYGAME = /pygame\.(\w+\.)?$/;
const SELF = /(?<=def __init__\()\w+/g;

/** @param {string[]} sources the text of each file */
export function tokensOf(sources) {
  const all = sources.join("\n");
  const selves = [...new Set(["self", ...(all.match(SELF) ?? [])])].join("|");
  const ownName = RegExp(String.raw`\b(?:def +|class +|(?:${selves})\.)([\p{L}\p{N}_]+)`, "gu");
  const own = new Set([...all.matchAll(ownName)].map(([, name]) => name));
  /** @type {Token[]} */
  const tokens = [];
  for (const [file, source] of sources.entries()) {
    let [line, counted] = [0, 0];
    parser.parse(source).iterate({
      enter({ name, from, to, node }) {
        if (SKIPPED.has(name)) return false;
        if (node.firstChild && !VALUES[name]) return true;
        const word = source.slice(from, to);
        const isDocstring = name === "String" && node.parent?.name === "ExpressionStatement";
        if (!word.trim() || isDocstring) return false;
        for (; counted < from; counted++) if (source[counted] === "\n") line++;
        // What is called, or follows a dot, and is not the student's own, is Python's or a library's.
        const isVariable = name === "VariableName" && source[to] !== "(";
        const isOwn =
          isVariable ||
          (own.has(word) && !OF_PYGAME.test(source.slice(Math.max(0, from - 20), from)));
        tokens.push({
          text: isOwn ? "name" : (VALUES[name] ?? word),
          line: `${file}:${line}`,
        });
        return false;
      },
    });
  }
  return tokens;
}
