"""All that lies behind the great leaf: the sky, an orchard, the fence and the border."""

import math

import numpy as np

from art.painter import Sheet
from art.shapes import Mask, Y, below, blade, edge, local, nothing, oval, poly, rect, stroke, tidy

# The sun is low, so that the pale cocoon hangs against the sky.
SUN = (160, 106)
CLOUDS = (
    ((286, 74, 18, 16), (260, 86, 16, 14), (310, 88, 19, 16), (238, 98, 15, 11), (278, 102, 32, 20), (218, 105, 13, 6)),
    ((14, 80, 18, 16), (40, 88, 16, 13), (62, 97, 14, 9), (16, 104, 24, 12), (82, 103, 12, 5)),
)
# Each tree's foot and radius.
TREES = ((44, 116, 11), (22, 117, 8), (224, 114, 6), (246, 119, 8), (72, 127, 7), (88, 129, 6), (190, 129, 7),
         (208, 127, 6))  # fmt: skip
HILLS = (((0, 110), (60, 111), (130, 116), (220, 112), (320, 114)), ((0, 126), (90, 120), (160, 114), (250, 124)))
GLASSHOUSE = """
..........Y..........
.........>Y>.........
.......>>YYY>>.......
......>Y2Y1Y1Y>......
.....>Y22Y11Y0Y>.....
....>>YYYYYYYYY>>....
..>>YY22Y211Y10YY>>..
.>YY2Y21Y111Y10Y0YY>.
>YYYYYYYYYYYYYYYYYYY>
>Y21Y21YY(((YY10Y10Y>
>Y1)Y))YY(((YY))Y)0Y>
>Y))Y()YY(((YY)(Y))Y>
>YYYYYYYY(((YYYYYYYY>
"""


def sky(s: Sheet) -> None:
    s.bands("0123", (20, 52, 86), seed=4)
    u, v = local(*SUN)
    rays = np.floor(np.arctan2(v, u) / math.pi * 15) % 2 == 1
    s.swap(tidy(rays | oval(*SUN, 30, 30)), "0123", "1234")
    s.fill(tidy(oval(*SUN, 25, 25)), "4")
    s.fill(tidy(oval(*SUN, 19, 19)), "5")
    for puffs in CLOUDS:
        s.cloud(puffs, "67", 110)
    s.cloud(((228, 44, 9, 7), (216, 48, 9, 5), (241, 48, 10, 4)), "67", 51)


def tree(s: Sheet, x: int, foot: int, r: int) -> None:
    s.fill(oval(x + 2, foot, r, 1.6), "?")
    s.fill(rect(x - 1, foot - r, 2 + r // 9, r), ">")
    y = foot - r * 1.3
    for dx, dy, size in ((0.05, -0.4, 0.72), (0.55, 0.2, 0.62), (-0.55, 0.2, 0.62), (0, 0.35, 0.55)):
        cx, cy, reach = x + dx * r, y + dy * r, size * r
        lobe = tidy(oval(cx, cy, reach, reach * 0.9))
        s.fill(lobe, "K")
        s.fill(lobe & tidy(oval(cx - 1, cy - reach * 0.3, reach, reach * 0.85)), "S")
        s.fill(lobe & tidy(oval(cx - reach * 0.3, cy - reach * 0.55, reach * 0.6, reach * 0.4)), "X")


def land(s: Sheet) -> None:
    s.fill(below([(0, 102), (40, 98), (100, 107), (150, 103), (200, 106), (260, 100), (320, 106)]), "8")
    for crest in HILLS:
        hill = below(crest)
        s.fill(hill, "9")
        s.fill(tidy(edge(hill, -14, -5) | edge(hill, 0, -3)), "J")
    s.grid(GLASSHOUSE, 118, 113)
    for x, foot, r in TREES:
        tree(s, x, foot, r)
    for x in range(-4, 330, 17):
        bush = tidy(oval(x, 136 + x * 7 % 4, 12, 10))
        s.fill(bush, ">")
        s.fill(bush & tidy(oval(x - 2, 132 + x * 7 % 4, 10, 7)), "?")
    s.fill(Y > 138, ">")
    s.fill(rect(0, 136, 300, 2), "6")
    for x in range(2, 300, 8):
        picket = rect(x, 134, 5, 20) | poly([(x, 133), (x + 2, 131), (x + 4, 133)])
        s.fill(picket, "Y")
        s.fill(edge(picket, 1, 0), "6")


def tuft(s: Sheet, x: int, y: int, reach: int, ramp: str) -> None:
    """A fan of pointed leaves, each in two flat halves."""
    for turn in (-165, -15, -135, -45, -108, -74):
        angle = math.radians(turn + x * 7 % 17 - 8)
        tip, bend = (x + reach * math.cos(angle), y + reach * math.sin(angle)), 3 * math.cos(angle)
        s.fill(tidy(blade((x, y), tip, reach * 0.17, -bend)), ramp[1])
        s.fill(tidy(blade((x, y), tip, -reach * 0.17, -bend)), ramp[0])


def grasses(*stalks: tuple[int, int, int]) -> Mask:
    mask = nothing()
    for x, top, lean in stalks:
        mask |= stroke([(x, 160), (x + lean * 0.3, (160 + top) / 2), (x + lean, top)], 2.6, 0.5)
    return tidy(mask)


def border(s: Sheet) -> None:
    s.fill(grasses((4, 96, 8), (14, 112, 14), (-2, 108, 1), (312, 100, -6), (318, 112, 3), (300, 118, -10)), ")")
    for x, y, reach in ((2, 152, 36), (50, 160, 24), (128, 162, 22), (196, 162, 24), (262, 158, 26), (314, 152, 34)):
        tuft(s, x, y, reach, "()")
    s.fill((Y > 152) & ~s.where("()") | (Y > 158), "]")
    s.fill(below([(0, 158), (160, 166), (320, 154)]), "{")
    for x, y, reach in ((6, 184, 36), (56, 192, 26), (266, 194, 28), (312, 184, 38)):
        tuft(s, x, y, reach, "}]")


def paint(s: Sheet) -> None:
    sky(s)
    land(s)
    border(s)
