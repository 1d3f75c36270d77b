"""Baron Stag's arms: an apple, on a quartered field."""

from art.bosses.parts import banded, inked
from art.frames import Frames
from art.painter import Sheet
from art.palette import CLEAR
from art.shapes import X, Y, edge, grown, line, poly, shrunk, spline, tidy

APPLE = """
.......t.mMM.
......t.mMm..
..LLL.t.NN...
.LhhLLmMMNN..
LhwhLMMMMNNm.
LhhLMMMMMNNm.
LLLMMMMMMNNm.
MLMMMMMMNNNm.
MMMMMMMNNNmm.
.NMMMNNNNmm..
.NNNNNNmmmE..
..mmm..mEE...
"""
CORE = """
.......t.....
......t......
..LLL.t.NN...
.LhhLLMMMNN..
..cxxxxxcc...
....xxxc.....
....xexc.....
....xxec.....
...xxxxcc....
.NMxxxxccmm..
.NNNNNNmmmE..
..mmm..mEE...
"""


def arms(s: Sheet, charge: str) -> None:
    flank = spline([(1, 5), (3, 9), (5, 15), (12, 20), (21, 24)])
    half = poly([(22, 1), (20, 1), (15, 4), (9, 4), (4, 1), *flank, (22, 24)]) & (X < 22)
    shape = half.copy()
    shape[:, 22:44] = half[:, 21::-1]
    shape = tidy(shape)
    field = shrunk(shrunk(shrunk(shape)))
    with s.part("k") as p:
        banded(p, shape, "aAy", 1, 1)
        p.fill(grown(field), "D")
        p.fill(field, "w")
        p.fill(field & ((X < 22) == (Y < 13)), "U")
        p.swap(edge(field, -1, -1) | edge(field, 2, 1), "wU", "lu")
        inked(p, charge, 16, 6)
        p.grid(".y. yyA .A.", 10, 9)
        p.grid(".U. UUu .u.", 31, 9)
        p.grid(".w ww", 3, 3)


def whole(s: Sheet) -> None:
    arms(s, APPLE)


def cracked(s: Sheet) -> None:
    """A corner is gone, and the apple is eaten to its core."""
    arms(s, CORE)
    gap = poly([(29, 0), (31, 7), (34, 6), (35, 11), (44, 14), (44, 0)]) | poly([(4, 20), (11, 15), (11, 24)])
    s.fill(grown(gap) & s.mask, "k")
    s.fill(gap, CLEAR)
    s.fill(line((12, 15), (14, 12), (12, 9), (15, 5)) | line((34, 12), (31, 15), (32, 17), (28, 21)), "k")


def save(frames: Frames) -> None:
    frames.save("swarm_stag_guard", 44, 26, [whole, cracked])
