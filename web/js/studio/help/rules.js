// Advice is kept in tables of rules. The first rule that fits, and has something to say, is given.

/**
 * @typedef {object} Scene
 * @property {string} error Python's words, or Ruff's.
 * @property {string} source The file that has the mistake.
 * @property {number} row The mistake's line, from 1.
 * @property {import("./names.js").Table} table
 * @property {string[]} paths The project's files.
 * @typedef {Scene & { line: string, code: string }} Read `code` and `line` are from `bare`.
 * @typedef {string | ((found: string[], scene: Read) => string | false | null | undefined)} Advice
 *   In a text, $1 and so on are the groups of both patterns.
 * @typedef {[error: RegExp, line: RegExp, advice: Advice]} Rule
 */

export const ANY = /^/;
export const STRINGS_AND_COMMENTS =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;

/**
 * Returns "" if no rule fits, as wrong advice is worse than none.
 * @param {Rule[]} rules
 * @param {Scene} scene
 */
export function advise(rules, scene) {
  const code = bare(scene.source);
  // Some patterns would be slow on a line of data.
  const line = (code.split("\n")[scene.row - 1] ?? "").trim().slice(0, 300);
  for (const [inError, inLine, advice] of rules) {
    const [error, written] = [scene.error.match(inError), line.match(inLine)];
    if (!error || !written) continue;
    const found = [...error.slice(1), ...written.slice(1)];
    const words =
      typeof advice === "string"
        ? advice.replace(/\$(\d)/g, (_, group) => found[group - 1])
        : advice(found, { ...scene, code, line });
    if (words) return words;
  }
  return "";
}

/**
 * Takes out comments and makes each string "". Every line keeps its number.
 * @param {string} source
 */
export function bare(source) {
  return source.replace(STRINGS_AND_COMMENTS, (found) =>
    found[0] === "#" ? "" : `""${found.replace(/.+/g, "")}`,
  );
}

/**
 * Blanks out strings and comments, and leaves everything else where it is.
 * @param {string} source
 */
export function codeOnly(source) {
  return source.replace(STRINGS_AND_COMMENTS, (found) =>
    found.replace(/[^\n]/g, found[0] === "#" ? " " : "0"),
  );
}
