// Takes over a page's display: `showFrames(count, hertz)` runs that many frames at once.
// A program in the sandbox also reads the clock and sleeps, so there it takes over time itself,
// from the first call on.
{
  const isSandbox = origin === "null" && parent !== window;
  const waiting = new Map();
  // The browser's own timers never get so high an id.
  let [lastId, now] = [1e9, 0];

  const takeDisplay = () => {
    window.requestAnimationFrame = (act) => waiting.set(++lastId, { act, due: 0 }) && lastId;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
  };
  const showFrame = (hertz) => {
    now += 1000 / hertz;
    // Rounding must not decide the frame of a timer that is due on one exactly.
    for (const [id, { act, due }] of [...waiting]) {
      if (due <= now + 1e-6 && waiting.delete(id)) act(now);
    }
  };
  // Python goes on in a later task, and may give way before it waits for the next frame.
  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((done) => port2.postMessage((port1.onmessage = done) && 0));
  const untilWaiting = async (patience) => {
    const end = Date.now() + patience;
    do await nextTask();
    while (!waiting.size && Date.now() < end);
    await nextTask();
  };

  if (isSandbox) {
    // Emscripten keeps the `clearTimeout` that it finds at its start.
    const { clearTimeout } = window;
    window.clearTimeout = (id) => waiting.delete(id) || clearTimeout(id);
    window.showFrames = async (count, hertz = 60) => {
      if (!now) {
        now = performance.now();
        performance.now = () => now;
        window.setTimeout = (act, delay) =>
          waiting.set(++lastId, { act, due: now + delay }) && lastId;
        takeDisplay();
        await untilWaiting(5000);
      }
      while (count--) {
        showFrame(hertz);
        await untilWaiting(20);
      }
    };
  } else {
    takeDisplay();
    window.showFrames = (count, hertz = 60) => {
      // An hour ahead of the real clock, no frame is ever late.
      now ||= performance.now() + 3_600_000;
      while (count--) showFrame(hertz);
    };
  }
}
