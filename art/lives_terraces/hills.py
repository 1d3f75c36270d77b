"""The middle layer: painted houses that climb two hills, with a viaduct between them."""

import random
from collections.abc import Sequence
from functools import partial

import numpy as np

from art.lives_terraces import landmarks
from art.lives_terraces.common import MIDDLE, Strip, poplar, save_frames, skyline
from art.painter import Sheet
from art.palette import CLEAR
from art.rooftops.common import tree
from art.shapes import Mask, Point, below, edge, oval, rect, tidy

WIDTH, BOTTOM = 720, 158
VIADUCT = 238
PITCH = 13
WALLS = ("bc", "FG", "bC", "uz")

# `x` and `v` are the wall and its shade, `r` is the roof, and `w` is a window that may be lit.
PLAIN = """
    .n.n......... .rnn......... .rnn......... rrnnHHHHHHHHH rrrrnnnnnnnnn rrrrrrrrrrrrr rrrrrrrrrrrrr
    vvvvvvvvvvvvv vxxxxxxxxxxxx vxxwwxxxvvxxx vxxwwxxxvvxxx vxxwwxxxvvxxx vxxxxxxxxxxxx vxxxxxxxxxxxx
    vxxvvxxxvvvxx vxxvvxxxvvvxx vxxxxxxxvvvxx vxxxxxxxvvvxx
"""
GABLED = """
    ......r...... .....rrn..... ....rrrrn.... ...rrrvrrn... ..rrrvxxrrn.. .rrrvxxxxrrn. rrrvxxvxxxrrn
    rrvxxxxxxxxrr vvxxxxxxxxxxx vxxvvxxxwwxxx vxxvvxxxwwxxx vxxvvxxxwwxxx vxxxxxxxxxxxx vxxxxxxxxxxxx
    vxxvvvxxvvxxx vxxvvvxxvvxxx vxxvvvxxxxxxx vxxvvvxxxxxxx
"""
HEDGE = "...qqq..... .qqqqqq.qq. oqqqqqqoqqq ooqqqqooqqq .oooooooooo"


def hill(s: Sheet, points: Sequence[Point]) -> Mask:
    left, right = points[0][0], points[-1][0]
    ground = below([(MIDDLE + x, y) for x, y in points]) & rect(MIDDLE + left, 0, right - left, BOTTOM)
    s.fill(ground, "o")
    s.fill(edge(ground, 1, -2), "q")
    return ground


def terrace(s: Sheet, left: int, foot: int, steps: Sequence[int], house: str, seed: int) -> None:
    """Each house stands a step below the last, on a garden wall."""
    for number, step in enumerate(steps):
        foot += step
        x, wall = MIDDLE + left + number * PITCH, WALLS[(number + seed) % len(WALLS)]
        window = "J" if (number + seed) % 3 == 0 else wall[0]
        s.grid(house, x, foot - 18, old="vxrw", new=wall + "m" + window)
        s.fill(rect(x, foot, PITCH, 2), "o")
        if (number + seed) % 2:
            s.grid(HEDGE, x + 6, foot - 3)


def wood(s: Sheet, trees: Sequence[tuple[int, int, int]], ramp: str = "oqq") -> None:
    for x, y, size in trees:
        tree(s, MIDDLE + x, y, size, ramp)


def shaded_tree(s: Sheet, top: int) -> None:
    crown = tidy(oval(MIDDLE, top + 6, 6, 6) | oval(MIDDLE - 6, top + 10, 6, 6) | oval(MIDDLE + 7, top + 10, 6, 6))
    s.fill(crown, "o")
    s.fill(edge(crown, 1, -2), "q")


def rim_light(strip: Strip) -> None:
    """The sun catches the skyline, where a middling tone adds no flash."""
    solid = strip.px != CLEAR
    rim = solid & ~np.roll(solid, 1, 0) & np.roll(solid, 1, 1)
    for dark, lit in (("mnHbc", "d"), ("oq", "h")):
        strip.px[rim & np.isin(strip.px, list(dark))] = lit


