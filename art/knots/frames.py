"""The trays' frames, as nine-slices. Whatever lies along an edge repeats every 16 pixels."""

from art.knots.page import Page
from art.props.canvas import Mask

CORNERS = ((0, 0), (24, 0), (0, 24), (24, 24))


def hollow(c: Page) -> Page:
    c.put(c.box(8, 8, 16, 16), "\0")
    return c


def walls(ramp: str) -> tuple[Page, Mask]:
    """A box and its rim. `ramp` is the outline, the shade, the faces, the rim and its lit edge."""
    c = Page(32, 36)
    c.put(c.box(1, 1, 30, 34), ramp[2], ramp[0])
    c.put(c.box(1, 34, 30, 1), ramp[1])
    well = c.box(7, 5, 18, 20)
    rim = c.box(1, 1, 30, 28) & ~well
    c.bevel(rim, ramp[3] + ramp[3:])
    c.put(well, ramp[0])
    c.put(c.box(8, 6, 16, 2), ramp[1])
    return c, rim


def seed_tray() -> Page:
    c, _ = walls("mnopq")
    c.put(c.box(10, 31, 9, 1) | c.box(21, 32, 3, 1), "n")
    c.put(c.box(4, 10, 1, 7) | c.box(28, 15, 1, 7) | c.box(14, 27, 6, 1) | c.box(10, 3, 5, 1), "o")
    for x, y in CORNERS:
        c.bevel(c.box(x + 1, y + 1, 6, 10 if y else 5), "GHW", "F")
        c.draw("WF FF", x + 3, y + (6 if y else 2))
    c.put(c.box(1, 28, 6, 1) | c.box(25, 28, 6, 1), "W")
    return hollow(c)


def kerb() -> Page:
    c, rim = walls("rstuv")
    c.put(rim & ((c.x == 15) | (c.y == 15)), "s")
    c.put(rim & ((c.x == 16) | (c.y == 16)), "v")
    c.put(c.box(1, 32, 30, 1) | c.box(15, 29, 1, 3) | c.box(23, 32, 1, 3), "s")
    for x, y in CORNERS:
        c.put(c.box(x + 1, y + 1, 6, 10 if y else 6), "H", "F")
        c.bevel(c.box(x + 1, y + 1, 6, 5 if y else 4), "IIW")
        c.put(c.box(x + 1, y + (10 if y else 6), 6, 1), "G")
    return hollow(c)


def bamboo() -> Page:
    c = Page(32, 36)
    c.put(c.box(2, 2, 28, 32), "m")
    for x in (0, 24):
        for i, colour in enumerate("m+6++00m"):
            c.put(c.box(x + i, 2, 1, 30), colour)
        c.draw("666666 888888", x + 1, 14)
    for y, ramp, joint in ((29, "m00088m", 19), (0, "m6+++08m", 12), (24, "m6++0m", 12)):
        for i, colour in enumerate(ramp):
            c.put(c.box(1, y + i, 30, 1), colour)
        c.put(c.box(joint, y + 1, 1, len(ramp) - 2), "8")
        c.put(c.box(joint + 1, y + 1, 1, len(ramp) - 3), ramp[1])
    for x, y in CORNERS:
        post = c.box(x + 1, y + 1, 6, 10 if y else 6)
        c.put(post, "o", "m")
        c.put(post & ((c.x - x + c.y) % 3 > 0), "q")
        c.put(post & ((c.x - x + c.y) % 3 == 2), "p")
    return hollow(c)


def wicker() -> Page:
    c, rim = walls("mnopq")
    twist = (c.x + c.y) % 8
    c.put(rim & (twist == 0), "n")
    c.put(rim & (twist == 7), "o")
    c.put(rim & (twist == 1), "q")
    front = c.box(1, 29, 30, 6)
    c.put(front, "n")
    c.put(front & (c.y > 29) & (c.y != 32) & ((c.x + c.y // 3 * 4) % 8 < 6), "o")
    c.put(~c.box(0, 0, 32, 36, 5), "\0")
    c.put(c.solid() & ~c.box(1, 1, 30, 34, 4), "m")
    return hollow(c)


def twigs() -> Page:
    """Tied at the corners with grass."""
    c, _ = walls("Kmnop")
    for x, y, w, h in ((10, 3, 7, 1), (13, 27, 8, 1), (3, 10, 1, 7), (28, 14, 1, 8)):
        c.put(c.box(x, y, w, h), "n")
    c.put(c.box(9, 31, 6, 1) | c.box(18, 32, 4, 1), "m")
    # Bindweed climbs round them.
    for x, y in ((15, 1), (15, 25)):
        c.draw("...43 ..43. .43.. 43...", x, y)
    for x in (1, 25):
        c.draw("44.... 3344.. ..3344 ....33", x, 17)
    c.draw("43... 33... .33.. .33.. ..32. ..22.", 15, 29)
    for x, y in CORNERS:
        tie = c.box(x + 1, y + 1, 6, 10 if y else 6, 1)
        c.put(tie, "4", "K")
        c.put(tie & ((c.x - x - c.y + y) % 3 == 0), "5")
        c.put(tie & ((c.x - x - c.y + y) % 3 == 2), "3")
    return hollow(c)
