"""The far layer: an abbey on its mount, a ruin, a castle and the mist between them."""

from functools import partial

import numpy as np

from art.lives_cathedral.common import PERIOD, disc, lancet, save_strip
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided
from art.shapes import X, Y, below, edge, moved, oval, poly, rect, tidy


def downs(s: Sheet, start: int) -> None:
    turn = (X + start) * 2 * np.pi / PERIOD
    s.fill(Y >= 107 + 5 * np.sin(3 * turn + 1) + 3 * np.sin(7 * turn), "<")


def mist(s: Sheet, start: int) -> None:
    turn = (X + start) * 2 * np.pi / PERIOD
    s.fill(Y >= 128 + 2 * np.sin(9 * turn) + 1.5 * np.sin(20 * turn), "<")
    s.fill((Y == 123) & ((X + start) % 80 < 44) | (Y == 120) & ((X + start + 30) % 128 < 30), "<")
    s.fill(Y >= 135 + 2 * np.sin(12 * turn + 2) + np.sin(25 * turn), "=")


def hill(s: Sheet, *points: tuple[int, int]) -> None:
    land = below(points) & (X >= points[0][0]) & (X <= points[-1][0])
    s.fill(land, "3")
    s.fill(land & ~moved(land, -7, 2), "b")


def tower(s: Sheet, x: int, top: int, w: int, h: int, cap: int) -> None:
    """Under a cone `cap` rows tall, or battlements if that is 0."""
    sided(s, rect(x, top, w, h), "bc", x + w // 2)
    s.fill(rect(x + w - 1, top, 1, h), "e")
    if cap:
        sided(s, gable(x + w / 2, top - cap, w / 2 + 1, cap), "be", x + w // 2)
    else:
        sided(s, rect(x - 1, top - 2, w + 2, 5) & ((Y >= top) | ((X - x) % 3 != 1)), "ce", x + w // 2)
    s.fill(rect(x + w // 2, top + 4, 1, 2), "f")


def cottage(s: Sheet, x: int, y: int) -> None:
    s.fill(rect(x, y, 11, 7), "c")
    s.fill(rect(x + 6, y, 5, 7) | gable(x + 8.5, y - 3, 2.5, 3), "e")
    s.fill(poly([(x - 1, y), (x + 1, y - 4), (x + 7, y - 4), (x + 5, y)]), "2")
    s.fill(rect(x + 8, y + 1, 1, 2), "f")


def poplars(s: Sheet, *feet: tuple[int, int]) -> None:
    for x, y in feet:
        sided(s, tidy(oval(x + 0.5, y - 4, 2.5, 6)) | rect(x, y - 11, 1, 14), "3b", x + 1)


def abbey(s: Sheet) -> None:
    hill(s, (0, 134), (30, 116), (52, 98), (70, 88), (96, 90), (116, 106), (140, 119), (170, 134))
    tower(s, 76, 66, 7, 20, 18)
    s.fill(rect(60, 79, 40, 14), "c")
    s.fill(poly([(59, 79), (62, 74), (97, 74), (100, 79)]), "3")
    for x in range(64, 98, 6):
        s.fill(lancet(x, 82, 3, 7), "b")
    tower(s, 56, 76, 5, 20, 9)
    tower(s, 98, 78, 5, 20, 9)
    sided(s, rect(48, 97, 64, 6) | rect(48, 96, 64, 1) & (X % 4 < 2), "bc", 70)
    for x, y in ((44, 94), (110, 96)):
        tower(s, x, y, 6, 12, 6)
    for x, y in ((62, 106), (86, 105), (99, 111), (74, 113), (48, 114), (116, 115), (32, 119)):
        cottage(s, x, y)
    poplars(s, (26, 119), (134, 116), (140, 119))


def ruin(s: Sheet) -> None:
    hill(s, (0, 134), (30, 114), (66, 104), (104, 106), (140, 120), (170, 134))
    wall = gable(62.5, 66, 13, 14) | rect(50, 80, 25, 28)
    wall |= poly([(74, 88), (88, 88), (90, 91), (99, 91), (101, 97), (107, 99), (110, 108), (74, 108)])
    wall |= rect(47, 76, 4, 32) | gable(49, 69, 2, 7) | rect(42, 96, 6, 12)
    tracery = rect(62, 86, 1, 20) | disc(62.5, 83.5, 3.6) & ~disc(62.5, 83.5, 2.5)
    wall &= ~(lancet(56, 77, 13, 24) & ~tracery) & ~lancet(79, 93, 7, 11) & ~lancet(90, 95, 7, 10)
    s.fill(wall, "c")
    s.fill(edge(wall, -1, 0), "b")
    s.fill(edge(wall, 1, -1), "e")
    poplars(s, (28, 114), (34, 111), (120, 110), (127, 113))


def castle(s: Sheet) -> None:
    hill(s, (0, 134), (24, 114), (42, 100), (84, 99), (104, 110), (130, 134))
    viaduct = rect(100, 111, 110, 24)
    for x in range(104, 208, 12):
        viaduct &= ~arch(x, 114, 8, 24)
    s.fill(viaduct, "b")
    s.fill(viaduct & (Y == 111), "e")
    hill(s, (180, 134), (204, 112), (230, 106), (256, 116), (284, 134))
    tower(s, 56, 72, 13, 28, 0)
    tower(s, 68, 66, 5, 30, 11)
    s.fill(rect(42, 91, 42, 11) | rect(42, 89, 42, 2) & (X % 4 < 2), "c")
    s.fill(rect(42, 89, 42, 1) & (X % 4 < 2), "e")
    s.fill(lancet(60, 94, 5, 8), "3")
    tower(s, 38, 85, 7, 18, 10)
    tower(s, 81, 84, 7, 18, 10)
    tower(s, 228, 94, 5, 14, 12)
    for x, y in ((216, 105), (235, 107), (246, 114), (50, 112), (74, 114)):
        cottage(s, x, y)


def save() -> None:
    behind = [(x, partial(downs, start=x)) for x in (0, 320)]
    before = [(x, partial(mist, start=x)) for x in (0, 320)]
    save_strip("hills", 48, 160, [*behind, (0, abbey), (190, ruin), (360, castle), *before])
