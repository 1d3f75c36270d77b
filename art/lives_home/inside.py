"""The room that the cat comes home to, with all that was put out for it."""

import numpy as np

from art.lives_home.child import armchair, child
from art.lives_home.common import PALETTE
from art.lives_home.room import CAT_HEAD, room
from art.painter import Sheet
from art.shapes import X, Y, edge, line, oval, poly, rect, shrunk, tidy

BASKET = (104, 150)
LOST = "r...rrr.rrr.rrr r...r.r.r....r. r...r.r.rrr..r. r...r.r...r..r. rrr.rrr.rrr..r."
FISH = "....BBB......... ..iiiiiiiB....BB .iiiBiiiiiiB.BB. iwkiBiiiiiiiBBB. iiiiBxxxxxxB.BB. ..xxxxxxxx....BB"


def basket(s: Sheet) -> None:
    """Its front is low, since the cat is drawn over it."""
    x, y = BASKET
    s.shade(oval(x + 1, y + 14, 25, 6))
    with s.part("e") as p:
        bowl = tidy(oval(x, y + 7, 24, 11, power=2.8))
        p.fill(bowl, "t")
        p.fill(bowl & ((X // 3 + Y // 2) % 2 == 0), "T")
        p.shade(edge(bowl, 1, 2))
        rim = tidy(oval(x, y + 1, 25, 11.5, power=2.3))
        p.fill(rim | edge(rim, 0, 1), "c")
        p.fill(rim & ((X + Y) % 4 == 0), "t")
        p.fill(rim & ~shrunk(rim) & (Y > y + 3), "O")
        hollow = tidy(oval(x, y + 0.5, 21, 8.5, power=2.3))
        p.fill(hollow, "O")
        p.fill(hollow & (X % 3 == 0), "o")
        cushion = hollow & tidy(oval(x, y + 2.5, 21, 8.5, power=2.6))
        p.cel(cushion, "bBi", 2)
        p.grid("b.......b ..b...b.. ....b.... ..b...b..", x - 4, y + 1)


def breakfast(s: Sheet) -> None:
    for x, y, radius in ((152, 153, 14), (141, 168, 10)):
        s.shade(oval(x + 1, y + 2, radius + 1, 4))
        with s.part("e") as p:
            p.fill(tidy(oval(x, y + 1, radius - 1, 4)), "L")
            p.fill(tidy(oval(x, y, radius, 3.6)), "w" if radius > 10 else "i")
            p.fill(tidy(oval(x, y, radius - 3, 2.2)), "L" if radius > 10 else "w")
    with s.part("e") as p:
        p.grid(FISH, 146, 144, old="Bix", new="RaC")
    with s.part("e") as p:
        p.grid(FISH, 142, 149)


def poster(s: Sheet, x: int, y: int) -> None:
    """In crayon outline, so that it is a likeness of every coat."""
    with s.part("o", drop=(1, 1)) as p:
        p.fill(rect(x, y, 19, 22), "w")
        p.grid(LOST, x + 2, y + 2)
        p.grid(CAT_HEAD, x + 5, y + 8)
        p.grid("BBB.BB.BBBB.B", x + 3, y + 19)


def posters(s: Sheet) -> None:
    for sheet, dx in enumerate((0, 2, -1, 1, 0)):
        x, y = 8 + dx, 172 - sheet * 2
        with s.part("O" if sheet else "e") as p:
            p.fill(poly([(x + 4, y - 8), (x + 27, y - 8), (x + 23, y + 5), (x, y + 5)]), "wc"[sheet % 2])
    s.grid(LOST, 15, 157)
    s.grid("oo.....oo o.ooooo.o o.......o o.o...o.o .ooooooo.", 17, 163)
    poster(s, 42, 154)
    with s.part("e") as p:
        p.grid(".RCCRR RRCCRr", 66, 168)
        p.grid("iiCCi. BiCCBB", 70, 174)


def wool(s: Sheet) -> None:
    s.shade(oval(251, 169, 8, 2))
    s.fill(line((246, 168), (234, 172), (226, 167), (214, 173), (198, 171)), "p")
    with s.part("e") as p:
        ball = p.ball((250, 163, 6, 6), "VppP")
        p.fill(ball & np.where(X < 250, (X + Y) % 3 == 0, (X - Y) % 3 == 0), "V")


def inside(breath: int) -> Sheet:
    s = Sheet(PALETTE)
    room(s)
    poster(s, 287, 36)
    armchair(s)
    child(s, breath)
    for part in (basket, breakfast, posters, wool):
        part(s)
    return s


def save() -> None:
    breaths = [inside(breath) for breath in range(3)]
    PALETTE.save("inside", breaths[0].cut())
    PALETTE.save("child", *(breaths[breath].cut(20, 88, 50, 48) for breath in (0, 0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0)))
