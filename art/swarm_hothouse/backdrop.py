"""Puts the glasshouse together, and lays its pool, its raised bed and its floor."""

import numpy as np

from art.painter import Sheet, mirrored
from art.shapes import X, Y, rect
from art.swarm_hothouse import hangings, house, plants
from art.swarm_hothouse.common import ASIDE, BED, SCENE

FOUNTAIN = mirrored(
    """
.................c
................cc
................cc
.................c
.........eeeeeeeee
.........ccccccccc
..........bccccccc
............bbbbbb
................cc
.................c
................cc
...............ccc
...............ccc
................cc
eeeeeeeeeeeeeeeeee
cccccccccccccccccc
.bbbbbbbbbbbbbbbbb
..bcbccbcccbcccbcc
....bbcbcccbcccbcc
........bbbbbbbbbb
...............bbb
................cc
..............bccc
...........bbbbbbb
""",
    odd=False,
)
EDGING = """
..tttt..
.tOOOOo.
tOOooOOo
OOoOOoOo
OOOOOOOo
"""
PETAL = "UU. .UO"


def pool(s: Sheet) -> None:
    s.fill(Y >= 126, "c")
    s.fill((Y >= 126) & (ASIDE < 30 + (Y - 126) * 3), "3")
    for y, half in ((127, 22), (129, 15), (131, 19), (133, 11)):
        s.fill(rect(160 - half, y, half * 2, 1), "7")
    s.grid(FOUNTAIN, 142, 104)


def bed(s: Sheet) -> None:
    """Soil, strewn with wisteria, between scalloped tiles and a rope-topped kerb."""
    s.fill(Y >= BED, "o")
    for x in range(0, 320, 8):
        s.grid(EDGING, x, BED - 2)
    s.fill(Y >= BED + 3, "v")
    s.fill(Y >= BED + 5 - (X % 8 < 5), "V")
    s.fill((Y == 143) & (X % 32 < 19) | (Y == 141) & ((X + 12) % 32 < 9), "v")
    for x in (5, 38, 74, 109, 141, 180, 213, 247, 281, 313):
        s.grid(PETAL, x, 140 + x % 3)
    s.fill(Y == 145, "u")
    s.fill(Y >= 146, "d")
    s.fill((Y >= 146) & ((X + Y) % 8 < 2), "v")
    s.fill(Y == 149, "k")


def floor(s: Sheet) -> None:
    """Tiles that run towards the sun, which lays a path across them."""
    ground = Y >= 150
    across = (X + 0.5 - 160) / np.maximum(Y - 96, 1) * 2.6
    course = np.digitize(Y, (155, 161))
    s.fill(ground, "u")
    s.fill(ground & ((np.floor(across + 0.5) + course) % 2 == 0), "z")
    s.swap(ground & (abs(across) < 2.5) & (Y > 151), "uz", "VZ")
    s.swap(ground & (abs(across) >= 2.5) & (abs(across) < 4.5) & (Y > 151), "u", "v")
    s.swap(ground & (Y < 152), "uz", "kn")


def paint(s: Sheet) -> None:
    for part in (house.paint, plants.far, pool, plants.middle, plants.near, hangings.paint, bed, floor):
        part(s)


def save() -> None:
    SCENE.save("backdrop", 320, 168, [paint])
