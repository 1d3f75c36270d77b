// What every layout for a touch screen must satisfy.

import assert from "node:assert/strict";

/** A browser keeps lengths in sixtieths of a pixel, or finer. */
const SLACK = 0.02;

const overlap = (one, other, start, length) => Math.min(one[start] + one[length], other[start] + other[length]) - Math.max(one[start], other[start]);

/** Each of the named boxes is large enough for a finger, inside `safe`, and clear of the others. */
export function assertClear(boxes, safe, where) {
  for (const [name, box] of Object.entries(boxes)) {
    assert.ok(Math.min(box.width, box.height) > 44 - SLACK, `${name} is too small: ${where}`);
    const isInside = overlap(box, safe, "x", "width") > box.width - SLACK && overlap(box, safe, "y", "height") > box.height - SLACK;
    assert.ok(isInside, `${name} leaves the safe area: ${where}`);
    for (const [otherName, other] of Object.entries(boxes)) {
      const isClear = overlap(box, other, "x", "width") < SLACK || overlap(box, other, "y", "height") < SLACK;
      assert.ok(name === otherName || isClear, `${name} overlaps ${otherName}: ${where}`);
    }
  }
}
