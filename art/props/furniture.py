"""Seats, ornaments and signs."""

from art.props.canvas import Canvas, shift
from art.props.foliage import FRUIT
from art.props.parts import WOOD, planks, snow
from art.props.saving import save, save_moving, save_still

BLUE_TIT = Canvas.grid("..AAA.... .ACCCA... xWAWWCA.A .AWWCCCAA .AzzzBCA. ..AzzyA.. ...AAA...")


def bench() -> Canvas:
    c = Canvas(46, 28)
    for x in (4, 39):
        c.bevel(c.box(x, 2, 3, 25), "TUU", "2")
    for y in (3, 8):
        c.bevel(c.box(3, y, 40, 3), WOOD, "n")
    planks(c, c.poly((4, 15), (41, 15), (43, 20), (2, 20)), WOOD, "n", pitch=3)
    for x in (1, 40):
        c.bevel(c.box(x, 12, 5, 2) | c.box(x + 1, 12, 2, 15), "TUV", "2")
    return c


def snowy_bench() -> Canvas:
    c = Canvas(46, 30)
    c.stamp(bench(), 0, 2)
    snow(c, c.box(2, 2, 42, 4, 2))
    snow(c, c.box(7, 15, 32, 6, 3))
    return c


def pedestal(c: Canvas, x: int, top: int) -> None:
    c.tube(c.box(x - 7, c.h - 5, 14, 4, 1), "GHIW", "F")
    c.tube(c.box(x - 2, top, 4, c.h - top - 5) | c.oval(x, c.h - 9, 4, 4), "GHIW", "F")


def bird_bath(gust: int) -> Canvas:
    c = Canvas(32, 34)
    pedestal(c, 16, 16)
    c.tube(c.oval(16, 12, 14, 7) & (c.y > 11), "GHIW", "F")
    c.put(c.oval(16, 11, 14, 4), "W", "G")
    c.put(c.oval(16, 11, 11.5, 2.6), "=")
    c.put(c.oval(16, 11, 11.5, 2.6) & ~c.oval(16, 12, 11.5, 2.6), "C")
    c.stamp(BLUE_TIT, 19, 3 + gust * 2)
    c.draw("E..E.. .....E" if gust else ".", 13, 5)
    return c


def sundial() -> Canvas:
    c = Canvas(24, 30)
    pedestal(c, 12, 12)
    c.tube(c.oval(12, 11, 10, 4), "GHIW", "F")
    c.bevel(c.oval(12, 9, 9, 3.4), "yzY", "o")
    c.put(c.line((12, 9), (18, 10)), "x")
    c.bevel(c.poly((8, 8), (13, 2), (13, 8)), "xyz", "n")
    return c


def deckchair() -> Canvas:
    c = Canvas(36, 34)
    c.bevel(c.line((10, 12), (3, 31), width=2) | c.line((6, 27), (32, 22), width=2), "noo", "m")
    cloth = c.poly((3, 2), (17, 2), (21, 18), (32, 21), (19, 24), (12, 23), (8, 19))
    c.put(cloth, "W", "A")
    slant = c.x - c.y // 4 - (c.y > 18) * (c.y - 18) * 2
    c.put(cloth & (slant % 6 < 3), "C")
    c.shade(cloth & (c.y > 15) & (c.y < 20))
    c.bevel(c.line((2, 2), (8, 20), (19, 32), width=2.4) | c.line((19, 24), (33, 21), (33, 29), width=2), WOOD, "m")
    c.bevel(c.box(2, 1, 17, 2), WOOD, "m")
    return c


def parasol(gust: int) -> Canvas:
    c = Canvas(52, 52)
    c.tube(c.box(25, 2, 2, 46), "HIWW", "G")
    c.bevel(c.oval(26, 49, 6, 2.4), "GHI", "F")
    dome = c.oval(26, 21, 24, 17) & (c.y < 19)
    for x in range(6, 50, 8):
        dome |= c.oval(x + gust, 19, 4, 3.4)
    c.put(dome, "y", "o")
    for rx, colour in ((16, "W"), (8, "y")):
        c.put(dome & c.oval(26, 21, rx, 17), colour)
    c.put(dome & c.oval(26, 21, 8, 17) & (c.x < 26), "z")
    c.swap(dome & ((c.y > 17) | ~shift(dome, -3, 0)), {"y": "x", "W": "I", "z": "y"})
    return c


