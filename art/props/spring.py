"""The landmarks of spring."""

from art.props.canvas import Canvas, grow, shift
from art.props.foliage import BLOOM, GREEN, LIME, ROSE, bush, clump, puff
from art.props.parts import WOOD, bricks, overhang, planks, pot, shingles, window
from art.props.saving import save_moving, save_still


def glasshouse() -> Canvas:
    c = Canvas(78, 58)
    roof, wall = c.poly((11, 7), (66, 7), (75, 25), (2, 25)), c.box(4, 26, 70, 20)
    c.put(roof | wall | c.box(3, 46, 72, 10), "V", "F")
    c.put(roof, "D")
    c.put(roof & (c.y > 19), "V")
    c.put(wall, "U")
    inside = Canvas(c.w, c.h)
    for x, y in ((10, 41), (22, 38), (55, 38), (67, 41)):
        clump(inside, (x, y, 7, 8), "22T45")
        inside.stamp(BLOOM, x - 3, y - 4)
    c.stamp(inside, 0, 0, wall)
    glint = (c.x + c.y) % 34
    c.swap((glint < 5) | (glint == 7), {"D": "E", "V": "E", "U": "V"})
    c.shade(wall & (c.y < 30))
    for i in range(9):
        c.put(c.line((11 + i * 55 / 8, 7), (2 + i * 73 / 8, 25)), "W")
        c.put(c.box(4 + round(i * 69 / 8), 26, 1, 20), "W")
    c.put(roof & (c.y == 15), "W")
    c.bevel(c.box(1, 24, 76, 2), "HWW", "F")
    c.bevel(c.box(10, 6, 58, 2), "HWW", "F")
    c.put((c.y >= 3) & (c.y < 6) & (c.x > 10) & (c.x < 68) & (c.x % 4 == 3), "W")
    bricks = c.box(3, 47, 72, 9)
    c.put(bricks, "t", "r")
    c.put(bricks & ((c.x + c.y // 3 * 4) // 8 % 3 == c.y // 3 % 3), "u")
    c.put(bricks & ((c.y % 3 == 2) | ((c.x + c.y // 3 * 4) % 8 == 0)), "s")
    c.bevel(c.box(2, 45, 74, 2), "HWW", "F")
    porch = c.poly((27, 27), (38, 16), (39, 16), (50, 27), (50, 55), (27, 55))
    c.shade(shift(porch, 4, 0) & c.solid() & ~c.having("F"))
    c.bevel(porch, "HWW", "F")
    fan = c.oval(39, 33, 8, 8) & (c.y < 32)
    c.put(fan, "D", "H")
    c.put(fan & (c.line((38, 32), (33, 26)) | c.line((39, 32), (44, 26))), "W")
    c.bevel(c.box(32, 35, 14, 21), "TUV", "F")
    for x in (34, 40):
        c.put(c.box(x, 37, 4, 8), "D")
        c.put(c.line((x, 41), (x + 3, 38)), "E")
        c.put(c.box(x, 49, 4, 4), "T")
    c.put(c.box(43, 46, 2, 2), "z")
    c.bevel(c.line((24, 28), (38.5, 14), (53, 28), width=3.2), "HWW", "F")
    c.put(c.oval(39, 10.5, 2, 2), "y", "F")
    return c


def rose_arch() -> Canvas:
    c = Canvas(66, 66)
    outer, inner = (c.oval(33, 28, r, r) | c.box(33 - r, 28, r * 2, 37) for r in (23, 14))
    for x in range(21, 45, 4):
        top = 45 + abs(x - 31) // 4
        c.bevel(c.box(x, top, 2, 63 - top), "IWW", "G")
    c.put(c.box(19, 52, 28, 1) | c.box(19, 59, 28, 1), "W")
    frame = outer & ~inner
    c.put(frame, "2", "F")
    c.put(frame & (((c.x + c.y) % 5 == 0) | ((c.x - c.y) % 5 == 0)), "I")
    c.put(frame & (grow(inner, 2) | grow(~outer, 2) | (c.y > 62)), "W")
    for x, y in ((12, 30), (53, 28), (48, 17), (17, 18), (39, 10), (27, 10), (54, 58), (11, 58)):
        clump(c, (x, y, 8, 6), GREEN)
    pink = ((7, 22), (13, 12), (22, 4), (35, 5), (44, 13), (52, 24), (11, 29), (51, 53), (29, 1), (41, 7), (12, 57))
    for x, y in pink:
        c.stamp(ROSE, x, y)
    for x, y in ((28, 10), (46, 22), (18, 13), (5, 55)):
        c.stamp(ROSE.tinted("MNOP", "NOPW"), x, y)
    return c


def shed(gust: int) -> Canvas:
    c = Canvas(80, 62)
    planks(c, c.box(42, 32, 32, 28), "2TU", "2")
    window(c, 50, 38, 17, 12)
    c.bevel(c.box(48, 52, 21, 4), "stu", "r")
    for x in range(48, 67, 4):
        c.stamp(BLOOM.tinted("NOP", "xyz" if x % 8 else "NOP"), x, 48 + x // 4 % 2)
    planks(c, c.poly((6, 32), (24, 15), (42, 32), (42, 59), (6, 59)), "TUV", "2")
    roof, verge = c.poly((25, 13), (60, 13), (78, 33), (44, 33)), c.line((3, 33), (24, 13), (44, 33), width=3.4)
    overhang(c, roof | verge)
    shingles(c, roof, "stu", "r")
    c.bevel(verge, "HWW", "F")
    c.put(c.oval(24.5, 26, 3.4, 3.4), "W", "T")
    c.put(c.oval(24.5, 26, 2, 2), "C")
    c.put(c.box(14, 34, 21, 26), "W", "T")
    planks(c, c.box(17, 37, 15, 23), "yzY", "o", True, 4)
    c.put(c.box(17, 41, 15, 1) | c.box(17, 55, 15, 1) | c.line((17, 54), (31, 42)), "x")
    c.put(c.box(29, 47, 2, 2), "m")
    c.put(c.box(50, 7, 1, 6), "F")
    c.draw(
        ("..x....t. .xzx..tt. xzzzxxzx. ..xzzzx.. ...xxx...", ".t....x.. .tt..xzx. .xzxxzzzx ..xzzzx.. ...xxx...")[
            gust
        ],
        46,
        3,
    )
    c.stand(pot(10), 7, 62)
    return c


def giant_gnome() -> Canvas:
    c = Canvas(52, 74)
    for x in (17, 35):
        c.bevel(c.oval(x, 70, 8.5, 4.6) & (c.y < 73), "nop", "m")
    c.ball(26, 53, 17, 15, "BCCD", "A")
    c.put(c.having("BCD") & (c.y > 57) & (c.y < 62), "n")
    c.put(c.box(22, 58, 8, 5) & ~c.box(24, 60, 4, 1), "z")
    for x, hand in ((11, 6), (40, 45)):
        c.bevel(c.line((x, 44), (hand, 52), width=8), "BCD", "A")
        c.ball(hand + 1, 56, 3.6, 3.6, "uvv", "s")
    beard = c.poly(
        (13, 34), (38, 34), (38, 44), (33, 50), (32, 53), (29, 53), (26, 58), (22, 53), (19, 53), (18, 50), (13, 44)
    )
    c.bevel(beard, "HWW", "G", 2)
    c.put(c.line((18, 45), (20, 49)) | c.line((25, 49), (26, 54)) | c.line((33, 45), (31, 49)), "H")
    c.put(c.oval(12, 34, 2, 3) | c.oval(40, 34, 2, 3), "v", "s")
    c.put(c.box(15, 26, 22, 14, 4), "v")
    c.draw("............ ..mm....mm.. .mWm....mWm. .mmm....mmm. ..mm....mm..", 20, 30)
    c.put(c.oval(18, 37, 2.6, 1.6) | c.oval(34, 37, 2.6, 1.6), "O")
    c.put(c.oval(26, 44, 3, 2.6), "s")
    for x in (21, 31):
        c.put(c.oval(x, 41.5, 5.4, 2), "W", "H")
    c.ball(26, 38, 3.4, 3, "NOOP", "N")
    hat = c.poly((13, 26), (18, 13), (24, 4), (31, 1), (37, 5), (31, 7), (33, 14), (38, 26)) | c.oval(26, 26.5, 14, 3)
    c.tube(hat, "stuv", "r")
    return c


def beanstalk(gust: int) -> Canvas:
    c = Canvas(62, 62)
    for path in (((35, 57), (25, 47), (36, 33), (26, 14)), ((26, 57), (35, 46), (25, 32), (35, 14))):
        c.bevel(c.curve(*path, width=7), "345", "1", 2)
    for x, y, degrees in ((25, 47, 170), (37, 43, 10), (24, 32, 165), (36, 29, 15)):
        c.leaf((x, y), degrees + gust * 6, 21, 5.4, "345", "1")
    for x, y in ((49, 45), (12, 32)):
        c.stamp(BLOOM.tinted("NOP", "xyz"), x, y - 6)
    c.bevel(c.oval(30, 61, 15, 6) & (c.y < 61), "nop", "n")
    for shape in ((16, 14, 14, 6), (46, 13, 14, 7), (31, 11, 16, 9)):
        puff(c, shape, "CDEWW")
    return c


def back_door() -> Canvas:
    c = Canvas(76, 48)
    c.put(c.box(0, 0, 74, 44), "Y", "n")
    bricks(c, c.box(0, 37, 74, 7), "tuv", "s")
    c.bevel(c.box(70, 0, 4, 44), "noo", "m")
    window(c, 6, 15, 15, 16)
    c.bevel(c.box(4, 32, 19, 2), WOOD, "m")
    c.put(c.box(30, 10, 28, 42, 9) & (c.y < 44), "W", "G")
    planks(c, c.box(33, 13, 22, 40, 7) & (c.y < 44), "BCC", "A", True, 4)
    c.put(c.oval(44, 20, 3.4, 3.4), "E", "A")
    c.put(c.box(51, 26, 2, 2), "z")
    c.put(c.box(37, 29, 14, 13, 1), "W", "A")
    c.put(c.box(39, 31, 10, 10), "m")
    c.draw(".G......G. .HG....GH. .HHHHHHHH. HHzKHHzKHH HHzKHHzKHH HHHHNNHHHH .HHWWWWHH. WW.HHHH.WW", 39, 33)
    c.bevel(c.box(28, 44, 32, 3), "HIW", "G")
    for x, y in ((64, 36), (65, 24), (62, 13)):
        c.stand(bush(12, 11, GREEN, y), x, y + 10)
        c.stamp(BLOOM.tinted("NOP", "LQP"), x - 2, y)
    eaves = c.y < 7
    overhang(c, eaves, 1)
    shingles(c, eaves, "stu", "r")
    return c


def well(gust: int) -> Canvas:
    c = Canvas(58, 66)
    drum = c.box(9, 44, 38, 15) | c.oval(28, 58, 19, 7)
    bricks(c, drum, "GHI", "F", 10, 5)
    c.shade(drum & ~shift(drum, -6, 0))
    c.bevel(c.oval(28, 44, 20, 7), "HIW", "F")
    c.put(c.oval(28, 43.5, 14, 4), "F")
    c.put(c.oval(28, 43.5, 14, 4) & c.oval(28, 47, 13, 4), "C")
    c.tube(c.box(9, 18, 4, 27), "nopq", "m")
    c.tube(c.box(43, 18, 4, 27), "nopq", "m")
    c.bevel(c.box(14, 26, 28, 3), "nop", "m")
    c.put(c.line((48, 27), (52, 27), (52, 32), (56, 32), width=2), "F")
    c.put(c.box(24, 25, 8, 5), "q", "n")
    c.put(c.box(24, 25, 8, 5) & (c.x % 2 == 0), "p")
    c.put(c.line((28, 30), (28 + gust, 34)), "n")
    c.tube(c.box(24 + gust, 35, 9, 7, 1), "nopq", "m")
    c.put(c.box(24 + gust, 38, 9, 1), "G")
    roof = c.poly((12, 4), (43, 4), (53, 20), (2, 20))
    overhang(c, roof)
    shingles(c, roof, "BCD", "A")
    c.bevel(c.box(10, 2, 36, 3, 1), WOOD, "m")
    clump(c, (11, 59, 8, 5), LIME)
    c.stamp(BLOOM, 8, 55)
    return c


def paint() -> None:
    save_still(glasshouse, rose_arch, giant_gnome, back_door)
    save_moving(shed, beanstalk, well)
