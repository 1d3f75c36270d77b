"""The sky, the downs and the meadow."""

from art.painter import Sheet
from art.shapes import X, Y, below, blade, edge, oval, poly, rect, shrunk, tidy

SUN = (78, 84)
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


def hothouse(s: Sheet, x: int, y: int) -> None:
    """The last stage, far off."""
    house = tidy(oval(x + 0.5, y, 15.5, 8, power=3) | oval(x + 0.5, y - 7, 6.5, 9, power=2.6)) & (Y < y)
    s.fill(house | rect(x, y - 19, 1, 4), "j")
    s.fill(shrunk(house) & ((X - x) % 3 > 0) & ((y - Y) % 5 != 4), "f")


def hills(s: Sheet) -> None:
    downs = below([(0, 88), (40, 92), (84, 96), (124, 88), (170, 92), (230, 80), (280, 76), (320, 82)])
    s.fill(downs, "i")
    for x, y, w in ((92, 98, 26), (128, 93, 22), (150, 98, 26), (236, 85, 26), (258, 91, 30), (40, 97, 26)):
        s.fill(poly([(x + 5, y), (x + w + 4, y - 1), (x + w - 2, y + 3), (x - 4, y + 4)]), "l")
    s.grid(CHURCH, 118, 76)
    hothouse(s, 260, 78)
    for x, y, r in ((113, 90, 4), (135, 89, 4), (141, 91, 3), (243, 79, 3), (278, 77, 3), (165, 92, 3)):
        s.fill(tidy(oval(x, y, r + 1, r)) & (Y < y + 2), "j")
    hill = below([(0, 100), (50, 102), (110, 107), (160, 102), (210, 98), (260, 100), (320, 96)])
    s.fill(hill, "m")
    s.fill(below([(0, 108), (60, 112), (120, 115), (170, 108), (240, 108), (320, 104)]), "o")
    for x in (20, 28, 35, 72, 79, 116, 123, 130, 158, 165, 242, 284, 291, 299):
        y = int(hill[:, x].argmax())
        s.cloud([(x, y, 5, 3 + x % 4 * 0.7)], "pr", y + 2)


def meadow(s: Sheet) -> None:
    grass = below([(0, 114), (70, 118), (140, 119), (200, 116), (260, 116), (320, 113)])
    s.fill(grass, "x")
    s.fill(edge(grass, 0, -3), "y")
    for x, y, w in ((60, 124, 60), (128, 128, 64), (206, 123, 50), (10, 130, 70), (230, 130, 60)):
        s.fill(blade((x, y), (x + w, y), 1.3), "y")
    s.fill(poly([(172, 116), (236, 116), (290, 125), (250, 122), (196, 123)]), "v")
