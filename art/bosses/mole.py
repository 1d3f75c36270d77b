"""The Mole, his hill, and the hills that he is not under."""

import random

from art.bosses.parts import PUFF, STAR, SWEAT, Frame, banded, finished, inked, solid
from art.bosses.pose import FLAT, Pose
from art.painter import Sheet, mirrored
from art.palette import Palette
from art.shapes import Mask, Point, nothing, stamp, tidy

SIZE = 48, 52
FUR = "dZZ"

SCOWLING = """
.kk...............kk.
..kkkk.........kkkk..
..cckkkk.....kkkkcc..
.cIIIwkkk...kkkIIwIc.
cIIIwIIIc...cIIIwIIIc
cIIIIkkIcccccIkkIIIIc
cIIIIkkIc...cIkkIIIIc
TiIIIIIiT...TiIIIIIiT
.TiiiiiT.....TiiiiiT.
..TTTTT.......TTTTT..
"""
POPPING = """
...kkkkk.....kkkkk...
..kwwwwwk...kwwwwwk..
.kwwwwwwwk.kwwwwwwwk.
kwwwwwwwwwkwwwwwwwwwk
kwwwwwwwwwkwwwwwwwwwk
kwwwwkkwwwkwwwkkwwwwk
kwwwwkkwwwkwwwkkwwwwk
kWwwwwwwwWkWwwwwwwwWk
.kWwwwwwWk.kWwwwwwWk.
..kWWWWWk...kWWWWWk..
...kkkkk.....kkkkk...
"""
DAZED = """
..ccccc..............
.cIIIIIc.............
cIkIIIkIc.....ccccc..
cIIkIkIIc....cIIIIIc.
cIIIkIIIccc.cIkIIIkIc
TIIkIkIIT..ccIIkIkIIc
TikIIIkiT...cIIIkIIIc
.TiiiiiT....TIIkIkIIT
..TTTTT.....TikIIIkiT
.............TiiiiiT.
..............TTTTT..
"""
NOSE = "..PPPp.. .PwwPpp. PPwPpppp PPpppppV pVppVpVV .pppVVV."
GRIN = "k...........k .kkkkkkkkkkk. ....kwwkwwk.. ....kwWkwWk.. .....kk.kk..."
ROAR = "kkkkkkkkkkkkk kvvvwwkwwvvvk kvvvwWkwWvvvk .kvvvvvvvvvk. .kvvrrrrrvvk. ..kkrRRRrkk.. ....kkkkk...."
GASP = "...kkkkkkk... ...kwwkwwk... ...kwWkwWk... ...kvvvvvk... ....kvppk.... .....kkk....."
LOLLING = ".kkkkkkkkkkk. k..kwwkpVpk.k ...kwWkpVpk.. ....kkkPppk.. .......kkk..."
PAW = """
.....w.......
.w...wx...w..
.wx..wx..wx..
.wxc.wxc.wxc.
.wxc.wxc.wxc.
..xcPPxcPxcc.
w.PPPPPPPPPp.
wxPPPPPPPPPp.
.xcPPPppPPpp.
..PPPppppPpp.
...pPPPPppp..
....ppppVV...
"""
SEAM = """
....................e.......ee
.............e.....eee....ee..
......e.....eee...eeeeeeeee...
.....eee..eeeeeeeeeeTeeeeT....
eeeeeeTeeeeTT.TeeeTT.TTTeee...
.TTTT..TTT......Te.......TTee.
.................e............
"""
SNOUT = """
.......ZZZZZZ..
.....ZZZZZZZd..
....ZZZZZZZZd..
...ZZZZZZZZdd..
..ZZZZZZZZZdd..
.ZZZZZZZZZZddd.
.ZZZZZZZZZZddd.
ZZZZZZZZZZZdddd
.ZZZZZZZZZdddd.
"""
LAMP = mirrored("..sss .slww slwww slwwx slwxy .slyy ..sss", odd=True)
CLOD = ".TTt. TtttO tttOO .OOo."
CRUMB = "Tt tO"
TUFT = "..M... M.Mm.M MmMmMm .mmmE."
PEBBLE = ".WWl. WWlls .lss."
WORM = "..HHHH.. .HHkHkH. .HHHHHC. .HHCCC.. .HHC.... .CCC.... .HHC.... ..HHC... ..CCC..."
STARTLED = "..HHHH.. .HwkHwk. .HwwHww. .HHHkC.. ..HHC... ..CCC... ..HHC... ..HHC... ..CCC... ..HHC... ..HHC..."


