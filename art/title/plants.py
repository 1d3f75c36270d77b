"""What grows in the glasshouse."""

import math

from art.painter import Sheet
from art.shapes import Point, blade, edge, line, local, shrunk, stroke, tidy

HEART = "accc... .bbbcc. .abbbbc .aabbbb ..aaabb ....aab"
FUCHSIA = """
....$....
...PpV...
...PpV...
.PPPppVV.
PppVVVppV
p..UUu..V
..UUUuu..
..UUuuu..
...P.P...
...x.x...
"""


def leaf(s: Sheet, root: Point, tip: Point, width: float, bend: float, ramp: str) -> None:
    """Two flat halves, and a lit edge."""
    shape = tidy(blade(root, tip, width, bend))
    s.fill(shape, ramp[1])
    s.fill(shape & blade(root, tip, -width, bend), ramp[0])
    s.fill(edge(shape, 0, -1), ramp[2])


def vine(s: Sheet, x: int, length: int, ramp: str) -> None:
    """It hangs from the roof, and ends in a fuchsia. `ramp` is the stem and the leaves' three tones."""
    s.fill(line((x + 1, 0), (x - 1, length / 2), (x, length)), ramp[0])
    for number, y in enumerate(range(length - 9, -8, -5)):
        s.grid(HEART, x - 6 if number % 2 else x, y, flip=number % 2 == 1, old="abc", new=ramp[1:])
    s.grid(FUCHSIA, x - 4, length)


def clump(s: Sheet, root: Point, size: float, turns: tuple[int, ...], ramp: str) -> None:
    """Broad leaves that fan out from one root, each turned from upright by so many degrees."""
    for turn in turns:
        dx, dy = math.sin(math.radians(turn)), -math.cos(math.radians(turn))
        start, tip = ((root[0] + dx * size * part, root[1] + dy * size * part) for part in (0.25, 1))
        s.fill(stroke([root, start], 1), ramp[0])
        leaf(s, start, tip, size / 7, -math.copysign(size / 14, turn), ramp)


def big_leaf(s: Sheet, root: Point, tip: Point, width: float, bend: float, ramp: str) -> None:
    """One that is near enough to show its veins, in the lightest of `ramp`."""
    with s.part() as p:
        leaf(p, root, tip, width, bend, ramp)
        u, v = local(*root, math.degrees(math.atan2(tip[1] - root[1], tip[0] - root[0])))
        along = u / math.dist(root, tip)
        across = v - bend * 4 * along * (1 - along)
        p.swap(((u - abs(across) * 0.9) % 8 < 1.3) & shrunk(p.mask), ramp[:2], ramp[1:])
        p.fill((abs(across) < 0.6) & p.mask, ramp[2])
