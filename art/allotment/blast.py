"""The burst of a cannon that is hit: a star, a ball of fire, and smoke that parts to show the wreck."""

import math

from art.allotment import PALETTE
from art.painter import Sheet
from art.shapes import Mask, oval, poly, tidy

SIZE = 57
MIDDLE = SIZE // 2


def star(reach: float, turn: float) -> Mask:
    """Its nine points are long and short by turns."""
    points = []
    for corner in range(18):
        out = reach * (0.52 if corner % 2 else 1 - corner % 4 * 0.09)
        angle = (corner + turn) * math.pi / 9
        points.append((MIDDLE + out * math.sin(angle), MIDDLE - out * math.cos(angle)))
    return poly(points)


def flash(reach: float, turn: float) -> Sheet:
    sheet = Sheet(PALETTE)
    with sheet.part("v") as part:
        for colour, size in zip("RAyw", (1, 0.84, 0.66, 0.44)):
            part.fill(star(reach * size, turn), colour)
    return sheet


def puffs(out: float, size: float, ramp: str, outline: str) -> Sheet:
    """An arch of them, which opens at the bottom."""
    sheet = Sheet(PALETTE)
    for degrees, scale in ((0, 1.1), (-42, 0.85), (44, 0.95), (-86, 1), (88, 0.85)):
        x = MIDDLE + 0.5 + out * math.sin(math.radians(degrees))
        y = MIDDLE + 2 - out * math.cos(math.radians(degrees))
        radius = size * scale
        with sheet.part(outline) as part:
            puff = oval(x, y, radius * 0.8, radius * 0.8)
            for lobe in range(5):
                angle = math.radians(lobe * 72 + degrees)
                across, down = math.sin(angle) * radius * 0.6, math.cos(angle) * radius * 0.55
                puff |= oval(x + across, y - down, radius * 0.5, radius * 0.5)
            puff = tidy(puff)
            part.fill(puff, ramp[0])
            part.fill(puff & oval(x - radius * 0.15, y - radius * 0.35, radius * 1.05, radius * 0.9), ramp[1])
            part.fill(tidy(oval(x - radius * 0.25, y - radius * 0.4, radius * 0.45, radius * 0.4)), ramp[2])
    return sheet


def paint() -> None:
    fire = puffs(14, 9, "RAy", "v")
    fire.put(flash(17, 0))
    frames = [flash(15, 0), flash(27, 0), flash(25, 1), fire, puffs(16, 8.5, "RAy", "v")]
    frames += [puffs(out, size, "Hxw", "u") for out, size in ((18, 7.5), (20, 6), (22, 4.5), (23, 3))]
    PALETTE.save("blast", *(frame.cut(0, 0, SIZE, SIZE) for frame in frames))
