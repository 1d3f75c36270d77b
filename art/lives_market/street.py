"""The near layer: the market square, a long way down. Everything in it is tiny, and no top is flat."""

import random
from functools import partial

from art.lives_market.common import MID, block, gores, hang, model, onion, sag, save_strip, tent
from art.painter import Sheet
from art.rooftops.common import Painter, arch, gable, tree
from art.shapes import X, Y, edge, grown, oval, rect

PAVEMENT = 160
AXIS = MID + 0.5
WALLS, ROOFS = ("$%&", "%&+", "!<O"), ("!$&", "!<=", "!$+")
SHOPPERS = (".!. .!. xxx xxx xxx !.!", "!!! .!. xxx xxx xxx .!.", "... ... .!. xxx xxx !.!")


def square(s: Sheet) -> None:
    s.fill(Y >= 142, "$")
    for y, colour in ((PAVEMENT, "+"), (PAVEMENT + 3, "&"), (PAVEMENT + 13, "%")):
        s.fill(Y >= y, colour)
    s.shade((Y > PAVEMENT + 2) & (Y % 2 == 0) & ((X + Y // 2 * 7) % 10 < 3))


def shop(s: Sheet, seed: int) -> None:
    rng = random.Random(seed)
    eaves = rng.randint(134, 143)
    wall, roof = rng.choice(WALLS), rng.choice(ROOFS)
    model(s, block(AXIS, eaves, 10.5, PAVEMENT - eaves), wall, 3)
    s.fill(rect(MID + 5, eaves - 10, 2, 8), "!")
    match seed % 5:
        case 0:
            model(s, onion(AXIS, eaves, 8.5, 14), roof, 4)
        case 1 | 3:
            front = gable(AXIS, eaves - 11, 11.5, 12)
            s.fill(front, wall[1])
            s.fill(edge(front, 0, -2), roof[1])
            s.fill(edge(front, 0, -2) & (X > MID), roof[0])
            s.fill(arch(MID - 1, eaves - 4, 3, 4), rng.choice("!:"))
        case _:
            model(s, tent(AXIS, eaves - 13, 11.5, 13), roof, 5)
    for y in range(eaves + 2, PAVEMENT - 11, 6):
        lit = rng.randrange(10)
        for column in range(3):
            s.fill(rect(MID - 7 + column * 5, y, 2, 3), "L" if column == lit else rng.choice("!::+"))
    s.fill(rect(MID - 8, PAVEMENT - 6, 11, 5), ":")
    s.fill(arch(MID + 5, PAVEMENT - 6, 3, 6), "!")
    blind = rect(MID - 9, PAVEMENT - 8, 13, 2)
    s.fill(blind, rng.choice("u{Z"))
    s.fill(blind & (X % 4 < 2), "|")


def booth(s: Sheet, foot: int, stripes: str) -> None:
    s.fill(oval(AXIS, foot, 16, 4), "+")
    s.fill(oval(AXIS, foot, 11, 2.5), ":")
    s.fill(block(AXIS, foot - 7, 6.5, 7), "$")
    s.fill(block(AXIS, foot - 7, 5.5, 4), "V")
    s.fill(block(AXIS, foot - 6, 2.5, 2), "L")
    s.fill(block(AXIS, foot - 6, 1.5, 2), "N")
    s.fill(block(AXIS, foot - 3, 5.5, 1), stripes[1])
    roof = tent(AXIS, foot - 15, 8.5, 7) | block(AXIS, foot - 8, 8.5, 1)
    s.fill(grown(roof), "$")
    s.fill(roof, stripes[0])
    s.fill(gores(roof, AXIS, 7), stripes[1])
    s.fill(block(AXIS, foot - 8, 8.5, 1), "!")


def crowd(s: Sheet, seed: int) -> None:
    rng = random.Random(seed)
    for y in sorted(rng.randint(PAVEMENT - 3, 174) for _ in range(56)):
        s.grid(rng.choice(SHOPPERS), rng.randrange(316), y, old="x", new=rng.choice("$<=uY{"))


def lights(s: Sheet, y: int) -> None:
    cord = sag(MID - 30, MID + 30, y, 8)
    s.fill(cord, "!")
    hang(s, cord, 5, "x", "N:Z:u{:Z:u{")


def save() -> None:
    rng = random.Random(2)
    parts: list[tuple[int, Painter]] = [(160, square), (480, square)]
    for i in range(32):
        grove = partial(tree, x=MID, y=148, size=11, ramp="!<=")
        parts.append((i * 20, grove if i % 8 == 6 else partial(shop, seed=i + 20)))
    parts += [(x, partial(lights, y=143)) for x in range(30, 640, 80)]
    parts += [(160, partial(crowd, seed=1)), (480, partial(crowd, seed=2))]
    for i in range(20):
        stripes = ("{V", "uV", "Z{")[i % 3]
        parts.append((i * 32 + rng.randint(-4, 4), partial(booth, foot=170 + i % 2 * 7, stripes=stripes)))
    save_strip("street", 640, range(120, 180), parts)
