"""The middle layer: the market hall, its clock tower and the fairground.

Glazing bars are nearly as light as their glass, and lit windows are far apart, so that neither flashes.
"""

import random
from functools import partial

import numpy as np

from art.lives_market.common import (
    MID,
    PALETTE,
    block,
    dome,
    gores,
    hang,
    model,
    onion,
    painted,
    sag,
    save_frames,
    save_strip,
    tent,
)
from art.painter import Sheet
from art.rooftops.common import Painter, arch, gable
from art.shapes import Mask, X, Y, edge, grown, local, moved, oval, rect, tidy

STONE, SLATE, COPPER = "FGJ", "EFG", "EOS"
AXIS = MID + 0.5
OUT = abs(X - MID)
GLOBE = "..E.. .LNL. LNNNL .LNL."
FLAG = (
    "Exxx.... Exxxxxx. Exxxxxxx Ex..xx.. E.......",
    "Ex..xx.. Exxxxxxx Exxxxxx. Exxx.... E.......",
    "Exx...xx Exxxxxx. Exxxxx.. E.xxx... E.......",
)


def cornice(s: Sheet, x: float, y: int, half: float) -> None:
    s.fill(block(x, y, half, 1), "J")
    s.fill(block(x, y + 1, half - 1, 1), "E")


def glaze(s: Sheet, glass: Mask, bars: Mask, glow: Mask | None = None) -> None:
    s.fill(grown(glass), "E")
    s.fill(glass, "K")
    if glow is not None:
        s.fill(glass & glow, "L")
    s.swap(glass & bars, "KL", "G;")


def hall(s: Sheet) -> None:
    wings = oval(AXIS, 108, 72.5, 17, power=4) & (Y < 106)
    glaze(s, wings, OUT % 4 == 0, Y > 102)
    s.swap(wings & (Y < 99), "KG", "SO")
    s.fill(wings & ((OUT % 16 == 12) & (Y < 103) | (Y == 98)), "F")
    model(s, block(AXIS, 106, 74.5), STONE, 3)
    cornice(s, AXIS, 106, 76.5)
    for dx in (-68, -52, 42, 58):
        glaze(s, arch(MID + dx, 111, 11, 18), (Y == 116) | (X == MID + dx + 5))
    model(s, block(AXIS, 63, 4.5, 6), STONE, 2)
    s.fill(block(AXIS, 64, 1.5, 3), "L")
    model(s, onion(AXIS, 63, 5.5, 9), COPPER, 3)
    model(s, tidy(dome(AXIS, 100, 33.5, 33)) | block(AXIS, 100, 33.5), "EFJ", 1)
    u, v = local(AXIS, 100)
    radius, angle = np.hypot(u, v), np.arctan2(u, -v)
    spoke = abs(np.sin((angle + np.pi / 24) % (np.pi / 12) - np.pi / 24)) * radius < 0.55
    fan = tidy(dome(AXIS, 100, 29.5, 29))
    glaze(s, fan, spoke & (radius > 10), radius < 22)
    s.fill(fan & (radius < 16), "N")
    s.fill(fan & spoke & (radius < 16) & (radius > 6), "H")
    s.fill(fan & ((Y == 86) | (Y == 94) | (OUT == 0)), "G")
    s.fill(fan & (abs(radius - 16.5) < 0.55), "L")
    cornice(s, AXIS, 101, 34.5)
    for dx in (-26, -7, 12):
        door = arch(MID + dx, 106, 15, 26)
        glaze(s, door, (Y == 112) | ((X - MID - dx) % 4 == 3))
        s.grid(GLOBE, MID + dx + 5, 114 + 4 * (dx == -7))
    for x in (AXIS - 35, AXIS + 35):
        model(s, block(x, 88, 3.5), STONE, 3)
        model(s, onion(x, 88, 5.5, 11), COPPER, 3)
        cornice(s, x, 88, 4.5)


def clock_tower(s: Sheet) -> None:
    model(s, block(AXIS, 74, 9.5), STONE, 5)
    for y in (84, 103):
        s.fill(arch(MID - 3, y, 5, 11), "E")
        s.fill(arch(MID - 2, y + 2, 3, 8), "K")
        cornice(s, AXIS, y + 14, 10.5)
    model(s, block(AXIS, 43, 6.5, 12), STONE, 3)
    for dx in (-4, 1):
        s.fill(arch(MID + dx, 46, 3, 7), "E")
    roof = onion(AXIS, 43, 9.5, 16)
    model(s, roof, COPPER, 4)
    s.swap(gores(roof, AXIS, 5), "O", "S")
    s.grid(".J. JNJ .J. .E.", MID - 1, 24)
    cornice(s, AXIS, 43, 8.5)
    model(s, block(AXIS, 54, 12.5, 23), STONE, 4)
    for dx in (-11, 11):
        model(s, gable(AXIS + dx, 48, 2.5, 6), COPPER, 1)
    cornice(s, AXIS, 54, 14.5)
    cornice(s, AXIS, 76, 13.5)
    s.fill(block(AXIS, 78, 9.5, 2) & (X % 2 == 0), "E")
    for r, colour in ((9, "E"), (7.6, "L"), (6.5, "N")):
        s.fill(tidy(oval(AXIS - 1, 66.5, r, r)), colour)
    s.grid("....F ....F ....F ....F ....F ...F. ..F.. .F...", MID - 5, 62)
    for dx, dy in ((-6, 0), (4, 0), (-1, 5)):
        s.grid("7", MID + dx, 66 + dy)


