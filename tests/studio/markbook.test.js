import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { isClassFile, openClass, writeClass } from "../../web/js/marking/model/class-file.js";
import { hardest, marksOf, placeOf, tally } from "../../web/js/marking/model/marks.js";
import { upgraded } from "../../web/js/marking/model/migrate.js";
import { newClass, newStudent, PLAIN_RUBRIC, UNMARKED } from "../../web/js/marking/model/records.js";
import { Store } from "../../web/js/marking/model/store.js";
import { join, joinFiles, move, splitFiles, splitOff } from "../../web/js/marking/model/rows.js";
import { admit, enlist } from "../../web/js/marking/model/students.js";
import { filesOf } from "./helpers.js";

// An open channel would keep Node running. With no IndexedDB, a store keeps all in memory.
globalThis.BroadcastChannel = class {
  postMessage() {}
};

const HOUR = 3_600_000;
const assignment = {
  name: "shooter",
  requirements: [
    { code: "SH-1", step: 1, points: 4, isChecked: true },
    { code: "SH-2", step: 2, points: 4, isChecked: true },
    { code: "SH-10", step: null, points: 3, isChecked: false },
    { code: "ALL-9", step: 3, points: 2, isChecked: false },
  ],
};
const results = (...all) =>
  all.map((each, at) => {
    const [result, blocked_by] = each.split(" ");
    return { requirement: `SH-${at + 1}`, result, blocked_by, message: "" };
  });
const own = (shares, version = "v") =>
  Object.fromEntries(Object.entries(shares).map(([code, share]) => [code, { share, version }]));
const marked = (version, work, rubric) =>
  marksOf(
    { assignment, rubric: { ...PLAIN_RUBRIC, ...rubric } },
    { work: { ...UNMARKED, ...work }, versions: version ? [{ id: "v", ...version }] : [] },
  );
const GOOD = { results: results("pass", "pass") };

test("work that is missing, unchecked, unread or in doubt has no mark", () => {
  const doubt = { results: results("pass", "teacher") };
  for (const version of [null, { results: null }, { problem: "Broken" }, doubt]) {
    assert.equal(marked(version, { marks: own({ "ALL-9": 1 }) }).total, null);
    assert.equal(marked(version, { marks: own({ "SH-1": 1, "SH-2": 0, "ALL-9": 1 }) }).total, 6);
  }
  assert.equal(marked({ results: results("fail start", "fail start") }).total, 0);
});

test("a total has changed points, part marks, own lines, extra credit and comments", () => {
  const rubric = {
    points: { "SH-1": 10 },
    lines: [{ code: "Own-1", text: "Looks", points: 5, isExtra: false }],
    comments: [{ id: "c", text: "Magic number", points: -0.1 }],
  };
  const notes = ["c", "c", "deleted"].map((comment) => ({ comment, version: "v", place: null }));
  const marks = own({ "SH-1": 0.5, "SH-10": 1, "Own-1": 0.2 });
  const { total, outOf, toMark, step } = marked(GOOD, { marks, notes }, rubric);
  assert.deepEqual([total, outOf, toMark, step], [5 + 4 + 3 + 1 - 0.2, 21, 1, "1 of 3"]);
});

test("each hour or day begun is charged, down to 0, unless it is excused", () => {
  const due = 100 * HOUR;
  const total = (version, per, percent, work) =>
    marked({ ...GOOD, ...version }, work, { late: { due, per, percent } }).total;
  assert.equal(total({ time: due }, "hour", 2), 8);
  assert.equal(total({ time: due - 1, isLate: true }, "hour", 2), 8);
  assert.equal(total({ time: due + 2 * HOUR + 1 }, "hour", 2), 7.4);
  assert.equal(total({ time: due + 25 * HOUR }, "day", 25), 3);
  assert.equal(total({ time: null, isLate: true }, "day", 25), 5.5);
  assert.equal(total({ time: due + 999 * HOUR }, "day", 25), 0);
  assert.equal(total({ time: due + HOUR }, "day", 25, { isExcused: true }), 8);
});

test("a version with no time is as late as the one before it", () => {
  const rubric = { ...PLAIN_RUBRIC, late: { due: HOUR, per: "hour", percent: 10 } };
  const words = (...versions) => marksOf({ assignment, rubric }, { work: UNMARKED, versions }).late.words;
  assert.equal(words({ time: null }, { time: 3 * HOUR }), "2 hours late");
  assert.equal(words({ time: null }, { isLate: true }), "Late");
  assert.equal(words({ time: null }, { time: HOUR }), "");
});

test("a program that does not start has reached no step", () => {
  assert.equal(marked({ results: results("fail start", "fail start") }).step, "");
});

