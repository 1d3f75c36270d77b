"""Inside the glasshouse, where the chrysalis hangs from an orange tree. One lantern lights everything."""

import math
import random

import numpy as np

from art.ending.common import PALETTE, bough, cabbage, hills, sheet
from art.ending.greenery import Light, reaching, toned
from art.ending.night import aurora, crags
from art.map.plants import ragged
from art.painter import Sheet
from art.shapes import WIDTH, Point, X, Y, blade, edge, line, oval, poly, rect, shrunk, stroke, tidy

LAMP = (70, 72)
BENCH = 153
# The leaves at the back, which are lost in the glow, and those before them.
HAZE = Light(LAMP, "k*f()123y", 9.2, 1.3, 39)
LEAVES = Light(LAMP, "k*fFg+mMhC", 6.9, 2.7, 88)
BACKLIT = Light(LAMP, "k*fFg+M", 4.4, 3)
SHADOWS = Light(LAMP, "kk*fFg+", 3.6, 2, 120)
WINDOW = oval(212, 96, 94, 92) | rect(118, 96, 188, 60)

BLOSSOM = "..ww... ..wwCww wwwAwww wCAyAC. .wwAww. .wwLwwL ..L..L."
SNAIL = """
............wk..wk
............kk..kk
....TTTt.....c..c.
..TTCcttO....c.c..
.TCtooottO..CCcc..
.TtoTTtotO.CCccT..
TctoToOotOoCcckT..
TttotoooOOoCc8cT..
.ttOottOOooccTT...
..OOOoooooccTT....
CCccccccTTTTt.....
"""
LADYBIRD = "..RaR... .RCRkrk. RkRRrkwk RRrkrkkk .k.k.k.."


def sky() -> Sheet:
    """What shows through the window."""
    s, rng = sheet(), random.Random(6)
    s.bands("EbHYzK", (22, 52, 78, 100, 118), seed=5)
    aurora(s, 58 - (X - 150) / 7 + 8 * np.sin(X / 17), 30 * np.sin((X - 135) / 52))
    for _ in range(60):
        s.grid(rng.choice(("Z", "z", "z", "X", "X", ".z. zwz .z.")), rng.randrange(WIDTH), rng.randrange(84))
    crags(s, ((140, 106), (280, 92), (228, 116)), "HYzZ")
    s.fill(hills(137, (2, 3, 30), (5, 1, 0)), "Y")
    s.fill(~WINDOW, "D")
    return s


def ironwork(s: Sheet) -> None:
    """One lancet on either side leaves the middle of the window clear."""
    bars = rect(150, 70, 3, 90) | rect(272, 70, 3, 90)
    for x, side in ((151, 1), (273, -1)):
        bars |= stroke([(x, 72), (x + side * 8, 42), (x + side * 32, 17), (212, 5)], 1.4)
        bars |= stroke([(x, 84), (x - side * 7, 64), (x - side * 19, 54)], 1.1)
        scroll = [reaching((x - side * 14, 92), side * (turn + 120), 13 - turn / 52) for turn in range(0, 560, 40)]
        bars |= stroke(scroll, 1, 0.8)
    frame = bars & WINDOW | WINDOW & ~shrunk(shrunk(shrunk(WINDOW)))
    s.fill(WINDOW & (Y > 146 - 7 * np.abs(np.cos((X - 151) * math.pi / 122)) ** 6), "z")
    s.fill(edge(s.where("z"), 0, -2), "Z")
    s.fill(frame, "k")
    s.fill(edge(frame, -1, 0), "d")
    s.swap(oval(*LAMP, 125, 110), "dk", "1e")
    s.swap(oval(*LAMP, 88, 70), "1e", "3o")


