"""The far side of the valley, in the colours of the glow: kilns, a colliery and a viaduct."""

from art.lives_works.common import billow, disc, save_panels, taper
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided
from art.shapes import X, Y, below, edge, line, oval, poly, rect, tidy

FOOT = 124
TRAIN = """
....................................gg.
ggggggg.ggggggg.ggggggg......gggg...gg.
gfffffg.gfffffg.gfffffg.gggg.g8ggggggg.
ggggggg.ggggggg.ggggggg.gggg.gggggggggg
ggggggggggggggggggggggggggggggggggggggg
.ggggg...ggggg...ggggg...ggg..ggggggg..
"""


def plume(s: Sheet, x: float, y: int, puffs: int, ramp: str) -> None:
    """Smoke that the wind lays over to the left."""
    for n in reversed(range(puffs)):
        billow(s, x - n * 2 - n * n * 1.1, y - 2 - n * 3.6 + n * n * 0.24, 2.2 + n * 0.9, ramp)


def chimney(s: Sheet, x: int, top: int, puffs: int = 0) -> None:
    plume(s, x, top, puffs, ")*")
    sided(s, taper(x, top, FOOT, 1.6, 3.4) | rect(x - 3, top + 1, 6, 2), "gf", x)


def kiln(s: Sheet, x: int, top: int) -> None:
    bottle = taper(x, top, top + 14, 1.6, 4) | tidy(oval(x, top + 21, 9, 13)) | rect(x - 3, top, 6, 1)
    s.fill(bottle, "f")
    s.fill(edge(bottle, -3, 0), "g")
    s.fill(arch(x - 1, top + 17, 3, 4), "8")


def mill(s: Sheet, x: int, top: int, w: int) -> None:
    sided(s, rect(x, top, w, FOOT - top), "gf", x + 5)
    s.fill(taper(x + w / 2, top - 3, top, w / 2 - 3, w / 2 + 1), "g")
    for y in range(top + 3, FOOT - 6, 5):
        for n, left in enumerate(range(x + 8, x + w - 2, 4)):
            s.fill(rect(left, y, 2, 2), "e" if (n + y) % 4 == 0 else "g")


def cottages(s: Sheet, left: int, count: int, top: int) -> None:
    for n in range(count):
        x, y = left + n * 9, top + n * 5 % 3
        s.fill(gable(x + 4.5, y, 5, 4) | rect(x, y + 4, 9, 12) | rect(x + 1, y, 2, 3), "f")
        s.fill(rect(x + 4, y + 5, 1, 2), "g" if n % 3 else "8")


def headframe(s: Sheet, x: int, top: int) -> None:
    wheel = disc(x, top + 6, 6.5) & ~disc(x, top + 6, 5) | rect(x - 6, top + 5, 12, 1) | rect(x - 1, top, 1, 12)
    legs = rect(x - 6, top + 11, 2, 30) | rect(x + 3, top + 11, 2, 30) | rect(x - 8, top + 10, 15, 2)
    stay = line((x + 5, top + 11), (x + 20, top + 34)) | line((x + 6, top + 11), (x + 21, top + 34))
    s.fill(wheel | legs | stay | rect(x - 5, top + 18, 15, 1) | rect(x - 5, top + 25, 20, 1), "f")


def viaduct(s: Sheet, left: int, arches: int, top: int) -> None:
    deck = rect(left, top, arches * 15 + 4, FOOT - top)
    for x in range(left + 4, left + arches * 15, 15):
        deck &= ~arch(x, top + 4, 11, 30)
    s.fill(deck, "f")
    s.fill(deck & (Y == top + 1), "g")


def valley_floor(s: Sheet) -> None:
    """It darkens to the tone of the gasworks, so that the rows where the cat runs are calm."""
    s.fill(Y >= FOOT - 10, "f")
    for colour, y in (("g", FOOT - 9), ("/", FOOT - 7), ("v", FOOT + 1)):
        s.fill((Y == y - 2) & ((X + y * 5) % 40 < 22) | (Y >= y), colour)


def potteries(s: Sheet) -> None:
    s.fill(below(((0, 106), (40, 98), (90, 101), (150, 109), (230, 107), (280, 102), (320, 106))), "D")
    s.fill(below(((0, 112), (60, 108), (130, 114), (220, 113), (320, 112))), "e")
    chimney(s, 46, 80, 5)
    mill(s, 14, 100, 28)
    cottages(s, 50, 4, 109)
    viaduct(s, 120, 8, 103)
    plume(s, 209, 98, 4, "eD")
    s.grid(TRAIN, 172, 97)
    for x, top in ((96, 94), (115, 89), (252, 92)):
        kiln(s, x, top)
    chimney(s, 274, 83, 4)
    chimney(s, 286, 89)
    mill(s, 262, 106, 36)
    cottages(s, 299, 2, 110)
    valley_floor(s)


def colliery(s: Sheet) -> None:
    s.fill(below(((0, 106), (50, 108), (130, 100), (200, 104), (260, 109), (320, 106))), "D")
    s.fill(below(((0, 112), (90, 113), (200, 110), (320, 112))), "e")
    s.fill(poly(((6, 114), (40, 92), (44, 92), (64, 105), (74, 99), (98, 114))), "e")
    headframe(s, 104, 82)
    mill(s, 120, 106, 24)
    chimney(s, 150, 78, 5)
    cottages(s, 18, 8, 110)
    cottages(s, 156, 5, 109)
    for x, top in ((210, 90), (229, 96)):
        kiln(s, x, top)
    mill(s, 248, 101, 40)
    sided(s, rect(266, 89, 8, 10) | gable(270, 81, 5, 8), "gf", 268)
    s.fill(disc(271, 93, 1.6), "9")
    chimney(s, 300, 85, 4)
    valley_floor(s)


def save() -> None:
    save_panels("far", 52, FOOT + 24, potteries, colliery)
