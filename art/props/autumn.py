"""The landmarks of autumn."""

import math

from art.props.canvas import Canvas, Mask, chance, grow, shift
from art.props.parts import WOOD, overhang, planks, shingles, wheel, window
from art.props.saving import save, save_moving, save_still


def stone_lantern() -> Canvas:
    c = Canvas(30, 40)
    c.tube(c.box(6, 34, 18, 5, 1), "GHIW", "F")
    c.tube(c.box(11, 26, 8, 8), "GHIW", "F")
    c.tube(c.box(8, 13, 14, 10), "GHIW", "F")
    c.put(c.box(12, 16, 6, 6, 1), "z", "G")
    c.tube(c.box(5, 23, 20, 3), "GHIW", "F")
    c.tube(c.poly((12, 5), (17, 5), (22, 9), (28, 9), (25, 13), (4, 13), (1, 9), (7, 9)), "GHIW", "F")
    c.ball(15, 3.5, 2.4, 2.4, "HIW", "F")
    c.draw("..554. 55443. .43...", 6, 8)
    return c


def toll_booth(gust: int) -> Canvas:
    c = Canvas(78, 48)
    c.tube(c.box(44, 33, 5, 14), "GHIW", "F")
    pole = c.line((41, 37), (73, 16 - gust * 2), width=3.6)
    c.put(pole, "W", "r")
    c.put(pole & ((c.x - c.y // 2) // 6 % 2 == 0), "t")
    c.ball(46.5, 33.5, 2.4, 2.4, "xyz", "m")
    planks(c, c.box(5, 14, 32, 33), "BCD", "A", True, 4)
    c.put(c.box(9, 18, 24, 17), "W", "A")
    c.put(c.box(11, 19, 20, 16), "F")
    c.draw(BADGER, 13, 21)
    c.bevel(c.box(7, 35, 28, 2), WOOD, "m")
    c.put(c.box(11, 39, 20, 7), "Y", "A")
    c.draw("sss..s..s...s.. .s..s.s.s...s.. .s..s.s.s...s.. .s..s.s.s...s.. .s...s..sss.sss", 13, 40)
    roof = c.poly((12, 4), (29, 4), (40, 15), (1, 15))
    overhang(c, roof, 1)
    shingles(c, roof, "stu", "r")
    c.ball(21, 3, 2, 2, "yzY", "o")
    return c


BADGER = """
    .....BBBBBB.....
    ....BCCzzCBB....
    .HH.BCCzzBBB.HH.
    .HKAAAAAAAAAAKH.
    ..WKKKWWWWKKKW..
    .WWKKKWWWWKKKWW.
    .WWKWKWWWWKWKWW.
    WWWKKKWWWWKKKWWI
    IWWWKKWWWWKKWWII
    .IWWWKWWWWKWWII.
    ..GIWWWKKWWWIG..
    .GHGGIWKKWIGGHG.
    GHHHHGGIIGGHHHHG
    GHKKHHHHHHHHKKHG
"""


def hay(c: Canvas, mask: Mask) -> None:
    c.bevel(mask, "yzY", "n", 3)
    c.put(mask & ~shift(mask, -4, -1), "y")
    for x in range(0, c.w, 4):
        for y in range(0, c.h, 5):
            top, lean = y + int(chance(x, y) * 4), (x * 2 > c.w) * 2 - 1
            c.swap(mask & c.line((x, top), (x + lean, top + 2)), {"z": "y" if x % 8 else "Y", "y": "x"})


def hay_cart() -> Canvas:
    c = Canvas(78, 56)
    load = c.oval(30, 26, 27, 17) | c.oval(27, 16, 16, 11) | c.oval(42, 18, 11, 9)
    for x, y, dx, dy in ((8, 18, -4, -2), (17, 8, -2, -4), (30, 6, 1, -4), (53, 20, 5, -1), (5, 28, -3, 2)):
        load |= c.line((x, y), (x + dx, y + dy))
    hay(c, load & (c.y < 38))
    c.bevel(c.line((54, 40), (75, 51), width=3), WOOD, "m")
    planks(c, c.poly((4, 30), (57, 30), (54, 42), (7, 42)), "BCD", "A")
    for x in (9, 29, 50):
        c.bevel(c.box(x, 27, 3, 16), WOOD, "m")
    wheel(c, 18, 44, 11, "stu", "r")
    wheel(c, 45, 46, 9, "stu", "r")
    return c


def sheaves() -> Canvas:
    c = Canvas(44, 30)
    for x, y in ((13, 0), (29, 3)):
        stalks = c.poly(
            (x - 6, y + 10), (x + 6, y + 10), (x + 3, y + 16), (x + 6, y + 25), (x - 6, y + 25), (x - 3, y + 16)
        )
        c.put(stalks, "q", "o")
        c.put(stalks & (c.x % 2 == 0), "p")
        for degrees in (140, 40, 115, 65, 90):
            c.leaf((x, y + 14), degrees, 14, 2, "yz", "o")
        c.put(c.box(x - 3, y + 16, 7, 2), "s")
    return c


def bales() -> Canvas:
    c = Canvas(46, 26)
    for x, y in ((1, 13), (23, 13), (11, 1)):
        hay(c, c.box(x, y, 22, 12, 2))
        c.put(c.box(x + 5, y, 1, 12) | c.box(x + 16, y, 1, 12), "o")
    return c


def windmill(gust: int) -> Canvas:
    c = Canvas(62, 68)
    c.tube(c.poly((23, 27), (38, 27), (44, 66), (17, 66)), "HIWW", "F")
    c.put(c.having("HIW") & (c.y % 5 == 0) & ((c.x + c.y) % 9 < 3), "H")
    planks(c, c.box(27, 55, 8, 16, 3) & (c.y < 67), "TUU", "2", True, 3)
    window(c, 28, 43, 5, 7)
    shingles(c, c.oval(31, 29, 11, 13) & (c.y < 30), "stu", "r")
    for quarter in range(4):
        angle = math.radians(quarter * 90 + 38 + gust * 12)
        along = (c.x - 30.5) * math.cos(angle) + (c.y - 26) * math.sin(angle)
        side = (c.y - 26) * math.cos(angle) - (c.x - 30.5) * math.sin(angle)
        sail = (along > 8) & (along < 26) & (side > 0) & (side < 8)
        c.put(sail, "Y", "n")
        c.put(sail & (along % 4.5 < 1.1), "p")
        c.put((along > 0) & (along < 27) & (abs(side) < 1), "n")
    c.ball(31, 26.5, 2.4, 2.4, "xyz", "m")
    return c


def kennel() -> Canvas:
    c = Canvas(44, 40)
    planks(c, c.poly((5, 19), (21, 5), (38, 19), (38, 38), (5, 38)), WOOD, "m")
    c.put(c.box(14, 20, 16, 26, 7) & (c.y < 39), "m", "q")
    roof = c.line((3, 20), (21.5, 4), (40, 20), width=5)
    overhang(c, roof)
    c.bevel(roof, "TUV", "2")
    c.draw("WW...WW .WWWWW. WW...WW", 18, 14)
    return c


def scarecrow() -> Canvas:
    c = Canvas(44, 46)
    c.tube(c.box(20, 30, 4, 15), "nnop", "m")
    for root, angles in (
        ((7, 24), (160, 190, 220)),
        ((36, 23), (20, -10, -40)),
        ((17, 35), (250, 280)),
        ((26, 35), (265, 300)),
    ):
        for degrees in angles:
            c.leaf(root, degrees, 7, 1.5, "yz", "n")
    coat = c.poly(
        (8, 21), (35, 20), (35, 26), (28, 27), (30, 37), (25, 35), (22, 37), (18, 35), (13, 37), (15, 27), (8, 27)
    )
    c.bevel(coat, "BCD", "A", 2)
    c.put(c.box(21, 24, 1, 12), "B")
    c.put(c.box(15, 31, 14, 1), "q")
    c.bevel(c.box(24, 25, 4, 4), "xyz")
    c.put(c.poly((16, 21), (27, 21), (21, 26)), "t", "r")
    c.ball(22, 15.5, 7.5, 6.5, "pIW", "m")
    c.stamp(Canvas.grid(".mm...mm. .mm...mm. u...t...u .m.....m. ..mmmmm.."), 17, 15)
    c.bevel(c.oval(22, 10, 13, 3), "xyz", "m")
    crown = c.poly((16, 9), (18, 2), (25, 1), (27, 9))
    c.put(grow(crown) & (c.y < 7), "m")
    c.tube(crown, "xxyz")
    c.put(crown & (c.y > 6), "s")
    return c


def paint() -> None:
    save_still(stone_lantern, hay_cart, sheaves, bales, kennel)
    save_moving(toll_booth, windmill)
    save("scarecrow", scarecrow())
