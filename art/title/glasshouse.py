"""The glasshouse, seen down its length. Everything pales towards the great window, which frames the caterpillar."""

import math

import numpy as np

from art.painter import Sheet
from art.shapes import Mask, X, Y, below, line, nothing, oval, poly, stroke, tidy
from art.title.plants import big_leaf, clump, leaf, vine

MIDDLE, SPRING = 160, 108
# From the nearest: each arch's radius and thickness, the glass inside it, and its shaded side and its face.
ARCHES = ((168, 8, "}", "7{"), (130, 6, ")", "6{"), (97, 5, "(", "50"), (69, 5, "{", "50"))
WINDOW = 64


def arch(radius: float) -> Mask:
    return np.asarray(tidy(oval(MIDDLE, SPRING, radius, radius * 0.94)) | (abs(X + 0.5 - MIDDLE) < radius) & (Y >= SPRING))


def spoke(degrees: float, start: float, end: float) -> Mask:
    dx, dy = math.cos(math.radians(degrees)), -0.94 * math.sin(math.radians(degrees))
    return line(*((MIDDLE - 0.5 + dx * reach, SPRING + dy * reach) for reach in (start, end)))


def roof(s: Sheet) -> None:
    s.px[:] = "]"
    for radius, _, glass, _ in ARCHES:
        s.fill(arch(radius), glass)
    for degrees in range(0, 181, 18):
        bar = spoke(degrees, 60, 220)
        s.swap(bar, "]})(", ")({0")
    for radius, thickness, _, iron in ARCHES:
        rib = arch(radius) & ~arch(radius - thickness)
        s.fill(rib, iron[0])
        s.fill(rib & ~arch(radius - thickness / 2), iron[1])


def window(s: Sheet) -> None:
    """A fanlight, whose outer panes are petals round the sun."""
    with s.part() as p:
        p.px[:] = "4"
        for degrees in range(-27, 208, 18):
            dx, dy = (math.cos(math.radians(degrees)), -0.94 * math.sin(math.radians(degrees)))
            petal = stroke([(MIDDLE + dx * reach, SPRING + dy * reach) for reach in (38, 55)], 5, 7.6)
            p.fill(tidy(petal), "2")
        p.fill(arch(45), "4")
        p.fill(arch(43), "1")
        p.fill(arch(37), "0")
        p.fill(~arch(WINDOW), ".")


def beds(s: Sheet) -> None:
    s.fill(below([(90, 116), (130, 124), (160, 126), (190, 124), (230, 116)]), "5")
    for side in (-1, 1):
        for tip, width in (((52, 102), 6), ((34, 112), 5)):
            leaf(s, (MIDDLE + side * 56, 146), (MIDDLE + side * tip[0], tip[1]), width, side * 3, "655")
        clump(s, (MIDDLE + side * 82, 160), 66, (-60, 60, -36, 36, -12, 12), "766")
    s.fill(Y >= 140, "7")
    for x, y, size in ((14, 156, 94), (306, 156, 94)):
        clump(s, (x, y), size, (-48, 48, -26, 26, -4), "987")
    s.fill(below([(0, 110), (50, 128), (100, 150), (160, 152), (220, 148), (270, 128), (320, 110)]), "9")
    s.fill(Y >= 160, "=")
    for x, y, size in ((84, 184, 56), (238, 184, 54), (160, 196, 48)):
        clump(s, (x, y), size, (-64, 64, -40, 40, -14, 14), "=+9")


def sunbeams(s: Sheet) -> None:
    beams = nothing()
    for x, width in ((18, 22), (50, 6), (196, 14), (218, 5)):
        beams |= poly([(x, 0), (x + width, 0), (x + width + 170, 170), (x + 170, 170)])
    s.swap(beams, "]})(", "})({")


def foreground(s: Sheet) -> None:
    for side, x in ((1, 0), (-1, 320)):
        for root, tip, width in (((-6, 142), (18, 88), 12), ((-4, 150), (50, 118), 12)):
            big_leaf(s, (x + side * root[0], root[1]), (x + side * tip[0], tip[1]), width, -side * 5, "$!^")
        for root, tip, width in (((-6, 184), (14, 134), 12), ((0, 186), (54, 148), 12), ((30, 194), (92, 166), 11)):
            big_leaf(s, (x + side * root[0], root[1]), (x + side * tip[0], tip[1]), width, -side * 4, "%=+")
    for x, length in ((9, 40), (25, 21), (42, 30), (311, 30), (295, 40), (279, 17)):
        vine(s, x, length, "$$!^")
    for side, x in ((1, 0), (-1, 320)):
        for inset, tip in ((38, (62, 7)), (24, (42, 13)), (10, (25, 17)), (-4, (10, 22)), (-10, (-1, 28))):
            leaf(s, (x + side * inset, -6), (x + side * tip[0], tip[1]), 5.5, side * 2, "=$!")


def paint(s: Sheet) -> None:
    roof(s)
    sunbeams(s)
    window(s)
    beds(s)
    foreground(s)
