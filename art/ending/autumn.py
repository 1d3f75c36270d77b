"""Sunrise over the pumpkin field."""

import numpy as np

from art.ending.common import PALETTE, bough, grass, hills, save_plane, sheet, wrapped
from art.ending.country import copse, crown, fields, stone, strew
from art.ending.greenery import Light, fringed, tufts
from art.map.plants import ragged
from art.painter import Sheet
from art.shapes import X, Y, blob, edge, line, moved, oval, poly, stroke, tidy

SUN = (186, 100)
VINES = Light(SUN, "kefFg+3y", 5, 4)


def sky() -> Sheet:
    s = sheet()
    s.bands("456789", (16, 38, 58, 76, 94), seed=8)
    streaks = np.sin(Y * 1.9) * np.sin(Y * 0.7) * 0.2
    glow = np.hypot((X - SUN[0]) / 2.3, Y - SUN[1]) * (1 + streaks)
    s.swap(glow < 44, "789", "89c")
    s.swap(glow < 24, "89c", "9cC")
    s.fill(tidy(oval(*SUN, 16, 16)), "w")
    s.bank([(250, 52, 16, 9), (272, 48, 15, 12), (296, 55, 24, 9), (226, 58, 22, 5), (312, 46, 12, 8)], "579", 61)
    s.bank([(128, 62, 12, 7), (146, 66, 20, 4), (108, 66, 18, 6)], "68c", 69)
    s.bank([(214, 91, 24, 3), (236, 88, 16, 5), (262, 90, 24, 4)], "78C", 92)
    s.bank([(150, 84, 22, 3), (132, 82, 12, 4)], "89w", 85)
    return s


def windmill(s: Sheet, x: int, y: int) -> None:
    """By its hub."""
    tower = poly([(x - 3, y), (x + 4, y), (x + 8, y + 32), (x - 7, y + 32)]) | oval(x + 0.5, y, 5, 5)
    for colour, part in zip("569", (tower, edge(tower, -4, 0), edge(tower, -1, 0))):
        s.fill(part, colour)
    s.grid("yy yy . . . . . 444 444 444 444 444", x - 1, y + 18)
    for dx, dy in ((16, -10), (10, 16), (-16, 10), (-10, -16)):
        sail = stroke([(x + dx * out - dy / 8, y + dy * out + dx / 8) for out in (0.4, 0.95)], 2.3)
        s.cel(sail, "569", 1)
        s.fill(line((x, y), (x + dx, y + dy)), "4")


def far() -> Sheet:
    s = sheet()
    ridge = hills(104, (1, 5, 106), (3, 3, 20), (8, 1, 0))
    s.fill(ridge, "7")
    s.fill(edge(ridge, 0, -1), "9")
    fields(s, hills(114, (1, 4, 110), (2, 3, 10)), ("88", "98", "87", "9T"), "6", 2)
    copse(s, "5667", (122, 121, 7), (140, 121, 5), (228, 118, 5), (268, 116, 7), (314, 117, 9), (8, 116, 7))
    windmill(s, 294, 86)
    copse(s, "4578", (14, 138, 12), (34, 138, 8), (100, 139, 11), (118, 140, 7), (306, 138, 9))
    return s


def pumpkin(s: Sheet, x: int, y: int, r: int) -> None:
    s.shade(ragged(oval(x + (x - SUN[0]) / 9, y + r * 0.8, r * 1.4, r * 0.4), x))
    with s.part("e") as p:
        for dx, rx in ((0.6, 0.45), (-0.6, 0.45), (0.3, 0.42), (-0.3, 0.42), (0, 0.32)):
            p.ball((x + dx * r, y, rx * r, r * (0.78 - abs(dx) * 0.16)), "rRaA" if dx < -0.2 else "RaAy", side=-1)
        p.cel(stroke([(x, y - r * 0.68), (x + 1, y - r * 0.95), (x + 4, y - r * 1.1)], 2, 1.2), "FgG", 1)


