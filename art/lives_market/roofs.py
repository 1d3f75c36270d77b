"""The shops that the cat runs on: two mansards and a painted parapet.

Each is painted whole and then cut up. Joints repeat every 16 pixels, where a roof may be cut. Patterns are dark
enough not to flash even beside ink, and what is bright runs the whole length.
"""

import numpy as np

from art.lives_market.common import PALETTE, painted
from art.painter import Sheet
from art.rooftops.common import Painter, arch
from art.shapes import Mask, X, Y, edge, moved, rect

END, SPAN, HEIGHT = 24, 64, 92
# How far a column is outside the hit box, and its place in a repeat.
BEYOND = np.maximum(8 - X, X - (END + SPAN + 15))
BAY = (X - END) % 16
FROM_CENTRE = abs(BAY - 7.5)
EAVES = 38
ROSETTE = "....h.... ...h{h... ..h{{{h.. .h{{Z{{h. h{{ZZZ{{h .h{{Z{{h. ..h{{{h.. ...h{h... ....h...."
PENNANT = "xxxxxxx xxxxxxx .xxxxx. .xxxxx. ..xxx.. ..xxx.. ...x..."


def course(top: int, height: int, jut: int) -> Mask:
    return np.asarray((Y >= top) & (Y < top + height) & (BEYOND <= jut))


def moulding(s: Sheet, top: int, colours: str, jut: int) -> None:
    """An outlined ledge with one colour for each row."""
    with s.part("k", drop=(0, 2)) as p:
        for row, colour in enumerate(colours):
            p.fill(course(top + row, 1, jut), colour)


def wall(s: Sheet, ramp: str) -> None:
    with s.part("k") as p:
        p.fill(course(EAVES, HEIGHT, -1), ramp[2])
        p.fill(p.mask & ((Y % 4 == 0) | ((X + Y // 4 * 4) % 8 == 0)), ramp[1])
        p.fill(p.mask & (BEYOND > -3) & (X > END), ramp[0])
    for x, rim, glass in ((END + 3, "X", "Y"), (END + 35, "V", "A")):
        s.fill(arch(x - 1, 54, 12, 21), ramp[0])
        s.fill(arch(x, 55, 10, 19), rim)
        s.fill(rect(x + 1, 63, 8, 11), glass)
        s.fill(rect(x, 62, 10, 1) | rect(x, 68, 10, 1), ramp[1])
        s.fill(rect(x - 2, 74, 14, 2), "|")
    moulding(s, 84, "T@V", 0)


def valance(s: Sheet, stripes: str) -> None:
    cloth = course(EAVES + 3, 8, 3) & (Y < EAVES + 11 - (abs(X % 8 - 3.5) / 2.4) ** 2)
    with s.part("k", drop=(0, 2)) as p:
        p.fill(cloth, stripes[0])
        p.fill(cloth & (BAY < 8), stripes[1])


def mansard(s: Sheet, ramp: str, joints: Mask, odd: Mask) -> None:
    """`ramp` is the joints, two tones of tile, the `odd` tiles and the hips."""
    slope = (Y > 0) & (Y < EAVES) & (BEYOND <= 7.9 * (Y / EAVES) ** 1.3 - 1)
    with s.part("k") as p:
        p.fill(slope, ramp[2])
        p.fill(slope & odd, ramp[3])
        p.fill(slope & moved(joints, 0, 1), ramp[1])
        p.fill(slope & joints, ramp[0])
        hips = edge(slope, -3, 0) | edge(slope, 3, 0)
        p.fill(slope & (moved(hips, 1, 0) | moved(hips, -1, 0)), ramp[0])
        p.fill(hips, ramp[4])
        p.shade(hips & (Y % 6 == 4))


def bunting(s: Sheet, top: int, colours: str) -> None:
    with s.part("k") as p:
        for i, x in enumerate(range(8, END + SPAN + 16, 8)):
            p.grid(PENNANT, x, top, old="x", new=colours[i % len(colours)])


def green_mansard(s: Sheet) -> None:
    wall(s, "[hz")
    valance(s, "{u")
    row = (Y - 5) // 6
    along, down = (X + row * 4) % 8, (Y - 5) % 6
    joints = (along == 0) & (down < 4) | (down == 4) & (along % 6 == 1) | (down == 5) & (along > 1) & (along < 7)
    mansard(s, "oqu=V", joints, ((X + row * 4) // 8 * 3 + row * row * 5) % 8 < 2)
    bunting(s, 5, "{,VZ")
    moulding(s, 1, "xQv", 0)
    moulding(s, EAVES - 1, "cT@", 7)


def blue_mansard(s: Sheet) -> None:
    wall(s, "n[]")
    valance(s, "Z{")
    rising, falling = X + Y, X - Y
    mansard(s, "XYZ,|", (rising % 8 == 0) | (falling % 8 == 0), (rising // 8 - falling // 8) % 3 == 0)
    moulding(s, 1, "wIi", 0)
    moulding(s, EAVES - 1, "Wls", 7)


def parapet(s: Sheet) -> None:
    wall(s, "noq")
    valance(s, "u{")
    with s.part("k") as p:
        face = course(1, EAVES, -1)
        p.fill(face, "V")
        p.fill(face & ((Y % 4 == 2) | ((X + (Y + 1) // 4 * 4) % 8 == 0)), "z")
        p.fill(course(7, 9, -1), "n")
        diamond = abs(X % 8 - 3.5) + abs(Y - 11)
        p.fill(face & (abs(Y - 11) < 5) & (diamond > 5), "Z")
        p.fill(face & (diamond < 4) & (BAY < 8), "{")
        p.fill(face & (diamond < 4) & (BAY >= 8), "u")
        p.fill(course(6, 1, -1) | course(16, 1, -1), "A")
        p.fill(course(17, 1, -1), "h")
        reach = np.hypot(FROM_CENTRE, np.minimum(Y - 27, 0))
        bays = (X >= END) & (X < END + SPAN) & (Y < 35)
        p.fill(bays & (reach < 6.6), "h")
        p.fill(bays & (reach < 5.4), "q")
        p.fill(bays & (reach < 4.4) & (Y > 24) & ((X // 2 + Y // 2) % 2 == 0), "u")
        for x in (12, END + SPAN + 3):
            p.grid(ROSETTE, x, 23)
        p.shade(edge(face, 2, 0))
    moulding(s, 1, "wcT", 3)
    moulding(s, EAVES - 1, "cT@", 4)


def save() -> None:
    styles: list[Painter] = [green_mansard, blue_mansard, parapet]
    sheets = [painted(style) for style in styles]
    for name, x, width in (("left", 0, END), ("middle", END, SPAN), ("right", END + SPAN, END)):
        PALETTE.save(f"roof_{name}", *(sheet.cut(x, 0, width, HEIGHT) for sheet in sheets))
