"""The washing line.

It jumps as well as scrolls, so the one bright thing on it is a wide jumper, whose pattern is all of one luminance.
"""

import math
from functools import partial
from typing import NamedTuple

from art.lives_terraces.common import save_frames
from art.painter import Sheet, mirrored

WIDTH, HEIGHT = 72, 30
FIRST, LAST = 4, 67

JUMPER = mirrored(
    """
    PPP&&&&&&&&&&&&&&&&&&PPPPP
    PPP&&&AA&&&AA&&&&&&&&&PPPP
    PPP&&&AA&&&AA&&&&&&&&&&&PP
    PPP&&&AA&&&AA&&&&&&&&&&&&&
    .PP&&&AA&&&AA&&&&&&&&&&&&&
    ......AA&&&AA&&AAAAAAAAAAA
    .............&&AAAAAAAAAAA
    ...............&&&&&&&&&&&
    ...............&&&&&&&&&&&
    ...............AAAAAAAAAAA
    ...............AAAAAAAAAAA
    ...............&&&&&&&&&&&
    ...............&&&&&&&&&&&
    ...............PPPPPPPPPPP
    ................PPPPPPPPPP
    """,
    odd=False,
).split()
LEFT = (WIDTH - len(JUMPER[0])) // 2
PEGS = (13, 27, 43, 57)
HOOK = ".kkk. k___k k@__k k@@@k .kkk."


class Pose(NamedTuple):
    sag: float
    # 2 is a slack curve, and 1 is a V.
    roundness: float
    # How far the hem swings aside.
    sway: float
    stretch: float

    def rope(self, x: int) -> int:
        return round(2 + self.sag * (1 - math.pow(abs(2 * x - FIRST - LAST) / (LAST - FIRST), self.roundness)))


# The wool squashes and stretches so that its hem stays put, and few pixels change.
POSES = (Pose(3, 3, 0, 1), Pose(3, 3, -3, 1), Pose(9, 1.6, 0, 0.7), Pose(0, 2, 0, 1.2))


def washing(s: Sheet, pose: Pose) -> None:
    """Each column of wool hangs from its own point of the rope."""
    for x in range(FIRST, LAST + 1):
        s.grid("5", x, pose.rope(x))
        for drop in range(round(len(JUMPER) * pose.stretch)):
            column = x - LEFT - round(pose.sway * (drop / len(JUMPER)) ** 2)
            if 0 <= column < len(JUMPER[0]):
                s.grid(JUMPER[int(drop / pose.stretch)][column], x, pose.rope(x) + drop + 1)
    s.outline("k")
    for x in PEGS:
        s.grid("__ 55 55", x, pose.rope(x) - 1)
    for x in (FIRST, LAST):
        s.grid(HOOK, x - 2, 0)


def save() -> None:
    save_frames("line", WIDTH, HEIGHT, [partial(washing, pose=pose) for pose in POSES])
