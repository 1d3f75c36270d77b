"""The lighting and the comic marks that the bosses share."""

import numpy as np
from numpy.typing import NDArray

from art.painter import Sheet
from art.shapes import Mask, edge, moved, tidy

Frame = NDArray[np.str_]

STAR = "...y... ..yyy.. yyywyyA .yyyyA. ..yAA.. .yA.AA."
SWEAT = "..I. .II. IwIi IIIi .ii."
PUFF = "..xx... .xxxxx. xxxxxxc cxxcxcc .cc.cc."


def inked(sheet: Sheet, rows: str, x: float, y: float, flip: bool = False, ink: str = "k") -> None:
    """A text grid with an outline round it."""
    with sheet.part(ink) as part:
        part.grid(rows, round(x), round(y), flip)


def banded(sheet: Sheet, mask: Mask, ramp: str, depth: int = 2, light: int = 1) -> None:
    """Shadow, body and light, as flat bands of the given depths."""
    sheet.fill(mask, ramp[0])
    body = mask & tidy(mask & moved(mask, -((depth + 1) // 2), -depth))
    sheet.fill(body, ramp[1])
    sheet.fill(body & edge(mask, -((light + 1) // 2), -light), ramp[2])


def solid(sheet: Sheet, mask: Mask, ramp: str, depth: int = 2, light: int = 1, ink: str = "k") -> None:
    """A banded shape with an outline round it."""
    with sheet.part(ink) as part:
        banded(part, mask, ramp, depth, light)


def finished(sheet: Sheet, width: int, height: int) -> Frame:
    """The top left of a sheet, with the outline closed wherever a shape meets the frame's edge."""
    frame = sheet.cut(0, 0, width, height).copy()
    for side in (frame[0], frame[-1], frame[:, 0], frame[:, -1]):
        side[side != "."] = "k"
    return frame
