"""The scalding jet, and the puffs that warn of it."""

from functools import partial

from art.lives_works.common import disc, save_frames
from art.painter import Sheet
from art.shapes import edge, rect, shrunk, tidy

COLUMN = ((11.4, 0, 7), (16.6, 10, 7))
HEAD = ((17.4, 7.6, 5.6), (8, 9.6, 5.4), (22, 14, 4.6), (5.6, 16.4, 4.2), (14, 14, 6))
HISSES = (
    ((10.5, 12.5, 2.6), (7.5, 13.5, 1.6), (13.5, 13.5, 1.6)),
    ((10.5, 8.5, 3.6), (6.5, 9.5, 2.6), (14.5, 9.5, 2.6), (10.5, 13.5, 1.6)),
    ((4.5, 5.5, 2.8), (7.5, 4.5, 2.6), (15.5, 4.5, 2.8), (13.5, 6.5, 1.6), (10.5, 13.5, 1.6)),
)


def jet(frame: int, s: Sheet) -> None:
    """Puffs climb it by a quarter of their spacing a frame. Its outline is red, which swings less than ink."""
    puffs = []
    for n, (x, y, r) in enumerate(HEAD):
        swell = (0, 0.8, 0.2, -0.6)[(frame + n * 3) % 4]
        puffs.append((x, y - swell, r + swell * 0.3))
    for top in range(12 - frame * 5, 120, 20):
        puffs += [(x, top + y, r) for x, y, r in COLUMN if top + y > 18]
    s.fill(rect(7, 10, 14, 110), "~")
    for x, y, r in reversed(puffs):
        puff = disc(x, y, r)
        s.fill(puff, "~")
        s.fill(puff & disc(x + 1, y - 2.6, r), "'")
    body = tidy(s.mask)
    s.fill(~body, ".")
    s.fill(edge(shrunk(body), -1, 1), "W")
    s.fill(body & ~shrunk(body), "R")
    s.outline("r")


def hiss(frame: int, s: Sheet) -> None:
    for puff in HISSES[frame]:
        s.fill(disc(*puff), "w")
    s.cel(s.mask, "~ww", 1, -1)
    s.outline("R")


def save() -> None:
    save_frames("steam", 28, 100, (partial(jet, frame) for frame in range(4)))
    save_frames("hiss", 20, 16, (partial(hiss, frame) for frame in range(3)))
