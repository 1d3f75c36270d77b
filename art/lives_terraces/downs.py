"""The far layer: open country, with a windmill, and the cathedral that the cat will reach at midnight."""

import random
from functools import partial

from art.lives_terraces.common import MIDDLE, Strip, poplar, save_frames, skyline
from art.painter import Sheet
from art.rooftops.common import sided
from art.shapes import Mask, X, Y, below, edge, local, moved, oval, poly, rect

BOTTOM = 116
COPSE = "...]][.... ..]]]][.]. .]]]]]]]][ ]]]]]]]]]] ]]]]]]]]]]"
BUSH = ".][. ]]][ ]]]]"
FARM = ".]....... .]]]]]].. ]]]]]]]]. [[[))))).. [[[)77)).. [[[))))).."
CATHEDRAL = """
    ...x........x...................
    ...x........x...................
    ..xxx......xxx..........x.......
    ..xxx......xxx..........x.......
    ..xxx......xxx.........xxx......
    .xxxxx....xxxxx........xxx......
    .xxxxx....xxxxx........xxx......
    xxxxxxx..xxxxxxx......xxxxx.....
    .xx7xx.xx.xx7xx.......xxxxx.....
    .xx7xxxxxxxx7xx.xxxxxxxxxxxxx...
    .xxxxxxxxxxxxxxxxxxxxxxxxxxxxx..
    .xxxxxx77xxxxxxxxxxxxxxxxxxxxxx.
    .xxxxxx77xxxxxxxxxxxxxxxxxxxxxx.
    .xxxxxxxxxxxxxxxx7xxx7xxx7xxxxx.
    .xxxxxxxxxxxxxxxx7xxx7xxx7xxxxxx
"""


def mound(top: int, half: int, lean: int) -> Mask:
    drop = 112 - top
    slope = ((-1, 1), (-0.6, 0.5), (-0.25, 0.1), (0, 0), (0.25, 0.12), (0.6, 0.55), (1, 1))
    points = [(MIDDLE + u * half + lean * (1 - abs(u)), top + v * drop) for u, v in slope]
    return below(points) & rect(MIDDLE - half + 1, 0, 2 * half - 1, BOTTOM)


def fields(s: Sheet, hill: Mask, seed: int) -> None:
    """A patchwork, whose hedges follow the slope."""
    rng = random.Random(seed)
    s.fill(hill, "[")
    for depth in (5, 13, 23):
        band = moved(hill, depth - 12, depth) & hill
        s.fill(band, "[")
        for x in range(rng.randrange(20), 320, 58):
            plot = band & (X + Y * 2 >= x + 160) & (X + Y * 2 < x + 160 + rng.randint(22, 34))
            s.fill(plot, rng.choice("{{)"))
            s.fill(edge(plot, -2, 0), "]")
        s.fill(edge(band, 0, -1), "]")
        for x in range(70 + rng.randrange(20), 250, 37):
            s.grid(rng.choice((BUSH, BUSH, COPSE)), x, skyline(band, x + 2) - 3)
    s.fill(edge(hill, 1, -1) & (X > MIDDLE - 10), "(")


def mist(s: Sheet) -> None:
    """It lies in the valley, so that the viaduct's arches stand out."""
    haze = Sheet(s.palette)
    haze.bands("[{)(", (90, 95, 100), seed=3)
    s.put(haze, haze.where("{)(") & (Y < BOTTOM))


def windmill(s: Sheet, foot: int) -> None:
    tower = poly([(MIDDLE - 3, foot - 15), (MIDDLE + 3, foot - 15), (MIDDLE + 5, foot), (MIDDLE - 5, foot)])
    sided(s, tower, "][", MIDDLE + 1)
    s.fill(oval(MIDDLE + 0.5, foot - 15, 4.5, 4) & (Y < foot - 14), "]")
    s.fill(rect(MIDDLE, foot - 6, 2, 3), "7")


def sails(s: Sheet, step: int) -> None:
    for arm in range(4):
        along, across = local(13.5, 13.5, arm * 90 + step * 15 + 45)
        s.fill((along > 4) & (along < 13) & (across > 0) & (across < 3.4), "{")
        s.fill((along > 0) & (along < 13) & (abs(across) < 0.7), "[")


def save() -> None:
    strip = Strip(640)
    for x, top, half, lean in ((130, 70, 150, -10), (330, 73, 150, 20), (520, 69, 159, 0)):
        with strip.piece(x) as s:
            ridge = mound(top, half, lean)
            s.fill(ridge, ")")
            s.fill(ridge & ~moved(ridge, -14, 1) | edge(ridge, 0, -1), "(")
            if x == 520:
                s.grid(CATHEDRAL, MIDDLE - 16, top - 15, old="x7", new=")(")
                s.fill(rect(MIDDLE - 15, top, 31, 2), ")")
    for x, top, half, lean in ((20, 73, 140, 0), (440, 79, 120, 10), (160, 82, 100, -10), (306, 72, 110, 0)):
        with strip.piece(x) as s:
            hill = mound(top, half, lean)
            for dx, height in ((-38, 11), (-27, 14)):
                poplar(s, MIDDLE + dx, skyline(hill, MIDDLE + dx) + 2, height, "][")
            if x == 306:
                windmill(s, top + 1)
            else:
                s.grid(FARM, MIDDLE + lean, top - 5)
                s.grid(COPSE, MIDDLE + lean + 9, top - 3)
            fields(s, hill, x)
    for x in (160, 480):
        with strip.piece(x) as s:
            mist(s)
    strip.save("downs", 52, BOTTOM)
    save_frames("sails", 27, 27, [partial(sails, step=step) for step in range(6)])
