"""The harbour's own things: a crane's jib and its loads, an updraught and a buoy."""

from functools import partial

import numpy as np

from art.lives_harbour.common import PALETTE, painted, rods, save_frames
from art.painter import Sheet
from art.rooftops.common import gable
from art.shapes import X, Y, oval, poly, rect, tidy

WARNING = "rr rr rr rr .. rr rr"
SKULL = ".wwwwww. wwwwwwww wvvwwvvw wvvwwvvw wwwwwwww .wwwwww. ..wllw.."
CURL = """
    ...wwww...
    .wwI..Iww.
    .wI......w
    ww......ww
    ww...wwww.
    ww........
    wI........
    II........
    II........
    .II.......
    .II.......
    .II.......
    ..II......
    ..II......
    ..Ii......
    ...I......
    ...I......
    ...I......
    ...i......
    ..i.......
"""
CHEVRON = "...w... ..www.. .wIIIw. II...II"
GUST_WIDTH, GUST_HEIGHT, GUST_RISE = 48, 60, 10


def jib(s: Sheet) -> None:
    with s.part("k") as p:
        # Its web is dim, since it crosses a row many times.
        for x in range(7, 104, 14):
            web = rods((x, 9), (x + 7, 2), (x + 14, 9))
            p.fill(web | np.roll(web, 1, 1), "O")
        p.fill(X > 104, ".")
        for side in (rods((1, 1), (7, 9)), rods((109, 1), (103, 9))):
            p.fill(side | np.roll(side, 1, 1), "a")
        for x, y in ((1, 0), (7, 9)):
            p.fill(rect(x, y, 112 - 2 * x, 1), "y")
            p.fill(rect(x, y + 1, 112 - 2 * x, 1), "a")
    with s.part("k") as p:
        p.cel(poly([(47, 7), (64, 7), (64, 11), (58, 15), (53, 15), (47, 11)]), "DCH", 1)
    with s.part("k") as p:
        p.cel(tidy(oval(56, 15.5, 3.6, 3.6)), "slw", 1)
        p.fill(rect(55, 15, 2, 2), "k")


def sling(s: Sheet) -> None:
    with s.part("k") as p:
        p.fill(rods((13, 3), (5, 10)) | rods((14, 3), (22, 10)), "O")
        p.cel(rect(12, 0, 4, 4, 1), "slw", 1)


def crate(s: Sheet) -> None:
    sling(s)
    with s.part("k") as p:
        p.fill(rect(3, 10, 22, 20), "r")
        p.fill(rect(3, 10, 22, 1), "R")
        p.fill(rect(3, 29, 22, 1), "v")
        p.fill(rect(3, 13, 22, 14), "t")
        p.fill(rect(3, 13, 22, 14) & (Y % 4 == 1), "O")
        p.fill(gable(14, 12, 9, 15), "w")
        p.grid(WARNING, 13, 18)
        for x, flip in ((1, False), (23, True)):
            p.grid("r... .rrr .rrr ..rr", x, 8, flip)
            p.grid("..rr .rrr .rrr r...", x, 27, flip)


def barrels(s: Sheet) -> None:
    sling(s)
    for x, y, half, ramp, hoop in ((1, 9, 6, "vDD", "d"), (15, 9, 6, "vDD", "d"), (6, 11, 8, "DrR", "l")):
        with s.part("k") as p:
            body = tidy(oval(x + half, y + 10, half, 14)) & rect(0, y, 28, 20)
            p.cel(body, ramp, 3)
            p.fill(body & ((Y == y + 2) | (Y == y + 17)), hoop)
    s.grid(SKULL, 10, 17)


def gust(s: Sheet) -> None:
    """Few of its marks share a row, since each one that passes is a flash."""
    s.grid(CURL, 33, 0)
    s.grid(CURL, 5, 30, flip=True)
    for x, y in ((20, 23), (20, 53)):
        s.grid(CHEVRON, x, y)
    for x, y in ((7, 12), (41, 42)):
        s.grid("w I", x, y)


def buoy(s: Sheet, top: int, half: float, height: int) -> None:
    """A rubber cushion on a spring, on a round float."""
    with s.part("k") as p:
        body = p.ball((14, 31, 12, 13), "aAyy", power=3)
        p.swap(body & ~oval(14, 24, 24, 12), "aAy", "bBB")
    with s.part("k") as p:
        p.cel(rect(1, 26, 26, 5, 1), "lww", 1)
    for y in range(17, top + height - 2, -3):
        with s.part("k") as p:
            p.cel(rect(9, y, 10, 2), "slw", 0)
    with s.part("k") as p:
        p.ball((14, top + height / 2, half, height / 2), "mMMh", power=2.9)
        p.grid(".www ww..", 17 - half, top + 1)
        face = "kk......kk ...kkkk..." if height < 9 else ".k......k. .k......k. H..k..k..H ....kk...."
        p.grid(face, 9, top + height // 2 - 1)


def save() -> None:
    save_frames("jib", 112, 20, (jib,))
    save_frames("cargo", 28, 32, (crate, barrels))
    shapes = ((4, 12.0, 10), (11, 13.0, 8), (1, 10.0, 11))
    save_frames("buoy", 28, 44, (partial(buoy, top=top, half=half, height=height) for top, half, height in shapes))
    tile = painted(gust).cut(w=GUST_WIDTH, h=GUST_HEIGHT)
    PALETTE.save("gust", *(np.roll(tile, -rise, 0) for rise in range(0, GUST_HEIGHT, GUST_RISE)))
