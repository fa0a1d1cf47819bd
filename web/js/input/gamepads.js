// Reads up to two gamepads in the browser's standard layout. SDL's own reading misses the stick.

import { attempt } from "../support/attempt.js";

const BUTTONS = Object.entries({
  a: 0,
  b: 1,
  x: 2,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
});
const STICK = Object.entries({ left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] });
// Worn sticks rest a little off centre.
const DEAD_ZONE = 0.4;

// The browser's index of the pad in each seat. A pad keeps its seat while others come and go.
/** @type {(number | null | undefined)[]} */
const seats = [null, null];

/** Returns what is down as "1:on 1:left 2:on", where "on" stands for the pad itself. */
export function readGamepads() {
  const pads = connected();
  return [0, 1]
    .flatMap((seat) => {
      // A seat stays empty for a frame after its pad goes, so that the game sees it go.
      if (seats[seat] === null) seats[seat] = pads.find((pad) => !seats.includes(pad.index))?.index;
      const seated = pads.find((pad) => pad.index === seats[seat]);
      if (seated) return down(seated).map((name) => `${seat + 1}:${name}`);
      seats[seat] = null;
      return [];
    })
    .join(" ");
}

function connected() {
  // Chrome throws a prerendered page away if it asks.
  if (Reflect.get(document, "prerendering")) return [];
  // Plain HTTP has no gamepads, and an iframe may be denied them.
  const pads = attempt(() => [...navigator.getGamepads()]) ?? [];
  return pads.flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
}

/** @param {Gamepad} pad */
function down(pad) {
  const buttons = BUTTONS.filter(([, index]) => pad.buttons[index]?.pressed);
  const stick = STICK.filter(([, [axis, way]]) => pad.axes[axis] * way > DEAD_ZONE);
  return ["on", ...[...buttons, ...stick].map(([name]) => name)];
}
