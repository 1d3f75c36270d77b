"""The chrysalis, asleep in the lamplight."""

import numpy as np

from art.ending.common import PALETTE, sheet
from art.painter import Sheet
from art.shapes import Point, X, Y, blob, edge, grown, line, oval

OUTLINE = ((2, 6), (8, 11), (13, 20), (16, 32), (13, 45), (5, 54), (-4, 57), (-11, 50), (-15, 39), (-14, 27), (-9, 15),
           (-3, 7))  # fmt: skip
CRACKS = (((-3, 57), (-5, 52), (1, 50), (0, 47), (6, 48)), ((-14, 26), (-8, 32), (-3, 28), (3, 32), (9, 27), (15, 31)))
ASLEEP = """
f.....f..........
.fffff....f....f.
...........ffff..
888..............
.88...f...f...88.
.......fff....77.
"""
STRAINING = """
.ff..............
...fff......fff..
.ff.......ff.....
888.........fff..
.88...ffff....88.
......fwwf....77.
.......ff........
"""


def chrysalis(swing: int = 0, cracks: int = 0, empty: bool = False) -> Sheet:
    s = sheet()

    def at(x: float, y: float) -> Point:
        return 23 + x + swing * (y / 57) ** 1.5, y

    shell = blob([at(*point) for point in OUTLINE])
    s.grid("CwwcT .CcT. ..cT. ..c.. ..c.. ..c.. ..c..", 21, 0)
    with s.part("k", "F") as p:
        p.fill(shell, "Q")
        for colour, dx, dy in (("j", 8, 3), ("q", 3, 2), ("J", -8, -1), ("h", -4, 0), ("C", -1, 0)):
            p.fill(edge(shell, dx, dy), colour)
        for y in (11, 15, 20):
            p.swap(line(at(-15, y), at(-2, y + 1), at(15, y - 3)), "ChJQjq", "33QjqF")
        p.shade(line(at(15, 33), at(9, 46), at(-3, 54)) | line(at(-14, 43), at(-8, 50), at(-3, 54)))
        belt = line(at(-16, 25), at(-2, 27), at(16, 22)) & shell
        p.swap(grown(belt), "ChJQjq", "yyAAaO")
        p.fill(belt & (X % 3 == 0), "w")
        if empty:
            torn = Y > 33 + abs(X % 8 - 4) * 1.5 + np.maximum(0, abs(X - 22) - 8) * 2.5
            p.fill(torn, ".")
            p.fill(torn & shell & oval(23, 33, 13, 10), "F")
        else:
            p.grid(STRAINING if cracks else ASLEEP, round(at(-9, 38)[0]), 36)
        for crack in CRACKS[:cracks]:
            split = np.any([line(at(*a), at(*b)) for a, b in zip(crack, crack[1:])], axis=0)
            p.fill(grown(split) & shell, "a")
            p.fill(split & shell, "w")
    return s


def paint() -> None:
    poses = [chrysalis(), chrysalis(-6), chrysalis(6), chrysalis(0, 1), chrysalis(0, 2), chrysalis(empty=True)]
    PALETTE.save("chrysalis", *(pose.cut(0, 0, 46, 60) for pose in poses))
