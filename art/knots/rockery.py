"""The Rockery: a walled garden of gravel and alpines, at noon."""

from collections.abc import Sequence

from art.knots import animals
from art.knots.page import GROUND, Page, shadowed, towards
from art.knots.plants import fan, flower, tussock
from art.knots.saving import Pictures
from art.props.canvas import Point, chance, rounded, shift
from art.props.flowers import GOLD, PINK, VIOLET
from art.props.foliage import cloud

FOOT = 50
CHIPS = (".dd. dddd .bbb", "dd bb", ".dd ddb .b.", "bb")
FLORET = Page.grid("...MMM... ..MPPOM.. MMMPPOMMM MPPOzOOOM MPOzzyOOM .MOOyONM. .MOOMONM. ..MM.MM..")
SPRIG = Page.grid("""
    ..222.....222..
    .25542...24432.
    255442222244332
    .2443233323332.
    ..22233333222..
    ...254333432...
    ...244323332...
    ....2322232....
    .....2...2.....
""")
# A boulder's outline, and the corners of its top, for one of radius 1.
OUTLINE = ((-1, 0.2), (-0.82, -0.55), (-0.35, -1), (0.4, -0.92), (0.88, -0.4), (1, 0.5), (0.6, 0.95), (-0.7, 0.9))
TOP = ((-0.82, -0.55), (-0.35, -1), (0.4, -0.92), (0.88, -0.4), (0.3, -0.02), (-0.5, -0.1))


def boulder(c: Page, x: float, y: float, rx: float, ry: float) -> None:
    def shape(*corners: Point) -> list[Point]:
        return [(x + (u + chance(x, u * 9, v * 9) * 0.16 - 0.08) * rx, y + v * ry) for u, v in corners]

    rock, top = rounded(c.poly(*shape(*OUTLINE)), 2), c.poly(*shape(*TOP))
    c.shade(shift(rock, 2, 4) & ~rock)
    c.put(rock, "H", "F")
    c.put(rock & c.poly(*shape((0.3, -0.02), (0.88, -0.4), (1.3, 0.5), (0.9, 1.2), (0.42, 1.2))), "G")
    c.put(rock & ~shift(rock, 0, -2), "G")
    c.put(rock & top, "I")
    c.put(rock & top & ~shift(top, 0, -1) & (c.x < x + rx * 0.3), "W")
    if rx > 14:
        c.put(c.line(*shape((-0.5, 0.0), (-0.42, 0.3), (-0.55, 0.5), (-0.5, 0.7))), "G")
        c.put(c.line(*shape((-0.2, 0.4), (0.15, 0.44))), "G")
        c.put(c.line(*shape((0.2, -0.8), (0.3, -0.6), (0.55, -0.5))), "H")


def view(c: Page) -> None:
    c.sky("CDE", (17, 30))
    for x, y, r in ((100, 22, 16), (222, 22, 16)):
        c.put(cloud(c, x, y, r, 6), "W")
    for x, y in ((122, 20), (204, 18), (164, 12)):
        peak = c.poly((x - 40, 46), (x - 12, y + 7), (x, y), (x + 9, y + 6), (x + 42, 46))
        snow = c.y < y + 7 + abs(c.x % 8 - 4)
        lee = c.x > x + (c.y - y) // 3 + abs(c.y % 6 - 3) - 2
        for mask, colour in ((peak, "j"), (peak & lee, "i"), (peak & snow, "W"), (peak & snow & lee, "k")):
            c.put(mask, colour)


def wall(c: Page) -> None:
    """It dips in the middle, to show the mountains."""
    for row in range(5):
        y, x = FOOT - 8 - row * 8, row * 29 % 64 - 64
        for i, w in enumerate((19, 26, 19) * 7):
            if abs(x + w / 2 - 160) > (-1, -1, 70, 100, 122)[row]:
                c.put(c.box(x, y + 1, w, 7), "o")
                c.bevel(c.box(x, y, w - 1, 7, 2), "pqY" if i % 3 else "opq", "o")
            x += w
    c.put(c.y == FOOT - 1, "n")


