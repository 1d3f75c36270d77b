"""Paints the map's picture and its twine."""

import numpy as np

from art.knots_map import trellis
from art.knots_map.places import PLACES
from art.painter import Sheet
from art.palette import Palette
from art.shapes import Point, X

PALETTE = Palette("knots_map")


def knots() -> list[Point]:
    lines = (PALETTE.folder / "places.txt").read_text("utf-8").splitlines()
    return [(int(words[1]), int(words[2])) for words in map(str.split, lines) if words[:1] == ["knot"]]


def garden() -> Sheet:
    s = Sheet(PALETTE, "f")
    for number, paint in enumerate(PLACES):
        place, left = Sheet(PALETTE), trellis.LEFT + number * trellis.PITCH
        paint(place)
        place.px[:] = np.roll(place.px, left, axis=1)
        s.put(place, X >= left)
    trellis.arches(s, len(PLACES))
    trellis.hedge(s)
    return s


def main() -> None:
    PALETTE.save("garden", garden().cut())
    twine = Sheet(PALETTE)
    trellis.twine(twine, knots())
    PALETTE.save("twine", twine.cut(h=trellis.FOOT))


if __name__ == "__main__":
    main()
