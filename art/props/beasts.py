"""The gardens' four-legged neighbours, and a snail."""

import math

from art.props.canvas import Canvas, shift
from art.props.foliage import FRUIT
from art.props.parts import WOOD, shingles, smoke
from art.props.saving import save, save_moving, save_still


def cat(gust: int) -> Canvas:
    """Asleep, with its tail round its paws."""
    c = Canvas(62, 32)
    back = c.oval(39, 21, 19, 14) & (c.y < 30)
    c.bevel(back, "tuv", "r", 5)
    for x, y in ((32, 8), (38, 7), (44, 7), (51, 11)):
        c.put(back & c.poly((x, y - 1), (x + 3, y - 1), (x + 1, y + 8)), "t")
    c.put(c.oval(46, 24, 9, 8) & ~c.oval(47, 25, 9, 8) & (c.y < 25), "s")
    tail = c.line((56, 22), (54, 27), (46, 28), (39, 28), (33, 28 - gust * 3), width=5)
    c.bevel(tail, "tuv", "r")
    c.shade(tail & (c.x % 6 < 2) & (c.x > 38))
    c.put(tail & (c.x < 36), "W")
    skull = c.oval(16, 19, 12, 9) | c.oval(16, 22, 13.4, 6)
    skull |= c.poly((5, 15), (5, 5), (13, 11)) | c.poly((26, 15), (26, 5), (18, 11))
    c.bevel(skull, "tuv", "r")
    c.put(c.poly((7, 12), (7, 9), (10, 11)) | c.poly((24, 12), (24, 9), (21, 11)), "N")
    c.put(c.box(15, 11, 2, 5) | c.box(12, 12, 1, 3) | c.box(19, 12, 1, 3), "t")
    c.put(skull & c.oval(16, 25, 6, 4.4), "W")
    c.stamp(Canvas.grid("m...m......m...m .mmm........mmm. .......NN....... ....m..mm..m.... .....mm..mm....."), 8, 19)
    for x in (8, 23):
        c.bevel(c.oval(x, 28.5, 4, 2.4), "IWW", "r")
    return c


