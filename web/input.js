// The keyboard, gamepads and the touch controls, which act as the first gamepad.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The standard mapping's buttons, by the names that the desktop has for them. */
const PAD_BUTTONS = (
  "South East West North LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 Select Start LeftThumb RightThumb " +
  "DPadUp DPadDown DPadLeft DPadRight Mode"
).split(" ");
const OWN_FUNCTION_KEYS = ["F8", "F9", "F11", "F12"];
/** The middle of the cross, as a part of its radius, presses nothing. */
const CROSS_DEAD_ZONE = 0.18;

/** @param {() => Console} current */
export function listenToKeys(current) {
  addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const browsers = event.code === "Tab" || (/^F\d/.test(event.code) && !OWN_FUNCTION_KEYS.includes(event.code));
    const onButton = event.target instanceof HTMLButtonElement && ["Enter", "Space"].includes(event.code);
    if (shortcut || browsers || onButton) return;
    event.preventDefault();
    const code = event.altKey && event.code === "Enter" ? "F11" : event.code;
    if (!event.repeat) current().key(code, true, [...event.key].length === 1 ? event.key : "");
  });
  addEventListener("keyup", (event) => current().key(event.code, false, ""));
}

/** @param {() => Console} current */
export function listenToTouch(current) {
  const reveal = () => document.body.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) {
    reveal();
    // Prompts follow the device last used, and a button with no job makes that the touch controls.
    for (const down of [true, false]) current().pad(0, "Mode", down);
  }
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && reveal());
  addEventListener("contextmenu", (event) => event.preventDefault());
  for (const control of /** @type {HTMLElement[]} */ ([...element("#touch").children])) {
    let held = "";
    /** @param {string} button */
    const hold = (button) => {
      if (button === held) return;
      if (held) current().pad(0, held, false);
      if (button) current().pad(0, button, true);
      held = button;
      control.classList.toggle("down", !!held);
    };
    /** @param {PointerEvent} event */
    const follow = (event) => hold(control.dataset.button ?? direction(control.getBoundingClientRect(), event));
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      follow(event);
    });
    control.addEventListener("pointermove", (event) => control.hasPointerCapture(event.pointerId) && follow(event));
    for (const type of ["pointerup", "pointercancel"]) control.addEventListener(type, () => hold(""));
  }
}

/**
 * @param {DOMRect} cross
 * @param {PointerEvent} event
 */
function direction(cross, event) {
  const [right, down] = [((event.clientX - cross.x) / cross.width) * 2 - 1, ((event.clientY - cross.y) / cross.height) * 2 - 1];
  if (Math.hypot(right, down) < CROSS_DEAD_ZONE) return "";
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "DPadRight" : "DPadLeft";
  return down > 0 ? "DPadDown" : "DPadUp";
}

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
