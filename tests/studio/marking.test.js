import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { toCsv } from "../../web/js/marking/csv.js";
import { gamesZip } from "../../web/js/marking/games.js";
import { findHandIns } from "../../web/js/marking/hand-ins.js";
import { takeIn } from "../../web/js/marking/intake.js";
import { hardest, tally } from "../../web/js/marking/marks.js";
import { studentName } from "../../web/js/marking/names.js";
import { listZip } from "../../web/js/projects/zip.js";
import { filesOf } from "./helpers.js";

const GAME = "import pygame\npygame.display.set_mode((9, 9))\n";
const zip = (texts) => zipSync(filesOf(texts));
const game = zip({ "main.py": GAME, "images/hero.png": "x" });

function opened(texts) {
  return Object.entries(filesOf(texts)).map(([path, bytes]) => {
    return { path, size: bytes.length, read: async () => bytes, file: new Blob([bytes]) };
  });
}

/** Returns what the teacher is shown for some opened files: each name, with its files or fault. */
async function sorted(texts) {
  const found = await findHandIns(opened(texts));
  const rows = found.map(async (each) => {
    const others = found.filter((other) => other !== each).map(({ path }) => path);
    const files = each.read().then(({ files }) => Object.keys(files).sort().join(" "));
    return [studentName(each.path, "", others), await files.catch(({ message }) => message)];
  });
  return Object.fromEntries(await Promise.all(rows));
}

const WHOLE = "images/hero.png main.py";
const CLASSES = {
  "zips picked together": { "Ana.zip": game, "Bo.zip": game },
  "a dropped folder": { "9B/Ana.zip": game, "9B/Bo.zip": game, "9B/desktop.ini": "" },
  "a zip of zips": { "9B.zip": zip({ "Work/Ana.zip": game, "Work/Bo.zip": game }) },
  "a Mac's zip of zips": {
    "9B.zip": zip({ "Ana.zip": game, "Bo.zip": game, "__MACOSX/._Ana.zip": "x" }),
  },
  Moodle: {
    "9B.zip": zip({
      "Ana_1041_assignsubmission_file_/Shooter.zip": game,
      "Bo_1042_assignsubmission_file_/Shooter.zip": game,
      "Bo_1042_assignsubmission_file_/notes.docx": "x",
    }),
  },
  Canvas: { "9B.zip": zip({ "Ana_104_5521_Shooter.zip": game, "Bo_LATE_105_5522_a.zip": game }) },
  Blackboard: {
    "9B.zip": zip({
      "Lab 3_Ana_attempt_2026-01-05-09-00-00_Shooter.zip": game,
      "Lab 3_Ana_attempt_2026-01-05-09-00-00.txt": "x",
      "Lab 3_Bo_attempt_2026-01-05-09-10-00_Shooter.zip": game,
    }),
  },
  Teams: {
    "9B.zip": zip({ "Files/Ana/Lab/Version 1/a.zip": game, "Files/Bo/Lab/Version 1/a.zip": game }),
  },
  "a folder each, and one zipped twice": {
    "9B.zip": zip({
      "Ana\\main.py": GAME,
      "Ana\\images\\hero.png": "x",
      "Bo.zip": zip({ "Shooter.zip": game }),
    }),
  },
};

for (const [name, files] of Object.entries(CLASSES)) {
  test(`finds each student in ${name}`, async () => {
    assert.deepEqual(await sorted(files), { Ana: WHOLE, Bo: WHOLE });
  });
}

test("one project's own files and folders are not taken for students", async () => {
  const parts = { "game.py": GAME, "enemy.py": "", "hero.py": "", "old.zip": game };
  assert.deepEqual(await sorted({ "Ana.zip": zip(parts) }), {
    Ana: "enemy.py game.py hero.py old.zip",
  });
  assert.deepEqual(await sorted({ "Ana/src/game.py": GAME, "Ana/tests/test_it.py": "" }), {
    Ana: "src/game.py tests/test_it.py",
  });
});

test("lone Python files are a hand-in each", async () => {
  const files = { "Ana.py": GAME, "Bo.py": GAME, "Cy.py": GAME };
  const expected = { Ana: "main.py", Bo: "main.py", Cy: "main.py" };
  assert.deepEqual(await sorted(files), expected);
  assert.deepEqual(await sorted({ "9B.zip": zip(files) }), expected);
});

