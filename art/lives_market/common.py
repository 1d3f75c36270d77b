"""What all of the market's painters share."""

from collections.abc import Iterable

import numpy as np

from art.frames import Frames
from art.painter import Sheet
from art.palette import CLEAR, Palette
from art.rooftops.common import Painter
from art.shapes import WIDTH, Mask, X, Y, edge, line, oval, rect

PALETTE = Palette("lives_market")
# Each part of a strip is painted about this column.
MID = WIDTH // 2
FRAMES = Frames(PALETTE)
painted, save_frames = FRAMES.painted, FRAMES.save


def save_strip(name: str, width: int, rows: range, parts: Iterable[tuple[int, Painter]]) -> None:
    """A layer, from back to front. Each part is given its middle, and wraps round the ends."""
    strip = np.full((len(rows), width), CLEAR)
    for x, painter in parts:
        part = painted(painter).cut(y=rows.start, h=len(rows))
        columns = (np.arange(WIDTH) + x - MID) % width
        strip[:, columns] = np.where(part == CLEAR, strip[:, columns], part)
    PALETTE.save(name, strip)


def block(x: float, top: int, half: float, height: int = 100, corner: int = 0) -> Mask:
    """A rectangle with `x` as its axis."""
    return rect(x - half, top, 2 * half, height, corner)


def dome(x: float, foot: int, half: float, height: float) -> Mask:
    return np.asarray(oval(x, foot, half, height) & (Y < foot))


def onion(x: float, foot: int, half: float, height: int) -> Mask:
    """A dome that swells over its drum and ends in a point."""
    reach = np.interp((foot - Y - 0.5) / height, (0, 0.12, 0.28, 0.44, 0.6, 0.76, 1), (0.76, 0.94, 1, 0.92, 0.62, 0.24, 0))
    return np.asarray((abs(X + 0.5 - x) <= np.maximum(reach * half, 0.5)) & (Y < foot) & (Y >= foot - height))


def tent(x: float, top: int, half: float, height: int) -> Mask:
    """A cone with hollow sides."""
    down = np.clip((Y - top + 1) / height, 0, 1)
    return np.asarray((abs(X + 0.5 - x) <= np.maximum(half * down**1.6, 0.5)) & (Y >= top) & (Y < top + height))


def gores(shape: Mask, x: float, count: int) -> Mask:
    """Every other one of the stripes that follow a shape's sides."""
    half = np.maximum(shape.sum(axis=1, keepdims=True) / 2, 1)
    return np.asarray(shape & (np.floor(((X + 0.5 - x) / half + 1) * count / 2) % 2 == 1))


def model(s: Sheet, shape: Mask, ramp: str, depth: int) -> None:
    """Shade down the right side and a lit left edge; `ramp` is shade, body and light."""
    s.fill(shape, ramp[1])
    s.fill(edge(shape, depth, 0), ramp[0])
    s.fill(edge(shape, -1, 0), ramp[2])


def sag(left: int, right: int, y: int, drop: int) -> Mask:
    """A cord that hangs between two points."""
    return line(*((left + (right - left) * t / 4, y + drop * t * (4 - t) / 4) for t in range(5)))


def hang(s: Sheet, cord: Mask, step: int, thing: str, colours: str) -> None:
    """Small things under a cord, whose `x` is each colour in turn."""
    columns = np.flatnonzero(cord.any(axis=0))[step // 2 : -2 : step]
    for i, x in enumerate(columns):
        left, top = int(x) - len(thing.split()[0]) // 2, int(cord[:, x].argmax()) + 1
        s.grid(thing, left, top, old="x", new=colours[i % len(colours)])
