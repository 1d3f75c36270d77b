"""The small things that move, which `life.txt` places."""

import math
from functools import partial

from art.frames import Frames
from art.painter import Sheet
from art.shapes import blade, edge, line, oval, rect, shrunk, stroke

HERON = """
.....33333.....
....33333333...
....333333333..
.....333333333.
.......33333333
........3.3..33
........3.3....
........3.33...
........3..3...
........333....
........3......
........3......
........3......
"""
NECKS = (
    "....33333 3333333.. ....33... .....33.. ......33. ......33. .....33.. ....33... ....33...",
    "......... ......... ....33.33 ...33333. ..33.33.. .3....33. 3....33.. ....33... ....33...",
)


def rushes(s: Sheet, frame: int) -> None:
    sway = math.sin(frame * math.pi / 3) * 1.2
    for x, top, lean in ((14, 1, 4), (19, 8, 7), (24, 17, 7)):
        tip = x + lean + sway
        s.fill(line((x, 42), (x + lean * 0.5, top + 14), (tip, top)), "b")
        head = stroke([(tip, top + 4), (tip - lean * 0.2, top + 10)], 1.7)
        s.fill(head, "d")
        s.fill(edge(head, 1, 0), "l")
    for x, tip, y in ((8, 2, 16), (12, 12, 14), (22, 35, 26), (5, 7, 24), (17, 24, 22), (14, 9, 27)):
        leaf = blade((x, 48), (tip + sway * 0.6, y), 2, (x - tip) / 4)
        s.fill(leaf, "q" if y < 23 else "j")
        s.fill(edge(leaf, -1, 0), "b")


def fireflies(s: Sheet, frame: int) -> None:
    for fly, (x, y) in enumerate(((6, 6), (20, 12), (11, 21), (2, 15))):
        age = (frame + fly * 3) % 8
        turn = age * math.pi / 4
        glow = ("", "... .J.", ".j. jaj .j.", ".J. JyJ .J.", ".J. JyJ .J.", ".j. jaj .j.", "... .J.", "")[age]
        s.grid(glow, round(x + 2 * math.cos(turn)), round(y + 2 * math.sin(turn)))


def glitter(s: Sheet, frame: int) -> None:
    for row, (x, y, length) in enumerate(((14, 2, 12), (28, 4, 9), (12, 7, 8), (27, 13, 8), (17, 17, 6))):
        s.fill(rect(x + (0, 1, 2, 1)[(frame + row) % 4], y, length, 1), "9" if y < 8 else "7")


def heron(s: Sheet, frame: int) -> None:
    s.grid(NECKS[frame > 8], 0, 0)
    s.grid(HERON, 0, 8)


def rings(s: Sheet, frame: int) -> None:
    """A fish has risen."""
    if frame < 5:
        ring = oval(12, 4, 3 + frame * 2, 1.2 + frame * 0.6)
        s.fill(ring & ~shrunk(ring), "66554"[frame])


# The number of frames, and their size.
ANIMATIONS = (
    (rushes, 6, 37, 42),
    (fireflies, 8, 26, 26),
    (glitter, 4, 42, 18),
    (heron, 12, 15, 21),
    (rings, 10, 24, 8),
)


def save(frames: Frames) -> None:
    for painter, count, w, h in ANIMATIONS:
        frames.save(painter.__name__, w, h, (partial(painter, frame=frame) for frame in range(count)))
