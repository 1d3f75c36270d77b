"""The ships."""

from art.painter import Sheet
from art.rooftops.common import save_strip
from art.shapes import X, Y, edge, line, oval, poly, rect, tidy


def reflection(s: Sheet, x: int, y: int, half: int) -> None:
    s.fill(rect(x - half, y, half * 2, 1) & (X % 17 < 14), "M")
    for drop in (1, 2, 4, 6):
        s.fill(rect(x - half + drop * 3, y + drop, half * 2 - drop * 6, 1), "K")


def square_sail(s: Sheet, x: int, top: int, half: int, height: int) -> None:
    sail = oval(x + 2, top + height * 0.55, half + 1, height * 0.8) & rect(0, top, 320, height)
    sail &= ~oval(x - half - 4, top + height / 2, 6, height * 0.6) & ~oval(x + 1, top + height + 1, half - 1, 3)
    s.fill(sail, "^")
    s.fill(edge(sail, -3, 0), "(")
    s.fill(edge(sail, 0, 1), "G")
    s.fill(rect(x - half + 1, top - 1, 2 * half + 1, 1), "N")


def tall_ship(s: Sheet, x: int, y: int) -> None:
    s.fill(line((x + 10, y - 50), (x + 40, y - 12)) | line((x - 11, y - 42), (x - 28, y - 11)), "c")
    for dx, height, half in ((-11, 44, 9), (10, 52, 10)):
        top = y - height
        s.fill(rect(x + dx, top, 1, height), "N")
        s.grid("III.. IIIII II...", x + dx + 1, top)
        square_sail(s, x + dx, top + 7, half - 3, 9)
        square_sail(s, x + dx, top + 18, half, height - 30)
    deck = [(x - 31, y - 11), (x - 20, y - 10), (x - 19, y - 7), (x + 20, y - 7), (x + 33, y - 10)]
    hull = poly([*deck, (x + 24, y), (x - 27, y)])
    s.fill(hull, "N")
    s.fill(edge(hull, 0, -1) | hull & (Y == y - 1), "I")
    s.fill(line((x + 30, y - 9), (x + 43, y - 13)), "N")
    s.fill(hull & (Y == y - 4) & (X % 12 < 2) & (abs(X - x) < 24), "O")
    reflection(s, x, y + 1, 29)


def sloop(s: Sheet, x: int, y: int, height: int, ramp: str) -> None:
    s.cel(poly([(x - 1, y - height), (x - 1, y - 5), (x - height // 2, y - 5)]), ramp, side=-1)
    s.fill(poly([(x + 2, y - height + 3), (x + 2, y - 5), (x + height // 3 + 1, y - 5)]), "M")
    s.fill(rect(x, y - height - 1, 1, height), "N")
    s.fill(oval(x, y - 3, height * 0.55, 3.5) & (Y >= y - 3) & (Y < y), "N")
    reflection(s, x, y, height // 2)


def steamer(s: Sheet, x: int, y: int) -> None:
    for dx, dy, size in ((-24, 38, 5), (-14, 35, 4), (-7, 31, 3)):
        s.cel(tidy(oval(x + dx, y - dy, size * 1.4, size)), "()^", side=-1)
    for dx in (-6, 5):
        s.fill(rect(x + dx, y - 27, 5, 12), "I")
        s.fill(rect(x + dx, y - 27, 2, 12), "J")
        s.fill(rect(x + dx, y - 27, 5, 2), "N")
    for left, width, top in ((-14, 30, 17), (-22, 44, 12)):
        s.cel(rect(x + left, y - top, width, 6), "AMM", 1, side=-1)
        s.fill(rect(x + left + 2, y - top + 2, width - 4, 2) & (X % 6 < 2), "O")
    s.cel(poly([(x - 28, y - 6), (x + 20, y - 6), (x + 32, y - 9), (x + 26, y), (x - 25, y)]), "NNK", 1)
    s.fill(oval(x - 2, y, 9, 9) & (Y <= y), "I")
    s.fill(oval(x - 2, y, 6, 6) & (Y <= y), "J")
    s.fill(oval(x - 2, y, 2, 2) & (Y <= y), "M")
    reflection(s, x, y + 1, 28)


def first_ships(s: Sheet) -> None:
    sloop(s, 40, 118, 13, "AMM")
    tall_ship(s, 156, 133)
    sloop(s, 292, 122, 14, "CMM")


def second_ships(s: Sheet) -> None:
    sloop(s, 40, 128, 22, "JII")
    steamer(s, 150, 126)
    sloop(s, 222, 116, 11, "AMM")
    sloop(s, 280, 130, 24, "AMM")


def save() -> None:
    save_strip("ships", 76, 142, first_ships, second_ships)
