"""The night sky, which is a mid-tone so that ink outlines show against it."""

from art.painter import Sheet
from art.shapes import Oval, Y, edge, nothing, oval, tidy

MOON_X, MOON_Y, MOON_RADIUS = 212, 66, 33
SEAS = ((-13, -9, 8, 7), (-5, -15, 8, 5), (-17, 2, 5, 7), (6, -3, 6, 4), (10, 3, 5, 4))
STARS = ((84, 9), (103, 22), (121, 6), (143, 16), (166, 5), (92, 36), (131, 33), (188, 9), (243, 7), (70, 24))


def disc(radius: float) -> Oval:
    return MOON_X, MOON_Y, radius, radius


def moon(s: Sheet) -> None:
    s.swap(tidy(oval(*disc(56))), "12345", "23456")
    s.fill(tidy(oval(*disc(43))), "6")
    s.fill(tidy(oval(*disc(36))), "7")
    face = tidy(oval(*disc(MOON_RADIUS)))
    s.fill(face, "9")
    s.fill(face & tidy(oval(MOON_X - 3, MOON_Y - 3, MOON_RADIUS - 1, MOON_RADIUS - 1)), "w")
    seas = nothing()
    for dx, dy, rx, ry in SEAS:
        seas |= oval(MOON_X + dx, MOON_Y + dy, rx, ry)
    s.fill(tidy(seas), "9")
    for dx, dy, r in ((22, 9, 4), (13, -21, 3), (-20, 14, 3)):
        crater = oval(MOON_X + dx, MOON_Y + dy, r, r)
        s.fill(crater, "9")
        s.fill(edge(crater, -1, -1), "8")


def cloud(s: Sheet, puffs: tuple[Oval, ...], floor: int, ramp: str) -> None:
    """A flat-bottomed cloud; `ramp` is its body, and the lining that faces the moon."""
    for puff in puffs:
        body = tidy(oval(*puff)) & (Y < floor)
        s.fill(body, ramp[0])
        s.fill(edge(body, 2 if puff[0] < MOON_X else -2, -2) & (Y < floor - 1), ramp[1])


def paint(s: Sheet) -> None:
    s.bands("0123456", (3, 10, 21, 40, 60, 76), seed=4)
    for i, (x, y) in enumerate(STARS):
        s.grid(".3. 363 .3." if i % 3 == 0 and y < 20 else "... .5.", x, y)
    moon(s)
    cloud(s, ((266, 53, 13, 8), (281, 57, 14, 6), (251, 57, 12, 7), (237, 60, 11, 5)), 60, "67")
    cloud(s, ((140, 31, 13, 8), (156, 34, 12, 5), (124, 35, 13, 5), (171, 37, 15, 3), (110, 37, 12, 2)), 37, "45")
    cloud(s, ((84, 50, 13, 8), (100, 54, 12, 5), (68, 54, 13, 5), (116, 56, 14, 2.5)), 56, "56")
