"""The small things that move, which `life.txt` places."""

import math
from functools import partial

from art.painter import Sheet
from art.shapes import line, poly
from art.swarm_patch import SCENE

BIRD = (
    "....}}.. ...}}8}S }..}}}}. }}}}}}}. .}}}}}.. ...}.}..",
    "........ ........ }....}}. }}}}}}8} .}}}}}}} ...}.}.S",
)
COCKEREL = (
    ".Y...Y. YY..YYY YYYYYY. .YYYY.. ...Y... YYYYYYY ...Y...",
    "..Y.Y.. ..YYYY. ..YYY.. ..YYY.. ...Y... .YYYYY. ...Y...",
)


def smoke(s: Sheet, frame: int) -> None:
    for puff in range(3):
        age = (puff + frame / 4) / 3
        radius = 1.2 + 2.2 * math.sin(math.pi * age**1.4)
        s.cloud([(3 + 13 * age**1.6, 12 - 10 * age, radius * 1.3, radius * 0.85)], "[6")


def sails(s: Sheet, frame: int) -> None:
    for sail in range(4):
        turn = (sail + 0.125 + frame / 4) * math.pi / 2
        c, d = math.cos(turn), math.sin(turn)
        s.fill(poly([(10 + u * c - v * d, 10 + u * d + v * c) for u, v in ((3, 0), (9, 0), (9, 3), (3, 2))]), "[")
        s.fill(line((10, 10), (10 + 9 * c, 10 + 9 * d)), "{")


def blackbird(s: Sheet, frame: int) -> None:
    s.grid(BIRD[frame in (4, 6)], 0, 0)


def vane(s: Sheet, frame: int) -> None:
    s.grid(COCKEREL[frame in (3, 7)], 0, 0, flip=frame > 3)


def save() -> None:
    for painter, count, width, height in ((smoke, 4, 20, 14), (sails, 4, 21, 21), (blackbird, 8, 8, 6), (vane, 8, 7, 7)):
        SCENE.save(painter.__name__, width, height, (partial(painter, frame=frame) for frame in range(count)))
