// Files in and out of the page.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  // Making the address and clicking it each wait on the browser's main process, so they go in different frames.
  setTimeout(() => Object.assign(element("#download"), { href, download: name }).click(), 40);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {() => Console} current */
export function listenToFiles(current) {
  const picker = /** @type {HTMLInputElement} */ (element("#files"));
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    for (const file of [...(files ?? [])]) {
      if (!current().admits(file.name, file.size)) continue;
      const bytes = await file.arrayBuffer().catch(() => null);
      current().import(file.name, bytes && new Uint8Array(bytes));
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
  addEventListener("storage", (event) => current().storage_changed(event.key));
  // A page that comes back from the browser's history has missed those events.
  addEventListener("pageshow", (event) => event.persisted && current().storage_changed(null));
  // A clicked button would otherwise take the next Space for itself.
  element("nav").addEventListener("click", (event) => event.target instanceof HTMLElement && event.target.blur());
}
