"""The big wheel. Its frames turn it by one car."""

import math
from functools import partial

from art.lives_market.common import save_frames
from art.painter import Sheet
from art.rooftops.common import gable
from art.shapes import Mask, Point, Y, edge, line, oval, shrunk, tidy

CARS, FRAMES = 12, 8
HUB, RADIUS = (39, 36), 35
CAR = "..SSO.. .SSSOO. SSSSOOO .GKKKG. .GNNNG. SSSSOOO SSSSOOO .OOOOO."
# Above this row the sky is dark, and the ironwork is lit against it.
GLOW = 19
# From each of these rows down, the spokes are nearly as light as the sky behind them, so that they do not flash.
SPOKES = ((0, "S"), (GLOW, "E"), (54, "J"), (62, "'"), (76, "G"))


def on_rim(radius: float, cars: float) -> Point:
    angle = cars * math.tau / CARS
    return HUB[0] + radius * math.sin(angle), HUB[1] - radius * math.cos(angle)


def ring(radius: float) -> Mask:
    disc = tidy(oval(HUB[0] + 0.5, HUB[1] + 0.5, radius, radius))
    return disc & ~shrunk(disc)


def wheel(s: Sheet, turn: float) -> None:
    x, y = HUB[0] + 0.5, HUB[1] + 0.5
    for car in range(CARS):
        s.fill(line(HUB, on_rim(RADIUS, car + turn)), "E")
    s.fill(ring(RADIUS - 4.5), "E")
    for top, colour in SPOKES:
        s.fill(s.mask & (Y >= top), colour)
    tower = gable(x, HUB[1] - 5, 18.5, 71) & (Y > HUB[1])
    tower &= ~gable(x, HUB[1] + 22, 10.5, 44) | (Y % 9 < 2)
    s.fill(tower, "F")
    s.fill(edge(tower, -1, 0), "G")
    s.fill(edge(tower, 1, 0), "E")
    rim = tidy(oval(x, y, RADIUS + 0.5, RADIUS + 0.5)) & ~tidy(oval(x, y, RADIUS - 1.5, RADIUS - 1.5))
    s.fill(rim, "O")
    s.fill(rim & (Y < GLOW), "S")
    s.fill(edge(rim, 0, 1), "E")
    for car in range(CARS):
        bx, by = on_rim(RADIUS - 0.5, car + turn + 0.5)
        s.grid("L", round(bx), round(by))
    for car in range(CARS):
        cx, cy = on_rim(RADIUS, car + turn)
        s.grid(CAR, round(cx) - 3, round(cy))
    for radius, colour in ((6.5, "G"), (4.6, "K"), (3.4, "L"), (1.8, "N")):
        s.fill(tidy(oval(x, y, radius, radius)), colour)


def save() -> None:
    save_frames("wheel", 79, 102, [partial(wheel, turn=frame / FRAMES) for frame in range(FRAMES)])
