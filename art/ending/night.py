"""The glasshouse in the snow, under the aurora."""

import random

import numpy as np

from art.ending.common import hills, save_plane, sheet, wrapped
from art.map.plants import ragged
from art.painter import Sheet, mirrored
from art.shapes import WIDTH, Mask, X, Y, blade, edge, grown, line, moved, oval, poly, rect, shrunk, stroke, tidy

CENTRE, SILL, EAVES = 160, 140, 84
CUPOLA = """
.......y
.......A
.......w
......ww
....wwww
..wwwwXX
.wwXXXXZ
..oooooo
..CyyCyy
..CyyCyy
..CAACAA
.wwwwwww
"""


def sky() -> Sheet:
    s, rng = sheet(), random.Random(2)
    s.bands("DEbH", (34, 78, 108), seed=3)
    for hem, height in ((52 + 13 * np.sin(X / 33 + 0.6) - X / 16 + 4 * np.sin(X / 13), 34 * np.sin(X / 84 + 0.35)),
                        (76 + 8 * np.sin(X / 24) - X / 30, 22 * np.sin((X - 170) / 52))):  # fmt: skip
        tall = height * np.array([rng.uniform(0.78, 1.1) for _ in range(WIDTH)])[X // 2]
        s.swap((Y < hem + 2) & (Y > hem - tall * 1.35), "DE", "Eb")
        for step, (bright, faint) in enumerate(zip(":;<=", ">?@[")):
            ray = ((X + Y // 6) // 7 % 4 == step) & (Y < hem)
            s.fill(ray & (Y > hem - tall * 0.8), faint)
            s.fill(ray & (Y > hem - tall * 0.3), bright)
    for _ in range(70):
        x, y = rng.randrange(WIDTH), rng.randrange(110)
        if s.px[y, x] in "DEb":
            s.grid(rng.choice(("z", "z", "Y", "X", "X", ".Y. YwY .Y.")), x, y)
    s.fill(tidy(oval(284, 22, 11, 11) & ~oval(279, 19, 10, 10)), "C")
    return s


def far() -> Sheet:
    s = sheet()
    for x, top in ((10, 88), (88, 84), (160, 100), (234, 82), (312, 98)):
        for at in wrapped(x):
            peak = poly([(at, top), (at + 58, 140), (at - 58, 140)])
            s.fill(peak, "H")
            cap = peak & (Y < top + 13 + abs((X - at) % 8 - 4))
            s.fill(cap, "Y")
            s.fill(cap & (X > at + (Y - top) // 3), "z")
    for x in range(0, WIDTH, 8):
        for at in wrapped(x):
            top = 114 + x * 7 % 11
            s.fill((abs(X - at) < (Y - top) * 0.3 + (Y - top) % 4 * 0.5) & (Y > top) & (Y < 150), "b")
    s.fill(hills(139, (2, 2, 0)), "Y")
    return s


def glazed(g: Sheet, body: Mask, bars: Mask, plants: Sheet) -> None:
    g.fill(body, "a")
    for colour, rx, ry in (("A", 80, 78), ("y", 58, 56), ("C", 24, 34)):
        g.fill(body & tidy(oval(CENTRE, SILL - 14, rx, ry)), colour)
    g.put(plants, body)
    g.swap(bars & body, "aAyCmGgF", "OOtTOOoo")
    g.fill(body & ~shrunk(body), "C")


def glasshouse(s: Sheet) -> None:
    cx, plants = CENTRE, sheet()
    plants.fill(stroke([(cx + 1, SILL), (cx - 1, 100), (cx, 72)], 2), "O")
    for dx, dy in ((-22, 9), (22, 9), (-20, -6), (20, -6), (-8, -16), (9, -16)):
        plants.fill(blade((cx, 72), (cx + dx, 72 + dy), 2.8, -dx / 6), "g" if dy > 0 else "G")
    for x in (-70, -46, 46, 70):
        for dx, dy in ((-13, 16), (13, 16), (-6, 27), (6, 25), (0, 14)):
            plants.fill(
                blade((cx + x, SILL), (cx + x + dx, SILL - dy + abs(x) // 12), 3, dx / 6), "G" if dx < 0 else "g"
            )
        plants.grid(".R. RyR .R.", cx + x - 5, SILL - 13)
    wings = oval(cx, SILL, 86, 44, power=3.2) & (Y < SILL)
    nave = rect(cx - 30, EAVES, 60, SILL - EAVES)
    dome = tidy(oval(cx, EAVES, 30, 36, power=2.1)) & (Y < EAVES)
    with s.part("n") as g:
        hoops = [oval(cx, SILL, rx, 48, power=6) for rx in (77, 67, 57, 47, 38)]
        bars = np.any([edge(h, 1, 0) | edge(h, -1, 0) for h in hoops], axis=0) | np.isin(Y, (108, 123))
        glazed(g, wings, bars, plants)
        snowy(g, wings)
        g.fill(grown(grown(nave)) & wings, "o")
        hoops = [oval(cx, EAVES, rx, 38) | rect(cx - rx, EAVES, 2 * rx, 60) for rx in (22, 13, 4)]
        bars = np.any([edge(h, 1, 0) | edge(h, -1, 0) for h in hoops], axis=0) | np.isin(Y, (60, 72, 100, 116))
        glazed(g, nave | dome, bars, plants)
        snowy(g, dome & (Y < 66))
        g.fill(rect(cx - 30, EAVES, 2, 56) | rect(cx + 28, EAVES, 2, 56), "C")
        g.fill(rect(cx - 33, EAVES + 2, 66, 1) | rect(cx - 32, EAVES + 3, 64, 2) & (X % 4 < 2), "o")
        g.cel(rect(cx - 34, EAVES - 2, 68, 4), "ZXw", 1)
        g.grid(mirrored(CUPOLA, odd=False), cx - 8, EAVES - 49)
        plinth = rect(cx - 88, SILL, 176, 9)
        g.fill(plinth, "o")
        g.fill(plinth & (Y % 3 > 0) & ((X + Y // 3 * 4) % 8 > 0), "O")
        g.cel(rect(cx - 89, SILL - 1, 178, 3), "ZXw", 1)
        with g.part("o") as porch:
            porch.fill(poly([(cx - 15, 120), (cx, 107), (cx + 14, 120)]) | rect(cx - 13, 120, 26, 29), "C")
            for colour, half in zip("TyCw", (10, 9, 7, 4)):
                porch.fill(oval(cx, 130, half, half) | rect(cx - half, 130, 2 * half, 19), colour)
            porch.fill(rect(cx - 9, 129, 18, 1) | rect(cx, 121, 1, 28), "T")
            with porch.part("o") as roof:
                roof.cel(stroke([(cx - 17, 120), (cx, 106)], 1.8) | stroke([(cx, 106), (cx + 17, 120)], 1.8), "ZXw", 1)


def snowy(g: Sheet, roof: Mask) -> None:
    snow = edge(roof, 0, -3) | edge(roof, 0, -5) & (X % 11 < 5)
    g.fill(moved(snow, 0, 1) & roof, "Z")
    g.fill(snow | moved(edge(roof, 0, -1), 0, -1), "w")


def spruce(s: Sheet, x: int, foot: int, height: int, ramp: str) -> None:
    """Boughs that droop under snow. `ramp` is the needles in shade and in light, and then the snow."""
    side = 1 if x % WIDTH < CENTRE else -1
    s.fill(rect(x - 2, foot - 8, 4, 8), ramp[0])
    tiers = height // 11
    for tier in range(tiers):
        y, reach = foot - height * (tier + 1.9) / (tiers + 0.9), height * 0.3 * (1 - tier / (tiers + 0.7))
        fingers = 3 if reach > 13 else 2 if reach > 7 else 1
        for finger in sorted(range(-fingers, fingers + 1), key=abs, reverse=True):
            out = finger / fingers
            tip = (x + out * reach, y + 19 - abs(out) * 4)
            needles = tidy(blade((x, y), tip, 3.4, out * 2))
            s.fill(moved(needles, 0, 1), ramp[0])
            s.fill(needles, ramp[1])
            snow = needles & (Y < tip[1] - 5 + X % 3 // 2)
            s.fill(snow, ramp[3] if out * side > 0 else ramp[2])
    crown = poly([(x, foot - height - 9), (x + 5, foot - height + 9), (x - 6, foot - height + 9)])
    s.fill(crown, ramp[2])
    s.fill(crown & ((X - x) * side > 0), ramp[3])


def ground() -> Sheet:
    s = sheet()
    for x, y, height in ((60, 146, 46), (36, 150, 64), (262, 146, 44), (286, 150, 60)):
        spruce(s, x, y, height, "DFzL")
    snow = hills(145, (2, 2, 40), (5, 1, 0))
    s.fill(snow, "z")
    for colour, rx, ry in (("K", 128, 27), ("S", 106, 19), ("9", 88, 12)):
        s.fill(snow & ragged(oval(CENTRE, 149, rx, ry), rx), colour)
    s.swap(poly([(CENTRE - 10, 149), (CENTRE + 10, 149), (CENTRE + 30, 180), (CENTRE - 30, 180)]), "zKS9", "S9cC")
    # The tracks of a long crawl, which end at the door.
    s.swap(line((60, 170), (100, 163), (140, 162), (160, 150)) & (X % 4 < 2), "zKS9cC", "YzK88T")
    glasshouse(s)
    return s


def near() -> Sheet:
    s = sheet()
    for x in wrapped(0):
        spruce(s, x, 180, 92, "kDbH")
    drift = hills(169, (1, 4, 80), (3, 2, 10))
    s.fill(drift, "b")
    s.fill(edge(drift, 0, -2), "Y")
    return s


def paint() -> None:
    for plane in (sky, far, ground, near):
        save_plane(f"night_{plane.__name__}", plane())
