"""Noon by the pond."""

import math

import numpy as np

from art.ending.common import grass, hills, leaf, save_plane, sheet, woods, wrapped
from art.map.plants import bush, ragged
from art.painter import Sheet
from art.shapes import WIDTH, X, Y, blade, blob, edge, grown, moved, oval, rect, stroke, tidy


def sky() -> Sheet:
    s = sheet()
    s.bands("BiIx", (12, 56, 92), seed=4)
    s.cloud([(236, 72, 24, 21), (268, 82, 19, 17), (204, 86, 20, 16), (298, 96, 20, 13), (178, 102, 20, 11),
             (244, 104, 48, 20)], "Xw")  # fmt: skip
    s.cloud([(96, 72, 13, 9), (80, 77, 12, 6), (112, 77, 12, 5)], "Xw", 80)
    return s


def far() -> Sheet:
    s = sheet()
    ridge = hills(106, (1, 5, 160), (2, 4, 0))
    s.fill(ridge, "Q")
    s.fill(edge(ridge, -4, -2), "J")
    woods(s, 118, 9, "jQ", 3, [*range(0, WIDTH, 16)])
    meadow = hills(120, (2, 3, 50))
    s.fill(meadow, "M")
    s.fill(edge(meadow, 0, -1), "h")
    # The stream, which is wide enough to stay under the bridge as the planes slide.
    s.fill(ragged(oval(150, 132, 44, 11), 2), "x")
    s.fill(ragged(oval(150, 133, 42, 10), 2), "I")
    return s


def stalk(s: Sheet, x: int, y: int) -> None:
    with s.part("F") as stem:
        stem.cel(stroke([(x - 2, y), (x - 5, y + 30), (x - 3, 156)], 1.6, 2.2), "gGm", 1)
    for side, drop in ((-1, 34), (1, 46)):
        leaf(s, (x - 5, y + drop), (x - 5 + side * 22, y + drop - 5), 6, -side * 3, "FgGm")


def sunflower(s: Sheet, x: int, y: int, r: int) -> None:
    with s.part("o") as p:
        for ramp, shift in (("aA", 0.5), ("Ay", 0)):
            for petal in range(12):
                turn = (petal + shift) * math.tau / 12
                tip = (x + r * math.cos(turn), y + r * math.sin(turn))
                p.fill(blade((x, y), tip, r * 0.2), ramp[1])
                p.fill(blade((x, y), tip, -r * 0.2), ramp[0] if shift or petal < 6 else ramp[1])
        heart = p.ball((x, y, r * 0.46, r * 0.46), "eoOO")
        p.swap(heart & (X % 2 == 0) & ((Y + X // 2) % 3 == 0), "oO", "Ot")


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


def ground() -> Sheet:
    s = sheet()
    lawn = hills(129, (2, 2, 0))
    s.fill(lawn, "m")
    s.fill(ragged(hills(152, (2, 4, 60)), 3), "G")
    pond(s)
    for x, y, r in ((237, 159, 24), (286, 154, 23)):
        s.shade(oval(x, y, r, 4))
    for x, y, r, flower in ((92, 128, 13, "w"), (200, 126, 9, "P")):
        bush(s, x, y, r, "FgGmM", flower)
    flowers = ((72, 88, 16), (24, 94, 15), (46, 64, 19))
    for x, y, _ in flowers:
        stalk(s, x, y)
    for x, y, r in flowers:
        sunflower(s, x, y, r)
    bush(s, 42, 154, 17, "fFgGm", "R")
    for x, y in ((216, 160), (292, 138), (304, 156), (78, 158), (256, 132), (8, 140)):
        s.grid(".w. wAw .w.", x, y)
    return s


def near() -> Sheet:
    s = sheet()
    for x, top in ((94, 136), (103, 146), (312, 116), (2, 130)):
        for at in wrapped(x):
            s.fill(stroke([(at - 3, 180), (at - 1, top + 20), (at + 1, top - 6)], 1.1, 0.6), "f")
            s.cel(stroke([(at, top + 13), (at + 0.7, top + 1)], 2.6), "eoO", 2)
            s.fill(blade((at - 2, 184), (at + 12, top + 12), 2.4, -3), "F")
    grass(s, 169, 8, "Ff", 2)
    return s


def paint() -> None:
    for plane in (sky, far, ground, near):
        save_plane(f"summer_{plane.__name__}", plane())
