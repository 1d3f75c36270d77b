"""What each season is known by."""

import numpy as np

from art.map import grids
from art.map.plants import bush, fir, ragged, tree
from art.painter import PETALS, Sheet, mirrored
from art.shapes import X, Y, blob, edge, grown, line, moved, oval, poly, rect, shrunk, stroke, swept, tidy


def posts(s: Sheet, x: int, y: int, height: int) -> None:
    """The legs of a sign, which the game draws."""
    for left in (x - 15, x + 12):
        s.shade(rect(left + 1, y + height - 1, 6, 2))
        s.grid("eOoe " * height + ".ee.", left, y)


def spring(s: Sheet) -> None:
    for x in (0, 14, 28, 42, 56, 68):
        bush(s, x, 38, 9, "FgGmM")
    s.grid(grids.ROSE_ARCH, 73, 27)
    s.shade(ragged(oval(28, 78, 28, 7), 6) & s.where("mMG"))
    with s.part("e") as t:
        wood = stroke([(14, 79), (16, 68), (15, 56), (12, 44)], 4.5, 2) | stroke([(16, 62), (24, 52), (40, 46)], 3, 2)
        t.cel(wood | stroke([(14, 77), (7, 82)], 3, 1) | stroke([(15, 77), (23, 82)], 3, 1), "oOt", 4)
        t.shade(Y < 62)
    for x in (31, 58):
        s.fill(rect(x, 46, 1, 13), "c")
        s.fill(rect(x + 1, 46, 1, 13), "o")
    with s.part("u", "U") as crown:
        lobes = [(30, 22, 16, 10), (48, 29, 14, 10), (11, 30, 14, 10), (58, 42, 11, 8), (29, 36, 16, 10),
                 (4, 45, 11, 8), (42, 45, 11, 7), (20, 48, 9, 6)]  # fmt: skip
        crown.foliage(lobes, "VpPW", PETALS, 3)
        for x, y in ((24, 18), (6, 26), (47, 23), (21, 32), (30, 29), (2, 41), (57, 38), (38, 42), (17, 45)):
            crown.grid(".w. wpw .w.", x, y)
    for x, y in ((4, 86), (30, 84), (44, 78), (58, 76), (36, 75)):
        s.grid("WP", x, y)
    for x, y, petals in ((31, 115, "Rar"), (38, 112, "ywA"), (45, 111, "pWV"), (35, 121, "pWV"), (42, 119, "Rar")):
        with s.part("F", drop=(1, 1)) as tulip:
            tulip.grid(grids.TULIP, x, y, old="Rar", new=petals)
    for x, y, r, flower in ((2, 150, 14, "P"), (104, 166, 13, "w"), (130, 168, 14, "R"), (156, 166, 12, "w")):
        bush(s, x, y, r, "fFgGm", flower)


def summer(s: Sheet) -> None:
    posts(s, 88, 115, 7)
    s.grid(grids.HIVE, 88, 93)
    for x, y, r in ((126, 95, 7), (169, 95, 6), (203, 98, 8)):
        bush(s, x, y, r, "fFgGm")
    for x, y in ((124, 90), (132, 92), (169, 91), (200, 93), (207, 96)):
        with s.part("F", "o") as flower:
            flower.grid(grids.SUNFLOWER, x - 3, y - 3)
    for x, y in ((66, 124), (110, 126), (176, 116), (4, 112)):
        s.grid(".w. wAw .w.", x, y)


def autumn(s: Sheet) -> None:
    for x, y, r, ramp in ((106, 50, 13, "vrRaA"), (178, 38, 14, "oRaAy"), (203, 38, 12, "vvrRa")):
        tree(s, x, y, r, ramp, x)
    shed(s)
    posts(s, 185, 46, 6)
    bed = blob([(206, 50), (218, 46), (230, 50), (229, 58), (216, 60), (205, 58)])
    s.fill(bed, "O")
    s.fill(bed & (Y % 4 == 0) | edge(bed, 0, -1), "o")
    with s.part("e", drop=(2, 1)) as p:
        for dx, rx in ((6, 4.5), (-6, 4.5), (3, 4), (-3, 4), (0, 3)):
            p.ball((219 + dx, 49, rx, 7.5 - abs(dx) * 0.2), "rRaA" if dx > 2 else "RaAy")
        p.grid("..Gg .Gg. .gF. FgFF", 217, 39)
    for x, y in ((201, 52), (159, 51)):
        s.grid(grids.PUMPKIN, x, y)
    for x, y in ((100, 55), (113, 56), (118, 52), (122, 79), (141, 80), (182, 58), (190, 81), (210, 79)):
        s.grid("Ra. .RR" if x % 2 else ".rR rr.", x, y)


