"""The great leaf that the caterpillar lies on."""

import numpy as np

from art.painter import Sheet
from art.shapes import Mask, X, Y, blob, edge, grown, line, moved, oval, spline, stroke, swept, tidy

RIM = ((-8, 160), (6, 148), (50, 143), (120, 142), (200, 142), (262, 144), (298, 143), (317, 135), (309, 153),
       (280, 169), (220, 177), (140, 178), (70, 177), (20, 172))  # fmt: skip
RIB = ((-6, 162), (30, 160), (100, 160), (180, 160), (250, 158), (292, 152), (315, 138))
BITES = ((291, 164, 6, 6), (282, 169, 6, 6), (299, 160, 5, 4), (30, 174, 6, 5), (39, 176, 5, 5))


def shape() -> Mask:
    body = blob(RIM)
    for bite in BITES:
        body &= ~oval(*bite)
    return tidy(body)


def silhouette() -> Mask:
    return grown(shape() | moved(shape(), 0, 2))


def paint(s: Sheet) -> None:
    body = shape()
    xs, ys = zip(*spline(RIB))
    near = Y > np.interp(X, xs, ys)
    with s.part("!") as p:
        p.fill(moved(body, 0, 2), "$")
        p.fill(body, "%")
        for x in range(-20, 290, 34):
            y = float(np.interp(x, xs, ys))
            for side, bend, reach in ((-1, 14, 38), (1, 12, 34)):
                vein = line((x, y), (x + bend, y + side * 10), (x + reach, y + side * 20))
                p.fill(body & swept(vein, 17, 0), "&")
                p.fill(body & swept(vein, -2, 0), "$")
                p.fill(body & vein, "*")
        p.swap(body & near, "*&%", "&%$")
        p.fill(edge(body, 0, 1), "&")
        p.fill(edge(body, 0, -1), "*")
        p.cel(stroke(RIB, 3, 0.8), "$&*", 1)
