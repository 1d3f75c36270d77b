// The page with a keyboard, a mouse or a screen reader.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { PAGE, choose, dieWithScore, eventually, frames, scenario, state, stored, until } from "./support.js";

const isFullscreen = (page, wanted) => eventually(async () => (await page.evaluate(() => !!document.fullscreenElement)) === wanted);
const option = (page, value) => until(page, (state) => state.panel.choices.includes(`Fullscreen: ${value}`));
const focused = (page) => page.evaluate(() => document.activeElement.id);

scenario("the button, F11 and the option each switch fullscreen from their own gesture, and the option never sticks", {}, async (open, context) => {
  await context.addInitScript(() => {
    const request = Element.prototype.requestFullscreen;
    window.askedDuring = [];
    Element.prototype.requestFullscreen = function () {
      window.askedDuring.push(window.event?.type);
      return request.call(this);
    };
  });
  const page = await open();
  await choose(page, "Options");
  for (const toggle of [() => page.click("#fullscreen"), () => page.keyboard.press("F11"), () => choose(page, "Fullscreen")]) {
    for (const on of [true, false]) {
      await toggle();
      await isFullscreen(page, on);
      await option(page, on ? "On" : "Off");
    }
  }
  assert.deepEqual(await page.evaluate(() => window.askedDuring), ["click", "keydown", "keydown"]);

  // A page that is closed in fullscreen opens outside it, and one press goes back in.
  await choose(page, "Fullscreen");
  await isFullscreen(page, true);
  await page.reload();
  await until(page, (state) => state.tick > 2);
  await choose(page, "Options");
  await option(page, "Off");
  await choose(page, "Fullscreen");
  await isFullscreen(page, true);
});

scenario("leaving fullscreen pauses, since the browser keeps the Escape", {}, async (open) => {
  const page = await open("game=invaders");
  await page.click("#fullscreen");
  await isFullscreen(page, true);
  await page.keyboard.press("Space");
  await until(page, (state) => state.panel === null);
  await page.evaluate(() => document.exitFullscreen());
  await until(page, (state) => state.panel?.text === "Paused");
});

scenario("where there is no fullscreen, its button is hidden and the option says so", {}, async (open, context) => {
  await context.addInitScript(() => {
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
  });
  const page = await open();
  assert.deepEqual([await page.isVisible("#export"), await page.isVisible("#fullscreen")], [true, false]);
  await choose(page, "Options");
  await choose(page, "Fullscreen");
  assert.match((await state(page)).notice, /no fullscreen/);
  await option(page, "Off");
});

scenario("after Tab, Enter presses the page's button and Space is the game's", {}, async (open) => {
  const page = await open("game=invaders");
  await page.evaluate(() => {
    window.clicks = [];
    const note = (event) => {
      window.clicks.push(event.target.id);
      event.stopPropagation();
    };
    addEventListener("click", note, { capture: true });
  });
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(page), "import");
  await page.keyboard.press("Space");
  await until(page, (state) => state.panel === null);
  for (const key of ["Tab", "Space", "Enter", "Escape"]) await page.keyboard.press(key);
  await until(page, (state) => state.panel?.text === "Paused");
  await page.keyboard.press("Tab");
  assert.deepEqual([await focused(page), await page.evaluate(() => window.clicks)], ["export", ["export"]]);
});

scenario("where the picture fills the window, the page's buttons show only for the mouse or Tab", { viewport: { width: 640, height: 360 } }, async (open) => {
  const page = await open();
  const shown = (opacity) => eventually(async () => (await page.evaluate(() => getComputedStyle(document.querySelector("nav")).opacity)) === opacity);
  await page.keyboard.press("Tab");
  await shown("1");
  await page.keyboard.press("ArrowDown");
  await shown("0");
  await page.mouse.move(100, 300);
  await shown("1");
});

/** Whether the page leaves this press to the browser. */
function reachesBrowser(page, code, modifiers = {}) {
  return page.evaluate((init) => {
    const allowed = document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
    document.body.dispatchEvent(new KeyboardEvent("keyup", { ...init, bubbles: true }));
    return allowed;
  }, { code, ...modifiers });
}

