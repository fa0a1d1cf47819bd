import assert from "node:assert/strict";
import { test } from "node:test";
import { feedbackFor, nameFor } from "../../web/js/marking/feedback/contents.js";
import { feedbackPage } from "../../web/js/marking/feedback/page.js";
import { readFeedback } from "../../web/js/projects/feedback.js";
import { withPoints } from "../../web/js/projects/points.js";
import { readText } from "../../web/js/projects/text.js";
import { filesOf, sample } from "./helpers.js";
import { markbook, row } from "./markbook.js";

const MARKUP = '</script><img src=x onerror="alert(1)">';
const files = filesOf({ "main.py": `import pygame\n# ${MARKUP}\nx = 1\n`, "images/hero.png": "x" });
const project = { title: "Shooter", author: "", entry: "main.py", assignment: "shooter", files };
const comments = [
  { id: "mine", text: `Name it. ${MARKUP}`, points: -1 },
  { id: "theirs", text: "See me", points: 0 },
];
// The line has moved down since the comment was made.
const notes = [{ comment: "mine", place: { file: "main.py", line: 1, source: "x = 1" } }];
const ana = row(`Ana ${MARKUP}`, "pass fail", { work: { notes, comment: { text: MARKUP } } });
const book = markbook([ana, row("Bodil", "pass pass", { work: { notes: [{ comment: "theirs" }] } })], { comments });
const feedback = feedbackFor(book, ana, files);

test("feedback has the mark, each requirement, and each comment under its line", async () => {
  const page = await feedbackPage(feedback, project);
  assert.match(page, /5 out of 10/);
  assert.match(page, /Met.*It moves\..*6 \/ 6.*Not yet.*It shoots\..*No shot flew\..*0 \/ 4/s);
  assert.match(page, /data-number="3"><span>x = .*\n.*<b>−1<\/b> Name it\./);
});

test("it has nothing of anyone else's, and nobody's text becomes markup", async () => {
  const page = await feedbackPage(feedback, project);
  assert.doesNotMatch(page, /Bodil|See me|<img/);
  assert.equal(page.match(/<\/?script/g).length, 2);
});

test("the studio gets back the feedback and the whole project", async () => {
  const read = await readFeedback(await feedbackPage(feedback, project));
  assert.deepEqual(read.feedback, feedback);
  const { "recess.toml": _, ...rest } = read.project.files;
  assert.deepEqual([rest, read.project.assignment], [files, "shooter"]);
  assert.equal((await readFeedback(await feedbackPage(feedback, null))).project, null);
});

test("the first version opens, and one that is damaged or newer is refused", async () => {
  const page = readText(sample("feedback-v1.html"));
  const { feedback, project } = await readFeedback(page);
  assert.deepEqual([feedback.mark, feedback.notes[0].line, project.entry], ["5 out of 10", 3, "main.py"]);
  await assert.rejects(readFeedback(page.slice(0, -40)), /damaged/);
  await assert.rejects(readFeedback(page.replace('"version":1', '"version":2')), /newer Recess/);
  assert.equal(await readFeedback("<p>Some other page</p>"), null);
});

test("a file is named so that the platform can hand it back, but only to its own student", () => {
  const named = (path, ids) => nameFor(book, row("Ana/Lee", "pass", { ids, version: { path } }));
  const moodle = "9B.zip/Ana Lee_41_assignsubmission_file/a.zip";
  assert.equal(named(moodle, { "moodle shooter": "41" }), "Ana Lee_41_assignsubmission_file_Shooter feedback");
  assert.equal(named("9B.zip/leeana_LATE_104_551_a.zip", { canvas: "104" }), "leeana_LATE_104_551_Shooter feedback");
  assert.equal(named(moodle, { "moodle shooter": "42" }), "Ana Lee - Shooter feedback");
});

test("the class's points reach the brief as they were set, and nonsense changes nothing", () => {
  const lines = [{ code: "Own-1", text: "Art_2 & =", points: 1.5, isExtra: true }];
  const own = markbook([ana], { points: { "A-1": 0 }, lines });
  const brief = (points) => withPoints(own.assignment, points).requirements.map((it) => [it.step, it.points]);
  const { points } = feedbackFor(own, ana, files);
  assert.deepEqual(brief(points), [[1, 0], [2, 4], [null, 2], [null, 1.5]]);
  assert.equal(withPoints(own.assignment, points).requirements[3].text, "Art_2 & =");
  assert.deepEqual(brief("points=A-1_-3+A-2_x+Z_9&line=_1"), brief(undefined));
});
