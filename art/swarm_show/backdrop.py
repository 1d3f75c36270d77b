"""The village green, the marquee and the bunting."""

import numpy as np

from art.allotment.land import tree
from art.lives_market.common import gores, hang, sag, tent
from art.painter import Sheet
from art.rooftops.common import gable
from art.shapes import X, Y, below, blob, edge, line, local, oval, poly, rect, tidy
from art.swarm_show import SCENE, benches, prizes

EAVES = 84
OUT = abs(X + 0.5 - 160)
PENNANT = "xxxxx xxxxx .xxx. .xxx. ..x.. ..x.."


def sky(s: Sheet) -> None:
    s.bands("012345", (8, 24, 42, 56, 70), seed=2)
    u, v = local(62, 80)
    s.swap((np.degrees(np.arctan2(v, u)) % 30 < 13) & (Y > 20), "345", "456")
    s.fill(tidy(oval(62, 80, 27, 27)), "6")
    s.fill(tidy(oval(62, 80, 20, 20)), "7")
    s.bank([(284, 56, 16, 9), (262, 60, 14, 6), (308, 58, 16, 8), (240, 63, 16, 3)], "835", 64)


def village(s: Sheet) -> None:
    s.fill(below([(0, 80), (30, 84), (70, 88), (160, 84), (250, 80), (320, 76)]), "8")
    s.fill(rect(258, 68, 8, 20) | gable(262, 52, 4.5, 16) | rect(266, 77, 14, 10), "9")
    s.grid("55 55 55", 261, 71)
    for x, y, radius in ((4, 88, 14), (24, 96, 10), (100, 94, 9), (232, 90, 10), (296, 88, 10), (316, 84, 13)):
        with s.part() as p:
            tree(p, x, y, radius)
            p.swap(p.mask, "XY", "89")
    for x, y in ((58, 90), (70, 93)):
        s.fill(gable(x, y - 5, 7, 5) | rect(x - 5, y, 10, 8) | rect(x + 2, y - 6, 2, 4), "9")
        s.grid("55..55 55..55", x - 3, y + 1)
    s.fill(Y >= 98, "9")
    s.fill(Y >= 112, "J")
    s.fill(Y >= 120, "K")
    for y, colour in ((134, "S"), (164, "X")):
        s.fill(below([(x, y + x % 40 // 20 * 2) for x in range(-20, 341, 20)]), colour)
    for x, y in ((2, 126), (308, 128), (116, 148), (198, 149), (88, 166), (226, 167), (36, 171), (278, 170), (141, 176)):
        s.grid("K..K... .K.K..K .KKK.K.", x, y)
    for x, y in ((92, 172), (100, 164), (222, 173), (216, 163), (6, 140), (311, 143), (176, 174)):
        s.grid(".w. wyw .w.", x, y)


def marquee(s: Sheet) -> None:
    with s.part(")") as p:
        walls = rect(100, EAVES, 120, 52)
        p.fill(walls, "{")
        p.fill(walls & (OUT // 6 % 2 == 1), "]")
        p.swap(walls & (Y < EAVES + 9), "{]", "}V")
        p.fill(rect(126, EAVES, 68, 52), "<")
        p.fill(p.where("<") & (OUT // 6 % 2 == 1), "u")
        p.swap(tidy(oval(160, 124, 27, 25)), "u<", "<)")
        for left in (132, 160):
            cord = sag(left, left + 28, 92, 5)
            p.fill(cord, "(")
            hang(p, cord, 5, "xx xx", "y6")
        drape = blob([(118, 80), (146, 80), (140, 98), (127, 111), (131, 137), (120, 137), (121, 110)]) & walls
        for side, cloth in ((1, drape), (-1, drape[:, ::-1])):
            p.fill(cloth, "x")
            p.fill(edge(cloth, 3 * side, 0), "[")
            p.fill(edge(cloth, side, 0), "]")
            p.fill(cloth & (Y < EAVES + 9) & p.where("x"), "{")
            p.fill(cloth & (abs(Y - 111.5) < 1), "A")
    with s.part(")") as p:
        for x, top, half, count in ((122, 62, 26, 7), (198, 62, 26, 7), (160, 54, 42, 9)):
            roof = tent(x, top, half, EAVES - top) | gable(x, top + 4, half * 0.8, EAVES - top - 4)
            p.shade(np.roll(roof, 2, axis=1))
            p.fill(roof, "x")
            p.fill(gores(roof, x, count), "[")
            p.swap(roof & (X > x + (Y - top) * half / 70), "x[", "{]")
        for i, x in enumerate(range(96, 224, 8)):
            p.grid("xxxxxxxx " * 4 + ".xxxxxx. ..xxxx..", x, EAVES, old="x", new="[w"[min(i, 15 - i) % 2])
        p.fill(rect(95, EAVES - 1, 130, 2), "A")
        p.fill(rect(95, EAVES - 1, 130, 1), "y")


def balloons(s: Sheet, x: int, side: int) -> None:
    for dx, y, ramp in ((10, 30, "BiiI"), (-3, 22, "VppP"), (0, 40, "aAyw")):
        middle = x + side * dx
        s.fill(line((middle, y + 8), (x + side * dx / 3, y + 22), (x, 104)), "(")
        with s.part(")") as p:
            p.ball((middle + 0.5, y, 6.5, 7.5), ramp)
            p.fill(poly([(middle, y + 7), (middle - 1, y + 9), (middle + 1, y + 9)]), ramp[0])


def bunting(s: Sheet) -> None:
    cords = [sag(x, x + 80, 0, 1) for x in range(0, 320, 80)]
    guy = line((-2, 47), (36, 55), (80, 60), (122, 61))
    for cord in (*cords, guy, guy[:, ::-1]):
        s.fill(cord, ")")
        hang(s, cord, 8, PENNANT, "pyijU")


def save() -> None:
    s = Sheet(SCENE.palette)
    sky(s)
    village(s)
    marquee(s)
    balloons(s, 16, 1)
    balloons(s, 303, -1)
    bunting(s)
    benches.paint(s)
    prizes.paint(s)
    SCENE.palette.save("backdrop", s.cut())
