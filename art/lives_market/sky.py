"""The sky, which stands still, and its clouds."""

import random
from collections.abc import Sequence
from functools import partial

from art.lives_market.common import MID, PALETTE, painted, save_strip
from art.painter import Sheet
from art.shapes import Oval, Y, oval, tidy

STARS = ((96, 9), (150, 21), (188, 7), (292, 34), (20, 28))


def sky(s: Sheet) -> None:
    s.bands("012345678", (12, 27, 42, 56, 70, 88, 96, 102), seed=11)
    s.fill(Y >= 126, "F")
    rng = random.Random(5)
    for x in range(4, 316, 9):
        s.grid(rng.choice("9**U"), x + rng.randrange(6), rng.triangular(1, 52, 6))
    for x, y in STARS:
        s.grid(".U. U9U .U.", x, y)
    moon(s, 235, 21)


def moon(s: Sheet, x: int, y: int) -> None:
    s.fill(tidy(oval(x, y, 20, 20)) & s.where("01"), "2")
    s.fill(tidy(oval(x, y, 15.5, 15.5)), "(")
    s.fill(tidy(oval(x, y, 12, 12)), "3")
    crescent = tidy(oval(x, y, 12, 12) & ~oval(x + 5, y - 3.5, 10.5, 10.5))
    s.fill(crescent, "H")
    s.fill(crescent & ~oval(x + 4, y - 2.5, 11, 11), "x")


def cloud(s: Sheet, floor: int, puffs: Sequence[Oval], ramp: str) -> None:
    s.bank([(MID + dx, floor - dy, rx, ry) for dx, dy, rx, ry in puffs], ramp, floor)


LONG = ((0, 6, 17, 9), (-22, 3, 15, 6), (24, 3, 18, 6), (50, 0, 22, 3), (-44, 0, 18, 3))
WISP = ((0, 2, 12, 5), (18, 0, 18, 2.5), (-16, 0, 14, 2.5))


def save() -> None:
    PALETTE.save("sky", painted(sky).cut())
    clouds: list[tuple[int, int, Sequence[Oval], str]] = [(60, 54, LONG, "()^"), (345, 58, LONG, "()6")]
    clouds += [(170, 44, WISP, "2(4"), (250, 70, WISP, "456"), (440, 45, WISP, "2(4")]
    save_strip("clouds", 480, range(36, 70), [(x, partial(cloud, floor=y, puffs=p, ramp=r)) for x, y, p, r in clouds])
