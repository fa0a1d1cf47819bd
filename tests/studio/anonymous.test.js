import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutNames } from "../../web/js/projects/anonymous.js";
import { summaryOf } from "../../web/js/projects/card.js";
import { signed } from "../../web/js/projects/screenshot.js";
import { readText } from "../../web/js/projects/text.js";
import { filesOf } from "./helpers.js";

function scrub(texts, { title = "Stars", author = "", student = "Zoë White" } = {}) {
  const project = { title, author, entry: Object.keys(texts)[0], files: filesOf(texts) };
  return withoutNames(project, { student, others: ["Max Li", "王小明"], title: "Shooter" });
}

test("a title loses its names", () => {
  const titles = {
    "Zoë's Space Race": "Space Race",
    "Stars by zoe white and Max": "Stars",
    ZoeWhite: "Shooter",
    whitezoe_123_456_stars: "stars",
    "Zoetrope 2": "Zoetrope 2",
    "Stars (zw99)": "Stars (zw99)",
    王小明的游戏: "的游戏",
  };
  for (const [title, plain] of Object.entries(titles)) {
    assert.equal(scrub({ "main.py": "" }, { title }).project.title, plain);
  }
  assert.equal(scrub({ "main.py": "" }, { student: "Shooter 3" }).project.title, "Stars");
});

test("comments, docstrings, sentences and notes lose their names", () => {
  const code = `"""Stars, by Zoë White."""\r\n# ZOE and Max\r\nsay(f"Hi {n}\\nZed's game", "Max score")\r\n`;
  const texts = { "main.py": code, "README.md": "By max li", "recess.toml": 'author = "Zed"' };
  const { project, changed, left } = scrub(texts, { author: "Zed" });
  assert.equal(
    new TextDecoder().decode(project.files["main.py"]),
    `"""Stars, by a student."""\r\n# a student and a student\r\nsay(f"Hi {n}\\na student's game", "Max score")\r\n`,
  );
  assert.equal(readText(project.files["README.md"]), "By a student");
  assert.deepEqual(Object.keys(project.files), ["main.py", "README.md"]);
  assert.deepEqual([project.author, changed.length, left], ["", 4, []]);
  assert.equal(summaryOf(project), "Stars, by a student.");
});

test("what the game may depend on is left as it is, and listed", () => {
  const lines = ['fill("White")', "zoe = 1", 'load("art/Zoe White.png")', 'f"a {Zoe} b"', "max(1)"];
  const texts = { "main.py": lines.join("\n"), "art/Zoe White.png": "\0", "best.txt": "zoe 9" };
  const { project, left } = scrub(texts);
  assert.deepEqual(project.files, filesOf(texts));
  assert.deepEqual(
    left.map(({ path, line }) => `${path}:${line}`),
    ["art/Zoe White.png:0", "main.py:1", "main.py:2", "main.py:3", "main.py:4", "best.txt:1"],
  );
});

test("a file named after its student is renamed, unless another uses it", () => {
  const { project, left } = scrub({ "zoe_game.py": "pass" });
  assert.deepEqual([project.entry, Object.keys(project.files), left], ["main.py", ["main.py"], []]);
  assert.equal(scrub({ "zoe.py": "pass", "b.py": "import zoe" }).project.entry, "zoe.py");
});

test("a screenshot that may show a name is dropped", () => {
  const picture = { "screenshot.png": signed(new Uint8Array(50)) };
  const keeps = (code) => "screenshot.png" in scrub({ "main.py": code, ...picture }).project.files;
  assert.deepEqual([keeps('draw("by Zoë")'), keeps("# Zoë's")], [false, true]);
});
