"""Mother Aphid without her face: proud, ruffled and battered."""

import math

from art.bosses.parts import SWEAT, banded, finished, inked, solid
from art.painter import Sheet, mirrored
from art.shapes import Mask, Point, X, Y, blob, edge, grown, line, oval, rect, shrunk, stroke, tidy
from art.swarm_patch import CONSOLE

PROUD, RUFFLED, BATTERED = range(3)
AXIS = 32

# One for each phase: curious, alarmed and bawling.
BABIES = (
    mirrored(".kk... ...k.. ..kkkk .kLhhh kLwwLL kwwkwL kMwkwL kPMMMk kmMMMM"),
    mirrored("..k... ..k... ..kkkk .kwwLh kwwwwL kwkwwL kMwwLL kMMMMk kmMMMk"),
    mirrored("...... .kk... k.kkkk .kLhhh kkkkLL kILLkk kiLkvv kiMkpp kiMMkk"),
)
BOW = mirrored("pP.... pPPVPP VppVpp VV.pV. ..pV..", odd=False)
LOOSE_BOW = "pP.......... pPPVPPp..... VppVppVpp... VV.pV...pV.. ..pV....pV.."
CURL = ".WWl. WwWWl WWsWl lWlls .lss."
ROLLER = "iIwIwIi BiIiIiB BBiBiBB"
PLASTER = "......kk.. ....kkHHk. ..kkxxHHk. kkHHxxkk.. kHHHkk.... .kkk......"
BOOT = "...MMm.. ...www.. ...UUu.. .UUUyu.. UpUUUu.. uuuu.u.."
DAISY = "..w.w.. .wwwww. wwyyAwW .wyAaW. wwAaaWW .wWWWW. ..W.W.."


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
        p.fill(shrunk(pear) & line((9, 46), (6, 52), (6, 57)), "h")
        for y in (48, 55, 61):
            p.shade(pear & line((2, y - 2), (12, y + 3), (32, y + 6), (51, y + 3), (61, y - 2)))


def apron(s: Sheet, phase: int) -> None:
    hem = frill(AXIS, 54, 21, 10, range(90, 271, 18), 3.2)
    lace(s, [scallop for i, scallop in enumerate(hem) if i not in ((), (3,), (3, 4, 7, 9))[phase]])
    cloth = tidy(oval(AXIS, 53, 21, 10.5, power=2.4) | oval(AXIS, 48, 19, 15))
    s.fill(grown(cloth) & ~s.where("wWl"), "k")
    banded(s, cloth, "cxx", 2)
    s.fill(cloth & ~shrunk(cloth) & (Y > 50), "p")


def brood(s: Sheet, phase: int) -> None:
    """Three pockets in a row, low enough that the babies seem to sit in the pram while it lasts."""
    for x, y in ((14, 41), (39, 41), (26, 43)):
        s.grid(BABIES[phase], x, y)
        with s.part("k") as p:
            banded(p, rect(x, y + 4, 11, 14, 2) & (Y > y + 9), "VpP", 1)
            p.grid("w...w ..... ..w..", x + 3, y + 12)
        s.grid("kLk...kLk kMk...kMk .k.....k.", x + 1, y + 9)


def bonnet(s: Sheet, phase: int) -> None:
    x = AXIS + 2 * phase
    scallops = frill(x, 20, 19.5, 15.7, range(-120 + 8 * phase, 121 + 8 * phase, 20), 3.7)
    lace(s, [scallop for i, scallop in enumerate(scallops) if phase == PROUD or i not in (4, 9)])
    brim = tidy(oval(x, 20, 19, 15.5))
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
        for x, y in ((17, 13), (42, 13), (21, 10), (38, 10), (25, 8), (34, 8), (29, 8)):
            p.grid(CURL, x, y)
    if phase == RUFFLED:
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
        feeler(s, (23, 11), (18, 4), (12, 2), (7, 5))
        feeler(s, (41, 11), (46, 4), (52, 2), (57, 5 + 4 * phase))
    head(s, phase)
    inked(s, BOW if phase == PROUD else LOOSE_BOW, AXIS - 6, 35)
    if phase == BATTERED:
        s.grid(PLASTER, 50, 56)
    else:
        inked(s, DAISY, 45 + 4 * phase, 9 + 7 * phase)
    return s


def save() -> None:
    CONSOLE.save("swarm_aphid_body", *(finished(body(phase), 64, 76) for phase in range(3)))
