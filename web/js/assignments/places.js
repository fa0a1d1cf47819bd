// Where a brief's example goes in a student's code. Its fence says so, by the start of a line that
// is there already: "python above: def draw(", or "python game.py inside: def update(".

/**
 * @typedef {object} Place
 * @property {string} file or "" for the one that Run starts
 * @property {string} how above, below, inside, replace or end
 * @property {string} anchor
 *
 * @typedef {object} Edit Lines count from 0.
 * @property {number} anchor the line that the place names, or -1 for the end
 * @property {number} from
 * @property {number} to The lines from `from` up to this one make way.
 * @property {string[]} lines the example, indented for its place
 */

/** @type {Record<string, string>} */
const WORDS = {
  above: "above the line that starts",
  below: "under the line that starts",
  inside: "at the end of the part that starts",
  replace: "in place of the line that starts",
  end: "at the end of your code.",
};
const PLACE = /^(?:(\S+\.py) +)?(?:(above|below|inside|replace): *(\S.*)|end)$/;

/**
 * @param {string} where what follows the language in a fence's first line
 * @returns {Place | null}
 */
export function readPlace(where) {
  const [isPlace, file = "", how = "end", anchor = ""] = where.trim().match(PLACE) ?? [];
  return isPlace ? { file, how, anchor } : null;
}

/**
 * Says it for a student. The anchor goes after these words.
 * @param {Place} place
 */
export function placeInWords({ file, how }) {
  return `${file ? `In ${file}, put` : "Put"} this ${WORDS[how]}`;
}

/**
 * Returns the edit that puts an example in its place, or null if the code has no such line.
 * @param {string[]} code
 * @param {Place} place
 * @param {string[]} example
 * @param {string} [unit] one level of the code's own indentation
 * @returns {Edit | null}
 */
export function findPlace(code, { how, anchor: start }, example, unit = "    ") {
  const indented = (/** @type {string} */ indent) =>
    example.map(
      (line) => line && indent + line.replace(/^( {4})+/, (all) => unit.repeat(all.length / 4)),
    );
  if (how === "end") {
    const from = code.findLastIndex((line) => line.trim()) + 1;
    return { anchor: -1, from, to: from, lines: indented("") };
  }
  const anchor = code.findIndex((line) => squeezed(line).startsWith(squeezed(start)));
  if (anchor < 0) return null;
  const [own, end] = [marginOf(code[anchor]), endOfBlock(code, anchor)];
  if (how === "replace") return { anchor, from: anchor, to: anchor + 1, lines: indented(own) };
  if (how === "above") {
    const gap = anchor && code[anchor - 1].trim() ? [] : [""];
    return { anchor, from: anchor, to: anchor, lines: [...indented(own), ...gap] };
  }
  const body = code.slice(anchor + 1, end).find((line) => line.trim());
  const indent = body ? marginOf(body) : own + (code[anchor].trim().endsWith(":") ? unit : "");
  const from = how === "inside" ? end : anchor + 1;
  return { anchor, from, to: from, lines: indented(indent) };
}

/**
 * Returns the line at which the code has an example already, or -1. The student may have changed
 * its numbers and put lines between, but it must be indented rightly, on its side of the anchor.
 * @param {string[]} code
 * @param {Place} place
 * @param {string[]} example
 * @param {Edit | null} edit what `findPlace` gave
 */
export function findExample(code, { how, anchor }, example, edit) {
  const isReplacing = how === "replace";
  const keepsAnchor = example.some((line) => squeezed(line).startsWith(squeezed(anchor)));
  if (isReplacing ? edit && !keepsAnchor : !edit) return -1;
  const shape = (/** @type {string} */ line) =>
    (isReplacing ? "" : marginOf(line)) + squeezed(line).replace(/-?\d[\d.]*/g, "0");
  const wanted = (edit?.lines ?? example).filter((line) => line.trim()).map(shape);
  const { anchor: named = -1 } = edit ?? {};
  const last = { above: named, inside: endOfBlock(code, named) }[how] ?? code.length;
  const shapes = code.slice(0, last).map(shape);
  let at = ["below", "inside"].includes(how) ? named : -1;
  const found = wanted.map((line) => (at = shapes.indexOf(line, at + 1)));
  if (!found.length || found.includes(-1)) return -1;
  // An older line may look like the first, so go back from the last to the nearest that fit.
  return wanted.reduceRight((next, line) => shapes.lastIndexOf(line, next - 1), at + 1);
}

/**
 * Returns the line after the last that is indented under this one.
 * @param {string[]} code
 * @param {number} first
 */
function endOfBlock(code, first) {
  let end = first + 1;
  for (let at = end; first >= 0 && at < code.length; at++) {
    if (marginOf(code[at]).length > marginOf(code[first]).length && code[at].trim()) end = at + 1;
    else if (/^\s*[^\s#]/.test(code[at])) break;
  }
  return end;
}

/** @param {string} line */
export function marginOf(line) {
  return line.slice(0, line.length - line.trimStart().length);
}

/** Spaces and the kind of quotes are the student's own. @param {string} line */
function squeezed(line) {
  return line.replace(/\s/g, "").replaceAll("'", '"');
}
