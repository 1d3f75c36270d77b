// Fullscreen. The browser has the last word on it, and the option follows.

import { element } from "./files.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

export class Fullscreen {
  #current;

  /** @param {() => Console} current */
  constructor(current) {
    this.#current = current;
    element("#fullscreen").hidden = !document.fullscreenEnabled;
    element("#fullscreen").addEventListener("click", () => this.toggle());
    document.addEventListener("fullscreenchange", () => {
      current().set_fullscreen(!!document.fullscreenElement);
      // The browser keeps the Escape that ends fullscreen, though the player meant to pause.
      if (!document.fullscreenElement) current().lose_focus();
    });
  }

  toggle() {
    this.#ask(!document.fullscreenElement);
  }

  /** Does what the player has just chosen in Options, if anything. */
  obey() {
    const wanted = this.#current().take_fullscreen_choice();
    if (wanted !== undefined && wanted !== !!document.fullscreenElement) this.#ask(wanted);
  }

  /** @param {boolean} wanted */
  async #ask(wanted) {
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      const refusal = "The browser refused fullscreen. It needs a key, a click or a tap.";
      this.#current().set_fullscreen(!!document.fullscreenElement);
      this.#current().answer(document.fullscreenEnabled ? refusal : "This browser has no fullscreen.");
    }
  }
}
