// Where the picture and the touch controls go. Lengths are in CSS pixels, except in a `Placement`.
//
// Each arrangement puts the controls along some edges and leaves the picture a room. The one that allows the largest
// whole scale wins, and among equals the most comfortable.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ scale: number, left: number, top: number }} Placement The picture, in the device's pixels. */
/**
 * @typedef {object} View
 * @property {Size} pixels The window, in the device's pixels.
 * @property {number} ratio The device's pixels to one of CSS.
 * @property {Box} safe What no notch or rounded corner cuts into.
 */
/**
 * @typedef {object} Needs
 * @property {string[]} pageButtons The ids of the page's own buttons.
 * @property {boolean} duel Whether there is a second cross.
 * @property {boolean} typing Whether the field for a name is shown.
 */
/** @typedef {{ room: Box, controls: Record<string, Box> }} Plan The controls go by their elements' ids. */
/** @typedef {(area: Box, cross: number, needs: Needs) => Plan} Arrangement */

/** The least that a finger can be sure to hit. */
const TARGET = 44;
const GAP = 4;
const STEP = TARGET + GAP;
/** In the smallest cross, each arm is one target. */
const CROSS_SIDES = [208, 176, 156, 144, 3 * TARGET];
/** A and B, where they have no corner to themselves. */
const LONE_BUTTON = 56;
const WIDEST_FIELD = 360;
/** An arrangement that leaves the picture this much all round, for a frame, is better than one that does not. */
const BREATHING_ROOM = 10;
/** An edge that should be on a whole pixel may be a hair off it. */
const ROUNDING = 1e-6;

/** @type {(x: number, y: number, width: number, height?: number) => Box} */
export const box = (x, y, width, height = width) => ({ x, y, width, height });
/** @type {(left: number, top: number, right: number, bottom: number) => Box} */
const between = (left, top, right, bottom) => box(left, top, right - left, bottom - top);
/** @type {(outer: Box, by: number) => Box} */
const shrunk = ({ x, y, width, height }, by) => box(x + by, y + by, width - 2 * by, height - 2 * by);
/** @param {Box} box */
const edges = ({ x, y, width, height }) => ({ left: x, top: y, right: x + width, bottom: y + height });
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
/** A larger cross comes with a wider margin. @param {number} cross */
const marginFor = (cross) => GAP + (cross - 3 * TARGET) / 3;

/**
 * @param {string[]} ids
 * @param {number} x
 * @param {number} y
 * @returns {Record<string, Box>}
 */
function inRow(ids, x, y, width = TARGET, gap = GAP) {
  return Object.fromEntries(ids.map((id, at) => [id, box(x + at * (width + gap), y, width, TARGET)]));
}

/**
 * A and B on a slant, in a square like the cross's.
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function slanted(x, y, side) {
  return { a: box(x + side * 0.52, y + side * 0.12, side * 0.48), b: box(x + side * 0.1, y + side * 0.48, side * 0.41) };
}

/** Held upright: the page's buttons, the picture, a row of small buttons, and the thumbs' controls. @type {Arrangement} */
function upright(area, largestCross, { pageButtons, duel }) {
  // Two thumbs need a space between them.
  const cross = clamp(largestCross, 3 * TARGET, area.width * 0.42);
  const [{ left, top, right, bottom }, margin] = [edges(area), marginFor(cross)];
  const [thumbs, far] = [bottom - 3 * margin - cross, right - margin - cross];
  const [small, y] = [duel ? ["rewind", "start", "forward", "b", "a"] : ["rewind", "start", "forward"], thumbs - margin - TARGET];
  const [width, gap] = duel ? [TARGET + margin, 2 * GAP] : [TARGET + 2 * margin, margin + GAP];
  const controls = {
    ...inRow(pageButtons, right - pageButtons.length * STEP - GAP, top + GAP),
    ...inRow(small, left + (area.width - small.length * (width + gap) + gap) / 2, y, width, gap),
    cross: box(left + margin, thumbs, cross),
    ...(duel ? { cross2: box(far, thumbs, cross) } : slanted(far, thumbs, cross)),
  };
  return { room: between(left, top + STEP + GAP, right, y - margin), controls };
}

/** Held sideways: a column for each hand, and the picture between them. @type {Arrangement} */
function sideways(area, cross, { pageButtons, duel }) {
  const [{ left, top, right, bottom }, margin] = [edges(area), marginFor(cross)];
  const [thumbs, near, far] = [bottom - margin - cross - area.height / 16, left + margin, right - margin - cross];
  const [y, width] = [thumbs - margin - STEP, TARGET + 2 * margin];
  const controls = {
    ...inRow(pageButtons, left + 2, top + GAP),
    start: box(right - margin - width, top + GAP, width, TARGET),
    cross: box(near, thumbs, cross),
    ...(duel
      ? { ...inRow(["rewind", "forward"], near, y, width), ...inRow(["b", "a"], far + cross - 2 * width - GAP, y, width) }
      : { ...inRow(["rewind"], near, y, width), ...inRow(["forward"], far + cross - width, y, width) }),
    ...(duel ? { cross2: box(far, thumbs, cross) } : slanted(far, thumbs, cross)),
  };
  const column = Math.max(cross + 2 * margin, pageButtons.length * STEP);
  return { room: between(left + column, top, right - column, bottom), controls };
}

/** Sideways, with only one button's width for the right hand. @type {Arrangement} */
function narrow(area, cross, needs) {
  const [{ top, right, bottom }, { room, controls }] = [edges(area), sideways(area, cross, needs)];
  if (needs.duel) return { room, controls };
  const x = right - LONE_BUTTON - 2;
  const a = box(x, controls.cross.y + cross - LONE_BUTTON - 2 * GAP, LONE_BUTTON);
  const b = box(x, a.y - LONE_BUTTON - 2 * GAP, LONE_BUTTON);
  const [start, forward] = [box(x, top + GAP, LONE_BUTTON, TARGET), box(x, b.y - STEP - 2 * GAP, LONE_BUTTON, TARGET)];
  return { room: between(room.x, top, x - 2, bottom), controls: { ...controls, a, b, start, forward } };
}

