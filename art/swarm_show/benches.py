"""The show benches and the podium, on which the game stands cabbages and cannons."""

from art.painter import Sheet, mirrored
from art.shapes import X, Y, edge, oval, poly, rect, tidy

TIERS, PODIUM = (122, 146), 132
PLACES = 5
LACE = "wwwwww ww}}ww .wwww."
BOW = "yy..yy yAyyAy .AAAA. .y..y."
LAUREL = mirrored("..M...... .Mm...... .mM...... Mm....... mMm...... .mM.M.... .MmMm.... ...mMmMy.")
ONE = "..ww. .www. wwww. ..ww. ..ww. ..ww. ..ww. wwwww"


def bench(s: Sheet, left: int) -> None:
    """Dark cloth behind each tier, so that white cabbages show."""
    width = 18 * PLACES + 6
    across = (X - left - 3) % 18 - 8.5
    s.shade(rect(left + 3, 158, width + 2, 4, 1))
    with s.part("b") as p:
        p.fill(rect(left + 1, 106, width - 2, 41), "*")
        p.fill(p.mask & (X % 6 < 2) & (Y > 130), "b")
        dip = across**2 / 15
        p.fill(p.mask & (Y + dip < 117), "=")
        p.fill(p.mask & (abs(Y + dip - 111) < 1), "+")
        skirt = poly([(left, 147), (left + width - 1, 147), (left + width + 1, 159), (left - 2, 159)])
        p.fill(skirt & (Y < 159 - X // 3 % 2), "=")
        p.fill(skirt & p.mask & (X % 6 == 1), "+")
        p.fill(skirt & p.mask & ((X % 6 == 5) | (Y < 152)), "*")
        p.cel(rect(left - 1, 104, width + 2, 3), "tTz", 1)
        for tier in TIERS:
            p.fill(rect(left - 1, tier - 2, width + 2, 4), "{")
            p.fill(rect(left - 1, tier + 1, width + 2, 1), "w")
            for x in range(left, left + width, 6):
                p.grid(LACE, x, tier + 2)
            for place in range(PLACES):
                p.fill(oval(left + 13 + 18 * place, tier, 7, 1.5), "}")
    for x in range(left + 3, left + width, 18):
        s.grid(BOW, x - 3, 105)


def podium(s: Sheet) -> None:
    s.shade(rect(120, 150, 86, 6, 2))
    for left, top, width in ((118, PODIUM + 9, 84), (133, PODIUM, 54)):
        with s.part("o") as p:
            block = rect(left + 1, top + 1, width - 2, 152 - top)
            p.fill(block, "U" if top == PODIUM else "V")
            p.fill(edge(block, 3, 2) | block & (Y < top + 5), "u")
            p.cel(rect(left, top + 1, width, 3), "aAy", 1)
    s.grid(LAUREL, 152, PODIUM + 11)
    s.fill(tidy(oval(160.5, PODIUM + 12, 5, 6)), "U")
    s.grid(ONE, 158, PODIUM + 8, old="w", new="y")


def paint(s: Sheet) -> None:
    for left in (16, 208):
        bench(s, left)
    podium(s)