def picnic() -> Canvas:
    c = Canvas(58, 32)
    rug = c.poly((8, 9), (55, 9), (49, 30), (1, 30))
    across, down = (c.x + c.y // 3) // 4 % 2 == 0, c.y // 3 % 2 == 0
    c.put(rug, "W", "N")
    c.put(rug & (across | down), "P")
    c.put(rug & across & down, "O")
    c.shade(c.box(33, 17, 19, 4, 2))
    c.put(c.oval(41, 10, 7, 8) & ~c.oval(41, 10, 5.6, 6.6), "q", "n")
    basket = c.box(32, 9, 18, 10, 2)
    c.put(basket, "p", "n")
    c.put(basket & ((c.x // 2 + c.y // 2) % 2 == 0), "q")
    c.bevel(c.box(31, 8, 20, 2), WOOD, "n")
    c.put(c.oval(19, 22, 9, 4), "E", "C")
    c.bevel(c.box(13, 16, 12, 7, 2), "pqq", "n")
    c.put(c.box(13, 19, 12, 1), "N")
    c.bevel(c.box(13, 14, 12, 3, 1), "PWW", "N")
    c.stamp(FRUIT.tinted("MNOP", "oyzY"), 34, 22)
    return c


def paving() -> Canvas:
    c = Canvas(46, 26)
    for x, y, w in ((6, 1, 12), (20, 1, 14), (1, 9, 10), (13, 9, 13), (28, 9, 12), (9, 17, 12), (23, 17, 9)):
        slab = c.box(x, y, w, 6, 2)
        c.put(slab, "H", "b")
        c.put(slab & shift(slab, 0, -1), "I")
    return c


def signpost() -> Canvas:
    c = Canvas(42, 48)
    c.tube(c.box(19, 2, 4, 45), "nopq", "m")
    for y, way, ramp, edge in ((5, 1, "yzY", "o"), (15, -1, "NOP", "M"), (25, 1, "UVE", "T")):
        tail, neck, tip = 20.5 - way * 9, 20.5 + way * 14, 20.5 + way * 18
        c.bevel(c.poly((tail, y), (neck, y), (tip, y + 3), (neck, y + 6), (tail, y + 6)), ramp, edge)
        c.put(c.line((20 - way * 5, y + 3), (20 + way * 12, y + 3)) & ((c.x + y) % 6 > 0), edge)
    return c


def flag(ramp: str, gust: int) -> Canvas:
    c = Canvas(26, 32)
    cloth = c.none()
    for x in range(4, 23):
        cloth |= c.box(x, 3 + (x + gust * 4) // 4 % 2, 1, 12)
    c.put(cloth, ramp[1], ramp[0])
    c.put(cloth & (((c.x - 4) // 4 + (c.y - 3 - (c.x + gust * 4) // 4 % 2) // 4) % 2 == 0), ramp[2])
    c.tube(c.box(2, 3, 2, 28), "opqq", "m")
    c.ball(3, 2.5, 1.6, 1.6, "yzz", "o")
    return c


def washing(gust: int) -> Canvas:
    c = Canvas(70, 34)
    for x in (1, 67):
        c.tube(c.box(x, 1, 2, 32), "opqq", "m")
    c.put(c.line((3, 3), (20, 5), (50, 5), (66, 3)), "I")
    shirt = c.poly((7, 6), (25, 6), (26, 11), (22, 12), (22 + gust * 2, 21), (10 + gust * 2, 21), (10, 12), (6, 11))
    c.put(shirt, "W", "B")
    c.put(shirt & (c.y % 4 < 2), "D")
    c.bevel(c.poly((31, 6), (44, 6), (44 + gust * 3, 24 - gust), (31 + gust * 2, 24)), "NOP", "M", 2)
    c.put(c.having("O") & (c.x % 4 == c.y // 4 % 2 * 2) & (c.y % 4 == 1), "W")
    for x in (51, 59):
        c.bevel(c.line((x, 7), (x + gust, 14), (x + 2 + gust, 15), width=3.4), "yzz", "o")
    for x in (10, 22, 33, 42, 51, 59):
        c.put(c.box(x, 3, 1, 4), "n")
    return c


def paint() -> None:
    save_still(bench, snowy_bench, sundial, deckchair, picnic, paving, signpost)
    save_moving(bird_bath, parasol, washing)
    for name, ramp in (("racing_flag", "FFW"), ("green_flag", "246"), ("blue_flag", "ABD")):
        save(name, flag(ramp, 0), flag(ramp, 1))
