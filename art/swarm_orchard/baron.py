"""Baron Stag's body in its three states, without a face."""

from functools import partial

from art.bosses.parts import banded, finished, inked
from art.frames import Frames
from art.painter import Sheet
from art.shapes import Mask, Oval, X, Y, blob, edge, line, local, moved, oval, shrunk, stroke, tidy

PROUD, RUFFLED, BATTERED = range(3)

BOOT = """
......iBBb
......iBBb
.....yAAAa
...IiiBBbb
.IiiBBBBbb
yBBbbbbbb.
"""
STAR_MEDAL = ".pwwwp. .pwwwV. ..pwV.. ...y... ..yyA.. yyywyAA .yyyAA. ..yAA.. .yA.Aa."
ROUND_MEDAL = "QQwjj QQwjj .Qwj. ..... .yyA. ywyAa yyAAa .Aaa."
PLUME = """
..........pPPPPPPp..........
.......pPPPwwwPPPPPPp.......
.....pPPwwPPPPpppPPPPPp.....
....pPwPPPpppVpppVppPPPPp...
...pPwPPppVppV.ppVppVpPPPp..
...pPPPpVVpV...pV.ppVppPPpp.
...pPPpVV.V........pV.pppPp.
....pPpV..............VpppVp
....pppV...............VppV.
.....pV.................VpV.
........................VV..
"""
SNAPPED_PLUME = """
.......pPPp.......
.....pPPwPPp......
....pPwPpVpPPp....
...pPwPpV.VpPPp...
...pPPpV...VpPPp..
...pPpV....V.pPPp.
....ppV......VpPp.
....pV.......VppVp
..............VpV.
..............VV..
"""
CROSSED_PLASTER = "Hc...cH cHH.HHz .HcccH. ..cTc.. .HcccH. HHH.HHz Hz...zz"
ICON = """
.kkk.....kkk.
kyyykkkkkyyAk
kykkBiiBBkkAk
kyAkbbbbbkAak
.kkiiiiiyykk.
..kwwkiykwyk.
.kkiiiiiyykk.
kwkkwwpwwkkwk
kwwwwwkwwwwwk
.kWWWkBkWWWk.
..kkkkkkkkk..
"""


def glossy(s: Sheet, shape: Oval, turn: float = 0) -> Mask:
    """Blue plate: a hard highlight above, and the sky's reflection along the foot."""
    x, y, rx, ry = shape
    plate = s.ball(shape, "bBBB", turn)
    s.fill(edge(plate, 1, 1) & (Y > y), "Z")
    s.fill(tidy(oval(x - rx * 0.28, y - ry * 0.45, rx * 0.52, ry * 0.34, -18)) & shrunk(plate), "i")
    s.fill(tidy(oval(x - rx * 0.38, y - ry * 0.52, rx * 0.28, ry * 0.17, -18)) & shrunk(plate), "w")
    return plate


def legs(s: Sheet, state: int) -> None:
    for side in (-1, 1):
        with s.part("k") as p:
            p.cel(stroke([(32 + side * 7, 60), (32 + side * 9, 68)], 2.4), "nds", 1)
        bare = state == BATTERED and side > 0
        old, new = ("IiBbyAa", "wwwlPpV") if bare else ("", "")
        with s.part("k") as p:
            p.grid(BOOT, 27 + side * 12, 68, side > 0, old, new)


def wing_cases(s: Sheet, state: int) -> None:
    """They hang like the tails of a coat, and spring apart as he loses his temper."""
    for side in (-1, 1):
        with s.part("k") as p:
            case = p.ball((32 + side * (13 + state), 56, 9, 15), "nuUU", turn=-side * (20 + 8 * state))
            p.fill(edge(case, 0, 1), "A")


