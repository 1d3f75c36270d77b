"""The thatched cottage and its glasshouse."""

from art.lives_home.common import BLOOM, SILL, WINDOW, masonry, plank
from art.painter import SPRIGS, Sheet
from art.rooftops.common import arch, gable
from art.shapes import X, Y, blob, edge, grown, line, moved, oval, poly, rect, shrunk, tidy

OPENING = rect(WINDOW, 110, 30, SILL - 110)
CURTAIN = poly([(255, 110), (265, 110), (265, SILL - 1), (261, SILL - 1), (262, 128), (258, 120)])


def glasshouse(s: Sheet) -> None:
    glass = rect(180, 106, 49, 36) | gable(204.5, 86, 26, 20)
    with s.part("q") as p:
        p.fill(glass, "I")
        p.fill(glass & (Y < 100), "i")
        p.foliage([(189, 128, 9, 12), (218, 124, 9, 15), (204, 133, 9, 8)], "qjjQ", SPRIGS, seed=2)
        for x, y in ((186, 122), (191, 128), (215, 115), (222, 120), (217, 126)):
            p.grid("aR RR", x, y)
        p.grid(".PgGy.. gGmgGPg G.ROR.g g..O..G ......g", 197, 109)
        p.swap(glass & ((X + Y) % 37 < 5), "iIqjQ", "IxjQx")
        bars = ((X - 180) % 8 == 0) | (Y == 106) | (Y == 107) | ~shrunk(shrunk(glass)) & (Y < 106)
        p.fill(glass & bars, "w")
        p.fill(glass & (Y == 108) & ~bars, "j")
        p.fill(rect(203, 84, 3, 3) | rect(180, 133, 49, 1), "w")


def walls(s: Sheet) -> None:
    with s.part("o") as p:
        p.fill(rect(229, 90, 91, 80), "C")
        masonry(p, rect(229, 156, 91, 14), "YSSX", 156, (11, 5))
        p.fill(rect(229, 90, 3, 66), "t")
        p.fill(rect(229, 90, 1, 66), "T")
        for x, y in ((238, 152), (273, 108), (312, 146)):
            p.grid("XXXX.XXX ........ ..XXXX..", x, y)


def thatch(s: Sheet) -> None:
    with s.part("o") as p:
        masonry(p, rect(292, 30, 15, 24), "rRRH", 30, (6, 4))
        p.cel(rect(290, 27, 19, 4), "SXC", 1)
        p.cel(rect(296, 22, 7, 5), "rRH", 2)
    roof = blob([(219, 98), (226, 82), (238, 56), (250, 45), (275, 44), (300, 70), (280, 100), (255, 101)])
    roof = (roof | rect(256, 44, 64, 58)) & (Y >= 44) & (Y < 102)
    s.shade(moved(roof, 2, 6) & (X > 228))
    with s.part("o") as p:
        p.fill(roof, "T")
        for row in (92, 78, 64):
            hem = row + (X * 5 % 7) // 3 + (X // 9 % 2)
            p.fill(roof & (Y >= hem) & (Y < hem + 2), "t")
            lean = X + (Y - row) * (300 - X) // 150
            p.fill(roof & (Y < hem - 1) & (Y > hem - 5 - lean * 3 % 5) & (lean % 5 == 0), "c")
        p.fill(edge(roof, -4, -1), "c")
        p.fill(edge(roof, 0, 4), "t")
        p.fill(edge(roof, 0, 2), "O")
        ridge = roof & (Y < 51 + abs(X % 12 - 6) * 2 // 3)
        p.fill(moved(ridge, 0, 2) & roof, "O")
        p.fill(ridge, "c")
        p.fill(ridge & (Y > 46) & (Y < 51) & (((X + Y) % 6 == 0) | ((X - Y) % 6 == 0)), "t")
    with s.part("o", drop=(2, 2)) as p:
        p.cel(tidy(oval(274, 86, 19, 22)) & (Y < 87), "tTc", 3)
        p.fill(arch(262, 69, 24, 18), "O")
        p.fill(arch(263, 71, 22, 16), "C")
        pane = arch(266, 73, 16, 12)
        p.fill(pane, "i")
        p.fill(pane & ((X + Y) % 11 < 3), "x")
        p.fill(grown(pane) & ~pane | pane & ((X == 273) | (X == 274) | (Y == 79)), "q")


def window(s: Sheet) -> None:
    s.fill(grown(rect(WINDOW - 2, 108, 34, 33)), "z")
    s.cel(rect(WINDOW - 2, 108, 34, 33), "qjQ", 1)
    s.fill(OPENING, "a")
    for radius, colour in ((21, "A"), (14, "y"), (7, "7")):
        s.fill(OPENING & tidy(oval(249, 122, radius, radius)), colour)
    s.grid("...o... ...o... ...o... ...o... ..RRr.. .RRRRr. RRRRRrr ..www..", 245, 110)
    s.fill(CURTAIN, "R")
    s.fill(CURTAIN & ((X + (Y < 122)) % 3 == 0), "r")
    s.fill(CURTAIN & (Y == 128), "y")
    s.fill(edge(CURTAIN, -1, 0), "v")
    with s.part("z") as p:
        casement = poly([(224, 105), (233, 109), (233, 138), (224, 138)])
        p.fill(casement, "j")
        p.fill(shrunk(casement) & (Y != 122), "x")
        p.fill(p.where("x") & ((X + Y) % 12 < 3), "w")
    plank(s, 232, SILL + 1, 39, 3, "SXC")
    plank(s, 237, 150, 29, 6)
    s.foliage([(243, 149, 8, 3), (259, 149, 9, 3)], "FgGm", SPRIGS, seed=1)
    for x in (237, 244, 252, 260):
        s.grid(BLOOM, x, 146 + x % 3, old="VpP", new="rRH")


def door(s: Sheet) -> None:
    s.fill(arch(280, 117, 30, 53), "S")
    with s.part("z") as p:
        leaf = arch(283, 120, 24, 48)
        p.cel(leaf, "qjQ", 2)
        p.fill(leaf & ((X - 283) % 6 == 5), "q")
        p.fill(oval(295, 133, 5, 5), "z")
        p.fill(oval(295, 133, 4, 4), "y")
        p.fill(rect(294, 129, 1, 8) | rect(291, 132, 8, 1), "z")
        p.grid("yA Aa", 286, 146)
    plank(s, 279, 168, 32, 3, "YSX")
    s.fill(line((316, 170), (313, 150), (316, 130), (310, 114)), "o")
    roses = [(290, 112, 9, 4), (304, 113, 9, 6), (315, 122, 7, 9), (317, 140, 6, 9), (316, 158, 6, 9)]
    with s.part("F", drop=(1, 2)) as p:
        p.foliage(roses, "FgGm", SPRIGS, seed=5)
    for x, y in ((284, 110), (293, 108), (301, 113), (309, 111), (314, 120), (310, 126), (315, 137), (313, 152)):
        s.grid(BLOOM, x, y)


def cottage(s: Sheet) -> None:
    for part in (walls, thatch, window, door):
        part(s)
