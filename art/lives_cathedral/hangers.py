"""What hangs from the top of the screen. Each ends in spikes that are tipped with the red of harm."""

from art.lives_cathedral.common import lancet, save_frames
from art.painter import Sheet, mirrored
from art.shapes import X, Y, edge, rect

SPIKE = "dslll .ssl. .rRR. ..R.. ..v.."
FISH_BONE = """
.....y
....yy
...Ayy
..AAyy
..AAAA
.....A
.AAAAA
.....A
..AAAA
.....A
...AAA
.....A
....AA
..AAAA
..AA..
"""
MASK = """
l...llllllll
ssssssssssss
dddddddddddd
.ddkkkdddddd
.ddkRRkkdddd
.ndkRyRRkddd
.nddkkkkkdsl
.nddddddddss
.ndddddddnkk
.nndkkkkkkkk
..ndkwwvvvvv
..nnkvwvvvvv
...nkkvvvvvv
...nndkkkkkk
....dsssllll
....nndddddd
"""
WEIGHT = """
............sl
...........ssl
............sl
....R.....ssll
....rrssssllll
.....sssslllww
.....dssslllww
.....dssslllll
.....dssssllll
...sddssssslll
.Rrsddssssssss
...dddssssssss
.....ddsssssss
.....dddssssss
.....ddddsssss
....rrdddddddd
....R...dddddd
..........dsll
...........ssl
............sl
............rR
.............R
.............r
"""


def barbs(s: Sheet, inset: int, y: int) -> None:
    s.grid("..l Rrs ..d", inset - 3, y)
    s.grid("..l Rrs ..d", 31 - inset, y, flip=True)


def portcullis(s: Sheet) -> None:
    """The gaps are closed with shadow, since bars across the moon would flash."""
    s.fill(rect(4, 0, 23, 101), "n")
    for x in (4, 13, 22):
        s.fill(rect(x, 0, 5, 106), "D")
        s.fill(rect(x, 0, 1, 106), "v")
        s.grid(SPIKE, x, 106)
    for y in range(9, 100, 11):
        for drop, colour in enumerate("lsd"):
            s.fill(rect(4, y + drop, 23, 1), colour)
        s.fill(rect(4, y + 1, 23, 1) & (X % 9 == 6), "i")
        s.fill(rect(4, y + 3, 23, 1), "k")
        barbs(s, 4, y)
    s.outline("k")


def pendant(s: Sheet) -> None:
    """Its stone is colder than that of the turrets, which can be landed on."""
    shaft = rect(6, 0, 19, 84)
    s.fill(shaft, "s")
    s.fill(shaft & (X < 9), "d")
    s.fill(edge(shaft, 2, 0), "l")
    for y in (12, 34, 56, 78):
        for x in (10, 17):
            s.fill(lancet(x, y - 14, 5, 12), ":")
        for drop, colour in enumerate("lsd"):
            s.fill(rect(4, y + drop, 23, 1), colour)
        s.fill(rect(6, y + 3, 19, 3), "n")
        for x in range(6, 24, 5):
            s.grid("dddd .dd.", x, y + 3)
        barbs(s, 4, y)
    for x, y in ((7, 101), (19, 101), (13, 106)):
        s.fill(rect(x, 90, 5, y - 90), "d")
        s.grid(SPIKE, x, y)
    s.grid(mirrored(MASK), 4, 84)
    s.outline("k")


def banner(s: Sheet) -> None:
    cloth = rect(4, 0, 23, 88) & (Y + abs(X - 15) * 2 // 3 < 88)
    s.fill(cloth, "?")
    s.fill(cloth & ((X < 9) | (X == 21)), ",")
    s.fill(edge(cloth, -2, 0) | edge(cloth, 2, 0), "D")
    s.fill(edge(cloth, 0, 3), "D")
    s.fill(rect(4, 79, 23, 2), "A")
    for y in (2, 31, 60):
        s.grid(mirrored(FISH_BONE), 10, y)
        s.fill(rect(4, y - 10, 23, 2), "A")
    s.grid(mirrored(WEIGHT), 2, 87)
    s.outline("k")


def save() -> None:
    save_frames("hanger", 32, 112, portcullis, pendant, banner)
