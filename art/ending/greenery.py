"""Plants that take their tones from a light. A ramp runs from dark to bright, and a level is a place on it."""

import math
import random
from dataclasses import dataclass

import numpy as np

from art.painter import Sheet
from art.shapes import Field, Mask, Point, X, Y, blade, edge, grown, line, local, moved, nothing, spline, tidy


def toned(s: Sheet, mask: Mask, ramp: str, level: Field) -> None:
    s.px[mask] = np.array(list(ramp))[np.clip(np.round(level[mask]), 0, len(ramp) - 1).astype(int)]


def reaching(root: Point, degrees: float, length: float) -> Point:
    """Degrees run clockwise from straight up."""
    return root[0] + length * math.sin(math.radians(degrees)), root[1] - length * math.cos(math.radians(degrees))


@dataclass(frozen=True)
class Light:
    source: Point
    ramp: str
    # The levels beside the source and far from it, and the distance at which it is half way between them.
    bright: float
    dim: float
    reach: float = 100

    def level(self, x: float, y: float) -> float:
        return self.dim + (self.bright - self.dim) / (1 + math.pow(math.dist((x, y), self.source) / self.reach, 2.6))

    def facing(self, x: float, y: float) -> tuple[int, int]:
        """One step towards the source."""
        turn = math.atan2(self.source[1] - y, self.source[0] - x)
        return round(math.cos(turn) * 1.3), round(math.sin(turn) * 1.3)

    def lay(self, s: Sheet, shape: Mask, middle: Point, relief: Field) -> None:
        """Outlines a shape, rims it on the side of the source, and throws its shadow the other way."""
        level, (dx, dy) = round(self.level(*middle)), self.facing(*middle)
        s.shade(moved(shape, -2 * dx, -2 * dy))
        s.fill(grown(shape), self.ramp[max(0, level - 4)])
        toned(s, shape, self.ramp, level + np.where(edge(shape, dx, dy), 1.6, relief))

    def leaf(self, s: Sheet, root: Point, tip: Point, width: float, bend: float, slit: bool = False) -> None:
        turn, length = math.atan2(tip[1] - root[1], tip[0] - root[0]), math.dist(root, tip)
        along, across = local(*root, math.degrees(turn))
        part = along / length
        across = across - bend * 4 * part * (1 - part)
        middle = ((root[0] + tip[0]) / 2, (root[1] + tip[1]) / 2)
        dx, dy = self.facing(*middle)
        is_lit = across * (dy * math.cos(turn) - dx * math.sin(turn)) >= 0
        gap = max(6, width * 0.8)
        rib = (along - abs(across) * 0.6 - across**2 / width * 0.5 + is_lit * gap / 2) % gap
        shape = blade(root, tip, width, bend)
        if slit:
            shape &= ~((abs(rib - gap * 0.62) < abs(across) / width * 2.2) & (abs(across) > width * 0.3))
        bulge = np.sin(np.pi * np.clip(part, 0, 1)) - abs(abs(across) / width - 0.4) * 1.3
        relief = np.where(is_lit, 0.0, -1.0) + (bulge > 0.72) * is_lit - (part < 0.22)
        if width > 4.6:
            relief -= (rib < 1.3) & (abs(across) < width * 0.8)
        relief[(abs(across) < 0.55) & (part < 0.85)] = 1
        self.lay(s, tidy(shape), middle, relief)

    def fern(self, s: Sheet, root: Point, degrees: float, length: float, curl: float, width: float) -> None:
        joints = [root]
        for step in range(4):
            joints.append(reaching(joints[-1], degrees + curl * step / 3, length / 4))
        spine, count = spline(joints), int(length / 4.6)
        sides = [nothing(), nothing()]
        for step in range(1, count):
            part = step / count
            at, size = spine[int(part * len(spine))], width * math.sin(math.pi * (0.2 + 0.74 * part)) + 2
            for side, splay in enumerate((-1, 1)):
                tip = reaching(at, degrees + curl * part + splay * (72 - 30 * part), size)
                sides[side] |= blade(at, tip, 1.7, splay)
        stem = line(*joints)
        self.lay(s, sides[0] | sides[1] | stem, joints[2], np.where(stem, 1.0, np.where(sides[0], 0, -1)))

    def clump(self, s: Sheet, root: Point, size: float, turns: tuple[int, ...], plump: float = 0.2) -> None:
        """Leaves from one root, which arch away from the upright."""
        rng = random.Random(f"{root[1]} {size}")
        for turn in turns:
            length = size * rng.uniform(0.75, 1.1)
            self.leaf(s, root, reaching(root, turn, length), length * plump, -turn * length / 420)


def tufts(s: Sheet, area: Mask, ramp: str, count: int, seed: int) -> None:
    """Patches of blades, each a tone above or below the turf that it grows from."""
    rng, ground = random.Random(seed), s.px.copy()
    places = np.argwhere(area & (Y < 180) & (X > 8) & (X < 311))
    for _ in range(count):
        y, x = places[rng.randrange(len(places))]
        if (tone := ramp.find(ground[y, x])) >= 0:
            colour = ramp[min(len(ramp) - 1, max(0, tone + rng.choice((-1, -1, 1))))]
            for _ in range(rng.randint(1, 3)):
                rows = rng.choice(("x...x .x.xx .xxx.", "..x.. x.x.x xxxx.", "...x x.xx xxx.", ".x..x.. xxxxxxx"))
                s.grid(rows, x + rng.randint(-8, 2), y + rng.randint(-2, 0), old="x", new=colour)


def fringed(mask: Mask, seed: int, tallest: int = 4) -> Mask:
    """Turns the upper edge of a shape into blades."""
    rng = random.Random(seed)
    rise = np.array([rng.randint(1, tallest) * (x % 3 > 0) for x in range(X.shape[1])])
    return np.asarray(mask[np.minimum(Y + rise[(X + Y // 3) % len(rise)], len(Y) - 1), X])
