"""The near layer: the houses, cloister and churchyard of the close, far below the roofs."""

from functools import partial

import numpy as np

from art.lives_cathedral.common import PERIOD, disc, lancet, save_frames, save_strip
from art.painter import Sheet
from art.rooftops.common import gable, sided, tree
from art.shapes import X, Y, edge, grown, line, moved, oval, poly, rect

STREET = 174
HEADSTONES = (
    ".44c. 4444c 4224c 4444c 4224c 4444c 4444c",
    "..4c.. ..4c.. 44444c 44444c ..4c.. ..4c.. ..4c.. .444c.",
    "..4c.. .444c. 44444c 42224c 44444c 44444c",
)
LANTERN = "..h.. .hhh. .YNY. .YNY. ..h.. ..h.. ..h.. ..h.. ..h.. ..h.. ..h.. .hhh."
GHOST = """
...>>>>... ...>>>>... ...>>>>... ...>>>>...
..>7777>.. ..>7777>.. ..>7777>.. ..>7777>..
.>777777>. .>777777>. .>777777>. .>777777>.
.>h77h77>. .>h77h77>. .>h77h77>. .>h77h77>.
.>h77h77>. >>h77h77>. .>h77h77>. .>h77h77>.
>7777777>. >7777777>. >7777777>. .>777777>.
>>7hh777>> .>7hh777>> >>7hh777>> >>7hh777>>
.>777777>. .>777777>. .>777777>. >>777777>.
.>777777>. .>777777>. .>777777>. .>777777>.
..>77777>> ..>77777>. ..>77777>. ..>77777>>
..>>.>>.>> ...>>.>>>> ..>.>>.>>> ...>>.>>.>
"""


def pane(s: Sheet, x: int, y: int, lit: bool) -> None:
    s.fill(rect(x, y, 3, 4), "D" if lit else "h")
    s.fill(rect(x, y + 1, 3, 2), "Y" if lit else "h")


def gabled(s: Sheet, x: int, top: int, w: int, wall: str) -> None:
    """A timber-framed house, with its gable to the street and its roof running back to the left."""
    rise, middle = w * 2 // 3, x + w // 2
    eaves = top + rise
    front = gable(x + w / 2, top, w / 2 + 1, rise)
    slope = poly([(middle - 9, top + 1), (middle, top + 1), (x, eaves), (x - 9, eaves)])
    s.fill(rect(x - 7, eaves, 8, STREET - eaves), "j")
    s.fill(rect(middle - 8, top - 4, 3, 6), "j")
    s.fill(slope, "o")
    s.fill(slope & (Y % 3 == 0), "j")
    face = front | rect(x, eaves, w, STREET - eaves)
    s.fill(face, wall)
    s.fill(face & (((Y - eaves) % 10 == 0) | (abs(X - middle) % 6 == 3) | edge(face, 1, 0)), "j")
    s.fill(edge(front, 0, -3), "h")
    s.fill(edge(front, 0, -1) & (X >= middle), "4")
    pane(s, middle - 1, eaves - 6, x % 3 == 0)
    for row, y in enumerate(range(eaves + 3, STREET - 5, 10)):
        for column in (-1, 0, 1):
            pane(s, middle - 1 + 6 * column, y, (x + row * 2 + column) % 5 == 0)


def turret(s: Sheet, x: int, top: int) -> None:
    sided(s, rect(x, top + 18, 11, STREET - top - 18), "jm", x + 5)
    sided(s, gable(x + 5.5, top, 7, 19), "zS", x + 5)
    s.fill(edge(gable(x + 5.5, top, 7, 19), 1, 0), "T")
    s.fill(rect(x, top + 19, 11, 1), "h")
    s.fill(lancet(x + 5, top + 23, 3, 6), "?")


