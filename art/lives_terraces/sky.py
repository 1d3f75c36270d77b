"""The sky, which stands still, and the clouds."""

from collections.abc import Sequence

from art.lives_terraces.common import MIDDLE, Strip, save_frames
from art.painter import Sheet
from art.shapes import Oval, X, Y, edge, moved, nothing, oval, rect, tidy

SUN = (226, 70)
STARS = ((70, 5), (98, 15), (128, 4), (171, 11), (204, 3), (243, 9))

TOWERING = ((-4, 19, 13, 11), (-20, 12, 11, 9), (12, 14, 11, 9), (-34, 5, 13, 7), (27, 8, 11, 7), (-8, 5, 15, 9),
            (13, 3, 12, 7), (42, 2, 14, 5), (-50, 1, 14, 3))  # fmt: skip
HEAPED = ((4, 12, 12, 9), (-12, 8, 11, 7), (20, 6, 11, 6), (-27, 2, 13, 5), (2, 2, 14, 6), (35, 1, 14, 3))
WISP = ((0, 4, 8, 5), (-11, 1, 11, 3), (11, 1, 13, 3))


def sky(s: Sheet) -> None:
    s.bands("01234567", (9, 22, 35, 47, 58, 68, 78), seed=11)
    s.swap(tidy(oval(*SUN, 40, 40)), "23456", "34567")
    s.swap(tidy(oval(*SUN, 29, 29)), "4567", "5678")
    s.fill(tidy(oval(*SUN, 20, 20)), "8")
    s.fill(tidy(oval(*SUN, 18, 18)), "9")
    for number, (x, y) in enumerate(STARS):
        s.grid("^" if number % 3 else ".2. 292 .2.", x, y)


def cloud(s: Sheet, floor: int, puffs: Sequence[Oval], ramp: str) -> None:
    """Puffs from back to front, placed from the middle of the base. The low sun lights them from below."""
    body = nothing()
    for dx, dy, rx, ry in puffs:
        x, y = MIDDLE + dx, floor - dy
        puff = tidy(oval(x, y, rx, ry)) & (Y < floor)
        tone = 1 if dy < 6 and rx * ry > 55 else 0
        s.fill(puff, ramp[tone])
        s.fill(puff & ~tidy(oval(x - 3, y + 1.5, rx + 0.5, ry + 0.5)) & (X > x - 4), ramp[tone + 1])
        body |= puff
    s.fill(body & ((Y == floor - 2) | (Y == floor - 3) & (X % 31 < 19)), ramp[2])
    s.fill(edge(body, 0, 1) & (Y == floor - 1), ramp[3])
    reach = int(puffs[-1][2] + abs(puffs[-1][0]))
    s.fill(rect(MIDDLE - reach // 3, floor, reach, 1), ramp[3])
    s.fill(rect(MIDDLE - reach, floor + 2, reach * 2 // 3, 1), ramp[1])


def streak(s: Sheet, y: int, half: int) -> None:
    """A thin cloud, low enough to cross the sun."""
    body = tidy(oval(MIDDLE, y, half, 2) | oval(MIDDLE - half / 3, y - 1, half / 2.5, 3)) & (Y <= y)
    s.fill(body, "4")
    s.fill(body & (Y == y) | rect(MIDDLE, y + 1, half + 8, 1), "^")


def balloon(s: Sheet, y: int) -> None:
    envelope = tidy(oval(MIDDLE, y, 8, 8) | oval(MIDDLE, y + 4, 6, 8, power=1.4))
    s.fill(envelope, "d")
    s.fill(envelope & ((Y - y + abs(X % 4 - 2) + 6) % 12 < 4), "^")
    s.swap(envelope & ~moved(envelope, 3, -1), "d^", "h5")
    s.grid("hhhh j..j j..j hhdd .hd.", MIDDLE - 2, y + 10)


def save() -> None:
    save_frames("sky", 320, 180, [sky])
    strip = Strip(640)
    for x, floor, puffs, ramp in (
        (64, 44, TOWERING, "345^"),
        (166, 25, WISP, "2344"),
        (286, 36, HEAPED, "345^"),
        (392, 22, WISP, "2344"),
        (470, 48, TOWERING, "345^"),
        (580, 29, HEAPED, "2344"),
    ):
        with strip.piece(x) as s:
            cloud(s, floor, puffs, ramp)
    for x, y, half in ((268, 57, 30), (150, 54, 20), (420, 62, 26), (580, 56, 34)):
        with strip.piece(x) as s:
            streak(s, y, half)
    with strip.piece(362) as s:
        balloon(s, 38)
    strip.save("clouds", 8, 66)
