from art.bosses import gardener, mole, queen, snail
from art.palette import Palette


def main() -> None:
    """A boss's frames are: move twice, warning, strike, rest twice, squeezed and beaten."""
    palette = Palette()
    palette.save("boss_snail", *snail.frames(palette))
    palette.save("boss_queen", *queen.frames(palette))
    palette.save("boss_mole", *mole.frames(palette))
    palette.save("false_hill", *mole.false_hills(palette))
    palette.save("boss_gardener", *gardener.frames(palette))


if __name__ == "__main__":
    main()
