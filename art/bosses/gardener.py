"""The Gardener, of whom only a boot is ever seen. A pose's origin is under the middle of the sole."""

from art.bosses.parts import PUFF, STAR, SWEAT, Frame, banded, finished, inked, solid
from art.bosses.pose import FLAT, Pose
from art.painter import Sheet
from art.palette import Palette
from art.shapes import Mask, Point, edge, moved, nothing, tidy

SIZE = 52, 64
RUBBER = "qEm"

GRUMPY = """
kkk............kk
kkkkk........kkkk
.kwkkkk....kkkkk.
kwwwwkkkk.kkkkwwk
kwwwwkkwk.kwwkkwk
kwwwwkkwk.kwwkkwk
.kWwwwwk..kWwwwk.
..kkkkk....kkkk..
"""
FURIOUS = """
kkk............kk
kkkkk........kkkk
.kwkkkk....kkkkk.
kwwwwkkkk.kkkkwwk
kwwwrrrkk.kkrrwwk
kwwwrkrwk.krkrwwk
.kWwrrrk..krrrWk.
..kkkkk....kkkk..
"""
DOZING = """
...MM.....MM.....
.MM.........MM...
.................
k.....k.k.....k..
kk...kk.kk...kk..
.kkkkk...kkkkk...
..qqq.....qqq....
"""
POPPING = """
...kkkkk.....kkkkk...
..kwwwwwk...kwwwwwk..
.kwwwwwwwk.kwwwwwwwk.
kwwwwwwwwwkwwwwwwwwwk
kwwwwkkwwwkwwwkkwwwwk
kwwwwkkwwwkwwwkkwwwwk
kWwwwwwwwWkWwwwwwwwWk
.kWwwwwwWk.kWwwwwwWk.
..kWWWWWk...kWWWWWk..
...kkkkk.....kkkkk...
"""
DAZED = """
ww..ww...ww..ww
.wwww.....wwww.
..ww.......ww..
.wwww.....wwww.
ww..ww...ww..ww
"""
BOLT = "..yyy .yyy. yyy.. yyyyA ..yA. .yA.. .A..."
CLOUD = """
...........WWWWW...................
.........WWWWWWWWl....WWWW.........
...WWWW.WWWllllllll.WWWWWWll.......
..WWWWWlWWllllllllllWWllllllZ.WWl..
.WWlllllllllllllllllllllllllllWWlll
.WllllllllllllllllllllllllllllllllZ
.llllllllllllZllllllZllllllllZlllZZ
.ZlllllZZlllllllllZZZZllllllZZZZZZ.
..ZZZZZ.ZZZlllllZZZ.ZZZZZZZZZ......
..........ZZZZZZZ.....ZZZZZ........
"""
BUCKLE = "yyyyA ykkka yAAka ykkka Aaaaa"
PATCH = "AADAADA DAAAAAa AAAAAaD DAAAAaa aaDaaDa"
NAIL = "wwW wwW wW. .W."
SNORE = "wwwwww ...ww. ..ww.. .ww... wwwwww"


def leg(sheet: Sheet, ankle: Point, top: Point, width: float = 10) -> None:
    """The trouser leg, which comes out of a thundercloud: a white one would pass for snow."""
    (x, y), (tx, ty) = ankle, top
    mask = FLAT.blob(
        (tx - width + 1, ty),
        (tx + width - 1, ty),
        (x + width + 1, y - 4),
        (x + width - 1, y + 2),
        (x - width + 1, y + 2),
        (x - width - 1, y - 4),
    )
    with sheet.part("k") as part:
        banded(part, mask, "bBi", 5)
        part.fill(FLAT.line((x - 7, y - 5), (x - 4, y - 3), (x - 2, y - 3)), "b")
        inked(part, PATCH, round((x + tx) / 2), round(y - 6), ink="b")
        part.fill(~mask, ".")
    with sheet.part("d", drop=(1, 1)) as cloud:
        cloud.grid(CLOUD, round(tx) - 17, 1)


