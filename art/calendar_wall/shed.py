"""The shed: boards, sunlight and a shelf. All that shows is left of the calendar, and round its edge."""

from art.calendar_wall import things, window
from art.props.canvas import Canvas, Mask, chance, shift
from art.props.parts import WOOD, planks
from art.props.tools import watering_can

SHELF, BOARD = 112, 12
LIGHTER = dict(zip("abcde", "bcdef"))
DARKER = dict(zip("bcdefUT", "abcdeTS"))


def boards(c: Canvas) -> None:
    c.put(c.y >= 0, "d")
    for left in range(-5, c.w, BOARD):
        for i in range(7):
            x, y = left + 2 + int(chance(left, i) * 8), i * 17 + int(chance(i, left) * 9)
            c.put(c.box(x, y, 1, 4 + int(chance(left, i, 1) * 8)), "c")
        c.put(c.x == left, "b")
        c.put(c.x == left + 1, "e")


def sunlight(c: Canvas) -> None:
    """Shafts that slant from the upper left, on a wall that is otherwise in shade."""
    slant = c.y - c.x * 0.8
    c.swap(slant < -52, DARKER)
    c.swap(slant > 62, DARKER)
    c.swap((abs(slant + 8) < 14) | (abs(slant - 26) < 10), LIGHTER)


def wainscot(c: Canvas) -> None:
    """Plain and dark, because the streak's label hangs here."""
    panel = c.y > SHELF
    c.put(panel, "T")
    c.put(panel & (((c.x + 5) % BOARD == 0) | (c.y < SHELF + 8)), "S")
    planks(c, c.y >= 147, WOOD, "m", pitch=11)


def shelf(c: Canvas) -> None:
    for x in (2, 90):
        c.bevel(c.box(x, SHELF + 3, 4, 14, 1), "nop", "m")
    c.put(c.box(0, SHELF - 6, 100, 9), "p", "m")
    c.put(c.box(0, SHELF - 6, 100, 1), "o")
    c.put(c.poly((36, SHELF - 5), (99, SHELF - 5), (99, SHELF), (41, SHELF)), "q")
    c.put(c.box(0, SHELF + 1, 100, 2), "o")
    c.put(c.box(0, SHELF + 1, 100, 1), "q")
    # The shadow of the plant's pot, which the game stands here.
    c.put(c.oval(52, SHELF - 2, 13, 3), "o")


def hang(c: Canvas, thing: Canvas, x: int, y: int) -> None:
    layer = Canvas(c.w, c.h)
    c.swap(shift(layer.stamp(thing, x, y), 1, 2), DARKER)
    c.stamp(layer, 0, 0)


def paint(calendar: Mask) -> Canvas:
    c = Canvas(320, 180)
    boards(c)
    sunlight(c)
    c.swap(c.box(window.LEFT, window.TOP + 2, window.WIDTH + 4, window.HEIGHT + 5), DARKER)
    wainscot(c)
    shelf(c)
    window.paint(c)
    hang(c, things.LAVENDER, 1, 12)
    hang(c, things.TROWEL, 3, 42)
    hang(c, things.PACKET, 82, 18)
    hang(c, things.FORK, 82, 42)
    hang(c, watering_can().flipped(), -2, SHELF - 28)
    hang(c, things.hideout(), 77, SHELF - 30)
    hang(c, things.twine(), 58, SHELF - 14)
    c.swap(shift(calendar, 2, 2), DARKER)
    return c
