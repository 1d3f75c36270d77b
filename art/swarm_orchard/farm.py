"""The cider barn with its oast, and the harvest that waits for the press."""

from art.painter import Sheet
from art.rooftops.common import arch, gable
from art.shapes import X, Y, edge, line, oval, poly, rect

BARREL = """
..sssssss..
.sDDCCBBst.
.ttttttttt.
sDDBCCBBsst
sDDBCCBBsst
sDDBCCBBsst
sDDBCCBBsst
sDDBCCBBsst
.ttttttttt.
.sDBCCBBst.
.sDBCCBsst.
..sssstttt.
"""
CASK = "..ssss.. .smmmos. smmmmoos smmmmoos smmsmoos smmsooos .sooops. ..ssss.."
BASKET = """
.....KJ.KJ.....
..KJKJJIJJIKJ..
.KJJIJIKJIKJJI.
yyyyyyyyxxxxvvs
.sssssssssssss.
.xxvxxvxxvvsvs.
.vxxvxxvxvsvst.
..xvxxvxxvvss..
..ssssssssttt..
"""
SIGN = "...s.. .KsJJ. KKJJJI KJJJJI JJJJII .JIII."


def barn(s: Sheet, x: int, y: int) -> None:
    """Its gable faces the player, and its long side runs off to the right."""
    s.fill(rect(x + 14, y - 14, 26, 14), "p")
    s.fill(rect(x + 14, y - 14, 26, 14) & ((X - x) % 6 == 3), "q")
    s.fill(rect(x + 26, y - 32, 4, 8), "p")
    s.fill(rect(x + 25, y - 33, 6, 1), "q")
    roof = poly([(x, y - 28), (x + 30, y - 28), (x + 43, y - 13), (x + 15, y - 13)])
    s.fill(roof, "G")
    s.fill(roof & (Y % 3 == 0) & ((X + Y * 2) % 9 > 1), "q")
    s.fill(edge(roof, 0, -1), "H")
    wall = gable(x, y - 28, 16, 15) | rect(x - 15, y - 14, 30, 14)
    s.fill(wall, "f")
    s.fill(wall & ((Y == y - 14) | (Y > y - 14) & ((X - x + 15) % 29 % 24 % 5 == 0)), "p")
    for side in (-1, 1):
        for dy, colour in ((2, "o"), (1, "s"), (0, "G")):
            s.fill(line((x - 0.5 + side * 0.5, y - 29 + dy), (x - 0.5 + side * 16.5, y - 14 + dy)), colour)
    s.fill(arch(x - 7, y - 13, 14, 13), "p")
    s.fill(arch(x - 6, y - 12, 12, 12), "s")
    s.fill(arch(x - 6, y - 12, 12, 12) & (X < x) & (X % 3 > 0), "v")
    s.grid(SIGN, x - 3, y - 22)
    for dx, dy in ((17, 8), (25, 8), (21, 14)):
        s.grid(CASK, x + dx, y - dy + 1)


def oast(s: Sheet, x: int, y: int) -> None:
    tower = rect(x - 9, y - 22, 18, 22)
    s.fill(tower, "r")
    s.fill(tower & (X > x + 2), "p")
    s.fill(tower & (X < x - 6), "m")
    s.fill(tower & (Y < y - 19), "p")
    cone = poly([(x - 2, y - 42), (x + 1, y - 42), (x + 10, y - 22), (x - 11, y - 22)]) | oval(x, y - 22, 11, 1.6)
    s.fill(cone, "G")
    s.fill(cone & (X - x < (y - 42 - Y) * 0.12), "H")
    s.fill(arch(x - 3, y - 15, 4, 6), "s")


def buildings(s: Sheet) -> None:
    oast(s, 228, 117)
    barn(s, 180, 117)


def harvest(s: Sheet) -> None:
    for x, y in ((281, 121), (292, 121), (286, 109)):
        s.grid(BARREL, x, y)
    for x, y in ((152, 123), (220, 124), (76, 124)):
        s.fill(oval(x + 18, y + 8, 12, 1.5), "v")
        s.grid(BASKET, x, y)
