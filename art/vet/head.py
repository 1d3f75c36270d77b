"""Her head and its expressions. A head is placed by the top left corner of its helmet."""

from dataclasses import dataclass

from art.bosses.parts import inked
from art.painter import Sheet

HEAD = """
.......QQQQQQQ.......
.....QQQQQjQQQQjj....
...QQQIIQjQQQQQQjjj..
..QQQIIQjQQQQQQQQjjj.
..QQQQQQjQQQQQQQjjjj.
.jQQQQQjQQQQQQjjjjjjq
.xxxxxxxxxxxxxxjjjjqq
xxcCCCCCCCCCCcxxjjqqq
.CCCHHHHHHHHCCCxqqqqq
.HHHHHHHHHHHHHCxqQQqq
.HHHHHHHHHHHHHHxQQQjq
.HHHHHHHHHHHHHHxQQQjq
.HHHHHHHHHHHHHHxQQjjq
.HHHHHHHHHHHHHHxqjjq.
.HHHHHHHHHHHHHHxqqqq.
.HHHHHHHHHHHHHHcqqq..
.HHHHHHHHHHppHHcqq...
..HHHHHHHHHHHHHcq....
...HHHHHHHHHHHC......
.....HHHHHHHC........
"""
BUN = """
..CCCC..
.CaaCCC.
CaCDDCCD
CCDCCCCD
CCDCCCDD
CCCDDDDD
.DCCCDD.
..DDDD..
"""
GLASSES = """
..uuuu....uuuu...
.uwwwwu..uwwwwu..
uwwwwwwuuwwwwwwuu
uwwwwwwuuwwwwwwu.
uwwwwwwuuwwwwwwu.
uIwwwwIuuIwwwwIu.
.uIIIIu..uIIIIu..
..uuuu....uuuu...
"""
NOSE = ".HH. .CC."
GLINT = "...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w..."


@dataclass(frozen=True)
class Face:
    """What lies over both lenses, and the mouth."""

    eyes: str
    mouth: str


KEEN = Face(
    """
    .kk.........kk.
    ..kkk.....kkk..
    ....kk..kkk....
    ...............
    .kk......kk....
    .kk......kk....
    .kk......kk....
    """,
    "v.....v .vvvvv. .......",
)
AIMING = Face(
    """
    ..........kkk..
    .........k...k.
    ...............
    .kk......kk....
    ...kk....kk....
    .kk......kk....
    """,
    "....... ..vvvv. ..pp...",
)
SHOUTING = Face(KEEN.eyes, "..vvvv. ..vvvv. ...pp..")
GLEAMING = Face(
    """
    .kk.........kk.
    ..kkk.....kkk..
    .iiikk..kkkww..
    iiiwwi..iiwwii.
    iiwwii..iwwiiw.
    iwwiiw..wwiiwi.
    wwiiwi..wiiwii.
    .iiii....iiii..
    """,
    ".vvvvvv .vwwwwv ..vvvv.",
)


def head(sheet: Sheet, x: int, y: int, face: Face, bun: int = 0) -> None:
    """The bun lags behind the head by `bun` rows."""
    inked(sheet, BUN, x + 20, y + 4 + bun)
    inked(sheet, HEAD, x, y)
    with sheet.part() as glasses:
        glasses.grid(GLASSES, x - 2, y + 8)
        glasses.grid(face.eyes, x - 1, y + 7)
    sheet.grid(NOSE, x + 4, y + 14)
    sheet.grid(face.mouth, x + 3, y + 16)