def sock(sheet: Sheet, pose: Pose) -> None:
    mask = pose.blob(
        (-20, -44), (-15, -44), (-7, -43), (1, -44), (7, -44), (7.5, -39), (2, -37), (-7, -36), (-16, -37), (-20.5, -39)
    )
    with sheet.part("k", drop=(0, 2)) as part:
        banded(part, mask, "zcx", 2, 2)
        for x in range(-18, 7, 4):
            part.swap(pose.line((x, -41), (x, -36)), "xcz", "czT")


def sole(sheet: Sheet, pose: Pose, gape: float, throat: str) -> None:
    """The front half has come away, and hangs open by `gape`."""
    if gape:
        with sheet.part("k") as part:
            part.fill(pose.poly((-3, -6), (21, -9 - gape), (21, -4), (-3, -3)), "v" if throat == "r" else "e")
            part.fill(pose.oval(13, -4, 7, 2.5) & part.mask, throat)
    mask = pose.poly(
        (-20, -6), (-2, -6), (3, -4), (22, -4), (23, -2), (21, 0), (-1, 0), (-4, -2), (-8, -2), (-8, 0), (-20, 0)
    )
    with sheet.part("k") as part:
        banded(part, mask, "tTz", 2)
        for x in (-17, -12, 3, 8, 13, 18):
            part.fill(pose.line((x, -1.5), (x, -0.4)) & mask, "o")


def upper(pose: Pose, gape: float, height: float = 40) -> Mask:
    back: list[Point] = [
        (-19, -6),
        (-20, -12),
        (-18, -21),
        (-19, -height + 4),
        (-18, -height),
        (4, -height),
        (5, -height + 4),
    ]
    toe: list[Point] = [
        (5, -24),
        (9, -18 - gape * 0.6),
        (17, -16 - gape),
        (22, -12 - gape),
        (21.5, -6 - gape),
        (13, -5 - gape * 0.8),
    ]
    return pose.blob(*back, *toe, (0, -5), (-12, -5))


def rubber(sheet: Sheet, pose: Pose, gape: float, height: float = 40, teeth: bool = False) -> None:
    mask = upper(pose, gape, height)
    if teeth:
        for x in (8, 12.5, 17):
            inked(sheet, NAIL, *pose.pixel(x, -5.5 - gape * (0.45 + x / 36)))
    with sheet.part("k") as part:
        banded(part, mask, RUBBER, 3, 3)
        part.fill(pose.line((-15.5, -height + 8), (-15.5, -23)), "h")
        part.fill(pose.line((9, -16 - gape * 0.6), (6.5, -12 - gape * 0.5), (6.5, -7 - gape * 0.5)), "q")
        part.fill(pose.oval(14, -14 - gape, 4, 1.6, 12), "m")
        part.grid("hhh. ..hh", *pose.pixel(12, -15.5 - gape))
        part.grid("...M ..M. .M.M ..M.", *pose.pixel(16, -12 - gape))
        mud = nothing()
        for splash in ((-17, -7, 5, 5), (-11, -6, 3, 6), (-5, -5, 5, 3.5), (-3, -11, 1.4, 1.4)):
            mud |= pose.oval(*splash)
        banded(part, mud & mask, "oOt", 1)
        part.fill(~mask, ".")
    with sheet.part("f") as part:
        banded(part, pose.poly((-19, -19), (-9, -18), (-8, -16), (-9, -14.5), (-19, -15.5)), "OtT", 1)
    inked(sheet, BUCKLE, *pose.pixel(-16, -19.5))


