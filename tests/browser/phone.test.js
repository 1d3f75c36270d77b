// The page on a touch screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertClear } from "./boxes.js";
import { PHONE, boxOf, choose, dieWithScore, eventually, fingers, frames, native, place, placeOf, scenario, scratch, setHidden, state, stored, tapAt, until } from "./support.js";

const SIZES = [[375, 553], [390, 664], [360, 640], [667, 375], [740, 360], [844, 390], [810, 1080]];
const SOLO = ["a", "b", "canvas", "cross", "export", "forward", "fullscreen", "import", "rewind", "start"];
const SEVERAL_FINGERS = { ...PHONE, notInFirefox: "Playwright has no fingers there" };

/** The boxes of the picture and of every control that is shown. */
function measure(page) {
  return page.evaluate(() => {
    const shown = [...document.querySelectorAll("canvas, #touch > *, button, input")].filter((part) => part.checkVisibility());
    return Object.fromEntries(shown.map((part) => [part.id || part.localName, part.getBoundingClientRect().toJSON()]));
  });
}

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await eventually(async () => Math.abs((await boxOf(page, "#stage")).height - height) < 1);
  await frames(page);
}

/** A point on a control, from -1 to 1 each way. */
async function on(page, selector, right = 0, down = 0) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: x + (width * (1 + right)) / 2, y: y + (height * (1 + down)) / 2 };
}

async function tap(page, ...where) {
  const { x, y } = await on(page, ...where);
  await tapAt(page, x, y);
}

async function tapChoice(page, wanted) {
  await tapAt(page, ...(await placeOf(page, wanted)));
  // A second tap that comes sooner is taken for half of a double one.
  await frames(page, 25);
}

for (const deviceScaleFactor of [2, 2.625, 3]) {
  scenario(`at a ratio of ${deviceScaleFactor}, nothing covers the picture or another control`, { ...PHONE, deviceScaleFactor }, async (open) => {
    const page = await open("game=caterpillar");
    for (const [choices, parts] of [[[], SOLO], [["Two players"], [...SOLO, "cross2"].sort()], [["Title", "Invaders"], SOLO]]) {
      for (const choice of choices) await choose(page, choice);
      if (!(await state(page)).panel) await page.keyboard.press("Escape");
      for (const [width, height] of SIZES) {
        await resize(page, width, height);
        const [boxes, [across], where] = [await measure(page), (await state(page)).screen, `${choices} at ${width}x${height}`];
        assert.deepEqual(Object.keys(boxes).sort(), parts, where);
        assertClear(boxes, { x: 0, y: 0, width: width + 0.5, height: height + 0.5 }, where);
        const ratio = await page.evaluate(() => devicePixelRatio);
        const scale = (boxes.canvas.width * ratio) / across;
        assert.ok(Math.abs(scale - Math.round(scale)) < 0.001, `a scale of ${scale}: ${where}`);
        if (height > width && across === 320) assert.equal(Math.round(scale), Math.floor((width * ratio) / across), where);
      }
    }
  });
}

scenario("the first frame after a resize has the picture in its new place", PHONE, async (open) => {
  const page = await open("game=caterpillar");
  await resize(page, 810, 1080);
  // This observer is called after the page's own, and just before the frame is painted.
  await page.evaluate(() => new ResizeObserver(() => {
    window.painted = document.querySelector("canvas").getBoundingClientRect().toJSON();
  }).observe(document.querySelector("#stage")));
  await frames(page);
  await resize(page, 375, 553);
  await frames(page, 20);
  assert.deepEqual(await page.evaluate(() => window.painted), await boxOf(page, "canvas"));
});

scenario("everything keeps clear of a notch, on whichever side", { ...PHONE, notInFirefox: "it cannot pretend to have a notch" }, async (open, context) => {
  const page = await open("game=invaders");
  const session = await context.newCDPSession(page);
  for (const [width, height, top, right, bottom, left] of [[390, 844, 59, 0, 34, 0], [844, 390, 0, 0, 21, 59], [844, 390, 0, 59, 21, 0]]) {
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, right, bottom, left } });
    await resize(page, width, height);
    const boxes = await measure(page);
    assert.deepEqual(Object.keys(boxes).sort(), SOLO);
    assertClear(boxes, { x: left, y: top, width: width - left - right, height: height - top - bottom }, `${[top, right, bottom, left]}`);
  }
});

