// The picture of the chosen frame, which lies over the program's own. A point of it can be picked,
// with a click or with the arrows and Enter.

import { part } from "../../ui/dom.js";

const ARROW_PIXELS = 10;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Picture {
  /** Of the program's window. A still is smaller. */
  size = { width: 0, height: 0 };
  #canvas = /** @type {HTMLCanvasElement} */ (part("past"));
  /** @type {ImageData | null} */
  #image = null;
  /** @type {number[] | null} */
  #pointer = null;

  /** @param {(x: number, y: number) => void} onPick */
  constructor(onPick) {
    const canvas = this.#canvas;
    part("stage").append(canvas);
    canvas.onclick = ({ offsetX, offsetY }) => {
      const [{ width, height }, { clientWidth, clientHeight }] = [this.size, canvas];
      const scale = Math.max(width / clientWidth, height / clientHeight);
      const x = width / 2 + (offsetX - clientWidth / 2) * scale;
      onPick(Math.floor(x), Math.floor(height / 2 + (offsetY - clientHeight / 2) * scale));
    };
    canvas.onkeydown = (event) => {
      const sides = [this.size.width, this.size.height];
      const [x, y] = this.#pointer ?? sides.map((side) => side >> 1);
      if (event.key === "Enter" && !event.ctrlKey) onPick(x, y);
      if (!Object.hasOwn(ARROWS, event.key)) return;
      event.preventDefault();
      const [across, down] = ARROWS[event.key].map(
        (it) => it * (event.shiftKey ? 1 : ARROW_PIXELS),
      );
      this.#pointer = [x + across, y + down].map((at, i) =>
        Math.max(0, Math.min(at, sides[i] - 1)),
      );
      this.outline([...this.#pointer.map((at) => at - 6), 12, 12]);
    };
  }

  hide() {
    this.#canvas.hidden = true;
    this.#image = null;
  }

  /** @param {ImageData | null} image With none, the program's own picture shows through. */
  show(image, isExact = false) {
    if (image && isExact) this.size = { width: image.width, height: image.height };
    const { width, height } = image ?? this.size;
    this.#image = image;
    Object.assign(this.#canvas, { width, height, hidden: !width });
    if (image) this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  /** @param {number[]} box in the window's pixels */
  outline([x, y, width, height]) {
    this.show(this.#image);
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const [scale, unit] = [this.#canvas.width / this.size.width, this.size.width / 400];
    context.scale(scale, scale);
    // Light on dark shows against any background.
    for (const [strokeStyle, thickness] of Object.entries({ "#2b1b3d": 4, "#ffc94a": 2 })) {
      Object.assign(context, { strokeStyle, lineWidth: thickness * unit });
      context.strokeRect(x, y, width, height);
    }
  }
}
