"""The great glasshouse, which stands on the quay."""

from art.painter import Sheet
from art.rooftops.common import arch, sided
from art.shapes import Mask, X, Y, edge, oval, rect, shrunk, stroke, tidy

QUAY = 147


def glazed(s: Sheet, shape: Mask, ribs: Mask, x: int) -> None:
    """Glass that is brightest towards the sun, with a palm behind it."""
    s.fill(shape, "V")
    s.fill(shape & ((X - x + (Y - 100) // 2) % 44 < 16), "W")
    palm = stroke([(x, 109), (x - 2, 122), (x, QUAY)], 1, 1.6) | oval(x, 108, 10, 6)
    for out, rise in ((17, 0), (13, 7), (6, 11), (11, -7)):
        for side in (-out, out):
            palm |= stroke([(x, 109), (x + side * 0.55, 106 - rise * 0.6), (x + side, 112 - rise)], 2.4, 0.9)
    s.fill(shape & ribs, "M")
    s.fill(shape & palm, "T")
    # One mass of leaves, since a row of small plants would flicker as it scrolled.
    for dx in range(-56, 60, 16):
        s.fill(shape & tidy(oval(x + dx, 141, 13, 11 + dx % 3)), "T")
    s.fill(shape & ~shrunk(shape), "M")
    s.fill(edge(shape, -1, 0), "G")


def glasshouse(s: Sheet, x: int) -> None:
    upright = (X - x) % 14 == 0
    wings = oval(x, 134, 66, 22, power=3.4) & (Y < 134) | rect(x - 66, 134, 132, QUAY - 134)
    glazed(s, wings, upright | (Y == 121) | (Y == 132) | (Y == 133), x)
    ribs = (Y == 104) | (Y == 117) | (Y == 118) | (Y > 118) & upright
    meridian = oval(x + 0.5, 118, 14.5, 25)
    ribs |= (edge(meridian, 1, 0) | edge(meridian, -1, 0)) & (Y < 118)
    glazed(s, tidy(oval(x + 0.5, 118, 28.5, 25)) & (Y < 118) | rect(x - 28, 118, 57, QUAY - 118), ribs, x)
    s.grid("NIII. NIIII NII.. N.... N.... N....", x, 87)
    sided(s, rect(x - 67, QUAY - 4, 134, 4), "BA", x - 62)
    s.fill(arch(x - 8, 126, 17, QUAY - 126), "M")
    s.fill(arch(x - 6, 128, 13, QUAY - 128) & (X != x), "O")
