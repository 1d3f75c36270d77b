"""Shapes that are moved, squashed and turned before they become pixels, so that a part is drawn once for all frames."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from art import shapes
from art.shapes import HEIGHT, WIDTH, Field, Mask, Point

FINE = 5


@dataclass(frozen=True)
class Pose:
    """Puts a part's origin at (x, y), after scaling it and then turning it clockwise by some degrees."""

    x: float = 0
    y: float = 0
    wide: float = 1
    tall: float = 1
    turn: float = 0

    def at(self, x: float, y: float) -> Point:
        c, s = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x, y = x * self.wide, y * self.tall
        return self.x + x * c - y * s, self.y + x * s + y * c

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        x, y = self.at(x, y)
        return math.floor(x + 0.5), math.floor(y + 0.5)

    def local(self) -> tuple[Field, Field]:
        """Each pixel's place in the part."""
        u, v = shapes.local(self.x, self.y, self.turn)
        return u / self.wide, v / self.tall

    def oval(self, x: float, y: float, rx: float, ry: float, turn: float = 0, power: float = 2) -> Mask:
        return shapes.tidy(shapes.oval(*self.at(x, y), rx * self.wide, ry * self.tall, self.turn + turn, power))

    def poly(self, *points: Point) -> Mask:
        image = Image.new("1", (WIDTH * FINE, HEIGHT * FINE))
        ImageDraw.Draw(image).polygon([(x * FINE, y * FINE) for x, y in self._placed(points)], fill=1)
        return np.array(image)[FINE // 2 :: FINE, FINE // 2 :: FINE]

    def blob(self, *points: Point) -> Mask:
        return shapes.tidy(self.poly(*shapes.spline(points, closed=True)))

    def line(self, *points: Point) -> Mask:
        return shapes.line(*((x - 0.49, y - 0.49) for x, y in self._placed(points)))

    def stroke(self, points: Sequence[Point], start: float, end: float | None = None) -> Mask:
        return shapes.stroke(self._placed(points), start, end)

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        return [self.at(x, y) for x, y in points]


FLAT = Pose()
