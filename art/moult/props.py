"""What grows beside the great leaf in each season. Each plant is cut away where the leaf hides it."""

import math

from art.moult import perch
from art.painter import Sheet
from art.shapes import X, Y, blade, edge, moved, oval, stroke, tidy


def foxglove(s: Sheet) -> None:
    x, top = 14, 74
    with s.part("q") as p:
        p.cel(stroke([(x + 4, top + 2), (x, top + 22), (x, top + 80)], 0.8, 1.4), "jjQ", 1)
        p.cel(tidy(blade((x, 144), (x + 14, 126), 3.4, 2)), "jjQ", 1)
    s.grid(".qq. qQQq qQjq .qq.", x + 2, top - 1)
    for i in reversed(range(9)):
        side, size = (-1) ** i, 1.9 + i * 0.26
        root = x + max(0, 2 - i)
        mouth = (root + side * (3 + i * 0.6), top + 8 + i * 4.9)
        with s.part("V") as p:
            p.cel(stroke([(root + side, mouth[1] - size * 1.6), mouth], 1.2, size), "pPw", 2)
            if i > 2:
                throat = oval(mouth[0] + side * 0.5, mouth[1] + size * 0.4, size * 0.75, size * 0.5, -side * 25)
                p.fill(tidy(throat), "V")
    s.fill(perch.silhouette(), ".")


def sunflower(s: Sheet) -> None:
    x, y = 19, 98
    with s.part("f") as p:
        p.cel(stroke([(x, y), (x - 5, y + 26), (x - 4, y + 56)], 1.8), "EmN", 1)
        p.cel(tidy(blade((x - 4, 136), (x + 17, 122), 5, -2)), "EmN", 3)
    for offset, ramp in ((15, "aaA"), (0, "Ayy")):
        with s.part("C") as p:
            for turn in range(offset, 360, 30):
                dx, dy = math.cos(math.radians(turn)), math.sin(math.radians(turn))
                p.cel(tidy(blade((x + dx * 5, y + dy * 5), (x + dx * 19, y + dy * 19), 3)), ramp, 1)
    with s.part("e") as p:
        p.ball((x, y, 8.5, 8.5), "oOtt")
        p.grid(".ee....ee. e..e..e..e .......... CC......CC ...e..e... ....ee....", x - 5, y - 3)
    s.fill(perch.silhouette(), ".")


def toadstools(s: Sheet) -> None:
    for x, y, r, lean in ((21, 112, 19, -4), (47, 131, 11, -3)):
        with s.part("v") as p:
            p.cel(stroke([(x, y), (x + lean * 0.7, y + 16), (x + lean, 152)], r * 0.22, r * 0.34), "zcx", 4)
            p.fill(tidy(oval(x, y + 1, r * 0.9, r * 0.24, 6)), "T")
            cap = tidy(oval(x, y, r, r * 0.9, 6) & (Y < y + (X - x) * 0.1) & ~oval(x, y + 2, r * 0.9, r * 0.2, 6))
            p.fill(cap, "D")
            p.fill(cap & moved(cap, -3, -1), "C")
            p.fill(cap & tidy(oval(x - r * 0.25, y - r * 0.55, r * 0.75, r * 0.45)), "R")
            for dx, dy, size in ((-0.55, -0.4, 0.17), (-0.05, -0.66, 0.2), (0.52, -0.3, 0.17), (0.05, -0.24, 0.11)):
                p.fill(cap & oval(x + dx * r, y + dy * r, size * r + 0.3, size * r * 0.7 + 0.3), "x")
    s.fill(perch.silhouette(), ".")


def snowdrops(s: Sheet) -> None:
    for x, y, foot in ((25, 100, 8), (42, 118, 26)):
        with s.part("q") as p:
            p.fill(stroke([(foot, 150), (foot, y + 6), (foot + 7, y - 9), (x - 2, y - 7), (x, y)], 1.2, 0.8), "j")
            p.cel(tidy(blade((foot, 152), (foot - 7, y + 12), 2.4, 2)), "jjQ", 1)
        for dx in (0, -8, 8):
            with s.part("Z") as p:
                p.cel(tidy(blade((x + 0.5, y), (x + 0.5 + dx, y + 17 - abs(dx) * 0.3), 3.2, -dx * 0.25)), "Www", 2)
        s.grid(".qqq. qQjjq qjjjq .qqq.", x - 2, y - 1)
    s.fill(perch.silhouette(), ".")


def drift(s: Sheet) -> None:
    """Snow along the great leaf's far edge."""
    top = perch.silhouette() & ~moved(perch.silhouette(), 0, 1) & (Y < 152)
    cover = top | moved(top, 0, -1) | moved(top, 0, 1) | moved(top, 0, 2)
    for x, y, rx in ((20, 147, 15), (72, 145, 20), (136, 144, 16), (190, 144, 22), (250, 146, 12), (298, 145, 11)):
        cover |= oval(x, y, rx, 4)
    s.fill(tidy(cover), "X")
    s.fill(edge(tidy(cover), 0, 1), "S")
    s.fill(edge(tidy(cover), 0, -1), "K")
