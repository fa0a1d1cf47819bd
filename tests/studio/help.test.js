import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-web";
import { codeFor, placeFor, placeToLoad } from "../../web/js/studio/help/media.js";
import { callAtEnd, expressionAtEnd, Names } from "../../web/js/studio/help/names.js";
import { findProblems, RUFF_SETTINGS } from "../../web/js/studio/help/problems.js";

const table = JSON.parse(readFileSync(process.env.STUBS));
initSync({ module: readFileSync(process.env.RUFF) });
const ruff = new Workspace(RUFF_SETTINGS, PositionEncoding.Utf16);
const marks = (source, others = []) =>
  findProblems(source, ruff.check(source), table, () => others).map(({ from, to, message }) => [source.slice(from, to), message]);
const WINDOW = "import pygame\nscreen = pygame.display.set_mode((9, 9))\n";

// A program, the text that has to be marked in it, and words of the reason.
for (const [source, marked, words] of [
  ["score = 1\nprint('☕😀', scroe)", "scroe", "Did you mean “score”?"],
  ["x = true", "true", "Did you mean “True”?"],
  ["random.random()", "random", "import random"],
  ["from pygame.locals import *\nprint(K_LEFT, K_LETF)", "K_LETF", "Did you mean “K_LEFT”?"],
  ["def draw():\n    screen.clear()\n    sceen.clear()", "sceen", "Did you mean “screen”?"],
  ["lives = 3\ndef hit():\n    lives -= 1", "lives", "global lives"],
  ["if 1\n    pass", "1", "colon"],
  ["x = 1\nif x = 1:\n    pass", "=", "use =="],
  ["print(abs(1)\ny = 2\n", "(", "never closed"],
  ["print('a)\n", "'a)", "no closing one"],
  ["if 1:\npass", "pass", "indented further"],
  ["x = 1\n  y = 2", "  ", "does not line up"],
  ["x = “a”", "“", "straight quotes"],
  ["break", "break", "outside loop"],
  [`${WINDOW}while True:\n    pygame.display.flip\n`, "while True:", "never calls pygame.display.flip()"],
]) {
  test(`marked while typing: ${words}`, () => {
    const [[text, message], ...more] = marks(source);
    assert.deepEqual([text, more], [marked, []]);
    assert.ok(message.includes(words), message);
  });
}

test("good code has no marks, whatever its style", () => {
  for (const source of [
    "import os,sys\nfrom settings import *\nl=WIDTH;unused=1",
    "import pgzrun\nhero = Actor('hero')\npgzrun.go()",
    `${WINDOW}while True:\n\tpygame.display.update()`,
  ]) {
    assert.deepEqual(marks(source), []);
  }
  assert.deepEqual(marks(`${WINDOW}while True: pass`, ["pygame.display.flip()"]), []);
});

test("pygame's names are found through modules, aliases, variables and calls", () => {
  const source = `${WINDOW}import pygame as pg\nfrom pygame import mixer\npop = mixer.Sound("a).wav")\nbig = pg.font.Font(None, 9)\n    self.box = big.render("a", 1, (0, 0, 0)).get_rect()\nx = x`;
  const has = (code, name) => name in new Names(table, source).membersOf(expressionAtEnd(code));
  for (const [code, name] of [
    ["pygame", "K_SPACE"], ["a = f(1, pg.draw", "circle"], ["pygame.mixer.music", "play"], ["screen", "blit"],
    ["pop", "set_volume"], ["if self.box", "colliderect"], ["screen.get_rect(x=(1)).move(1, 2)", "center"],
  ]) {
    assert.ok(has(code, name), code);
  }
  assert.ok(!has("x", "blit") && !has("constructor", "name"));
  assert.match(new Names(table, source).find("big.render")[1], /^\(text, antialias, color/);
});

test("the call and the argument that are being typed are found", () => {
  assert.deepEqual(callAtEnd('pygame.draw.circle(screen, "a,b", (f(1, 2), '), { callee: "pygame.draw.circle", index: 2 });
  assert.equal(callAtEnd("f(1) + (2, "), null);
});

test("a picture goes where the code will look for it, and its line loads it", () => {
  const plain = { entry: "src/main.py", paths: [], source: `${WINDOW}load("art/boss.png")` };
  const zero = { entry: "main.py", paths: [], source: "HEIGHT = 9\ndef draw(): pass" };
  assert.deepEqual(["a.png", "boss.png"].map((name) => placeFor(name, plain)), ["src/a.png", "src/art/boss.png"]);
  assert.equal(placeFor("1 Héro.PNG", zero), "images/my_1_hero.png");
  assert.equal(codeFor('src/a "b".wav', plain).load, 'a_b_sound = pygame.mixer.Sound("a \\"b\\".wav")');
  assert.equal(codeFor("images/hero.png", zero).load, 'hero = Actor("hero", (400, 300))');
  assert.deepEqual([plain, zero].map(({ source }) => placeToLoad(source).at), [WINDOW.length - 1, 10]);
});
