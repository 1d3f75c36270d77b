"""The houses along the quay, with no outlines."""

import random

from art.painter import Sheet
from art.rooftops.common import arch, gable, save_strip, sided, tree
from art.rooftops.landmarks import QUAY, glasshouse
from art.shapes import X, Y, edge, moved, oval, rect

WALLS = ("BA", "DC", "FE", "HG")
WIDTH = 21


def roof(s: Sheet, x: int, eaves: int, kind: int, wall: str) -> None:
    """A stepped, a bell-shaped or a pointed gable, or a mansard."""
    middle = x + WIDTH / 2
    if kind == 3:
        sided(s, rect(x + 3, eaves - 13, 3, 5), "JI", x + 4)
        sided(s, gable(middle, eaves - 30, 11, 30) & (Y >= eaves - 9), "NL", x + 6)
        s.fill(rect(x, eaves, WIDTH, 1) | arch(x + 8, eaves - 7, 5, 7), "M")
        s.fill(rect(x + 9, eaves - 5, 3, 4), "O")
        return
    if kind == 0:
        face = rect(x + 2, eaves - 4, 17, 4) | rect(x + 5, eaves - 8, 11, 4) | rect(x + 8, eaves - 12, 5, 4)
    elif kind == 1:
        shoulders = oval(x, eaves - 8, 5.5, 8) | oval(x + WIDTH, eaves - 8, 5.5, 8)
        face = rect(x, eaves - 7, WIDTH, 7) & ~shoulders | arch(x + 5, eaves - 13, 11, 8)
    else:
        face = gable(middle, eaves - 11, 11, 12)
    s.fill(face, wall[1])
    if kind == 2:
        s.fill(edge(face, 0, -4), wall[0])
        sided(s, edge(face, 0, -3), "JI", middle)
    else:
        s.fill(edge(face, -2, 0), wall[0])
        s.fill(edge(face, 0, -1) & (X > x + 6), "M")
    s.fill(arch(x + 9, eaves - 5, 3, 4), "O")


def street(s: Sheet, left: int, eaves: list[int], seed: int) -> None:
    rng = random.Random(seed)
    for number, top in enumerate(eaves):
        x, wall = left + number * WIDTH, WALLS[(number + seed) % 4]
        sided(s, rect(x, top, WIDTH, QUAY - top), wall, x + 2)
        roof(s, x, top, (number * 3 + seed + number // 3) % 4, wall)
        for y in range(top + 4, QUAY - 12, 8):
            # At most one is lit, or the row would flicker as it scrolled.
            lit = rng.choice((5, 10, 15, None))
            for dx in (5, 10, 15):
                s.fill(rect(x + dx, y, 2, 4), rng.choice("OPQR") if dx == lit else wall[0])
        if number % 2:
            s.fill(rect(x + 4, QUAY - 6, 14, 6), wall[0])
            s.fill(rect(x + 3, QUAY - 9, 16, 3), "I")
        else:
            s.fill(arch(x + 8, QUAY - 8, 5, 8), "N")


def quay(s: Sheet, left: int, right: int) -> None:
    """Only its edge shows over the near roof."""
    s.fill(rect(left, QUAY - 1, right - left, 2), "K")


def bridge(s: Sheet, left: int, arches: int) -> None:
    deck = rect(left, QUAY - 8, arches * 30 + 6, 15)
    for x in range(left + 6, left + arches * 30, 30):
        opening = oval(x + 12, QUAY + 7, 12, 11)
        s.fill(deck & moved(opening, 0, -2) & ~opening, "B")
        deck &= ~opening & ~moved(opening, 0, -2)
        s.grid(".N. NON NON .N. .N. .N. .N. .N.", x - 4, QUAY - 16)
    s.fill(deck, "A")
    s.fill(deck & (Y == QUAY - 8), "M")


def harbour_side(s: Sheet) -> None:
    street(s, 0, [122, 117, 124, 130], 1)
    quay(s, 0, 92)


def market_side(s: Sheet) -> None:
    tree(s, 52, 139, 9, "STU")
    street(s, 62, [129, 123, 131], 7)
    bridge(s, 130, 3)
    street(s, 226, [132, 128], 3)
    quay(s, 40, 132)
    quay(s, 222, 272)


def garden_side(s: Sheet) -> None:
    for x, y, size in ((78, 136, 11), (216, 134, 12)):
        tree(s, x, y, size, "STU")
    glasshouse(s, 146)
    street(s, 299, [127], 4)
    quay(s, 62, 320)


def save() -> None:
    save_strip("town", 86, QUAY + 1, harbour_side, market_side, garden_side)
