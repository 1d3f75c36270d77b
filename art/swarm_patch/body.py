"""Mother Aphid without her face: proud, ruffled and battered."""

import math

import numpy as np

from art.bosses.parts import SWEAT, banded, finished, inked, solid
from art.painter import Sheet, mirrored
from art.shapes import Mask, Point, X, Y, blob, edge, grown, line, oval, shrunk, stroke, tidy
from art.swarm_patch import CONSOLE

PROUD, RUFFLED, BATTERED = range(3)
AXIS = 32

# One for each phase: curious, alarmed and bawling.
BABIES = (
    mirrored("..G... ...G.. ...kkk .kkLhh .kLLLL kMLkLL kMLkLL kpPLLL kMMMkM kmMMMk"),
    mirrored("...G.. ...G.. ...kkk .kkLhh .kwwwL kMwkwL kMwwwL kMLLLL kMMMMk kmMMMk"),
    mirrored("...... ..GG.. .G.kkk .kkLhh .kLLLL kMkkLL kMiLLk kMiLkv kMiMkp kmiMMk"),
)
BOW = mirrored("II..... iIIi.II iiiBbii Biii.BB .BB....", odd=False)
LOOSE_BOW = "II............ iIIi.IIIIi.... iiiBbiiiiBii.. Biii.BBBB..iB. .BB.........iB"
CURL = ".WWl. WllZl llZlZ ZllZd .ZZd."
RINGLET = "Wl.. .lZ. WlZ. lZ.. .WlZ ..lZ .lZ."
ROLLER = "PwPwPwP pPpPpPp VVpVpVV"
PLASTER = "HHHxxxHHH HzHxcxHzH zzzccczzz"
PATCH = ".b.b.b.. biiiiib. .iIiIii. biiIiiib .iIiIii. .BBBBBBb ..b.b..."
BOOT = "...MMm.. ...www.. ...UUu.. .UUUyu.. UpUUUu.. uuuu.u.."


def frill(x: float, y: float, rx: float, ry: float, angles: range, size: float) -> list[Mask]:
    """Scallops round an ellipse, at angles clockwise from its top."""
    turns = (math.radians(angle) for angle in angles)
    return [tidy(oval(x + rx * math.sin(turn), y - ry * math.cos(turn), size, size)) for turn in turns]


def lace(s: Sheet, scallops: list[Mask]) -> None:
    with s.part("k") as p:
        for scallop in scallops:
            p.fill(grown(scallop) & p.mask, "l")
            p.fill(scallop, "w")
            p.fill(edge(scallop, 1, 1), "W")


def abdomen(s: Sheet) -> None:
    for flip, x in ((False, 19), (True, 37)):
        inked(s, BOOT, x, 68, flip)
    half = [(10, 31), (18, 38), (25, 47), (29, 57), (24, 66), (10, 69)]
    pear = blob([(AXIS - 0.5 + dx, y) for dx, y in half] + [(AXIS - 0.5 - dx, y) for dx, y in reversed(half)])
    with s.part("k") as p:
        banded(p, pear, "mNM", 4, 5)
        p.fill(edge(pear, 1, 1), "E")
        p.grid("..h .hh .h. hh. hh. h.. ... h..", 6, 48)


def apron(s: Sheet, phase: int) -> None:
    hem = frill(AXIS, 54, 21, 10, range(90, 271, 18), 3.2)
    lace(s, [scallop for i, scallop in enumerate(hem) if i not in ((), (3,), (3, 4, 7, 9))[phase]])
    cloth = tidy(oval(AXIS, 53, 21, 10.5, power=2.4) | oval(AXIS, 48, 19, 15))
    s.fill(grown(cloth) & ~s.where("wWl"), "k")
    banded(s, cloth, "cxx", 2)
    s.fill(cloth & ~shrunk(cloth) & (Y > 50), "p")


