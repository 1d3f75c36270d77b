// The keyboard, and the touch controls, which act as the first gamepad.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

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
