// Unseen plays on the helper thread.
//
// Chromium compiles each function when it is first called, and again once it has been busy. On the page's own thread
// that would stall every screen's first frames. Threads share compiled code, so the helper runs it first.

import { level_links, mode_links } from "../target/web/hothouse.js";
import { openConsole } from "./link.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

const TOUR_DEPTH = 2;
const TOUR_WIDTH = 6;
const LONGEST_PLAY_SECONDS = 20;
/** The title's wait, and most of the first demonstration. */
const DEMONSTRATION_TICKS = 45 * 60;

/**
 * @param {string} link
 * @param {(machine: Console) => void} play
 */
function rehearse(link, play) {
  const machine = openConsole(link, true);
  play(machine);
  machine.free();
}

/**
 * @param {Console} machine
 * @param {string} key
 */
function hold(machine, key, ticks = 2) {
  machine.key(machine.key_for(key, key), true, "");
  machine.rehearse(ticks);
  machine.key(key, false, "");
}

/**
 * Follows these choices from the title, and then tries each choice that the last of them leads to.
 * @param {number[]} path
 */
function tourMenus(path) {
  let choices = 0;
  rehearse("", (machine) => {
    for (const choice of path) {
      for (let step = 0; step < choice; step++) hold(machine, "ArrowDown");
      hold(machine, "Enter");
    }
    choices = JSON.parse(machine.state()).panel?.choices.length ?? 0;
    for (const key of ["ArrowRight", "Enter", "Escape"]) hold(machine, key);
  });
  if (path.length === TOUR_DEPTH) return;
  for (let choice = 0; choice < Math.min(choices, TOUR_WIDTH); choice++) tourMenus([...path, choice]);
}

/** @param {Console} machine */
function playToTheEnd(machine) {
  for (let press = 0; press < 2; press++) hold(machine, "Space");
  machine.rehearse(24);
  hold(machine, "KeyR", 12);
  for (let second = 0; second < LONGEST_PLAY_SECONDS && machine.is_playing(); second++) machine.rehearse(60);
  for (const key of ["F12", "F9", "Escape"]) hold(machine, key);
  machine.import("recording.toml", new TextEncoder().encode(machine.recording()));
  machine.rehearse(2);
}

/** @param {string} firstLink What the page is about to show. */
export function rehearseAll(firstLink) {
  // What the console calls in the page comes to nothing here, so a rehearsal leaves no trace.
  const nothing = () => null;
  Object.assign(globalThis, {
    localStorage: { getItem: nothing, setItem: nothing, removeItem: nothing, key: nothing },
    hothouseHelper: { begin: nothing, frame: nothing },
  });
  rehearse(firstLink, (machine) => machine.rehearse(2));
  tourMenus([]);
  for (const link of mode_links()) rehearse(link, playToTheEnd);
  for (const link of level_links()) rehearse(link, (machine) => hold(machine, "Space"));
  rehearse("", (machine) => machine.rehearse(DEMONSTRATION_TICKS));
}