def church_hill(s: Sheet) -> None:
    wood(s, ((-52, 85, 8), (16, 82, 7), (30, 82, 6), (48, 84, 7), (62, 85, 8)))
    wood(s, ((-68, 87, 8), (-84, 90, 8), (-100, 95, 8)))
    landmarks.church(s, 86)
    hill(s, ((-150, 140), (-110, 112), (-60, 92), (-10, 86), (40, 92), (90, 110), (130, 140)))
    terrace(s, 22, 93, (0, 3, 3, 4, 4), PLAIN, 2)
    terrace(s, -108, 112, (0, -3, -3, -3, -3), GABLED, 1)
    wood(s, ((-34, 96, 7), (12, 97, 6), (92, 108, 7)))
    terrace(s, -44, 106, (0, 0, 1, 1, 2, 2), GABLED, 3)
    wood(s, ((41, 111, 7),), "bcc")
    terrace(s, 50, 121, (0, 2, 2, 2), PLAIN, 4)
    terrace(s, -100, 127, (0, 0, -2, -2), PLAIN, 0)
    wood(s, ((-41, 120, 7), (-108, 122, 8), (108, 123, 8)))
    terrace(s, -32, 127, (0, 0, 0, 0, 0, 0), PLAIN, 2)


def tower_hill(s: Sheet) -> None:
    wood(s, ((-88, 96, 8), (-72, 91, 8), (-56, 88, 8), (-40, 85, 8), (-28, 86, 7)))
    landmarks.water_tower(s, 88)
    ground = hill(s, ((-140, 140), (-100, 108), (-50, 93), (0, 88), (50, 96), (100, 116), (150, 140)))
    for dx, height in ((27, 25), (38, 21)):
        poplar(s, MIDDLE + dx, skyline(ground, MIDDLE + dx) + 3, height, "oq")
    terrace(s, -92, 107, (0, -3, -3, -3, -2), GABLED, 5)
    wood(s, ((-19, 90, 7), (-100, 104, 8)))
    wood(s, ((12, 93, 6),), "bcc")
    terrace(s, -6, 108, (0, 0, 0, 2, 3, 3, 4, 4), PLAIN, 0)
    terrace(s, -104, 127, (0, -2, -2, -2, -2, -2), PLAIN, 4)
    wood(s, ((-16, 114, 8), (106, 120, 8), (54, 123, 7), (-112, 124, 9)))
    terrace(s, -8, 127, (0, 0, 0, 0), GABLED, 1)


def park(s: Sheet) -> None:
    for dx, height in ((-36, 26), (-22, 33)):
        poplar(s, MIDDLE + dx, 130, height, "oq")
    hill(s, ((-60, 134), (-20, 118), (20, 114), (60, 120), (80, 134)))
    terrace(s, -8, 126, (0, -2, -1, 1), PLAIN, 3)


def valley(strip: Strip, rng: random.Random) -> None:
    """Its brow is smooth, since treetops against the sky would flash. It is lowest behind the viaduct."""
    rows, columns = np.indices(strip.px.shape)
    turn = (columns - VIADUCT) * 2 * np.pi / WIDTH
    brow = 98 + 3 * np.cos(turn) + 3 * np.cos(turn * 6) + np.sin(turn * 13)
    strip.px[rows >= brow] = "q"
    strip.px[rows >= brow + 3] = "o"
    for top in (105, 115):
        for x in range(top % 3 * 4, WIDTH, 16):
            with strip.piece(x) as s:
                shaded_tree(s, top + rng.randint(0, 4))


def save() -> None:
    strip, rng = Strip(WIDTH), random.Random(5)
    valley(strip, rng)
    with strip.piece(VIADUCT) as s:
        landmarks.viaduct(s, 11)
    with strip.piece(VIADUCT - 2) as s:
        landmarks.train(s)
    for x, painter in ((36, church_hill), (440, tower_hill), (598, park)):
        with strip.piece(x) as s:
            painter(s)
    for x in range(8, WIDTH, 18):
        with strip.piece(x) as s:
            s.fill(rect(MIDDLE - 9, 138, 18, BOTTOM), "o")
            shaded_tree(s, rng.randint(126, 131))
    rim_light(strip)
    strip.save("hills", 36, BOTTOM)
    save_frames("steam", 48, 21, [partial(landmarks.steam, step=step) for step in range(6)])
