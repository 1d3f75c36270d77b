// Starts the console in the page, and runs its loop.

import __wbg_init, { reserve_memory, verify } from "../target/web/hothouse.js";
import { listenToCodes, serveClipboard } from "./clipboard.js";
import { Display } from "./display.js";
import { download, element, listenToFiles } from "./files.js";
import { Fullscreen } from "./fullscreen.js";
import { Helper } from "./helper.js";
import { focusGame, listenToKeys } from "./keys.js";
import { date, openConsole } from "./link.js";
import { NameField } from "./name-field.js";
import { Pads } from "./pads.js";
import { listenToPointer } from "./pointer.js";
import { Reader } from "./reader.js";
import { Speaker } from "./speaker.js";
import { listenToTouch, showForward } from "./touch.js";
import { WakeLock } from "./wake-lock.js";

/** @typedef {import("../target/web/hothouse.js").Console} Console */

/** How often the state line is read for a screen reader. */
const READING_MILLISECONDS = 100;

/** `scripts/web` writes `web/unpack` into the page in base 64, and that carries the console's module. */
function compile() {
  const text = atob(element("#wasm").textContent);
  const carrier = new Uint8Array(text.length);
  for (let at = 0; at < carrier.length; at++) carrier[at] = text.charCodeAt(at);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(carrier));
  const { unpack, memory } = /** @type {{ unpack: () => bigint, memory: WebAssembly.Memory }} */ (exports);
  const place = unpack();
  // Chromium compiles no more than 8 MB at once on the page's own thread.
  return WebAssembly.compile(new Uint8Array(memory.buffer, Number(place >> 32n), Number(BigInt.asUintN(32, place))));
}

/** @param {string} link */
function openStored(link) {
  return openConsole(link, true, matchMedia("(prefers-reduced-motion: reduce)").matches);
}

/** @param {() => Console} current */
function listenToPage(current) {
  addEventListener("blur", () => current().lose_focus());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    current().lose_focus();
    // A phone may discard the tab without another word.
    current().finish();
  });
  // Every control moves, and the hands with them.
  screen.orientation?.addEventListener("change", () => current().lose_focus());
  addEventListener("pagehide", () => current().finish());
  setInterval(() => current().set_date(...date()), 1000);
}

/** @param {() => Console} current */
function watchState(current) {
  const reader = new Reader();
  let hasAskedToPersist = false;
  setInterval(() => {
    /** @type {import("./reader.js").State} */
    const state = JSON.parse(current().state());
    reader.read(state);
    // Firefox puts the question to the player, so it waits until there is a score to keep and play has stopped.
    if (!hasAskedToPersist && state.panel && state.score > 0 && !state.autoplay) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }, READING_MILLISECONDS);
}

/** Programs expect `window.hothouse` once the page has loaded, and a frame that is still being written keeps it loading. */
export async function start() {
  const frame = document.head.appendChild(document.createElement("iframe"));
  frame.contentDocument?.open();
  try {
    await run(await compile());
  } catch (error) {
    element("#message").textContent = "Hothouse needs a newer browser, with WebAssembly.";
    throw error;
  } finally {
    frame.contentDocument?.close();
    frame.remove();
  }
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const link = `${location.search.slice(1)}&${location.hash.slice(1)}`;
  const helper = new Helper(module, link, (text) => machine.answer(text));
  const { memory } = await __wbg_init({ module_or_path: module });
  reserve_memory();
  let machine = openStored(link);
  const current = () => machine;
  const [display, speaker, pads] = [new Display(memory), new Speaker(), new Pads()];
  const [fullscreen, nameField, wakeLock] = [new Fullscreen(current), new NameField(current), new WakeLock()];
  if (matchMedia("(pointer: coarse)").matches) machine.show_touch();
  display.prepare(machine);
  listenToFiles(current);
  listenToPage(current);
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

  /** @param {boolean} inGesture */
  function followConsole(inGesture) {
    document.body.classList.toggle("playing", machine.is_playing());
    showForward(machine.can_fast_forward());
    wakeLock.keep(machine.keeps_screen_awake());
    nameField.follow(machine, inGesture);
    fullscreen.obey();
    serveClipboard(current);
  }

  /** A browser gives fullscreen or a keyboard only inside a gesture's own handler, so a menu cannot wait for the frame. */
  function answerGesture() {
    machine.tick_early();
    followConsole(true);
  }

  /** @param {number} now */
  function frame(now) {
    requestAnimationFrame(frame);
    if (pads.poll(machine)) speaker.wake();
    if (machine.advance(now)) {
      display.show(machine);
      pads.rumble(machine.take_rumble());
      followConsole(false);
    }
    speaker.feed(machine);
    // A page cannot close itself, so Quit leads back to the title.
    if (machine.has_quit()) {
      machine.finish();
      const next = openStored("");
      next.take_over(machine);
      machine.free();
      machine = next;
    }
  }
  helper.ready.then(() => {
    element("#message").hidden = true;
    document.body.classList.remove("loading");
    focusGame();
    // A press before now would have chosen something unseen.
    listenToKeys(current, () => fullscreen.toggle(), answerGesture);
    listenToCodes(current);
    listenToTouch(current, answerGesture);
    listenToPointer(current, display, answerGesture);
    watchState(current);
    requestAnimationFrame(frame);
  });
}
