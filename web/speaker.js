// Plays the synthesizer as a run of short buffers, each starting on the very sample after the last.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

const LEAST_LEAD_SECONDS = 0.07;
const MOST_LEAD_SECONDS = 0.25;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The first sample that has not been scheduled. */
  #next = 0;
  /** It grows each time that the page falls behind, so a slow device trades delay for an unbroken sound. */
  #lead = LEAST_LEAD_SECONDS;

  constructor() {
    // A browser allows sound only after one of these.
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.wake());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#context?.suspend() : this.#context?.resume()));
  }

  wake() {
    this.#context ??= new AudioContext({ latencyHint: "interactive" });
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** @param {Console} machine */
  feed(machine) {
    const context = this.#context;
    if (context?.state !== "running") return;
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.#next < now) {
      if (this.#next > 0) this.#lead = Math.min(this.#lead * 1.5, MOST_LEAD_SECONDS);
      this.#next = now + 512;
    }
    const count = now + Math.round(this.#lead * rate) - this.#next;
    if (count < 128) return;
    const buffer = context.createBuffer(1, count, rate);
    buffer.getChannelData(0).set(machine.sound(rate, count));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next / rate);
    this.#next += count;
  }
}
