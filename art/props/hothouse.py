"""The last garden, which is under glass."""

import numpy as np

from art.props.canvas import Canvas, chance, grow, shift
from art.props.foliage import BLOOM, FRUIT, GREEN, LIME, bearing, bush, frond, rosette
from art.props.parts import bricks, flames, pot
from art.props.saving import save, save_moving, save_still, save_swaying


def glass_wall() -> Canvas:
    """Tall on the left, where there is room, and only its upper panes along the rest."""
    c = Canvas(320, 46)
    sill = np.where(c.x < 70, 36, 19)
    c.put(c.y < sill, "A")
    c.put((c.y < sill) & (c.y > sill * 0.62 + np.sin(c.x / 9)), "B")
    hem = sill * 0.42 + np.sin(c.x / 13) * 3 + np.sin(c.x / 5.3)
    rays = c.x * 7 % 5 // 2
    for height, colour in ((9, "J"), (6, "L"), (4, "U"), (1, "V")):
        c.put((c.y <= hem) & (c.y > hem - height - rays), colour)
    for x in range(3, 320, 7):
        c.put(c.box(x, int(chance(x) * (30 if x < 70 else 14)), 1, 1), "W")
    for x, y in ((9, 21), (24, 25), (52, 22), (61, 26)):
        c.put(c.poly((x, y), (x + 5, y + 12), (x - 5, y + 12)), "T")
        c.put(c.poly((x, y), (x + 2, y + 4), (x - 2, y + 4)), "k")
    across = c.x % 23
    c.put((c.y < sill) & (c.y > sill - 3 - (across - 12) ** 2 // 36), "k")
    arch = (c.y < 7) & (((across - 12) / 10.5) ** 2 + ((c.y - 8) / 7) ** 2 > 1)
    bars = ((across < 3) | arch) & (c.y < sill)
    c.put(bars, "W")
    c.put(bars & ~shift(bars, -1, 0), "H")
    bricks(c, (c.y > sill + 1) & (c.y < sill + 9) & (c.y < np.where(c.x < 70, 46, 22)), "stu", "r")
    c.put((c.y >= sill) & (c.y < sill + 2), "I")
    c.put(c.y == sill, "W")
    for x in (70, 173, 272):
        c.stamp(vine(), x, -3)
    return c


def stove(gust: int) -> Canvas:
    c = Canvas(36, 46)
    c.tube(c.box(20, 6, 6, 11), "FGHH", "F")
    c.tube(c.box(18, 5, 10, 2), "xyzY", "n")
    c.put(c.line((10, 39), (7, 43), width=3) | c.line((25, 39), (28, 43), width=3), "y", "n")
    c.tube(c.oval(18, 29, 13, 13) & (c.y > 16) & (c.y < 40), "2TUV", "2")
    c.tube(c.box(5, 16, 26, 3, 1), "xyzY", "n")
    door = c.box(11, 23, 14, 13, 3)
    c.put(grow(door), "y", "n")
    c.put(door, "r")
    fire = Canvas(c.w, c.h)
    flames(fire, 10, 36, 16, 13, gust)
    c.stamp(fire, 0, 0, door)
    c.draw("...nnnn.... ..n....n... n.nvuutn... unvuuuttn.. .nvuuuttn.. .nuuuttsn.. ..nnnnnn...", 7, 9)
    return c


def palm() -> Canvas:
    c = Canvas(54, 42)
    stem = c.curve((27, 42), (26, 28), (27, 15), width=5)
    c.bevel(stem, "opq", "m")
    c.put(stem & (c.y % 3 == 0), "o")
    for reach, rise, droop in ((-22, 5, 17), (22, 5, 17), (-23, 14, 14), (23, 14, 14), (-12, 19, 8), (12, 19, 8)):
        frond(c, (27, 15), reach, rise, droop, "45", "2")
    return pot(16, c)


def orchid(ramp: str) -> Canvas:
    c = Canvas(24, 22)
    c.put(c.curve((12, 21), (10, 9), (14, 4), (20, 7)), "3")
    for degrees in (160, 25):
        c.leaf((12, 21), degrees, 11, 2.4, "45", "2")
    flower = Canvas.grid("...M... .MMPMM. MPPOPPM MOOzOOM .MNtNM. .MOMOM. ..M.M..").tinted("MNOP", ramp)
    for x, y in ((5, 7), (9, 0), (16, 4)):
        c.stamp(flower, x, y)
    return pot(11, c).tinted("rstuv", "ABCDE")


def vine() -> Canvas:
    c = Canvas(50, 22)
    for x, y, w in ((12, 12, 18), (36, 11, 20), (24, 9, 16)):
        c.stand(bush(w, 9, LIME, x), x, y)
    grapes = ".JJJJJ. JQLJQLJ JLLJLLJ .JQLJJ. JQLLQLJ .JJQLJ. ..JLJ.. ...J..."
    c.draw(grapes, 9, 9)
    c.draw(grapes, 31, 8)
    return c


def banana() -> Canvas:
    c = Canvas(54, 32)
    c.stamp(rosette(25, "345", "2"), 0, 0)
    for x, y in ((14, 3), (31, 7)):
        c.put(c.line((x + 3, y + 6), (27, 27)), "5")
        c.draw("..x..x... x.zx.z.x. xzxzxzx.. .xzzzxCC. ..sttUUUT ...sTTT..", x, y)
    return c


def cactus() -> Canvas:
    c = Canvas(20, 22)
    c.bevel(c.line((3, 9), (3, 14), (8, 15), width=4) | c.line((16, 7), (16, 12), (11, 13), width=4), "345", "1")
    c.tube(c.box(6, 4, 8, 24, 4), "2345", "1")
    c.put((c.x % 4 == 0) & ((c.y + c.x // 2) % 4 == 0) & c.having("34"), "6")
    c.stamp(BLOOM, 8, 1)
    return c


def lemon_tree() -> Canvas:
    c = Canvas(36, 28)
    c.put(c.box(17, 18, 2, 10), "o", "m")
    c.stamp(bearing(bush(26, 19, GREEN, 2), FRUIT, "oyzY", 10), 0, -2)
    return pot(14, c).tinted("rstuv", "ABCDE")


def paint() -> None:
    save_still(glass_wall, lemon_tree)
    save_moving(stove)
    save_swaying("palm", palm())
    save_swaying("banana", banana())
    save("pink_orchid", orchid("MNOP"))
    save("gold_orchid", orchid("xyzY"))
    save("cactus", pot(13, cactus()))
