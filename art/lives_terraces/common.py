"""What all of the terraces' painters share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from art.painter import Sheet
from art.palette import CLEAR, Palette
from art.rooftops.common import Painter
from art.shapes import HEIGHT, WIDTH, Mask, X, Y, moved, oval, tidy

PALETTE = Palette("lives_terraces")
# The column of a piece's sheet by which it is placed on a strip.
MIDDLE = WIDTH // 2


class Strip:
    """A layer that is wider than a sheet. What passes one end comes in at the other, so it has no seam."""

    def __init__(self, width: int) -> None:
        self.px = np.full((HEIGHT, width), CLEAR)

    @contextmanager
    def piece(self, x: int) -> Iterator[Sheet]:
        """A fresh sheet, which is then laid with its middle at `x`."""
        sheet = Sheet(PALETTE)
        yield sheet
        mask = sheet.mask
        self.px[Y[mask], (X[mask] + x - MIDDLE) % self.px.shape[1]] = sheet.px[mask]

    def save(self, name: str, top: int, bottom: int) -> None:
        PALETTE.save(name, self.px[top:bottom])


def save_frames(name: str, width: int, height: int, painters: Sequence[Painter]) -> None:
    sheets = [Sheet(PALETTE) for _ in painters]
    for sheet, painter in zip(sheets, painters):
        painter(sheet)
    PALETTE.save(name, *(sheet.cut(w=width, h=height) for sheet in sheets))


def outline(s: Sheet, sunny: str) -> None:
    """Ink, but for a middling colour on the right. A row that dips to ink only once flashes half as often."""
    body = s.mask
    s.outline("k")
    s.fill(moved(body, 1, 0) & ~body, sunny)


def skyline(mask: Mask, x: int) -> int:
    """The first row of a shape in one column."""
    return int(np.argmax(mask[:, x]))


def poplar(s: Sheet, x: int, foot: int, height: int, ramp: str) -> None:
    crown = tidy(oval(x, foot - height * 0.42, height * 0.14 + 0.6, height * 0.58, power=1.7)) & (Y < foot)
    s.fill(crown, ramp[0])
    s.fill(crown & (X >= x + (Y % 4 == 0)) & (Y < foot - height // 5), ramp[1])
