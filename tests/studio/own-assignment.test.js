import assert from "node:assert/strict";
import { test } from "node:test";
import { dated, forStudents, identify, unpack, withNewKey } from "../../web/js/assignments/copies.js";
import { copyFor, toRun } from "../../web/js/projects/assignment.js";
import { readAssignment } from "../../web/js/assignments/read.js";
import { readLink } from "../../web/js/projects/link.js";
import { readToPublish } from "../../web/js/projects/published.js";
import { readZip } from "../../web/js/projects/read.js";
import { readText, utf8 } from "../../web/js/projects/text.js";
import { withCheck, withoutChecks } from "../../web/js/studio/author/python-checks.js";
import { filesOf, noise, sample } from "./helpers.js";
import { pack } from "../../web/js/projects/zip.js";

const ABOUT = `format = 1
title = "Sums"
summary = ""
[requirements]
R1 = { step = 1, text = "It adds.", teacher = "SECRET note", points = 3 }
R2 = { step = 1, text = "It is polite." }
[checks]
R1 = ["Given [3] and [4], it prints [7]"]
`;
const folder = (more = {}) =>
  filesOf({
    "assignment.toml": ABOUT,
    "brief.md": "Add up.\n\n## Step 1: Add\n\n![Like so](pictures/shown.png)\n",
    "pictures/shown.png": "picture",
    "pictures/unused.png": "SECRET picture",
    "starter/main.py": "# Write here.\n",
    "starter/data.txt": "data",
    "answer/main.py": "print('SECRET')\n",
    "checks.py": 'import helper\n@check("R2")\ndef polite(game): yield\n',
    "helper.py": "HELP = 1\n",
    "solution.py": "print('SECRET')\n",
    "bugs.toml": "# SECRET",
    "screenshot.png": "SECRET picture",
    ...more,
  });

test("the students' copy has what they need, and nothing of the answer or the key", () => {
  const own = dated(withNewKey(folder()), 5);
  const { files, assignment } = forStudents(own);
  assert.deepEqual(Object.keys(files).sort(), [
    "assignment.toml",
    "brief.md",
    "checks.py",
    "helper.py",
    "pictures/shown.png",
    "starter/data.txt",
    "starter/main.py",
  ]);
  assert.doesNotMatch(Object.values(files).map(readText).join(), /SECRET|key =/);
  assert.deepEqual(identify(files), { name: assignment, title: "Sums", sent: 5, isTeachers: false });
  assert.deepEqual(identify(own), { name: assignment, title: "Sums", sent: 5, isTeachers: true });
});

test("a students' copy that is given a key is another assignment", () => {
  const { files, assignment } = forStudents(withNewKey(folder()));
  const forged = `key = "${assignment}"\n${readText(files["assignment.toml"])}`;
  assert.notEqual(identify({ ...files, "assignment.toml": utf8(forged) }).name, assignment);
});

test("a copy cannot take the name of one of the site's", () => {
  const files = folder({ "assignment.toml": `name = "shooter"\n${ABOUT}` });
  assert.throws(() => identify(files), /never been sent/);
});

