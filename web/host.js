// Starts the console in the page, and runs its loop.

import { Console, initSync, verify } from "../target/web/hothouse.js";
import { Display } from "./display.js";
import { Downloads, element, listenToFiles } from "./files.js";
import { Pads, listenToKeys, listenToTouch } from "./input.js";
import { listenToPointer } from "./pointer.js";
import { Speaker } from "./speaker.js";

/** @returns {[number, number]} The time, and the minutes by which local time is ahead. */
function date() {
  return [Date.now(), -new Date().getTimezoneOffset()];
}

/**
 * @param {string} link Such as `game=cat&seed=5`.
 * @param {boolean} stored Whether it uses the stored files.
 */
function open(link, stored) {
  const words = new URLSearchParams(link);
  const [game, mode, level, garden, seed] = ["game", "mode", "level", "garden", "seed"].map((key) => words.get(key) ?? "");
  const reducedMotion = stored && matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Console([game, mode, level || garden, seed], reducedMotion, stored, ...date());
}

/** @param {() => Console} current */
function listenToPage(current) {
  const loseFocus = () => current().lose_focus();
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
  addEventListener("pagehide", () => current().finish());
  setInterval(() => current().set_date(...date()), 1000);
  document.addEventListener("fullscreenchange", () => current().set_fullscreen(!!document.fullscreenElement));
  element("#fullscreen").addEventListener("click", () => current().set_fullscreen(!document.fullscreenElement));
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
export function start(wasm) {
  initSync({ module: wasm });
  element("#message").hidden = true;
  let machine = open(`${location.search.slice(1)}&${location.hash.slice(1)}`, true);
  const current = () => machine;
  const [display, speaker, pads] = [new Display(), new Speaker(), new Pads()];
  // A page may not open in fullscreen, so only a change of the setting is followed.
  let fullscreen = machine.fullscreen();
  [listenToKeys, listenToTouch, listenToFiles, listenToPage].forEach((listen) => listen(current));
  listenToPointer(current, display);
  Object.assign(window, {
    hothouseDownloads: new Downloads(),
    // For programs: the state line, a console of their own that stores nothing, and a check on a recording.
    hothouse: {
      state: () => JSON.parse(machine.state()),
      open: (/** @type {string} */ link) => open(link, false),
      verify: (/** @type {string} */ recording) => JSON.parse(verify(recording)),
    },
  });

  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    if (pads.poll(machine)) speaker.wake();
    if (machine.advance(now)) {
      display.show(machine);
      pads.rumble(machine.take_rumble());
      document.body.classList.toggle("playing", machine.is_playing());
    }
    speaker.feed(machine);
    const changed = fullscreen !== machine.fullscreen();
    fullscreen = machine.fullscreen();
    if (changed && fullscreen !== !!document.fullscreenElement) {
      const change = fullscreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
      change?.catch(() => machine.set_fullscreen(!!document.fullscreenElement));
    }
    // A page cannot close itself, so Quit leads back to the title.
    if (machine.has_quit()) {
      machine.finish();
      machine.free();
      machine = open("", true);
    }
  }
  requestAnimationFrame(frame);
}
