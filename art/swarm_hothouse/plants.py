"""The planting, at three depths."""

import math
from collections.abc import Sequence

from art.painter import Sheet
from art.shapes import Point, X, Y, blade, edge, local, nothing, oval, poly, spline, stroke, tidy

FAR_PALM = """
.........xx....xxx.......
...xxxx..xxx..xxxxx......
.xxxxxxxx.xx.xxxx........
xxx.xxxxxxxxxxxx.xxxx....
x.....x.xxxxxxxxxxxxxxx..
....xxxxxxxxxxxxxxx.xxxx.
..xxxxxxxxxxxxxx.x....xxx
.xxxxx.xxxxxxxxxxx......x
.xxx...xxx.xxx.xxxx......
xxx...xxx..xx...xxxx.....
xx....xxx..xx....xxx.....
x.....xx...xx.....xx.....
......xx...xx.....xx.....
.......x...xx.....x......
"""


def frond(s: Sheet, spine: Sequence[Point], size: float, ramp: str) -> None:
    """An arching rib that is hung with teeth; `ramp` is their tips, their roots and the rib."""
    path = spline(spine)
    way = 1 if spine[-1][0] > spine[0][0] else -1
    teeth = stroke(spine, 1.8, 1)
    for i in range(4, len(path) - 4, 10):
        (x, y), ahead = path[i], path[min(i + 10, len(path) - 1)]
        along = i / len(path)
        reach = size * (0.6 + 0.4 * math.sin(math.pi * along))
        heading = math.atan2(ahead[1] - y, ahead[0] - x) + way * (1.55 - 0.75 * along)
        teeth |= poly([(x, y), ahead, (x + reach * math.cos(heading), y + reach * math.sin(heading))])
    s.fill(teeth, ramp[0])
    s.fill(teeth & stroke(spine, 5.5, 3), ramp[1])
    s.fill(edge(stroke(spine, 1.8, 1), 0, -1), ramp[2])


def trunk(s: Sheet, spine: Sequence[Point], radius: float, bark: str) -> None:
    shape = stroke(spine, radius, radius * 0.65)
    s.fill(shape, bark[1])
    s.fill(edge(shape, 2 if spine[0][0] < 160 else -2, 0), bark[2])
    s.fill(shape & ((Y + abs(X - spine[0][0]) // 3) % 5 == 0), bark[0])


def great_palm(s: Sheet) -> None:
    crown = (13, 27)
    for spine in (((3, 34), (-3, 52)), ((22, 37), (25, 56)), ((16, 10), (25, 1), (38, -3)), ((7, 11), (-8, 4))):
        frond(s, (crown, *spine), 11, "GGq")
    trunk(s, [(2, 140), (5, 80), crown], 5, "oOt")
    for spine in (((22, 15), (38, 11), (56, 18)), ((26, 25), (40, 32), (47, 46)), ((2, 20), (-14, 26))):
        frond(s, (crown, *spine), 14, "Gqj")
    for x, y in ((10, 29), (16, 30), (12, 33)):
        s.cel(tidy(oval(x, y, 3, 3)), "oOt", 1)


def banana(s: Sheet, root: Point, tips: Sequence[Point], width: float, ramp: str) -> None:
    """Broad leaves, split along their veins; `ramp` is the dark half, the light half and the sunlit edge."""
    for tip in tips:
        way = 1 if tip[0] > root[0] else -1
        leaf = tidy(blade(root, tip, width, -5 * way))
        half = blade(root, tip, -width, -5 * way)
        lower = leaf & (half if way > 0 else ~half)
        s.fill(leaf, ramp[1])
        s.fill(lower, ramp[0])
        _, across = local(*root, math.degrees(math.atan2(tip[1] - root[1], tip[0] - root[0])) - way * 50)
        s.fill(leaf & ~lower & (across % 5 < 1), ramp[0])
        s.fill(edge(leaf, 0, -1) & ~lower, ramp[2])


def fan(s: Sheet, x: int, y: int, size: int, colour: str) -> None:
    leaves = nothing()
    for degrees in range(-84, 85, 28):
        turn = math.radians(degrees)
        leaves |= blade((x, y), (x + size * math.sin(turn), y - size * math.cos(turn)), size / 9, degrees / 50)
    s.fill(leaves | oval(x, y, size * 0.45, size * 0.45), colour)


def far(s: Sheet) -> None:
    for foot, x, y in ((84, 87, 84), (110, 106, 97), (232, 228, 80), (208, 212, 99)):
        s.grid(FAR_PALM, x - 12, y, flip=x > 160, old="x", new="e")
        s.fill(stroke([(x, y + 8), ((x + foot * 2) / 3, y + 24), (foot, 126)], 1.1, 1.6), "e")
    for x, size in ((76, 15), (98, 12), (122, 13), (198, 13), (220, 12), (244, 16)):
        fan(s, x, 125, size, "e")
    s.fill(Y >= 123, "e")


def middle(s: Sheet) -> None:
    for x, size in ((44, 26), (70, 20), (92, 18), (118, 15), (202, 15), (228, 18), (252, 20), (274, 27)):
        fan(s, x, 134, size, "b")
    for x, size in ((30, 18), (82, 12), (104, 11), (216, 11), (238, 12), (288, 18)):
        fan(s, x, 136, size, "a")


def near(s: Sheet) -> None:
    great_palm(s)
    banana(s, (320, 138), [(304, 72), (282, 106)], 7, "dGq")
    banana(s, (321, 140), [(318, 78), (291, 88), (284, 124)], 7, "Gqj")
    banana(s, (-1, 140), [(20, 96)], 6, "dGq")
    banana(s, (-2, 140), [(4, 98), (34, 114)], 6, "Gqj")
