// Follows a brief to the letter, for steps.py: each example goes where the studio says that it does.
// It reads {files, brief, answer} as JSON, and prints the files after each example and each step.

import { readFileSync } from "node:fs";
import { findExample, findPlace, readPlace } from "../web/js/assignments/places.js";

const { files, brief, answer } = JSON.parse(readFileSync(0, "utf8"));

function fencesByStep(markdown) {
  const steps = markdown.split(/^(?=## )/m).filter((part) => part.startsWith("## Step"));
  return steps.map((step) => [...step.matchAll(/^```python *(.*)\n([^`]*)\n```$/gm)]);
}

function put([, where, text], isExample) {
  const place = readPlace(where);
  if (!place) throw new Error(`"${where}" is no place for:\n${text}`);
  const [file, example] = [place.file || "main.py", text.split("\n")];
  const code = files[file].split("\n");
  const isThere = () => findExample(code, place, example, findPlace(code, place, example)) >= 0;
  const edit = findPlace(code, place, example);
  if (!edit) throw new Error(`No line fits "${where}".`);
  if (isExample && isThere()) throw new Error(`The example "${where}" seems to be done already.`);
  code.splice(edit.from, edit.to - edit.from, ...edit.lines);
  if (isExample && !isThere()) throw new Error(`The example "${where}" is not seen once it is in.`);
  files[file] = code.join("\n");
  return { ...files };
}

const turns = fencesByStep(answer);
const steps = fencesByStep(brief).map((fences, index) => {
  const examples = fences.map((fence) => put(fence, true));
  const isTry = ([, where]) => where === "try";
  for (const fence of turns[index]) if (!isTry(fence)) put(fence, false);
  return { examples, files: { ...files }, script: turns[index].find(isTry)?.[2] ?? "" };
});
process.stdout.write(JSON.stringify(steps));
