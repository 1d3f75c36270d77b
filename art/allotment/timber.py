"""The woodwork that carries the scores: a pergola with signs above, and the board of the raised bed below."""

import random

from art.allotment import PALETTE, WIDTH
from art.painter import Sheet
from art.shapes import X, Y, edge, line, rect

LEAVES = (".NMM. NNNMM mNNNm mmNm. .mm..", ".MMN. MMNNm NNNmm .mNmm ..mm.", ".mm. mNmE mmEE .EE.")
BLOSSOM = ".PP. PwPp PPpp .Ppp PpV. .ppV .pV. ..V."


def board(sheet: Sheet, x: int, y: int, width: int, height: int) -> None:
    """A frame round a pale face, whose grain stays faint enough to write on."""
    rng = random.Random(width)
    with sheet.part("k") as part:
        part.cel(rect(x + 1, y + 1, width - 2, height - 2, 1), "OtT", 1)
        face = rect(x + 2, y + 2, width - 4, height - 4, 1)
        part.fill(face, "c")
        for down in range(y + 5, y + height - 4, 4):
            part.fill(face & rect(x + down % 8 // 4 * (width - 12), down, rng.randint(7, 12), 1), "x")


def ropes(sheet: Sheet, width: int, drop: int) -> None:
    for x in (7, width - 10):
        sheet.grid(" ".join("kck" if down % 3 else "ktk" for down in range(drop + 1)), x, 0)


def banner(width: int, height: int, drop: int) -> Sheet:
    sheet = Sheet(PALETTE)
    board(sheet, 0, drop, width, height)
    ropes(sheet, width, drop)
    return sheet


def sign(width: int, height: int, drop: int) -> Sheet:
    """A plank for a score, as dark as the shelf, so that it is quieter than the army."""
    sheet = Sheet(PALETTE)
    with sheet.part("k") as part:
        part.cel(rect(1, drop + 1, width - 2, height - 2, 1), "oOt", 1)
    ropes(sheet, width, drop)
    return sheet


def pergola() -> Sheet:
    sheet, rng = Sheet(PALETTE), random.Random(2)
    with sheet.part("k") as beam:
        beam.fill(Y < 4, "t")
        beam.fill((Y == 3) | (Y == 1) & (X % 37 < 12), "O")
        beam.fill((Y == 0) & (X % 53 < 40), "T")
    for x, length in ((2, 24), (7, 9), (216, 9), (221, 21)):
        if 8 < length < 20:
            with sheet.part("k") as part:
                part.grid(BLOSSOM, x - 2, length)
        sheet.fill(line((x, 0), (x + 1, length / 2), (x, length)), "f")
        for number, y in enumerate(range(length - 4, -4, -4)):
            with sheet.part("f") as part:
                part.grid(rng.choice(LEAVES), x - 4 + number % 2 * 4, y)
    for x in (-1, 14, 36, 41, 74, 108, 113, 146, 181, 186, 208):
        with sheet.part("f") as part:
            part.grid(rng.choice(LEAVES), x, rng.randint(-2, -1))
    return sheet


def shelf() -> Sheet:
    """Dark wood, with a trough in the middle for flowers."""
    sheet, rng = Sheet(PALETTE), random.Random(7)
    sheet.fill(Y < 16, "+")
    for y in (4, 7, 10, 12):
        for x in range(rng.randrange(30) - 30, WIDTH, 47):
            sheet.fill(rect(x, y, rng.randint(9, 24), 1), "@")
    for y, colour in ((0, "k"), (1, "t"), (15, "e")):
        sheet.fill(Y == y, colour)
    trough = rect(58, 3, 108, 12, 2)
    sheet.fill(trough, "o")
    sheet.fill(edge(trough, 0, -2) | edge(trough, -1, 0), "e")
    sheet.fill(trough & (Y > 12), "t")
    sheet.fill(trough & (Y == 13), "T")
    return sheet


def paint() -> None:
    PALETTE.save("pergola", pergola().cut(0, 0, WIDTH, 34))
    PALETTE.save("sign", sign(48, 15, 8).cut(0, 0, 48, 23))
    PALETTE.save("banner", banner(112, 24, 36).cut(0, 0, 112, 60))
    PALETTE.save("shelf", shelf().cut(0, 0, WIDTH, 16))
