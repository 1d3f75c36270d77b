"""Paints the map's picture, and the smoke that rises over it."""

import math

from art.map import land, landmarks
from art.map.plants import fir
from art.painter import Sheet
from art.palette import Palette
from art.shapes import rect

PALETTE = Palette("map")
SMOKE_FRAMES = 6
# Each board's width. The game writes on them.
SIGNS = {"spring": 38, "summer": 44, "autumn": 44, "winter": 36, "tally": 54}


def garden() -> tuple[Sheet, Sheet]:
    """The whole picture, and what shows of its path."""
    s = Sheet(PALETTE)
    land.sky(s)
    for x in range(222, 325, 9):
        fir(s, x, 50 + x * 5 % 7, 22, "nnbYY")
    land.ground(s)
    way = land.path(s)
    land.pond(s)
    way |= land.footbridge(s)
    bare = s.px.copy()
    land.frozen_pond(s)
    for season in (landmarks.spring, landmarks.autumn, landmarks.summer, landmarks.winter):
        season(s)
    gravel = Sheet(PALETTE)
    gravel.put(s, way & (s.px == bare))
    return s, gravel


def smoke(frame: int) -> Sheet:
    s = Sheet(PALETTE)
    for puff in range(3):
        age = (puff + frame / SMOKE_FRAMES) / 3
        size = 1.2 + 3.2 * math.sin(math.pi * age**1.3)
        s.cloud([(3 + 20 * age**1.5, 15 - 13 * age**0.8, size, size * 0.75)], "Lw")
    return s


def sign(width: int) -> Sheet:
    s = Sheet(PALETTE)
    board = rect(1, 1, width - 2, 12, 2)
    s.cel(board, "oOt", 1)
    s.outline("e")
    return s


def main() -> None:
    for name, sheet in zip(("garden", "gravel"), garden()):
        PALETTE.save(name, sheet.cut())
    for name, width in SIGNS.items():
        PALETTE.save(f"{name}_sign", sign(width).cut(0, 0, width, 14))
    PALETTE.save("smoke", *(smoke(frame).cut(0, 0, 26, 17) for frame in range(SMOKE_FRAMES)))


if __name__ == "__main__":
    main()
