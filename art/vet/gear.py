"""Her nets and her umbrella."""

from art.bosses.parts import Frame, banded, finished, inked, solid
from art.bosses.pose import FLAT, Pose
from art.painter import Sheet
from art.palette import Palette
from art.shapes import Mask, Point, X, Y, edge, nothing, shrunk, tidy

WEIGHT = ".RR. RPrr Rrrv .rv."


def mesh(sheet: Sheet, mask: Mask, x: int, y: int, holes: str, cords: str) -> None:
    """A pale rim, and cords through (x, y) that stay upright while a net turns."""
    sheet.fill(mask, "c")
    sheet.fill(shrunk(mask), cords)
    sheet.fill(shrunk(mask) & ((X - x) % 3 > 0) & ((Y - y) % 3 > 0), holes)


def hand_net(sheet: Sheet, pole: tuple[Point, Point], hoop: Pose, tip: Point) -> None:
    """The bag trails from the hoop to `tip`."""
    solid(sheet, FLAT.stroke(pole, 1.0), "tTT", 1)
    rim = hoop.oval(0, 0, 4, 7.5)
    bag = tidy(FLAT.stroke([hoop.at(3, 0), tip], 6.4, 3.6)) & (hoop.local()[0] > 0) | rim
    with sheet.part("k") as part:
        mesh(part, bag, *hoop.pixel(0, 0), "d", "c")
        banded(part, rim, "rrR", 1)
        part.fill(hoop.oval(-0.3, 0, 2, 5.6), "n")


def thrown_nets(palette: Palette) -> list[Frame]:
    """The weights pull it into a star, so that it never looks like something to land on.

    Its cords and its holes are of one brightness and only its weights have ink, so that it does not flash in flight.
    """
    frames = []
    for turn in (0, -15, -30, -45):
        sheet = Sheet(palette)
        arms = [Pose(13, 13, turn=turn + angle) for angle in range(0, 360, 60)]
        web = nothing()
        for arm in arms:
            web |= arm.poly((0, 0), (10, -1), (10, 1), (6.6, 3.8), (5.9, 8.2), (4.1, 9.2))
        with sheet.part("a") as part:
            mesh(part, tidy(web), 14, 14, "i", "a")
            part.swap(part.mask, "c", "a")
        for arm in arms:
            x, y = arm.pixel(10, 0)
            inked(sheet, WEIGHT, x - 2, y - 2)
        frames.append(finished(sheet, 26, 26))
    return frames


def brolly(palette: Palette, canopy: Mask, middle: Mask, shaft: Mask, lining: Mask) -> Sheet:
    """Its stripes are of one brightness, so that they do not flash in a swoop."""
    sheet = Sheet(palette)
    solid(sheet, shaft, "tTT", 1)
    with sheet.part("k") as part:
        part.fill(canopy, "y")
        part.fill(middle & canopy, "I")
        part.fill(edge(canopy, 0, 2), "A")
        part.fill(lining & canopy, "Q")
    return sheet


def scallops(y: float, reach: float, depth: float) -> Mask:
    mask = nothing()
    for x in (-0.8, -0.4, 0, 0.4, 0.8):
        mask |= FLAT.oval(22 + x * reach, y, reach * 0.18, depth)
    return mask


def gores(y: float, reach: float, height: float) -> Mask:
    """The second and fourth of five panels."""
    return FLAT.oval(22, y, reach * 0.62, height) & ~FLAT.oval(22, y, reach * 0.2, height + 2)


def brollies(palette: Palette) -> list[Frame]:
    straight = FLAT.poly((21, 8), (23, 8), (23, 21), (21, 21))
    dome = FLAT.oval(22, 15, 20, 13) & (Y < 15)
    opened = brolly(palette, dome, gores(15, 20, 13), straight, scallops(15.5, 20, 2.5))
    inked(opened, "Tt", 21, 1)

    flat = tidy(FLAT.oval(22, 17, 21, 9.5, power=2.8) & ~FLAT.oval(22, 6, 11, 4.5)) & (Y < 18)
    squashed = brolly(palette, flat, gores(17, 21, 16), straight & (Y > 12), scallops(18.5, 21, 2.5))
    inked(squashed, "Tt", 21, 9)

    cup = FLAT.oval(22, 2, 17, 11) & (Y > 2) & ~scallops(2, 17, 3.2)
    bent = FLAT.stroke([(22, 12), (24, 16), (22, 20)], 1)
    blown = brolly(palette, cup, gores(2, 17, 11), bent, nothing())
    for x in (-17, -10, -3, 4, 11, 17):
        inked(blown, "l l", 21.5 + x, 1)
    return [finished(sheet, 44, 22) for sheet in (opened, squashed, blown)]
