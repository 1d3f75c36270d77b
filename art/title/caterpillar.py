"""The caterpillar, which rears up from its leaf to wave and humps its back like an inchworm."""

import math

from art.painter import Sheet
from art.shapes import blade, grown, local, moved, oval, stroke, tidy

# As in `src/shell/ui/glasshouse.rs`.
NOD = (0, 0, 0, 1, 1, 1, 1, 0)
HEAD = (153, 86)

NEAR_EYE = """
...kkkkk...
..kkkkkkk..
.kkkkkkkkk.
.kwwkkkkkkk
kwwwwkkkkkk
kwwwwkkkkkk
kkwwkkkkkkk
kkkkkkkwwkk
kkkkkkkwwkk
kbkkkkkkkbk
kbBbbbbbBbk
.kBBiiiBBk.
..kBiIiBk..
...kkkkk...
"""
FAR_EYE = """
...kkk...
.kkkkkkk.
.kkkkkkk.
kkwwkkkkk
kwwwwkkkk
kwwwwkkkk
kkwwkkkkk
kkkkkkwkk
kkkkkkwkk
kbkkkkkbk
kbBbbbBbk
.kBiiiBk.
.kkBIBkk.
...kkk...
"""
SHUT_EYE = "...kkkk... .kkkkkkkk. kkk....kkk kk......kk"
MOUTH = """
...........kk
kk.......kkk.
.kkkkkkkkvvk.
.kvwwvvvvvvk.
.kvvvvvvvvvk.
..kvvRRRRvk..
..kvRRHHRRk..
...kkRRRkk...
.....kkk.....
"""
CHEEK = ".HHHHH. HPwPHHH HHHHHHH .HHHHH."
BOBBLE = """
...vvvv...
.vvRRRRvv.
.vRwHRRRv.
vRwwHRRRrv
vRHHRRRRrv
vRRRRRRrrv
vRRRRRrrrv
.vrRRrrrv.
.vvrrrrvv.
...vvvv...
"""
FOOT = "...fzcf.. ..eeAAee. .eyyAAAae eAyAAAaCe eaAAaaCCe .eeeeeee."
PAW = """
..eeeffff..
.eyyALL~LL.
eyyAALLLLLL
eyAAaLLLNNN
eAAaaNNNNm.
.eaCCmmmff.
..eeefff...
"""
RAISED_PAW = """
..eee.....
.eyyAe....
eyyAAaef..
eyAAaLLLff
eAAaLLLLNN
.eaNNLLNNN
..efmNNNNm
....fmmmmm
.....fffff
"""
# From the tail: each segment's middle and radius, the way its belly faces, and how far it rises with a breath.
SEGMENTS = (
    (221, 141, 5, 80, 0),
    (213, 138, 7.5, 110, 0),
    (210, 127, 8.5, 155, 1),
    (200, 117, 9.5, 110, 2),
    (187, 121, 10, 45, 2),
    (179, 132, 10.5, 45, 1),
    (169, 136, 11, 95, 0),
    (157, 129, 12.5, 145, 0),
    (154, 113, 12.5, 165, 0),
)


def segment(s: Sheet, x: float, y: float, r: float, belly: float) -> None:
    dx, dy = math.cos(math.radians(belly)), math.sin(math.radians(belly))
    ball = tidy(oval(x, y, r + 0.5, r * 0.95, belly))
    s.swap(moved(grown(ball), 2, 1), "~hLNmxc", "NNNmmcz")
    s.swap(grown(ball), "~hLNmxcz", "*****TTT")
    s.fill(ball, "m")
    s.fill(ball & moved(ball, -1, -2), "N")
    s.fill(ball & tidy(oval(x - r * 0.15, y - r * 0.3, r * 0.9, r * 0.8)), "L")
    s.fill(tidy(oval(x + r * 0.05, y - r * 0.62, r * 0.45, r * 0.2 + 0.3)), "~")
    s.swap(ball & ~oval(x - dx * r * 0.8, y - dy * r * 0.8, r * 1.35, r * 1.35), "~LNm", "xxcz")
    if 6 < r < 12:
        s.grid(".yy. yyAa yAAa .aa." if r > 10 else ".y. yAa .a.", x - dx * r * 0.15 + 1, y - dy * r * 0.15 - 1)


def body(s: Sheet, step: int) -> None:
    turn, nod = step * math.tau / len(NOD), NOD[step]
    x, y = HEAD
    sway = round(math.sin(turn))
    for stalk in (
        ((x - 9, y - 16 + nod), (x - 13, y - 24 + nod), (x - 22, y - 26 + sway)),
        ((x + 7, y - 17 + nod), (x + 12, y - 27 + nod), (x + 22, y - 28 + sway)),
    ):
        with s.part("f") as p:
            p.cel(stroke(stalk, 1.6, 1.1), "*mN", 1)
        s.grid(BOBBLE, stalk[-1][0] - 5, stalk[-1][1] - 5)
    s.grid(RAISED_PAW, 132, 110 + sway)
    s.grid(PAW, 138, 127)
    feet = ((213, 143), (173, 144), (160, 142))
    for fx, fy in feet[::2]:
        s.grid(FOOT, fx - 9, fy - 1, old="yAaCc", new="aaCDz")
    with s.part("f") as p:
        for sx, sy, r, belly, rise in SEGMENTS:
            segment(p, sx, sy - round(rise * (1 - math.cos(turn)) / 2), r, belly)
        p.swap(oval(x + 3, y + 5 + nod, 25, 21), "~LNmxcz", "NNmmczT")
    for fx, fy in feet:
        s.grid(FOOT, fx - 3, fy + 1)
    s.grid(PAW, 146, 113)
    s.grid(PAW, 151, 130)


def head(s: Sheet, blinks: bool) -> None:
    x, y = HEAD
    upper = local(x, y + 3, -7)[1] < 0
    with s.part("f") as p:
        skull = tidy(oval(x, y + 3, 25.2, 24, -7, 2.1) & upper | oval(x, y + 3, 25.2, 18, -7, 2.35) & ~upper)
        p.fill(skull, "m")
        p.fill(skull & moved(skull, -2, -2), "N")
        p.fill(skull & tidy(oval(x - 4, y - 2, 24, 20, -7)), "L")
        p.fill(tidy(blade((x - 19, y - 6), (x + 1, y - 18), 2.6, -3)), "~")
        p.fill(tidy(blade((x - 15, y - 11), (x - 5, y - 17), 1.3, -1)), "x")
        for eye, left, top in ((FAR_EYE, x - 18, y - 5), (NEAR_EYE, x + 2, y - 7)):
            p.grid(SHUT_EYE if blinks else eye, left, top + 6 * blinks)
        p.grid("..*** .**.. *....", x - 17, y - 10)
        p.grid("****.. ...**. .....*", x + 4, y - 12)
        p.grid(MOUTH, x - 10, y + 8)
        p.grid(CHEEK, x - 21, y + 10)
        p.grid(CHEEK, x + 9, y + 7)