def breastplate(s: Sheet, state: int) -> None:
    with s.part("k") as p:
        plate = glossy(p, (32, 53, 17, 13))
        with p.part("k") as belt:
            belt.cel(plate & ~oval(32, 46, 26, 15) & oval(32, 49, 26, 15), "aAy", 1)
        lame = plate & edge(oval(32, 42, 26, 15), 0, 1)
        p.fill(lame, "n")
        p.swap(moved(lame, 0, 1), "Bb", "iB")
        inked(p, ".yyyA. ywMNAa yANmAa .Aaaa.", 29, 60)
    if state < BATTERED:
        inked(s, STAR_MEDAL, 35, 43)
    if state == PROUD:
        inked(s, ROUND_MEDAL, 43, 43)
        inked(s, ROUND_MEDAL.translate(str.maketrans("QjyAa", "UuwWl")), 19, 43)
    elif state == RUFFLED:
        inked(s, "Qw..... Qwj.... .Qwj... ...yyA. ..ywyAa ..yyAAa ...Aaa.", 43, 45)
        s.grid(".bbb. bbnbi .bnii ..ii.", 28, 50)
    else:
        s.grid("....k.... ...ki.... ...kkk..k ....ikkk. ..kkki... .k.ki.... ...k.....", 21, 49)
        inked(s, CROSSED_PLASTER, 37, 47, ink="n")


def plume(s: Sheet, state: int) -> None:
    with s.part("k") as p:
        if state == PROUD:
            p.grid(PLUME, 7, 2, True, "wPpV", "PpUu")
    inked(s, PLUME if state == PROUD else SNAPPED_PLUME, 27 + 3 * state, 1)


def skull(s: Sheet, top: int) -> None:
    with s.part("k", drop=(0, 1)) as p:
        banded(p, tidy(oval(32, (top + 43) / 2, 17, (43 - top) / 2, power=2.6)), "BiI", 2, 2)


def helm(s: Sheet, tilt: int) -> None:
    """Its visor is raised."""
    dome = tidy(oval(32, 25, 20, 18, power=2.2) & (Y < 34) & ~oval(32, 30, 15.5, 14, power=3.4))
    with s.part("k") as p:
        banded(p, dome, "bBi", 2, 1)
        p.fill(dome & (Y > 31), "A")
        p.grid("..i .iw .w. iw. i..", 13, 20)
    u, v = local(32, 13, tilt)
    crest, brim = -7 + abs(u) * 0.2 + u * u / 75, 1 + abs(u) * 0.2
    visor = tidy((abs(u) < 19) & (v > crest) & (v < brim))
    with s.part("k") as p:
        p.fill(visor, "B")
        p.fill(visor & (u < 0), "i")
        p.fill(edge(visor, 0, -1), "i")
        p.fill(edge(visor, 0, -1) & (u < 0), "w")
        p.fill(edge(visor, 0, 2), "y")
        p.swap(edge(visor, 0, 1) | (u > 0), "y", "A")
        slits = (abs(X - 31.5) % 4 > 2) & (abs(X - 31.5) < 12) & ~edge(visor, 0, -2) & ~edge(visor, 0, 3)
        p.fill(visor & slits, "k")
    for side in (-1, 1):
        inked(s, "yyA ywA Aaa", 30.5 + side * 18.5, 16 + side * tilt / 3)


def bald_pate(s: Sheet) -> None:
    """With the helm gone, he has bent feelers and a plaster."""
    for feeler in ([(26, 13), (24, 6), (19, 3), (15, 6)], [(38, 13), (39, 7), (44, 8), (45, 3)]):
        with s.part("k") as p:
            p.fill(line(*feeler), "B")
            p.grid(".ii. iIiB iiBB .BB.", feeler[-1][0] - 1, feeler[-1][1] - 1)
    for side in (-1, 1):
        with s.part("k") as p:
            tuft = [(14, 16), (20, 14), (18, 19), (22, 20), (19, 23), (20, 27), (14, 27)]
            p.cel(blob([(31.5 + side * x, y) for x, y in tuft]), "lww", 1)
    skull(s, 10)
    s.grid("..www www.. w....", 22, 12)
    inked(s, CROSSED_PLASTER, 31, 9, ink="n")


def body(s: Sheet, state: int) -> None:
    wing_cases(s, state)
    legs(s, state)
    breastplate(s, state)
    if state == BATTERED:
        bald_pate(s)
    else:
        skull(s, 13)
        plume(s, state)
        helm(s, 8 * state)


def save(frames: Frames) -> None:
    states = (frames.painted(partial(body, state=state)) for state in (PROUD, RUFFLED, BATTERED))
    frames.palette.save("swarm_stag_body", *(finished(sheet, 64, 76) for sheet in states))
    frames.save("swarm_stag_icon", 13, 11, [lambda s: s.grid(ICON, 0, 0)])
