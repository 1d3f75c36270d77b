"""The Queen's wings and arms. Both are drawn on the left, and the right one is then turned over."""

import math
from typing import NamedTuple

from art.bosses.parts import inked, solid
from art.painter import Sheet
from art.shapes import Point, blade, blob, edge, line, local, oval, poly, shrunk, stroke, tidy

DIPPER = """
.....ww.....
....yyAa....
..cccTTTtt..
..OOOOoooo..
.cxccTTTTtt.
.OOOOOooooo.
cxxccTTTTTtt
.CCCCCCCDDD.
yywwyyAAAAAa
yywyyAAAAAaa
.yyAAAAAAaa.
.yA.AAaa.Aa.
.yA..yA...a.
.wA..yA.....
.Aa..yA.....
"""
# Lit from the right, since this limb is turned over.
ORB = """
......yy......
.....Aywy.....
.....aAyy.....
......Ay......
.....jQQQ.....
...qjjjQQQQ...
..qjjjjjQwwQ..
.qqjjjjjQwwQQ.
.qqjjjjjjQQQj.
.aqjjjjjjjjjy.
.CaAjjjjjjywy.
.fCaaAApAyyAj.
.ffqaaaVAAjjq.
..ffqqqqqqqq..
...fffqqqqq...
.....ffff.....
"""
FIST = ".yyyA. yAAAAa kkkAAa yyAAAa kkkAaa .yAaa."
PALM = "y........y yA..yA..Aa .AA.AA.Aa. ..AAAAAa.. ...aAaa..."
GLINT = "...w... ...w... ..wyw.. wwyyyww ..wyw.. ...w... ...w..."
FLAG = """
.www....T
wwwwwwwwT
wwwwwwWWT
.wwwwWWWT
.wwwWWWlT
wWW..lllT
........T
........T
........T
........t
........t
........t
"""
BANDAGE = ".wwwW. wwwlWW wllwWl lwwWll wwWllW .WWll."
SHOULDER = (39, 44)
WINDING_UP = 2


class Pose(NamedTuple):
    upper_root: Point
    upper_tip: Point
    lower_tip: Point
    elbow: Point
    hand: tuple[int, int]


POSES = (
    Pose((44, 38), (3, 5), (2, 54), (29, 52), (19, 46)),
    Pose((44, 38), (2, 11), (4, 57), (29, 52), (19, 47)),
    Pose((38, 44), (18, 3), (2, 20), (23, 41), (11, 27)),
)


def wing(s: Sheet, root: Point, tip: Point, width: float) -> None:
    """A glassy wing, which is bluer at its root."""
    length, turn = math.dist(root, tip), math.atan2(tip[1] - root[1], tip[0] - root[0])

    def at(along: float, across: float) -> Point:
        u, v = along * length, across * width
        return root[0] + u * math.cos(turn) - v * math.sin(turn), root[1] + u * math.sin(turn) + v * math.cos(turn)

    outline = ((0, 0.2), (0.3, 0.62), (0.65, 0.9), (0.9, 0.6), (0.98, 0), (0.85, -0.75), (0.58, -1.1), (0.28, -0.8))
    shape = blob([at(*point) for point in (*outline, (0, -0.2))])
    u, v = local(*root, math.degrees(turn))
    out = u / length + abs(v / width) ** 2 * 0.12
    with s.part("k") as p:
        p.fill(shape, "I")
        p.fill(shape & (out < 0.46), "i")
        p.fill(edge(shape, 0, 2), "i")
        p.fill(blade(at(0.55, 0.02), at(0.93, -0.1), width / 5) & shape, "w")
        p.fill(edge(shape, 0, -1), "w")
        veins = line(at(0, 0), at(0.5, 0.36), at(0.93, 0.36)) | line(at(0, 0), at(0.5, -0.3), at(0.88, -0.55))
        veins |= line(at(0.4, -0.25), at(0.6, -0.95))
        p.fill(veins & shrunk(shape), "i")
        p.fill(veins & shrunk(shape) & (out < 0.46), "B")


def arm(s: Sheet, elbow: Point, hand: Point) -> None:
    with s.part("k") as p:
        p.cel(stroke([SHOULDER, elbow], 1.7), "nds", 1)
        p.cel(stroke([elbow, hand], 2.3, 1.4), "aAy", 1)
    solid(s, tidy(oval(35, 45, 5, 4.4, -25)), "uUp", 2)


def whole(s: Sheet, pose: Pose, sceptre: bool) -> None:
    wing(s, (44, 40), pose.lower_tip, 8.5)
    wing(s, pose.upper_root, pose.upper_tip, 11.5)
    x, y = pose.hand
    arm(s, pose.elbow, pose.hand)
    if sceptre:
        with s.part("k") as p:
            p.grid("Tt " * 27, x - 1, y - 12)
            p.grid(".wy. yyAa .Aa.", x - 2, y + 15)
            p.grid(DIPPER, x - 6, y - 23)
        inked(s, FIST, x - 3, y - 3)
    else:
        inked(s, ORB, x - 8, y - 18)
        inked(s, PALM, x - 6, y - 4)


def stump(s: Sheet, sceptre: bool) -> None:
    """Two rags of wing, and a hand that surrenders or is bound up."""
    for rag in (
        [(44, 38), (33, 22), (25, 16), (26, 21), (21, 20), (24, 25), (20, 27), (30, 35)],
        [(44, 38), (24, 35), (26, 38), (21, 40), (26, 42), (24, 45), (44, 44)],
    ):
        solid(s, poly(rag), "iIw", 1)
    arm(s, (30, 53), (24, 52))
    if sceptre:
        inked(s, FLAG, 14, 40)
        inked(s, FIST, 20, 49)
    else:
        inked(s, BANDAGE, 20, 48)


def paint(s: Sheet, pose: int, sceptre: bool) -> None:
    if pose == len(POSES):
        stump(s, sceptre)
        return
    whole(s, POSES[pose], sceptre)
    if pose == WINDING_UP:
        inked(s, GLINT, 13, 2 if sceptre else 6, ink="a")
