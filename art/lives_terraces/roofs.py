"""The roofs that the cat runs on.

Along a row the tiles keep to three neighbouring tones, so that they do not flash. Down the slope they darken.
"""

import random
from typing import NamedTuple

import numpy as np

from art.lives_terraces.common import PALETTE
from art.painter import Sheet
from art.shapes import Mask, X, Y, edge, rect

HEIGHT, EAVES = 92, 44
# A whole house is painted, and its ends and middle are cut from it.
LEFT, RIGHT = 16, 112
PERIOD = 64


class Style(NamedTuple):
    ramp: str
    # One tile: `0` is its face, `1` its side, `2` its joint and `3` its hem. At `_` the next course shows.
    tile: str
    wall: str


ROUND = "21000000 21000000 21000000 21000000 _2100012 __33333_"
POINTED = "21000000 21000000 21000000 _2100002 __21002_ ___333__"
STYLES = (
    Style("KLMNOaQ", ROUND, "@_|"),
    Style("STUVWIX", ROUND, "+,-"),
    Style("YZ!$%}&", POINTED, "KLM"),
)
# `0` and `1` are its glass, and `2` and `3` its curtains.
WINDOW = """
    ..````````.. .``````````. u3333333333u u2222002222u u2220000222u u2200000022u u2200000022u uuuuuuuuuuuu
    u2001111002u u3011111103u u2011111102u u2011111102u u2011111102u u2011111102u llllllllllll .``````````.
"""
# For each course from the top, its lightest tone and the share of its tiles that are one darker.
COURSES = ((5, 0.25), (5, 0.75), (4, 0.2), (4, 0.65), (4, 0.85), (3, 0.2), (3, 0.5))


def tiles(s: Sheet, style: Style) -> None:
    rng = random.Random(style.ramp)
    for course, (light, share) in reversed(list(enumerate(COURSES))):
        top = 6 + course * 6
        tones = [light - (number < share * 8) for number in range(PERIOD // 8)]
        rng.shuffle(tones)
        joint, hem = style.ramp[light - 2], style.ramp[light - 3]
        for number in range(-1, 17):
            x, tone = number * 8 + course % 2 * 4, tones[number % len(tones)]
            # The part that shows between the tiles above must keep to their tones.
            above = max(tone - 1, COURSES[max(course - 1, 0)][0] - 2)
            s.fill(rect(x, top - 3, 8, 3), style.ramp[above])
            s.grid(style.tile, x, top, old="0123_", new=style.ramp[tone] + style.ramp[tone - 1] + joint + hem + ".")


def ridge(s: Sheet, ramp: str) -> None:
    for y, colour in enumerate("8" + ramp[6] + ramp[5] + ramp[4] + ramp[2], 1):
        s.fill(Y == y, colour)
    s.fill((Y >= 3) & (Y <= 4) & (X % 16 == 8), ramp[3])


def wall(s: Sheet, ramp: str) -> None:
    """Windows keep within 16 columns, so that no cut parts one."""
    face = rect(LEFT + 1, EAVES, RIGHT - LEFT - 2, HEIGHT)
    s.fill(face, ramp[2])
    s.fill(face & ((Y % 4 == 0) | ((X + Y // 4 % 2 * 4) % 8 == 0)), ramp[1])
    s.fill(face & (Y % 4 == 0), ramp[0])
    s.fill(face & (Y == EAVES + 28), "`")
    for x, glass in ((LEFT + 18, "y7:d"), (LEFT + 50, "!$zu")):
        for y in (EAVES + 8, EAVES + 32):
            s.grid(WINDOW, x, y, old="0123", new=glass)
    s.shade(face & (Y < EAVES + 7) | edge(face, -3, 0))


def slope() -> Mask:
    """Hipped at both ends, with a flare at the eaves."""
    out = (Y + 2) * 7 // EAVES
    return np.asarray((Y > 0) & (Y < EAVES) & (X > LEFT - out) & (X < RIGHT - 1 + out))


def house(style: Style) -> Sheet:
    s, ramp = Sheet(PALETTE), style.ramp
    with s.part("k") as p:
        wall(p, style.wall)
    with s.part("k") as p:
        tiles(p, style)
        ridge(p, ramp)
        roof = slope()
        p.fill(~roof, ".")
        for side, colours in ((-1, ramp[2] + ramp[3] + ramp[2]), (1, ramp[3] + ramp[5] + ramp[5])):
            for width, colour in zip((5, 4, 1), colours):
                p.fill(edge(roof, side * width, 0) & (Y > 2), colour)
            p.fill(edge(roof, side * 4, 0) & (Y % 6 == 5), colours[0])
        p.swap(edge(roof, 5, 0) & (Y >= 18), ramp[3:6], ramp[2:5])
        p.fill(edge(roof, 1, 0) & (Y > 2), ramp[6])
        for y, colour in enumerate(ramp[0] + "^`z", EAVES - 1):
            p.fill(rect(LEFT - 7, y, RIGHT - LEFT + 14, 1), colour)
    return s


def save() -> None:
    houses = [house(style) for style in STYLES]
    for name, x, width in (("left", LEFT - 8, 24), ("middle", LEFT + 16, PERIOD), ("right", RIGHT - 16, 24)):
        PALETTE.save(f"roof_{name}", *(s.cut(x, 0, width, HEIGHT) for s in houses))
