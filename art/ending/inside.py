"""Inside the glasshouse, where the chrysalis hangs from an orange tree."""

import math
import random

import numpy as np

from art.ending.common import PALETTE, bough, cabbage, hills, leaf, save_plane, sheet, wrapped
from art.painter import Sheet, mirrored
from art.shapes import WIDTH, X, Y, edge, grown, line, local, oval, poly, rect, shrunk, tidy

LAMP = (262, 62)


def sky() -> Sheet:
    s, rng = sheet(), random.Random(6)
    s.bands("DEb", (52, 104), seed=5)
    for _ in range(50):
        s.grid(rng.choice(("z", "Y", "Y", "X")), rng.randrange(WIDTH), rng.randrange(110))
    s.fill(hills(130, (2, 4, 30), (5, 2, 0)), "E")
    for colour, r in zip("0456", (72, 55, 40, 27)):
        s.fill(tidy(oval(*LAMP, r, r)), colour)
    return s


def glory() -> Sheet:
    """The light that the butterfly brings with it."""
    s = sheet()
    u, v = local(110, 90)
    reach = np.hypot(u / 1.15, v) - 13 * (np.floor(np.arctan2(v, u) / math.tau * 28 + 0.5) % 2)
    for colour, r in zip("bHYzZ", (80, 68, 56, 44, 30)):
        s.fill(tidy(reach < r), colour)
    return s


def far() -> Sheet:
    """The ironwork, which is one great fanlight between two columns."""
    s = sheet()
    u, v = local(160, 96)
    arch = oval(160, 96, 104, 100) | rect(56, 96, 208, 90)
    bars = (Y == 96) | (Y == 128) | (X % 32 == 0) & ((Y > 96) | ~arch) | ~arch & (Y % 32 == 0)
    for turn in range(1, 8):
        dx, dy = math.cos(turn * math.pi / 8), -math.sin(turn * math.pi / 8)
        bars |= line((160 + 32 * dx, 96 + 32 * dy), (160 + 104 * dx, 96 + 100 * dy))
    for r in (32, 68):
        ring = oval(160.5, 96, r + 0.5, r)
        bars |= ring & ~shrunk(ring) & (v < 0)
    s.fill(bars, "H")
    rim = grown(grown(arch)) & ~shrunk(shrunk(arch))
    s.fill(rim, "H")
    s.fill(edge(rim, 1, -1), "Y")
    s.swap(oval(*LAMP, 72, 72), "HY", "56")
    s.swap(oval(*LAMP, 42, 42), "56", "78")
    for x, size in ((4, 70), (62, 34), (116, 26), (204, 26), (244, 30)):
        for at in wrapped(x):
            for turn in (-62, 62, -38, 38, -14, 14):
                tip = (at + size * math.sin(math.radians(turn)), 158 - size * math.cos(math.radians(turn)))
                leaf(s, (at, 158), tip, size / 8, -turn / 14, "DffF")
    s.fill(Y > 150, "f")
    return s


def lamp(s: Sheet) -> None:
    x, y = LAMP
    s.grid(".t. t.O t.O .O. .t. " * 9, x - 1, y - 68)
    with s.part("e") as p:
        glass = poly([(x - 12, y - 11), (x + 12, y - 11), (x + 9, y + 14), (x - 9, y + 14)])
        for colour, r in zip("AyCw", (30, 12, 8, 4)):
            p.fill(glass & tidy(oval(x + 0.5, y + 3, r, r * 1.25)), colour)
        p.fill(
            glass & ~shrunk(glass) | line((x - 7, y - 11), (x - 5, y + 14)) | line((x + 7, y - 11), (x + 5, y + 14)),
            "O",
        )
        p.cel(poly([(x - 3, y - 21), (x + 3, y - 21), (x + 15, y - 11), (x - 15, y - 11)]), "oOT", 2)
        p.cel(rect(x - 2, y - 24, 5, 4) | rect(x - 10, y + 14, 21, 3) | rect(x - 3, y + 17, 7, 2), "oOT", 1)


