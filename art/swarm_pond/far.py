"""The far shore, in the sky's own colours: woods, the glasshouse, a footbridge and a boathouse."""

from art.painter import Sheet
from art.shapes import X, Y, below, blade, edge, nothing, oval, poly, rect, shrunk, tidy

SHORE = 101


def woods(s: Sheet, crowns: tuple[tuple[int, int, int], ...], ramp: str) -> None:
    for x, y, r in crowns:
        for dx, dy, size in ((0, 0, 0.65), (-0.65, 0.45, 0.55), (0.65, 0.5, 0.55), (-0.1, 0.95, 0.7)):
            lobe = tidy(oval(x + dx * r, y + dy * r, r * size * 1.1, r * size))
            s.fill(lobe, ramp[0])
            s.fill(edge(lobe, 0, -1) & (Y < y + dy * r - 2) & (dy > 0.6), ramp[1])


def glasshouse(s: Sheet, x: float, y: int) -> None:
    """The next stage, with its lamps lit."""
    house = tidy(oval(x, y, 16.5, 8, power=3) | oval(x, y - 9, 7.5, 7) | rect(x - 7.5, y - 9, 15, 9)) & (Y < y + 2)
    s.fill(house | rect(x - 1.5, y - 18, 3, 3) | rect(x - 0.5, y - 21, 1, 4), "4")
    panes = shrunk(house) & ((X - int(x) + 2) % 4 > 0) & ((Y - y + 2) % 5 > 0) & (Y < y + 1)
    s.fill(panes, "6")
    s.fill(panes & (Y > y - 7), "a")


def bridge(s: Sheet, x: int) -> None:
    level, span = Y - ((X + 0.5 - x) / 30) ** 2 * 9 - 88, abs(X - x) < 31
    s.fill(span & (level >= 0) & ~oval(x + 0.5, 103, 20, 12), "3")
    s.fill(span & (level >= 0) & (level < 2), "2")
    s.fill(span & (level >= -7) & (level < 0) & ((X - x) % 6 == 0), "3")
    s.fill(span & (level >= -6) & (level < -4), "3")
    s.fill(span & (level >= -6) & (level < -5), "7")


def boathouse(s: Sheet, x: int) -> None:
    wall = rect(x - 12, 88, 25, 13) | poly([(x - 12, 88), (x, 76), (x + 12, 88)])
    s.fill(wall | rect(x + 7, 74, 3, 9), "2")
    s.fill(wall & (Y % 3 > 0), "3")
    roof = poly([(x - 16, 89), (x, 73), (x + 16, 89), (x + 13, 89), (x, 76), (x - 13, 89)])
    s.fill(roof, "2")
    s.fill(edge(roof, 0, -1) & (X <= x), "7")
    s.fill(oval(x + 0.5, 101, 7.5, 10, power=2.6), "2")
    s.grid(".a2a. aa2aa 22222 aa2aa aa2aa", x - 2, 82)
    s.fill(rect(x - 27, 98, 15, 1) | rect(x - 26, 96, 12, 5) & ((X - x) % 5 == 4), "2")


def paint(s: Sheet) -> None:
    s.fill(below([(0, 78), (50, 76), (100, 85), (150, 83), (200, 98), (235, 97), (320, 78)]), "5")
    glasshouse(s, 152.5, 84)
    poplars = nothing()
    for x, top in ((127, 73), (121, 78), (173, 78), (52, 68), (59, 73)):
        poplars |= blade((x, 96), (x, top), 3)
    s.fill(
        tidy(poplars) | below([(0, 90), (60, 90), (92, 97), (125, 89), (152, 85), (186, 97), (230, 99), (320, 90)]), "4"
    )
    woods(s, ((10, 86, 14), (33, 89, 12), (54, 94, 9), (130, 94, 8), (145, 97, 7), (163, 98, 6)), "34")
    woods(s, ((310, 84, 14), (288, 88, 12)), "34")
    bridge(s, 92)
    boathouse(s, 268)
