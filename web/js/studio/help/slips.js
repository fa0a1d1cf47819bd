// Mistakes that Python runs without a word. They are marked while typing.

import { bare, codeOnly } from "./rules.js";

/** @import { Names } from "./names.js" */

/**
 * @typedef {{ code: string, written: string, names: Names, project: () => string }} Scene
 *   `written` is the line with its strings, and `project` gives all the code, from `bare`.
 * @type {[line: RegExp, advice: (found: string[], scene: Scene) => string | false][]}
 */
// biome-ignore format: a table
const SLIPS = [
  [/^([\w.]+)$/, ([name], { names }) => names.find(name)?.[0] === "function" && `This does nothing without brackets. Write ${name}().`],
  [/^([\w.]+) *==[^,]*$/, ([name]) => `This only compares. To give “${name}” a value, use one = and not two.`],
  [/^([\w.]+) =([+-]) /, ([name, sign]) => `This gives “${name}” a new value. To change it, write ${sign}=, with the = second.`],
  [/^(?!(?:return|yield|assert)\b)([\w.]+) *([+-]) *([\w.]+)$/, ([name, sign, step]) => `This works out a value and forgets it. To change “${name}”, write ${name} ${sign}= ${step}.`],
  [/^(int|float)\((\w+)\)$/, ([kind, name]) => `This does not change “${name}”. Write ${name} = ${kind}(${name}).`],
  [/^(?:if|elif|while) +([\w.()]+) *== *(""|\d+) +or +(?:""|\d+|pygame\.K_\w+) *(?::|or\b)/, ([name]) => `This is always true. Write the whole comparison again after “or”: or ${name} == …`],
  [/^(?:if|elif|while) +(\w+) *[=!]= *\d+ *:/, ([name], { code }) => isTyped(name, code) && `“${name}” is text, so it never equals a number. Write ${name} = int(input(…)).`],
  [/^(?:if|elif|while) +(\w+)\.(lower|upper) *[=!]=/, ([name, method]) => `This needs brackets: ${name}.${method}().`],
  [/^(?:print|input)\(""\)$/, (_, { written, code }) => missingF(written, code)],
  [/\b(on(?:key\w*|click|screenclick|timer))\((\w+)\(\)/, ([call, name], { code }) => !/\breturn\b/.test(code) && `${call} needs the function itself. Write ${name}, with no brackets after it.`],
  [/\bonkey(?:press|release)?\(/, (_, { project }) => !/\blisten\b/.test(project()) && "Keys do nothing until the program calls listen(), as in turtle.listen()."],
];
const NEVER_FLIPS =
  "This loop never calls pygame.display.flip(), so nothing that it draws is shown. " +
  "Put that call at the end of the loop.";

/**
 * @param {string} source A file with no syntax error.
 * @param {Names} names
 * @param {() => string[]} allSources Every Python file of the project.
 */
export function findSlips(source, names, allSources) {
  const [code, lines] = [bare(source), source.split("\n")];
  const project = () => [code, ...allSources().map(bare)].join("\n");
  const slips = [];
  let [depth, isContinued] = [0, false];
  for (const [at, line] of code.split("\n").entries()) {
    const scene = { code, written: lines[at], names, project };
    for (const [pattern, advice] of depth || isContinued ? [] : SLIPS) {
      const found = line.trim().match(pattern);
      const message = found && advice(found.slice(1), scene);
      if (message) slips.push({ row: at + 1, message });
    }
    depth += line.split(/[([{]/).length - line.split(/[)\]}]/).length;
    isContinued = line.endsWith("\\");
  }
  const row = slips.length ? 0 : loopWithoutFlip(source, project);
  return row ? [{ row, message: NEVER_FLIPS }] : slips;
}

/**
 * Tells whether a variable only ever holds what `input` gave.
 * @param {string} name
 * @param {string} code
 */
export function isTyped(name, code) {
  const values = [...code.matchAll(new RegExp(`^[ \\t]*${name} *=(?!=) *(.*)`, "gm"))];
  const isAsked = (/** @type {string[]} */ [, value]) => /^(\w+\.)?(text)?input\(/.test(value);
  return values.some(isAsked) && values.every((each) => isAsked(each) || each[1] === '""');
}

/**
 * @param {string} line
 * @param {string} code
 */
function missingF(line, code) {
  const name = line.match(/\{(\w+)\}/)?.[1];
  const isSet = name && new RegExp(`^[ \\t]*(for +)?${name}( *=| in)`, "m").test(code);
  return (
    Boolean(isSet) && `To show the value of “${name}”, put an f just before the opening quote.`
  );
}

/**
 * Finds the line of a main loop that draws for ever and shows nothing, or 0.
 * @param {string} source
 * @param {() => string} project
 */
function loopWithoutFlip(source, project) {
  const code = codeOnly(source);
  const loop = code.search(/^[ \t]*while\b/m);
  if (loop < 0 || !/\bset_mode\(/.test(code)) return 0;
  // `display.flip` without its brackets does nothing, and `transform.flip` mirrors a picture.
  const calls = project().replace(/transform\.flip|^\s*pygame\.display\.\w+\s*$/gm, "");
  if (/\bflip\b|\bdisplay\.update\b|import.*\bupdate\b/.test(calls)) return 0;
  return code.slice(0, loop).split("\n").length;
}
