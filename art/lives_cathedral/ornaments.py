"""What is laid on a roof's face: a rose window, a lancet, a gargoyle and an owl.

Inside its ink, a row may brighten only once, or it would flash. So the leading is pale, and hue does the drawing.
"""

from art.lives_cathedral.common import disc, lancet, save_frames
from art.painter import Sheet, mirrored
from art.rooftops.common import gable, sided
from art.shapes import X, Y, edge, grown, moved, rect

ROSE = """
........KKK
......KKKLL
....KKKKLLL
...KJJJKLLL
..KJJJJKLLL
..KJJJJJKLL
.KKJJJJJKLL
.KKKKJJJNKL
KKLLLKKNNNN
KLLLLLLKNww
KLLLLLLLNww
"""
GARGOYLE = """
.......k.......
......k_k......
......k_kkkkkkk
......k__}}}}}}
kk....k________
k_kkkkk________
k____kk[kkk____
k_[[__k[kyyyk__
k_[|[[k[kyykk__
k_|[|[k[_kkk___
k_|[|[k[_____k_
k_|[|[k[k______
k_|[|[k[[kkkkkk
k[k[|[kk[[kw???
kk.k|[|kk[[kk??
....k[|k[kkkkk?
.....kk__[k[[kk
.....k___[k____
.....k___[k____
.....k[__[k[___
....k______k[[[
....k_k_k_kkkkk
"""
OWL = """
.tt.....
.ttt.ttt
.ttttttt
.t~~~~``
t~~AAA~~
t~AkkAA~
t~AkkAA~
tt~AAA~A
ttt~~~~A
t/ttt~~~
t/tt~~xx
t/tt~~~x
t//t~~xx
.t/t~~~x
..ttt~~~
....aaaa
"""


def dormer(s: Sheet, left: int, width: int, rise: int) -> None:
    """A stone gable with a copper coping, on a sill."""
    middle = left + width / 2
    with s.part("k") as p:
        head = gable(middle, 1, width / 2 + 2, rise)
        sided(p, head | rect(left, rise, width, 33 - rise), "/]", left + 2)
        p.fill(edge(head, 0, -5), "_")
        sided(p, edge(head, 0, -3), "$%", middle - 0.5)
        p.fill(edge(head, 0, -1) & (X >= middle - 1), "I")
        p.fill(rect(left - 1, 32, width + 2, 1), "~")
        p.fill(rect(left - 1, 33, width + 2, 2), "]")


def rose_window(s: Sheet) -> None:
    with s.part("k") as p:
        ring = disc(15.5, 16.5, 14.4)
        p.fill(ring, "]")
        p.fill(edge(ring, 0, -2) & (Y < 5), "~")
        p.fill(edge(ring, -1, 2), "/")
        p.fill(disc(15.5, 16.5, 11.4), "_")
        half = mirrored(ROSE).split()
        p.grid(" ".join(half + half[-2::-1]), 5, 6)


def lancet_window(s: Sheet) -> None:
    dormer(s, 6, 19, 14)
    light = lancet(10, 10, 11, 21)
    s.fill(grown(light), "_")
    s.fill(light, "L")
    s.fill(light & (Y + abs(X - 15) > 27), "J")
    s.fill(light & (Y + abs(X - 15) > 30), "g")
    s.grid(mirrored("...N ..KN ..NN .KNw .KNw ..KN ...K ..xx ..xx ..xx ..xx .KKK"), 12, 15)


def gargoyle(s: Sheet) -> None:
    """It is dark enough for its ink not to flash."""
    with s.part("k") as p:
        bracket = rect(3, 24, 25, 4) | rect(7, 28, 17, 3) | rect(12, 31, 7, 3, 1)
        p.fill(bracket, "]")
        p.fill(bracket & (Y == 24), "~")
        p.fill(bracket & ((Y == 28) | (Y == 31)), "_")
    s.grid(mirrored(GARGOYLE), 1, 2)


def owl(s: Sheet) -> None:
    dormer(s, 4, 23, 13)
    niche = lancet(7, 9, 17, 23)
    s.fill(niche, "_")
    s.fill(niche & moved(niche, -1, 2), "@")
    s.grid(mirrored(OWL), 8, 16)


def save() -> None:
    save_frames("ornament", 32, 36, rose_window, lancet_window, gargoyle, owl)
