"""Masses of leaves and of blossom."""

import math
from collections.abc import Sequence

from art.props.canvas import Canvas, Mask, Point, chance, grow, shift, shrink

Clump = tuple[float, float, float, float]

# Ramps for foliage: an outline, then four tones.
GREEN, LIME, DEEP, BLOSSOM, LILAC = "12345", "23456", "22234", "MNOPW", "JLQPW"
AMBER, GOLDEN, RUSSET = "sxyzY", "rtxyz", "rstuv"

# Leaves that point left, down to the left, and down. A plus is lit, and a dash is the shadow underneath.
WEST = Canvas.grid("...++#.. .++++### ######## -######- .--###-. ...---..")
SOUTHWEST = Canvas.grid("...++#. .+++### .++#### ++####- #####-. ###--.. ---....")
SOUTH = Canvas.grid(".++##. +++### +++### #++### -####- .-##-. ..--..")
LEAVES = [WEST, SOUTHWEST, SOUTH, SOUTHWEST.flipped(), WEST.flipped()]

# Flowers and fruit, to be tinted from the ramp MNOP.
BLOOM = Canvas.grid(".PO.. POOON POzON .ONN. ..N..")
ROSE = Canvas.grid("..MMM.. .MPPOM. MPONPOM MONMONM MOPOONM .MNNNM. ..MMM..")
FRUIT = Canvas.grid("...m... .MMmMM. MOPOONM MOOOONM MOOONNM .MNNNM. ..MMM..")
BERRIES = Canvas.grid(".PO. .NNO PONN NN..")


def clump(c: Canvas, shape: Clump, ramp: str, seed: int = 0) -> Mask:
    """Leaf stamps laid like roof tiles, fanning out from the crown, each in the tone that the mass has there."""
    x, y, rx, ry = shape
    layer = Canvas(c.w, c.h)
    layer.put(layer.oval(x, y, rx - 1, ry - 1), ramp[1])
    rows = max(3, round(ry / 2.2))
    for row in reversed(range(rows)):
        v = (row + 0.5) / rows * 2 - 1
        half = (rx - 3) * math.sqrt(1 - v * v)
        count = max(2, round(half / 3.4) + 1)
        for i in sorted(range(count), key=lambda i: -abs(i * 2 - count + 1)):
            luck = chance(row, i, seed, x)
            dx = half * (i / (count - 1) * 2 - 1) + luck * 2 - 1
            light = -0.45 * dx / rx - 0.85 * v + (luck - 0.5) * 0.2
            tone = 1 + (light > -0.72) + (light > -0.2)
            lit = tone + (light > 0.1 or -0.42 < light <= -0.2 or -0.85 < light <= -0.72)
            way = 2 + max(-2, min(2, round(math.atan2(dx / rx, v + 0.9) / 0.7)))
            leaf = LEAVES[way].tinted("-#+", (ramp[tone - 1], ramp[tone], ramp[lit]))
            layer.stamp(leaf, x + dx - leaf.w / 2 + 0.5, y + v * (ry - 1) - 3 + luck)
    mask = layer.solid()
    behind = c.solid()
    c.swap(shift(grow(mask), 1, 1), dict(zip(ramp[2:], ramp[1:])))
    c.put(grow(mask) & (~behind | (c.y > y + ry / 2)), ramp[0])
    c.stamp(layer, 0, 0)
    return mask


def cloud(c: Canvas, x: float, y: float, rx: float, ry: float) -> Mask:
    """An oval with a scalloped edge."""
    mask = c.oval(x, y, rx - 1.5, ry - 1.5)
    count = max(5, round((rx + ry - 6) * math.pi / 6))
    for i in range(count):
        angle = (i + chance(x, y)) / count * math.tau
        r = 3 + chance(i, x) * 0.9
        mask |= c.oval(round(x + math.cos(angle) * (rx - 3)), round(y + math.sin(angle) * (ry - 3)), r, r * 0.9)
    return mask


def puff(c: Canvas, shape: Clump, ramp: str) -> None:
    """A soft mass of blossom: scalloped caps, each smaller, lighter and nearer the sun than the last."""
    x, y, rx, ry = shape
    mask = cloud(c, x, y, rx, ry)
    c.swap(shift(mask, 1, 3), dict(zip(ramp[2:], ramp[1:])))
    c.put(grow(mask) & (~c.solid() | (c.y > y + 2)), ramp[0])
    c.put(mask, ramp[1])
    c.put(mask & cloud(c, x - 1, y - 3, rx, ry - 0.5), ramp[2])
    c.put(mask & cloud(c, x - rx * 0.22, y - ry * 0.5, rx * 0.66, ry * 0.56), ramp[3])
    for u, v, tones in (
        (-0.45, -0.55, ramp[4] + ramp[2]),
        (0.42, -0.05, ramp[3] + ramp[1]),
        (-0.3, 0.3, ramp[3] + ramp[1]),
    ):
        c.stamp(Canvas.grid(".#. #-# .#.").tinted("#-", tones), x + u * rx - 1, y + v * ry - 1, mask)


def foliage(c: Canvas, shapes: Sequence[Clump], ramp: str, seed: int = 0) -> None:
    for shape in shapes:
        clump(c, shape, ramp, seed)


def dot(c: Canvas, thing: Canvas, ramp: str, gap: int, seed: int = 0) -> None:
    """Spreads flowers or fruit over what is painted, in loose staggered rows."""
    inside = shrink(c.solid(), 3)
    for row, top in enumerate(range(2, c.h - 3, gap * 2 // 3)):
        for left in range(row % 2 * gap // 2, c.w - 3, gap):
            x, y = left + int(chance(row, left, seed) * 3), top + int(chance(left, row, seed) * 3)
            if inside[y, x] and chance(seed, left, row) < 0.85:
                c.stamp(thing.tinted("MNOP", ramp), x - thing.w // 2, y - thing.h // 2)


def bush(w: int, h: int, ramp: str, seed: int = 0) -> Canvas:
    c = Canvas(w + 10, h + 7)
    parts = ((0.7, 0.62, 0.3, 0.36), (0.4, 0.52, 0.4, 0.48)) if w > 28 else ((0.5, 0.52, 0.5, 0.48),)
    foliage(c, [(5 + x * w, 4 + y * h, rx * w, ry * h) for x, y, rx, ry in parts], ramp, seed)
    return c


def bearing(plant: Canvas, thing: Canvas, ramp: str, gap: int = 9) -> Canvas:
    c = plant.copy()
    dot(c, thing, ramp, gap, plant.w)
    return c


def rosette(size: int, ramp: str = "345", edge: str = "1") -> Canvas:
    """A fan of broad leaves."""
    c = Canvas(size * 2 + 4, size + 6)
    for degrees, scale in ((112, 0.98), (68, 1), (148, 1), (32, 1), (92, 0.76), (172, 0.8), (8, 0.8)):
        c.leaf((size + 2, size + 1), degrees, size * scale, size * 0.23, ramp, edge)
    return c


def frond(c: Canvas, root: Point, reach: float, rise: float, droop: float, ramp: str, edge: str) -> None:
    """An arching rib with leaflets that hang from it."""
    mask = c.none()
    for step in range(25):
        t = step / 24
        x, y = root[0] + reach * t, root[1] - rise * t + droop * t * t
        mask |= c.line((x, y), (x, y + math.sin(t * math.pi) ** 0.6 * (5 if round(x) % 3 else 2)))
    c.put(mask, ramp[0], edge)
    c.put(mask & ~shift(mask, 0, 2), ramp[1])
