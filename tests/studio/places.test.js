// Where a brief's example goes in code that is not quite the brief's own.

import assert from "node:assert/strict";
import test from "node:test";
import { findExample, findPlace, readPlace } from "../../web/js/assignments/places.js";

const CODE = `def draw( ):
  screen.fill('red')

# A note at the margin.
  draw_hero()

while True:
  draw()`;

function put(where, example, text = CODE) {
  const code = text.split("\n");
  const edit = findPlace(code, readPlace(where), example.split("\n"), "  ");
  return edit && code.toSpliced(edit.from, edit.to - edit.from, ...edit.lines).join("\n");
}

function lineOf(where, example, text) {
  const [code, place, lines] = [text.split("\n"), readPlace(where), example.split("\n")];
  return findExample(code, place, lines, findPlace(code, place, lines, "  "));
}

test("a fence names a file, a side and a line, or else is no place", () => {
  const place = { file: "game.py", how: "inside", anchor: "def update(" };
  assert.deepEqual(readPlace("game.py inside: def update("), place);
  assert.deepEqual(["", "title=x", "above:", "ending"].map(readPlace), [null, null, null, null]);
});

test("an example takes the student's own indentation, spaces and quotes", () => {
  assert.match(put("inside: def draw()", "if a:\n    b()"), /hero\(\)\n {2}if a:\n {4}b\(\)\n\nwh/);
  assert.match(put("below: while True", "b()"), /True:\n {2}b\(\)\n {2}draw\(\)$/);
  assert.match(put("above: draw()", "b()"), /True:\n {2}b\(\)\n {2}draw\(\)$/);
  assert.match(put('replace: screen.fill("red', "b()"), /:\n {2}b\(\)\n\n#/);
  assert.equal(put("end", "b()", "a()\n\n"), "a()\nb()\n\n");
  assert.equal(put("below: if a", "b()", "if a:"), "if a:\n  b()");
  assert.equal(put("above: def move(", "b()"), null);
});

test("an example counts as done with other numbers, but not in the wrong place", () => {
  const at = (text) => lineOf("above: draw()", "x += 1", `while True:\n${text}`);
  assert.equal(at("  x += 5\n  draw()"), 1);
  assert.equal(at("x += 1\n  draw()"), -1);
  assert.equal(at("  draw()\n  x += 1"), -1);
  assert.equal(lineOf("end", "go(3)\nstar()", "go(1)\ndot()\ngo(3)\nstar()"), 2);
  assert.equal(lineOf("replace: go(20)", "go(150)", "go(20)"), -1);
  assert.equal(lineOf("replace: go(20)", "go(150)", "go(150)"), 0);
});
