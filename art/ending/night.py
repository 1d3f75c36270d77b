"""The glasshouse in the snow, under the aurora."""

import math
import random
from collections.abc import Sequence

import numpy as np

from art.ending.common import PALETTE, hills, save_plane, sheet, wrapped
from art.ending.greenery import Light, toned
from art.map.plants import ragged
from art.painter import SPRIGS, Sheet, mirrored
from art.shapes import WIDTH, Field, Mask, X, Y, blade, edge, grown, line, moved, oval, poly, rect, shrunk, stroke, tidy

CENTRE, SILL, EAVES = 186, 140, 84
# Plants that are seen through the glass, against the light.
JUNGLE = Light((CENTRE, 120), "Fgg+m3", 3.4, 2, 70)
SNOWMAN = """
......kkkkk......
......knndk......
......krRRk......
....kkkkkkkkk....
.....zZXwwC......
....zZXkwwkC.....
....zZXwwaaaR....
....zZXXkwwC..e.e
e....zZXXwC....e.
.e..vrrRRRRa..e..
eee.zrRXwwwC.e...
...ezrRXwwwCe....
..zzZrvXwkwwC....
..zzZZXXwwwwC....
.zzzZZXXwwkwwC...
.zzzZZXXXwwwCC...
.YzzzZZXXXwwC9...
..YzzzZZZXXS9....
...YYzzzzKKS.....
"""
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


