"""The Potting Bench: the glasshouse in the morning."""

from art.knots import animals
from art.knots.page import Page, shadowed
from art.knots.plants import fan, flower
from art.knots.saving import Pictures
from art.props.canvas import shift, shrink
from art.props.flowers import GOLD, PINK, STAR, tulips
from art.props.foliage import cloud, rosette
from art.props.parts import pot

SILL = 42
BERRY = """
    ...2..22..2...
    ..2522552252..
    ..r25544552r..
    .rtt2s44s2ssr.
    rtvttts2ttsssr
    rtvtztttztsssr
    rttttttttttzsr
    .rtzttztttssr.
    .rttttttzsssr.
    ..rttzttsssr..
    ...rtttszsr...
    ....rssssr....
    .....rrrr.....
"""


def window(c: Page) -> None:
    c.put(c.y > 25, "E")
    for x, y, r in ((64, 28, 18), (144, 28, 18), (224, 28, 18)):
        c.put(cloud(c, x, y, r, 7), "W")
    for colour, y in (("V", 40), ("U", 48)):
        for x in range(y % 20, 340, 40):
            c.put(cloud(c, x, y, 18, 9), colour)
    c.swap(((c.x + c.y) % 80 < 5) | ((c.x + c.y) % 80 == 7), {"D": "E", "V": "E", "U": "V"})
    panes = c.none()
    for x in range(2, c.w, 40):
        panes |= c.box(x, 12, 36, 60, 15) & (c.y < SILL)
    c.put(~panes, "I")
    c.put(~panes & shift(panes, 1, 0), "W")
    c.put(panes & ~shift(panes, 1, 1), "G")
    c.put(panes & (c.x % 40 == 20), "W")
    c.bevel(c.box(-1, SILL, 322, 4), "HWW", "G")


