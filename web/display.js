// Shows the frame at a whole scale, counted in the device's own pixels.
//
// The canvas holds only the console's own pixels, and the browser enlarges them as it composes the page. It is placed by
// a transform, since a box's own edges may be rounded to whole CSS pixels.

import { element } from "./files.js";
import { box } from "./layout.js";
import { surround } from "./surround.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The canvas's size in the style sheet. It is a whole number of device pixels at every usual zoom. */
const BOX_SIDE = 960;

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  #context = this.#canvas.getContext("2d", { alpha: false });
  /** @type {ResizeObserverEntry | undefined} The window, when its size last changed. */
  #stage;
  #safe = box(0, 0, 0);
  /** @type {{ screen: import("./layout.js").Size, wanted: Parameters<typeof surround>[2] } | undefined} What is on show. */
  #shown;
  /** What the placement was worked out from, apart from the window. */
  #laidOutFor = "";
  #placement = { scale: 1, left: 0, top: 0 };
  #frame = new ImageData(1, 1);
  #memory;

  /** @param {WebAssembly.Memory} memory The console's. */
  constructor(memory) {
    this.#memory = memory;
    const observer = new ResizeObserver((entries) => {
      this.#stage = entries.find((entry) => entry.target.id === "stage") ?? this.#stage;
      this.#safe = element("#safe").getBoundingClientRect();
      // This comes after the frame's own callback, so waiting for the next would show a frame out of place.
      this.#place();
    });
    const reportsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(element("#stage"), { box: reportsDevicePixels ? "device-pixel-content-box" : "content-box" });
    // A phone that is turned right round moves its safe area without resizing it, but the notch's side changes.
    for (const id of ["#safe", "#notch"]) observer.observe(element(id));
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

  /**
   * Places the picture and what surrounds it, if anything that decides their places has changed.
   * @param {Console} machine
   */
  #layOut(machine) {
    const [width, height, ratio] = [machine.width(), machine.height(), devicePixelRatio];
    const [duel, swapped] = [machine.players_at_once() > 1, machine.is_first_on_right()];
    const wanted = { touch: machine.shows_touch(), duel, swapped, typing: machine.typed_text() !== undefined };
    const reasons = `${width} ${height} ${ratio} ${wanted.touch} ${duel} ${swapped} ${wanted.typing}`;
    if (reasons === this.#laidOutFor) return;
    this.#laidOutFor = reasons;
    this.#shown = { screen: { width, height }, wanted };
    this.#place();
  }

  #place() {
    if (!this.#shown) return;
    const [{ screen, wanted }, ratio] = [this.#shown, devicePixelRatio];
    this.#placement = surround({ pixels: this.#size(), ratio, safe: this.#safe }, screen, wanted);
    const { scale, left, top } = this.#placement;
    const [x, y, across, down] = [left, top, screen.width * scale, screen.height * scale].map((length) => length / ratio);
    this.#canvas.style.transform = `translate(${x}px, ${y}px) scale(${across / BOX_SIDE}, ${down / BOX_SIDE})`;
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]} The pixel of the console's screen that the event is on.
   */
  toScreen(event) {
    const { scale, left, top } = this.#placement;
    return [Math.floor((event.clientX * devicePixelRatio - left) / scale), Math.floor((event.clientY * devicePixelRatio - top) / scale)];
  }

  /** @param {Console} machine */
  show(machine) {
    this.#layOut(machine);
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
    const { scale } = this.#placement;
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
