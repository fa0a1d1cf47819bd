import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { readRecording } from "../../web/js/player/timeline/recording.js";
import { RECORDING } from "../../web/js/projects/project.js";
import { filesOf } from "./helpers.js";

const ZIP = unzipSync(readFileSync(`${process.env.SAMPLES}/recording-v1.zip`));
const [SAMPLE, CODE] = [RECORDING, "main.py"].map((name) => new TextDecoder().decode(ZIP[name]));
const projectOf = (recording, code = CODE) => ({
  entry: "main.py",
  files: filesOf({ "main.py": code, [RECORDING]: recording }),
});
const changed = (fields) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });

test("a recording is written as it was read, and knows its code", () => {
  const recording = readRecording(projectOf(SAMPLE));
  assert.equal(new TextDecoder().decode(recording.toFile()), SAMPLE);
  assert.ok(recording.isOf(projectOf(SAMPLE)));
  const edited = projectOf(SAMPLE, `${CODE}print()`);
  assert.ok(!recording.isOf(edited) && !readRecording(edited).isOf(edited));
});

test("a recording that is damaged or newer is refused", () => {
  const faults = [{ frames: -1 }, { seed: "x" }, { script: [[-5]] }, { script: [null] }, { saved: 1 }];
  for (const text of ["", "null", SAMPLE.slice(0, -20), ...faults.map(changed)]) {
    assert.throws(() => readRecording(projectOf(text)), /damaged/);
  }
  assert.throws(() => readRecording(projectOf(changed({ version: 2 }))), /newer/);
});
