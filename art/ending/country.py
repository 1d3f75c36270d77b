"""What the daylight settings are furnished with."""

import random
from collections.abc import Sequence

import numpy as np

from art.ending.common import wrapped
from art.ending.greenery import reaching
from art.painter import PETALS, SPRIGS, Sheet
from art.shapes import Mask, Oval, Point, X, Y, blade, edge, line, moved, nothing, oval, poly, rect, stroke, tidy


def cumulus(s: Sheet, heaps: Sequence[Oval], ramp: str, floor: int) -> None:
    """Each heap is edged with small puffs. `ramp` is the underside, the shade and the light."""
    rng = random.Random(floor)
    for x, y, rx, ry in heaps:
        body, lit = oval(x, y, rx, ry), oval(x - rx * 0.25, y - ry * 0.45, rx * 0.6, ry * 0.45)
        for turn in range(0, 360, max(18, int(480 / rx))):
            (u, v), r = reaching((0, 0), turn, 1), rng.uniform(0.2, 0.42) * ry + 1
            body |= oval(x + u * rx * 0.9, y + v * ry * 0.85, r * 1.3, r)
            lit |= oval(x + (u * 0.62 - 0.3) * rx, y + (v * 0.48 - 0.5) * ry, r * 1.2, r)
        body = tidy(body) & (Y < floor - (X // 17 % 3 == 0))
        s.fill(body, ramp[1])
        s.fill(body & (Y > floor - 4 + np.sin(X / 6) * 1.5), ramp[0])
        s.fill(body & tidy(lit) & (Y < floor - 3), ramp[2])


def copse(s: Sheet, ramp: str, *trees: tuple[int, int, int]) -> None:
    """Far trees, each by its foot and its radius."""
    for x, y, r in trees:
        for at in wrapped(x):
            lobes = [(at + 1, y - r * 1.3, r * 0.7, r * 0.7), (at + r * 0.6, y - r * 0.5, r * 0.7, r * 0.55),
                     (at - r * 0.5, y - r * 0.55, r * 0.75, r * 0.6)]  # fmt: skip
            with s.part() as p:
                p.foliage(lobes, ramp, SPRIGS, x)


def fields(s: Sheet, land: Mask, crops: Sequence[str], hedge: str, seed: int) -> None:
    """A patchwork that follows the lie of a hill. Each crop is its colour and that of its rows."""
    rng, depth = random.Random(seed), np.cumsum(land, axis=0)
    strip = np.sqrt(depth / 5).astype(int)
    patch = strip * 8 + (X + strip * 23 + depth * (strip % 2 * 5 - 2)) // 64 % 5
    for number in np.unique(patch[land]):
        crop, field = rng.choice(crops), land & (patch == number)
        s.fill(field, crop[0])
        s.fill(field & ((X + Y * (3 if number % 2 else -3)) % 10 < 3), crop[1])
        s.fill(edge(field, 0, 1) | edge(field, 0, 2) & (X % 7 < 4) | edge(field, 2, 0), hedge)


def cottage(s: Sheet, x: int, y: int, roof: str, wall: str) -> None:
    """By its left foot. `roof` is the outline and three tones, and `wall` its shade, its light and the windows."""
    with s.part(roof[0]) as p:
        p.fill(rect(x + 9, y - 10, 21, 10), wall[0])
        p.fill(poly([(x, y - 1), (x, y - 10), (x + 6, y - 18), (x + 12, y - 10), (x + 12, y - 1)]), wall[1])
        p.cel(rect(x + 21, y - 24, 4, 6), roof[1:], 1)
        tiles = poly([(x + 6, y - 20), (x + 26, y - 19), (x + 32, y - 9), (x + 13, y - 9)])
        p.cel(tiles | stroke([(x + 6, y - 19), (x - 1, y - 9)], 1.1), roof[1:], 1)
        p.swap(tiles & (Y % 3 == 0) & ((X + Y) % 5 > 1), roof[2], roof[1])
        p.fill(rect(x + 4, y - 7, 4, 7) & ~rect(x + 4, y - 7, 1, 1), roof[1])
        for left, top in ((5, 13), (16, 6), (24, 6)):
            p.fill(rect(x + left, y - top, 3, 3), wall[2])


def spire(s: Sheet, foot: Point, tip: Point, ramp: str) -> None:
    """A lupin. `ramp` is its outline and three tones."""
    s.fill(line(foot, tip), "g")
    with s.part(ramp[0]) as p:
        for step in range(8):
            x, y = (end + (start - end) * step / 12 for end, start in zip(tip, foot))
            rows = ("c b", "cb ba", "c.b bba .a.", "cc.b. bbcba .a.a.")[min(3, (step + 1) // 2)]
            p.fill(oval(x + 0.5, y + 1, 0.6 + step / 3.5, 2), ramp[1])
            p.grid(rows, round(x) - rows.index(" ") // 2, round(y), step % 2 == 0, "abc", ramp[1:])


def daisy(s: Sheet, x: int, y: int, r: float, ramp: str) -> None:
    """`ramp` is its outline, and its petals in shade and in light."""
    s.fill(line((x, y), (x + x % 3 - 1, y + 8), (x + x % 5 - 2, y + 16)), "g")
    with s.part(ramp[0]) as p:
        for turn in range(x % 40, 360 + x % 40, 45):
            u, v = reaching((0, 0), turn, r)
            p.fill(blade((x, y), (x + u, y + v * 0.75 + u * (x % 3 - 1) / 5), r * 0.24), ramp[2 if u + v < 2 else 1])
        p.grid(".yA yAa .aa" if r > 5 else "yA Aa", x - 1 - (r > 5), y - 1)


def strew(s: Sheet, area: Oval, count: int, colours: str) -> None:
    """Small flowers or fallen leaves, which thin out from the middle of a patch."""
    x, y, rx, ry = area
    rng = random.Random(x + y)
    for _ in range(count):
        rows = rng.choice(("ab", "aa .b", ".a. aba", "a"))
        s.grid(rows, rng.gauss(x, rx / 2), rng.gauss(y, ry / 2), old="ab", new=colours)


def stone(s: Sheet, x: int, y: int, r: float, ramp: str = "dslLw") -> None:
    with s.part(ramp[0], drop=(1, 1)) as p:
        p.ball((x, y, r, r * 0.62), ramp[1:], x * 7 % 30 - 15, 2.5)


def crown(s: Sheet, lobes: Sequence[Oval], ramp: str, seed: int) -> None:
    """A near tree's boughs, each broken into smaller sprays. `ramp` starts with the outline."""
    rng, mass = random.Random(seed), nothing()
    sprays: list[Oval] = []
    for x, y, rx, ry in lobes:
        mass |= oval(x, y + 2, rx * 0.85, ry * 0.85)
        for u, v in ((0.45, 0.4), (-0.4, 0.45), (0.55, -0.15), (-0.6, -0.05), (-0.05, -0.35)):
            size = rng.uniform(0.42, 0.62)
            sprays.append((x + u * rx + rng.uniform(-2, 2), y + v * ry + rng.uniform(-2, 2), rx * size, ry * size))
    s.shade(moved(mass, 1, 7) & s.mask & s.where("oOtT"))
    with s.part(ramp[0], ramp[1]) as p:
        p.fill(mass, ramp[1])
        p.foliage(sprays, ramp[1:], PETALS + SPRIGS, seed)
