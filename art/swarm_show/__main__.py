"""Paints every picture of `sprites/swarm_show`."""

from art.swarm_show import animals, backdrop, prizes


def main() -> None:
    for part in (backdrop, animals, prizes):
        part.save()


if __name__ == "__main__":
    main()
