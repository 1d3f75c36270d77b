"""The wall cells. Kinds 0 to 3 are plain, and 4 and 5 are weathered. Anything brighter would be taken for a piece."""

from art.knots.page import Page
from art.props.canvas import Mask, shift

# The outline, the front's shade, the front, the top and its lit edge.
RAMP = "!$%&/"
MOSS = "..2%2%. .%22%.. 22%.... %2..... 2......"
CRACK = "..$. ..$/ .$/. .%$. ...%"


def lump(top: Mask, depth: int = 5) -> Page:
    """A solid with this top, whose front is `depth` rows high."""
    c = Page(16, 20)
    front = shift(top, 0, depth) | shift(top, 0, depth // 2)
    c.put(top | front, "%", "!")
    c.put(front & ~(shift(front, -2, 0) & shift(front, 0, -1)), "$")
    c.put(top, "&")
    c.put(top & ~shift(top, 1, 1) & (c.x + c.y < 19), "/")
    return c


def sett(kind: int) -> Page:
    c = lump(Page(16, 20).box(1, 3, 14, 11, 2))
    marks = (
        ".%%... %..... ...... ....%%",
        "//.... ...... ...%%. .....%",
        "...... ...... ...... %%....",
        "...//. ...... %..... .%%...",
    )
    c.draw(marks[kind % 4], 5, 6)
    c.draw(("$. .$ .$", ".$ $. ..", ".. .. ..", "$. $. .$")[kind % 4], 3 + kind * 5 % 8, 14)
    if kind == 4:
        c.draw(MOSS, 2, 13)
    if kind == 5:
        c.draw(CRACK, 9, 3)
    return c


def slate(kind: int) -> Page:
    cuts = ((2, 1, 3, 1), (1, 4, 1, 2), (4, 1, 1, 1), (1, 2, 2, 3))
    a, b, d, e = cuts[kind % 4]
    c = Page(16, 20)
    top = c.poly((1 + a, 3), (14 - b, 3), (14, 3 + b), (14, 12 - d), (14 - d, 12), (1 + e, 12), (1, 12 - e), (1, 3 + a))
    c = lump(top, 6)
    c.put(shift(top, 0, 3) & ~shift(top, 0, 2) & (c.y > 12) & ((c.x + kind * 3) % 11 < 8), "$")
    ledge = (((5, 9), (8, 9), (11, 6)), ((4, 7), (6, 9), (9, 9)), ((8, 6), (11, 6)), ((4, 9), (7, 9)))[kind % 4]
    c.put(c.line(*ledge), "%")
    c.put(shift(c.line(*ledge), 0, -1) & c.having("&"), "/")
    if kind == 4:
        c.draw(MOSS, 2, 12)
    if kind == 5:
        c.draw(CRACK, 7, 3)
    return c


def cobble(kind: int) -> Page:
    c = Page(16, 20)
    c = lump(c.tilted(8, 8.5, 7.2, 5.7, (0, 4, -4, 0)[kind % 4], (3.4, 4, 4, 5)[kind % 4]) & c.box(1, 3, 14, 11))
    c.draw(("///. /...", ".//. //..", "//./ ....", "//.. ....")[kind % 4], 4, 6)
    c.draw("%. .. .%" if kind % 2 else "%% .. ..", 8 + kind % 3, 9)
    c.put(c.having("%$") & (c.y > 16 - (c.x + kind * 2) % 7 // 4), "2")
    if kind == 4:
        c.draw(MOSS, 2, 9)
    if kind == 5:
        c.draw(CRACK, 8, 3)
    return c


def stump(kind: int) -> Page:
    """Sawn wood inside a rim of bark."""
    c = Page(16, 20)
    c.put(c.box(1, 3, 14, 16, 3) | c.box(1, 15, 14, 4), "%", "!")
    c.put(c.having("%") & ((c.x > 12) | (c.y > 17)), "$")
    for x, top in (((3, 14), (7, 15), (10, 13)), ((4, 13), (8, 14), (11, 15)))[kind % 2]:
        c.put(c.line((x, top), (x, top + 2), (x - 1, top + 3)), "!")
    c.put(c.tilted(8, 8, 6, 4.2, 0, 2.6), "/")
    heart = 8 + (0, -0.6, 0.6, 0)[kind % 4]
    c.put(c.oval(heart, 8, 4.4, 3) & ~c.oval(heart, 8, 3.4, 2) | c.box(7, 7 + kind % 2, 2, 1), "&")
    if kind % 4 == 3:
        c.put(c.line((9, 8), (12, 11)), "%")
    if kind == 4:
        c.draw(CRACK, 4, 4)
    if kind == 5:
        c.draw(MOSS, 2, 12)
    return c


def turf(kind: int) -> Page:
    c = lump(Page(16, 20).box(1, 3, 14, 10, 2), 6)
    c.put(c.having("%$") & (c.y < 13 + (0, 2, 1, 0, 1)[kind % 5] * (c.x % 2) + ((c.x + kind) % 3 == 0)), "&")
    for x, y in (((3, 6), (9, 9)), ((8, 5), (4, 9)), ((6, 7),), ((9, 6), (3, 8)))[kind % 4]:
        c.draw("/./ ./.", x, y)
    c.draw("$$", 3 + kind * 3 % 7, 16)
    if kind == 4:
        c.draw("3.3 .3.", 9, 5)
    if kind == 5:
        c.draw(".33. 3223", 4, 5)
    return c