def earth(sheet: Sheet, mask: Mask, lumps: list[Point], seed: int = 0) -> None:
    """A heap, roughened by clods that are each lit from the upper left."""
    rng = random.Random(seed)
    with sheet.part("k") as part:
        banded(part, mask, "OtT", 7, 2)
        for x, y in lumps:
            clod = FLAT.oval(x, y, rng.uniform(3, 4.6), rng.uniform(2.4, 3.2), rng.uniform(-30, 30))
            with part.part(drop=(1, 1)) as lump:
                banded(lump, clod, "OtT" if x + y * 0.6 < 57 else "oOt", 1, 2 if x + y < 52 else 1)


def hill(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    mask = FLAT.blob((3, 42), (8, 30), (15, 19), (24, 15), (33, 19), (40, 30), (45, 42), (39, 48), (24, 50), (9, 48))
    lumps: list[Point] = [(17, 19), (31, 20), (12, 26), (36, 27), (22, 29), (8, 34), (30, 35), (40, 35), (17, 38)]
    earth(sheet, mask, [*lumps, (6, 43), (42, 43), (13, 47), (25, 47), (35, 46)])
    inked(sheet, PEBBLE, 24, 40, ink="o")
    inked(sheet, TUFT, 6, 35, ink="f")
    return sheet


def ridge(palette: Palette, step: int) -> Sheet:
    sheet = Sheet(palette)
    mask = FLAT.blob((2, 38), (12, 33), (24, 30), (35, 26 + step), (44, 31), (45, 39), (35, 44), (18, 42))
    even: list[Point] = [(6, 36), (16, 32), (27, 28), (38, 27), (11, 41), (22, 42), (33, 43), (42, 39)]
    odd: list[Point] = [(10, 34), (21, 30), (33, 26), (42, 31), (6, 39), (16, 41), (27, 43), (38, 42)]
    earth(sheet, mask, (even, odd)[step], step)
    sheet.grid(SEAM, 10 + 2 * step, 31)
    thrown = ((CLOD, 37, 17), (CRUMB, 28, 19), (CRUMB, 4, 45)), ((CLOD, 25, 18), (CRUMB, 43, 21), (CRUMB, 14, 24))
    for rows, x, y in thrown[step]:
        inked(sheet, rows, x, y)
    return sheet


def crater(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    earth(sheet, FLAT.oval(24, 41, 20, 8), [(9, 36), (39, 36)])
    sheet.fill(FLAT.oval(24, 39, 14, 4), "k")
    return sheet


def rim(sheet: Sheet) -> None:
    mask = FLAT.blob((3, 41), (10, 41), (24, 44), (38, 41), (45, 41), (41, 48), (24, 50), (7, 48))
    earth(sheet, mask, [(6, 41), (42, 41), (13, 44), (35, 44), (21, 46), (29, 47), (8, 46), (40, 46)], 3)


def helmet(sheet: Sheet, pose: Pose, lit: bool = True) -> None:
    _, down = pose.local()
    solid(sheet, pose.oval(0, 0, 11, 9) & (down < 0), "aAy", 2, 3)
    solid(sheet, pose.oval(0.5, 0, 14, 2, power=3), "aAy", 1)
    x, y = pose.pixel(3, -5)
    with sheet.part("k") as part:
        part.grid(LAMP, x - 4, y - 3, old="" if lit else "wxy", new="" if lit else "ddn")


def whiskers(sheet: Sheet, x: int, y: int) -> None:
    sheet.grid("xxx..............xxx ...x............x...", x - 10, y - 2)


def torso(sheet: Sheet, y: int, width: float, bottom: int = 47) -> None:
    with sheet.part("k") as part:
        banded(
            part, tidy(FLAT.oval(24, y, 13, 11) | FLAT.oval(24, (y + bottom) / 2, width, (bottom - y) / 2 + 2)), FUR, 4
        )
        for x, dy in ((14, 12), (16, 17), (33, 15)):
            part.swap(stamp("x.x .x.", x, y + dy), "Z", "d")
        part.swap(FLAT.oval(25, y + 21, width - 6, 8), "Zd", "ls")


def face(sheet: Sheet, y: int, eyes: str, mouth: str) -> None:
    sheet.fill(FLAT.oval(26, y + 6, 8, 4.5), "l")
    sheet.grid(mouth, 20, y + 7)
    with sheet.part("" if eyes == POPPING else "n") as part:
        part.grid(eyes, 15, y - 7)
    whiskers(sheet, 27, y + 6)
    inked(sheet, NOSE, 23, y + 1, ink="v")


def bursting(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    earth(sheet, FLAT.oval(24, 40, 20, 10), [(11, 28), (37, 28), (7, 33), (41, 33)])
    torso(sheet, 29, 14)
    helmet(sheet, Pose(24, 20, turn=4))
    face(sheet, 29, SCOWLING, GRIN)
    rim(sheet)
    for x, flip in ((1, False), (34, True)):
        inked(sheet, " ".join(reversed(PAW.split())), x, 36, flip)
    for rows, x, y in ((CLOD, 2, 16), (CLOD, 40, 13), (CRUMB, 9, 10), (CRUMB, 34, 5)):
        inked(sheet, rows, x, y)
    return sheet


def striking(palette: Palette) -> Sheet:
    sheet = crater(palette)
    for side in (-1, 1):
        solid(sheet, FLAT.stroke([(24 + side * 9, 33), (24 + side * 16, 29), (24 + side * 17, 22)], 4, 3), FUR)
    torso(sheet, 20, 14)
    helmet(sheet, Pose(24, 11, turn=-4))
    for x, flip in ((1, False), (34, True)):
        inked(sheet, PAW, x, 11, not flip)
    face(sheet, 20, SCOWLING.replace("IkkI", "IrrI"), ROAR)
    rim(sheet)
    for rows, x, y in ((CLOD, 2, 3), (CLOD, 41, 2), (CRUMB, 10, 2)):
        inked(sheet, rows, x, y)
    return sheet


def sniffing(palette: Palette, twitch: int) -> Sheet:
    sheet = hill(palette)
    inked(sheet, SNOUT, 16, 15)
    for x, y in ((14, 22), (20, 24), (27, 23)):
        inked(sheet, CLOD, x, y, ink="o")
    x, y = 26 + twitch, 13 - twitch
    for side in (-1, 1):
        for rise in (-4, 1, 6):
            tip = x + side * (16 - abs(rise) // 2), y + 2 + rise + (2 * twitch - 1) * side
            sheet.fill(FLAT.line((x + side * 6, y + 3 + rise * 0.3), tip), "w")
    solid(sheet, FLAT.oval(x, y, 6, 5 - twitch * 0.5), "VpP", 1, 3)
    sheet.grid(".www ww.. w...", x - 4, y - 3)
    return sheet


def popped(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    earth(sheet, FLAT.oval(24, 46, 20, 4.5), [(7, 45), (41, 45), (14, 48), (24, 48), (34, 48)])
    sheet.fill(FLAT.oval(24, 44, 10, 2), "k")
    for x in (7, 34):
        inked(sheet, PUFF, x, 37, ink="t")
    for x in (17, 27):
        inked(sheet, ".PPp. PPPpp PPppp x.x.x", x, 36)
    torso(sheet, 20, 10, 34)
    for x, flip in ((1, False), (34, True)):
        inked(sheet, PAW, x, 21, not flip)
    helmet(sheet, Pose(22, 9, 0.9, 0.85, -10))
    face(sheet, 20, POPPING, GASP)
    for x, y in ((4, 12), (42, 10)):
        inked(sheet, SWEAT, x, y, ink="b")
    return sheet


def beaten(palette: Palette) -> Sheet:
    sheet = crater(palette)
    torso(sheet, 32, 16)
    helmet(sheet, Pose(15, 23, 0.9, 0.9, -32), lit=False)
    rim(sheet)
    face(sheet, 33, DAZED, LOLLING)
    for x, flip in ((1, False), (34, True)):
        inked(sheet, " ".join(reversed(PAW.split())), x, 39, flip)
    for x, y in ((20, 6), (31, 9), (39, 17)):
        inked(sheet, STAR, x, y)
    return sheet


def frames(palette: Palette) -> list[Frame]:
    sheets = (
        ridge(palette, 0),
        ridge(palette, 1),
        bursting(palette),
        striking(palette),
        sniffing(palette, 0),
        sniffing(palette, 1),
        popped(palette),
        beaten(palette),
    )
    return [finished(sheet, *SIZE) for sheet in sheets]


def false_hills(palette: Palette) -> list[Frame]:
    whole, cracking = hill(palette), hill(palette)
    inked(whole, WORM, 21, 10)
    cracks = nothing()
    for crack in (
        ((24, 19), (21, 26), (26, 32), (21, 39), (24, 47)),
        ((26, 32), (33, 31), (37, 39)),
        ((21, 26), (15, 31), (11, 39)),
    ):
        for a, b in zip(crack, crack[1:]):
            cracks |= FLAT.stroke([a, b], 1)
    cracking.fill(cracks, "k")
    inked(cracking, STARTLED, 20, 7)
    for rows, x, y in ((CLOD, 7, 14), (CLOD, 37, 13), (CRUMB, 3, 26), (CRUMB, 43, 24)):
        inked(cracking, rows, x, y)
    return [finished(sheet, *SIZE) for sheet in (whole, cracking)]
