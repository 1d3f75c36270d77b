"""The roof under the chimneys, and the attic where the cat lives."""

from art.painter import Sheet
from art.rooftops.common import GROUND, PALETTE, arch, gable, painted, save_strip, scallops, sided
from art.shapes import Mask, X, Y, edge, grown, moved, oval, poly, rect

GERANIUM = "..ooo.... .xoooxxx. xxvnxooox xvxxvooox vxvxxvnvx uvuvuvuvu"


def tiles(s: Sheet, slope: Mask, top: int, ramp: str) -> None:
    row = (Y - top) // 4
    s.fill(slope, ramp[1])
    s.fill(slope & (((X + row * 4) // 8 * 7 + row * 3) % 5 < 4 - row), ramp[2])
    s.fill(slope & scallops(top), ramp[0])


def ridge(s: Sheet, ramp: str) -> None:
    """One house's roof, with the gutter that parts it from the last."""
    tiles(s, Y >= GROUND + 5, GROUND + 5, ramp)
    for drop, colour in enumerate("k}" + ramp[3] + ramp[2] + ramp[0]):
        s.fill(Y == GROUND + drop, colour)
    s.fill(rect(0, GROUND + 3, 320, 1) & (X % 16 == 0), ramp[0])
    s.fill(rect(0, GROUND + 2, 2, 14), ramp[0])


def cast_shadow(s: Sheet) -> None:
    s.fill(poly([(12, 0), (37, 0), (25, 14), (0, 14)]), "k")


def home(s: Sheet) -> None:
    """The cat sits at the end of the ridge, which is behind it before its first leap is over."""
    with s.part("k") as p:
        wall = rect(0, 120, 78, GROUND - 120)
        p.fill(wall, "}")
        p.fill(wall & ((Y % 5 == 1) | (Y < 132)), "t")
        p.fill(wall & (Y < 129) | wall & (Y > 159), "s")
        window = arch(42, 135, 19, 20)
        p.fill(grown(grown(window)) | rect(34, 141, 35, 14), "v")
        p.fill((rect(35, 142, 4, 12) | rect(64, 142, 4, 12)) & (Y % 2 == 0), "x")
        p.fill(window, "@")
        p.fill(window & ~moved(window, 0, 3), "p")
        p.fill(window & (Y == 143), "v")
        for x in (38, 47, 56):
            p.grid(GERANIUM, x, 150)
        p.cel(rect(37, 156, 29, 4), "qrs", 1)
    with s.part("k") as p:
        slope = poly([(-1, 99), (79, 99), (86, 126), (-1, 126)])
        tiles(p, slope, 103, "mno")
        p.fill(slope & (Y < 102), "p")
        p.fill(slope & (Y == 99), "}")
        p.fill(slope & (Y == 102) | edge(slope, 0, 2), "m")
    with s.part("k", drop=(-4, 1)) as p:
        front = gable(24.5, 89, 16, 14)
        sided(p, front | rect(13, 102, 23, 19), "rs", 16)
        p.fill(moved(edge(front, 0, -4), 0, 2) & p.mask, "r")
        p.fill(oval(25.5, 110.5, 7.3, 7.3), "q")
        p.fill(oval(25.5, 110.5, 6, 6) & (Y != 110), "@")
        sided(p, edge(front, 0, -4), "vx", 24)
        p.fill(edge(front, 0, -1) & (X > 23), "y")


def save() -> None:
    save_strip("roof", GROUND, 180, lambda s: ridge(s, "uvxy"), lambda s: ridge(s, "mnop"))
    PALETTE.save("cast_shadow", painted(cast_shadow).cut(w=38, h=15))
    PALETTE.save("home", painted(home).cut(0, 80, 88, GROUND - 80))
