"""The Widow without her face or legs. `wear` runs from 0, proud, to 2, battered."""

from art.bosses.parts import banded, inked, solid
from art.bosses.pose import Pose
from art.painter import Sheet, mirrored
from art.shapes import Y, edge, grown, line, nothing, oval, shrunk, tidy
from art.swarm_pond import hat

MIDDLE = 56
SIDES = Pose(MIDDLE, 0, -1), Pose(MIDDLE, 0, 1)
HOURGLASS = mirrored("PPPPP ppppp .pppp ...pp ....p ...pp .pppp ppppp VVVVV", odd=False)
PEARL = ".ww. wwwW wwWl .Wl."
BROOCH = "..yy.. .yIIA. yIwiiA yIiiBa .AiBa. ..aa.."
PLASTER = """
.cc.....cc.
cccc...cccT
.cccc.cccT.
..cczzzcT..
...czzzT...
..cczzzcc..
.cccT.cccc.
cccT...cccT
.TT.....TT.
"""
CURLER = ".iIiIi. BiIiIiB BiiiiiB .BBBBB."
# Half of her hair: its outline, its waves, and the tufts that spring from it.
ROLL = (0, 14), (5, 9), (13, 7), (21, 11), (24.5, 19), (24, 27), (22.5, 32), (26, 32), (22, 38), (8, 36)
WAVES = ((2, 15), (7, 11), (14, 10.5), (19, 14), (20.5, 18)), ((19, 33), (20, 35), (23, 35))
TUFTS = (
    ((19, 13), (24, 11), (26, 7)),
    ((22, 27), (26, 28), (29, 25)),
    ((14, 10), (17, 6), (16, 2)),
    ((22, 18), (27, 18), (30, 14)),
)
# The pearls of the left half, by their distance from the middle and their row.
STRING = ((14, 40), (10, 44), (5, 46))
SPILT = ((68, 40), (68, 45), (67, 50), (69, 57), (72, 64))


def abdomen(s: Sheet, wear: int) -> None:
    inked(s, "UUUUuu .UUuu. ..wW..", MIDDLE - 3, 68)
    with s.part("k") as p:
        belly = tidy(oval(MIDDLE, 54.5, 19, 13.5))
        p.fill(belly, "n")
        p.fill(belly & oval(MIDDLE - 1, 52.5, 18, 13.5), "u")
        p.fill(belly & oval(MIDDLE - 3, 53, 14, 10.5) & ~oval(MIDDLE + 1, 52, 14, 13), "U")
        p.grid(HOURGLASS, MIDDLE - 5, 55)
    if wear:
        s.fill(line((68, 54), (65, 57), (68, 59), (65, 63)), "k")
    if wear == 2:
        inked(s, PLASTER, 40, 54)


def pearls(s: Sheet, wear: int) -> None:
    left = [(MIDDLE - dx - 2, y) for dx, y in STRING]
    right = SPILT if wear == 2 else [(MIDDLE + dx - 2, y) for dx, y in STRING]
    for x, y in (*left, *right):
        inked(s, PEARL, x, y)
    if wear < 2:
        inked(s, BROOCH, MIDDLE - 3, 47)


def sleeves(s: Sheet) -> None:
    """Puffs of satin, which hide where the legs meet."""
    for side in SIDES:
        solid(s, side.oval(14, 42, 6, 5), "nds", 2)


def hair(s: Sheet, wear: int) -> None:
    """Two silver rolls, which meet in a widow's peak."""
    with s.part("k", drop=(0, 1)) as p:
        for side in SIDES:
            roll = side.blob(*ROLL)
            for tuft in TUFTS[: wear * 2]:
                roll |= side.stroke(tuft, 2.4, 0.6)
            banded(p, roll | side.oval(0, 18, 4, 5), "lWw", 2, 3)
            for wave in WAVES:
                p.fill(side.line(*wave) & shrunk(roll), "l")


def head(s: Sheet) -> None:
    brow = nothing()
    for side in SIDES:
        brow |= side.oval(9, 26, 10, 11.5, power=2.5)
    face = tidy((oval(MIDDLE, 27, 18, 13, power=2.5) | oval(MIDDLE, 33, 13, 11)) & (brow | (Y > 21)))
    # The hairline has no ink, so that her lashes show across it.
    s.fill(grown(face), "s")
    s.fill(grown(face) & (Y > 33), "k")
    s.fill(face, "U")
    s.fill(edge(face, 0, -1) | (edge(face, 1, 1) | edge(face, 2, 1)) & (Y > 29), "u")


def paint(s: Sheet, wear: int) -> None:
    abdomen(s, wear)
    sleeves(s)
    hair(s, wear)
    head(s)
    pearls(s, wear)
    if wear == 2:
        inked(s, CURLER, 38, 8)
        inked(s, "cc... czzc. .czzT ...TT", 42, 35, ink="u")
    hat.paint(s, wear)
