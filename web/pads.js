// Gamepads.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The standard mapping's buttons, by the names that the desktop has for them. */
const PAD_BUTTONS = (
  "South East West North LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 Select Start LeftThumb RightThumb " +
  "DPadUp DPadDown DPadLeft DPadRight Mode"
).split(" ");

export class Pads {
  /** @type {Map<number, boolean[]>} The buttons of each pad when it was last looked at. */
  #known = new Map();

  constructor() {
    // The first look starts the browser's own search for pads, which is too slow for a frame.
    this.#present();
  }

  /** A page that is not allowed pads plays on without them. */
  #present() {
    try {
      return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      return [];
    }
  }

  /**
   * @param {Console} machine
   * @returns {boolean} Whether a button was pressed.
   */
  poll(machine) {
    const pads = this.#present();
    let pressed = false;
    for (const index of [...this.#known.keys()].filter((index) => !pads.some((pad) => pad.index === index))) {
      this.#known.delete(index);
      machine.unplug(index);
    }
    for (const pad of pads) {
      const [before, now] = [this.#known.get(pad.index) ?? [], pad.buttons.map((button) => button.pressed)];
      now.forEach((down, at) => {
        if (down === !!before[at]) return;
        machine.pad(pad.index, PAD_BUTTONS[at] ?? `Button${at}`, down);
        pressed ||= down;
      });
      this.#known.set(pad.index, now);
      machine.stick(pad.index, pad.axes[0] ?? 0, -(pad.axes[1] ?? 0));
    }
    return pressed;
  }

  /** @param {number} strength 0, 1 or 2. */
  rumble(strength) {
    const effect = strength === 1 ? { duration: 100, weakMagnitude: 0.45 } : { duration: 300, strongMagnitude: 0.85 };
    for (const pad of strength > 0 ? this.#present() : []) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }
}
