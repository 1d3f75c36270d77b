"""The sky and the sea, which stand still, and the clouds."""

import random
from collections.abc import Sequence

from art.painter import Sheet
from art.rooftops.common import GROUND, HORIZON, PALETTE, painted, save_strip
from art.shapes import Oval, oval, rect, tidy

SUN_X = 206


def sky(s: Sheet) -> None:
    s.bands("0123456", (15, 31, 47, 62, 77, 92), seed=6)


def stars(s: Sheet) -> None:
    rng = random.Random(4)
    for x in range(3, 316, 6):
        s.grid(rng.choice((*"9*9*9*", ".*. *9* .*.")), x + rng.randrange(3), rng.triangular(1, 66, 4))


def sea(s: Sheet) -> None:
    s.bands("ghi", (HORIZON + 8, HORIZON + 30), seed=2)
    rng = random.Random(1)
    for y in range(HORIZON + 3, GROUND, 3):
        for _ in range(6):
            s.fill(rect(rng.randrange(320), y, rng.randint(3, 6) + (y - HORIZON) // 5, 1), rng.choice("<=>"))
    for row, y in enumerate(range(HORIZON, GROUND - 10, 2)):
        width = rng.randint(16, 36) * (GROUND - y) // 56
        left = SUN_X - width // 2 + rng.randint(-4, 4) * min(row, 4) // 3
        s.fill(rect(left, y, width, 1), "!$%&"[row % 4])
        for side in (left - rng.randint(6, 10), left + width + rng.randint(2, 6)):
            s.fill(rect(side, y, rng.randint(0, 4), 1), rng.choice("$%"))


def cloud(s: Sheet, x: int, floor: int, puffs: Sequence[Oval]) -> None:
    """Puffs that are placed from the middle of its flat base, and lit from below."""
    s.bank([(x + dx, floor - dy, rx, ry) for dx, dy, rx, ry in puffs], "()^", floor)


TOWERING = ((0, 12, 17, 13), (-22, 6, 15, 9), (22, 6, 13, 8), (42, 1, 18, 4), (-38, 1, 14, 3))
HEAPED = ((0, 12, 17, 12), (-22, 5, 14, 7), (24, 7, 16, 9), (42, 2, 14, 4), (-42, 1, 16, 3))
WISP = ((0, 4, 10, 5), (14, 1, 14, 2.5), (-14, 1, 10, 2.5))


def first_clouds(s: Sheet) -> None:
    cloud(s, 54, 46, TOWERING)
    cloud(s, 156, 26, WISP)
    cloud(s, 260, 39, HEAPED)


def second_clouds(s: Sheet) -> None:
    cloud(s, 40, 56, WISP)
    cloud(s, 110, 39, HEAPED)
    cloud(s, 226, 52, TOWERING)
    cloud(s, 288, 24, WISP)


def sun(s: Sheet) -> None:
    s.fill(tidy(oval(17, 17, 17, 17)), "8")
    s.fill(tidy(oval(17, 17, 14.5, 14.5)), "7")


def moon(s: Sheet) -> None:
    disc = tidy(oval(13, 13, 13, 13))
    s.fill(disc, "8")
    s.fill(disc & oval(15, 11.5, 12.5, 12.5), "7")
    for crater in ((10, 8, 2.5, 2.5), (17, 16, 3.5, 3), (9, 16, 1.5, 1.5), (18, 7, 1.5, 1.2)):
        s.fill(oval(*crater), "8")


def save() -> None:
    PALETTE.save("sky", painted(sky).cut(h=HORIZON))
    PALETTE.save("stars", painted(stars).cut(h=70))
    PALETTE.save("sea", painted(sea).cut(y=HORIZON, h=GROUND - HORIZON))
    PALETTE.save("sun", painted(sun).cut(w=34, h=34))
    PALETTE.save("moon", painted(moon).cut(w=26, h=26))
    save_strip("clouds", 14, 68, first_clouds, second_clouds)
