// Files in and out of the page.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The leaderboard's limit, which is the largest of any file's. */
const LARGEST_BYTES = 64 << 20;

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Files on their way to the player, which the console writes in parts. */
export class Downloads {
  /** @type {Map<string, Blob[]>} */
  #parts = new Map();

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  append(name, bytes) {
    this.#parts.set(name, [...(this.#parts.get(name) ?? []), new Blob([bytes])]);
  }

  /**
   * @param {string} name
   * @param {boolean} offer
   */
  close(name, offer) {
    const parts = this.#parts.get(name);
    this.#parts.delete(name);
    if (!offer) return;
    const href = URL.createObjectURL(new Blob(parts));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** @param {() => Console} current */
export function listenToFiles(current) {
  const picker = /** @type {HTMLInputElement} */ (element("#files"));
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    for (const file of [...(files ?? [])]) {
      const bytes = file.size <= LARGEST_BYTES ? await file.arrayBuffer().catch(() => null) : null;
      if (bytes) current().import(file.name, new Uint8Array(bytes));
      else current().notify(`Cannot read ${file.name}, or it is larger than 64 MB.`);
    }
    picker.value = "";
  }
  element("#export").addEventListener("click", () => current().export());
  element("#import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => take(picker.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
  // A clicked button would otherwise take the next Space for itself.
  element("nav").addEventListener("click", (event) => event.target instanceof HTMLElement && event.target.blur());
}
