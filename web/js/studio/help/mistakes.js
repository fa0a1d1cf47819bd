// Says in a plain sentence what went wrong in a run, for the mistakes that beginners make most.

import { headline, ownPlace } from "../../player/failure.js";
import { baseName, kindOf, stemOf } from "../../projects/project.js";
import { readText } from "../../projects/text.js";
import { badSyntax, missingGlobal, unclosed, unknownName } from "./sentences.js";
import { likeliest } from "./spelling.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Failure } from "../../sandbox/sandbox.js" */

/**
 * @typedef {object} Scene
 * @property {string} source The file that failed.
 * @property {string} line
 * @property {string} guess Python's own guess at a misspelt name.
 * @property {string[]} paths
 * @property {string} error Python's words.
 */

/** The first pattern that fits `Kind: message` gives the sentence.
 * @type {[RegExp, string | ((found: string[], scene: Scene) => string)][]} */
const MISTAKES = [
  [/^SyntaxError.*'([([{])' was never closed/, ([, bracket]) => unclosed(bracket)],
  [/^(Syntax|Indentation|Tab)Error/, (_, { error, line }) => badSyntax(error, line)],
  [/^NameError.*name '(.+?)'/, ([, name], { source, guess }) => unknownName(name, source, [guess])],
  [/^UnboundLocalError.*variable '(.+?)'/, ([, name], { source }) => unsetLocal(name, source)],
  [
    /^RecursionError/,
    "A function keeps calling itself and never stops. Give it a case in which it returns without calling itself, or use a loop.",
  ],
  [/^ModuleNotFoundError.*'([\w.]+)'/, ([, name], { paths }) => missingModule(name, paths)],
  [
    /No (?:such )?file(?: or directory:)? '(.+?)'/,
    ([, path], { paths }) => missingFile(path, paths),
  ],
  [
    /No (image|sound|music) found like '(.+?)'/,
    ([, kind, name], { paths }) => missingResource(kind, name, paths),
  ],
  [
    /concatenate str \(not "(int|float)"\)|for \+=?: '(int|float)' and 'str'/,
    `Text and a number cannot be added. Turn the number into text first, as in "Score: " + str(score), or the text into a number with int().`,
  ],
  [
    /'str' and '(int|float)'|'(int|float)' and 'str'/,
    "One of these is text and the other is a number. input() always gives text: turn it into a number with int().",
  ],
  [/text must be a/, "render() draws only text. Turn a number into text first, with str()."],
  [
    /'NoneType'/,
    "Something here is None, which means no value. Often a function has no return, or a method such as append() was expected to give something back.",
  ],
  [
    /'(builtin_function_or_method|function|method)'/,
    "A function is used here without being called. Put () after its name.",
  ],
  [
    /^AttributeError.*has no attribute '(.+?)'/,
    ([, name], { guess }) => missingAttribute(name, guess),
  ],
  [
    /^IndexError/,
    "This asks for a position that the list does not have. Positions start at 0, so the last of 3 things is at 2, and an empty list has none.",
  ],
  [
    /^KeyError: (.+)/,
    ([, key]) =>
      `The dictionary has nothing under ${key}. Check its spelling, or test with “in” first.`,
  ],
  [
    /^ZeroDivisionError/,
    "This divides by zero. Check with an “if” that the number is not 0 before you divide.",
  ],
  [
    /(\w+)\.(\w+)\(\) takes 0 positional arguments but/,
    ([, , name]) =>
      `A function inside a class needs self as its first parameter: def ${name}(self).`,
  ],
  [
    /(\w+)\(\) missing \d+ required .*?: (.+)/,
    ([, name, wanted]) => `This call of ${name}() leaves out a value for ${wanted}.`,
  ],
  [
    /(\w+)\(\) takes .* given/,
    ([, name]) =>
      `This call gives ${name}() the wrong number of values. Compare it with the function's parameters.`,
  ],
  [
    /'float' object cannot be interpreted|indices must be integers.*float/,
    "This needs a whole number. Divide with // instead of /, or use int().",
  ],
  [
    /invalid literal for int|could not convert string to float/,
    "This text is not a number, so it cannot be turned into one.",
  ],
  [
    /'tuple' object does not support item assignment/,
    "A tuple, in round brackets, cannot be changed. Use a list, in square brackets.",
  ],
  [
    /object is not callable/,
    "The thing before these brackets is not a function. A comma may be missing, or a variable may have the same name as a function.",
  ],
  [
    /display Surface quit|Surface is not initialized/,
    "The game goes on drawing after pygame.quit(). Call that after the loop, not inside it.",
  ],
  [
    /not initiali[sz]ed/,
    "pygame is not started here. Call pygame.init() before this line, and pygame.quit() only at the very end.",
  ],
  [
    /No (video|convert format|display mode)/i,
    "The window has to be open first. Move pygame.display.set_mode() above this line.",
  ],
  [
    /invalid color/i,
    `A colour is a name such as "red", or three numbers from 0 to 255 in brackets of their own: (255, 0, 0).`,
  ],
  [
    /rect argument is invalid|invalid destination position|must be (a pair|two numbers)|rect style object/i,
    "A place or a size goes in brackets of its own: (x, y), or (x, y, width, height) for a rectangle.",
  ],
];

