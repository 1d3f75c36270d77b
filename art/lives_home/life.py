"""The small things that move, which `layers.txt` places."""

import math
from collections.abc import Callable

from art.lives_home.common import PALETTE
from art.painter import Sheet
from art.shapes import blade, line, oval, stroke, tidy

SWALLOW = (
    "d.......d .dd...dd. ...ddd... ....d....",
    "......... dddd.dddd ...ddd... ....d....",
    "......... ...ddd... .ddddddd. d.......d",
    "......... .ddd.ddd. d..ddd..d ....d....",
)
ROBIN = (
    "......... ..OOO.... .OkOO.... ARROOO..O .RRROOOO. .RRCooO.. ..CCCC... ...e.e...",
    "A.OOO.... .OkOO.... ARROO.... .RROOO... .RRROOOOO .RRCooO.. ..CCCC... ...e.e...",
)
BUTTERFLY = ("yy.yy ywoyy .AoA.", ".y.y. .yoy. ..o..")
SNORES = ("wwww ..w. .w.. wwww", "wwwww ...w. ..w.. .w... wwwww", "wwwwww ....ww ...ww. ..ww.. .ww... wwwwww")


def smoke(s: Sheet, frame: int) -> None:
    for puff in range(3):
        age = (puff + frame / 6) / 3
        radius = 1.5 + 4 * math.sin(math.pi * age**1.4)
        s.cloud([(19 - 13 * age**2 + math.sin(age * 7), 20 - 17 * age, radius * 1.2, radius * 0.85)], "3w")


def swallow(s: Sheet, frame: int) -> None:
    s.grid(SWALLOW[frame], 0, 0)


def robin(s: Sheet, frame: int) -> None:
    s.grid(ROBIN[frame in (5, 7)], 0, 0)


def butterfly(s: Sheet, frame: int) -> None:
    turn = frame * math.pi / 4
    s.grid(BUTTERFLY[frame % 2], round(4 + 4 * math.cos(turn)), round(2 + 2 * math.sin(2 * turn)))


def snore(s: Sheet, frame: int) -> None:
    with s.part("b") as p:
        for letter, (x, y) in list(zip(SNORES, ((9, 25), (13, 14), (8, 2))))[: frame // 3]:
            p.grid(letter, x, y)


def fire(s: Sheet, frame: int) -> None:
    for colour, size in (("R", 1), ("a", 0.82), ("y", 0.58), ("7", 0.3)):
        for tongue, (x, height) in enumerate(((10, 16), (22, 18), (16, 25))):
            sway = math.sin(frame * math.pi / 2 + tongue * 2.1)
            tip = (x + sway * 2 * size, 28 - (height + 2 * math.cos(frame * math.pi / 2 + tongue)) * size)
            s.fill(tidy(blade((x + (16 - x) * (1 - size) / 2, 31), tip, 5.5 * size, -sway)), colour)
    for start, end in (((5, 29), (20, 27)), ((27, 29), (14, 29))):
        with s.part("e") as p:
            p.cel(stroke([start, end], 2.2), "ooO", 1)
            p.fill(oval(*start, 1.6, 1.8), "T")
    s.grid("y", 9 + frame * 5 % 14, 6 - frame)


def pendulum(s: Sheet, frame: int) -> None:
    x = 9 + round(3 * math.sin(frame * math.pi / 3) / 0.87)
    s.fill(line((9, 1), (x, 12)), "o")
    with s.part("o") as p:
        p.grid(".yy. ywyA yyAa .Aa.", x - 1, 12)


# The number of frames, and their size.
ANIMATIONS: dict[Callable[[Sheet, int], None], tuple[int, int, int]] = {
    smoke: (6, 26, 22),
    swallow: (4, 9, 4),
    robin: (10, 9, 8),
    butterfly: (8, 13, 7),
    snore: (12, 19, 32),
    fire: (4, 32, 32),
    pendulum: (6, 19, 18),
}


def save() -> None:
    for painter, (count, width, height) in ANIMATIONS.items():
        sheets = [Sheet(PALETTE) for _ in range(count)]
        for frame, sheet in enumerate(sheets):
            painter(sheet, frame)
        PALETTE.save(painter.__name__, *(sheet.cut(0, 0, width, height) for sheet in sheets))
