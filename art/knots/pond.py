"""The Lily Pond: a jetty among reeds, in the afternoon."""

from art.knots import animals
from art.knots.page import GROUND, Page, shadowed, towards
from art.knots.plants import grass, tussock
from art.knots.saving import Pictures
from art.props.canvas import Point, chance, grow, shift
from art.props.foliage import cloud

SHORE = 38
BUD = """
    .......M.......
    ...M..MPM..M...
    ..MPMMPPOMMOM..
    ..MPPMPPOMOOM..
    MMMPPMPOOMONMMM
    MPPMPOMOMONMOOM
    .MPPMOzzyNMOOM.
    .MOPPMzyyMOONM.
    ..MOOOOOOONNM..
    ...MMNNNNNMM...
    .....MMMMM.....
"""
SPRAY = Page.grid("""
    ....333......
    ...3663......
    ..36653......
    .36654333....
    .365433653...
    36543436553..
    3543.3.36543.
    343....35543.
    33......35443
    .........3443
    ..........333
""")


def far_bank(c: Page) -> None:
    c.sky("DEY", (15, 26))
    for ramp, y, step in (("jk", 33, 37), ("ij", 40, 29)):
        for x in range(0, 340, step):
            top = y - min(9, abs(x - 170) // 12)
            c.put(cloud(c, x, top, 20, 11), ramp[0])
            c.put(cloud(c, x, top, 20, 11) & cloud(c, x - 3, top - 4, 17, 9), ramp[1])


def water(c: Page) -> None:
    depths = Page(320, 180)
    depths.sky("dcb", (60, 150))
    c.stamp(depths, 0, 0, c.y >= SHORE)
    c.put((c.y >= SHORE) & (c.y < SHORE + 7) & ((c.x + c.y * 17) % 40 < 62 - c.y % SHORE * 8), "i")
    c.put(c.y == SHORE, "E")
    for i in range(24):
        x, y = chance(i, 1) * 320, 48 + int(chance(i, 2) * 96)
        c.draw(".####... #....###".replace("#", "<=>"[i % 3]), x, y)


def bridge(c: Page) -> None:
    span = (abs(c.x - 170) < 38) & (c.y < SHORE)
    rise = c.y - (c.x - 170) ** 2 // 150
    c.put(span & (rise > 16) & (rise < 26) & (c.x % 9 == 8), "t")
    for top, colours in ((16, "ut"), (21, "t"), (25, "utts")):
        for i, colour in enumerate(colours):
            c.put(span & (rise == top + i), colour)
    for x in (131, 207):
        c.bevel(c.box(x, 23, 3, 15), "stu")
    c.put((abs(c.x - 170) < 38) & (abs(c.y + (c.x - 170) ** 2 // 150 - 51) < 3) & (c.y % 2 == 0), "v")


def willow(c: Page) -> None:
    for i, length in enumerate((7, 14, 7, 28, 14, 35, 28, 49, 42)):
        for y in range(7 + length - i % 2 * 4, -4, -7):
            c.stamp(SPRAY.tinted("3456", "2345" if i % 2 == 0 else "2556"), 223 + i * 11, y)


def jetty(c: Page) -> None:
    deck = c.box(88, 56, 144, 92) | c.box(128, 140, 64, 40)
    c.shade((shift(deck, 4, 9) | shift(deck, 2, 4)) & c.having(GROUND))
    c.put(deck | shift(deck, 0, 3), "n", "m")
    c.put(deck, "p")
    c.put(deck & (c.y // 8 % 3 == 0), "o")
    c.put(deck & (c.y % 8 == 0) & ((c.x + c.y * 5) % 48 < 36), "q")
    c.put(deck & (c.y % 8 == 4) & ((c.x + c.y * 3) % 48 < 9), "o")
    c.put(deck & (c.y % 8 == 7), "n")
    c.put(
        deck & (c.y % 8 == 3) & ~(shift(deck, 4, 0) & shift(deck, -4, 0)) & shift(deck, 3, 0) & shift(deck, -3, 0), "m"
    )


def post() -> Page:
    c = Page(20, 26)
    c.put(c.oval(10, 21, 9, 3.6) & ~c.oval(10, 21, 8, 2.6), "d")
    c.tube(c.box(5, 4, 10, 16) | c.oval(10, 20, 5, 2), "nnop", "m")
    c.put(c.oval(10, 4, 5, 2.6), "q", "m")
    c.put(c.box(8, 4, 4, 1), "p")
    for y in (10, 13):
        c.draw("Yq........qp .qYYqYYqqpp. ..mmmmmmmm..", 4, y)
    return c


def pad(c: Page, x: float, y: float, r: float, notch: float = -50) -> None:
    leaf = c.tilted(x, y, r, r * 0.52) & ~c.poly(
        (x, y), *(towards((x, y), notch + d, r * 1.4, 0.52) for d in (-11, 11))
    )
    c.put(shift(leaf, 1, 3) & ~leaf & ~c.having("12345"), "b" if y < 130 else "a")
    c.cel(leaf, "234" if r > 25 else "345", "1" if r > 25 else "2", 1)
    if r > 11:
        for turn in range(45, 330, 45):
            c.put(c.line(*(towards((x, y), notch + turn, r * d, 0.52) for d in (0.2, 0.75))), "2" if r > 25 else "3")


def lily(c: Page, at: Point, r: float) -> None:
    for turns, size, tones in (
        ((90, 58, 122, 28, 152), 1, "NO"),
        ((2, 178, 35, 145), 0.95, "OP"),
        ((-22, 202, 62, 118, 90), 0.6, "OP"),
    ):
        if size < 0.9:
            c.ball(at[0], at[1] - r * 0.5, r * 0.3, r * 0.2, "xyz")
        for turn in turns:
            petal = c.petal(at, towards(at, turn, r * size * (0.8 if turn == 90 and size < 0.9 else 1), 0.9), r * 0.19)
            c.put(petal, tones[0], "M")
            c.put(petal & ~shift(petal, 1, 2), tones[1])


def bulrushes(c: Page) -> None:
    for root, tip in (((2, 110), (4, 24)), ((8, 110), (30, 28))):
        grass(c, root, tip, 2.6, "23")
    for root, (x, y) in (((10, 110), (13, 26)), ((28, 110), (44, 34)), ((20, 118), (28, 46))):
        c.put(c.line(root, (x, y), width=2), "5", "2")
        lean = (root[0] - x) / (root[1] - y)
        c.put(c.line((x, y), (x - lean * 9, y - 9)), "q")
        c.cel(c.taper(3.6, 3.6, (x + 0.5, y), (x + 0.5 + lean * 17, y + 17)), "nop", "m", 3, 2)
    tussock(c, (30, 111), 40, "34", "1", 2.2)
    tussock(c, (14, 121), 50, "45", "1", 2.6)
    for x, y in ((30, 112), (14, 122)):
        c.put(c.oval(x, y, 12, 3.4) & ~c.oval(x, y - 1, 11, 3) & (c.y >= y - 1), "d")


def iris(c: Page, x: int, y: int) -> None:
    grass(c, (x + 4, 182), (x, y), 1.6, "45", "1")
    for turn, size, ramp in (
        (125, 10, "LQ"),
        (55, 10, "LQ"),
        (90, 13, "QP"),
        (205, 13, "LQ"),
        (-25, 13, "LQ"),
        (-90, 12, "LL"),
    ):
        c.leaf((x, y), turn, size, 3.6, ramp, "J")
    c.draw("zz...zz ...z... ..zYz.. ...z...", x - 3, y + 1)


def backdrop() -> Page:
    c = Page(320, 180)
    far_bank(c)
    water(c)
    bridge(c)
    for x, y, r in (
        (66, 52, 8),
        (256, 52, 10),
        (292, 108, 30),
        (26, 160, 36),
        (66, 175, 20),
        (262, 172, 19),
    ):
        pad(c, x, y, r, x * 7 % 90 - 130)
    jetty(c)
    willow(c)
    bulrushes(c)
    lily(c, (28, 160), 27)
    grass(c, (316, 184), (318, 116), 3, "23", "1")
    iris(c, 306, 142)
    iris(c, 284, 156)
    tussock(c, (298, 188), 32, "45", "1", 2.6)
    return c


def koi(beat: int) -> Page:
    c = Page(22, 38)
    sway = beat * 4 - 2
    fins = c.none()
    for way in (-1, 1):
        fins |= c.petal((11, 10), (11 + way * 10, 17), 2.4) | c.petal(
            (11 + sway, 25), (11 + sway * 2 + way * 4, 37), 2.6
        )
    c.put(fins, "v", "b")
    body = c.taper(5, 1.8, (11, 11), (11 - sway / 2, 20), (11 + sway, 28)) | c.tilted(11, 9, 4.8, 7)
    c.put(grow(body) & ~fins, "b")
    c.cel(body, "tuu")
    c.swap(c.oval(9, 14, 5, 2.6) | c.oval(12, 22, 4, 2) | c.oval(11, 3, 3, 2), {"u": "W", "t": "I"})
    c.draw("K....K K....K", 8, 5)
    return c


def dragonfly(beat: int) -> Page:
    c = Page(30, 22)
    for root, lean in (((10, 11), -3), ((12, 11), 5)):
        for way in (-1, 1):
            c.put(c.petal(root, (root[0] + lean + beat, 11 + way * (10 - beat * 2)), 2), "E", "B")
    body = c.taper(2.2, 1, (9, 11), (28, 11))
    c.cel(body, "NNO", "J", 1)
    c.put(body & (c.x > 14) & (c.x % 3 == 0), "M")
    c.ball(5.5, 11, 3, 3.2, "NOP", "J")
    c.draw("WK .. .. WK", 4, 9)
    return c


def boat() -> Page:
    c = Page(32, 22)
    c.put(c.oval(16, 17, 14, 3.6) & ~c.oval(16, 17, 13, 2.6), "d")
    c.put(c.poly((16, 1), (23, 12), (8, 12)), "W", "G")
    c.put(c.poly((16, 1), (23, 12), (16, 12)), "I")
    c.put(c.poly((1, 8), (16, 12), (30, 8), (24, 17), (7, 17)), "W", "G")
    c.put(c.poly((17, 13), (30, 8), (24, 17)), "H")
    return c


def bud() -> Page:
    c = Page(28, 22)
    pad(c, 13, 12, 11)
    c.draw(BUD, 5, 1)
    return c


def duckling(bob: int) -> Page:
    c = Page(28, 24)
    c.put(c.oval(14, 19, 12 + bob, 3.6) & ~c.oval(14, 19, 11 + bob, 2.6), "d")
    down = c.tilted(15, 16 + bob, 8.4, 5.4) | c.oval(10, 8 + bob, 5.6, 5.4) | c.poly((20, 13), (25, 10 + bob), (22, 18))
    c.cel(down & (c.y < 20), "yzY", "o")
    c.draw(".ttt tuut .ttt", 1, 8 + bob)
    c.draw("m.. m.. ..u", 8, 7 + bob)
    c.draw("x....x .xxxx.", 14, 15 + bob)
    return c


def props() -> Pictures:
    still = {thing.__name__: [thing()] for thing in (post, boat, bud)}
    moving = {thing.__name__: [thing(0), thing(1)] for thing in (koi, dragonfly, duckling)}
    return still | moving | {"frog": [shadowed(animals.frog(i), 0, 1, "2") for i in (0, 1)]}
