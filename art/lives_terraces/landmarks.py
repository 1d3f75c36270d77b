"""The large things of the middle layer."""

from art.lives_terraces.common import MIDDLE
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided
from art.shapes import X, Y, edge, grown, moved, oval, poly, rect, tidy

DECK = 84
SPAN = 26

ENGINE = """
    mmmmmmmm.........mmmm.
    .mmmmmm...........mm..
    .mJJJom....Hn.....mm..
    .mJJJomGGGGHcGGGGGmmm.
    .moooooGGcGGGGcGGGmmmJ
    .moooooFFcFFFFcFFFmmmJ
    mmmHHmmmHHmmmHHmmmmmm.
    .mHmmHmHmmHmHmmHmmmmmm
    ..mmmmmmmmmmmmmmmmm.mm
"""
CARRIAGE = """
    ..mmmmmmmmmmmmmmmmmm..
    .mmmmmmmmmmmmmmmmmmmm.
    mnnzzznnJJJJJnnzzznnHm
    mnnzzznnJJJJJnnzzznnHm
    mnnnnnnnnnnnnnnnnnnnHm
    mmmmmmmmmmmmmmmmmmmmmm
    ..mmmmm........mmmmm..
"""
SIGNAL = "....n HHHHn HHHHn ....n ....n ....n ....n ....n ....n ....n ....n"
CLOCK = "..888.. .88C88. 888C888 888CC88 8888888 .88888. ..888.."


def viaduct(s: Sheet, arches: int) -> None:
    """Its parapet has no bright line, which would look like a ridge to land on."""
    left = MIDDLE - arches * SPAN // 2
    wall = rect(left, DECK, arches * SPAN, 70)
    s.fill(wall, "H")
    s.fill(wall & (Y % 3 == 0) & ((X + Y * 7) % 13 < 3), "n")
    for x in range(left + 4, left + arches * SPAN, SPAN):
        opening = arch(x, DECK + 8, SPAN - 7, 70)
        s.fill(grown(grown(opening)) & (Y < DECK + 18) | moved(opening, -1, 0), "c")
        s.fill(opening, "n")
        s.fill(opening & moved(opening, -3, 1), ".")
        s.fill(rect(x - 8, DECK + 18, 9, 1), "c")
        s.fill(rect(x - 7, DECK + 19, 7, 1), "n")
    s.fill(wall & (Y < DECK + 3), "c")
    s.fill(wall & ((Y == DECK + 3) | (Y == DECK + 4) & (X % 4 < 2)), "n")
    s.swap(Y > DECK + 36, "cHn", "Hnu")


def train(s: Sheet) -> None:
    """It waits at a signal."""
    for number in (1, 2, 3):
        s.grid(CARRIAGE, MIDDLE - 22 * number, DECK - 7)
    s.grid(ENGINE, MIDDLE, DECK - 9)
    s.grid(SIGNAL, MIDDLE + 32, DECK - 11)


def steam(s: Sheet, step: int) -> None:
    """Each puff reaches the next one's place as the frames come round."""
    for number in range(4, -1, -1):
        age = number + step / 6
        x, y = 43 - age * 3 - age * age, 19 - age * 5.4 + age * age * 0.55
        r = min(1.6 + age * 1.1, (5 - age) * 3)
        puff = tidy(oval(x, y, r * 1.2, r))
        s.fill(puff, "^")
        s.fill(edge(puff, -1, 2), "4")


def water_tower(s: Sheet, foot: int) -> None:
    """Its shaft is solid, since the sky would flicker between legs."""
    top = foot - 42
    shaft = poly([(MIDDLE - 6, top + 20), (MIDDLE + 6, top + 20), (MIDDLE + 8, foot + 4), (MIDDLE - 8, foot + 4)])
    shaft |= oval(MIDDLE + 0.5, top + 19, 11, 6)
    sided(s, shaft, "nH", MIDDLE - 2)
    s.fill(edge(shaft, 2, 0), "c")
    s.fill(shaft & (Y < top + 23) & ((X % 3 == 0) | (Y == top + 20)) | arch(MIDDLE - 1, top + 28, 5, 16), "n")
    s.fill(arch(MIDDLE, top + 30, 3, 5), "J")
    tank = rect(MIDDLE - 11, top + 7, 23, 12)
    for colour, start in zip("FGfg", (-11, -4, 7, 10)):
        s.fill(tank & (X >= MIDDLE + start), colour)
    s.swap(tank & ((Y < top + 9) | (Y == top + 13)), "FGfg", "mFGf")
    s.fill(rect(MIDDLE - 13, top + 19, 27, 1) | rect(MIDDLE, top - 4, 1, 4), "m")
    cone = gable(MIDDLE + 0.5, top, 14, 8)
    sided(s, cone, "bc", MIDDLE + 1)
    s.fill(edge(cone, 2, -1) & (X > MIDDLE) & (Y < top + 7), "d")


def church(s: Sheet, foot: int) -> None:
    top = foot - 26
    s.fill(rect(MIDDLE - 30, foot - 9, 26, 16), "z")
    s.fill(gable(MIDDLE - 12, foot - 28, 20, 20) & (Y >= foot - 15) & (X < MIDDLE), "m")
    s.fill(rect(MIDDLE - 30, foot - 8, 26, 1), "u")
    for dx, glass in ((-27, "m"), (-20, "J"), (-13, "m")):
        s.fill(arch(MIDDLE + dx, foot - 6, 3, 5), glass)
    sided(s, rect(MIDDLE - 6, top, 13, 34), "bC", MIDDLE - 3)
    s.fill(rect(MIDDLE + 6, top, 1, 18), "d")
    spire = gable(MIDDLE + 0.5, top - 19, 6, 19)
    sided(s, spire, "FG", MIDDLE)
    s.fill(edge(spire, 1, 0) & (X > MIDDLE), "g")
    s.grid("uu. .uu .u. .u.", MIDDLE - 1, top - 23)
    for y in (top, top + 12):
        sided(s, rect(MIDDLE - 7, y, 15, 1), "ce", MIDDLE - 3)
        s.fill(rect(MIDDLE - 6, y + 1, 13, 1), "b")
    s.grid(CLOCK, MIDDLE - 2, top + 3)
    s.fill(arch(MIDDLE, top + 16, 3, 5), "m")
