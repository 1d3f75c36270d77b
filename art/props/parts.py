"""Materials and fittings that many props share."""

import math

import numpy as np

from art.props.canvas import Canvas, Mask, chance, grow, rounded, shift

WOOD, SNOW = "opq", "ikW"


def planks(c: Canvas, mask: Mask, ramp: str, edge: str, upright: bool = False, pitch: int = 5) -> None:
    across, along = (c.x, c.y) if upright else (c.y, c.x)
    c.put(mask, ramp[1], edge)
    c.put(mask & (across % pitch == 0) & ((along + across * 3) % 23 < 16), ramp[2])
    c.put(mask & (across % pitch == pitch - 1), ramp[0])


def bricks(c: Canvas, mask: Mask, ramp: str, edge: str, w: int = 8, h: int = 4) -> None:
    along = c.x + c.y // h * (w // 2)
    c.put(mask, ramp[1], edge)
    c.put(mask & ((along // w * 3 + c.y // h * 2) % 5 < 2), ramp[2])
    c.put(mask & ((c.y % h == h - 1) | (along % w == 0)), ramp[0])


def shingles(c: Canvas, mask: Mask, ramp: str, edge: str) -> None:
    along, down = (c.x + c.y // 4 * 3) % 6, c.y % 4
    c.put(mask, ramp[1], edge)
    c.put(mask & (down == 1) & (along > 0) & (along < 4), ramp[2])
    c.put(mask & (((down == 3) & (along > 0)) | ((down == 2) & (along == 0))), ramp[0])


def overhang(c: Canvas, mask: Mask, depth: int = 2) -> None:
    """Shades what is about to lie under a roof or a lid."""
    c.shade(shift(mask, 1, depth + 1) & ~mask)


def window(c: Canvas, x: int, y: int, w: int, h: int, lit: bool = False) -> None:
    glass = c.box(x + 1, y + 1, w - 2, h - 2)
    c.put(c.box(x, y, w, h), "n" if lit else "W", "m" if lit else "F")
    c.put(glass, "*" if lit else "C")
    c.put(glass & shift(glass, 1, 2), ")" if lit else "D")
    if not lit:
        c.put(glass & (abs(c.x - x + c.y - y - w + 1) < 2), "E")
    c.put(glass & ((c.x == x + w // 2) | (c.y == y + h // 2)), "n" if lit else "W")


def wheel(c: Canvas, x: float, y: float, r: float, ramp: str, edge: str) -> None:
    for angle in np.arange(4) * math.pi / 4:
        dx, dy = math.cos(angle) * (r - 2), math.sin(angle) * (r - 2)
        c.put(c.line((x - 0.5 - dx, y - 0.5 - dy), (x - 0.5 + dx, y - 0.5 + dy)), ramp[2], edge)
    c.bevel(c.oval(x, y, r, r) & ~c.oval(x, y, r - 2.4, r - 2.4), ramp, edge)
    c.ball(x, y, 2.4, 2.4, "xyz", edge)


def snow(c: Canvas, mask: Mask) -> None:
    c.shade(shift(mask, 0, 2) & ~mask)
    c.put(grow(mask) & ~c.solid(), "G")
    c.put(mask, "k")
    c.put(mask & shift(mask, -1, -2), "W")
    c.put(mask & ~shift(mask, 0, -1), "i")


def snowed(sprite: Canvas, depth: float) -> Canvas:
    """Snow settles in lobes wherever a sprite is open to the sky."""
    c = Canvas(sprite.w + 2, sprite.h + 2)
    body = c.stamp(sprite, 1, 2)
    lobes = abs(np.sin(c.x / 2.3)) * depth * 0.4 + np.sin(c.x / 5) * depth * 0.2
    snow(c, rounded(body & (np.cumsum(body, axis=0) < depth + lobes), 1))
    return c


def smoke(c: Canvas, x: int, y: int, gust: int) -> None:
    for i, r in enumerate((1.6, 2.2, 2.8)):
        c.ball(x + i * (4 + gust), y - i * (3 - gust), r + 0.5, r, "HWW")


def flames(c: Canvas, x: int, y: int, w: int, h: int, gust: int) -> None:
    """Tongues of fire, standing on the line from (x, y) to the right."""
    fire = c.none()
    for i, left in enumerate(range(x, x + w - 4, 5)):
        tall = h * (0.55 + 0.45 * chance(i, gust, h))
        fire |= c.poly(
            (left, y), (left, y - tall * 0.4), (left + 2 + gust * 2, y - tall), (left + 6, y - 2), (left + 5, y)
        )
    c.put(fire, "(", "t")
    c.put(fire & shift(fire, 0, h // 4) & shift(fire, 1, 0) & shift(fire, -1, 0), "*")
    c.put(fire & shift(fire, 0, h * 3 // 5), ")")


def pot(w: int, plant: Canvas | None = None) -> Canvas:
    """A clay pot seen a little from above, with the plant standing in its earth."""
    above = plant.h if plant else 0
    h, r = round(w * 0.8), w / 2
    c = Canvas(max(w + 2, plant.w + plant.w % 2 if plant else 0), h + above + round(w * 0.2) + 2)
    x, y, lip, squash = c.w / 2, c.h - h - 1, max(3, w // 5), w * 0.17
    foot = y + h - squash * 0.7
    body = c.poly((x - r + 1, y), (x + r - 2, y), (x + r * 0.7 - 1, foot), (x - r * 0.7, foot))
    body |= c.oval(x, foot, r * 0.7, squash * 0.7)
    c.tube(body, "sstu", "r")
    rim = c.box(x - r, y, w, lip) | c.oval(x, y + lip, r, squash) | c.oval(x, y, r, squash)
    c.shade(body & shift(rim, 0, 3))
    c.tube(rim, "stuv", "r")
    c.put(c.oval(x, y, r, squash), "v")
    c.put(c.oval(x, y, r - 1.6, squash - 1), "m")
    c.put(c.oval(x, y, r - 1.6, squash - 1) & c.oval(x + 1, y + 2, r - 2, squash - 1), "n")
    if plant:
        c.stand(plant, x, y + 2)
    return c
