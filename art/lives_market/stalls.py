"""The stalls whose canopies the cat bounces on. Their stripes differ in hue but not in luminance."""

from functools import partial
from typing import NamedTuple

import numpy as np

from art.lives_market.common import block, save_frames
from art.painter import Sheet
from art.shapes import X, Y, oval, rect, tidy

WIDTH, HEIGHT, MIDDLE, TOP = 48, 84, 24, 5
COUNTER = 52
REST, PRESSED, REBOUND = 0, 1, -1

LAMP = "...|... .|||||. ||||||| .AywyA. .AywyA. .aAyAa. ..aAa.."
FACE = """
    .zHHHHHHHHz.
    zzHHHHHHHHzz
    zHHHHHHHHHHz
    HHHkHHHHkHHH
    HPPHHHHHHPPH
    .PPHHHHHHPP.
    .HHHHDDHHHH.
    ...HHHHHH...
"""
STARTLED = """
    .zHHHHHHHHz.
    zzwwHHHHwwzz
    zHwkHHHHkwHz
    HHHHHHHHHHHH
    HPPHHDDHHPPH
    .PPHHDDHHPP.
    .HHHHDDHHHH.
    ...HHHHHH...
"""
APRON = "...x{{{{{{x... .xxx|x{{x|xxx. xxxx|xxxx|xxxx xxnx||||||xnxx xxn||||||||nxx xxn||||||||nxx"
JAR = ".|. xxx xxx xxx"
FISH = """
    .......ZZZZZ.......
    ZZ....________.....
    ZZZ._____iiiii__...
    .ZZ__iiiiiiiiiZii..
    ..Z_iiiiiiiiiiiiii.
    .ZZiIIIIIIIIIIIIIII
    ZZZ.iIIIIIIIIIIIZZ.
    ZZ....WWWWWWWWWW...
    .llllllllllllllll..
"""
MELON = """
    umppppppppppppppmu
    umppppnppppnppppmu
    umpppppppppppppmmu
    .umppppppnppppmmu.
    ..ummppppppppmmu..
    ...umMMMMMMMMmu...
    .....uuuuuuuu.....
"""
CHEESE = """
    ..........xxxx...
    ......xxxxxxxxxx.
    ...xxxxxxxxxxxxxx
    .yyyyyyyyyyyyyyyy
    .yyyaayyyyyyyyyyy
    .yyyyyyyyyyaaayyy
    .yyyyyyyyyyyyyyyy
    .AAAAAAAAAAAAAAAA
    llllllllllllllll.
"""


class Trade(NamedTuple):
    # Each stripe's light, body and shade.
    stripes: tuple[str, str]
    skirt: str
    hat: str
    coat: str
    wares: str


TRADES = (
    Trade(("Ii_", "ya@"), "Z{", "...cccccc... ...BBBBBB... cccccccccccc", "Z", FISH),
    Trade(("IQv", "WPp"), "u{", "....jjjj.... ..jjjjjjjj.. .jjjjjjjjjj.", "u", MELON),
    Trade(("xya", "wWl"), ",V", ".wwwwwwwwww. .wwwwwwwwww. ..llllllll..", ",", CHEESE),
)


def booth(s: Sheet) -> None:
    back = block(MIDDLE, 14, 18)
    s.fill(back, "[")
    for radius, colour in ((25, "]"), (16, "{"), (9, "V")):
        s.fill(back & tidy(oval(13.5, 29, radius, radius)), colour)
    s.fill(back & (Y == 29) & (X > 20), "V")
    for x, colour in zip(range(22, 40, 5), "uZ,u"):
        s.grid(JAR, x, 25, old="x", new=colour)
    for x in (4, 42):
        with s.part("k") as p:
            p.fill(rect(x, 14, 2, HEIGHT), "V")
            p.fill(rect(x + 1, 14, 1, HEIGHT), "z")


def keeper(s: Sheet, trade: Trade, pose: int) -> None:
    """He ducks when the cat lands."""
    x, y = 28, 34 + {REST: 0, PRESSED: 3, REBOUND: 0}[pose]
    with s.part("n") as p:
        p.fill(rect(x - 1, y + 14, 14, 4), trade.coat)
        p.fill(rect(x + 2, y + 14, 8, 4), "|")
        p.grid(APRON, x - 1, y + 8, old="x", new=trade.coat)
        p.grid(STARTLED if pose else FACE, x, y)
        p.grid(trade.hat, x, y - 2 - 3 * (pose == REBOUND))


def counter(s: Sheet, trade: Trade) -> None:
    with s.part("k") as p:
        p.fill(block(MIDDLE, COUNTER, 20), "z")
        p.fill(p.mask & (Y % 5 == 0), "h")
        cloth = block(MIDDLE, COUNTER, 20, 14) & (Y < COUNTER + 13 - (abs((X - 4) % 8 - 3.5) / 2.2) ** 2)
        p.fill(cloth, trade.skirt[0])
        p.fill(cloth & ((X - 4) // 8 % 2 == 1), trade.skirt[1])
        p.shade(block(MIDDLE, COUNTER + 3, 20, 2))
    with s.part("n") as p:
        p.grid(trade.wares, 7, COUNTER - 1 - len(trade.wares.split()))
    with s.part("k") as p:
        p.fill(block(MIDDLE, COUNTER, 21, 1), "c")
        p.fill(block(MIDDLE, COUNTER + 1, 21, 1), "@")


def canopy(s: Sheet, trade: Trade, pose: int) -> None:
    across = (X + 0.5 - MIDDLE) / 23
    bow = np.cos(across * np.pi / 2) ** 2 * {REST: 0, PRESSED: 6.4, REBOUND: -4.4}[pose]
    down = Y - TOP - 1 - np.round(bow)
    hem = Y - TOP - 10 - np.round(bow * 0.6)
    # Its shoulders are round, so that it looks stuffed.
    half = 23 - np.clip(5 - down, 0, 5) ** 2 / 7.5
    stripe = (X + 0.5 - MIDDLE) / (half - np.clip(-hem, 0, 9) * 0.25) * 3.5 + 3.5
    notch = np.digitize(abs(stripe % 1 - 0.5), (0.24, 0.4))
    cloth = (down >= 0) & (abs(X + 0.5 - MIDDLE) < half) & (hem < 8 - notch)
    with s.part("k", drop=(0, 2)) as p:
        for i, (light, body, shade) in enumerate(map(tuple, trade.stripes)):
            own = cloth & (np.floor(np.clip(stripe, 0, 6)) % 2 == i)
            p.fill(own, body)
            p.fill(own & (down < 3), light)
            p.fill(own & (hem > 0), shade)
            # Bright scallops would flash.
            p.fill(own & (hem > 3), trade.skirt[i])
        p.fill(cloth & ((down == 0) | (hem == 3)), "w")


def stall(s: Sheet, trade: Trade, pose: int) -> None:
    booth(s)
    s.fill(rect(13, 18, 1, 10), "}")
    s.grid(LAMP, 10, 25 + 2 * pose)
    keeper(s, trade, pose)
    counter(s, trade)
    canopy(s, trade, pose)


def save() -> None:
    poses = [partial(stall, trade=trade, pose=pose) for trade in TRADES for pose in (REST, PRESSED, REBOUND)]
    save_frames("awning", WIDTH, HEIGHT, poses)
