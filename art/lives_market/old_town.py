"""The far layer: a town of domes and slender towers on two hills."""

import random
from functools import partial

from art.lives_market.common import MID, block, dome, gores, model, onion, save_strip
from art.painter import Sheet
from art.rooftops.common import Painter, arch, gable
from art.shapes import Mask, Y, below, edge, oval, rect

WALL, ROOF = "bdf", "ebd"


def hill(s: Sheet, top: int, half: int, colour: str) -> None:
    heights = ((-1, 126), (-0.55, top + 14), (0, top), (0.5, top + 11), (1, 126))
    s.fill(below([(MID + half * along, y) for along, y in heights]), colour)


def cap(s: Sheet, shape: Mask, x: float, depth: int) -> None:
    """A dome with its finial."""
    s.fill(block(x, int(Y[shape].min()) - 3, 0.5, 4), "e")
    model(s, shape, "ebf", depth)


def tower(s: Sheet, x: float, top: int) -> None:
    model(s, block(x, top + 10, 2.5), WALL, 2)
    cap(s, onion(x, top + 10, 3.5, 8), x, 3)
    for y in (top + 16, top + 28):
        model(s, block(x, y, 3.5, 2), ROOF, 3)
    s.fill(block(x, top + 12, 0.5, 2), "g")


def drum(s: Sheet, x: float, top: int, half: float) -> None:
    model(s, block(x, top, half), WALL, int(half * 0.6))
    s.fill(block(x, top, half + 1, 1), "e")
    for i in range(-int(half // 5), int(half // 5) + 1):
        s.fill(block(x + 4 * i, top + 3, 0.5, 3), "g" if i % 2 == 0 else "e")


def palace(s: Sheet) -> None:
    x = MID + 0.5
    for dx in (-35, 35):
        tower(s, x + dx, 54)
    drum(s, x, 73, 12.5)
    great = onion(x, 73, 15.5, 22)
    cap(s, great, x, 8)
    s.swap(gores(great, x, 7), "b", "d")
    for dx in (-22, 22):
        drum(s, x + dx, 82, 5.5)
        cap(s, onion(x + dx, 82, 7.5, 12), x + dx, 4)
    model(s, block(x, 87, 32.5), WALL, 7)
    s.fill(block(x, 87, 33.5, 1), "e")
    model(s, block(x, 83, 7.5), WALL, 2)
    s.fill(block(x, 83, 8.5, 1), "e")
    s.fill(arch(MID - 3, 86, 7, 12), "e")
    s.fill(arch(MID - 1, 89, 3, 9), "7")
    for dx in (-27, -20, -13, 11, 18, 25):
        s.fill(arch(MID + dx, 90, 3, 6), "e")


def rotunda(s: Sheet) -> None:
    x = MID + 0.5
    tower(s, x + 27, 66)
    drum(s, x, 72, 2.5)
    cap(s, dome(x, 72, 3.5, 4), x, 2)
    drum(s, x, 88, 14.5)
    great = dome(x, 88, 14.5, 13)
    model(s, great, "ebf", 7)
    s.swap(gores(great, x, 7), "b", "d")
    model(s, block(x, 97, 21.5), WALL, 6)
    s.fill(block(x, 97, 22.5, 1), "e")


def house(s: Sheet, x: int, top: int, rng: random.Random) -> None:
    half = rng.choice((4.5, 5.5, 6.5))
    axis = x + 0.5
    model(s, block(axis, top, half), WALL, 3)
    match rng.randrange(4):
        case 0:
            cap(s, dome(axis, top, half - 1, half - 1), axis, 3)
        case 1:
            model(s, gable(axis, top - 4, half + 1, 4), ROOF, 4)
        case _:
            s.fill(block(axis, top - 2, half, 1) | block(axis, top - 1, half + 1, 1), "e")
    for dx in (-3, 0):
        s.fill(rect(x + dx, top + 2, 1, 2), rng.choice("gee"))


def terraces(s: Sheet, top: int, half: int, seed: int) -> None:
    """Rows of houses, each wider and lower than the last, with cypresses between them."""
    rng = random.Random(seed)
    for y in range(top, 126, 8):
        for x in range(MID - half, MID + half, 13):
            house(s, x + rng.randint(-1, 1), y + rng.randint(-1, 2) + abs(x - MID) // 14, rng)
        for _ in range(3):
            x = MID + rng.randint(-half, half)
            cypress = oval(x + 0.5, y + 3 + abs(x - MID) // 14, 2.2, 7)
            s.fill(cypress, "e")
            s.fill(edge(cypress, -1, 0), "b")
        half += 24


def save() -> None:
    parts: list[tuple[int, Painter]] = [
        (450, partial(hill, top=92, half=130, colour="6")),
        (230, partial(hill, top=94, half=140, colour="6")),
        (90, partial(hill, top=88, half=130, colour="-")),
        (350, partial(hill, top=96, half=110, colour="-")),
        (120, palace),
        (120, partial(terraces, top=98, half=50, seed=3)),
        (370, rotunda),
        (374, partial(terraces, top=104, half=42, seed=8)),
    ]
    save_strip("old_town", 480, range(48, 122), parts)
