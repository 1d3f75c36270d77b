"""The land, from the far hills to the grass at the foot of the screen."""

import math
import random

from art.ending.common import grass
from art.painter import Sheet, mirrored
from art.shapes import Point, X, Y, below, blade, edge, line, oval, stroke, tidy

GLASSHOUSE = mirrored("........H ......HHH .....HiiH .....HiiH .....HHHH ..HHHHiiH .HiiiHiiH .HiiiHiiH HHHHHHHHH")
HAREBELL = "...vv... ..vVVv.. .vVVVvv. .vVVVvv. .vVVvvv. vVVvVvvv v.v..v.v"
# Each is its root, its tip and its bend.
TALL_BLADES = (((300, 170), (270, 24), 12), ((310, 170), (296, 8), 14), ((314, 170), (326, 60), -8),
               ((2, 170), (34, 14), -22), ((4, 170), (0, 70), 5))  # fmt: skip
GLOW_WORM = ".GGG. GGgGG GgggG GGgGG .GGG."


def distance(s: Sheet) -> None:
    s.fill(below([(0, 104), (50, 109), (110, 102), (190, 106), (260, 98), (320, 102)]), "h")
    s.grid(GLASSHOUSE, 88, 95)
    for x, y, r in ((4, 110, 9), (17, 113, 7), (108, 112, 7), (216, 108, 8), (229, 110, 6), (298, 106, 10)):
        s.fill(tidy(oval(x, y, r, r * 0.8)), "H")
    s.fill(below([(0, 113), (60, 117), (150, 112), (240, 114), (320, 110)]), "H")
    for x, y, reach in ((50, 119, 56), (140, 121, 70), (270, 119, 60), (76, 115, 24), (246, 115, 20)):
        s.fill(oval(x, y, reach, 1 + reach / 24), "i")
    grass(s, 127, 7, "l", 1)
    grass(s, 140, 11, "L", 2)
    grass(s, 158, 14, "J", 3)


def clock(s: Sheet, root: Point, x: int, y: int, r: int) -> None:
    """A dandelion that has gone to seed."""
    s.fill(stroke([root, ((root[0] + x) / 2 - 3, (root[1] + y) / 2), (x, y)], 1.1), "Q")
    for step in range(18):
        turn, reach = step * math.tau / 18, r if step % 2 else r * 0.62
        tip = (round(x + reach * math.cos(turn)), round(y + reach * math.sin(turn)))
        s.fill(line((x, y), tip), "x")
        s.grid(".X. XXX .X." if step % 2 else "X.X .X. X.X", tip[0] - 1, tip[1] - 1)
    s.grid(".OO. OOOo OOoo .oo.", x - 1, y - 1)


def cobweb(s: Sheet, x: int, y: int, anchors: list[Point]) -> None:
    for anchor in anchors:
        s.fill(line((x, y), anchor), "x")
    for part in (0.3, 0.55, 0.8):
        ring = [(x + (ax - x) * part, y + (ay - y) * part) for ax, ay in anchors]
        for (ax, ay), (bx, by) in zip(ring, ring[1:] + ring[:1]):
            slack = (x + ((ax + bx) / 2 - x) * 0.88, y + ((ay + by) / 2 - y) * 0.88)
            s.fill(line((ax, ay), slack, (bx, by)), "x")
            s.grid("X", round(ax), round(ay))


def parsley(s: Sheet, root: Point, x: int, y: int, r: int, colour: str) -> None:
    """Cow parsley, as a flat shape in the mist."""
    s.fill(stroke([root, (x + (root[0] - x) * 0.7, (root[1] + y) / 2), (x, y)], 1.2, 0.7), colour)
    for turn in (-1.1, -0.55, 0, 0.55, 1.1):
        tip = (round(x + r * math.sin(turn) * 1.2), round(y - r * math.cos(turn) * 0.6 - r * 0.4))
        s.fill(line((x, y), tip), colour)
        s.grid(".x.x. xxxxx .xxx.", tip[0] - 2, tip[1] - 2, old="x", new=colour)


def verges(s: Sheet) -> None:
    for root, x, y, r in (((120, 150), 116, 118, 8), ((232, 150), 238, 114, 9), ((206, 150), 203, 122, 6)):
        parsley(s, root, x, y, r, "L")
    cobweb(s, 299, 50, [(279, 38), (298, 20), (320, 30), (321, 56), (314, 74), (292, 76), (286, 56)])
    for root, tip, bend in TALL_BLADES:
        with s.part() as p:
            shape = tidy(blade(root, tip, 3.6, bend))
            p.fill(shape, "J")
            p.fill(shape & blade(root, tip, -4, bend), "K")
            p.fill(edge(shape, -1, 0), "l")
    clock(s, (26, 170), 21, 104, 10)


def ear(s: Sheet, spine: list[Point]) -> None:
    """The seeds at the top of the stem."""
    for (x, y), (next_x, next_y) in zip(spine, spine[1:]):
        dx, dy = next_x - x, next_y - y
        for side in (1, -1):
            with s.part("o") as seed:
                seed.fill(tidy(blade((x, y), (x + dx * 1.5 - side * dy * 0.8, y + dy * 1.5 + side * dx * 0.8), 2)), "O")


def perch(s: Sheet) -> None:
    """The long blade on which the caterpillar lies."""
    with s.part("f") as p:
        far = below([(0, 147), (40, 143), (160, 141), (270, 142), (304, 145), (319, 153)])
        near = below([(0, 153), (40, 159), (120, 163), (220, 160), (290, 154), (319, 154)])
        rib = below([(0, 150), (60, 151), (160, 151), (280, 149), (319, 153)])
        shape = far & ~near
        p.fill(shape, "e")
        p.fill(shape & rib, "Q")
        p.fill(edge(shape, 0, 3) & rib, "q")
        p.swap(shape & ((X - abs(Y - 150) * 3) % 34 < 3), "eQ", "Qq")
        p.fill((edge(shape, 0, -1) | edge(rib, 0, -1) & shape) & (X < 314), "E")


def stem(s: Sheet) -> None:
    """It is a picture of its own, since the knot passes both behind it and before it."""
    with s.part("f") as p:
        shape = stroke([(158, 146), (160, 90), (162, 48), (174, 21), (204, 12)], 3, 1.2)
        p.fill(shape, "e")
        p.fill(edge(shape, 2, 0), "Q")
        p.fill(edge(shape, -1, 0), "E")
    s.fill(Y > 139, ".")
    ear(s, [(200, 12), (207, 12), (214, 13), (220, 16), (226, 20), (231, 25), (234, 31)])


def foreground(s: Sheet) -> None:
    grass(s, 174, 12, "Kf", 4)
    rng = random.Random(2)
    for x in (34, 58, 104, 226, 262, 284):
        y = rng.randint(166, 171)
        s.fill(line((x + 9, 180), (x + 8, y), (x + 4, y - 1)), "Q")
        s.grid(HAREBELL, x, y)
    for x, y in ((14, 170), (82, 173), (132, 172), (190, 174), (246, 172), (306, 168)):
        s.grid(GLOW_WORM, x, y)
