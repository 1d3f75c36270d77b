// Makes a console from a link.

import { Console } from "../target/web/hothouse.js";

/** @returns {[number, number]} The time, and the minutes by which local time is ahead. */
export function date() {
  return [Date.now(), -new Date().getTimezoneOffset()];
}

/**
 * @param {string} link Such as `game=cat&seed=5`.
 * @param {boolean} stored Whether it uses the stored files.
 * @param {boolean} reducedMotion
 */
export function openConsole(link, stored, reducedMotion = false) {
  const words = new URLSearchParams(link);
  const [game, mode, level, garden, seed] = ["game", "mode", "level", "garden", "seed"].map((key) => words.get(key) ?? "");
  return new Console([game, mode, level || garden, seed], reducedMotion, stored, ...date());
}
