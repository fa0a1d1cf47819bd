// Lays out touch controls for the keys that a game's code names.

import { filesInUse } from "./entry.js";
import { readCode } from "./text.js";

/**
 * Rows for the left and the right thumb, as the kit's `About.touch` has them.
 * @typedef {{ left: string[], right: string[], isStick: boolean }} Pads
 */

// Each cell is a label and the browser's code. A pad's are up, left, right and down.
const ARROWS = ["↑:ArrowUp", "←:ArrowLeft", "→:ArrowRight", "↓:ArrowDown"];
const WASD = ["W:KeyW", "A:KeyA", "D:KeyD", "S:KeyS"];
const DIGITS = [..."1234567890"];
/** Every key in the order of its button, with pygame's and Pygame Zero's names for it. */
export const KEYS = [
  ["Esc:Escape", "escape", "\x1b"],
  ...Array.from({ length: 15 }, (_, n) => [`F${n + 1}:F${n + 1}`, `f${n + 1}`]),
  ...DIGITS.map((n) => [`${n}:Digit${n}`, n, `k_${n}`]),
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((c) => [`${c}:Key${c}`, c.toLowerCase()]),
  ["-:Minus", "minus", "-", "underscore"],
  ["=:Equal", "equals", "=", "plus", "+"],
  ["[:BracketLeft", "leftbracket", "["],
  ["]:BracketRight", "rightbracket", "]"],
  ["\\:Backslash", "backslash", "\\"],
  [";:Semicolon", "semicolon", ";", "colon"],
  ["':Quote", "quote", "apostrophe", "'"],
  ["`:Backquote", "backquote", "grave", "`"],
  [",:Comma", "comma", ",", "less"],
  [".:Period", "period", ".", "greater"],
  ["/:Slash", "slash", "/", "question"],
  ...DIGITS.map((n) => [`#${n}:Numpad${n}`, `kp${n}`, `kp_${n}`, `[${n}]`]),
  ["#+:NumpadAdd", "kp_plus", "[+]"],
  ["#-:NumpadSubtract", "kp_minus", "[-]"],
  ["#*:NumpadMultiply", "kp_multiply", "[*]"],
  ["#/:NumpadDivide", "kp_divide", "[/]"],
  ["#.:NumpadDecimal", "kp_period", "[.]"],
  ["#=:NumpadEqual", "kp_equals"],
  ["#↵:NumpadEnter", "kp_enter"],
  ["Ins:Insert", "insert"],
  ["Del:Delete", "delete", "\x7f"],
  ["Home:Home", "home"],
  ["End:End", "end"],
  ["PgUp:PageUp", "pageup", "page up"],
  ["PgDn:PageDown", "pagedown", "page down"],
  ["Pause:Pause", "pause", "break"],
  ["Print:PrintScreen", "print", "printscreen"],
  ["Caps:CapsLock", "capslock", "caps lock"],
  ["⌫:Backspace", "backspace", "\b"],
  ["Tab:Tab", "tab", "\t"],
  ["Cmd:MetaLeft", "lmeta", "lgui", "lsuper", "meta", "gui", "left meta"],
  ["RCmd:MetaRight", "rmeta", "rgui", "rsuper", "right meta"],
  ["Alt:AltLeft", "lalt", "alt", "left alt"],
  ["RAlt:AltRight", "ralt", "right alt"],
  ["Ctrl:ControlLeft", "lctrl", "ctrl", "left ctrl"],
  ["RCtrl:ControlRight", "rctrl", "right ctrl"],
  ["Shift:ShiftLeft", "lshift", "shift", "left shift"],
  ["RShift:ShiftRight", "rshift", "right shift"],
  ["Enter:Enter", "return", "enter", "\r"],
  ["Space:Space", "space", " "],
  ...ARROWS.map((cell) => [cell, cell.split("Arrow")[1].toLowerCase()]),
];
// As many buttons as fit at a good size above a pad, beside a phone's screen held sideways.
const MAX_BESIDE_A_PAD = 12;

