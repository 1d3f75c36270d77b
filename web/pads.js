// Gamepads.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The standard mapping's buttons, by the names that the desktop has for them. */
const PAD_BUTTONS = (
  "South East West North LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 Select Start LeftThumb RightThumb " +
  "DPadUp DPadDown DPadLeft DPadRight Mode"
).split(" ");

/** A pad without the standard mapping may send its cross as one axis, in eight steps clockwise from up at -1. */
const HAT_DIRECTIONS = ["DPadUp", "DPadRight", "DPadDown", "DPadLeft"];
/** Such an axis rests beyond its range. */
const HAT_AT_REST = 1.1;

/** @typedef {{ id: string, buttons: boolean[], axes: number[], hat: number }} Seen */

/**
 * @param {Console} machine
 * @param {number} pad
 * @param {number} lean
 */
function turnHat(machine, pad, lean) {
  const step = Math.round((lean + 1) * 3.5);
  HAT_DIRECTIONS.forEach((button, at) => machine.pad(pad, button, lean < HAT_AT_REST && (step - 2 * at + 9) % 8 <= 2));
}

export class Pads {
  /** @type {Map<number, Seen>} Each pad as it was when it was last looked at. */
  #seen = new Map();
  /** @type {Console | undefined} The console that has been told of those. */
  #machine;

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
    if (machine !== this.#machine) this.#seen.clear();
    this.#machine = machine;
    const pads = this.#present();
    for (const [index, { id }] of this.#seen) {
      if (pads.some((pad) => pad.index === index && pad.id === id)) continue;
      this.#seen.delete(index);
      machine.unplug(index);
    }
    let pressed = false;
    for (const pad of pads) pressed = this.#follow(machine, pad) || pressed;
    return pressed;
  }

  /**
   * @param {Console} machine
   * @param {Gamepad} pad
   * @returns {boolean} Whether a button was pressed.
   */
  #follow(machine, pad) {
    let seen = this.#seen.get(pad.index);
    if (!seen) {
      seen = { id: pad.id, buttons: [], axes: [], hat: -1 };
      this.#seen.set(pad.index, seen);
      machine.plug(pad.index, String(pad.id), pad.mapping !== "");
    }
    let pressed = false;
    for (const [at, { pressed: down }] of pad.buttons.entries()) {
      if (down === !!seen.buttons[at]) continue;
      seen.buttons[at] = down;
      machine.pad(pad.index, PAD_BUTTONS[at] ?? `Button${at}`, down);
      pressed ||= down;
    }
    for (const [at, lean] of pad.axes.entries()) {
      if (lean === seen.axes[at]) continue;
      seen.axes[at] = lean;
      if (lean > HAT_AT_REST) seen.hat = at;
      if (at === seen.hat) turnHat(machine, pad.index, lean);
      else machine.lean(pad.index, at, lean);
    }
    return pressed;
  }

  /** @param {number} strength 0, 1 or 2. */
  rumble(strength) {
    const effect = strength === 1 ? { duration: 100, weakMagnitude: 0.45 } : { duration: 300, strongMagnitude: 0.85 };
    for (const pad of strength > 0 ? this.#present() : []) {
      if (this.#machine?.is_in_hand(pad.index)) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    }
  }
}
