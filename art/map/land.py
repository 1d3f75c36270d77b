"""The sky, the ground, the water and the path."""

import random

import numpy as np

from art.map.plants import ragged
from art.painter import Sheet
from art.palette import SPRITES
from art.shapes import (
    HEIGHT,
    Mask,
    Point,
    X,
    Y,
    below,
    blob,
    edge,
    grown,
    moved,
    oval,
    poly,
    rect,
    shrunk,
    stroke,
    swept,
    tidy,
)

HORIZON = 35
WALL = 10
TERRACE = blob([(90, 10), (94, 36), (96, 58), (96, 74), (101, 83), (114, 84), (150, 85), (190, 86), (222, 84),
                (250, 85), (290, 85), (335, 82), (335, 20)])  # fmt: skip
POND = blob([(116, 122), (124, 114), (139, 111), (141, 96), (155, 96), (157, 111), (169, 115), (173, 124), (162, 129),
             (142, 131), (123, 129)])  # fmt: skip


def read_path() -> list[Point]:
    """The places that the game's caterpillar crawls through."""
    stage = (SPRITES / "map" / "route.txt").read_text("utf-8").split("stage path\n")[1].split("\n\n")[0]
    return [(int(x) + 0.5, int(y) + 0.5) for _, x, y, *_ in map(str.split, stage.splitlines())]


