"""The Great Snail: a pompous old gentleman under a mossy shell."""

import math

import numpy as np

from art.bosses.parts import PUFF, STAR, SWEAT, Frame, banded, finished, inked, solid
from art.bosses.pose import FLAT, Pose
from art.painter import Sheet, mirrored
from art.palette import Palette
from art.shapes import Point, Y, grown, moved, nothing, tidy

SIZE = 60, 58
SKIN = "BiI"

HAUGHTY = """
..IIiii..
.Iiiiiii.
IiiiiiiiB
kkkkkkkkk
wwwwkwkkw
wwwwkkkkw
WwwwkkkkW
.WwwwkkW.
..WWWWW..
"""
FURIOUS = """
..kiiii..
.wwkkiii.
wwwwwkkiB
wwwwwwwkk
wwwwrrrww
wwwwrkrww
WwwwrrrwW
.WwwwwwW.
..WWWWW..
"""
POPPING = """
...wwwww...
..wwwwwww..
.wwwwwwwww.
wwwwwwwwwww
wwwwwkkwwww
wwwwwkkwwww
wwwwwwwwwwW
WwwwwwwwwwW
.WwwwwwwwW.
..WWwwwWW..
...WWWWW...
"""
DAZED = """
..wwwww..
.wwwwwww.
wwkwwwkww
wwwkwkwww
wwwwkwwww
wwwkwkwww
WwkwwwkwW
.WwwwwwW.
..WWWWW..
"""
PEEPING = """
..www.....www..
.wwwww...wwwww.
wwwwwww.wwwwwww
wwwkwkw.wwwkwkw
wwwkkkw.wwwkkkw
wwwkkkw.wwwkkkw
.Wwwww...Wwwww.
..WWW.....WWW..
"""
GLANCING = """
...............
..iii.....iii..
.iiiii...iiiii.
wwwwwww.wwwwwww
wkwkwww.wkwkwww
wkkkwww.wkkkwww
.kkkww...kkkww.
..WWW.....WWW..
"""
GLARING = """
ww.............ww
wwww.........wwww
wwwwrr.....rrwwww
wwwrkrw...wrkrwww
.wwrrrw...wrrrww.
..WWWW.....WWWW..
"""
MONOCLE = """
...yyyyy...
..y.....A..
.y.......A.
y.........A
y.........A
y.........a
y.........a
A.........a
.A.......a.
..A.....a..
...aaaaa...
"""
BROW = "...wwww. wwwwwwWW .Wll...l"
WORRIED = "....WW...WW.... ..WWl.....lWW.."
SCOWL = "ww...... wwwww... .Wwwwww. ...lWwww ......lW"
MOUSTACHE = mirrored("""
w......www..
w....wwwwww.
ww.wwwwwwwww
wwwwwwwWwwW.
.WwwwWwwWl..
..lWWWll....
""")
BRISTLING = mirrored("""
w...........
ww..........
www....www..
.wwwwwwwwwww
wwWwwwwWwwW.
..wwWWWll...
""")
DROOPING = mirrored("""
.....www..
...wwwwwww
..wwwwWwW.
.wwwWwWl..
.wwWll....
wwWl......
wl........
""")
NOSE = ".PPp. PwPpp PPppV .pVV."
POUT = ".kkkkk. .BIIIB. ..BBB.."
ROAR = ".kkkkkkk. kwwkwwkwk kvvvvvvvk kvvrrrvvk .kvrRRrk. ..kkkkk.."
TUCKED = "w.....PPp.....w ww..wwpppww..ww .wwwwww.wwwwww. ..WWWl...lWWW.."
GASP = ".kkk. kvvvk kvvvk kvppk .kkk."
TONGUE = "kkkkk kpVpk kpVpk kPppk .kkk."
BOW = "yy.....yA yyyA.yyAa yAAayaAAa yAaa.aaaa aa.....aa"
DAISY = "...ww.... .w.wwlww. wwwlwlww. wwlyyAl.. .llyAawww .wwlalwww .wwlwwl.. ....ww..."
BUTTERCUP = ".PP.P. .PPpPP PpyAp. PPAaPP .pPPpp ..pp.."
TOADSTOOL = "..HRRR.. .HwRRwR. RRRRRRRC CRwRRCCC ...xc... ...xc..."
FLAG = "cwwww..ww Twwwwwwww TwwwwwwwW TwwwWwwWW TWWW.WWW. T........ T........ T........ T........ T........ T........"


