"""All that lies under the sky. It has no ink and little contrast, so that none of it looks like a target."""

import math

import numpy as np

from art.allotment import PALETTE, WIDTH
from art.painter import Sheet
from art.shapes import X, Y, below, blade, edge, grown, line, oval, poly, rect, shrunk, stroke, tidy

TOP, FENCE, LANE, GROUND = 128, 187, 219, 239
# The rows of the bed run to this point.
VANISHING = (111, 160)
HEDGES = (43, 88, 133, 178)

# It is large and in the scene's own colours, since a speck would look like a shot.
PUMPKIN = """
    .......99......
    .......9.......
    ...HHCD9DCCD...
    .HHCDHHCCDCCDD.
    HHCDHHCCCCDCCDV
    HCCDHCCCCCDCCDV
    CCCDCCCCCCDCDDV
    DCCDCCCCCDVDDVV
    .DDVDDDDDDVDVV.
    ...VVVVVVVVV...
"""
# Where each stands, between the hedges.
PUMPKINS = ((66, 206), (111, 211), (156, 206))


def hills(sheet: Sheet) -> None:
    sheet.fill(below([(0, 163), (30, 167), (70, 171), (110, 168), (150, 163), (190, 160), (230, 164)]), "J")
    near = below([(0, 171), (36, 175), (76, 176), (120, 173), (170, 170), (230, 172)])
    sheet.fill(near, "K")
    sheet.fill(near & ((X + 3 * Y) % 46 < 20), "S")
    for x, y, height in ((93, 176, 10), (97, 176, 13), (129, 173, 11)):
        sheet.fill(blade((x, y + 2), (x, y - height), 2.4), "K")


def glasshouse(sheet: Sheet, x: int, floor: int) -> None:
    wings = oval(x + 0.5, floor - 6, 31, 17, power=2.8) & (Y < floor)
    dome = (oval(x + 0.5, floor - 26, 14, 14) & (Y < floor - 24)) | rect(x - 13, floor - 25, 27, 25)
    glass = tidy(wings | dome)
    sheet.fill(glass, "B")
    for glint, colour in enumerate("<=>"):
        sheet.fill(glass & ((X + Y - glint * 5) % 30 < 3), colour)
    plants = below([(x + dx, floor - 8 - dx % 3 * 2) for dx in range(-35, 36, 5)]) | rect(x - 1, floor - 26, 2, 26)
    for dx, dy in ((-11, 4), (11, 4), (-9, -4), (9, -4), (0, -9)):
        plants |= blade((x, floor - 26), (x + dx, floor - 26 + dy), 1.8, -dx / 5)
    sheet.fill(glass & plants, "i")
    bars = edge(glass, 0, -1) | glass & ~shrunk(glass) | dome & ~shrunk(dome)
    bars |= glass & np.isin(Y, (floor - 25, floor - 24, floor - 14))
    for dx in (-9, -3, 3, 9):
        bars |= line((x + dx / 4, floor - 39), (x + dx * 0.8, floor - 33), (x + dx, floor - 25), (x + dx, floor))
    for dx in (-25, -19, 19, 25):
        bars |= line((x + dx * 0.8, floor - 22), (x + dx, floor - 15), (x + dx, floor)) & glass
    sheet.fill(bars | rect(x - 32, floor - 4, 65, 6), "b")
    sheet.grid("...b... ...b... ..bbb.. ...b... ..bbb.. .bbbbb. .bBbBb. bbbbbbb", x - 3, floor - 47)


def tree(sheet: Sheet, x: int, y: int, radius: int) -> None:
    """A crown of round lobes with a lit rim, flat enough for other things to stand against."""
    crown = oval(x, y, radius * 0.8, radius * 0.8)
    for turn in range(0, 360, 40):
        across, down = math.cos(math.radians(turn + x)), math.sin(math.radians(turn + x))
        crown |= oval(x + across * radius * 0.7, y + down * radius * 0.7, radius * 0.36, radius * 0.34)
    crown = tidy(crown)
    sheet.fill(crown, "Y")
    sheet.fill(edge(crown, -1, -2), "X")


def trees(sheet: Sheet) -> None:
    for x, y, radius in ((8, 176, 14), (26, 180, 10), (42, 184, 8), (88, 184, 8), (130, 184, 7)):
        tree(sheet, x, y, radius)
    for x, y, radius in ((218, 175, 15), (200, 181, 10)):
        tree(sheet, x, y, radius)
    sheet.fill(Y >= FENCE - 3, "Y")