def canvas(s: Sheet, x: float, top: int, half: float, height: int, count: int) -> None:
    """A striped roof with a scalloped hem."""
    roof = tent(x, top, half, height)
    roof |= block(x, top + height, half, 2) | block(x, top + height + 2, half, 1) & (X % 4 > 0)
    s.fill(roof, "G")
    s.fill(gores(roof, x, count), "K")
    s.swap(edge(roof, int(half // 3), 0) | roof & (Y == top + height), "GK", "FJ")
    s.fill(roof & (Y == top + height - 1) & (half > 20), "L")
    s.fill(block(x, top - 4, 0.5, 5), "E")


def big_top(s: Sheet) -> None:
    wall = block(AXIS, 112, 36.5)
    s.fill(wall, "F")
    s.fill(gores(wall, AXIS, 15), "G")
    s.fill(tent(AXIS, 113, 9.5, 18), "L")
    s.fill(tent(AXIS, 118, 5.5, 13), "N")
    canvas(s, AXIS, 88, 40.5, 22, 11)
    for left, right in ((MID - 40, MID), (MID, MID + 40)):
        hang(s, sag(left, right, 112, 4), 13, "x", "L")


def helter_skelter(s: Sheet) -> None:
    body = gable(AXIS, 30, 13.5, 122) & (Y >= 78)
    model(s, body, STONE, 4)
    for turn, y in enumerate(range(86, 140, 13)):
        half = 9.5 + turn * 1.3
        chute = block(AXIS, 0, half, 200) & (abs(Y - y - 2 - 3.5 * np.sin((X - MID) / half * 1.4)) < 2)
        s.shade(moved(chute, 0, 2) & body)
        s.fill(chute, "K")
        s.fill(edge(chute, 0, -1), "5")
    s.fill(arch(MID - 2, 79, 4, 5), "N")
    canvas(s, AXIS, 66, 9.5, 9, 5)


def bazaar(s: Sheet) -> None:
    for dx, foot, half in ((0, 94, 14.5), (-27, 103, 8.5), (27, 103, 8.5)):
        x = AXIS + dx
        model(s, block(x, foot, half - 2), STONE, 4)
        roof = onion(x, foot, half, int(half * 1.75))
        model(s, roof, COPPER, int(half / 2.5))
        s.swap(gores(roof, x, 7 if dx == 0 else 5), "OE", "SO")
        s.grid("N J", x - 0.5, foot - int(half * 1.75) - 2)
        cornice(s, x, foot, half - 1)
        for i in range(-int(half // 7), int(half // 7) + 1):
            s.fill(arch(int(x) - 1 + 4 * i, foot + 3, 2, 5), "E" if i % 2 else "K" if i else "L")
    model(s, block(AXIS, 112, 38.5), STONE, 4)
    cornice(s, AXIS, 112, 39.5)
    for dx in range(-28, 29, 14):
        glaze(s, onion(AXIS + dx, 123, 4.5, 8) | block(AXIS + dx, 123, 3.5, 9), Y == 123)


def houses(s: Sheet, count: int, top: int, seed: int) -> None:
    rng = random.Random(seed)
    for i in rng.sample(range(count), count):
        x, y = AXIS + 18 * i - 9 * (count - 1), top + rng.randint(0, 9)
        model(s, block(x, y, 9.5), STONE, 4)
        s.fill(block(x + 4, y - 10, 1.5, 8), "F")
        roof = gable(x, y - 9, 10.5, 9) if rng.randrange(2) else gable(x, y - 22, 10.5, 22) & (Y >= y - 7)
        model(s, roof, rng.choice((SLATE, COPPER)), 4)
        s.fill(block(x, y, 9.5, 1), "E")
        for row in range(y + 3, y + 22, 7):
            lit = rng.randrange(9)
            for column in range(3):
                s.fill(rect(x - 6.5 + column * 4, row, 2, 3), "L" if column == lit else rng.choice("EEK"))


def bunting(s: Sheet, half: int, y: int) -> None:
    cord = sag(MID - half, MID + half, y, 6)
    s.fill(cord, "G")
    hang(s, cord, 5, "xxx xxx .x.", "SE,u")


def save() -> None:
    parts: list[tuple[int, Painter]] = [
        (20, partial(houses, count=4, top=116, seed=1)),
        (196, partial(houses, count=3, top=108, seed=2)),
        (130, hall),
        (258, partial(houses, count=3, top=114, seed=7)),
        (308, partial(houses, count=3, top=122, seed=5)),
        (400, partial(houses, count=3, top=120, seed=6)),
        (350, big_top),
        (452, partial(houses, count=3, top=122, seed=9)),
        (505, partial(houses, count=4, top=116, seed=4)),
        (526, partial(bunting, half=42, y=66)),
        (484, helter_skelter),
        (568, bazaar),
        (612, partial(houses, count=2, top=112, seed=3)),
        *((x, partial(bunting, half=24, y=119)) for x in (229, 412)),
    ]
    save_strip("fair", 640, range(54, 144), parts)
    PALETTE.save("clock_tower", painted(clock_tower).cut(MID - 14, 24, 29, 120))
    save_frames("flag", 8, 5, [partial(Sheet.grid, rows=rows, x=0, y=0, old="x", new="S") for rows in FLAG])