def thicket(s: Sheet) -> None:
    """The glow has no edge of its own: each leaf takes one tone from its distance to the flame."""
    rng, wall = random.Random(4), ~WINDOW
    distance = np.hypot(X - LAMP[0], Y - LAMP[1])
    toned(s, wall, HAZE.ramp, HAZE.dim - 0.6 + (HAZE.bright - HAZE.dim) / (1 + (distance / HAZE.reach) ** 2.6))
    roots = [(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4)) for x in range(0, 330, 9) for y in range(-8, BENCH, 9)]
    rng.shuffle(roots)
    for x, y in roots:
        if wall[max(0, int(y)), min(WIDTH - 1, max(0, int(x)))] and (x < 140 or rng.random() < 0.6):
            tip = reaching((x, y), rng.uniform(120, 240), rng.uniform(11, 18))
            level = round(HAZE.level((x + tip[0]) / 2, (y + tip[1]) / 2) + rng.uniform(-0.4, 0.4))
            bend = rng.uniform(-2, 2)
            shape = blade((x, y), tip, 3.8, bend)
            s.fill(shape, HAZE.ramp[min(level, 8)])
            if level < 7:
                s.fill(edge(shape, 0, 1) & (X > x), HAZE.ramp[max(level - 1, 0)])
                s.fill(edge(shape, *HAZE.facing(x, y)) & (Y > y + 5), HAZE.ramp[level + (rng.random() < 0.6)])


def lantern(s: Sheet) -> None:
    x, y = LAMP
    s.grid(".e. eTe e.e .e. " * 6, x - 1, y - 46)
    with s.part("e") as p:
        glass = tidy(oval(x + 0.5, y + 1, 10, 13, power=2.4))
        for colour, r in zip("yCw", (30, 8.5, 6)):
            p.fill(glass & tidy(oval(x + 0.5, y + 2, r, r * 1.3)), colour)
        p.grid("...A. ..AA. ..AyA .AyyA .AywA AywwA AywyA .AyA. ..o..", x - 2, y - 1)
        for side in (-1, 1):
            p.fill(line((x + side * 4, y - 12), (x + side * 7, y), (x + side * 5, y + 13)), "t")
        p.cel(tidy(oval(x + 0.5, y - 11, 8, 8)) & (Y < y - 11) | rect(x - 11, y - 12, 23, 3, 1), "eoO", 2)
        p.cel(rect(x - 2, y - 22, 5, 4) | rect(x - 8, y + 12, 17, 4, 1) | rect(x - 2, y + 16, 5, 3, 1), "eoT", 1)
        p.fill(rect(x - 9, y - 10, 19, 1), "A")


def orange(s: Sheet, x: int, y: int, r: float) -> None:
    (dx, dy), ramp = LEAVES.facing(x, y), "rRaAy" if LEAVES.level(x, y) > 4 else "vrRaA"
    with s.part("e", drop=(-dx, 2)) as p:
        fruit = tidy(oval(x, y, r, r))
        for step, colour in enumerate(ramp):
            size = r * (1, 0.95, 0.85, 0.6, 0.25)[step]
            p.fill(fruit & tidy(oval(x + dx * step * r / 9, y + dy * step * r / 9, size, size)), colour)
        p.grid(".F. gFg", x - 1, y - r)


