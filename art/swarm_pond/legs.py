"""The Widow's fans of legs. Both are painted as the left one, and the right is then turned over."""

import math

from art.bosses.parts import inked, solid
from art.bosses.pose import Pose
from art.painter import Sheet
from art.shapes import Point, edge, line, local, stroke, tidy

WINDING, STUMP = 2, 3
HIP = 44, 45
BOOT = """
....wWwW
....Pppp
.....pyV
....PppV
..PPppyV
PPppppVV
pppVV..V
"""
KICKING_BOOT = """
Pp......
Ppp.....
.Ppp....
.PppPPPw
.ppypypW
..Vppppw
VVVVV.VW
"""
SOCK = """
...yyy....
...yyyyyA.
...wwyyyA.
...wwwwwW.
...yyywwW.
...yyyyyA.
.wyyyyyyA.
wwwyyyyww.
wwwyyyAwW.
.WWAAAA...
"""
GLOVE = ".www. wwwww lllwW wwwwW .WWW."
BANDAGE = "..www. .wwlww wwlwwW wlwwlW .WWlW."
DARNED_SOCK = "..WWW ..ddd ..WWW ..ddd .WWWW ddWW. dd..."
# For each pose, the knee and ankle of three legs, and then the elbow and hand of the fourth.
POSES: tuple[tuple[tuple[Point, Point], ...], ...] = (
    (((14, 28), (7, 39)), ((22, 38), (16, 49)), ((31, 48), (27, 56)), ((28, 30), (25, 20))),
    (((14, 29), (7, 41)), ((22, 37), (16, 47)), ((31, 49), (28, 58)), ((28, 31), (24, 21))),
    (((22, 33), (9, 24)), ((24, 42), (9, 37)), ((27, 51), (12, 50)), ((27, 30), (24, 19))),
)
# How far the needles and the spindle are turned up from the level, in each pose.
TILTS = 32, 26, 72


def leg(s: Sheet, knee: Point, ankle: Point, kicking: bool) -> None:
    with s.part("k") as p:
        p.cel(tidy(stroke([HIP, ((HIP[0] + knee[0]) / 2, (HIP[1] + knee[1]) / 2 - 1), knee], 1.7, 2.2)), "uUU", 1)
        shin = tidy(stroke([knee, ankle], 2.6, 1.7))
        along, _ = local(*knee, math.degrees(math.atan2(ankle[1] - knee[1], ankle[0] - knee[0])))
        p.fill(shin, "w")
        p.fill(shin & ((along - 1) % 5 >= 2.5), "d")
        p.swap(edge(shin, 1, 1), "wd", "ln")
        p.fill(shin & (along < 1), "p")
        p.fill(shin & (along < -0.7), "U")
    if kicking:
        inked(s, KICKING_BOOT, ankle[0] - 8, ankle[1] - 5)
    else:
        inked(s, BOOT, ankle[0] - 6, ankle[1])


def needles(s: Sheet, x: float, y: float, tilt: int) -> None:
    low, high = Pose(x, y, turn=min(tilt, 48)), Pose(x, y, turn=70 + tilt / 4)
    left, top = low.pixel(-14, 0)
    inked(s, SOCK, left - 7, top)
    for needle, length in ((low, 21), (high, 16)):
        with s.part("k") as p:
            p.fill(needle.stroke([(-length, 0), (6, 0)], 1.05, 0.7), "I")
            p.fill(edge(p.mask, -1, 1), "i")
            p.fill(edge(p.mask, 0, -1), "I")
            left, top = needle.pixel(-length, 0)
            p.grid(".yy. ywyA yyAa .Aa.", left - 2, top - 2)


def spindle(s: Sheet, x: float, y: float, tilt: int) -> None:
    shaft = Pose(x, y, min(1, 1.2 - tilt / 160), turn=min(tilt + 6, 66))
    solid(s, shaft.stroke([(6, 0), (-25, 0)], 1.3, 0.9), "aAy", 1)
    with s.part("k") as p:
        silk = shaft.blob((-4, 0), (-7, -3.8), (-12, -5), (-17, -3), (-20, 0), (-17, 3), (-12, 5), (-7, 3.8))
        p.cel(silk, "Iww", 3)
        for along in (-8, -12, -16):
            p.fill(silk & shaft.line((along + 2, -6), (along - 0.7, 0), (along - 1, 6)), "i")
    left, top = shaft.at(-14, 4)
    s.fill(line((left, top), (left - 3, top + 5), (left - 8, top + 5), (left - 10, top + 9)) & ~s.mask, "w")


def stumps(s: Sheet) -> None:
    inked(s, DARNED_SOCK, 26, 55)
    for tip in ((29, 38), (26, 46), (30, 53)):
        solid(s, tidy(stroke([HIP, tip], 2)), "uUU", 1)
        inked(s, BANDAGE, tip[0] - 3, tip[1] - 3)


def fan(s: Sheet, pose: int, knitting: bool) -> None:
    if pose == STUMP:
        stumps(s)
        return
    *lower, (elbow, hand) = POSES[pose]
    solid(s, tidy(stroke([HIP, elbow], 1.9) | stroke([elbow, hand], 2, 1.4)), "uUU", 1)
    for knee, ankle in lower:
        leg(s, knee, ankle, pose == WINDING)
    (needles if knitting else spindle)(s, *hand, TILTS[pose])
    inked(s, GLOVE, hand[0] - 2, hand[1] - 2)


def left(s: Sheet, pose: int) -> None:
    fan(s, pose, knitting=True)


def right(s: Sheet, pose: int) -> None:
    fan(s, pose, knitting=False)
    s.px[:, :112] = s.px[:, 111::-1]
