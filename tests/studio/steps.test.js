import assert from "node:assert/strict";
import { test } from "node:test";
import { canStart } from "../../web/js/projects/entry.js";
import { headline, lastTried, nextStep, stepsOf } from "../../web/js/studio/assignment/steps.js";
import { filesOf } from "./helpers.js";

// Step 3 asks for nothing, and only the teacher can judge step 5.
const assignment = {
  brief: [null, 1, 2, 3, 4, 5, null].map((step) => ({ step, title: `Step ${step}` })),
  requirements: [
    { code: "A", step: 1, isChecked: true, teacher: "Look at the story." },
    { code: "B", step: 2, isChecked: true },
    { code: "C", step: 2, isChecked: true },
    { code: "D", step: 4, isChecked: true },
    { code: "E", step: 4, isChecked: false },
    { code: "F", step: 5, isChecked: false },
    { code: "G", step: null, isChecked: false },
  ],
};

function after(passing, reading, unsure = "") {
  const verdict = (code) => (passing.includes(code) ? "pass" : `EFG${unsure}`.includes(code) ? "teacher" : "fail");
  const results = [..."ABCDEFG"].map((code) => ({ requirement: code, result: verdict(code) }));
  const steps = stepsOf(assignment, results, reading);
  return {
    ticks: steps.flatMap(({ step, state }) => (state === "done" ? step : [])).join(""),
    words: headline(steps, reading)[0],
    tried: lastTried(steps, reading),
    next: nextStep(steps, reading)?.step,
  };
}

test("a correct step is a success, and the steps after it have not been tried", () => {
  assert.deepEqual(after("", 1), { ticks: "", words: "Step 1: not yet", tried: 1, next: 1 });
  assert.deepEqual(after("A", 1), { ticks: "1", words: "Step 1 done!", tried: 1, next: 2 });
  assert.deepEqual(after("ABC", 1), { ticks: "12", words: "Step 2 done!", tried: 1, next: 3 });
});

test("a step that is begun, or broken since, is the one to work on", () => {
  assert.deepEqual(after("AB", 1), { ticks: "1", words: "Step 2: not yet", tried: 2, next: 2 });
  assert.deepEqual(after("BCD", 4), { ticks: "24", words: "Step 1: not yet", tried: 4, next: 1 });
});

test("a step that asks for nothing is done once the student is past it", () => {
  assert.equal(after("ABC", 3).ticks, "12");
  assert.match(after("ABC", 3).words, /see for yourself/);
  assert.equal(after("ABC", 4).ticks, "123");
  assert.equal(after("A", 4).ticks, "1");
});

test("a later step that passes by chance skips nothing, and makes no failure", () => {
  const brief = [1, 2, 3, 4, 5].map((step) => ({ step, title: `Step ${step}` }));
  const requirements = [1, 3, 4, 5].map((step) => ({ code: `${step}`, step, isChecked: true }));
  const steps = (passing) =>
    stepsOf({ brief, requirements }, [...passing].map((requirement) => ({ requirement, result: "pass" })), 1);
  assert.equal(headline(steps("14"), 1)[0], "Step 1 done!");
  assert.equal(nextStep(steps("14"), 1).step, 2);
  // As in a whole program with one bug.
  assert.equal(headline(steps("145"), 1)[0], "Step 3: not yet");
});

test("what is the teacher's to judge gets no tick, and holds nobody up", () => {
  assert.deepEqual(after("ABCD", 1), { ticks: "1234", words: "Step 4 done!", tried: 1, next: 5 });
  assert.equal(after("ABCD", 5).words, "Your teacher marks this step.");
  assert.deepEqual(after("AB", 2, "C"), { ticks: "1", words: "Your teacher marks this step.", tried: 2, next: 3 });
});

test("only a file that is a program is offered as the main one", () => {
  const files = filesOf({
    "main.py": "import settings, level, game.rules\nplay()",
    "settings.py": "pygame.init()\nWIDTH = 800",
    "level.py": "while True:\n    pass",
    "helpers.py": "def help():\n    pass",
    "draft.py": "print('hello')",
    "game/__init__.py": "",
    "game/rules.py": "for each in []:\n    pass",
  });
  const offered = (entry) => Object.keys(files).filter((path) => canStart({ files, entry }, path));
  assert.deepEqual(offered("main.py"), ["level.py", "draft.py"]);
  assert.ok(offered("game/rules.py").includes("main.py"));
});
