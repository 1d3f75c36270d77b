"""The five places. Each is painted at the left of a sheet, with a quiet ground where its knots will lie."""

import random

from art.knots_map import grids
from art.map.plants import bush, ragged
from art.painter import SPRIGS, Sheet
from art.shapes import Oval, X, Y, below, blade, edge, line, moved, oval, poly, rect, stroke, tidy


def sun(s: Sheet, x: int, y: int, r: float, ramp: str) -> None:
    """`ramp` is the halo, the rim and the heart."""
    for colour, more in zip(ramp, (3, 0, -1.5)):
        s.fill(tidy(oval(x, y, r + more, r + more)), colour)


def bench(s: Sheet) -> None:
    s.bands("IxW9", (12, 22, 30), 1)
    sun(s, 20, 23, 4.5, "Cyw")
    s.cloud([(2, 39, 10, 7), (20, 41, 10, 6), (38, 38, 10, 8), (56, 36, 10, 9)], "QJ")
    bars = (X % 21 == 9) | (X % 21 == 10) | (Y == 15)
    s.fill(moved(bars, 1, 1), "Z")
    s.fill(bars, "w")
    s.fill(Y >= 42, "3")
    s.fill((Y >= 42) & ((X + Y * 0.55) % 52 > 30), "j")
    s.shade((Y > 48) & ((Y % 16 == 2) | ((X + Y // 16 * 23) % 47 == 0) & (Y % 16 > 2)))
    s.shade(rect(0, 46, 64, 3))
    with s.part("e") as shelf:
        shelf.cel(rect(-2, 42, 68, 4), "OtT", 1)
    with s.part("F") as geranium:
        geranium.foliage([(32, 29, 6, 4)], "gGmM", SPRIGS, 2)
    for x, y in ((26, 25), (31, 21), (35, 26)):
        s.grid(".PP. PWpV ppVV .VV.", x, y)
    s.grid(grids.POT, 26, 33)
    s.grid(grids.CAN, 39, 28)
    s.grid(grids.BALL, 7, 31)
    s.grid(grids.GRAPES, 42, 6)
    with s.part(drop=(1, 1)) as trowel:
        trowel.grid(grids.TROWEL, 8, 129)


def boulder(s: Sheet, shape: Oval) -> None:
    with s.part("d", "s", drop=(2, 1)) as rock:
        rock.ball(shape, "slLw" if shape[2] > 7 else "slLL", -12, 2.6)


def cushion(s: Sheet, x: int, y: int, r: int, ramp: str) -> None:
    """An alpine in full flower. `ramp` starts with its outline."""
    with s.part(ramp[0], drop=(1, 1)) as plant:
        plant.foliage([(x, y, r, r * 0.6)], ramp[1:], SPRIGS, x)


def rockery(s: Sheet) -> None:
    s.bands("BiI", (7, 19), 2)
    sun(s, 31, 12, 5, "xyw")
    s.cloud([(50, 20, 6, 4), (57, 19, 6, 5), (43, 22, 5, 2)], "xw", 23)
    wall = Y >= 27
    s.fill(wall, "t")
    s.fill(wall & ((Y % 4 == 1) | ((X + Y // 4 * 4) % 8 == 0)), "O")
    s.fill(rect(0, 26, 64, 2), "C")
    s.fill(rect(0, 28, 64, 1), "o")
    gravel = Y >= 42
    s.fill(gravel, "l")
    s.fill(ragged(Y < 66 - (X - 20) ** 2 / 120, 3) & gravel, "L")
    s.fill(ragged(Y < 52 - (X - 20) ** 2 / 200, 2) & gravel, "c")
    rng = random.Random(4)
    for _ in range(34):
        s.grid(rng.choice(("LL", "ss", "LL. .ss")), rng.randrange(62), rng.randrange(50, 136))
    with s.part("f") as cypress:
        cypress.foliage([(10, 23, 2, 6), (10, 33, 4, 9)], "FgGm", SPRIGS, 1)
    for shape in ((36, 33, 9, 9), (50, 41, 9, 7), (23, 40, 9, 6), (37, 45, 6, 4), (54, 54, 4, 3), (7, 69, 3, 2.5)):
        boulder(s, shape)
    cushion(s, 46, 33, 6, "uUVpP")
    cushion(s, 10, 44, 6, "uUVpP")
    cushion(s, 46, 50, 5, "oaAyh")
    cushion(s, 28, 32, 4, "FGmMw")
    boulder(s, (11, 132, 6, 4))
    cushion(s, 19, 134, 4, "uUVpP")
    for x, y in ((3, 87), (53, 96), (4, 106)):
        s.grid(grids.HOUSELEEK, x, y)


def pond(s: Sheet) -> None:
    s.bands("iIxC", (8, 19, 27), 3)
    s.cloud([(14, 24, 7, 5), (23, 22, 7, 6), (31, 25, 6, 3)], "Ww", 27)
    s.cloud([(4, 34, 8, 6), (18, 35, 9, 5), (33, 35, 8, 4)], "jQ")
    for x, y, r in ((58, 27, 10), (46, 32, 7)):
        bush(s, x, y, r, "FgGmM")
    water = Sheet(s.palette)
    water.bands("xIi", (38, 45), 5)
    water.fill(ragged(Y > 122 + (X - 31) ** 2 / -60, 2), "B")
    s.put(water, Y >= 36)
    rng = random.Random(2)
    for y in range(52, 116, 5):
        x = rng.randrange(56)
        s.grid("".join(ripple * 2 for ripple in ("!$%&" * 2)[y % 4 :][:4]), x, y)
    s.shade(rect(38, 47, 26, 4))
    for x in (38, 50):
        s.grid("eOoe " * 6 + "xIIx", x, 45)
    with s.part("e") as jetty:
        jetty.cel(poly([(40, 40), (66, 40), (66, 45), (36, 45)]), "OTc", 1)
        jetty.swap((X + Y) % 5 == 0, "Tc", "tt")
    s.grid(grids.DUCK, 21, 37, flip=True)
    for x, top, lean in ((3, 30, -2), (13, 33, 4), (7, 28, 0), (10, 38, 5), (5, 38, -3)):
        s.cel(blade((x, 52), (x + lean, top), 1.6, -lean / 3), "Fgm", 1)
    for x, y in ((5, 22), (10, 26)):
        s.fill(rect(x + 1, y, 1, 50 - y), "F")
        s.grid(grids.BULRUSH, x, y)
    for x, y, r in ((47, 56, 6), (7, 88, 4), (55, 98, 4), (14, 131, 7)):
        pad = tidy(oval(x, y, r, r * 0.5)) & ~poly([(x, y), (x + r, y + 1), (x + r - 2, y + 4)])
        s.shade(moved(pad, 1, 1))
        s.cel(pad, "gGm", 1)
    s.grid(grids.LILY, 43, 51)


def orchard(s: Sheet) -> None:
    s.bands("56789", (9, 17, 24, 31), 4)
    sun(s, 16, 36, 7, "cyC")
    s.fill(below([(0, 37), (14, 39), (34, 35), (64, 36)]), "6")
    for colour, shape in (("O", Y >= 42), ("t", oval(14, 43, 26, 7)), ("o", Y > 68 - (X - 18) ** 2 / 130)):
        s.fill(ragged(shape, 5) & (Y >= 42), colour)
    rng = random.Random(7)
    for y in range(46, 134, 4):
        x = rng.choice((rng.randrange(2, 10), rng.randrange(50, 58), rng.randrange(58)))
        s.grid(rng.choice(grids.FALLEN_LEAVES), x, y, old="x", new=rng.choice("Rta" if y < 64 else "OOt"))
    s.shade(ragged(oval(48, 50, 16, 4), 1))
    with s.part("e") as trunk:
        wood = stroke([(43, 47), (42, 38), (44, 26)], 3.5, 2) | stroke([(42, 38), (32, 28)], 2, 1)
        trunk.cel(wood | stroke([(37, 50), (43, 46), (50, 50)], 1.5), "eoO", 2)
    with s.part("v", "r") as crown:
        crown.foliage([(45, 14, 11, 7), (54, 24, 9, 7), (32, 21, 9, 7), (43, 26, 9, 5)], "RaAy", SPRIGS, 5)
    for x, y in ((28, 22), (40, 14), (49, 24), (38, 27), (50, 53), (28, 44)):
        s.grid(grids.APPLE, x, y)
    s.grid(grids.TOADSTOOL, 8, 126)


def meadow(s: Sheet) -> None:
    s.bands("21bY", (11, 22, 31), 6)
    s.grid(grids.MOON, 32, 9)
    for number, (x, y) in enumerate(((12, 16), (26, 8), (52, 21), (29, 27), (47, 30), (19, 11), (50, 12))):
        s.grid(".Y. YxY .Y." if number % 3 == 0 else "x", x, y, old="x", new="()*+"[number % 4])
    rng = random.Random(3)
    for colour, foot in zip("b12", (49, 62, 132)):
        s.fill(Y >= foot, colour)
        for x in range(0, 66, 4):
            lean = rng.randint(-5, 5)
            s.fill(blade((x, foot + 6), (x + lean, foot - rng.randint(4, 14)), 1.8, -lean / 3), colour)
    for root, tip, bend in (((60, 62), (42, 36), 5), ((61, 62), (55, 26), 1), ((1, 56), (7, 34), -2)):
        leaf = blade(root, tip, 1.8, bend)
        s.fill(leaf, "q")
        s.fill(edge(leaf, -1, 0), "j")
    for x, y in ((3, 104), (59, 88), (58, 118), (5, 84), (31, 134)):
        for lean in (-5, 0, 4):
            s.fill(blade((x, y), (x + lean, y - 15 + abs(lean)), 1.3, -lean / 3), "b")
    s.fill(line((12, 52), (14, 42), (17, 30)), "j")
    s.grid(grids.CLOCK, 12, 21)
    s.grid(grids.DROP, 41, 37)
    for number, (x, y) in enumerate(((31, 44), (47, 53), (6, 87), (54, 98), (12, 129), (7, 108))):
        s.grid(".qq. qxxq qxxq .qq.", x, y, old="x", new="()*+"[number % 4])


PLACES = (bench, rockery, pond, orchard, meadow)
