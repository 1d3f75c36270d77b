"""The far layer: a chalk headland with its lighthouse, a bridge, a village and a whale."""

import math
from functools import partial

from art.lives_harbour.common import HORIZON, reflect, rig, save_frames, save_strip, slack
from art.painter import Sheet
from art.rooftops.common import arch
from art.shapes import X, Y, below, edge, line, moved, oval, poly, rect, tidy

SHORE = HORIZON + 3
BEAM_FRAMES, WHALE_FRAMES = 16, 20

LIGHTHOUSE = """
    .....-.....
    ....---....
    ...--KK-...
    ..----KK-..
    ...@888@...
    ...@888@...
    ...@888@...
    .-.@@8@@.-.
    .---------.
    ..-------..
    ...XXXXX...
    ...X^999...
    ...X^@99...
    ...X^@99...
    ...X^999...
    ..:::>>>>..
    ..:::>>>>..
    ..:::>>>>..
    ..:::>>>>..
    ..XX^9999..
    ..XX^@999..
    .XXX^@9999.
    .XX^^^9999.
    .XX^---999.
    .XX^---999.
    XXX^---9999
"""
COTTAGE = "..-....... .-------.. ---------. ------XX-- .SSSSSXXX. .SS@SSX@X. .SSSSSXXX."
HOUSE = "...-... ..---.. .--w--. --www-- wwwwwww www@www wwwwwww wwwwwww"
CHAPEL = "..-...... ..-...... .---..... .---..... .SXX..... .S@X..... .SXX----. .SXX----- .SXXSSSS. .SXXS@SS. .SXXSSSS."
YAWL = "...^... ...^^.. ..S^^.. ..S^^^. .SS^^^. .SS^^^^ ...J... JJJJJJJ .JJJJJ."
FLUKES = """
    JJ...........JJ
    JSSJ.......JSSJ
    .JJSSSJ.JSSSJJ.
    .JJJJJSJSJJJJJ.
    ..JJJJJJJJJJJ..
    ....JJJJJJJ....
    ......JJS......
    ......JJS......
    .....JJJS......
    .....JJJS......
    ....JJJJS......
"""


def headland(s: Sheet) -> None:
    top = below([(0, 97), (22, 87), (48, 75), (78, 69), (106, 66), (128, 67), (150, 71), (170, 76)])
    land = top & poly([(0, 0), (160, 60), (162, 80), (165, 82), (166, 89), (170, SHORE - 1), (0, SHORE - 1)])
    land = tidy(land & ~arch(141, 82, 13, 20))
    land |= poly([(178, SHORE - 1), (180, 84), (183, 78), (185, 80), (188, SHORE - 1)])
    land |= poly([(195, SHORE - 1), (197, 88), (199, 88), (202, SHORE - 1)])
    s.fill(land, "X")
    for x, wide, foot in ((56, 9, 97), (73, 5, 92), (86, 7, 97), (110, 7, 97), (132, 9, 99), (176, 6, 99)):
        right = x + wide
        gully = poly([(x, 66), (right, 66), (right, 81), (right - 2, 83), (right - 2, foot), (x + 2, foot - 6)])
        s.fill(land & gully, "S")
        s.fill(land & edge(gully, 3, 0) & (wide > 5), "K")
    s.fill(land & (Y > 86) & (Y % 3 == 0) & ((X + Y * 5) % 17 < Y - 82), "S")
    hem = below([(0, 99), (46, 98), (58, 86), (68, 79), (78, 78), (88, 73), (104, 72), (122, 71), (166, 78)])
    turf = land & ~hem & (X < 168)
    s.fill(land & moved(turf, 0, 2), "S")
    s.fill(turf, "J")
    s.fill(turf & ~moved(top, 4, 3), "K")
    s.fill(edge(turf, 0, -1) & (X > 44), "^")
    for x, wide in ((50, 14), (70, 8), (88, 12), (104, 7), (122, 13), (136, 6), (162, 9), (183, 8), (199, 6)):
        s.fill(tidy(oval(x, SHORE, wide, 2 + wide / 5)) & (Y < SHORE), "J")
    reflect(s, SHORE, "}", 7)
    s.fill((Y == SHORE) & (X > 56) & (X < 206) & (X % 19 < 12), "[")
    s.grid(LIGHTHOUSE, 115, 43)
    s.grid(COTTAGE, 104, 61)
    s.grid(COTTAGE, 42, 80)


