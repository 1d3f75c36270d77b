"""The sunrise, and the five districts that the cat has crossed, from left to right."""

import math

import numpy as np

from art.painter import Sheet
from art.rooftops.common import arch, gable, sided, tree
from art.shapes import X, Y, below, edge, line, oval, poly, rect, shrunk, stroke, tidy

SUN = (122, 88)
FOOT = 112


def sky(s: Sheet) -> None:
    s.bands("0123456", (12, 27, 42, 56, 70, 86), seed=3)
    angle = np.degrees(np.arctan2(Y - SUN[1], X - SUN[0]))
    s.swap(((angle + 7) % 30 < 11) & (Y < SUN[1]), "0123456", "1234567")
    for radius, colour in ((36, "6"), (29, "7"), (22, "w")):
        s.fill(tidy(oval(*SUN, radius, radius)), colour)
    s.bank([(40, 30, 18, 12), (18, 36, 15, 8), (62, 35, 14, 8), (82, 40, 16, 3), (0, 40, 14, 4)], "347", 42)
    s.bank([(204, 20, 14, 9), (186, 25, 12, 5), (222, 24, 13, 6), (238, 28, 12, 2)], "347", 29)
    s.bank([(186, 61, 10, 5), (172, 65, 12, 3), (198, 65, 10, 3)], "347", 66)


def house(s: Sheet, x: int, y: int, w: int, ramp: str) -> None:
    s.fill(rect(x, y, w, FOOT - y), ramp[0])
    s.fill(gable(x + w / 2, y - 4, w / 2 + 1, 4) | rect(x + w - 2, y - 5, 1, 4), ramp[1])
    s.fill(rect(x + w - 1, y, 1, FOOT - y), ramp[1])
    s.fill(rect(x + 2, y + 2, 1, 2), "6")


def terraces(s: Sheet) -> None:
    s.grid("...)... .))))). ))))))) .((((). .((((). .))))). .).).). .).).). .))))). .).).). .).).). .).).).", 5, 76)
    for step in range(5):
        house(s, step * 7 - 2, 90 + step * 2, 7, "()")
    s.fill(rect(0, 101, 36, 11), ")")
    s.fill(rect(0, 101, 36, 1), "(")
    for x in range(1, 34, 7):
        s.fill(arch(x, 104, 5, 8), "8")


def market(s: Sheet) -> None:
    wheel = tidy(oval(46.5, 87.5, 11, 11))
    s.fill(wheel & ~shrunk(wheel), "[")
    for spoke in range(8):
        x, y = 46 + 11 * math.cos(spoke * math.pi / 4), 87 + 11 * math.sin(spoke * math.pi / 4)
        s.fill(line((46, 87), (x, y)), "[")
        s.fill(rect(round(x) - 1, round(y), 3, 2), "]")
    s.fill(line((46, 87), (41, 104)) | line((46, 87), (51, 104)), "]")
    sided(s, tidy(oval(61, 99, 7, 8)) | rect(60, 88, 1, 4), "][", 60)
    s.fill(rect(36, 100, 34, 12), "]")
    s.fill(rect(37, 103, 32, 2) & (X % 4 == 0), "6")


def harbour(s: Sheet) -> None:
    s.fill(rect(70, 102, 34, 10), "<")
    for x, y, w in ((80, 103, 9), (93, 105, 8), (76, 107, 6)):
        s.fill(rect(x, y, w, 1), "7")
    tower = poly([(74, 85), (77, 85), (78, 102), (73, 102)])
    s.fill(tower, ">")
    s.fill(tower & (Y // 3 % 2 == 0), "L")
    s.grid("..>>.. .>>>>. .>77>. .>77>. >>>>>>", 73, 80)
    s.grid(
        "....>........ ....>...>.... ..<<><..>.... .<<<><.<><... .<<<><<<><<.. ....>...>.... .<<<><<<><<.. "
        "<<<<><<<><<<. <<<<><<<><<<. ....>...>...> >>>>>>>>>>>>. .>>>>>>>>>>..",
        84,
        90,
    )


def cathedral(s: Sheet) -> None:
    s.fill(rect(118, 94, 22, 18) | gable(132.5, 80, 2, 14), "}")
    s.fill(rect(118, 98, 22, 14), "{")
    s.fill(rect(110, 90, 9, 22) | gable(114.5, 85, 4.5, 5), "{")
    for x in (105, 118):
        sided(s, rect(x, 84, 6, 28) | gable(x + 3, 68, 3, 16), "}{", x + 3)
        s.fill(rect(x + 2, 87, 1, 4), "6")
    s.grid(".6. 6p6 .6.", 113, 92)
    s.fill(rect(126, 100, 13, 4) & (X % 4 == 0), "6")


def works(s: Sheet) -> None:
    for x, top in ((146, 80), (153, 86)):
        sided(s, rect(x, top, 3, FOOT - top) | rect(x - 1, top + 1, 5, 1), "+=", x + 1)
        s.grid("....888. ..888888 .88.88.. 88......", x + 1, top - 5)
    s.fill(rect(160, 95, 15, 17) | oval(167.5, 95, 7.5, 2), "+")
    s.fill(rect(160, 90, 15, 20) & ((X % 7 == 6) | (Y % 5 == 0)), "=")
    s.fill(rect(140, 98, 20, 14) & (Y >= 98 + X % 5), "=")
    s.fill(rect(141, 105, 18, 1) & (X % 3 == 0), "A")


def fields(s: Sheet) -> None:
    s.fill(below([(0, 109), (50, 108), (100, 110), (150, 108), (200, 104), (320, 100)]), "L")
    far = below([(0, 112), (50, 110), (100, 112), (150, 110), (200, 105), (320, 101)])
    strip = X + (Y - FOOT) * (SUN[0] - X) // 22
    for crop, colour in enumerate("JQJcQ"):
        s.fill(far & (strip // 27 % 5 == crop), colour)
    s.fill(far & (strip % 27 < 2), "j")
    s.fill(edge(far, 0, -1), "J")
    for x, y, size in ((9, 112, 4), (17, 113, 3), (66, 111, 3), (72, 110, 4), (101, 112, 3), (170, 107, 4)):
        tree(s, x, y, size, "jQJ")
    near = below([(0, 117), (30, 119), (70, 123), (110, 121), (150, 119), (190, 116), (320, 115)])
    s.fill(near, "Q")
    s.fill(edge(near, 0, -2), "J")
    s.fill(below([(0, 127), (50, 125), (100, 129), (150, 127), (320, 124)]), "j")
    lane = stroke([(150, 109), (142, 112), (150, 116), (134, 122), (128, 128), (142, 136)], 1.2, 7, squash=0.5)
    s.fill(lane & far, "7")
    s.fill(edge(lane, 1, 1) & far, "c")
    for x, y, flip in ((14, 120, False), (29, 122, True), (41, 121, False), (163, 120, True)):
        s.grid(".www.. wwwwdd Lwwwd. .d.d..", x, y, flip)
    for x in range(0, 240, 11):
        crown = tidy(oval(x, 138, 8, 5 + x * 7 % 3))
        s.fill(crown, "q")
        s.fill(edge(crown, -1, -1) & (Y < 135), "Q")


def country(s: Sheet) -> None:
    sky(s)
    s.fill(below([(0, 92), (30, 97), (70, 102), (130, 102), (170, 99), (220, 90), (320, 86)]), "8")
    for district in (terraces, harbour, market, cathedral, works):
        district(s)
    fields(s)
