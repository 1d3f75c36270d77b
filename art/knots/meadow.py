"""The Dew Meadow: tall grass by moonlight, just before dawn."""

from art.knots import animals
from art.knots.page import GROUND, Page, shadowed, towards
from art.knots.plants import fan, flower, grass, toadstool, tussock
from art.knots.saving import Pictures
from art.props.canvas import Point, chance, shift
from art.props.foliage import cloud

MOON = (226, 27)
# These three colours cycle, so that stars and dew twinkle.
GLINTS = "<=>"


def sky(c: Page) -> None:
    c.sky("A89N", (18, 30, 41))
    c.swap(c.oval(*MOON, 23, 22), {"A": "8", "8": "9"})
    for i in range(40):
        c.put(c.box(int(chance(i, 4) * 320), 11 + int(chance(i, 9) * 22), 1, 1), GLINTS[i % 3])
    for x, y in ((104, 17), (152, 24), (186, 14)):
        c.draw("..=.. ..W.. =WWW= ..W.. ..=..", x, y)
    c.put(c.oval(*MOON, 14, 14), "q")
    c.put(c.oval(*MOON, 14, 14) & c.oval(MOON[0] - 2, MOON[1] - 1, 13.4, 13.4), "Y")
    c.draw(
        "p...p....p...p .ppp......ppp. .............. OO..........OO .....p..p..... ......pp......",
        MOON[0] - 8,
        MOON[1] - 2,
    )
    c.put(c.below((0, 38), (60, 36), (130, 43), (190, 45), (260, 42), (320, 36)), "i")
    for x, y, r in ((84, 37, 8), (96, 40, 6), (262, 39, 8)):
        c.put(cloud(c, x, y, r, r * 0.8), "i")
    c.draw(".....i..... ...iiiii... .iizizizii. iiiiiiiiiii izzizzzizzi izzizzzizzi", 122, 37)


def field(c: Page) -> None:
    c.put(c.y > 48, "j")
    for y, colour in ((55, "d"), (66, "c")):
        c.put(c.y > y - (c.x * 3 % 8) * (c.x % 16 < 11) * 0.8, colour)
    c.put(~c.tilted(160, 70, 150, 106, 0, 2.6) & (c.y > 60), "b")
    for i in range(60):
        x, y = int(chance(i, 1) * 320), 70 + int(chance(i, 3) * 108)
        mark = Page.grid("...#... #..#..# .#.#.#. .#.#.#.")
        c.stamp(mark.tinted("#", "d" if c.having("c")[y, x] else "c"), x, y)


def cobweb(c: Page, hub: Point, r: float) -> None:
    turns = range(10, 370, 45)
    for turn in turns:
        c.put(c.line(hub, towards(hub, turn, r * 1.2)), "H")
    for ring in (0.3, 0.6, 0.92):
        for turn in turns:
            sag = towards(hub, turn + 22.5, r * ring * 0.84)
            c.put(c.thread(towards(hub, turn, r * ring), sag, towards(hub, turn + 45, r * ring)), "H")
            if ring > 0.5:
                c.put(c.box(round(sag[0]), round(sag[1]), 2, 2), GLINTS[turn % 7 % 3])


def clock(c: Page, root: Point, at: Point, r: float) -> None:
    """A dandelion gone to seed."""
    c.put(c.curve(root, ((root[0] + at[0] * 2) / 3 - 2, (root[1] + at[1]) / 2), at, width=2), "5", "1")
    c.put(cloud(c, *at, r, r), "G")
    c.put(cloud(c, *at, r, r) & cloud(c, at[0] - 1, at[1] - 2, r - 1, r - 1), "H")
    for turn in range(0, 360, 30):
        x, y = towards(at, turn, r - 2)
        c.put(c.line(at, (x, y)), "I")
        c.draw("W.W .W. W.W" if turn % 60 else ".W. WWW .W.", round(x) - 1, round(y) - 1)
    c.ball(at[0] + 0.5, at[1] + 0.5, 2.6, 2.6, "opq")


def bell(c: Page, x: float, y: float, ramp: str = "LQP") -> None:
    cup = c.tilted(x, y + 6, 4.6, 6) & (c.y < y + 9) | c.poly(
        (x - 4, y + 6),
        (x + 3, y + 6),
        (x + 6, y + 11),
        (x + 2, y + 10),
        (x - 0.5, y + 12),
        (x - 3, y + 10),
        (x - 7, y + 11),
    )
    c.cel(cup, ramp, "J", 2, 2)


def glow(c: Page, x: float, y: float, r: float) -> None:
    """Lamplight lifts the ground by a tone, and by two at its heart."""
    lighter = dict(zip(GROUND + "234", GROUND[1:] + "j345"))
    for size in (1, 0.6):
        c.swap(c.oval(x, y, r * size, r * size * 0.7), lighter)


