"""Paints every picture of `sprites/lives_harbour`."""

from art.lives_harbour import coast, docks, hangers, moorings, ornaments, props, roofs, sky, stacks


def main() -> None:
    for painter in (sky, coast, docks, moorings, roofs, ornaments, stacks, hangers, props):
        painter.save()


if __name__ == "__main__":
    main()
