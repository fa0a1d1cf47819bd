import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { answered, questionAbout } from "../../web/js/projects/questions.js";
import { readZip } from "../../web/js/projects/read.js";
import { indentOf, isText, readText, runnable, utf8, writeText } from "../../web/js/projects/text.js";
import { dice, filesOf, raw } from "./helpers.js";

const open = (texts) => readZip(new Blob([zipSync(filesOf(texts))]), "");
const choose = (project, label) => answered(project, questionAbout(project).answers.find((each) => each.label === label));

// Each is a file that says what it is in, and its text as UTF-8.
const STATED = {
  "UTF-8": ["'caf\xc3\xa9'\n", "'café'\n"],
  "UTF-16": ["\xff\xfe'\0\xe9\0'\0\r\0\n\0", "'é'\r\n"],
  "UTF-16 from a Mac": ["\xfe\xff\0'\0\xe9\0'\0\n", "'é'\n"],
  "Windows-1252": ["# coding: cp1252\r\n'\xe9\x80'", "# coding: utf-8\r\n'é€'"],
  "Python's spelling": ["#!python\n# coding=iso8859_5\n'\xd5'\n", "#!python\n# coding=utf-8\n'е'\n"],
  Chinese: ["# -*- coding: cp936 -*-\n'\xd6\xd0'", "# -*- coding: utf-8 -*-\n'中'"],
};

for (const [name, [bytes, text]] of Object.entries(STATED)) {
  test(`code becomes UTF-8, whether it is opened or was stored as it came: ${name}`, async () => {
    assert.ok(isText(raw(bytes)));
    const project = await open({ "main.py": raw(bytes), "data.txt": raw(bytes) });
    assert.deepEqual(project.files, { "main.py": utf8(text), "data.txt": raw(bytes) });
    assert.equal(questionAbout(project), null);
    assert.deepEqual(runnable({ "main.py": raw(bytes) }), { "main.py": utf8(text) });
    assert.deepEqual(writeText(readText(raw(bytes)), raw(bytes)), utf8(text));
  });
}

test("code that does not say its encoding keeps its bytes until someone says", async () => {
  for (const first of ["", "# coding: utf-8", "# coding: ascii"]) {
    const bytes = raw(`${first}\r\nprint('\xd6\xd0\xce\xc4')`);
    const project = await open({ "main.py": "import words", "words.py": bytes });
    assert.deepEqual([project.files["words.py"], runnable(project.files)["words.py"]], [bytes, bytes]);
    const { problem, answers } = questionAbout(project);
    assert.match(problem, /words\.py, line 2: it is not UTF-8/);
    assert.equal(answers.find(({ label }) => label === "Western European").sample, "print('ÖÐÎÄ')");
    const settled = choose(project, "Chinese, simplified");
    assert.deepEqual(settled.files["words.py"], utf8(`${first.replace("ascii", "utf-8")}\r\nprint('中文')`));
    assert.equal(questionAbout(settled), null);
  }
});

test("nobody is asked about a comment, or a file that the game never runs", async () => {
  const project = await open({ "main.py": raw("a = '#'  # caf\xe9"), "old.py": raw("'\xe9'") });
  assert.equal(questionAbout(project), null);
  assert.equal(readText(runnable(project.files)["main.py"]), "a = '#'  # caf\ufffd");
  assert.ok(questionAbout(await open({ "main.py": raw("a = '#1 caf\xe9'") })));
});

test("a recess.toml that does not say its encoding is asked about too", async () => {
  const project = await open({ "main.py": "", "recess.toml": raw('title = "Zo\xeb"') });
  assert.equal(choose(project, "Western European").title, "Zoë");
});

test("whatever is typed reads back the same, with the file's line endings", () => {
  const roll = dice(7);
  const pick = (pieces) => Array.from({ length: roll(12) }, () => pieces[roll(pieces.length)]).join("");
  for (let round = 0; round < 2000; round++) {
    const original = raw(pick(["a", "b", "\n", "\r\n", "\r", "\xc3\xa9", "\t"]));
    const text = pick(["a", "b", "\n", "é", "☕", "Ã©"]);
    assert.equal(readText(writeText(text, original)), text, `over ${original}`);
  }
  assert.deepEqual(writeText("a\nb\n", utf8("a\r\n")), utf8("a\r\nb\r\n"));
});

test("indentation follows the file", () => {
  const files = ["if a:\n\tb\n", "def f():  # two\n\n  b\n", "x = [\n  1]\nif a:\n    b\n", ""];
  assert.deepEqual(files.map(indentOf), ["\t", "  ", "    ", "    "]);
});