def boards(c: Page) -> None:
    c.put(c.y > SILL + 4, "c")
    for y in range(SILL + 5, 160, 21):
        c.put(c.y == y, "b")
        c.put((c.y == y + 1) & ((c.x + y * 7) % 80 < 62), "d")
        c.put((c.y == y + 9) & ((c.x + y * 3) % 80 < 14), "b")
    # The windows throw their panes across the bench.
    slant = (c.x - c.y // 2 + 22) % 80
    c.swap((slant < 46) & (slant // 3 != 7) & (c.y > 54), {"c": "d", "d": "V", "b": "c"})
    c.shade(c.box(0, SILL + 5, c.w, 3))
    for y, colour in ((172, "V"), (173, "b"), (178, "a")):
        c.put(c.y >= y, colour)


def vine() -> Page:
    c = Page(84, 36)
    c.put(c.curve((8, 8), (30, 14), (56, 12), (78, 8), width=2), "n", "m")
    for row, count in reversed(list(enumerate((3, 4, 3, 2, 1)))):
        for i in range(count):
            c.draw(".JJJ. JPQLJ JQLLJ JLLLJ .JJJ.", 38 + i * 4 - count * 2, 16 + row * 3)
    for i, (x, turn) in enumerate(((16, 215), (22, 275), (30, 335), (58, 255), (62, 325))):
        c.leaf((x, 10), turn, 14, 4, "345" if i % 2 else "456", "1")
    return c


def watering_can() -> Page:
    c = Page(72, 62)
    c.cel(c.tilted(12, 36, 11, 14) & ~c.tilted(12, 36, 7.4, 10.4), "GHI", "F", 1)
    c.cel(c.poly((42, 53), (42, 42), (58, 20), (62, 23)), "GHI", "F")
    c.cel(c.poly((56, 23), (58, 11), (69, 21), (60, 26)), "xyz", "m")
    rose = c.tilted(64, 15, 8, 3.6, 45)
    c.cel(rose, "yzY", "m", 1)
    c.put(shrink(rose) & (c.x % 2 == 0) & (c.y % 2 == 1), "x")
    c.cel(c.tilted(28, 20, 15, 18) & ~c.tilted(28, 20, 11.6, 14.6) & (c.y < 23), "GHW", "F", 1)
    body = c.poly((13, 23), (42, 23), (45, 53), (10, 53)) | c.oval(28, 54, 18, 6.4)
    c.tube(body, "GHIW", "F")
    for y in (27, 50):
        hoop = c.oval(28, y, 19, 6.4)
        c.shade(body & hoop & ~shift(hoop, 0, -1) & (c.y >= y))
    c.bevel(c.oval(28, 23, 15.4, 6), "HIW", "G")
    c.put(c.oval(28, 23, 12, 3.6), "F")
    c.put(c.oval(28, 23, 12, 3.6) & c.oval(29, 26, 11, 3.6), "C")
    flower(c, (28, 44), 7, "MNOP")
    return c


def strawberries() -> Page:
    c = Page(70, 66)
    c.stand(pot(40).tinted("rstuv", "FGHIW"), 35, 66)
    c.put(c.oval(35, 26, 20, 11), "2")
    for root, turn in (((35, 22), 90), ((20, 27), 160), ((50, 27), 20), ((35, 24), 270)):
        fan(c, root, (turn - 58, turn + 58, turn), 15, "456" if turn > 200 else "345", "1", 0.33)
    for x, y in ((13, 33), (46, 35)):
        c.draw(BERRY, x, y)
    for x, y in ((22, 14), (43, 16)):
        c.stamp(STAR.tinted(PINK, "1PWW"), x, y)
    return c


def cutting() -> Page:
    c = Page(30, 40)
    c.put(c.box(7, 23, 16, 16, 3) | c.box(9, 20, 12, 4), "E", "T")
    c.put(c.box(8, 28, 14, 10, 2), "D")
    c.put(c.line((15, 12), (15, 24), (17, 35)), "3")
    c.put(c.box(9, 26, 2, 9), "W")
    c.put(c.box(9, 22, 12, 1), "o")
    fan(c, (15, 18), (20, 165), 11, "45", "2")
    flower(c, (15, 9), 7, PINK)
    return c


def jug() -> Page:
    c = Page(34, 40)
    c.stand(tulips(GOLD, PINK, GOLD), 16, 21)
    c.cel(c.oval(25, 28, 6, 6) & ~c.oval(25, 28, 3.6, 3.6), "IWW", "F", 1)
    body = c.tilted(16, 31, 9.4, 8) | c.poly((7, 20), (22, 20), (21, 26), (10, 26))
    c.tube(body, "HIWW", "F")
    c.swap(body & (c.y // 2 % 2 == 0) & (c.y > 26) & (c.y < 35), {"W": "C", "I": "B", "H": "B"})
    return c


def sunflower() -> Page:
    c = Page(64, 64)
    fan(c, (30, 48), (8,), 32, "345", "1", 0.26)
    c.put(c.oval(28, 31, 19, 17), "x")
    flower(c, (28, 31), 25, "xyyz", 14)
    c.ball(28, 31, 10, 9, "nno", "m")
    c.put(c.oval(28, 31, 8, 7) & (c.y % 3 == 0) & ((c.x + c.y // 3 * 2) % 4 == 0), "p")
    return c


def cushion(c: Page) -> None:
    cloth = c.tilted(294, 99, 31, 13, 0, 3)
    c.shade(shift(cloth, 3, 4))
    c.put(cloth | shift(cloth, 0, 2), "B", "A")
    c.put(cloth, "E")
    c.put(cloth & ((c.x // 4 % 2 == 0) | (c.y // 3 % 2 == 0)), "D")
    c.put(cloth & (c.x // 4 % 2 == 0) & (c.y // 3 % 2 == 0), "C")


def backdrop() -> Page:
    c = Page(320, 180, "D")
    window(c)
    boards(c)
    for x in (16, 96, 176):
        c.stamp(vine(), x, 0)
    c.place(pot(22, rosette(22)), 20, 60)
    c.place(cutting(), 94, 56)
    c.place(seedlings(), 204, 54)
    c.place(jug(), 296, 58)
    c.place(watering_can(), 29, 124, (6, 3))
    cushion(c)
    c.place(strawberries(), 296, 184, (6, 3))
    c.place(sunflower(), 26, 190, (5, 4))
    return c


def mug(waft: int) -> Page:
    c = Page(28, 36)
    c.cel(c.oval(20, 24, 6, 6) & ~c.oval(20, 24, 3.4, 3.4), "NOP", "M", 1)
    body = c.box(2, 17, 17, 14) | c.oval(10.5, 31, 8.5, 3)
    c.tube(body, "NOOP", "M")
    c.put(body & (c.y % 5 < 2) & ((c.x + c.y // 5 * 3) % 6 < 2) & (c.y > 22), "W")
    c.put(c.oval(10.5, 17, 8.5, 3.4), "W", "M")
    c.put(c.oval(10.5, 17.4, 6.6, 2.2), "o")
    for x in (7, 13):
        sway = 1 - 2 * waft
        c.put(c.thread((x, 12), (x + sway, 9), (x - sway, 6), (x, 3 + x % 3)), "W")
    return c


def twine() -> Page:
    c = Page(28, 32)
    c.put(c.thread((14, 18), (21, 22), (19, 26), (10, 26), (6, 29)), "Y")
    ball = c.ball(11, 11, 9.5, 9, "pqY", "m")
    for side, lean in ((c.x + c.y < 22, c.x + c.y), (c.x + c.y >= 22, c.x - c.y)):
        c.swap(ball & side & (lean % 4 == 1), {"Y": "p", "q": "p", "p": "o"})
    c.put(c.oval(11, 5, 2.5, 1.5), "m", "p")
    return c


def packet() -> Page:
    c = Page(24, 34)
    c.bevel(c.box(1, 1, 20, 26), "IWW", "m")
    c.put(c.box(1, 1, 20, 4) | c.box(1, 5, 20, 1) & (c.x % 2 == 0), "L")
    c.put(c.box(3, 7, 16, 14), "D")
    c.put(c.box(10, 15, 1, 6) | c.box(3, 19, 16, 2), "4")
    flower(c, (11, 13), 5, "xyzz", 6, "nno")
    c.put(c.box(4, 23, 9, 1) | c.box(14, 23, 4, 1), "G")
    return c


def trowel() -> Page:
    c = Page(54, 16)
    blade = c.blob((2, 8), (12, 2), (25, 2), (27, 8), (25, 13), (12, 13))
    c.put(blade, "I", "F")
    c.put(blade & (c.y > 7), "H")
    c.put(c.line((11, 4), (20, 3)), "W")
    c.bevel(c.box(20, 6, 14, 3), "GHW", "F")
    c.cel(c.box(33, 4, 19, 7, 3), "opq", "m")
    c.cel(c.box(33, 4, 3, 7), "xyz", "m", 1)
    c.draw("mm", 47, 7)
    return c


def scissors() -> Page:
    c = Page(22, 36)
    for way in (-1, 1):
        c.cel(c.taper(2.2, 0.7, (11 + way * 2, 23), (11 - way * 5, 2)), "HIW", "F", 1)
        c.cel(c.oval(11 + way * 5, 28, 4.6, 5.6) & ~c.oval(11 + way * 5, 28, 2.6, 3.6), "xyz", "m", 1)
    c.draw("FF", 10, 17)
    return c


def seedlings() -> Page:
    c = Page(52, 28)
    for x in (9, 20, 31, 42):
        c.put(c.box(x, 9 + x % 3, 1, 9), "5", "2")
        fan(c, (x, 10 + x % 3), (35, 145), 7, "56", "2", 0.3)
    c.bevel(c.box(2, 17, 48, 9), "opq", "m")
    c.put(c.box(3, 21, 46, 1), "o")
    c.bevel(c.box(19, 19, 14, 5), "IWW", "n")
    c.put(c.box(21, 21, 10, 1) & (c.x != 26), "G")
    return c


def props() -> Pictures:
    still = {thing.__name__: [shadowed(thing())] for thing in (twine, packet, trowel, scissors)}
    return still | {"cat": [animals.cat(0), animals.cat(1)], "mug": [mug(0), mug(1)]}