def cypress(s: Sheet, x: int, top: int) -> None:
    height = STREET - top
    crown = oval(x + 0.5, top + height * 0.68, 6, height * 0.5) | gable(x + 0.5, top, 4.5, height // 2)
    crown &= Y < STREET
    s.fill(crown, "z")
    s.fill(crown & (X + (Y + x) % 5 // 2 > x + 1), "S")
    s.fill(edge(crown, 1, 0) & (Y % 5 < 3), "T")


def lantern(s: Sheet, x: int) -> None:
    s.swap(disc(x + 2.5, STREET - 9, 7.5), "hjomqzS", "jmmqXST")
    s.grid(LANTERN, x, STREET - 12)


def fog(s: Sheet, start: int) -> None:
    """It hides the street, so that nothing down here looks like a floor."""
    turn = (X + start) * 2 * np.pi / PERIOD
    s.fill(Y >= STREET - 2 + 1.6 * np.sin(13 * turn) + np.sin(31 * turn), "2")
    s.fill(Y >= STREET + 2 + 1.6 * np.sin(17 * turn + 2) + np.sin(27 * turn), "3")
    s.fill((Y == STREET - 5) & ((X + start) % 80 < 30), "2")
    s.fill((Y == STREET + 5) & ((X + start) % 64 < 34), "4")


def houses(s: Sheet) -> None:
    tree(s, 16, 158, 13, "zST")
    turret(s, 78, 118)
    for x, top, w, wall in ((123, 141, 19, "m"), (96, 135, 21, "X"), (57, 138, 21, "q"), (30, 144, 19, "m")):
        gabled(s, x, top, w, wall)
    cypress(s, 150, 138)
    lantern(s, 83)


def cloister(s: Sheet) -> None:
    for x, y, size in ((30, 148, 12), (92, 146, 14)):
        tree(s, x, y, size, "zST")
    slope = poly([(8, 150), (118, 150), (122, 157), (4, 157)])
    s.fill(slope, "o")
    s.fill(slope & (Y % 3 == 0), "j")
    s.fill(rect(6, 158, 115, STREET - 158), "m")
    for x in (10, 22, 34, 84, 96, 108):
        opening = lancet(x, 161, 7, 12)
        s.fill(opening, "h")
        s.fill(opening & moved(opening, 2, 1), "X")
    front = gable(62.5, 132, 13, 14)
    s.fill(front | rect(50, 146, 25, STREET - 146), "q")
    s.fill(edge(front, 0, -2), "h")
    s.fill(grown(lancet(57, 156, 11, 17)), "j")
    s.fill(lancet(57, 156, 11, 18), "X")
    s.fill(lancet(60, 164, 5, 10), "Z")
    s.grid(".jjj. j@?@j j?K?j j@?@j .jjj.", 60, 144)
    for x in (43, 71):
        turret(s, x, 128)


def churchyard(s: Sheet) -> None:
    mound = oval(66, STREET + 2, 66, 15) & (Y < STREET)
    for bough in (
        ((92, 163), (91, 150), (95, 140), (93, 131)),
        ((91, 152), (84, 146), (81, 139), (76, 137)),
        ((94, 144), (102, 141), (106, 134)),
    ):
        s.fill(line(*bough) | moved(line(*bough[:-1]), 1, 0) | moved(line(*bough[:2]), -1, 0), "h")
    for x, top in ((12, 140), (24, 146), (116, 142)):
        cypress(s, x, top)
    s.fill(mound, "z")
    s.fill(mound & ~moved(mound, -2, 3), "S")
    for i, (x, y) in enumerate(((33, 158), (44, 154), (57, 162), (69, 155), (79, 159), (101, 160))):
        s.grid(HEADSTONES[i % 3], x, y)
    s.fill(rect(0, STREET - 4, 132, 4) & ((X % 3 == 0) | (Y == STREET - 3)), "h")
    lantern(s, 20)


def almshouses(s: Sheet) -> None:
    turret(s, 50, 124)
    for x, top, w, wall in ((145, 146, 19, "q"), (117, 140, 21, "m"), (68, 142, 19, "X"), (27, 136, 21, "q")):
        gabled(s, x, top, w, wall)
    tree(s, 100, 162, 11, "zST")
    cypress(s, 10, 142)
    cypress(s, 174, 146)
    lantern(s, 55)


def ghost(s: Sheet, frame: int) -> None:
    s.grid(" ".join(GHOST.split()[frame::4]), 0, (0, 1, 2, 1)[frame])


def save() -> None:
    groups = [(0, houses), (160, cloister), (300, churchyard), (446, almshouses)]
    save_strip("close", 116, 180, [*groups, *((x, partial(fog, start=x)) for x in (0, 320))])
    save_frames("ghost", 10, 13, *(partial(ghost, frame=frame) for frame in range(4)))
