"""The far shore: a cathedral on its hill, a lighthouse, a viaduct, a castle and a windmill."""

import math
from collections.abc import Sequence

from art.painter import Sheet, mirrored
from art.rooftops.common import HORIZON, PALETTE, arch, gable, save_strip, sided
from art.shapes import Point, X, Y, below, edge, moved, oval, poly, rect, stroke

COTTAGE = "....d.... ...eedd.. ..eeeedd. .eeeeeeed .ccccccc. .ccccfcc. .ccccfcc. .ccccccc."
TERRACE = ".e......e... .eeeeeeeeed. eeeeeeeeeeed .cccccccccc. .cccccccfcc. .cccccccfcc. .cccccccccc."
TALL = "...ed... ..eeed.. .eeeeed. eeeeeeed .cccccc. .cccccc. .cccccc. .cccccc. .cccccc. .cccccc."
CYPRESS = ".a. .a. aaa aaa aaa aaa .a."
LANTERN = ".....c ....cc ...ccc ..cccc ...c77 ...c77 ...c77 .ccccc ..cccc"


def hill(s: Sheet, ridge: Sequence[Point]) -> None:
    land = below(ridge) & (Y <= HORIZON + 1) & (X >= ridge[0][0]) & (X <= ridge[-1][0])
    s.fill(land, "a")
    s.fill(land & ~moved(land, -9, 5), "b")
    s.fill(land & (Y == HORIZON + 1), "c")
    for drop, inset in ((1, 4), (3, 14), (5, 30)):
        shore = (X > ridge[0][0] + inset) & (X < ridge[-1][0] - inset) & ((X + drop * 9) % 37 < 30)
        s.fill(shore & (Y == HORIZON + 1 + drop), "a")


def village(s: Sheet, places: Sequence[Point]) -> None:
    """Each house stands clear of the next, since a crowd of them turns to mush."""
    for number, (x, foot) in enumerate(places):
        house = (COTTAGE, TERRACE, TALL, COTTAGE, TERRACE)[number % 5]
        s.grid(house, x, foot - len(house.split()))


def cathedral(s: Sheet, x: int, foot: int) -> None:
    sided(s, gable(x + 43, foot - 37, 3, 15), "ce", x + 43)
    s.fill(rect(x + 22, foot - 23, 32, 7, 1) | rect(x + 22, foot - 17, 34, 1), "e")
    s.fill(rect(x + 22, foot - 16, 33, 18) | arch(x + 50, foot - 12, 12, 14), "d")
    s.fill(rect(x + 22, foot - 16, 33, 2) | rect(x + 22, foot - 16, 6, 18), "c")
    for dx in range(31, 56, 7):
        s.fill(rect(x + dx + 1, foot - 11, 1, 4), "f")
    s.fill(rect(x + 6, foot - 23, 13, 25) | gable(x + 12.5, foot - 30, 6, 7), "d")
    for left in (x - 1, x + 18):
        sided(s, rect(left, foot - 32, 8, 34), "cd", left + 3)
        sided(s, gable(left + 4, foot - 48, 3.5, 16), "ce", left + 4)
        s.fill(rect(left, foot - 35, 1, 3) | rect(left + 7, foot - 35, 1, 3) | rect(left, foot - 21, 8, 1), "c")
        s.fill(rect(left + 4, foot - 29, 1, 4), "f")
    s.grid(".fff. ff7ff f7c7f ff7ff .fff.", x + 10, foot - 20)
    s.fill(arch(x + 10, foot - 8, 5, 9), "c")


