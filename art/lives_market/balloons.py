"""A balloon in three colours, and its pop."""

import math
from functools import partial

from art.lives_market.common import save_frames
from art.painter import Sheet
from art.rooftops.common import Painter
from art.shapes import line, oval, shrunk

BALLOON = """
    .....kkkkkk.....
    ...kkccccbbkk...
    ..kccccccbbbbk..
    .kccwwccbbbbbbk.
    .kcwwwcbbbbbbbk.
    kccwwcbbbbbbbbak
    kcccccbbbbbbbbak
    kcccbbbbbbbbbbak
    kbbbbbbbbbbbbbak
    kbbbbbbbbbbbbaak
    kbbbbbbbbbbbbaak
    .kbbbbbbbbbbaak.
    .kabbbbbbbaaaak.
    ..kaabbbaaaaak..
    ...kaaaaaaaak...
    ....kkaaaakk....
    ......kaak......
    .....kbaaak.....
    ......kkkk......
"""
SCRAPS = ("ww. wWl .l.", ".ww Wl.", "wW .l")


def balloon(s: Sheet, ramp: str) -> None:
    s.fill(line((10, 20), (9, 23), (11, 28), (9, 33)), "l")
    s.grid(BALLOON, 2, 1, old="abc", new=ramp)


def pop(s: Sheet, age: int) -> None:
    s.fill(line((10, 19 + 3 * age), (9 - age, 23 + 2 * age), (11 + age, 28 + age), (9, 33)), "Wll"[age])
    if age == 0:
        s.grid("...w... .w.w.w. ..www.. wwwwwww ..www.. .w.w.w. ...w...", 7, 6)
    if age == 1:
        ring = oval(10, 9, 4, 4)
        s.fill(ring & ~shrunk(ring), "l")
    for i in range(7):
        angle, reach = i * math.tau / 7 + 0.3, (6, 8, 8.6)[age]
        x, y = 9 + reach * math.sin(angle), 8 - reach * math.cos(angle) + age**2
        s.grid(SCRAPS[max(age, i % 2)], round(x), round(y), flip=i % 2 == 1)


def save() -> None:
    whole: list[Painter] = [partial(balloon, ramp=ramp) for ramp in ("BiI", "jQI", "ayx")]
    save_frames("balloon", 20, 34, [*whole, *(partial(pop, age=age) for age in range(3))])
