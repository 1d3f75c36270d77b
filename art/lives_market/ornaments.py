"""The dormers and shop signs that are laid on a roof."""

from art.lives_market.common import block, save_frames
from art.painter import Sheet
from art.palette import CLEAR
from art.rooftops.common import gable
from art.shapes import Mask, X, Y, edge, oval, rect, shrunk, tidy

MIDDLE = 16

FISH = """
    ........BBBB..........
    ZZ.....iiiiiiii.......
    ZZZ..iiiiiiiiiiiii....
    .BBBiiiiiiiiiiiiikii..
    ..BBiiiiiiiiiiiiiiiii.
    ..BBIIIIIIIIIIIIIIIIII
    .BBBIIIIIIIIIIIIIIIBB.
    ZZZ..WWWWWWWWWWWWWWW..
    ZZ.....WWWWWWWWWWW....
    ..........iii.........
"""
NEIGHBOUR = """
    .k........k.
    .kk......kk.
    .k]k....k]k.
    .kkkkkkkkkk.
    kkkkkkkkkkkk
    kkuukkkkuukk
    kkyykkkkyykk
    kkkkkppkkkkk
    .kkkkkkkkkk.
    ..kkkkkkkk..
    ..kkkwwkkk..
    .kkkwwwwkkk.
"""
CUP = """
    .......ll........
    ......ll.........
    .......ll........
    ......ll.........
    .................
    .wwwwwwwwwwww....
    .TTTTTTTTTTTTTTT.
    .wwwwwwwwwwWW..ll
    .PPPPPPPPPPpp..ll
    .wwwwwwwwwwWWlll.
    ..wwwwwwwwWW.....
    ...wwwwwwWW......
    wwwwwwwwwwwWWW...
    .llllllllllll....
"""


def sill(s: Sheet, top: int, half: int) -> None:
    with s.part("k") as p:
        p.fill(block(MIDDLE, top, half, 1), "c")
        p.fill(block(MIDDLE, top + 1, half, 1), "@")


def bulls_eye(s: Sheet) -> None:
    with s.part("k") as p:
        p.fill(block(MIDDLE, 14, 12, 11) | tidy(oval(MIDDLE, 14, 13, 13)), "V")
        p.fill(block(MIDDLE, 20, 14, 5, 1), "V")
        p.fill(edge(p.mask, 2, 0), "z")
        p.fill(p.mask & (Y < 4), "@")
        p.fill(p.mask & (Y == 2), "T")
        p.fill(p.mask & (Y == 1), "c")
        p.fill(tidy(oval(MIDDLE, 14.5, 10, 10)), "h")
        glass = tidy(oval(MIDDLE, 14.5, 9, 9))
        p.fill(glass, "Z")
        p.fill(glass & ~oval(MIDDLE + 1, 16.5, 9, 9), "Y")
        with p.part() as cat:
            cat.grid(NEIGHBOUR, MIDDLE - 6, 12)
            cat.fill(~glass, CLEAR)
    sill(s, 25, 15)


def dormer(s: Sheet) -> None:
    with s.part("k") as p:
        for x in (2, 25):
            p.fill(rect(x, 13, 5, 12), "{")
            p.fill(rect(x + 1, 14, 3, 10) & (Y % 2 == 0), "[")
    with s.part("k") as p:
        p.fill(block(MIDDLE, 10, 9, 15) | gable(MIDDLE, 1, 14, 10), "V")
        p.fill(p.mask & (Y < 11), "{")
        p.fill(gable(MIDDLE, 4, 9, 7), "h")
        p.fill(gable(MIDDLE, 6, 6, 5), "V")
        p.fill(p.mask & (Y == 10), "c")
        p.fill(p.mask & (Y == 11), "h")
        glass = block(MIDDLE, 12, 7, 13)
        p.fill(glass, "A")
        p.fill(glass & (X + Y > 28) & (X + Y < 35), "y")
        p.fill(glass & (Y < 14), "a")
        p.fill(glass & ((Y == 16) | (Y == 20)), "?")
    with s.part("k") as p:
        for x in range(4, 26, 4):
            p.grid("{{{{ u{{u uuuu" if x % 8 else "uuuu uuuu uu{u", x, 23)
        p.fill(block(MIDDLE, 26, 12, 1), "T")
        p.fill(block(MIDDLE, 27, 12, 2), "?")


def board(s: Sheet, shape: Mask, rim: str, ground: str) -> None:
    """Gilded only along the top and the bottom, where it does not flash."""
    rows = Y[shape]
    with s.part("k") as p:
        p.fill(shape, rim)
        p.fill(shape & ((Y < rows.min() + 2) | (Y > rows.max() - 2)), "@")
        p.fill(shape & ((Y == rows.min()) | (Y == rows.max() - 1)), "A")
        inner = shrunk(shrunk(shape))
        p.fill(inner, ground)
        p.shade(edge(inner, 0, -1))


def fishmonger(s: Sheet) -> None:
    for x in (7, 23):
        s.fill(rect(x, 0, 2, 6), "n")
    board(s, block(MIDDLE, 5, 15, 20, 2), "V", "X")
    s.grid(FISH, 5, 10)


def tea_shop(s: Sheet) -> None:
    board(s, tidy(oval(MIDDLE, 14, 14, 13, power=2.7)), "V", "]")
    s.grid(CUP, 8, 6)


def save() -> None:
    save_frames("ornament", 32, 36, (bulls_eye, fishmonger, dormer, tea_shop))
