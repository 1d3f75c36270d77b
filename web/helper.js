// The page's end of the helper thread, which runs `helper-thread.js`.

import { download, element } from "./files.js";

/** @typedef {import("./helper-thread.js").Request} Request */
/** @typedef {import("./helper-thread.js").Reply} Reply */

/** A slow device starts without the helper, and has a few late frames instead. */
const LONGEST_WAIT_MILLISECONDS = 2000;

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(text: string) => void} */
  #answer;
  /** @type {Promise<unknown>} Settles once the first screen's code is compiled, or there is no use in waiting. */
  ready;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} link What the page opens first.
   * @param {(text: string) => void} answer Tells the player.
   */
  constructor(module, link, answer) {
    this.#answer = answer;
    this.ready = new Promise((begin) => {
      setTimeout(begin, LONGEST_WAIT_MILLISECONDS);
      // The page is one file, so the thread runs the page's own script.
      const script = new Blob([element("#program").textContent], { type: "text/javascript" });
      const worker = (this.#worker = new Worker(URL.createObjectURL(script)));
      worker.addEventListener("error", () => begin((this.#worker = undefined)));
      worker.addEventListener("message", ({ data }) => begin(this.#receive(data)));
      this.#send({ kind: "start", module, link });
    }).catch(() => (this.#worker = undefined));
  }

  /**
   * @param {boolean} isClip
   * @param {number} width
   * @param {number} height
   * @param {number} frames
   */
  begin(isClip, width, height, frames) {
    // The console is the caller, and cannot be called back until it returns.
    if (!this.#worker) queueMicrotask(() => this.#answer("Cannot save a picture: the page's helper thread is not running."));
    this.#send({ kind: "picture", isClip, width, height, frames });
  }

  /** @param {Uint8Array} packed */
  frame(packed) {
    const copy = packed.slice();
    this.#send({ kind: "frame", packed: copy }, [copy.buffer]);
  }

  /**
   * @param {Request} request
   * @param {Transferable[]} transferred
   */
  #send(request, transferred = []) {
    this.#worker?.postMessage(request, transferred);
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.kind === "file") download(reply.name, reply.file);
    if (reply.kind !== "ready") this.#answer(reply.text);
  }
}
