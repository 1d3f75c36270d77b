"""The sky, which stands still, and the banks of smoke that drift over it."""

import random
from collections.abc import Sequence

import numpy as np

from art.lives_works.common import disc, save_frames, save_panels
from art.painter import Sheet
from art.shapes import HEIGHT, Oval, X, Y, edge, nothing, oval, rect, tidy

DAWN_X = 214
STAR = "..3.. ..5.. 35w53 ..5.. ..3.."
MORNING_STAR = "....3.... ....4.... ....5.... ...595... 3459w9543 ...595... ....5.... ....4.... ....3...."


def sky(s: Sheet) -> None:
    s.bands("01234567", (18, 38, 61, 67, 73, 78, 84), seed=11)
    # The glow is built of whole streaks, so that it meets the bands as they meet each other.
    rng = random.Random(3)
    ragged = np.array([rng.randint(-7, 7) for _ in range(HEIGHT)])[Y]
    for colour, rx, ry in (("6", 128, 28), ("7", 122, 24), ("8", 104, 20), ("9", 62, 15)):
        reach = rx * np.sqrt(np.clip(1 - ((Y - 98) / ry) ** 2, 0, 1))
        s.fill((reach > 0) & (abs(X - DAWN_X) < reach + ragged) & s.where("45678"[: int(colour) - 4]), colour)
    for x in range(4, 316, 9):
        y = rng.triangular(1, 54 - x // 14, 6)
        s.grid(rng.choice(("4", "4", "5", "3", "9")), x + rng.randrange(6), y)
    for x, y in ((22, 30), (88, 22), (171, 27), (205, 24)):
        s.grid(STAR, x, y)
    s.grid(MORNING_STAR, 280, 28)
    moon = disc(232, 20, 11)
    s.fill(moon, "1")
    s.fill(tidy(moon & ~oval(228, 16.5, 10.5, 10.5)), "9")
    s.fill(tidy(moon & ~oval(230, 18.5, 11, 11)), "w")


def smoke_bank(s: Sheet, x: int, floor: int, puffs: Sequence[Oval]) -> None:
    """Puffs that are placed from the middle of its flat base, which the furnaces light from below."""
    body = nothing()
    for dx, dy, rx, ry in puffs:
        body |= tidy(oval(x + dx, floor - dy, rx, ry)) & (Y < floor)
    s.fill(body, "(")
    for colour, drop, size in ((")", 0.42, 0.9), ("*", 1.05, 0.8)):
        for dx, dy, rx, ry in puffs:
            s.fill(body & tidy(oval(x + dx + rx * 0.2, floor - dy + ry * drop, rx * size, ry * size)), colour)
    s.fill(edge(body, 0, 1) & (Y == floor - 1) | body & (Y == floor - 2) & (X % 37 < 24), "^")
    s.fill(rect(x + 4, floor + 2, len(puffs) * 6, 1), "*")


ROLLING = ((-24, 6, 14, 9), (-3, 11, 16, 12), (19, 6, 14, 9), (38, 2, 15, 5), (-44, 1, 16, 4), (56, 0, 14, 2))
LOW = ((-14, 3, 13, 6), (5, 5, 14, 8), (24, 1, 16, 4), (-32, 0, 16, 2.5))
WISP = ((0, 2, 11, 4), (16, 0, 16, 2.5), (-14, 0, 12, 2))


def first_clouds(s: Sheet) -> None:
    smoke_bank(s, 66, 52, ROLLING)
    smoke_bank(s, 176, 42, WISP)
    smoke_bank(s, 272, 61, LOW)


def second_clouds(s: Sheet) -> None:
    smoke_bank(s, 56, 40, LOW)
    smoke_bank(s, 130, 64, WISP)
    smoke_bank(s, 232, 50, ROLLING)


def save() -> None:
    save_frames("sky", 320, 180, [sky])
    save_panels("clouds", 26, 68, first_clouds, second_clouds)
