"""The Orchard floor: roots, leaves and windfalls at sunset."""

import numpy as np

from art.knots import animals
from art.knots.page import Page, shadowed, towards
from art.knots.plants import toadstool
from art.knots.saving import Pictures
from art.props.canvas import Point, shift
from art.props.foliage import cloud

HORIZON, SUN = 46, (186, 34)
# An outline and three tones.
LEAVES = ("sxyz", "rtuv", "oyzY")


def sunset(c: Page) -> None:
    c.sky("NOvz", (14, 22, 33))
    c.swap(c.oval(*SUN, 26, 22), {"N": "O", "O": "v", "v": "z"})
    c.put(c.oval(*SUN, 14, 14), "Y")
    c.put(c.below((0, 34), (70, 37), (130, 35), (186, 41), (250, 35), (320, 37)), "k")
    c.put(c.y >= HORIZON - 3, "j")
    c.put(c.y >= HORIZON, "c")
    c.put((c.y >= HORIZON) & (c.y < 68) & ((c.x + c.y * 29) % 64 < (68 - c.y) * 8), "d")
    for x, r in ((146, 8), (222, 8), (118, 11), (250, 11), (82, 11)):
        foot = HORIZON + r - 9
        # The shadows fan out from the sun.
        away = (x - SUN[0]) * 2.2
        c.shade(
            c.poly((x - 2, foot), (x + 2, foot), (x + away + r * 1.6, 180), (x + away - r * 1.6, 180)) & c.having("cd")
        )
        c.put(c.taper(r * 0.2, r * 0.14, (x, foot - 1), (x, foot - r * 1.4)), "8")
        crown = cloud(c, x, foot - r * 1.5, r * 1.15, r * 0.85)
        c.put(crown, "i")
        c.put(crown & ~shift(crown, 2 if x > SUN[0] else -2, 2), "u")
        c.put(crown & ~shift(crown, 0, -3), "8")
        for u, v in ((-0.55, -1.5), (0.1, -1.8), (0.5, -1.3), (-0.1, -1.2)):
            c.put(c.box(round(x + u * r), round(foot + v * r), 2, 2), "y")


def leaf(c: Page, at: Point, turn: float, size: float, ramp: str) -> None:
    """Five lobes and a stalk."""
    whole = c.none()
    lobes = [
        towards(at, turn + d, size * reach, 0.8)
        for d, reach in ((0, 1), (48, 0.86), (-48, 0.86), (104, 0.6), (-104, 0.6))
    ]
    for tip in lobes:
        whole |= c.petal(at, tip, size * 0.22)
    whole |= c.oval(*at, size * 0.2, size * 0.2)
    c.put(c.line(at, towards(at, turn + 170, size * 0.5, 0.8)), ramp[0])
    c.cel(whole, ramp[2] + ramp[2:], ramp[0])
    for x, y in lobes:
        c.put(c.line(at, (at[0] + (x - at[0]) * 0.65, at[1] + (y - at[1]) * 0.65)), ramp[1])


def apple(c: Page, x: float, y: float, r: float, ramp: str = "rstv") -> None:
    fruit = c.tilted(x - r * 0.3, y, r * 0.72, r * 0.92, -12) | c.tilted(x + r * 0.3, y, r * 0.72, r * 0.92, 12)
    c.cel(fruit, ramp[1:3] + ramp[2], ramp[0], round(r * 0.45))
    c.put(c.tilted(x - r * 0.48, y - r * 0.3, r * 0.18, r * 0.3, 25), ramp[3])
    c.put(c.thread((x - r * 0.3, y - r * 0.6), (x, y - r * 0.48), (x + r * 0.25, y - r * 0.6)), ramp[1])
    c.put(c.line((x, y - r * 0.55), (x + 1, y - r * 1.2), width=1 + (r > 9) * 0.8), "m")


def trunk(c: Page) -> None:
    wood = c.blob((-9, -9), (36, -9), (35, 30), (38, 70), (48, 96), (30, 106), (-9, 112))
    wood |= c.taper(10, 2, (32, 86), (46, 102), (58, 108), (66, 116)) | c.taper(11, 2.4, (16, 94), (26, 112), (42, 126))
    wood |= c.taper(9, 3, (2, 100), (0, 120), (4, 134)) | c.taper(8, 3, (26, 32), (52, 18), (84, 12))
    c.shade(shift(wood, -3, 5) & (c.y > 60))
    c.put(wood, "n", "m")
    c.put(wood & ~shift(wood, -14, 1), "o")
    c.put(wood & ~shift(wood, -3, 1), "p")
    for x, top, low, lean in (
        (5, 30, 104, -2),
        (15, 28, 48, 0),
        (27, 30, 50, 1),
        (32, 68, 100, 13),
        (14, 84, 114, 9),
        (23, 84, 102, 5),
    ):
        c.shade(c.taper(0.6, 1.3, (x, top), (x - 1 + lean * 0.3, (top + low) / 2), (x + lean, low)))
    hollow = c.tilted(19, 64, 11, 14)
    c.cel(c.tilted(19, 64, 14, 17), "opq", "m")
    c.put(hollow, "K")
    c.stamp(animals.owl(), 7, 55, hollow)


