"""The landmarks of winter."""

from art.props.canvas import Canvas, grow, shift, shrink
from art.props.parts import SNOW, WOOD, bricks, flames, planks, smoke, snow, window
from art.props.saving import save_moving, save_still
from art.props.tools import logs
from art.props.trees import fir


def skating_snowman(gust: int) -> Canvas:
    c = Canvas(66, 66)
    c.put(c.line((23, 33), (9, 25), width=2) | c.line((44, 32), (57, 26), width=2), "n")
    for x, y in ((7, 23), (59, 24)):
        c.ball(x, y, 3, 3, "TUV", "2")
    c.put(c.line((33, 50), (35, 58), width=2) | c.line((22, 46), (12, 50), width=2), "n")
    skate = "rrrr...... rutr...... rutrrrrr.. ruuuuuutr. rsssssssrG .G...G...G GGGGGGGGG."
    c.draw(skate, 33, 58)
    c.draw("G.rrrrrrr G.ruuuuur GGrutssrr G.rutrrr. G.rutr... GGrutr... G..rr.... .GG......", 4, 47)
    c.ball(32, 41, 14, 12.5, SNOW + "W", "B")
    c.ball(36, 21, 10, 9, SNOW + "W", "B")
    tail = c.curve((28, 29), (21, 25 + gust * 3), (15, 20 + gust * 9), width=4)
    for part in (tail, c.line((28, 28), (35, 31), (43, 29), width=4)):
        c.bevel(part, "xyz", "n")
        c.put(part & (c.x % 5 < 2), "t")
    c.draw(
        ".FF....FF...... .FF....FF...... ....sxxxx...... "
        "O...xuuuxxxxs.. OO..ssssss..... ..F......F..... ...FFFFFF......",
        31,
        18,
    )
    c.put(c.box(36, 37, 2, 2) | c.box(36, 43, 2, 2), "F")
    c.tube(c.poly((30, 2), (41, 2), (40, 12), (31, 12)), "JJLQ", "A")
    c.put(c.box(31, 9, 10, 2), "z")
    c.bevel(c.box(25, 12, 22, 3, 1), "JLQ", "A")
    return c


def christmas_tree(gust: int) -> Canvas:
    c = Canvas(62, 74)
    c.stand(fir(62, False), 31, 70)
    leaves = c.having("234")
    for y, half in ((24, 9), (37, 15), (50, 21)):
        tinsel = c.curve((31 - half, y - 4), (31, y + 2), (31 + half, y + 1)) & grow(leaves)
        c.put(shift(tinsel, 0, 1), "x")
        c.put(tinsel, "Y")
    baubles = ((28, 18), (33, 29), (21, 30), (39, 43), (27, 43), (15, 44), (11, 56), (22, 56), (35, 57), (46, 55))
    for i, (x, y) in enumerate(baubles):
        c.stamp(Canvas.grid(".OO. OPON OONN .NN.").tinted("NOP", ("NOW", "CDW", "LQW", "(*)")[i % 4]), x, y)
    for i, (x, y) in enumerate(
        ((35, 21), (28, 32), (40, 34), (21, 42), (34, 47), (44, 48), (17, 53), (29, 55), (42, 59))
    ):
        c.draw(".*. *)* .*." if i % 2 == gust else "... .(. ...", x - 1, y - 1)
    c.tube(c.poly((24, 66), (37, 66), (36, 72), (25, 72)), "stuv", "r")
    c.draw(
        ".....x..... ....x)x.... ....x)x.... xxxx))*xxxx x)))))****x "
        ".x*))***(x. ..x*****x.. ..x**x*(x.. .x*(x.x((x. .xxx...xxx.",
        26,
        2,
    )
    return c


def lit_fir() -> Canvas:
    c = fir(34)
    for i, (x, y) in enumerate(((16, 7), (12, 13), (19, 14), (8, 21), (15, 19), (22, 21), (12, 26), (19, 26))):
        c.put(c.box(x, y, 2, 2), "(*)"[i % 3])
    return c


