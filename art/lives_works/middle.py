"""The landmarks: gasholders, the cannery and the blast furnaces, in slate with the dawn on their right."""

from functools import partial

import numpy as np

from art.lives_works.common import billow, disc, save_frames, save_panels, taper
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided
from art.shapes import Mask, X, Y, blob, edge, nothing, oval, poly, rect, stroke, tidy

FOOT = 146
# Under this row a bright rim would have dark on both sides, and so would flash.
SKYLINE = 100
SLATE, BRICKWORK = "hujm", "hopq"
SMOKE_FRAMES = 8
SARDINES = (
    ".xxxxx xx.... .xxxx. ....xx xxxxx.",
    ".xxxx. xx..xx xxxxxx xx..xx xx..xx",
    "xxxxx. xx..xx xxxxx. xx.xx. xx..xx",
    "xxxxx. xx..xx xx..xx xx..xx xxxxx.",
    ".xxxx. ..xx.. ..xx.. ..xx.. .xxxx.",
    "xx..xx xxx.xx xxxxxx xx.xxx xx..xx",
    "xxxxxx xx.... xxxxx. xx.... xxxxxx",
    ".xxxxx xx.... .xxxx. ....xx xxxxx.",
)


def rounded(s: Sheet, mask: Mask, ramp: str) -> None:
    """An upright cylinder with a warm rim."""
    across = (mask.cumsum(axis=1) - 0.5) / np.maximum(mask.sum(axis=1, keepdims=True), 1)
    for start, colour in zip((0, 0.18, 0.52, 0.84), ramp):
        s.fill(mask & (across >= start), colour)
    s.fill(edge(mask, 1, 0) & (Y < SKYLINE), "q")


def gasholder(s: Sheet, x: int, half: int, top: int, level: int, bays: int) -> None:
    """A drum that has risen to `level` inside its ring of columns. Seen from below, each ring bows upwards."""
    bow = np.rint(half / 11 * np.sqrt(np.clip(1 - ((X + 0.5 - x) / (half + 2)) ** 2, 0, 1)))
    front, inside = Y + bow, abs(X + 0.5 - x) < half
    drum = (abs(X + 0.5 - x) < half - 2) & (front >= level) & (Y < FOOT)
    dome = tidy(oval(x, level, half - 3, half / 4)) & (front < level)
    rounded(s, dome, "ujmm")
    rounded(s, drum, "ujjm")
    s.swap(drum & ((front - level) % 7 == 0), "ujm", "huj")
    frame = nothing()
    posts = [x + round(half * np.sin(angle) / np.sin(1.1)) for angle in np.linspace(-1.1, 1.1, bays + 1)]
    for y in range(top, FOOT, 26):
        frame |= inside & (front >= y) & (front < y + 3)
        for post in posts:
            frame |= inside & (front >= y) & (abs(X + 0.5 - post) * (front - y - 1) < 10) & (front < y + 9)
    for post in posts:
        cap = top - int(bow[0, post])
        frame |= rect(post - 1, cap - 5, 2, FOOT) | rect(post - 2, cap - 4, 4, 2) | rect(post - 2, cap - 1, 4, 1)
    s.fill(frame & (Y < FOOT), "h")


def water_tower(s: Sheet, x: int, top: int) -> None:
    """Its tank is a giant tin, with the lid prised open."""
    legs = taper(x, top + 16, FOOT, 8, 12) & ~taper(x, top + 16, FOOT, 6, 10)
    s.fill(legs | rect(x - 8, top + 22, 16, 2), "h")
    s.fill(tidy(oval(x - 4, top - 5, 9, 2.6, -38)), "u")
    tin = rect(x - 10, top, 20, 17)
    rounded(s, tin, SLATE)
    s.swap(tin & (Y > top + 3) & (Y < top + 13), SLATE, "p///")
    s.grid("h...hhhh... hh.hhhhhhh. hhhhhhhhmhh hh.hhhhhhh. h...hhhh...", x - 5, top + 6)
    s.fill(rect(x - 11, top, 22, 1) | rect(x - 11, top + 16, 22, 2), "h")


