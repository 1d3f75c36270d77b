"""Noon by the pond."""

import random

import numpy as np

from art.ending.common import PALETTE, bough, grass, hills, save_plane, sheet, wrapped
from art.ending.country import copse, cottage, crown, cumulus, daisy, fields, spire, stone, strew
from art.ending.greenery import Light, fringed, reaching, tufts
from art.map.plants import bush, ragged
from art.painter import Sheet
from art.shapes import X, Y, blade, blob, edge, grown, moved, oval, rect, stroke, tidy

DUCK = """
...www.........
..wkwww........
aawwwwX........
.aRwwX.......ww
...wwX.wwwwwwwX
..wwwwwXwwwXwX.
..wwwwwwXXXXZ..
...XXXXXZZZZ...
"""
LEAVES = Light((-400, -600), "kfFgGmMh", 4.4, 4.4)
SHADOWS = Light((-400, -600), "k*fFgG", 3, 3)


def sky() -> Sheet:
    s = sheet()
    s.bands("BiIx", (12, 56, 92), seed=4)
    cumulus(s, [(214, 66, 20, 17), (242, 82, 22, 15), (192, 84, 20, 14), (284, 96, 30, 12), (216, 98, 28, 13),
                (164, 102, 22, 9)], "ZXw", 112)  # fmt: skip
    cumulus(s, [(104, 62, 12, 8), (120, 67, 13, 5), (90, 68, 10, 4)], "xXw", 71)
    cumulus(s, [(18, 28, 14, 7), (38, 32, 13, 4)], "IXw", 35)
    return s


def far() -> Sheet:
    s = sheet()
    ridge = hills(100, (1, 4, 160), (3, 4, 30), (7, 1, 0))
    s.fill(ridge, "z")
    s.fill(edge(ridge, -7, -2), "Z")
    fields(s, hills(107, (1, 5, 130), (2, 3, 0)), ("QQ", "MM", "hM", "JQ", "hy"), "j", 3)
    cottage(s, 212, 117, "O23c", "XwB")
    copse(s, "qjQJ", (204, 118, 7), (250, 118, 8), (112, 112, 5), (124, 114, 4), (172, 117, 4))
    copse(s, "qgGm", (6, 134, 12), (34, 134, 9), (62, 134, 12), (88, 132, 9), (264, 132, 8), (302, 134, 11))
    # The stream, which is wide enough to stay under the bridge as the planes slide.
    s.fill(ragged(oval(150, 132, 44, 11), 2), "x")
    s.fill(ragged(oval(150, 133, 42, 10), 2), "I")
    return s


def stalk(s: Sheet, x: int, y: int, lean: int) -> None:
    with s.part("F") as stem:
        stem.cel(stroke([(x, y), (x - lean * 0.3, y + 24), (x - lean * 0.2, 156)], 1.5, 2.2), "gGm", 1)
    for turn, drop in ((-104, 26), (100, 34), (-70, 52)):
        root = (x - lean * 0.28, y + drop + x % 5)
        LEAVES.leaf(s, root, reaching(root, turn + lean / 2, 22), 6.5, -turn / 30)


