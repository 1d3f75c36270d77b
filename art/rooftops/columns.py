"""The chimneys, and what hangs over them. Each fills its hit box, and its ledges and bulges may jut a little sideways.

They scroll fast, and each rise or fall of 0.1 in luminance along a row is half a flash. So patterns keep to the middle
three colours of a ramp, and bright colours run along rows or swell once across them.
"""

import numpy as np

from art.painter import Sheet
from art.rooftops.common import PALETTE, painted
from art.shapes import Mask, X, Y, edge, grown, moved, oval, rect, shrunk, tidy

WIDTH, HEIGHT = 38, 100
MIDDLE = WIDTH // 2
# Half the width of the hit box inside its outline, and of the most that may jut out.
CORE, JUT = 12, 16
# From the middle, the same on both sides.
OUT = abs(X + 0.5 - MIDDLE)
# The lowest row of a load, but for its outline.
FOOT = HEIGHT - 2
BRICK, WOOD, COPPER, STONE, SILK = "lmnop", "lqrst", "uuvxy", "kz[]{", "l++:;"

POT = "p}}}}}}}}}}p oppppppppppp llmmmmmmmmll llmnnooonmll llmnnooonmll lmmnnoooonml lmnnnoooonml"
CROWN = "tt}}}}}}}}}} sttttttttttt lqqlqqqqlqql lqrlqrsslsrl lqrrrrssssrl llqrrrsssrll lqqrrrssssrl"
IVY = "..xx..... .xxxv.xx. ..vu.xxxv xx.u..vu. xxvuu.u.. .v..uu... ...xxu.xx ..xxxvxxv ...vu..v. ....u...."
FISH = "......tttt.... t...tttttttt.. tttttttttttttt .ttttttttttttt ttttttttttttt. t...ttttttt... ......tt......"
HEART = "...ttt..ttt... ..tttttttttt.. ..tttttttttt.. ..tttttttttt.. ...tttttttt... .....tttt..... ......tt......"


def slab(top: int, height: int, half: int = CORE, right: int = 0, corner: int = 0) -> Mask:
    return rect(MIDDLE - half + right, top, 2 * half, height, corner)


SHAFT = slab(1, HEIGHT)