def orange_tree(s: Sheet) -> None:
    rng, wood = random.Random(8), sheet()
    bough(wood, ([(20, 158), (25, 122), (15, 84), (26, 46), (62, 25), (104, 22), (136, 26), (176, 13)], 8, 1.4),
          ([(19, 66), (8, 40), (10, 10)], 4, 2), ([(52, 29), (62, 12), (84, 0)], 3, 1.5))  # fmt: skip
    wood.swap(wood.mask, "oOt", "eoo")
    bark = wood.where("eo") & shrunk(wood.mask)
    wood.fill(edge(bark, 4, 2) & (X < 150), "O")
    wood.fill(edge(bark, 2, 1) & (X < 130), "t")
    wood.fill(edge(bark, 1, 1) & (X < 110) & (Y < 130), "T")
    for x, y in ((21, 140), (26, 126), (19, 112), (14, 92), (17, 74), (22, 56)):
        wood.shade(line((x, y), (x + (1 if y > 120 or y < 80 else -2), y - 6), (x + (2 if y < 80 else -2), y - 11)))
    s.put(wood)
    for x, y, turn in ((8, 14, 170), (10, 36, 210), (28, 6, 150), (48, 8, 230), (70, 6, 100), (92, 4, 120),
                       (112, 20, 40), (142, 22, 50), (158, 17, 20), (174, 13, 80), (96, 22, 170), (34, 36, 300),
                       (40, 36, 160), (16, 96, 230), (27, 112, 70)):  # fmt: skip
        for splay in (-48, 44, 0):
            tip = reaching((x, y), turn + splay + rng.uniform(-12, 12), rng.uniform(16, 23))
            LEAVES.leaf(s, (x, y), tip, 4.8, rng.uniform(-2.5, 2.5))
    for x, y, r in ((33, 24, 6.5), (11, 54, 6), (88, 36, 6.5), (102, 12, 5.5), (44, 45, 5), (164, 8, 5)):
        orange(s, x, y, r)
    for x, y in ((56, 16), (104, 28), (146, 14), (20, 32), (79, 12), (30, 104)):
        with s.part("o") as p:
            p.grid(BLOSSOM, x - 3, y - 3, flip=x % 4 == 0)


def trumpet(s: Sheet, root: Point, turn: float, size: float, ramp: str) -> None:
    """A flower of five broad petals, seen a little from one side."""
    with s.part(ramp[0], drop=(1, 2)) as flower:
        for petal, reach in ((0, 0.8), (72, 0.9), (288, 0.9), (144, 1.05), (216, 1)):
            with flower.part(ramp[1]) as p:
                middle = reaching(root, turn + petal, size * reach * 0.55)
                p.cel(tidy(oval(*middle, size * 0.4, size * reach * 0.5, turn + petal)), ramp[2:], 2)
                p.fill(line(root, middle), ramp[2])
        flower.fill(tidy(oval(*root, size * 0.24, size * 0.24)), ramp[0])
        tip = reaching(root, turn - 30, size * 0.5)
        flower.fill(line(root, tip), "c")
        flower.grid("yC Ay", tip[0] - 1, tip[1] - 1)


def creeper(s: Sheet) -> None:
    """It climbs the far side of the window, where the light barely reaches."""
    rng = random.Random(3)
    for x, y, length in ((236, -2, 16), (262, 0, 28), (284, 4, 44), (303, 10, 70), (316, 30, 76)):
        s.fill(line((x, y), (x + 2, y + length / 2), (x - 1, y + length)), "F")
        for step in range(0, length, 6):
            root = (x + 1, y + step)
            LEAVES.leaf(s, root, reaching(root, 180 + (55 if step % 12 else -55) + rng.uniform(-20, 20), 13), 3.6, 1)
    for x, y, size in ((290, 22, 8), (306, 52, 9), (266, 9, 6)):
        trumpet(s, (x, y), x * 3, size, "nuUUN")


def pot(s: Sheet, x: int, y: int, r: int) -> None:
    """`y` is its foot."""
    side, ramp = (1 if x > LAMP[0] else -1), "eoOtT" if LEAVES.level(x, y) > 4 else "keoOt"
    s.shade(oval(x + side * r * 0.9, y, r * 1.6, 2.6) & (Y >= BENCH))
    top = y - r * 1.5
    with s.part(ramp[0]) as p:
        clay = poly([(x - r, top), (x + r, top), (x + r * 0.7, y - 1), (x, y), (x - r * 0.7, y - 1)])
        rim = rect(x - r - 2, round(top) - 1, 2 * r + 5, 5, 1)
        turned = 2.5 - side * (X - x + side * (Y - top) / 3) / r * 1.1
        toned(p, clay, ramp, np.maximum(1, turned) - (Y < top + 6) * 0.9)
        toned(p, rim, ramp, np.maximum(1, turned + 0.4 + edge(rim, 0, -1)))


