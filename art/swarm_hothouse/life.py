"""The small things that move, which `life.txt` places."""

import math
from functools import partial

from art.lives_home.life import SWALLOW
from art.painter import Sheet, mirrored
from art.shapes import Y, line
from art.swarm_hothouse.common import SCENE
from art.swarm_hothouse.hangings import raceme

DRIPS = (
    "9yT .y.",
    "9yT .y. .y.",
    "9yT .y. .y. .y.",
    "9yT .y. .y. .y. 9yT .T.",
    "9yT .y. .y. ... ... ... ... .y. .T.",
    "9yT",
)
PLUMES = (
    "....4 ...43 ..4.3 .4..3 .3..3 ....3 3...3 ....3",
    "..... ....4 ..443 ....3 .4..3 3...3 ....3 3...3",
)


def fountain(s: Sheet, frame: int) -> None:
    s.grid(mirrored(PLUMES[frame % 2], odd=False), 15, 0)
    for side in (-1, 1):
        for reach, top, foot in ((9, 13, 22), (6, 16, 22)):
            x = 19.5 + side * (reach + 0.5)
            fall = line((x, top), (x + side * 2, top + 3), (x + side * 3, foot))
            s.fill(fall & ((Y - frame) % 4 > 0), "3")


def drip(s: Sheet, frame: int) -> None:
    s.grid(DRIPS[frame], 0, 0)


def wisteria(s: Sheet, frame: int) -> None:
    raceme(s, 1, 0, round(math.sin(frame * math.pi / 4)))


def swift(s: Sheet, frame: int) -> None:
    """Far away, beyond the glass."""
    s.grid(SWALLOW[frame], 0, 0, old="d", new="e")


def save() -> None:
    for painter, count, w, h in ((fountain, 4, 40, 23), (drip, 6, 3, 9), (wisteria, 8, 9, 14), (swift, 4, 9, 4)):
        SCENE.save(painter.__name__, w, h, (partial(painter, frame=frame) for frame in range(count)))