test("one student's lone file does not make the class one project", async () => {
  const zips = { "Ana.zip": game, "Bo.zip": game, "main.py": GAME };
  for (const files of [zips, { "9B.zip": zip(zips) }]) {
    assert.deepEqual(await sorted(files), { Ana: WHOLE, Bo: WHOLE, main: "main.py" });
  }
  const folders = { "9B/Ana/main.py": GAME, "9B/Bo/main.py": GAME, "9B/Cy.py": GAME };
  assert.deepEqual(await sorted(folders), { Ana: "main.py", Bo: "main.py", Cy: "main.py" });
});

for (const [platform, prefix] of Object.entries({
  Canvas: (name, number) => `${name}_104_552${number}_`,
  Blackboard: (name) => `Lab 3_${name}_attempt_2026-01-05-09-00-00_`,
  "Moodle without folders": (name) => `${name}_1041_assignsubmission_file_`,
})) {
  test(`a student's several files are one hand-in in ${platform}`, async () => {
    const files = {
      [`${prefix("Ana", 1)}main.py`]: "import game",
      [`${prefix("Ana", 2)}game-1.py`]: GAME,
      [`${prefix("Bo", 3)}Shooter.zip`]: game,
      [`${prefix("Bo", 4)}notes.docx`]: "x",
    };
    assert.deepEqual(await sorted({ "9B.zip": zip(files) }), { Ana: "game.py main.py", Bo: WHOLE });
  });
}

test("a student who sent the wrong kind of file still has a row", async () => {
  for (const files of [
    { "Ana.zip": game, "Cy.zip": game, "Bo.txt": GAME },
    { "Ana.zip": game, "Bo.rar": "x" },
    { "Ana_1_assignsubmission_file/a.zip": game, "Bo_2_assignsubmission_file/a.pdf": "x" },
    {
      "Lab 3_Ana_attempt_2026-01-05-09-00-00_Shooter.zip": game,
      "Lab 3_Bo_attempt_2026-01-05-09-10-00.txt": "x",
    },
  ]) {
    const rows = await sorted({ "9B.zip": zip(files) });
    assert.equal(rows.Ana, WHOLE);
    assert.match(rows.Bo, /Python file/);
  }
});

test("a game that is kept in its virtual environment's folder is found", async () => {
  const bo = { "pyvenv.cfg": "", "Lib/site-packages/a.py": "", "main.py": GAME };
  const inFolder = Object.entries(bo).map(([path, text]) => [`Bo/${path}`, text]);
  for (const files of [{ "Bo.zip": zip(bo) }, Object.fromEntries(inFolder)]) {
    const rows = await sorted({ "9B.zip": zip({ "Ana.zip": game, ...files }) });
    assert.deepEqual(rows, { Ana: WHOLE, Bo: "main.py" });
  }
});

test("two files of one name are two hand-ins", async () => {
  const twice = [...opened({ "Shooter.zip": game }), ...opened({ "Shooter.zip": game })];
  assert.equal((await findHandIns(twice)).length, 2);
});

test("a huge lone file spoils only its own row", async () => {
  const huge = new Uint8Array(101_000_000);
  const { Cy, ...rest } = await sorted({ "9B/Ana.py": GAME, "9B/Bo.py": GAME, "9B/Cy.py": huge });
  assert.deepEqual(rest, { Ana: "main.py", Bo: "main.py" });
  assert.match(Cy, /can hold 100 MB/);
});

test("a student's name does not become a game's title", async () => {
  const [found] = await findHandIns(opened({ "Ana Lee.zip": game }));
  assert.equal((await found.read()).title, "My game");
});

test("a class's zip that is downloaded again adds only the late work", async () => {
  const all = [];
  const store = { all, add: (each) => all.push(each), get: (id) => all.find((h) => h.id === id) };
  const take = (files) => takeIn(opened(files), store, [], () => {});
  const early = { "Ana.zip": game, "Bo.zip": game };
  await take({ "9B.zip": zip(early) });
  const again = await take({ "9B (1).zip": zip({ ...early, "Cy.zip": game }) });
  assert.deepEqual(again, { total: 3, repeats: 2 });
  const apart = await take({ "Shooter.zip": game, "Shooter (1).zip": game });
  assert.deepEqual(apart, { total: 2, repeats: 0 });
});

