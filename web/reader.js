// Writes panels and notices into a live region. A screen reader speaks only the parts that change.

import { element } from "./files.js";

/**
 * @typedef {object} State The part of a state line that the page reads.
 * @property {{ text: string, choices: string[], selected: number } | null} panel
 * @property {string | null} notice
 * @property {number} score
 * @property {boolean} autoplay
 */

/** @param {string} text */
const withoutNumbers = (text) => text.replace(/\d+/g, "");

/**
 * Unless the player has asked for it, text in which only a number has changed is a countdown, and is not said again.
 * @param {Element} part
 * @param {string} text
 * @param {boolean} asked
 */
function say(part, text, asked) {
  const said = part.textContent;
  if (asked ? text !== said : withoutNumbers(text) !== withoutNumbers(said)) part.textContent = text;
}

export class Reader {
  #panel = element("#panel");
  #choice = element("#choice");
  #notice = element("#notice");

  /** @param {State} state */
  read({ panel, notice, autoplay }) {
    const selected = panel?.choices[panel.selected];
    const choice = panel && selected !== undefined ? `${selected}, ${panel.selected + 1} of ${panel.choices.length}` : "";
    const moved = choice !== this.#choice.textContent;
    const lines = panel?.text.split("\n") ?? [];
    // A panel with another title is said whole, though it may share a line with the last.
    if (withoutNumbers(lines[0] ?? "") !== withoutNumbers(this.#panel.firstChild?.textContent ?? "")) {
      this.#panel.replaceChildren();
      this.#choice.replaceChildren();
    }
    while (this.#panel.children.length > lines.length) this.#panel.lastChild?.remove();
    for (const [at, line] of lines.entries()) {
      const part = this.#panel.children[at];
      if (part) say(part, line, moved);
      else this.#panel.appendChild(document.createElement("p")).textContent = line;
    }
    say(this.#choice, choice, true);
    // A demonstration's hints would go on for as long as the title is left open.
    say(this.#notice, autoplay && !panel ? "" : (notice ?? ""), false);
  }
}
