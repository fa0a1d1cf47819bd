// Finds programs that share unusually much: runs of tokens that neither the assignment nor the
// rest of the class accounts for. docs/manual/platforms.md has what it catches, and what it does not.

import { grouped } from "../../support/grouped.js";
import { tokensOf } from "./tokens.js";

/**
 * @typedef {{ tokens: import("./tokens.js").Token[], runs: string[] }} Program A run starts at each token.
 * @typedef {{ one: number, other: number, share: number }} Pair
 */

const RUN = 5;
/** Of the smaller program's own code. Two who follow the same hints come close to it. */
const SUSPECT_SHARE = 0.85;
/** In runs that nobody else has: about five lines. */
const MIN_EVIDENCE = 40;
/** A first assignment's answer adds so little to its brief that honest students arrive at it. */
const MIN_ANSWER = 100;
/** A program that goes round half the class is no longer rare, but is still the same all through. */
const [SAME_SHARE, MIN_SAME] = [0.95, 60];

/**
 * @param {string[]} sources the text of each file
 * @returns {Program}
 */
export function programOf(sources) {
  const tokens = tokensOf(sources);
  const texts = tokens.map(({ text }) => text);
  return { tokens, runs: texts.slice(RUN - 1).map((_, at) => texts.slice(at, at + RUN).join(" ")) };
}

/**
 * Both lists have the likeliest first, and number the programs as they were given.
 * @param {Program[]} programs
 * @param {Program[]} given the starter, and the brief's examples
 * @param {Program | null} answer
 */
export function compareAll(programs, given, answer) {
  const free = new Set(given.flatMap(({ runs }) => runs));
  const own = (/** @type {Program} */ { runs }) =>
    [...new Set(runs)].filter((run) => !free.has(run));
  const model = new Set(answer ? own(answer) : []);
  const isShort = model.size < MIN_ANSWER;
  const owned = programs.map(own);
  const nearAnswer = owned.flatMap((runs, one) => {
    const shared = runs.filter((run) => model.has(run)).length;
    const isNear =
      shared >= SUSPECT_SHARE * Math.max(runs.length, model.size) ||
      shared >= SAME_SHARE * model.size;
    return isNear && !isShort ? { one, share: shared / model.size } : [];
  });
  // The brief's hints lead honest students to parts of the answer.
  const pairs = pairsAmong(owned.map((runs) => runs.filter((run) => !model.has(run))));
  const byShare = (/** @type {{ share: number }} */ a, /** @type {{ share: number }} */ b) =>
    b.share - a.share;
  return { pairs: pairs.sort(byShare), nearAnswer: nearAnswer.sort(byShare), free, isShort };
}

/**
 * A run counts for less the more students have it.
 * @param {string[][]} programs each one's different runs
 */
function pairsAmong(programs) {
  const count = programs.length;
  const all = programs.flatMap((runs, owner) => runs.map((run) => ({ run, owner })));
  const [weights, numbers] = [new Float32Array(count * count), new Uint32Array(count * count)];
  for (const holders of grouped(all, ({ run }) => run).values()) {
    const weight = 1 / Math.max(1, holders.length - 1);
    const owners = holders.map(({ owner }) => owner);
    for (let at = 0; at < owners.length; at++) {
      for (let before = 0; before <= at; before++) {
        const cell = owners[before] * count + owners[at];
        weights[cell] += weight;
        numbers[cell]++;
      }
    }
  }
  /** @type {Pair[]} */
  const pairs = [];
  for (let one = 0; one < count; one++) {
    for (let other = one + 1; other < count; other++) {
      const [both, first, second] = [one * count + other, one * (count + 1), other * (count + 1)];
      const rare = weights[both] / Math.min(weights[first], weights[second]);
      const isRare = weights[both] >= MIN_EVIDENCE && rare >= SUSPECT_SHARE;
      const isSame =
        numbers[both] >=
        Math.max(MIN_SAME, SAME_SHARE * numbers[first], SAME_SHARE * numbers[second]);
      const share = numbers[both] / Math.min(numbers[first], numbers[second]);
      if (isRare || isSame) pairs.push({ one, other, share });
    }
  }
  return pairs;
}

/**
 * Gives each line of a program that is mostly in another, with the line of the other that it is most like.
 * @param {Program} program
 * @param {Program} other
 * @param {Set<string>} free
 * @returns {Map<string, string>} by `Token.line`
 */
export function sharedLines({ tokens, runs }, other, free) {
  const starts = grouped([...other.runs.keys()], (at) => other.runs[at]);
  /** @type {{ twin: string, rivals: number }[]} For each token, by the rarest run that it is in. */
  const found = [];
  for (const [at, run] of runs.entries()) {
    const theirs = free.has(run) ? undefined : starts.get(run);
    for (let step = 0; theirs && step < RUN; step++) {
      if (found[at + step]?.rivals <= theirs.length) continue;
      found[at + step] = { twin: other.tokens[theirs[0] + step].line, rivals: theirs.length };
    }
  }
  const lines = [...grouped([...tokens.keys()], (at) => tokens[at].line)].flatMap(([line, all]) => {
    const shared = all.flatMap((at) => found[at] ?? []).sort((a, b) => a.rivals - b.rivals);
    return shared.length > all.length * SUSPECT_SHARE ? [[line, shared[0].twin]] : [];
  });
  return new Map(/** @type {[string, string][]} */ (lines));
}