/**
 * Returns the sentence for a failure, or "" if there is none.
 * @param {Failure} failure
 * @param {Files} files
 */
export function explain(failure, files) {
  const place = ownPlace(failure, files);
  const source = place ? readText(files[place.file]) : "";
  const error = headline(failure);
  const scene = {
    source,
    error,
    line: source.split("\n")[(place?.line ?? 0) - 1] ?? "",
    guess: `${error}\n${failure.traceback}`.match(/Did you mean: '(.+?)'/)?.[1] ?? "",
    paths: Object.keys(files),
  };
  if (
    files["turtle.py"] &&
    /^(Attribute|Name|Import)Error/.test(error) &&
    /^\s*(import|from) turtle\b/m.test(source)
  )
    return "Your own file is called turtle.py, so “import turtle” finds it, and not Python's turtle. Rename your file, to drawing.py for instance.";
  for (const [pattern, sentence] of MISTAKES) {
    const found = error.match(pattern);
    if (found) return typeof sentence === "string" ? sentence : sentence(found, scene);
  }
  return "";
}

/**
 * @param {string} name
 * @param {string} source
 */
function unsetLocal(name, source) {
  if (new RegExp(`^([\\w, ]*, *)?${name}\\b[\\w, :]*=`, "m").test(source))
    return missingGlobal(name);
  return `“${name}” has no value yet when this line runs. Set it at the start of the function.`;
}

/**
 * @param {string} name
 * @param {string} guess
 */
function missingAttribute(name, guess) {
  const advice = guess
    ? `Did you mean “${guess}”?`
    : "Check its spelling, and that it was set first.";
  return `The thing before the dot has nothing called “${name}”. ${advice}`;
}

/**
 * @param {string} name
 * @param {string[]} paths
 */
function missingModule(name, paths) {
  const own = paths.filter((path) => kindOf(path) === "python").map(stemOf);
  const likely = likeliest(name, ["pygame", "pgzrun", "random", "math", "time", ...own]);
  const advice = likely
    ? `Did you mean “${likely}”?`
    : "It is not in this project, or in this Python.";
  return `There is no module called “${name}”. ${advice}`;
}

/**
 * @param {string} wanted
 * @param {string[]} paths
 */
function missingFile(wanted, paths) {
  const name = baseName(wanted.replace(/\\+/g, "/"));
  const alike = (/** @type {(path: string) => string} */ part) => {
    const parts = paths.map(part);
    const best = parts.includes(part(name)) ? part(name) : likeliest(part(name), parts);
    return paths[parts.indexOf(best)];
  };
  const likely = alike(baseName) ?? alike(stemOf);
  const advice = likely ? `Did you mean “${likely}”?` : "Add it to the project, or check its name.";
  return `This project has no file called “${wanted}”. ${advice}`;
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {string[]} paths
 */
function missingResource(kind, name, paths) {
  const folder = kind === "music" ? "music" : `${kind}s`;
  const likely = likeliest(name, paths.filter((path) => path.startsWith(`${folder}/`)).map(stemOf));
  const advice = likely ? `Did you mean “${likely}”?` : "Add it there, or check its name.";
  return `Pygame Zero has found no “${name}” in the ${folder} folder. ${advice}`;
}