test("a spreadsheet says who is unchecked, and has no mark from another assignment", () => {
  const assignments = ["A", "B"].map((name) => ({ name, requirements: [{ code: `${name}-1` }] }));
  const marks = { "A-1": "pass" };
  const handIns = [
    { assignment: "A", marks, results: [] },
    { assignment: "B", marks, results: null },
  ];
  const { data } = Papa.parse(toCsv(handIns, assignments), { header: true, skipEmptyLines: true });
  assert.deepEqual(
    data.map((row) => [row["A-1"], row.Problem]),
    [
      ["1", ""],
      ["", "Not checked yet"],
    ],
  );
});

test("a blocked result is no new fault, and a challenge is outside the total", () => {
  const requirements = [1, 2, null].map((step, at) => ({ code: `A-${at + 1}`, step }));
  const assignment = { name: "a", title: "A", requirements };
  const handIn = (first, second, marks) => ({
    assignment: "a",
    marks,
    results: [
      { requirement: "A-1", result: "fail", blocked_by: first },
      { requirement: "A-2", result: "fail", blocked_by: second },
      { requirement: "A-3", result: "teacher" },
    ],
  });
  const handIns = [
    handIn(undefined, "A-1", { "A-3": "pass" }),
    handIn(null, "A-1", { "A-2": "fail" }),
    handIn("start", "start", {}),
  ];
  const tallies = tally(handIns, assignment);
  assert.deepEqual(
    tallies.map(({ failed }) => failed),
    [2, 1],
  );
  assert.deepEqual(hardest(tallies), [tallies[0]]);
  const { data } = Papa.parse(toCsv(handIns, [assignment]), { skipEmptyLines: true });
  assert.deepEqual(
    data.map((row) => row.slice(2, 8).join()),
    ["A-1,A-2,Passed,Out of,To mark,A-3", "0,0,0,2,0,1", "0,0,0,2,0,", "0,0,0,2,0,"],
  );
});

test("each kind of broken hand-in gets its own words, and spoils no other", async () => {
  const broken = {
    "cut.zip": game.slice(0, 40),
    "essay.docx": "x",
    "empty.zip": zip({}),
    "huge.zip": zip({ "main.py": GAME, "film.mp4": new Uint8Array(101_000_000) }),
    "outside.zip": zip({ "main.py": GAME, "../x.py": "" }),
    "nested.zip": zip({ "a.zip": zip({ "b.zip": zip({ "c.zip": game }) }) }),
  };
  const rows = await sorted({ "9B.zip": zip({ ...broken, "Ana.zip": game }) });
  assert.equal(rows.Ana, WHOLE);
  assert.match(rows.cut, /not a whole zip/);
  assert.match(rows.essay, /neither a zip nor a Python file/);
  assert.match(rows.empty, /no Python file/);
  assert.match(rows.huge, /can hold 100 MB/);
  assert.match(rows.outside, /leads outside/);
  assert.match(rows.nested, /too many zips/);
});

test("more hand-ins than the limit are refused", async () => {
  const many = Array.from({ length: 1001 }, (_, number) => [`${number}.py`, GAME]);
  await assert.rejects(sorted(Object.fromEntries(many)), /more than 1,000 hand-ins/);
});

test("names stay text in a spreadsheet, and ordinary ones stay as they are", () => {
  const changed = ["=1+1", "+44", "-x", "@home", " =A1", "=a\nb", "007", "1-2", "3/4", "Mar 1", "1e5"];
  const plain = ["Zoë", '"Bo", the 2nd', "Ana\nMaria", "12", "May", "Student 07", "李 明"];
  const names = [...changed, ...plain];
  const handIns = names.map((name) => ({ name, comment: name, path: "", problem: "", marks: {} }));
  const { data } = Papa.parse(toCsv(handIns, []), { header: true, skipEmptyLines: true });
  const expected = [...changed.map((name) => `'${name}`), ...plain];
  for (const column of ["Student", "Comment"]) {
    assert.deepEqual(
      data.map((row) => row[column]),
      expected,
    );
  }
});

test("published games never share an address, nor take the site's own", async () => {
  const files = filesOf({ "main.py": GAME });
  const authors = ["Zoë", "zoe!", "", ""];
  const projects = authors.map((author) => ({ title: "Shooter", author, entry: "main.py", files }));
  assert.deepEqual(
    (await listZip(await gamesZip(projects))).map(({ path }) => path),
    ["Shooter by Zoë.zip", "Shooter by zoe! 2.zip", "Shooter 1.zip", "Shooter 2.zip"],
  );
});
