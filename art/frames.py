"""Turns painters into a scene's sheets and files."""

from collections.abc import Iterable

from art.painter import Sheet
from art.palette import Palette
from art.rooftops.common import Painter


class Frames:
    def __init__(self, palette: Palette) -> None:
        self.palette = palette

    def painted(self, painter: Painter) -> Sheet:
        sheet = Sheet(self.palette)
        painter(sheet)
        return sheet

    def save(self, name: str, w: int, h: int, painters: Iterable[Painter]) -> None:
        self.palette.save(name, *(self.painted(painter).cut(w=w, h=h) for painter in painters))
