// A mouse, a pen or a finger on the picture.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */
/** @typedef {import("./display.js").Display} Display */

/** A touchpad scrolls by pixels, and this many count as one notch of a wheel. */
const NOTCH_PIXELS = 50;
const SECOND_BUTTON = 2;
/** For this long after a mouse has moved, the page's buttons show even where they lie on the picture. */
const POINTING_MILLISECONDS = 2500;

/**
 * @param {() => Console} current
 * @param {Display} display
 * @param {() => void} answerGesture
 */
export function listenToPointer(current, display, answerGesture) {
  const stage = element("#stage");
  /** @type {number | undefined} The first pointer down on the picture, which alone is followed until it lifts. */
  let followed;
  /** @param {PointerEvent} event */
  function pass(event) {
    if ((followed ?? event.pointerId) !== event.pointerId) return;
    if (event.type === "pointerdown" && event.button !== 0) {
      if (event.button === SECOND_BUTTON) current().point("back", 0, 0);
      return;
    }
    if (event.type === "pointerdown") {
      followed = event.pointerId;
      stage.setPointerCapture(followed);
    } else if (event.type !== "pointermove") {
      followed = undefined;
    }
    current().point(event.type, ...display.toScreen(event));
    if (event.type !== "pointermove") answerGesture();
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    stage.addEventListener(type, pass);
  }

  addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());

  let resting = 0;
  addEventListener("mousemove", () => {
    document.body.classList.add("pointing");
    clearTimeout(resting);
    resting = setTimeout(() => document.body.classList.remove("pointing"), POINTING_MILLISECONDS);
  });

  let scrolled = 0;
  /** @param {WheelEvent} event */
  function scroll(event) {
    const distance = event.deltaX + event.deltaY;
    // However far one click of a wheel is said to go, it is one notch.
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? Math.max(-1, Math.min(distance / NOTCH_PIXELS, 1)) : Math.sign(distance);
    const notches = Math.trunc(scrolled);
    scrolled -= notches;
    if (notches !== 0) current().wheel(notches);
  }
  stage.addEventListener("wheel", scroll, { passive: true });
}
