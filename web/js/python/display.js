// Asks the display for frames, and keeps the picture from trailing behind the game.
//
// After one late frame, Chrome shows every later one late too, until a frame comes with nothing
// to draw. So the page leaves one out, but only once the device has shown that it can keep up.
// On one that cannot, that delay is what keeps the picture smooth.

// At 60 Hz, Chrome needs the rest of the frame to put it on the screen.
const DEADLINE_MS = 10;
const FRAMES_ON_TIME = 60;

let framesSinceLate = Infinity;

/**
 * Stands in for `requestAnimationFrame`.
 * @param {FrameRequestCallback} act
 */
export function requestFrame(act) {
  requestAnimationFrame((time) => {
    if (framesSinceLate++ === FRAMES_ON_TIME) return requestFrame(act);
    act(time);
    if (performance.now() - time > DEADLINE_MS) framesSinceLate = 0;
  });
}
