"""Paints `sprites/swarm_pond`, and the Widow's pictures in `sprites`."""

from art.frames import Frames
from art.palette import Palette
from art.swarm_pond import bank, far, life, sky, water, widow, willows


def main() -> None:
    scene = Frames(Palette("swarm_pond"))
    backdrop = scene.painted(sky.paint)
    for layer in (far, water, willows, bank):
        layer.paint(backdrop)
    scene.palette.save("backdrop", backdrop.cut(h=168))
    life.save(scene)
    widow.save(Frames(Palette()))


if __name__ == "__main__":
    main()
