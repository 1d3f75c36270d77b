"""The first garden again, on a spring morning, and the closing words."""

from art.ending.common import PALETTE, bough, cabbage, grass, hills, leaf, save_plane, sheet, woods
from art.map.plants import ragged
from art.painter import Sheet, mirrored
from art.shapes import WIDTH, Point, X, Y, edge, nothing, oval, rect, stroke, swept, tidy

# The strokes of a pen that writes "The End".
LETTERS: list[list[Point]] = [
    [(6, 14), (5, 8), (12, 6), (24, 8), (34, 5)], [(20, 8), (19, 22), (17, 32), (11, 33)],
    [(38, 10), (35, 22), (33, 34)], [(35, 26), (41, 19), (46, 21), (45, 31), (49, 34)],
    [(54, 28), (62, 26), (63, 20), (57, 20), (53, 28), (57, 34), (65, 31)],
    [(101, 10), (96, 5), (87, 8), (86, 15), (94, 19)], [(94, 19), (84, 23), (82, 31), (91, 34), (101, 30)],
    [(109, 19), (107, 34)], [(108, 26), (115, 19), (120, 21), (119, 31), (123, 34)],
    [(139, 22), (133, 19), (128, 26), (131, 34), (138, 29)], [(143, 7), (140, 22), (139, 32), (145, 33)],
]  # fmt: skip
BLOSSOM = mirrored("....ww ...www ...wWW www.WP wwWWPp wWWPpy .WWPpp ...WPP ..wWWP .wwWW. ..wW..")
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


def sky() -> Sheet:
    s = sheet()
    s.bands("iIxC", (30, 72, 98), seed=9)
    s.cloud([(58, 86, 17, 12), (36, 92, 16, 9), (80, 94, 16, 7)], "Ww", 98)
    s.cloud([(284, 78, 15, 10), (266, 84, 14, 6), (304, 84, 14, 6)], "Ww", 88)
    return s


def far() -> Sheet:
    s = sheet()
    ridge = hills(106, (1, -5, 170), (2, 2, 0))
    s.fill(ridge, "Q")
    s.fill(edge(ridge, -4, -2), "J")
    with s.part("q") as house:
        house.grid(mirrored(FAR_GLASSHOUSE), 198, 96)
    woods(s, 112, 7, "PW", 4, (14, 26, 62, 74, 86, 240, 294, 306))
    woods(s, 120, 8, "jQ", 5, range(0, WIDTH, 14))
    s.fill(Y > 122, "j")
    return s


def tulip(s: Sheet, x: int, y: int, ramp: str) -> None:
    with s.part("F") as stem:
        stem.cel(stroke([(x, y), (x + 1, y + 16), (x, 164)], 1.2), "gGm", 1)
    for side in (-1, 1):
        leaf(s, (x, 164), (x + side * 11, y + 14), 3.2, side * 2, "FgGm")
    with s.part("v") as p:
        p.fill(tidy(oval(x, y - 3, 4, 7)), ramp[0])
        for side in (1, -1):
            p.cel(tidy(oval(x + side * 3, y - 1, 4, 7.5, side * 12)), ramp, 2)


def ground() -> Sheet:
    s = sheet()
    s.fill(Y > 130, "M")
    s.fill(ragged(hills(143, (2, 2, 0)), 6), "m")
    with s.part("s", "l") as fence:
        for y in (121, 129):
            fence.fill(rect(0, y, WIDTH, 2), "L")
        for x in range(2, WIDTH, 10):
            fence.grid("..w.. .wwL. " + "wwwwL " * 18, x, 115)
    bed = ragged(oval(160, 160, 74, 12), 2)
    s.fill(bed, "t")
    s.fill(edge(bed, 0, -2) | bed & (Y % 5 == 0) & ((X + Y * 3) % 22 < 9), "O")
    s.shade(oval(164, 161, 50, 7) | oval(238, 163, 24, 3))
    cabbage(s, 160, 164, 26)
    for x, y, ramp in ((14, 120, "rRa"), (32, 130, "Ayw"), (290, 130, "VpP"), (307, 119, "rRa")):
        tulip(s, x, y, ramp)
    return s


def near() -> Sheet:
    s = sheet()
    for corner, side in ((0, 1), (WIDTH, -1)):
        limbs = (([(-4, 22), (22, 17), (58, 4)], 3.5), ([(6, 20), (20, 32), (38, 38)], 2), ([(0, 24), (4, 48)], 2))
        bough(s, *(([(corner + side * x, y) for x, y in limb], r, 1) for limb, r in limbs))
        for x, y, dx, dy in ((34, 13, 13, 8), (18, 30, 0, 15), (50, 7, 16, -2), (14, 18, -5, -14)):
            leaf(s, (corner + side * x, y), (corner + side * (x + dx), y + dy), 3, 1, "FGmM")
        for x, y in ((6, 8), (22, 8), (38, 6), (54, 10), (13, 24), (30, 22), (38, 39), (25, 36), (5, 38), (7, 52)):
            with s.part("V") as flower:
                flower.grid(BLOSSOM, corner + side * x - 5, y - 5, old="Ww", new="PW" if (x + y) % 3 == 0 else "Ww")
    grass(s, 170, 7, "gF", 3)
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
    for plane in (sky, far, ground, near):
        save_plane(f"spring_{plane.__name__}", plane())
    PALETTE.save("the_end", the_end().cut(0, 0, 152, 44))