def brood(s: Sheet, phase: int) -> None:
    """A row of pockets, low enough that the babies seem to sit in the pram while it lasts."""
    for x, y in ((15, 39), (38, 39), (26, 41)):
        s.grid(BABIES[phase], x, y)
    with s.part("V") as p:
        dip = (abs(X + 0.5 - AXIS) < 6) * 2
        pockets = tidy(oval(AXIS, 51, 18, 9.5, power=3)) & (Y >= 50 + dip)
        banded(p, pockets, "pPP", 1)
        p.fill(pockets & (Y == 50 + dip), "w")
        p.fill(pockets & np.isin(X, (25, 38)) & (Y % 2 == 0), "V")
        for x, y in ((17, 53), (29, 55), (40, 53)):
            p.grid("pp.pp ppppp .ppp. ..p..", x + 1, y - 1)


def bonnet(s: Sheet, phase: int) -> None:
    x = AXIS + 2 * phase
    scallops = frill(x, 20, 19.5, 15.7, range(-120 + 8 * phase, 121 + 8 * phase, 20), 3.7)
    lace(s, [scallop for i, scallop in enumerate(scallops) if phase == PROUD or i not in (4, 9)])
    brim = tidy(oval(x, 20, 19.5, 16))
    s.fill(grown(brim) & ~s.where("wWl"), "k")
    s.fill(brim, "p")
    s.fill(edge(brim, -1, -1) & (X < x + 8), "P")
    s.fill(brim & tidy(oval(x + 1, 24, 16.5, 14)), "V")
    for angle in range(-100, 101, 20):
        turn = math.radians(angle + 10)
        s.swap(line((x - 0.5, 21), (x - 0.5 + 18 * math.sin(turn), 21 - 16 * math.cos(turn))) & brim, "p", "V")


def rags(s: Sheet) -> None:
    """The bonnet has slipped round her neck."""
    lace(s, frill(AXIS + 10, 29, 13, 7, range(30, 170, 32), 3.3))
    solid(s, tidy(oval(AXIS + 10, 29, 12, 7)), "VpP")


def feeler(s: Sheet, *points: Point) -> None:
    s.fill(stroke(points, 1), "k")
    x, y = points[-1]
    inked(s, ".hM. hMMm MMmm .mm.", x - 2, y - 2)


def head(s: Sheet, phase: int) -> None:
    skull = tidy(oval(AXIS, 21, 14, 11) | oval(AXIS, 27, 16, 8.5))
    with s.part("k") as p:
        banded(p, skull, "NML", 2, 3)
        p.fill(edge(skull, 0, 1), "m")
    if phase == BATTERED:
        with s.part("k") as p:
            for x, y in ((14, 17), (45, 16), (16, 12), (43, 11), (20, 8), (39, 8), (24, 7), (35, 6), (29, 8), (27, 3), (32, 2)):
                p.grid(CURL, x, y)
        for x, y in ((19, 8), (37, 7), (28, 3)):
            inked(s, ROLLER, x, y)
        return
    with s.part("k") as p:
        for x, y in ((17, 12), (42, 12), (21, 9), (38, 9), (25, 8), (34, 8), (29, 8)):
            p.grid(CURL, x, y)
    if phase == RUFFLED:
        inked(s, RINGLET, 47, 16)
        inked(s, SWEAT, 7, 11)


def body(phase: int) -> Sheet:
    s = Sheet(CONSOLE)
    abdomen(s)
    apron(s, phase)
    brood(s, phase)
    if phase == BATTERED:
        rags(s)
        feeler(s, (22, 13), (16, 6), (12, 8), (10, 14))
        feeler(s, (42, 13), (47, 9), (46, 5), (52, 5), (55, 9))
    else:
        bonnet(s, phase)
        feeler(s, (22, 10), (18, 4), (12, 2), (7, 5))
        feeler(s, (42, 10), (46, 4), (52, 2), (57, 5 + 4 * phase))
    head(s, phase)
    inked(s, BOW if phase == PROUD else LOOSE_BOW, AXIS - 7, 35)
    if phase == BATTERED:
        inked(s, PLASTER, 28, 11, ink="G")
        s.grid(PATCH, 39, 52)
    return s


def save() -> None:
    CONSOLE.save("swarm_aphid_body", *(finished(body(phase), 64, 76) for phase in range(3)))
