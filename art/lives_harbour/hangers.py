"""What hangs in the cat's way: an anchor, a net of crabs, and a hook on its block.

Most rows brighten only once, and the rest of each is too dark to flash.
"""

import numpy as np

from art.lives_harbour.common import save_frames
from art.painter import Sheet, mirrored
from art.shapes import X, Y, edge, grown, moved, oval, poly, rect, stamp, stroke, tidy

CRAB = mirrored("""
    .rr......
    rrr......
    rr..r....
    rrrrr....
    .rrr.kk..
    ..rrrwwkr
    ..rrrwwwr
    ...rrrrrr
    .rrrrrrrr
    D.rrrrrkk
    .Drrrrrrr
    D..vvvvvv
""")
GLARE = mirrored("..kkk.... ..kyykk.. ..kyyyykk ...kyyyk. ....kkk..")
CLAW = ".rr..... rrrr.... ...rrr.. rrrrrrrr .rrrr..."
STRAND = """
    ......tt.
    ....TTttO
    ..TTTtttO
    .TTttttOO
    tttttOOO.
    tttOOOO..
    tOOOO....
    .OO......
"""


def anchor(s: Sheet) -> None:
    links = range(48, -30, -26)
    for y in links:
        with s.part("k") as p:
            link = tidy(oval(16, y, 10, 11.5, power=2.8))
            p.fill(link, "D")
            p.fill(link & (X < 13) & (Y < y + 9), "C")
            p.fill(edge(link, -1, -1) & (X < 13) & (Y < y + 5), "H")
            p.fill(edge(link, 1, 2), "v")
            p.fill(tidy(oval(16, y, 4.6, 6.5, power=2.8)), "k")
    with s.part("k") as p:
        ring = tidy(oval(16, 70, 9.5, 8))
        p.fill(ring, "d")
        p.fill(ring & (X < 13), "l")
        p.fill(edge(ring, -1, -1) & (X < 13), "w")
        p.fill(tidy(oval(16, 70, 4.5, 3.5)), "k")
    for y in links:
        with s.part("k") as p:
            p.fill(rect(13, y + 4, 6, 18, 2), "D")
            p.fill(rect(13, y + 9, 5, 7), "C")
            p.fill(rect(14, y + 10, 2, 5), "H")
            p.fill(edge(p.mask, 1, 1), "v")
    with s.part("k") as p:
        arms = oval(16, 94, 14, 14) & ~oval(16, 91, 9.5, 11) & (Y > 94)
        iron = tidy(arms | rect(13, 80, 6, 26) | poly([(11, 106), (20, 106), (16, 110), (15, 110)]))
        p.fill(iron, "d")
        p.fill(iron & (Y > 100) | rect(13, 80, 5, 9), "s")
        p.fill(iron & oval(13, 99, 11, 7) & (Y > 100) | rect(13, 84, 3, 3), "l")
        p.fill(edge(iron, 1, 1), "n")
        p.fill(rect(13, 87, 6, 14), "D")
        p.fill(rect(13, 87, 6, 14) & ((Y + X // 2) % 3 == 0), "e")
        for barb in ([(2, 88), (9, 96), (1, 98)], [(29, 88), (22, 96), (30, 98)]):
            p.fill(poly(barb), "D")
    with s.part("k") as p:
        p.cel(rect(3, 78, 26, 5, 1), "slw", 1)


def net(s: Sheet) -> None:
    for y, rx, ry in ((6, 12, 19), (47, 13, 22), (89, 14, 20)):
        with s.part("k") as p:
            bag = tidy(oval(16, y + 2, rx, ry - 2, power=2.5) | rect(7, y - ry, 18, 10))
            lit = oval(14, y, rx - 2, ry - 2, power=2.4)
            # The mesh is drawn on a globe, so that the bag bulges.
            across = np.arcsin(np.clip((X - 15.5) / (rx + 1), -1, 1)) * 11
            mesh = (np.round(across + Y) % 7 == 0) | (np.round(across - Y) % 7 == 0)
            p.fill(bag, "n")
            p.fill(bag & lit, "u")
            p.fill(bag & mesh, "D")
            p.fill(bag & mesh & lit, "E")
            p.fill(edge(bag, -2, 0) & (abs(Y - y - 4) > 6) | edge(bag, 0, 1) & (Y > y + ry - 3), "T")
            p.grid(CLAW, 1, y - 12)
            p.grid(CLAW, 22, y + (11 if y > 80 else 8), flip=True)
            if y > 80:
                crab = stamp(CRAB, 7, y - 1)
                p.fill(grown(grown(crab)), "u")
                p.fill(moved(crab, 0, 1) | moved(crab, 0, -1), "n")
            p.grid(CRAB if y > 80 else GLARE, 7, y - 1)
    for y in (24, 67):
        with s.part("k") as p:
            p.cel(rect(6, y, 20, 4, 1), "tTc", 1)


def hook(s: Sheet) -> None:
    with s.part("k") as p:
        p.fill(rect(8, 0, 16, 64), "O")
        for y in range(-8, 64, 6):
            p.grid(STRAND, 6, y)
            p.grid(STRAND, 17, y + 3)
    with s.part("k") as p:
        p.cel(rect(4, 28, 24, 6, 1), "slw", 1)
    with s.part("k") as p:
        steel = stroke([(16, 82), (15, 88), (10, 93), (8, 99)], 4.5, 4.5)
        steel |= stroke([(8, 99), (11, 104), (17, 105.5), (23, 103)], 4.5, 3.8)
        steel |= stroke([(23, 103), (25.5, 98), (25, 90)], 3.8, 0.7)
        p.cel(tidy(steel), "slw", 3)
        p.swap((X > 19) & (Y > 88) & (Y < 101), "slw", "vDD")
    with s.part("k") as p:
        block = tidy(oval(16, 71, 13, 15, power=2.8))
        p.cel(block, "vrR", 3)
        p.swap(block & (Y > 73) & (Y < 82) & (Y // 2 != 39), "vrR", "lww")
        p.fill(oval(16, 67.5, 4.5, 4.5), "D")
        p.ball((16, 65.5, 4.5, 4.5), "sllw")


def save() -> None:
    save_frames("hanger", 32, 112, (anchor, net, hook))
