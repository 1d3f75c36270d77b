// Shows the frame centred at the largest whole scale, counted in the device's own pixels.
//
// The canvas holds only the console's own pixels, and the browser enlarges them as it composes the page. It is placed by
// a transform, since a box's own edges may be rounded to whole CSS pixels.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The canvas's size in the style sheet. It is a whole number of device pixels at every usual zoom. */
const BOX_SIDE = 960;
/** The room that the page's own buttons need above the picture, or in a column beside it, in CSS pixels. */
const NAV_ROOM = { above: 40, beside: 96 };
/** The top of the picture holds a score or a par, which those buttons must not cover. */
const STATUS_ROWS = 12;

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  #context = this.#canvas.getContext("2d", { alpha: false });
  /** @type {ResizeObserverEntry | undefined} The window, when its size last changed. */
  #stage;
  #transform = "";
  #frame = new ImageData(1, 1);
  #memory;

  /** @param {WebAssembly.Memory} memory The console's. */
  constructor(memory) {
    this.#memory = memory;
    const observer = new ResizeObserver(([entry]) => (this.#stage = entry));
    const reportsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(element("#stage"), { box: reportsDevicePixels ? "device-pixel-content-box" : "content-box" });
  }

  /** The window, in the device's pixels. `devicePixelRatio` can change without the observer being called. */
  #size() {
    const box = this.#stage?.contentRect ?? { width: 0, height: 0 };
    const [width, height] = [Math.round(box.width * devicePixelRatio), Math.round(box.height * devicePixelRatio)];
    // At a fractional zoom only the browser knows how it rounded. Where it does not say, or an emulated
    // screen makes it say something else, the ratio has to do.
    const exact = this.#stage?.devicePixelContentBoxSize?.[0];
    return exact && Math.abs(exact.inlineSize - width) <= 1 ? { width: exact.inlineSize, height: exact.blockSize } : { width, height };
  }

  /** @param {Console} machine */
  #placement(machine) {
    const [size, width, height] = [this.#size(), machine.width(), machine.height()];
    const scale = Math.max(1, Math.floor(Math.min(size.width / width, size.height / height)));
    return { scale, left: (size.width - width * scale) >> 1, top: (size.height - height * scale) >> 1 };
  }

  /**
   * @param {Console} machine
   * @param {PointerEvent} event
   * @returns {[number, number]} The pixel of the console's screen that the event is on.
   */
  toScreen(machine, event) {
    const { scale, left, top } = this.#placement(machine);
    return [Math.floor((event.clientX * devicePixelRatio - left) / scale), Math.floor((event.clientY * devicePixelRatio - top) / scale)];
  }

  /** @param {Console} machine */
  show(machine) {
    const address = machine.draw();
    this.#paint(machine, new Uint8ClampedArray(this.#memory.buffer, address, machine.drawn_bytes()));
  }

  /**
   * Shows black. The first picture has the browser set up the canvas, which is too slow for a frame.
   * @param {Console} machine
   */
  prepare(machine) {
    this.#paint(machine, new Uint8ClampedArray(machine.width() * machine.height() * 4));
  }

  /**
   * @param {Console} machine
   * @param {Uint8ClampedArray} pixels
   */
  #paint(machine, pixels) {
    const [canvas, width, height] = [this.#canvas, machine.width(), machine.height()];
    const { scale, left, top } = this.#placement(machine);
    const [x, y, across, down] = [left, top, width * scale, height * scale].map((length) => length / devicePixelRatio);
    const transform = `translate(${x}px, ${y}px) scale(${across / BOX_SIDE}, ${down / BOX_SIDE})`;
    if (transform !== this.#transform) {
      canvas.style.transform = this.#transform = transform;
      placeNav(x, y, down / height);
    }

    const hasScanLines = pixels.length > width * height * 4;
    const rows = hasScanLines ? height * scale : height;
    if (this.#frame.width !== width || this.#frame.height !== rows) {
      this.#frame = new ImageData(width, rows);
      [canvas.width, canvas.height] = [width, rows];
    }
    if (hasScanLines) copyWithScanLines(pixels, this.#frame.data, height, scale, machine.gap_rows(scale));
    else this.#frame.data.set(pixels);
    this.#context?.putImageData(this.#frame, 0, 0);
  }
}

/**
 * @param {number} left The picture's margin.
 * @param {number} top
 * @param {number} pixel The size of one of its pixels.
 */
function placeNav(left, top, pixel) {
  const { style } = element("nav");
  const [fitsAbove, fitsBeside] = [top >= NAV_ROOM.above, left >= NAV_ROOM.beside];
  style.flexDirection = !fitsAbove && fitsBeside ? "column" : "row";
  style.marginTop = fitsAbove || fitsBeside ? "0" : `${top + STATUS_ROWS * pixel}px`;
}

/**
 * Gives each of the console's rows `scale` rows, of which the last `gap` come from the second picture.
 * @param {Uint8ClampedArray} pictures
 * @param {Uint8ClampedArray} rows
 * @param {number} height
 * @param {number} scale
 * @param {number} gap
 */
function copyWithScanLines(pictures, rows, height, scale, gap) {
  const stride = pictures.length / height / 2;
  for (let row = 0; row < height * scale; row++) {
    const from = Math.floor(row / scale) + (row % scale >= scale - gap ? height : 0);
    rows.set(pictures.subarray(from * stride, (from + 1) * stride), row * stride);
  }
}
