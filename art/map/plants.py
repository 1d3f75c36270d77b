"""Trees and bushes, each by the middle of its foot."""

import random

import numpy as np

from art.painter import LEAVES, SPRIGS, Sheet
from art.shapes import HEIGHT, WIDTH, Mask, X, Y, moved, oval, poly, rect, tidy


def ragged(mask: Mask, seed: int) -> Mask:
    """Breaks a border into short level runs, as ground seen at a slant does."""
    rng = random.Random(seed)
    slide = np.array([rng.randint(-3, 3) for _ in range(HEIGHT)])[Y // 2]
    return tidy(mask[Y, np.clip(X + slide, 0, WIDTH - 1)])


def tree(s: Sheet, x: int, y: int, r: int, ramp: str, seed: int = 0) -> None:
    s.shade(ragged(oval(x + r * 0.4, y, r, r * 0.35), seed))
    with s.part("e") as trunk:
        trunk.cel(rect(x - 2, y - r, 4, r) | rect(x - 3, y - 1, 6, 2), "oOt")
    c = y - r * 1.35
    with s.part(ramp[0], ramp[1], drop=(1, 2)) as crown:
        crown.foliage([(x, c - r * 0.35, r * 0.7, r * 0.55), (x + r * 0.45, c + r * 0.15, r * 0.55, r * 0.5),
                       (x - r * 0.45, c + r * 0.15, r * 0.55, r * 0.5), (x, c + r * 0.35, r * 0.5, r * 0.4)],
                      ramp[1:], LEAVES if r > 13 else SPRIGS, seed)  # fmt: skip


def bush(s: Sheet, x: int, y: int, r: int, ramp: str, flower: str = "") -> None:
    with s.part(ramp[0], ramp[1], drop=(2, 2)) as b:
        b.foliage([(x, y, r, r * 0.7)], ramp[1:], LEAVES if r > 9 else SPRIGS, x)
        for u, v in ((-0.6, -0.2), (-0.1, -0.55), (0.4, -0.2), (-0.15, 0.1)) if flower else ():
            b.grid(".x. xyx .x.", x + u * r, y + v * r, old="x", new=flower)


def fir(s: Sheet, x: int, y: int, h: int, ramp: str = "fFqZw") -> None:
    with s.part(ramp[0], drop=(2, 1)) as f:
        f.fill(rect(x - 1, y - 3, 3, 3), "o")
        for i in range(4):
            base, reach = y - 3 - i * h * 0.2, h * (0.32 - i * 0.06)
            tier = poly([(x, base - h * 0.4), (x + reach, base - 1), (x, base + 1), (x - reach, base - 1)])
            f.fill(moved(tier, 0, 1) & f.mask, ramp[0])
            f.fill(tier, ramp[1])
            f.fill(tier & (X < x), ramp[2])
            snow = tier & (Y < base - 2 - (X // 2 + i) % 2)
            f.fill(snow, ramp[3])
            f.fill(snow & (X <= x), ramp[4])
