import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { findEntries } from "../../web/js/projects/entry.js";
import { applyOldEdits, findOldEdits } from "../../web/js/projects/old-edits.js";
import { freePath, MAX_BYTES, MAX_FILES, ProjectError } from "../../web/js/projects/project.js";
import { answered, questionAbout } from "../../web/js/projects/questions.js";
import { readZip } from "../../web/js/projects/read.js";
import { readText, utf8 } from "../../web/js/projects/text.js";
import { writeZip, zipName } from "../../web/js/projects/zip.js";
import { filesOf, noise, raw, sample } from "./helpers.js";
import { checksum } from "../../web/js/support/bytes.js";

const open = (bytes) => readZip(new Blob([bytes]), "From a zip");
const zipOf = (texts, options) => zipSync(filesOf(texts), options);
const refuses = (bytes, words) =>
  assert.rejects(open(bytes), (error) => error instanceof ProjectError && words.test(error.message), `${words}`);
const saved = async (project) => new Uint8Array(await (await writeZip(project)).arrayBuffer());
const replaced = (bytes, from, to) => raw(Buffer.from(bytes).toString("latin1").replaceAll(from, to));

test("a project comes back whole from its zip, and a second trip changes nothing", async () => {
  const files = filesOf({ "game.py": raw("a = '\xe9'\r\n"), "main.py": "", "images/ø.png": noise(999), ".gitignore": "x", constructor: "" });
  const details = { title: 'Zoë\'s "maze"', author: "Player 1", entry: "game.py", assignment: "shooter" };
  const once = await open(await saved({ ...details, files }));
  assert.deepEqual(once, { ...details, files: { ...files, "recess.toml": once.files["recess.toml"] } });
  assert.deepEqual(await open(await saved(once)), once);
});

test("a recess.toml written by hand is left alone until a detail changes", async () => {
  const toml = '\ufeff# mine\r\ntitle = "Maze"\r\nentry = "b.py"\r\ncolour = 3\r\n';
  const project = await open(zipOf({ "a.py": "", "b.py": "", "recess.toml": toml }));
  assert.deepEqual(unzipSync(await saved(project))["recess.toml"], utf8(toml));
  const renamed = readText(unzipSync(await saved({ ...project, title: "New" }))["recess.toml"]);
  assert.equal(renamed.trim(), 'version = 1\ntitle = "New"\nentry = "b.py"\ncolour = 3');
});

test("the sample of version 1 opens", async () => {
  const { files, ...details } = await open(sample("project-v1.zip"));
  assert.deepEqual(details, { title: "Café catch", author: "Player 1", entry: "game.py", assignment: "shooter" });
  assert.deepEqual(Object.keys(files), ["game.py", "hero.png", "recess.toml", "screenshot.png"]);
});

test("a zip from macOS opens without its folder or its clutter", async () => {
  const zip = zipOf({
    "Maze/cafe\u0301.py": "a", "Maze/.DS_Store": "", "__MACOSX/Maze/._x.py": "", "Maze/__pycache__/a.pyc": "",
    "Maze/env/pyvenv.cfg": "", "Maze/env/lib/main.py": "", "Maze/.git/HEAD": "",
  });
  assert.deepEqual(await open(zip), { title: "From a zip", author: "", entry: "café.py", files: filesOf({ "café.py": "a" }) });
});

test("a zip from Windows opens, with backslashes and names in its own code page", async () => {
  const zip = replaced(zipOf({ "Maze\\main.py": "", "Maze\\art\\caf@.png": "", "Maze\\Thumbs.db": "" }), "caf@", "caf\x82");
  assert.deepEqual(Object.keys((await open(zip)).files), ["main.py", "art/café.png"]);
});

test("what cannot be a project is refused with the reason", async () => {
  const good = zipOf({ "main.py": "print('hello')" }, { level: 0 });
  await refuses(utf8("not a zip at all, but long enough"), /not a whole zip/);
  await refuses(good.slice(0, -30), /not a whole zip/);
  await refuses(replaced(good, "hello", "jello"), /not a whole zip/);
  await refuses(zipOf({ "notes.txt": "" }), /no Python file/);
  for (const path of ["../x.py", "/x.py", "C:\\x.py", "a/../../x.py"]) {
    await refuses(zipOf({ "main.py": "", [path]: "" }), /leads outside/);
  }
  await refuses(zipOf({ "main.py": "", "é\nb.py": "" }), /cannot be the name/);
  await refuses(zipOf({ "main.py": "", "recess.toml": "\ntitle = “x”" }), /Line 2 of recess.toml/);
  await refuses(zipOf({ "main.py": "", "recess.toml": "title = 3" }), /title has to be text/);
  await refuses(zipOf({ "main.py": "", "recess.toml": "version = 2" }), /newer Recess/);
});