def mound(w: int) -> Canvas:
    c = Canvas(w + 2, w // 3 + 3)
    foot = c.h - 1
    heap = (c.oval(c.w / 2, foot, w / 2, w / 5) | c.oval(c.w / 2, foot, w / 3, w / 3)) & (c.y < foot)
    c.bevel(heap, "opq", "n", 2)
    c.put(heap & ~shift(heap, -w // 5, 0), "o")
    c.swap(heap & (c.y % 3 == 1) & ((c.x + c.y * 3) % 8 < 2), {"p": "o", "o": "n"})
    return c


def mole(gust: int) -> Canvas:
    c = Canvas(64, 60)
    c.bevel(c.line((50, 46), (54, 13), width=2.4), WOOD, "m")
    c.bevel(c.poly((44, 15), (49, 10), (55, 9), (60, 12), (62, 18), (58, 14), (53, 13)), "HIW", "F")
    c.bevel(c.oval(30, 40, 17, 16) | c.oval(30, 25, 14, 12), "FGH", "F")
    c.put(c.having("G") & ~shift(c.having("GH"), -3, 0), "F")
    c.put(c.oval(29, 46, 9, 9) | c.oval(29, 30, 7, 5), "H")
    for x in (23.5, 35.5):
        c.put(c.oval(x, 24.5, 3.4, 3.4), "I", "F")
        c.draw("... KKK" if gust else "WKK KKK KKK", x - 1, 23)
    c.draw("F....F .FFFF. ..WW.. ..WW..", 26, 32)
    c.ball(29.5, 29, 3.6, 2.6, "NOOP", "M")
    c.put(c.line((21, 30), (13, 29)) | c.line((21, 32), (14, 34)) | c.line((38, 30), (45, 29)), "I")
    c.tube(c.oval(30, 17, 14, 13) & (c.y < 17), "xyzY", "n")
    c.bevel(c.box(13, 16, 34, 3, 1), "xyz", "n")
    c.put(c.oval(29, 10, 5, 5), "H", "F")
    c.put(c.oval(29, 10, 3.4, 3.4), "Y")
    c.put(c.box(27, 8, 2, 2), "W")
    heap = c.none()
    for x, y, r in ((13, 50, 6), (47, 50, 6), (7, 54, 5), (54, 54, 5), (19, 54, 7), (42, 54, 7), (30, 54, 7)):
        heap |= c.oval(x, y, r, r * 0.7)
    c.put(heap, "o", "n")
    c.put(heap & shift(heap, -2, -4), "p")
    c.put(heap & ~shift(heap, 0, 1), "q")
    c.shade(heap & (c.y % 3 == 1) & ((c.x + c.y * 3) % 8 < 2))
    paw = "..MMMMM.. .MPPOOOM. MPOOOOONM MOOOOONNM MONONONNM MWMWMWMWM .M.M.M.M."
    c.draw(paw, 14, 45)
    c.draw(paw, 45, 37)
    return c


def snail(gust: int) -> Canvas:
    c = Canvas(70, 58)
    body = c.poly((2, 55), (14, 49), (50, 46), (60, 52), (57, 56), (3, 56)) | c.line((53, 51), (58, 36), width=11)
    body |= (
        c.oval(59, 34, 8, 7) | c.line((55, 30), (53 + gust, 21), width=2) | c.line((62, 30), (64 + gust, 21), width=2)
    )
    c.bevel(body, "pqY", "n", 2)
    for x in (53.5 + gust, 64.5 + gust):
        c.put(c.oval(x, 19.5, 3, 3.4), "W", "n")
        c.put(c.box(x - 0.5, 18, 2, 3), "m")
    c.draw("OO.......O O.n....n.O ...nnnn...", 55, 33)
    c.ball(29, 35, 20, 17, "LQQ", "J")
    c.put(c.oval(15, 30, 2, 3), "P")
    c.put(c.curve((46, 43), (41, 28), (28, 24), (16, 31), (18, 44), (30, 48), (37, 40), (33, 31), width=2), "L")
    c.put(c.oval(27.5, 37.5, 6, 6), "o", "J")
    c.put(c.oval(27.5, 37.5, 4.4, 4.4), "z")
    c.put(c.oval(27.5, 37.5, 5, 5) & ((c.x == 27) | (c.y == 37)), "o")
    c.tube(c.box(36, 10, 5, 9), "GHIW", "F")
    roof = c.poly((28, 7), (37, 17), (46, 22), (29, 24), (11, 22), (20, 17))
    c.shade(shift(roof, 0, 3))
    shingles(c, roof, "stu", "r")
    smoke(c, 40, 9, gust)
    return c


def rabbit(fur: str, edge: str, gust: int) -> Canvas:
    c = Canvas(32, 42)
    c.ball(5, 35, 3.4, 3.4, "IWW", "G")
    c.bevel(c.oval(16, 33, 10, 9) & (c.y < 41), fur, edge, 2)
    c.put(c.oval(18, 34, 5, 6), "W")
    for x, tip in ((13, (10, 4)), (20, (23 + gust * 4, 4 + gust * 3))):
        c.bevel(c.line((x, 15), tip, width=5.4), fur, edge)
        c.put(c.line((x, 14), (tip[0], tip[1] + 1), width=2), "O")
    c.bevel(c.oval(17, 20, 8, 6.6) | c.oval(17, 23, 9.4, 4.6), fur, edge)
    c.put(c.oval(18, 24.5, 4.4, 2.8), "W")
    c.draw(".Wm.....Wm. .mm.....mm. .mm.....mm. O...NNN...O .....n..... ....n.n....", 12, 19)
    for x in (11, 23):
        c.bevel(c.oval(x, 39.5, 4, 1.8), "IWW", edge)
    c.leaf((25, 29), 50, 7, 1.6, "45", "2")
    c.put(c.poly((23, 28), (26, 31), (16, 35)), "x", "s")
    c.put(c.oval(19, 31, 2, 1.4), fur[2], edge)
    return c


def dachshund(gust: int) -> Canvas:
    c = Canvas(108, 36)
    c.bevel(c.curve((12, 18), (6, 14), (4 + gust * 4, 6), width=3), "nop", "m")
    for x in (19, 77):
        c.bevel(c.line((x, 26), (x, 32), (x + 2, 32), width=4), "nno", "m")
    body = c.box(9, 15, 74, 13, 6) | c.line((77, 22), (84, 12), width=11)
    for x in (13, 71):
        body |= c.line((x, 24), (x, 32), (x + 3, 32), width=5)
    c.bevel(body, "nop", "m", 2)
    coat = c.box(24, 14, 44, 14)
    c.bevel(coat, "BCD", "A", 2)
    c.put(coat & (abs(c.x % 6 - 3) == c.y - 18), "W")
    c.put(coat & ((c.x < 27) | (c.x > 64)), "z")
    c.put(c.line((76, 15), (85, 20), width=2.4), "U")
    c.put(c.oval(85, 22.5, 1.6, 1.6), "z")
    c.put(c.box(94, 15, 3, 5, 1), "N", "M")
    c.bevel(c.oval(86, 9, 8, 7) | c.poly((88, 6), (102, 10), (102, 13), (88, 16)), "opq", "m")
    c.bevel(c.oval(81 - gust, 12, 3.6, 7.4), "nno", "m")
    c.draw("WK KK KK", 89, 6)
    c.draw(".KK. KHKK .KKK", 101, 8)
    c.put(c.line((90, 12), (92, 13), (98, 13)), "m")
    return c


def hedgehog() -> Canvas:
    c = Canvas(42, 32)
    c.put(c.box(11, 28, 4, 3) | c.box(23, 28, 4, 3), "q", "n")
    coat = c.oval(17, 23, 12, 12)
    for degrees in range(60, 200, 19):
        dx, dy = math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))
        coat |= c.poly((17 + dx * 15.5, 23 + dy * 15.5), (17 + dy * 9, 23 - dx * 9), (17 - dy * 9, 23 + dx * 9))
    c.bevel(coat & (c.y < 28), "noo", "m", 3)
    for x, y in ((9, 15), (15, 13), (6, 21), (12, 19), (18, 17), (10, 24), (16, 23)):
        c.draw("q.. .qq nn.", x, y)
    c.bevel(c.oval(27, 22.5, 6.4, 6) | c.poly((28, 18), (37, 22), (37, 24), (28, 27)), "qYY", "n")
    c.put(c.oval(23, 17, 2, 2), "O", "n")
    c.draw("..Wm......mm ..mm.....mKK ..........KK OO.......... OO..nnn.....", 27, 20)
    c.stamp(FRUIT.tinted("MNOP", "rstv"), 13, 4)
    return c


def fox(gust: int) -> Canvas:
    c = Canvas(50, 48)
    tail = c.curve((24, 42), (12, 40), (8 - gust, 30), width=10) | c.poly((4 - gust, 28), (9 - gust * 3, 18), (12, 29))
    c.bevel(tail, "txu", "r", 2)
    c.put(tail & (c.y < 28 + c.x % 3), "W")
    c.bevel((c.oval(28, 40, 11, 10) | c.oval(31, 31, 8, 12)) & (c.y < 47), "txu", "r", 2)
    c.put(c.poly((26, 24), (37, 24), (35, 32), (32, 37), (28, 32)), "W")
    c.put(c.box(31, 38, 1, 9) | c.box(26, 38, 1, 9), "s")
    c.put(c.box(27, 43, 4, 4) | c.box(32, 43, 5, 4), "n")
    head = c.oval(32, 16, 10, 7) | c.poly((19, 19), (32, 12), (44, 19), (32, 25))
    head |= c.poly((22, 13), (22, 2), (30, 10)) | c.poly((41, 13), (41, 2), (33, 10))
    c.bevel(head, "xxu", "r")
    c.put(c.poly((24, 10), (24, 7), (27, 10)) | c.poly((39, 10), (39, 7), (36, 10)), "n")
    c.put(head & (c.y > 21 - (abs(c.x - 31.5) * 0.8).clip(0, 3)), "W")
    c.draw("mW......Wm mm......mm mm......mm .......... .......... ...mmmm... ....mm....", 27, 15)
    return c


def reindeer(gust: int) -> Canvas:
    c = Canvas(50, 56)
    for x, ramp in ((13, "nno"), (28, "nno"), (8, "nop"), (23, "nop")):
        c.bevel(c.box(x, 40, 3, 15), ramp, "m")
        c.put(c.box(x, 53, 3, 2), "m")
    c.ball(5, 31 - gust, 2.4, 3, "IWW", "n")
    c.bevel(c.box(5, 30, 28, 14, 6) | c.line((28, 35), (33, 24), width=9), WOOD, "m", 2)
    c.put(c.box(12, 30, 11, 9, 1), "U", "T")
    c.put(c.box(12, 37, 11, 1), "z")
    for way in (-1, 1):
        root = 34.5 + way * 3
        horn = c.line((root, 15), (root + way * 4, 9), (root + way * 4, 2), width=2)
        horn |= c.line((root + way * 3, 10), (root + way * 9, 6), width=2)
        c.put(horn, "Y", "o")
        c.leaf((34.5 + way * 6, 18), 90 - way * 70, 8, 2.2, "pq", "m")
    c.put(c.line((27, 29), (36, 31), width=3), "t")
    c.ball(35, 33, 2, 2, "yzY", "o")
    c.bevel(c.oval(35, 20, 7, 6.4) | c.oval(36, 24, 6, 4), WOOD, "m")
    c.put(c.oval(36, 25, 4.4, 2.6), "Y")
    c.draw("Wm....Wm mm....mm mm....mm ...tut.. ...stt..", 31, 19)
    return c


def paint() -> None:
    save_moving(cat, mole, snail, dachshund, fox, reindeer)
    save_still(hedgehog)
    save("mound", mound(22))
    save("rabbit", rabbit(WOOD, "n", 0), rabbit(WOOD, "n", 1))
    save("grey_rabbit", rabbit("GHI", "F", 1), rabbit("GHI", "F", 0))
