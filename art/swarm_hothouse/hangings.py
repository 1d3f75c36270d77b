"""What hangs from the roof: wisteria, and the wasps' nest."""

import numpy as np

from art.painter import Sheet
from art.shapes import Point, X, Y, blob, edge, grown, line, moved, oval, spline, stroke

RACEME = """
..pUU..
.p4pUU.
pppUpUU
.UUp4pU
p4pUppU
.ppUUU.
.Up4pU.
.pUppU.
.4pUU..
..UpU..
..p4U..
..pU...
...p...
...4...
"""
DOOR = """
...55TTT...
.55TooottT.
.5oovvvoot.
5TovvvvvoOt
TtovvvvvoOt
.TovvvvvoO.
.TTovvvoOO.
...TtttO...
"""
HONEY = "9yyyy .9yy. .9yT. .9yT. .9yT. .9yT. .9yT."
LEAVES = (".jq.qq. jqqqqqG jqqqqGG .qqqGG. ..qGG.. ...G...", "GG.GG GGGGd .GGd. ..d..")
NEST = 293


def raceme(s: Sheet, x: int, y: int, sway: int = 0) -> None:
    for row, pixels in enumerate(RACEME.split()):
        s.grid(pixels, x + round(sway * (row / 11) ** 2), y + row)


def vine(s: Sheet, *points: Point) -> None:
    s.fill(line(*points), "d")
    for i, (x, y) in enumerate(spline(points)[::13]):
        s.grid(LEAVES[i % 2], round(x) - 3, round(y) + i % 3 - 1)


def nest(s: Sheet) -> None:
    """Paper in wavy courses, each of which overlaps the one below."""
    x = NEST
    half = ((12, 12), (19, 24), (15, 38), (5, 52))
    shape = blob([(x, 8), *((x + dx, y) for dx, y in half), *((x - dx, y) for dx, y in reversed(half))])
    s.fill(stroke([(x + 1, -4), (x, 10)], 4, 2), "o")
    with s.part("o", "O") as p:
        for row, y in enumerate(range(56, 10, -6)):
            hem = y - 2 - (X - x) ** 2 / 70 + 2.6 * abs(np.sin((X - x) / 3.8 + row * 1.7))
            course = (grown(shape) & (Y > hem - 3) & (Y < 50) | shape) & (Y < hem)
            p.swap(moved(course, 0, 1), "TtO", "OOo")
            p.fill(course, "t")
            p.fill(course & oval(x - 10 + row % 2 * 3, 24, 10, 24), "T")
            p.fill(course & ~oval(x - 7 + row % 2 * 2, 24, 19, 29), "O")
            p.swap(edge(course, 0, 1), "TtO", "5Tt")
        p.grid(DOOR, x - 6, 42)
    s.grid(HONEY, x - 3, 48)


def paint(s: Sheet) -> None:
    nest(s)
    for x, y in ((55, 1), (80, 0), (90, -6), (222, -6), (231, -1), (254, 1), (265, 4), (313, 3)):
        raceme(s, x, y)
    vine(s, (40, -2), (58, 0), (70, 2), (82, -1), (100, -4))
    vine(s, (218, -4), (234, -2), (246, 2), (258, 0), (270, 2), (290, -1), (322, 3))
