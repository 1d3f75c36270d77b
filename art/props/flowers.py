"""Flowers, grasses and crops."""

import math
from collections.abc import Sequence

from art.props.canvas import PALETTE, Canvas, chance, grow
from art.props.foliage import BLOOM, LIME, bearing, bush, rosette
from art.props.parts import pot
from art.props.saving import save, save_still, save_swaying

PINK, GOLD, VIOLET, BLUE, CORAL = "MNOP", "xyzY", "JLQP", "BCDE", "stuv"

TULIP = Canvas.grid("""
    ..M.M.M..
    .MPMPMOM.
    .MPOOONM.
    .MPOOONM.
    .MOOONNM.
    ..MONNM..
    22.MMM.22
    252.3.242
    254232432
    .2542432.
    .2443332.
    ..22222..
""")
DAFFODIL = Canvas.grid("""
    ....x....
    .xxxYxxx.
    .xYzzzYx.
    ..xzxtyx.
    .xYzttzzx
    .xzzyzyx.
    ..xxzxx..
    .2..x..2.
    252.4.252
    252242542
    .2544542.
    .2443432.
    ..22222..
""")
STAR = Canvas.grid("..M.M.. .MPMOM. MPPOOOM .MOzOM. MOOONNM .MOMNM. ..M.M..")
TOADSTOOL = Canvas.grid("""
    ....nnnnn....
    ..nnvvuuunn..
    .nvWWuuuWutn.
    .nuWWuuuuutn.
    nuuuuuWWuttsn
    nWuuuuWWttWsn
    nttttttttsssn
    .nnnpppppnnn.
    ....nYYqn....
    ....nYYqn....
    ...nYYYqqn...
    ....nnnnn....
""")


def row_of(plants: Sequence[Canvas]) -> Canvas:
    """Two staggered ranks."""
    c = Canvas(len(plants) * 6 + 4, plants[0].h + 5)
    for i in sorted(range(len(plants)), key=lambda i: i % 2):
        c.stamp(plants[i], i * 6, i % 2 * 4 + (i % 3 == 0))
    return c


def tulips(*ramps: str) -> Canvas:
    return row_of([TULIP.tinted(PINK, ramp) for ramp in ramps])


