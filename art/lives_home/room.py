"""The walls and floor of the sitting room, with its window and its hearth."""

from art.lives_home.common import BLOOM, masonry, plank
from art.painter import SPRIGS, Sheet
from art.rooftops.common import arch, gable
from art.shapes import X, Y, below, blade, edge, grown, oval, poly, rect, shrunk, stroke, tidy

FLOOR = 132
CAT_HEAD = ".o.....o. oPo...oPo o..ooo..o o.......o o.o...o.o o...p...o o..o.o..o .o.....o. ..ooooo.."


def shell(s: Sheet) -> None:
    s.px[:] = "H"
    s.fill(X % 16 < 2, "E")
    for y in range(16, 100, 14):
        for x in range(7 + y // 14 % 2 * 16, 320, 32):
            s.grid(".N. NCN .N.", x, y)
    s.swap(~tidy(oval(140, 92, 178, 88, power=2.6)), "HENC", "EDHN")
    s.fill(Y >= 104, "t")
    for x in range(-6, 320, 22):
        s.cel(rect(x, 110, 17, 15), "TtO", 1)
    plank(s, -1, 102, 322, 3)
    s.fill(Y >= FLOOR, "O")
    for board, y in enumerate((FLOOR, 138, 145, 153, 162, 172)):
        s.fill((Y == y) | (Y > y) & (Y < y + 6 + board) & ((X + board * 37) % 74 == 0), "o")
        s.fill((Y == y + 1) & ((X + board * 37) % 74 > 40), "t")
    plank(s, -1, FLOOR - 4, 322, 4, "oOt")
    plank(s, -1, -1, 322, 7, "oOO")
    for x in range(20, 320, 56):
        plank(s, x, -1, 10, 11, "oOt")


def window(s: Sheet) -> None:
    pane = arch(90, 26, 54, 70)
    with s.part("o", drop=(1, 2)) as p:
        p.cel(arch(86, 22, 62, 76), "XCw", 1)
    view = Sheet(s.palette)
    view.bands("23456", (36, 46, 57, 68), seed=2)
    view.fill(tidy(oval(124, 74, 17, 17)), "7")
    view.fill(tidy(oval(124, 74, 12, 12)), "w")
    view.fill(rect(99, 76, 14, 12) | gable(102, 63, 3, 14) | gable(110, 63, 3, 14) | rect(136, 71, 2, 14), "9")
    view.fill(below([(0, 80), (90, 82), (120, 84), (150, 79), (320, 80)]), "J")
    view.fill(below([(0, 88), (90, 87), (120, 91), (150, 88), (320, 88)]), "Q")
    s.put(view, pane)
    s.fill(pane & ~shrunk(pane), "Y")
    bars = rect(116, 26, 2, 28) | rect(90, 53, 54, 2)
    s.fill(pane & grown(bars), "Y")
    s.fill(pane & bars, "w")
    plank(s, 82, 96, 70, 4, "XCw")
    for outer, inward in ((77, 1), (156, -1)):
        with s.part("v", drop=(1, 2)) as p:
            points = ((0, 20), (22, 20), (19, 42), (12, 62), (7, 72), (11, 92), (0, 93), (1, 72))
            cloth = poly([(outer + inward * dx, y) for dx, y in points])
            p.fill(cloth, "R")
            for fold in (0.3, 0.65):
                path = [(outer + inward * dx * fold, y) for dx, y in points[1:6]]
                p.fill(cloth & stroke(path, 1.2, 0.6), "r")
            p.fill(edge(cloth, inward, 0), "a")
            p.fill(cloth & (Y >= 71) & (Y < 74), "y")
    plank(s, 73, 18, 88, 2, "OtT")
    with s.part("F") as p:
        p.foliage([(136, 84, 5, 4)], "gGm", SPRIGS)
    s.grid(BLOOM, 132, 78)
    s.grid(BLOOM, 137, 80)
    with s.part("o") as p:
        p.grid("HHRRRRr .RRRRr. .HRRRr. .HRRRr. ..RRr..", 133, 90)


def hearth(s: Sheet) -> None:
    with s.part("e", drop=(3, 0)) as p:
        p.cel(rect(200, 7, 72, 72), "XCC", 3)
        masonry(p, rect(198, 78, 76, 58), "vrRH", 78, (11, 6))
    s.fill(arch(211, 88, 50, 48), "e")
    s.fill(arch(212, 89, 48, 47), "X")
    for x, y in ((223, 92), (249, 92), (215, 101), (257, 101), (236, 88)):
        s.fill(s.where("X") & stroke([(x, y), (236, 114)], 0.7), "Y")
    s.fill(s.where("X") & rect(212, 112, 48, 24) & (Y % 8 == 0), "Y")
    mouth = arch(217, 94, 38, 42)
    s.fill(mouth, "e")
    s.fill(mouth & tidy(oval(236, 130, 20, 27)), "v")
    s.fill(mouth & tidy(oval(236, 132, 16, 19)), "r")
    plank(s, 192, 136, 88, 5, "YSX")
    plank(s, 192, 74, 88, 5)
    plank(s, 216, 24, 40, 34, "tAy")
    s.fill(rect(220, 28, 32, 26), "x")
    s.fill(rect(220, 28, 32, 26) & oval(228, 56, 26, 9), "m")
    with s.part("F") as p:
        for x, y in ((227, 46), (232, 44), (237, 45)):
            p.ball((x, y, 3.5, 3.5), "gGmM")
        p.ball((243, 41, 5, 5), "gGmM")
    s.grid("R....R .F..F. .F..F. ...... ...... .k..k. ...... .v..v. ..vv..", 240, 34)
    for x in (200, 268):
        with s.part("o") as p:
            p.grid(".wC. .wC. .wC. .wC. .wC. .wX. yAAa .Aa. yAAa", x, 64)
    with s.part("b") as p:
        p.grid("...ww...... ..iiiB..... i.iwiiBB.B. iiiiiiiB..B .iwwwwwB..B ..iiiiBBBB. ..iiiBB....", 250, 66)
    for x, height, ramp in ((209, 10, "qjQ"), (213, 12, "vrR"), (217, 9, "bBi")):
        plank(s, x, 73 - height, 3, height, ramp)


def ornaments(s: Sheet) -> None:
    with s.part("e", drop=(1, 2)) as p:
        p.cel(rect(168, 40, 19, 18) | gable(177.5, 30, 13, 10), "OtT", 2)
        p.fill(tidy(oval(177.5, 48.5, 6.5, 6.5)), "w")
        p.grid("e.. e.. e.. e.. r.. .e. ..e", 177, 44)
        p.grid(".e. eye eee", 176, 35)
    plank(s, 14, 44, 48, 2)
    for x, height, ramp in ((17, 13, "bBi"), (22, 11, "aAy"), (27, 14, "qjQ"), (32, 10, "VpP")):
        plank(s, x, 43 - height, 4, height, ramp)
    plank(s, 47, 37, 8, 6, "rRH")
    for x, y in ((44, 32), (48, 29), (52, 30), (48, 33), (55, 33), (57, 37), (56, 41), (58, 45), (57, 49), (43, 35)):
        s.grid("mm.G mGGg .Ggg ..F.", x, y)
    with s.part("F", drop=(2, 1)) as p:
        for tip in ((286, 100), (316, 98), (292, 82), (312, 80), (302, 72)):
            p.cel(blade((301, 122), tip, 4.5, (tip[0] - 301) / -4), "FgG", 2)
    with s.part("b", drop=(2, 1)) as p:
        p.cel(poly([(291, 121), (311, 121), (308, 139), (294, 139)]), "bBi", 3)
        p.fill(p.mask & (Y == 128 + abs(X % 4 - 2)), "w")
        p.cel(rect(290, 119, 23, 4), "Bii", 1)


def rug(s: Sheet) -> None:
    for inset, colour in ((0, "v"), (1, "r"), (5, "T"), (8, "R"), (15, "c"), (18, "r"), (30, "R")):
        s.fill(tidy(oval(128, 159, 92 - inset * 1.5, 19 - inset * 0.42, power=2.4)), colour)


def light(s: Sheet) -> None:
    """The sun's, from the window down to the basket, and the fire's on the floor."""
    shaft = poly([(94, 101), (140, 101), (134, 150), (72, 150)]) | oval(103, 155, 35, 15)
    s.swap(shaft, "eoOtTvrRc", "oOtTcrRaC")
    s.swap(shaft & (Y < FLOOR + 8) & ((X + Y // 2) % 19 < 6), "oOtTc", "OtTcC")
    s.swap(tidy(oval(236, 146, 52, 14)) & (Y > 141), "oOt", "OtT")


def room(s: Sheet) -> None:
    for part in (shell, window, hearth, ornaments, rug, light):
        part(s)
