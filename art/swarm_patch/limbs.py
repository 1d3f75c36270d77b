"""Her arms: a watering can of honeydew on the left, and a baby's bottle on the right."""

import math
from dataclasses import dataclass

from art.bosses.parts import banded, finished, inked, solid
from art.painter import Sheet
from art.shapes import Field, Mask, Point, X, Y, edge, line, local, oval, poly, shrunk, stroke, tidy
from art.swarm_patch import CONSOLE

WINDING, STUMP = 2, 3
FIST = ".hLM. hLMMN kkMMN LMMNm kkMNm .MNm."
DRIPS = (
    "..y.. ..y.. .yyA. ywyAa yyAAa .Aaa.",
    "..y.. ..y.. ..y.. ..yA. .yyA. ywyAa yyAAa .Aaa.",
    "..yyA.. ...y... ..yyA.. .yyyAA. ywwyAAa ywyAAAa yyAAAaa .AAAaa. ..aaa..",
)
DAISY = "..w.w.. .wwwww. wwyyAwW .wyAaW. wwAaaWW .wWWWW. ..W.W.."
HEART = ".pp.pp. pPppppV ppppppV .ppppV. ..ppV.. ...V..."
KNOT = "ww.ww wWwWl .lWl."


@dataclass(frozen=True)
class Held:
    """The middle of a thing in her hand, and how far it is turned clockwise."""

    x: float
    y: float
    turn: float

    def at(self, u: float, v: float) -> Point:
        c, s = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return self.x + u * c - v * s, self.y + u * s + v * c

    def axes(self) -> tuple[Field, Field]:
        return local(self.x, self.y, self.turn)

    def oval(self, u: float, v: float, ru: float, rv: float, power: float = 2) -> Mask:
        return tidy(oval(*self.at(u, v), ru, rv, self.turn, power))


def sleeve(s: Sheet, x: int) -> None:
    with s.part("k") as p:
        puff = tidy(oval(x, 37, 7, 5.5))
        banded(p, puff, "VpP", 2, 1)
        p.grid("w..w .... ..w.", x - 3, 34)


def arm(s: Sheet, shoulder: int, elbow: Point, hand: Point) -> None:
    solid(s, tidy(stroke([(shoulder, 38), elbow, hand], 3.2, 2.2)), "mML", 1)
    sleeve(s, shoulder)


def can(s: Sheet, held: Held) -> None:
    u, v = held.axes()
    solid(s, held.oval(0, -8, 7.5, 12) & ~held.oval(0, -8, 5.2, 9.6) & (v < -7), "bBi", 1)
    solid(s, tidy(stroke([held.at(-6, 8), held.at(-12, 3), held.at(-16, -5)], 3, 1.8)), "BiI", 2)
    with s.part("k") as p:
        banded(p, tidy(poly([held.at(*corner) for corner in ((-16, -3), (-21, -6), (-14, -11))])), "taA", 1)
        rose = tidy(oval(*held.at(-17, -8), 5.2, 2.4, held.turn - 35))
        p.fill(rose, "y")
        p.fill(shrunk(rose) & (X % 2 == 0) & (Y % 2 == 0), "t")
    with s.part("k") as p:
        tin = tidy((abs(u) < 7.4 + v / 10) & (v > -8) & (v < 14 - u * u / 36))
        p.fill(tin, "B")
        p.fill(tin & (u < -2.5), "i")
        p.fill(tin & (abs(u + 5) < 0.8), "I")
        p.fill(tin & (u > 5.5), "b")
        p.swap(tin & (abs(v + u * u / 36 - 11) < 1), "bBiI", "aAyw")
        x, y = held.at(0.5, 3)
        p.grid(DAISY, round(x) - 3, round(y) - 3)
    with s.part("k") as p:
        honey = held.oval(0, -8, 7.6, 2.8) | stroke([held.at(-4, -7), held.at(-4, -2)], 1.5)
        banded(p, honey | stroke([held.at(4, -7), held.at(4, -4)], 1.5), "aAy", 1, 2)


def bottle(s: Sheet, held: Held, swell: float) -> None:
    u, v = held.axes()
    with s.part("k") as p:
        teat = held.oval(0, 13, 5.5, 4.5) | held.oval(0, 17, 1.8, 4)
        banded(p, teat | held.oval(0, 20.5 + swell, 2.9 + swell, 2.8 + swell), "aAy", 2)
    with s.part("k") as p:
        glass = held.oval(0, -5, 9.5, 14, 3.6) | held.oval(0, 8, 6, 4)
        p.fill(glass, "I")
        p.fill(glass & (u > 6), "i")
        milk = shrunk(glass) & (Y > held.y - 10 + (X + held.y) % 8 // 4)
        p.fill(milk, "w")
        p.fill(milk & (u > 5.5), "W")
        p.fill(shrunk(shrunk(glass)) & ~milk & (abs(u + 5) < 1), "w")
        for mark, length in ((-6, 5), (-2, 3), (2, 5)):
            p.fill(line(held.at(6.5 - length, mark), held.at(6, mark)), "B")
        x, y = held.at(-3, -3)
        p.grid(HEART, round(x) - 3, round(y) - 3)
    with s.part("k") as p:
        collar = held.oval(0, 11.5, 7.5, 2.4, 5)
        banded(p, collar, "VpP", 1)
        p.swap(shrunk(collar) & (u % 3 < 1), "p", "V")


def stump(s: Sheet, shoulder: int, side: int) -> None:
    """A throbbing fist in a bandage."""
    x = shoulder + 13 * side
    arm(s, shoulder, (shoulder + 8 * side, 40), (x, 34))
    inked(s, KNOT, x - 2 + side, 22)
    with s.part("k") as p:
        wad = tidy(oval(x, 31, 5, 6, 15 * side))
        p.fill(wad, "w")
        p.fill(edge(wad, 1, 2), "W")
        p.fill(wad & (local(x, 31, -25 * side)[1] % 4 < 1), "l")


def left(frame: int) -> Sheet:
    s = Sheet(CONSOLE)
    if frame == STUMP:
        stump(s, 36, -1)
        return s
    held = (Held(24, 33, -8), Held(24, 34, -14), Held(21, 14, -68))[frame]
    hand = held.at(-4, 13) if frame == WINDING else held.at(7, 9)
    arm(s, 36, (30, 32) if frame == WINDING else (35, 42), hand)
    can(s, held)
    inked(s, FIST, hand[0] - 3, hand[1] - 3)
    inked(s, DRIPS[frame], *((1, 34), (1, 36), (4, 33))[frame])
    return s


def right(frame: int) -> Sheet:
    s = Sheet(CONSOLE)
    if frame == STUMP:
        stump(s, 12, 1)
        return s
    held = (Held(32, 30, -6), Held(32, 31, -11), Held(29, 20, -30))[frame]
    hand = held.at(-9, 5)
    arm(s, 12, (20, 35) if frame == WINDING else (20, 42), hand)
    bottle(s, held, 2.4 * (frame == WINDING))
    inked(s, FIST, hand[0] - 2, hand[1] - 3, flip=True)
    return s


def save() -> None:
    for limb in (left, right):
        CONSOLE.save(f"swarm_aphid_{limb.__name__}", *(finished(limb(frame), 48, 76) for frame in range(4)))
