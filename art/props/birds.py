"""Birds, and what they perch on."""

from art.props.canvas import Canvas
from art.props.furniture import BLUE_TIT
from art.props.parts import WOOD, overhang, planks, snow
from art.props.saving import save_moving
from art.props.tools import ROBIN
from art.props.trees import stump


def heron(gust: int) -> Canvas:
    c = Canvas(56, 68)
    c.put(c.oval(26, 61, 24, 5.6), "~", "H")
    c.put(c.oval(26, 61, 18, 4) & ~c.oval(26, 60, 17, 4), "=")
    c.bevel(c.oval(25, 59, 11, 4), "GHI", "F", 2)
    c.put(c.box(24, 42, 2, 15) | c.box(22, 56, 7, 1) | c.line((21, 42), (15, 48), (23, 50), width=2), "x")
    body = c.poly((6, 44), (13, 33), (22, 27), (31, 29), (33, 35), (28, 41), (18, 43))
    c.bevel(body | c.curve((29, 33), (33, 26), (29, 18), (29, 10), width=5.4) | c.oval(31, 9, 6, 4.4), "IWW", "F")
    wing = c.poly((5, 44), (13, 33), (22, 28), (27, 31), (25, 38), (17, 42))
    c.bevel(wing, "GHI", "F")
    c.put(c.line((10, 41), (19, 36)) | c.line((15, 41), (22, 37)), "G")
    c.put(c.poly((37, 8), (49, 11), (37, 11)), "y", "o")
    c.put(c.curve((32, 5), (25, 6), (18, 10 - gust * 4), width=2), "A")
    c.draw("Kz KK", 32, 8)
    c.draw("G. .. .G .. .G .. G.", 33, 23)
    return c


def nest_box(gust: int) -> Canvas:
    c = Canvas(50, 76)
    c.tube(c.box(22, 54, 5, 21), "nopq", "m")
    c.bevel(c.line((15, 57), (22, 65), width=2) | c.line((33, 57), (26, 65), width=2), "noo", "m")
    planks(c, c.poly((11, 36), (24, 25), (37, 36), (35, 55), (13, 55)), "UVE", "T", True, 5)
    roof = c.line((8, 38), (24, 24), (40, 38), width=4.6)
    overhang(c, roof)
    c.bevel(roof, "stu", "r")
    c.bevel(c.box(9, 55, 31, 3), WOOD, "m")
    c.put(c.oval(24.5, 44, 6.4, 6.4), "m", "W")
    c.draw("...ooo... ..opppo.. .oKpppKo. .opyzypo. .opxsxpo. ..opypo..", 20, 43 - gust)
    c.put(c.box(23, 20, 1, 3) | c.box(27, 20, 1, 4), "x")
    bird = c.oval(25, 15, 9, 6) | c.oval(32, 8, 5, 5) | c.line((19, 15), (7, 8 - gust * 3), width=4)
    c.bevel(bird, "1FG", "K")
    c.put(c.curve((28, 13), (25, 17), (18, 15)), "K")
    c.draw(".z....... zKz.yyy.. .z..yzzyx ....xx..." if not gust else ".z....yy. zKz.yzx.. .z..y.... ....xyyx.", 32, 6)
    return c


def penguin(gust: int) -> Canvas:
    c = Canvas(30, 32)
    for way in (-1, 1):
        c.bevel(c.line((14.5 + way * 7, 16), (14.5 + way * 11, 23 - gust * 9), width=3.4), "ABB", "A")
    c.bevel(c.oval(15, 21, 8.6, 9) | c.oval(15, 11, 7.4, 7), "ABB", "A")
    c.put(c.oval(15, 22, 6, 7) | c.oval(12, 11.5, 3, 3.4) | c.oval(18, 11.5, 3, 3.4) | c.box(11, 12, 8, 4), "W")
    c.draw(".K....K. .K....K. O.yzzy.O ...xx...", 11, 10)
    c.put(c.box(8, 16, 14, 2) | c.box(17, 17, 3, 6), "N")
    c.put(c.box(8, 16, 14, 1), "O")
    c.draw(".yyyy..yyyy. xxxxx..xxxxx", 9, 29)
    return c


def owl(gust: int) -> Canvas:
    c = Canvas(30, 42)
    c.stand(stump(), 15, 42)
    c.bevel(
        c.oval(15, 17, 9.6, 9)
        | c.box(6, 4, 18, 12, 4)
        | c.poly((6, 1), (11, 5), (6, 7))
        | c.poly((23, 1), (18, 5), (23, 7)),
        WOOD,
        "m",
    )
    c.put(c.oval(15, 20, 5.4, 5.4) | c.oval(11, 10, 4, 4) | c.oval(19, 10, 4, 4), "Y")
    eyes = (
        ".**......**. **KK....**KK **KK....**KK .**......**."
        if gust
        else ".**......**. *KK*....*KK* *KK*....*KK* .**......**."
    )
    c.draw(eyes, 9, 8)
    c.draw("...xx... ...xx... ........ ........ ........ o.o..o.o .o....o. ...o.o.. ....o...", 11, 12)
    c.draw("yy...yy", 11, 26)
    return c


def bird_table(gust: int) -> Canvas:
    c = Canvas(46, 58)
    c.tube(c.box(21, 34, 4, 22), "nopq", "m")
    c.bevel(c.line((15, 56), (22, 50), (30, 56), width=2), "noo", "m")
    for x in (9, 35):
        c.put(c.box(x, 15, 2, 17), "p", "m")
    c.bevel(c.box(4, 32, 38, 3), WOOD, "m")
    c.bevel(c.poly((22, 6), (23, 6), (40, 17), (5, 17)), "TUV", "2")
    snow(c, c.line((4, 15), (22.5, 4), (41, 15), width=6))
    c.stamp(ROBIN.flipped(), 12, 21 + gust)
    c.stamp(BLUE_TIT, 25, 24 - gust)
    c.put(c.box(37, 36, 1, 4), "n")
    c.ball(37.5, 43, 3, 3.4, "pqY", "n")
    return c


def hen(gust: int) -> Canvas:
    c = Canvas(26, 24)
    c.draw("x...x x...x xx..xx", 9, 20)
    head = 7 + gust * 3
    c.put(c.oval(17.5, head - 4, 2.6, 2), "t", "r")
    body = c.oval(12, 14, 8, 6) | c.line((15, 12), (17, head), width=7) | c.poly((2, 4), (6, 6), (10, 11), (4, 14))
    c.bevel(body, "opq", "n", 2)
    c.put(c.curve((7, 12), (10, 16), (14, 14)), "o")
    c.draw("m..... m..yyx ...xx. ..t...", 18, head - 1)
    return c


def parrot(gust: int) -> Canvas:
    c = Canvas(30, 46)
    c.tube(c.box(9, 42, 14, 3), "xyzY", "o")
    c.put(c.box(15, 23, 2, 19) | c.box(5, 23, 21, 2), "y", "o")
    c.bevel(c.line((12, 20), (7 - gust, 34), width=3.4), "BCD", "A")
    c.bevel(c.oval(15, 15, 5.4, 8) | c.oval(17, 7, 5, 5), "tuv", "r")
    wing = c.poly((11, 11), (15, 12), (14, 19), (9, 24), (9, 15))
    c.put(wing, "C", "A")
    c.put(wing & (c.y < 16), "z")
    c.draw(".WW.FFF. WKW.YYYF .WW.YYYF ....FFYF ......F.", 17, 5 + gust)
    return c


def paint() -> None:
    save_moving(heron, nest_box, penguin, owl, bird_table, hen, parrot)
