"""The three buildings: a shingled warehouse, a net loft under tin, and a shed under an upturned boat."""

from collections.abc import Callable

import numpy as np

from art.lives_harbour.common import PALETTE
from art.painter import Sheet
from art.shapes import Mask, X, Y, edge, oval, rect

# One building is painted whole, and cut into its ends and a middle. Patterns repeat at 16 pixels, so that any cut fits.
LEFT, RIGHT, WIDE, TALL = 8, 104, 112, 92
EAVES, FOOTING = 17, 68
ALONG = X - 24
# How far each pixel is outside the nearer wall.
OUTSIDE = np.maximum(LEFT - X, X - RIGHT + 1)

# Its bars are as bright as its panes, so that they do not flash.
WINDOW = """
    .dddddddddddd.
    .wwwwwwwwwwww.
    .laaaallaaaal.
    .WyyyyWWyyyyW.
    .WyyyyWWyyyyW.
    .WyyyyWWyyyyW.
    .WWWWWWWWWWWW.
    .laaaallaaaal.
    .WyyyyWWyyyyW.
    .WyyyyWWyyyyW.
    .WyyyyWWyyyyW.
    wwwwwwwwwwwwww
    ssssssssssssss
    .dddddddddddd.
"""


def clapboard(s: Sheet, ramp: str) -> None:
    """Only the level lip of each board is bright, so that the wall does not flash."""
    wall = (OUTSIDE < 0) & (Y >= EAVES) & (Y < FOOTING)
    course, down = (Y - EAVES) // 5, (Y - EAVES) % 5
    along = (ALONG + course * course * 11) % 64
    s.fill(wall, ramp[1])
    s.fill(wall & ((down == 0) | (along == 0) & (down < 4)), ramp[0])
    s.fill(wall & (down == 4), ramp[2])
    s.fill(wall & (OUTSIDE > -4), ramp[1])
    s.fill(wall & (OUTSIDE > -4) & (X > 56), ramp[0])
    s.shade(wall & (Y < EAVES + 5))
    s.grid(WINDOW, 57, 46)


def stilts(s: Sheet) -> None:
    under = (OUTSIDE < 0) & (Y >= FOOTING)
    s.fill(under, "n")
    s.fill(under & ((ALONG + Y) % 16 < 2), "e")
    s.fill(under & (((ALONG + 3) % 16 < 6) | (OUTSIDE > -5)), "o")
    s.fill(under & ((ALONG + 3) % 16 < 2), "O")
    s.fill(under & s.where("oO") & (Y > 84 + X % 3), "f")
    for drop, colour in enumerate("kTttOk"):
        s.fill(under & (Y == FOOTING + drop), colour)


def trimmed(s: Sheet, roof: Mask, ridge: str, fascia: str) -> None:
    s.swap(edge(roof, -2, 0), "uUpzF", "VVVPg")
    s.fill(edge(roof, 2, 0), ridge[2])
    for y, colour in (*enumerate(ridge, 1), *enumerate(fascia, EAVES - len(fascia))):
        s.fill(roof & (Y == y), colour)


def hipped() -> Mask:
    return np.asarray((Y > 0) & (Y < EAVES) & (OUTSIDE <= (Y - 1) // 2))


def warehouse(s: Sheet) -> None:
    clapboard(s, "oEN")
    with s.part("k") as p:
        roof = hipped()
        course, down = Y // 4, Y % 4
        along = ALONG + course * 4
        p.fill(roof, "p")
        p.fill(roof & ((along // 8 * 3 + course * 5) % 8 < 3) | roof & (down == 1), "V")
        p.fill(roof & ((down == 3) | (along % 8 == 0)), "u")
        p.fill(roof & (down == 3) & ((along + 1) % 8 > 2), "U")
        trimmed(p, roof, "wlu", "wc")


def net_loft(s: Sheet) -> None:
    clapboard(s, "ZjQ")
    with s.part("k") as p:
        roof = hipped()
        p.fill(roof, "P")
        p.fill(roof & (ALONG % 4 == 3), "z")
        p.fill(roof & (Y == 8), "C")
        p.fill(roof & (Y == 9), "z")
        trimmed(p, roof, "wHz", "iB")
    # The nets dry in a dark gallery, where their mesh can be dim enough not to flash.
    gallery = (OUTSIDE < -3) & (Y > EAVES) & (Y < 31)
    swags = gallery & (Y < 22 + 7 * np.sin((ALONG % 16 + 0.5) * np.pi / 16))
    s.fill(gallery, "n")
    s.fill(swags & (((ALONG + Y) % 4 == 0) | ((ALONG - Y) % 4 == 0)), "|")
    s.fill(edge(swags, 0, 1), "E")
    for x in range(24, RIGHT - 4, 16):
        s.grid(".qq. qqqq qqqv .vv.", x - 2, 24)
    s.fill((OUTSIDE < 0) & (Y == 31), "Q")


def boat_shed(s: Sheet) -> None:
    clapboard(s, '"qx')
    with s.part("k") as p:
        keel = (Y > 0) & (Y < 4) & (OUTSIDE < 1)
        bows = oval(16, EAVES, 15, 17, power=2.4) | oval(WIDE - 16, EAVES, 15, 17, power=2.4)
        roof = (bows | rect(16, 0, WIDE - 32, EAVES)) & (Y > 0) & (Y < EAVES) | keel
        p.fill(roof, "g")
        p.fill(roof & (Y % 4 == 0), "G")
        p.fill(roof & (Y % 4 == 2), "F")
        p.fill(roof & (Y % 4 == 3), "f")
        p.fill(roof & (Y % 4 == 1) & ((ALONG + Y * 2) % 16 == 0), "E")
        trimmed(p, roof, "wcf", "wTt")


def building(style: Callable[[Sheet], None]) -> Sheet:
    s = Sheet(PALETTE)
    stilts(s)
    s.fill((OUTSIDE == 0) & (Y >= EAVES), "k")
    style(s)
    return s


def save() -> None:
    buildings = [building(style) for style in (warehouse, net_loft, boat_shed)]
    for name, x, width in (("left", 0, 24), ("middle", 24, 64), ("right", 88, 24)):
        PALETTE.save(f"roof_{name}", *(s.cut(x, 0, width, TALL) for s in buildings))
