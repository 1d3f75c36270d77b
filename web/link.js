// Makes a console from a link.

import { Console } from "../target/web/hothouse.js";

/** @returns {[number, number]} The time, and the minutes by which local time is ahead. */
export function date() {
  return [Date.now(), -new Date().getTimezoneOffset()];
}

/**
 * A code is the part of a link that is no `key=value`.
 * @param {string} link
 */
export function codeIn(link) {
  return [...new URLSearchParams(link)].find(([key, value]) => value === "" && /^\s*HH|^.{40}/s.test(key))?.[0] ?? "";
}

/** A page that is opened from a disk has no address that a friend could follow. */
function ownAddress() {
  return location.protocol.startsWith("http") ? location.origin + location.pathname : "";
}

/**
 * @param {string} link Such as `game=cat&seed=5`, or a code.
 * @param {boolean} stored Whether it uses the stored files.
 * @param {boolean} reducedMotion
 */
export function openConsole(link, stored, reducedMotion = false) {
  const words = new URLSearchParams(link);
  const [game, mode, level, garden, seed] = ["game", "mode", "level", "garden", "seed"].map((key) => words.get(key) ?? "");
  return new Console([game, mode, level || garden, seed, codeIn(link), ownAddress()], reducedMotion, stored, ...date());
}
