import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { plainSheet } from "../../web/js/marking/gradebook/plain.js";
import { columnsIn, gradebook, likelyColumn } from "../../web/js/marking/gradebook/platforms.js";
import { readClassList } from "../../web/js/marking/intake/lists.js";
import { numberIn } from "../../web/js/marking/intake/sheets.js";
import { markbook, row } from "./markbook.js";

const SHEETS = {
  Canvas: `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Shooter (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Lee, Ana",104,007,al26,9B,4.00,,80
"Ng, Bo",105,008,bn26,9B,3.00,,60
"Student, Test",999,,x1,9B,,,`,
  Moodle: `\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 41","Ana Lee",al@example.org,Submitted,,10.00,"Friday, 13 November 2026, 2:30 PM",-,
"Participant 42","Bo Ng",bn@example.org,Submitted,,10.00,-,-,`,
  Brightspace: `OrgDefinedId,Username,Last Name,First Name,Shooter Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#007,#al26,Lee,Ana,,#
#008,#bn26,Ng,Bo,,#`,
  Blackboard: `"Last Name"\t"First Name"\t"Username"\t"Last Access"\t"Shooter [Total Pts: 10 Score] |88"
"Lee"\t"Ana"\t"al26"\t""\t""
"Ng"\t"Bo"\t"bn26"\t""\t""`,
};
const names = (text) => readClassList(text, "shooter").people.map(({ name }) => name);
const lines = ({ csv }) => csv.slice(1).trimEnd().split("\r\n");
const parsed = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

function filled(platform, rows, text = SHEETS[platform]) {
  const { sheet } = readClassList(text, "shooter");
  assert.equal(sheet.platform, platform);
  const column = columnsIn(sheet).at(-1);
  return gradebook(markbook(rows), platform, { sheet, column, isScaled: true });
}

test("a class list is read as teachers paste and save it", () => {
  for (const text of [
    "Ana Lee\n\nBo Ng\n",
    "1. Ana Lee\n2. Bo Ng",
    "Ana Lee, Bo Ng",
    "Ana Lee <al@example.org>\nBo Ng <bn@example.org>",
    "1\tAna Lee\t9B\n2\tBo Ng\t9B",
    "Class 9B;;\n;;\nSurname;Forename;Year\nLee;Ana;9\nNg;Bo;9\n;;",
    "Name,First name\nLee,Ana\nBo Ng,Bo",
    "sep=;\nNo.;STUDENT NAME \n1; Ana  Lee\n2;Bo Ng",
  ]) {
    assert.deepEqual(names(text), ["Ana Lee", "Bo Ng"], text);
  }
  assert.deepEqual(names("Lee, Ana\nNg, Bo"), ["Lee, Ana", "Ng, Bo"]);
  assert.throws(() => names("1,2\n3,4"), /No names were found/);
});

test("a platform's sheet gives its students and their IDs, and no other rows", () => {
  const people = Object.values(SHEETS).map((text) => readClassList(text, "shooter").people);
  assert.deepEqual(people.map(({ length }) => length), [2, 2, 2, 2]);
  assert.deepEqual(people.map(([ana]) => ana.ids), [
    { canvas: "104", studentId: "007", username: "al26" },
    { "moodle shooter": "41", email: "al@example.org" },
    { orgDefinedId: "007", username: "al26" },
    { username: "al26" },
  ]);
  assert.equal(people[1][0].time, +new Date(2026, 10, 13, 14, 30));
});

test("each platform's own sheet comes back with the marks, and without its other marks", () => {
  const rows = [row("Ana Lee", "pass fail"), row("Bo Ng", "")];
  assert.deepEqual(lines(filled("Canvas", rows)), [
    "Student,ID,SIS User ID,SIS Login ID,Section,Shooter (8)",
    '"Lee, Ana",104,007,al26,9B,12',
  ]);
  assert.deepEqual(lines(filled("Brightspace", rows)), [
    "OrgDefinedId,Username,Shooter Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator",
    "#007,#al26,6,#",
  ]);
  assert.deepEqual(lines(filled("Blackboard", rows)), [
    "Last Name,First Name,Username,Shooter [Total Pts: 10 Score] |88",
    "Lee,Ana,al26,6",
  ]);
});

const wide = (text) => text.replace(/[\d()]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));
const eachCell = (change) => (table) => table.map((cells, at) => cells.map((cell) => change(cell, at)));
const RESAVED = {
  "columns in reverse": (table) => table.map((cells) => cells.toReversed()),
  "spaces around cells": eachCell((cell) => ` ${cell} `),
  "full-width numbers": eachCell((cell, at) => (at ? cell.replace(/^[\d.]+$/, wide) : cell.replace(/\(.*\)/, wide))),
  "whole numbers with a point": eachCell((cell) => cell.replace(/^[1-9]\d+$/, "$&.0")),
  "capital headings": eachCell((cell, at) => (at || /Shooter/.test(cell) ? cell : cell.toUpperCase())),
  "a title that could be a heading": (table) => [table[0].map((_, at) => (at ? "" : "Students")), ...table],
  "a row of units": ([header, ...rest]) => [header, header.map(() => "-"), ...rest],
};