def igloo(gust: int) -> Canvas:
    c = Canvas(70, 50)
    c.put(c.box(29, 1, 1, 12), "n")
    c.bevel(c.poly((31, 2), (40, 4 + gust * 2), (31, 8)), "NOO", "M")
    dome = c.oval(30, 42, 28, 30) & ((c.y < 42) | c.oval(30, 42, 28, 5))
    c.put(dome, "j", "B")
    c.put(dome & c.oval(26, 36, 27, 26), "k")
    c.put(dome & c.oval(22, 28, 19, 18), "W")
    sag = c.y + ((c.x - 30) ** 2) // 190
    turn = (c.x - 30) * 28 // (16 + c.y // 3)
    c.put(dome & ((sag % 7 == 4) | ((turn + (sag + 2) // 7 * 6) % 13 < 1)), "i")
    porch = c.box(36, 26, 29, 36, 13) & (c.y < 49)
    c.bevel(porch, "jkW", "B")
    c.put(porch & ((c.x == 52) | (abs(c.x - 52) == 41 - c.y) | (c.y == 42)), "i")
    c.put(c.box(44, 33, 16, 26, 8) & (c.y < 49), "B", "i")
    c.put(c.box(47, 37, 12, 26, 6) & (c.y < 49), "A")
    return c


def icicles() -> Canvas:
    c = Canvas(34, 30)
    for x, h, lean in ((17, 26, 0), (8, 16, -3), (26, 19, 3), (13, 9, -1)):
        top = 28 - h
        shard = c.poly((x - 3, 28), (x - 4 + lean, top + 5), (x + lean, top), (x + 4 + lean, top + 5), (x + 3, 28))
        c.tube(shard, "CDEW", "B")
    c.bevel(c.oval(17, 29, 15, 3) & (c.y < 29), SNOW, "i")
    return c


def cottage(gust: int) -> Canvas:
    c = Canvas(72, 76)
    planks(c, c.box(7, 42, 58, 32), WOOD, "m")
    bricks(c, c.box(7, 68, 58, 6), "GHI", "F")
    for x in (7, 62):
        c.put(c.box(x, 42, 3, 26), "n")
    window(c, 12, 52, 13, 13, True)
    window(c, 47, 52, 13, 13, True)
    planks(c, c.box(29, 51, 14, 32, 6) & (c.y < 74), "stu", "r", True, 4)
    c.put(c.oval(36, 58, 2.6, 2.6), "*", "3")
    c.put(c.box(40, 64, 2, 2), "*")
    roof = c.poly((13, 22), (58, 22), (69, 43), (2, 43))
    for x in range(6, 70, 7):
        roof |= c.oval(x, 43, 4, 2.6 + x % 3)
    snow(c, roof)
    c.put(shrink(roof, 2) & (c.y % 7 == 2) & ((c.x + c.y) % 13 < 6), "k")
    bricks(c, c.box(49, 17, 9, 13), "stu", "r", 6, 3)
    snow(c, c.box(47, 15, 13, 4, 1))
    c.put(c.poly((19, 34), (27, 27), (35, 34), (35, 42), (19, 42)), "o", "m")
    window(c, 23, 32, 9, 9, True)
    snow(c, c.line((17, 34), (27, 26), (37, 34), width=4))
    for i, x in enumerate(range(8, 66, 7)):
        c.put(c.box(x, 48 + i % 2, 2, 2), "(*)"[i % 3])
    smoke(c, 53, 12, gust)
    return c


def woodshed() -> Canvas:
    c = Canvas(66, 48)
    planks(c, c.poly((6, 12), (59, 19), (59, 45), (6, 45)), "mnn", "m", True, 6)
    c.stand(logs(), 29, 47)
    for x, top in ((4, 10), (58, 18)):
        c.tube(c.box(x, top, 4, 47 - top), "nopq", "m")
    c.bevel(c.line((2, 11), (63, 19), width=3), WOOD, "m")
    for x in range(10, 60, 7):
        c.put(c.poly((x, 13 + x // 8), (x + 2, 13 + x // 8), (x + 1, 17 + x // 8 + x % 3)), "k")
    snow(c, c.line((5, 6), (30, 8), (61, 14), width=8))
    c.draw("..F.. .FFF. F*)*F F*)*F F(*(F .FFF.", 50, 27)
    return c


def sledge() -> Canvas:
    c = Canvas(44, 20)
    c.put(c.box(10, 11, 2, 6) | c.box(27, 11, 2, 6), "o", "m")
    c.bevel(c.curve((2, 17), (20, 17), (34, 17), (40, 12), (38, 6), (34, 7), width=2.4), "stu", "r")
    planks(c, c.poly((7, 5), (33, 5), (31, 11), (3, 11)), WOOD, "m", pitch=3)
    snow(c, c.box(9, 3, 14, 5, 2))
    return c


def campfire(gust: int) -> Canvas:
    c = Canvas(30, 28)
    flames(c, 7, 21, 16, 19, gust)
    for ends in (((6, 24), (22, 20)), ((23, 24), (8, 20))):
        c.bevel(c.line(*ends, width=3), "nop", "m")
    for x, y in ((4, 23), (26, 23), (11, 25), (19, 25)):
        c.ball(x, y, 3, 2, "GHI", "F")
    return c


def candy_canes() -> Canvas:
    c = Canvas(28, 28)
    for x, y, colour in ((11, 1, "N"), (23, 7, "U")):
        cane = (c.oval(x - 3, y + 5, 5.4, 5) & ~c.oval(x - 3, y + 5.5, 2.4, 2.4) & (c.y < y + 7)) | c.box(
            x - 1, y + 5, 3, 21 - y
        )
        c.put(cane, "W", "M" if colour == "N" else "T")
        c.put(cane & ((c.x + c.y) % 6 < 3), colour)
    return c


def rink() -> Canvas:
    c = Canvas(68, 24)
    ice = c.oval(34, 13, 32, 9) | c.oval(24, 9, 18, 7)
    c.put(ice, "j", "W")
    c.put(ice & ~shift(ice, 0, 2), "i")
    c.put(c.curve((40, 14), (26, 9), (13, 11), (18, 17), (38, 11), (54, 11), (52, 17)), "W")
    return c


def paint() -> None:
    save_moving(skating_snowman, christmas_tree, igloo, cottage, campfire)
    save_still(rink, lit_fir, icicles, woodshed, sledge, candy_canes)
