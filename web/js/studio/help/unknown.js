// Advice on a name that has no value. It is given while typing, and after a run.

import { ANY, advise } from "./rules.js";
import { likeliest } from "./spelling.js";

/** @import { Read, Rule, Scene } from "./rules.js" */

const MODULES = /^(pygame|turtle|random|math|sys|os|time|json|asyncio|pgzrun)$/;
const FUNCTIONS = "print range len input int str float list min max abs round sum".split(" ");
const COLOURS =
  /^(red|green|blue|yellow|black|white|orange|purple|pink|brown|gr[ae]y|gold|cyan|magenta)$/i;
// In the order in which a name is likeliest to be theirs.
const OWNERS = ["random", "time", "math", "turtle", "pygame"];

// biome-ignore format: a table
/** The name stands for the error. @type {Rule[]} */
const RULES = [
  [MODULES, ANY, "Put “import $1” at the top of the file to use $1."],
  [/^(null|nil|NULL)$/, ANY, "Python writes “$1” as None."],
  [/(.+)/, ANY, ([name], scene) => setElsewhere(name, scene)],
  [/(.+)/, /^(\S+) *==/, ([name, left]) => name === left && `To give “${name}” a value, use one = and not two.`],
  [/(.+)/, /(\w+)\.(png|jpe?g|gif|wav|ogg|mp3|txt|ttf)\b/, ([name, stem, ending]) => name === stem && `A file's name goes in quotes: "${stem}.${ending}".`],
  [/(.+)/, /^(\w+), *(\w+)\(/, ([name, owner, method]) => name === method && `Put a dot here, not a comma: ${owner}.${method}.`],
  [/^(upper|lower|title|strip|split|append)$/, /\w\((\w+)[,)]/, "“$1” comes after a dot, as in $2.$1()."],
  [/(.+)/, ANY, ([name], scene) => withoutModule(name, scene)],
];

/**
 * @param {string} name
 * @param {Scene} scene
 * @param {string[]} others More names that the file can see.
 */
export function unknownName(name, scene, others) {
  /** @type {Rule} */
  const spelling = [ANY, ANY, (_, read) => misspelt(name, read, others)];
  return advise([...RULES, spelling], { ...scene, error: name });
}

/** @param {string} name */
export function missingGlobal(name) {
  return (
    `This function changes “${name}”, so Python takes it for a new variable of the function's own. ` +
    `To change the one outside, put “global ${name}” as the function's first line.`
  );
}

/**
 * @param {string} name
 * @param {Read} scene
 */
function setElsewhere(name, { code, line, row }) {
  const lines = code.split("\n");
  const find = (/** @type {string} */ pattern) =>
    lines.findIndex((each, at) => at !== row - 1 && new RegExp(pattern).test(each)) + 1;
  const [here, made] = [functionAt(lines, row), find(`^(def|class) +${name}\\b`)];
  if (here.includes("(self") && find(`\\bself\\.${name} *=[^=]|^ +def ${name}\\(self`))
    return `Inside a class, write self.${name}.`;
  if (made)
    return `Python has not read “${name}” yet. Move it from line ${made} to above this line.`;
  const set = find(`^${name} *=[^=]`) || find(`^ *${name} *=[^=]|^ *def .*[(,] *${name} *[,)=]`);
  const home = set && functionAt(lines, set);
  if (home && home !== here && !find(`\\bglobal\\b.*\\b${name}\\b`))
    return `“${name}” exists only inside ${home.match(/def +(\w+)/)?.[1]}(). Pass it on with return or as a parameter, or set it outside the function.`;
  if (set && (set < row || home))
    return `Line ${set} gives “${name}” a value, but that line did not run before this one. Give it a first value near the top.`;
  if (set) return `“${name}” has no value yet when this line runs. Set it further up.`;
  const isChanged = new RegExp(`^${name} *([-+*/]=|= *${name}\\b)`).test(line);
  if (!isChanged || likeliest(name, namesIn(code))) return "";
  return `“${name}” needs a first value before it can change. Put ${name} = 0 near the top.`;
}

/**
 * Returns the `def` line that a line is under, or "".
 * @param {string[]} lines
 * @param {number} row
 */
function functionAt(lines, row) {
  let depth = Infinity;
  for (const line of lines.slice(0, row).reverse()) {
    const indent = line.search(/\S/);
    if (indent < 0 || indent >= depth) continue;
    if (/^\s*(async +)?def /.test(line)) return line;
    depth = indent;
  }
  return "";
}

/**
 * @param {string} name
 * @param {Read} scene
 */
function withoutModule(name, { code, line, table }) {
  const isCalled = new RegExp(`\\b${name}\\(`).test(line);
  if (!isCalled && !/^(K_\w+|[A-Z]{4,}|pi)$/.test(name)) return "";
  const imported = (/** @type {string} */ module) =>
    code.match(new RegExp(`^import (?:\\w+, *)*${module}\\b(?: as (\\w+))?`, "m"));
  const owners = OWNERS.filter((module) => Object.hasOwn(table[module] ?? {}, name));
  // turtle and pygame have many everyday words, which count only where they are in use.
  const module = owners.find(imported) ?? owners.find((each) => OWNERS.indexOf(each) < 3);
  if (!module) return "";
  const pen = name in (table.Turtle ?? {}) && code.match(/^(\w+) *= *[\w.]*Turtle\(/m)?.[1];
  const whole = `${(module === "turtle" && pen) || imported(module)?.[1] || module}.${name}`;
  if (imported(module)) return `“${name}” belongs to ${module}. Write ${whole}.`;
  return `“${name}” belongs to ${module}. Put “import ${module}” at the top, and write ${whole}.`;
}

/**
 * @param {string} name
 * @param {Read} scene
 * @param {string[]} others
 */
function misspelt(name, { code, line }, others) {
  const isCalled = new RegExp(`\\b${name} *\\(`).test(line);
  const builtIn = isCalled ? FUNCTIONS : ["True", "False", "None"];
  const likely = likeliest(name, [...namesIn(code), ...builtIn, ...others]);
  const start = `Python does not know the name “${name}”.`;
  if (likely) return `${start} Did you mean “${likely}”?`;
  if (isCalled) return `${start} Check its spelling, or make the function first, with def.`;
  if (COLOURS.test(name))
    return `${start} A colour's name goes in quotes: "${name.toLowerCase()}".`;
  return `${start} Give it a value first or, if it is text, put it in quotes.`;
}

/**
 * Lists the names that some code gives a value to.
 * @param {string} code
 */
export function namesIn(code) {
  const places =
    /^[ \t]*(?:([\p{L}\d_, ]+)=(?!=)|for (.+?) in\b|(?:def|class|import|from) (.+))|\bas (\w+)/gmu;
  const lists = [...code.matchAll(places)].map((found) => found.slice(1).join(" "));
  const words = lists.join(" ").match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
  return [...new Set(words)].filter((word) => !/^(import|as|if|while|elif)$/.test(word));
}
