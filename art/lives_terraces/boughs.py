"""Boughs of the street trees, which reach down from above.

Most of each is dark enough to be one tone with its ink to the flash meter. What catches the sun is spaced down the
bough, so that a row crosses only one such thing.
"""

import math
import random

from art.lives_terraces.common import save_frames
from art.painter import Sheet
from art.shapes import Point, X, blade, grown, local, rect, stroke, tidy

WIDTH, HEIGHT = 32, 112
INSIDE = rect(1, 0, WIDTH - 2, HEIGHT - 1)

CONKER = """
    ......k......
    .kk..k?k..kk.
    .k?kkk?kkk7k.
    ..k???????k..
    .kk>????77kk.
    k>>>?????777k
    .kk>>?????kk.
    ..k>>>????k..
    .k>>>>>>???k.
    .kkkkk>kkkkk.
    .....k>k.....
    ......k......
"""
MAPLE = """
    .....kkk.....
    ..kkkvzxkkk..
    kkvvvvzxxxxkk
    kvvzvvzxxxxxk
    .kvvzvzxxxxk.
    ..kvvzzzxxk..
    .kvvvvzxxxxk.
    kvvvvvzxxxxxk
    .kkkvvzxxkkk.
    ....kvzxk....
    ....kvxxk....
    .....kxk.....
    ......k......
"""
HIP = ".kkk. kLcck kLcck kKLLk .kLk. ..k.."


def toward(root: Point, turn: float, length: float) -> Point:
    """`turn` is in degrees to the right of straight down."""
    return root[0] + length * math.sin(math.radians(turn)), root[1] + length * math.cos(math.radians(turn))


def leaf(s: Sheet, root: Point, turn: float, length: float, ramp: str, width: float = 3.7) -> None:
    """`ramp` is its edge, its dark half and its lit half."""
    tip = toward(root, turn, length)
    shape = tidy(blade(root, tip, width) & INSIDE)
    s.fill(grown(shape) & s.mask, ramp[0])
    s.fill(shape, ramp[2])
    s.fill(shape & blade(root, tip, -width), ramp[1])


def limb(s: Sheet, points: list[Point], start: float, end: float, ramp: str) -> None:
    wood = tidy(stroke(points, start, end))
    s.fill(grown(wood) & s.mask, "k")
    s.cel(wood, ramp, 3, side=-1)


def winding(sway: float, wave: float, phase: float, end: int) -> list[Point]:
    return [(16 + sway * math.sin(y / wave + phase), y) for y in range(end % 4 - 4, end + 1, 4)]


def undergrowth(s: Sheet, ramps: tuple[str, str], last: int) -> None:
    """Leaves in shade, which fill the hit box. They lie like tiles, the upper over the lower."""
    rng = random.Random(last)
    s.fill(rect(8, 0, 16, last + 6, 2), ramps[0][0])
    for y in range(last, -14, -6):
        for side in (-1, 1):
            root = (16 + side * (3 + 2 * math.sin(y / 6 + side)), y + rng.randint(-1, 1))
            leaf(s, root, side * rng.randint(25, 55), 13, rng.choice(ramps))


def finish(s: Sheet) -> None:
    s.fill(~INSIDE, ".")
    s.outline("k")


def maple(s: Sheet) -> None:
    undergrowth(s, ("**+", "**K"), 96)
    limb(s, winding(3, 9, 1, 98), 4.6, 2.2, "*@_")
    for number, y in enumerate(range(87, -10, -9)):
        if number % 2:
            s.grid(MAPLE, 2 + number % 3, y, old="xvz", new=(",,+", "cLK")[number // 2 % 2])
        else:
            s.grid(MAPLE, 17 - number % 3, y, old="xvz", new=("a/-", ",L+", ":aO")[number // 2 % 3])
    s.grid(MAPLE, 9, 97, old="xvz", new=",,+")
    finish(s)


def chestnut(s: Sheet) -> None:
    undergrowth(s, ("S;;", "S;T"), 96)
    limb(s, winding(4, 10, 3, 100), 4.5, 2, "*@_")
    for number, y in enumerate(range(82, -20, -24)):
        for turn in (-80, 80, -42, 42, 0):
            leaf(s, (16 + (-1) ** number, y), turn, 16 - abs(turn) / 30, "kT<", 3)
    finish(s)
    for x, y in ((10, 100), (17, 69), (2, 45), (17, 21)):
        s.grid(CONKER, x, y)


def thorn(s: Sheet, root: Point, turn: float) -> None:
    along, across = local(*root, 90 - turn)
    spike = (along > 0) & (abs(across) < 2.9 * (1 - along / 9)) & INSIDE
    s.fill(grown(spike) & s.where("STU"), "k")
    s.fill(spike, "e")
    s.fill(spike & ((across < 0) == (X > 16)), "8")


def briar(s: Sheet) -> None:
    undergrowth(s, ("STU", "STT"), 97)
    for phase in (math.pi, 0):
        limb(s, winding(5.5, 8.5, phase, 104), 3.4, 2.4, "KLL")
    for number, y in enumerate(range(90, 0, -17)):
        side = (-1) ** number
        thorn(s, (16 + side * 7, y), side * 62)
    thorn(s, (15, 103), -8)
    finish(s)
    for x, y in ((14, 85), (13, 59), (14, 33), (13, 7)):
        s.grid(HIP, x, y)


def save() -> None:
    save_frames("hanger", WIDTH, HEIGHT, [maple, chestnut, briar])