def pot(s: Sheet, x: int, y: int, r: int) -> None:
    with s.part("e") as p:
        p.cel(poly([(x - r, y), (x + r, y), (x + r * 0.7, y + r * 1.5), (x - r * 0.7, y + r * 1.5)]), "oOt", 7, side=-1)
        p.shade(rect(x - r, y, 2 * r + 1, 6))
        p.cel(rect(x - r - 2, y - 1, 2 * r + 5, 5), "OtT", 1, side=-1)


def ground() -> Sheet:
    s = sheet()
    lamp(s)
    bough(s, ([(34, 170), (38, 110), (52, 58), (92, 30), (160, 24), (214, 14)], 7, 1.6),
          ([(44, 80), (30, 50), (28, 20)], 3.5, 2), ([(80, 36), (88, 16), (104, 0)], 2.5, 1.5))  # fmt: skip
    for x, y, dx, dy in ((30, 50, -22, 8), (28, 26, -20, -8), (28, 24, 14, -20), (30, 42, 20, -18), (56, 52, 16, 20),
                         (66, 42, -6, -26), (88, 18, -18, -14), (94, 10, 24, -4), (100, 29, -6, 24), (122, 25, 18, -18),
                         (112, 27, 14, 17), (176, 22, 14, -19), (196, 18, 12, 20), (212, 14, 22, -6),
                         (42, 92, 20, 8)):  # fmt: skip
        leaf(s, (x, y), (x + dx * 0.5 - dy * 0.7, y + dy * 0.5 + dx * 0.7), 4.5, -2, "ffFg")
        leaf(s, (x, y), (x + dx, y + dy), 5.5, 2, "fgGm" if x > 90 else "fFgG")
    for x, y in ((22, 64), (80, 50), (52, 18)):
        with s.part("e") as p:
            p.ball((x, y, 7, 7), "RaAy", side=-1)
            p.grid("gGg .F.", x - 1, y - 8)
    for x, y in ((104, 22), (186, 16), (64, 44), (30, 32)):
        with s.part("d") as p:
            p.grid(mirrored("...w ..ww wwwC wwCA .wwC .wwL .wL."), x - 3, y - 3)
    s.fill(Y >= 155, "O")
    s.fill((Y == 155) | (Y == 159) & (X % 64 > 8), "o")
    s.fill(Y == 163, "t")
    s.fill(Y > 163, "e")
    s.fill((Y == 164) | (Y == 165), "o")
    s.swap(oval(LAMP[0], 160, 70, 4), "oOt", "OtT")
    pot(s, 36, 136, 17)
    for x, petals in ((258, "vrR"), (268, "VpP"), (278, "aAy")):
        top = 108 + abs(x - 268) * 0.7
        s.fill(line((268, 146), (x, top + 8)) | line((269, 146), (x + 1, top + 8)), "G")
        with s.part("e") as p:
            p.cel(tidy(oval(x + 0.5, top + 2, 5, 7)) & (Y > top - 1 - abs((X - x + 2) % 4 - 2)), petals, 3, side=-1)
    for dx in (-17, 18):
        leaf(s, (268, 146), (268 + dx, 122), 3.5, dx / 6, "fgGm")
    pot(s, 268, 144, 11)
    cabbage(s, 236, 154, 9)
    pot(s, 236, 151, 7)
    for dx, dy in ((-20, -12), (20, -12), (-10, -24), (10, -24)):
        leaf(s, (84, 150), (84 + dx * 0.8, 150 + dy), 3.5, -dx / 8, "fgGm")
    pot(s, 84, 148, 8)
    return s


def near() -> Sheet:
    s = sheet()
    for dx, dy, width in ((4, -92, 15), (-30, -66, 14), (34, -52, 13), (-56, -30, 11), (62, -22, 11)):
        for at in wrapped(316):
            leaf(s, (at, 190), (at + dx, 190 + dy), width, dx / 9, "kDfF")
    return s


def paint() -> None:
    for plane in (sky, far, ground, near):
        save_plane(f"inside_{plane.__name__}", plane())
    PALETTE.save("glory", glory().cut(0, 0, 220, 180))
