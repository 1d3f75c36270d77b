"""Paints every picture of `sprites/lives_cathedral`."""

from art.lives_cathedral import belfry, close, hangers, hills, minster, ornaments, roofs, sky, stacks


def main() -> None:
    for part in (sky, hills, minster, close, roofs, ornaments, stacks, hangers, belfry):
        part.save()


if __name__ == "__main__":
    main()
