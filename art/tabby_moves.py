"""The whole cat, head and all, as it runs, lands, pounces, bounces and sleeps.

Its fur is only `yAaCxcwRr`, and nothing else is, so that swapping those colours changes its coat.
"""

import math

import numpy as np
from numpy.typing import NDArray

from art import tabby
from art.painter import Sheet
from art.palette import SPRITES
from art.shapes import Mask, Point, Y, line, moved, nothing, oval, rect, stroke, tidy
from art.tabby_grids import (
    CURL, DIVE, FACES, GATHER, HEADS, LAND, PANCAKE, PUSH, STRETCH, TAIL_WRAPS, TALONS, TUCK, frames,
)  # fmt: skip

SIZE = 48
CENTRE = SIZE // 2
# The place of a tail's root, its angle above level there, and how much further it bends.
Tail = tuple[float, float, float, float]


def sprite(name: str) -> list[str]:
    text = (SPRITES / "cat.txt").read_text("utf-8")
    return frames(text.split(f"sprite {name}\n")[1].split("\n\n")[0])


PRICKED, SWEPT, BLOWN, DROOPING = sprite("head")
KEEN, EAGER, GLEEFUL = (sprite("face")[frame].translate(str.maketrans("CR", "Dp")) for frame in (0, 2, 4))
HUNTING, SLEEPING = FACES
SQUASHED, STRETCHED, TILTED, DIVING = HEADS


def tail_fur(x: float, y: float, lift: float, bend: float) -> tuple[Mask, list[Point]]:
    """Its mask and its joints. It is two pixels thick even when level, which the leap's never is."""
    points, fur = [(x, y)], nothing()
    for link in range(6):
        angle = math.radians(lift + bend * (link / 5) ** 1.5)
        points.append((points[-1][0] - 1.5 * math.cos(angle), points[-1][1] - 1.5 * math.sin(angle)))
    spine = line(*points)
    for row, column in np.argwhere(spine):
        is_level = spine[row, column - 1] or spine[row, column + 1]
        fur |= rect(column, row, 1, 2) if is_level else rect(column, row, 2, 1)
    return fur | moved(spine, 1, 0), points


def body(rows: str, x: int, y: int, tail: Tail) -> Sheet:
    s = Sheet(tabby.PALETTE)
    fur, points = tail_fur(*tail)
    with s.part("k") as p:
        p.fill(fur, "a")
        p.fill(line(*points), "A")
        for link, colour, reach in ((3, "a", 1.2), (6, "x", 2.3)):
            p.fill(fur & oval(points[link][0] + 1, points[link][1] + 0.5, reach, reach), colour)
        p.grid(rows, x, y)
    return s


def headed(s: Sheet, ears: str, face: str, x: int, y: int) -> Sheet:
    s.grid(ears, x, y)
    s.grid(face, x + 1, y + 5)
    return s


def topped(s: Sheet, head: str, x: int, y: int) -> Sheet:
    """With a head that has a face of its own."""
    with s.part("k") as p:
        p.grid(head, x, y)
    return s


def run() -> list[Sheet]:
    """The head bobs a frame behind the shoulders, and a wave runs down the tail."""
    heads = (
        (SWEPT, 11), (SWEPT, 11), (SWEPT, 11), (PRICKED, 12),
        (BLOWN, 13), (PRICKED, 13), (PRICKED, 12), (SWEPT, 12),
    )  # fmt: skip
    tails = (
        (13, 24, 50, -45), (12, 24, 30, -5), (12, 23, 25, 45), (12, 22, 45, 55),
        (12, 22, 62, 45), (13, 22, 70, 0), (14, 22, 65, -45), (13, 23, 62, -65),
    )  # fmt: skip
    return [
        headed(body(rows, 7, 20, tail), ears, KEEN, 20, y)
        for rows, tail, (ears, y) in zip(PUSH + GATHER, tails, heads, strict=True)
    ]


def land() -> list[Sheet]:
    return [
        topped(body(LAND[0], 6, 20, (11, 27, 85, 10)), SQUASHED, 19, 22),
        headed(body(LAND[1], 6, 20, (11, 25, 50, -50)), DROOPING, KEEN, 20, 15),
        headed(body(LAND[2], 7, 20, (13, 24, 40, 20)), PRICKED, KEEN, 20, 13),
    ]


