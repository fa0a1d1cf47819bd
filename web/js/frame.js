// The script inside the sandbox: in a frame, or in a worker that a frame has started. There is no
// storage there and may be no network, so the page posts this script, Python and the project.
// `sandbox/frame.js` is the page's side.

import "./sandbox/inside/headless.js";
import { openPool } from "./sandbox/inside/pool.js";
import { listen, send, start } from "./sandbox/inside/port.js";
import { Program } from "./sandbox/inside/program.js";
import { compile, startPython } from "./sandbox/inside/python.js";
import { followStacks } from "./sandbox/inside/stacks.js";

async function main() {
  const released = start.compiled ? start.snapshot : new Promise((boot) => listen({ boot }));
  if (start.isPool) return listen(await openPool(start));
  followStacks();
  const [parts, snapshot] = await Promise.all([start.compiled ?? compile(start), released]);
  const { pyodide, taken } = await startPython(parts, start.main, snapshot ?? null);
  listen(new Program(pyodide, start.main).commands);
  return taken;
}

main().then(
  (snapshot) => send("started", snapshot),
  (error) => send("failed", String(error?.stack ?? error)),
);
