"""The trays' floors: four cells each way, in a soft chequer so that cells can be counted."""

from art.knots.page import Page


def chequer(mark: str = "", *spots: tuple[int, int]) -> Page:
    c = Page(64, 64, "g")
    c.put((c.x // 16 + c.y // 16) % 2 == 0, "X")
    for x, y in spots:
        c.draw(mark, x, y)
    return c


def sand() -> Page:
    c = chequer("hh... ff.h. ...f.", (21, 9), (52, 22), (6, 42), (39, 54))
    across, down = (c.x + 1) % 16, (c.y + 1) % 16
    c.put(((across == 0) & ((down + 1) % 16 < 3)) | ((down == 0) & ((across + 1) % 16 < 3)), "f")
    return c


def flags() -> Page:
    c = chequer("f... .ff. ...f", (25, 3), (51, 26), (4, 37), (41, 57))
    across, down = c.x % 16, c.y % 16
    c.put((down == 0) & (across < 12), "h")
    c.put((across == 15) | (down == 15), "f")
    return c


def matting() -> Page:
    """Each cell is three strands, which lie across those of its neighbours."""
    c = chequer()
    across, down = c.x % 16, c.y % 16
    c.swap((across % 5 == 0) & (across % 15 > 0) & (down > 1) & (down < 14), {"g": "f"})
    c.swap((down % 5 == 0) & (down % 15 > 0) & (across > 1) & (across < 14), {"X": "h"})
    return c


def chaff() -> Page:
    return chequer("hh.... ..hh.. ...... .fff..", (20, 7), (53, 20), (5, 24), (8, 54), (37, 41))


def frost() -> Page:
    c = chequer("f...f .f.f. .f.f.", (21, 9), (52, 23), (5, 41), (38, 55))
    c.put((c.x % 16 == 15) & (c.y % 16 == 15), "h")
    return c
