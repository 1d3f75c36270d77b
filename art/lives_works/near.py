"""The yards and the canal, a long way down. Nothing here has a bright, level top, which would look like a roof."""

import math
import random
from functools import partial

from art.lives_works.common import cog, disc, save_frames, save_panels, taper
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided
from art.shapes import X, Y, edge, line, local, oval, poly, rect, stroke, tidy

QUAY = 166
WHEEL_FRAMES = 6
BARGE = """
......F.......................
....KKFKKKKK....FF..FFF..F....
....LNLLNLLL..FFFFFFFFFFFFF..F
FMMMMMMMMMMMMMMMMMMMMMMMMMMMMF
.FFFFFFFFFFFFFFFFFFFFFFFFFFFF.
..FFFFFFFFFFFFFFFFFFFFFFFFFF..
"""
LAMP = ".F. FFF N8N .N. .F. .F. .F. .F. .F. .F."


def sawtooth(s: Sheet, left: int, bays: int, top: int) -> None:
    """Weaving sheds, whose skylights glow."""
    s.fill(rect(left, top + 9, bays * 18, QUAY - top - 9), "G")
    for n, x in enumerate(range(left, left + bays * 18, 18)):
        slope = poly(((x, top + 9), (x + 13, top), (x + 17, top + 9)))
        s.fill(slope, "E")
        s.fill(edge(slope, 0, -1), "G")
        s.fill(poly(((x + 13, top + 2), (x + 16, top + 8), (x + 13, top + 8))), "M")
        for dx in (3, 8, 13):
            s.fill(arch(x + dx, top + 13, 3, 5), "M" if (n + dx) % 3 else "L")
    s.fill(rect(left, top + 10, bays * 18, 1), "F")