def lighthouse(s: Sheet, x: int) -> None:
    tower = gable(x + 0.5, 30, 6.5, 74) & (Y >= 72)
    s.fill(tower, "^")
    s.fill(tower & ((Y - 72) // 6 % 2 == 1), "I")
    s.swap(edge(tower, -3, 0), "^I", "(J")
    s.fill(rect(x + 1, 74, 1, 2) | rect(x + 1, 86, 1, 2), "f")
    s.grid(mirrored(LANTERN), x - 5, 63)
    s.grid(COTTAGE, x + 6, 96)
    for dx, size in ((12, 8), (-11, 6), (1, 8), (-19, 3), (22, 4)):
        s.cel(oval(x + dx, HORIZON + 2, size * 1.3, size * 0.8) & (Y < HORIZON + 2), "ccd", side=-1)
    s.fill(rect(x - 18, HORIZON + 3, 40, 1) | rect(x - 6, HORIZON + 5, 16, 1), "a")


def cathedral_shore(s: Sheet) -> None:
    s.fill(below([(0, 90), (30, 80), (62, 86), (110, 96), (170, 101), (190, 106), (320, 110)]) & (Y < HORIZON), "-")
    s.fill(below([(250, 116), (276, 107), (298, 99), (320, 90)]) & (Y < HORIZON), "-")
    cathedral(s, 100, 85)
    hill(s, [(20, 108), (55, 96), (92, 86), (128, 84), (160, 88), (176, 99), (192, 108)])
    village(s, [(78, 97), (146, 97), (58, 105), (96, 105), (128, 104), (164, 105)])
    for x, y in ((66, 86), (95, 80), (163, 84), (115, 89), (119, 90), (154, 99)):
        s.grid(CYPRESS, x, y)
    lighthouse(s, 254)


def castle(s: Sheet, x: int, foot: int) -> None:
    sided(s, rect(x + 14, foot - 26, 13, 20) | rect(x + 14, foot - 28, 13, 2) & (X % 3 != 0), "cd", x + 18)
    s.fill(rect(x, foot - 11, 42, 16) | rect(x, foot - 13, 42, 2) & (X % 4 < 2), "d")
    s.fill(arch(x + 18, foot - 7, 6, 10), "c")
    for dx, height in ((-3, 19), (36, 22), (25, 33)):
        sided(s, rect(x + dx, foot - height, 7, height + 4 if height < 30 else 18), "cd", x + dx + 3)
        sided(s, gable(x + dx + 3.5, foot - height - 9, 5, 9), "ce", x + dx + 3)
        s.fill(rect(x + dx + 4, foot - height + 3, 1, 3), "f")
    s.fill(rect(x + 20, foot - 22, 2, 4), "f")


def castle_shore(s: Sheet) -> None:
    ridge = [(0, 90), (28, 76), (60, 84), (110, 72), (160, 88), (215, 82), (270, 97), (300, 96), (320, 90)]
    s.fill(below(ridge) & (Y < HORIZON), "-")
    s.fill(rect(90, 91, 110, HORIZON - 89), "d")
    s.fill(rect(90, 93, 110, 1), "c")
    for x in range(100, 200, 12):
        s.fill(arch(x, 96, 9, 12), "c")
        s.fill(arch(x + 2, 97, 7, 11), "-")
    castle(s, 44, 82)
    hill(s, [(4, 108), (24, 96), (42, 83), (66, 82), (88, 85), (104, 98), (122, 108)])
    sided(s, gable(232.5, 44, 7, 44) & (Y >= 68), "cd", 231)
    sided(s, arch(228, 63, 9, 6), "ce", 231)
    s.fill(rect(233, 80, 2, 4), "f")
    hill(s, [(176, 108), (198, 92), (230, 86), (262, 93), (300, 108)])
    village(s, [(30, 104), (68, 104), (84, 102), (204, 102), (250, 102)])
    for x, y in ((42, 91), (62, 91), (214, 83), (218, 82), (246, 84), (238, 97)):
        s.grid(CYPRESS, x, y)


def sails(turn: float) -> Sheet:
    s = Sheet(PALETTE)
    for quarter in range(4):
        angle = (turn + quarter) * math.pi / 2
        dx, dy = math.cos(angle), math.sin(angle)
        corners = [(4, 0), (13, 0), (13, 3), (4, 3)]
        s.fill(poly([(15 + dx * out - dy * side, 15 + dy * out + dx * side) for out, side in corners]), "M")
        s.fill(stroke([(15.5, 15.5), (15.5 + dx * 13, 15.5 + dy * 13)], 0.6), "c")
    return s


def beam(turn: float) -> Sheet:
    """It shortens and widens as it swings towards the eye."""
    s, reach = Sheet(PALETTE), 70 * math.cos(turn * 2 * math.pi)
    out = (X - 70) / (reach or 1)
    s.fill((out > 0) & (abs(Y - 11) <= 1 + out * 8) & (out < 1 - ((Y - 11) / 26) ** 2), "7")
    return s


def save() -> None:
    save_strip("hills", 36, HORIZON + 7, cathedral_shore, castle_shore)
    PALETTE.save("sails", *(sails(step / 6).cut(w=31, h=31) for step in range(6)))
    PALETTE.save("beam", *(beam((step + 0.5) / 24).cut(w=141, h=23) for step in range(24)))
