// The handheld's layout, as arithmetic. phone.test.js measures it in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, box } from "../../web/layout.js";
import { assertClear } from "./boxes.js";

const [WIDE, TALL] = [{ width: 320, height: 180 }, { width: 224, height: 256 }];
const pageButtons = ["export", "import", "fullscreen"];

function view(width, height, ratio, [top, right, bottom, left] = [0, 0, 0, 0]) {
  const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  return { pixels, ratio, safe: box(left, top, width - left - right, height - top - bottom) };
}

test("each phone gets the largest scale that leaves room for the controls", () => {
  // For the wide screen, the tall one and a duel, at ratios of 2, 2.625 and 3.
  const expected = {
    "375x553": "2 3 3, 3 4 4, 2 3 3",
    "390x664": "2 3 3, 3 4 5, 2 3 3",
    "360x640": "2 2 3, 3 4 4, 2 2 3",
    "667x375": "3 4 4, 2 3 4, 2 3 3",
    "740x360": "3 4 5, 2 3 4, 2 3 4",
    "844x390": "4 5 6, 3 3 4, 3 4 5",
    "810x1080": "5 6 7, 7 9 10, 5 6 7",
  };
  for (const [size, scales] of Object.entries(expected)) {
    const [width, height] = size.split("x").map(Number);
    const found = [[WIDE, false], [TALL, false], [WIDE, true]].map(([screen, duel]) =>
      [2, 2.625, 3].map((ratio) => arrange(view(width, height, ratio), screen, { pageButtons, duel, typing: false }).picture.scale).join(" "),
    );
    assert.equal(found.join(", "), scales, size);
  }
});

test("on any phone or tablet every control is there, and nothing overlaps or leaves the safe area", () => {
  let seed = 1;
  const pick = (least, most) => least + ((seed = (seed * 48271) % 2147483647) % (most - least + 1));
  for (let round = 0; round < 4000; round++) {
    const [short, ratio, notch] = [pick(320, 1024), [1.5, 2, 2.625, 2.75, 3, 3.5][pick(0, 5)], pick(0, 1) * pick(20, 59)];
    const long = pick(Math.max(short, 560) + 2 * notch, 1400);
    const window = pick(0, 1) ? view(short, long, ratio, [notch, 0, notch / 2, 0]) : view(long, short, ratio, [0, notch * pick(0, 1), notch / 3, notch]);
    const screen = pick(0, 1) ? WIDE : TALL;
    const needs = { pageButtons, duel: screen === WIDE && !pick(0, 2), typing: !pick(0, 3) };
    const { picture, controls } = arrange(window, screen, needs);
    const where = JSON.stringify([window, screen, needs]);
    const wanted = [...pageButtons, "cross", "a", "b", "start", "rewind", "forward", ...(needs.duel ? ["cross2"] : []), ...(needs.typing ? ["name"] : [])];
    assert.deepEqual(Object.keys(controls).sort(), wanted.sort(), where);
    assert.ok([picture.scale, picture.left, picture.top].every(Number.isInteger), where);
    const canvas = box(picture.left / ratio, picture.top / ratio, (screen.width * picture.scale) / ratio, (screen.height * picture.scale) / ratio);
    assertClear({ ...controls, canvas }, window.safe, where);
  }
});

test("a window with no room for controls keeps the picture and the name's field", () => {
  const { picture, controls } = arrange(view(667, 150, 3), WIDE, { pageButtons, duel: false, typing: true });
  assert.deepEqual([picture.scale, Object.keys(controls)], [1, ["name"]]);
});