def tall_stack(s: Sheet, x: int, top: int) -> None:
    shaft = taper(x, top, FOOT, 3.6, 7)
    rounded(s, shaft, "hopp")
    rounded(s, rect(x - 5, top + 2, 10, 2) | rect(x - 6, top + 4, 12, 2), "hopq")
    for y in (top + 6, top + 13, top + 16, top + 38):
        s.swap(shaft & (Y == y), "opq", "hop")


def hall(s: Sheet, x: int, eaves: int, w: int, ramp: str) -> None:
    """A gable end under a louvred lantern, with a round window."""
    middle, rise = x + w / 2, w // 4
    body = gable(middle, eaves - rise, w / 2 + 1, rise) | rect(x, eaves, w, FOOT - eaves)
    body |= rect(middle - 4, eaves - rise - 2, 8, 5) | gable(middle, eaves - rise - 5, 6, 3)
    sided(s, body, ramp[1:], x + 3)
    s.fill(edge(body, 0, -2), ramp[0])
    s.fill(disc(middle, eaves, 3.6), ramp[0])
    s.fill(disc(middle, eaves, 2.4), "/")
    for left in range(x + 5, x + w - 5, 8):
        s.fill(arch(left, eaves + 7, 4, 10), ramp[0])


def sardine(s: Sheet, x: int, y: int) -> None:
    """The cannery's sign, as long as a street."""
    s.fill(rect(x - 12, y, 2, 20) | rect(x + 12, y, 2, 20), "h")
    body = blob(((x - 22, y), (x - 8, y - 7), (x + 10, y - 9), (x + 27, y), (x + 12, y + 8), (x - 8, y + 6)))
    tail = poly(((x - 19, y), (x - 31, y - 9), (x - 28, y), (x - 31, y + 8)))
    fin = poly(((x - 6, y - 6), (x - 4, y - 13), (x + 8, y - 8)))
    s.fill(tail | fin, "u")
    s.fill(body, "j")
    s.fill(edge(body, 0, 6), "m")
    s.fill(edge(body, 0, -4), "u")
    s.fill(edge(body, 0, 1), "/")
    s.fill(body & edge(oval(x + 21, y, 9, 9), -1, 0), "h")
    s.grid(".99. 99h9 99h9 .99.", x + 16, y - 4)
    for dx in (-12, -6, 0, 6):
        s.grid(".u u. u. .u", x + dx, y - 2)


def cannery(s: Sheet, x: int, top: int) -> None:
    sardine(s, x + 58, top - 20)
    sided(s, rect(x, top, 96, FOOT - top), "op", x + 8)
    s.fill(taper(x + 48, top - 6, top, 43, 50), "h")
    s.fill(rect(x + 30, top - 6, 61, 1), "q")
    s.fill(rect(x + 24, top + 2, 68, 9), "G")
    for n, letter in enumerate(SARDINES):
        s.grid(letter, x + 27 + n * 8, top + 4, old="x", new="M")
    for row, y in enumerate((top + 14, top + 24)):
        s.fill(rect(x + 8, y + 7, 87, 1), "o")
        for n, left in enumerate(range(x + 26, x + 92, 7)):
            s.fill(arch(left, y, 4, 6), "N" if (n, row) == (6, 0) else "/")
    sided(s, rect(x + 4, top - 22, 16, 70), "op", x + 9)
    sided(s, taper(x + 12, top - 34, top - 22, 2, 9) | rect(x + 11, top - 39, 1, 5), "hu", x + 11)
    s.fill(rect(x + 2, top - 23, 20, 2) | rect(x + 3, top - 8, 18, 1), "h")
    s.fill(rect(x + 19, top - 21, 1, 13), "/")
    s.grid("..999.. .99p99. 999p999 999pp99 9999999 .99999. ..999..", x + 10, top - 18)
    for y in range(top - 3, FOOT, 12):
        s.fill(arch(x + 13, y, 3, 7), "h")


