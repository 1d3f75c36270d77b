"""The last stretch: along the garden wall, and in at the window."""

import random

import numpy as np

from art.lives_home.common import BLOOM, PALETTE, SILL, WINDOW, masonry
from art.lives_home.cottage import CURTAIN, cottage, glasshouse
from art.lives_home.country import country
from art.painter import Sheet
from art.palette import CLEAR
from art.shapes import X, Y, below, edge, oval, rect

BUSHES = ((4, 18, 9), (34, 17, 7), (76, 14, 6), (102, 19, 7), (140, 15, 10), (172, 18, 7), (214, 20, 8), (252, 15, 5))


def wall(s: Sheet) -> None:
    masonry(s, rect(0, SILL, 229, 32), "ZYSX", SILL + 5, (15, 7))
    s.shade(rect(0, SILL + 5, 229, 2))
    s.fill(rect(0, SILL, WINDOW, 6), "e")
    s.fill(rect(0, SILL + 1, WINDOW, 4), "X")
    s.fill(rect(0, SILL + 4, WINDOW, 1) | rect(0, SILL + 2, WINDOW, 3) & (X % 19 == 0), "S")
    s.fill(rect(0, SILL + 1, WINDOW, 1), "w")


def hollyhock(s: Sheet, x: int, top: int, ramp: str) -> None:
    s.fill(rect(x, top, 1, 174 - top), "F")
    s.grid(".m. mGg .g.", x - 1, top - 1)
    for step, y in enumerate(range(top + 2, 166, 3)):
        s.grid(BLOOM, x - 3 + step % 2 * 3, y, old="VpP", new=ramp)


def ivy(s: Sheet, x: int, lengths: tuple[int, ...]) -> None:
    with s.part(drop=(1, 1)) as p:
        for strand, length in enumerate(lengths):
            for leaf in range(length):
                p.grid("mm.G mGGg .Ggg ..F.", x + strand * 5 + leaf % 2 * 2, SILL + 5 + leaf * 3 + strand % 2)


def garden(s: Sheet) -> None:
    lawn = below([(0, 169), (120, 170), (230, 169), (320, 170)]) & ~rect(278, 160, 34, 12)
    s.fill(lawn, "G")
    s.fill(edge(lawn, 0, -2), "g")
    for x, y, radius in ((294, 175, 12), (278, 180, 11)):
        s.cel(oval(x, y, radius, 2.6), "SXC", 1)
    for x, top, ramp in (
        (14, 150, "VpP"), (24, 154, "aAy"), (92, 153, "sKL"), (101, 149, "VpP"), (110, 155, "Lww"),
        (166, 152, "rRH"), (175, 149, "aAy"), (218, 151, "VpP"),
    ):  # fmt: skip
        hollyhock(s, x, top, ramp)
    rng = random.Random(3)
    for x, width, height in BUSHES:
        with s.part("F") as p:
            p.foliage([(x, 174, width, height)], "FgGmM", seed=x)
        petal = rng.choice("wPiy")
        for dx in range(4 - width, width - 4, 6):
            s.grid(".w. wAw .w.", x + dx, 173 - rng.randrange(height - 1), old="w", new=petal)
    for x, lengths in ((40, (2, 4, 3, 1)), (122, (1, 3, 2)), (188, (2, 3, 4, 2))):
        ivy(s, x, lengths)


def apple_tree(s: Sheet) -> None:
    s.foliage([(236, 58, 17, 14), (218, 72, 16, 13), (240, 78, 16, 14), (222, 90, 13, 10)], "qgGmM", seed=7)
    for x, y in ((228, 50), (212, 68), (223, 64), (206, 76), (218, 80)):
        s.grid(".RR. RHRr RRRr .rr.", x, y)


def save() -> None:
    s = Sheet(PALETTE)
    for part in (country, apple_tree, glasshouse, cottage, wall, garden):
        part(s)
    PALETTE.save("outside", s.cut())
    # The cat passes before the sill and the lamplight, and then behind the curtain and the wall.
    hides = (CURTAIN | (X > 265)) & (Y >= 90) & (Y < 170)
    PALETTE.save("front", np.where(hides, s.px, CLEAR)[:180, WINDOW:])