def fence(s: Sheet) -> None:
    with s.part("e") as wood:
        for rail in (((194, 131), (220, 130), (244, 127)), ((196, 140), (244, 139)),
                     ((244, 127), (270, 129), (298, 126)), ((244, 138), (280, 151))):  # fmt: skip
            wood.cel(stroke(rail, 2.2, 1.7), "oOT", 1)
        for foot, top in (((199, 150), (195, 124)), ((244, 150), (244, 121)), ((293, 149), (297, 119))):
            with wood.part("e") as post:
                post.cel(stroke([foot, top], 3.4, 3.8) & (Y >= top[1] - 3), "oOT", 4)
                post.shade(line(foot, top) & (Y % 9 < 5))
            s.shade(stroke([foot, (foot[0] + (foot[0] - SUN[0]) / 3, 168)], 2.5, 4))


def toadstool(s: Sheet, x: int, y: int, r: int, lean: int) -> None:
    with s.part("e") as p:
        p.cel(stroke([(x - lean / 4, y + r), (x, y)], r * 0.36, r * 0.24), "TcC", 2, side=-1)
        p.cel(tidy(oval(x, y, r, r * 0.9, lean)) & (Y < y + 1 + (X - x) * lean / 60), "vrR", 2, side=-1)
        for dx, dy in ((-0.5, -0.35), (0, -0.7), (0.4, -0.25)):
            p.grid("CC", x + dx * r, y + dy * r)


def ground() -> Sheet:
    s = sheet()
    field = fringed(hills(137, (1, 3, 110), (3, 1, 0)), 1)
    s.fill(field, "2")
    s.fill(field & fringed(ragged(oval(SUN[0] - 10, 136, 104, 19), 3), 5), "3")
    s.fill(edge(field, 0, -2), "y")
    s.fill(fringed(hills(161, (1, 4, 96), (4, 2, 0)), 4), "1")
    s.shade(ragged(blob([(84, 146), (70, 164), (8, 166), (10, 150), (40, 143)]), 5) & field)
    tufts(s, field, "o123y", 90, 2)
    strew(s, (66, 156, 46, 9), 70, "Rr")
    strew(s, (90, 154, 60, 8), 36, "aR")
    bough(s, ([(58, 149), (66, 126), (58, 98), (42, 70)], 9, 3), ([(64, 116), (80, 98), (104, 82)], 4.5, 1.5),
          ([(60, 100), (66, 76), (72, 54)], 3, 2), ([(56, 142), (49, 152), (37, 156)], 5, 1),
          ([(62, 142), (68, 152), (80, 155)], 5, 1))  # fmt: skip
    s.grid(".ee. ekke ekke ekkt .tt.", 63, 120)
    crown(s, [(52, 26, 24, 16), (82, 44, 22, 15), (28, 50, 22, 16), (58, 56, 23, 15), (104, 70, 18, 12),
              (24, 80, 17, 12), (76, 78, 15, 10)], "evrRaAy", 5)  # fmt: skip
    fence(s)
    s.fill(line((104, 160), (134, 153), (160, 162), (190, 157), (226, 164), (280, 158)), "F")
    for x, y, r in ((168, 143, 8), (140, 149, 18), (112, 158, 9), (222, 156, 11), (282, 156, 7)):
        VINES.clump(s, (x + r * 0.7, y + r * 0.6), 9 + r * 0.6, (30, 80), 0.32)
        pumpkin(s, x, y, r)
        VINES.clump(s, (x - r * 0.6, y + r * 0.8), 7 + r * 0.4, (-75,), 0.34)
    for x, y, r, lean in ((36, 146, 8, -14), (47, 154, 5, 16), (254, 151, 5, 10)):
        toadstool(s, x, y, r, lean)
    stone(s, 190, 160, 5, "eo567")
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
    grass(s, 173, 7, "oe", 1)
    return s


def paint() -> None:
    PALETTE.save("autumn_sky", sky().cut(h=128))
    for plane in (far, ground, near):
        save_plane(f"autumn_{plane.__name__}", plane())
