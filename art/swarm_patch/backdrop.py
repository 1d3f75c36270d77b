"""The sky, the far country and the ground of the Cabbage Patch."""

import math

from art.allotment.sky import wisps
from art.painter import Sheet
from art.shapes import Mask, Oval, X, Y, below, edge, line, oval, poly, rect, shrunk, tidy
from art.swarm_patch import SCENE, garden

BED, TRACK = 134, 146
SEEDLING = "<<.<> .<>>. ..>.. ./>/."


def billow(x: float, y: float, rx: float, ry: float) -> Mask:
    """A puff whose edge is made of smaller puffs."""
    mask = oval(x, y, rx * 0.85, ry * 0.85)
    for i, angle in enumerate(range(int(x) % 30, 360, 45)):
        size, turn = ry * (0.36, 0.5, 0.42)[i % 3], math.radians(angle)
        mask |= oval(x + (rx - size) * math.cos(turn), y + (ry - size) * math.sin(turn), size * 1.25, size * 1.1)
    return tidy(mask)


def cumulus(s: Sheet, puffs: list[Oval], floor: int) -> None:
    """Billows from back to front, each with its light heaped up on the left."""
    with s.part() as p:
        for x, y, rx, ry in puffs:
            puff = billow(x, y, rx, ry) & (Y < floor)
            p.fill(puff, "6")
            p.fill(puff & billow(x - 2, y - 3, rx, ry), "7")
            p.fill(puff & billow(x - rx * 0.2, y - ry * 0.4, rx * 0.95, ry * 0.8), "8")
            p.fill(puff & billow(x - rx * 0.4, y - ry * 0.7, rx * 0.7, ry * 0.6), "9")
        p.swap(Y >= floor - 3 + X % 37 // 24, "789", "677")


def sky(s: Sheet) -> None:
    s.bands("012345", (13, 33, 55, 76, 94), seed=5)
    for radius in (38, 26):
        s.swap(tidy(oval(46, 8, radius, radius)), "0123", "1234")
    s.fill(tidy(oval(46, 8, 18, 18)), "5")
    s.fill(tidy(oval(46, 8, 14, 14)), "9")
    wisps(s, "2", (110, 19, 40), (206, 24, 30))
    wisps(s, "4", (122, 62, 34), (170, 70, 24))
    cumulus(s, [(6, 44, 24, 18), (36, 55, 20, 14), (10, 66, 26, 14), (62, 68, 18, 10), (40, 72, 22, 10), (84, 73, 15, 5)], 76)
    heap: list[Oval] = [(298, 32, 24, 18), (270, 51, 22, 16), (312, 54, 26, 17), (246, 69, 19, 12), (286, 73, 30, 14)]
    cumulus(s, [*heap, (222, 77, 17, 6)], 81)
    s.cloud([(128, 99, 13, 9), (112, 103, 13, 6), (146, 102, 14, 7), (182, 103, 14, 7), (166, 106, 16, 5)], "79")


def glasshouse(s: Sheet, x: int, foot: int) -> None:
    """The last stage, on the skyline."""
    glass = tidy(oval(x + 0.5, foot - 2, 15, 8, power=3) | oval(x + 0.5, foot - 11, 7, 7)) & (Y < foot)
    s.fill(glass | rect(x, foot - 21, 1, 4), "]")
    s.fill(shrunk(glass) & ((X - x) % 3 > 0) & ((Y - foot) % 5 != 1), "7")


def copse(s: Sheet, x: int, y: int, r: int, ramp: str) -> None:
    for dx, dy, size in ((0, -0.5, 1), (-1, 0.1, 0.7), (1, 0.15, 0.75)):
        lobe = tidy(oval(x + dx * r, y + dy * r, r * size, r * size * 0.9))
        s.fill(lobe, ramp[0])
        s.fill(edge(lobe, -1, -2), ramp[1])


def country(s: Sheet) -> None:
    glasshouse(s, 207, 98)
    far = below([(0, 96), (50, 92), (100, 101), (150, 105), (205, 97), (260, 99), (320, 92)])
    s.fill(far, "[")
    s.fill(far & below([(120, 114), (170, 106), (215, 103), (260, 106), (320, 100)]), "]")
    s.fill(poly([(93, 91), (99, 91), (101, 104), (91, 104)]), "S")
    s.fill(poly([(98, 91), (99, 91), (101, 104), (99, 104)]), "X")
    s.grid("..%%%.. .%%%%%. %%%%%%% %%%%%%%", 93, 87)
    s.grid(".Y. YYY YYY", 95, 99)
    downs = below([(0, 108), (50, 104), (96, 102), (150, 110), (200, 112), (250, 108), (320, 106)])
    s.fill(downs, "(")
    for colour, corners in (
        ("K", [(104, 100), (136, 100), (112, 116), (78, 112)]),
        ("J", [(60, 100), (88, 100), (66, 112), (40, 112)]),
        ("J", [(136, 112), (176, 108), (166, 122), (120, 122)]),
        ("K", [(206, 108), (250, 104), (270, 120), (222, 120)]),
    ):
        field = poly(corners) & downs
        s.fill(field, colour)
        s.fill(edge(field, 2, 1), ")")
    for x, y, r in ((72, 111, 4), (134, 108, 3), (186, 112, 4), (199, 112, 3)):
        copse(s, x, y, r, "<)")
    rows = below([(0, 116), (90, 117), (160, 114), (230, 115), (320, 116)])
    s.fill(rows, "J")
    s.fill(rows & ((X - 160) / (abs(Y - 104) + 1) * 0.9 % 1 < 0.45), "(")


def fence(s: Sheet) -> None:
    """White, so that the hedges and their holes show against it."""
    s.fill(Y >= 124, "(")
    s.fill((Y == 124) | (Y == 125) | (Y == 130), "6")
    for x in range(1, 320, 6):
        s.grid(".98. 9987 " + "9887 " * 10 + "8776 " * 3, x, 119)


def bed(s: Sheet) -> None:
    soil = below([(x, BED - 0.4 + x % 32 // 16) for x in range(-16, 340, 16)])
    s.fill(soil, "$")
    s.fill(edge(soil, 0, -2), "!")
    for row, y in enumerate((138, 142)):
        for x in range(row * 9 - 9, 320, 17):
            ridge = line((x, y + 1), (x + 3, y), (x + 7, y), (x + 10, y + 1))
            s.fill(ridge & (Y < 144), "!" if row == 0 else "/")
    s.fill(Y >= 144, "/")
    for x in (5, 35, 105, 146, 215, 241, 284, 315):
        s.grid(SEEDLING, x - 2, 137 + x % 3)


def track(s: Sheet) -> None:
    s.fill(Y >= TRACK, "^")
    s.fill((Y >= TRACK) & (Y < TRACK + 2), "@")
    s.fill((Y == TRACK + 4) & (X % 40 > 14) & (X % 40 < 30) | (Y == TRACK + 3) & (X % 80 > 50) & (X % 80 < 62), "@")
    s.fill(Y >= TRACK + 7, ":")
    for row, (y, height) in enumerate(((155, 3), (159, 4), (164, 5))):
        width = 16 + 4 * row
        for i, x in enumerate(range(-row * 9, 320, width)):
            brick = rect(x, y, width - 1, height, 1)
            s.fill(brick, ";?;_;?;"[(i + 3 * row) % 7])
    for x in range(37, 320, 80):
        s.grid(":@@@@: :@^^^: :@^:^: :@^^^: :@^^^: :@^:^: :@^^^: :^^^^:", x, TRACK)
    for x, y in ((12, 152), (71, 153), (104, 160), (141, 152), (186, 155), (222, 152), (262, 160), (301, 153)):
        s.grid("~..~... .~.~..~ .~~~.~. ~~~~~~.", x, y)


def save() -> None:
    s = Sheet(SCENE.palette)
    for layer in (sky, country, fence, garden.paint, bed, track):
        layer(s)
    SCENE.palette.save("backdrop", s.cut(h=168))
