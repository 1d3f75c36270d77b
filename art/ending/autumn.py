"""Sunrise over the pumpkin field."""

import random

from art.ending.common import bough, grass, hills, leaf, save_plane, sheet, woods, wrapped
from art.map.plants import ragged
from art.painter import LEAVES, Sheet
from art.shapes import WIDTH, X, Y, edge, line, moved, oval, poly, rect, stroke, tidy

SUN = (176, 106)


def sky() -> Sheet:
    s = sheet()
    s.bands("456789", (16, 38, 58, 76, 94), seed=8)
    s.swap(tidy(oval(*SUN, 62, 52)), "789", "89c")
    s.swap(tidy(oval(*SUN, 40, 36)), "89c", "9cc")
    s.fill(tidy(oval(*SUN, 23, 23)), "C")
    s.fill(tidy(oval(*SUN, 20, 20)), "w")
    s.bank([(262, 56, 22, 10), (290, 60, 26, 8), (234, 62, 22, 5)], "679", 64)
    s.bank([(96, 76, 20, 7), (120, 79, 22, 4), (70, 80, 20, 4)], "78C", 81)
    return s


def far() -> Sheet:
    s = sheet()
    ridge = hills(110, (1, 5, 100), (3, 3, 20))
    s.fill(ridge, "7")
    s.fill(edge(ridge, 0, -1), "9")
    # A windmill.
    s.fill(poly([(130, 92), (136, 92), (139, 118), (127, 118)]) | oval(133.5, 92, 4, 4), "6")
    for dx, dy in ((13, -9), (9, 13), (-13, 9), (-9, -13)):
        s.fill(stroke([(133.5 + dx * 0.3, 91 + dy * 0.3), (133.5 + dx, 91 + dy)], 1, 2), "6")
    woods(s, 121, 8, "67", 1, [*range(0, 130, 13), *range(232, WIDTH, 13)])
    s.fill(hills(122, (2, 3, 10)), "6")
    s.fill(ragged(hills(128, (2, 2, 70)), 2), "8")
    woods(s, 136, 9, "56", 2, (10, 26, 112, 128, 142, 250, 300))
    s.fill(hills(136, (1, 2, 0)), "t")
    return s


def pumpkin(s: Sheet, x: int, y: int, r: int) -> None:
    s.shade(oval(x - 3, y + r * 0.7, r * 1.3, r * 0.3))
    with s.part("e") as p:
        for dx, rx in ((0.6, 0.45), (-0.6, 0.45), (0.3, 0.42), (-0.3, 0.42), (0, 0.32)):
            p.ball((x + dx * r, y, rx * r, r * (0.78 - abs(dx) * 0.16)), "rRaA" if dx < -0.2 else "RaAy", side=-1)
        p.cel(stroke([(x, y - r * 0.68), (x + 1, y - r * 0.95), (x + 4, y - r * 1.1)], 2, 1.2), "FgG", 1)


def ground() -> Sheet:
    s, rng = sheet(), random.Random(3)
    field = hills(141, (1, 2, 30), (3, 1, 0))
    s.fill(field, "3")
    s.fill(edge(field, 0, -1), "y")
    s.fill(ragged(hills(157, (2, 3, 0)), 4), "2")
    s.shade(ragged(oval(56, 152, 46, 6), 5) & field)
    bough(s, ([(58, 147), (62, 126), (58, 96), (44, 70)], 8, 3), ([(61, 116), (76, 94), (92, 80)], 4, 2),
          ([(56, 142), (51, 151), (42, 155)], 5, 1), ([(61, 142), (66, 151), (76, 155)], 5, 1))  # fmt: skip
    s.shade((Y < 106) & s.mask)
    with s.part("e", "v") as crown:
        lobes = [(58, 36, 24, 15), (84, 50, 22, 15), (30, 52, 22, 15), (98, 74, 18, 13), (58, 60, 25, 16),
                 (20, 78, 16, 12), (76, 84, 18, 11), (42, 86, 17, 10)]  # fmt: skip
        crown.foliage(lobes, "vrRa", LEAVES, 5)
    with s.part("e") as fence:
        for y in (126, 138):
            fence.cel(rect(186, y, 120, 4), "oOT", 1)
        for x in (192, 240, 290):
            fence.shade(rect(x - 2, 120, 3, 30))
            fence.cel(rect(x, 118, 8, 33, 1), "oOT", 3, side=-1)
    s.fill(line((112, 160), (134, 153), (160, 160), (190, 155), (226, 162), (280, 156)), "g")
    for x, y in ((122, 157), (178, 157), (232, 161), (256, 158)):
        leaf(s, (x, y), (x + 9, y - 7), 3.5, 1, "FgGm")
    for x, y, r in ((108, 150, 9), (150, 148, 17), (212, 154, 11), (274, 152, 13)):
        pumpkin(s, x, y, r)
    for _ in range(26):
        x, y = rng.randrange(4, 312), rng.randrange(146, 166)
        if s.px[y, x] in "123":
            s.grid(rng.choice(("Ra. .RR", ".rR rr.", "aa. .aR")), x, y)
    return s


def near() -> Sheet:
    s = sheet()
    for x, top in ((14, 128), (24, 140), (304, 122), (314, 136)):
        for at in wrapped(x):
            s.fill(stroke([(at - 4, 180), (at - 2, top + 16), (at + 2, top)], 0.8), "e")
            for grain in range(5):
                for side in (-1, 1):
                    ear = oval(at + 2 - grain * 0.8 + side * 2.2, top + grain * 3.5, 1.5, 2.8, side * 30)
                    s.fill(ear, "o")
                    s.fill(ear & ~moved(ear, -1, 1) & (X > at - 3), "t")
    grass(s, 168, 8, "oe", 1)
    return s


def paint() -> None:
    for plane in (sky, far, ground, near):
        save_plane(f"autumn_{plane.__name__}", plane())
