import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { KEYS, layout, padsFor } from "../../web/js/projects/touch.js";
import { dice, filesOf } from "./helpers.js";

const cellsOf = (rows) => rows.flatMap((row) => row.split(" ")).filter((cell) => cell !== ".");
const codes = ({ left, right }) => cellsOf([...left, ...right]).map((cell) => cell.split(":").at(-1)).sort();
const offered = (texts) => codes(padsFor({ files: filesOf(texts), entry: "main.py" })).join(" ");

test("touch controls offer the keys that a game names", () => {
  for (const [source, expected] of [
    ["pygame.K_1, K_LSHIFT, pygame.KSCAN_Q, KMOD_CTRL", "ControlLeft Digit1 KeyQ ShiftLeft"],
    ["keyboard.left, keys.K_2, keyboard['z'], keys.append(1)", "ArrowLeft Digit2 KeyZ"],
    ["e.key == ord('w'), e.key == 27, e.unicode in 'yn', x == 'b'", "Escape KeyN KeyW KeyY"],
    ["if e.key in (ord('a'), 32) or 'q' == e.unicode or held[ord('d')]:", "KeyA KeyD KeyQ Space"],
    ["if e.unicode.lower() == 'p' or e.unicode == '\\r':", "Enter KeyP"],
    ["match e.unicode:\n    case 'a' | 'b':\n        say('c')", "KeyA KeyB"],
    ["{'left shift': 1, 'hi': 2}[pygame.key.name(e.key)]", "ShiftLeft"],
    ["pygame.K_1 <= e.key <= pygame.K_3", "Digit1 Digit2 Digit3"],
    ["from pygame.locals import *\nprint('a', 'space', '#', BLACK_A, K_b)  # K_UP", "KeyB"],
  ]) {
    assert.equal(offered({ "main.py": source }), expected, source);
  }
});

test("a long broken line does not hang the reader", () => {
  for (const piece of ["'\\", "e.key in (", "1", "match "]) {
    assert.equal(offered({ "main.py": `K_a, key.name\n${piece.repeat(50_000)}` }), "KeyA");
  }
});

test("steering is on the left, and is a stick if it goes up or down", () => {
  assert.deepEqual(layout(["left", "right", "space", "r"]), { left: ["←:ArrowLeft . →:ArrowRight"], right: ["R:KeyR", "Space:Space"], isStick: false });
  assert.deepEqual(layout([..."wasd"]), { left: [". W:KeyW .", "A:KeyA . D:KeyD", ". S:KeyS ."], right: [], isStick: true });
});

test("only the files that a game can reach count", () => {
  const others = { "parts/hero.py": "K_a", "level2.py": "K_b", "old.py": "K_c" };
  assert.equal(offered({ ...others, "main.py": "from parts import (\n  x, hero)\nos.system('py level2.py')" }), "KeyA KeyB");
  assert.equal(offered({ ...others, "main.py": "import_module(name)" }), "KeyA KeyB KeyC");
});

test("every key of a laptop has a button", () => {
  const names = JSON.parse(readFileSync(process.env.KEYS, "utf8"));
  // These take Shift on a keyboard, or are not on one.
  const others = `ac_back ampersand asterisk at caret clear currencysubunit currencyunit dollar euro exclaim
    hash help leftparen menu mode percent power quotedbl rightparen sysreq unknown
    numlock numlockclear scrolllock scrollock`;
  const without = names.filter((name) => !offered({ "main.py": name })).map((name) => name.slice(2).toLowerCase());
  assert.deepEqual(without.sort(), others.split(/\s+/).sort());
});

test("any keys get one button each, in rows that fill their grid", () => {
  const roll = dice(3);
  const steers = ([cell]) => /Arrow|Key[WASD]/.test(cell);
  for (let round = 0; round < 2000; round++) {
    const rarity = 1 + roll(40);
    const keys = KEYS.filter((key) => !roll(steers(key) ? 2 : rarity));
    const pads = layout(keys.map((key) => key[1]));
    assert.deepEqual(cellsOf([...pads.left, ...pads.right]).sort(), keys.map(([cell]) => cell).sort());
    for (const rows of [pads.left, pads.right]) {
      const widths = rows.map((row) => row.split(" ").length);
      assert.ok(widths.every((width) => Math.max(...widths) % width === 0), `${rows}`);
    }
    assert.ok(!pads.isStick || cellsOf(pads.left).every((cell) => steers([cell])));
  }
});
