"""The audience. Each has its arms apart in one frame, and claps in the other."""

import math
from functools import partial

import numpy as np

from art.bosses.parts import banded, inked, solid
from art.painter import Sheet, mirrored
from art.shapes import Y, blade, oval, poly, stroke, tidy
from art.swarm_show import SCENE

SIZE, AXIS = 37, 18.5
EYES = (".kk. kwkk kkkk .kk.", ".... .kk. k..k ....")
CHEER = "kkkkk kvvvk .kpk. ..k.."
SPECTACLES = mirrored(".AAAA... AwwIIA.. AwkkIAAA AIkkIA.. AIIIIA.. .AAAA...")
BOATER = "...zzzzzT... ...zcczzT... ...BBBBBb... zcccczzzzzTT"
PARTY_HAT = "...w... ...U... ..UUy.. ..Uyy.. .yyyUu. .yUUUu. UUUUyAA"


def features(s: Sheet, y: int, apart: int, clap: int) -> None:
    for x in (15 - apart, 18 + apart):
        s.grid(EYES[clap], x, y)
    for x in (13 - apart, 21 + apart):
        s.grid("PPP ppp", x, y + 5)


def paws(s: Sheet, ramp: str, clap: int, size: float = 3, fur: str = "") -> None:
    for side in (-1, 1):
        x, y = (AXIS + side * size, 32) if clap else (AXIS + side * 13, 28)
        with s.part("e") as p:
            banded(p, tidy(stroke([(AXIS + side * 9, 35), (x, y)], 1.8)), fur or ramp, 1)
            banded(p, tidy(oval(x, y, size, size)), ramp, 1)


def hedgehog(s: Sheet, clap: int) -> None:
    y = 21 + clap
    with s.part("e") as p:
        for reach, colour, shift in ((17, "O", 0), (14, "t", 11)):
            angles = [math.radians(a + shift) for a in range(-132, 133, 11)]
            radii = [reach - 4 * (i % 2) for i in range(len(angles))]
            p.fill(poly([(18 + r * math.sin(a), y - r * math.cos(a)) for a, r in zip(angles, radii)]), colour)
        banded(p, tidy(oval(AXIS, 35, 10, 9)), "Tzz")
        face = oval(AXIS, y + 3, 10.5, 6.5) | oval(14.5, y - 2, 5, 5.5) | oval(22.5, y - 2, 5, 5.5)
        banded(p, tidy(face), "zcx")
        for x in (7, 26):
            p.grid(".zz. zHHz zHHz .zz.", x, y - 7)
    features(s, y - 3, 3, clap)
    s.grid(".skk. .kkk. ..k..", 16, y + 1)
    s.grid(CHEER, 16, y + 4)
    paws(s, "zcx", clap, fur="tTT")


def robin(s: Sheet, clap: int) -> None:
    y = 21 + clap
    for side in (-1, 1):
        tip = (AXIS + side * 17, 35 if clap else 17)
        solid(s, tidy(blade((AXIS + side * 6, 29), tip, 4.5)), "OtT", ink="e")
    with s.part("e") as p:
        banded(p, tidy(oval(AXIS, y, 10, 10) | oval(AXIS, y + 9, 12, 10)), "OtT")
        breast = oval(AXIS, y + 6, 9.5, 7) | oval(14.5, y - 1, 4.5, 5) | oval(22.5, y - 1, 4.5, 5)
        p.fill(oval(AXIS, y + 14, 9, 6), "x")
        banded(p, tidy(breast), "C@a")
    features(s, y - 3, 3, clap)
    s.grid("..e.. .eye. eyyAe .eee." if clap else "..e.. .eye. eyyAe evvve .eAe. ..e..", 16, y)
    inked(s, BOATER, 12, y - 13, ink="e")


