// The whole round between two players, each in a browser profile of their own, with the page on a static host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { PAGE, PHONE, fingers, frames, place, placeOf, scenario, state, stored, tapAt, until } from "./support.js";

const host = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE)));
const address = () => `http://localhost:${host.address().port}/hothouse.html`;
before(() => new Promise((resolve) => host.listen(0, "127.0.0.1", resolve)));
after(() => host.close().closeAllConnections());

const middleOf = ([column, row]) => [10 * column + 5, 10 * row + 15];
const says = (page, words) => until(page, (state) => state.panel?.text.includes(words));

async function mouseStroke(page, points) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

async function fingerStroke(page, points) {
  const touch = await fingers(page);
  for (const [number, [x, y]] of points.entries()) await touch(number === 0 ? "touchStart" : "touchMove", { x, y });
  await touch("touchEnd");
}

/** What is on the clipboard, by pasting it as a player would. */
async function clipboard(page) {
  await until(page, (state) => state.notice?.startsWith("Copied"));
  await page.evaluate(() => {
    const keep = (event) => {
      event.stopImmediatePropagation();
      globalThis.pasted = event.clipboardData.getData("text");
    };
    addEventListener("paste", keep, { capture: true, once: true });
  });
  await page.keyboard.press("Control+v");
  await frames(page);
  return page.evaluate(() => globalThis.pasted);
}

const PLAYERS = [
  ["a mouse", {}, mouseStroke],
  ["a finger, on an upright phone", { ...PHONE, notInFirefox: "Playwright has no fingers there" }, fingerStroke],
];

for (const [what, options, stroke] of PLAYERS) {
  scenario(`with ${what}: draw, win, share, race in a fresh profile, and send a better play back`, options, async (open) => {
    const press = async (page, ...choices) => {
      for (const choice of choices) {
        await stroke(page, [await placeOf(page, choice)]);
        // A second tap that comes sooner is taken for half of a double one.
        await frames(page, 25);
      }
    };
    const maker = await open(`${address()}?mode=own`);
    const draw = async (...cells) => {
      const points = [];
      for (const cell of cells) points.push(await place(maker, ...middleOf(cell)));
      await stroke(maker, points);
    };
    await press(maker, "New garden", "An empty garden");
    await draw([11, 8]);
    // Straight on leads out. So does a turn upward anywhere in the bed, the long way round.
    await press(maker, "Rubber");
    for (const cells of [[[18, 8], [27, 8]], [[9, 12]], [[9, 4]]]) await draw(...cells);
    await says(maker, "Can be won");
    assert.match(await stored(maker, "gardens/"), /,,,>,,,\.\.g\.{16},,/);

    const swipe = [await place(maker, 160, 140), await place(maker, 160, 120), await place(maker, 160, 100)];
    await press(maker, "Play");
    await until(maker, (state) => state.score > 0);
    await stroke(maker, swipe);
    await until(maker, (state) => state.outcome === "won");
    const { score } = await state(maker);
    await says(maker, "Editing");
    await frames(maker, 25);
    await press(maker, "Menu", "Share", "Copy with my play");
    const link = await clipboard(maker);
    assert.ok(link.startsWith(`${address()}#HH1`) && link.length < 700, link);

    const friend = await open(link, { isFresh: true });
    await says(friend, `Beat the ghost: ${score} points`);
    assert.equal(await stored(friend, "gardens/"), "");
    await press(friend, "Keep it", "Play");
    await until(friend, (state) => state.ghost.score > 0);
    await says(friend, "You beat the ghost");
    assert.equal(await stored(friend, "gardens/"), await stored(maker, "gardens/"));
    await frames(friend, 50);
    await press(friend, "Send it back", "Copy this play");
    const reply = await clipboard(friend);
    const better = JSON.parse(execFileSync("target/debug/hothouse", ["verify", "--json", reply])).score;
    assert.ok(better > score);

    // The page is open already, so only the end of its address changes.
    await maker.evaluate((link) => (location.hash = new URL(link).hash), reply);
    await says(maker, `Beat the ghost: ${better} points`);
  });
}

scenario("a cut link says so, and where the clipboard is refused a code is pasted into a field", { hasTouch: true }, async (open) => {
  const code = readFileSync("tests/formats/1/codes.txt", "utf8").split(/\s/)[1];
  await until(await open(`#${code.slice(0, 60)}`), (state) => state.notice?.includes("cut short") && state.game === null);

  const page = await open("mode=own");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tapAt(page, ...(await placeOf(page, "Paste a code")));
  await page.fill("#name", `Try this: hothouse.html#${code}`);
  await says(page, "Zoë's Window Box");
});