def sky(s: Sheet) -> None:
    """The year is also a day: morning over spring, sunset over autumn, night over winter."""
    rng = random.Random(4)
    streaks = np.array([rng.randint(-7, 7) for _ in range(HEIGHT)])[Y // 2]
    hour = X - 2.0 * Y + streaks
    for colour, start in zip("IxC987650n", (-999, 84, 108, 126, 144, 160, 174, 188, 202, 226)):
        s.fill(hour >= start, colour)
    s.fill((X + 7 * Y + streaks * 3 < 150) & (hour < 84), "i")
    hem = 17 + 5 * np.sin((X - 222) / 12)
    tall = np.minimum((X - 228) / 1.5, 12) + np.array([rng.randint(-3, 2) for _ in range(160)])[X // 2]
    for step, (bright, faint) in enumerate(zip(":;<=", ">?@[")):
        ray = ((X + Y // 4) // 5 % 4 == step) & (Y < hem) & (X > 227)
        s.fill(ray & (Y > hem - tall - 2), faint)
        s.fill(ray & (Y > hem - tall * 0.4), bright)
    for x, y in ((234, 4), (250, 3), (297, 28), (313, 24), (262, 8), (304, 2)):
        s.grid("X" if x % 3 else ".l. lwl .l.", x, y)
    s.cloud([(104, 12, 9, 7), (92, 16, 9, 5), (117, 15, 8, 5)], "Xw", 19)
    s.cloud([(196, 6, 8, 4), (186, 9, 8, 3), (207, 9, 9, 3)], "89", 10)
    hills = below([(0, 22), (30, 19), (75, 23), (110, 24), (150, 20), (190, 24), (230, 28), (320, 36)])
    s.fill(hills & (X < 236), "Q")
    s.fill(edge(hills, -3, -2) & (X < 236), "J")
    s.swap(hills & (X > 116), "QJ", "78")
    for x in range(-4, 230, 9):
        s.cloud([(x, 31 + x * 7 % 4, 7, 6)], "jj" if x < 116 else "66")


def ground(s: Sheet) -> None:
    land = Y >= HORIZON
    summer = ragged(blob([(100, 80), (86, 102), (62, 120), (48, 150), (44, 200), (230, 200), (230, 80)]), 1)
    winter = (X > 236) | (X > 210) & (Y > 88)
    for drift in ((241, 56, 11, 14), (246, 78, 12, 8), (216, 102, 14, 8), (212, 120, 11, 6), (212, 136, 12, 9),
                  (210, 152, 22, 8), (210, 172, 17, 14)):  # fmt: skip
        winter |= tidy(oval(*drift))
    s.fill(land, "m")
    for patch in ((46, 116, 24, 10), (6, 88, 18, 7), (76, 68, 20, 16), (6, 142, 18, 8)):
        s.fill(ragged(oval(*patch), 3), "M")
    s.fill(summer & land, "G")
    s.fill(summer & ragged(oval(140, 124, 48, 18), 4), "m")
    s.fill(ragged(moved(winter, -5, 0), 7) & (Y > 88), "j")
    s.fill(moved(winter, 0, 2) & land, "z")
    s.fill(winter & land, "X")
    s.fill(edge(winter, -6, -2) & land, "w")

    face = swept(TERRACE, 0, WALL) & ~TERRACE & land
    s.shade(swept(face, 2, 2) & ~face)
    s.fill(face, "O")
    course = Y - np.argmax(face, axis=0)
    brick = (X + course // 4 * 4) // 8 * 7 + course // 4 * 3
    s.fill(face & (brick % 5 < 2), "t")
    s.fill(face & ((course % 4 == 3) | ((X + course // 4 * 4) % 8 == 0)), "o")
    s.swap(face & (X > 222), "oOt", "dsl")
    s.fill(edge(face, 0, 1), "e")
    top = TERRACE & land
    lip = (moved(top, 0, 1) | moved(top, 0, 2) & (X % 7 < 4)) & face
    s.shade(moved(lip, 0, 1) & face)
    s.fill(top, "3")
    s.fill(top & ragged(Y < 50 + 4 * np.sin(X / 9), 8), "2")
    s.fill(lip | edge(top, -1, 0), "2")
    s.fill(edge(top, -1, 0), "1")
    s.fill((top | lip) & winter, "Z")
    s.fill(top & winter & ragged(Y < 62, 9), "z")
    s.fill(top & winter & oval(274, 70, 46, 12), "X")
    s.fill(top & ragged(oval(274, 70, 36, 9), 3), "C")

    rng = random.Random(5)
    for _ in range(110):
        x, y = rng.randrange(316), rng.randrange(44, 178)
        if tone := {"m": "G", "M": "m", "G": "g", "3": "2", "X": "Z"}.get(s.px[y, x]):
            s.grid(
                ".xxx.. x...xx" if tone == "Z" else rng.choice(("x.x.x .xxx.", "x..x .xx.")), x, y, old="x", new=tone
            )


def path(s: Sheet) -> Mask:
    """Returns all that is walked on."""
    road = tidy(stroke(read_path(), 5.5, squash=0.85)) & ~POND & (Y > 40)
    cold, golden = s.where("wXZzC"), s.where("23")
    s.shade(grown(road) & ~road & ~POND & (Y > 40))
    s.fill(road, "c")
    s.fill(edge(road, 0, -1), "T")
    s.swap(road & golden, "cT", "Cc")
    s.swap(road & cold, "cT", "Tt")
    s.fill(grown(road) & ~road & cold, "z")
    s.fill(poly([(268, 66), (279, 66), (284, 84), (263, 84)]), "y")
    for x, ramp in ((108, "CTecto"), (222, "wZnwls"), (274, "CTnwls")):
        flight = rect(x - 5, 84, 10, 13)
        s.fill(flight, ramp[0])
        s.fill(flight & (Y % 4 > 1), ramp[1])
        s.shade(flight & (Y % 4 == 2) | edge(flight, -2, 0))
        with s.part(ramp[2]) as sides:
            for left in (x - 8, x + 5):
                sides.grid("aaa aab bbc " + "abc " * 5 + "aaa aab bbc bcc", left, 85, old="abc", new=ramp[3:])
    return np.asarray(road)


def pond(s: Sheet) -> None:
    water = POND & (Y > 94)
    s.shade(grown(water) & (Y > 96))
    s.fill(water, "i")
    s.fill(edge(water, -1, -4), "B")
    s.fill(edge(POND, 0, -2) & water, "o")
    s.fill(edge(water, 0, 1), "x")
    for number, (x, y) in enumerate(((128, 120), (135, 126), (150, 127), (157, 119), (143, 116), (160, 125))):
        for step in range(4):
            s.fill(rect(x + step * 2, y, 2, 1), "!$%&"[(number - step) % 4])
    for x, y in ((124, 124), (166, 121)):
        s.grid(".mMM.m. mMMmmmG .GGGGG. ..BBBBB", x - 3, y - 1)
    s.grid("P.W.P pWyWp .pPp.", 121, 121)
    s.grid("..O.... ..o..O. O.o..o. o.F..o. o.F.MF. .FFMgF. .FMgFg. .gFgFg.", 120, 110)
    s.fill(oval(148, 91, 6, 5) & (Y < 95), "L")
    s.fill(oval(148, 91, 4, 3.4) & (Y < 95), "n")
    for step, colour in enumerate("()*"):
        s.fill(rect(145, 90, 6, 8) & ((Y // 2 + X * 5 % 3) % 3 == step), colour)


def footbridge(s: Sheet) -> Mask:
    with s.part("v", drop=(1, 3)) as bridge:
        span, row = abs(X - 148) <= 13, Y - np.round(3 * ((X - 148) / 13) ** 2).astype(int)
        bridge.fill(span & (row >= 99) & (row < 105), "c")
        bridge.fill(bridge.mask & (X % 3 == 0), "T")
        bridge.fill(span & ((row == 105) | (row == 98)), "R")
        bridge.fill(span & (row == 106), "r")
        for x in (135, 160):
            bridge.grid("Aa Rr Rr Rr", x, 98)
            bridge.grid("Aa Rr Rr Rr Rr", x, 105)
    return bridge.mask


def frozen_pond(s: Sheet) -> None:
    ice = blob([(233, 118), (241, 110), (258, 108), (274, 113), (281, 121), (272, 127), (252, 128), (238, 126)])
    s.fill(grown(grown(ice)), "w")
    s.fill(ice, "I")
    s.fill(ice & (((X + 2 * Y) % 34 < 7) | ((X + 2 * Y) % 34 == 10)), "x")
    s.fill(edge(ice, -1, -3), "i")
    s.fill(edge(ice, 0, -1), "Y")
    # A skater's figure of eight.
    for x in (251, 263):
        loop = oval(x, 120, 6.5, 3.6)
        s.fill(loop & ~shrunk(loop), "w")