def sunflower(s: Sheet, x: int, y: int, r: int, lean: int) -> None:
    """It is turned to one side, and no two petals are of a length."""
    rng = random.Random(x)
    with s.part("o", drop=(2, 3)) as p:
        for ramp, shift in (("Oaa", 0.5), ("aAy", 0)):
            for petal in range(11):
                u, v = reaching((0, 0), (petal + shift) * 360 / 11 + rng.uniform(-6, 6), r * rng.uniform(0.9, 1.15))
                tip, bend = (x + u * 0.9 - v * lean / 130, y + v), rng.uniform(-1.5, 1.5)
                shape = blade((x, y), tip, r * 0.19, bend)
                p.fill(moved(shape, 1, 1) & p.mask, ramp[0])
                p.fill(shape, ramp[2])
                p.fill(blade((x, y), tip, -r * 0.19, bend) & (u + v > -r * 0.6), ramp[1])
        middle = (x + lean / 14, y)
        p.fill(tidy(oval(*middle, r * 0.48, r * 0.56, lean)), "a")
        heart = p.ball((*middle, r * 0.4, r * 0.48), "eoOO", lean)
        p.swap(heart & (X % 2 == 0) & ((Y + X // 2) % 3 == 0), "oO", "Ot")
        p.fill(tidy(oval(middle[0] + 1, y + 0.5, r * 0.15, r * 0.19, lean)), "e")


def pond(s: Sheet) -> None:
    water = blob(
        [(92, 148), (114, 137), (120, 124), (176, 124), (182, 138), (204, 146), (200, 162), (150, 168), (104, 163)]
    )
    water &= s.mask
    s.shade(grown(grown(water)))
    s.fill(water, "i")
    s.fill(water & ragged(Y < 133, 1), "I")
    s.fill(edge(water, 0, -5) & (Y > 135), "B")
    s.fill(edge(water, 0, -2) & (Y > 132), "o")
    s.fill(edge(water, 0, 1), "x")
    mirror = abs(Y - 147 + 7 * ((X - 148) / 38) ** 2) < 2.5
    s.swap(ragged(mirror, 4) & water & (abs(X - 148) < 38), "i", "Y")
    s.swap(ragged(oval(168, 156, 20, 4), 7) & (Y % 2 == 0), "i", "I")
    for number, (x, y) in enumerate(((108, 150), (130, 146), (150, 152), (170, 147), (124, 160), (166, 161))):
        for step in range(4):
            s.fill(rect(x + step * 4, y, 4, 1), "!$%&"[(number - step) % 4])
    for x, y in ((116, 155), (184, 154), (146, 160)):
        pad = tidy(oval(x, y, 8, 3)) & ~((X > x) & (Y == y))
        s.fill(moved(pad, 1, 1), "B")
        s.cel(pad, "GmM", 1)
    with s.part("V") as lily:
        lily.grid("....W.... .P.WwW.P. .PPWyWPP. pPPPAPPPp .ppPPPpp.", 180, 149)
    with s.part("v") as bridge:
        span, row = abs(X - 148) <= 38, Y - np.round(11 * ((X - 148) / 38) ** 2).astype(int)
        bridge.fill(span & (row >= 106) & (row < 120) & ((X - 147) % 12 < 2), "r")
        for top, thick in ((107, 3), (117, 5)):
            bridge.cel(span & (row >= top) & (row < top + thick), "rRa", 1)
        for x in (108, 185):
            bridge.cel(rect(x, 115, 4, 21), "rRa", 1)
            bridge.ball((x + 2, 113, 3, 3), "aAyw")


def willow(s: Sheet) -> None:
    rng = random.Random(2)
    bough(s, ([(290, 136), (294, 112), (286, 84), (278, 62)], 6, 2.5), ([(292, 100), (302, 80), (304, 62)], 3, 2))
    with s.part("F") as p:
        for ramp, count in (("Fg", 9), ("Gm", 8)):
            for x in np.linspace(261, 313, count):
                length, top = rng.uniform(8, 32) + abs(x - 290) * 0.7, rng.randint(58, 62)
                for step in range(0, int(length), 3):
                    sway = (x - 288) * step / 300 - step**2 / 500
                    p.grid("bb. abb .aa ..a", x + sway, top + step, step % 2 == 0, "ab", ramp)
    crown(s, [(290, 48, 19, 12), (272, 60, 15, 10), (302, 62, 14, 10)], "FgGmMh", 3)


def ground() -> Sheet:
    s = sheet()
    lawn = fringed(hills(130, (2, 2, 0)), 2, 3)
    s.fill(lawn, "M")
    s.fill(fringed(hills(139, (2, 3, 20), (5, 2, 0)), 7), "m")
    s.fill(fringed(hills(157, (2, 4, 60), (5, 2, 9)), 3), "G")
    s.shade(ragged(oval(292, 139, 26, 5) | oval(52, 152, 42, 8), 3) & lawn)
    tufts(s, lawn, "FgGmMh", 90, 4)
    pond(s)
    willow(s)
    for x, y, r in ((237, 159, 24), (286, 160, 23)):
        s.shade(oval(x, y, r, 4))
    for x, y, r, flower in ((94, 130, 13, "w"), (202, 130, 10, "P")):
        bush(s, x, y, r, "FgGmM", flower)
    for x, y, r in ((104, 142, 7), (94, 149, 5), (113, 139, 4), (192, 141, 6), (203, 147, 4), (200, 163, 6)):
        stone(s, x, y, r)
    with s.part("B") as ducks:
        ducks.grid(DUCK, 136, 139)
        for x, y in ((155, 146), (164, 143)):
            ducks.grid(".yy... aky..y .yyyyA ..AAA.", x, y)
    flowers = ((76, 92, 14, 30), (22, 90, 15, -24), (52, 62, 20, 18))
    for x, y, _, lean in flowers:
        stalk(s, x, y, lean)
    for flower_head in flowers:
        sunflower(s, *flower_head)
    for x, y, lean, ramp in ((20, 124, -4, "uUNW"), (62, 128, 4, "vVpW"), (31, 118, 1, "bBiX"), (72, 134, 6, "uUNW")):
        spire(s, (x - lean, 162), (x + lean, y), ramp)
    bush(s, 44, 156, 17, "fFgGm", "R")
    for area, colours in (((236, 137, 24, 4), "wy"), ((84, 162, 14, 4), "yA"), ((262, 164, 30, 3), "wP")):
        strew(s, area, 16, colours)
    return s


def near() -> Sheet:
    s = sheet()
    for x, top in ((94, 136), (103, 146), (312, 116), (2, 130)):
        for at in wrapped(x):
            s.fill(stroke([(at - 3, 180), (at - 1, top + 20), (at + 1, top - 6)], 1.1, 0.6), "f")
            s.cel(stroke([(at, top + 13), (at + 0.7, top + 1)], 2.6), "eoO", 2)
            s.fill(blade((at - 2, 184), (at + 12, top + 12), 2.4, -3), "F")
    grass(s, 173, 7, "Ff", 2)
    for x, size in ((18, 36), (226, 20), (308, 30)):
        for at in wrapped(x):
            SHADOWS.clump(s, (at, 186), size, (-62, 58, -24, 22), 0.22)
    for x, y, r, ramp in ((52, 168, 7, "qXw"), (66, 173, 5, "qXw"), (252, 172, 6, "vrR"), (268, 175, 5, "vrR")):
        daisy(s, x, y, r, ramp)
    return s


def paint() -> None:
    PALETTE.save("summer_sky", sky().cut(h=128))
    for plane in (far, ground, near):
        save_plane(f"summer_{plane.__name__}", plane())
