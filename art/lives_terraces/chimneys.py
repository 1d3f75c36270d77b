"""Three brick chimneys. Along a row their bricks keep to three neighbouring tones."""

import math
import random
from functools import partial

from art.lives_terraces.common import outline, save_frames
from art.painter import Sheet
from art.shapes import X, Y, edge, rect

WIDTH, HEIGHT, TOP = 28, 100, 6
SHAFT = rect(5, TOP + 1, 18, HEIGHT)
RED, YELLOW, PLUM = "+,-/:", "@_|~:", "KLMNQ"

POT = "kkkkkkk, k-/////, k+,,,,,, .k,-//,. .k,-//,. .k,-//,."
CROWN = ".kkkkkk. k_|~~~~_ k@______ .k_|~~_. k@_|~~~_ k@_|~~~_"
COWL = "...kkkk... .kk`ll^^z. kz``lll^^z kkkYYYYkkk ..kz`l^z.. ..kz`l^z.."
IVY = "WW.WW VWWWW VVWWW .VVW. ..V.."


def bricks(s: Sheet, ramp: str) -> None:
    rng = random.Random(ramp)
    s.fill(SHAFT, ramp[1])
    for course, y in enumerate(range(TOP + 1, HEIGHT, 4)):
        s.fill(SHAFT & (Y == y + 3), ramp[0])
        for x in range(1 + course % 2 * 4 - 8, WIDTH, 8):
            s.fill(rect(x, y, 7, 3) & SHAFT, ramp[rng.choice((2, 2, 3))])


def model(s: Sheet, ramp: str) -> None:
    """Shade down the left side, and sun down the right."""
    s.shade(edge(SHAFT, -4, 0))
    s.swap(edge(SHAFT, 3, 0), ramp[1:3], ramp[2:4])
    outline(s, ramp[1])


def ledge(s: Sheet, y: int, jut: int, rows: str) -> None:
    with s.part(drop=(0, 2)) as p:
        for drop, colour in enumerate(rows):
            p.fill(rect(5 - jut, y + drop, 18 + 2 * jut, 1), colour)
        p.swap(edge(p.mask, -4, 0), "8^l:", "^l`/")
        outline(p, "_")


def red_stack(s: Sheet) -> None:
    bricks(s, RED)
    model(s, RED)
    ledge(s, TOP + 5, 1, "/-")
    ledge(s, TOP + 1, 3, "8^l")
    for x in (5, 15):
        s.grid(POT, x, 0)


def ivied_stack(s: Sheet) -> None:
    bricks(s, YELLOW)
    s.swap((Y - 19) % 28 < 4, "_|~", ",-/")
    model(s, YELLOW)
    ledge(s, TOP + 1, 2, "8^l`")
    for x in (5, 15):
        s.grid(CROWN, x, 0)
    rng = random.Random(2)
    for y in range(HEIGHT, 22, -5):
        stem = int(13.5 + 3.5 * math.sin(y / 7))
        for side in (-6, 0):
            x = stem + side + rng.randint(0, 1)
            s.grid(IVY, x - 1, y + side // 3 + 1, old="VW", new="UU")
            s.grid(IVY, x, y + side // 3)


def tudor_stack(s: Sheet) -> None:
    bricks(s, PLUM)
    panel = SHAFT & (Y < 37)
    twist = (Y + abs(X - 13.5).astype(int)) % 5
    for colour, step in zip("NNMML", range(5)):
        s.fill(panel & (twist == step), colour)
    model(s, PLUM)
    ledge(s, 36, 1, "^l")
    ledge(s, TOP + 4, 1, "NM")
    ledge(s, TOP + 1, 3, "8^")
    s.grid(COWL, 9, 0)


def foot(s: Sheet, ramp: str) -> None:
    """A plinth, on an apron of lead."""
    for y, colour in enumerate(ramp[4] + ramp[3] + ramp[2] + ramp[1] + "`z", 1):
        s.fill(rect(3 - (y > 4), y, 22 + 2 * (y > 4), 1), colour)
    s.shade(edge(s.mask, -5, 0))
    outline(s, ramp[1])


def save() -> None:
    save_frames("stack", WIDTH, HEIGHT, [red_stack, ivied_stack, tudor_stack])
    save_frames("stack_foot", WIDTH, 8, [partial(foot, ramp=ramp) for ramp in (RED, YELLOW, PLUM)])
