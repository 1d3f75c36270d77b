"""The chimneys, and what hangs over them. Each fills its hit box, and its ledges and bulges may jut a little sideways.

They scroll fast, and each rise or fall of 0.1 in luminance along a row is half a flash. So patterns keep to the middle
three colours of a ramp, and bright colours run along rows or swell once across them.
"""

import random
from functools import partial

import numpy as np

from art.painter import Sheet
from art.rooftops.common import PALETTE, Painter, painted
from art.shapes import Mask, X, Y, edge, grown, moved, oval, rect, tidy

WIDTH, HEIGHT = 38, 100
MIDDLE = WIDTH // 2
# Half the width of the hit box inside its outline, and of the most that may jut out.
CORE, JUT = 12, 16
# From the middle, the same on both sides.
OUT = abs(X + 0.5 - MIDDLE)
# The lowest row of a load, but for its outline.
FOOT = HEIGHT - 2
BRICK, WOOD, LEAF, SILK, VIOLET = "lmnop", "lqrst", "uuvxy", "l++:;", "zXXY_"

POT = """
    kp}}}}}}}}pk kopppppppppk klmmmmmmmmlk klmnnoooonlk kkmnnoooonkk kkmnnoooonkk klmnnooooolk kmnnnooooonk
"""
IVY = "..xx..... .xxxv.xx. ..vu.xxxv xx.u..vu. xxvuu.u.. .v..uu... ...xxu.xx ..xxxvxxv ...vu..v. ....u...."
SPRIG = "..cc.. .cccc. bcccba bbbbaa .abaa. ..aa.."
BLOOM = "..bbb.. .bbbbb. bbbcbbb bbcccbb abbcbba .abbba. .aa.aa."
FISH = "......tttt.... t...tttttttt.. tttttttttttttt .ttttttttttttt ttttttttttttt. t...ttttttt... ......tt......"
HEART = "...ttt..ttt... ..tttttttttt.. ..tttttttttt.. ..tttttttttt.. ...tttttttt... .....tttt..... ......tt......"


def slab(top: int, height: int, half: int = CORE, right: int = 0, corner: int = 0) -> Mask:
    return rect(MIDDLE - half + right, top, 2 * half, height, corner)


SHAFT = slab(1, HEIGHT)


