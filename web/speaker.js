// Plays the synthesizer as a run of short buffers, each starting on the very sample after the last.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

const LEAST_LEAD_SECONDS = 0.07;
const MOST_LEAD_SECONDS = 0.25;

export class Speaker {
  /** Making it can take a tenth of a second, so it is made before any press, and waits for one. */
  #context = new AudioContext({ latencyHint: "interactive" });
  #awake = false;
  /** The first sample that has not been scheduled. */
  #next = 0;
  /** It grows each time that the page falls behind, so a slow device trades delay for an unbroken sound. */
  #lead = LEAST_LEAD_SECONDS;

  constructor() {
    // The first of each kind of node is slow to make, so one is made now, and never played.
    this.#source(new Float32Array(1));
    // A browser allows sound only after one of these.
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.wake());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#context.suspend() : this.#context.resume()));
  }

  wake() {
    this.#awake = true;
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** @param {Float32Array} samples */
  #source(samples) {
    const buffer = this.#context.createBuffer(1, samples.length, this.#context.sampleRate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    return source;
  }

  /** @param {Console} machine */
  feed(machine) {
    const context = this.#context;
    if (!this.#awake || context.state !== "running") return;
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.#next < now) {
      if (this.#next > 0) this.#lead = Math.min(this.#lead * 1.5, MOST_LEAD_SECONDS);
      this.#next = now + 512;
    }
    const count = now + Math.round(this.#lead * rate) - this.#next;
    if (count < 128) return;
    this.#source(machine.sound(rate, count)).start(this.#next / rate);
    this.#next += count;
  }
}