scenario("the controls bear the prompts' labels, and start, steer, pause and resume after a beat", PHONE, async (open) => {
  const page = await open("game=caterpillar&seed=1");
  const labels = await page.evaluate(() => ["a", "b", "cross", "start", "rewind", "forward"].map((id) => document.getElementById(id).textContent.trim()));
  assert.deepEqual(labels, ["A", "B", "✚", "☰", "◂◂", "▸▸"]);
  await tap(page, "#a");
  await until(page, (state) => state.panel === null);
  await tap(page, "#start");
  await until(page, (state) => state.panel?.text === "Paused");
  const paused = (await state(page)).world;
  await page.evaluate(() => {
    window.seen = [];
    setInterval(() => window.seen.push(hothouse.state()), 20);
  });
  await tap(page, "#a");
  await until(page, (state) => state.world.steps > paused.steps);
  await tap(page, "#cross", 0, -0.8);
  const resumed = await page.evaluate(() => window.seen.filter((state) => !state.panel));
  const beat = resumed.findLast((state) => state.world.steps === paused.steps).tick - resumed[0].tick;
  assert.ok(beat >= 30, `a beat of ${beat} ticks`);
  await until(page, (state) => state.world.heading === "up");
});

scenario("a finger picks a card, and a swipe turns the caterpillar", SEVERAL_FINGERS, async (open) => {
  const page = await open("game=caterpillar");
  // The arrow at the end of the row brings it into view.
  await tapAt(page, ...(await place(page, 316, 58)));
  await frames(page, 25);
  await tapChoice(page, "Daily");
  await until(page, (state) => state.panel.text.startsWith("Daily garden"));
  await tapAt(page, ...(await placeOf(page, "Play")));
  await until(page, (state) => state.panel === null);
  const [touch, [x, y]] = [await fingers(page), await place(page, 160, 100)];
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y - 40 });
  await touch("touchEnd");
  await until(page, (state) => state.world.heading === "up");
});

scenario("two players steer at once, each on a cross of their own", SEVERAL_FINGERS, async (open) => {
  const page = await open("game=caterpillar&mode=two-players&seed=1");
  const touch = await fingers(page);
  await tap(page, "#a");
  await until(page, (state) => state.panel === null && state.world.steps >= 1);
  await touch("touchStart", await on(page, "#cross", 0, 0.7), await on(page, "#cross2", 0, -0.7));
  await until(page, (state) => state.world.heading === "down" && state.world.second.heading === "up");
  await touch("touchMove", await on(page, "#cross", 0.7, 0), await on(page, "#cross2", -0.7, 0));
  await until(page, (state) => state.world.heading === "right" && state.world.second.heading === "left");
});

scenario("taps that go on after a death choose nothing, on A or on the picture", PHONE, async (open) => {
  const page = await open();
  await dieWithScore(page);
  // The page taps for itself, so that a busy machine leaves no pause between the taps.
  const drum = (selector) => page.evaluate(async (selector) => {
    const [control, nextFrame] = [document.querySelector(selector), () => new Promise(requestAnimationFrame)];
    control.setPointerCapture = () => {};
    for (let taps = 0; taps < 8; taps += hothouse.state().panel ? 1 : 0) {
      const [[x, y, w, h], picture] = [hothouse.state().panel?.areas[0] ?? [160, 90, 0, 0], document.querySelector("canvas").getBoundingClientRect()];
      const [clientX, clientY] = [picture.x + ((x + w / 2) * picture.width) / 320, picture.y + ((y + h / 2) * picture.width) / 320];
      for (const type of ["pointerdown", "pointerup"]) {
        control.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", pointerId: 7, clientX, clientY }));
        for (const { tick } = hothouse.state(); hothouse.state().tick < tick + 4; ) await nextFrame();
      }
      if (!hothouse.state().outcome) break;
    }
    delete control.setPointerCapture;
    return hothouse.state().panel?.choices;
  }, selector);
  assert.ok((await drum("#a"))?.includes("Sign your name"));
  await frames(page, 60);
  await tap(page, "#a");
  await until(page, (state) => state.outcome === null);
  await until(page, (state) => state.outcome === "lost");
  assert.ok((await drum("#stage"))?.includes("Sign your name"));
});