def masonry(s: Sheet, ramp: str) -> None:
    long, high = 8, 4
    along = X + Y // high % 2 * (long // 2) + 5
    s.fill(SHAFT, ramp[2])
    s.fill(SHAFT & ((along // long * 7 + Y // high * 5) % 9 < 5), ramp[3])
    s.fill(SHAFT & ((Y % high == high - 1) | (along % long == 0)), ramp[1])


def model(s: Sheet, area: Mask) -> None:
    """Shade down the left side, and sun down the right."""
    s.shade(edge(area, -4, 0))
    s.swap(edge(area, 3, 0), "mnqr", "nors")


def ledge(s: Sheet, y: int, height: int, ramp: str, half: int = 15) -> None:
    with s.part("k", drop=(0, 2)) as p:
        stone = slab(y, height, half)
        p.fill(stone, ramp[1])
        p.fill(edge(stone, -4, 0) | edge(stone, 0, 1), ramp[0])
        p.fill(stone & (Y == y) & (X > MIDDLE - half + 2), ramp[2])


def pots(s: Sheet, pot: str) -> None:
    for x in (MIDDLE - CORE, MIDDLE):
        s.grid(pot, x, 1)


def brick_stack(s: Sheet, ramp: str) -> None:
    masonry(s, ramp)
    model(s, SHAFT)
    pots(s, POT)
    ledge(s, 13, 2, ramp[1] + ramp[2] * 2, 13)
    ledge(s, 9, 3, "{}}", 15)


def ivied_stack(s: Sheet) -> None:
    brick_stack(s, WOOD)
    s.grid(IVY, 10, 34)
    s.grid(IVY, 15, 44, flip=True)
    s.grid(IVY, 8, 50)


def twisted_stack(s: Sheet) -> None:
    masonry(s, BRICK)
    shafts = slab(1, 33)
    twist = (Y + OUT.astype(int)) % 6
    s.fill(shafts, "o")
    s.fill(shafts & (twist == 3), "n")
    s.fill(shafts & ((twist > 3) | (OUT < 1)), "m")
    model(s, SHAFT)
    ledge(s, 6, 2, "nop", 14)
    ledge(s, 1, 4, "op}", JUT)
    ledge(s, 34, 3, "{}}")


def fringe(s: Sheet, top: int) -> None:
    threads = slab(top, FOOT + 1 - top)
    s.fill(threads, "s")
    s.fill(threads & (X % 2 == 0), "q")


def lanterns(s: Sheet, ramp: str) -> None:
    """A string of paper ones, each lit from within. `ramp` goes from the paper's edge to the flame."""
    fringe(s, FOOT - 3)
    for foot in range(FOOT - 4, 0, -26):
        y = foot - 12.5
        paper = tidy(oval(MIDDLE, y, JUT, 15, power=2.2)) & slab(foot - 24, 23, JUT)
        s.fill(slab(foot - 25, 26), "l")
        with s.part("k") as p:
            p.fill(paper, ramp[0])
            for colour, rx, ry in zip(ramp[1:], (14, 10, 6, 2.5), (13, 10, 7, 3.5)):
                p.fill(paper & tidy(oval(MIDDLE + 1, y, rx, ry)), colour)
            p.swap(paper & ((foot - Y) % 4 == 1), ramp[1:], ramp[:-1])
        ledge(s, foot - 1, 2, "rst", CORE)


def banner(s: Sheet, ramp: str, emblem: str) -> None:
    """Its lengths are laced to poles, and belly out between them."""
    fringe(s, FOOT - 5)
    for foot in range(FOOT - 7, 0, -38):
        cloth = slab(foot - 38, 38) | tidy(oval(MIDDLE, foot - 17, 14.4, 27, power=2.6)) & slab(foot - 38, 38, JUT)
        with s.part("k") as p:
            p.fill(cloth, ramp[3])
            for drop in (5, 12):
                sag = oval(MIDDLE, foot - 38, 15, drop + 1)
                p.fill(cloth & sag & ~moved(sag, 0, -2), ramp[2])
            p.fill(edge(cloth, -6, 0), ramp[2])
            p.fill(edge(cloth, -2, 0), ramp[0])
            p.fill(edge(cloth, 2, 0), ramp[2])
            p.fill(cloth & ((Y == foot - 4) | (Y == foot - 6)) & (OUT < 11), "t")
            p.grid(emblem.replace("t", ramp[1]), MIDDLE - 7, foot - 20)
        ledge(s, foot - 38, 2, "st}", 15)
    ledge(s, FOOT - 7, 2, "st}", 15)


def baskets(s: Sheet, bloom: str, seed: int) -> None:
    """Wicker ones in flower, each hung from the one above."""
    rng = random.Random(seed)
    s.fill(slab(0, FOOT), "u")
    for foot in range(FOOT + 1, 0, -42):
        top = foot - 42
        with s.part("k") as p:
            p.fill(slab(top + 1, 28), "v")
            for y in range(top + 25, top - 1, -4):
                half = 12.5 - (y - top - 19) ** 2 / 120
                for step in range(6):
                    x = MIDDLE - half + step * half / 2.5 + rng.randint(-1, 1) * (0 < step < 5)
                    ramp = "vx~" if step else "uvv"
                    p.grid(SPRIG, round(x) - 3, y + rng.randint(0, 1), x < MIDDLE, "abc", ramp)
        with s.part("k") as p:
            bowl = tidy(oval(MIDDLE, foot - 12, 15, 18)) & slab(foot - 11, 11, JUT)
            p.fill(bowl, "s")
            p.fill(bowl & ((X // 2 + Y // 2) % 2 == 0), "r")
            p.shade(edge(bowl, -5, 1))
        ledge(s, foot - 12, 2, "rst", 15)
        # Few share a row, since each is a flash as it passes.
        for x, y in ((-1, 2), (-11, 8), (4, 14), (-7, 21)):
            s.grid(BLOOM, MIDDLE + (x if seed % 2 else -x - 7), top + y, old="abc", new=bloom)
        for x, leaves in ((-14, 3), (9, 2)):
            for leaf in range(leaves):
                s.grid(".xxx. xxxxv .vvv.", MIDDLE + x + leaf % 2, foot - 10 + leaf * 3, leaf % 2 == 1)


def soften(s: Sheet) -> None:
    """Takes the ink off the right side of each row, so that a column passes as one fall of light and not as two."""
    is_lit = s.mask & ~s.where("kl")
    after_light = np.logical_or.accumulate(is_lit, axis=1) & s.where("kl")
    for ramp, dark in ((LEAF, "u"), (VIOLET, "z"), (WOOD[1:], "q")):
        beside = after_light & (moved(s.where(ramp), 1, 0) | moved(s.where(ramp), 2, 0))
        s.fill(beside, dark)
        after_light &= ~beside
    s.fill(after_light, "m")


def save() -> None:
    stacks: list[Painter] = [partial(brick_stack, ramp=BRICK), ivied_stack, twisted_stack, partial(brick_stack, ramp=WOOD)]
    # Two of each kind.
    hung: list[Painter] = [partial(lanterns, ramp="+:;p@"), partial(lanterns, ramp="XY_p@")]
    hung += [partial(baskets, bloom=":;p", seed=1), partial(baskets, bloom="Y_t", seed=2)]
    hung += [partial(banner, ramp=VIOLET, emblem=FISH), partial(banner, ramp=SILK, emblem=HEART)]
    chimneys, loads = [painted(stack) for stack in stacks], [painted(load) for load in hung]
    for name, sheets, box in (("chimney", chimneys, slab(0, HEIGHT + 9, 13)), ("load", loads, slab(0, HEIGHT, 13))):
        rims = []
        for sheet in sheets:
            sheet.fill(box & ~sheet.mask, "k")
            soften(sheet)
            # A rim goes round the end too, so its picture starts two rows higher and ends two lower.
            shape = moved(sheet.mask, 0, 2) & ((Y >= 2) | (name == "load")) & ((Y < HEIGHT + 2) | (name == "chimney"))
            rims.append(Sheet(PALETTE))
            rims[-1].fill(grown(grown(shape)) & ~shape, "w")
        PALETTE.save(name, *(sheet.cut(w=WIDTH, h=HEIGHT) for sheet in sheets))
        PALETTE.save(f"{name}_rim", *(rim.cut(w=WIDTH, h=HEIGHT + 4) for rim in rims))
