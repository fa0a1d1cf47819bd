// What a keyboard would say of a key, for the touch controls that stand in for one.

/** @type {Record<string, [number, string?]>} Each key's old number, and the text that it types. */
const KEYS = {
  Backspace: [8],
  Tab: [9],
  Enter: [13],
  Shift: [16],
  Control: [17],
  Alt: [18],
  Pause: [19],
  CapsLock: [20],
  Escape: [27],
  Space: [32, " "],
  PageUp: [33],
  PageDown: [34],
  End: [35],
  Home: [36],
  ArrowLeft: [37],
  ArrowUp: [38],
  ArrowRight: [39],
  ArrowDown: [40],
  Insert: [45],
  Delete: [46],
  Meta: [91],
  NumpadEnter: [13],
  NumpadMultiply: [106, "*"],
  NumpadAdd: [107, "+"],
  NumpadSubtract: [109, "-"],
  NumpadDecimal: [110, "."],
  NumpadDivide: [111, "/"],
  Semicolon: [186, ";"],
  Equal: [187, "="],
  Comma: [188, ","],
  Minus: [189, "-"],
  Period: [190, "."],
  Slash: [191, "/"],
  Backquote: [192, "`"],
  BracketLeft: [219, "["],
  Backslash: [220, "\\"],
  BracketRight: [221, "]"],
  Quote: [222, "'"],
};
const LOCATIONS = { Left: 1, Right: 2 };
const NUMPAD = 3;

/**
 * Returns the fields of a KeyboardEvent on a US keyboard.
 * @param {string} code the browser's name for the key's position
 */
export function describeKey(code) {
  const [, modifier, side] = code.match(/^(Shift|Control|Alt|Meta)(Left|Right)$/) ?? [];
  const [keyCode, key = modifier ?? code] = KEYS[modifier ?? code] ?? numbered(code);
  const location = code.startsWith("Numpad") ? NUMPAD : (Reflect.get(LOCATIONS, side) ?? 0);
  return { code, key, keyCode, which: keyCode, location };
}

/**
 * Returns the code of the key that types a character.
 * @param {string} character
 */
export function codeOf(character) {
  const sign = Object.keys(KEYS).findLast((code) => KEYS[code][1] === character);
  return sign ?? `${/\d/.test(character) ? "Digit" : "Key"}${character.toUpperCase()}`;
}

/**
 * @param {string} code
 * @returns {[number, string?]}
 */
function numbered(code) {
  const [, row, which = ""] = code.match(/^(Key|Digit|Numpad|F)(\w+)$/) ?? [];
  if (row === "F") return [111 + Number(which)];
  if (row === "Numpad") return [96 + Number(which), which];
  return [which.charCodeAt(0) || 0, which.toLowerCase()];
}

/**
 * Returns a key's letter. A Greek or Cyrillic keyboard has none of ours, so there it goes by position.
 * @param {KeyboardEvent} event
 */
export function letter({ key, code }) {
  return (/^\P{ASCII}$/u.test(key) ? describeKey(code).key : key).toLowerCase();
}
