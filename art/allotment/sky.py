"""The sky, what stands on its horizon at each time of day, and the clouds that drift over it."""

from collections.abc import Sequence

from art.allotment import PALETTE, WIDTH
from art.painter import Sheet
from art.palette import CLEAR
from art.shapes import Mask, Oval, X, Y, edge, local, nothing, oval, rect, swept, tidy

HEIGHT = 180
# The sun, the moon and the clouds on the horizon reach up to this row.
HORIZON_TOP = 72


def banded() -> Sheet:
    sheet = Sheet(PALETTE)
    sheet.bands("0123456", (20, 44, 72, 102, 130, 152), 3)
    return sheet


def glow(sheet: Sheet, x: int, y: int, radii: Sequence[int]) -> None:
    """Each ring lifts the sky by one band, so the halo keeps the sky's streaks."""
    for radius in radii:
        sheet.swap(tidy(oval(x, y, radius * 1.08, radius)), "0123456", "1234567")


def union(puffs: Sequence[Oval], floor: int) -> Mask:
    mask = nothing()
    for puff in puffs:
        mask |= tidy(oval(*puff))
    mask[floor:] = False
    return mask


def heap(sheet: Sheet, puffs: Sequence[Oval], ramp: str, side: int) -> None:
    """Cumulus on the horizon, back to front, each puff with a rim on the sun's side."""
    for puff in puffs:
        mask = tidy(oval(*puff))
        sheet.fill(mask, ramp[0])
        sheet.fill(edge(mask, side * 2, -2), ramp[1])


def wisps(sheet: Sheet, colour: str, *places: tuple[int, int, int]) -> None:
    for x, y, length in places:
        sheet.fill(rect(x, y, length, 1) | rect(x + length // 4, y - 1, length // 2, 1), colour)
        sheet.fill(rect(x + length // 2, y + 2, length * 2 // 3, 1), colour)


def sunset() -> Sheet:
    sheet = banded()
    glow(sheet, 66, 155, (50, 34))
    sheet.fill(tidy(oval(66, 155, 21, 21)), "8")
    heap(sheet, [(206, 138, 17, 15), (184, 148, 15, 12), (224, 150, 18, 16), (140, 162, 14, 8)], "45", -1)
    heap(sheet, [(200, 158, 19, 13), (162, 160, 18, 11), (124, 168, 14, 6)], "45", -1)
    wisps(sheet, "5", (30, 150, 30), (70, 159, 34))
    wisps(sheet, "6", (96, 124, 30))
    return sheet


def dusk() -> Sheet:
    sheet = banded()
    sheet.swap(tidy(oval(68, 148, 27, 26)), "45", "56")
    moon = tidy(oval(68, 148, 15, 15))
    sheet.fill(moon & ~oval(76, 142, 13.5, 13.5), "7")
    sheet.fill(moon & ~oval(74, 143, 14, 14), "8")
    wisps(sheet, "5", (36, 156, 28))
    wisps(sheet, "5", (92, 158, 40), (190, 154, 30))
    return sheet


def dawn() -> Sheet:
    sheet = banded()
    for turn in range(-168, 0, 26):
        sheet.swap(ray(76, 168, turn), "3456", "4567")
    sheet.fill(tidy(oval(76, 168, 28, 27)), "7")
    sheet.fill(tidy(oval(76, 168, 19, 19)), "8")
    heap(sheet, [(210, 140, 17, 13), (190, 150, 15, 10), (226, 152, 18, 14), (140, 164, 16, 7)], "45", -1)
    return sheet


def ray(x: int, y: int, turn: int) -> Mask:
    """It widens as it leaves the sun, and then tapers to a point."""
    along, across = local(x, y, turn)
    return (abs(across) < along * 0.11) & (abs(across) < (y - HORIZON_TOP - along) * 0.2)


def afternoon() -> Sheet:
    sheet = banded()
    for puffs in (
        [(68, 130, 14, 12), (52, 140, 13, 11), (82, 142, 14, 12), (66, 148, 16, 12)],
        [(38, 154, 15, 11), (96, 156, 15, 10), (18, 162, 15, 8), (76, 162, 16, 9), (54, 165, 17, 9)],
        [(208, 134, 13, 11), (194, 146, 13, 10), (222, 146, 15, 12), (206, 158, 18, 10)],
    ):
        for x, y, rx, ry in puffs:
            sheet.fill(tidy(oval(x, y, rx, ry)), "s")
            sheet.fill(tidy(oval(x - 1, y - 2, rx - 1, ry - 2)), "l")
            sheet.fill(edge(tidy(oval(x, y, rx, ry)), -2, -3), "W")
    return sheet


def cloud(puffs: Sequence[Oval], floor: int) -> Sheet:
    """A bank that is lit from below, with streaks that trail from its flat base."""
    sheet = Sheet(PALETTE)
    body = swept(union(puffs, floor), 0, 4) & (Y < floor)
    sheet.fill(body, "s")
    sheet.fill(edge(body, 3, -2), "d")
    for x, y, rx, ry in puffs:
        sheet.fill(body & tidy(oval(x - rx * 0.2, y + ry * 0.7, rx * 0.85, ry * 0.8)), "l")
    sheet.fill(body & ((Y == floor - 1) | (Y == floor - 2) & (X % 23 < 15)), "W")
    left, right = int(X[body].min()), int(X[body].max())
    sheet.fill(rect(left + 8, floor, (right - left) // 2, 1) | rect(right - 24, floor + 2, 20, 1), "l")
    return sheet


def streamer() -> Sheet:
    """A long, thin cloud, which is quiet enough to pass behind the army."""
    sheet = Sheet(PALETTE)
    body = union([(30, 6, 16, 5), (52, 8, 22, 3.5), (16, 9, 16, 2.5)], 10)
    sheet.fill(body, "s")
    sheet.fill(body & (Y > 7) | rect(30, 11, 34, 1), "l")
    return sheet


def paint() -> None:
    plain, skies = banded(), [sunset(), dusk(), dawn(), afternoon()]
    PALETTE.save("sky", plain.cut(0, 0, WIDTH, HEIGHT))
    # Only what differs from the plain sky is kept, so that it can rise and set.
    for sheet in skies:
        sheet.fill(sheet.px == plain.px, CLEAR)
    PALETTE.save("horizon", *(sheet.cut(0, HORIZON_TOP, WIDTH, HEIGHT - HORIZON_TOP) for sheet in skies))
    large = cloud([(38, 13, 15, 12), (21, 18, 12, 8), (56, 17, 13, 8), (9, 22, 9, 4), (72, 22, 16, 4)], 24)
    PALETTE.save("large_cloud", large.cut(0, 0, 88, 27))
    small = cloud([(22, 9, 10, 8), (35, 12, 10, 5), (10, 13, 10, 4), (46, 14, 10, 2.5)], 15)
    PALETTE.save("small_cloud", small.cut(0, 0, 56, 18))
    PALETTE.save("streamer", streamer().cut(0, 0, 76, 12))
