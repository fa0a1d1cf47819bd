// Starts workers, each with a fresh Python for one check. They share its compiled code, run on
// cores of their own, and can be ended whatever they are doing.

// @ts-expect-error The bundler makes a string of it.
import HANDOVER from "../handover.txt";
import { compile } from "./python.js";

/**
 * Returns the commands of a pool. Each worker talks to whoever has the other end of its port.
 * @param {import("../parts.js").Python} python
 * @param {WorkerOptions} [options]
 */
export async function openPool(python, options) {
  const start = { frame: python.frame, main: python.main, compiled: await compile(python) };
  const url = URL.createObjectURL(new Blob([HANDOVER], { type: "text/javascript" }));
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  const launch = (/** @type {unknown} */ snapshot, /** @type {MessagePort} */ port) => {
    const worker = new Worker(url, options);
    // Left alone, an error in a worker would end its parent too.
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage({ ...start, snapshot }, [port]);
    return worker;
  };
  // The first worker runs no program. It only takes the snapshot that the others start from.
  const { port1, port2 } = new MessageChannel();
  const first = launch(null, port2);
  const { kind, value } = await new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
  first.terminate();
  port1.close();
  if (kind !== "started") throw new Error(value);
  return {
    spawn(/** @type {{id: number, port: MessagePort}} */ { id, port }) {
      workers.set(id, launch(value, port));
    },
    end(/** @type {number} */ id) {
      workers.get(id)?.terminate();
      workers.delete(id);
    },
  };
}