def masonry(s: Sheet, ramp: str, long: int = 8, high: int = 4) -> None:
    along = X + Y // high % 2 * (long // 2) + 5
    s.fill(SHAFT, ramp[2])
    s.fill(SHAFT & ((along // long * 7 + Y // high * 5) % 9 < 5), ramp[3])
    s.fill(SHAFT & ((Y % high == high - 1) | (along % long == 0)), ramp[1])


def model(s: Sheet, area: Mask) -> None:
    """Shade down the left side, and sun down the right."""
    s.shade(edge(area, -4, 0))
    s.swap(edge(area, 3, 0), "mnqruvz[", "norsvx[]")


def ledge(s: Sheet, y: int, height: int, ramp: str, half: int = 15) -> None:
    with s.part("k", drop=(0, 2)) as p:
        stone = slab(y, height, half)
        p.fill(stone, ramp[1])
        p.fill(edge(stone, -4, 0) | edge(stone, 0, 1), ramp[0])
        p.fill(stone & (Y == y) & (X > MIDDLE - half + 2), ramp[2])


def pots(s: Sheet, pot: str) -> None:
    for x in (MIDDLE - CORE, MIDDLE):
        s.grid(pot, x, 1)


def brick_stack(s: Sheet) -> None:
    masonry(s, BRICK)
    model(s, SHAFT)
    pots(s, POT)
    ledge(s, 13, 2, "mnn", 13)
    ledge(s, 9, 3, "{}}", JUT)
    s.grid(IVY, 10, 34)
    s.grid(IVY, 15, 44, flip=True)
    s.grid(IVY, 8, 50)


def stone_stack(s: Sheet) -> None:
    masonry(s, STONE, 12, 6)
    model(s, SHAFT)
    pots(s, CROWN)
    ledge(s, 13, 2, "z[[", 13)
    ledge(s, 9, 3, "]{}", JUT)
    ledge(s, 48, 2, "]{{", 14)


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


def copper_flue(s: Sheet) -> None:
    s.fill(SHAFT, "v")
    s.fill(SHAFT & (X > MIDDLE - 2) & (X < MIDDLE + 9), "x")
    s.fill(SHAFT & (Y % 20 == 16) & (X % 4 == 1), "u")
    s.shade(edge(SHAFT, -4, 0))
    s.fill(slab(5, 6) & (X % 4 < 2), "u")
    for y in range(32, HEIGHT, 20):
        ledge(s, y, 2, "vxy", 13)
    ledge(s, 12, 2, "st}", 14)
    ledge(s, 1, 3, "st}", JUT)


def fringe(s: Sheet, top: int) -> None:
    threads = slab(top, FOOT + 1 - top)
    s.fill(threads, "s")
    s.fill(threads & (X % 2 == 0), "q")


def lanterns(s: Sheet) -> None:
    """A string of paper ones, each lit from within."""
    fringe(s, FOOT - 4)
    for foot in range(FOOT - 5, 0, -24):
        y = foot - 11.5
        paper = tidy(oval(MIDDLE, y, JUT, 14.5, power=2.2)) & slab(foot - 22, 21, JUT)
        s.fill(slab(foot - 23, 24), "l")
        with s.part("k") as p:
            p.fill(paper, "+")
            for colour, rx, ry in ((":", 14, 12), (";", 10.5, 9), ("p", 6.5, 6.5), ("@", 3, 3.5)):
                p.fill(paper & tidy(oval(MIDDLE + 1, y, rx, ry)), colour)
            p.swap(paper & ((foot - Y) % 4 == 2), ":;p@", "+:;p")
        ledge(s, foot - 1, 2, "st@", CORE)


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
        ledge(s, foot - 38, 2, "t@}", JUT)
    ledge(s, FOOT - 7, 2, "t@}", JUT)


def rope(s: Sheet, bottom: int) -> None:
    """It comes down from a crane out of sight, to an iron ring."""
    s.fill(slab(0, bottom, 2), "q")
    s.fill(slab(0, bottom, 1), "s")
    s.fill(slab(0, bottom, 1) & ((X + Y) % 4 == 0), "r")
    s.grid(".kkkk. k{{{{k k{{{{k k]]]]k .kkkk.", MIDDLE - 3, bottom - 1)


def crate(s: Sheet, top: int, height: int, right: int, ramp: str) -> None:
    with s.part("k", drop=(0, 2)) as p:
        box = slab(top, height, 14, right)
        inside = slab(top + 3, height - 6, 11, right)
        p.fill(box, ramp[3])
        p.fill(inside, ramp[2])
        p.fill(inside & ((Y - top) % 4 == 2), ramp[1])
        p.fill(inside & (abs((X - MIDDLE - right) * right * 0.3 + Y - top - height / 2) < 2), ramp[3])
        p.fill(inside & ~shrunk(inside), ramp[1])
        p.fill(box & (Y == top), ramp[4])


def barrel(s: Sheet, top: int, height: int) -> None:
    with s.part("k") as p:
        staves = tidy(oval(MIDDLE, top + height / 2, JUT, height * 0.72)) & slab(top, height, JUT)
        p.fill(staves, "o")
        for half in (4, 9, 13):
            seam = oval(MIDDLE, top + height / 2, half, height * 0.75)
            p.fill(staves & (edge(seam, 1, 0) | edge(seam, -1, 0)), "n")
        p.shade(edge(staves, -7, 0))
        for y in (top + 3, top + height - 6):
            p.fill(staves & (Y >= y) & (Y < y + 3), "z")
            p.fill(staves & (Y == y), "]")


def bolster(s: Sheet, top: int, height: int, right: int, ramp: str) -> None:
    """A rolled rug."""
    with s.part("k") as p:
        p.cel(slab(top, height, 15, right, 2), ramp, 3, side=-1)


def cargo(s: Sheet) -> None:
    s.fill(slab(0, FOOT), "l")
    barrel(s, FOOT - 27, 23)
    crate(s, FOOT - 46, 18, -2, COPPER)
    bolster(s, FOOT - 55, 8, 1, "l+:")
    bolster(s, FOOT - 64, 8, -1, "z[]")
    crate(s, FOOT - 83, 18, 2, WOOD)
    barrel(s, FOOT - 107, 23)
    legs = (Y > FOOT - 24) & (Y < FOOT) & (abs(OUT - (Y - FOOT + 24) * 0.6) < 2)
    s.fill(legs, "l")
    s.fill(shrunk(legs), "s")
    ledge(s, FOOT - 3, 4, "st}", JUT)
    rope(s, FOOT - 25)


def trunk(s: Sheet, top: int, height: int, right: int, ramp: str) -> None:
    with s.part("k") as p:
        box = slab(top, height, 14, right, 1)
        p.fill(box, ramp[2])
        p.fill(box & (Y < top + 4), ramp[3])
        p.fill(box & (Y == top + 4), ramp[0])
        p.fill(box & (Y == top), ramp[4])
        p.fill(box & (abs(abs(X + 0.5 - MIDDLE - right) - 9) < 1) & (Y > top), ramp[1])


def piano(s: Sheet) -> None:
    """Someone is moving house, and the trunks are piled on top."""
    s.fill(slab(0, FOOT), "l")
    y = FOOT - 33
    for height, right, ramp in ((11, 2, COPPER), (7, -1, ""), (13, -2, WOOD), (10, 2, SILK), (13, -1, STONE), (12, 2, WOOD)):
        y -= height + 1
        if ramp:
            trunk(s, y, height, right, ramp)
        else:
            bolster(s, y, height, right, "+::")
    rope(s, FOOT - 37)
    s.fill(slab(FOOT - 33, 30, 13), "o")
    s.fill(slab(FOOT - 28, 7, 10) | slab(FOOT - 12, 9, 9), "m")
    s.fill(slab(FOOT - 27, 6, 9) | slab(FOOT - 10, 7, 7), "n")
    s.grid(".}}}}}}. }}}}}}}} }}}}}}}} tttttttt", MIDDLE - 4, FOOT - 25)
    s.grid("@@@@@@", MIDDLE - 3, FOOT - 6)
    ledge(s, FOOT - 33, 2, "nop", 15)
    ledge(s, FOOT - 16, 2, "noo", JUT)
    ledge(s, FOOT - 20, 3, "}}}", JUT)
    s.fill(slab(FOOT - 20, 1, JUT - 1) & (X % 7 % 2 == 0) & (X % 7 < 6), "k")
    ledge(s, FOOT - 3, 4, "st}", JUT)


def soften(s: Sheet) -> None:
    """Takes the ink off the right side of each row, so that a column passes as one fall of light and not as two."""
    is_lit = s.mask & ~s.where("kl")
    after_light = np.logical_or.accumulate(is_lit, axis=1) & s.where("kl")
    for ramp, dark in ((COPPER, "u"), (STONE, "z"), (WOOD[1:], "q")):
        beside = after_light & (moved(s.where(ramp), 1, 0) | moved(s.where(ramp), 2, 0))
        s.fill(beside, dark)
        after_light &= ~beside
    s.fill(after_light, "m")


def save() -> None:
    chimneys = [painted(stack) for stack in (brick_stack, stone_stack, twisted_stack, copper_flue)]
    loads = [painted(load) for load in (lanterns, cargo, lambda s: banner(s, COPPER, FISH), piano)]
    loads += [painted(lambda s: banner(s, SILK, HEART))]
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