def bench(s: Sheet) -> None:
    rng, top = random.Random(5), (Y >= BENCH) & (Y < 168)
    pool = np.hypot((X - LAMP[0] - 14) / 150, (Y - 158) / 26)
    grain = np.array([rng.uniform(-0.35, 0.35) for _ in range(len(Y))])[Y]
    toned(s, top, "eoOtTc", np.maximum(1, 5 - 2.9 * pool + grain))
    s.shade((Y == BENCH) | (Y == 160) | (Y > 160) & (Y < 168) & ((X + Y) % 131 == 20))
    for _ in range(26):
        s.shade(rect(rng.randrange(WIDTH), rng.choice((155, 157, 162, 164, 165)), rng.randint(5, 20), 1))
    s.fill(Y >= 168, "e")
    s.fill(ragged(oval(84, 168, 130, 5), 2) & (Y >= 168), "o")
    s.fill(Y > 174, "k")


def room() -> Sheet:
    s = sheet()
    ironwork(s)
    thicket(s)
    creeper(s)
    for root, turn, length, curl in (((126, 156), 10, 52, 60), ((122, 156), -14, 56, -30), ((134, 158), 44, 44, 60),
                                     ((286, 156), -22, 58, -60), ((276, 158), -52, 40, -50)):  # fmt: skip
        LEAVES.fern(s, root, turn, length, curl, 8)
    LEAVES.leaf(s, (312, 140), (286, 84), 15, 5, slit=True)
    LEAVES.clump(s, (226, 158), 20, (-70, 66, -36, 30, 0))
    BACKLIT.clump(s, (52, 158), 52, (-24, 32, -6, 14), 0.11)
    BACKLIT.clump(s, (72, 158), 34, (-34, 24, -4), 0.14)
    bench(s)
    for x, y, length in ((104, 30, 44), (44, 30, 58)):
        s.fill(line((x, y), (x - 3, y + length / 2), (x + 1, y + length)), "F")
        for step in range(16, length + 1, 7):
            root = (x - 2, y + step)
            BACKLIT.leaf(s, root, reaching(root, 230 if step % 2 else 130, 11), 3, 1)
    orange_tree(s)
    lantern(s)
    LEAVES.clump(s, (96, 146), 34, (-64, 70, -30, 42, 8), 0.22)
    for x, y, size, ramp in ((108, 118, 8, "vVpPW"), (85, 122, 10, "vrRa9"), (104, 134, 8, "vrRa9")):
        trumpet(s, (x, y), x * 5, size, ramp)
    pot(s, 95, 161, 11)
    s.shade(oval(56, 162, 17, 3))
    with s.part() as p:
        cabbage(p, 58, 162, 11)
        p.swap(p.mask, "FqjQJw", "fg+MhC")
    LEAVES.clump(s, (268, 148), 22, (-60, 55, -24, 20), 0.16)
    pot(s, 268, 160, 8)
    for rows, x, y in ((SNAIL, 128, 152), (LADYBIRD, 158, 159)):
        with s.part("e", drop=(3, 1)) as p:
            p.grid(rows, x, y)
    for x, y in ((118, 164), (184, 157), (206, 163)):
        s.grid(".WP. Pp7.", x, y)
    for root, tip, width, bend in (((-6, 176), (10, 112), 14, -5), ((-8, 184), (50, 158), 13, -7),
                                   ((330, 176), (300, 116), 15, 6), ((326, 190), (266, 160), 14, 7)):  # fmt: skip
        SHADOWS.leaf(s, root, tip, width, bend, slit=True)
    return s


def paint() -> None:
    PALETTE.save("inside_sky", sky().cut())
    PALETTE.save("inside_room", room().cut())