test("marks and comments carry over to a new version, for a second look", () => {
  const { total, needsSecondLook } = marked(GOOD, { marks: own({ "ALL-9": 1 }, "old") });
  assert.deepEqual([total, needsSecondLook], [10, true]);
  assert.ok(marked(GOOD, { comment: { text: "Good", version: "old" } }).needsSecondLook);
  assert.ok(!marked(GOOD, { marks: own({ "ALL-9": 1 }) }).needsSecondLook);
  const note = { place: { file: "main.py", line: 1, source: "x = 7" } };
  assert.equal(placeOf(note, filesOf({ "main.py": "# New\r\n  x = 7\r\n" })).line, 2);
  assert.equal(placeOf(note, filesOf({ "main.py": "x = SPEED" })), null);
});

test("a blocked result is no new fault", () => {
  const tallies = tally([
    marked({ results: results("fail", "fail SH-1") }),
    marked({ results: results("fail", "fail SH-1") }, { marks: own({ "SH-2": 0 }) }),
    marked({ results: results("fail start", "fail start") }),
  ]);
  assert.deepEqual(tallies.map(({ failed }) => failed), [2, 1, 0]);
  assert.deepEqual(hardest(tallies), [tallies[0]]);
});

function handIn(name, files, more) {
  const project = { title: "", author: "", entry: "main.py", files: filesOf(files) };
  const plain = { platform: "", ids: {}, time: null, isLate: false, problem: "", isNamed: true };
  return { name, path: `${name}.py`, assignment: "shooter", ...plain, read: async () => project, ...more };
}
const code = (text) => ({ "main.py": text });

async function classOf(...handIns) {
  const [store, group] = [new Store("/"), newClass("9B")];
  await store.write([["classes", group.id, group]]);
  const change = (edits) => store.change("", group.id, edits);
  const add = async (...more) => change((await admit(store, group.id, more)).edits);
  const rows = () => store.markbook(store.liveClasses[0], assignment).rows;
  const shape = () => rows().map(({ student, versions }) => `${student.name} ${versions.length}`);
  const mark = ({ student, versions }, shares) => {
    const work = { shooter: { ...UNMARKED, marks: own(shares, versions[0].id) } };
    return change([["students", student.id, { work }]]);
  };
  await add(...handIns);
  return { store, id: group.id, change, add, rows, shape, mark };
}

test("a student has one row, whose newest version counts, and a repeat adds nothing", async () => {
  const { add, rows, shape } = await classOf(handIn("Ana Lee", code("2"), { time: 2 * HOUR }));
  await add(handIn("Lee, Ana", code("1"), { time: HOUR }), handIn("Bo", code("1")));
  await add(handIn("Ana Lee", code("2"), { time: 2 * HOUR, path: "again/a.py" }));
  assert.deepEqual(shape(), ["Ana Lee 2", "Bo 1"]);
  assert.equal(rows()[0].versions[0].time, 2 * HOUR);
});

test("namesakes with other IDs, and files with no name, are never one student", async () => {
  const twins = ["1", "2"].map((canvas) => handIn("Al", code("1"), { ids: { canvas }, path: canvas }));
  const { add, shape } = await classOf(...twins, handIn("main", code("1"), { isNamed: false }));
  await add(handIn("main", code("2"), { isNamed: false }));
  assert.deepEqual(shape(), ["Al 1", "Al 1", "main 1", "main 1"]);
});

test("a class list shows who is missing, and a second replaces it", async () => {
  const { store, change, add, rows, shape } = await classOf(handIn("leeana", code("1")));
  const book = () => store.markbook(store.liveClasses[0], assignment);
  const list = (...names) => change(enlist(store, book(), names.map((name) => ({ name, ids: {}, time: HOUR }))));
  await list("Ana Lee", "Bo Kim", "Bo Kim");
  assert.deepEqual(shape(), ["Ana Lee 1", "Bo Kim 0", "Bo Kim 0"]);
  await list("Cy");
  assert.deepEqual(shape(), ["Ana Lee 1", "Cy 0"]);
  await add(handIn("Cy", code("1")));
  assert.deepEqual(rows().map(({ versions }) => versions[0].time), [HOUR, HOUR]);
});

test("rows are joined and split with their marks, and each step is undone", async () => {
  const { store, id, change, rows, shape, mark } = await classOf(handIn("Ana", code("1")), handIn("Bo", code("2")));
  await mark(rows()[0], { "SH-1": 1 });
  await mark(rows()[1], { "SH-2": 0 });
  const before = structuredClone(rows());
  const given = () => rows().map(({ work }) => Object.keys(work.marks).sort().join());
  await change(join(store, rows()[0].student, rows()[1].student));
  assert.deepEqual([shape(), given()], [["Ana 2"], ["SH-1,SH-2"]]);
  await change(move(store, rows()[0].versions[0], newStudent(id, { name: "Cy" })));
  assert.deepEqual([shape(), given()], [["Ana 1", "Cy 1"], ["SH-1", "SH-2"]]);
  store.undo();
  store.undo();
  assert.deepEqual(rows(), before);
});

