"""A companion for each place. None is over 55 pixels wide, so that it fits beside a tray of twelve cells."""

from art.knots.page import Page, towards
from art.knots.plants import flower
from art.props.canvas import grow, shift, shrink

SHUT = "m....m .mmmm."
MUZZLE = """
    OOO................OOO
    .........NNNN.........
    ..........NN..........
    ......m...mm...m......
    .......mmm..mmm.......
"""


def snore(c: Page, x: int, y: int, breath: int, colour: str = "W") -> None:
    letter = "##### ...#. ..#.. .#... #####" if breath else "#### ..#. .#.. ####"
    c.draw(letter.replace("#", colour), x + breath * 3, y - breath * 4)


def cat(breath: int) -> Page:
    c = Page(55, 54)
    back = c.tilted(32, 33 - breath * 0.5, 21.4, 19 + breath * 0.5, 0, 2.3)
    c.cel(back, "tuv", "r", 6, 2)
    for root, tip in (((27, 13), (27, 23)), ((35, 13), (33, 25)), ((43, 16), (39, 26)), ((51, 22), (44, 29))):
        c.put(back & c.taper(2.3, 0.6, (root[0], root[1] - breath), (tip[0], tip[1] - breath)), "t")
    c.put(c.thread((36, 42), (38, 35), (44, 32), (49, 34)), "s")
    tail = c.taper(3.4, 4.4, (50, 38), (47, 46), (38, 48), (27, 48 - breath))
    c.cel(tail, "tuv", "r")
    c.shade(tail & ((c.x + c.y // 3) % 7 < 2) & (c.x > 33))
    c.swap(tail & (c.x < 30 + c.y % 2), {"t": "I", "u": "W", "v": "W"})
    head = c.tilted(18, 33, 14.5, 11) | c.tilted(18, 37, 16.6, 7.5)
    head |= c.blob((4, 30), (4, 18), (7, 17), (16, 25)) | c.blob((31, 30), (31, 18), (28, 17), (19, 25))
    c.shade(shift(head, 3, 2) & back)
    c.cel(head, "tuv", "r")
    c.put(c.poly((6, 26), (6, 20), (11, 24)) | c.poly((29, 26), (29, 20), (24, 24)), "O")
    c.put(c.box(17, 23, 2, 6) | c.box(13, 24, 2, 3) | c.box(21, 24, 2, 3), "t")
    c.put(head & (c.oval(18, 41, 8, 4.6) | c.oval(18, 38, 2.6, 5)), "W")
    for x in (8, 22):
        c.draw(SHUT, x, 33)
    c.draw(MUZZLE, 7, 36)
    c.put(
        c.line((1, 36), (5, 37)) | c.line((1, 41), (5, 39)) | c.line((31, 37), (36, 36)) | c.line((31, 39), (35, 41)),
        "W",
    )
    for x in (10, 19):
        c.cel(c.tilted(x, 47, 4.4, 3.4), "IWW", "r", 1)
        c.draw("H.H H.H", x - 2, 48)
    snore(c, 14, 9, breath)
    return c


def tortoise(chew: int) -> Page:
    c = Page(55, 44)
    for x, ramp in ((17, "oop"), (36, "oop"), (9, "pqY"), (29, "pqY")):
        near = ramp[0] == "p"
        c.cel(c.box(x - 4, 30, 9, 10 + near * 2, 3), ramp, "m")
        if near:
            c.draw("W.W.W", x - 1, 41)
    head = c.taper(4.5, 5, (33, 30), (41, 27), (44, 20 + chew)) | c.tilted(45, 18 + chew, 8.6, 7.6)
    c.cel(head, "pqY", "m", 3)
    shell = c.tilted(20, 30, 18, 22) & (c.y < 31)
    c.put(shell, "n", "m")
    plates = c.cells([(20, 11), (8, 16), (32, 16), (20, 22), (7, 27), (33, 27)])
    for i in range(6):
        plate = shell & shrink(plates == i)
        c.cel(plate, "oop" if i in (2, 5) else "opq")
        c.put(shrink(plate, 3), "p" if i in (2, 5) else "y")
    rim = c.taper(2.3, 2.3, (3, 30), (11, 33), (27, 33), (37, 29))
    c.cel(rim, "opq", "m", 1)
    c.put(rim & (c.x % 6 == 2), "n")
    for x in (40, 48):
        c.draw("Wm mm mm", x + 1, 15 + chew)
    c.draw("NN.........NN ...m.....m... ....mmmmm....", 39, 19 + chew)
    c.leaf((48, 23 + chew), -62, 10 - chew, 2.4, "456", "2")
    flower(c, (40, 8 + chew), 5.5, "MNOP")
    return c


def lizard(flick: int) -> Page:
    c = Page(42, 24)
    skin = c.taper(3.6, 0.7, (18, 12), (26, 12), (33, 16), (38, 12 + flick), (35 + flick * 3, 6 + flick))
    skin |= c.taper(3, 4, (9, 9), (19, 12)) | c.tilted(8, 8, 6.4, 4.2, -8)
    for leg in (((14, 13), (13, 17), (10, 18)), ((24, 13), (26, 18), (22, 19))):
        skin |= c.line(*leg, width=2.2)
    c.cel(skin, "BCD", "A")
    for x, y in ((15, 9), (19, 10), (23, 10), (28, 12)):
        c.put(c.box(x, y, 2, 1), "z")
    c.draw("WWA WAA WAA", 6, 5)
    c.draw("AAAA.A ....A.", 2, 9)
    return c


def frog(puff: int) -> Page:
    c = Page(48, 42)
    for way in (-1, 1):
        c.cel(c.tilted(24 + way * 15, 30, 6, 9, way * 24), "455", "1", 3)
        c.cel(c.tilted(24 + way * 16, 38, 6.4, 2.2), "456", "1", 1)
    body = c.tilted(24, 28, 13, 11) | c.tilted(24, 17, 17, 9.4) | c.oval(14, 9, 6.4, 6.4) | c.oval(34, 9, 6.4, 6.4)
    c.cel(body, "456", "1", 3)
    c.put(body & c.oval(24, 31, 8, 8), "q")
    c.put(body & c.oval(23, 30, 7, 7), "Y")
    c.cel(c.tilted(24, 24.5 + puff * 0.5, 7 + puff * 1.6, 3 + puff), "qYY", "", 1)
    for way in (-1, 1):
        x = 24 + way * 10
        c.put(c.oval(x, 9, 4.4, 4.4), "W")
        c.draw(".111. 1WW11 1W111 11111 .111.", x - 2 - (way > 0), 7)
        leg = c.taper(2.2, 2.2, (24 + way * 9, 30), (24 + way * 7, 37)) | c.tilted(24 + way * 7, 39, 4, 1.8)
        c.put(grow(leg) & (c.y > 30), "2")
        c.put(leg, "5")
    c.put(c.thread((13, 17), (17, 20), (24, 21), (30, 20), (34, 17)), "1")
    c.draw("3...3", 22, 15)
    c.put(c.oval(10.5, 19, 2.2, 1.4) | c.oval(37.5, 19, 2.2, 1.4), "O")
    return c


def hedgehog(breath: int) -> Page:
    c = Page(55, 52)
    heart = (31, 37 - breath)
    for reach, ramp, step in ((22, "no", 16), (16, "op", 22), (10, "pq", 34)):
        coat = c.oval(*heart, reach - 5, reach - 5)
        for turn in range(-28, 160, step):
            corners = ((turn - step * 0.6, reach - 6), (turn - 8, reach), (turn + step * 0.6, reach - 6))
            coat |= c.poly(*(towards(heart, *corner) for corner in corners))
        c.cel(coat & (c.y < 48), ramp[0] + ramp, "m" if reach > 20 else "n", 1, 2)
    face = c.tilted(20, 39, 11.5, 9.5) | c.taper(6, 2.4, (15, 41), (9, 41), (5, 39))
    c.cel(face, "qYY", "n", 3)
    c.put(c.oval(27, 32, 3, 3), "q", "n")
    c.put(c.oval(27, 32.5, 1.6, 1.6), "O")
    c.draw(".KK. KWKK KKKK .KK.", 1, 36)
    c.draw(SHUT, 16, 37)
    c.draw("........OOO n.......OOO .nnn.......", 13, 41)
    for x in (19, 33):
        c.cel(c.tilted(x, 48, 3.6, 2), "pqq", "n", 1)
    c.leaf((31, 21 - breath), 40, 17, 4.4, "456", "2")
    snore(c, 8, 20, breath, "Y")
    return c


def owl() -> Page:
    c = Page(24, 26)
    c.cel(c.tilted(12, 17, 9.6, 12) | c.poly((3, 2), (9, 6), (3, 10)) | c.poly((20, 2), (14, 6), (20, 10)), "opp")
    c.put(c.oval(7.5, 11.5, 4.4, 4.4) | c.oval(16.5, 11.5, 4.4, 4.4) | c.oval(12, 24, 6, 7), "Y")
    c.draw(".KK.......... KWKK......... KKKK....K...K KKKK.....KKK. .KK..xx...... .....xx......", 6, 9)
    c.draw("p.p.p.p .p...p.", 9, 19)
    return c


def dormouse(breath: int) -> Page:
    """Curled in its nest, with its tail for a blanket."""
    c = Page(55, 60)
    nest = c.tilted(27, 35, 25.5, 23)
    c.cel(nest, "nop", "m", 4, 2)
    for turn in range(0, 360, 24):
        straw = c.thread(*(towards((27, 35), turn + i * 20, 19 + i * 2.6, 0.9) for i in range(3)))
        c.put(straw, "q" if 60 < turn < 190 else "p")
        c.put(shift(straw, 0, 1) & ~straw & nest, "n")
    c.put(c.tilted(27, 34, 19, 17), "m")
    c.cel(c.tilted(31, 36 - breath * 0.5, 14, 13 + breath * 0.5), "tuv", "r", 4)
    for x, y in ((14, 23), (29, 21)):
        c.cel(c.oval(x, y, 4.6, 4.8), "uuv", "r")
        c.put(c.oval(x, y + 0.5, 2.6, 2.8), "O")
    head = c.tilted(22, 32, 11.5, 9.4, -6)
    c.cel(head, "uuv", "r")
    c.put(head & c.oval(22, 39, 8, 4.6), "Y")
    c.draw("m...m.....m...m .mmm.......mmm. ............... OO....NNN....OO .......m....... ......m.m......", 15, 31)
    tail = c.taper(3, 5, (43, 37), (39, 45), (28, 48), (16, 45 - breath))
    c.cel(tail, "tuv", "r", 3, 2)
    c.swap(tail & ((c.x - c.y // 2) % 5 == 0) & (c.y % 4 < 2), {"u": "t", "v": "u"})
    for x in (18, 25):
        c.draw(".rr. rOOr rOOr", x, 39)
    snore(c, 8, 6, breath)
    return c