def shed(s: Sheet) -> None:
    s.shade(poly([(124, 56), (157, 56), (164, 49), (162, 39), (134, 39)]))
    with s.part("e") as b:
        front = poly([(124, 54), (124, 37), (134, 26), (144, 37), (144, 54)])
        b.fill(front, "j")
        b.fill(front & (X % 4 == 3), "q")
        b.fill(rect(145, 37, 14, 17), "F")
        b.fill(rect(145, 37, 14, 17) & (X % 4 == 3), "f")
        b.grid("CCCCCCCCC " + "CeoOtOtOC " * 5 + "CeoOtOyOC " + "CeoOtOtOC " * 5, 130, 43)
        b.grid(".CCC. C+e,C C/e-C .CCC.", 132, 34)
        b.grid("lllllll l++e,,l l//e--l lllllll", 148, 44)
        b.fill(rect(148, 18, 4, 8), "l")
        b.fill(rect(150, 19, 2, 7), "s")
        roof = poly([(134, 24), (150, 24), (162, 39), (146, 39)])
        b.shade(moved(roof, 0, 2))
        b.fill(roof, "R")
        b.fill(roof & ((Y % 4 == 3) | ((X - Y + Y // 4 * 2) % 6 == 0) & (Y % 4 == 2)), "r")
        b.fill(edge(roof, 0, -1), "a")
        eaves = line((122, 38), (134, 24)) | line((134, 24), (146, 39))
        b.shade(swept(eaves, 0, 4) & front)
        b.fill(swept(eaves, 0, 1), "C")


def winter(s: Sheet) -> None:
    fir(s, 232, 52, 28)
    glasshouse(s, 274, 64)
    for x in (258, 286):
        s.grid("..n.. .nnn. n+/+n n,+,n .nnn. ..n.. ..n.. ..n.. ..n.. .nnn.", x, 71)
    fir(s, 315, 82, 26)
    fir(s, 312, 118, 26)
    s.shade(oval(304, 143, 7, 2))
    s.grid(grids.SNOWMAN, 297, 132)
    fir(s, 317, 160, 30)


def glasshouse(s: Sheet, cx: int, floor: int) -> None:
    """Dark glazing bars against the glow, inside a white frame."""
    eaves = floor - 35
    wings = oval(cx, floor, 39, 24, power=3.6) & (Y < floor)
    nave = rect(cx - 16, eaves + 2, 32, 34)
    dome = tidy(oval(cx, eaves, 16, 18, power=2.1)) & (Y <= eaves)
    with s.part("n") as g:
        for body, hoops, rails in ((wings, (34, 28, 22), (17, 9)), (nave, (11, 5), (26,)), (dome, (11, 5), (44,))):
            g.fill(body, "a")
            g.fill(body & oval(cx, floor - 5, 35, 44 if body is dome else 19 if body is wings else 30), "A")
            heart = oval(cx, floor - 3, 30, 14) if body is wings else oval(cx, floor - 11, 13, 19)
            heart |= oval(cx, eaves + 2, 10, 12)
            for step, colour in enumerate("+,-/"):
                g.fill(body & heart & (((X - cx + 101) // 6 + (floor - Y) // 9 * 2) % 4 == step), colour)
            bars = np.isin(floor - Y, rails)
            for rx in hoops:
                arch = oval(cx, eaves, rx, 19) | rect(cx - rx, eaves, 2 * rx, 40)
                hoop = oval(cx, floor, rx, 26, power=7) if body is wings else arch
                bars |= edge(hoop, 1, 0) | edge(hoop, -1, 0)
            g.swap(bars & body, "aA+,-/", "OOtttt")
            g.fill(body & ~shrunk(body), "C")
            if body is wings:
                for x in (cx - 37, cx - 28, cx + 17, cx + 26):
                    g.grid(grids.FERN, x, floor - 10 - x % 2 * 2)
                g.fill(edge(wings, 0, -2), "w")
                g.fill(grown(nave) & wings, "o")
        g.grid(grids.PALM, cx - 10, eaves - 13)
        g.fill(edge(dome, 0, -2) | rect(cx - 18, eaves, 36, 2), "w")
        g.fill(rect(cx - 17, eaves + 2, 34, 1) | rect(cx - 17, eaves + 3, 34, 1) & (X % 3 == 0), "o")
        g.grid(mirrored("....y ....w ...ww ..www wwwww .oooo .CyCy .CACA wwwww", odd=False), cx - 5, eaves - 26)
        plinth = rect(cx - 40, floor - 1, 80, 5)
        g.fill(plinth, "O")
        g.fill(plinth & ((Y == floor + 1) | ((X + Y // 3 * 2) % 5 == 0)), "o")
        g.fill(rect(cx - 40, floor - 2, 80, 2), "w")
        with g.part("o") as porch:
            top = floor - 13
            porch.fill(poly([(cx - 10, top), (cx - 1, top - 8), (cx, top - 8), (cx + 9, top)]), "w")
            porch.fill(rect(cx - 8, top, 16, 17), "w")
            for colour, half in zip("oyw", (6, 5, 3)):
                porch.fill(oval(cx, top + 5, half, half + 1) | rect(cx - half, top + 5, 2 * half, 12), colour)
