"""The name, in plump letters. The second o has sprouted."""

import numpy as np

from art.painter import Sheet
from art.shapes import Mask, Y, edge, grown, moved, nothing, oval, rect, shrunk, stamp, swept, tidy

LEFT, BASELINE = 66, 42
WIDTHS = {"H": 26, "o": 23, "t": 16, "h": 22, "u": 22, "s": 20, "e": 23}
GAP = 2
# The foot, the shade, the lower half, the upper half and the light.
HOT, HOUSE = "r?R;c", "CaAyx"
SPROUT = """
.....................ffffff..
..................fffhhhhhMf.
................ffhhhMMMMMNf.
.fffff.........fhhMMMMMMNmmf.
fhhhhhfff.....fhMMMMMMNNmmmf.
fMMMMMhhhf....fhMMMMNNmmmmf..
fmNNMMMMMhf..fhMMMNNmmmmmEf..
fmmmNNMMMMhf.fMMMNmmmmmmEf...
.fmmmmNNMMMf.fMMNmmmmmEEf....
.fEmmmmmNMMMffMNmmmEEEff.....
..fEEmmmmNNMfMNmEEEfff.......
...ffEEEEmmNMNmffff..........
.....ffffffmNmf..............
..........fmNmf..............
..........fmNEf..............
..........fEmEf..............
"""
LETTER_S = """
......xxxxxxxxx.....
....xxxxxxxxxxxxx...
..xxxxxxxxxxxxxxxx..
.xxxxxxxxxxxxxxxxxx.
.xxxxxxxxxxxxxxxxxx.
xxxxxxxxxxxxxxxxxxx.
xxxxxxxx.....xxxxx..
xxxxxxxx............
xxxxxxxxxxx.........
xxxxxxxxxxxxxxx.....
.xxxxxxxxxxxxxxxx...
..xxxxxxxxxxxxxxxx..
...xxxxxxxxxxxxxxxx.
.....xxxxxxxxxxxxxxx
.........xxxxxxxxxxx
............xxxxxxxx
.xxxxx......xxxxxxxx
xxxxxxxxxxxxxxxxxxxx
xxxxxxxxxxxxxxxxxxx.
xxxxxxxxxxxxxxxxxxx.
.xxxxxxxxxxxxxxxxx..
..xxxxxxxxxxxxxx....
.....xxxxxxxxx......
"""


def letter(name: str, left: int, base: int) -> Mask:
    def bar(x: int, top: int, width: int, height: int) -> Mask:
        return rect(left + x + 2, base - top, width - 4, height) | rect(left + x, base - top + 1, width, height - 2, 1)

    def bowl(x: float, y: float, rx: float, ry: float) -> Mask:
        return oval(left + x, base - y, rx, ry, power=2.4)

    match name:
        case "H":
            return bar(0, 33, 9, 33) | bar(17, 33, 9, 33) | bar(2, 20, 22, 7)
        case "o":
            return bowl(11.5, 11.5, 11.5, 11.5) & ~bowl(11.5, 11.5, 3.6, 5)
        case "t":
            hook = bowl(11.5, 8, 8.5, 8) & (Y >= base - 8) & rect(left, 0, 12, base) & ~rect(left + 11, base - 9, 9, 3)
            return np.asarray(
                bar(3, 30, 8, 24) | hook | rect(left, base - 23, 16, 6, 1) | rect(left + 8, base - 6, 8, 6, 1)
            )
        case "h":
            shoulder = bowl(12.5, 13, 9.5, 10) & (Y < base - 12) & ~bowl(11, 10, 3, 6)
            return np.asarray(bar(0, 33, 8, 33) | bar(14, 15, 8, 15) | shoulder)
        case "u":
            cup = bowl(11, 10, 11, 10) & (Y >= base - 11) & ~bowl(11, 13, 3, 6)
            return np.asarray(bar(0, 23, 8, 15) | bar(14, 23, 8, 23) | cup)
        case "s":
            return stamp(LETTER_S, left, base - 23)
        case _:
            eye = bowl(11.5, 14, 3.8, 3.6) & (Y < base - 14)
            mouth = rect(left + 8, base - 9, 16, 3, 1) | rect(left + 21, base - 9, 3, 9)
            return np.asarray(bowl(11.5, 11.5, 11.5, 11.5) & ~eye & ~mouth)


def paint(s: Sheet) -> None:
    letters, word, left = [], nothing(), LEFT
    for name in "Hothouse":
        letters.append(tidy(letter(name, left, BASELINE)))
        word |= letters[-1]
        left += WIDTHS[name] + GAP
    # The gaps between the letters are closed, so that the name is one solid sign.
    depth = swept(word, 0, 2)
    backing = grown(swept(swept(moved(depth, -1, -1), 2, 0), 0, 2))
    s.fill(backing | shrunk(shrunk(grown(grown(backing)))), "v")
    s.grid(SPROUT, 159, 3)
    for number, shape in enumerate(letters):
        ramp = HOT if number < 3 else HOUSE
        s.fill(shape, ramp[2])
        s.fill(shape & (Y < BASELINE - 11), ramp[3])
        s.fill(edge(shape, 1, 2), ramp[1])
        s.fill(edge(shape, 0, 1) & (Y > BASELINE - 6), ramp[0])
        inside = shrunk(shape)
        shine = (edge(inside, -1, -1) | edge(inside, 0, -1)) & moved(inside, -2, -2)
        s.fill(shine & (Y < BASELINE - 14), ramp[4])
    s.outline("w")
    s.fill(swept(s.mask, 0, 2) & ~s.mask & (Y > BASELINE), "8")
