"""The near layer: a street far below, already in shadow. Its skyline is all points and curves, with nowhere to land."""

import random

from art.lives_terraces.common import MIDDLE, Strip, poplar
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided, tree
from art.shapes import X, Y, edge, moved, oval, rect

WIDTH = 640
PAVEMENT = 171
HOUSE = 23
WALLS = ("Db", "mu", "EF", "Dn")
# Where each begins, and the row of each house's eaves.
TERRACES = (
    (10, (146, 141, 147)),
    (136, (150, 146, 150, 153)),
    (290, (148, 143, 140, 145)),
    (470, (152, 148, 143, 148, 152)),
)

LAMP = ".t. ttt CJC CCC .t. .t. .t. .t. .t. .t. ttt"
BUS = """
    .ccccccccccccccccc.. LLLLLLLLLLLLLLLLLLL. LGGGKGGGKGGGKGGGKGL. LGGGKGGGKGGGKGGGKGL. LLLLLLLLLLLLLLLLLLL.
    KKKKKKKKKKKKKKKKKKK. LttLGGGKGGGKGGLttLL. LttLGGGKGGGKGGLttLLL LttLLLLLLLLLLLLLLLLL KKKYYYKKKKKKKKYYYKKK
    ...YYY........YYY...
"""
CAR = "...GGGGG.... ..GtttttG... GGGGGGGGGGGG FFttFFFFttFF ..tt....tt.."


def house(s: Sheet, eaves: int, wall: str, rng: random.Random) -> None:
    """Only high windows shine, since the washing hangs in front of the low ones and they would flash together."""
    left = MIDDLE - HOUSE // 2
    sided(s, rect(left + 3, eaves - 13, 4, 10), "tD", left + 5)
    s.grid("t.t", left + 3, eaves - 14)
    front = gable(MIDDLE + 0.5, eaves - 12, 12.5, 12)
    sided(s, front | rect(left, eaves, HOUSE, PAVEMENT - eaves), wall, left + 2)
    verge = edge(front, 0, -3)
    s.fill(moved(verge, 0, 2) & s.mask, wall[0])
    s.fill(verge, "t")
    s.fill(edge(front, 0, -1) & (X >= MIDDLE), "c")
    s.fill(oval(MIDDLE + 0.5, eaves - 2.5, 1.6, 1.6), "t")
    for y in range(eaves + 3, PAVEMENT - 13, 9):
        lit = rng.choice((5, 15, None))
        lamplight = "Jd" if y < 147 else "C_"
        for dx in (5, 15):
            s.fill(rect(left + dx, y, 4, 5), lamplight[0] if dx == lit else "t")
            s.fill(rect(left + dx, y + 2, 4, 1), lamplight[1] if dx == lit else wall[0])
            s.fill(rect(left + dx - 1, y + 5, 6, 1), wall[0])
    s.fill(arch(left + 5, PAVEMENT - 8, 5, 8), "t")
    s.fill(rect(left + 13, PAVEMENT - 7, 7, 4), "t")


def save() -> None:
    strip, rng = Strip(WIDTH), random.Random(3)
    for x in range(0, WIDTH, 16):
        with strip.piece(x) as s:
            tree(s, MIDDLE, rng.randint(154, 160), 12, "tEE")
            s.fill(rect(MIDDLE - 8, 158, 16, 22), "t")
            s.fill(rect(MIDDLE - 8, PAVEMENT - 5, 16, 5) & ((X % 2 == 0) | (Y == PAVEMENT - 4)), "s")
    for x, y, size in ((92, 142, 14), (246, 148, 13), (404, 143, 15), (606, 144, 14)):
        with strip.piece(x) as s:
            poplar(s, MIDDLE + 22, PAVEMENT, 44, "Es")
            s.fill(rect(MIDDLE - 1, y, 3, PAVEMENT - y), "Y")
            tree(s, MIDDLE, y, size, "EsF")
    for left, heights in TERRACES:
        for number, eaves in enumerate(heights):
            with strip.piece(left + number * HOUSE) as s:
                house(s, eaves, WALLS[(number + left // 10) % len(WALLS)], rng)
    for x in range(0, WIDTH, 80):
        with strip.piece(x + 44) as s:
            road = (abs(X + 0.5 - MIDDLE) < 40) & (Y >= PAVEMENT)
            s.fill(road, "m")
            s.fill(road & (Y == PAVEMENT), "z")
            s.fill(road & (Y == PAVEMENT + 1), "t")
            s.fill(road & (Y == PAVEMENT + 5) & (X % 10 < 5), "H")
            s.fill(rect(MIDDLE - 5, PAVEMENT, 11, 1), "C")
            s.grid(LAMP, MIDDLE - 1, PAVEMENT - 11)
    for x, vehicle, y in ((84, BUS, 165), (230, CAR, 174), (396, BUS, 165), (560, CAR, 171)):
        with strip.piece(x) as s:
            s.grid(vehicle, MIDDLE, y)
    strip.save("street", 124, 180)
