"""A canvas with curved shapes and cast shadows."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from art import shapes
from art.painter import Sheet
from art.props.canvas import PALETTE, Canvas, Mask, Point, shift

# The surface under the tray, from its deepest shade to full sun.
GROUND = "7abcd"
SHADES = PALETTE.shade | dict(zip(GROUND[1:], GROUND)) | {"7": "7"}


def towards(start: Point, degrees: float, length: float, squash: float = 1) -> Point:
    """Angles run anticlockwise from the right, as they do for `Canvas.leaf`."""
    angle = math.radians(degrees)
    return start[0] + math.cos(angle) * length, start[1] - math.sin(angle) * length * squash


class Page(Canvas):
    def _cut(self, mask: Mask) -> Mask:
        return mask[: self.h, : self.w]

    def blob(self, *points: Point) -> Mask:
        return self._cut(shapes.blob(points))

    def below(self, *points: Point) -> Mask:
        return self._cut(shapes.below(points))

    def thread(self, *points: Point) -> Mask:
        return self._cut(shapes.line(*points))

    def taper(self, start: float, end: float, *points: Point) -> Mask:
        return self._cut(shapes.stroke(points, start, end))

    def tilted(self, x: float, y: float, rx: float, ry: float, turn: float = 0, power: float = 2) -> Mask:
        return self._cut(shapes.tidy(shapes.oval(x, y, rx, ry, turn, power)))

    def petal(self, root: Point, tip: Point, width: float, bend: float = 0) -> Mask:
        return self._cut(shapes.tidy(shapes.blade(root, tip, width, bend)))

    def cells(self, seeds: Sequence[Point], squash: float = 1) -> NDArray[np.intp]:
        """For each pixel, which seed is nearest."""
        return np.asarray(np.argmin([np.hypot(self.x - x, (self.y - y) / squash) for x, y in seeds], axis=0))

    def shade(self, mask: Mask) -> None:
        self.swap(mask, SHADES)

    def cel(self, mask: Mask, ramp: str, edge: str = "", depth: int = 2, lit: int = 1) -> None:
        """A body colour between a crescent of shade and one of light."""
        self.put(mask, ramp[1], edge)
        self.put(mask & ~shift(mask, (lit + 1) // 2, lit), ramp[2])
        self.put(mask & ~shift(mask, -((depth + 1) // 2), -depth), ramp[0])

    def sky(self, colours: str, rows: Sequence[int]) -> None:
        sheet = Sheet(PALETTE)
        sheet.bands(colours, rows)
        self.px[:] = sheet.cut(0, 0, self.w, self.h).copy().view(np.uint32)

    def repeat(self, strip: Canvas, pitch: int, y: int, start: int = 0) -> None:
        """A row of copies, which costs the file little more than one."""
        for x in range(start - pitch, self.w, pitch):
            self.stamp(strip, x, y)

    def place(self, thing: Canvas, x: float, y: float, fall: tuple[int, int] = (4, 2)) -> None:
        """Stands a thing by the middle of its foot, over its shadow."""
        cover = Canvas(self.w, self.h).stand(thing, x, y)
        self.shade(shift(cover, *fall) & self.having(GROUND))
        self.stand(thing, x, y)


def shadowed(thing: Canvas, dx: int = 2, dy: int = 2, colour: str = "b") -> Page:
    """A prop with its shadow, which is the colour of the ground in shade."""
    c = Page(thing.w + dx, thing.h + dy)
    c.put(c.stamp(thing, dx, dy), colour)
    c.stamp(thing, 0, 0)
    return c
