"""The gardens' ground: each season's lawn, and the textures that fill a map's soil, paths, ice and light."""

import random

import numpy as np

from art.painter import Sheet
from art.palette import Palette
from art.shapes import Field, Mask, X, Y

PALETTE = Palette("gardens")

BLADES = np.array([int(height) for height in "00120003210000110023100001320"])
TUFTS = ("x...x xx.xx .x.x.", "..x... x.x..x xxx.xx .x..x.", ".x.. .x.x xxxx")
FURROWS = ("ff......ff .ffffffff.", "f....f...f .ffff.fff.", "f........f .fff..fff.", ".......... ..fffff...")
CLODS = (".hh. hggf .ff.", "XX... ff.XX ...ff", ".XXX.. Xgggf. .fff.X .....f")
GRIT = (".XX. XXXX .gg.", "XXXX..XX", ".XXX... XXXXX.X")
CROWNS = (
    "...++.00... .0++++0009. 00++0000999 .0000099998 99099999898 .89989988.. ..88.88....",
    ".++..000... .0+++++009. 90000000999 000990099.. .0099999998 99998999988 ..8..88....",
    "....+++.... ..+++++009. .0+00000009 90000900999 .9009999998 .899989988. ...88..8...",
)
TURNED_LEAVES = ("..zy .yyx yxx. 8...", "uut. .tts ..s8")
DRIFTS = ("...dddd..... .dd....dd... d..bbbbbbbb.", "..ddd... dd.bbbbb", "..dddddd.. dd..bbbbbb")


def rim(y: Field, waviness: float = 0.1) -> Field:
    """Grows from 0 in the middle of the screen to about 1 at its edge, in broad waves."""
    wave = np.sin(X / 15 + 1 + np.sin(y / 7)) + np.sin(y / 5.5 + X / 37) + np.sin(X / 29 - y / 11)
    return np.asarray(abs((X - 150) / 184) ** 3 + abs((y - 98) / 80) ** 3 + wave * waviness)


