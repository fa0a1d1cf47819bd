// Advice on a value of the wrong type. It says what the value is, which Python's words hide.

import { ANY } from "./rules.js";
import { likeliest } from "./spelling.js";

/** @import { Read, Rule } from "./rules.js" */

/** @type {Record<string, string>} */
const TYPES = {
  int: "a number",
  float: "a number",
  str: "text",
  list: "a list",
  dict: "a dictionary",
  tuple: "a tuple",
  Font: "a font",
  Turtle: "a turtle",
};
// A name, with any dots and square brackets after it.
const VALUE = String.raw`\w+(?:\.\w+|\[[^\]]*\])*`;
const LAST_NAME = /\b(?:blit|collide\w+|rect|ellipse)\((?:.*, *)?([\w.]+)\)[^)]*$/;

// biome-ignore format: a table
/** @type {Rule[]} */
export const WRONG_TYPES = [
  [/'(\w+)' object has no attribute '(\w+)'/, ANY, ([type, name], scene) => lacks(type, name, scene)],
  [/Surface, not (?:tuple|pygame.rect)/, /\bblit\(/, "blit() takes a picture first, and then its place. To draw a plain rectangle, use pygame.draw.rect()."],
  [/Surface, not Font/, ANY, "A font is not a picture. Make one with its render(), and use what that gives."],
  [/Surface, not list/, /\bblit\(([\w.]+)/, "“$1” is a list, and blit() takes one picture. Pick one out of it, as in $1[0]."],
  [/Surface, not (dict|int|float)/, /\bblit\(/, ([type]) => `blit() takes a picture first, but this gives it ${TYPES[type]}.`],
  [/rect argument is invalid/, /\.(rect|ellipse)\([\w.]+, *\((?:[^(),]+,){3}[^(),]+\), *(?:""|\(|[A-Z]+\b)/, "The colour comes before the rectangle: $1(surface, color, rect)."],
  [/rect argument is invalid|rect style object|invalid destination position/, LAST_NAME, ([value], scene) => notAPlace(value, scene)],
  [/(?:operand type|not supported between).*Rect'/, ANY, "A rectangle is not one number. Name one of its numbers, such as its .x or its .y."],
  [/invalid rect assignment|concatenate tuple \(not "(?:int|float)/, /\.(center|size|(?:top|bottom|mid)(?:left|right|top|bottom))\b/, "“$1” is a pair of numbers. For one number, use a name such as x, y, centerx or width."],
  [/not supported between.*(?:'list' and '(?:int|float)|(?:int|float)' and 'list')/, ANY, "This compares a whole list with a number. Pick one thing out of the list, or count them with len()."],
  [/bad color arguments: \[/, ANY, "This gives a whole list of colours. Pick one out of it, as in colours[0]."],
  [/sequence item \d+: expected str/, ANY, "join() takes only text. Turn each thing in the list into text first, with str()."],
  [/for \+: 'int' and 'str'/, /\bsum\(/, "sum() adds only numbers, and this list has text in it. Turn each thing into a number first, with int()."],
  [/argument of type '(?:int|float)' is not iterable/, ANY, "“in” looks inside a text or a list, and this is a number. To compare numbers, use ==."],
  [/^(?:IndexError: list|TypeError: list indices)/, /(\w+)\[(\w+)\]/, ([list, each], { code }) => code.includes(`for ${each} in ${list}:`) && `“${each}” is already a thing from “${list}”, and not a position. Write just ${each}.`],
];

/**
 * Returns Python's own guess at a name, if it has one.
 * @param {string} error
 */
export function guessIn(error) {
  return error.match(/Did you mean: '([^_].*?)'/)?.[1] ?? "";
}

/**
 * @param {string} type
 * @param {string} name What was wanted after the dot.
 * @param {Read} scene
 */
function lacks(type, name, { code, line, error, table }) {
  const value = line.match(new RegExp(String.raw`(${VALUE})\.${name}\b`))?.[1];
  if (!value || likeliest(name, [guessIn(error)])) return "";
  if (code.includes(`import ${value}\n`))
    return `A variable called “${value}” hides the module ${value}. Give that variable another name.`;
  const isOfRect = Object.hasOwn(table.Rect ?? {}, name);
  if (new RegExp(`^class ${type}\\b`, "m").test(code)) {
    if (new RegExp(`^ {8,}${name} *=[^=]`, "m").test(code) && !code.includes(`self.${name} =`))
      return `To keep “${name}” in the object, write self.${name} where it gets its value.`;
    const isInRect = isOfRect && code.includes("self.rect =");
    return isInRect && `“${name}” belongs to its rectangle. Write ${value}.rect.${name}.`;
  }
  if (!Object.hasOwn(TYPES, type)) return "";
  const mend = mending(type, name, value, code, isOfRect);
  return `“${value}” is ${TYPES[type]}, which has no “${name}”. ${mend}`;
}

/**
 * @param {string} type
 * @param {string} name
 * @param {string} value
 * @param {string} code
 * @param {boolean} isOfRect
 */
function mending(type, name, value, code, isOfRect) {
  if (name === "append") return "Only a list, in square brackets, has that.";
  if (type === "list") {
    const isOwn = new RegExp(`(?:def |self\\.)${name}\\b`).test(code);
    const isOfThing = isOfRect || isOwn || /^(?:upper|lower|split|strip|type|key)$/.test(name);
    return isOfThing ? oneOf(value, code) : "Check its spelling.";
  }
  if (type === "dict") return `Use square brackets and a name in quotes: ${value}["…"].`;
  if (type === "Turtle")
    return /^[xy]$/.test(name)
      ? `Read it with ${value}.${name}cor(), and change it with ${value}.set${name}().`
      : "Check its spelling. A function of your own is called with no dot.";
  if (/^(round|abs)$/.test(name)) return `Write ${name}(${value}).`;
  if (name === "play") return "Load the sound first, with pygame.mixer.Sound().";
  if (isOfRect && type === "tuple") return "Make it with pygame.Rect().";
  return "Look at where it got its value.";
}

/**
 * Says how to get one thing from a list.
 * @param {string} list
 * @param {string} code
 */
function oneOf(list, code) {
  const loops = [...code.matchAll(/^\s*for (\w+) in ([\w.]+)(?:\[:\])? *:/gm)];
  const each = loops.findLast(([, , over]) => over === list)?.[1];
  return each
    ? `Use one of its things: inside the for loop, that is “${each}”.`
    : "Take its things one by one, with a for loop.";
}

/**
 * @param {string} value What was given for a place or a rectangle.
 * @param {Read} scene
 */
function notAPlace(value, { code }) {
  const givings = [...code.matchAll(/^[ \t]*([\w.]+) *= *(.+)/gm)];
  const given = givings.findLast(([, name]) => name === value)?.[2] ?? "";
  if (/^\[(?: *\]?$|.*\()/.test(given))
    return `“${value}” is a list, and this needs one rectangle. ${oneOf(value, code)}`;
  if (given.startsWith("{"))
    return `“${value}” is a dictionary, and this needs a rectangle. Pick that out of it, as in ${value}["rect"].`;
  return (
    /^pygame\.(?:image\.load|Surface|transform)\b(?!.*get_rect)/.test(given) &&
    `“${value}” is a picture, and this needs a rectangle. Get one for it with get_rect().`
  );
}
