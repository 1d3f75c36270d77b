"""What all of the works' painters share."""

import math

import numpy as np

from art.frames import Frames
from art.painter import Sheet
from art.palette import Palette
from art.rooftops.common import Painter
from art.shapes import Mask, X, Y, edge, local, oval, rect, tidy

PALETTE = Palette("lives_works")

# Each runs from the deepest shadow to the highlight.
IRON, BRASS = "n[]{}", "?&@Ac"
FRAMES = Frames(PALETTE)
painted, save_frames = FRAMES.painted, FRAMES.save


def save_panels(name: str, top: int, bottom: int, *panels: Painter) -> None:
    """A strip, from panels that are each a screen wide and meet at their edges."""
    PALETTE.save(name, np.hstack([painted(panel).cut(y=top, h=bottom - top) for panel in panels]))


def disc(x: float, y: float, r: float) -> Mask:
    return tidy(oval(x, y, r, r))


def taper(x: float, top: int, bottom: int, narrow: float, wide: float) -> Mask:
    """An upright shape about the axis `x`, by its half widths at the top and the bottom."""
    reach = narrow + (wide - narrow) * (Y - top) / (bottom - top)
    return np.asarray((Y >= top) & (Y < bottom) & (abs(X + 0.5 - x) <= reach))


def cog(x: float, y: float, r: float, teeth: int, depth: float, turn: float = 0) -> Mask:
    """A toothed wheel, turned by a share of one tooth."""
    u, v = local(x, y)
    phase = np.cos(np.arctan2(v, u) * teeth - turn * math.tau)
    return tidy(np.hypot(u, v) <= r - depth + depth * np.clip(0.5 + phase * 1.6, 0, 1))


def turned(s: Sheet, mask: Mask, ramp: str) -> None:
    """Shades each row of a shape as an upright cylinder. It brightens only once, so that it does not flash."""
    across = (mask.cumsum(axis=1) - 0.5) / np.maximum(mask.sum(axis=1, keepdims=True), 1)
    for start, tone in ((0, 1), (0.22, 2), (0.5, 3), (0.68, 4), (0.8, 3)):
        s.fill(mask & (across >= start), ramp[tone])


def collar(s: Sheet, x: int, y: int, w: int, h: int, ramp: str) -> None:
    """An outlined ring round a pipe or a shaft, which shades what is under it."""
    with s.part("k", drop=(0, 2)) as p:
        turned(p, rect(x, y, w, h), ramp)
        if h > 2:
            p.swap(np.asarray(Y == y), ramp[:-1], ramp[1:])
            p.swap(np.asarray(Y == y + h - 1), ramp[1:], ramp[:-1])


def dial(s: Sheet, x: float, y: float, r: float) -> None:
    """A pressure gauge. Its needle lies level, so that it adds swings to one row only."""
    u, v = local(x, y)
    s.fill(disc(x, y, r), "@")
    face = disc(x, y, r - 1)
    s.fill(face, "w")
    s.fill(edge(face, 1, -1), "c")
    s.fill(face & (u > 0) & (v < 0) & (-v < u * 1.6) & (np.hypot(u, v) > r * 0.4), "R")
    s.fill(face & (abs(v) < 0.8) & (u > -1.6), "k")


def billow(s: Sheet, x: float, y: float, r: float, ramp: str) -> None:
    """A puff of smoke, of three lobes that are lit from below; `ramp` is body and glow."""
    for dx, dy, size in ((-0.5, -0.2, 0.75), (0.35, -0.4, 0.7), (0.1, 0.3, 0.8)):
        lobe = disc(x + dx * r, y + dy * r, r * size)
        s.fill(lobe, ramp[0])
        if dy > -0.3:
            s.fill(lobe & ~oval(x + dx * r - r * 0.15, y + dy * r - r * 0.4, r * size * 1.1, r * size), ramp[1])
