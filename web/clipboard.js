// Codes in and out of the page, by the clipboard and by its address.

import { codeIn } from "./link.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/**
 * Does what the console has asked. The clipboard is missing on a host without https, which counts as a refusal.
 * @param {() => Console} current
 */
export async function serveClipboard(current) {
  const text = current().take_text_to_copy();
  const wantsPaste = current().take_wish_to_paste();
  try {
    if (text !== undefined) await navigator.clipboard.writeText(text).then(() => current().copied(true));
    if (wantsPaste) await navigator.clipboard.readText().then((pasted) => current().pasted(pasted));
  } catch {
    if (wantsPaste) current().pasted(undefined);
    else current().copied(false);
  }
}

/** @param {() => Console} current */
export function listenToCodes(current) {
  document.addEventListener("paste", (event) => {
    // The field passes its own text on.
    if (!(event.target instanceof HTMLInputElement)) current().pasted(event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("hashchange", () => {
    const code = codeIn(location.hash.slice(1));
    if (code) current().follow_link(code);
  });
}