scenario("Ctrl, Tab and F2 can be mapped and then play, and other shortcuts stay the browser's", {}, async (open) => {
  const page = await open();
  for (const [code, modifiers] of [["F2"], ["Tab"], ["KeyR", { ctrlKey: true }], ["ArrowLeft", { altKey: true }], ["KeyP", { metaKey: true }]]) {
    assert.ok(await reachesBrowser(page, code, modifiers), code);
  }
  for (const choice of ["Options", "Keyboard"]) await choose(page, choice);
  for (const [button, key] of [["Confirm", "ControlLeft"], ["Pause", "Tab"], ["Right", "F2"]]) {
    await choose(page, button);
    await page.keyboard.press(key);
    await until(page, (state) => state.panel.choices.some((choice) => choice.startsWith(button) && choice.includes(key)));
  }
  await page.close();

  const game = await open("game=invaders");
  await game.keyboard.press("ControlLeft");
  await until(game, (state) => state.panel === null && state.world.player);
  const start = (await state(game)).world.player.x;
  await game.keyboard.down("ControlLeft");
  await game.keyboard.down("F2");
  await until(game, (state) => state.world.player.x > start + 20);
  await game.keyboard.up("F2");
  await game.keyboard.down("KeyA");
  await until(game, (state) => state.world.player.x <= start);
  assert.ok(await reachesBrowser(game, "KeyL", { ctrlKey: true }));
  for (const key of ["KeyA", "ControlLeft"]) await game.keyboard.up(key);
  assert.ok(await reachesBrowser(game, "F5"));
  await game.keyboard.press("Tab");
  await until(game, (state) => state.panel?.text === "Paused");
  await game.keyboard.press("Shift+Tab");
  assert.equal(await focused(game), "export");
});

async function openSigning(open) {
  const page = await open();
  await dieWithScore(page);
  await until(page, (state) => state.panel);
  await frames(page, 60);
  await choose(page, "Sign");
  return page;
}

scenario("a name takes typed text, held Backspace and the drawn keys, up to its limit", {}, async (open) => {
  const page = await openSigning(open);
  await page.keyboard.type("wasd p".repeat(8));
  const full = (await state(page)).panel.text.split("\n")[1];
  assert.ok(full.startsWith("wasd pwasd p") && full.length < 48 && (await page.inputValue("#name")) === full, full);
  for (let left = full.length; left > 1; left--) await page.keyboard.down("Backspace");
  await page.keyboard.up("Backspace");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("ñ");
  await page.keyboard.press("Enter");
  await eventually(async () => / wAñ\n/.test(await stored(page, "LEADERBOARD.txt")));
  await choose(page, "Title");
  assert.equal((await state(page)).game, null);
});

scenario("an accent from a dead key joins its letter", { notInFirefox: "WebDriver BiDi cannot compose text" }, async (open, context) => {
  const page = await openSigning(open);
  const session = await context.newCDPSession(page);
  await page.keyboard.type("Zo");
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "BracketLeft" });
  await session.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
  await frames(page);
  await session.send("Input.insertText", { text: "ë" });
  await page.keyboard.press("Enter");
  await eventually(async () => / Zoë\n/.test(await stored(page, "LEADERBOARD.txt")));
});

scenario("a live region tells of panels, the selected choice and notices, but not of a countdown", {}, async (open) => {
  const page = await open();
  const region = () => page.evaluate(() => [...document.querySelectorAll("[aria-live] p")].map((line) => line.textContent).join("|"));
  const says = (pattern) => eventually(async () => pattern.test(await region()));
  await says(/^Hothouse\|Caterpillar, 1 of \d/);
  await page.evaluate(() => {
    window.spoken = [];
    const note = (changes) => window.spoken.push(...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent)));
    new MutationObserver(note).observe(document.querySelector("[aria-live]"), { childList: true, subtree: true });
  });
  const spoken = () => page.evaluate(() => window.spoken.splice(0));
  await page.keyboard.press("ArrowDown");
  await says(/Cat, 2 of/);
  assert.match((await spoken()).join("|"), /^Cat, 2 of \d$/);
  await page.keyboard.press("F8");
  await says(/Sound off$/);
  assert.deepEqual(await spoken(), ["Sound off"]);

  for (const choice of ["Options", "Keyboard", "Up"]) await choose(page, choice);
  await says(/Press the new key/);
  await spoken();
  const { text } = (await state(page)).panel;
  await until(page, (state) => state.panel.text !== text);
  await frames(page, 20);
  assert.match((await state(page)).panel.text, /Press the new key/);
  assert.deepEqual(await spoken(), []);
});

scenario("keys that are pressed while the page loads choose nothing", {}, async (_, context) => {
  await context.addInitScript(() => {
    // The page's own script has run by now, and the picture has yet to appear.
    addEventListener("DOMContentLoaded", () => {
      window.wasLoading = document.querySelector("#message")?.hidden === false;
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Enter", key: "Enter" }));
    });
  });
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(PAGE)}`);
  await frames(page, 10);
  assert.deepEqual([await page.evaluate(() => window.wasLoading), (await state(page)).panel.text], [true, "Hothouse"]);
});
