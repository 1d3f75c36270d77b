"""The window behind the plant. Its view is pale, so that every leaf shows against it."""

from art.props.canvas import Canvas, rounded, shift

LEFT, TOP, WIDTH, HEIGHT = 17, 7, 62, 86


def view() -> Canvas:
    c = Canvas(96, 96, "7")
    for colour, y in (("8", 27), ("9", 44), ("0", 56)):
        streaks = ((c.y == y - 2) & ((c.x + y) % 31 < 13)) | ((c.y == y - 1) & ((c.x + y) % 31 < 22))
        c.put((c.y >= y) | streaks, colour)
    for x, y in ((66, 36), (26, 26)):
        cloud = (c.oval(x, y, 5, 5) | c.oval(x - 6, y + 2, 4, 3) | c.oval(x + 6, y + 2, 5, 3)) & (c.y < y + 4)
        c.put(cloud, "9")
        c.put(cloud & shift(cloud, 0, -1), "W")
    c.draw("C...C .C.C. ..C..", 44, 29)
    c.draw("C.C .C.", 51, 25)
    c.put(c.oval(29, 66, 12, 12), "Y")
    c.put(c.oval(29, 66, 7.5, 7.5), "z")
    c.put(c.oval(68, 82, 30, 14) | c.oval(24, 81, 30, 12), "+")
    c.put(c.box(67, 64, 2, 10), "~")
    crown = rounded(c.oval(68, 58, 5, 5) | c.oval(64, 63, 4, 4) | c.oval(72, 63, 5, 4), 1)
    c.put(crown, "O")
    c.put(crown & shift(crown, -2, -3), "P")
    c.put(c.oval(18, 90, 22, 11) | c.oval(78, 90, 22, 12), "=")
    for x, y in ((24, 83), (30, 86), (66, 85), (71, 82)):
        c.draw(".W. WzW .W.", x - 1, y - 1)
    return c


def curtain(c: Canvas) -> None:
    """A gingham valance, short enough to clear the tallest bloom."""
    cloth = c.box(LEFT - 2, TOP - 3, WIDTH + 4, 7)
    for x in range(LEFT - 2, LEFT + WIDTH, 11):
        cloth |= c.oval(x + 5.5, TOP + 3, 5.5, 4.6)
    across, down = (c.x - LEFT) % 4 < 2, (c.y - TOP) % 4 < 2
    c.put(cloth, "W", "r")
    c.put(cloth & (across | down), "v")
    c.put(cloth & across & down, "t")
    c.bevel(c.box(LEFT - 5, TOP - 4, WIDTH + 10, 2), "opq", "m")


def paint(c: Canvas) -> None:
    glass = c.box(LEFT + 4, TOP + 4, WIDTH - 8, HEIGHT - 8)
    c.bevel(c.box(LEFT, TOP, WIDTH, HEIGHT), "HIW", "m")
    c.put(glass, "7", "G")
    c.stamp(view(), 0, 0, glass)
    # No upright bar, which would be taken for the stem.
    c.put(glass & (c.y == 45), "H")
    c.put(glass & (c.y == 46), "W")
    c.put(glass & (c.y == 47), "I")
    c.put(glass & (c.y == 48), "G")
    c.bevel(c.box(LEFT - 3, TOP + HEIGHT - 2, WIDTH + 6, 4), "HIW", "m")
    curtain(c)
