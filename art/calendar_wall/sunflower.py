"""The streak's plant at each of its eight stages, in the console's colours."""

import math

from art.props.canvas import Canvas, Point, grow, rounded, shift
from art.props.parts import pot

WIDTH, HEIGHT = 56, 96
MIDDLE, SOIL = 28, 76

PACKET = Canvas.grid("""
    kkkkkkkkkkkkkkk
    kmmmmmmmmmmmmEk
    kEEEEEEEEEEEEgk
    kwEwEwEwEwEwEck
    kwwwwwwAwwwwwck
    kwwwAwAyAwAwwck
    kwwwwyyyyywwwck
    kwwwAyOOOyAwwck
    kwwAyyOtOyyAwck
    kwwwAyOOOyAwwck
    kwwwwyyyyywwwck
    kwwwAwAyAwAwwck
    kwwwwwwmwwwwwck
    kwwwwmmmwmmwwck
    kwwwwwwmmwwwwck
    kcccccccccccczk
    kkkkkkkkkkkkkkk
    .....kzTk......
    .....kzTk......
    .....kzTk......
    .....kzTk......
    .....kTtk......
""")
SPROUT = Canvas.grid("""
    .............fffff..
    .fffff......fhhLLLf.
    fhhLLLf....fhLLLLLNf
    fhLLLLLf..fhLLLLLNNf
    fLLLLLLNf.fLLLNNNNf.
    .fNNNLLNNfLNNNNEEf..
    ..fEENNNNLNEffff....
    ...fffffLNEf........
    ........fLEf........
    ........fLEf........
    ........fLEf........
    ........fLEf........
    ........fLEf........
    ......ttfNEftt......
""")
BUD = Canvas.grid("""
    ........D........
    ....D..DxD..D....
    ...DxDDyyADDyD...
    ...DyyCyyACyAD...
    .f.DyyAfyfyyAD.f.
    fLfDyAfLfNfAADfNf
    fLLfAfhLLLNfafNEf
    fhLLffhLLLNffNNEf
    fhLLEhhLLLNNENNEf
    fLLLEhLLLLNNENNEf
    fLLNELLLLLNNENEEf
    .fLNELLLLNNNENEf.
    .fNNNENLNNNENEEf.
    ..fNNENNNNNEEEf..
    ...ffEENNNEEff...
    .....ffEEEff.....
""")
GLINT = Canvas.grid("..A.. ..y.. AywyA ..y.. ..A..")
BUTTERFLY = Canvas.grid("""
    .kkk.....kkk.
    kwIIk.k.kIIwk
    kIiiik.kiiiIk
    kIiwiBkBiwiIk
    .kiiBBkBBiik.
    ..kkBBkBBkk..
    .kIiiBkBiiIk.
    .kiiBk.kBiik.
    ..kkk...kkk..
""")
ASLEEP = """
    k..k...k..k
    .kk.....kk.
    ...........
    .R..k.k..R.
    .....k.....
"""
SMILING = """
    ..kk.....kk..
    .kwkk...kwkk.
    .kkkk...kkkk.
    ..kk.....kk..
    RR.........RR
    RR..k...k..RR
    .....kkk.....
"""
LAUGHING = """
    ..kk.....kk..
    .k..k...k..k.
    .k..k...k..k.
    .............
    RR..kkkkk..RR
    RR..kvvvk..RR
    ....kvRRk....
    .....kkk.....
"""

Leaf = tuple[int, int, int, int]
"""Its height on the stem, its side as -1 or 1, its length, and its rise in degrees."""


def sway(y: float, top: int) -> float:
    """The stem's middle, which bows a little between the soil and the top."""
    return MIDDLE + math.sin((SOIL - y) / (SOIL - top) * math.tau) * (SOIL - top) / 34


def leaves(c: Canvas, top: int, *shapes: Leaf) -> None:
    for y, side, length, rise in shapes:
        # Each is outlined by itself, so that it stands clear of the one behind.
        part, root = Canvas(c.w, c.h), (sway(y, top) - 0.5 + side, y)
        part.leaf(root, 90 - side * (90 - rise), length, max(3.1, length * 0.27), "ENL" if length > 12 else "NL", "f")
        c.stamp(part, 0, 0)


