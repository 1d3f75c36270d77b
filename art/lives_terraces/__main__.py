"""Paints every picture of `sprites/lives_terraces`."""

from art.lives_terraces import boughs, chimneys, downs, hills, kite, ornaments, roofs, sky, street, washing


def main() -> None:
    for part in (sky, downs, hills, street, roofs, ornaments, chimneys, boughs, washing, kite):
        part.save()


if __name__ == "__main__":
    main()