scenario("signing raises the phone's keyboard from the tap itself, and the name stays in view", PHONE, async (open, context) => {
  await context.addInitScript(() => {
    const focus = HTMLInputElement.prototype.focus;
    window.focusedDuring = [];
    HTMLInputElement.prototype.focus = function (options) {
      window.focusedDuring.push(window.event?.type);
      focus.call(this, options);
    };
  });
  const page = await open();
  await dieWithScore(page);
  await until(page, (state) => state.panel);
  await frames(page, 60);
  await tapChoice(page, "Sign");
  assert.deepEqual(await page.evaluate(() => [window.focusedDuring, document.activeElement.id]), [["pointerup"], "name"]);
  await page.keyboard.type("Zoë");
  await until(page, (state) => state.panel.text.includes("Zoë_"));
  // The controls and the drawn keys still work, and the field keeps up.
  await tap(page, "#b");
  await eventually(async () => (await page.inputValue("#name")) === "Zo");
  await page.keyboard.type("é Ng");
  // What a keyboard leaves of a phone that is held sideways.
  await resize(page, 667, 130);
  const { name } = await measure(page);
  assertClear({ name }, { x: 0, y: 0, width: 667, height: 130 }, "with the keyboard up");
  await resize(page, 390, 664);
  await page.keyboard.press("Enter");
  await eventually(async () => / Zoé Ng\n/.test(await stored(page, "LEADERBOARD.txt")));
  await eventually(() => page.isHidden("#name"));

  await frames(page, 60);
  const { choices, selected } = (await state(page)).panel;
  for (let at = selected; at < choices.indexOf("Sign your name"); at++) await tap(page, "#cross", 0, 0.8);
  await tap(page, "#a");
  await frames(page);
  assert.deepEqual(await page.evaluate(() => [window.focusedDuring, document.activeElement.id]), [["pointerup", "pointerup"], "name"]);
});

scenario("turning the phone pauses", { ...PHONE, notInFirefox: "it cannot pretend to be turned" }, async (open) => {
  const page = await open("game=invaders");
  await tap(page, "#a");
  await until(page, (state) => state.panel === null);
  await resize(page, 844, 390);
  await until(page, (state) => state.panel?.text === "Paused");
});

scenario("hiding the tab stores the score, and playing on replaces that entry", PHONE, async (open) => {
  const page = await open("garden=1");
  const entries = async () => [...(await stored(page, "LEADERBOARD.txt")).matchAll(/first-bite (\d+)/g)].map(([, score]) => Number(score));
  await tap(page, "#a");
  await until(page, (state) => state.score > 0);
  await setHidden(page, true);
  const { score, outcome } = await state(page);
  assert.deepEqual([outcome, await entries()], [null, [score]]);
  for (const hidden of [false, true, false]) await setHidden(page, hidden);
  await tap(page, "#a");
  await until(page, (state) => state.score > score);
  await setHidden(page, true);
  const last = (await state(page)).score;
  await page.reload();
  assert.deepEqual(await entries(), [last]);
});

scenario("the screen stays awake only in play, and storage is asked for once there is a score", PHONE, async (open, context) => {
  await context.addInitScript(() => {
    Object.assign(window, { locks: 0, asked: 0 });
    const request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
    Object.defineProperties(navigator, { wakeLock: { value: { request } }, storage: { value: { persist: async () => ++window.asked > 0 } } });
  });
  const page = await open("garden=1");
  const counts = (locks, asked) => eventually(async () => `${await page.evaluate(() => [window.locks, window.asked])}` === `${locks},${asked}`);
  await counts(0, 0);
  await tap(page, "#a");
  await until(page, (state) => state.score > 0);
  await counts(1, 0);
  await setHidden(page, true);
  await counts(0, 1);
  await setHidden(page, false);
  await tap(page, "#a");
  await counts(1, 1);
  await tap(page, "#start");
  await counts(0, 1);
});

