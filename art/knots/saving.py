"""Writes a place's pictures."""

from collections.abc import Mapping, Sequence

import numpy as np

from art.palette import Palette
from art.props.canvas import Canvas

Pictures = Mapping[str, Sequence[Canvas]]


def write(place: str, name: str, frames: Sequence[Canvas], area: tuple[slice, slice] = np.s_[:, :]) -> None:
    symbols = [frame.symbols()[area] for frame in frames]
    palette, used = Palette(f"knots_{place}"), set(np.unique(symbols))
    # The whole palette would be most of a small prop's file.
    palette.rgb = {symbol: rgb for symbol, rgb in palette.rgb.items() if symbol in used}
    palette.save(name, *symbols)


def save(place: str, fixed: Pictures, props: Pictures) -> None:
    """Props are cut to what they hold, since one is left out when its box touches the tray."""
    for name, frames in fixed.items():
        write(place, name, frames)
    for name, frames in props.items():
        ys, xs = np.nonzero(np.any([frame.solid() for frame in frames], axis=0))
        write(place, name, frames, np.s_[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1])
