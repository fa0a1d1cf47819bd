// Recognises the assignment of a hand-in that does not name one, by the words in its code.

import { pythonFiles } from "../../projects/entry.js";
import { MAX_TEXT_BYTES, readText } from "../../projects/text.js";

/** @import { Files } from "../../projects/project.js" */

// The winner needs this many words of its own, and this many times the runner-up's.
const [FEWEST_WORDS, LEAD] = [4, 2];

/**
 * Returns a function that names a project's assignment, or gives "" if it is not sure.
 * @param {{ name: string, words: string, files: Files }[]} starters each with its brief's words
 */
export function recogniser(starters) {
  const all = starters.map(({ words, files }) => wordsOf(files, words));
  const own = all.map((words) =>
    [...words].filter((word) => all.every((other) => other === words || !other.has(word))),
  );
  return (/** @type {Files} */ files) => {
    const words = wordsOf(files, "");
    const scores = own.map((each) => each.filter((word) => words.has(word)).length);
    const [best = 0, second = 0] = scores.toSorted((one, other) => other - one);
    return best >= FEWEST_WORDS && best >= LEAD * second ? starters[scores.indexOf(best)].name : "";
  };
}

/**
 * @param {Files} files
 * @param {string} more
 */
function wordsOf(files, more) {
  const code = pythonFiles(files).map((path) => readText(files[path].subarray(0, MAX_TEXT_BYTES)));
  const text = [more, ...Object.keys(files), ...code].join(" ");
  return new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
}