def foundry(s: Sheet, x: int, eaves: int, w: int) -> None:
    """A gable whose door stands open on the fire."""
    middle = x + w // 2
    body = gable(middle, eaves - w // 3, w / 2 + 1, w // 3) | rect(x, eaves, w, QUAY - eaves)
    sided(s, body, "KL", x + 5)
    s.shade(body & (Y > eaves) & ((Y - eaves) % 5 == 1) & (X >= x + 5))
    s.shade(edge(body, 0, -4))
    s.fill(edge(body, 0, -2), "F")
    s.fill(edge(body, 0, -1) & (X >= middle), "M")
    s.fill(disc(middle, eaves - 2, 2.4), "M")
    for left in (x + 6, x + w - 8):
        s.fill(arch(left, eaves + 3, 3, 6), "M")
    for colour, half in (("K", 7), ("M", 6), ("N", 4), ("8", 2)):
        s.fill(arch(middle - half, QUAY - 6 - half, half * 2, 6 + half), colour)
    for row, half in enumerate((7, 5, 6, 3, 2)):
        s.fill(rect(middle - half + row % 2 * 2 - 1, QUAY + 3 + row * 2, half * 2, 1), "N" if row < 2 else "M")


def flue(s: Sheet, x: int, top: int) -> None:
    sided(s, taper(x, top, QUAY, 2, 3.4) | rect(x - 3, top + 1, 6, 2), "KL", x)


def vat(s: Sheet, x: int, top: int, w: int) -> None:
    body = rect(x, top + 5, w, QUAY - top - 5) | tidy(oval(x + w / 2, top + 6, w / 2, 6))
    sided(s, body, "GE", x + w // 3)
    s.fill(edge(body, 3, -1), "J")
    s.shade(body & ((Y - top) % 7 == 6))


def pipes(s: Sheet, left: int, right: int, y: int) -> None:
    """A main on trestles, with a loop in which it can stretch."""
    x = (left + right) // 2
    for post in range(left + 5, right, 12):
        s.fill(rect(post, y, 1, QUAY - y), "F")
    loop = arch(x - 8, y - 12, 16, 15) & ~arch(x - 5, y - 9, 10, 15)
    main = rect(left, y, right - left, 3) & ~rect(x - 5, y, 10, 3) | loop
    s.fill(main, "L")
    s.fill(edge(main, 0, 1), "K")
    s.fill(main & (X % 12 == 0), "F")


def crane(s: Sheet, x: int, top: int) -> None:
    jib = stroke(((x, QUAY - 10), (x + 20, top)), 1.3, 0.8)
    ties = line((x - 2, top + 6), (x + 19, top)) | rect(x + 19, top, 1, 12)
    s.fill(jib | ties | taper(x - 1, top + 6, QUAY, 1, 3) | rect(x - 7, QUAY - 10, 11, 7), "G")
    s.fill(rect(x + 16, top + 12, 7, 5), "L")
    s.fill(rect(x - 1, QUAY - 8, 2, 2), "N")


def canal(s: Sheet, seed: int) -> None:
    """The low backs of the yards, and then the water."""
    rng = random.Random(seed)
    for x in range(0, 320, 16):
        top = rng.randint(148, 154)
        s.fill(gable(x + 8, top, 9, 5) | rect(x, top + 5, 16, 20) | rect(x + 2, top, 2, 4), "J")
    s.fill(Y >= QUAY, "1")
    s.fill((Y >= QUAY + 7) | (Y == QUAY + 5) & (X % 32 < 19), "2")
    for y in range(QUAY + 4, 180, 2):
        for _ in range(6):
            s.fill(rect(rng.randrange(300), y, rng.randint(6, 18), 1), "3" if y > QUAY + 8 else "E")
    for y, colour in ((QUAY + 8, "/"), (QUAY + 11, "f"), (QUAY + 13, "e")):
        s.fill((Y == y) & ((X + y * 29) % 80 < 34), colour)


def quay(s: Sheet, lamps: tuple[int, ...], barge: int) -> None:
    s.fill(rect(0, QUAY, 320, 2), "F")
    s.fill(rect(0, QUAY + 2, 320, 1), "G")
    for x in lamps:
        s.grid(LAMP, x, QUAY - 10)
        s.grid("MMM ... .M.", x, QUAY + 4)
    s.grid(BARGE, barge, QUAY + 3)


def foundry_yard(s: Sheet) -> None:
    canal(s, 1)
    flue(s, 30, 124)
    sawtooth(s, 4, 5, 140)
    pipes(s, 134, 196, 152)
    foundry(s, 98, 146, 36)
    vat(s, 190, 136, 22)
    vat(s, 210, 144, 18)
    crane(s, 244, 134)
    flue(s, 312, 128)
    sawtooth(s, 278, 2, 143)
    quay(s, (60, 176, 270), 216)


def engine_yard(s: Sheet) -> None:
    canal(s, 2)
    s.fill(rect(6, 160, 42, 6), "G")
    flue(s, 78, 120)
    foundry(s, 48, 143, 40)
    pipes(s, 88, 140, 154)
    sawtooth(s, 136, 4, 138)
    flue(s, 222, 126)
    foundry(s, 214, 149, 32)
    pipes(s, 262, 320, 153)
    vat(s, 250, 138, 20)
    quay(s, (98, 186, 296), 124)


def wheel(frame: int, s: Sheet) -> None:
    """It turns by one spoke, and so by two teeth, in a loop."""
    share = frame / WHEEL_FRAMES
    metal = cog(19, 19, 19, 12, 3.4, share * 2) & ~disc(19, 19, 12) | disc(19, 19, 4.5)
    for spoke in range(3):
        u, v = local(19, 19, math.degrees(math.tau / 6 * (spoke + share)))
        metal |= (abs(v) < 1.4) & (abs(u) < 13)
    s.fill(metal, "K")
    s.fill(edge(metal, 1, -1), "L")
    s.fill(taper(19, 17, 38, 2, 8), "F")
    s.fill(disc(19, 19, 1.8), "M")


def save() -> None:
    save_panels("near", 120, 180, foundry_yard, engine_yard)
    save_frames("wheel", 38, 38, (partial(wheel, frame) for frame in range(WHEEL_FRAMES)))