test("a damaged, oversized or newer copy is refused with its cause", async () => {
  const own = withNewKey(folder());
  const about = (from, to) => ({
    "assignment.toml": utf8(readText(own["assignment.toml"]).replace(from, to)),
  });
  for (const [change, words] of [
    [about("format = 1", "format = 2"), /newer Recess/],
    [about('"Sums"', "“Sums”"), /Line \d+ of assignment.toml cannot be read/],
    [about("it prints", "it sings"), /does not know the sentence/],
    [about("points = 3", "points = -3"), /points has to be a number from 0/],
    [{ "brief.md": utf8("No steps.") }, /needs a heading "## Step 1/],
    [{ "starter/big.ogg": new Uint8Array(21 * 2 ** 20) }, /can hold 20 MB/],
  ]) {
    assert.throws(() => identify({ ...own, ...change }), words);
  }
  assert.deepEqual(await unpack(pack(own)), own);
  await assert.rejects(unpack(noise(300)), /not a whole zip/);
});

test("a brief is text and its own pictures, whatever it holds", () => {
  const text = `## Step 1: <b>Add</b>

<script>alert(1)</script> <img src=x onerror=alert(1)> [a](javascript:alert(1))
![a](https://example.com/spy.png) ![b](pictures/drawn.svg) ![c" onerror="alert(1)](pictures/shown.png)

\`\`\`python below: "><img src=x>
"</code><img src=x>"
\`\`\`
`;
  const files = folder({ "brief.md": text, "pictures/drawn.svg": "<svg/>" });
  const html = readAssignment(files, (path) => `own/${path}`).brief.map((each) => each.html).join("");
  assert.deepEqual(html.match(/<(script|img|a)\b( src="[^"]*")?/g), ['<img src="own/pictures/shown.png"']);
  assert.doesNotMatch(html, /" onerror="/);
});

test("What Check needs is folded only if the brief's own list has every name", () => {
  const sentence = "Holding [Left] scrolls [far.png, near.png] for ever, with no gap";
  const about = ABOUT.replace("Given [3] and [4], it prints [7]", sentence);
  const isFolded = (text) => {
    const files = folder({ "assignment.toml": about, "brief.md": `${text}\n\n## Step 1: Go` });
    return Boolean(readAssignment(files, String).brief[1].isAside);
  };
  const texts = ["", "## What Check needs\n`far.png`", "## What Check needs\n`far.png`, `near.png`"];
  assert.deepEqual(texts.map(isFolded), [false, false, true]);
});

test("Run gives the answer the starter's files, and none of the rest", () => {
  const { files } = toRun({ files: folder(), entry: "answer/main.py" });
  assert.deepEqual(Object.keys(files).sort(), ["answer/data.txt", "answer/main.py"]);
});

test("the samples of both copies are one assignment", async () => {
  const own = await readZip(new Blob([sample("own-assignment-v1.zip")]), "");
  const { project: sent } = await readLink(readText(sample("own-assignment-v1.txt")), {});
  const whose = [own, sent].map((each) => copyFor(each, Object.keys(each.files)));
  assert.deepEqual(whose, ["teacher", "student"]);
  assert.equal(identify(own.files).name, identify(sent.files).name);
  const points = readAssignment(sent.files, String).requirements.map((each) => each.points);
  assert.deepEqual(points, [1, 4, 1]);
});

test("a starter is refused if it is the whole answer, in all of its files", () => {
  const same = { "starter/main.py": "import game  # Yours\n", "answer/main.py": "import game\n" };
  const sent = (more) => forStudents(withNewKey(folder({ ...same, ...more })));
  assert.throws(() => sent({}), /whole answer/);
  assert.ok(sent({ "starter/game.py": "", "answer/game.py": "x = 1" }));
});

test("an assignment is not published as a game", async () => {
  const sources = Object.entries(folder()).map(([path, bytes]) => ({
    path,
    size: bytes.length,
    read: async () => bytes,
  }));
  await assert.rejects(readToPublish(sources, "Sums"), /is an assignment, not a game/);
});

test("a requirement's Python checks are taken out, and nothing else", () => {
  const gone = `@check('R1', needs="R0")\ndef one(\n    game,\n):\n    yield\n\n# Off.\n    yield\n\n\n`;
  const helper = "# Helps.\ndef helper():\n    pass\n\n\n";
  const next = '@check("R10", continues=True)\ndef ten(game):\n    yield\n';
  const source = gone + helper + next;
  assert.equal(withoutChecks(source, "R1"), helper + next.replace(", continues=True", ""));
  assert.equal(withoutChecks(source, "R2"), source);
  assert.equal(withoutChecks(withCheck(source, "R2", true), "R2").trimEnd(), source.trimEnd());
});