def eyes(sheet: Sheet, pose: Pose, rows: str) -> None:
    x, y = pose.pixel(-3, -27)
    sheet.grid(rows, x - len(rows.split()[0]) // 2, y - len(rows.split()) // 2)


def boot(palette: Palette, pose: Pose, face: str, gape: float) -> Sheet:
    sheet = Sheet(palette)
    ankle = pose.at(-7, -43)
    leg(sheet, ankle, (19, 6))
    sole(sheet, pose, gape, "r" if face == FURIOUS else "p")
    rubber(sheet, pose, gape, teeth=face != DOZING)
    sock(sheet, pose)
    eyes(sheet, pose, face)
    if face == FURIOUS:
        inked(sheet, BOLT, 33, 11)
    return sheet


def looming(palette: Palette) -> Sheet:
    """Toe up, with the tread turned to whoever is underneath."""
    sheet = Sheet(palette)
    pose = Pose(28, 53, 0.98, 0.85, -8)
    leg(sheet, pose.at(-7, -43), (19, 6))
    rubber(sheet, pose, 2)
    sock(sheet, pose)
    eyes(sheet, pose, FURIOUS)
    inked(sheet, BOLT, 33, 11)
    under = Pose(27, 50, turn=-18)
    mask = under.blob((-22, 0), (-18, -7), (-6, -6), (10, -10), (20, -7), (23, 0), (19, 8), (8, 10), (-6, 7), (-18, 8))
    with sheet.part("k") as part:
        banded(part, mask, "vrR", 1)
        inside = mask & ~(edge(mask, 2, 0) | edge(mask, -2, 0) | edge(mask, 0, 2) | edge(mask, 0, -2))
        part.fill(tidy(inside), "O")
        cleats = under.oval(-14.5, 0.5, 4.5, 4.5, power=3)
        for x in (-2, 5, 12):
            cleats |= under.poly((x - 1, -7), (x + 3, -7), (x + 7, 0), (x + 3, 7), (x - 1, 7), (x + 3, 0))
        cleats = tidy(cleats & inside)
        part.fill(moved(cleats, 1, 1) & inside, "e")
        banded(part, cleats, "ttT", 1)
    return sheet


def beaten(palette: Palette) -> Sheet:
    """The boot has come off, and a toe shows through the sock."""
    sheet = Sheet(palette)
    solid(sheet, FLAT.oval(42, 22, 4.5, 3.5, -35), "CHH")
    sheet.grid("ww wP", 43, 20)
    with sheet.part("k") as part:
        banded(part, FLAT.stroke([(22, 12), (22, 22), (25, 26), (36, 25)], 5, 4), "zcx", 2, 2)
        part.swap(FLAT.oval(18, 28, 5, 5) | FLAT.poly((10, 20), (27, 20), (27, 21), (10, 21)), "zcx", "DCC")
    leg(sheet, (22, 15), (21, 6), 7)
    pose = Pose(26, 63, 1, 0.85)
    sole(sheet, pose, 4, "p")
    rubber(sheet, pose, 4, 32)
    solid(sheet, FLAT.oval(18, 36, 13, 4, -8), "EmM", 1)
    sheet.fill(FLAT.oval(18, 36, 10.5, 2.2, -8), "k")
    inked(sheet, DAZED, 16, 42, ink="f")
    inked(sheet, "pppppp.. .pPPppp. ...pPVpp ...pPVpp ...ppppp ....ppp.", 42, 56)
    for x, y in ((3, 24), (35, 35), (44, 31)):
        inked(sheet, STAR, x, y)
    return sheet


def frames(palette: Palette) -> list[Frame]:
    slam = boot(palette, Pose(25, 63, 1.08, 0.78), FURIOUS, 3)
    for spark in (((36, 42), (37, 28), (42, 30)), ((41, 44), (47, 33), (51, 38))):
        solid(slam, FLAT.poly(*spark), "rrR", 1)
    for x, y in ((1, 57), (44, 57)):
        inked(slam, PUFF, x, y, ink="t")
    rests = [boot(palette, Pose(26, 63), DOZING, gape) for gape in (0, 4)]
    inked(rests[0], SNORE, 38, 34, ink="d")
    inked(rests[1], SNORE, 37, 32, ink="d")
    inked(rests[1], SNORE, 44, 24, ink="d")
    squeezed = boot(palette, Pose(26, 63, 0.86, 0.95), POPPING, 8)
    for x, y in ((41, 22), (46, 29), (2, 34)):
        inked(squeezed, SWEAT, x, y, ink="b")
    sheets = (
        boot(palette, Pose(28, 60, 0.96, 0.94, -7), GRUMPY, 7),
        boot(palette, Pose(24, 60, 0.96, 0.94, 5), GRUMPY, 5),
        looming(palette),
        slam,
        *rests,
        squeezed,
        beaten(palette),
    )
    return [finished(sheet, *SIZE) for sheet in sheets]