def shell(sheet: Sheet, pose: Pose, cracked: bool = False) -> None:
    """Whorls that are each lit as a tube. The spiral ends below the pose's origin and to its right."""
    u, v = pose.local()
    reach, angle = np.hypot(u, v), (np.arctan2(v, u) / math.tau - 0.14) % 1
    radii = [np.interp(angle + n, (0, 1, 2, 3, 4), (0, 2, 7.5, 15.5, 23)) for n in range(4)]
    mask = tidy(reach <= radii[3])
    whorl = sum((reach > radius).astype(int) for radius in radii[:3])
    inner, outer = np.choose(whorl, [0 * reach, *radii[:3]]), np.choose(whorl, radii)
    across = (reach - inner) / np.maximum(outer - inner, 0.1)
    x, y = Pose(pose.x, pose.y).local()
    light = -(0.55 * x + 0.83 * y) / np.maximum(np.hypot(x, y), 0.1) * (across * 2 - 1)
    with sheet.part("k", drop=(1, 2)) as part:
        part.fill(mask, "u")
        part.fill(mask & tidy(light > -0.42), "U")
        part.fill(mask & tidy(light > 0.2), "p")
        ribs = tidy(((angle * 11 + across * (1 - across) * 1.1) % 1 < 0.34) & (whorl == 3))
        part.swap(mask & ribs, "uUp", "uVP")
        seam = nothing()
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            seam |= np.roll(whorl + angle, (dy, dx), (0, 1)) - (whorl + angle) > 0.5
        part.fill(mask & seam, "n")
        if cracked:
            for crack in (((-16, -6), (-11, -3), (-12, 2), (-6, 5)), ((15, -14), (9, -9), (12, -4), (6, 0), (7, 4))):
                for a, b in zip(crack, crack[1:]):
                    part.fill(pose.line(a, b) & mask, "k")


def garden(sheet: Sheet, pose: Pose, flowers: bool = True) -> None:
    """The moss on a shell, and what grows in it."""
    moss = nothing()
    for lobe in (
        (-15, -11, 3.5, 4),
        (-11, -14, 4, 5.5),
        (-6, -17, 5, 4),
        (0, -17, 3, 5.5),
        (4, -19, 5, 3),
        (9, -17, 3, 3),
    ):
        moss |= pose.oval(*lobe)
    sheet.shade(moved(grown(moss), 0, 1) & ~sheet.where("k"))
    solid(sheet, tidy(moss), "EmM", 2, 2, "f")
    for x, y in ((-14, -11), (-9, -14), (-4, -17), (1, -15), (5, -19)):
        with sheet.part() as tuft:
            tuft.grid(".MM. MMMm E.mE .EE.", *pose.pixel(x - 2, y - 2))
            tuft.fill(~moss, ".")
    if flowers:
        for rows, x, y in ((TOADSTOOL, -4, -26), (DAISY, -15, -23), (BUTTERCUP, -20, -14)):
            inked(sheet, rows, *pose.pixel(x, y))


def foot(sheet: Sheet, left: int, right: int, ripple: int) -> None:
    frill = FLAT.stroke([(left + 2, 52), (30, 52), (right - 3, 52)], 1.5, 3)
    for x in range(left + 5 + ripple, right - 2, 7):
        frill |= FLAT.oval(x, 54, 3.5, 3)
    solid(sheet, tidy(frill), "ZII", 1)


def body(sheet: Sheet, head: Point, eyes: tuple[Point, Point]) -> None:
    x, y = head
    neck = min(y, 35)
    mask = FLAT.blob((17, 51), (28, 46), (x - 9, neck + 8), (x - 5, y), (x + 6, y + 3), (54, 46), (52, 53), (30, 53))
    mask |= FLAT.oval(x, y, 9.5, 8)
    for side, (ex, ey) in zip((-1, 1), eyes):
        middle = (x + side * 3 + ex) / 2, (y - 5 + ey) / 2
        mask |= FLAT.stroke([(x + side * 3.5, y - 5), middle, (ex + 0.5, ey)], 1.9, 1.4)
    tail = FLAT.blob((2, 47), (10, 48), (24, 46), (32, 52), (20, 53), (7, 52)) & ~grown(sheet.where("uUpPVn"))
    frill = sheet.where("ZI") & (Y > 48)
    with sheet.part("k") as part:
        banded(part, tidy(mask | tail), SKIN, 3, 1)
        for spot in ((31, 48), (36, 45), (37, 49), (24, 50)):
            part.grid("BB", *spot)
    sheet.swap(frill, "k", "b")


