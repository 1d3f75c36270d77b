"""The sky, and the sun that rises through it."""

import random

import numpy as np

from art.painter import Sheet
from art.shapes import Mask, X, Y, oval, tidy

BANDS, RAYS = "012345", "6789aA"
# Where the sun comes to rest.
SUN = (52, 84)
SUN_RADIUS = 19


def sky(s: Sheet) -> None:
    s.bands(BANDS, (28, 52, 72, 88, 101), 3)
    rng = random.Random(8)
    for number in range(46):
        x, y = rng.randrange(4, 316), rng.randrange(3, 48)
        twinkle = {"0": "()*", "1": "!$%"}.get(s.px[y, x])
        if twinkle and not rays()[y, x]:
            s.grid(".x. xxx .x." if number % 5 == 0 else "x", x, y, old="x", new=rng.choice(twinkle))
    s.swap(rays(), BANDS, RAYS)
    moon = tidy(oval(262, 22, 11, 11) & ~oval(268, 18, 9.5, 9.5))
    s.fill(moon, "n")
    s.fill(moon & ~oval(266, 19, 9.5, 9.5), "m")
    s.cloud([(262, 71, 16, 5), (246, 69, 12, 9), (231, 70, 10, 6), (218, 73, 10, 3)], "cC", 74)
    s.cloud([(108, 65, 12, 4), (94, 63, 10, 7), (82, 66, 9, 3)], "cC", 67)


def rays() -> Mask:
    return np.asarray(np.degrees(np.arctan2(SUN[1] - Y, X - SUN[0])) % 24 < 9)


def sun(s: Sheet) -> None:
    for colour, inset in zip("sSt", (0, 1.5, 5)):
        s.fill(tidy(oval(SUN_RADIUS, SUN_RADIUS, SUN_RADIUS - inset, SUN_RADIUS - inset)), colour)
