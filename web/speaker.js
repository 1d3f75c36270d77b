// Plays the synthesizer as a run of short buffers, each starting on the very sample after the last.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

const LEAST_LEAD_SECONDS = 0.07;
const MOST_LEAD_SECONDS = 0.25;

/**
 * @param {AudioContext} context
 * @param {Float32Array} samples The left channel, followed by the right.
 */
function source(context, samples) {
  const count = samples.length / 2;
  const buffer = context.createBuffer(2, count, context.sampleRate);
  buffer.getChannelData(0).set(samples.subarray(0, count));
  buffer.getChannelData(1).set(samples.subarray(count));
  const node = new AudioBufferSourceNode(context, { buffer });
  node.connect(context.destination);
  return node;
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #awake = false;
  /** The first sample that has not been scheduled. */
  #next = 0;
  /** It grows each time that the page falls behind, so a slow device trades delay for an unbroken sound. */
  #lead = LEAST_LEAD_SECONDS;

  constructor() {
    try {
      // Making it can take a tenth of a second, so it is made now, and waits for a press.
      this.#context = new AudioContext({ latencyHint: "interactive" });
    } catch {
      // The game plays on in silence.
      return;
    }
    const context = this.#context;
    // The first of each kind of node is slow to make, so one is made now, and never played.
    source(context, new Float32Array(2));
    // A browser allows sound only after one of these.
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.wake());
    document.addEventListener("visibilitychange", () => (document.hidden ? context.suspend() : context.resume()));
  }

  wake() {
    this.#awake = true;
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** @param {Console} machine */
  feed(machine) {
    const context = this.#context;
    if (!this.#awake || context?.state !== "running") return;
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.#next < now) {
      if (this.#next > 0) this.#lead = Math.min(this.#lead * 1.5, MOST_LEAD_SECONDS);
      this.#next = now + 512;
    }
    const count = now + Math.round(this.#lead * rate) - this.#next;
    if (count < 128) return;
    source(context, machine.sound(rate, count)).start(this.#next / rate);
    this.#next += count;
  }
}
