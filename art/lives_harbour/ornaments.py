"""What is fixed to the buildings: a hoist door, a porthole, a life ring and a sign."""

from art.lives_harbour.common import rods, save_frames
from art.painter import Sheet
from art.rooftops.common import arch, gable
from art.shapes import X, Y, edge, oval, rect, shrunk, tidy

HOIST = "..kkkk.. .kd``dk. .k`kk`k. .kd``dk. ..kkkk.. ...kk... ...kk... ...kk... ...kk..."
WHALE = """
    .....``.``..........
    .......`............
    ...............wwwww
    ...wwwwwwww......ww.
    ..wwwwwwwwwwww.wwww.
    ..wwbwwwwwwwwwwwww..
    ..wwwwwwwwwwwwwwww..
    ..bbbbIIIwwwwwwww...
    ...IIIIIIIwwIIII....
    ...........ww.......
"""


def hoist_door(s: Sheet) -> None:
    """One leaf is open on the lamplight."""
    with s.part("k") as p:
        p.fill(rect(4, 12, 24, 21), "O")
        p.fill(rect(6, 15, 20, 17), "e")
        leaf = rect(7, 16, 8, 16)
        p.fill(leaf, "f")
        p.fill(leaf & (~shrunk(leaf) | rods((7, 16), (14, 31)) | rods((14, 16), (7, 31))), "g")
        p.fill(rect(15, 16, 10, 16), "E")
        p.fill(rect(15, 20, 10, 12), "a")
        p.fill(rect(17, 21, 8, 11), "y")
        p.grid("EEEEE EoooE EoooE EEEEE", 20, 28)
        p.fill(rect(2, 32, 28, 1), "c")
        p.fill(rect(2, 33, 28, 1), "t")
    with s.part("k") as p:
        p.fill(gable(16, 1, 15, 12), "`")
        p.fill(gable(16, 4, 10.5, 9), "E")
        p.fill(gable(16, 4, 10.5, 9) & (Y % 3 == 1), "o")
        p.fill(rect(1, 12, 30, 1), "w")
    s.grid(HOIST, 12, 9)


def porthole(s: Sheet) -> None:
    """It brightens only towards its middle, so that it does not flash."""
    with s.part("k") as p:
        p.fill(arch(4, 1, 24, 25), "b")
        p.fill(edge(p.mask, 0, -2) & (Y < 7), "`")
        p.fill(rect(2, 25, 28, 1), "w")
        p.fill(rect(2, 26, 28, 1), "l")
    rim = tidy(oval(16, 14.5, 9.5, 9.5))
    s.fill(rim, "E")
    s.fill(edge(rim, 1, 1), "o")
    glass = tidy(oval(16, 14.5, 6.5, 6.5))
    s.fill(glass, "y")
    s.fill(glass & (Y < 12), "A")
    s.fill(glass & (Y < 9), "a")
    s.grid("...ww ..ww. .ww.. ww...", 14, 13)


def life_ring(s: Sheet) -> None:
    with s.part("k") as p:
        p.fill(rods((15, 5), (12, 10)) | rods((16, 5), (19, 10)), "E")
        ring = tidy(oval(16, 19, 10, 10) & ~oval(16, 19, 4.6, 4.6))
        p.fill(oval(16, 19, 6, 6), "n")
        p.fill(ring, "w")
        p.fill(edge(ring, 0, 1), "l")
        p.swap(ring & (abs(X - 15.5) < 3), "wl", "CC")
        p.swap(ring & (abs(Y - 18.5) < 3), "wl", "CC")


def sign(s: Sheet) -> None:
    s.fill(rect(7, 4, 1, 6) | rect(24, 4, 1, 6), "k")
    with s.part("k") as p:
        p.fill(rect(2, 8, 28, 17, 2), "O")
        p.fill(rect(3, 8, 26, 2) | rect(3, 23, 26, 1), "E")
        p.fill(rect(4, 10, 24, 13, 1), "b")
        p.fill(rect(4, 20, 24, 3, 1), "]")
        p.grid(WHALE, 6, 11)


def save() -> None:
    save_frames("ornament", 32, 36, (hoist_door, porthole, life_ring, sign))
