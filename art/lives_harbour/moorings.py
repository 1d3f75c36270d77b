"""The near layer: piers and moored boats, small and dim so that they lie a long way down."""

import math
import random
from functools import partial

import numpy as np

from art.lives_harbour.common import glimmer, reflect, rods, save_frames, save_strip, slack
from art.painter import Sheet
from art.rooftops.common import gable
from art.shapes import X, Y, below, edge, moved, poly, rect

LANTERN = ".,. ,,, @8@ @@@ .,."
DINGHY = """
    ``..............```
    c````,,;,,,;,````cc
    .cccc````````ccccc.
    .,ccccccccccccccc,.
    ...,,,,,,,,,,,,,...
"""
SEAL = """
    ..........```.
    .........`/,/`
    ..........////
    /`...````////.
    .//``////////.
    ..;;;;;;;/;;;.
"""
ANGLER = "..,,. .,,,, ..//. .;;;. .;;;; .;;;, .,,,,"


def swell(s: Sheet) -> None:
    """Wavelets, and a sea that closes the foot of the screen. It tiles at a sheet's width."""
    rng = random.Random(5)
    for y in range(134, 170, 4):
        for x in range(rng.randrange(40), 296, 62):
            wide = rng.randint(5, 9) + (y - 130) // 5
            x += rng.randrange(12)
            s.fill(rect(x, y, wide, 1) | rect(x + wide // 3, y - 1, wide // 3, 1), "]" if y < 154 else "{")
    for top, shift, body, crest in ((171, 0, "_", "{"), (177, 13, ",", "}")):
        water = np.asarray(Y >= top - 3.4 + 3.4 * abs(np.sin((X + shift) * math.pi / 32)))
        s.fill(water, body)
        s.fill(edge(water, 0, -1), crest)


def hull(s: Sheet, length: int, waterline: int, height: int, colour: str) -> None:
    """A boat's side from column 4, with its sheer rising to the bow on the right."""
    top = waterline - height
    sheer = below([(4, top - 1), (length * 0.4, top + 1), (length * 0.75, top - 1), (length + 4, top - 5)])
    bow = ((length + 4, 0), (length + 3, top), (length - 3, waterline - 1))
    side = sheer & poly([(4, 0), *bow, (7, waterline - 1), (4, top + 3)])
    s.fill(side, colour)
    s.shade(side & moved(sheer, 0, 6))
    s.fill(edge(sheer, 0, -1) & side, "X")
    s.fill(side & (Y == waterline - 1), ",")


def afloat(s: Sheet, length: int, waterline: int, lamp: int) -> None:
    reflect(s, waterline, ",", 7)
    s.fill(rect(3, waterline, length, 1) & (X % 31 < 24), "]")
    glimmer(s, lamp, waterline + 1, (6, 3, 4))


def cabin(s: Sheet, x: int, y: int, width: int) -> None:
    s.fill(rect(x, y, width, 13), "`")
    s.fill(rect(x, y, 4, 13) | rect(x, y, width, 1), "/")
    s.fill(rect(x - 1, y - 2, width + 3, 2), ",")
    s.fill(rect(x, y - 2, width + 2, 1), "X")
    s.fill(rect(x + 6, y + 2, width - 7, 3), "@")


def trawler(s: Sheet, waterline: int, colour: str) -> None:
    deck = waterline - 8
    net = poly([(22, deck - 17), (33, deck - 4), (33, deck), (24, deck)])
    s.fill(rods((5, deck - 2), (11, deck - 19), (35, deck - 23), (51, deck - 5)), "=")
    s.fill(net, ";")
    s.fill(rods((35, deck - 3), (22, deck - 18)), ",")
    s.fill(rect(35, deck - 25, 1, 25) | rect(32, deck - 19, 7, 1) | rect(11, deck - 20, 1, 9), ",")
    s.grid("@", 35, deck - 26)
    cabin(s, 9, deck - 10, 13)
    hull(s, 48, waterline, 8, colour)
    s.grid(".EE. E,,E E,,E .EE.", 38, deck + 1)
    afloat(s, 46, waterline, 17)


def tug(s: Sheet) -> None:
    s.fill(rect(15, 138, 7, 18), "'")
    s.fill(rect(19, 138, 3, 18), ":")
    s.fill(rect(15, 137, 7, 3) | rect(33, 133, 1, 10) | rect(31, 136, 5, 1), ",")
    s.fill(rect(15, 142, 7, 2), "`")
    s.fill(rect(11, 151, 16, 6), "/")
    s.grid("@", 33, 132)
    cabin(s, 24, 144, 12)
    hull(s, 40, 163, 7, "=")
    for x in (11, 21, 31):
        s.grid(".,,. ,//, ,//, .,,.", x, 158)
    afloat(s, 38, 163, 31)


def yacht(s: Sheet, waterline: int, colour: str) -> None:
    s.fill(rods((5, waterline - 6), (20, waterline - 27), (33, waterline - 9)), "=")
    s.fill(rect(20, waterline - 28, 1, 24), ",")
    s.grid(">>>> ..>>", 16, waterline - 29)
    s.fill(rect(8, waterline - 12, 12, 2) | rect(13, waterline - 13, 7, 1), "`")
    s.fill(rect(13, waterline - 8, 12, 4), "/")
    s.fill(rect(17, waterline - 7, 4, 1), "@")
    hull(s, 30, waterline, 5, colour)
    afloat(s, 28, waterline, 18)


def pier(s: Sheet, length: int, hut: bool) -> None:
    deck, waterline = 158, 167
    for x in range(4, length - 12, 12):
        s.fill(rods((x + 1, deck + 2), (x + 12, waterline - 2)) | rods((x + 12, deck + 2), (x + 1, waterline - 2)), ";")
    s.fill(rect(4, deck - 3, length - 4, waterline - deck + 3) & (X % 12 // 2 == 2), ",")
    s.fill(rect(2, deck, length - 2, 1), "`")
    s.fill(rect(2, deck + 1, length - 2, 1), ",")
    if hut:
        s.fill(rect(12, deck - 10, 19, 10) | gable(21.5, deck - 18, 10, 8), "'")
        s.shade(rect(12, deck - 14, 19, 14) & (Y % 3 == 0))
        roof = gable(21.5, deck - 20, 13, 11) & ~gable(21.5, deck - 17, 10, 8)
        s.fill(roof, ",")
        s.fill(edge(roof, 0, -1) & (X > 20), "`")
        s.fill(rect(15, deck - 7, 4, 7), ",")
        s.fill(rect(23, deck - 7, 5, 4), "@")
    else:
        s.grid(ANGLER, length - 6, deck - 6)
        s.fill(rods((length - 1, deck - 3), (length + 8, deck - 10), (length + 9, waterline - 2)), "/")
    posts = (length - 56, length - 20) if not hut else (length - 44, length - 8)
    string = slack((posts[0], deck - 13), (posts[1], deck - 13), 5)
    s.fill(string, ";")
    s.fill(moved(string, 0, 1) & ((X - posts[0]) % 6 == 3), ">")
    for x in posts:
        s.fill(rect(x, deck - 14, 1, 14), ",")
        s.grid(LANTERN, x - 1, deck - 19)
        glimmer(s, x, waterline, (5, 3))
    s.fill((Y == waterline) & (X > 1) & (X < length) & ((X - 2) % 12 < 6), "{")


def seals(s: Sheet) -> None:
    rock = poly([(2, 164), (7, 158), (22, 157), (27, 160), (38, 160), (44, 164)])
    s.fill(rock, ",")
    s.fill(edge(rock, 1, -2), ";")
    s.grid(SEAL, 7, 152)
    s.grid(SEAL, 26, 155, flip=True)
    reflect(s, 165, ",", 3)
    s.fill(rect(0, 165, 47, 1) & (X % 13 < 9), "]")


def dinghy(s: Sheet, frame: int) -> None:
    s.grid(DINGHY, 2, (0, 0, 0, 1, 1, 1)[frame], old="c", new="'")
    s.fill(Y > 4, ".")
    spread = (0, 0, 1, 1, 2, 2)[frame]
    s.fill(rect(3 - spread, 5, 17 + 2 * spread, 1), "]")
    s.fill(rect(6, 5, 11, 1) | rect(7 + spread, 7, 8, 1), ",")


def save() -> None:
    boats = (
        (196, partial(yacht, waterline=157, colour="'")),
        (498, partial(trawler, waterline=159, colour="'")),
        (10, partial(pier, length=88, hut=True)),
        (110, partial(trawler, waterline=164, colour="|")),
        (262, tug),
        (330, partial(pier, length=76, hut=False)),
        (440, partial(yacht, waterline=163, colour="|")),
        (574, seals),
    )
    save_strip("near", 640, 124, 180, (0, swell), (320, swell), *boats)
    save_frames("dinghy", 23, 8, (partial(dinghy, frame=frame) for frame in range(6)))
