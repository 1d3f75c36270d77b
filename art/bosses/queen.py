"""The Wasp Queen: crown, ruff, sceptre and sting."""

import math

from art.bosses.parts import STAR, SWEAT, Frame, banded, finished, inked, solid
from art.bosses.pose import FLAT, Pose
from art.painter import Sheet
from art.palette import Palette
from art.shapes import Point, Y, edge, nothing, tidy

SIZE = 52, 54

HAUGHTY = """
......................
......................
..k..UUU......UUU..k..
k.k.UppUU....UppUU.k.k
.kkUUUUUUU..UUUUUUUkk.
..kkkkkkkk..kkkkkkkk..
...kwwkwkk..kwwkwkk...
...kwwkkkk..kwwkkkk...
....kwwkk....kwwkk....
...HH.............HH..
...HH.....VV.VV.k.....
.........VvvvvvV......
..........VpPpV.......
...........VVV........
"""
FURIOUS = """
...kk.............kk..
....kkk.........kkk...
k...UUkkk.....kkkU...k
.kkkkUUUkk...kkUUkkkk.
k.kwwkkkUU...UUkkwwk.k
.kkwwwrrkkk.kkkrwwwkk.
...kwwrkrk...krkrwk...
....kwrrrk...krrrk....
.....kkkk.....kkk.....
......................
.......kkkkkkkkkk.....
........kwvwwvwk......
........kvvrrvvk......
.........kkkkkk.......
"""
PANTING = """
......................
......................
......................
.....UUUU....UUUU.....
....UppUUU..UppUUU....
...UUUUUUU..UUUUUUU...
..kkkkkkkk..kkkkkkkk..
.k.kwwkkw....wkkwwk.k.
..k.aaaa......aaaa.k..
...HH.....kkkk...HH...
...HH....kvvvvk..HH...
.........kvppvk.......
..........kPpk........
..........kppk........
...........kk.........
"""
PUFFING = """
......................
......................
......................
......................
.....UUUU....UUUU.....
....UppUUU..UppUUU....
..kkUUUUUk..kUUUUUkk..
.k.kkkkkk....kkkkkk.k.
..k.k.k........k.k.k..
..HHH............HHH..
..HHH......VVV...HHH..
..........VvvvV.......
...........VpV........
"""
POPPING = """
...kkkkk.....kkkkk....
k.kwwwwwk...kwwwwwk.k.
.kwwwwwwwk.kwwwwwwwk..
kwwwwwwwwwkwwwwwwwwwk.
kwwwwkkwwwkwwwkkwwwwk.
kwwwwkkwwwkwwwkkwwwwk.
kwwwwwwwwwkwwwwwwwwwk.
.kWwwwwwWk.kWwwwwwWk..
..kWWWWWk...kWWWWWk...
...kkkkk.VVV.kkkkk....
........VkkkV.........
........VkvkV.........
........VkpkV.........
.........VVV..........
"""
DAZED = """
......................
......................
....kk..kk...kk..kk...
.....kkkk.....kkkk....
......kk.......kk.....
.....kkkk.....kkkk....
....kk..kk...kk..kk...
......................
...HH.............HH..
...HH...kk.kkk.k..HH..
.......k..kpVpk.k.....
..........kpVpk.......
..........kPppk.......
...........kkk........
"""
CROWN = """
......w......
w....yyA....w
yy...yyA...Aa
yyy.yyyAA.AAa
yyyyyyiBAAAAa
.ypyyyBBAApa.
.AAAAAaaaaaa.
"""
ASKEW = """
.....w........
.....yy.......
.....yy...w...
....yyyyyyA...
...ypyyyyAA...
...AyyiBAA....
....AABBAAAAAw
......aaAAAAa.
........apa...
.........a....
"""
ORB = "..y.. .pPp. pPwpV ppppV .VVV. .yAa."