scenario("a long crawl continues after the page is closed, and one tap buys a mutation", PHONE, async (open) => {
  const [demo, path] = [["--mode", "crawl", "--autoplay", "--seed", "2"], `${scratch}/at-a-moult.toml`];
  const states = native(demo, "20\n".repeat(300)).trim().split("\n").map((line) => JSON.parse(line));
  native([...demo, "--record", path], `${states.find((state) => state.panel).tick}\n`);

  const first = await open("game=caterpillar");
  await tapChoice(first, "The Long Crawl");
  await eventually(async () => (await stored(first, "suspended-caterpillar-crawl")) !== "");
  const key = await first.evaluate(() => Object.keys(localStorage).find((key) => key.endsWith("suspended-caterpillar-crawl.toml")));
  await first.close();
  // The built-in player's run takes its place, so that the test need not play a garden.
  await (await open()).evaluate(([key, text]) => localStorage.setItem(key, text), [key, readFileSync(path, "utf8")]);

  const page = await open();
  await tapChoice(page, "Continue");
  await until(page, (state) => state.world?.asking === "moult");
  const { panel, world } = await state(page);
  await tapChoice(page, panel.choices[1]);
  await until(page, (state) => state.world.garden === 2);
  assert.deepEqual((await state(page)).world.mutations, [world.offers[1].id]);
});

scenario("one thumb leaps and pounces in Nine Lives", SEVERAL_FINGERS, async (open) => {
  const page = await open("game=cat");
  await tapChoice(page, "Nine Lives");
  await until(page, (state) => state.world.state === "running");
  await page.evaluate(() => {
    window.seen = new Set();
    setInterval(() => window.seen.add(hothouse.state().world.state), 4);
  });
  const hasBeen = (wanted) => page.evaluate((wanted) => window.seen.has(wanted), wanted);
  const [touch, [x, y]] = [await fingers(page), await place(page, 250, 90)];
  await tapAt(page, x, y);
  await eventually(() => hasBeen("flying"));
  assert.equal(await hasBeen("pouncing"), false);
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y + 30 });
  await touch("touchEnd");
  await eventually(() => hasBeen("pouncing"));
});

scenario("in Swarm the cannon follows a finger, and fires by itself", SEVERAL_FINGERS, async (open) => {
  const page = await open("game=invaders");
  await tapChoice(page, "Swarm");
  await until(page, (state) => state.world.invaders?.length > 0);
  const touch = await fingers(page);
  for (const [type, column] of [["touchStart", 90], ["touchMove", 190]]) {
    const [x, y] = await place(page, column, 150);
    await touch(type, { x, y });
    await eventually(async () => Math.abs((await state(page)).world.players[0].x - column) <= 1);
  }
  await until(page, (state) => state.score > 0);
});

scenario("a knot is dragged, undone, swiped and won by a finger, and a reload keeps its position", SEVERAL_FINGERS, async (open) => {
  const page = await open("mode=knots&level=1");
  const touch = await fingers(page);
  const stroke = async (...pixels) => {
    for (const [number, pixel] of pixels.entries()) {
      const [x, y] = await place(page, ...pixel);
      await touch(number === 0 ? "touchStart" : "touchMove", { x, y });
    }
    await frames(page);
    await touch("touchEnd");
    await frames(page, 25);
  };
  await tapChoice(page, "Play");
  const played = native(["--mode", "knots", "--autoplay"], "20\n".repeat(30)).trim().split("\n");
  const { map, fewest } = (await state(page)).world;
  const heads = played.map((line) => JSON.parse(line).world.body[0]).slice(0, fewest + 1);
  // The map, less its border, is centred on (160, 100).
  const pixel = ([x, y]) => [168 + 16 * x - 8 * map[0].length, 108 + 16 * y - 8 * map.length];
  await stroke(...heads.slice(0, 5).map(pixel));
  await stroke([85, 173]);
  assert.deepEqual((await state(page)).world.body[0], heads[3]);

  await setHidden(page, true);
  await page.reload();
  await until(page, (state) => state.tick > 2);
  await tapChoice(page, "Play");
  assert.equal((await state(page)).world.steps, 3);
  for (let step = 4; step <= fewest; step++) {
    const [right, down] = [0, 1].map((axis) => 12 * (heads[step][axis] - heads[step - 1][axis]));
    await stroke([40, 80], [40 + right, 80 + down], [40 + 2 * right, 80 + 2 * down]);
  }
  const { outcome, world } = await state(page);
  assert.deepEqual([outcome, world.steps], ["won", fewest]);
});
