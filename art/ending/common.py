"""What the settings share. A plane wraps round as it scrolls, so its left and right edges must match."""

import math
import random
from collections.abc import Sequence

import numpy as np

from art.painter import Sheet
from art.palette import Palette
from art.shapes import WIDTH, Mask, Point, X, Y, blade, edge, line, local, moved, oval, stroke, tidy

PALETTE = Palette("ending")
FLOOR = 180


def sheet() -> Sheet:
    return Sheet(PALETTE)


def save_plane(name: str, plane: Sheet) -> None:
    """Leaves out the empty rows at the top, since the game stands each plane on the foot of the screen."""
    top = int(np.argmax(plane.mask.any(axis=1)))
    PALETTE.save(name, plane.cut(0, top, WIDTH, FLOOR - top))


def hills(level: float, *waves: tuple[int, float, float]) -> Mask:
    """All that is under a skyline. Each wave is its count across the screen, its height and its shift."""
    rise = sum(height * np.sin((X - shift) * count * math.tau / WIDTH) for count, height, shift in waves)
    return np.asarray(Y >= level + rise)


def wrapped(x: int) -> list[int]:
    """The places at which to paint something so that it crosses the seam."""
    return [place for place in (x - WIDTH, x, x + WIDTH) if -60 < place < WIDTH + 60]


def leaf(s: Sheet, root: Point, tip: Point, width: float, bend: float, ramp: str) -> None:
    """`ramp` is the outline, the shaded half, the lit half and the rib."""
    with s.part(ramp[0]) as p:
        shape = tidy(blade(root, tip, width, bend))
        p.fill(shape, ramp[2])
        p.fill(shape & blade(root, tip, -width - 1, bend), ramp[1])
        dx, dy, length = tip[0] - root[0], tip[1] - root[1], math.dist(root, tip)
        rib = [
            (root[0] + dx * t - dy * bow, root[1] + dy * t + dx * bow)
            for t in np.linspace(0, 1, 9)
            for bow in [bend * 4 * t * (1 - t) / length]
        ]
        if width > 7:
            for (x, y), side in ((point, side) for point in rib[1:7] for side in (-1, 1)):
                reach = width / length
                vein = line((x, y), (x + (dx * 0.8 - side * dy) * reach, y + (dy * 0.8 + side * dx) * reach))
                p.swap(vein, ramp[1:3], ramp[2:4])
        p.fill(line(*rib[:-1]) & shape, ramp[3])


def grass(s: Sheet, level: int, tallest: int, ramp: str, seed: int) -> None:
    """Tussocks along the foot of the screen, in a row for each colour from back to front."""
    rng = random.Random(seed)
    for row, colour in enumerate(ramp):
        for x in range(0, WIDTH, 4):
            foot = level + row * 5 + round(3 * math.sin((x * 3 / WIDTH + row / 3) * math.tau + seed))
            height, lean = rng.randint(1, tallest) + 5 * (rng.random() < 0.15), rng.randint(-7, 7)
            for place in wrapped(x):
                s.fill(blade((place, foot + 8), (place + lean, foot - height), 2.2, -lean / 3), colour)
                s.fill((Y >= foot) & (abs(X - place) < 3), colour)


def bough(s: Sheet, *limbs: tuple[Sequence[Point], float, float]) -> None:
    """Each limb is its curve, and its radius at either end."""
    with s.part("e") as wood:
        wood.cel(np.any([stroke(*limb) for limb in limbs], axis=0), "oOt", 6)
        for points, girth, _ in limbs:
            for across in (-0.45, 0, 0.4) if girth > 5 else ():
                grain = line(*((x + across * girth, y) for x, y in points))
                wood.shade(grain & ((Y + round(across * 20)) % 17 < 11))


def cabbage(s: Sheet, x: int, y: int, r: int) -> None:
    """A white heart in a cup of leaves. `y` is its foot."""
    for dx, dy, turn in ((-0.95, -0.95, 50), (0.95, -0.95, -50), (-1.15, -0.35, 15), (1.15, -0.35, -15)):
        with s.part("F") as p:
            outer = oval(x + dx * r, y + dy * r, r * 0.72, r * 0.46, turn)
            for step in range(0, 360, 40):
                u, v = r * 0.62 * math.cos(math.radians(step)), r * 0.38 * math.sin(math.radians(step))
                c, n = math.cos(math.radians(turn)), math.sin(math.radians(turn))
                outer |= oval(x + dx * r + u * c - v * n, y + dy * r + u * n + v * c, r * 0.19, r * 0.19)
            p.cel(tidy(outer), "qjQ", 3)
            p.fill(
                line((x, y), (x + dx * r * 0.9, y + dy * r * 0.8), (x + dx * r * 1.45, y + dy * r * 1.3)) & outer, "J"
            )
    with s.part("F") as p:
        heart = p.ball((x, y - r * 0.95, r, r * 0.92), "QJww")
        p.fill(line((x - r * 0.5, y - r * 1.68), (x + r * 0.1, y - r * 1.5), (x + r * 0.4, y - r)), "Q")
    for side, rise in ((1, 0.74), (-1, 0.6)):
        with s.part("F", "q") as p:
            across, down = local(x + side * r * 0.5, y - r * rise, side * 38)
            frill = 1 + 0.05 * np.sin(np.arctan2(down, across) * 13)
            fold = tidy((np.hypot(across / (r * 0.62), down / (r * rise * 1.22)) < frill) & (Y < y))
            s.swap(moved(fold, -side * 2, -2) & heart, "wJ", "JQ")
            p.fill(fold, "J")
            p.fill(edge(fold, -side * (r // 6), -(r // 4)), "w")
            p.fill(edge(fold, side * 2, r // 6), "Q")
            for out, up in ((0.25, 1), (0.7, 1.2), (0.95, 0.8)):
                vein = line((x, y), (x + side * r * out * 0.6, y - r * up * 0.4), (x + side * r * out, y - r * up))
                p.swap(vein, "JQ", "wJ")
