"""Lays the caterpillar's segments along its curves, and writes them as stages."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.shapes import Field, Point, spline

PITCH = 10
MIDDLE = (160, 92)
# The height of a segment that stands on the long blade.
STANDING = 138
# An overhand knot about its middle, from the right end to the top of its loop. The left half is its mirror image.
HALF_KNOT = [(76, -2), (58, 11), (43, 11), (32, 0), (16, -15), (0, 0), (-16, 16), (-32, 0), (-37, -22), (-24, -42),
             (0, -49)]  # fmt: skip
# Between these points of the whole knot, the body passes under itself.
UNDER = ((4, 6), (12.3, 14), (16, 18))
SWOOP = [(62, 84), (36, 92), (16, 110), (14, 128), (28, STANDING)]
# Each half turn of the coil in which it sleeps. The first is at the back, and then they alternate.
COIL = (
    [(284, STANDING), (297, 135), (298, 129), (276, 126), (254, 126)],
    [(254, 126), (258, 129), (274, 129), (291, 126)],
    [(291, 126), (288, 119), (279, 117)],
    [(279, 117), (270, 114)],
)

Segment = tuple[Point, str]


def lengths(points: Sequence[Point]) -> Field:
    return np.cumsum([0.0, *(math.dist(*pair) for pair in pairwise(points))])


def stops(curve: Sequence[Point], count: int = 0) -> Field:
    """Equal steps along a curve, counted in its points. Without a `count`, they are `PITCH` apart."""
    along = lengths(curve)
    return np.interp(np.linspace(0, along[-1], count or round(along[-1] / PITCH) + 1), along, range(len(curve)))


def places(curve: Sequence[Point], steps: Field) -> list[Point]:
    points, coarse = spline(curve), lengths(curve)
    fine, parts = lengths(points), np.interp(steps, range(len(curve)), coarse) / coarse[-1]
    xs, ys = (np.interp(parts * fine[-1], fine, values) for values in zip(*points))
    return list(zip(xs, ys))


def spaced(curve: Sequence[Point], count: int = 0) -> list[Point]:
    return places(curve, stops(curve, count))


def knot(right: Sequence[Point], left: Sequence[Point]) -> list[Point]:
    return [(MIDDLE[0] + x, MIDDLE[1] + y) for x, y in [*right, *((-x, y) for x, y in left[-2::-1])]]


def stage(name: str, segments: Sequence[Segment]) -> str:
    return f"stage {name}\n" + "".join(f"speck {x:.0f} {y:.0f}{flags}\n" for (x, y), flags in segments)


def text() -> str:
    loose = knot(HALF_KNOT, HALF_KNOT)
    steps = stops(loose)
    tied = places(loose, steps)
    is_under = [any(start < step <= end for start, end in UNDER) for step in steps]
    # Pulling only draws the knot tighter.
    tight = [(x * 0.8 + 4, y * 0.74) for x, y in HALF_KNOT[3:]]
    mirror = [(x - 8, y) for x, y in tight]
    taut = places(knot([(86, -10), (63, 2), (44, 6), *tight], [(52, -12), (44, 3), (32, 7), *mirror]), steps)
    dangling = (2, len(tied) - 3)
    row = spaced([SWOOP[-1], COIL[0][0]])
    stages = {
        "tied": [(place, " flat" * is_under[at] + " flip" * (at in dangling)) for at, place in enumerate(tied)],
        "swoop": [(place, "") for place in spaced([tied[-1], *SWOOP])[1:-1]],
        "row": [(place, " flip" * (at % 2)) for at, place in enumerate(row)],
        "coil": [(place, " flat" * (at % 2 == 0)) for at, half in enumerate(COIL) for place in spaced(half)[1:]],
        "taut": [(place, "") for place in taut],
        "stretched": [(place, "") for place in spaced([(12, STANDING), (304, STANDING)], len(row))],
    }
    return HEADING + "\n".join(stage(*named) for named in stages.items())


HEADING = """\
# `scripts/paint knots_ending` writes this file. Each place is the middle of a segment. One that is `flat` lies behind
# the stem and the rest of the body, and one with `flip` has boots. The first four stages are one way, end to end.
# `taut` is `tied` when it is pulled, and `stretched` is `row`.

"""
