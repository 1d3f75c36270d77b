"""The Rockery: a walled garden of gravel and alpines, at noon."""

import numpy as np

from art.knots import animals
from art.knots.page import GROUND, Page, shadowed, towards
from art.knots.plants import fan, flower, tussock
from art.knots.saving import Pictures
from art.props.canvas import Point, chance, rounded, shift, shrink
from art.props.flowers import GOLD, PINK, VIOLET
from art.props.foliage import DEEP, cloud, foliage, puff

FOOT = 50
# A boulder's outline, and the corners of its top, for one of radius 1.
OUTLINE = ((-1, 0.2), (-0.82, -0.55), (-0.35, -1), (0.4, -0.92), (0.88, -0.4), (1, 0.5), (0.6, 0.95), (-0.7, 0.9))
TOP = ((-0.82, -0.55), (-0.35, -1), (0.4, -0.92), (0.88, -0.4), (0.3, -0.02), (-0.5, -0.1))


def boulder(c: Page, x: float, y: float, rx: float, ry: float) -> None:
    def shape(*corners: Point) -> list[Point]:
        return [(x + (u + chance(x, u * 9, v * 9) * 0.16 - 0.08) * rx, y + v * ry) for u, v in corners]

    rock, top = rounded(c.poly(*shape(*OUTLINE)), 2), c.poly(*shape(*TOP))
    c.shade(shift(rock, 2, 4) & ~rock)
    c.put(rock, "H", "F")
    c.put(rock & c.poly(*shape((0.3, -0.02), (0.88, -0.4), (1.3, 0.5), (0.9, 1.2), (0.42, 1.2))), "G")
    c.put(rock & ~shift(rock, 0, -2), "G")
    c.put(rock & top, "I")
    c.put(rock & top & ~shift(top, 0, -1) & (c.x < x + rx * 0.3), "W")
    if rx > 14:
        c.put(c.line(*shape((-0.5, 0.0), (-0.42, 0.3), (-0.55, 0.5), (-0.5, 0.7))), "G")
        c.put(c.line(*shape((-0.2, 0.4), (0.15, 0.44))), "G")
        c.draw(".zz... zyyz.z .zy...", x - rx * 0.3, y - ry * 0.7)


def view(c: Page) -> None:
    c.sky("CDE", (17, 30))
    for x, y, r in ((92, 21, 14), (108, 23, 12), (232, 19, 15)):
        c.put(cloud(c, x, y, r, 6), "W")
    for x, y in ((122, 20), (204, 18), (164, 12)):
        peak = c.poly((x - 40, 46), (x - 12, y + 7), (x, y), (x + 9, y + 6), (x + 42, 46))
        snow = c.y < y + 7 + abs(c.x % 8 - 4)
        lee = c.x > x + (c.y - y) // 3 + abs(c.y % 6 - 3) - 2
        for mask, colour in ((peak, "j"), (peak & lee, "i"), (peak & snow, "W"), (peak & snow & lee, "k")):
            c.put(mask, colour)


def wall(c: Page) -> None:
    """It dips in the middle, to show the mountains."""
    for row in range(5):
        y, x = FOOT - 8 - row * 8, -row * 7 % 19 - 19
        while x < 320:
            w = 15 + int(chance(x, row) * 11)
            if abs(x + w / 2 - 160) > (-1, -1, 66, 100, 122)[row]:
                c.bevel(c.box(x, y, w - 1, 7, 2), "pqY" if chance(row, x) < 0.6 else "opq", "n")
            x += w


def gravel(c: Page) -> None:
    ground = c.y >= FOOT
    c.put(ground, "c")
    # Raked in rings about the rocks, and in waves elsewhere.
    near = np.min([np.hypot(c.x - x, (c.y - y) * 1.5) for x, y in ((8, 70), (312, 80), (14, 172), (304, 172))], axis=0)
    rake = np.where(near < 84, near / 1.5, c.y + np.sin(c.x * np.pi / 32) * 1.6).astype(int) % 8
    c.put(ground & (rake == 0), "b")
    c.put(ground & ((rake == 1) | (rake == 2)), "d")
    c.shade(c.box(0, FOOT, 320, 3) & c.having(GROUND))


def cushion(c: Page, x: float, y: float, r: float, ramp: str) -> None:
    """A mound of tiny flowers, on a skirt of leaves."""
    c.put(cloud(c, x, y + 3, r + 2, r * 0.62), "3", "2")
    puff(c, (x, y, r, r * 0.62), ramp + "W")