/** Sideways, with the right hand's buttons in a row under the picture. @type {Arrangement} */
function cornered(area, cross, needs) {
  const [{ top, right, bottom }, { room, controls }] = [edges(area), sideways(area, cross, needs)];
  if (needs.duel) return { room, controls };
  const side = LONE_BUTTON + 2 * GAP;
  const a = box(right - side - 4 * GAP, bottom - side - 2 * GAP, side);
  const b = box(a.x - side - 3 * GAP, a.y, side);
  const small = inRow(["rewind", "start", "forward"], (room.x + b.x - 3 * side) / 2, a.y + (side - TARGET) / 2, side - 2 * GAP, 2 * GAP);
  return { room: between(room.x, top, right, a.y - GAP), controls: { ...controls, a, b, ...small } };
}

/** Under a tall picture: everything in one band, with the small buttons in two columns between the thumbs. @type {Arrangement} */
function banded(area, cross, needs) {
  if (needs.duel) return upright(area, cross, needs);
  const [{ left, top, right, bottom }, margin] = [edges(area), marginFor(cross)];
  const height = Math.max(cross, 3 * STEP - GAP);
  const y = bottom - margin - height;
  // Where the band is short of width, A and B give way.
  const side = Math.min(cross, area.width - cross - 2 * (margin + STEP));
  const [near, far] = [left + margin, right - margin - side];
  /** @type {Record<string, Box>} */
  const controls = { cross: box(near, y + (height - cross) / 2, cross), ...slanted(far, y + (height - side) / 2, side) };
  const middle = (near + cross + far) / 2 + GAP;
  for (const [x, ids] of /** @type {const} */ ([[middle - STEP, needs.pageButtons], [middle, ["start", "rewind", "forward"]]])) {
    ids.forEach((id, at) => (controls[id] = box(x, y + (height - 3 * STEP + GAP) / 2 + at * STEP, TARGET)));
  }
  return { room: between(left, top, right, y - GAP), controls };
}

/**
 * Whether every control is large enough, inside the area, and clear of the others.
 * @param {Plan} plan
 * @param {Box} area
 */
function isUsable({ controls }, area) {
  const [limit, all] = [edges(area), Object.values(controls).map(edges)];
  for (const [at, { left, top, right, bottom }] of all.entries()) {
    if (Math.min(right - left, bottom - top) < TARGET - ROUNDING) return false;
    if (left < limit.left || top < limit.top || right > limit.right || bottom > limit.bottom) return false;
    if (all.slice(at + 1).some((other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom)) return false;
  }
  return true;
}

/**
 * The largest whole scale that fits the room, which may be 0, and as near the window's middle as the room allows.
 * @param {View} view
 * @param {Box} room
 * @param {Size} screen
 * @returns {Placement}
 */
function fit({ pixels, ratio }, room, screen) {
  const [left, top] = [room.x, room.y].map((edge) => Math.ceil(edge * ratio - ROUNDING));
  const [right, bottom] = [room.x + room.width, room.y + room.height].map((edge) => Math.floor(edge * ratio + ROUNDING));
  const scale = Math.max(0, Math.floor(Math.min((right - left) / screen.width, (bottom - top) / screen.height)));
  const [width, height] = [screen.width * scale, screen.height * scale];
  return { scale, left: clamp((pixels.width - width) >> 1, left, right - width), top: (top + bottom - height) >> 1 };
}

/**
 * The picture with the whole safe area to itself. It is cropped rather than drawn smaller than its own pixels.
 * @param {View} view
 * @param {Size} screen
 * @returns {Placement}
 */
export function placeAlone(view, screen) {
  const picture = fit(view, view.safe, screen);
  if (picture.scale > 0) return picture;
  return { scale: 1, left: (view.pixels.width - screen.width) >> 1, top: (view.pixels.height - screen.height) >> 1 };
}

/**
 * Lays out a touch screen. A window too small for any arrangement gets the picture alone, which takes taps too.
 * @param {View} view
 * @param {Size} screen
 * @param {Needs} needs
 * @returns {Plan & { picture: Placement }}
 */
export function arrange(view, screen, needs) {
  // The field goes at the very top, where no keyboard reaches.
  const { left, top, right, bottom } = edges(view.safe);
  const area = between(left, needs.typing ? top + STEP + GAP : top, right, bottom);
  const width = Math.min(area.width - 4 * GAP, WIDEST_FIELD);
  /** @type {Record<string, Box>} */
  const field = needs.typing ? { name: box(left + (area.width - width) / 2, top + GAP, width, TARGET) } : {};

  let [best, bestMerit] = [{ room: area, controls: {}, picture: placeAlone({ ...view, safe: area }, screen) }, 0];
  for (const arrangement of area.width > area.height ? [sideways, cornered, narrow, banded] : [upright, banded]) {
    for (const cross of CROSS_SIDES) {
      const plan = arrangement(area, cross, needs);
      const [bare, framed] = [fit(view, plan.room, screen), fit(view, shrunk(plan.room, BREATHING_ROOM), screen)];
      const merit = bare.scale * 2 + (framed.scale === bare.scale ? 1 : 0);
      if (bare.scale > 0 && merit > bestMerit && isUsable(plan, area)) {
        best = { ...plan, picture: framed.scale === bare.scale ? framed : bare };
        bestMerit = merit;
      }
    }
  }
  return { ...best, controls: { ...best.controls, ...field } };
}