def wings(sheet: Sheet, root: Point, turns: tuple[float, float], length: float = 23) -> None:
    for turn, size in zip(turns, (length * 0.8, length)):
        pose = Pose(*root, size / 23, size / 23, turn)
        with sheet.part("k") as part:
            banded(part, pose.blob((0, 0), (8, -3), (17, -5), (23, -1), (19, 4.5), (9, 3)), "iIw", 1, 2)
            part.fill(pose.line((2, 0), (10, 0), (17, -1)) & part.mask, "i")


def abdomen(sheet: Sheet, pose: Pose, sting: str = "slw", reach: float = 20) -> None:
    """It points along the pose's x axis. The bands are broad and brown, since fine black ones would flash."""
    with sheet.part("k") as part:
        part.cel(pose.poly((10, -3.8), (reach + 1, 0), (10, 3.8)), sting, 1)
    mask = pose.blob((-13, 0), (-9, -8), (0, -10.5), (9, -7), (14.5, 0), (9, 7), (0, 10.5), (-9, 8))
    u, v = pose.local()
    with sheet.part("k") as part:
        banded(part, mask, "aAy", 3, 3)
        part.swap(mask & tidy((u + v * v * 0.03 + 6) % 11 < 5), "aAy", "DCC")
        x, y = pose.pixel(0, 0)
        part.grid("..xx .xx. xx.. x...", x - 8, y - 6)
        part.fill(part.mask & ~mask, ".")


def ruff(sheet: Sheet, x: float, y: float) -> None:
    mask, folds = FLAT.oval(x, y, 11, 4), nothing()
    for step in range(-1, 8):
        c, s = math.cos(math.pi * step / 6), math.sin(math.pi * step / 6)
        mask |= FLAT.oval(x + 11 * c, y + 4.5 * s, 2.7, 2.7)
        c, s = math.cos(math.pi * (step + 0.5) / 6), math.sin(math.pi * (step + 0.5) / 6)
        folds |= FLAT.line((x + 7 * c, y + 2 * s), (x + 13 * c, y + 7 * s))
    with sheet.part("k") as part:
        part.fill(tidy(mask), "w")
        part.fill(edge(part.mask, 0, 1), "W")
        part.fill(folds & part.mask, "l")


def limb(sheet: Sheet, *points: Point) -> None:
    with sheet.part("k") as part:
        part.fill(FLAT.stroke(points, 0.9), "u")
        part.cel(FLAT.oval(*points[-1], 2, 1.7), "lww", 1)


def sceptre(sheet: Sheet, x: int, y: int) -> None:
    inked(sheet, ORB + " ..A.." * 12, x - 2, y)


def bodice(sheet: Sheet, x: float, y: float) -> None:
    solid(sheet, FLAT.oval(x, y, 6.5, 7), "uUU", 2)
    sheet.grid(".y. yBA .A.", int(x), int(y - 1))