def houseleek(c: Page, x: float, y: float, r: float) -> None:
    for size, count, ramp in ((1, 9, "TU"), (0.72, 7, "UV"), (0.42, 5, "VE")):
        for i in range(count):
            tip = towards((x, y - (1 - size) * 4), i * 360 / count + size * 90, r * size, 0.75)
            leaf = c.petal((x, y - (1 - size) * 4), tip, r * 0.2)
            c.put(leaf, ramp[0], "2")
            c.put(leaf & ~shift(leaf, 0, 2), ramp[1])
            c.put(leaf & c.oval(*tip, r * 0.24, r * 0.24), "N")


def backdrop() -> Page:
    c = Page(320, 180)
    view(c)
    gravel(c)
    wall(c)
    for x, y, r, ramp in (
        (62, 36, 10, VIOLET),
        (54, 24, 17, VIOLET),
        (250, 37, 9, PINK),
        (258, 25, 16, PINK),
        (104, 48, 11, GOLD),
        (214, 49, 10, VIOLET),
    ):
        cushion(c, x, y, r, ramp)
    foliage(c, [(303, 50, 19, 12), (303, 38, 15, 11), (303, 27, 11, 9), (303, 18, 7, 7)], DEEP)
    for rock in ((14, 52, 26, 22), (44, 70, 15, 11), (298, 84, 32, 22), (312, 122, 20, 16)):
        boulder(c, *rock)
    cushion(c, 12, 76, 17, PINK)
    tussock(c, (282, 128), 22, "UV", "T", 1.4)
    cushion(c, 312, 106, 13, GOLD)
    for rock in ((10, 156, 28, 22), (52, 174, 22, 14), (300, 164, 30, 22)):
        boulder(c, *rock)
    fan(c, (20, 180), (150, 25, 60, 115), 24, "345", "1")
    for at in ((10, 160), (33, 157), (23, 172)):
        flower(c, at, 10, "ABBC", 5, "DEW")
    cushion(c, 258, 176, 17, VIOLET)
    houseleek(c, 304, 166, 22)
    houseleek(c, 281, 152, 13)
    return c


def pebbles() -> Page:
    c = Page(24, 26)
    for x, y, rx, ry, ramp in (
        (12, 20, 10, 4.4, "GHI"),
        (11, 14, 7.4, 3.6, "opq"),
        (12, 9, 5.4, 3, "HIW"),
        (11, 4.5, 3.4, 2.4, "GHI"),
    ):
        c.cel(c.tilted(x, y, rx, ry), ramp, "F")
    return c


def thrift(nod: int) -> Page:
    c = Page(28, 32)
    for x, y in ((6, 11), (21, 9), (13, 6)):
        c.put(c.thread((14, 28), ((x + 14) / 2, 20), (x + nod, y)), "3")
        c.cel(cloud(c, x + nod, y, 4.4, 4), "NOP", "M")
    tussock(c, (14, 30), 12, "45", "2", 1.2)
    return c


def edelweiss() -> Page:
    c = Page(26, 24)
    fan(c, (13, 19), (165, 15, 125, 55), 12, "UV", "T")
    for turn in range(0, 360, 45):
        c.put(c.petal((13, 10), towards((13, 10), turn + 12, 9.5, 0.85), 2), "W", "G")
    c.draw(".zy. zyzy .yx.", 11, 8)
    return c


def rock() -> Page:
    c = Page(36, 22)
    boulder(c, 14, 11, 12, 9)
    cushion(c, 25, 13, 8, GOLD)
    return c


def fossil() -> Page:
    c = Page(22, 18)
    shell = c.tilted(11, 9, 9, 7.4)
    c.cel(shell, "qYY", "n")
    c.put(shrink(shell) & c.thread(*(towards((10.5, 8.5), i * 45, 0.5 + i * 0.55, 0.82) for i in range(16))), "o")
    return c


def butterfly(shut: int) -> Page:
    c = Page(19, 15)
    for way in (-1, 1):
        spread = way * (3 if shut else 4.6)
        c.cel(c.tilted(9.5 + spread * 0.8, 10, abs(spread) * 0.7, 2.8), "xxy", "m", 1)
        c.cel(c.tilted(9.5 + spread, 5.5, abs(spread) * 0.85, 3.6, -way * 25), "yzY", "m", 1)
    c.put(c.box(9, 4, 1, 8), "m")
    return c


def props() -> Pictures:
    still = {thing.__name__: [shadowed(thing(), 1, 2)] for thing in (pebbles, edelweiss, rock, fossil)}
    moving = {thing.__name__: [shadowed(thing(i), 1, 2) for i in (0, 1)] for thing in (animals.tortoise, thrift)}
    return still | moving | {thing.__name__: [thing(0), thing(1)] for thing in (animals.lizard, butterfly)}
