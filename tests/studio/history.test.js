import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { readWithHistory, writeWithHistory } from "../../web/js/projects/history/file.js";
import { MAX_HISTORY_BYTES, MAX_VERSIONS, thinned } from "../../web/js/projects/history/versions.js";
import { OpenProject } from "../../web/js/projects/open-project.js";
import { freePath, MAX_BYTES, MAX_FILES, MAX_PATH, MB } from "../../web/js/projects/project.js";
import { readToPublish } from "../../web/js/projects/published.js";
import { readSources, readZip } from "../../web/js/projects/read.js";
import { readText, utf8 } from "../../web/js/projects/text.js";
import { listZip } from "../../web/js/projects/zip.js";
import { filesOf, noise, sample } from "./helpers.js";

const GAME = "import pygame\n".repeat(9);
const deny = async () => { throw new Error("denied"); };
const open = async (zip) => readWithHistory(await listZip(new Blob([zip])), "From a zip");
const saved = async (project) =>
  writeWithHistory(project.toProject(), { ...(await project.history.whole(project.work)), progress: { page: 3 } });

/** Its versions stay in memory, as when storage is denied. */
function projectOf(texts, write = async () => [], makeRoom = deny) {
  const store = { write, history: { versions: deny, contents: deny, add: deny, makeRoom } };
  const info = { id: "1", title: "Maze", author: "", entry: "main.py" };
  return new OpenProject(store, info, new Map(Object.entries(filesOf(texts))));
}

async function past({ history }, path = "main.py") {
  const text = async ({ files }) => files[path] && readText(await history.read(files[path]));
  return Promise.all((await history.list()).map(async (each) => [each.reason, await text(each)]));
}

test("a version is kept before a loss and every few minutes, and not at each key", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const project = projectOf({ "main.py": GAME, "b.py": "b" });
  const type = (...texts) => texts.forEach((text) => project.setFile("main.py", utf8(text)));
  type(`${GAME}#`, `${GAME}#!`, "a", "as", "asd");
  project.delete("b.py");
  type("asdf");
  mock.timers.tick(4 * 60_000);
  type("asdfg", "asdfgh");
  assert.deepEqual(await past(project), [
    ["While typing", GAME],
    ["Before a big change to main.py", `${GAME}#!`],
    ["Before deleting b.py", "asd"],
    ["While typing", "asdf"],
  ]);
});

test("a held Backspace keeps what it began on, once, and mending a typo keeps nothing", async () => {
  const project = projectOf({ "main.py": "" });
  const type = (...texts) => texts.forEach((text) => project.setFile("main.py", utf8(text)));
  type(GAME, `${GAME}pint`, `${GAME}pin`, `${GAME}p`, `${GAME}print`);
  for (let length = GAME.length + 4; length > 9; length--) type(`${GAME}print`.slice(0, length));
  assert.deepEqual(await past(project), [["While typing", ""], ["Before a big change to main.py", `${GAME}print`]]);
});

test("a run and a check of the same work are one version", async () => {
  const project = projectOf({ "main.py": GAME });
  project.history.mark(project.keep("Run"), { ran: true });
  project.history.mark(project.keep("Check"), { checks: [3, 8] });
  const facts = (await project.history.list()).map(({ reason, ran, checks }) => [reason, ran, checks]);
  assert.deepEqual(facts, [["Check", true, [3, 8]]]);
});

test("a replacement can be undone, and one that would break the project changes nothing", async () => {
  const project = projectOf({ "main.py": "mine", art: "" });
  const before = project.toProject();
  assert.throws(() => project.replace(new Map([["main.py", undefined]]), ""), /Run needs main.py/);
  assert.throws(() => project.replace(new Map([["Art/a.png", noise(9)]]), ""), /already a file/);
  const undo = project.replace(new Map([["main.py", undefined], ["go.py", utf8("go")]]), "Before restoring", "go.py");
  assert.deepEqual(project.paths, ["art", "go.py"]);
  undo();
  assert.deepEqual(project.toProject(), before);
  assert.deepEqual(await past(project, "go.py"), [["Before restoring", undefined], ["Before undoing", "go"]]);
});

