"""The jam jars for the bosses, the cup and the rosette."""

import math
from functools import partial

import numpy as np

from art.bosses.parts import banded, inked
from art.painter import Sheet, mirrored
from art.shapes import X, Y, edge, local, oval, poly, rect, shrunk, tidy
from art.swarm_show import SCENE
from art.swarm_show.benches import ONE

# Each jar's middle, and the colours of its gingham.
JARS = ((64, "wLm"), (124, "wzC"), (196, "wIB"), (256, "wPp"))
CUP = mirrored("""
....wwyyy
.yy.aaaaa
y..yywyyA
y...ywyyA
A...ywyyA
.A..yywyA
..AA.yyyA
......AAA
.......aa
........A
.......yA
.....yyAA
....ttttt
....tOzzz
....OOOOO
""")
TAILS = mirrored("..bbbbb. ..BbbbB. ..iBwBB. .iiwwB.. .iiwBB.. .iwwBB.. iiwwB... iiwBB... iw.BB... i...B...")


def jar(s: Sheet, x: int, gingham: str) -> None:
    s.shade(oval(x + 3, 177, 17, 3))
    with s.part("q") as p:
        glass = tidy(oval(x + 0.5, 167.5, 13.5, 10.5, power=4)) | rect(x - 9, 154, 19, 6)
        p.fill(glass, "$")
        p.fill(edge(glass, 2, 2), "%")
        p.fill(shrunk(shrunk(shrunk(glass))) & (Y > 159), "!")
        p.grid(".w w. w. w. w. w. w. .. w.", x - 11, 162)
        p.grid("! ! ! ! !", x + 11, 163)
    with s.part("d") as p:
        cloth = rect(x - 10, 149, 21, 6, 1) | poly([(x - 9, 153), (x + 9, 153), (x + 13, 157), (x - 13, 157)])
        cloth |= (Y == 158) & (abs(X - x) < 14) & ((X - x + 1) % 6 < 3)
        for threads, colour in enumerate(gingham):
            p.fill(cloth & ((X - x) // 2 % 2 + (Y - 149) // 2 % 2 == threads), colour)
        p.fill(cloth & (Y == 153), "O")
        p.grid("OO.OO .OOO. .O.O.", x + 3, 152)


def paint(s: Sheet) -> None:
    for x, gingham in JARS:
        jar(s, x, gingham)
    s.shade(oval(163, 176, 10, 2.5))
    with s.part("o") as p:
        p.grid(CUP, 152, 161)


def rosette(s: Sheet) -> None:
    inked(s, TAILS, 3, 18)
    with s.part("k") as p:
        u, v = local(10.5, 10.5)
        pleat = np.cos(12 * np.arctan2(v, u))
        p.fill(tidy(np.hypot(u, v) < 9 + 0.7 * pleat), "B")
        p.fill(p.mask & (pleat > 0), "i")
        p.swap(X + Y > 27, "iB", "Bb")
        p.swap(X + Y < 13, "iB", "Ii")
        p.fill(tidy(oval(10.5, 10.5, 6.6, 6.6)), "b")
        banded(p, tidy(oval(10.5, 10.5, 5.6, 5.6)), "Ayw", 1)
        p.grid(ONE, 8, 6, old="w", new="b")


def flag(s: Sheet, frame: int) -> None:
    s.grid("y A " + ") " * 8, 0, 0)
    for x in range(1, 13):
        wave = math.sin(x / 2 - frame * math.pi / 2)
        s.fill(rect(x, 2 + round(x / 6 + wave * x / 9), 1, 5 - x // 3), "Ay"[wave > -0.3])


def save() -> None:
    SCENE.save("rosette", 21, 30, [rosette])
    SCENE.save("flag", 13, 10, (partial(flag, frame=frame) for frame in range(4)))
