"""Baron Stag's golden pincers, each of which grows out of a pauldron."""

from dataclasses import dataclass
from functools import partial

from art.bosses.parts import banded, finished, inked
from art.frames import Frames
from art.painter import Sheet
from art.shapes import Mask, Point, X, Y, blob, edge, grown, line, moved, poly, shrunk, stroke, tidy
from art.swarm_orchard.baron import glossy

WIDTH, HEIGHT = 48, 76
GLINT = "...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w..."
WHITE_FLAG = "www...... wwwwww.ww wwwwwwwww wwwwwwwW. WwwwwwwWW .WWWwwWW. ....WWW.."
KNOT = ".....ww.. .....www. .....wwW. www..wW.. wwww.wl.. .WWllww.. .....wW.."
RIVET = "wy yA"


@dataclass(frozen=True)
class Pincer:
    beam: list[Point]
    teeth: list[tuple[Point, Point, float]]
    shoulder: int


SHUT = Pincer(
    [(23, 46), (12, 39), (7, 27), (10, 15), (19, 7), (33, 5)],
    [((11, 36), (22, 32), 4), ((8, 27), (29, 23), 6), ((16, 9), (30, 16), 4)],
    48,
)
AJAR = Pincer(
    [(23, 46), (12, 39), (7, 27), (8, 15), (16, 6), (29, 2)],
    [((11, 36), (22, 31), 4), ((8, 27), (28, 20), 6), ((13, 9), (28, 12), 4)],
    48,
)
RAISED = Pincer(
    [(31, 39), (21, 35), (13, 28), (9, 19), (7, 10), (2, 2)],
    [((21, 32), (27, 22), 4), ((14, 27), (24, 9), 6), ((8, 14), (14, 1), 4)],
    40,
)


def gilded(s: Sheet, shape: Mask) -> None:
    banded(s, shape, "aAy", 3, 2)
    s.fill(edge(shape, 1, 1) & moved(shape, 1, 2), "C")


def pauldron(s: Sheet, y: int) -> None:
    """Three plates with gold hems, over an arm that reaches behind the body."""
    with s.part("k") as p:
        p.cel(stroke([(28, y), (42, 50)], 4), "nbB")
    for x, dy, rx, ry in ((15, 4, 9, 5), (20, 2, 10, 6), (27, -1, 11, 8)):
        with s.part("k") as p:
            plate = glossy(p, (x, y + dy, rx, ry), -18)
            p.fill(edge(plate, 0, 2), "y")
            p.fill(edge(plate, 0, 1), "a")
    inked(s, RIVET, 28, y - 2, ink="b")


def pincer(s: Sheet, pose: Pincer) -> None:
    beam = tidy(stroke(pose.beam[:4], 6.5, 4.8) | stroke(pose.beam[3:], 4.8, 1))
    with s.part("k") as p:
        for root, tip, width in pose.teeth:
            tooth = tidy(stroke([root, tip], width, 0.6))
            gilded(p, tooth)
        p.swap(grown(beam), "yAa", "aCC")
        gilded(p, beam)
        # A dark reflection beside a bright one is what makes it read as metal.
        p.fill(line(*((x + 1, y) for x, y in pose.beam[:5])) & p.where("A"), "a")
        gloss = line(*((x - 3, y - 1) for x, y in pose.beam[1:5])) & shrunk(beam)
        p.swap(grown(gloss), "A", "y")
        p.fill(gloss & (Y % 17 > 2) & (Y < 33), "w")
    pauldron(s, pose.shoulder)


def raised(s: Sheet) -> None:
    pincer(s, RAISED)
    with s.part("R") as p:
        p.grid(GLINT, 24, 2)


def stump(s: Sheet, surrenders: bool) -> None:
    """The left one is bandaged, and the right one flies a white flag."""
    if surrenders:
        with s.part("k") as p:
            p.fill(line((16, 34), (13, 19)), "T")
            p.grid(WHITE_FLAG, 4, 19, flip=True)
    snapped = poly([(6, 39), (11, 38), (10, 33), (15, 35), (16, 30), (19, 33), (23, 29), (32, 46), (18, 50)])
    with s.part("k") as p:
        gilded(p, snapped & blob([(8, 36), (18, 26), (31, 44), (18, 49)]))
        if surrenders:
            p.fill(p.mask & ~moved(p.mask, 1, 2), "x")
            p.grid("t... t... .t.. .tt. t..t", 15, 35)
        else:
            wrap = p.ball((16, 35, 8, 6), "lWww", turn=-35)
            p.fill(wrap & ((X + Y) % 5 == 0), "l")
            p.grid(KNOT, 6, 25)
    pauldron(s, 48)


def save(frames: Frames) -> None:
    for name, way in (("left", 1), ("right", -1)):
        poses = (partial(pincer, pose=SHUT), partial(pincer, pose=AJAR), raised, partial(stump, surrenders=way < 0))
        cuts = (finished(frames.painted(pose), WIDTH, HEIGHT)[:, ::way] for pose in poses)
        frames.palette.save(f"swarm_stag_{name}", *cuts)
