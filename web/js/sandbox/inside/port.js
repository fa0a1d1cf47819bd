// The sandbox's line to the page. A message is a kind and a value.

/**
 * What the frame's inline script was handed.
 * @type {{start: import("../parts.js").Python & {compiled?: import("./python.js").Compiled},
 *   port: MessagePort}}
 */
export const { start, port } = Reflect.get(globalThis, "recessHandover");
Reflect.deleteProperty(globalThis, "recessHandover");

/**
 * @param {string} kind
 * @param {unknown} [value]
 */
export function send(kind, value) {
  port.postMessage({ kind, value });
}

/**
 * Carries out the page's commands, and answers those that have an id.
 * @param {Record<string, (value: any) => unknown>} commands
 */
export function listen(commands) {
  port.onmessage = async ({ data: { kind, value, id } }) => {
    const answer = await commands[kind](value);
    if (id) port.postMessage({ kind: "answered", value: answer, id });
  };
}
