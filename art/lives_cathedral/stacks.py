"""What stands on a roof: three flat-topped turrets and piers, their plinths, and the spire."""

from functools import partial

from art.lives_cathedral.common import courses, lancet, save_frames
from art.painter import Sheet, mirrored
from art.rooftops.common import gable
from art.shapes import X, Y, grown, moved, rect

SHAFT = rect(5, 7, 18, 100)
STATUE = """
.}...
.}}..
.~~~~
.~~~~
.~]~~
.~~~~
..}}}
..}~~
.}~~~
.}~~~
}}~~~
}}~~~
"""
IVY = ".I.I. &III& &&I&& .&&&. ..&.."
IVY_LEAVES = ((5, 0), (5, 6), (5, 13), (10, 16), (6, 20), (16, 18), (12, 23), (18, 25), (16, 31), (10, 34), (5, 37))
OCULUS = mirrored("...]]] ..]]LL .]]LLL ]]JLLL ]JJJKN ]JJJNN ]JJJKN ]]JLLL .]]LLL ..]]LL ...]]]")
FINIAL = """
.......k
......kR
......kR
......kR
.....krR
.....krR
....krrR
....krrR
...krrrR
...kkksl
.kkkksll
krrsssll
.kkkkdds
.....ksl
....kssl
....kdss
"""


def masonry(s: Sheet) -> None:
    s.fill(SHAFT, "{")
    s.fill(SHAFT & (X > 14), "}")
    s.fill(SHAFT & courses(5, 10, 6), "]")
    s.swap(SHAFT & (X < 9), "]{", "_/")


def slab(s: Sheet, top: int, inset: int, colours: str) -> None:
    """A moulding right round the shaft, with one colour to a row."""
    for drop, colour in enumerate(colours):
        s.fill(rect(inset, top + drop, 28 - 2 * inset, 1), colour)


def turret(s: Sheet) -> None:
    masonry(s)
    slab(s, 7, 3, "x~}}{{{")
    s.fill(rect(3, 9, 22, 3) & (X % 6 < 2) & (X > 3) & (X < 24), "]")
    slab(s, 14, 4, "[[[")
    s.fill(rect(4, 14, 20, 2) & (X % 4 % 3 != 0), "_")
    for y in (21, 51, 81):
        slit = lancet(12, y, 5, 12)
        s.fill(grown(slit), "]")
        s.fill(slit, "K")
        s.fill(slit & moved(slit, 1, 3), "N")
        s.fill(rect(10, y + 13, 9, 1), "~")
        slab(s, y + 20, 4, "~][")
    s.outline("k")


def pier(s: Sheet) -> None:
    """Each of its niches holds a stone cat."""
    masonry(s)
    slab(s, 7, 2, "x~{")
    slab(s, 10, 4, "[]")
    for y in (13, 43, 73):
        niche = lancet(8, y, 13, 19)
        s.fill(niche, "]")
        s.fill(niche & moved(niche, -1, 1), "^")
        s.grid(mirrored(STATUE), 10, y + 7)
        slab(s, y + 19, 4, "~{[")
    s.outline("k")


def ivied(s: Sheet) -> None:
    masonry(s)
    for y in (15, 55):
        s.grid(OCULUS, 10, y)
    for top in (12, 52):
        for x, y in IVY_LEAVES:
            s.grid(IVY, x - 1, top + y + 1, old="I&", new="]]")
            s.grid(IVY, x, top + y)
    slab(s, 7, 2, "w*I$")
    slab(s, 11, 4, "!")
    s.outline("k")


def plinth(s: Sheet, colours: str) -> None:
    with s.part("k") as p:
        slab(p, 1, 3, colours[:2])
        slab(p, 3, 1, colours[2:])


def spire(s: Sheet) -> None:
    with s.part("k") as p:
        cone = gable(11.5, -18, 8.5, 118) & (Y > 14)
        p.fill(cone, "l")
        p.fill(cone & (X < 11), "s")
        p.swap(cone & (Y % 12 == 3), "sl", "ds")
        for y in range(21, 96, 12):
            reach = int(X[cone & (Y == y + 3)].max()) + 1
            p.grid("..R lRR ll. l..", reach, y + 1)
            p.grid("..r srr ss. s..", 20 - reach, y + 1, flip=True)
    s.grid(mirrored(FINIAL), 4, 0)


def save() -> None:
    save_frames("stack", 28, 100, turret, pier, ivied)
    save_frames("stack_foot", 28, 8, *(partial(plinth, colours=ramp) for ramp in ("~{~{][", "~]~}{[", "*%*&$!")))
    save_frames("spire", 24, 100, spire)