def face(sheet: Sheet, x: int, y: int, moustache: str, mouth: str) -> None:
    sheet.grid(mouth, x - len(mouth.split()[0]) // 2, y + 4)
    inked(sheet, moustache, x - len(moustache.split()[0]) // 2, y - 2, ink="n")
    inked(sheet, NOSE, x - 2, y - 4, ink="u")


def out(
    palette: Palette, pose: Pose, head: tuple[int, int], eyes: tuple[Point, Point], eye: str, ripple: int = 0
) -> Sheet:
    """The snail out of his shell. The kind of eye decides the rest of his face."""
    sheet = Sheet(palette)
    foot(sheet, 2 + ripple // 2, 57, ripple)
    shell(sheet, pose, cracked=eye == DAZED)
    garden(sheet, pose, flowers=eye != DAZED)
    body(sheet, head, eyes)
    moustache, mouth = {HAUGHTY: (MOUSTACHE, POUT), FURIOUS: (BRISTLING, ROAR), POPPING: (BRISTLING, GASP)}.get(
        eye, (DROOPING, TONGUE)
    )
    if eye != DAZED:
        inked(sheet, BOW, head[0] - 4, head[1] + (9 if eye == HAUGHTY else 11))
    face(sheet, *head, moustache, mouth)
    half = len(eye.split()) // 2
    for right, (x, y) in enumerate(eyes):
        inked(sheet, eye, x - half, y - half, flip=bool(right) and eye == FURIOUS)
        if right and eye in (HAUGHTY, FURIOUS):
            with sheet.part() as glass:
                inked(glass, MONOCLE, x - 5, y - 5)
                glass.fill(FLAT.oval(x + 0.5, y + 0.5, 4.8, 4.8) & glass.where("k"), ".")
        if eye == HAUGHTY:
            inked(sheet, BROW, x - 4 + right, y - 7 - 2 * right, bool(right))
        elif eye == FURIOUS:
            inked(sheet, SCOWL, x - 4 + right, y - 7, bool(right))
    return sheet


def rolling(palette: Palette) -> Sheet:
    sheet = Sheet(palette)
    for y, left in ((15, 4), (26, 0), (37, 0)):
        solid(sheet, FLAT.poly((left, y), (24, y - 5), (24, y + 5)), "rrR", 1)
    shell(sheet, Pose(31, 34, 1.15, 1.15, 0))
    garden(sheet, Pose(31, 33, 1, 1, -95), flowers=False)
    solid(sheet, FLAT.oval(47, 42, 11.5, 12), "VpP", 2, 2)
    sheet.fill(FLAT.oval(47.5, 42, 9.5, 10), "k")
    sheet.grid(GLARING, 39, 37)
    sheet.grid(TUCKED, 40, 44)
    for x, y in ((2, 47), (9, 52)):
        inked(sheet, PUFF, x, y, ink="t")
    inked(sheet, DAISY, 12, 2)
    inked(sheet, TOADSTOOL, 44, 3)
    return sheet


def hiding(palette: Palette, eyes: str, breath: int) -> Sheet:
    sheet = Sheet(palette)
    pose = Pose(27, 35.5 + breath * 0.5, 1.26, 1.14 - breath * 0.03, 8)
    shell(sheet, pose)
    garden(sheet, pose)
    solid(sheet, FLAT.oval(44, 45, 13, 12, -15), "VpP", 2, 2)
    sheet.fill(FLAT.oval(44.5, 45.5, 10.5, 9.5, -15), "k")
    sheet.grid(eyes, 37, 42)
    sheet.grid(WORRIED, 37, 38 + breath)
    return sheet


def frames(palette: Palette) -> list[Frame]:
    squeezed = out(palette, Pose(23, 38, 1.08, 0.74, 6), (46, 34), ((38, 8), (52, 7)), POPPING)
    for x, y in ((26, 6), (19, 12), (55, 19)):
        inked(squeezed, SWEAT, x, y, ink="b")
    beaten = out(palette, Pose(22, 35, 1, 0.95, -12), (45, 43), ((36, 26), (53, 28)), DAZED)
    inked(beaten, FLAG, 19, 5)
    for x, y in ((35, 9), (51, 14), (45, 5)):
        inked(beaten, STAR, x, y)
    sheets = (
        out(palette, Pose(22, 31, 1.02, 1.06, 6), (47, 32), ((40, 13), (53, 12)), HAUGHTY),
        out(palette, Pose(23, 32, 1.04, 1.02, 9), (47, 33), ((41, 15), (53, 14)), HAUGHTY, 3),
        out(palette, Pose(23, 32, 1, 1.04, -4), (45, 27), ((38, 9), (51, 9)), FURIOUS),
        rolling(palette),
        hiding(palette, PEEPING, 0),
        hiding(palette, GLANCING, 1),
        squeezed,
        beaten,
    )
    return [finished(sheet, *SIZE) for sheet in sheets]
