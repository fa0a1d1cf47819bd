// Advice on code that Python cannot read. It is given while typing, and after a run.

import { ANY, STRINGS_AND_COMMENTS } from "./rules.js";
import { likeliest } from "./spelling.js";

const OPENERS = "if elif else for while def class try except import from return".split(" ");
const RESERVED =
  /^(and|as|break|class|continue|def|del|for|from|global|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield|True|False|None) *[-+]?=[^=]/;
const COMMA = "A comma seems to be missing between two things here.";
const COUNTING = "A loop that repeats 4 times begins like this: for i in range(4):";
/** What web pages, word processors and other keyboards put in, and what was meant. @type {[RegExp, string][]} */
const LOOKALIKES = [
  [/[\u00ad\u200b-\u200f\u2060\ufeff]/, ""],
  [/\p{Zs}/u, " "],
  [/[‐-―−]/, "-"],
  [/[“”„]/, '"'],
  [/[‘’]/, "'"],
  [/×/, "*"],
  [/÷/, "/"],
  [/≥/, ">="],
  [/≤/, "<="],
  [/≠/, "!="],
];

// biome-ignore format: a table
/** @type {import("./rules.js").Rule[]} */
export const SYNTAX = [
  // Characters and quotes
  [ANY, /[“”„‘’]/, `Python needs straight quotes (" or '), not curly ones. Press Mend, under the code.`],
  [ANY, ANY, (_, { source, row }) => strangeCharacter(source.split("\n")[row - 1] ?? "")],
  [/unicodeescape|unexpected unicode/, ANY, "In a text, a backslash (\\) has a special meaning. In a file's name, use / instead."],
  [/triple-quoted|closing quote/, /"""|""'/, "A text that begins with three quotes has to end with three quotes."],
  [/f-string: (valid expression|expected an expr)/i, ANY, "Put a variable's name between { and }."],
  [/f-string: expecting ['`]}/, ANY, "Each { in this text needs a } after the variable's name."],
  [ANY, /""\w[^"]*'/, `The apostrophe ends this text too early. Put double quotes round the text: "It's late".`],
  [/unterminated|closing quote/, /"[^"]*'\)*$|'[^']*"\)*$/, "A text has to begin and end with the same kind of quote."],
  [/unterminated|closing quote/, ANY, "This text has an opening quote but no closing one."],
  // Indentation
  [/expected an indented block/i, ANY, "After a line that ends with a colon, the next line has to be indented further. Begin it with four spaces more."],
  [/inconsistent use of tabs/, ANY, "This line is indented with a different mix of tabs and spaces from those above it. Use only one kind."],
  [/unexpected indent|unindent/i, /^(elif|else)\b/, "This “$1” has to line up with its “if”."],
  [/unexpected indent/i, ANY, "This line does not line up with the one above. Delete the spaces that it has too many. Only a colon (:) starts an indented part."],
  [/unindent/i, ANY, "This line's indentation does not line up with the lines above it. Check the spaces at its start."],
  // Other languages, and other places
  [ANY, /^>>>/, "Leave out the >>>. It is not a part of the code."],
  [ANY, /^(pip3?|python3?) +[\w-]/, "This is a command for a terminal, not Python. You do not need it here."],
  [ANY, /^(\/\/|\/\*)/, "In Python, a comment begins with #."],
  [ANY, /^(var|let|const|int|float|string|set) +\w+ *=/, "Python makes a variable without “$1”. Begin with its name."],
  [ANY, /^(function|func|define) +\w+/, "In Python a function begins with “def”, not “$1”."],
  [ANY, /^repeat\b[^=]*$|^for *\(.*;|^for\b(?!.*\bin\b)/, COUNTING],
  [ANY, /\w(\+\+|--);?$/, "Python has no ++ or --. Write += 1 or -= 1."],
  [ANY, /^(if|elif|else|for|while|def)\b[^:=]*(?:[=!<>]=[^:=]*)*\{$/, "End this line with a colon (:), and indent the lines below. Python has no curly brackets round them."],
  // Conditions
  [ANY, /^(else +if|elseif|elsif)\b/, "Python writes “$1” as “elif”."],
  [ANY, /^else\b *[^\s:;{]/, "“else” takes no condition. To test another one, use “elif”."],
  [ANY, /^(if|while) *:/, "“$1” needs a condition before the colon, as in $1 score < 10:"],
  [ANY, /^(?:if|elif|while) .*(?:\b(?:equals?|than)\b|(?<!\b(?:if|elif|while|and|or|is)) not +(?!in\b))/, "Compare with signs: == is equal, != is not equal, > is more and < is less."],
  [ANY, /^(?:if|elif|while) +(\w+) *== *(?:""|\w+) *,/, "To test for several values, write $1 in (1, 2), with brackets."],
  [ANY, /^elif *:/, "“elif” needs a condition. For all other cases, use “else”."],
  [ANY, /=([<>!])(?!=)/, "Write $1=, with the = second."],
  [ANY, /<>|=\/=|\bnot *=/, "In Python, “is not equal to” is !=."],
  [ANY, /===|!==/, "Python compares with two = signs, not three: == or !=."],
  [ANY, /([<>!=+-]) +=/, "Write $1= with no space in it."],
  [ANY, /(&&|\bAND\b|\bAnd\b)/, "Python writes $1 as “and”."],
  [ANY, /(\|\||\bOR\b|\bOr\b)/, "Python writes $1 as “or”."],
  [ANY, /^(?:if|elif|while)\b.*!(?!=)/, "Python writes ! as “not”."],
  [ANY, /\b(and|or) +([<>]=?|[=!]=)/, "Write a whole comparison on each side of “$1”, as in x > 0 $1 x < 9."],
  [ANY, RESERVED, "“$1” is one of Python's own words, so a variable cannot have that name. Choose another."],
  [ANY, /^(?:if|elif|while)\b(.*)/, ([test]) => /[^=!<>:]=[^=]/.test(withoutCalls(test).split(":")[0]) && "To compare two things use ==. A single = gives a variable a value."],
  [ANY, /^([A-Za-z]+)(?: +[\w"(].*?)?(:?)$|^([A-Za-z]+) [^=]*(?:[=<>!]=[^=]*)*(:)/, ([a, b, c, d]) => misspeltKeyword(a ?? c, Boolean(b ?? d))],
  // Functions and colons
  [ANY, /^def +(\w+)[ -]+(\w+) *\(/, "A function's name is one word. Write $1_$2."],
  [ANY, /^def +(\w+) *:?$/, "A function needs brackets after its name: def $1():"],
  [ANY, /^def +\w+\((?:[^=]*, *)?(?:""|\d)/, "The brackets after “def” hold names, not values. Give the values when you call the function."],
  [ANY, /^(?:call|run|do) +(\w+\(.*\))$/, "To call a function, write only its name and brackets: $1"],
  [ANY, /^def +(\w+)\(/, ([name], { code }) => code.split(`def ${name}(`).length > 2 && !code.includes("class ") && `To call ${name}, leave out “def”.`],
  [ANY, /^global +(\w+) *[-+]?=/, "Put “global $1” on a line by itself, and change $1 on the next."],
  [ANY, /\brange\((\w+) +to +(\w+)\)/, "Write range($1, $2). It stops just before $2."],
  [ANY, /(?<![\w.])(input|int|float|str|len|range) +[\w"]/, "$1 needs brackets round what it is given: $1(…)."],
  [/expected ['`]:['`]/i, /^[^:]*$|[^:]$/, "This line needs a colon (:) at its end."],
  [ANY, /^(?:if|elif|else|for|while|def)\b[^:]*(;|\bthen|\bdo)$/, "End this line with a colon (:), in the place of “$1”."],
  [ANY, /^(?:(elif|else)) *(?:\b[^:]+)?:/, ([word], scene) => strayElse(word, scene)],
  [ANY, /^(?!(?:if|elif|while|for|with|except|match|case|print|input)\b)\w+\([\w, ]*\) *:$/, "To make a function, begin this line with “def”. To call one, take the colon away."],
  [ANY, /^(?!(?:if|elif|while|for|with|except|match|case)\b)[\w.]+(?: *=.*|\(.*\)) *:$/, "Take the colon off the end of this line. Only lines such as if, for, while and def have one."],
  [/['`]?(break|continue)['`]? (?:outside|not properly)/, ANY, "“$1” works only inside a loop. Indent it under a for or a while."],
  [/return.* outside/, ANY, "“return” works only inside a function. Indent it under the def."],
  // Brackets
  [ANY, /\w\($/, (_, { source, row }) => /\( *#[\da-f]{3,6} *\)/i.test(source.split("\n")[row - 1]) && `A colour's code goes in quotes, as in "#ff8800".`],
  [/'([([{])' was never closed/, ANY, ([bracket]) => `The ${bracket} on this line is never closed. Add a ${")]}"["([{".indexOf(bracket)]} where it should end.`],
  [/'(.)' does not match opening parenthesis '(.)'/, ANY, "This $1 does not match the $2 before it. Each bracket is closed by its own kind."],
  [/unmatched/, ANY, "This closing bracket has no opening one to match it."],
  [ANY, /^print +[^\s(=]/, "print needs brackets round what it prints: print(…)."],
  [ANY, /^(\w+\.[\w.]+) +(-?\w+)$/, "Put brackets round the value: $1($2)."],
  [ANY, /^[\w.]+\([^()]*\) *[\w.]+\(/, "Put each instruction on a line of its own."],
  // Names, numbers and text
  [ANY, /^(\d+[A-Za-z_]\w*) *=[^=]/, "A name cannot begin with a digit, as “$1” does."],
  [ANY, /^([A-Za-z_]\w*)-([A-Za-z_]\w*) *=[^=]/, "A name cannot have a - in it. Write $1_$2."],
  [ANY, /^(?!(?:global|del|return|import|not)\b)([A-Za-z_]\w*) +(\w+) *=[^=]/, "A name cannot have a space in it. Write $1_$2."],
  [ANY, /[{,] *"" *=[^=]|^"" *=.*,$/, `In a dictionary, a colon goes between a key and its value: {"lives": 3}.`],
  [/cannot assign to|Invalid assignment target/, /^(?!for\b)/, "The variable's name goes on the left of the =, by itself. Its new value goes on the right."],
  [/leading zeros|decimal integer literal/, /\b0\d/, "A number cannot begin with 0. If it is a code or a phone number, put it in quotes."],
  [ANY, /\b(?:print|input)\((?!.*\b(?:if|for)\b)\p{L}+,? \p{L}[\p{L} ,.!?:]*\)/u, `Words to show go in quotes: "like this". Between two variables, put a comma.`],
  [ANY, /\b(?:print|input)\([\p{L} ]+[!?:.] *\)|^\w+ *= *\p{L}+( \p{L}{3,})+$/u, `If this is text, put it in quotes: "like this".`],
  [ANY, /(?<![\w.])(\d+)(?![eExob_j]\w)([A-Za-z]\w*)/, "To multiply, write $1 * $2."],
  [ANY, /\d *%\)*$/, "In Python, % gives a remainder. Write 50 per cent as 0.5."],
  [ANY, /\bf +""/, "The f goes right next to the opening quote, with no space."],
  [ANY, /"" *\{\w+\}/, `The { } go inside the quotes: f"Hello {name}".`],
  [ANY, /\d +x +\w/, "To multiply, use *, not x."],
  [ANY, /([$£€?`])/, "Python does not know “$1” here. It can only be in a text, between quotes."],
  [ANY, /""\w[\w ]*""/, `To have quotes inside a text, use the other kind round it: 'Say "hi"'. To join a text and a variable, put a comma between them.`],
  [ANY, /([-+/]) *\)|([-+*/=])$/, ([a, b]) => `Something is missing after the ${a ?? b}.`],
  [ANY, /\)\.$/, "Take the dot off the end of this line."],
  [ANY, /^(?!(?:def|class|if|elif|while|return|import|not|del|raise|await|assert)\b)(\w+) +(\w+)\(.*\)$/, "Is a dot or an _ missing? Try $1.$2 or $1_$2."],
  [ANY, /^[^"]*(?:""[^"]*)*"[^"]*$/, "This text needs a quote at each end."],
  [/forgot a comma/, ANY, COMMA],
  [/Expected `,`|invalid syntax/, /[([][^)]*(?:\w{2,}""|(?:""|\w) +(?!(?:and|or|not|if|else|for|in|is)\b)[\w"])/, COMMA],
];

/**
 * Lists the changes that make pasted code plain. Text and comments keep their characters.
 * @param {string} source
 */
export function mendings(source) {
  const curly = /[“”„"][^“”"\n]*[“”"]|[‘’'][^\n]*?[‘’'](?!\p{L})/u.source;
  const pieces = new RegExp(`(${STRINGS_AND_COMMENTS.source})|${curly}|[^\\0-~]`, "gu");
  return [...source.matchAll(pieces)].flatMap(({ 0: piece, 1: isText, index }) =>
    [...new Set(isText ? [] : [index, index + piece.length - 1])]
      .map((from) => ({ from, to: from + 1, insert: plain(source[from]) }))
      .filter(({ from, insert }) => insert !== source[from]),
  );
}

/** @param {string} character */
function plain(character) {
  if (/[！-～]/.test(character)) return character.normalize("NFKC");
  return LOOKALIKES.find(([like]) => like.test(character))?.[1] ?? character;
}

/** @param {string} line */
function strangeCharacter(line) {
  const [first] = mendings(line);
  if (!first) return "";
  const what = first.insert.trim()
    ? `“${line[first.from]}” where Python needs ${first.insert}`
    : "a character that cannot be seen";
  return `This line has ${what}, as pasted code often does. Press Mend, under the code.`;
}

/** A keyword argument's = is no comparison. @param {string} code @returns {string} */
function withoutCalls(code) {
  const less = code.replace(/(?<!\b(?:and|or|not))(?<=\w)\([^()]*\)/g, "");
  return less === code ? code : withoutCalls(less);
}

/**
 * @param {string} word The first of a line.
 * @param {boolean} hasColon
 */
function misspeltKeyword(word, hasColon) {
  const meant = hasColon ? likeliest(word, OPENERS) : word.toLowerCase();
  if (OPENERS.includes(word) || !OPENERS.includes(meant)) return "";
  return `Python does not know “${word}”. Write “${meant}”, in small letters.`;
}

/**
 * @param {string} word
 * @param {import("./rules.js").Read} scene
 */
function strayElse(word, { code, row }) {
  const lines = code.split("\n").slice(0, row);
  const depth = lines.pop()?.search(/\S/) ?? 0;
  const above = lines.findLast((each) => each.trim() && each.search(/\S/) <= depth) ?? "";
  const opener = above.slice(depth).match(/^(if|elif|else|for|while|except)\b/)?.[1];
  if (opener === "else")
    return "An “if” has only one “else”, and it comes last, after every “elif”.";
  if (opener) return "";
  return `This “${word}” has to line up with its “if”, and every line between them has to be indented further.`;
}
