"""Reads the palette of a folder of `sprites/`, and writes indexed pictures there."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SPRITES = Path(__file__).parent.parent / "sprites"
CLEAR = "."


class Palette:
    """The console's colours, and over them those of the scene in `folder`, if one is named."""

    def __init__(self, folder: str = "") -> None:
        self.folder = SPRITES / folder
        self.rgb: dict[str, bytes] = {}
        self.shade: dict[str, str] = {}
        for path in (SPRITES, self.folder):
            for line in (path / "palette.txt").read_text("utf-8").splitlines():
                match line.split():
                    case ["look", _]:
                        break
                    case [symbol, _, rgb, shade] if len(symbol) == 1 and symbol != "#":
                        self.rgb[symbol], self.shade[symbol] = bytes.fromhex(rgb), shade

    def image(self, symbols: NDArray[np.str_]) -> Image.Image:
        """An indexed picture that holds the whole palette, so that a pixel editor offers every colour."""
        order = [CLEAR, *self.rgb]
        used, places = np.unique(symbols, return_inverse=True)
        indices = np.array([order.index(symbol) for symbol in used], np.uint8)[places]
        image = Image.frombytes("P", (symbols.shape[1], symbols.shape[0]), indices.tobytes())
        image.putpalette(b"\xff\x00\xff" + b"".join(self.rgb.values()))
        image.info["transparency"] = 0
        return image

    def save(self, name: str, *frames: NDArray[np.str_]) -> None:
        count = f"-{len(frames)}" if len(frames) > 1 else ""
        self.image(np.hstack(frames)).save(self.folder / f"{name}{count}.png", optimize=True)
