"""The big caterpillar, in parts. Its skin is only `hLMNmE` and its spots only `ya`, which a species recolours.

The parts are laid from the tail to the head. Each meets the one behind with a crease instead of ink, and the bands of
its back and belly run level, so that the body reads as one.
"""

import numpy as np

from art.painter import Sheet
from art.shapes import Mask, Point, X, Y, blade, blob, edge, grown, local, moved, oval, stroke, tidy
from art.title.caterpillar import BOBBLE, CHEEK, FAR_EYE, MOUTH, NEAR_EYE

# The first segment's middle pixel, and the middle of the face.
SEGMENT, FACE = (240, 140), (281, 88)
RX, RY = 12.5, 11.7

# The rings of the raised chest from the ground up, each with its turn, and the cream that runs up them.
CHEST = ((275, 139, 14.5, 12, -30), (282, 128, 15, 10, -18), (282, 115, 14.5, 10, 4))
BELLY = ((277, 104), (290, 104), (294, 126), (290, 144), (276, 154), (258, 153), (262, 146), (274, 142), (279, 130))

FOOT = """
.kzcczk..
.kzccck..
.kkAAAkk.
kAxxAAACk
kAAAAACCk
.kkkkkkk.
"""
LIFTED_FOOT = """
.kzcczk...
..kzcAkkk.
..kAxxAACk
..kAAAACCk
...kkkkkk.
"""
FAR_FOOT = ".kTTk.. .kCCCk. kCCCDDk .kkkkk."
SPOT = ".yyy. yyyya yyyaa .aaa."
MITTEN = """
..kkkk...
.kxxAAk..
kxxAAAAkk
kxAAAACAk
kAAAAAACk
.kAAACCk.
..kkkkk..
"""
SHUT_EYE = "kk......kk kkk....kkk .kkkkkkkk. ...kkkk..."
GLAD_EYE = "....kk.... ..kkkkkk.. .kkkkkkkk. kkk....kkk kk......kk kk......kk"
LAUGH = """
.............kk
kk........kkkk.
.kkkkkkkkkvvvk.
.kvwwwvvvvvvvk.
.kvvvvvvvvvvvk.
.kvvvvvvvvvvvk.
..kvvvRRRRvvk..
..kvvRRHHRRvk..
...kvRRRRRRk...
....kkRRRkk....
......kkk......
"""
# It has colours of its own, which a species' recolouring leaves alone.
FUR = """
.......e....e....e.........
......eHe..eHe..eRe........
...e..eHRe.eHRe.eRRe.e.....
..eHe.eRHReeRHReeRRCeRe....
..eRHeeRRRRCRRHRCRRCeRCe...
.e.eRHRCRRRRCRRRRCRRCRCe...
eHeeRRHRCRHRRRRHRRRRCCCCe..
eRHRCRRRRRRHRRRRHRRCRCCCe..
.eRRRRRCRRRRRCRRRRCCCCCDe..
..eCRRRCCRRRCCCRRCCCRCCCDe.
.eeDCRCCCCRCCCCCRCCCCCCCDe.
eRRRCCCCCCCCCCCCCCCCCCCDDe.
.eCRRCCRCCCCCRCCCCCRCCCDDe.
..DCCCCCRCCCCCRCCCCCCCCDDe.
.DDDCCCCRRCCCCRRCCCCCCDDDe.
DRRCCCCCCCCCCCCCCCCCCCDDDe.
.DCCCCDCCCCCDCCCCCDCCDDDDe.
..DCCCDDCCCCDDCCCCDDCDDDDe.
.vvDCDDDDCCDDDDCCDDDDDDDve.
vCCDDDDDDDCDDDDDCDDDDDDDve.
.vDDDDvDDDDDvDDDDDvDDDDvve.
..eDDDvvDDDDvvDDDDvvDDvve..
.eDDDvvvvDDvvvvDDvvvvDvve..
..eeevvevvvvevvvvevvvvve...
....eve.evve.evve.evvee....
.....e...ee...ee...ee......
"""


def barrel(x: float, y: float) -> Mask:
    return tidy(oval(x, y, RX, RY, power=2.3))


def ring(s: Sheet, x: float, y: float) -> None:
    """One ring of the body as it lies flat."""
    body = barrel(x, y)
    u, v = local(x, y)
    level = (v + ((u + 2) / RX) ** 2 * np.where(v < 4, 3.4, 1.2)) / RY
    for colour, top in zip("LMNmcz", (-2, -0.15, 0.2, 0.44, 0.56, 0.86)):
        s.fill(body & (level >= top), colour)
    s.fill(body & tidy(oval(x - 2, y - 7.5, 4.6, 1.7, -8)), "h")
    s.swap(body & grown(grown(barrel(x + 20, y))), "LMNc", "NNmz")
    s.fill(grown(body) & ~body, "k")
    crease = grown(body) & ~body & (u < 0) & (abs(v) < 7.5)
    s.fill(crease, "m")
    s.fill(crease & (v > -1), "E")
    s.fill(crease & (v > 5), "T")


def segment(s: Sheet, lifted: bool, x: int = SEGMENT[0]) -> None:
    y = SEGMENT[1]
    s.grid(FAR_FOOT, x + (-9 if lifted else 1), y + 11)
    ring(s, x + 0.5, y - 0.5)
    s.grid(SPOT, x - 5, y - 3)
    s.grid(LIFTED_FOOT if lifted else FOOT, x - (5 if lifted else 7), y + 10)


