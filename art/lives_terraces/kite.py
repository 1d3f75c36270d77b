"""The fierce kite. Its lines are a dark red, since ink would flash against its paper."""

import math
from functools import partial

from art.lives_terraces.common import save_frames
from art.painter import Sheet, mirrored
from art.shapes import line

FACE = mirrored(
    """
    ...........B
    ..........BB
    .........BBr
    ........BBrr
    .......BBrrr
    ......BBrrrr
    ....BBBBrrrr
    ...BBrBBBBrr
    ..BBrrwwBBBB
    .BBrrrwwwwBB
    BBrrrrrwwwBr
    BBrrrrrrrrrr
    .BBrrBrrrrrr
    ..BBrrBBBBBB
    ...BBrBwwwww
    ....BBrBwBBB
    .....BBrBBBB
    ......BBrrrr
    .......BBrrr
    ........BBrr
    .........BBr
    ..........BB
    """,
    odd=False,
)
BOW = "BB...BB BrBBBrB BrrBrrB BrBBBrB BB...BB"


def kite(s: Sheet, step: int) -> None:
    def tail(y: int) -> float:
        return 11.5 + math.pow(y - 21, 0.6) * 0.8 * math.sin((y - 21) / 3.8 - step * math.pi / 2)

    s.fill(line(*((tail(y), y) for y in range(21, 44, 2))), "B")
    for y in (28, 36):
        s.grid(BOW, round(tail(y)) - 3, y - 2)
    s.grid(FACE, 0, 0)


def save() -> None:
    save_frames("kite", 24, 44, [partial(kite, step=step) for step in range(4)])