def sprig() -> Page:
    c = Page(52, 42)
    c.put(c.box(26, 12, 1, 12), "m")
    apple(c, 26, 29, 6.5)
    for x, turn, ramp, edge in (
        (20, 205, "345", "2"),
        (30, 340, "stu", "r"),
        (22, 245, "xyz", "s"),
        (29, 300, "456", "2"),
    ):
        c.leaf((x, 9), turn, 17, 4.4, ramp, edge)
    return c


def basket(c: Page) -> None:
    c.shade(c.oval(296, 94, 32, 9))
    c.cel(c.tilted(296, 62, 24, 34) & ~c.tilted(296, 62, 20.6, 30.6) & (c.y < 66), "opq", "m", 1)
    c.put(c.oval(296, 65, 26, 7), "n", "m")
    for x, y, ramp in ((296, 52, "oyzY"), (283, 60, "rstv"), (309, 60, "rstv"), (296, 65, "rstv")):
        apple(c, x, y, 9, ramp)
    body = c.tilted(296, 68, 26, 29, 0, 3.4) & (c.y > 66) & ~c.oval(296, 65, 26, 7)
    c.tube(body, "oppq", "m")
    row = c.y - np.sqrt(np.clip(1 - ((c.x - 296) / 28) ** 2, 0, 1)) * 6
    c.shade(body & ((row.astype(int) % 4 == 0) | ((c.x + row.astype(int) // 4 * 4) % 8 == 0)))
    rim = c.taper(2.4, 2.4, (270, 66), (281, 71), (296, 73), (311, 71), (322, 66))
    c.cel(rim, "pqq", "m", 1)
    c.put(rim & ((c.x + c.y) % 4 == 0), "o")


def litter(c: Page) -> None:
    c.shade(c.below((0, 130), (60, 156), (110, 178), (210, 178), (260, 146), (320, 112)) & c.having("cd"))
    strip = Page(96, 48)
    for i, (x, y) in enumerate(((4, 4), (52, 12), (28, 26), (78, 34))):
        strip.draw(("d...d .d.d. .d.d.", "..xxx. .xxxtt txtt..", "b..b. .b.b. .b.b.")[i % 3], x, y)
    for y in (66, 114):
        c.repeat(strip, 96, y, y // 2)


def backdrop() -> Page:
    c = Page(320, 180)
    sunset(c)
    litter(c)
    trunk(c)
    for x, y in ((34, 2), (76, -5), (244, -5), (286, -5)):
        c.stamp(sprig(), x, y)
    basket(c)
    toadstool(c, 21, 146, 19, "stuY", "qYY", "r")
    toadstool(c, 48, 160, 11, "stuY", "qYY", "r")
    c.put(c.below((250, 182), (272, 156), (296, 146), (320, 140)), "r")
    drift = (
        (314, 150),
        (272, 158),
        (294, 160),
        (316, 168),
        (256, 176),
        (278, 176),
        (300, 182),
        (6, 182),
        (34, 184),
        (66, 181),
    )
    leaves = [fallen(18, turn, ramp) for turn, ramp in zip((70, 115, 140), LEAVES)]
    for i, (x, y) in enumerate(drift):
        c.stand(leaves[(i + 2) % 3], x, y + 16)
    return c


def windfall() -> Page:
    c = Page(28, 28)
    apple(c, 13, 16, 11)
    c.leaf((14, 6), 15, 11, 2.6, "45", "2")
    return c


def acorn() -> Page:
    c = Page(20, 14)
    c.cel(c.tilted(8, 7, 6.4, 4.2) | c.box(1, 6, 2, 2), "opq", "m")
    cup = c.tilted(12, 7, 5, 5.4) & (c.x > 10) | c.box(16, 6, 3, 2)
    c.cel(cup, "noo", "m")
    c.put(cup & (c.x % 2 == 0) & ((c.y + c.x // 2) % 2 == 0), "p")
    return c


def fallen(size: int = 13, turn: int = 60, ramp: str = LEAVES[0]) -> Page:
    c = Page(42, 38)
    leaf(c, (21, 22), turn, size, ramp)
    return c


def caps() -> Page:
    c = Page(28, 22)
    toadstool(c, 10, 9, 8, "opqY", "qYY", "m")
    toadstool(c, 21, 14, 5, "opqY", "qYY", "m")
    return c


def snail(peer: int) -> Page:
    c = Page(30, 20)
    body = c.taper(1, 2.6, (28, 17), (16, 16), (7, 16)) | c.taper(3, 3.4, (7, 15), (6, 10))
    c.cel(body | c.line((4, 8), (3 - peer, 3)) | c.line((7, 8), (8 - peer, 3)), "qYY", "n", 1)
    c.draw("m..m .... .nn.", 4, 9)
    c.ball(18, 10, 7.4, 7, "LQQ", "J")
    c.put(c.thread(*(towards((17.5, 9.5), i * 50, 0.4 + i * 0.45) for i in range(13))), "J")
    return c


def props() -> Pictures:
    still = {thing.__name__: thing() for thing in (windfall, acorn, caps, fallen)}
    moving = {thing.__name__: [thing(0), thing(1)] for thing in (animals.hedgehog, snail)}
    return {name: [shadowed(thing, 0, 2)] for name, thing in still.items()} | moving