def gravel(c: Page) -> None:
    c.put(c.y >= FOOT, "c")
    stones = Page(64, 32)
    for i in range(20):
        stones.draw(CHIPS[i % 4], i % 5 * 12 + i // 5 % 2 * 6 + chance(i) * 6, i // 5 * 8 + chance(i, 1) * 5)
    for y in range(FOOT, 180, 32):
        c.repeat(stones, 64, y)
    c.shade(c.box(0, FOOT, 320, 3) & c.having(GROUND))
    # Thyme has crept out from the rocks.
    mat = c.none()
    for patch in ((8, 84, 54, 26), (10, 120, 52, 24), (20, 168, 62, 26), (304, 92, 46, 40), (300, 160, 58, 36)):
        mat |= cloud(c, *patch)
    c.shade(shift(mat, 0, 2))
    c.cel(mat, "345", "", 2)
    for x, y in ((46, 86), (52, 126), (30, 137), (54, 150), (68, 158), (266, 104), (272, 134), (256, 148), (280, 146)):
        c.draw("5...5 .5.5. 33333" if x % 4 else "..W.. .WzW. ..W.. ..33.", x, y)


def alpines(c: Page, x: int, y: int, rows: Sequence[int], ramp: str, lean: int = 0) -> None:
    """Rows of so many flowers, on their leaves: widening rows make a mound, and narrowing ones a cascade."""
    spots = [
        (x + i * 9 - count * 9 // 2 + 4 + lean * row, y + row * 6 + (i + row) % 2 * 2)
        for row, count in enumerate(rows)
        for i in range(count)
    ]
    leaves = Page(c.w, c.h)
    for left, top in spots:
        leaves.stamp(SPRIG, left - 7, top - 1)
    c.shade(shift(leaves.solid(), 1, 3))
    c.stamp(leaves, 0, 0)
    for left, top in spots:
        c.stamp(FLORET.tinted(PINK, ramp), left - 4, top - 4)


def conifer(c: Page, x: int, foot: int) -> None:
    for i, r in enumerate((20, 16, 12, 8)):
        y = foot - i * 10
        tier = c.poly((x - r, y), (x, y - r - 6), (x + r, y)) | c.oval(x + 0.5, y, r, 4)
        tier &= c.y < y + 4 - abs((c.x - x) % 6 - 3) - abs(c.x - x) // 8
        c.shade(shift(tier, 0, 3) & c.having("UV"))
        c.put(tier, "U", "2")
        c.put(tier & ~shift(tier, -r // 2, 0), "T")
        c.put(tier & ~shift(tier, 3, 1), "V")


def houseleek(c: Page, x: float, y: float, r: float) -> None:
    for size, turns in ((1, (90, 50, 130, 12, 168, -25, 205)), (0.72, (70, 110, 30, 150)), (0.5, (90, 20, 160))):
        for turn in turns:
            tip = towards((x, y), turn, r * size, 0.9)
            leaf = c.petal((x, y), tip, r * 0.15)
            c.put(leaf, "U", "2")
            c.put(leaf & ~shift(leaf, 1, 3), "V")
            c.swap(leaf & c.oval(*tip, r * 0.26, r * 0.26), {"U": "N", "V": "O"})


def backdrop() -> Page:
    c = Page(320, 180)
    view(c)
    gravel(c)
    wall(c)
    alpines(c, 54, 17, (2, 4, 4, 2, 1), VIOLET, 3)
    alpines(c, 260, 17, (2, 4, 3, 2, 1), PINK, -4)
    conifer(c, 303, 56)
    for rock in ((14, 52, 26, 22), (44, 70, 15, 11), (297, 86, 30, 20), (312, 124, 20, 15)):
        boulder(c, *rock)
    alpines(c, 14, 68, (2, 3, 4), PINK)
    alpines(c, 284, 112, (2, 3), GOLD)
    for rock in ((8, 156, 26, 20), (56, 176, 20, 13), (306, 158, 26, 18)):
        boulder(c, *rock)
    fan(c, (22, 182), (20, 55, 150), 26, "345", "1")
    for at in ((11, 168), (33, 162)):
        flower(c, at, 11, "ABBC", 5, "DEW")
    alpines(c, 260, 162, (2, 3, 4), VIOLET)
    houseleek(c, 296, 176, 27)
    return c


def pebbles() -> Page:
    c = Page(24, 26)
    for x, y, rx, ry, ramp in (
        (12, 20, 10, 4.4, "GHI"),
        (11, 14, 7.4, 3.6, "opq"),
        (12, 9, 5.4, 3, "HIW"),
        (11, 4.5, 3.4, 2.4, "GHI"),
    ):
        c.cel(c.tilted(x, y, rx, ry), ramp, "F")
    return c


def thrift(nod: int) -> Page:
    c = Page(24, 30)
    for x, y in ((1, 9), (13, 7), (6, 1)):
        c.put(c.thread((12, 26), ((x + 16) / 2, 19), (x + 4 + nod, y + 6)), "3")
        c.draw("..M.MM... .MPMPOMM. MPPOPOONM MOPOONONM .MONONNM. ..MMMMM..", x + nod, y)
    c.stamp(SPRIG, 5, 20)
    return c


def rock() -> Page:
    c = Page(30, 20)
    boulder(c, 12, 10, 10, 8)
    tussock(c, (23, 18), 10, "45", "2", 1)
    return c


def props() -> Pictures:
    still = {thing.__name__: [shadowed(thing(), 1, 2)] for thing in (pebbles, rock)}
    return still | {
        "thrift": [shadowed(thrift(i), 0, 1) for i in (0, 1)],
        "tortoise": [shadowed(animals.tortoise(i), 0, 2, "3") for i in (0, 1)],
        "lizard": [shadowed(animals.lizard(i), 1, 1, "H") for i in (0, 1)],
    }
