"""The next street with its washing, the roof under the chimneys, and the attic where the cat lives."""

from art.painter import Sheet
from art.rooftops.common import GROUND, PALETTE, arch, gable, painted, save_strip, scallops, sided, tree
from art.shapes import Mask, X, Y, edge, grown, line, moved, oval, poly, rect

SHIRT = ".xxx..xxx. xxxxxxxxxy xxxxxxxxxy xy.xxxy.xy ..xxxxxy.. ..xxxxxy.. ..xxxxyy.."
BLOOMERS = ".MMMMMMM. xxxxxxxxy xxxxxxxxy xxxxyxxxy xxxy.xxxy MMMM.MMMM"
SOCK = ".MM .xy .xy .xy xxy xy."
SHEET = "xxxxxxxxxxy " * 3 + "xxxxxxyxxxy " * 3 + "xxyxxxyxxxy " * 3 + "xxyxx..xxy."
GERANIUM = "..ooo.... .xoooxxx. xxvnxooox xvxxvooox vxvxxvnvx uvuvuvuvu"


def back_roof(s: Sheet, x: int, width: int, top: int, ramp: str) -> None:
    sided(s, rect(x + 16, top - 4, 8, 6) | rect(x + 17, top - 6, 2, 2) | rect(x + 21, top - 6, 2, 2), "XY", x + 19)
    slope = poly([(x + 12, top), (x + width - 12, top), (x + width, GROUND), (x, GROUND)])
    s.fill(slope, ramp[1])
    s.fill(slope & scallops(top + 2) | edge(slope, -3, 0), ramp[0])
    s.fill(edge(slope, 0, -1) & (X > x + 11), ramp[2])
    for left in range(x + 30, x + width - 20, 30):
        s.fill(rect(left - 2, top + 9, 11, 9), ramp[0])
        dormer = gable(left + 4.5, top + 3, 7, 6)
        s.fill(rect(left, top + 8, 9, 9) | dormer, "B")
        sided(s, edge(dormer, 0, -2), "X" + ramp[2], left + 4)
        s.fill(arch(left + 2, top + 9, 5, 7), "O")


def gardens(s: Sheet, x: int) -> None:
    """Dark treetops, for washing to show against."""
    for dx, y in ((0, 158), (18, 160), (36, 158), (54, 161), (72, 158)):
        tree(s, x + dx, y, 12, "SSS")
        s.grid(".FF.F.. F..F.FF", x + dx + 3, y + 1)


def first_street(s: Sheet) -> None:
    gardens(s, 148)
    back_roof(s, 0, 84, 146, "XY_")
    tree(s, 96, 160, 11, "SST")
    back_roof(s, 92, 60, 149, "Y_I")
    back_roof(s, 214, 106, 147, "XLK")
    s.fill(rect(140, 142, 1, 9) | rect(225, 142, 1, 9), "X")


def second_street(s: Sheet) -> None:
    gardens(s, 100)
    tree(s, 14, 158, 11, "SST")
    back_roof(s, 14, 90, 145, "Y_I")
    back_roof(s, 166, 64, 148, "XY_")
    tree(s, 240, 157, 13, "SST")
    back_roof(s, 244, 76, 150, "XLK")
    s.fill(rect(92, 142, 1, 9) | rect(177, 142, 1, 9), "X")


def washing(gust: int) -> Sheet:
    """The hems swing further than the pegs, and each garment a little after the one before."""
    s = Sheet(PALETTE)
    rope = line((0, 0), (42, 5), (85, 0))
    s.fill(rope, "X")
    clothes = ((10, SHIRT, "MA"), (28, BLOOMERS, "CC"), (45, SHEET, "MA"), (66, SOCK, "AA"))
    for number, (x, garment, colours) in enumerate(clothes):
        top = int(rope[:, x + 2].argmax()) + 1
        for down, row in enumerate(garment.split()):
            swing = (0, 0, 1, 2, 2, 1)[(gust + number) % 6] * down // 6
            s.grid(row, x - swing, top + down, old="xy", new=colours)
    return s


def tiles(s: Sheet, slope: Mask, top: int, ramp: str) -> None:
    row = (Y - top) // 4
    s.fill(slope, ramp[1])
    s.fill(slope & (((X + row * 4) // 8 * 7 + row * 3) % 5 < 4 - row), ramp[2])
    s.fill(slope & scallops(top), ramp[0])


def ridge(s: Sheet, ramp: str) -> None:
    """One house's roof, with the wall that parts it from the last."""
    tiles(s, Y >= GROUND + 5, GROUND + 5, ramp)
    for drop, colour in enumerate("k}" + ramp[3] + ramp[2] + ramp[0]):
        s.fill(Y == GROUND + drop, colour)
    s.fill(rect(0, GROUND + 3, 320, 1) & (X % 16 == 0), ramp[0])
    with s.part("k", drop=(-2, 0)) as p:
        p.cel(rect(1, GROUND + 1, 5, 20), "[]{", 1, side=-1)
    for x in (115, 245):
        with s.part("k", drop=(-3, 1)) as p:
            p.cel(rect(x, GROUND + 7, 20, 12), "qrs", 1, side=-1)
            p.fill(rect(x + 2, GROUND + 9, 16, 10), "V")
            p.fill(rect(x + 2, GROUND + 9, 16, 10) & (X + Y - x > GROUND + 22), "W")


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
    save_strip("street", 138, GROUND, first_street, second_street)
    save_strip("roof", GROUND, 180, lambda s: ridge(s, "uvxy"), lambda s: ridge(s, "mnop"))
    PALETTE.save("cast_shadow", painted(cast_shadow).cut(w=38, h=15))
    PALETTE.save("washing", *(washing(gust).cut(w=86, h=17) for gust in range(6)))
    PALETTE.save("home", painted(home).cut(0, 80, 88, GROUND - 80))