def ragged_rows() -> Field:
    """Each pixel's row, give or take a blade, so that tones meet in grass and not in dither."""
    return np.asarray(Y + BLADES[(X + Y // 12 * 7) % len(BLADES)], np.float64)


def add_tufts(sheet: Sheet, share: float) -> None:
    rng = random.Random(3)
    for left in range(0, 320, 22):
        for top in range(10, 176, 15):
            x, y = left + rng.randrange(10), top + rng.randrange(9)
            if rng.random() < share:
                tone = {"d": "c", "c": "b", "b": "c"}[str(sheet.px[y, x])]
                sheet.grid(rng.choice(TUFTS), x, y, old="x", new=tone)
                sheet.grid(rng.choice(TUFTS), x + 6, y + 2, old="x", new=tone)


def meadow() -> Sheet:
    sheet, far = Sheet(PALETTE, "c"), rim(ragged_rows())
    sheet.fill(far < 0.45, "d")
    sheet.fill(far > 0.86, "b")
    add_tufts(sheet, 0.6)
    return sheet


def mown_lawn() -> Sheet:
    sheet, y = Sheet(PALETTE, "c"), ragged_rows()
    sheet.fill((y + X / 4) // 15 % 2 == 0, "d")
    sheet.fill(rim(y) > 1.02, "b")
    add_tufts(sheet, 0.25)
    return sheet


def snowfield() -> Sheet:
    sheet, far, rng = Sheet(PALETTE, "c"), rim(Y + 2 * np.sin(X / 9), 0.13), random.Random(5)
    sheet.fill(far < 0.5, "d")
    sheet.fill(far > 1, "b")
    for left in range(0, 320, 26):
        for top in range(12, 176, 17):
            if rng.random() < 0.6:
                sheet.grid(rng.choice(DRIFTS), left + rng.randrange(14), top + rng.randrange(9))
    return sheet


def tiled_floor() -> Sheet:
    sheet = Sheet(PALETTE, "c")
    along, across = X + 2 * Y, X - 2 * Y
    sheet.fill((along // 24 + across // 24) % 2 == 0, "d")
    sheet.fill((along % 24 < 2) | (across % 24 < 2), "b")
    return sheet


def furrows() -> Sheet:
    """The sun falls on its middle. A scallop under each cell shows the grid without a chequerboard."""
    sheet, rng = Sheet(PALETTE, "g"), random.Random(1)
    wave = np.sin(X / 23 + np.sin(Y / 9) * 1.4) + np.sin(Y / 13 + X / 41) + np.sin(X / 3.1 + Y * 1.7) * 0.25
    sheet.fill(rim(Y + np.sin(X / 4), 0.03) + wave * 0.07 < 0.1, "X")
    for y in range(10, 180, 10):
        for x in range(0, 320, 10):
            sheet.grid(rng.choice(FURROWS), x, y + 8)
            if rng.random() < 0.09:
                sheet.grid(rng.choice(CLODS), x + 2, y + 2)
    return sheet


def hedge_leaves() -> Sheet:
    """A clump on each cell, lit from the upper left, and darker ones between."""
    sheet, rng = Sheet(PALETTE, "9"), random.Random(4)
    for y in range(-2, 60, 10):
        for x in range(0, 80, 10):
            sheet.grid(rng.choice(CROWNS), x + 5, y + 5, old="+0", new="09")
            sheet.grid(rng.choice(CROWNS), x - 1, y)
    return sheet


def hedge_turning() -> Sheet:
    sheet, rng = hedge_leaves(), random.Random(6)
    for y in range(0, 60, 10):
        for x in range(0, 80, 10):
            if rng.random() < 0.25:
                sheet.grid(rng.choice(TURNED_LEAVES), x + rng.randrange(2, 5), y)
    return sheet


def gravel() -> Sheet:
    sheet, rng = Sheet(PALETTE, "h"), random.Random(2)
    for y in range(0, 40, 4):
        for x in range(0, 70, 17):
            if rng.random() < 0.4:
                sheet.grid(rng.choice(GRIT), x + rng.randrange(9), y)
    return sheet


def ice_sheet() -> Sheet:
    """Long gleams, and a dot at each cell's corner to count slides by."""
    sheet, slant = Sheet(PALETTE, "j"), (X + Y) % 90
    sheet.fill((slant < 9) | ((slant > 12) & (slant < 15)) | ((slant > 50) & (slant < 54)), "k")
    sheet.fill((X % 10 == 9) & (Y % 10 == 9), "i")
    return sheet


def light(mask: Mask) -> Sheet:
    sheet = Sheet(PALETTE)
    sheet.fill(mask, "X")
    return sheet


def low_sun() -> Sheet:
    """Light between trees, lying the same way as the shadows."""
    across = Y - X * 3 // 8
    beams = ((-104, 14), (-62, 18), (-30, 34), (14, 6), (40, 30), (92, 12), (120, 26))
    return light(np.any([(across > start) & (across < start + width) for start, width in beams], axis=0))


def pane_light() -> Sheet:
    """Light through a roof, between the shadows of its glazing bars."""
    return light(((X - Y // 2) % 44 > 5) & (Y % 52 > 4))


def lamplight() -> Sheet:
    """What a fire throws on the snow."""
    sheet = Sheet(PALETTE)
    far = ((X - 34 + np.array([2, -1, 1, -2, 0])[Y % 5]) / 32) ** 2 + ((Y - 13) / 13) ** 2
    for reach, colour in ((1, "&"), (0.6, "?"), (0.25, "@")):
        sheet.fill(far < reach, colour)
    return sheet


def main() -> None:
    for paint in (meadow, mown_lawn, snowfield, tiled_floor, furrows, low_sun, pane_light):
        PALETTE.save(paint.__name__, paint().cut())
    for paint in (hedge_leaves, hedge_turning):
        PALETTE.save(paint.__name__, paint().cut(w=80, h=60))
    PALETTE.save("lamplight", lamplight().cut(w=69, h=27))
    PALETTE.save("gravel", gravel().cut(w=85, h=42))
    PALETTE.save("ice_sheet", ice_sheet().cut(w=90, h=90))


if __name__ == "__main__":
    main()
