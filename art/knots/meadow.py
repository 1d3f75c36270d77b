"""The Dew Meadow: tall grass by moonlight, just before dawn."""

from art.knots import animals
from art.knots.page import GROUND, Page, towards
from art.knots.plants import fan, flower, grass, toadstool, tussock
from art.knots.saving import Pictures
from art.props.canvas import Point, chance
from art.props.foliage import cloud

MOON = (226, 27)
# These three colours cycle, so that stars and dew twinkle.
GLINTS = "<=>"
BEAD = ".DDD. DWEDC DEDCC DDC>C .CCC."


def sky(c: Page) -> None:
    c.sky("A89N", (18, 30, 41))
    c.swap(c.oval(*MOON, 23, 22), {"A": "8", "8": "9"})
    for i in range(24):
        c.put(c.box(int(chance(i, 4) * 320), 11 + int(chance(i, 9) * 22), 1, 1), GLINTS[i % 3])
    for x, y in ((104, 17), (152, 24), (186, 14)):
        c.draw("..=.. ..W.. =WWW= ..W.. ..=..", x, y)
    c.put(c.oval(*MOON, 14, 14), "v")
    c.put(c.oval(*MOON, 14, 14) & c.oval(MOON[0] - 2, MOON[1] - 1, 13.4, 13.4), "Y")
    c.draw(
        "p...p....p...p .ppp......ppp. .............. OO..........OO .....p..p..... ......pp......",
        MOON[0] - 8,
        MOON[1] - 2,
    )
    c.put(c.below((0, 38), (60, 36), (130, 43), (190, 45), (260, 42), (320, 36)), "i")
    for x, y, r in ((84, 37, 8), (96, 40, 6), (262, 39, 8)):
        c.put(cloud(c, x, y, r, r * 0.8), "i")
    c.draw("......i...... ....iiiii.... ..iizizizii.. .iizzizizzii. iiiiiiiiiiiii izzizzizzizzi izzizzizzizzi", 168, 37)


def sward(height: int, ramp: str, count: int) -> Page:
    """Eighty pixels of blades, on solid ground."""
    c = Page(104, height + 2)
    for i in range(count):
        x = 12 + i * 80 / count
        tip = (x + (chance(i, height) - 0.5) * height * 0.8, chance(height, i) * height * 0.55)
        grass(c, (x, height + 2), tip, 2 + height / 22, ramp)
    return c


def field(c: Page) -> None:
    for y, height, ramp in ((52, 10, "jj"), (60, 14, "dd"), (72, 18, "cc")):
        c.repeat(sward(height, ramp, 14), 80, y - height, y * 3 % 80 - 40)
        c.put(c.y > y, ramp[0])
    strip = Page(80, 48)
    for x, y, colour in ((4, 4, "d"), (46, 14, "b"), (26, 30, "d"), (66, 38, "b")):
        strip.draw("...#... #..#..# .#.#.#. .#.#.#.".replace("#", colour), x, y)
    for y in (76, 124):
        c.repeat(strip, 80, y)
    c.repeat(sward(20, "bb", 14), 80, 160, -20)
    c.put(c.below((0, 128), (40, 150), (80, 182), (240, 182), (280, 140), (320, 118)), "b")
    for x, foot, lean, top in ((4, 140, 26, 62), (18, 150, 36, 98), (34, 160, 32, 124), (0, 150, 12, 100)):
        for side, way in ((0, 1), (320, -1)):
            grass(c, (side + way * x, foot), (side + way * (x + lean), top), 6, "bb")


def cobweb(c: Page, hub: Point, r: float) -> None:
    for turn in range(0, 360, 45):
        c.put(c.line(hub, towards(hub, turn, r * 1.22)), "G")
    for ring in (0.3, 0.62, 0.96):
        for turn in range(0, 360, 45):
            x, y = towards(hub, turn + 22.5, r * ring * 0.87)
            c.put(c.line(towards(hub, turn, r * ring), (x, y), towards(hub, turn + 45, r * ring)), "H")
            if ring > 0.5 and chance(turn, ring * 9) < 0.6:
                c.draw(".#. #W# .#.".replace("#", GLINTS[turn % 7 % 3]), round(x) - 1, round(y) - 1)