def fence(sheet: Sheet) -> None:
    sheet.fill((Y == FENCE - 3) | (Y == FENCE), "X")
    for x in range(1, WIDTH, 5):
        sheet.grid(".|. ||X ||X ||X ||X ||X ||X XXX", x, FENCE - 6)


def bed(sheet: Sheet) -> None:
    soil = Y >= FENCE + 2
    across = (X + 0.5 - VANISHING[0]) / np.maximum(Y - VANISHING[1], 1) * 2.1
    sheet.fill(soil, "V")
    sheet.fill(soil & below([(x, 201 + x % 32 // 16 * 2) for x in range(-16, 260, 16)]), "U")
    sheet.shade(soil & (abs(across % 1 - 0.5) < 0.17) | (Y == FENCE + 2))
    for x, y in PUMPKINS:
        sheet.shade(tidy(oval(x + 2, y, 8.5, 2)))
        sheet.grid(PUMPKIN, x - 7, y - 9)
    for x in HEDGES:
        sheet.shade(tidy(oval(x + 1, 209, 15, 3)))
    # The cannon's lane is bare and in shade, so that whatever happens there is plain.
    sheet.shade(below([(x, LANE + x % 40 // 20) for x in range(-20, 260, 20)]))
    path = below([(x, 234.5 + x % 24 // 12) for x in range(-12, 250, 12)])
    sheet.fill(path, "t")
    sheet.fill(edge(path, 0, -1), "T")
    sheet.fill(Y >= GROUND, "O")
    for x in range(3, WIDTH, 19):
        sheet.grid("TT... ...OO", x + x * x % 7, 237)


def sunflower(sheet: Sheet, x: int, y: int, radius: int, lean: int) -> None:
    sheet.fill(stroke([(x + lean, y), (x + 1, y + 16), (x, 212)], 1.1), "q")
    for number, down in enumerate(range(radius + 10, 206 - y, 8)):
        side = (-1) ** number
        sheet.cel(blade((x + 1, y + down), (x + 1 + side * 11, y + down + 1), 2.8, side * -2), "qqj", 1)
    for colour, first, reach in (("C", 0.5, 4), ("z", 0, 5)):
        for petal in range(10):
            turn = (petal + first) * math.pi / 5 + lean / 12
            tip = (x + lean + (radius + reach) * math.cos(turn), y + (radius + reach) * math.sin(turn))
            sheet.fill(blade((x + lean, y), tip, radius / 3.4), colour)
    heart = tidy(oval(x + lean, y, radius * 0.7, radius * 0.7))
    sheet.fill(grown(heart), "D")
    sheet.cel(heart, "uUV", 1)


def sunflowers(lean: int) -> Sheet:
    sheet = Sheet(PALETTE)
    for x, y, radius in ((21, 174, 5), (9, 153, 8), (202, 178, 5), (215, 157, 7)):
        sunflower(sheet, x, y, radius, lean if radius > 5 else -lean)
    return sheet


def windmill(turn: int) -> Sheet:
    sheet = Sheet(PALETTE)
    sheet.fill(poly([(8, 9), (12, 9), (14, 23), (6, 23)]) | oval(10.5, 9.5, 3, 3), "K")
    for sail in range(4):
        angle = math.radians(turn + 90 * sail)
        across, down = math.cos(angle), math.sin(angle)
        sheet.fill(stroke([(10.5 + across * 3, 9.5 + down * 3), (10.5 + across * 8, 9.5 + down * 8)], 0.8, 1.4), "X")
    return sheet


def landscape() -> Sheet:
    sheet = Sheet(PALETTE)
    hills(sheet)
    glasshouse(sheet, 165, 181)
    trees(sheet)
    fence(sheet)
    bed(sheet)
    return sheet


def paint() -> None:
    PALETTE.save("land", landscape().cut(0, TOP, WIDTH, GROUND + 1 - TOP))
    swaying = [sunflowers(lean) for lean in (0, 1, 0, -1)]
    PALETTE.save("left_sunflowers", *(frame.cut(0, 140, 36, 74) for frame in swaying))
    PALETTE.save("right_sunflowers", *(frame.cut(188, 140, 36, 74) for frame in swaying))
    PALETTE.save("windmill", *(windmill(turn).cut(0, 0, 21, 24) for turn in (45, 68, 0, 22)))
