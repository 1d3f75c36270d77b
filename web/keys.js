// The keyboard, which the game shares with the browser, the page's buttons and the name's field.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** Mute, clip and screenshot. */
const OWN_FUNCTION_KEYS = ["F8", "F9", "F12"];
const MODIFIER = /^(Control|Alt|Shift|Meta)(Left|Right)$/;
/** These work the drawn keyboard while a name is typed. All others are the field's. */
const STEERS_WHILE_TYPING = /^(Arrow\w+|Enter|Escape)$/;

/** A screen reader passes the arrows on only while the focus is here. */
export function focusGame() {
  element("#stage").focus({ preventScroll: true });
}

/**
 * Whether the press is an IME's. Safari marks the Enter that ends a word only by its old code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * @param {() => Console} current
 * @param {() => void} toggleFullscreen
 * @param {() => void} answerGesture
 */
export function listenToKeys(current, toggleFullscreen, answerGesture) {
  /** @type {Map<string, string>} The keys that went down in the game, each with what it was reported as. */
  const held = new Map();
  /** @param {string} modifier */
  const gameHolds = (modifier) => held.has(`${modifier}Left`) || held.has(`${modifier}Right`);

  /**
   * Ctrl and Alt make shortcuts, unless the player has made them the game's buttons.
   * @param {KeyboardEvent} event
   */
  function isShortcut(event) {
    if (event.metaKey) return true;
    if (event.getModifierState("AltGraph") || !(event.ctrlKey || event.altKey)) return false;
    const allBound = (!event.ctrlKey || gameHolds("Control")) && (!event.altKey || gameHolds("Alt"));
    return !(allBound && current().wants_key(event.code));
  }

  /** @param {KeyboardEvent} event */
  function isForGame(event) {
    const [{ code, target }, machine] = [event, current()];
    if (OWN_FUNCTION_KEYS.includes(code)) return !isShortcut(event) || gameHolds("Control") || gameHolds("Alt");
    if (target === element("#name")) return STEERS_WHILE_TYPING.test(event.key) && !isComposing(event) && !isShortcut(event);
    // Enter presses one of the page's buttons, and Tab goes on to the next.
    if (target instanceof HTMLButtonElement && !machine.is_playing() && ["Enter", "Tab", "Shift"].includes(event.key)) return false;
    if (MODIFIER.test(code)) return machine.wants_key(code);
    // Undo and redo are the editor's, with Ctrl or without.
    if (isShortcut(event)) return !machine.is_playing() && !event.altKey && /^Key[ZY]$/.test(code);
    // In play, Tab would leave the page.
    if (code === "Tab") return machine.is_playing() || machine.wants_key(code);
    return machine.wants_key(code) || !/^(F\d|Audio|Media|Browser|Print)/.test(code);
  }

  /**
   * Where Tab is bound, Shift+Tab on a panel goes to the page's buttons in its place.
   * @param {KeyboardEvent} event
   */
  function isWayToButtons(event) {
    if (event.code !== "Tab" || !event.shiftKey || isShortcut(event) || event.target instanceof HTMLButtonElement) return false;
    return !current().is_playing() && current().wants_key("Tab");
  }

  /** @param {string} code */
  function release(code) {
    current().key(held.get(code) ?? code, false, "");
    held.delete(code);
  }

  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (event.repeat && held.has(code)) return event.preventDefault();
    if (isWayToButtons(event)) {
      event.preventDefault();
      return element("nav button").focus();
    }
    const isFullscreenKey = code === "F11" || (code === "Enter" && event.altKey && !gameHolds("Alt"));
    if (!isFullscreenKey && !isForGame(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (isFullscreenKey) return toggleFullscreen();
    // The game takes the focus back, so that the next Enter is its own too.
    if (target instanceof HTMLButtonElement) focusGame();
    const reported = current().key_for(code, event.key);
    held.set(code, reported);
    current().key(reported, true, [...event.key].length === 1 ? event.key : "");
    answerGesture();
  });
  addEventListener("keyup", (event) => {
    // A Mac sends no release for a key that is let go while Command is down.
    if (event.key === "Meta") [...held.keys()].forEach(release);
    if (!held.has(event.code)) return;
    // The release of Alt would open the browser's menu.
    event.preventDefault();
    release(event.code);
  });
  addEventListener("blur", () => held.clear());
  // No page can keep Ctrl+W from the browser, and it is an easy slip for one who fires with Ctrl and steers with WASD.
  addEventListener("beforeunload", (event) => gameHolds("Control") && current().is_playing() && event.preventDefault());
}
