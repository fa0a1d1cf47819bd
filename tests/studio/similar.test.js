import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { compareAll, programOf, sharedLines } from "../../web/js/marking/similar/compare.js";

const SOLUTIONS = `${process.env.SAMPLES}/../assignments/solutions`;
const ASSIGNMENTS = `${process.env.SAMPLES}/../../games/assignments`;

const sourcesIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".py") ? readFileSync(`${folder}/${name}`, "utf8") : []));

/** Renames what it defines, swaps its comments and numbers, and turns its functions and classes round. */
function disguised(sources) {
  const defined = /(?<=def |class |^)(?!__)[A-Za-z_]\w*(?= =|\(.*:$|:$)|(?<=self\.)\w{7,}(?= =)/gm;
  const names = new Set(sources.join("\n").match(defined));
  return sources.map((source) =>
    source
      .replace(/(?<!pygame\.)\b\w+/g, (word) => (names.has(word) ? `my_${word}` : word))
      .replace(/ *# .*| *""".*"""/g, "")
      .replace(/\b[3-9]\d*\b/g, (number) => Number(number) + 1)
      .split(/\n\n\n/)
      .reverse()
      .join("\n# All my own work\n"),
  );
}

function setting(name) {
  const [starter, answer] = ["starter", "answer"].map((each) => sourcesIn(`${ASSIGNMENTS}/${name}/${each}`));
  const solutions = readdirSync(`${SOLUTIONS}/${name}`).map((each) => sourcesIn(`${SOLUTIONS}/${name}/${each}`));
  const compare = (all) => compareAll(all.map(programOf), [programOf(starter)], programOf(answer));
  return { starter, answer, solutions, compare };
}

for (const name of ["adventure", "chase", "joust", "paint", "platformer", "shooter"]) {
  test(`in ${name}, disguised copies are found, and neither other solutions nor starters`, () => {
    const { starter, answer, solutions, compare } = setting(name);
    const all = [disguised(solutions[0]), disguised(answer), ...solutions, starter, starter];
    const { pairs, nearAnswer } = compare(all);
    assert.deepEqual(pairs.map(({ one, other }) => [one, other]), [[0, 2]]);
    assert.deepEqual(nearAnswer.map(({ one }) => one), [1]);
  });
}

test("nobody is accused of arriving at a first assignment's short answer", () => {
  const { answer, compare } = setting("robot");
  assert.deepEqual(compare([answer]).nearAnswer, []);
});

test("a program that has gone round most of the class is still found", () => {
  const { solutions, compare } = setting("paint");
  assert.equal(compare(Array(25).fill(solutions[0])).pairs.length, (25 * 24) / 2);
});

test("a shared line leads to its twin, and a line that was given is not shared", () => {
  const [given, own] = ["pygame.display.set_mode((800, 600))", "if a.left < 13 and b > 7: a.x += 2"];
  const [one, other] = [`${given}\n${own}`, `# Mine\n${given}\n\n${own.replaceAll("a.", "hero.")}`];
  const free = new Set(programOf([given]).runs);
  assert.deepEqual([...sharedLines(programOf([one]), programOf([other]), free)], [["0:1", "0:3"]]);
});