const KEY_NAME = /\b(?:(?:keyboard|keys)\.(?:K_)?|keyboard\[["']|K_|KSCAN_|KMOD_)(\w+)/g;
const TEXT = /(["'])((?:\\.|(?!\1).)*)\1?/g;
// What `event.key` or `event.unicode` is compared with, on either side.
const COMPARED =
  /\.(?:key|unicode)\b(?:\.\w+\(\)|\))*\s*([=!]=|(?:not )?in\b)\s*([([{].{0,200}?[)\]}](?=\s*(?::|and\b|or\b|$))|ord\(.{3,6}\)|(["']).{0,80}?\3|\d+)|(ord\(.{3}\)|(["']).\5|\b\d+)\s*[=!]=\s*[\w.]+\.(?:key|unicode)\b/gm;
const MATCHES_A_KEY = /^[ \t]*match\b.*\.(key|unicode)\b/m;
const RANGE = /\bK_(\w)\s*<=?\s*[\w.]+\s*<=?\s*[\w.]*\bK_(\w)\b/g;
/** @type {Record<string, string>} */
const ESCAPES = { "\\r": "\r", "\\t": "\t", "\\b": "\b", "\\x1b": "\x1b", "\\\\": "\\" };

/** @param {Parameters<typeof filesInUse>[0]} project */
export function padsFor(project) {
  return layout(filesInUse(project).flatMap((path) => keysIn(readCode(project.files[path]))));
}

/**
 * Lists every word that may name a key.
 * @param {string} code
 */
function keysIn(code) {
  const words = [...code.matchAll(KEY_NAME)].map((match) => match[1]);
  for (const [, operator, right, , left] of code.matchAll(COMPARED)) {
    const other = right ?? left;
    const isLetters = operator?.endsWith("in") && /^["']\w+["']$/.test(other);
    words.push(...(isLetters ? other.slice(1, -1) : constantsIn(other)));
  }
  if (MATCHES_A_KEY.test(code)) words.push(...constantsIn(`${code.match(/^[ \t]*case .*/gm)}`));
  for (const [, first, last] of code.matchAll(RANGE)) {
    words.push(...KEYS.map((key) => key[1]).filter((n) => !n[1] && first <= n && n <= last));
  }
  for (const [, letter] of code.matchAll(/\[ord\(["'](.)["']\)\]/g)) words.push(letter);
  // Names of keys are often in a table, far from the call that uses them.
  if (/\bkey\.(name|key_code)\b/.test(code)) words.push(...textsIn(code));
  if (/\bonkey\w*\(/.test(code)) words.push(...textsIn(`${code.match(/\bonkey.*/g)}`));
  return words.map((word) => word.toLowerCase());
}

/** @param {string} code */
function textsIn(code) {
  return [...code.matchAll(TEXT)].map(([, , text]) => ESCAPES[text] ?? text);
}

/** @param {string} code */
function constantsIn(code) {
  const numbers = code.replace(TEXT, "").match(/\b\d+\b/g) ?? [];
  return [...textsIn(code), ...numbers.flatMap((n) => (+n < 128 ? String.fromCharCode(+n) : []))];
}

/**
 * @param {string[]} words
 * @returns {Pads}
 */
export function layout(words) {
  const named = new Set(words);
  const cells = KEYS.flatMap(([cell, ...names]) => (names.some((n) => named.has(n)) ? cell : []));
  const [w, a, d, s] = WASD.map((cell) => cells.includes(cell));
  const arrows = cross(ARROWS, cells);
  // One of these letters alone is a command, such as S for start. With both, the letters are on
  // the left, as on a keyboard.
  const [left, right] = (a && d) || (w && s) ? [cross(WASD, cells), arrows] : [arrows, []];
  const onPads = [...left, ...right].join(" ").split(" ");
  const buttons = cells.filter((cell) => !onPads.includes(cell));
  if (left.length && buttons.length + 3 * Math.max(right.length - 1, 0) <= MAX_BESIDE_A_PAD) {
    const columns = right.length || buttons.length > 6 ? 3 : 2;
    return { left, right: grid(buttons, right, columns), isStick: left.length === 3 };
  }
  // The thumbs share the buttons, and the left pad is then buttons too.
  const half = Math.floor(buttons.length / 2);
  const wide = buttons.length <= 2 * MAX_BESIDE_A_PAD ? 3 : 4;
  const columns = buttons.length > 8 || left.length ? wide : 2;
  return {
    left: grid(buttons.slice(0, half), left, columns),
    right: grid(buttons.slice(half), right, columns),
    isStick: false,
  };
}

/**
 * Lays out the named directions as a cross, or as one row if they are only left and right.
 * @param {string[]} directions
 * @param {string[]} cells
 */
function cross(directions, cells) {
  const [up, left, right, down] = directions.map((cell) => (cells.includes(cell) ? cell : "."));
  if (up !== down) return [`. ${up} .`, `${left} . ${right}`, `. ${down} .`];
  return left === right ? [] : [`${left} . ${right}`];
}

/**
 * Fills rows above a pad. Words need wider buttons than letters, and Space has the widest.
 * @param {string[]} cells
 * @param {string[]} pad
 * @param {number} columns
 */
function grid(cells, pad, columns) {
  const isWord = (/** @type {string} */ cell) => cell.lastIndexOf(":") > 3;
  const inRows = (/** @type {string[]} */ some, /** @type {number} */ width) =>
    some.flatMap((_, at) => (at % width ? [] : some.slice(at, at + width).join(" ")));
  const signs = cells.filter((cell) => !isWord(cell));
  const words = cells.filter((cell) => isWord(cell) && cell !== "Space:Space");
  const space = cells.filter((cell) => cell === "Space:Space");
  const rows = [...inRows(signs, columns), ...inRows(words, columns === 4 ? 2 : 1), ...space];
  // A row whose cells cannot share the columns evenly gets gaps.
  return [...rows, ...pad].map((row) => {
    const { length } = row.split(" ");
    return row + " .".repeat(columns % length ? columns - length : 0);
  });
}
