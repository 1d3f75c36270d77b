// Puts what surrounds the picture in its place: the page's buttons and, on a touch screen, the handheld.

import { element } from "./files.js";
import { arrange, box, placeAlone } from "./layout.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").Size} Size */

/** The room that the page's own buttons need above the picture, or in a column beside it, in CSS pixels. */
const NAV_ROOM = { above: 40, beside: 96 };
/** The top of the picture holds a score or a par, which those buttons must not cover. */
const STATUS_ROWS = 12;
/** The dark glass round the picture: its widest rim, the deeper one that bears the name, and its frame with a margin. */
const GLASS = { rim: 14, named: 28, frame: 6 };

/**
 * @param {import("./layout.js").View} view
 * @param {Size} screen
 * @param {{ touch: boolean, duel: boolean, swapped: boolean, typing: boolean }} wanted If `swapped`, the first player's cross is the right one.
 * @returns {import("./layout.js").Placement} Where that leaves the picture.
 */
export function surround(view, screen, { touch, duel, swapped, typing }) {
  document.body.classList.toggle("touch", touch);
  document.body.classList.toggle("duel", duel);
  if (!touch) {
    const picture = placeAlone(view, screen);
    placeNav(picture.left / view.ratio, picture.top / view.ratio, picture.scale / view.ratio);
    return picture;
  }
  const pageButtons = [...document.querySelectorAll("nav button:not([hidden])")].map((button) => button.id);
  const { picture, room, controls } = arrange(view, screen, { pageButtons, duel, typing });
  if (duel && swapped) [controls.cross, controls.cross2] = [controls.cross2, controls.cross];
  for (const control of document.querySelectorAll("#touch > *, nav button, #name")) {
    // The field must be ready to take the focus before it has a place.
    control.classList.toggle("unplaced", !controls[control.id] && control.id !== "name");
    if (controls[control.id]) move(/** @type {HTMLElement} */ (control), controls[control.id]);
  }
  const pixel = picture.scale / view.ratio;
  placeGlass(box(picture.left / view.ratio, picture.top / view.ratio, screen.width * pixel, screen.height * pixel), room, view.safe);
  return picture;
}

/**
 * @param {HTMLElement} part
 * @param {Box} to
 */
function move(part, { x, y, width, height }) {
  Object.assign(part.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/**
 * The glass takes only what the picture has left of its room. Where it would crowd the window's edges, it runs off them.
 * @param {Box} picture
 * @param {Box} room
 * @param {Box} safe
 */
function placeGlass({ x, y, width, height }, room, safe) {
  const across = Math.min(x - room.x, room.x + room.width - x - width) - GLASS.frame;
  const down = Math.min(y - room.y, room.y + room.height - y - height) - GLASS.frame;
  const runsOffSides = room.width === safe.width && across < GLASS.rim / 2;
  const runsOffEnds = room.height === safe.height && down < GLASS.rim / 2;
  const rim = Math.max(0, Math.min(GLASS.rim, runsOffSides ? Infinity : across, runsOffEnds ? Infinity : down));
  const named = down >= GLASS.named && rim > 0;
  const [side, above] = [runsOffSides ? safe.width : rim, runsOffEnds ? safe.height : rim];
  const glass = element("#glass");
  move(glass, box(x - side, y - above, width + 2 * side, height + above + (named ? GLASS.named : above)));
  glass.classList.toggle("named", named);
  glass.style.borderRadius = `${rim + 1}px`;
}

/**
 * @param {number} left The picture's margin.
 * @param {number} top
 * @param {number} pixel The size of one of its pixels.
 */
function placeNav(left, top, pixel) {
  const { style, classList } = element("nav");
  const [fitsAbove, fitsBeside] = [top >= NAV_ROOM.above, left >= NAV_ROOM.beside];
  classList.toggle("crowded", !fitsAbove && !fitsBeside);
  style.flexDirection = !fitsAbove && fitsBeside ? "column" : "row";
  style.marginTop = fitsAbove || fitsBeside ? "0" : `${top + STATUS_ROWS * pixel}px`;
}
