"""Repaints `sprites/swarm_orchard/` and Baron Stag."""

from art.frames import Frames
from art.painter import Sheet
from art.palette import Palette
from art.swarm_orchard import antlers, baron, country, faces, farm, life, shield, track, trees


def backdrop(s: Sheet) -> None:
    country.sky(s)
    country.hills(s)
    farm.buildings(s)
    country.meadow(s)
    trees.grove(s)
    farm.harvest(s)
    trees.frame(s)
    track.paint(s)


def main() -> None:
    scene = Frames(Palette("swarm_orchard"))
    scene.save("backdrop", 320, 168, [backdrop])
    life.save(scene)
    boss = Frames(Palette())
    antlers.save(boss)
    baron.save(boss)
    faces.save(boss)
    shield.save(boss)


if __name__ == "__main__":
    main()
