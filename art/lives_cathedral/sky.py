"""The sky with its moon, and the clouds that cross it."""

import random
from collections.abc import Sequence
from functools import partial

from art.lives_cathedral.common import disc, save_frames, save_strip
from art.painter import Sheet
from art.shapes import Oval, X, Y, blob, edge, moved, nothing, oval, rect, tidy

MOON_X, MOON_Y, MOON_RADIUS = 222, 54, 37

SEAS = (
    ((-27, -10), (-20, -22), (-9, -27), (-2, -22), (-6, -15), (-13, -12), (-15, -4), (-12, 3), (-19, 6), (-26, 1)),
    ((4, -17), (10, -21), (16, -16), (17, -9), (22, -4), (19, 2), (12, 0), (9, -7), (4, -10)),
    ((-19, 15), (-11, 12), (-5, 16), (-7, 23), (-14, 23)),
)
CRATERS = ((10, 19, 6), (25, 11, 3), (-2, 2, 4), (26, -14, 2), (7, -28, 2), (0, 30, 2), (-19, -13, 3))
WITCH = """
..........111................. ...........11.................
.........11................... .........111..................
........111................... ........111...................
.......1111................... .......1111...................
....1111111111................ ....1111111111................
.......111.................... .......111....................
......1111.11................. ......11111...................
.......11111.11....1.1........ .......111.111.....1.1........
........1111.......111...1.... ........1111.111...111..1.....
.......11111111....111..1..... .......111111......111..1.....
.....11.11111111....111.1..... .....11.1111111.....111.1.....
....1...11111.......1111..1111 ....1...11111.......1111..111.
11111111111111111111111111111. 111111111111111111111111111111
.......11111.............11111 .......11111.............1111.
........1.11..............111. ........1.11..............1111
.......11..11................. .......11..11.................
"""
STAR = "...5... ...)... ...(... 5)(9()5 ...(... ...)... ...5..."


def moon(s: Sheet) -> None:
    for reach in (24, 12, 5):
        s.swap(tidy(disc(MOON_X, MOON_Y, MOON_RADIUS + reach)), "012345", "123456")
    face = tidy(disc(MOON_X, MOON_Y, MOON_RADIUS))
    s.fill(face, "8")
    s.fill(face & disc(MOON_X + 4, MOON_Y - 3, MOON_RADIUS), "9")
    s.fill(face & ~disc(MOON_X + 2, MOON_Y - 1, MOON_RADIUS + 0.5), "7")
    for sea in SEAS:
        s.fill(blob([(MOON_X + x, MOON_Y + y) for x, y in sea]), "8")
    for x, y, radius in CRATERS:
        bowl = disc(MOON_X + x, MOON_Y + y, radius)
        s.fill(bowl, "8")
        s.fill(edge(bowl, 1, -1), "7")


def sky(s: Sheet) -> None:
    s.bands("0123456", (13, 30, 48, 66, 84, 102), seed=9)
    moon(s)
    rng = random.Random(3)
    for x in range(2, 318, 4):
        y = rng.triangular(1, 84, 8)
        if (x - MOON_X) ** 2 + (y - MOON_Y) ** 2 > (MOON_RADIUS + 14) ** 2:
            s.grid(rng.choice((*"())55", ".5. 5(5 .5.")), x + rng.randrange(3), y)
    for x, y in ((28, 30), (140, 10), (296, 34), (112, 44)):
        s.grid(STAR, x, y)


def cloud(s: Sheet, floor: int, puffs: Sequence[Oval]) -> None:
    """Puffs on a flat base that trails away in streaks, with a silver lining."""
    body = nothing()
    for x, rise, rx, ry in puffs:
        puff = tidy(oval(x, floor - rise, rx, ry)) & (Y < floor)
        s.fill(puff, "=")
        s.fill(puff & moved(tidy(oval(x, floor - rise, rx, ry)), -3, 3), "5")
        body |= puff
    s.fill(edge(body, 0, -2), "e")
    s.fill(edge(body, 0, -1) & (Y <= Y[body].min() + 1), ">")
    left, right = X[body].min(), X[body].max()
    s.fill(rect(left + 12, floor, right - left - 34, 1) | rect(left - 10, floor - 1, 14, 1), "5")
    s.fill(rect(right - 36, floor + 2, 28, 1) | rect(right - 2, floor - 1, 12, 1), "=")


HEAPED = ((70, 8, 17, 11), (92, 4, 15, 8), (48, 4, 15, 8), (112, 0, 17, 5), (30, 0, 17, 4), (72, 0, 20, 6))
LONG = ((62, 3, 16, 7), (84, 1, 20, 5), (40, 0, 22, 5), (108, 0, 20, 3))
WISP = ((42, 1, 11, 5), (58, 0, 15, 3), (28, 0, 13, 3))


def witch(s: Sheet, frame: int) -> None:
    s.grid(" ".join(WITCH.split()[frame::2]), 0, 0)


def save() -> None:
    save_frames("sky", 320, 180, sky)
    save_frames("witch", 30, 16, *(partial(witch, frame=frame) for frame in range(2)))
    clouds = ((0, 52, HEAPED), (170, 66, LONG), (130, 28, WISP), (370, 34, LONG), (440, 62, HEAPED), (560, 28, WISP))
    save_strip("clouds", 20, 70, [(x, partial(cloud, floor=floor, puffs=puffs)) for x, floor, puffs in clouds])
