"""An indexed picture, masks of simple shapes, and a few ways to shade them. Light comes from the upper left."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from art.palette import CLEAR, Palette
from art.shapes import spline

PALETTE = Palette("gardens")

Mask = NDArray[np.bool_]
Point = tuple[float, float]


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Moves a mask, repeating its border so that shapes run off the picture without an edge."""
    h, w = mask.shape
    return mask[np.clip(np.arange(h) - dy, 0, h - 1)][:, np.clip(np.arange(w) - dx, 0, w - 1)]


def grow(mask: Mask, by: int = 1) -> Mask:
    for step in range(by):
        wide = mask | shift(mask, 1, 0) | shift(mask, -1, 0)
        tall = wide if step % 2 else mask
        mask = wide | shift(tall, 0, 1) | shift(tall, 0, -1)
    return mask


def shrink(mask: Mask, by: int = 1) -> Mask:
    return ~grow(~mask, by)


def rounded(mask: Mask, radius: int) -> Mask:
    """Rounds inner and outer corners by majority vote."""
    span = range(-radius, radius + 1)
    disc = [(x, y) for x in span for y in span if x * x + y * y <= radius * radius + 1]
    votes = np.sum([shift(mask, x, y) for x, y in disc], axis=0)
    return np.asarray(votes * 2 > len(disc))


