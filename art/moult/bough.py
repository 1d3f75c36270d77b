"""The bough overhead, whose last twig holds the cocoon, and what covers it in each season."""

import math

from art.painter import Sheet
from art.shapes import Mask, Point, X, blade, edge, line, moved, nothing, stroke, swept, tidy

# Each limb's course, and its radius at both ends.
LIMBS = (
    (((-6, 30), (30, 24), (70, 18), (112, 22), (140, 28), (162, 28), (186, 21)), 7, 1.4),
    (((22, 26), (42, 37), (66, 42), (82, 50)), 3.4, 1),
    (((56, 19), (74, 8), (98, 2)), 3, 1.2),
    (((118, 23), (134, 13), (152, 10)), 2, 0.9),
    (((326, 4), (296, 10), (270, 8), (246, 13)), 4.4, 1),
    (((304, 9), (296, 20), (284, 27)), 2, 0.9),
)
# Where sprays of leaves sprout, the way they point, and their length.
SPRAYS = (
    (4, 16, -50, 20), (30, 14, -70, 19), (2, 36, 60, 20), (52, 12, -80, 16), (76, 8, -20, 17), (98, 2, 10, 16),
    (24, 33, 100, 16), (50, 40, 95, 14), (81, 50, 25, 15), (88, 22, 60, 14), (151, 10, -10, 14), (185, 21, -15, 16),
    (318, 10, 110, 19), (298, 6, -110, 15), (274, 7, -130, 14), (248, 13, 170, 15), (285, 27, 140, 14),
)  # fmt: skip
# Each one's column and length.
ICICLES = ((5, 13), (10, 8), (46, 9), (52, 14), (57, 7), (86, 11), (92, 16), (98, 8), (124, 9), (262, 8), (277, 12),
           (312, 14))  # fmt: skip


def wood() -> Mask:
    mask = nothing()
    for course, start, end in LIMBS:
        mask |= stroke(course, start, end)
    return tidy(mask)


def paint(s: Sheet) -> None:
    with s.part("+") as p:
        p.fill(wood(), ",")
        p.fill(edge(wood(), 0, -2), "/")
        for grain in (((2, 30), (12, 28), (22, 27)), ((34, 24), (44, 22), (52, 22)), ((76, 19), (86, 19), (96, 21))):
            p.fill(line(*grain), "+")


def leaf(s: Sheet, root: Point, turn: float, length: float, ramp: str) -> None:
    tip = (root[0] + length * math.cos(math.radians(turn)), root[1] + length * math.sin(math.radians(turn)))
    whole = tidy(blade(root, tip, length * 0.25, 1))
    with s.part(":") as p:
        p.fill(whole, ramp[1])
        p.fill(whole & blade(root, tip, -length * 0.25, 1), ramp[0])


def leaves(s: Sheet) -> None:
    for x, y, turn, length in SPRAYS:
        leaf(s, (x, y), turn + 55, length * 0.85, ";<")
        leaf(s, (x, y), turn - 55, length * 0.85, ";<")
        leaf(s, (x, y), turn, length, "<=")


def snow(s: Sheet) -> None:
    top = edge(wood(), 0, -1)
    lumps = moved(top, 0, -3) & (X % 29 < 21) | moved(top, 0, 1) & (X % 13 < 7)
    drift = tidy(swept(top, 0, -2) | lumps)
    s.fill(drift, "X")
    s.fill(edge(drift, 0, 1), "S")
    for x, length in ICICLES:
        y = int(wood()[:, x].nonzero()[0].max()) + 1
        s.grid(" ".join(["XSK"] * (length // 3) + [".XK"] * (length // 3) + [".S."] * (length // 3)), x - 1, y)
