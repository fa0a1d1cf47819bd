import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-web";
import { codeFor, placeFor, placeToLoad } from "../../web/js/studio/help/media.js";
import { callAtEnd, expressionAtEnd, Names } from "../../web/js/studio/help/names.js";
import { projectTable } from "../../web/js/studio/help/outline.js";
import { findProblems, RUFF_SETTINGS } from "../../web/js/studio/help/problems.js";
import { suggestFiles, suggestNames } from "../../web/js/studio/help/suggest.js";
import { mendings } from "../../web/js/studio/help/syntax.js";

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
  ["break", "break", "inside a loop"],
  ["from turtle import *\nfd(1)\nfoward(1)", "foward", "Did you mean “forward”?"],
  ["import turtle\nt = turtle.Turtle()\nt.penup", "t.penup", "Write t.penup()"],
  ["def square():\n    pass\nsquare", "square", "Write square()"],
  ["x = 0\nx == 1", "x == 1", "one ="],
  ["x = 0\nx =+ 1", "x =+ 1", "write +="],
  ["x = 0\nx + 1", "x + 1", "write x += 1"],
  ["a = input()\nint(a)", "int(a)", "a = int(a)"],
  ["a = input()\nif a == 5:\n    pass", "if a == 5:", "never equals a number"],
  ["a = input()\nif a == 'y' or 'yes':\n    pass", "if a == 'y' or 'yes':", "always true"],
  ["a = input()\nif a.lower == 'y':\n    pass", "if a.lower == 'y':", "a.lower()"],
  ["a = 1\nprint('Hi {a}')", "print('Hi {a}')", "put an f"],
  ["from turtle import *\nlisten()\nonkey(home(), 'a')", "onkey(home(), 'a')", "no brackets"],
  ["from turtle import *\nonkey(home, 'a')", "onkey(home, 'a')", "listen()"],
  [`${WINDOW}while True:\n    pygame.display.flip\n`, "pygame.display.flip", "Write pygame.display.flip()"],
  [`${WINDOW}while True:\n    pygame.transform.flip(screen, 1, 0)\n`, "while True:", "never calls pygame.display.flip()"],
]) {
  test(`marked while typing: ${words}`, () => {
    const [[text, message], ...more] = marks(source);
    assert.deepEqual([text, more], [marked, []]);
    assert.ok(message.includes(words), message);
  });
}

test("an error that is marked while typing gets the advice that its run would", () => {
  const [lines, differing] = [readFileSync(`${process.env.SAMPLES}/../studio/mistakes.txt`, "utf8").split("\n"), []];
  let [before, count] = ["", 0];
  for (const [program, words] of lines.map((line) => line.replaceAll("⏎", "\n").split(" ⇒ "))) {
    if (program.startsWith("With:")) before = `${program.slice(5)}\n`.trimStart();
    if (!words || program.startsWith("#")) continue;
    const source = `${before}${program}\n`;
    const [first] = findProblems(source, ruff.check(source), table, () => []);
    if (first?.severity === "error" && ++count && !first.message.includes(words)) differing.push(words);
  }
  assert.ok(count > 120, count);
  // Ruff does not tell these from their neighbours.
  assert.deepEqual(differing, ["needs a }", "between { and }", "tabs and spaces"]);
});

test("pasted code is mended, and its text and comments are left alone", () => {
  const pasted = "if x\u00a0≥ 1:\u200b  # a – b\n\u00a0 print（“It’s – 😀”, ‘a’, \"“b”\", é – 1, \"c”）";
  const mended = mendings(pasted).reduceRight((text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to), pasted);
  assert.equal(mended, `if x >= 1:  # a – b\n  print("It’s – 😀", 'a', "“b”", é - 1, "c")`);
  assert.equal(findProblems(pasted, ruff.check(pasted), table, () => [])[0].actions[0].name, "Mend");
});

test("the student's own names and files are offered", () => {
  const own = { "settings.py": "WIDTH = 9\ndef beep(pitch): pass", "things.py": "class Hero:\n    def __init__(self, x):\n        self.lives = 3\n        self.rect = pygame.Rect()\n    def jump(self, height): pass" };
  const files = Object.entries(own).map(([path, text]) => [path, new TextEncoder().encode(text)]);
  const project = { table: { ...projectTable(files), ...table }, entry: "main.py", paths: [...Object.keys(own), "images/cat.png", "pop.wav", "scores.txt"] };
  const offered = (suggest, code) => suggest(code, code.length, project)?.options.map(({ label, detail }) => label + (detail ?? ""));
  for (const [code, wanted] of [
    ["import set", "settings"], ["from things import H", "Hero(x)"], ["import settings\nsettings.", "WIDTH"],
    ["from settings import *\nb", "beep(pitch)"], ["from things import Hero\nhero = Hero(1)\nhero.", "jump(height)"],
    ["import things\nhero = things.Hero(1)\nhero.rect.", "centerx"], [`${own["things.py"]}\n    def hit(self):\n        self.l`, "lives"],
    ["if 1:\n    prize, größe = 1, 2\npr", "prize"], ["import turtle\nt = turtle.Turtle()\nt.", "forward(distance)"],
    ["import turtle\ns = turtle.Screen()\ns.", "bgcolor(*args)"], ["import pygame\nbig = pygame.font.SysFont('a', 9)\nbig.", "get_height()"], ["import random\nrandom.", "randint(a, b)"],
  ]) {
    assert.ok(offered(suggestNames, code).includes(wanted), code);
  }
  const calls = ['pygame.image.load("ima', "Actor('", 'pygame.mixer.Sound("', 'open("', 'print("'];
  assert.deepEqual(calls.map((code) => offered(suggestFiles, code)), [["images/cat.png"], ["cat"], ["pop.wav"], ["scores.txt"], undefined]);
});

test("good code has no marks, whatever its style", () => {
  for (const source of [
    "import os,sys\nfrom settings import *\nl=WIDTH;unused=1",
    "from math import *\nfrom random import *\nprint(tau, gauss, f'{tau}', [\n    tau + 1\n])",
    "a = input()\na = int(a)\nif a == 5:\n    print('{b}')",
    "def back(x):\n    return -x",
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