def chance(*keys: float) -> float:
    """A number from 0 to 1 that depends only on the keys."""
    h = 0x9E3779B9
    for key in keys:
        h = (h ^ int(key) & 0xFFFFFFFF) * 0x85EBCA6B & 0xFFFFFFFF
        h = (h ^ h >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        h ^= h >> 13
    return h / 2**32


class Canvas:
    """Holds the code of a colour's name for each pixel, or 0 where it is clear."""

    def __init__(self, w: int, h: int, colour: str = "\0") -> None:
        self.w, self.h = w, h
        self.px = np.full((h, w), ord(colour), np.uint16)
        self.y, self.x = np.mgrid[:h, :w]

    @staticmethod
    def grid(text: str) -> Canvas:
        """A sprite from rows of colour names, parted by white space. A dot is clear."""
        rows = text.split()
        out = Canvas(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            out.px[y, : len(row)] = [0 if name == "." else ord(name) for name in row]
        return out

    # Masks

    def none(self) -> Mask:
        return np.zeros((self.h, self.w), bool)

    def solid(self) -> Mask:
        return self.px > 0

    def having(self, names: str) -> Mask:
        return np.isin(self.px, [ord(name) for name in names])

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return np.asarray(((self.x + 0.5 - x) / rx) ** 2 + ((self.y + 0.5 - y) / ry) ** 2 <= 1)

    def box(self, x: float, y: float, w: float, h: float, radius: float = 0) -> Mask:
        dx = np.maximum(abs(self.x + 0.5 - x - w / 2) - w / 2 + radius, 0)
        dy = np.maximum(abs(self.y + 0.5 - y - h / 2) - h / 2 + radius, 0)
        return np.asarray(dx * dx + dy * dy <= radius * radius)

    def poly(self, *points: Point) -> Mask:
        image = Image.new("1", (self.w, self.h))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], 1)
        return np.array(image)

    def line(self, *points: Point, width: float = 1) -> Mask:
        if width == 1:
            image = Image.new("1", (self.w, self.h))
            ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], 1)
            return np.array(image)
        out = self.none()
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            dx, dy = bx - ax, by - ay
            t = np.clip(((self.x - ax) * dx + (self.y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            out |= np.hypot(self.x - ax - t * dx, self.y - ay - t * dy - 0.01) < width / 2
        return out

    def curve(self, *points: Point, width: float = 1) -> Mask:
        path = spline(points)
        return self.line(*path[:-2:6], path[-1], width=width)

    # Paint

    def put(self, mask: Mask, colour: str, edge: str = "") -> None:
        if edge:
            self.px[grow(mask)] = ord(edge)
        self.px[mask] = ord(colour)

    def bevel(self, mask: Mask, ramp: str, edge: str = "", depth: int = 1) -> None:
        """One flat tone, with a lit rim above and a dark side below."""
        self.put(mask, ramp[1], edge)
        self.put(mask & ~(shift(mask, 0, 1) & shift(mask, 1, 0)), ramp[2])
        self.put(mask & ~(shift(mask, 0, -depth) & shift(mask, -1, 0)), ramp[0])

    def tube(self, mask: Mask, ramp: str, edge: str = "") -> None:
        """An upright cylinder in five flat bands from a ramp of four. The bands follow the outline."""
        self.put(mask, ramp[0], edge)
        across = (np.cumsum(mask, axis=1) - 0.5) / np.maximum(mask.sum(axis=1, keepdims=True), 1)
        for start, end, step in ((0, 0.86, 1), (0, 0.62, 2), (0.14, 0.32, 3)):
            self.put(mask & (across >= start) & (across < end), ramp[step])

    def ball(self, x: float, y: float, rx: float, ry: float, ramp: str, edge: str = "") -> Mask:
        """Crescents of shade rather than rings, which would make a pillow."""
        mask = self.oval(x, y, rx, ry)
        self.put(mask, ramp[0], edge)
        for name, (off, size) in zip(ramp[1:], ((0.16, 1), (0.3, 0.86), (0.5, 0.3))):
            self.put(mask & self.oval(x - rx * off * 0.7, y - ry * off, rx * size, ry * size), name)
        return mask

    def leaf(self, root: Point, degrees: float, length: float, girth: float, ramp: str, edge: str = "") -> None:
        """A pointed leaf, folded along its rib into a lit half and a dark half."""
        cos, sin = math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))
        dx, dy = self.x - root[0], self.y - root[1]
        along, side = (dx * cos + dy * sin) / length, (dx * sin - dy * cos) * (1 if cos >= 0 else -1)
        side = side - np.sin(along * math.pi) * length * 0.08 * abs(cos)
        mask = (along > 0) & (along < 1) & (abs(side) < girth * np.sin(np.clip(along, 0, 1) ** 0.9 * math.pi))
        self.put(mask, ramp[0], edge)
        self.put(mask & (side > 0), ramp[1])
        if len(ramp) > 2:
            if girth >= 5:
                veins = (along * length - abs(side)) % 6 < 1.2
                self.put(shrink(mask) & veins & (side > 0), ramp[2])
                self.put(shrink(mask) & veins & (side <= 0), ramp[1])
            tip = (root[0] + cos * length * 0.85, root[1] + sin * length * 0.85)
            rib = (abs(side - 0.3) < 0.55) if girth >= 5 else self.line(root, tip)
            self.put(mask & rib, ramp[2])

    def swap(self, mask: Mask, table: Mapping[str, str]) -> None:
        before = self.px.copy()
        for old, new in table.items():
            self.px[mask & (before == ord(old))] = ord(new)

    def shade(self, mask: Mask) -> None:
        self.swap(mask, PALETTE.shade)

    def stamp(self, sprite: Canvas, x: float, y: float, within: Mask | None = None) -> Mask:
        """Draws a sprite by its top left corner, and returns what it covered."""
        ys, xs = np.nonzero(sprite.px)
        names, xs, ys = sprite.px[ys, xs], xs + math.floor(x), ys + math.floor(y)
        keep = (xs >= 0) & (xs < self.w) & (ys >= 0) & (ys < self.h)
        if within is not None:
            keep[keep] = within[ys[keep], xs[keep]]
        self.px[ys[keep], xs[keep]] = names[keep]
        covered = self.none()
        covered[ys[keep], xs[keep]] = True
        return covered

    def stand(self, sprite: Canvas, x: float, y: float) -> Mask:
        """Draws a sprite by the middle of its foot."""
        return self.stamp(sprite, x - sprite.w // 2, y - sprite.h)

    def draw(self, rows: str, x: float, y: float) -> None:
        self.stamp(Canvas.grid(rows), x, y)

    # Copies

    def copy(self) -> Canvas:
        out = Canvas(self.w, self.h)
        out.px[:] = self.px
        return out

    def flipped(self) -> Canvas:
        out = self.copy()
        out.px[:] = self.px[:, ::-1]
        return out

    def tinted(self, old: Sequence[str], new: Sequence[str]) -> Canvas:
        out = self.copy()
        out.swap(self.solid(), dict(zip(old, new, strict=True)))
        return out

    def symbols(self) -> NDArray[np.str_]:
        return np.where(self.solid(), self.px, ord(CLEAR)).astype(np.uint32).view("U1")