def aurora(s: Sheet, hem: Field, height: Field) -> None:
    rng = random.Random(2)
    tall = height * np.array([rng.uniform(0.78, 1.1) for _ in range(WIDTH)])[X // 2]
    s.swap((Y < hem + 2) & (Y > hem - tall * 1.35), "DE", "Eb")
    for step, (bright, faint) in enumerate(zip(":;<=", ">?@[")):
        ray = ((X + Y // 6) // 7 % 4 == step) & (Y < hem)
        s.fill(ray & (Y > hem - tall * 0.8), faint)
        s.fill(ray & (Y > hem - tall * 0.3), bright)


def sky() -> Sheet:
    s, rng = sheet(), random.Random(2)
    s.bands("DEbH", (34, 78, 108), seed=3)
    aurora(s, 52 + 13 * np.sin(X / 33 + 0.6) - X / 16 + 4 * np.sin(X / 13), 34 * np.sin(X / 84 + 0.35))
    aurora(s, 76 + 8 * np.sin(X / 24) - X / 30, 22 * np.sin((X - 170) / 52))
    for _ in range(70):
        x, y = rng.randrange(WIDTH), rng.randrange(110)
        if s.px[y, x] in "DEb":
            s.grid(rng.choice(("z", "z", "Y", "X", "X", ".Y. YwY .Y.")), x, y)
    s.cel(tidy(oval(284, 22, 11, 11) & ~oval(279, 19, 10, 10)), "TCC", 2)
    return s


def crags(s: Sheet, peaks: Sequence[tuple[int, int]], ramp: str) -> None:
    """`ramp` is the rock in shade and in light, and then the snow."""
    for x, top in peaks:
        for at in wrapped(x):
            rng = random.Random(x)
            left, right, ridge = ([(at + lean * drop + rng.uniform(-5, 5) * (drop > 0), top + drop)
                                   for drop in range(0, 64, 7)] for lean in (-1.15, 1.3, -0.1))  # fmt: skip
            peak, lit = poly(left[::-1] + right), poly(ridge[::-1] + right)
            gullies = np.interp(X - at + (Y - top) * np.where(lit, -0.6, 0.6), range(-60, 60, 4),
                                [rng.uniform(0, 7) + 8 * (step % 2) for step in range(30)])  # fmt: skip
            cap = tidy(Y < top + 10 + gullies)
            for colour, part in zip(ramp, (peak, lit, peak & cap, lit & cap)):
                s.fill(part, colour)


def far() -> Sheet:
    s = sheet()
    crags(s, ((150, 100), (262, 74), (206, 94), (18, 92), (70, 80)), "bHYz")
    for x in range(0, WIDTH, 8):
        for at in wrapped(x):
            top = 116 + x * 7 % 11 + round(5 * math.sin(x * math.tau / 160))
            s.fill((abs(X - at) < (Y - top) * 0.3 + (Y - top) % 4 * 0.5) & (Y > top) & (Y < 150), "b")
    s.fill(hills(139, (2, 2, 0)), "Y")
    return s


def glazed(g: Sheet, body: Mask, bars: Mask, plants: Sheet) -> None:
    g.fill(body, "a")
    # Each pane is of old glass, and passes a little more or less of the light.
    panes = np.sin((X - CENTRE + 4) // 9 * 5.1 + Y // 15 * 2.3) * 0.4
    toned(g, body, "aAyC", 3.3 - np.hypot(X - CENTRE, (Y - 112) * 0.9) / 32 + panes)
    g.put(plants, body)
    g.swap(bars & body, "aAyCm+3GgF", "OOtTOOOOoo")
    g.fill(body & ~shrunk(body), "C")


def chimney(s: Sheet, x: int, y: int) -> None:
    for dx, dy, r in ((-24, -27, 7), (-14, -23, 6), (-6, -17, 5), (0, -11, 4), (3, -5, 2.5)):
        s.cloud([(x + dx, y + dy, r * 1.3, r * 0.8)], "HY" if dy < -20 else "Yz")
    with s.part("n") as p:
        stack = rect(x, y, 8, 22)
        p.fill(stack, "e")
        p.fill(stack & (Y % 3 > 0) & ((X + Y // 3 * 2) % 5 > 0), "o")
        p.swap(X > x + 4, "eo", "oO")
        p.cel(rect(x - 1, y - 2, 10, 4, 1), "zZw", 1)


def glasshouse(s: Sheet) -> None:
    cx, plants = CENTRE, sheet()
    plants.fill(stroke([(cx + 1, SILL), (cx - 1, 100), (cx, 72)], 2), "O")
    for dx, dy in ((-22, 9), (22, 9), (-20, -6), (20, -6), (-8, -16), (9, -16)):
        plants.fill(blade((cx, 72), (cx + dx, 72 + dy), 2.8, -dx / 6), "g" if dy > 0 else "G")
    JUNGLE.leaf(plants, (cx - 62, SILL), (cx - 74, 104), 9, -4, slit=True)
    JUNGLE.fern(plants, (cx - 46, SILL), -6, 34, 50, 5)
    for x, size in ((-90, 24), (-56, 18), (-22, 22), (23, 26), (58, 18)):
        JUNGLE.clump(plants, (cx + x, SILL), size, (-48, 44, -14, 16))
    plants.fill(rect(cx + 43, 124, 2, 16), "o")
    plants.foliage([(cx + 44, 118, 10, 8)], "Fg+m", SPRIGS)
    for x, y in ((39, 115), (47, 119), (44, 112), (-86, 126), (-54, 128), (-94, 131), (-40, 131)):
        plants.grid(".R. RyR .r." if x < 0 else "aa aR", cx + x, y)
    wings = (oval(cx, SILL, 102, 44, power=3.6) & (X < cx) | oval(cx, SILL, 68, 38, power=3)) & (Y < SILL)
    nave = rect(cx - 30, EAVES, 60, SILL - EAVES)
    dome = tidy(oval(cx, EAVES, 30, 36, power=2.1)) & (Y < EAVES)
    chimney(s, cx - 72, 80)
    with s.part("n") as g:
        hoops = [oval(cx, SILL, rx, 48, power=6) for rx in (92, 81, 70, 59, 48, 38)]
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
        for x, length in ((-33, 7), (-29, 4), (-21, 6), (-6, 3), (12, 5), (17, 3), (28, 8), (32, 5)):
            g.grid("wZ " * (length // 2) + "X " * (length // 2), cx + x, EAVES + 2)
        g.grid(mirrored(CUPOLA, odd=False), cx - 8, EAVES - 49)
        plinth = rect(cx - 104, SILL, 174, 9)
        g.fill(plinth, "o")
        g.fill(plinth & (Y % 3 > 0) & ((X + Y // 3 * 4) % 8 > 0), "O")
        g.cel(rect(cx - 105, SILL - 1, 176, 3), "ZXw", 1)
        with g.part("o") as porch:
            porch.fill(poly([(cx - 15, 120), (cx, 107), (cx + 14, 120)]) | rect(cx - 13, 120, 26, 29), "C")
            for colour, half in zip("TyCw", (10, 9, 7, 4)):
                porch.fill(oval(cx, 130, half, half) | rect(cx - half, 130, 2 * half, 19), colour)
            door = poly([(cx + 3, 123), (cx + 9, 126), (cx + 9, 148), (cx + 3, 150)])
            porch.cel(door, "Fqj", 2)
            porch.grid("yy yA .. yA AA .. .. .. .. y.", cx + 5, 129)
            porch.fill(edge(oval(cx, 130, 11, 11) | rect(cx - 11, 130, 22, 19), -1, -1), "O")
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
            tip = (x + out * reach, y + 17 - abs(out) * 4 + (x % WIDTH + tier * 7 + finger * 3) % 4)
            needles = tidy(blade((x, y), tip, 3.4, out * 2 + (tier * 3 + finger) % 3 - 1))
            s.fill(moved(needles, 0, 1), ramp[0])
            s.fill(needles, ramp[1])
            snow = needles & (Y < tip[1] - 5 + X % 3 // 2)
            s.fill(snow, ramp[3] if out * side > 0 else ramp[2])
    crown = poly([(x, foot - height - 9), (x + 5, foot - height + 9), (x - 6, foot - height + 9)])
    s.fill(crown, ramp[2])
    s.fill(crown & ((X - x) * side > 0), ramp[3])


def ground() -> Sheet:
    s = sheet()
    for x, y, height in ((74, 144, 36), (46, 149, 72), (270, 145, 34), (292, 148, 52)):
        spruce(s, x, y, height, "DFzL")
    snow = hills(145, (2, 2, 40), (5, 1, 0))
    light = 6 - np.hypot((X - CENTRE + 12) / 34, (Y - 149) / 9.5)
    drifts = np.sin(X / 19 + Y / 2.2 + 2 * np.sin(X / 47)) * 0.4 + np.sin(Y * 1.7) * 0.2
    toned(s, snow, "YYzKS9c", light + drifts)
    # The doorway's light, and the shadows of the glazing bars, fan out over the snow.
    fan = (X - CENTRE) / np.maximum(1, Y - 112) * 37
    s.swap(snow & ragged((abs(fan + 2) < 8) & (Y > 148), 3), "zKS9c", "S9cCC")
    s.swap(snow & (Y > 148) & (abs(fan) > 20) & (fan % 22 < 2), "c9SK", "9SKz")
    # The tracks of a long crawl, which end at the door.
    s.shade(line((50, 168), (90, 160), (130, 165), (166, 160), (CENTRE, 150)) & (X % 4 < 2))
    glasshouse(s)
    for x, y, r in ((88, 148, 11), (106, 150, 7), (158, 150, 7), (214, 150, 8), (250, 149, 12)):
        with s.part("D") as bush:
            bush.foliage([(x, y - 2, r, r * 0.6)], "DfFq", SPRIGS, x)
            bush.cel(edge(bush.mask, 0, -4) | edge(bush.mask, 0, -6) & (X % 6 < 3), "zZC", 1)
            bush.grid("R...r ..... ..R..", x - 3, y - 1)
    s.shade(oval(60, 159, 12, 2))
    with s.part("H") as snowman:
        snowman.grid(SNOWMAN, 58, 140)
    return s


def near() -> Sheet:
    s = sheet()
    for x in wrapped(0):
        spruce(s, x, 180, 92, "kDbH")
    for x, top, lean in ((244, 156, -2), (270, 152, 1), (296, 149, 3)):
        s.cel(stroke([(x, top + 9), (x + 28, top + 4)], 1.4), "kDz", 1)
        s.cel(stroke([(x, 180), (x + lean, top)], 2.6), "kDn", 2)
        s.cel(oval(x + lean, top - 1, 4, 2.6), "YzZ", 1)
    drift = hills(171, (1, 4, 80), (3, 2, 10))
    s.fill(drift, "b")
    s.fill(edge(drift, 0, -2), "Y")
    return s


def paint() -> None:
    PALETTE.save("night_sky", sky().cut(h=156))
    for plane in (far, ground, near):
        save_plane(f"night_{plane.__name__}", plane())