def bridge(s: Sheet) -> None:
    deck = 84
    cable = slack((20, deck - 1), (74, 58), 4) | slack((76, 58), (178, 58), 22) | slack((180, 58), (234, deck - 1), 4)
    for x, y in zip(X[cable], Y[cable]):
        if x % 6 == 1:
            rig(s, rect(x, y, 1, deck - y))
    s.fill(cable, "X")
    s.fill(cable & (X % 6 == 1), "@")
    s.fill(rect(10, deck, 236, 3), "J")
    s.fill(rect(10, deck, 236, 1), "K")
    for x in (71, 175):
        tower = rect(x, 57, 9, SHORE - 57) | rect(x - 1, 56, 11, 2) | rect(x - 2, 92, 13, SHORE - 92)
        tower |= rect(x, 53, 2, 3) | rect(x + 7, 53, 2, 3)
        tower &= ~arch(x + 3, 61, 3, 8) & ~arch(x + 3, 73, 3, 11)
        s.fill(tower, "J")
        s.fill(tower & (X > x + 6), "X")
    reflect(s, SHORE, "}", 7)


def village(s: Sheet) -> None:
    hill = below([(0, 97), (20, 86), (44, 78), (76, 70), (104, 75), (130, 88), (160, 97)]) & (Y < SHORE) & (X < 160)
    s.fill(hill, "J")
    s.fill(hill & ~moved(hill, -7, 3), "K")
    s.fill(edge(hill, 0, -1) & (X > 56) & (X < 116), "X")
    s.grid(CHAPEL, 76, 62)
    for y, left, count in ((72, 62, 4), (80, 50, 7), (88, 38, 11)):
        for house in range(count):
            s.grid(HOUSE, left + house * 7, y + house * house % 3 - 1, old="w", new="SYSKS"[(house + y) % 5])
    s.fill(rect(30, SHORE - 2, 94, 2), "=")
    reflect(s, SHORE, "}", 7)


def islet(s: Sheet) -> None:
    land = below([(0, 97), (12, 87), (28, 81), (44, 84), (60, 92), (76, 97)]) & (Y < SHORE) & (X < 76)
    s.fill(land, "J")
    s.fill(land & ~moved(land, -5, 2), "K")
    s.grid(COTTAGE, 26, 83)
    reflect(s, SHORE, "}", 5)


def yawls(s: Sheet) -> None:
    s.grid(YAWL, 0, 89)
    s.grid(YAWL, 16, 91)


def beam(s: Sheet, frame: int) -> None:
    """It turns once round the lantern, which is left clear in the middle."""
    turn = 2 * math.pi * frame / BEAM_FRAMES
    reach = 60 * math.cos(turn)
    along = (X + 0.5 - 60.5) / (reach if abs(reach) > 1 else 1)
    for colour, length, spread in (("4", 1.0, 7.0), ("5", 0.8, 5.4), ("6", 0.55, 4.0), ("7", 0.32, 3.0)):
        streaks = length - (Y * 5 % 3) * 0.06
        s.fill((along > 0) & (along < streaks) & (abs(Y - 8) <= 1.2 + along * spread), colour)
    s.fill(rect(58, 0, 5, 17), ".")
    if abs(reach) < 1 and math.sin(turn) > 0:
        s.fill(rect(51, 8, 19, 1) | rect(60, 2, 1, 13) | tidy(oval(60.5, 8.5, 4, 4)), "@")
        s.fill(rect(55, 8, 11, 1) | oval(60.5, 8.5, 2.5, 2.5), "8")


def whale(s: Sheet, frame: int) -> None:
    """It surfaces, blows, dives with its tail in the air, and stays down for a while."""
    if frame < 9:
        rise = (2, 4, 5, 5, 5, 5, 4, 3, 1)[frame]
        back = tidy(oval(19, 27 - rise, 12, 7)) & (Y < 20)
        s.fill(back, "=")
        s.fill(edge(back, 1, -1), "S")
    if 2 <= frame < 8:
        top = (10, 5, 3, 3, 4, 6)[frame - 2]
        spread = min(frame - 1, 5)
        for side in (-1, 1):
            jet = line((23, 14), (23 + side, top + 2), (23 + side * spread * 0.7, top), (23 + side * spread, top + 3))
            s.fill(jet & ((Y < 9) | (frame < 6)), "8")
    if 9 <= frame < 16:
        s.grid(FLUKES, 4, 20 - (4, 8, 11, 11, 10, 7, 3)[frame - 9], old="J", new="=")
        s.fill(Y >= 20, ".")
    if frame < 18:
        s.fill(rect(8, 20, 22, 1) if frame < 9 else rect(13 - frame // 2, 20, frame - 4, 1), "%")


def save() -> None:
    save_strip("far", 640, 43, SHORE + 7, (462, bridge), (432, islet), (30, village), (164, headland), (380, yawls))
    save_frames("beam", 121, 17, (partial(beam, frame=frame) for frame in range(BEAM_FRAMES)))
    save_frames("whale", 32, 21, (partial(whale, frame=frame) for frame in range(WHALE_FRAMES)))