test("too much is refused before it is unpacked, even if the zip lies about its size", async () => {
  const many = Array.from({ length: MAX_FILES + 1 }, (_, n) => [`${n}.py`, ""]);
  await refuses(zipOf(Object.fromEntries(many), { level: 0 }), /too many files/);
  const claiming = (size) => {
    const zip = zipOf({ "main.py": new Uint8Array(100_000) });
    const view = new DataView(zip.buffer);
    view.setUint32(22, size, true);
    view.setUint32(Buffer.from(zip).indexOf("PK\x01\x02") + 24, size, true);
    return zip;
  };
  await refuses(claiming(MAX_BYTES + 1), /101 MB. A project can hold 100 MB.*main\.py/);
  await refuses(claiming(10), /not a whole zip/);
});

test("a zip that is damaged anywhere is refused, or gives its files unharmed", async () => {
  const whole = zipOf({ "main.py": "import pygame\n".repeat(9) });
  for (const place of whole.keys()) {
    const files = await open(whole.with(place, 0xff)).then(
      (project) => Object.values(project.files).map(readText),
      (error) => assert.ok(error instanceof ProjectError, error.stack),
    );
    if (files) assert.deepEqual(files, ["import pygame\n".repeat(9)]);
  }
});

test("an empty folder lasts through a saved zip, and a zip in a zip opens", async () => {
  const project = await open(zipOf({ "game.zip": zipOf({ "G/main.py": "", "G/saves/": "", ".gitignore": "" }) }));
  assert.deepEqual(Object.keys((await open(await saved(project))).files), ["main.py", "recess.toml", "saves/.gitkeep"]);
});

test("where several files could start a project, someone is asked, and the answer is saved", async () => {
  const window = "pygame.display.set_mode((1, 1))\n";
  const versions = { "v10.py": window, "v2.py": window, "tools.py": "" };
  for (const [manifest, choices] of [["", "v2.py,v10.py"], ['entry = "gone.py"', "tools.py,v2.py,v10.py"]]) {
    const project = await open(zipOf({ ...versions, "recess.toml": manifest }));
    const { answers } = questionAbout(project);
    assert.deepEqual([project.entry, answers.map(({ label }) => label).join()], ["", choices]);
    assert.equal((await open(await saved(answered(project, answers.at(-1))))).entry, "v10.py");
  }
  assert.equal((await open(zipOf({ "renamed.py": "", "recess.toml": 'entry = "main.py"' }))).entry, "renamed.py");
});

test("the file that starts a project is found", () => {
  const window = "pygame.display.set_mode((1, 1))\n";
  for (const [texts, entries] of [
    [{ "game.py": window, "Main.py": "" }, ["Main.py"]],
    [{ "setup.py": window, "test_it.py": window, "pong.py": "" }, ["pong.py"]],
    [{ "a.py": "X = 1", "z.py": `import a\n${window}` }, ["z.py"]],
    [{ "engine.py": window, "menu.py": "from engine import x", "play.py": "import os, menu\nmenu.go()", "tool.py": "go()" }, ["play.py"]],
    [{ "old/game.py": window, "game.py": window }, ["game.py"]],
    [{ "one.py": window, "two.py": window }, ["one.py", "two.py"]],
  ]) {
    assert.deepEqual(findEntries(filesOf(texts)), entries);
  }
});

test("names are safe on any system, and never take another file's place", () => {
  assert.equal(zipName({ title: "../A: b?", author: "Zoë" }), "A b by Zoë.zip");
  assert.equal(zipName({ title: "???", author: "" }), "My game.zip");
  assert.equal(freePath("art/a.png", ["art/A.png", "art/a_2.png"]), "art/a_3.png");
  assert.equal(freePath("art/a.png", ["art"]), "a.png");
});

test("the first release's edits open whole, whatever has become of their originals", () => {
  const text = readText(sample("edits-v1.json"));
  const found = findOldEdits({
    "recess:edits.shooter": text,
    "recess:extra/maze:edits.maze": text,
    "recess:edits.chase": '{"version":1,"files":{}}',
    "recess:edits.joust": '{"version":2}',
    "recess:edits.joust.kept-1": text,
    "recess:shooter": text,
  });
  assert.deepEqual(found.map(({ app, files }) => [app, Boolean(files)]), [["shooter", true], ["maze", true], ["joust", false]]);

  const app = { title: "Jellyfall", entry: "main.py", files: filesOf({ "main.py": "a\r\n", "recess/shooter/main.py": "new" }) };
  const edits = { ...found[0].files, "main.py": { text: "b\n", of: checksum(utf8("a\n")) } };
  const { project, outdated } = applyOldEdits(edits, "shooter", app);
  assert.deepEqual(outdated, ["recess/shooter/main.py", "recess/shooter/gone.py"]);
  assert.deepEqual(project.files, filesOf({
    "main.py": "b\r\n",
    "recess/shooter/main.py": 'print("Café ☕ from an old edit")\n',
    "recess/shooter/gone.py": "GONE = True\n",
  }));
  assert.equal(applyOldEdits(found[1].files, "maze", null).project.entry, "recess/shooter/main.py");
});
