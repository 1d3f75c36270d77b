"""What stays still in the games' pictures. They are in the console's colours, like the panels."""

import numpy as np

from art.painter import SPRIGS, Sheet
from art.shapes import X, Y, below, edge, oval, poly, rect, tidy

WIDTH, HEIGHT = 70, 52


def rays(s: Sheet, x: float, y: float, colours: str) -> None:
    s.px[:] = colours[0]
    s.fill(tidy(np.floor(np.arctan2(Y + 0.5 - y, X + 0.5 - x) / np.pi * 9) % 2 == 0), colours[1])


def garden(s: Sheet) -> None:
    rays(s, 35, 18, "iI")
    s.fill(Y >= 36, "L")
    s.foliage([(x, 36, 10, 6) for x in (2, 18, 52, 68)], "qEmN", SPRIGS)
    s.fill(rect(0, 36, 26, 1) | rect(44, 36, 26, 1), "l")
    for x in (1, 6, 11, 16, 21, 46, 51, 56, 61, 66):
        s.grid(".w." + " wwW" * 8, x, 32)
    s.fill(Y >= 40, "N")
    s.fill(Y >= 42, "T")
    s.fill(poly([(33, 36), (36, 36), (44, 52), (25, 52)]), "z")
    for x in (24, 42):
        s.grid(".yA. .Aa. wwWl" + " wwWl" * 11, x, 28)
    s.fill(edge(Y >= 42, 0, -1) & s.where("T"), "t")


def sunset(s: Sheet) -> None:
    s.bands("uVpH", (7, 19, 32), 4)
    s.fill(tidy(oval(20, 40, 14, 14)), "c")
    s.fill(tidy(oval(20, 40, 11, 11)), "x")


def roofs(s: Sheet) -> None:
    """A strip 96 pixels long, which repeats."""
    for x, width, top in ((8, 16, 40), (40, 10, 34), (66, 18, 41)):
        s.fill(poly([(x, 52), (x, top + 5), (x + width / 2, top), (x + width, top + 5), (x + width, 52)]), "V")
    for x, width, top in ((0, 22, 44), (24, 26, 41), (52, 18, 45), (72, 23, 42)):
        house = poly([(x, 52), (x, top + 5), (x + 4, top), (x + width - 4, top), (x + width, top + 5), (x + width, 52)])
        s.fill(house | rect(x + 6, top - 4, 3, 4) | rect(x + 5, top - 5, 5, 1), "u")
        s.fill(house & (Y > top + 5), "n")
        for left in range(x + 4, x + width - 3, 7):
            s.fill(rect(left, top + 7, 2, 3), "y")


def allotment(s: Sheet) -> None:
    rays(s, 35, 44, "HP")
    s.fill(tidy(oval(35, 44, 19, 19)), "x")
    s.fill(below([(0, 36), (14, 38), (35, 44), (56, 39), (70, 35)]), "p")
    s.fill(below([(0, 44), (12, 42), (35, 46), (60, 43), (70, 44)]), "V")
    s.fill(Y >= 48, "u")
