"""Windows in the roofs. Each row brightens towards the glass and dips there once at most, so that it does not flash."""

from art.lives_terraces.common import outline, save_frames
from art.painter import Sheet
from art.rooftops.common import arch, gable, sided
from art.shapes import X, Y, edge, grown, moved, oval, rect, tidy

GERANIUMS = """
    .>OO>>>>>>OO>>>>>>OO>.
    >ONNO>>>>ONNO>>>>ONNO>
    >>NM>>==>>NM>>==>>NM>>
    =>==>===>==>===>==>==>
"""
DOG = """
    ....-////-....
    .,,,//////,,,.
    ,,,/k////k/,,,
    ,,,/k////k/,,,
    ,,,////////,,,
    ,,,-//kk//-,,,
    ,,,-//////-,,,
    ...-/,,,,/-...
    ....-/NN/-....
    ...$$$NN$$$...
    ..--///////-..
"""
MOUSE = """
    .zzz....zzz.
    zccczzzzcccz
    zccczzzzcccz
    .zzzzzzzzzz.
    ..zzkzzkzz..
    ..zzkzzkzz..
    ...zzcczz...
    ....zzzz....
    ...zzcczz...
"""
RIM = "|"


def sill(s: Sheet, top: int) -> None:
    for y, colour in enumerate("^l`", top):
        s.fill(rect(2, y, 28, 1), colour)


def gabled_dormer(s: Sheet) -> None:
    front = gable(16, 1, 15, 14)
    sided(s, rect(4, 13, 24, 19) | front, "de", 7)
    s.fill(moved(edge(front, 0, -5), 0, 2) & s.mask, "d")
    window = arch(10, 13, 12, 16)
    s.fill(grown(window), ":")
    s.fill(window, "y")
    s.fill(window & ((X == 15) | (X == 16)), "^")
    s.fill(window & (Y == 20), "/")
    s.fill(window & (Y < 16), "A")
    sided(s, edge(front, 0, -5), "-/", 16)
    sided(s, edge(front, 0, -3), "/a", 16)
    s.grid(GERANIUMS, 5, 26)
    for y, colour in enumerate(":~|_", 30):
        s.fill(rect(3, y, 26, 1), colour)
    outline(s, RIM)


def skylight(s: Sheet) -> None:
    """It mirrors the sunset."""
    frame = rect(5, 5, 22, 23)
    s.fill(frame, "~")
    s.fill(frame & ((Y == 5) | (Y == 26)), ":")
    glass = rect(8, 8, 16, 17)
    for colour, y in zip("234567", (8, 11, 14, 17, 20, 23)):
        s.fill(glass & (Y >= y), colour)
    s.fill(glass & (abs(X + Y - 29) < 2), "9")
    s.fill(glass & (Y == 16), "|")
    s.fill(edge(glass, 0, -1) | edge(glass, -1, 0), "_")
    s.fill(rect(4, 27, 24, 2), "`")
    outline(s, RIM)


def round_window(s: Sheet) -> None:
    """A mouse looks out of it."""
    hood = tidy(arch(4, 4, 24, 25)) | rect(14, 2, 4, 3)
    sided(s, hood, "hj", 7)
    s.fill(hood & (Y < 7), "^")
    s.fill(tidy(oval(16, 17, 9.5, 9.5)), ":")
    glass = tidy(oval(16, 17, 8, 8))
    s.fill(glass, "y")
    s.fill(glass & oval(16, 19, 7, 7), "7")
    s.grid(MOUSE, 10, 16)
    sill(s, 27)
    outline(s, RIM)


def dog_dormer(s: Sheet) -> None:
    sided(s, rect(4, 9, 24, 21), "fg", 7)
    s.fill(rect(7, 12, 18, 17), "g")
    glass = rect(8, 13, 16, 16)
    s.fill(glass, "y")
    s.fill(glass & (Y < 16), "A")
    s.grid(DOG, 9, 18)
    s.cel(tidy(oval(16, 9, 15, 6, power=2.4)) & (Y < 9), "`l^", 1, side=-1)
    s.fill(rect(4, 9, 24, 2), "$")
    sill(s, 29)
    outline(s, RIM)


def save() -> None:
    save_frames("ornament", 32, 36, [gabled_dormer, skylight, round_window, dog_dormer])
