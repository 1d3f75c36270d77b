"""The flues and the boiler that stand on the roofs, and their feet."""

from functools import partial

from art.lives_works.common import BRASS, IRON, collar, dial, save_frames, taper, turned
from art.painter import Sheet
from art.shapes import X, Y, rect

FEET = (("OPQSS", "z"), ("n[]{{", "@"), ("n[]{{", "}"))
SHAFT = rect(4, 8, 20, 92)
COPPER, ENAMEL, STONE = "OQ-UH", "nb<=i", "tTzcw"


def shaft(s: Sheet, ramp: str) -> None:
    with s.part("k") as p:
        turned(p, SHAFT, ramp)


def brick_flue(s: Sheet) -> None:
    shaft(s, "OPQSS")
    joints = (Y % 4 == 3) | ((X + Y // 4 % 2 * 4) % 8 == 1)
    s.swap(SHAFT & joints, "QS", "PQ")
    s.fill(SHAFT & (X > 20), "-")
    s.fill(SHAFT & (X > 21) & (Y % 4 < 3), "U")
    for y in range(24, 100, 24):
        with s.part(drop=(0, 1)) as p:
            turned(p, rect(4, y, 20, 3), STONE[0] + STONE[:4])
    with s.part("k", drop=(0, 2)) as p:
        turned(p, taper(14, 10, 17, 12, 10), "OPQSS")
        p.fill(rect(4, 13, 20, 3) & (X % 4 < 2), "P")
    collar(s, 1, 7, 26, 4, STONE)


def boiler(s: Sheet) -> None:
    with s.part("k") as p:
        turned(p, rect(18, 2, 3, 5) | rect(17, 1, 5, 2) | rect(7, 4, 4, 3), BRASS)
    shaft(s, COPPER)
    for y in range(28, 100, 26):
        collar(s, 3, y, 22, 3, BRASS)
        for row in (y - 3, y + 6):
            s.shade(SHAFT & (Y == row))
    collar(s, 2, 7, 24, 3, BRASS)
    s.swap(SHAFT & (Y < 27), "-UH", "SS-")
    dial(s, 14.5, 18.5, 6.4)
    s.fill(rect(4, 38, 20, 10), "[")
    for y, colour in enumerate("+[:[y[y", 40):
        s.fill(rect(7, y, 14, 1), colour)


def enamel_flue(s: Sheet) -> None:
    shaft(s, ENAMEL)
    for y in range(24, 100, 26):
        turned(s, rect(4, y, 20, 8), STONE)
        for row in (y - 2, y + 8):
            collar(s, 3, row, 22, 2, IRON)
    with s.part("k", drop=(0, 2)) as p:
        turned(p, taper(14, 9, 15, 12.6, 10.6), IRON)
    collar(s, 1, 7, 26, 3, BRASS)


def foot(ramp: str, trim: str, s: Sheet) -> None:
    collar(s, 1, 3, 26, 4, ramp)
    collar(s, 3, 1, 22, 2, ramp)
    s.fill(rect(1, 4, 26, 1), trim)


def save() -> None:
    save_frames("stack", 28, 100, (brick_flue, boiler, enamel_flue))
    save_frames("stack_foot", 28, 8, (partial(foot, *kind) for kind in FEET))
