"""The middle layer: the cathedral, its chapter house and its bell tower."""

from functools import partial

import numpy as np

from art.lives_cathedral.common import PERIOD, disc, lancet, save_strip
from art.painter import Sheet
from art.rooftops.common import gable, sided, tree
from art.shapes import Mask, X, Y, edge, grown, line, local, moved, oval, poly, rect

FOOT = 180


def block(s: Sheet, x: int, top: int, w: int, ledges: tuple[int, ...] = ()) -> None:
    """A wall down to the ground, with a shaded flank and string courses."""
    sided(s, rect(x, top, w, FOOT - top), "UW", x + max(1, w // 4))
    s.fill(rect(x + w - 1, top, 1, FOOT - top), "E")
    for y in ledges:
        s.fill(rect(x - 1, y, w + 2, 1), "E")
        s.fill(rect(x, y + 1, w, 1), "U")


def needle(s: Sheet, x: float, top: int, half: float, height: int, ramp: str = "UE") -> None:
    cone = gable(x, top, half, height)
    crockets = (moved(cone, 1, 0) | moved(cone, -1, 0)) & ((Y - top) % 5 == 4) & (height > 14)
    sided(s, cone | crockets, ramp, x - 0.5)


def pinnacle(s: Sheet, x: int, top: int, w: int = 3) -> None:
    block(s, x, top + 8, w)
    needle(s, x + w / 2, top, w / 2 + 0.6, 9)


def window(s: Sheet, x: int, y: int, w: int, h: int, glass: str) -> None:
    """Stained glass, in chevrons of two colours round a lozenge of the third."""
    light = lancet(x, y, w, h)
    s.fill(grown(light), "B")
    s.fill(light, glass[0])
    s.fill(light & ((Y - y + abs(X - x - w // 2)) % 8 > 4), glass[1])
    s.fill(light & (abs(X - x - w // 2) * 3 + abs(Y - y - h // 2 + 1) * 3 < w + 2), glass[2])
    s.fill(rect(x - 1, y + h + 1, w + 2, 1), "E")


def louvres(s: Sheet, x: int, y: int, w: int, h: int) -> None:
    s.fill(lancet(x, y, w, h), "B")
    s.fill(lancet(x, y, w, h) & (Y % 3 == 0) & (Y > y + 3), "U")


def spokes(x: float, y: float) -> Mask:
    u, v = local(x, y)
    return np.asarray(abs(np.minimum(abs(u), abs(v)) - 0.414 * np.maximum(abs(u), abs(v))) < 0.5)


def rose(s: Sheet, cx: int, cy: int, radius: int) -> None:
    x, y = cx + 0.5, cy + 0.5
    s.fill(disc(x, y, radius + 2.4), "E")
    s.fill(disc(x, y, radius + 1.3), "B")
    s.fill(disc(x, y, radius + 0.3), "M")
    for i in range(8):
        turn = i * np.pi / 4
        s.fill(disc(x + np.sin(turn) * radius * 0.72, y + np.cos(turn) * radius * 0.72, radius * 0.27), "@?"[i % 2])
    s.fill(disc(x, y, radius + 0.3) & spokes(x, y), "U")
    s.fill(disc(x, y, radius * 0.42), "g")
    s.fill(disc(x, y, radius * 0.3), "K")
    s.fill(disc(x, y, 1.5), "N")


def copper(s: Sheet, slope: Mask) -> None:
    s.fill(slope, "G")
    s.fill(slope & (X % 4 == 0) | edge(slope, 0, 1), "F")


def flyer(s: Sheet, wall: int, top: int, pier: int, drop: int) -> None:
    """A flying buttress, which slopes down from a wall to a pier on either side of it."""
    beam = poly([(wall, top), (pier, top + drop), (pier, top + drop + 12), (wall, top + drop + 12)])
    beam &= ~oval(wall, top + drop + 13, abs(pier - wall), drop + 9)
    s.fill(beam, "W")
    s.fill(edge(beam, 0, -1), "E")


def west_front(s: Sheet) -> None:
    s.fill(gable(42.5, 62, 16, 18) | rect(26, 80, 34, FOOT), "W")
    s.fill(edge(gable(42.5, 62, 16, 18), 0, -1) | rect(42, 57, 1, 6) | rect(41, 59, 3, 1), "E")
    louvres(s, 41, 69, 3, 7)
    rose(s, 42, 92, 11)
    s.fill(rect(26, 108, 34, 1), "E")
    s.fill(rect(28, 110, 30, 5) & (X % 3 != 0), "U")
    for inset, colour in enumerate("EUBM?"):
        s.fill(lancet(32 + 2 * inset, 117 + 2 * inset, 21 - 4 * inset, 40), colour)
    for x in (5, 59):
        needle(s, x + 10.5, 22, 8, 38, "FG")
        s.fill(rect(x + 10, 18, 1, 5) | rect(x + 9, 19, 3, 1), "E")
        block(s, x, 60, 21, (60, 82, 108))
        for side in (x - 1, x + 19):
            pinnacle(s, side, 48)
        for side in (x + 5, x + 12):
            louvres(s, side, 65, 5, 15)
        window(s, x + 8, 89, 5, 14, "?Mg")
        louvres(s, x + 7, 115, 7, 20)


def bays(s: Sheet, left: int, count: int) -> None:
    width = count * 19
    copper(s, rect(left, 77, width, 12))
    s.fill(rect(left, 76, width, 1), "E")
    s.fill(rect(left, 89, width, FOOT), "U")
    s.fill(rect(left, 89, width, 1), "E")
    copper(s, rect(left, 111, width, 6))
    s.fill(rect(left, 117, width, 1), "E")
    for i in range(count):
        x = left + i * 19
        window(s, x + 6, 93, 7, 15, ("@MQ", "?Mg", "M@Q")[i % 3])
        window(s, x + 7, 121, 5, 13, ("?M@", "@M?")[i % 2])
        pinnacle(s, x - 1, 82)
        block(s, x - 2, 112, 5)
        needle(s, x + 0.5, 103, 3, 10)


def crossing(s: Sheet) -> None:
    needle(s, 157.5, 16, 7, 38, "FG")
    block(s, 146, 54, 23, (54, 70))
    for x in (145, 167):
        pinnacle(s, x, 43)
    for x in (151, 156, 161):
        louvres(s, x, 58, 3, 10)
    front = gable(157.5, 68, 17, 19)
    s.fill(front | rect(141, 87, 33, FOOT), "W")
    s.fill(edge(front, 0, -2), "E")
    rose(s, 157, 92, 8)
    s.fill(rect(141, 106, 33, 1), "E")
    for x, y in ((147, 115), (155, 111), (163, 115)):
        window(s, x, y, 5, 136 - y, "@M?" if x == 155 else "?M@")
    for x in (137, 173):
        pinnacle(s, x, 70, 5)


def apse(s: Sheet) -> None:
    for top in (90, 106):
        flyer(s, 232, top, 250, 9)
    flyer(s, 252, 110, 267, 8)
    copper(s, poly([(215, 76), (219, 76), (233, 88), (215, 88)]))
    block(s, 216, 89, 17, (89,))
    window(s, 223, 94, 5, 15, "?Mg")
    copper(s, poly([(216, 118), (234, 118), (249, 127), (216, 127)]))
    block(s, 216, 128, 34, (128,))
    pinnacle(s, 214, 82)
    pinnacle(s, 249, 84, 5)
    pinnacle(s, 266, 104, 5)


def cathedral(s: Sheet) -> None:
    bays(s, 81, 3)
    bays(s, 177, 2)
    apse(s)
    crossing(s)
    west_front(s)


def chapter_house(s: Sheet) -> None:
    for wall, pier in ((22, 7), (66, 81)):
        flyer(s, wall, 110, pier, 8)
        pinnacle(s, pier - 2, 104, 5)
    s.fill(gable(44.5, 78, 25, 28), "G")
    s.fill(poly([(44, 78), (34, 105), (0, 105)]) & s.where("G"), "F")
    s.fill(line((44, 79), (55, 105)), "F")
    sided(s, rect(41, 74, 7, 9), "UW", 43)
    s.fill(lancet(43, 76, 3, 5), "?")
    needle(s, 44.5, 62, 4.5, 12, "FG")
    block(s, 22, 106, 45, (106,))
    for x, w in ((25, 5), (40, 9), (59, 5)):
        window(s, x, 112, w, 20, "M?g" if w > 5 else "@MQ")
    for x in (33, 53):
        pinnacle(s, x, 97)


def bell_tower(s: Sheet) -> None:
    """Its belfry is open, so that the sky shows round the bell."""
    copper(s, poly([(26, 106), (66, 106), (72, 118), (26, 118)]))
    block(s, 26, 119, 45, (119,))
    for x in (38, 50, 62):
        window(s, x - 1, 123, 5, 10, "?M@")
    needle(s, 17.5, 36, 9, 26, "FG")
    block(s, 6, 62, 23, (62, 88, 112))
    s.fill(grown(lancet(12, 67, 11, 19)), "B")
    s.fill(lancet(12, 67, 11, 19), ".")
    s.grid("...U... ...U... ...U... ...U... ...U... ...U... ..UWE.. .UWWWE. .UWWWE. .UWWWE. UWWWWWE ...U...", 14, 68)
    for x in (5, 27):
        pinnacle(s, x, 51)
    window(s, 15, 95, 5, 12, "@MQ")
    louvres(s, 15, 118, 5, 12)


def grove(s: Sheet, start: int) -> None:
    for x in range(-20, 350, 20):
        turn = (x + start) * 2 * np.pi / PERIOD
        tree(s, x, round(149 + 3 * np.sin(7 * turn) + 2 * np.sin(13 * turn)), 14, "UHW")
    turn = (X + start) * 2 * np.pi / PERIOD
    s.fill(Y >= 148 + 2 * np.sin(11 * turn) + np.sin(24 * turn), "3")
    s.fill((Y == 143) & ((X + start) % 64 < 36), "3")
    s.fill(Y >= 155 + 2 * np.sin(9 * turn + 1) + np.sin(21 * turn), "4")


def save() -> None:
    trees = [(x, partial(grove, start=x)) for x in (0, 320)]
    save_strip("minster", 16, FOOT, [(110, cathedral), (430, chapter_house), (570, bell_tower), *trees])
