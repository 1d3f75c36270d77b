"""The roofs that the cat runs on: verdigris, lead, and a carved parapet."""

from art.lives_cathedral.common import PALETTE, courses, lancet, painted
from art.painter import Sheet, mirrored
from art.shapes import Mask, X, Y, edge, grown, rect, stamp

HEIGHT = 92
EAVES = 42
# Gutter, four tones of the slope, and the edge that catches the moon.
COPPER = "!$%&I*"
LEAD = "-:;^i+"
# One roof is painted whole and then cut: its left end, a middle, and its right end.
WIDTH = 24 + 64 + 24
QUATREFOIL = mirrored("....xx ...xxx ...xxx .xx.xx xxxxxx xxxxxx xxxxxx .xx.xx ...xxx ...xxx ....xx")
SPOUT = """
....k..k.
...k}kk}k
.kk}}}}{{
k}}}y}{{{
k}{{{{{{]
.k___{{]]
.k{{{]]]/
..kkkk//_
......kk_
"""


def rows(s: Sheet, mask: Mask, top: int, colours: str) -> None:
    for drop, colour in enumerate(colours):
        s.fill(mask & (Y == top + drop), colour)


def across(inset: int) -> Mask:
    return rect(inset, 0, WIDTH - 2 * inset, HEIGHT + 2)


def wall(s: Sheet, top: int, glass: str) -> None:
    """A corbel table over an arcade. The glass is no brighter than the stone, or it would flash."""
    face = across(9) & (Y >= top)
    s.fill(face, "/")
    s.fill(face & courses(top, 16, 6), "_")
    s.fill(face & (Y < top + 5), "|")
    s.fill(face & (Y < top + 4) & (X % 8 < 4), "_")
    s.fill(face & (Y >= top + 5) & (Y < top + 7), "[")
    for x in range(12, WIDTH - 16, 16):
        light = lancet(x + 1, top + 11, 7, 26)
        s.fill(grown(light), "_")
        s.fill(light, glass[0])
        s.fill(light & (abs((Y - top - 13) % 8 - 4) + abs(X - x - 4) < 3), glass[1])
    rows(s, face, top + 38, "]_[")


def hipped(s: Sheet, ramp: str, seams: Mask, sheen: Mask, upper: Mask) -> Mask:
    """A slope that is one tone lighter where `upper` says, so that no row has more than three."""
    inset = 9 - Y * 8 // (EAVES - 2)
    slope: Mask = (X >= inset) & (X < WIDTH - inset) & (Y >= 1) & (Y < EAVES)
    s.fill(slope, ramp[2])
    s.fill(slope & sheen, ramp[3])
    s.fill(slope & seams, ramp[1])
    s.swap(slope & upper, ramp[1:4], ramp[2:5])
    s.fill(edge(slope, -3, 0) | slope & (X < 3), ramp[1])
    s.fill(edge(slope, 3, 0), ramp[4])
    rows(s, across(1), EAVES - 2, ramp[0] + ramp[5] + ramp[3] + ramp[1])
    return slope


def verdigris(s: Sheet) -> None:
    wall(s, EAVES + 2, "@Q")
    course, down = (Y - 6) // 7, (Y - 6) % 7
    along = (X + course * 4) % 8
    hem = 6 - abs(along - 4) * 3 // 4
    seams = (down == hem) | (along == 0) & (down < 4)
    slope = hipped(s, COPPER, seams, (down < hem) & (down >= hem - 2) & (along > 2), Y < 20)
    # A few scales have weathered to blue.
    for x, y in ((32, 6), (76, 13), (48, 20), (28, 27), (64, 34)):
        s.fill(rect(x + 1, y, 7, 7) & (down < hem), "'")
    rows(s, slope, 1, "w**I$!")
    s.outline("k")


def lead(s: Sheet) -> None:
    wall(s, EAVES + 2, "?g")
    rolls = (Y + abs(X % 16 - 8)) % 7
    slope = hipped(s, LEAD, (rolls == 0) | (X % 16 == 0), (rolls >= 5) & (X % 16 > 7) | (rolls == 6), Y < 19)
    rows(s, slope, 1, "w++;-")
    # A gilded valance, whose points are as dull as the lead between them.
    s.fill(slope & (Y > 7) & (Y < 12 - abs(X % 8 - 4)), "`")
    rows(s, slope, 6, "K`")
    s.outline("k")


def parapet(s: Sheet) -> None:
    wall(s, 25, "@Q")
    band = across(9) & (Y >= 1) & (Y < 25)
    s.fill(band, "}")
    s.fill(band & (Y > 15), "{")
    s.fill(band & (X % 16 == 8), "]")
    for x in range(12, WIDTH - 16, 16):
        foil = stamp(QUATREFOIL, x - 1, 8)
        s.fill(grown(foil), "]")
        s.fill(foil, "Q")
        s.fill(foil & (abs(X - x - 4) + abs(Y - 13) < 3), "g")
        s.fill(foil & (Y == 13) & (X == x + 4), "}")
    rows(s, across(8), 1, "x~~}[")
    rows(s, band, 6, "]")
    rows(s, across(8), 21, "~}][")
    s.outline("k")
    s.grid(SPOUT, 0, 16)
    s.grid(SPOUT, WIDTH - 9, 16, flip=True)


def save() -> None:
    roofs = [painted(style) for style in (verdigris, lead, parapet)]
    for name, x, w in (("left", 0, 24), ("middle", 24, 64), ("right", 88, 24)):
        PALETTE.save(f"roof_{name}", *(roof.cut(x, 0, w, HEIGHT) for roof in roofs))
