// A name, a line or a code is typed in a real text field, which brings a phone's own keyboard, dead keys and IMEs.

import { element } from "./files.js";
import { focusGame, isComposing } from "./keys.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

export class NameField {
  #field = /** @type {HTMLInputElement} */ (element("#name"));
  #composing = false;
  /** The focus is taken once, so that a player can put the phone's keyboard away and use the drawn one. */
  #wantsFocus = false;
  /** @type {string | undefined} The console's name, when it was last looked at. */
  #known;

  /** @param {() => Console} current */
  constructor(current) {
    const field = this.#field;
    const send = () => {
      current().set_text(field.value);
      current().tick_early();
      this.#known = current().typed_text();
      // The console drops what a name cannot hold. To rewrite the field in mid-word would upset the keyboard.
      if (!this.#composing) this.#show(this.#known ?? "");
    };
    field.addEventListener("input", send);
    field.addEventListener("compositionstart", () => (this.#composing = true));
    field.addEventListener("compositionend", () => {
      this.#composing = false;
      send();
    });
    field.addEventListener("keydown", (event) => {
      // With a keyboard alone, Enter picks from the drawn keys as well.
      if (event.key !== "Enter" || !current().shows_touch()) return;
      event.stopPropagation();
      if (!event.repeat && !isComposing(event)) current().finish_text();
    });
    // A click on the drawn keys leaves the focus here.
    for (const id of ["#stage", "#touch"]) element(id).addEventListener("mousedown", (event) => field.hidden || event.preventDefault());
  }

  /** @param {string} name */
  #show(name) {
    if (this.#field.value !== name) this.#field.value = name;
  }

  /**
   * Shows the field while the console takes text, and keeps up with the drawn keys.
   * @param {Console} machine
   * @param {boolean} inGesture A phone raises its keyboard only for a focus that is taken in a gesture's own handler.
   */
  follow(machine, inGesture) {
    const [field, name] = [this.#field, machine.typed_text()];
    if (name !== this.#known) {
      this.#wantsFocus = name !== undefined && (this.#wantsFocus || field.hidden === true);
      this.#known = name;
      this.#composing = false;
      this.#show(name ?? "");
      if (name === undefined) focusGame();
      field.hidden = name === undefined;
      field.placeholder = field.ariaLabel = machine.field_name();
    }
    if (this.#wantsFocus && (inGesture || !machine.shows_touch())) {
      this.#wantsFocus = false;
      field.focus({ preventScroll: true });
    }
  }
}
