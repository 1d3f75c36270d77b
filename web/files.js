// Files in and out of the page.

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** The leaderboard's limit, which is the largest of any file's. */
const LARGEST_BYTES = 64 << 20;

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