def tail(s: Sheet) -> None:
    """Stands in a segment's place, and tapers to an upturned tip."""
    x, y = SEGMENT
    with s.part("k") as p:
        p.cel(tidy(stroke([(x - 4, y + 2), (x - 9, y - 2), (x - 9.5, y - 8)], 4, 1.2)), "NML", 2)
    s.grid("..vvv.. .vwHRv. vRHRRrv vRRRrrv .vrrrv. ..vvv..", x - 13, y - 13)
    with s.part("k") as p:
        for cx, cy, rx, ry in ((x - 3, y + 3.5, 8, 7), (x + 5, y + 0.8, 8, 10)):
            body = tidy(oval(cx, cy, rx, ry, power=2.2))
            p.swap(grown(body), "LMNmcz", "mmEETT")
            level = Y + ((X - cx) / rx) ** 2 * 1.5
            for colour, top in zip("LMNmcz", (-20, cy - y - 2, 2.5, 5, 6.5, 9.5)):
                p.fill(body & (level >= y + top), colour)
            p.grid(".hhh hh..", cx - 4, cy - ry + 2)
        p.grid(".yy. yyya .aa.", x + 1, y - 1)
    s.grid(FOOT, x - 3, y + 10)


def fur(s: Sheet) -> None:
    s.grid(FUR, SEGMENT[0] - 13, SEGMENT[1] - 15)


def stripes(s: Sheet) -> None:
    x, y = SEGMENT[0] + 0.5, SEGMENT[1] - 0.5
    body = barrel(x, y)
    u, v = local(x, y)
    along = u - (v / RY) ** 2 * 3.4
    for left, right, ramp in ((-9, -6, "dnk"), (-6, -2, "wwl"), (-2, 1, "dnk")):
        band = body & (along >= left) & (along < right)
        s.fill(band, ramp[1])
        s.fill(band & (v < -5) & (v > -9), ramp[0])
        s.fill(band & (v > 5), ramp[2])
    s.fill(Y >= SEGMENT[1] + 10, ".")


def arm(s: Sheet, *points: Point) -> None:
    with s.part("k") as p:
        p.cel(stroke(points, 2.8, 2.2), "NML", 2)
    x, y = points[-1]
    s.grid(MITTEN, x - 4, y - 4, flip=x > FACE[0])


def chest(s: Sheet, glad: bool) -> None:
    x, y = SEGMENT
    arm(s, *(((272, 119), (261, 116), (254, 108)) if glad else ((272, 118), (262, 119), (255, 115))))
    arm(s, *(((290, 119), (302, 116), (308, 107)) if glad else ((290, 117), (300, 120), (305, 125))))
    s.grid(FAR_FOOT, x + 39, y + 11)
    segment(s, False, x + 20)
    front = blob(BELLY)
    with s.part() as p:
        for cx, cy, rx, ry, turn in CHEST:
            body = tidy(oval(cx, cy, rx, ry, turn, 2.2))
            p.swap(moved(grown(body), 0, 1), "LMNc", "NNmz")
            p.swap(grown(body), "LMNmcz", "mmEETT")
            p.fill(body, "N")
            p.fill(body & moved(body, -2, -2), "M")
            p.fill(body & tidy(oval(cx - 6, cy - 3, rx * 0.6, ry * 0.8)), "L")
            belly = body & front & ~oval(cx - rx * 0.75, cy - 3, rx * 0.6, ry * 0.9)
            p.fill(grown(belly) & body, "N")
            p.fill(belly, "c")
            p.fill(belly & edge(body, 2, 2), "z")
        p.swap(oval(FACE[0] + 1, FACE[1] + 6, 24, 20), "LMNmcz", "NNmEzT")
        p.outline("k")
        p.swap(oval(260, 140.5, 8, 9), "k", "m")
    s.grid(".yy. yyya .aa.", 267, 136)
    s.grid(".yy. yyya .aa.", 271, 125)
    s.grid(FOOT, x + 30, y + 10)


def head(s: Sheet, blinks: bool = False, glad: bool = False) -> None:
    chest(s, glad)
    x, y = FACE
    lift = 2 * glad
    for stalk in (
        ((x - 9, y - 16), (x - 12, y - 26), (x - 21 + lift, y - 30 - lift)),
        ((x + 7, y - 17), (x + 11, y - 28), (x + 21 - lift, y - 32 - lift)),
    ):
        with s.part("k") as p:
            p.cel(stroke(stalk, 1.6, 1.1), "EmN", 1)
        s.grid(BOBBLE, stalk[-1][0] - 5, stalk[-1][1] - 5)
    upper = local(x, y + 3, -7)[1] < 0
    with s.part("k") as p:
        skull = tidy(oval(x, y + 3, 25.2, 24, -7, 2.1) & upper | oval(x, y + 3, 25.2, 18, -7, 2.35) & ~upper)
        p.fill(skull, "m")
        p.fill(skull & moved(skull, -1, -2), "N")
        p.fill(skull & moved(skull, -3, -4), "M")
        p.fill(skull & tidy(oval(x - 4, y - 3, 23, 19, -7)), "L")
        p.fill(tidy(blade((x - 19, y - 7), (x + 1, y - 18), 2.2, -3)), "h")
        for eye, left, top in ((FAR_EYE, x - 18, y - 5), (NEAR_EYE, x + 2, y - 7)):
            if glad:
                p.grid(GLAD_EYE, left, top + 3)
            else:
                p.grid(SHUT_EYE if blinks else eye, left, top + 7 * blinks)
        p.grid("..EEE .EE.. E....", x - 17, y - 10)
        p.grid("EEEE.. ...EE. .....E", x + 4, y - 12)
        p.grid(LAUGH if glad else MOUTH, x - 10 - glad, y + 8 - lift)
        p.grid(CHEEK, x - 21, y + 10 - lift)
        p.grid(CHEEK, x + 9, y + 7 - lift)
