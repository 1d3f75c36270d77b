"""The first garden again, on a spring morning, and the closing words."""

import random

from art.ending.common import PALETTE, bough, cabbage, grass, hills, sheet
from art.ending.country import copse, cottage, crown, cumulus, daisy, fields, spire, stone, strew
from art.ending.greenery import Light, fringed, tufts
from art.map.plants import bush, ragged
from art.painter import Sheet, mirrored
from art.shapes import Point, X, Y, blob, edge, line, nothing, oval, poly, stroke, swept, tidy

LEAVES = Light((-400, -600), "kfFgGmMh", 4.4, 4.4)
SHADOWS = Light((-400, -600), "k*fFgG", 3, 3)
# The strokes of a pen that writes "The End".
LETTERS: list[list[Point]] = [
    [(6, 14), (5, 8), (12, 6), (24, 8), (34, 5)], [(20, 8), (19, 22), (17, 32), (11, 33)],
    [(38, 10), (35, 22), (33, 34)], [(35, 26), (41, 19), (46, 21), (45, 31), (49, 34)],
    [(54, 28), (62, 26), (63, 20), (57, 20), (53, 28), (57, 34), (65, 31)],
    [(101, 10), (96, 5), (87, 8), (86, 15), (94, 19)], [(94, 19), (84, 23), (82, 31), (91, 34), (101, 30)],
    [(109, 19), (107, 34)], [(108, 26), (115, 19), (120, 21), (119, 31), (123, 34)],
    [(139, 22), (133, 19), (128, 26), (131, 34), (138, 29)], [(143, 7), (140, 22), (139, 32), (145, 33)],
]  # fmt: skip
FAR_GLASSHOUSE = """
.............w
.............w
...........www
.........wwxxw
........wxxwxx
........wxwxxx
.......wwwwwww
........wxwxxx
...wwwwwwxwxxx
.wwxxwxxwxwxww
wxxwxxwxwxwwII
wxxwxxwxwxwwII
wwwwwwwwwwwwII
"""


def distance(s: Sheet) -> None:
    s.bands("iIxC", (30, 68, 94), seed=9)
    cumulus(s, [(292, 56, 19, 14), (268, 72, 18, 10), (312, 72, 20, 12), (286, 82, 26, 9), (242, 86, 16, 5)], "SWw", 92)
    cumulus(s, [(176, 68, 11, 6), (192, 72, 12, 4), (163, 73, 8, 3)], "xWw", 75)
    ridge = hills(97, (1, 5, 60), (3, 3, 10), (7, 1, 0))
    s.fill(ridge, "Z")
    s.fill(edge(ridge, -7, -2), "X")
    fields(s, hills(104, (1, -6, 140), (2, 2, 0)), ("QQ", "MM", "hM", "JQ"), "j", 5)
    with s.part("q") as house:
        house.grid(mirrored(FAR_GLASSHOUSE), 200, 88)
    copse(s, "qjQJ", (196, 103, 5), (232, 103, 6), (128, 112, 6), (84, 114, 7))
    copse(s, "7PWw", (240, 108, 5), (142, 112, 5), (72, 114, 6))
    cottage(s, 36, 122, "vrRa", "cwB")
    copse(s, "qgGm", (4, 132, 14), (80, 134, 9), (100, 134, 7), (226, 134, 10), (250, 134, 8), (312, 130, 17))


def fence(s: Sheet) -> None:
    """It comes nearer towards the right, and has not stood straight for years."""
    rng, x = random.Random(3), 196.0
    with s.part("s", "l", drop=(2, 1)) as wood:
        for drop in (0, 11):
            wood.cel(stroke([(190, 126 + drop * 0.6), (260, 123 + drop), (322, 121 + drop * 1.4)], 1.3), "lLL", 1)
        while x < 322:
            near = (x - 196) / 124
            top, foot, half = 120 - 8 * near + rng.uniform(-1, 1), 137 + 9 * near, 1.5 + near
            lean = x + rng.uniform(-1.8, 1.8)
            corners = [(x - half, foot), (lean - half, top + 3), (lean, top), (lean + half, top + 3), (x + half, foot)]
            with wood.part("s", "l") as picket:
                picket.cel(poly(corners), "LCw", 2)
            x += 8.5 + near * 5


