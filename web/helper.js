// The page's end of the helper thread, which runs `helper-thread.js`.

import { download, element } from "./files.js";

/** @typedef {import("./helper-thread.js").Request} Request */
/** @typedef {import("./helper-thread.js").Reply} Reply */

/** A slow device starts without waiting for the rehearsal, and has a few late frames instead. */
const LONGEST_WAIT_MILLISECONDS = 2000;

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(text: string) => void} */
  #answer;
  /** @type {Promise<unknown>} Settles once the rehearsal is over, or there is no use in waiting. */
  ready;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} link What the page opens first.
   * @param {(text: string) => void} answer Tells the player.
   */
  constructor(module, link, answer) {
    this.#answer = answer;
    this.ready = new Promise((resolve) => {
      setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
      const giveUp = () => {
        this.#worker = undefined;
        resolve(undefined);
      };
      try {
        // The page is one file, so the thread runs the page's own script.
        const script = new Blob([element("#program").textContent], { type: "text/javascript" });
        this.#worker = new Worker(URL.createObjectURL(script));
      } catch {
        return giveUp();
      }
      this.#worker.addEventListener("error", giveUp);
      this.#worker.addEventListener("message", (/** @type {MessageEvent<Reply>} */ { data: reply }) => {
        if (reply.kind === "ready") return resolve(undefined);
        if (reply.kind === "file") download(reply.name, reply.file);
        answer(reply.text);
      });
      this.#send({ kind: "start", module, link });
    });
  }

  /**
   * @param {boolean} isClip
   * @param {number} width
   * @param {number} height
   * @param {number} frames
   */
  begin(isClip, width, height, frames) {
    const saving = isClip ? "Saving a clip…" : "Saving a screenshot…";
    const news = this.#worker ? saving : "Cannot save a picture: the page's helper thread is not running.";
    // The console is the caller, and cannot be called back until it returns.
    queueMicrotask(() => this.#answer(news));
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
}