test("one hand-in's files are split into rows, and combined again", async () => {
  const game = "import pygame\npygame.display.set_mode((9, 9))\nwhile True:\n    pygame.display.flip()\n";
  const both = { "main.py": game, "game.py": `${game}#` };
  const { store, change, rows, shape } = await classOf(handIn("All", both));
  const [version] = rows()[0].versions;
  await change(await splitFiles(store, version));
  assert.deepEqual(shape(), ["game 1", "main 1"]);
  await change(join(store, rows()[0].student, rows()[1].student));
  await change(await joinFiles(store, rows()[0].versions));
  const { files } = await store.project(rows()[0].versions[0].id);
  assert.deepEqual([shape(), files], [["game 1"], filesOf(both)]);
});

test("a class opens whole from its file, and never over marks that are in no file", async () => {
  const { store, rows, mark } = await classOf(handIn("Ana", { "main.py": "1", "a/b.png": "x" }));
  const save = async (from) => {
    const { file, saves } = await writeClass(from, from.liveClasses[0]);
    await from.write([["classes", from.liveClasses[0].id, { saves }]]);
    return file;
  };
  const [first, home] = [await save(store), new Store("/")];
  assert.ok(await isClassFile(first));
  await openClass(home, first);
  await mark(rows()[0], { "SH-1": 1, "SH-2": 1, "ALL-9": 0.5 });
  const second = await save(store);
  for (const file of [second, second]) await openClass(home, file);
  assert.equal(home.liveClasses.length, 1);
  const book = home.markbook(home.liveClasses[0], assignment);
  const { total, needsSecondLook } = marksOf(book, book.rows[0]);
  assert.deepEqual([total, needsSecondLook], [9, false]);
  assert.deepEqual(await home.project(book.rows[0].versions[0].id), await store.project(rows()[0].versions[0].id));
  await home.write([["classes", book.class.id, { changed: 1 }]]);
  await mark(rows()[0], {});
  await openClass(home, await save(store));
  assert.deepEqual(home.liveClasses.map(({ name }) => name), ["9B", "9B (from file)"]);
});

const sample = (name) => readFileSync(`${process.env.SAMPLES}/${name}`);

test("the sample class opens, and a damaged or newer one changes nothing", async () => {
  const [store, bytes] = [new Store("/"), sample("class-v1.recess-class")];
  const files = unzipSync(bytes);
  const index = new TextDecoder().decode(files["recess-class.json"]);
  const edited = (from, to) => zipSync({ ...files, ...filesOf({ "recess-class.json": index.replace(from, to) }) }, {});
  await assert.rejects(openClass(store, new Blob([bytes.subarray(0, 200)])), /not a whole zip/);
  for (const [from, to, words] of [
    ['"version":1', '"version":2', /newer Recess/],
    ['"notes":[', '"notes":[7,', /damaged/],
    ["{", "", /damaged/],
  ]) {
    await assert.rejects(openClass(store, new Blob([edited(from, to)])), words);
  }
  assert.equal(store.classes.size, 0);
  await openClass(store, new Blob([bytes]));
  const book = store.markbook(store.liveClasses[0], assignment);
  const { total, notes, late } = marksOf(book, book.rows[0]);
  assert.deepEqual([total, notes[0].text, late.words], [6.5, "Name this number", "1 day late"]);
});

test("earlier marks become classes, in which no twin loses its marks", async () => {
  const { handIn: old } = JSON.parse(sample("marks-v1.json"));
  const store = new Store("/");
  const paths = ["9A.zip/a", "9A (1).zip/a", "9B.zip/a", "9B.zip/b", "late.zip"];
  await store.write(upgraded(paths.map((path, at) => ({ ...old, id: `${at} ${path}`, path }))));
  const books = store.liveClasses.map((each) => store.markbook(each, assignment));
  assert.deepEqual(books.map((book) => `${book.class.name} ${book.rows.length}`), ["9A 2", "9B 2", "Earlier marks 1"]);
  for (const row of books.flatMap(({ rows }) => rows)) {
    const { total, comment, needsSecondLook } = marksOf(books[0], row);
    assert.deepEqual([total, comment, needsSecondLook, row.work.isChosen], [8, "Good start.", false, true]);
  }
});

test("a platform's numbers tell the newest version, whichever download is opened first", async () => {
  const sent = (text, serial) => handIn("Ana", code(text), { serial, path: String(serial) });
  const { add, rows } = await classOf(sent("new", 20));
  await add(sent("old", 10));
  await add(sent("new", 20));
  assert.deepEqual(rows()[0].versions.map(({ path }) => path), ["20", "10"]);
  await add(sent("old", 30));
  assert.equal(rows()[0].versions[0].path, "30");
});

test("two students who were joined by mistake and split again keep their own IDs", async () => {
  for (const which of [0, 1]) {
    const pair = ["Ana", "Bo"].map((name) => handIn(name, code(name), { ids: { canvas: name } }));
    const { store, change, rows } = await classOf(...pair);
    await change(join(store, rows()[0].student, rows()[1].student));
    assert.equal(rows()[0].student.ids.canvas, "Ana");
    await change(splitOff(store, rows()[0].versions[which]));
    const shown = rows().map(({ student, versions }) => `${student.name} ${student.ids.canvas} ${versions[0].path}`);
    assert.deepEqual(shown, ["Ana Ana Ana.py", "Bo Bo Bo.py"]);
  }
});
