"""The bell and the bat. They move, so they are in the console's colours."""

from functools import partial

import numpy as np

from art.lives_cathedral.common import disc, save_frames
from art.painter import Sheet
from art.shapes import local, tidy

# How far down the bell, and its half width there.
PROFILE = ((4.5, 2), (5.5, 5.5), (7.5, 8), (11, 9.3), (17, 10), (20, 11.3), (23, 13.5), (25.5, 13.8))

BAT = """
.D.....D..
.DD...DD..
.DCllllCD.
CllllllllC
lkklllkklC
lrrklkrrlC
llrrlrrllC
CllllllllC
CwkkkkwlC.
.wvvvvwC..
.wDDDDw...
"""
# The left wing: raised, spread, lowered and folding upwards.
WINGS = """
PP....... ......... ......... .........
.CPP..... ......... ......... .........
.CCCPP... ......... ......... .........
.tCCCCP.. ......... ......... .........
ttttCCCP. ...PPP... ......... ...PPP...
..CCCtCC. .PPPPPPP. ......... ..PPPPP..
..CCtCCCC CCCCtCtCC .......PP .CCtCtCCC
..D..CCCC CCCtCCtCC .....PPPP .CCtCCtCC
......CCC CCCtCCtCC ....PPtCC .CCCCCtCC
.......CC D..D.DCCC ...PPtCtC .D...D.CC
......... ......... ..PPCtCtC .........
......... ......... ..CCtCCCC .........
......... ......... ..CCtC.D. .........
......... ......... ..CC.D... .........
......... ......... ..D...... .........
"""


def bell(s: Sheet, turn: int) -> None:
    u, v = local(18, 2, turn)
    depths, halves = zip(*PROFILE)
    side = u / np.interp(v, depths, halves)
    # Seen a little from above, so that its rings bow downwards.
    ring = v + 1.6 * side**2 - 1
    with s.part("k") as p:
        lag = np.radians(turn * 1.45)
        x, y = 18 - 27 * np.sin(lag), 2 + 27.5 * np.cos(np.radians(turn))
        p.fill(disc(round(x), round(y), 3), "C")
        p.fill(disc(round(x) + 1, round(y), 1.6), "A")
    with s.part("k") as p:
        p.fill(disc(18, 4.5, 3.6) & ~disc(18, 4, 1.2), "a")
    with s.part("k") as p:
        body = tidy((abs(side) <= 1) & (v >= depths[0]) & (ring < 25.2))
        for start, colour in ((-2, "C"), (-0.72, "a"), (-0.3, "A"), (0.15, "y"), (0.8, "A")):
            p.fill(body & (side >= start), colour)
        p.fill(body & (abs(side - 0.45) < 0.15) & (v > 7) & (ring < 19), "w")
        p.swap(body & ((abs(ring - 9) < 0.55) | (abs(ring - 21) < 0.55)), "CaAyw", "DCaAy")
        p.swap(body & (abs(ring - 22.3) < 0.75), "CaAy", "aAyx")


def bat(s: Sheet, frame: int) -> None:
    wing = " ".join(WINGS.split()[frame::4])
    with s.part("k") as p:
        p.grid(wing, 1, 1)
        p.grid(wing, 16, 1, flip=True)
        p.grid(BAT, 8, (4, 3, 2, 3)[frame])


def save() -> None:
    save_frames("bell", 36, 36, *(partial(bell, turn=turn) for turn in (0, 6, 12, -6, -12)))
    save_frames("bat", 26, 18, *(partial(bat, frame=frame) for frame in range(4)))
