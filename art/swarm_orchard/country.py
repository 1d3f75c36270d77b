"""The sky, the downs and the meadow."""

from art.painter import Sheet
from art.shapes import X, Y, below, blade, edge, oval, poly, rect, tidy

SUN = (78, 84)
# The far orchard's trees, which stand clear of the nearer ones.
ROWS = [(22, 103, 3), (33, 108, 4), (73, 106, 3), (79, 111, 4), (116, 109, 3), (123, 112, 4), (127, 107, 3)]
ROWS += [(160, 106, 3), (244, 103, 3), (287, 101, 3), (298, 100, 3), (284, 107, 4)]
CHURCH = """
....j.........
....j.........
...ijj........
...ijj........
...ijj........
..iijjj.......
..iijjj.......
..ljjjj.......
..lljjj.......
..lljjjjjjjjj.
..lljjjjjjjjjj
..lljjllllljjj
..lljjljlljjjj
..lljjllllljjj
"""


def sky(s: Sheet) -> None:
    s.bands("abcdef", (12, 30, 48, 64, 80), seed=5)
    s.swap(oval(*SUN, 38, 38), "cde", "def")
    s.swap(oval(*SUN, 26, 26), "e", "f")
    s.fill(tidy(oval(*SUN, 15, 15)), "g")
    s.cloud([(226, 44, 15, 11), (248, 47, 16, 8), (206, 49, 14, 8), (270, 52, 20, 5), (186, 53, 18, 4)], "he", 54)
    s.cloud([(96, 24, 13, 8), (78, 27, 14, 6), (114, 28, 14, 5), (134, 30, 14, 2)], "de", 31)
    s.cloud([(150, 70, 11, 5), (134, 72, 14, 3), (167, 73, 15, 3)], "hg", 74)


def hills(s: Sheet) -> None:
    downs = below([(0, 88), (40, 92), (84, 96), (124, 88), (170, 92), (230, 80), (280, 76), (320, 82)])
    s.fill(downs, "i")
    for x, y, w in ((92, 98, 26), (128, 93, 22), (150, 98, 26), (236, 85, 26), (258, 91, 30), (40, 97, 26)):
        s.fill(poly([(x + 5, y), (x + w + 4, y - 1), (x + w - 2, y + 3), (x - 4, y + 4)]), "l")
    s.grid(CHURCH, 118, 76)
    for x, y, r in ((113, 90, 4), (135, 89, 4), (141, 91, 3), (251, 78, 4), (257, 77, 3), (165, 92, 3)):
        s.fill(tidy(oval(x, y, r + 1, r)) & (Y < y + 2), "j")
    hill = below([(0, 100), (50, 102), (110, 107), (160, 102), (210, 98), (260, 100), (320, 96)])
    s.fill(hill, "m")
    s.fill(below([(0, 108), (60, 112), (120, 115), (170, 108), (240, 108), (320, 104)]), "o")
    for x, y, r in ROWS:
        s.fill(rect(x, y + r + 1, r * 3, 1), "p")
        s.fill(rect(x - 1, y, 1, r + 2), "q")
        s.cloud([(x - 0.5, y - 1, r + 1, r)], "pr" if x % 3 else "qp")


def meadow(s: Sheet) -> None:
    grass = below([(0, 114), (70, 118), (140, 119), (200, 116), (260, 116), (320, 113)])
    s.fill(grass, "x")
    s.fill(edge(grass, 0, -3), "y")
    for x, y, w in ((60, 124, 60), (128, 128, 64), (206, 123, 50), (10, 130, 70), (230, 130, 60)):
        s.fill(blade((x, y), (x + w, y), 1.3), "y")
    s.fill(poly([(172, 116), (226, 116), (262, 123), (196, 123)]), "v")
