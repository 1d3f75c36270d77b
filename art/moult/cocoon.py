"""The cocoon, a swaddle of silk with a face looking out."""

from art.painter import Sheet
from art.shapes import Mask, X, Y, blob, edge, grown, line, moved, nothing, oval, poly, stroke, tidy

OUTLINE = ((16, 7), (22, 10), (28, 20), (30, 32), (27, 44), (21, 51), (16, 54), (11, 51), (6, 44), (3, 32),
           (5, 20), (11, 10))  # fmt: skip
# The lower edge of each turn of silk, from the bottom up.
TURNS = (
    ((4, 44), (16, 50), (28, 48)),
    ((6, 48), (18, 45), (32, 36)),
    ((0, 32), (14, 39), (30, 43)),
    ((2, 39), (18, 36), (32, 28)),
    ((2, 22), (16, 15), (28, 14)),
    ((6, 11), (16, 13), (30, 21)),
)
TEAR = ((16, 19), (19, 24), (23, 22), (22, 28), (26, 31), (23, 35), (27, 40), (24, 50), (9, 50), (6, 40), (10, 36),
        (6, 30), (11, 28), (10, 22), (14, 24))  # fmt: skip
CRACK = ((3, 35), (8, 40), (12, 36), (17, 42), (21, 36), (25, 40), (30, 34))
ASLEEP = """
.k...k...k...k.
..kkk.....kkk..
HH...........HH
.HH..k...k..HH.
......kkk......
"""
AWAKE = """
..kkk.....kkk..
.kwwkk...kwwkk.
.kwkkk...kwkkk.
.kkkBk...kkkBk.
H.kkk.....kkk.H
HH....kkk....HH
......kRk......
.......k.......
"""
SPARKLE = "..y.. ..y.. yywyy ..y.. ..y.."


def crack() -> Mask:
    mask = nothing()
    for start, end in zip(CRACK, CRACK[1:]):
        mask |= line(start, end)
    return mask


def silk(s: Sheet, ramp: str) -> Mask:
    """`ramp` is the seams, the shade, the body and the light."""
    shell = blob(OUTLINE)
    with s.part("e") as p:
        p.fill(stroke([(17, 2), (17, 9)], 1.2) | oval(17, 1, 4, 2), ramp[2])
        p.fill(shell, ramp[1])
        p.fill(shell & moved(shell, -4, -2), ramp[2])
        p.fill(shell & tidy(oval(12, 25, 9, 19)), ramp[3])
        for turn in TURNS:
            seam = line(*turn) & shell
            p.swap(moved(seam, 0, 1) & shell, ramp[2:], ramp[1:3])
            p.swap(seam, ramp[1:], ramp[0] * 2 + ramp[1])
    return shell


def face(s: Sheet, awake: bool) -> None:
    hole = tidy(oval(16.5, 26, 9.5, 8.2, power=2.1))
    s.fill(grown(hole), "e")
    s.fill(hole, "L")
    s.fill(edge(hole, 1, 1), "M")
    s.fill(edge(hole, 0, -2), "N")
    s.grid(AWAKE if awake else ASLEEP, 9, 23 if awake else 25)


def whole(s: Sheet) -> None:
    silk(s, "Tzcw")
    face(s, False)


def glowing(s: Sheet) -> None:
    shell = silk(s, "Ayxw")
    s.swap(Y > 4, "e", "C")
    s.fill(grown(grown(shell)) & ~s.mask, "A")
    face(s, False)
    for x, y in ((0, 7), (28, 4), (28, 49)):
        s.grid(SPARKLE, x, y, old="y", new="A")


def cracking(s: Sheet) -> None:
    shell = silk(s, "Tzcw")
    face(s, True)
    split = crack() | line((17, 42), (15, 46)) | line((15, 46), (18, 50))
    s.swap(grown(grown(split)), "Tzc", "AAy")
    s.fill((split | moved(split, 0, 1)) & shell, "e")
    s.grid("A.. .A. ... ... AA.", 0, 27)
    s.grid("..A .A. ... ... .AA", 31, 26)
    s.grid(".e. ewe ece .e.", 2, 48)
    s.grid(".ee. ewce .ee.", 27, 50)


def empty(s: Sheet) -> None:
    """Burst from the face down, so that the inside of its back shows."""
    shell = silk(s, "Tzcw")
    tear = poly(TEAR)
    s.fill(grown(tear) & shell, "e")
    s.fill(tear & shell, "O")
    s.fill(tear & oval(17, 42, 8, 14), "t")
    s.fill(tear & oval(17, 46, 5, 8), "T")
    s.fill(edge(tear, 0, -2) & shell, "o")
    s.fill(Y > 45 + abs(X % 6 - 3) - abs(X - 16) // 5, ".")
    s.fill(edge(s.mask, 0, 1), "e")
    s.fill(line((9, 46), (8, 50), (10, 54)) | line((21, 47), (22, 50), (21, 52)), "w")
