import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_CHARACTERS, MAX_SPANS, Terminal } from "../../web/js/player/terminal.js";

function spansOf(writes) {
  const terminal = new Terminal();
  for (const text of writes) terminal.write(text);
  return terminal.spans;
}

const textOf = (writes) => spansOf(writes).reduce((all, { text }) => all + text, "");

const SHOWN = {
  "\x1b[31mdanger\x1b[0m and \x1b[1;42msafe\x1b[m\n": "danger and safe\n",
  "\rloading 0\rloading 1\rloading 2\n": "loading 2\n",
  "12345\rab": "ab345",
  "12345\r\x1b[Kab": "ab",
  "12345\x1b[2K\rab": "ab",
  "one\r\ntwo": "one\ntwo",
  "ab\b\b\bc\td": "c\td",
  "old\n\fnew": "new",
  "old\nold\x1b[2J\x1b[Hnew": "new",
  "old\nold\x1b[H\x1b[Jnew": "new",
  "old\x1bcnew": "new",
  "one\ntwo\n\x1b[F\x1b[Kthree\n": "one\nthree\n",
  "ab\ncd\x1b[1;2Hx": "ax\ncd",
  "\x1b[?25l\x07\x1b]0;Title\x07\x1b(B<b>é</b>": "<b>é</b>",
  "\x1b[38;5;999m\x1b[38;2m\x1b[;;ma": "a",
};

test("codes act as in a terminal, wherever the output is split", () => {
  for (const [output, shown] of Object.entries(SHOWN)) {
    assert.equal(textOf([output]), shown);
    assert.deepEqual(spansOf([...output]), spansOf([output]));
  }
});

test("a colour lasts until it is reset, and an emoji is one character", () => {
  const [red, plain, green] = spansOf(["\x1b[31mdan", "ger\x1b[0m and \x1b[1;42msafe"]);
  assert.deepEqual([red.text, plain], ["danger", { text: " and ", style: "" }]);
  assert.match(red.style, /^color:.*#bb0000/);
  assert.match(green.style, /^background:.*#00bb00.*font-weight/);
  assert.equal(textOf(["🙂b\rx"]), "xb");
});

test("a flood leaves only its end", () => {
  for (const piece of ["x", "x\n", "\n", "\x1b[999999B\x1b[999999Cx"]) {
    const text = textOf([...Array(3).fill(piece.repeat(piece[2] ? 500 : 30_000)), "end"]);
    assert.equal(text.length, MAX_CHARACTERS);
    assert.ok(text.endsWith("end"));
  }
  assert.equal(spansOf(["\x1b[31ma\x1b[32mb".repeat(9000)]).length, MAX_SPANS);
});
