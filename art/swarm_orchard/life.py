"""What moves in the orchard. `life.txt` places it."""

import math
from functools import partial

from art.frames import Frames
from art.painter import Sheet
from art.shapes import edge, line, oval, tidy

COWLS = (
    "......gg..... .....gggq.... .....gggqqqqq ....hgggq..qq ....hgggq.... ....qqqqq....",
    "......gg..... .....ggqq.... .....ggqqqq.. ....hggqq.q.. ....hggqq.... ....qqqqq....",
)
OWL = """
B.......B
BB.....BB
BCCBBBCCB
C111C111C
C121C121C
BC1CyC1CB
ABCCvCCBA
ABCDCDCBA
ABDCDCDBA
AABDCDBAA
.ABCCCBA.
..y...y..
"""
LEAVES = ("..xx. .xxxx xxyy.", "..... xxxxx .yyy.", ".xx.. xxxx. .yyxx", "..x.. .xxy. .xy..")


def smoke(s: Sheet, step: int) -> None:
    for puff in range(5):
        t = (puff + step / 6) / 5
        r = 1.3 + 2 * math.sin(t * math.pi) ** 2
        s.fill(tidy(oval(3 + t * t * 13, 22 - t * 19, r + 0.5, r)), "h")
    s.fill(edge(s.mask, -1, -1), "g")


def cowl(s: Sheet, step: int) -> None:
    s.grid(COWLS[step > 4], 0, 0)


def owl(s: Sheet, step: int) -> None:
    s.grid(OWL, 0, 0, old="12", new="AA" if step in (11, 15) else "Dz")


def falling_leaf(s: Sheet, step: int, colours: str) -> None:
    s.grid(LEAVES[step % 4], round(4 + 4 * math.sin(step * math.pi / 4)), step * 4, old="xy", new=colours)


def swing(s: Sheet, step: int) -> None:
    x = round(2.4 * math.sin(step * math.pi / 4))
    for rope, top in ((3, 0), (11, 11)):
        s.fill(line((rope, top), (rope + x, 44)), "s")
    s.cel(tidy(oval(7.5 + x, 45.5, 6.5, 1.6, power=6)), "tvx", 1)


def save(frames: Frames) -> None:
    frames.save("smoke", 20, 24, (partial(smoke, step=step) for step in range(6)))
    frames.save("cowl", 13, 6, (partial(cowl, step=step) for step in range(8)))
    frames.save("owl", 9, 12, (partial(owl, step=step) for step in range(16)))
    frames.save("swing", 16, 48, (partial(swing, step=step) for step in range(8)))
    for name, colours, steps in (("russet_leaf", "CB", 16), ("plum_leaf", "GF", 14)):
        frames.save(name, 13, 64, (partial(falling_leaf, step=step, colours=colours) for step in range(steps)))
