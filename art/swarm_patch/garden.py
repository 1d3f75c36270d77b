"""The landmarks: a shed under a cherry tree, a scarecrow and a row of beans."""

from art.painter import PETALS, Sheet
from art.rooftops.common import arch, gable
from art.shapes import X, Y, edge, line, moved, oval, poly, rect, shrunk, stroke, tidy

SCARECROW = """
...........SSSSX...........
..........SSSSSXX..........
..........SSSSXXX..........
..........*****%%..........
......SSSSSSSSSSXXXXX......
.......XXYYYYYYYYYYY.......
.........SXXXXXXXXS........
........SS8&888&8SSS.......
.........88&888&8SS........
.........=888X888=S........
.........88&8888&SS........
..........88&&&&SS.........
S..........S88SSX.........S
.S{{{{{{{{=======*{{{{{{}S.
SS]]]]]]]]]]=**]]]]]]]{{}SS
.S{{{{{{]]]]]=*]]{{{{{}}}S.
S.}}}}}}{]]]]]*]]{}}}}}}}.S
..S.....{]]]]{]]]{}.....S..
........{]SSS{]]]{}........
........{]SXS{]8]{}........
........{]SSS{]]]{}........
........{]]]]{]8]{}........
........XXXXXXXXXYY........
.......{{]]]{{{]]{}}.......
.......{{.]{{.{{{.}}.......
........S.SX.XY.SX.S.......
"""
LEAF = ".<<.<<. <)<<<<> <<<><<> <<<><>> .<<<>>. ..<>>.. ...>..."
SMALL_LEAF = "<<.<< <)<<> <<<>> .<>>. ..>.."
POD = "J. J< J< J< J< .J .J"
FLOWER = "=+. +== .=*"


def cherry(s: Sheet) -> None:
    trunk = stroke([(5, 130), (7, 104), (4, 84)], 4, 2.5) | stroke([(7, 100), (12, 91), (16, 82)], 2, 1)
    s.cel(trunk, "}&%", 3)
    lobes = [(2, 66, 13, 9), (18, 70, 10, 8), (-2, 78, 10, 8), (27, 77, 8, 6), (12, 80, 10, 6), (0, 89, 7, 5)]
    s.foliage(lobes, "%*==++", PETALS, seed=2)


def shed(s: Sheet, x: int) -> None:
    s.cel(rect(x + 29, 90, 3, 12) | rect(x + 28, 89, 5, 2), "}&%", 1)
    side = rect(x + 24, 108, 20, 27)
    s.fill(side, "Y")
    s.fill(side & (Y % 4 == 0) | rect(x + 24, 108, 20, 3), "&")
    roof = poly([(x + 12, 95), (x + 35, 96), (x + 47, 108), (x + 25, 108)])
    s.fill(roof, "%")
    s.fill(roof & ((Y % 4 == 0) | ((X - Y + Y // 4 * 3) % 6 == 0)), "&")
    peak = gable(x + 12.5, 94, 16, 15)
    front = rect(x, 108, 25, 27) | peak & (X >= x) & (X < x + 25)
    s.fill(front, "S")
    s.fill(front & (Y % 4 == 0), "X")
    s.shade(front & edge(peak, 0, -5))
    s.fill(edge(peak, 0, -2), "9")
    s.grid(".888. 8{8{8 88888 8{8{8 .888.", x + 10, 102)
    door = arch(x + 6, 111, 13, 24)
    s.fill(door, "8")
    s.fill(shrunk(door), "]")
    s.fill(shrunk(door) & ((X - x) % 3 == 0), "{")
    s.grid("}}} ... ... ... ... ........K ... ... ... ... }}}", x + 7, 117)
    s.fill(rect(x + 29, 113, 11, 8), "7")
    s.fill(rect(x + 30, 114, 9, 6) & (X != x + 34), "{")
    s.grid("..] .]. ]..", x + 30, 114)


def beans(s: Sheet) -> None:
    """Crossed canes under a ridge pole, which shrink along the row."""
    canes = ((243, 103, 6), (261, 97, 8), (283, 89, 10), (309, 80, 13))
    for x, top, half in canes:
        for y in range(top + 12, 136, 5):
            reach = half * (y - top) / (134 - top) + 3 + y // 5 % 2 * 2
            s.fill(tidy(oval(x + 0.5, y, reach + 1, 3.5)), ")")
    s.cel(stroke([(238, 105), (322, 76)], 1), "YXS", 1)
    for x, top, half in canes:
        leaf, size = (LEAF, 7) if half > 8 else (SMALL_LEAF, 5)
        for side in (1, -1):
            cane = line((x - side * 2, top - 6), (x + side * half, 134))
            s.fill(moved(cane, 1, 0), "Y")
            s.fill(cane, "S")
        for i, y in enumerate(range(top + 5, 131, size - 2)):
            side = (1, -1)[i % 2]
            middle = x + side * (half * (y - top + 6) // (134 - top) + 1 - i // 2 % 2 * 3)
            if i > 2:
                s.grid(leaf, x - side * (i // 3) * 2 - size // 2, y + 2, old="<>)", new="(<J")
            if i % 3 == 2:
                s.grid(POD, x - side * 2, y + 2)
            s.grid(leaf, middle - size // 2, y)
            if i % 3 == 1:
                s.grid(FLOWER, 2 * x - middle - 1, y + 1)


def paint(s: Sheet) -> None:
    cherry(s)
    shed(s, 10)
    s.cel(rect(159, 118, 2, 17), "YYX", 0)
    with s.part("&") as p:
        p.grid(SCARECROW, 147, 96)
    beans(s)