def clock(c: Page, root: Point, at: Point, r: float) -> None:
    """A dandelion gone to seed."""
    c.put(c.curve(root, ((root[0] + at[0] * 2) / 3 - 2, (root[1] + at[1]) / 2), at, width=2), "5", "1")
    c.put(c.oval(*at, r - 1, r - 1), "H")
    c.put(c.oval(at[0] + 1, at[1] + 1, r * 0.5, r * 0.5), "G")
    for turn in range(0, 360, 45):
        c.put(c.line(at, towards(at, turn, r * 0.6)), "H")
    for reach, count, tuft in (
        (r - 1, round(r), "..I.. I.W.I .WWW. I.W.I ..I.."),
        (r * 0.66, round(r * 0.6), ".I. IWI .I."),
    ):
        down = Page.grid(tuft)
        for i in range(count):
            x, y = towards(at, i * 360 / count + 12, reach)
            c.stamp(down, round(x) - down.w // 2, round(y) - down.h // 2)
    c.ball(at[0] + 0.5, at[1] + 0.5, 2.6, 2.6, "opq")


def wheatear(c: Page, root: Point, tip: Point) -> None:
    """A stalk of grass in seed."""
    grass(c, root, tip, 1.2, "45")
    way = 1 if tip[0] > root[0] else -1
    for i in range(5):
        for turn in (-34, 34):
            c.leaf((tip[0] - way * i * 2, tip[1] + i * 4 + 2), 90 - way * 26 + turn, 7, 1.5, "pq", "n")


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
    lighter = dict(zip(GROUND, GROUND[1:] + "j"))
    for size in (1, 0.6):
        c.swap(c.oval(x, y, r * size, r * size * 0.7), lighter)


def backdrop() -> Page:
    c = Page(320, 180)
    sky(c)
    field(c)
    cobweb(c, (36, 42), 24)
    for root, tip in (((5, 184), (12, 4)), ((36, 184), (70, 22)), ((322, 184), (304, 6)), ((300, 184), (256, 60))):
        grass(c, root, tip, 4.6, "45" if root[0] < 160 else "34", "1")
    for x, y in ((5, 58), (50, 52), (44, 68), (268, 78), (309, 22), (313, 76)):
        c.draw(BEAD, x, y)
    wheatear(c, (290, 184), (262, 24))
    clock(c, (300, 130), (294, 46), 19)
    clump = Page(56, 40)
    tussock(clump, (28, 44), 40, "34", "1", 3)
    for x, y in ((6, 180), (64, 186), (256, 186), (312, 180)):
        c.stand(clump, x, y)
    c.put(c.curve((8, 150), (12, 100), (26, 80), (44, 86), width=1.8), "5", "1")
    for x, y in ((45, 87), (29, 84), (20, 103)):
        bell(c, x, y)
    glow(c, 34, 160, 34)
    toadstool(c, 24, 150, 17, "CDEW", "HIW", "A")
    toadstool(c, 47, 164, 10, "CDEW", "HIW", "A")
    flower(c, (304, 164), 15, "FHIW", 11, "pqY")
    flower(c, (277, 171), 10, "FHIW", 9, "pqY")
    return c


def glow_worm(bright: int) -> Page:
    c = Page(30, 20)
    c.put(c.oval(20, 10, 7.6 + bright, 7 + bright), "4")
    c.put(c.oval(20, 10, 6 + bright, 5.4 + bright), "5")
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


def harebell(nod: int) -> Page:
    c = Page(26, 36)
    c.put(c.thread((6, 33), (5, 14), (10, 3), (17 + nod, 6)), "5")
    fan(c, (6, 33), (40, 125), 9, "45", "2")
    bell(c, 17 + nod, 6)
    return c


def props() -> Pictures:
    return {thing.__name__: [thing(0), thing(1)] for thing in (animals.dormouse, glow_worm, moth, harebell)}
