"""Plants at a caterpillar's scale, which grow in more than one place."""

from collections.abc import Sequence

from art.knots.page import Page, towards
from art.props.canvas import Point, chance, grow, shift


def grass(c: Page, root: Point, tip: Point, width: float, ramp: str, edge: str = "") -> None:
    """A blade that rises straight and then bows to its tip."""
    bow = (root[0] + (tip[0] - root[0]) * 0.28, root[1] + (tip[1] - root[1]) * 0.62)
    blade = c.taper(width, 0.45, root, bow, tip)
    if edge:
        # An outline all the way up would blunt the tip.
        c.put(grow(blade) & (c.y > tip[1] + (root[1] - tip[1]) * 0.22), edge)
    c.put(blade, ramp[0])
    c.put(blade & ~shift(blade, max(1, round(width * 0.7)), 0), ramp[1])


def tussock(c: Page, root: Point, height: float, ramp: str, edge: str = "", width: float = 2) -> None:
    for lean, size in ((-0.62, 0.6), (0.66, 0.66), (-0.3, 0.92), (0.32, 0.86), (0.04, 1)):
        tall = height * size * (0.9 + chance(*root, lean * 9) * 0.2)
        grass(c, (root[0] + lean * width * 3, root[1]), (root[0] + lean * height, root[1] - tall), width, ramp, edge)


def flower(c: Page, at: Point, r: float, ramp: str, petals: int = 5, eye: str = "xyz", squash: float = 0.85) -> None:
    """An open flower. `ramp` is the outline and three tones."""
    turns = [i * 360 / petals + 90 + chance(*at) * 30 for i in range(petals)]
    girth = min(r * 0.42, r * 1.9 / petals)
    masks = [c.tilted(*towards(at, turn, r * 0.58, squash), r * 0.46, girth, -turn) for turn in turns]
    for turn, mask in zip(turns, masks):
        c.put(mask, ramp[3] if 50 < turn % 360 < 220 else ramp[2], ramp[0] if r > 8 else "")
    if r <= 8:
        whole = c.none()
        for mask in masks:
            whole |= mask
        c.put(grow(whole) & ~whole, ramp[0])
    c.put(c.oval(*at, r * 0.4, r * 0.4 * squash), ramp[1])
    c.ball(*at, r * 0.3, r * 0.3 * squash, eye)


def fan(c: Page, root: Point, turns: Sequence[float], length: float, ramp: str, edge: str, girth: float = 0.22) -> None:
    for turn in turns:
        c.leaf(root, turn, length, length * girth, ramp, edge)


def toadstool(c: Page, x: float, y: float, r: float, cap: str, stalk: str, edge: str) -> None:
    """The cap's rim is at (x, y), and `cap` ends with the colour of its spots."""
    c.cel(c.taper(r * 0.24, r * 0.34, (x, y), (x - r * 0.1, y + r * 0.6), (x, y + r * 1.05)), stalk, edge, 3)
    gills = c.tilted(x, y + 0.5, r * 0.86, r * 0.2)
    c.put(gills, stalk[0], edge)
    c.shade(gills & (c.x % 3 == 0))
    dome = c.tilted(x, y, r, r * 0.86) & (c.y < y + 1) & ~c.oval(x, y + 2, r * 0.86, r * 0.16)
    c.cel(dome, cap, edge, max(2, round(r / 5)), 2)
    for dx, dy, size in ((-0.55, -0.36, 0.16), (-0.05, -0.62, 0.18), (0.5, -0.36, 0.15)):
        c.put(dome & c.oval(x + dx * r, y + dy * r, size * r + 0.4, size * r * 0.7 + 0.4), cap[3])
