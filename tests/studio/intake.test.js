import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { recogniser } from "../../web/js/marking/intake/assignment.js";
import { sortHandIns } from "../../web/js/marking/intake/hand-ins.js";
import { findStudent } from "../../web/js/marking/intake/people.js";
import { joinProjects, splitProject } from "../../web/js/marking/intake/regroup.js";
import { readTime } from "../../web/js/projects/batch/platforms.js";
import { filesOf, sample } from "./helpers.js";

const GAME = "import pygame\npygame.display.set_mode((9, 9))\n";
const zip = (texts) => zipSync(filesOf(texts));
const game = zip({ "main.py": GAME, "images/hero.png": "x" });
const signed = (author, assignment = "shooter") =>
  zip({ "main.py": GAME, "recess.toml": `author = "${author}"\nassignment = "${assignment}"` });
const assignments = ["Shooter", "Paint"].map((title) => ({ title, name: title.toLowerCase() }));

function opened(texts) {
  return Object.entries(filesOf(texts)).map(([path, bytes]) => {
    return { path, size: bytes.length, read: async () => bytes, file: new Blob([bytes]) };
  });
}

/** Any question about files fails the test, unless it gives an `askApart` of its own. */
const take = (given, helpers) =>
  sortHandIns(Array.isArray(given) ? given : opened(given), {
    assignments,
    recognise: async () => "",
    askApart: async (_, names) => assert.fail(`Asked about ${names}`),
    askAssignment: async () => "shooter",
    onProgress() {},
    ...helpers,
  });

/** Returns what the teacher is shown for some opened files: each name, with its files or fault. */
async function sorted(texts, helpers) {
  const rows = (await take(texts, helpers)).handIns.map(async ({ name, problem, read }) => [
    name,
    problem || Object.keys((await read()).files).sort().join(" "),
  ]);
  return Object.fromEntries(await Promise.all(rows));
}

