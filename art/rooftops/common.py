"""What all of the town's painters share."""

from collections.abc import Callable

import numpy as np

from art.painter import Sheet
from art.palette import Palette
from art.shapes import Mask, X, Y, oval, rect, tidy

PALETTE = Palette("rooftops")
HORIZON = 106
GROUND = 164

Painter = Callable[[Sheet], None]


def painted(painter: Painter) -> Sheet:
    sheet = Sheet(PALETTE)
    painter(sheet)
    return sheet


def save_strip(name: str, top: int, bottom: int, *painters: Painter) -> None:
    """A layer, from panels that are each a screen wide. Their edges match, so the last one meets the first."""
    PALETTE.save(name, np.hstack([painted(painter).cut(0, top, 320, bottom - top) for painter in painters]))


def gable(x: float, top: int, half: float, height: int) -> Mask:
    """A triangle that stands on its base, with `x` as its axis."""
    reach = 0.5 + (Y - top + 0.5) * (half - 0.5) / height
    return np.asarray((Y >= top) & (Y < top + height) & (abs(X + 0.5 - x) <= reach))


def arch(x: int, y: int, w: int, h: int) -> Mask:
    round_top = oval(x + w / 2, y + w / 2, w / 2, w / 2) & rect(x, y, w, h)
    return round_top | rect(x, y + w // 2, w, h - w // 2)


def sided(s: Sheet, mask: Mask, ramp: str, corner: float) -> None:
    """A solid with two faces, shaded and lit, which meet at the column `corner`."""
    s.fill(mask, ramp[1])
    s.fill(mask & (X < corner), ramp[0])


def tree(s: Sheet, x: int, y: int, size: int, ramp: str) -> None:
    """A crown of five lobes, each lit on its upper right."""
    for dx, dy, scale in ((0, -0.5, 0.7), (-0.6, 0, 0.6), (0.6, 0.05, 0.6), (-0.3, 0.5, 0.65), (0.4, 0.6, 0.6)):
        cx, cy, r = x + dx * size, y + dy * size, size * scale
        lobe = tidy(oval(cx, cy, r, r * 0.9))
        s.fill(lobe, ramp[0])
        scallop = (X // 2 + Y) % 3 == 0
        for colour, push, reach in zip(ramp[1:], (0.25, 0.55), (0.85, 0.5)):
            cap = oval(cx + r * push * 0.7, cy - r * push, r * reach, r * reach * 0.9)
            fringe = oval(cx + r * push * 0.7, cy - r * push + 1, r * reach, r * reach * 0.9) & scallop
            s.fill(lobe & (cap | fringe), colour)


def scallops(top: int) -> Mask:
    """The joints of rows of round tiles, which repeat every 8 pixels."""
    down = (Y - top) % 4
    along = (X + (Y - top) // 4 * 4) % 8
    hem = (down == 3) & (along > 1) & (along < 7)
    return np.asarray(hem | (down == 2) & (along % 6 == 1) | (down < 2) & (along == 0))
