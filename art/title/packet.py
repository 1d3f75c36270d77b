"""The menu's stake, and the seed packet on which `src/shell/ui/cover.rs` prints the selected game."""

from art.painter import Sheet
from art.shapes import X, Y, edge, grown, rect
from art.title import covers

LEFT, TOP, WIDTH, HEIGHT = 235, 60, 78, 87


def stake(s: Sheet, x: int, top: int) -> None:
    with s.part("e") as p:
        p.cel(rect(x, top, 6, 180, 1), "OtT", 2)
        p.fill(rect(x + 2, 153, 1, 5) | rect(x + 3, 161, 1, 4), "O")


def signpost(s: Sheet) -> None:
    stake(s, 45, 55)


def paint(s: Sheet) -> None:
    stake(s, 271, 140)
    s.shade(rect(271, TOP + HEIGHT, 6, 4))
    with s.part("e") as p:
        paper = rect(LEFT, TOP, WIDTH, HEIGHT, 1)
        p.fill(paper, "x")
        p.fill(edge(paper, 1, 2), "c")
        p.fill(edge(paper, 0, 1), "z")
        # The flap is cut with pinking shears.
        flap = paper & (Y < TOP + 4 + abs((X - LEFT) % 4 - 2))
        p.cel(flap, "DCH", 1, 0)
        p.fill(grown(rect(LEFT + 4, TOP + 9, covers.WIDTH, covers.HEIGHT)), "v")
