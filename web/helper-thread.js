// The helper thread. It has the browser compile the console's code ahead of the page, and it encodes pictures.

import { Encoder, initSync } from "../target/web/hothouse.js";
import { rehearseAll } from "./rehearsal.js";

/**
 * @typedef {{ kind: "start", module: WebAssembly.Module, link: string }
 *   | { kind: "picture", isClip: boolean, width: number, height: number, frames: number }
 *   | { kind: "frame", packed: Uint8Array }} Request
 * @typedef {{ kind: "ready" } | { kind: "news", text: string } | { kind: "file", name: string, file: Blob, text: string }} Reply
 */

/** A request wakes this thread in the middle of the page's frame, perhaps on the page's core. So it lets that end first. */
const PAUSE_MILLISECONDS = 4;

/** @param {Reply} message */
function reply(message) {
  postMessage(message);
}

export function serve() {
  /** @type {Encoder | undefined} */
  let encoder;
  let name = "";

  /** @param {Request} request */
  function encode(request) {
    if (request.kind === "picture") {
      name = request.isClip ? "clip.gif" : "screenshot.png";
      encoder = new Encoder(request.isClip, request.width, request.height, request.frames);
    } else if (request.kind === "frame" && encoder) {
      const text = encoder.notice();
      if (text) reply({ kind: "news", text });
      const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (encoder.add(request.packed));
      if (!bytes) return;
      reply({ kind: "file", name, file: new Blob([bytes]), text: `${name} is among your downloads.` });
      encoder.free();
      encoder = undefined;
    }
  }

  /** @param {Request} request */
  function encodeOrComplain(request) {
    try {
      encode(request);
    } catch (cause) {
      encoder = undefined;
      reply({ kind: "news", text: `Cannot save ${name}: ${cause}.` });
    }
  }

  addEventListener("message", (/** @type {MessageEvent<Request>} */ { data: request }) => {
    if (request.kind === "start") {
      initSync({ module: request.module });
      try {
        rehearseAll(request.link);
      } catch (cause) {
        // Pictures do not need the rehearsal, so the thread goes on.
        console.error(cause);
      }
      reply({ kind: "ready" });
    } else {
      setTimeout(() => encodeOrComplain(request), PAUSE_MILLISECONDS);
    }
  });
}
