// Follows the mouse, a pen and each finger more closely than SDL does: to a fraction of a pixel,
// with every sample between two frames, and beyond the edge of the canvas.

/**
 * @typedef {object} Sample
 * @property {"down" | "move" | "up" | "cancel" | "leave"} phase
 * @property {[number, number]} position In the canvas's own pixels.
 * @property {PointerEvent} event
 */

// Ctrl and one click of a wheel would otherwise zoom as far as a whole pinch on a touchpad.
const PINCH_GAIN = 3;
const MAX_PINCH = 90;
const LINE_HEIGHT = 20;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(sample: Sample) => void} report
 */
export function followPointers(canvas, report) {
  /** @type {Map<number, {last: Sample, placing: string}>} The pointers that are down. */
  const held = new Map();

  /** Changes when the canvas moves from under a pointer, as it does when a phone is turned. */
  const placing = () =>
    JSON.stringify([canvas.getBoundingClientRect(), canvas.width, screen.orientation?.angle]);

  /**
   * @param {Sample["phase"]} phase
   * @param {PointerEvent} event
   * @param {MouseEvent} [place]
   */
  function send(phase, event, place = event) {
    const sample = { phase, position: positionIn(canvas, place), event };
    if (sample.position.every(Number.isFinite)) report(sample);
    return sample;
  }

  /**
   * Ends a press where it was last seen.
   * @param {number} id
   */
  function drop(id) {
    const press = held.get(id);
    held.delete(id);
    if (press) report({ ...press.last, phase: "up" });
  }

  canvas.style.touchAction = "none";
  canvas.addEventListener("contextmenu", (event) => {
    // A finger or a pen that rests a moment would otherwise bring up a menu.
    if (held.size) event.preventDefault();
  });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    held.set(event.pointerId, { last: send("down", event), placing: placing() });
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    const press = held.get(event.pointerId);
    if (!press) {
      if (event.pointerType !== "touch") send("move", event);
    } else if (!(event.buttons & 1) || press.placing !== placing()) {
      drop(event.pointerId);
    } else {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const each of samples.length ? samples : [event]) press.last = send("move", event, each);
    }
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (!held.size) send("leave", event);
  });

  window.addEventListener("pointerup", (event) => {
    if (held.get(event.pointerId)?.placing !== placing()) return drop(event.pointerId);
    held.delete(event.pointerId);
    send("up", event);
  });

  window.addEventListener("pointercancel", (event) => drop(event.pointerId));
}

/**
 * Reports the wheel, and a touchpad's pinch, which arrives as the wheel with Ctrl.
 * @param {HTMLCanvasElement} canvas
 * @param {(wheel: {pos: number[], turn: number[], zooms: boolean}) => void} report
 */
export function followWheel(canvas, report) {
  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const zooms = event.ctrlKey || event.metaKey;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const turn = [event.deltaX, event.deltaY]
      .map((delta) => -delta * unit)
      .map((way) => (zooms ? Math.max(-MAX_PINCH, Math.min(way * PINCH_GAIN, MAX_PINCH)) : way));
    report({ pos: positionIn(canvas, event), turn, zooms });
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
function positionIn(canvas, { clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return [
    ((clientX - box.left) * canvas.width) / box.width,
    ((clientY - box.top) * canvas.height) / box.height,
  ];
}
