"""Paints the potting shed where the calendar hangs, and the sunflower that grows with a streak."""

from art.painter import Sheet
from art.palette import Palette
from art.shapes import X, rect

SCENE = Palette("calendar")


def main() -> None:
    wall = Sheet(SCENE, "2")
    wall.fill(X % 16 == 0, "1")
    wall.fill(rect(96, 2, 220, 143), "x")
    wall.fill(rect(96, 4, 220, 14), "g")
    SCENE.save("wall", wall.cut())
    plant, frames = Sheet(SCENE), []
    for stage in range(8):
        plant.fill(rect(27, 76 - stage * 9, 2, stage * 9), "m")
        plant.fill(rect(16, 76, 24, 20), "C")
        frames.append(plant.cut(0, 0, 56, 96).copy())
    SCENE.save("plant", *frames)


if __name__ == "__main__":
    main()