def mole(s: Sheet, clap: int) -> None:
    y = 20 + clap
    with s.part("k") as p:
        banded(p, tidy(oval(AXIS, y, 10, 11) | oval(AXIS, y + 11, 12, 13)), "dsl", 3)
        p.fill(tidy(oval(AXIS, y + 3.5, 6, 4.5)), "l")
        p.grid("yy...yy yAyayAy AA...AA", 15, y + 9)
    s.grid(SPECTACLES, 11, y - 6)
    s.grid(".PPP. PwPPp .ppp. k.k.k .kwk. ..w..", 16, y)
    inked(s, "..dddddn.. ..dsdddn.. ..dsdddn.. ..UUUUUu.. dsddddddnn", 13, y - 14)
    paws(s, "pPP", clap, 3.8, "dss")


def caterpillar(s: Sheet, clap: int) -> None:
    y = 18 + clap
    for x, top, radius in ((31, 34, 4.5), (26, 31 + clap, 5.5), (20, 33, 6), (14, 30, 6.5)):
        solid(s, tidy(oval(x, top, radius, radius)), "mNL", ink="f")
        s.grid("yy yA", int(x) + 1, top - 2)
    with s.part() as p:
        for side in (-1, 1):
            p.fill(stroke([(AXIS + side * 5, y - 7), (AXIS + side * (8 + clap), y - 12)], 0.8), "f")
            inked(p, "PPp Ppp ppV", 17 + side * (9 + clap), y - 14, ink="f")
        solid(p, tidy(oval(AXIS, y, 11, 9, power=2.3)), "NML", 2, 2, "f")
        features(p, y - 3, 3, clap)
        p.grid(CHEER, 16, y + 3)
        inked(p, PARTY_HAT, 15, y - 15, ink="f")
        p.px[:] = np.roll(p.px, -3 - clap, axis=1)


def rabbit(s: Sheet, clap: int) -> None:
    y = 22 + clap
    for side in (-1, 1):
        ear = (AXIS + side * (5 + clap), y - 12)
        solid(s, tidy(oval(*ear, 3.2, 9, side * (8 + 10 * clap))), "Tzc", 1, ink="e")
        s.fill(tidy(oval(*ear, 1.3, 6.5, side * (8 + 10 * clap))), "P")
    solid(s, tidy(oval(AXIS, 37, 10, 9)), "bBi", ink="e")
    solid(s, tidy(oval(AXIS, y - 1, 8.5, 7) | oval(AXIS, y + 2, 10.5, 5.5)), "Tzc", ink="e")
    s.fill(tidy(oval(AXIS, y + 3.5, 4.5, 3.5)), "x")
    features(s, y - 4, 3, clap)
    s.grid(".ppp. ..p.. k.k.k .kwk. .kwk. ..k..", 16, y)
    paws(s, "cxw", clap, fur="bBB")


def frog(s: Sheet, clap: int) -> None:
    y = 23 + clap
    with s.part("f") as p:
        eyes = oval(12, y - 7, 4.5, 4.5) | oval(25, y - 7, 4.5, 4.5)
        banded(p, tidy(oval(AXIS, y, 12.5, 7.5) | eyes | oval(AXIS, 35, 10, 9)), "qjQ")
        p.fill(tidy(oval(AXIS, 37, 6, 6)), "h")
        p.fill(tidy(oval(12, y - 7, 3, 3) | oval(25, y - 7, 3, 3)), "w")
        p.fill(tidy(oval(AXIS, y - 1, 7, 6 - 2 * clap)) & (Y >= y), "v")
        p.fill(p.where("v") & oval(AXIS, y + 5, 4, 3), "p")
    features(s, y - 9, 5, clap)
    paws(s, "qjQ", clap)


def save() -> None:
    """Neighbours clap in turn."""
    for turn, painter in enumerate((hedgehog, robin, mole, caterpillar, rabbit, frog)):
        SCENE.save(painter.__name__, SIZE, SIZE, (partial(painter, clap=(frame + turn) % 2) for frame in range(2)))
