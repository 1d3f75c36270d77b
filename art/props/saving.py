"""Writes props as PNG files."""

from collections.abc import Callable

import numpy as np

from art.props.canvas import PALETTE, Canvas


def save(name: str, *frames: Canvas) -> None:
    """Cuts the frames to what they hold, so that the bottom row is the prop's foot."""
    ys, xs = np.nonzero(np.any([frame.solid() for frame in frames], axis=0))
    PALETTE.save(name, *(frame.symbols()[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1] for frame in frames))


def save_still(*painters: Callable[[], Canvas]) -> None:
    for painter in painters:
        save(painter.__name__, painter())


def save_moving(*painters: Callable[[int], Canvas]) -> None:
    """Each painter is given 0 for still air and 1 for a gust."""
    for painter in painters:
        save(painter.__name__, painter(0), painter(1))


def save_swaying(name: str, plant: Canvas) -> None:
    """In a gust, the upper half leans by a pixel."""
    still, bent = Canvas(plant.w + 1, plant.h), Canvas(plant.w + 1, plant.h)
    still.stamp(plant, 0, 0)
    bent.stamp(plant, 0, 0, bent.y >= plant.h // 2)
    bent.stamp(plant, 1, 0, bent.y < plant.h // 2)
    save(name, still, bent)
