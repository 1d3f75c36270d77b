// Starts the console in the page, and runs its loop.

import { initSync, reserve_memory, verify } from "../target/web/hothouse.js";
import { Display } from "./display.js";
import { download, element, listenToFiles } from "./files.js";
import { Helper } from "./helper.js";
import { listenToKeys, listenToTouch } from "./input.js";
import { date, openConsole } from "./link.js";
import { Pads } from "./pads.js";
import { listenToPointer } from "./pointer.js";
import { Speaker } from "./speaker.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** `scripts/web` writes each byte as a character whose code is 64 more, or that and 256. */
function compile() {
  const text = element("#wasm").textContent;
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at) - 64;
  return new WebAssembly.Module(bytes);
}

/** @param {string} link */
function openStored(link) {
  return openConsole(link, true, matchMedia("(prefers-reduced-motion: reduce)").matches);
}

/** @param {() => Console} current */
function listenToPage(current) {
  const loseFocus = () => current().lose_focus();
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
  addEventListener("pagehide", () => current().finish());
  setInterval(() => current().set_date(...date()), 1000);
  document.addEventListener("fullscreenchange", () => current().set_fullscreen(!!document.fullscreenElement));
  element("#fullscreen").addEventListener("click", () => current().set_fullscreen(!document.fullscreenElement));
}

export function start() {
  // It stays up if the module cannot be compiled.
  element("#message").textContent = "Hothouse needs a newer browser, with WebAssembly.";
  const [module, link] = [compile(), `${location.search.slice(1)}&${location.hash.slice(1)}`];
  const helper = new Helper(module, link, (text) => machine.answer(text));
  const { memory } = initSync({ module });
  element("#message").textContent = "Loading…";
  reserve_memory();
  let machine = openStored(link);
  const current = () => machine;
  const [display, speaker, pads] = [new Display(memory), new Speaker(), new Pads()];
  const markPlaying = () => document.body.classList.toggle("playing", machine.is_playing());
  markPlaying();
  display.prepare(machine);
  // A page may not open in fullscreen, so only a change of the setting is followed.
  let fullscreen = machine.fullscreen();
  [listenToKeys, listenToTouch, listenToFiles, listenToPage].forEach((listen) => listen(current));
  Object.assign(window, {
    hothouseHelper: helper,
    hothouseDownload: (/** @type {string} */ name, /** @type {Uint8Array<ArrayBuffer>} */ bytes) => download(name, new Blob([bytes])),
    // For programs: the state line, a console of their own that stores nothing, and a check on a recording.
    hothouse: {
      state: () => JSON.parse(machine.state()),
      open: (/** @type {string} */ link) => openConsole(link, false),
      verify: (/** @type {string} */ recording) => JSON.parse(verify(recording)),
    },
  });

  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    if (pads.poll(machine)) speaker.wake();
    if (machine.advance(now)) {
      display.show(machine);
      pads.rumble(machine.take_rumble());
      markPlaying();
    }
    speaker.feed(machine);
    const changed = fullscreen !== machine.fullscreen();
    fullscreen = machine.fullscreen();
    if (changed && fullscreen !== !!document.fullscreenElement) {
      const change = fullscreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
      change?.catch(() => machine.set_fullscreen(!!document.fullscreenElement));
    }
    // A page cannot close itself, so Quit leads back to the title.
    if (machine.has_quit()) {
      machine.finish();
      const next = openStored("");
      next.take_over_pictures(machine);
      machine.free();
      machine = next;
    }
  }
  helper.ready.then(() => {
    element("#message").hidden = true;
    // Keys may be typed ahead, but a click before now would choose something unseen.
    listenToPointer(current, display);
    requestAnimationFrame(frame);
  });
}
