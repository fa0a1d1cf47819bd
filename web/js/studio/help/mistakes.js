// Says in a plain sentence what went wrong in a run, for the mistakes that beginners make most.

import { headline, ownPlace } from "../../player/failure.js";
import { baseName, kindOf, stemOf } from "../../projects/project.js";
import { readText } from "../../projects/text.js";
import { Names } from "./names.js";
import { isPygameZero } from "./problems.js";
import { ANY, advise } from "./rules.js";
import { isTyped } from "./slips.js";
import { likeliest } from "./spelling.js";
import { SYNTAX } from "./syntax.js";
import { missingGlobal, unknownName } from "./unknown.js";
import { guessIn, WRONG_TYPES } from "./values.js";

/** @import { Read, Rule } from "./rules.js" */

const TEXT_FOR_NUMBER =
  /^TypeError(?=.*(?:'str'|concatenate str \(not "(?:int|float)|multiply sequence|string formatting|type str|, not str$))(?!.*(?:callable|Surface|NoneType|function|'method'|item assign))/;
const NONE =
  "Something here is None, which means no value. Often a function has no return, or a method such as append() was expected to give something back.";
const UNCALLED = "A function is used here without being called. Put () after its name.";
const APPEND = "To add one thing to a list, use append(), as in scores.append(5).";
const OWN_BRACKETS =
  "A place or a size goes in brackets of its own: (x, y), or (x, y, width, height) for a rectangle.";

// biome-ignore format: a table
/** The error is `Kind: message`. @type {Rule[]} */
const MISTAKES = [
  // Names and files
  [/^(?:Attribute|Name|Import)Error/, ANY, (_, scene) => hiddenModule(scene)],
  [/^NameError.*?name '(.+?)'/, ANY, ([name], scene) => unknownName(name, scene, scene.source.includes("import *") || isPygameZero(scene.source) ? [guessIn(scene.error)] : [])],
  [/^UnboundLocalError.*variable '(.+?)'/, ANY, ([name], { code }) => unsetLocal(name, code)],
  [/^ModuleNotFoundError/, /^(?:import|from) (\w+)\.py\b/, "Write a file's name without .py to import it: $1."],
  [/^ModuleNotFoundError.*?'([\w.]+)'/, ANY, ([name], { paths }) => missingModule(name, paths)],
  [/module 'time' has no attribute '(?:wait|pause|delay)'/, ANY, "To wait, write time.sleep(1)."],
  [/cannot import name '(.+?)' from '(.+?)'/, ANY, ([name, module], { error }) => `${module} has nothing called “${name}”. ${spelling(name, error)}`],
  [/No file '([^.'/]+)'/, /\bFont\(/, `Font() needs a font's file. For a font by its name, write pygame.font.SysFont("$1", 32).`],
  [/(?:No (?:such )?file(?: or directory:)?|couldn't open) ['"](.+?)['"]/, ANY, ([path], { paths }) => missingFile(path, paths)],
  [/No (image|sound|music) found like '(.+?)'/, ANY, ([kind, name], { paths }) => missingResource(kind, name, paths)],
  // Brackets that are left out, or of the wrong kind
  [/^(?:Type|Attribute)Error/, /(\w+)\.\w+\(|(\w+)\[/, (_, scene) => neverCalled(scene)],
  [/^TypeError.*'function'/, /^(\w+) *[-+*/]=/, "“$1” is the name of a function too. Give the function or the variable another name."],
  [/non-iterable (?:builtin_)?(?:function|method)/, ANY, UNCALLED],
  [/missing 1 required positional argument: 'self'/, /\b([A-Z]\w*)\.(\w+)\(/, "“$1” is a class. Make one first, as in thing = $1(), and call thing.$2()."],
  [/not "function"|not "builtin_function/, ANY, "A function is used here without being called. Put () after its name, as in input()."],
  [/(?:function|method|'range')\S* (?:object )?is not subscriptable/, /\b(print|input|range|len|int|str|append|randint|choice|forward|left|right|goto)\[/, "$1 needs round brackets: $1(…)."],
  [/^TypeError.*'(?:builtin_function_or_method|function|method)'/, ANY, UNCALLED],
  [/ScancodeWrapper' object is not callable/, ANY, "Keys are looked up with square brackets: keys[pygame.K_LEFT]."],
  [/'module' object is not callable/, /\b(\w+)\.(rect|surface|color|font)\(/, ([module, name]) => `This needs a capital letter: ${module}.${name[0].toUpperCase()}${name.slice(1)}.`],
  [/'module' object is not callable/, /(?<!\.)\b(random|turtle|time)\(/, ([name]) => `${name} is a module, so name one of its parts, as in ${{ random: "random.randint(1, 6)", turtle: "turtle.Turtle()", time: "time.sleep(1)" }[name]}.`],
  [/object is not callable/, /(?:""|\)) *\(/, "A comma seems to be missing before a bracket. To multiply, use *."],
  [/'(?:int|float)' object is not callable/, /(?<![\w.])[\d.]+ *\(/, "To multiply, use * before the bracket."],
  [/'(\w+)' object is not callable/, ANY, ([type], scene) => notAFunction(type, scene)],
  // Things that lack what is asked of them
  [/^(?:Attribute|Key)Error|TclError/, /\.write\((?![^=]*\()[^=]*,[^=]*\)$/, `write() takes one text. Join the parts first, as in write("Score: " + str(score)).`],
  [/'Turtle' object has no attribute '(\w+)'/, ANY, ([name], { table }) => name in (table.turtle ?? {}) && `“${name}” belongs to the window, not to one turtle. Write turtle.${name}().`],
  [/takes no arguments|object has no attribute/, ANY, (_, { code }) => /def (?!__init__)_*(?:init|int|innit)_+\(/.test(code) && "Check the spelling of __init__. It has two underscores on each side."],
  [/'list' object has no attribute '(?:add|push)'/, ANY, "To add to a list, use append()."],
  [/'(?:list|str)' object has no attribute '(?:len|length|size)'/, ANY, "For a length, put the name inside len(), as in len(scores)."],
  ...WRONG_TYPES,
  // Text and numbers
  [/(?:invalid literal for int|convert string to float).*[?: ]['"]$(?<!: '')/, /\b(int|float)\(""\)/, `Ask first, and then turn the answer into a number: $1(input("…")).`],
  [/(?:invalid literal for int|convert string to float).*: ''$/, ANY, "Nothing was typed, and this needs a number. Run again, and type one before you press Enter."],
  [/invalid literal for int.*: '(-?\d*\.\d+)'/, ANY, "int() takes only whole numbers. For a number such as $1, use float()."],
  [/convert string to float: '(\d+),(\d\d?)'/, ANY, "Python writes this number with a dot: $1.$2."],
  [/invalid literal for int.*?: ['"](.*)['"]/, ANY, "“$1” is not a whole number in digits, so int() cannot use it."],
  [/convert string to float: ['"](.*)['"]/, ANY, "“$1” is not a number in digits, so float() cannot use it."],
  [/input expected at most 1/, ANY, `input() takes one text. Join the parts with +, or write f"Hello {name}".`],
  [/'NoneType'/, /^print\(.*\) *[-+*%]/, "Put all of this inside print's brackets."],
  [/NoneType/, ANY, (_, { code }) => /[=(] *print\(/.test(code) && "print() only shows words, and gives nothing back. To ask for something, use input()."],
  [/'str' object cannot be interpreted|indices must be/, /\b(?:keys?|pressed)\w*\[""\]/, "A key is named like pygame.K_a or pygame.K_LEFT, with no quotes."],
  [/concatenate str \(not "NoneType/, ANY, NONE],
  [/concatenate tuple \(not "(?:int|float)/, ANY, "This is a pair of values, not a number. A number has no comma in it: write 1000, or 2.5."],
  [/multiply sequence by non-int of type 'float'/, /"" *\*|\* *""/, "Text can be repeated only a whole number of times."],
  [/concatenate str \(not|for \+=?: '\w+' and 'str'/, /"" *\+|\+=? *f?""/, `Only text can be added to text. Turn the other part into text first, as in "Score: " + str(score).`],
  [TEXT_FOR_NUMBER, ANY, (_, scene) => typedText(scene)],
  [/concatenate str \(not "(?:int|float)|for \+=?: '(?:int|float)' and 'str'/, ANY, "Text and a number cannot be added. To join them use str(number), and to add them up use int(text)."],
  [/concatenate list \(not/, ANY, APPEND],
  [/'(?:int|float)' object is not iterable/, /^[\w.]+ *\+= *[\w.]+$/, APPEND],
  [/must be pygame.surface.Surface, not str/, /\bblit\(/, `Load the picture first, with pygame.image.load("hero.png"), and blit what that gives. Words need font.render().`],
  [/'str' and '(?:int|float|str)'|'(?:int|float)' and 'str'|multiply sequence by non-int|'str' object cannot be interpreted|operand type for .*'str'/, ANY, "This needs a number, but it has text. A number has no quotes round it, and int() turns text into one."],
  [/'list' object cannot be interpreted/, /\brange\(/, "range() needs a number. For the length of a list, use len()."],
  [/list indices must be.*not str/, ANY, "A list's things are picked by number, as in colours[0]."],
  [/'float' object cannot be interpreted/, /\brange\(.*\d\.\d/, "range() counts only in whole numbers."],
  [/'float' object cannot be interpreted|indices must be integers.*float/, ANY, "This needs a whole number. Divide with // instead of /, or use int()."],
  [/^ZeroDivisionError/, ANY, "This divides by zero. Check with an “if” that the number is not 0 before you divide."],
  [/empty range/, /\brandint\(/, "Give randint the smaller number first."],
  // turtle
  [/bad color sequence: \(\d+, \d+, \d+\)/, ANY, "turtle's colours go from 0 to 1. To use numbers from 0 to 255, call turtle.colormode(255) first."],
  [/(?:bad color string: |unknown color name ")([^"]*)/, ANY, `turtle knows no colour called “$1”. Try a name such as "red", or a code such as "#ff8800".`],
  [/There is no shape named <module/, ANY, `The shape's name goes in quotes: "turtle".`],
  [/There is no shape named/, ANY, "The shapes are turtle, arrow, circle, square, triangle and classic. For a picture, call turtle.addshape() with its name first."],
  [/bad event type or keysym "(.*)"/, ANY, `turtle knows no key called “$1”. Keys have names such as "Up", "Left", "space", "Return" and "a".`],
  [/Vec2D\(\) argument after \*/, ANY, "A place needs two numbers, x and y, as in goto(100, 50)."],
  [/TclError/, /\bfont *=/, `A font is a name, a size and a style: font=("Arial", 16, "bold").`],
  [/'_Screen' object has no attribute '(\w+)'/, ANY, ([name], { table }) => name in (table.Turtle ?? {}) && `“${name}” is for a turtle, not the screen.`],
  [/^(?:turtle\.)?Terminator|window has been closed/, ANY, "The turtle's window is closed. done(), bye() and exitonclick() belong on the last line."],
  // pygame
  [/display Surface quit|Surface is not initialized/, ANY, "The game goes on drawing after pygame.quit(). Call that after the loop, not inside it."],
  [/not initiali[sz]ed/, ANY, "pygame is not started here. Call pygame.init() before this line, and pygame.quit() only at the very end."],
  [/No (?:video|convert format|display mode)/i, ANY, "The window has to be open first. Move pygame.display.set_mode() above this line."],
  [/Event' object has no attribute '(key|unicode)'/, ANY, "Only a key's event has a $1. Put this under “if event.type == pygame.KEYDOWN:”."],
  [/Event' object has no attribute '(pos|button)'/, ANY, "Only a mouse's event has a $1. Put this under “if event.type == pygame.MOUSEBUTTONDOWN:”."],
  [/no attribute 'K_ENTER'/i, ANY, "pygame calls the Enter key K_RETURN."],
  [/Surface' object has no attribute '(?:[xy]|rect|center\w?|top|bottom|left|right|collide\w+|move\w*)'/, ANY, "A picture has no place of its own. Get a rectangle for it with get_rect(), and move or test that."],
  [/Surface, not None/, ANY, NONE],
  [/rect style object/, /\bcollide/, "This needs a rectangle. For a picture, get one with get_rect(). For a point, use collidepoint()."],
  [/rect style object/, /\bRect\([^()]*\)/, "A Rect needs four numbers: Rect(x, y, width, height)."],
  [/^(?:Type|Value)Error/, /\bfill\((\w+, *\w+, *\w+)\)/, "A colour's three numbers go in brackets of their own: fill(($1))."],
  [/text must be a/, ANY, "render() draws only text. Turn a number into text first, with str()."],
  [/invalid color/i, ANY, `A colour is a name such as "red", or three numbers from 0 to 255 in brackets of their own: (255, 0, 0).`],
  [/rect argument is invalid|invalid (?:destination position|\w+_pos|rectstyle)|must be (?:a pair|two numbers)|rect style object/i, ANY, OWN_BRACKETS],
  [/^TypeError/, /\b(?:smooth)?scale\([\w.]+, *\w+, *\w+\)/, OWN_BRACKETS],
  [/missing required argument '(\w+)'|must be pygame.surface.Surface|function takes/, ANY, ([wanted], scene) => parameters(wanted, scene)],
  // Functions and classes
  [/^RecursionError/, ANY, "A function keeps calling itself and never stops. Give it a case in which it returns without calling itself, or use a loop."],
  [/\w\.(\w+)\(\) takes \d+ positional/, ANY, ([name], { code }) => new RegExp(`def ${name}\\((?!self)`).test(code) && `A function inside a class needs self as its first parameter: def ${name}(self).`],
  [/Random\.choice\(\) takes/, ANY, `choice() takes one list. Put square brackets round the things: choice(["a", "b"]).`],
  [/Random\.rand(?:int|om)\(\) (?:takes|missing)/, ANY, "For a whole number, give randint the smallest and the biggest: random.randint(1, 6)."],
  [/(\w+)\(\) missing \d+ required .*?: (.+)/, ANY, "This call of $1() leaves out a value for $2."],
  [/(\w+)\(\) takes .* given/, ANY, "This call gives $1() the wrong number of values. Compare it with the function's parameters."],
  [/(\w+)\(\) got an unexpected keyword argument '(\w+)'/, ANY, "$1() takes nothing called “$2”. Check its spelling."],
  [/'NoneType'/, ANY, NONE],
  // Loops and lists
  [/'(?:int|float)' object is not iterable/, /^for (\w+) in ([\w.]+|len\(\w+\)) *:/, "To repeat a number of times, write for $1 in range($2):"],
  [/cannot unpack|values to unpack/, ANY, "There have to be as many values as there are names on the left."],
  [/'(?:int|float)' has no len/, ANY, "len() measures a text or a list, and this is a number."],
  [/'(?:int|float)' object (?:is not subscriptable|has no attribute)/, ANY, "The thing before the dot or the [ ] is a number. Look at where it got its value."],
  [/^IndexError: string/, ANY, "This asks for a position that the text does not have. Positions start at 0."],
  [/^IndexError.*empty/, ANY, "The list is empty, so there is nothing to take from it."],
  [/^IndexError: list assignment/, ANY, "The list does not have this position yet. To make it longer, use append()."],
  [/^IndexError/, ANY, "This asks for a position that the list does not have. Positions start at 0, so the last of 3 things is at 2, and an empty list has none."],
  [/not in list/, ANY, "That thing is not in the list. It may have been removed already. Test with “in” first."],
  [/^KeyError: (.+)/, ANY, "The dictionary has nothing under $1. Check its spelling, or test with “in” first."],
  [/'tuple' object does not support item assignment/, ANY, "A tuple, in round brackets, cannot be changed. Use a list, in square brackets."],
  [/'str' object does not support item assignment/, ANY, "One letter of a text cannot be changed. Make a new text, or keep the letters in a list."],
  [/^AttributeError.*has no attribute '(.+?)'/, ANY, ([name], { error }) => `The thing before the dot has nothing called “${name}”. ${spelling(name, error)}`],
];

/**
 * Returns the sentence for a failure, or "" if there is none.
 * @param {import("../../sandbox/sandbox.js").Failure} failure
 * @param {import("../../projects/project.js").Files} files
 * @param {import("./names.js").Table} table
 */
export function explain(failure, files, table) {
  const [place, error] = [ownPlace(failure, files), headline(failure)];
  const source = place ? readText(files[place.file]) : "";
  const scene = { source, error, row: place?.line ?? 0, table, paths: Object.keys(files) };
  return advise(/^(Syntax|Indentation|Tab)Error/.test(error) ? SYNTAX : MISTAKES, scene);
}

/** Python's own guess counts only if it is near. @param {string} name @param {string} error */
function spelling(name, error) {
  const likely = likeliest(name, [guessIn(error)]);
  return likely ? `Did you mean “${likely}”?` : "Check its spelling, and that it was set first.";
}

/** @param {Read} scene */
function hiddenModule({ code, paths, error }) {
  const isHidden = (/** @type {string} */ name) =>
    paths.includes(`${name}.py`) &&
    new RegExp(`^\\s*(import|from) ${name}\\b`, "m").test(code) &&
    (error.includes(`'${name}'`) || code.includes(`from ${name} import *`));
  const name = ["turtle", "pygame", "random", "math", "time"].find(isHidden);
  return (
    name &&
    `Your own file is called ${name}.py, so “import ${name}” finds it, and not Python's ${name}. Give your file another name.`
  );
}

/**
 * @param {string} name
 * @param {string} code
 */
function unsetLocal(name, code) {
  if (new RegExp(`^([\\w, ]*, *)?${name}\\b[\\w, :]*=`, "m").test(code)) return missingGlobal(name);
  return `“${name}” has no value yet when this line runs. Set it at the start of the function.`;
}

/** Finds `clock = pygame.time.Clock`, which fails only where it is used. @param {Read} scene */
function neverCalled({ code, line, source, table }) {
  const names = new Names(table, source);
  for (const [, name, value] of code.matchAll(/^[ \t]*([\w.]+) *= *([A-Za-z_][\w.]*) *$/gm)) {
    const isUsed = line
      .split(/(?<=[.[])|[^\w.[]/)
      .some((part) => part.slice(0, -1) === name.split(".").at(-1) && /\W$/.test(part));
    if (isUsed && /function|class/.test(names.find(value)?.[0] ?? ""))
      return `Brackets are missing where “${name}” is made. Write ${name} = ${value}().`;
  }
  return "";
}

/**
 * @param {string} type
 * @param {Read} scene
 */
function notAFunction(type, { code, line, table }) {
  const called = line.match(/[\w.]+(?=\()/g) ?? [];
  const name = called.find((each) => new RegExp(`^[ \\t]*${each} *=[^=]`, "m").test(code));
  if (/list|dict|tuple/.test(type) && !/^(list|dict|tuple)$/.test(name ?? ""))
    return `To pick one thing out of a ${type}, use square brackets, as in ${name ?? "scores"}[${type === "dict" ? '"…"' : 0}].`;
  if (!name) {
    const [only, ...more] = line.match(/\w+(?=\(\))/g) ?? [];
    if (!only || more.length) return "The thing before these brackets is not a function.";
    return `“${only}” is a value, not a function. Take away the () after it.`;
  }
  if (name.includes("."))
    return `Further up, “${name}” was given a value. To call it, use brackets and not =.`;
  // `print = ("Hi")` was meant as a call, and `sum = 0` as a variable. `speed = 5` may be either.
  const isCommand =
    /^(print|input)$/.test(name) || (name in (table.Turtle ?? {}) && /turtle/.test(code));
  const start = `“${name}” was given a value further up, so it is not a function.`;
  if (!isCommand) return `${start} Give that variable another name.`;
  return `${start} To call it there, write ${name}(…) with no =. A variable needs another name.`;
}

/** @param {Read} scene */
function typedText({ code, line, error }) {
  // A name that is only printed is not the cause.
  const used = line.startsWith("print(") ? line.replace(/(^print\(|,) *\w+ *(?=,|\)$)/g, "") : line;
  const name = used.match(/[A-Za-z_]\w*/g)?.find((each) => isTyped(each, code));
  if (!name) return "";
  if (new RegExp(`^\\s*int\\(${name}\\)`, "m").test(code))
    return `int(${name}) by itself does not change “${name}”. Write ${name} = int(${name}).`;
  const start = `“${name}” is text, because input() always gives text.`;
  const converting = `write ${name} = int(input(…)).`;
  if (!/concatenate|for \+/.test(error)) return `${start} If it should be a number, ${converting}`;
  return `${start} To join it to a number, put str() round the number. To add them up, ${converting}`;
}

/**
 * @param {string | undefined} wanted A parameter that was left out.
 * @param {Read} scene
 */
function parameters(wanted = "", { line, source, table }) {
  const names = new Names(table, source);
  const forms = (line.match(/[\w.]+(?:\([^()]*\)\.\w+)?(?=\()/g) ?? []).flatMap((callee) => {
    const form = names.find(callee.replace(/\(.*\)/, "()"))?.[1].split("\n")[0];
    return form?.includes(wanted)
      ? `${callee.split(".").at(-1)}${form.replace(/, \w+=.*/, ")")}`
      : [];
  });
  return forms.length === 1 && `This call needs these values, in this order: ${forms[0]}.`;
}

/**
 * @param {string} name
 * @param {string[]} paths
 */
function missingModule(name, paths) {
  const own = paths.filter((path) => kindOf(path) === "python").map(stemOf);
  const likely = likeliest(name, ["pygame", "turtle", "pgzrun", "random", "math", "time", ...own]);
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