def head(sheet: Sheet, x: int, y: int, face: str, droop: int = 0) -> None:
    ruff(sheet, x - 1, y + 7)
    for side in (-1, 1):
        tip = x + side * (13 + droop // 3), y - 15 + droop
        sheet.fill(FLAT.line((x + side * 7, y - 8), (x + side * (10 + droop // 3), y - 14 + droop * 0.4), tip), "k")
        inked(sheet, "pp pU", tip[0] - 1, tip[1])
    mask = tidy(FLAT.oval(x, y - 1.5, 11, 8.5) | FLAT.oval(x + 1, y + 2, 7.5, 7))
    solid(sheet, mask, "Ayy", 2)
    with sheet.part() as cap:
        banded(cap, mask, "uuU", 1, 1)
        cap.fill(FLAT.oval(x - 4, y + 1, 7.5, 7.5) | FLAT.oval(x + 5, y + 1, 6.5, 7.5) | (Y > y), ".")
    sheet.grid(face, x - 11, y - 6)


def flying(palette: Palette, beat: int) -> Sheet:
    sheet = Sheet(palette)
    wings(sheet, (24, 27), ((190, 232), (178, 208))[beat], 25)
    abdomen(sheet, Pose(18, 38, 0.88, 0.92, 140 + 5 * beat), reach=22)
    limb(sheet, (30, 40), (32, 45), (30 - beat, 50))
    limb(sheet, (34, 39), (38, 43), (37 - beat, 48))
    bodice(sheet, 32, 35)
    sceptre(sheet, 48, 25 + beat)
    limb(sheet, (38, 36), (43, 39), (48, 37 + beat))
    head(sheet, 33, 19, HAUGHTY, beat)
    inked(sheet, CROWN, 27, 3)
    return sheet


def warning(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    wings(sheet, (29, 28), (225, 256), 27)
    abdomen(sheet, Pose(14, 31, 0.95, 0.95, 255), "rrR", 27)
    limb(sheet, (28, 42), (25, 47), (20, 49))
    limb(sheet, (33, 42), (33, 47), (29, 50))
    bodice(sheet, 30, 39)
    sceptre(sheet, 48, 30)
    limb(sheet, (36, 41), (42, 45), (48, 43))
    head(sheet, 35, 25, FURIOUS)
    inked(sheet, CROWN, 29, 8)
    return sheet


def striking(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    wings(sheet, (18, 33), (170, 205), 19)
    limb(sheet, (26, 30), (34, 27), (39, 22))
    sceptre(sheet, 40, 8)
    limb(sheet, (38, 23), (40, 21))
    bodice(sheet, 17, 33)
    abdomen(sheet, Pose(24, 42, 0.92, 0.9, 0), "rrR", 29)
    limb(sheet, (13, 36), (9, 42), (5, 45))
    head(sheet, 21, 18, FURIOUS)
    inked(sheet, CROWN, 14, 1)
    return sheet


def grounded(palette: Palette, breath: int) -> Sheet:
    sheet = Sheet(palette)
    abdomen(sheet, Pose(19, 42 + breath * 0.5, 0.95, 0.98 - breath * 0.05, 172), reach=17)
    wings(sheet, (23, 29), (186 - 5 * breath, 158 - 4 * breath), 22)
    bodice(sheet, 33, 44)
    limb(sheet, (39, 47), (43, 48), (48, 46))
    limb(sheet, (35, 51), (39, 51), (43, 51))
    head(sheet, 34, 28 + breath, (PANTING, PUFFING)[breath], 7)
    inked(sheet, ASKEW, 33, 11 + breath)
    inked(sheet, SWEAT, 10 - 2 * breath, 15 + breath, ink="b")
    return sheet


def squeezed(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    wings(sheet, (22, 35), (200, 235), 22)
    wings(sheet, (34, 35), (-20, -52), 18)
    abdomen(sheet, Pose(24, 45, 1.25, 0.7, 180), reach=17)
    limb(sheet, (36, 42), (43, 45), (48, 42))
    limb(sheet, (34, 46), (40, 50), (46, 50))
    head(sheet, 29, 28, POPPING, -2)
    inked(sheet, CROWN, 23, 3)
    for x, y in ((10, 7), (45, 7)):
        inked(sheet, SWEAT, x, y, ink="b")
    return sheet


def beaten(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    wings(sheet, (24, 47), (200, 178), 22)
    limb(sheet, (13, 36), (10, 31), (12, 25))
    limb(sheet, (18, 37), (16, 32), (18, 29))
    abdomen(sheet, Pose(17, 41, 0.9, 0.85, 205), reach=18)
    head(sheet, 35, 39, DAZED, 6)
    inked(sheet, ASKEW, 4, 16, flip=True)
    for x, y in ((24, 16), (34, 12), (43, 18)):
        inked(sheet, STAR, x, y)
    return sheet


def frames(palette: Palette) -> list[Frame]:
    sheets = (
        flying(palette, 0),
        flying(palette, 1),
        warning(palette),
        striking(palette),
        grounded(palette, 0),
        grounded(palette, 1),
        squeezed(palette),
        beaten(palette),
    )
    return [finished(sheet, *SIZE) for sheet in sheets]
