"""What all of the harbour's painters share."""

import random
from collections.abc import Iterable

import numpy as np

from art.frames import Frames
from art.painter import Sheet
from art.palette import CLEAR, Palette
from art.rooftops.common import Painter
from art.shapes import Mask, Point, X, Y, line, moved, nothing, rect

PALETTE = Palette("lives_harbour")
HORIZON = 94
FRAMES = Frames(PALETTE)
painted, save_frames = FRAMES.painted, FRAMES.save


def save_strip(name: str, width: int, top: int, bottom: int, *places: tuple[int, Painter]) -> None:
    """A layer, from sheets that are laid at a column each, back to front, and wrap round its end."""
    strip = np.full((bottom - top, width), CLEAR)
    for x, painter in places:
        part = painted(painter).cut(y=top, h=bottom - top)
        rows, columns = np.nonzero(part != CLEAR)
        strip[rows, (columns + x) % width] = part[rows, columns]
    PALETTE.save(name, strip)


def rods(*points: Point) -> Mask:
    """Straight lines from each point to the next."""
    mask = nothing()
    for a, b in zip(points, points[1:]):
        mask |= line(a, b)
    return mask


def slack(a: Point, b: Point, sag: float) -> Mask:
    """A rope that hangs between two points."""
    steps = (i / 8 for i in range(9))
    return line(*((a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t + sag * 4 * t * (1 - t)) for t in steps))


def rig(s: Sheet, lines: Mask) -> None:
    """Thin lines, in tones so near the sky's that they do not flash."""
    s.fill(lines, "=")
    s.fill(lines & (Y >= 81) & (Y < HORIZON), "K")
    s.fill(lines & (Y >= 86) & (Y < HORIZON), "[")


def reflect(s: Sheet, waterline: int, colour: str, depth: int) -> None:
    """What stands on the water, upside down in it and broken into streaks."""
    rng = random.Random(waterline)
    solid = s.mask
    for drop in range(depth):
        row = np.asarray(solid[waterline - 1 - drop] & (Y == waterline + drop))
        row = moved(row, 2, 0) & row & moved(row, -2, 0)
        if drop > 1:
            row = moved(row, rng.randint(-3, 3), 0) & ((X + rng.randrange(40)) % 37 < (30 - 16 * drop // depth))
        if drop < 3 or drop % 2 == 0:
            s.fill(row, colour)


def glimmer(s: Sheet, x: int, waterline: int, widths: Iterable[int]) -> None:
    """A lamp's trail on the water."""
    for row, width in enumerate(widths):
        s.fill(rect(x - width // 2 + row % 2, waterline + 1 + row * 2, width, 1), "?")
