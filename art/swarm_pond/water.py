"""The pond: what it mirrors, the moon's path, and the lilies."""

from art.painter import Sheet
from art.shapes import X, Y, edge, moved, oval, poly, tidy
from art.swarm_pond.far import SHORE
from art.swarm_pond.sky import MOON_X

LILY = """
......P......
..P..PPp..p..
..PP.PPp.pp..
P.pPPPPpppV.p
PPppPPpppVVpp
.PPppPppVppV.
..VppVVVppV..
"""
BOAT = """
77...........................5....
5777........77777777777777775577..
1557777777771155111111155115511777
.155577711111155111111155155111775
.111555777777777777777777557777551
..11115555555555555555557755555511
...111111111111111111117711111111.
....11111111111111117777111111111.
......11111111111117777111111111..
"""
PADS = (
    (46, 117, 8),
    (62, 119, 7),
    (136, 118, 7),
    (84, 123, 9),
    (101, 127, 10),
    (160, 128, 13),
    (180, 122, 7),
    (254, 119, 7),
    (270, 118, 9),
    (236, 127, 9),
    (28, 126, 10),
    (290, 127, 10),
)
# The middle and half the width of what stands dark on the far shore.
REFLECTIONS = ((30, 42), (140, 28), (268, 14), (304, 22))
# The rows of the moon's path, each with its offset and half its width.
PATH = (
    (102, 0, 24),
    (104, 2, 19),
    (106, -3, 22),
    (109, 3, 16),
    (112, -2, 19),
    (116, 4, 12),
    (120, -3, 14),
    (125, 2, 8),
)


def pad(s: Sheet, x: int, y: int, r: int) -> None:
    leaf = tidy(oval(x, y, r, r * 0.3 + 0.3))
    s.shade(moved(leaf, 0, 1))
    side = 1 if x % 2 else -1
    leaf &= ~poly([(x, y), (x + side * r * 0.4, y + 5), (x + side * r, y + 4)])
    s.fill(leaf, "j")
    s.fill(edge(leaf, 0, -1) & (X > x - r * 0.5), "J")


def boat(s: Sheet, x: int, y: int) -> None:
    s.shade(oval(x + 17, y + 9, 15, 2.5) | oval(x + 18, y + 12.5, 9, 0.9))
    s.grid(BOAT, x, y)


def paint(s: Sheet) -> None:
    pond = Sheet(s.palette)
    pond.bands("654321", (SHORE + 3, 108, 114, 121, 129), seed=7)
    for x, half in REFLECTIONS:
        for dy, dx, share in (
            (1, 0, 1),
            (2, 0, 1),
            (3, 1, 0.9),
            (5, -2, 0.85),
            (6, -1, 0.7),
            (8, 2, 0.55),
            (11, -1, 0.3),
        ):
            pond.fill((Y == SHORE + dy) & (abs(X - x - dx) < half * share), "3")
    pond.fill(Y == SHORE, "6")
    for y, dx, half in PATH:
        pond.swap(oval(MOON_X + dx, y + 0.5, half + 9, 1.9), "123456", "345677")
    for y, dx, half in PATH:
        pond.fill(oval(MOON_X + dx, y + 0.5, half, 0.9), "8" if y < 110 else "7" if y < 118 else "6")
    s.put(pond, Y >= SHORE)
    boat(s, 143, 105)
    for x, y, r in PADS:
        pad(s, x, y, r)
    for x, y in ((93, 120), (230, 120), (263, 111), (41, 110)):
        s.grid(LILY, x, y)
