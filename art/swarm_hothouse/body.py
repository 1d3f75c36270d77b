"""The Queen's body: proud, ruffled and battered."""

import numpy as np

from art.bosses.parts import banded, inked, solid
from art.painter import Sheet, mirrored
from art.shapes import Mask, X, Y, blob, edge, line, nothing, oval, poly, shrunk, tidy

MIDDLE = 56
ASIDE = abs(X + 0.5 - MIDDLE)
CROWN = mirrored(
    """
..........w
.....w....y
w....y.UUUy
y...UyUppyy
yy.UyyyUUyy
yyyuyyyuyyI
.AyyyAyyyIw
.AAAAAAAAiI
..ApAAjAABi
..aaaaaaaaB
""",
    odd=False,
)
TILTED_CROWN = """
......w....ww.........
w.....y....yy.........
y....UyUUUyyyU........
yy.UUyyUpUyyyUUU..w...
yyyuyyyUUyyyyUUUUyy...
.yyyyyyuyyIIyuUUyyU..w
.AAyyAyyyIwwIyuyyyU.yy
.ApAAAAAAiIIiyyyAyuyyy
.aaaaAjAABiiBAAAAyyyy.
.....aaaaaBBAAjAAAAA..
..........aaaaaAApAA..
...............aaaa...
"""
BROKEN_CROWN = """
....w.............
...yy.............
...yy.....w.......
..yyyUU..yy.......
.AyyyuUUyyU.......
.AAyyyuyyyUU......
ApAAyyyyyuUU......
aaAAAkyyyuuU......
.aaaAkkAyyyy..y...
...aaAkAAyyyuuyy..
.....aakAAAyyyyy..
.......aaAjAAyyyyw
.........aaAAAA...
...........aaA....
"""
FEELER = """
....kkkkk.....
...kkkkkkk....
..kkk...kkk...
.kkkk....kk...
kywAk....kkk..
kyAak.....kk..
kAaak.....kk..
.kkk......kk..
..........kkk.
...........kk.
...........kkk
............kk
"""
BENT_FEELER = """
..............
.........kk...
........kkkk..
.......kkkkk..
...kk.kkk.kk..
..kkkkkk..kk..
.kkkkkk..kkk..
kywAk...kkk...
kyAak....kkk..
kAaak.....kkk.
.kkk.......kkk
............kk
"""
STING = "yyyAAa wwwWls .wwWs. .wwls. .wwl.. ..wl.. ..wl.. ..w..."
BROOCH = "..yy.. .yIIA. yIwiBA yIiiBa .ABBa. ..aa.."
ERMINE_TAIL = ".n. .n. n.n"
PLASTER = "PP...PP PxP.PxP .PxxxP. ..xpx.. .PxxxP. PxP.PxP PP...PP"
BUMP = ".PPp. PwPpp PPppV PpppV"


def turned(left: Mask) -> Mask:
    return np.roll(left[:, ::-1], 2 * MIDDLE, axis=1)


def both(left: Mask) -> Mask:
    return left | turned(left)


def collar(s: Sheet, phase: int) -> None:
    """A high collar stands behind her head, and wilts as she is hit."""
    proud = poly([(56, 24), (40, 21), (30, 14), (32, 21), (30, 25), (33, 29), (33, 33), (38, 38), (56, 38)])
    wilted = poly([(56, 24), (38, 24), (33, 25), (29, 31), (34, 30), (36, 36), (56, 38)])
    shape = (wilted if phase == 2 else proud) | turned(wilted if phase else proud)
    with s.part("k") as p:
        p.fill(shape, "p")
        p.fill(shrunk(shape), "U")
        p.fill(shrunk(shape) & oval(MIDDLE, 28, 22, 12), "u")


def cape(s: Sheet, phase: int) -> None:
    cloth = both(blob([(57, 38), (40, 40), (36, 52), (30, 63), (38, 66), (47, 63), (57, 62)]))
    tears = nothing()
    for x, top in ((), ((75, 58),), ((35, 57), (41, 59), (75, 54)))[phase]:
        tears |= poly([(x, top), (x + 3, 68), (x - 2, 68)])
    with s.part("k") as p:
        banded(p, cloth, "uUp", 1)
        p.fill(cloth & (ASIDE < 12 + (Y - 42) * 0.42), "u")
        p.fill(cloth & (ASIDE < 8 + (Y - 42) * 0.36), "n")
        hem = edge(cloth, 0, 4) & (Y > 56)
        p.fill(hem, "w")
        p.fill(edge(cloth, 0, 1) & hem, "l")
        p.fill(hem & (Y > 61) & (Y < 64) & (ASIDE // 1 % 5 == 2), "n")
        p.fill(tears, ".")


def abdomen(s: Sheet, phase: int) -> None:
    inked(s, STING, 53, 67)
    shape = both(blob([(56, 45), (48, 46), (41, 51), (41, 57), (46, 63), (53, 66), (57, 66)]))
    with s.part("k") as p:
        p.fill(shape, "a")
        p.fill(shape & oval(54, 54, 14, 12), "A")
        p.fill(shape & oval(51, 53, 7, 8), "y")
        p.fill(edge(shape, 1, 1), "C")
        p.fill(oval(48, 54, 1.3, 4, 10), "w")
        p.swap(shape & ((Y + ASIDE**2 / 42 - 52) % 7 < 3.3) & (Y > 47) & (Y < 64), "CaAyw", "knnds")
        if phase == 2:
            inked(p, PLASTER, 59, 53, ink="o")
    solid(s, both(poly([(46, 40), (56, 40), (56, 50), (54, 49)])), "uUp", 1)


def ermine(s: Sheet, phase: int) -> None:
    tufts = ((39, 35, 5, 4.5), (42, 39, 5.5, 4.5), (49, 41, 6, 4.5))
    with s.part("k", drop=(0, 1)) as p:
        for x, y, rx, ry in tufts:
            for centre in (x, 2 * MIDDLE - x):
                banded(p, tidy(oval(centre, y, rx, ry)), "lww", 1)
        p.fill(oval(MIDDLE, 36, 15, 5), "w")
        p.fill(oval(MIDDLE + 1, 29, 16, 11) & p.mask, "W")
        for x, y in ((37, 34), (41, 39), (48, 41)):
            p.grid(ERMINE_TAIL, x, y)
            p.grid(ERMINE_TAIL, 2 * MIDDLE - 3 - x, y)
        for x, y in ((33, 30), (75, 30), (35, 41), (73, 41))[: phase * 2]:
            p.grid("w... ww.w .www wwww ..ww", x, y, flip=x > MIDDLE)
    inked(s, BROOCH, 53, 40)


def head(s: Sheet, phase: int) -> None:
    s.grid(BENT_FEELER if phase == 2 else FEELER, 31, 1)
    s.grid(BENT_FEELER if phase else FEELER, 68, 1, flip=True)
    shape = tidy(oval(MIDDLE, 21.5, 18, 10.5, power=2.3) | oval(MIDDLE, 26, 15, 11))
    with s.part("k") as p:
        banded(p, shape, "aAy", 2)
        p.fill(oval(52, 14.5, 10, 2.6) & shape, "y")
        p.fill(line((44, 14), (46, 13), (47, 13)), "w")
    if phase == 2:
        inked(s, BUMP, 48, 8)
    crown, x, y = ((CROWN, 45, 2), (TILTED_CROWN, 47, 1), (BROKEN_CROWN, 56, 2))[phase]
    inked(s, crown, x, y)


def paint(s: Sheet, phase: int) -> None:
    for part in (collar, cape, abdomen, ermine, head):
        part(s, phase)