test("old versions thin out, but the first, the latest and the last that ran stay", () => {
  let versions = [];
  for (let n = 1; n <= 600; n++) {
    const files = { "main.py": `${n}-9000`, ...(n < 595 && { "song.ogg": `s-${30 * MB}` }) };
    ({ versions } = thinned([...versions, { time: n * 60_000, files, ran: n <= 7 }], new Set()));
  }
  const minutes = versions.map(({ time }) => time / 60_000);
  assert.equal(minutes.length, MAX_VERSIONS);
  for (const n of [1, 7, 590, 591, 599, 600]) assert.ok(minutes.includes(n), `${n}`);
  assert.ok(minutes.every((n, at) => !at || n - minutes[at - 1] < 20));
  assert.ok(!thinned(versions, new Set()).kept.has(`s-${30 * MB}`));
  assert.ok(thinned(versions, new Set([`s-${30 * MB}`])).kept.has(`s-${30 * MB}`));
  const heavy = minutes.map((time) => ({ time, files: { "a.txt": `${time}-${MB}` } }));
  assert.equal(thinned(heavy, new Set()).versions.length, MAX_HISTORY_BYTES / MB - 1);
});

test("when storage is full, versions make way for current work", async () => {
  let room = -2;
  const write = async () => {
    if (room < 0) throw new DOMException("", "QuotaExceededError");
    return [];
  };
  const project = projectOf({ "main.py": "" }, write, async () => ++room <= 0);
  await project.note({ page: 1 });
  assert.deepEqual([project.isStored, room], [true, 0]);
});

test("history travels in the saved file, and no other reader sees it", async () => {
  const project = projectOf({ "main.py": GAME, "a.png": noise(50_000), "gone.png": noise(99, 2) });
  project.delete("gone.png");
  project.setFile("main.py", utf8("new"));
  const zip = await saved(project);
  const { extras } = await open(zip);
  assert.deepEqual(extras.contents, (await project.history.whole(project.work)).contents);
  assert.deepEqual([extras.versions.length, extras.contents.size, extras.progress.page], [2, 3, 3]);
  assert.ok(zip.size < 60_000);
  const published = await readToPublish(await listZip(zip), "");
  for (const { files } of [await readZip(zip, ""), published]) {
    assert.deepEqual(Object.keys(files), ["a.png", "main.py", "recess.toml"]);
  }
  assert.deepEqual(published.leftOut, []);
});

test("the sample of version 1 opens, and without its history if that is damaged or newer", async () => {
  const zip = sample("project-history-v1.zip");
  const { versions, contents, progress, game } = (await open(zip)).extras;
  assert.deepEqual(versions.map(({ files }) => readText(contents.get(files["game.py"]))), ["print('first')\n", "print('second')\n"]);
  assert.deepEqual([versions[0].checks, contents.size, progress.page, JSON.parse(readText(game)).items], [[3, 8], 3, 2, [["runs", "7"]]]);
  const indexed = (index) => zipSync(filesOf({ "history.json": JSON.stringify(index) }));
  const withVersion = (more) => indexed({ version: 1, progress: {}, versions: [{ ...versions[0], ...more }] });
  for (const [packed, words] of [
    [noise(99), /damaged/],
    [indexed({ version: 2 }), /newer/],
    [withVersion({ time: "now" }), /damaged/],
    [withVersion({ files: { ...versions[0].files, "../x.py": versions[0].files["game.py"] } }), /damaged/],
  ]) {
    const { project, problem } = await open(zipSync({ ...unzipSync(zip), ".recess/history.zip": packed }));
    assert.match(problem, words);
    assert.equal(readText(project.files["game.py"]), "print('second')\n");
  }
});

test("whatever the studio saves, it can open", async () => {
  const many = Array.from({ length: 1999 }, (_, n) => [`${n}.txt`, ""]);
  const project = projectOf({ "main.py": "", ...Object.fromEntries(many) });
  project.keep("Saved");
  const opened = await open(await saved(project));
  assert.deepEqual([Object.keys(opened.project.files).length, opened.extras.versions.length], [2001, 1]);

  // At both limits, with the manifest on top.
  const listed = (path) => ({ path, size: MAX_BYTES / MAX_FILES, read: async () => noise(0) });
  const full = Array.from({ length: MAX_FILES }, (_, n) => listed(`${n}.txt`));
  assert.equal(Object.keys(await readSources([...full, listed("recess.toml")])).length, MAX_FILES + 1);
  assert.throws(() => project.add(filesOf({ "pyvenv.cfg": "" })), /would be left out/);
  const long = `${"a".repeat(MAX_PATH - 3)}.py`;
  assert.equal(freePath(long, [long]), `${"a".repeat(MAX_PATH - 5)}_2.py`);
});