const fields = ({ handIns }, ...keys) => handIns.map((each) => keys.map((key) => each[key]));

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
  "Brightspace's files": {
    "9B.zip": zip({
      "5012-771 - Ana - Nov 13, 2026 230 PM - Shooter - final.zip": game,
      "5013-771 - Bo- 13 November 2026 1430 - a.zip": game,
      "index.html": "x",
    }),
  },
  "Brightspace's folders": {
    "9B.zip": zip({
      "5012-771 - Ana - Nov 13, 2026 230 PM/a.zip": game,
      "5013-771 - Bo - Nov 13, 2026 1105 AM/main.py": GAME,
      "5013-771 - Bo - Nov 13, 2026 1105 AM/images/hero.png": "x",
    }),
  },
  "Google Drive": { "9B-20261113T032829Z-1-001.zip": zip({ "9B/Ana.zip": game, "9B/Bo.zip": game }) },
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
  assert.deepEqual(await sorted({ "Ana.zip": zip(parts) }, { askApart: async () => false }), {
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

test("a huge lone file spoils only its own row", async () => {
  const huge = new Uint8Array(101_000_000);
  const { Cy, ...rest } = await sorted({ "9B/Ana.py": GAME, "9B/Bo.py": GAME, "9B/Cy.py": huge });
  assert.deepEqual(rest, { Ana: "main.py", Bo: "main.py" });
  assert.match(Cy, /can hold 100 MB/);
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

test("two files of one name are two students", async () => {
  const twice = [...opened({ "Shooter.zip": game }), ...opened({ "Shooter.zip": game })];
  assert.deepEqual(fields(await take(twice), "name", "isNamed"), [["Shooter", false], ["Shooter 2", false]]);
});

test("a student's name does not become a game's title", async () => {
  const [{ read }] = (await take({ "Ana Lee.zip": game })).handIns;
  assert.equal((await read()).title, "My game");
});

test("Classroom's flat folder is a row for each program, with what only it uses", async () => {
  const files = {
    "main.py": GAME,
    "main (1).py": `${GAME}import enemy\nload("hero.png")`,
    "enemy.py": "SPEED = 2",
    "game.py": GAME,
    "hero.png": "x",
    "stray.png": "x",
  };
  for (const given of [files, { "9B-20261113T032829Z-1-001.zip": zip(files) }]) {
    const rows = { game: "main.py", main: "main.py", "main (1)": "enemy.py hero.png main.py" };
    assert.deepEqual(await sorted(given), rows);
    assert.match((await take(given)).leftOut.map(({ path }) => path).join(), /^[^,]*stray\.png$/);
  }
});

test("files that could be anyone's get no marks until the teacher joins them", async () => {
  const [main, part] = [`${GAME}from game import Game`, "class Game: pass"];
  const files = { "main.py": main, "main(1).py": main, "game.py": part, "game(1).py": `${part} # 1` };
  const { handIns } = await take(files);
  assert.deepEqual(handIns.map(({ problem }) => /Join it/.test(problem)), [true, true, true, true]);
  const pair = [handIns[1], handIns[2]].map(async ({ path, read }) => ({ path, project: await read() }));
  const joined = await joinProjects(await Promise.all(pair));
  assert.equal(joined.entry, "main.py");
  assert.deepEqual(joined.files, filesOf({ "game.py": `${part} # 1`, "main.py": main }));
  assert.deepEqual(await sorted({ "main.py": main, "game.py": part }), { main: "game.py main.py" });
});

test("a main.py beside another program is asked about, and can be split later", async () => {
  const files = { "9B.zip": zip({ "main.py": GAME, "Bo.py": GAME }) };
  assert.deepEqual(await sorted(files, { askApart: async () => true }), { Bo: "main.py", main: "main.py" });
  const [{ read }] = (await take(files, { askApart: async () => false })).handIns;
  const parts = await splitProject(await read());
  assert.deepEqual(parts.map(({ project }) => Object.keys(project.files)), [["main.py"], ["Bo.py"]]);
});

test("Teams and Schoology give a student's versions oldest first", async () => {
  const teams = await take({
    "9B.zip": zip({
      "Submitted files/Ana Lee/Shooter/Version 10/a.zip": game,
      "Submitted files/Ana Lee/Shooter/Version 9/a.zip": game,
      "Submitted files/Ana Lee/Paint/Version 1/main.py": GAME,
      "Working files/Bo/Shooter/main.py": GAME,
    }),
  });
  assert.deepEqual(fields(teams, "name", "assignment").join(), "Ana Lee,paint,Ana Lee,shooter,Ana Lee,shooter");
  assert.match(teams.handIns[2].path, /Version 10/);
  assert.match(teams.leftOut[0].reason, /not handed in/);
  const schoology = await take({
    "9B.zip": zip({
      "Lee, Ana - s486/Revision 2 - Late/a.zip": game,
      "Lee, Ana - s486/Revision 1 - On time/a.zip": game,
    }),
  });
  const ana = ["Lee, Ana", { schoology: "s486" }];
  assert.deepEqual(fields(schoology, "name", "ids", "isLate"), [[...ana, false], [...ana, true]]);
});

test("Moodle's blind marking stays blind, and its online text is no hand-in", async () => {
  const taken = await take({
    "9B.zip": zip({
      "Participant_41_assignsubmission_file/a.zip": signed("Ana Lee"),
      "Participant_41_assignsubmission_onlinetext/onlinetext.html": "x",
      "Participant_42_assignsubmission_file/a.zip": signed("Bo Ng"),
    }),
  });
  assert.deepEqual(fields(taken, "name", "ids"), [
    ["Participant 41", { "moodle shooter": "41" }],
    ["Participant 42", { "moodle shooter": "42" }],
  ]);
  assert.match(taken.leftOut.map(({ path }) => path).join(), /^[^,]*onlinetext\.html$/);
});

test("a typed name beats Canvas's squashed one, unless it is someone else's", async () => {
  const files = { "nunezzoe_104_551_a.zip": signed("Zoë Núñez"), "ngbo_LATE_105_552_a.zip": signed("Zoë Núñez") };
  assert.deepEqual(fields(await take({ "9B.zip": zip(files) }), "name", "ids", "isLate"), [
    ["ngbo", { canvas: "105" }, true],
    ["Zoë Núñez", { canvas: "104" }, false],
  ]);
});

test("Blackboard's receipt names the student, and each attempt has its time", async () => {
  const attempt = (day) => `Lab 3_al26_attempt_2026-01-0${day}-09-00-00`;
  const files = [6, 5].flatMap((day) => [
    [`${attempt(day)}_a.py`, GAME],
    [`${attempt(day)}.txt`, "Name: Ana Lee (al26)\r\nAssignment: Lab 3"],
  ]);
  const taken = await take({ "9B.zip": zip(Object.fromEntries(files)) });
  const expected = [5, 6].map((day) => ["Ana Lee", { username: "al26" }, +new Date(2026, 0, day, 9)]);
  assert.deepEqual(fields(taken, "name", "ids", "time"), expected);
  assert.deepEqual(taken.leftOut.map(({ path }) => path), [6, 5].map((day) => `9B.zip/${attempt(day)}.txt`));
});

test("a date is read only where its order is plain", () => {
  for (const text of ["Nov 3, 2026 230 PM", "3 November 2026 14_30", "Tuesday, 3 November 2026, 2:30 PM"]) {
    assert.equal(readTime(text), +new Date(2026, 10, 3, 14, 30));
  }
  assert.equal(readTime("Nov 3, 2026 1205 AM"), +new Date(2026, 10, 3, 0, 5));
  for (const text of ["03/11/2026 14:30", "-", ""]) assert.equal(readTime(text), null);
});

test("every file that is in no hand-in is listed", async () => {
  const files = { "Ana/a.zip": game, "Ana/notes.pdf": "x", "Bo.zip": game, "marks.csv": "x", ".DS_Store": "x" };
  const { leftOut } = await take({ "9B.zip": zip(files) });
  assert.deepEqual(leftOut.map(({ path }) => path), ["9B.zip/Ana/notes.pdf", "9B.zip/marks.csv", "9B.zip"]);
});

test("work is placed by what it says, its code or its class, and otherwise the teacher is asked", async () => {
  const asked = [];
  const askAssignment = async (names) => asked.push(names) && "paint";
  const placed = async (files, more) => fields(await take(files, { askAssignment, ...more }), "assignment").join();
  assert.equal(await placed({ "Ana.zip": signed("Ana"), "Bo.zip": game }), "shooter,shooter");
  const recognise = async () => "paint";
  assert.equal(await placed({ "Ana.zip": signed("Ana"), "Bo.zip": game }, { recognise }), "shooter,paint");
  assert.deepEqual(asked, []);
  assert.equal(await placed({ "Bo.zip": game }), "paint");
  await placed({ "Ana.zip": signed("Ana"), "Cy.zip": signed("Cy", "snake") });
  assert.deepEqual(asked, [["Bo"], ["Cy"]]);
});

test("an assignment is recognised by words that only it has", () => {
  const recognise = recogniser([
    { name: "paint", words: "brush ink colour eraser", files: filesOf({ "main.py": GAME }) },
    { name: "shooter", words: "shot jelly target score", files: filesOf({ "main.py": GAME }) },
  ]);
  const of = (code) => recognise(filesOf({ "main.py": GAME + code }));
  assert.equal(of("brush, ink, ERASER_colour, score = 1"), "paint");
  assert.equal(of("brush, ink, eraser, colour, score, shot, jelly = 1"), "");
  assert.equal(of(""), "");
});

test("a hand-in brings how it grew", async () => {
  const files = { "9B.zip": zip({ "Ana.zip": sample("project-history-v1.zip"), "Bo.zip": game }) };
  const [ana, bo] = await Promise.all((await take(files)).handIns.map(({ read }) => read()));
  assert.deepEqual(ana.growth.map(({ lines, added }) => [lines, added]), [[1, 1], [1, 1]]);
  assert.equal(bo.growth, undefined);
});

test("a person is found by an ID, or else by a name in any of its forms", () => {
  const students = [
    { name: "Ana María Lee", ids: { canvas: "1" } },
    { name: "Sam Roy", ids: { canvas: "2" } },
    { name: "Sam Roy", ids: { canvas: "3" } },
    { name: "Student 1", ids: {} },
  ];
  const find = (name, ids = {}) => students.indexOf(findStudent(students, { name, ids }));
  for (const name of ["Lee, Ana Maria", "leeanamaria", "ana lee"]) assert.equal(find(name), 0);
  assert.equal(find("Sammy", { canvas: "3" }), 2);
  for (const name of ["Sam Roy", "Ana", "Student 11"]) assert.equal(find(name), -1);
  assert.equal(find("Ana María Lee", { canvas: "9" }), -1);
});
