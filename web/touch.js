// The touch controls. Each follows a finger of its own, so two players can steer at once.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The middle of the cross, as a part of its radius, presses nothing. */
const CROSS_DEAD_ZONE = 0.18;
/** A thumb must lean this many times further along the other axis to change to it, so that a diagonal does not flutter. */
const CROSS_STICKINESS = 1.25;

/**
 * @param {() => Console} current
 * @param {() => void} answerGesture
 */
export function listenToTouch(current, answerGesture) {
  // Not before the finger lifts, since the picture moves to make room.
  addEventListener("pointerup", (event) => event.pointerType === "touch" && current().show_touch());
  // The mouse events that follow a tap would take the focus from the name's field, and a second tap would zoom.
  for (const id of ["#stage", "#touch"]) element(id).addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  for (const control of element("#touch").children) follow(/** @type {HTMLElement} */ (control), current, answerGesture);
}

/** @param {boolean} works Where a mode has no fast forward, its button is dimmed. */
export function showForward(works) {
  element("#forward").classList.toggle("idle", !works);
}

/**
 * @param {HTMLElement} control
 * @param {() => Console} current
 * @param {() => void} answerGesture
 */
function follow(control, current, answerGesture) {
  const player = Number(control.dataset.player ?? 0);
  /** @type {number | undefined} The last finger to land on it. */
  let finger;
  let held = "";
  /** @param {string} button */
  function hold(button) {
    if (button === held) return;
    if (held) current().touch(player, held, false);
    if (button) current().touch(player, button, true);
    held = button;
    if (held) control.dataset.held = held;
    else delete control.dataset.held;
  }
  function letGo() {
    finger = undefined;
    hold("");
  }
  /** @param {PointerEvent} event */
  const aim = (event) => hold(control.dataset.button ?? direction(control.getBoundingClientRect(), event, held));

  control.addEventListener("pointerdown", (event) => {
    // Two fingers may drum on one button, and each is a press.
    letGo();
    finger = event.pointerId;
    control.setPointerCapture(finger);
    aim(event);
  });
  // These are heard on the window, since a control may be put away while a finger is on it.
  addEventListener("pointermove", (event) => event.pointerId === finger && aim(event));
  addEventListener("pointercancel", (event) => event.pointerId === finger && letGo());
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== finger) return;
    letGo();
    answerGesture();
  });
  addEventListener("blur", letGo);
}

/**
 * @param {DOMRect} cross
 * @param {PointerEvent} event
 * @param {string} held The direction so far.
 */
function direction(cross, event, held) {
  const [right, down] = [((event.clientX - cross.x) / cross.width) * 2 - 1, ((event.clientY - cross.y) / cross.height) * 2 - 1];
  if (cross.width === 0 || Math.hypot(right, down) < CROSS_DEAD_ZONE) return "";
  const [across, along] = [right > 0 ? "right" : "left", down > 0 ? "down" : "up"];
  const lean = (/** @type {string} */ way, /** @type {number} */ far) => Math.abs(far) * (way === held ? CROSS_STICKINESS : 1);
  return lean(across, right) > lean(along, down) ? across : along;
}
