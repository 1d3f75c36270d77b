"""What stands on the roofs: a ship's funnel, piled cargo and lobster pots."""

from art.lives_harbour.common import rods, save_frames
from art.painter import Sheet
from art.shapes import Mask, X, Y, edge, moved, oval, rect, tidy

STAR = "...w... ...w... wwwwwww .wwwww. ..www.. .ww.ww. .w...w."
LOBSTER = """
    .CC........CC.
    CCC........CCC
    PPPP.w..w.PPPP
    .PP..k..k..PP.
    ..PPCCCCCCPP..
    ...CCCCCCCC...
    ....CCCCCC....
"""


def rounded(s: Sheet, mask: Mask, ramp: str) -> None:
    """A cylinder in columns 4 to 23. It brightens once along a row, so that it does not flash."""
    for left, colour in zip((0, 6, 10, 17, 21), (ramp[2], ramp[3], ramp[2], ramp[1], ramp[0])):
        s.fill(mask & (X >= left), colour)


def funnel(s: Sheet) -> None:
    with s.part("k") as p:
        p.grid(".T. cTt cTt .t. .t.", 19, 1)
        shaft = rect(4, 7, 20, 100)
        rounded(p, shaft, "CaAy")
        rounded(p, shaft & (Y < 16), "nnds")
        rounded(p, shaft & (Y > 18) & (Y < 34), "slWw")
        rounded(p, shaft & (Y > 20) & (Y < 32), "bbBB")
        p.grid(STAR, 9, 23)
        for y in (46, 64, 82):
            rounded(p, shaft & (Y == y), "DCCa")
            rounded(p, shaft & (Y == y + 1), "aAyy")
    with s.part("k") as p:
        p.fill(rect(3, 7, 22, 1), "w")
        rounded(p, rect(3, 8, 22, 2), "dsll")


def crate(s: Sheet, x: int, y: int, height: int, ramp: str, flip: bool) -> None:
    with s.part("k") as p:
        p.fill(rect(x, y, 20, height), ramp[2])
        p.fill(rect(x + 17, y + 3, 3, height - 6), ramp[1])
        panel = rect(x + 3, y + 3, 14, height - 6)
        p.fill(panel, ramp[0])
        p.fill(panel & ((Y - y) % 3 == 0) | edge(panel, 1, 0), "e")
        ends = (y + height - 4, y + 3) if flip else (y + 3, y + height - 4)
        brace = rods((x + 3, ends[0]), (x + 16, ends[1]))
        p.fill(panel & (moved(brace, 0, -1) | brace | moved(brace, 0, 1)), ramp[1])
        p.fill(rect(x, y, 20, 1), ramp[3])
        p.fill(rect(x, y + height - 1, 20, 1), ramp[1])


def barrel(s: Sheet, y: int) -> None:
    with s.part("k") as p:
        body = oval(14, y + 9, 11.4, 15) & rect(0, y, 28, 18)
        rounded(p, body, "OENL")
        p.swap(body & (X % 4 == 0), "LE", "NO")
        for hoop in (y + 3, y + 13):
            rounded(p, body & (Y >= hoop) & (Y < hoop + 2), "dsll")


def bale(s: Sheet, y: int) -> None:
    with s.part("k") as p:
        body = rect(3, y, 22, 11, 2)
        p.cel(body, "Tcw", 3)
        p.fill(body & (Y == y + 5), "t")
        p.swap(body & (abs(X - 13.5) < 1), "Tc", "lW")


def cargo(s: Sheet) -> None:
    crate(s, 4, 88, 16, "oELc", False)
    barrel(s, 69)
    crate(s, 4, 54, 14, "fgGh", True)
    bale(s, 42)
    barrel(s, 23)
    crate(s, 4, 7, 15, "oELw", True)


def lobster_pots(s: Sheet) -> None:
    for index in reversed(range(6)):
        x, y = 3 + (0, -1, 1, 0, -1, 1)[index], 10 + index * 15
        with s.part("k") as p:
            cage = tidy(oval(x + 11, y + 11, 11, 11.4, power=2.7)) & rect(x, y, 22, 12)
            p.fill(cage, "L")
            p.fill(cage & (Y > y + 2) & (X > x + 11), "E")
            p.fill(cage & (Y == y), "c")
            # The netting is all dark, so that a row brightens only at the hoop.
            netting = tidy(oval(x + 11, y + 11, 8.5, 8.6, power=2.7)) & cage
            p.fill(netting, "n")
            p.fill(netting & (((X + Y) % 4 == 0) | ((X - Y) % 4 == 0)), "|E"[index % 2])
            if index % 2 == 0:
                p.fill(netting & rect(x + 4, y + 5, 14, 7, 1), "n")
                p.fill(cage & ~netting & (Y > y + 4), "E")
                p.grid(LOBSTER, x + 4, y + 5)
            p.fill(rect(x, y + 12, 22, 1), "c")
            p.fill(rect(x, y + 13, 22, 1), "t")
    with s.part("k") as p:
        p.fill(rect(3, 7, 22, 1), "w")
        p.fill(rect(3, 8, 22, 1), "T")


def collar(s: Sheet) -> None:
    with s.part("k") as p:
        rounded(p, rect(3, 1, 22, 2), "slWw")
        rounded(p, rect(1, 3, 26, 4, 1), "nddd")
        rounded(p, rect(2, 3, 24, 1), "dsll")


def pallet(s: Sheet) -> None:
    with s.part("k") as p:
        p.fill(rect(1, 1, 26, 1), "c")
        p.fill(rect(1, 2, 26, 1), "T")
        p.fill(rect(1, 3, 26, 4), "E")
        p.fill(rect(5, 4, 7, 2) | rect(16, 4, 7, 2), "e")


def coil(s: Sheet) -> None:
    for x, y in ((1, 4), (2, 1)):
        with s.part("k") as p:
            rope = rect(x, y, 28 - 2 * x, 3 if y > 1 else 2, 1 if y > 1 else 0)
            p.fill(rope, "L")
            p.fill(rope & ((X + Y) % 4 == 0), "N")
            p.fill(edge(rope, 0, -1), "c")


def save() -> None:
    save_frames("stack", 28, 100, (funnel, cargo, lobster_pots))
    save_frames("stack_foot", 28, 8, (collar, pallet, coil))
