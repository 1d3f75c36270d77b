"""The sky, the moon and the sea, which stand still, and the clouds."""

import random
from collections.abc import Sequence
from functools import partial

from art.lives_harbour.common import HORIZON, PALETTE, painted, save_strip
from art.painter import Sheet
from art.shapes import Oval, X, Y, nothing, oval, rect, tidy

MOON_X, MOON_Y = 218, 26
PLOUGH = ((70, 20), (81, 15), (90, 17), (101, 21), (104, 30), (119, 31), (122, 20))
SPARKLE = "..+.. ..*.. +*8*+ ..*.. ..+.."


def stars(s: Sheet) -> None:
    rng = random.Random(7)
    for x in range(2, 318, 5):
        y = rng.triangular(1, 62, 6)
        if abs(x - MOON_X) > 36 and not (62 < x < 128 and 10 < y < 36):
            s.grid(rng.choice("*+++"), x + rng.randrange(3), y)
    for x, y in PLOUGH:
        s.grid(".+. +8+ .+.", x - 1, y - 1)
    for x, y in ((20, 33), (156, 9), (284, 26)):
        s.grid(SPARKLE, x, y)


def moon(s: Sheet) -> None:
    s.swap(tidy(oval(MOON_X, MOON_Y, 32, 32)), "012", "123")
    s.fill(tidy(oval(MOON_X, MOON_Y, 24, 24)), "3")
    s.fill(tidy(oval(MOON_X, MOON_Y, 19, 19)), "X")
    disc = tidy(oval(MOON_X, MOON_Y, 15, 15))
    s.fill(tidy(oval(MOON_X, MOON_Y, 16.5, 16.5)), "^")
    s.fill(disc, "9")
    s.fill(disc & oval(MOON_X - 2, MOON_Y - 2, 15, 15), "8")
    for dx, dy, rx, ry in ((-5, -6, 3.5, 3), (-8, -2, 2, 2.5), (4, 4, 4, 3.5), (6, -6, 2, 2), (-4, 8, 2, 1.5)):
        s.fill(tidy(oval(MOON_X + dx, MOON_Y + dy, rx, ry)), "9")


def sea(s: Sheet) -> None:
    water = Sheet(PALETTE)
    water.bands("[]{}_", (HORIZON + 3, HORIZON + 18, HORIZON + 38, HORIZON + 60), seed=3)
    s.put(water, Y >= HORIZON)


def moon_path(s: Sheet) -> None:
    """It narrows where the near boats cross it, or their masts would flash."""
    rng = random.Random(2)
    for depth in range(180 - HORIZON):
        half = (36, 20)[depth % 2] * rng.uniform(0.7, 1.15) * (1 - depth / 200)
        s.swap(rect(MOON_X - half + rng.randint(-5, 5), HORIZON + depth, half * 2, 1), "[]{}_", "<[]{}")
    depth = 0
    while depth < 70:
        y = HORIZON + depth
        width = rng.randint(18, 32) + depth // 4 if depth < 27 else rng.randint(5, 17 - depth // 8)
        left = MOON_X - width // 2 + rng.randint(-3, 3) * (12 + depth) // 20
        colours = "!$%" if depth < 40 else "<"
        s.fill(rect(left, y, width, 1) | rect(left + 5, y, width - 11, 1 + (12 < depth < 30)), rng.choice(colours))
        for side in (-1, 1) if depth < 27 else ():
            x = left + width // 2 + side * (width // 2 + rng.randint(5, 9 + depth // 4))
            s.fill(rect(x - 2, y + rng.randrange(2), rng.randint(2, 6), 1), colours[-1])
        depth += 2 + depth // 14
    s.fill((Y == HORIZON) & (abs(X - MOON_X) < 44), "$")
    s.fill((Y == HORIZON) & (abs(X - MOON_X) < 26), "8")


def sky(s: Sheet) -> None:
    s.bands("01234567", (13, 30, 47, 62, 81, 86, 90), seed=11)
    moon(s)
    stars(s)
    sea(s)
    moon_path(s)


def cloud(s: Sheet, floor: int, puffs: Sequence[Oval]) -> None:
    """Puffs with a silver lining on top. Their heights are measured from the flat base."""
    whole, lit, lining = nothing(), nothing(), nothing()
    for x, up, rx, ry in puffs:
        whole |= tidy(oval(x, floor - up, rx, ry)) & (Y < floor)
        lining |= tidy(oval(x - 1.5, floor - up + 2, rx, ry))
        lit |= tidy(oval(x + 2, floor - up - ry * 0.45, rx * 0.85, ry * 0.75))
    s.fill(whole, "(")
    s.fill(whole & lit, ")")
    s.fill(whole & ~lining, "^")
    left, right = int(X[whole].min()), int(X[whole].max())
    s.fill(rect(left + 18, floor + 1, (right - left) // 2, 1) | rect(right - 20, floor + 2, 26, 1), "(")


HEAP = ((62, 10, 17, 12), (40, 5, 14, 9), (84, 5, 14, 8), (20, 0, 19, 5), (104, 0, 20, 4))
RAFT = ((44, 5, 13, 8), (64, 3, 13, 6), (24, 0, 22, 4), (86, 0, 24, 3))
WISP = ((26, 2, 10, 5), (14, 0, 13, 3), (42, 0, 17, 3))


def save() -> None:
    PALETTE.save("sky", painted(sky).cut())
    places = ((4, 56, HEAP), (206, 45, RAFT), (350, 27, WISP), (410, 52, HEAP), (560, 36, WISP))
    save_strip("clouds", 640, 18, 60, *((x, partial(cloud, floor=floor, puffs=puffs)) for x, floor, puffs in places))
