// Shows the frame centred at the largest whole scale, counted in the device's own pixels.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  #source = document.createElement("canvas");

  constructor() {
    const observer = new ResizeObserver(([entry]) => {
      // At a fractional zoom only the browser knows how it rounded. Where it does not say, or an emulated
      // screen makes it say something else, the ratio has to do.
      const [width, height] = [entry.contentRect.width, entry.contentRect.height].map((side) => Math.round(side * devicePixelRatio));
      const exact = entry.devicePixelContentBoxSize?.[0];
      const agrees = exact && Math.abs(exact.inlineSize - width) <= 1;
      [this.#canvas.width, this.#canvas.height] = agrees ? [exact.inlineSize, exact.blockSize] : [width, height];
    });
    const reportsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.#canvas, { box: reportsDevicePixels ? "device-pixel-content-box" : "content-box" });
  }

  /** @param {Console} machine */
  #placement(machine) {
    const [canvas, width, height] = [this.#canvas, machine.width(), machine.height()];
    const scale = Math.max(1, Math.floor(Math.min(canvas.width / width, canvas.height / height)));
    return { scale, left: (canvas.width - width * scale) >> 1, top: (canvas.height - height * scale) >> 1 };
  }

  /**
   * @param {Console} machine
   * @param {PointerEvent} event
   * @returns {[number, number]} The pixel of the console's screen that the event is on.
   */
  toScreen(machine, event) {
    const [box, { scale, left, top }] = [this.#canvas.getBoundingClientRect(), this.#placement(machine)];
    const x = ((event.clientX - box.x) * this.#canvas.width) / box.width;
    const y = ((event.clientY - box.y) * this.#canvas.height) / box.height;
    return [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
  }

  /** @param {Console} machine */
  show(machine) {
    const [canvas, source, width, height] = [this.#canvas, this.#source, machine.width(), machine.height()];
    const frame = new ImageData(new Uint8ClampedArray(machine.frame()), width);
    if (source.width !== width || source.height !== frame.height) [source.width, source.height] = [width, frame.height];
    source.getContext("2d")?.putImageData(frame, 0, 0);

    const context = canvas.getContext("2d", { alpha: false });
    if (!context) return;
    const { scale, left, top } = this.#placement(machine);
    context.imageSmoothingEnabled = false;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(source, 0, 0, width, height, left, top, width * scale, height * scale);
    const gap = machine.gap_rows(scale);
    for (let row = 0; gap > 0 && row < height; row++) {
      context.drawImage(source, 0, height + row, width, 1, left, top + (row + 1) * scale - gap, width * scale, gap);
    }
  }
}
