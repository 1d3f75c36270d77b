"""The egg on the cabbage, and next year's caterpillar."""

from art.ending.common import PALETTE, sheet
from art.painter import Sheet
from art.shapes import Mask, X, Y, line, moved, oval, tidy

WIDTH, HEIGHT = 36, 32
FACE = """
.wk....wk.
.kk....kk.
.kk....kk.
8........8
8.kvvvvk.8
...vRRv...
....vv....
"""
HAPPY_FACE = ".......... .kk....kk. k..k..k..k 8........8 8.kvvvvk.8 ...vRRv... ....vv...."


def shell(s: Sheet, shape: Mask) -> None:
    with s.part("o") as p:
        p.cel(shape, "cCw", 3)
        p.fill(shape & ((X * 3 + Y * 5) % 17 == 0), "A")


def egg(lean: int, cracked: bool) -> Sheet:
    s = sheet()
    shell(s, tidy(oval(16 + lean / 8, 22, 6.5, 9, lean)))
    if cracked:
        s.grid("o...o...o...o .o.o.o.o.o.o. ..o...o...o..", 10, 19)
    return s


def hatchling(frame: int) -> Sheet:
    """It wears the top of its egg."""
    s, bob = sheet(), frame % 2
    for x, y, r in ((30, 28 - bob, 2.6), (26, 27, 3.4), (21, 26 + bob / 2, 4), (15, 26, 4.4)):
        with s.part("k") as p:
            p.ball((x, y, r, r), "GmMh")
    with s.part("k") as p:
        p.cel(tidy(oval(13, 16 + bob, 8, 7, power=2.3)), "mMh", 2)
        p.grid(HAPPY_FACE if frame == 3 else FACE, 7, 14 + bob)
    with s.part("f") as p:
        p.fill(line((8, 9 + bob), (6, 6 + bob)), "m")
        p.grid("aR Rr", 4, 4 + bob)
    cap = tidy(oval(17, 11, 6.5, 7.5, 25)) & (Y < 8 + (X - 12) * 0.45 + X % 3)
    shell(s, moved(cap, 0, bob))
    return s


def paint() -> None:
    eggs = [egg(lean, number > 3) for number, lean in enumerate((0, -14, 14, 0, -14, 0))]
    PALETTE.save("egg", *(frame.cut(0, 0, WIDTH, HEIGHT) for frame in eggs))
    PALETTE.save("hatchling", *(hatchling(frame).cut(0, 0, WIDTH, HEIGHT) for frame in range(4)))
