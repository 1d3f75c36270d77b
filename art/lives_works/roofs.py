"""The roofs that the cat runs on. Each is painted whole and cut in three, and its patterns meet every 16 columns."""

import random

from art.lives_works.common import PALETTE, painted
from art.painter import Sheet
from art.rooftops.common import arch
from art.shapes import Mask, X, Y, edge, moved, oval, rect, tidy

LEFT, RIGHT, TALL = 8, 104, 92
WALL = rect(LEFT + 1, 1, RIGHT - LEFT - 2, TALL)


def rows(s: Sheet, mask: Mask, top: int, colours: str) -> None:
    """One colour to a row. Long level lines cannot flash, so all the strong contrast is in these."""
    for y, colour in enumerate(colours, top):
        s.fill(mask & (Y == y), colour)


def bricks(s: Sheet, top: int) -> None:
    rng = random.Random(5)
    for course, y in enumerate(range(top, TALL, 4)):
        tones = [rng.choice("QQS") for _ in range(8)]
        for n, x in enumerate(range(-(course % 2) * 4, 112, 8)):
            is_cut = course % 2 and n % 2
            s.fill(WALL & rect(x, y, 8, 4), "P")
            s.fill(WALL & rect(x, y, 7, 3), "Q" if is_cut else tones[n % 8])


def windows(s: Sheet, top: int, frame: str, glass: str) -> None:
    """Small panes in three tones from the top down, kept dull because there are so many."""
    for x in range(LEFT + 19, RIGHT - 16, 16):
        s.fill(arch(x - 1, top - 1, 12, 21), frame)
        panes = arch(x, top, 10, 19) & ((X - x) // 2 != 2) & ((Y - top) % 7 != 6)
        for n, colour in enumerate(glass):
            s.fill(panes & (Y >= top + n * 7), colour)


def mill(s: Sheet) -> None:
    """Red brick under a stone coping, with a frieze of glazed tiles that differ from it only in hue."""
    bricks(s, 18)
    rows(s, WALL, 6, "OP" + "X" * 7 + "SQO")
    s.fill(WALL & (abs(X % 8 - 3.5) + abs(Y - 11) < 3), "Z")
    s.fill(WALL & (abs((X + 4) % 8 - 3.5) + abs(abs(Y - 11) - 3) < 2), "S")
    windows(s, 53, "P", "$%I")
    for x, tone in ((LEFT + 1, "Q"), (RIGHT - 9, "S")):
        pier = rect(x, 6, 8, TALL)
        s.fill(rect(x - 1, 6, 10, TALL) & WALL, "P")
        s.fill(pier & (Y % 4 != 1) & ((X - x != 4) | (Y % 8 < 4)), tone)
        rows(s, pier, 6, "OP")
        rows(s, pier, 14, "{{]O")
    rows(s, rect(LEFT, 0, RIGHT - LEFT, TALL), 45, "czTOP")
    for n, colour in enumerate("wczzT"):
        inset = max(0, n - 2)
        s.fill(rect(LEFT - 2 + inset, 1 + n, RIGHT - LEFT + 4 - inset * 2, 1), colour)
    s.outline("k")


def tank(s: Sheet) -> None:
    """A boiler on its side, with domed ends, on a girder."""
    s.fill(WALL & (Y > 40), "n")
    s.fill(WALL & (Y > 52) & (((X + Y) % 16 < 2) | ((X - Y) % 16 < 2)), "]")
    s.fill(WALL & (Y > 40) & ((X < LEFT + 6) | (X >= RIGHT - 6)), "]")
    rows(s, WALL, 47, "}{]][k")
    rows(s, WALL, 72, "{]][k")
    with s.part("k") as p:
        ends = oval(LEFT + 3, 23, 10, 22.6, power=2.4) | oval(RIGHT - 3, 23, 10, 22.6, power=2.4)
        barrel = rect(LEFT + 1, 1, RIGHT - LEFT - 2, 44)
        body = tidy(ends) | barrel
        rows(p, body, 1, "w_|Z__|" + "Z" * 11 + "YZ" + "Y" * 11 + "XY" + "X" * 7 + "VVVX")
        p.swap(body & (X < LEFT + 3) & (Y > 2) & ~moved(body, 4, -2), "_|ZY", "|ZYX")
        p.swap(edge(body, 3, -1) & (X > RIGHT - 3), "YX", "ZY")
        rows(p, body, 23, "V&?V")
        for x in (LEFT + 4, 44, RIGHT - 10):
            p.swap(rect(x, 3, 6, 42), "Z|_YXV", "S-HSQP")
            p.swap(rect(x, 3, 1, 42), "SQ", "QP")
            p.swap(rect(x - 1, 3, 1, 42), "ZY", "XX")
            for y in (13, 18, 28, 33, 38):
                p.grid("QQ PP", x + 2, y)
        for y, rivet in ((15, "YY XX"), (29, "ZZ XX")):
            for x in (20, 28, 36, *range(52, 96, 8)):
                p.grid(rivet, x, y)
    s.fill(rect(LEFT, 0, RIGHT - LEFT, 1), "k")


def shed(s: Sheet) -> None:
    """Corrugated sheets in three courses, some of which have rusted."""
    s.fill(WALL, "Q")
    s.fill(WALL & (Y % 5 == 0), "P")
    s.shade(WALL & (Y < 51))
    windows(s, 56, "P", "$%I")
    s.outline("k")
    with s.part("k") as p:
        flare = Y * 7 // 42
        slope = (Y >= 1) & (Y < 44) & (X > LEFT - flare) & (X < RIGHT - 1 + flare)
        p.fill(slope, "I")
        p.fill(slope & (X % 4 == 0), "$")
        p.fill(slope & (X % 4 == 1), "%")
        p.swap(rect(56, 17, 16, 12), "$%I", "PQS")
        p.swap(rect(28, 29, 12, 12), "$%I", "PQS")
        for y in (17, 29):
            rows(p, slope, y - 1, ",!")
            p.swap(slope & (Y == y + 1) & (X % 4 < 3), "%IQS", "$$PP")
        p.fill(edge(slope, -2, 0), "$")
        rows(p, slope, 1, "wHU-O$")
        rows(p, rect(1, 0, 110, TALL), 41, "!H-SP")


def save() -> None:
    sheets = [painted(style) for style in (mill, tank, shed)]
    for name, x, w in (("left", 0, 24), ("middle", 24, 64), ("right", 88, 24)):
        PALETTE.save(f"roof_{name}", *(sheet.cut(x, 0, w, TALL) for sheet in sheets))
