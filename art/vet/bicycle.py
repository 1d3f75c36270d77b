"""Her flying bicycle. A pose's origin is the axle of the pedals."""

from art.bosses.parts import inked, solid
from art.bosses.pose import Pose
from art.painter import Sheet
from art.shapes import Point

GRIP = -10.0, -10.0
WHEEL = """
...xxxx...
.xxxxxxxc.
.xxddddcc.
xxddddddcc
xxddyAddcc
xxddAaddcz
xxddddddcz
.xcddddcz.
.cccccczz.
...czzz...
"""
SPOKES = ("s..... .s.... ...... ...... ....s. .....s", ".....s ....s. ...... ...... .s.... s.....")
POTION = "..TT.. ..II.. .PPpp. PwpppV PppppV ppppVV .pVVV."
BASKET = """
cccccccccz
zzzzzzzzTT
.TTTTTTTt.
.zzzzzzTt.
..TTTTtt..
"""
# Up, level and down. Each has its root at the bottom left.
WINGS = (
    """
    ...........yyy.
    ........yyyyyA.
    .....yyyyyyyA..
    ...yyyyyyyaa...
    ..yyyyyyyyyyyA.
    .yyyyyyyyyyAA..
    .yyyyyyyaaa....
    yyyAAyyyyyyA...
    yyAAAAAyyAA....
    yAAAAaaaa......
    AAAAAAAA.......
    .aaaaa.........
    """,
    """
    ...............
    ...............
    .........yyyyyy
    .....yyyyyyyyyA
    ...yyyyyyyyyAA.
    ..yyyyyyyaaa...
    .yyyyyyyyyyyyA.
    yyyAAyyyyyyAA..
    yyAAAAAyaaa....
    yAAAAAAyyyyA...
    AAAAAaaaAAA....
    .aaaaa.........
    """,
    """
    ...............
    ...............
    ...............
    ...............
    .....yyyyyyyy..
    ...yyyyyyyyyyyy
    .yyyyyyyyyyyyAA
    yyyAAyyyyaaaa..
    yyAAAAAyyyyyyA.
    yAAAAAAyaaaAA..
    AAAAAAAAyyA....
    .aaaaaaaAA.....
    """,
)
# The upper half of the propeller's blur, through which a blade sweeps.
BLURS = (
    "..iii.. .iwIIi. iwwIIIi iwwIIIi iwwIIIi .iwIIi. .iwIIi. ..iIi.. ..iIi..",
    "..iii.. .iIwIi. iIwwwIi iIwwwIi iIwwwIi .iIwIi. .iIwIi. ..iwi.. ..iwi..",
    "..iii.. .iIIwi. iIIIwwi iIIIwwi iIIIwwi .iIIwi. .iIIwi. ..iIi.. ..iIi..",
    "..iii.. .iIIIi. iIIIIIi iIIIIIi iiiiiii .iIIIi. .iiiii. ..iIi.. ..iIi..",
)


def wheel(sheet: Sheet, centre: Point, tick: int) -> None:
    x, y = round(centre[0]), round(centre[1])
    inked(sheet, WHEEL, x - 5, y - 5)
    with sheet.part() as spokes:
        spokes.grid(SPOKES[tick % 2], x - 3, y - 3)
        spokes.fill(~sheet.where("d"), ".")


def propeller(sheet: Sheet, x: int, y: int, tick: int) -> None:
    """The blur keeps its shape, so that little of it flickers."""
    blur = BLURS[tick % 4]
    sheet.grid(blur, x - 3, y - 10)
    sheet.grid(blur[::-1], x - 3, y + 1)
    inked(sheet, "yyA. yAAa", x - 1, y - 1)


def basket(sheet: Sheet, x: int, y: int) -> None:
    inked(sheet, POTION, x + 4, y - 6)
    inked(sheet, POTION, x - 1, y - 7)
    inked(sheet, BASKET, x, y)


def bicycle(sheet: Sheet, pose: Pose, tick: int) -> None:
    solid(sheet, pose.stroke([(7, -6), (25, -6)], 1.0), "aaA", 1)
    propeller(sheet, *pose.pixel(28, -6), tick)
    for x in (-13, 13):
        wheel(sheet, pose.at(x, 0), tick)
    tubes = pose.stroke([(-13, 0), (-10, -9)], 1.0)
    tubes |= pose.stroke([(-10, -7), (-5, -2), (0, 0), (13, 0)], 1.0)
    solid(sheet, tubes, "aAy", 1)
    x, y = pose.pixel(10, -21)
    inked(sheet, WINGS[(1, 2, 1, 0)[tick % 4]], x, y)
    basket(sheet, *pose.pixel(-23, -11))
