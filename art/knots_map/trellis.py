"""The arches of cane, and the twine that is laced across them through the knots of `places.txt`."""

import random

from art.painter import Sheet
from art.shapes import Mask, Point, X, Y, blade, edge, grown, line, moved, nothing, oval, rect, shrunk, tidy

LEFT, PITCH, FOOT, SPRING = 5, 62, 135, 24
KNOTS_AN_ARCH, SAG = 8, 6


def opening(number: int) -> Mask:
    x = LEFT + number * PITCH
    return tidy(oval(x + PITCH / 2, SPRING, PITCH / 2 - 1, SPRING - 3, power=2.3)) | rect(x + 1, SPRING, PITCH - 2, 120)


def arches(s: Sheet, count: int) -> None:
    inside = nothing()
    for number in range(count):
        inside |= opening(number)
    s.fill(~inside, "f")
    cane = grown(grown(inside)) & ~shrunk(inside) | (Y > SPRING) & ((X - LEFT + 2) % PITCH < 4)
    with s.part("f") as canes:
        canes.cel(cane, "FFg", 1)
        canes.swap((Y > SPRING) & (Y % 22 == 4), "Fg", "fG")
    for x in range(LEFT, 320, PITCH):
        for dx, dy, ramp in ((-19, -1, "gG"), (19, -1, "gG"), (0, 16, "gG"), (-12, 9, "Gm"), (12, 9, "Gm")):
            with s.part("f") as ivy:
                ivy.fill(tidy(blade((x, 3), (x + dx, 3 + dy), 3.2)), ramp[1])
                ivy.fill(blade((x, 3), (x + dx, 3 + dy), -3.2) & ivy.mask, ramp[0])
        with s.part("f") as flower:
            flower.grid("..wwL.. ..wwL.. wwwAwwL wwAyAwL LLwAwLL .wwLwL. .wL.LL.", x - 3, 1)


def hedge(s: Sheet) -> None:
    """The names are written on it."""
    rng, mass = random.Random(1), Y >= FOOT + 1
    for x in range(0, 326, 6):
        mass |= oval(x, FOOT + 2 + rng.randint(0, 1), 4, 3)
    s.fill(mass, "f")
    s.fill(edge(mass, 0, -1), "F")


def cord(s: Sheet, *points: Point) -> None:
    core = line(*points)
    s.fill(moved(core, 0, 2), "e")
    s.fill(moved(core, 0, 1) | moved(core, 1, 0), "t")
    s.fill(core, "c")
    s.swap((core | moved(core, 0, 1)) & ((X + Y) % 4 == 0), "ct", "TO")


def twine(s: Sheet, knots: list[Point]) -> None:
    """From the ball on the shelf it goes down each arch, and then up the cane to the next."""
    cord(s, (LEFT + 10, 42), (LEFT + 8, 49), knots[0])
    for number, ((x, y), (next_x, next_y)) in enumerate(zip(knots, knots[1:]), 1):
        if number % KNOTS_AN_ARCH:
            cord(s, (x, y), (x + (next_x - x) * 0.3, y + SAG), (x + (next_x - x) * 0.65, next_y), (next_x, next_y))
            continue
        cane = (x + next_x) / 2
        cord(s, (x, y), (cane - 8, y + 1), (cane + 1, y - 3))
        for turn in range(int(y) - 14, int(next_y) + 4, -11):
            cord(s, (cane - 2, turn + 2), (cane + 1, turn - 1))
        cord(s, (cane - 2, next_y + 1), (cane + 6, next_y - 1), (next_x, next_y))
    x, y = knots[-1]
    cord(s, (x, y), (x + 10, y + 3), (x + 15, y - 1))