test("a sheet that was rearranged or retyped gives the same students and the same marks", () => {
  const outcome = (platform, text) => {
    const { sheet, people } = readClassList(text, "shooter");
    const column = columnsIn(sheet).find(({ heading }) => !/Quiz/i.test(heading));
    const ana = row("Ana Lee", "pass fail", { work: { comment: { text: "Good" } } });
    const { csv } = gradebook(markbook([ana]), platform, { sheet, column, isScaled: true });
    const moodle = ["Identifier", "Grade", "Last modified (grade)", "Feedback comments"];
    return [people, platform === "Moodle" ? moodle.map((key) => parsed(csv)[0][key]) : csv];
  };
  for (const [platform, text] of Object.entries(SHEETS)) {
    for (const [how, change] of Object.entries(RESAVED)) {
      const resaved = Papa.unparse(change(Papa.parse(text).data), { delimiter: ";" });
      assert.deepEqual(outcome(platform, resaved), outcome(platform, text), `${platform}: ${how}`);
    }
  }
});

test("marks go unasked only into a column with the assignment's very name", () => {
  const likely = (text) => likelyColumn(readClassList(text, "shooter").sheet, "Shooter")?.index;
  assert.deepEqual(Object.values(SHEETS).map(likely), [6, 4, 4, 4]);
  assert.equal(likely(SHEETS.Canvas.replace("Quiz", "Shooter quiz")), 6);
  assert.equal(likely(SHEETS.Canvas.replace("Shooter", "Shooter quiz")), undefined);
  assert.equal(likely(SHEETS.Canvas.replace("Quiz", "Shooter")), undefined);
});

test("a column's points are read as each country writes them", () => {
  const cells = ["1,000", "1,000.00", "1.000,00", "1 000,00", "12,5", "12.5", "n/a", "Infinity"];
  assert.deepEqual(cells.map(numberIn), [1000, 1000, 1000, 1000, 12.5, 12.5, null, null]);
});

test("a list that would lose or garble someone is refused, with the place", () => {
  assert.throws(() => names('Cy Ho\n"Annie" Lee\nBo Ng'), /quotation marks in “"Annie" Lee”/);
  assert.throws(() => names("Name,Email\nLee, Ana,al@example.org"), /“Lee, Ana, al@.*more cells/);
  assert.throws(() => names(SHEETS.Brightspace.replace("#007", "1.23457E+11")), /cut an ID short, to 1.23457E/);
});

test("Moodle's worksheet keeps its dates, stays within its maximum, and takes comments as text", () => {
  const work = { marks: { "A-3": { share: 1 } }, comment: { text: "=1 <b>" } };
  const ids = { "moodle shooter": "41" };
  const made = filled("Moodle", [row("Participant 41", "pass pass", { ids, work }), row("Cy", "pass pass")]);
  assert.equal(
    lines(made)[1],
    'Participant 41,Ana Lee,al@example.org,Submitted,10,10.00,"Friday, 13 November 2026, 2:30 PM",-,<p>=1 &lt;b&gt;</p>',
  );
  assert.deepEqual(made.notes.map(({ words }) => words), ["Cut to Moodle's maximum of 10", "Has marks that were given to an earlier version", "Left out: not in the sheet"]);
});

test("Moodle's worksheet is filled in another language", () => {
  const text = `ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert
Teilnehmer/in41,Ana Lee,al@example.org,Abgegeben,,"20,00",-`;
  assert.match(lines(filled("Moodle", [row("Ana Lee", "pass fail")], text))[1], /Abgegeben,12,"20,00"/);
});

test("two students of one name get no mark without an ID", () => {
  const text = SHEETS.Brightspace.replace("Ng,Bo", "Lee,Ana");
  assert.equal(filled("Brightspace", [row("Ana Lee", "pass pass")], text).count, 0);
});

test("Canvas and Brightspace need no sheet where the IDs are known", () => {
  const book = markbook([row("=Ana", "pass fail", { ids: { canvas: "104", username: "al26" } })]);
  assert.deepEqual(lines(gradebook(book, "Canvas")), ["Student,ID,Section,Shooter", "Points Possible,,,10", "'=Ana,104,,6"]);
  assert.deepEqual(lines(gradebook(book, "Brightspace")), [
    "OrgDefinedId,Username,Shooter Points Grade,End-of-Line Indicator",
    ",al26,6,#",
  ]);
});

test("the plain sheet has the table's marks, and no 0 for work without one", () => {
  const late = { ids: { canvas: "104" }, version: { isLate: true } };
  const rows = [row("Ana", "pass fail", late), row("Bo", ""), row("Cy", "x", { version: { results: null } })];
  const book = markbook(rows, { late: { due: null, percent: 5, per: "day" } });
  const keys = ["Canvas ID", "A-1", "A-2", "Late penalty", "Total", "Out of", "Step", "Problem"];
  assert.deepEqual(
    parsed(plainSheet(book, "en")).map((each) => keys.map((key) => each[key]).join()),
    ["104,6,0,-0.5,5.5,10,2 of 2,", ",,,,,10,,Not handed in", ",,,,,10,,Not checked yet"],
  );
  assert.match(plainSheet(book, "de"), /^\ufeffStudent;.*\r\nAna;104;9B;Shooter;5,5;10;/);
});

test("names and comments stay text in the plain sheet, and ordinary ones stay as they are", () => {
  const changed = ["=1+1", "+44", "-x", "@home", " =A1", "=a\nb", "007", "1-2", "3/4", "Mar 1", "1e5"];
  const plain = ["Zoë", '"Bo", the 2nd', "Ana\nMaria", "12", "May", "Student 07", "李 明"];
  const rows = [...changed, ...plain].map((text) => row(text, "", { work: { comment: { text } } }));
  const data = parsed(plainSheet(markbook(rows), "en"));
  for (const column of ["Student", "Comment"]) {
    assert.deepEqual(data.map((each) => each[column]), [...changed.map((name) => `'${name}`), ...plain]);
  }
});
