"""The sunset, and the iron and glass that stand against it."""

import math

import numpy as np

from art.painter import Sheet, mirrored
from art.shapes import Mask, Point, X, Y, below, blade, line, moved, nothing, oval, shrunk, stamp, swept
from art.swarm_hothouse.common import ABOVE, ANGLE, ASIDE, RADIUS, SPRING

CAPITAL = mirrored("""
cccccccc
sssssaaa
.ss.saab
s..sssab
s.s.ssab
.ss..sab
.....sab
....cccc
.....sss
""")
# By the depth of the girder.
HOLES = {
    7: ".x. xxx .x.",
    9: ".xxx. xxxxx xxxxx xxxxx .xxx.",
    11: "..xxx.. .xxxxx. xxxxxxx xxxxxxx xxxxxxx .xxxxx. ..xxx..",
}
FROM_SUN = np.hypot(ASIDE, ABOVE)


def polar(radius: float, degrees: float) -> Point:
    """A place on the left half of an arch."""
    return 159.5 - radius * math.sin(math.radians(degrees)), SPRING - 0.5 - radius * math.cos(math.radians(degrees))


def both(left: Mask) -> Mask:
    return left | left[:, ::-1]


def rim(mask: Mask) -> Mask:
    return mask & ~shrunk(mask)


def glazing(s: Sheet, bars: Mask) -> None:
    """Thin bars take their colour from the sky behind them, so that they stay faint."""
    s.swap(bars, "0123456789gf", "aabcefggyyfe")


def sunset(s: Sheet) -> None:
    """Each pane of the roof is one flat colour, which pales towards the horizon and the sun."""
    tone = ANGLE // 9 * 0.62 - np.digitize(RADIUS, (113, 131, 152)) * 0.4 - 0.5
    for level, colour in enumerate("012345"):
        s.fill(np.clip(tone, 0, 5) >= level, colour)
    for radius, colour in ((92, "2"), (74, "3"), (59, "4"), (49, "5")):
        s.fill(RADIUS < radius, colour)


def rose_window(s: Sheet) -> None:
    """The end wall is one great flower, with the sun for its eye."""
    fan = ABOVE > 0
    petals, tips = RADIUS < 76, nothing()
    for degrees in range(0, 91, 18):
        x, y = polar(76, degrees)
        petals |= both(oval(x + 0.5, y + 0.5, 12.2, 12.2))
        tips |= both(moved(blade(polar(85, degrees), polar(57, degrees), 5), 0, 1))
    s.fill(petals & (RADIUS >= 59), "3")
    s.swap(petals & fan & ((ANGLE + 9) // 18 % 2 == 0), "345", "456")
    s.swap(tips & fan & (RADIUS >= 59), "34", "45")
    s.fill(~fan & (RADIUS < 92), "6")
    s.fill(RADIUS < 40, "7")
    s.fill(FROM_SUN < 31, "9")
    s.fill(FROM_SUN < 27, "8")
    s.fill(below([(0, 96), (70, 104), (110, 109), (150, 117), (190, 113), (230, 104), (320, 98)]), "g")
    s.fill(below([(0, 106), (80, 112), (130, 119), (170, 121), (220, 114), (320, 105)]), "f")
    bars = rim(petals) & fan | rim(RADIUS < 59) | rim(RADIUS < 40)
    for degrees in range(9, 90, 18):
        bars |= both(line(polar(40, degrees), polar(76, degrees)))
    bars |= (RADIUS < 92) & (RADIUS > 40) & ((Y == SPRING) | ~fan & (ASIDE // 1 % 8 == 2))
    # Gothic tracery crosses the sun.
    for centre in (187, 213):
        bars |= (RADIUS < 40) & both(rim(np.hypot(X + 0.5 - centre, np.maximum(ABOVE, 0)) < 40))
    glazing(s, bars)


def vault(s: Sheet) -> None:
    with s.part() as clouds:
        clouds.bank([(58, 54, 15, 10), (38, 58, 14, 6), (78, 59, 14, 5)], "345", 61)
        clouds.bank([(268, 68, 16, 9), (250, 71, 12, 5), (292, 72, 16, 5)], "456", 74)
        clouds.bank([(244, 24, 14, 8), (226, 27, 12, 4), (262, 28, 12, 4)], "234", 30)
        clouds.fill(RADIUS < 92, ".")
    bars = rim(RADIUS < 113) | rim(RADIUS < 152)
    for degrees in range(9, 91, 9):
        bars |= both(line(polar(92, degrees), polar(200, degrees)))
    behind_ribs = (RADIUS < 98) | (abs(RADIUS - 131.5) < 4.5) | (abs(RADIUS - 173.5) < 5.5)
    glazing(s, bars & ~behind_ribs)


def rib(s: Sheet, radius: int, depth: int, ramp: str, step: float) -> None:
    """A pierced girder on a column; `ramp` is its back edge, its face and its sunlit edge."""
    holes = nothing()
    for i in range(round(86 / step)):
        x, y = polar(radius + depth / 2, (i + 0.5) * step)
        holes |= both(stamp(HOLES[depth], round(x) - depth // 2 + 2, round(y) - depth // 2 + 2))
    s.fill((RADIUS >= radius) & (RADIUS < radius + depth) & ~holes, ramp[1])
    s.fill(rim(RADIUS < radius + depth), ramp[0])
    s.fill(rim(RADIUS >= radius), ramp[2])
    s.fill((Y > SPRING) & (ASIDE // 1 == radius + depth // 2 + 1), ramp[0])
    for side in (-1, 1):
        s.grid(CAPITAL, 160 + side * (radius + depth / 2) - 7.5, SPRING - 4, old="sabc", new=ramp[:2] + ramp[1:])


def gallery(s: Sheet) -> None:
    """A railed walk runs down each side, towards the sun."""
    deck = both(line((0, 76), (68, 86)))
    rail = both(line((0, 65), (68, 79)))
    posts = swept(rail, 0, 12) & ~swept(deck, 0, 12) & (np.sqrt(ASIDE) * 6.4 % 1 < 0.27)
    s.fill(posts, "b")
    s.fill(swept(deck, 0, 2) | swept(rail, 0, 1), "a")
    s.fill(deck | rail, "4")
    s.fill(swept(deck, 0, 4) & ~swept(deck, 0, 2) & (X % 4 > 0), "b")


def paint(s: Sheet) -> None:
    sunset(s)
    rose_window(s)
    vault(s)
    rib(s, 91, 7, "ab5", 4)
    gallery(s)
    rib(s, 127, 9, "sa3", 3.7)
    rib(s, 168, 11, "ds2", 3.4)
