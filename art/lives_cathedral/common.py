"""What all of the district's painters share."""

from collections.abc import Sequence

import numpy as np

from art.painter import Sheet
from art.palette import CLEAR, Palette
from art.rooftops.common import Painter
from art.shapes import WIDTH, Mask, X, Y, oval, rect

PALETTE = Palette("lives_cathedral")
PERIOD = 2 * WIDTH


def painted(painter: Painter) -> Sheet:
    sheet = Sheet(PALETTE)
    painter(sheet)
    return sheet


def save_frames(name: str, w: int, h: int, *painters: Painter) -> None:
    PALETTE.save(name, *(painted(painter).cut(w=w, h=h) for painter in painters))


def save_strip(name: str, top: int, bottom: int, groups: Sequence[tuple[int, Painter]]) -> None:
    """A layer, from groups that are laid at their columns from back to front, and wrap round its end."""
    strip = np.full((bottom - top, PERIOD), CLEAR)
    for x, painter in groups:
        wide = np.full_like(strip, CLEAR)
        wide[:, :WIDTH] = painted(painter).cut(y=top, h=bottom - top)
        wide = np.roll(wide, x, axis=1)
        np.copyto(strip, wide, where=wide != CLEAR)
    PALETTE.save(name, strip)


def lancet(x: int, y: int, w: int, h: int) -> Mask:
    """A pointed arch, which keeps its point however narrow it is."""
    rise = np.clip((Y - y + 0.5) / (w * 0.9), 0, 1)
    return np.asarray(rect(x, y, w, h) & (abs(X + 0.5 - x - w / 2) <= 0.3 + w / 2 * (1 - (1 - rise) ** 2)))


def disc(x: float, y: float, radius: float) -> Mask:
    return oval(x, y, radius, radius)


def courses(top: int, length: int, height: int) -> Mask:
    """The joints of blocks that are laid in a running bond."""
    return np.asarray(((Y - top) % height == 0) | ((X + (Y - top) // height * (length // 2)) % length == 0))
