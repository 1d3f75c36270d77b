"""What stands on the roofs: crates of fruit, barrels and a tiled flue. Along a row, each swells only once in light."""

from functools import partial

from art.lives_market.common import block, save_frames
from art.painter import Sheet
from art.palette import CLEAR
from art.shapes import X, Y, edge, oval, rect

WIDTH, HEIGHT, MIDDLE, TOP = 28, 100, 14, 6
OUT = abs(X + 0.5 - MIDDLE)

FRUIT = ".abba. abbbba bbbbbb bbbbbb abbbba aabbaa"
# The shade, skin and shine of each crate's fruit.
FRUITS = ("C~y", "/mM", "{6P", ",UP", "C~y")
POT = "kkkkkkkkkkkk kHHHHHHHHHCk kCCCCCCCVVVk .khhhhhhhhk. .kC@CCCVVzk. .kC@CCCVVzk."
BUNG = ".hh. hzVh hzzh .hh."


def ledge(s: Sheet, top: int, colours: str, half: int) -> None:
    """An outlined slab with one colour for each row."""
    with s.part("k", drop=(0, 1)) as p:
        for row, colour in enumerate(colours):
            p.fill(block(MIDDLE, top + row, half, 1), colour)
        p.shade(edge(p.mask, 2, 0))


def crate(s: Sheet, top: int, shift: int, colours: str) -> None:
    shade, skin, shine = tuple(colours)
    x = MIDDLE - 12 + shift
    with s.part("k") as p:
        p.fill(rect(x, top, 24, 19), shade)
        for dx, dy in ((-1, 2), (6, 2), (13, 2), (20, 2), (2, 7), (9, 7), (16, 7)):
            p.grid(FRUIT, x + dx, top + dy, old="ab", new=shade + skin)
        for dx, dy in ((7, 4), (10, 8)):
            p.grid(shine * 2, x + dx, top + dy)
        p.fill(~rect(x, top, 24, 19), CLEAR)
        p.fill(rect(x, top, 2, 19) | rect(x + 22, top, 2, 19), "V")
        for y, slat in ((0, "cTh"), (12, "cT@hT@?")):
            for row, colour in enumerate(slat):
                p.fill(rect(x, top + y + row, 24, 1), colour)
        p.shade(edge(p.mask, 1, 0))


def crates(s: Sheet) -> None:
    for i, colours in enumerate(FRUITS):
        crate(s, TOP + 1 + 20 * i, (0, 1, -1)[i % 3], colours)


def barrels(s: Sheet) -> None:
    for i, top in enumerate(range(TOP + 1, HEIGHT, 24)):
        with s.part("k") as p:
            half = 13.4 - ((Y - top - 11) / 6) ** 2
            body = (OUT < half) & (Y >= top) & (Y < top + 23)
            across = (X + 0.5 - MIDDLE) / half
            p.fill(body, "z")
            p.fill(body & (across < 0.45) & (across > -0.9), "V")
            p.fill(body & (across < 0.22) & (across > -0.62), "?")
            p.fill(body & (across < -0.2) & (across > -0.55), "@")
            for joint in (-0.66, 0.26, 0.64):
                p.shade(body & (abs(across - joint) * half < 0.5))
            for y in (top + 4, top + 17):
                p.fill(body & (Y == y), "l")
                p.fill(body & (Y == y + 1), "s")
                p.swap(body & (across > 0.45), "ls", "s|")
                p.shade(body & (Y == y + 2))
            p.fill(body & (Y == top), "T" if i else "c")
            p.fill(body & (Y == top + 1), "@")
            p.grid(BUNG, MIDDLE + 1, top + 10)


def flue(s: Sheet) -> None:
    with s.part("k") as p:
        shaft = block(MIDDLE, TOP + 1, 10)
        p.fill(shaft, "u")
        twist = (Y + X) % 12
        p.fill(shaft & (twist < 6), "Z")
        p.shade(shaft & (twist % 6 == 5))
        for top in range(32, HEIGHT, 34):
            p.fill(block(MIDDLE, top, 10, 12), "{")
            p.fill(shaft & (OUT + abs(Y - top - 5.5) < 5.5), "@")
            p.fill(shaft & (OUT + abs(Y - top - 5.5) < 3.5), "A")
        p.shade(edge(shaft, 4, 0))
        p.swap(edge(shaft, -2, 0), "qY", "uZ")
    for top in range(32, HEIGHT, 34):
        ledge(s, top - 2, "A@", 11)
        ledge(s, top + 12, "A@", 11)
    ledge(s, TOP + 5, "VC?", 11)
    ledge(s, TOP + 1, "xcT", 13)
    s.grid(POT, MIDDLE - 6, 0)


def pallet(s: Sheet) -> None:
    for x in (2, 12, 22):
        with s.part("k") as p:
            p.fill(rect(x, 4, 4, 3), "z")
    ledge(s, 1, "T@V", 13)


def plinth(s: Sheet, colours: str) -> None:
    with s.part("k") as p:
        p.fill(oval(MIDDLE, 3, 12, 4.2, power=4) & (Y > 1), colours[-1])
    ledge(s, 1, colours, 13)


def save() -> None:
    save_frames("stack", WIDTH, HEIGHT, (crates, barrels, flue))
    save_frames("stack_foot", WIDTH, 8, (pallet, partial(plinth, colours="ls|"), partial(plinth, colours="cTV")))
