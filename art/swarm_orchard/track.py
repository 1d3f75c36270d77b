"""The raised bed, and the lane of fallen leaves that the cannon rolls along."""

import random

from art.painter import Sheet
from art.shapes import X, Y, below, blade, rect

LEAVES = (
    ".....xxxx ...xxxxx. ..xxxxxN. xxxxxNN.. ..NNN....",
    "xxxx..... .xxxxx... .Nxxxxx.. ..NNxxxxx ....NNN..",
    "..xxxx. xxxxxxx .xxxx.. ..NNN..",
)
DRIFT = ("...aaa. .aaaaab aabbbb. .bb....", ".aaa... aaaaaa. .bbbaab ....bb.")
WINDFALL = "...P... .RRPRR. RRRRRRR RRRRRRR RRRRRRM .RRRRMN ..NNNN."


def bed(s: Sheet) -> None:
    s.fill(Y >= 134, "L")
    s.fill(below([(x, 141.5 + x % 20 / 7) for x in range(-10, 340, 10)]), "u")
    for x in range(-10, 320, 34):
        s.fill(blade((x, 139.5), (x + 22, 139.5), 1), "u")
    # Leaves have drifted against the back of it.
    rng = random.Random(2)
    s.fill(Y == 134, "A")
    for x in range(-3, 320, 7):
        s.grid(rng.choice(DRIFT), x, rng.randint(132, 134), old="ab", new=rng.choice(("CB", "BA", "BA", "GF")))
    s.fill(Y >= 144, "z")
    s.fill(Y >= 146, "N")
    # Hazel rods, woven round stakes.
    for row, y in enumerate((146, 149, 152)):
        for x in range(-16 * (row % 2), 340, 32):
            s.fill(rect(x - 12, y, 28, 2) | rect(x - 14, y + 1, 32, 1), "P")
            s.fill(rect(x - 8, y, 16, 1), "Q")
    for x in range(2, 320, 16):
        for y in (146, 152) if x // 16 % 2 else (149,):
            s.fill(rect(x - 1, y - 1, 3, 4), "S")


def paint(s: Sheet) -> None:
    bed(s)
    s.fill(Y >= 155, "M")
    s.fill(Y >= 158 + (X // 13 % 2), "O")
    rng = random.Random(4)
    for i, x in enumerate(range(0, 320, 9)):
        y = (155, 162, 158, 163)[i % 4] + rng.randrange(2)
        s.grid(rng.choice(LEAVES), x + rng.randrange(4), y, old="x", new=rng.choice("PPQS"))
    for x, y in ((40, 158), (138, 160), (146, 156), (250, 159)):
        s.grid(WINDFALL, x, y)
