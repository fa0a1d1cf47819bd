// `recess check`: the page's own checker, under Deno with no permission but to read the runtime.
// It takes a job from each line of its input. web/recess_web/desktop/checker.py is the other side.

import { checkProject, describeJob } from "./checks/check.js";
import { openPool } from "./sandbox/inside/pool.js";
import { Parts } from "./sandbox/parts.js";
import { Workers } from "./sandbox/workers.js";

const Deno = Reflect.get(globalThis, "Deno");
const config = JSON.parse(await Deno.readTextFile("config.json"));
const download = (/** @type {{url: string}} */ { url }) => Deno.readFile(url.split("?")[0]);
const parts = new Parts(config, download);
const workers = new Workers(parts, (python) => openPool(python, { type: "module" }));
const fromBase64 = Reflect.get(Uint8Array, "fromBase64");

/** @param {object} message */
const say = (message) => console.log(JSON.stringify(message));

/** @param {any} job */
async function work({ assignment, files, entry, run }) {
  const decoded = Object.entries(files).map(([path, text]) => [path, fromBase64(text)]);
  const project = { files: Object.fromEntries(decoded), entry };
  const checker = { workers, download };
  if (!run) return say({ results: await checkProject(checker, assignment, project) });
  /** @type {(kind: string, value: any) => void} */
  const show = (kind, value) => {
    if (kind === "picture") say({ ...value, pixels: value.pixels.toBase64() });
  };
  const job = await describeJob(checker, assignment, [], run);
  await workers.run(project, job, show, new AbortController().signal);
  say({ error: "The replay has stopped." });
}

let unread = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  unread += text;
  if (!text.endsWith("\n")) continue;
  work(JSON.parse(unread)).catch((error) => say({ error: `${error.cause ?? error}` }));
  unread = "";
}
// Whoever asked has gone, perhaps in the middle of a replay.
Deno.exit();