def tulip(s: Sheet, x: int, y: int, lean: int, ramp: str) -> None:
    with s.part("F") as stem:
        stem.cel(stroke([(x, y), (x - lean / 5, y + 14), (x - lean / 4, 168)], 1.1), "gGm", 1)
    LEAVES.clump(s, (x - lean / 4, 168), (168 - y) * 0.75, (lean - 26, lean + 22), 0.13)
    with s.part("v") as p:
        p.fill(tidy(oval(x + lean / 14, y - 3, 3.5, 6, lean)), ramp[0])
        for side in (1, -1):
            p.cel(tidy(oval(x + side * 2.5, y - 1 + side * lean / 20, 3.5, 6.5, side * 12 + lean)), ramp, 2)


def cherry(s: Sheet) -> None:
    bough(s, ([(16, 146), (21, 118), (12, 84), (18, 44)], 8, 4), ([(14, 86), (32, 62), (56, 48)], 4, 1.5),
          ([(18, 138), (26, 147), (38, 150)], 5, 1), ([(12, 138), (6, 148), (-2, 150)], 5, 2))  # fmt: skip
    crown(s, [(14, 4, 26, 16), (48, 8, 20, 14), (30, 28, 24, 15), (0, 36, 18, 16), (56, 44, 16, 11), (22, 54, 20, 12),
              (0, 68, 14, 10)], "5VpPPWw", 7)  # fmt: skip
    s.fill(line((42, 58), (42, 68)), "e")
    with s.part("e") as box:
        box.cel(poly([(36, 75), (42, 69), (48, 75), (47, 85), (37, 85)]), "qjQ", 3)
        box.cel(stroke([(35, 76), (42, 69)], 1.3) | stroke([(42, 69), (50, 76)], 1.3), "rRa", 1)
        box.grid(".kk. kkkk kkkk .kk. .... .TO.", 40, 76)


def garden() -> Sheet:
    s = sheet()
    distance(s)
    lawn = fringed(hills(131, (1, 2, 0), (3, 1, 0)), 1, 3)
    s.fill(lawn, "M")
    s.fill(fringed(hills(143, (1, 3, 100), (4, 2, 0)), 6), "m")
    s.fill(fringed(hills(163, (1, 4, 80), (5, 2, 0)), 2), "G")
    s.shade(ragged(oval(30, 150, 44, 8), 4))
    tufts(s, lawn, "FgGmMh", 110, 6)
    bed = ragged(blob([(96, 162), (116, 151), (170, 149), (212, 152), (226, 166), (170, 173), (118, 171)]), 2)
    s.fill(bed, "t")
    s.fill(edge(bed, 0, -2) | bed & (Y % 4 == 0) & ((X + Y * 3) % 17 < 6), "O")
    fence(s)
    bush(s, 300, 140, 15, "FgGmM", "w")
    cherry(s)
    strew(s, (40, 152, 40, 7), 44, "WP")
    strew(s, (108, 139, 18, 3), 16, "wy")
    s.shade(oval(168, 163, 50, 7) | oval(238, 163, 24, 3) | oval(75, 163, 24, 3))
    cabbage(s, 160, 164, 26)
    for x, y, r in ((108, 168, 5), (118, 171, 3), (206, 170, 4)):
        stone(s, x, y, r)
    for x, y, lean, ramp in ((312, 112, 3, "uUNW"), (302, 122, -2, "bBiX")):
        spire(s, (x - lean, 164), (x + lean, y), ramp)
    for x, y, lean, ramp in ((290, 132, -8, "rRa"), (275, 143, -20, "Ayw"), (308, 146, 14, "VpP")):
        tulip(s, x, y, lean, ramp)
    grass(s, 175, 6, "gF", 3)
    SHADOWS.clump(s, (8, 186), 40, (-14, 68, 14, 40), 0.22)
    SHADOWS.clump(s, (316, 188), 28, (-74, -14, -44), 0.24)
    for x, y, r in ((14, 156, 8), (32, 166, 7), (48, 174, 5), (264, 173, 5)):
        daisy(s, x, y, r, "qXw")
    return s


def the_end() -> Sheet:
    s, ink = sheet(), nothing()
    for points in LETTERS:
        ink |= stroke([(x, y + 1) for x, y in points], 2.3)
    s.fill(swept(ink, 0, 2), "R")
    s.fill(ink, "y")
    s.fill(ink & (Y < 21), "C")
    s.fill(edge(ink, 0, -1), "w")
    s.fill(edge(ink, 0, 1), "A")
    s.outline("v")
    s.outline("u")
    return s


def paint() -> None:
    PALETTE.save("spring", garden().cut())
    PALETTE.save("the_end", the_end().cut(0, 0, 152, 44))
