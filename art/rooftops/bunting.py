"""The bunting that is strung from each load to the next. It is scenery, so it has no outline."""

from art.painter import Sheet
from art.rooftops.common import PALETTE, painted
from art.shapes import X, Y

# From the middle of one column to the middle of the next.
SPAN, HEIGHT = 78, 14
# Any lower, and it would share a window of the flash measure with the cat.
SAG = 5
FLAGS = (23, 34, 45, 56)
FLAG = "aaaaaaab aaaaaaab .aaaaab. .aaaaab. ..aaab.. ..aaab.. ...ab... ...ab..."


def row_of(x: float) -> int:
    return round(SAG * (1 - (2 * x / SPAN - 1) ** 2))


def bunting(s: Sheet, ramps: list[str]) -> None:
    for x in range(SPAN):
        s.fill((X == x) & (Y == row_of(x + 0.5)), "I")
    for middle, ramp in zip(FLAGS, ramps):
        rows = FLAG.translate(str.maketrans("ab", ramp)).split()
        # Column by column, so that its top follows the line.
        for across, column in enumerate(zip(*rows)):
            x = middle - len(rows[0]) // 2 + across
            s.grid(" ".join(column), x, row_of(x + 0.5) + 1)


def save() -> None:
    # A bright flag is a flash to the pixels that it passes, so a string has one. The rest are as light as the sky.
    strings = (["IJ", "@t", "TS", "IJ"], ["TS", "IJ", "p;", "TS"], ["IJ", "TS", "@t", "IJ"])
    PALETTE.save("bunting", *(painted(lambda s: bunting(s, ramps)).cut(w=SPAN, h=HEIGHT) for ramps in strings))
