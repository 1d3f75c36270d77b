"""The conveyor belt, the steam vent and the lid that rides on a jet."""

from functools import partial

from art.lives_works.common import save_frames
from art.painter import Sheet
from art.shapes import X, Y, rect

BELT_END = """
...kkkkk
.kkyyyyy
.kAAAAAA
k?nnnnnn
k?nn{{nn
k?n{]]{n
k?n{kk{n
k?n]{{]n
k?nn]]nn
.k?nnnnn
.kk&&&&&
...kkkkk
"""
VENT = """
...kkkkkkkkkkkkkkkkkk...
..k,}}}lllllllwwwwlllk..
..k]{{{{{{{{{{{{{{{{{k..
...kkkkkkkkRRkkkkkkkk...
....kn[[[[RwwR[[[[]k....
....kn[[[[rwwr[[[[]k....
...knn[[[rrwwrr[[[]]k...
...kn[[[[rrrrrr[[[[]k...
..knn[[[rrrwwrrr[[[]]k..
.kkkkkkkrrrrrrrrkkkkkkk.
k?&&&@@@@@@@@AAAAAccccAk
kkkkkkkkkkkkkkkkkkkkkkkk
"""
LID = """
...........kkkkkk...........
..........k@Aywwyk..........
.......kkkkk&@AAkkkkk.......
.....kk@AAyykkkkyywwykk.....
....k@@AAyyyyyyyywwwwyyk....
...k&@@AAAyyyyyyyyywwyyAk...
.kkk&&@@AAAAAAyyyyyyyyAAkkk.
k@AAyyyyyyyyyyyywwwwwwwyyyyk
k&&@@@@@@AAAAAAAAAAAAAAAAA@k
.kkkkkkkkkkkkkkkkkkkkkkkkkk.
"""


def belt(frame: int, s: Sheet) -> None:
    for y, colour in enumerate("kyAnnnnnnn&k"):
        s.fill(rect(0, y, 16, 1), colour)
    point = abs(Y - 6)
    s.fill(rect(0, 3, 16, 7) & ((X + point - frame * 4) % 16 < 6), ">")


def lid(tilt: int, s: Sheet) -> None:
    for x, column in enumerate(zip(*LID.split())):
        s.grid(" ".join(column), x, 1 + tilt * round((x - 13.5) / 10))


def save() -> None:
    save_frames("belt", 16, 12, (partial(belt, frame) for frame in range(4)))
    save_frames("belt_end", 8, 12, [lambda s: s.grid(BELT_END, 0, 0)])
    save_frames("vent", 24, 12, [lambda s: s.grid(VENT, 0, 0)])
    save_frames("lid", 28, 12, (partial(lid, tilt) for tilt in (0, -1, 1)))