def curl() -> list[Sheet]:
    return [
        headed(body(CURL[0], 12, 18, (15, 19, 60, 80)), PRICKED, HUNTING, 20, 13),
        headed(body(CURL[1], 13, 16, (16, 17, 80, 85)), SWEPT, HUNTING, 20, 13),
    ]


def dive() -> list[Sheet]:
    sheets = []
    for rows, talons, bend in zip(DIVE, TALONS, (45, -5), strict=True):
        s = body(rows, 18, 6, (24, 11, 88, bend))
        with s.part("k") as p:
            p.grid(talons, 23, 30)
        sheets.append(topped(s, DIVING, 20, 17))
    return sheets


def spring() -> list[Sheet]:
    """It ends on the leap's own bodies, so that the leap can take over."""

    def leaping(pose: tabby.Body, lift: float, bend: float) -> Sheet:
        x, y = CENTRE + tabby.CORNER[0], CENTRE + tabby.CORNER[1]
        return body(pose.rows, x, y, (x + pose.root[0], y + pose.root[1], lift, bend))

    return [
        topped(body(PANCAKE[0], 7, 26, (11, 27, 70, 40)), SQUASHED, 19, 21),
        topped(body(STRETCH[0], 15, 14, (20, 30, -45, -45)), STRETCHED, 19, 5),
        headed(body(STRETCH[1], 13, 13, (17, 28, -20, -55)), DROOPING, GLEEFUL, 17, 8),
        headed(body(STRETCH[2], 11, 15, (15, 28, -5, -50)), SWEPT, GLEEFUL, 19, 10),
        headed(leaping(tabby.SPRING, 25, -10), SWEPT, GLEEFUL, 19, 11),
        headed(leaping(tabby.RISE, 38, 50), SWEPT, EAGER, 19, 12),
    ]


def tucked(rows: str, turn: int) -> Sheet:
    """The tail trails round the ball, which has turned clockwise by some degrees."""

    def at(angle: float, reach: float) -> Point:
        angle = math.radians(angle + turn)
        return CENTRE + reach * math.cos(angle), CENTRE + reach * math.sin(angle)

    s = Sheet(tabby.PALETTE)
    with s.part("k") as p:
        tail = stroke([at(135, 7), at(118, 10.5), at(96, 12.5), at(76, 13)], 1.2)
        p.fill(tail, "A")
        p.fill(tail & oval(*at(104, 12), 1.5, 1.5), "a")
        p.fill(tail & oval(*at(76, 13), 3, 3), "x")
        p.grid(rows, 15, 16)
    return s


def flip() -> list[NDArray[np.str_]]:
    """Two drawings, and each of them in quarter turns."""
    pair = headed(tucked(TUCK[0], 0), SWEPT, GLEEFUL, 20, 11), topped(tucked(TUCK[1], 45), TILTED, 23, 13)
    return [np.rot90(s.cut(0, 0, SIZE, SIZE), -quarter) for quarter in range(4) for s in pair]


def asleep(breath: float, flick: int) -> Sheet:
    s = Sheet(tabby.PALETTE)
    with s.part("k") as p:
        back = tidy(oval(22, 27.5, 10, 7 + breath, power=2.2)) & (Y < 32)
        p.cel(back, "aAy")
        for x, lean in ((15, 1), (18, 1), (21, 0)):
            top = int(np.argmax(back[:, x]))
            p.fill(line((x, top), (x + lean, top + 2)), "C")
        p.grid(".xxx xxxx", 34, 30)
    headed(s, PRICKED, SLEEPING, 23, 18)
    with s.part("k") as p:
        p.grid(TAIL_WRAPS[flick], 12, 26)
    s.grid("AA Aa", 12, 25)
    return s


def main() -> None:
    sleep = [asleep(breath, flick) for breath, flick in ((-0.6, 0), (0.2, 0), (0.9, 1), (0.2, 1))]
    moves = {"run": run(), "land": land(), "curl": curl(), "dive": dive(), "spring": spring(), "asleep": sleep}
    for name, sheets in moves.items():
        tabby.PALETTE.save(f"tabby_{name}", *(s.cut(0, 0, SIZE, SIZE) for s in sheets))
    tabby.PALETTE.save("tabby_flip", *flip())


if __name__ == "__main__":
    main()