def lupins(ramp: str, heights: Sequence[int] = (30, 38, 26)) -> Canvas:
    c = Canvas(len(heights) * 10 + 14, max(heights) + 3)
    for i, height in enumerate(heights):
        x, top = 11 + i * 10, c.h - height
        c.put(c.box(x, top + 8, 1, height), "3", "2")
        for row in reversed(range(height // 5)):
            bell = Canvas.grid(".ccb. cddcb bccba .aaa.").tinted("abcd", ramp)
            for dx in (0,) if row < 2 else (-2, 2) if row % 2 == 0 else (-3, 3, 0):
                c.stamp(bell, x - 2 + dx, top + row * 3)
    c.put(grow(c.having(ramp)) & ~c.solid(), PALETTE.shade[ramp[0]])
    for i in range(len(heights)):
        for degrees in (130, 50, 95):
            c.leaf((11 + i * 10, c.h - 1), degrees, 15, 2.8, "345", "1")
    return c


def sunflowers(heights: Sequence[int]) -> Canvas:
    c = Canvas(len(heights) * 15 + 16, max(heights) + 12)
    for i, height in sorted(enumerate(heights), key=lambda item: -item[1]):
        x, y = 15 + i * 15, c.h - height
        c.put(c.line((x, y), (x + 1, y + 14), (x, c.h - 3), width=2), "4", "1")
        for j, drop in enumerate(range(17, height - 1, 7)):
            c.leaf((x, y + drop), 165 if (i + j) % 2 else 15, 13, 3.4, "345", "1")
        petals = Canvas(c.w, c.h)
        for i in range(12):
            u, v = math.cos(i * math.tau / 12), math.sin(i * math.tau / 12)
            petals.put(
                c.line((x + u * 4, y + v * 4), (x + u * 8.4, y + v * 8.4), width=3.2), "z" if u + v < 0.6 else "y"
            )
        c.put(petals.solid(), "x", "n")
        c.stamp(petals, 0, 0)
        for i in range(12):
            u, v = math.cos((i + 0.5) * math.tau / 12), math.sin((i + 0.5) * math.tau / 12)
            c.put(c.line((x + u * 4, y + v * 4), (x + u * 8, y + v * 8)) & petals.solid(), "y" if u + v < 0.6 else "x")
        c.put(c.oval(x + 0.5, y + 0.5, 5.4, 5.4), "x")
        c.ball(x + 0.5, y + 0.5, 4.4, 4.4, "mnno")
        c.stamp(Canvas.grid("..m. m... ..m."), x - 1, y - 1)
    return c


def hollyhocks() -> Canvas:
    c = Canvas(36, 46)
    for x, top, ramp in ((17, 1, PINK), (8, 10, GOLD), (27, 8, CORAL)):
        c.put(c.box(x, top + 1, 1, 36), "4", "2")
        c.put(c.box(x - 1, top + 2, 3, 2), "5", "2")
        for i, y in enumerate(range(top + 5, 33, 4)):
            c.stamp(STAR.tinted(PINK, ramp), x - 3 + (i % 2 * 4 - 2) * (i > 0), y)
    c.stand(bush(29, 11, LIME), 18, 47)
    return c


def lavender() -> Canvas:
    c = Canvas(34, 23)
    for rank, count in ((1.0, 7), (0.68, 6)):
        for i in range(count):
            u = i / (count - 1) * 2 - 1
            x, y = round(17 + u * 14 * rank), round(c.h - 19 * rank * (1 - u * u * 0.3) - chance(i) * 2)
            c.put(c.line((17 + u * 6, c.h - 2), (x, y + 5)), "UV"[i % 2], "T")
            c.draw(".L. LPL LQL LQL JQJ JLJ .J.", x - 1, y)
    return c


def rushes() -> Canvas:
    c = Canvas(28, 32)
    for x, top in ((8, 6), (14, 1), (20, 8)):
        c.put(c.line((x, top), (x, top + 10), (14, 30)), "3")
        c.tube(c.box(x - 1, top + 2, 3, 7, 1), "noop", "n")
    for degrees, length in ((120, 20), (62, 21), (100, 17), (80, 15)):
        c.leaf((14, 31), degrees, length, 1.6, "45", "3")
    return c


def pampas() -> Canvas:
    c = Canvas(38, 32)
    for degrees in (118, 64, 92):
        x, y = 19 + math.cos(math.radians(degrees)) * 15, 31 - math.sin(math.radians(degrees)) * 15
        c.put(c.line((19, 30), (x, y)), "o")
        c.leaf((x, y + 1), degrees, 15, 2.8, "qY", "o")
    for degrees in (150, 30, 125, 55, 100, 80):
        c.leaf((19, 31), degrees, 14, 1.5, "34", "2")
    return c


def meadow(*ramps: str) -> Canvas:
    c = Canvas(38, 22)
    for i, x in enumerate(range(4, 34, 3)):
        c.leaf((x + 1, 21), 65 + chance(i, 3) * 50, 11 + chance(i) * 4, 1.7, "45", "3")
    for i, (x, y) in enumerate(((4, 5), (12, 1), (21, 3), (29, 6), (9, 10), (17, 9), (24, 11))):
        c.put(c.box(x + 3, y + 6, 1, 5), "3")
        c.stamp(STAR.tinted(PINK, ramps[i % len(ramps)]), x, y)
    return c


def toadstools() -> Canvas:
    c = Canvas(28, 18)
    c.stamp(TOADSTOOL, 4, 0)
    c.stamp(TOADSTOOL, 13, 5)
    c.draw("..nnnn.. .nvWuun. nuuuuWtn nttttssn .nnYqnn. ..nYqn.. ...nn...", 1, 10)
    return c


def carrots() -> Canvas:
    c = Canvas(44, 22)
    c.bevel(c.box(1, 14, 42, 6, 3), "nop", "n")
    for x in range(7, 40, 10):
        for degrees in (125, 55, 90):
            c.leaf((x, 11), degrees, 10, 1.7, "45", "2")
        c.draw(".sssss. svuuxts suuxxts suxxtts .nnnnn.", x - 3, 11)
    return c


def strawberries() -> Canvas:
    c = Canvas(42, 22)
    c.stamp(bush(34, 13, LIME, 3), -1, -2)
    c.bevel(c.box(2, 13, 38, 7), "opq", "m")
    c.put(c.box(3, 16, 36, 1), "o")
    for x, y in ((6, 8), (15, 10), (25, 7), (32, 10)):
        c.draw(".343. sutts stYts sttss .sss. ..r..", x, y)
    for x, y in ((11, 4), (20, 3)):
        c.stamp(BLOOM.tinted(PINK, "HIWW"), x, y)
    return c


def paint() -> None:
    save_swaying("tulips", tulips(PINK, GOLD, PINK, VIOLET, PINK))
    save_swaying("daffodils", row_of([DAFFODIL] * 5))
    save_swaying("blue_lupins", lupins(BLUE, (26, 33, 23)))
    save_swaying("pink_lupins", lupins(PINK, (24, 31)))
    save_swaying("sunflowers", sunflowers((33, 23)))
    save_swaying("hollyhocks", hollyhocks())
    save_swaying("lavender", lavender())
    save_swaying("rushes", rushes())
    save_swaying("pampas", pampas())
    save_swaying("wildflowers", meadow(GOLD, BLUE, PINK))
    save_swaying("asters", meadow(VIOLET, VIOLET, CORAL))
    save_still(toadstools, carrots, strawberries)
    save("potted_tulips", pot(13, tulips(GOLD, PINK)))
    save("geranium", pot(14, bearing(bush(17, 12, LIME, 3), BLOOM, "MNOP", 6)))
    save("potted_herb", pot(11, rosette(9, "456", "2")))