def backdrop() -> Page:
    c = Page(320, 180)
    sky(c)
    field(c)
    for root, height in (((8, 130), 116), ((316, 130), 112), ((40, 96), 60), ((280, 92), 56)):
        tussock(c, root, height * 0.8, "a2", "", 2.4)
    cobweb(c, (40, 46), 26)
    for root, tip in (((0, 150), (26, 6)), ((14, 130), (82, 20)), ((320, 150), (290, 8)), ((312, 150), (256, 54))):
        grass(c, root, tip, 3.2, "34", "1")
    clock(c, (300, 130), (292, 42), 19)
    clock(c, (316, 130), (312, 72), 11)
    for root, height in (((6, 186), 84), ((314, 190), 64), ((54, 190), 30), ((262, 192), 30)):
        tussock(c, root, height, "23", "1", 3.2)
    c.put(c.curve((6, 150), (12, 100), (26, 82), (44, 88), width=1.8), "5", "1")
    for x, y in ((45, 88), (29, 86), (19, 104)):
        bell(c, x, y)
    glow(c, 30, 158, 36)
    toadstool(c, 24, 150, 17, "CDEW", "HIW", "A")
    toadstool(c, 46, 164, 10, "CDEW", "HIW", "A")
    tussock(c, (20, 190), 24, "34", "1", 2.4)
    fan(c, (296, 180), (165, 125, 20), 26, "345", "1")
    flower(c, (304, 162), 15, "FHIW", 11, "pqY")
    flower(c, (276, 171), 10, "FHIW", 9, "pqY")
    return c


def glow_worm(bright: int) -> Page:
    c = Page(30, 20)
    c.put(c.oval(20, 10, 9 + bright, 8 + bright), "d")
    c.put(c.oval(20, 10, 6.4 + bright, 5.6 + bright), "5")
    c.ball(20, 10, 4.4, 4, "6zY" if bright else "66z")
    for x in (15, 11.5):
        c.ball(x, 12, 2.8, 3, "nop", "m")
    c.ball(6.5, 10.5, 3.8, 3.6, "pqq", "m")
    c.draw("q...q .m.m. ..... ..... ..... m..m. m..m.", 4, 4)
    return c


def moth(beat: int) -> Page:
    c = Page(33, 26)
    for way in (-1, 1):
        span = way * (1 - beat * 0.2)
        c.cel(c.taper(4, 0.8, (16.5 + span * 5, 14), (16.5 + span * 7, 19), (16.5 + span * 9, 24)), "UVE", "T", 1)
        c.cel(c.tilted(16.5 + span * 8, 9 - beat, 7.4 - beat, 4.4, -way * (18 + beat * 16)), "VEW", "T")
        c.draw(".q. qNq .q.", 15 + span * 9, 8 - beat)
    c.cel(c.tilted(16.5, 11, 2.4, 6), "IWW", "G", 1)
    c.draw("qq...qq .qq.qq. ....... ....... ..K.K..", 13, 3)
    return c


def clover() -> Page:
    c = Page(24, 24)
    c.put(c.thread((12, 11), (13, 17), (11, 22)), "4")
    for turn in (90, 210, 330):
        lobe = c.oval(*towards((12, 10), turn - 22, 5.4), 3.4, 3.2) | c.oval(
            *towards((12, 10), turn + 22, 5.4), 3.4, 3.2
        )
        c.cel(lobe | c.oval(*towards((12, 10), turn, 3), 2.4, 2.4), "345", "1", 1)
    return c


def harebell(nod: int) -> Page:
    c = Page(26, 36)
    c.put(c.thread((6, 33), (5, 14), (10, 3), (17 + nod, 6)), "5")
    tussock(c, (7, 34), 11, "45", "1", 1.2)
    bell(c, 17 + nod, 6)
    return c


def daisy() -> Page:
    c = Page(24, 22)
    fan(c, (12, 17), (175, 5), 11, "45", "1")
    flower(c, (12, 9), 8, "JLQP", 5, "yzY")
    return c


def tuft() -> Page:
    c = Page(30, 22)
    tussock(c, (15, 20), 18, "34", "2", 1.6)
    c.put(shift(c.having("4"), 0, 1) & c.having("3") & (c.y < 8), "<")
    return c


def props() -> Pictures:
    still = {thing.__name__: [shadowed(thing(), 1, 1)] for thing in (clover, daisy, tuft)}
    return still | {thing.__name__: [thing(0), thing(1)] for thing in (animals.dormouse, glow_worm, moth, harebell)}