def furnace(s: Sheet, x: int, top: int) -> None:
    """A blast furnace with its hoist on the left, and two domed stoves on the right."""
    s.fill(poly(((x - 44, FOOT - 14), (x - 6, top + 5), (x - 3, top + 8), (x - 38, FOOT - 12))), "h")
    s.fill(rect(x - 24, top + 30, 2, 40), "h")
    s.fill(stroke(((x + 4, top + 9), (x + 14, top + 5), (x + 22, top + 10), (x + 25, top + 22)), 2), "h")
    body = taper(x, top, top + 12, 4, 5) | taper(x, top + 12, top + 38, 7, 13) | taper(x, top + 38, FOOT, 13, 10)
    rounded(s, body, "hopp")
    for y, half in ((top, 6), (top + 11, 10), (top + 24, 12), (top + 37, 15)):
        s.fill(rect(x - half, y, half * 2, 2), "h")
    for colour, w in (("h", 12), ("M", 8)):
        s.fill(arch(x - w // 2, top + 48 - w // 2, w, 8 + w // 2), colour)
    s.fill(rect(x - 4, top + 54, 8, 2), "N")
    for left, dome in ((x + 18, top + 18), (x + 36, top + 23)):
        stove = arch(left, dome, 16, FOOT - dome)
        rounded(s, stove, SLATE)
        s.swap(stove & ((Y - dome) % 9 == 8), "ujm", "huj")


def sheds(s: Sheet, left: int, count: int, top: int) -> None:
    for x in range(left, left + count * 14, 14):
        s.fill(poly(((x, top + 6), (x + 11, top), (x + 13, top + 6), (x + 13, FOOT), (x, FOOT))), "u")
        s.fill(poly(((x + 11, top + 1), (x + 13, top + 6), (x + 11, top + 6))), "m")
        s.fill(rect(x + 4, top + 10, 6, 2), "h")


def mist(s: Sheet) -> None:
    """It hides every foot, so that the yards below stand clear of them."""
    for colour, y, period in (("u", FOOT - 9, 80), ("d", FOOT - 4, 64)):
        streaks = (Y == y - 1) & (X % period < 50) | (Y == y - 3) & ((X + 30) % period < 28)
        s.fill(streaks | (Y >= y), colour)


def gasworks(s: Sheet) -> None:
    sheds(s, 0, 22, 124)
    gasholder(s, 126, 26, 102, 110, 3)
    gasholder(s, 60, 42, 78, 93, 4)
    tall_stack(s, 178, 60)
    hall(s, 160, 118, 38, BRICKWORK)
    water_tower(s, 296, 96)
    hall(s, 246, 122, 30, SLATE)
    mist(s)


def factories(s: Sheet) -> None:
    sheds(s, 120, 6, 120)
    sheds(s, 278, 3, 123)
    tall_stack(s, 118, 68)
    cannery(s, 10, 102)
    furnace(s, 226, 76)
    mist(s)


def smoke(frame: int, s: Sheet) -> None:
    """Each puff moves up to the next one's place in a loop, and the last dwindles away."""
    for n in reversed(range(5)):
        age = n + frame / SMOKE_FRAMES
        r = min(3 + age * 1.5, (5.15 - age) * 6.5)
        billow(s, 46 - age * 2.4 - age * age * 1.15, 30 - age * 7.6 + age * age * 0.66, r, ")*")


def flare(frame: int, s: Sheet) -> None:
    lean, tall = ((-1, 15), (-3, 13), (0, 12), (1, 14))[frame]
    for colour, size in (("N", 1.0), ("8", 0.68), ("9", 0.36)):
        spine = ((6, 14), (6.5, 14 - tall * size * 0.4), (6 + lean * size, 15 - tall * size))
        s.fill(stroke(spine, 4.4 * size, 0.6), colour)


def save() -> None:
    save_panels("middle", 58, 176, gasworks, factories)
    save_frames("smoke", 52, 30, (partial(smoke, frame) for frame in range(SMOKE_FRAMES)))
    save_frames("flare", 12, 16, (partial(flare, frame) for frame in range(4)))
