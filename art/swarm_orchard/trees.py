"""Apple trees: two great ones that frame the sky, and a few beyond them."""

import math
import random

from art.painter import Sheet
from art.shapes import Mask, Oval, Point, blade, edge, line, moved, oval, poly, stroke, tidy
from art.swarm_orchard.country import SUN

RUSSET, PLUM = "ABCD", "EFGH"
APPLE = "...u... .KKuJJ. KKJJJJI KJJJJJI JJJJJII .JJJII. ..III.."
FRUIT = ((8, 47), (22, 31), (44, 27), (10, 14), (38, 12), (62, 7), (306, 50), (276, 26), (298, 32), (262, 7), (290, 13))


def leafy(shape: Oval, size: float, rng: random.Random) -> Mask:
    """An oval with a fringe of pointed leaves, which hang away from its crown."""
    x, y, rx, ry = shape
    mask = oval(x, y, rx - size / 4, ry - size / 4)
    count = round((rx + ry) * math.pi / size * 1.05)
    for i in range(count):
        angle = (i + rng.random() * 0.4) / count * math.tau
        dx, dy = math.cos(angle), math.sin(angle)
        way = math.atan2(dy + 0.6, dx * 1.2) + rng.uniform(-0.35, 0.35)
        reach = size * 0.66
        px, py = x + dx * rx, y + dy * ry
        root = (px - math.cos(way) * reach, py - math.sin(way) * reach)
        mask |= blade(root, (px + math.cos(way) * reach, py + math.sin(way) * reach), size * 0.33)
    return tidy(mask)


def crown(s: Sheet, lobes: list[Oval], ramp: str, size: float) -> None:
    """Lobes from back to front, each in tiers that grow smaller and lighter towards the sun."""
    rng = random.Random(lobes[0][0])
    for x, y, rx, ry in lobes:
        for tier, colour in enumerate(ramp):
            scale = 1 - tier * 0.72 / len(ramp)
            s.fill(leafy((x - rx * tier * 0.09, y - ry * tier * 0.24, rx * scale, ry * scale), size, rng), colour)


def ladder(s: Sheet, foot: Point, top: Point, ramp: str, width: int) -> None:
    """A picker's ladder, which narrows as it rises."""
    (x0, y0), (x1, y1) = foot, top
    wood = line(foot, top) | line((x0 + width, y0), (x1 + width * 0.6, y1))
    for y in range(int(y1) + 3, int(y0) - 1, width // 2 + 1):
        t = (y0 - y) / (y0 - y1)
        x = x0 + (x1 - x0) * t
        wood |= line((x, y), (x + width * (1 - 0.4 * t), y))
    s.fill(moved(wood, 1, 1) | moved(wood, 1, 0), ramp[0])
    s.fill(wood, ramp[1])


def grove(s: Sheet) -> None:
    for x, y, r, ramp in ((54, 120, 13, "vry"), (143, 120, 10, "vry"), (98, 122, 12, "GHh"), (264, 120, 13, "vry")):
        s.fill(poly([(x - 2, y), (x + 2, y - 1), (x + 20, y + 4), (x + 17, y + 5)]), "v")
        s.fill(tidy(oval(x + 26, y + 5, r * 1.4, 2.4, 6)), "v")
        fork = (x, y - r * 0.6)
        wood = stroke([(x, y), fork, (x - 5, y - r * 1.3)], 2, 1) | stroke([fork, (x + 5, y - r * 1.3)], 1.2)
        s.fill(wood, "s")
        top = y - r * 1.6
        lobes = [(x + r * 0.6, top + 2, r * 0.7, r * 0.5), (x - r * 0.6, top + 2, r * 0.7, r * 0.5)]
        crown(s, [*lobes, (x, top - r * 0.3, r * 0.8, r * 0.55)], ramp, 4.5)
    ladder(s, (108, 124), (103, 105), "sm", 6)


def trunk(s: Sheet, bole: list[Point], bough: list[Point]) -> None:
    x, y = bole[0]
    sun = 1 if x < SUN[0] else -1
    wood = tidy(stroke(bole, 10, 5) | poly([(x - 18, y), (x, y - 24), (x + 18, y)]) | stroke(bough, 4.5, 1.5))
    s.fill(wood, "u")
    s.fill(edge(wood, sun * 10, 0), "t")
    s.fill(edge(wood, sun * 3, 0), "s")
    s.fill(edge(wood, sun, 0), "v")
    for i, top in enumerate(range(62, 130, 9)):
        left = x + sun * (i * 5 % 8 - 3)
        s.swap(blade((left, top), (left + i % 2, top + 17), 1, i % 3 - 1) & wood, "tus", "uzt")


def frame(s: Sheet) -> None:
    s.shade(poly([(8, 128), (24, 127), (84, 134), (20, 134)]))
    # Sky that showed between the leaves would be taken for shots.
    s.fill(poly([(0, 0), (44, 0), (40, 38), (8, 76), (0, 76)]), "u")
    s.fill(poly([(320, 0), (280, 0), (282, 36), (300, 58), (320, 76)]), "u")
    crown(s, [(0, 52, 16, 11), (28, 36, 18, 11)], "uA", 8)
    crown(s, [(322, 56, 16, 11), (294, 36, 18, 11)], "uE", 8)
    trunk(s, [(6, 136), (8, 108), (4, 80), (8, 52), (4, 24)], [(5, 82), (18, 60), (32, 46), (42, 24)])
    trunk(s, [(314, 136), (311, 106), (314, 82), (312, 54), (316, 24)], [(315, 78), (300, 58), (288, 44), (280, 22)])
    s.fill(tidy(oval(312.5, 108, 6.5, 9)), "s")
    s.fill(tidy(oval(312.5, 108, 5.5, 8)), "z")
    left: list[Oval] = [(4, 42, 17, 12), (42, 24, 17, 10), (16, 25, 20, 12), (64, 6, 18, 9), (34, 6, 21, 12)]
    crown(s, [*left, (2, 6, 19, 13)], RUSSET, 8)
    right: list[Oval] = [(318, 45, 17, 12), (280, 24, 16, 10), (306, 26, 20, 12), (258, 5, 18, 9), (288, 7, 21, 12)]
    crown(s, [*right, (320, 7, 19, 13)], PLUM, 8)
    for x, y in FRUIT:
        s.grid(APPLE, x, y)
    ladder(s, (31, 133), (13, 66), "tD", 10)