def stem(c: Canvas, top: int, thick: int) -> None:
    stalk = c.none()
    for y in range(top, SOIL):
        stalk |= c.box(round(sway(y, top) - thick / 2), y, thick, 1)
    # No line where a leaf joins it.
    c.put(grow(stalk) & ~c.having("ENL"), "f")
    c.put(stalk, "N")
    c.put(stalk & ~shift(stalk, -1, 0), "E")
    c.put(stalk & ~shift(stalk, 1, 0), "L")


def petals(c: Canvas, centre: Point, reach: float, count: int, turn: float, ramp: str) -> None:
    dx, dy = c.x + 0.5 - centre[0], c.y + 0.5 - centre[1]
    for i in range(count):
        angle = (i + turn) * math.tau / count
        along, across = dx * math.sin(angle) - dy * math.cos(angle), dx * math.cos(angle) + dy * math.sin(angle)
        petal = rounded(abs(across) < reach * 0.19 * (1 - abs((along / reach - 0.64) / 0.38) ** 2.4), 1)
        c.put(grow(petal) & c.solid(), "a")
        c.put(petal, ramp[1])
        c.put(petal & (along < reach * 0.72) & (abs(across) < 0.7), ramp[0])
        c.put(petal & ~shift(petal, 0, 1) & (along > reach * 0.7) & (dx + dy < 0), ramp[2])


def bloom(y: int, reach: float, disc: float, count: int, face: str) -> Canvas:
    c, centre = Canvas(WIDTH, HEIGHT), (MIDDLE + 0.5, y + 0.5)
    petals(c, centre, reach - 1, count, 0.5, "aAA")
    petals(c, centre, reach, count, 0, "Ayx")
    c.put(grow(c.solid()) & ~c.solid(), "v")
    c.ball(*centre, disc, disc, "tTz", "D")
    features = Canvas.grid(face)
    c.stamp(features, MIDDLE - features.w // 2, y - features.h // 2 + 1)
    return c


def plant(top: int, thick: int, *shapes: Leaf) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    leaves(c, top, *shapes)
    stem(c, top, thick)
    return c


def potted(growth: Canvas) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.stand(pot(26).tinted("rstuvmn", "eDCRHeO"), MIDDLE, HEIGHT)
    c.stamp(growth, 0, 0, c.y < SOIL)
    return c


def frames() -> list[Canvas]:
    sown, sprout = Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    sown.stand(PACKET, MIDDLE + 1, SOIL)
    sprout.stand(SPROUT, MIDDLE, SOIL)
    seedling = plant(55, 2, (67, -1, 11, 18), (66, 1, 11, 22), (56, -1, 14, 42), (55, 1, 15, 38))
    lowest = ((67, -1, 20, 16), (64, 1, 20, 12))
    leafy = plant(44, 3, (45, -1, 12, 55), (44, 1, 13, 50), (56, -1, 17, 28), (53, 1, 17, 25), *lowest)
    budding = plant(34, 3, (43, 1, 12, 25), (55, -1, 18, 26), (53, 1, 18, 20), *lowest)
    budding.stand(BUD, MIDDLE, 38)

    grown = ((53, -1, 19, 16), (51, 1, 19, 14), (67, -1, 24, 14), (64, 1, 24, 8))
    opening, full, visited = (plant(28, 4, *grown) for _ in range(3))
    opening.stamp(bloom(28, 13.5, 7.5, 8, ASLEEP), 0, 0)
    full.stamp(bloom(22, 20, 9.5, 10, SMILING), 0, 0)
    visited.stamp(bloom(22, 20, 9.5, 10, LAUGHING), 0, 0)
    visited.stamp(BUTTERFLY.tinted("IiB", "PpV"), 43, 1)
    visited.stamp(BUTTERFLY, 0, 35)
    for x, y in ((3, 5), (49, 35)):
        visited.stamp(GLINT, x, y)
    return [potted(stage) for stage in (sown, sprout, seedling, leafy, budding, opening, full, visited)]
